#include "game/reload.h"

#include "audio/audio.h"
#include "data/file_changes.h"
#include "data/property.h"
#include "data/revision.h"
#include "data/translations.h"
#include "game/language.h"
#include "game/preview.h"
#include "world/tiles/tile_map.h"

/* A name that nothing defines any more leaves its property without effect, until it is defined again. */
static void look_up_again(lt_object *object, const lt_field *field) {
    lt_value name;
    lt_error error;
    lt_property_get_stored(object, field, &name);
    lt_position at = lt_property_position(object, field->prop->name);
    if (field->prop->accept(object, &name, at, &error)) return;
    lt_report_warning(object->type->registry->report, at, "%s", error.text);
    field->prop->accept(object, (lt_value[]){lt_text_value("")}, at, &error);
}

/* Visits the properties that have been set and that have this flag. */
static void visit_properties(const lt_registry *registry, unsigned flag,
                             void (*visit)(lt_object *, const lt_field *)) {
    for (size_t i = 0; i < registry->objects.slots.count; i++) {
        lt_object *object = registry->objects.slots.items[i].target;
        if (!object) continue;
        LT_EACH (field, object->type->fields)
            if (field->prop->flags & flag && lt_field_set_has(&object->assigned, field->index))
                visit(object, field);
    }
}

static void mark_changed(lt_object *object, const lt_field *field) {
    if (field->prop->dirties) object->type->hooks.changed(object, field->prop->dirties);
}

/* Until this is done, objects point at definitions and fonts that are gone. */
static void refresh(lt_game *game) {
    visit_properties(game->registry, LT_PROP_NAMES_DEFINITION, look_up_again);
    lt_models_refresh(game->models);
    lt_ui_restyle(game->ui);
    visit_properties(game->registry, LT_PROP_NAMES_FILE | LT_PROP_NAMES_DEFINITION, mark_changed);
}

static void show_preview_again(lt_game *game) {
    const lt_file *file = game->scene->root.object.at.file;
    if (!game->scene->is_preview || lt_scene_previews_layout(file)) return;
    lt_object_destroy(&game->scene->root.object);
    game->scene = lt_scene_preview(game, file);
}

/* Fonts, materials, overlays and particle systems name one another and images, so all are read again
 * together. */
static bool reload_definitions(lt_game *game, const lt_file *file) {
    lt_ogre_library *libraries[] = {
        &lt_fonts_definitions(game->fonts)->library, lt_materials_library(game->materials),
        lt_overlays_library(game->overlays), lt_particle_scripts(game->particles)};
    lt_ogre_library others[LT_COUNT(libraries)];
    size_t error_count = game->report->error_count;
    for (size_t i = 0; i < LT_COUNT(libraries); i++)
        others[i] = lt_ogre_library_read_again(libraries[i], file);
    lt_overlays_try(game->overlays, &others[2]);
    bool is_sound = game->report->error_count == error_count;
    if (is_sound) {
        lt_fonts_close_all(game->fonts);
        for (size_t i = 0; i < LT_COUNT(libraries); i++) {
            lt_ogre_library former = *libraries[i];
            *libraries[i] = others[i];
            others[i] = former;
        }
        refresh(game);
        lt_overlays_rebuild(game->overlays, &others[2]);
        show_preview_again(game);
    }
    for (size_t i = 0; i < LT_COUNT(libraries); i++) lt_ogre_library_free(&others[i]);
    return is_sound;
}

static bool reload_translations(lt_game *game) {
    lt_registry *registry = game->registry;
    lt_translations *former = registry->translations;
    registry->translations = lt_translations_open(game->files, game->start, game->report);
    if (registry->translations)
        lt_translations_set_source(registry->translations, game->settings->source_language.bytes);
    lt_error ignored;
    if (!registry->translations || !lt_game_use_language(game, game->settings->language.bytes, &ignored)) {
        lt_translations_close(registry->translations);
        registry->translations = former;
        return false;
    }
    if (!former) lt_revise_all(registry);
    lt_translations_close(former);
    lt_event_emit(&game->settings->object, (lt_event){&lt_language_changed_event});
    return true;
}

static bool refuse(lt_game *game, const lt_file *file, const lt_error *error) {
    lt_report_error(game->report, (lt_position){file, 1, 1}, "%s", error->text);
    return false;
}

static bool compiles(void *game, const lt_snippet *snippet) {
    static const char *const none[] = {nullptr}, *const libraries[] = {"view.glsl", "screen.glsl", nullptr};
    static const lt_shader stand_in = {"post.glsl", none, none, none, libraries};
    lt_display *display = ((lt_game *)game)->display;
    return !display || lt_programs_rebuild(lt_display_gfx(display), snippet, &stand_in);
}

static bool reload_shader(lt_game *game, const lt_file *file) {
    bool has_new_uniforms;
    if (!lt_shaders_reload(game->shaders, file, compiles, game, &has_new_uniforms)) return false;
    /* One whose type has changed takes what the XML says of it. */
    if (has_new_uniforms) lt_revise_all(game->registry);
    visit_properties(game->registry, LT_PROP_EXTENDS, mark_changed);
    return true;
}

bool lt_game_reload_assets(lt_game *game, const lt_file *file) {
    if (lt_path_has_extension(file->path, ".po")) return reload_translations(game);
    lt_error error;
    if (!lt_audio_reload(game->audio, file, &error)) return refuse(game, file, &error);
    if (lt_shaders_have(game->shaders, file) && !reload_shader(game, file)) return false;
    uint32_t generation = game->models->generation;
    if (!lt_models_reload(game->models, file, &error)) return refuse(game, file, &error);
    if (game->models->generation != generation) show_preview_again(game);
    const lt_image *image = lt_images_known(game->images, file);
    bool reshapes_maps = !image;
    if (image) {
        lt_image former = *image;
        if (!lt_images_reload(game->images, file, &error)) return refuse(game, file, &error);
        lt_game_forget_textures(game, &former);
        reshapes_maps = image->width != former.width || image->height != former.height;
    }
    if (reshapes_maps && !lt_tile_maps_reload(game->registry, file)) return false;
    bool is_font = lt_fonts_have_opened(game->fonts, file);
    if (is_font && !lt_fonts_check_file(game->fonts, file, &error)) return refuse(game, file, &error);
    /* One that has only been sought may be what a font, a material or an overlay has been missing. */
    bool matters = image || is_font || !lt_files_has_read(game->files, file) ||
                   lt_ogre_library_has_read(&lt_fonts_definitions(game->fonts)->library, file) ||
                   lt_ogre_library_has_read(lt_materials_library(game->materials), file) ||
                   lt_ogre_library_has_read(lt_overlays_library(game->overlays), file) ||
                   lt_ogre_library_has_read(lt_particle_scripts(game->particles), file);
    return !matters || reload_definitions(game, file);
}
