#include "game/vantages.h"

#include "data/names.h"
#include "data/property.h"
#include "game/particle_view.h"
#include "game/scene.h"

static bool find_node(lt_object *root, const lt_viewport *viewport, const char *property,
                      const lt_string *name, const lt_class *class, lt_object **out) {
    lt_registry *registry = root->type->registry;
    lt_error error;
    if (!name->length) return true;
    if (lt_object_find(registry, root, name->bytes, out, &error)) {
        if (*out && lt_object_is(*out, class)) return true;
        lt_fail(&error, "the scene has no %s \"%.*s\"; give one that Name", class->name,
                LT_QUOTE(name->bytes));
    }
    lt_report_warning(registry->report, lt_property_position(viewport->object, property), "%s", error.text);
    return false;
}

bool lt_game_vantage_of_viewport(lt_game *game, const lt_viewport *viewport, lt_vantage *out) {
    if (lt_particle_view_vantage(viewport, out)) return true;
    if (!game->scene) return false;
    lt_scene *scene = lt_stage_backdrop(game);
    *out =
        (lt_vantage){scene->root.world, viewport->rect, viewport->screen, .widget = viewport->object->handle};
    return !scene->is_preview &&
           find_node(&scene->root.object, viewport, "Camera", viewport->camera, &lt_camera_class,
                     &out->camera) &&
           find_node(&scene->root.object, viewport, "Only", viewport->only, &lt_node_class, &out->only);
}

lt_vantage lt_game_vantage_of_camera(lt_game *game, lt_object *camera) {
    lt_vantage vantage;
    lt_viewport viewport;
    for (size_t i = 0; lt_ui_next_viewport(game->ui, &i, &viewport);)
        if (lt_game_vantage_of_viewport(game, &viewport, &vantage) && vantage.camera == camera)
            return vantage;
    vantage = lt_whole_screen(lt_node_world(camera), game->screen);
    vantage.camera = camera;
    return vantage;
}

bool lt_game_vantage_of_widget(lt_game *game, const lt_object *widget, lt_vantage *out) {
    lt_viewport viewport;
    for (size_t i = 0; widget && lt_ui_next_viewport(game->ui, &i, &viewport);)
        if (viewport.object == widget) return lt_game_vantage_of_viewport(game, &viewport, out);
    if (widget || !game->scene) return false;
    *out = lt_whole_screen(lt_stage_backdrop(game)->root.world, game->screen);
    return true;
}
