/* Opening and closing a game. */
#include "game/game.h"

#include "data/file_changes.h"
#include "data/loader.h"
#include "data/translations.h"
#include "effects/post/post.h"
#include "game/language.h"
#include "game/particle_view.h"
#include "game/preview.h"
#include "game/sketch/sketch.h"
#include "game/sounds.h"

static bool open_files(lt_game *game, const lt_file **start, lt_error *error) {
    const char *path = game->launch.path;
    game->files = lt_files_open(path, game->report, start, error);
    if (game->files) return true;
    lt_error ignored;
    game->files = lt_files_open(".", game->report, start, &ignored);
    if (!game->files || !lt_files_game_file(game->files) || path[0] == '/' || path[0] == '.') return false;
    return (*start = lt_files_find(game->files, path, nullptr, error)) != nullptr;
}

static void create_systems(lt_game *game) {
    game->images = lt_images_create(game->files);
    game->materials = lt_materials_create(game->files, game->images, game->report);
    game->models = lt_models_create(game->files, game->images, game->materials, game->report);
    game->fonts = lt_fonts_create(game->files, game->images, game->report);
    game->audio = lt_audio_create(game->files, game->report);
    game->registry = lt_registry_create(game->files, game->report);
    game->registry->is_revisable = game->launch.watches;
    if (game->launch.watches) lt_files_expect_changes(game->files);
    game->shaders = lt_shaders_create(game->registry, game->images);
    game->tweens = lt_tweens_create(game->registry);
    game->ui = lt_ui_create((lt_ui_services){game->registry, game->files, game->images, game->fonts,
                                             game->materials, game->audio});
    game->overlays = lt_overlays_create(game->ui);
    lt_world_register(game->registry);
    game->effects = lt_effects_create(game->registry, &game->screen);
    game->particles = lt_particle_library_create(game->registry, game->images, game->materials);
    lt_particle_views_register(game);
    lt_filters_register(game->registry);
    lt_registry_add(game->registry, &lt_prefab_class, game);
    lt_registry_add(game->registry, &lt_sound_class, game);
    game->registry->scene_class = &lt_scene_type_class;
    lt_registry_add(game->registry, &lt_settings_class, game);
    lt_registry_add(game->registry, &lt_action_class, game);
    lt_registry_add(game->registry, &lt_scene_class, game);
}

static void load_settings(lt_game *game, const lt_file *file) {
    lt_error ignored;
    lt_object *object = file ? lt_load_file(game->registry, file, &lt_settings_class) : nullptr;
    if (!object)
        object =
            lt_object_create(lt_registry_type(game->registry, lt_settings_class.name), nullptr, &ignored);
    lt_settings *settings = game->settings = (lt_settings *)object;
    const lt_launch *launch = &game->launch;
    lt_game_choose_language(game);
    if (launch->width) {
        settings->width = launch->width;
        settings->height = launch->height;
        settings->is_full_screen = false;
    }
    float scale = launch->scale > 0 ? launch->scale : 1;
    game->screen = (lt_screen){lt_max(lt_pixel((float)settings->width * scale), 1),
                               lt_max(lt_pixel((float)settings->height * scale), 1), scale};
    lt_ui_set_screen(game->ui, game->screen);
}

static bool load_scene(lt_game *game, const lt_file *start, const lt_file *game_file, lt_error *error) {
    if (!start && !game_file)
        return lt_fail(error, "there is no game.xml in or above \"%s\"; name a .scene file to play",
                       game->launch.path);
    if (start && start != game_file && !lt_path_has_extension(start->path, ".scene")) {
        if (!lt_scene_can_preview(start))
            return lt_fail(error,
                           "cannot play %s; name a .scene, a layout (.xml), a model, a .particle, an "
                           ".overlay or a .fontdef",
                           start->shown);
        game->scene = lt_scene_preview(game, start);
        return true;
    }
    if (!start || start == game_file) start = game->settings->first_scene;
    if (start)
        game->scene = (lt_scene *)lt_load_file(game->registry, start, &lt_scene_class);
    else if (!game->report->error_count)
        lt_report_error(game->report, game->settings->object.at,
                        "the game has no first scene; name it with Scene=\"main.scene\"");
    return true;
}

lt_game *lt_game_create(const lt_launch *launch, lt_report *report, const lt_file **start, lt_error *error) {
    lt_game *game = LT_NEW(lt_game);
    *game = (lt_game){.launch = *launch, .report = report};
    if (open_files(game, start, error)) return create_systems(game), game;
    lt_game_close(game);
    return nullptr;
}

lt_game *lt_game_open(const lt_launch *launch, lt_report *report, lt_error *error) {
    const lt_file *start;
    lt_game *game = lt_game_create(launch, report, &start, error);
    if (!game) return nullptr;
    const lt_file *game_file = lt_files_game_file(game->files);
    game->registry->translations = lt_translations_open(game->files, game->start = start, report);
    load_settings(game, game_file);
    if (load_scene(game, start, game_file, error)) return game;
    lt_game_close(game);
    return nullptr;
}

void lt_game_close(lt_game *game) {
    if (!game) return;
    lt_stage_free(game);
    lt_object_destroy((lt_object *)game->settings);
    lt_actions_free(&game->actions);
    lt_ui_destroy(game->ui);
    lt_overlays_destroy(game->overlays);
    lt_registry_destroy(game->registry);
    lt_shaders_destroy(game->shaders);
    lt_effects_destroy(game->effects);
    lt_particle_library_destroy(game->particles);
    lt_tweens_destroy(game->tweens);
    if (game->sketch) lt_sketch_free(game->sketch);
    free(game->sketch);
    lt_fonts_destroy(game->fonts);
    lt_audio_destroy(game->audio);
    free(game->sound_nodes.items);
    lt_models_destroy(game->models);
    lt_string_free(&game->previewed_system);
    free(game->pointing.hovered.items);
    lt_display_close(game->display);
    lt_materials_destroy(game->materials);
    lt_images_destroy(game->images);
    lt_files_close(game->files);
    free(game);
}

bool lt_game_show(lt_game *game, lt_error *error) {
    game->display = lt_display_open(game, error);
    if (!game->display) return false;
    lt_particle_library_show(game->particles, lt_display_gfx(game->display), &game->screen);
    /* A replay leaves the desktop's clipboard alone. */
    if (!lt_recording_is_replay(game->launch.recording))
        lt_ui_set_window(game->ui, lt_display_window(game->display));
    game->screen = lt_display_screen(game->display);
    lt_ui_set_screen(game->ui, game->screen);
    return true;
}

void lt_game_forget_textures(void *context, const lt_image *image) {
    lt_game *game = context;
    lt_texture_forget_image(lt_display_gfx(game->display), image);
    lt_ui_forget_textures(game->ui);
}

void lt_game_release_media(lt_game *game) {
    lt_models_release_unused(game->models);
    lt_images_release_unused(game->images, lt_game_forget_textures, game);
}

void lt_game_quit(lt_game *game, int exit_status) {
    if (!game->is_quitting) game->exit_status = exit_status;
    game->is_quitting = true;
}
