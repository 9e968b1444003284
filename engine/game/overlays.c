/* The overlays of a scene. They share one layout, which is made when the first is opened. */
#include "data/names.h"
#include "data/revision.h"
#include "game/scene.h"

lt_object *lt_scene_overlay_layout(lt_scene *scene, lt_error *error) {
    const lt_object *root = &scene->root.object;
    const lt_game *game = root->type->context;
    lt_object *layout = lt_object_from_handle(game->registry, scene->overlay_layout);
    if (layout) return layout;
    layout = lt_overlays_create_layout(game->overlays, root->at, error);
    if (!layout) return nullptr;
    lt_scene_adopt(scene, layout);
    scene->overlay_layout = layout->handle;
    return layout;
}

lt_object *lt_scene_open_overlay(lt_scene *scene, const char *name, const lt_file *from, lt_error *error) {
    const lt_game *game = scene->root.object.type->context;
    lt_object *layout = lt_scene_overlay_layout(scene, error);
    return layout ? lt_overlays_open(game->overlays, layout, name, from, error) : nullptr;
}

/* Names may hold spaces, so those separate only where the words together are no name. */
static bool open_list(lt_scene *scene, const char *list, char separator, const lt_file *from,
                      lt_error *error) {
    bool is_whole = true;
    for (const char *end; is_whole && *(list += strspn(list, ", ")); list = end) {
        end = strchrnul(list, separator);
        size_t length = (size_t)(end - list);
        while (list[length - 1] == ' ') length--;
        char *name = lt_copy_text(list, length);
        is_whole = lt_scene_open_overlay(scene, name, from, error) ||
                   (strchr(name, ' ') && open_list(scene, name, ' ', from, error));
        free(name);
    }
    return is_whole;
}

static bool is_listed(const char *list, const lt_object *overlay) {
    const char *name = lt_object_name(overlay);
    for (const char *at = list; name[0] && (at = strstr(at, name)); at++)
        if ((at == list || strchr(", ", at[-1])) && strchr(", ", at[strlen(name)])) return true;
    return false;
}

bool lt_scene_accept_overlays(lt_object *scene, const lt_value *value, lt_position at, lt_error *error) {
    lt_scene *self = (lt_scene *)scene;
    lt_object *layout = lt_object_from_handle(scene->type->registry, self->overlay_layout);
    if (layout && scene->type->registry->revision)
        LT_EACH_CHILD (overlay, layout->first_child)
            if (is_listed(lt_string_text(&self->overlay_names), overlay) && !is_listed(value->text, overlay))
                lt_revision_discard(overlay);
    return open_list(self, value->text, ',', at.file, error);
}
