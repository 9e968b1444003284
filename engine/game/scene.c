#include "game/scene.h"

#include "data/loader.h"
#include "data/revision.h"
#include "data/scripted.h"

#include <strings.h>

static const lt_file *find(const lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    return lt_files_find(((lt_game *)object->type->context)->files, value->text, at.file, error);
}

void lt_scene_adopt(lt_scene *scene, lt_object *layout) {
    for (size_t i = scene->layouts.count; i-- > 0;)
        if (!lt_object_from_handle(layout->type->registry, scene->layouts.items[i]))
            LT_REMOVE_AT(scene->layouts, i);
    layout->scene = scene->root.object.handle;
    LT_PUSH(scene->layouts, layout->handle);
}

lt_object *lt_scene_open_layout(lt_scene *scene, const lt_file *file) {
    const lt_game *game = scene->root.object.type->context;
    bool is_trial = game->registry->is_trial;
    lt_object *layout = is_trial ? nullptr : lt_ui_lasting_layout(game->ui, file);
    if (!layout) layout = lt_load_file(game->registry, file, &lt_layout_class);
    if (layout && (is_trial || !lt_layout_is_lasting(layout))) lt_scene_adopt(scene, layout);
    return layout;
}

void lt_scene_suspend(lt_scene *scene, bool is_suspended) {
    scene->root.object.is_suspended = is_suspended;
    LT_EACH (handle, scene->layouts) {
        lt_object *layout = lt_object_from_handle(scene->root.object.type->registry, *handle);
        if (layout) lt_layout_suspend(layout, is_suspended);
    }
}

/* Names may hold spaces and commas, so those separate only after a layout's extension. */
static size_t first_name_length(const char *names) {
    for (const char *dot = names; (dot = strchr(dot, '.')); dot++) {
        size_t length = strcspn(dot, " ,;");
        if ((length == 4 && strncasecmp(dot, ".xml", length) == 0) ||
            (length == 7 && strncasecmp(dot, ".layout", length) == 0))
            return (size_t)(dot - names) + length;
    }
    return strlen(names);
}

static bool find_layouts(const lt_object *object, const char *names, lt_position at, lt_file_list *out,
                         lt_error *error) {
    for (; *names; names += strspn(names, " ,;")) {
        char *name = lt_copy_text(names, first_name_length(names));
        names += strlen(name);
        const lt_file *file = find(object, &(lt_value){.text = name}, at, error);
        free(name);
        if (!file) return false;
        LT_PUSH(*out, file);
    }
    return true;
}

/* nullptr if there is none. */
static lt_object *layout_from(const lt_scene *scene, const lt_file *file) {
    LT_EACH (handle, scene->layouts) {
        lt_object *layout = lt_object_from_handle(scene->root.object.type->registry, *handle);
        if (layout && layout->at.file == file) return layout;
    }
    return nullptr;
}

/* Those that scripts have opened stay in front. */
static void revise_layouts(lt_scene *scene, const lt_file_list *files, lt_position at) {
    const lt_game *game = scene->root.object.type->context;
    lt_file_list former = {};
    lt_error ignored;
    find_layouts(&scene->root.object, lt_string_text(&scene->layout_name), at, &former, &ignored);
    LT_EACH (file, former)
        if (!lt_file_list_has(files, *file) && layout_from(scene, *file))
            lt_revision_discard(layout_from(scene, *file));
    LT_EACH (file, *files) {
        lt_object *layout =
            lt_file_list_has(&former, *file) ? layout_from(scene, *file) : lt_scene_open_layout(scene, *file);
        if (layout) lt_layout_raise(layout);
    }
    LT_EACH (handle, scene->layouts) {
        lt_object *layout = lt_object_from_handle(game->registry, *handle);
        if (layout && !layout->is_part && !lt_file_list_has(files, layout->at.file)) lt_layout_raise(layout);
    }
    lt_ui_raise_lasting_layouts(game->ui);
    lt_scene_suspend(scene, scene->root.object.is_suspended);
    free(former.items);
}

static bool accept_layout(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    lt_file_list files = {};
    bool is_whole = find_layouts(object, value->text, at, &files, error);
    if (object->type->registry->revision)
        revise_layouts((lt_scene *)object, &files, at);
    else
        LT_EACH (file, files) lt_scene_open_layout((lt_scene *)object, *file);
    free(files.items);
    return is_whole;
}

static void ready(lt_object *object) {
    const lt_game *game = object->type->context;
    lt_world_open((lt_world_root *)object, (lt_world_services){game->images, game->fonts, game->models,
                                                               lt_effects_planar_shadows(game->effects)});
    object->is_part = true;
}

static void destroy(lt_object *object) {
    lt_scene *scene = (lt_scene *)object;
    LT_EACH (layout, scene->layouts)
        lt_object_destroy(lt_object_from_handle(object->type->registry, *layout));
    free(scene->layouts.items);
}

static const lt_prop props[] = {LT_SCRIPT_PROP("The Lua file with its functions and handlers."),
                                {"Layout",
                                 {LT_STRING},
                                 offsetof(lt_scene, layout_name),
                                 .flags = LT_PROP_FILE_ONLY,
                                 .accept = accept_layout,
                                 .doc = "The layout file of its interface, or several, from back to front."},
                                {"Overlays",
                                 {LT_STRING},
                                 offsetof(lt_scene, overlay_names),
                                 .flags = LT_PROP_FILE_ONLY,
                                 .accept = lt_scene_accept_overlays,
                                 .doc = "The names of the Ogre overlays that it shows, separated by commas."},
                                {}};

const lt_class lt_scene_class = {.name = "Scene",
                                 .base = &lt_world_root_class,
                                 .size = sizeof(lt_scene),
                                 .props = props,
                                 .ready = ready,
                                 .destroy = destroy,
                                 .doc = "The root of a .scene file, and `lt.scene`."};
