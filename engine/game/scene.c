#include "game/scene.h"

#include "data/loader.h"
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
    lt_object *layout = lt_ui_lasting_layout(game->ui, file);
    if (!layout) layout = lt_load_file(game->registry, game->files, file, &lt_layout_class);
    if (layout && !lt_layout_is_lasting(layout)) lt_scene_adopt(scene, layout);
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

static bool accept_layout(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    for (const char *names = value->text; *names; names += strspn(names, " ,;")) {
        char *name = lt_copy_text(names, first_name_length(names));
        names += strlen(name);
        const lt_file *file = find(object, &(lt_value){.text = name}, at, error);
        free(name);
        if (!file) return false;
        lt_scene_open_layout((lt_scene *)object, file);
    }
    return true;
}

static void ready(lt_object *object) {
    const lt_game *game = object->type->context;
    lt_world_open((lt_world_root *)object, game->images, game->fonts);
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
                                {0}};

const lt_class lt_scene_class = {.name = "Scene",
                                 .base = &lt_world_root_class,
                                 .size = sizeof(lt_scene),
                                 .props = props,
                                 .ready = ready,
                                 .destroy = destroy,
                                 .doc = "The root of a .scene file, and `lt.scene`."};
