/* The scene that shows one model: framed and lit, under a camera that orbits, beside a list of its clips. */
#include "data/names.h"
#include "data/property.h"
#include "game/preview.h"
#include "world/figure/figure.h"

/* The lights turn with the camera, so no side is dark. */
static void frame(lt_game *game, lt_object *root, lt_figure *figure) {
    lt_object *camera = lt_preview_add(root, "Camera", (const char *[]){"Orbit", "true", nullptr});
    lt_preview_add(
        camera, "Light",
        (const char *[]){"Direction", "0.5 -0.55 -0.7", "Color", "#fff4e4", "Intensity", "0.85", nullptr});
    lt_preview_add(
        camera, "Light",
        (const char *[]){"Direction", "-0.9 -0.2 0.4", "Color", "#b4ccff", "Intensity", "0.5", nullptr});
    lt_preview_aim(game, camera, lt_solid_bounds(&figure->solid));
}

static void describe(lt_object *panel, const lt_model *model) {
    size_t triangles = 0;
    LT_EACH (placement, model->data->placements) triangles += placement->mesh->source.index_count / 3;
    lt_error counts;
    lt_fail(&counts, "Triangles: %zu. Nodes: %zu.\nDrag to turn, scroll to zoom.", triangles,
            model->data->bones.count);

    lt_preview_add(panel, "Label",
                   (const char *[]){"Text", counts.text, "FontSize", "13", "Wrap", "true", nullptr});
}

static void list_clips(lt_object *panel, const lt_figure *figure) {
    lt_object *list = lt_preview_add_list(panel, "Clips");
    lt_model *file;
    const lt_clip *clip;
    for (size_t i = 0; lt_figure_clip_at(figure, i, &file, &clip); i++) {
        lt_bytes title = lt_clip_title(figure, file, clip);
        lt_error caption;
        lt_fail(&caption, "%zu. %.*s (%.2f s)", i + 1, LT_QUOTE(title.data), clip->duration);
        lt_preview_add(list, "ListItem", (const char *[]){"Text", caption.text, nullptr});
    }
    lt_property_assign(list, "SelectedIndex", "1");
}

void lt_preview_model(lt_game *game, lt_scene *scene, const lt_file *file) {
    lt_object *root = &scene->root.object;
    lt_property_assign(root, "Background", "#39414f");
    lt_property_assign(root, "Ambient", "#808088");
    lt_figure *figure = (lt_figure *)lt_preview_add(
        root, "Model", (const char *[]){"Name", "Model", "Source", lt_path_name(file->path), nullptr});
    if (!figure->skeleton) return;
    lt_object *panel = lt_preview_add_panel(scene, file);
    describe(panel, figure->skeleton);
    if (figure->skeleton->data->clips.count) list_clips(panel, figure);
    lt_preview_follow(game);
    frame(game, root, figure);
}

void lt_preview_follow(lt_game *game) {
    lt_preview_follow_particles(game);
    lt_object *list, *model;
    lt_error ignored;
    if (!lt_object_find(game->registry, nullptr, "Clips", &list, &ignored) || !list ||
        !lt_object_find(game->registry, nullptr, "Model", &model, &ignored) || !model ||
        !lt_object_is(model, &lt_model_class))
        return;
    lt_value chosen;
    lt_property_get(list, lt_type_field(list->type, "SelectedIndex"), &chosen);
    lt_error number = {""};
    if (chosen.integer > 0) lt_fail(&number, "%d", chosen.integer);
    lt_property_assign(model, "Animation", number.text);
}
