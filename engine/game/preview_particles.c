/* The scene that plays the systems of one .particle file, each framed as it is picked from a list. */
#include "data/names.h"
#include "data/property.h"
#include "game/preview.h"

static lt_object *find(lt_game *game, const char *name) {
    lt_object *found;
    return lt_object_find(game->registry, nullptr, name, &found, &(lt_error){}) ? found : nullptr;
}

static lt_value value_of(lt_object *object, const char *name) {
    lt_value value;
    lt_property_get(object, lt_type_field(object->type, name), &value);
    return value;
}

/* After an edit, the list is new. */
static void pick(lt_object *list, const char *name) {
    int number = 0, picked = 1;
    LT_EACH_CHILD (item, lt_object_content(list)) {
        number++;
        if (name && strcmp(value_of(item, "Text").text, name) == 0) picked = number;
    }
    lt_preview_assign(list, "SelectedIndex", (double[]){picked}, 1);
}

void lt_preview_particles(lt_game *game, lt_scene *scene, const lt_file *file) {
    lt_object *root = &scene->root.object;
    lt_ogre_library *scripts = lt_particle_scripts(game->particles);
    lt_ogre_library_read(scripts, file);
    lt_property_assign(root, "Background", "#171b24");
    lt_object *panel = lt_preview_add_panel(scene, file), *list = nullptr;
    LT_EACH (entry, scripts->shelves[0].entries) {
        if ((*entry)->block->at.file != file) continue;
        if (!list) list = lt_preview_add_list(panel, "Systems");
        lt_preview_add(list, "ListItem", (const char *[]){"Text", (*entry)->name, nullptr});
    }
    const char *hint = list ? "Drag to turn, scroll to zoom." : "This file has no particle system to show.";
    lt_preview_add(panel, "Label", (const char *[]){"Text", hint, "FontSize", "13", "Wrap", "true", nullptr});
    if (!list) return;
    pick(list, game->previewed_system.bytes);
    lt_preview_add(root, "Particles", (const char *[]){"Name", "Particles", nullptr});
    lt_preview_add(root, "Camera", (const char *[]){"Name", "Eye", "Orbit", "true", nullptr});
    lt_preview_follow_particles(game);
}

void lt_preview_follow_particles(lt_game *game) {
    lt_object *list = find(game, "Systems"), *particles = find(game, "Particles"),
              *camera = find(game, "Eye");
    if (!list || !particles || !camera || !lt_path_has_extension(particles->at.file->path, ".particle"))
        return;
    lt_object *item = lt_object_content(list)->first_child;
    for (int number = value_of(list, "SelectedIndex").integer; item && number > 1; number--)
        item = item->next;
    if (!item) return;
    lt_value name = value_of(item, "Text");
    if (strcmp(name.text, value_of(particles, "System").text) == 0) return;
    lt_string_set(&game->previewed_system, name.text, name.text_length);
    lt_property_assign(particles, "System", name.text);
    lt_preview_aim(game, camera, lt_particles_typical_bounds(particles));
}
