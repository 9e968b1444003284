#include "world/figure/garment.h"

#include "base/suggest.h"

static bool explain(const lt_model *model, const char *name, lt_error *error) {
    if (!name[0]) return lt_fail(error, "%s has no mesh to wear; name a file that has", model->file->shown);
    lt_suggestion suggestion = lt_suggest_for(name);
    LT_EACH (placement, model->data->placements)
        lt_suggest_consider(&suggestion, model->data->bones.items[placement->bone].name);
    lt_fail(error, "%s has no mesh \"%.*s\"", model->file->shown, LT_QUOTE(name));
    return !lt_suggest_append_nearest(&suggestion, error) &&
           lt_error_append(error, "; name a node that has one");
}

/* Where a mesh and a bone share the name, the mesh is meant. */
static int node_named(const lt_model *model, const char *name) {
    LT_EACH (placement, model->data->placements)
        if (strcmp(model->data->bones.items[placement->bone].name, name) == 0) return placement->bone;
    return lt_model_bone(model, name);
}

bool lt_garment_meshes(const lt_model *model, const char *source, lt_model *skeleton, lt_placements *out,
                       lt_error *error) {
    const lt_model_data *data = model->data;
    const char *name = source + lt_model_name_length(source, "#");
    name += name[0] == '#';
    int first = name[0] ? node_named(model, name) : 0;
    *out = (lt_placements){};
    LT_EACH (placement, data->placements) {
        if (first < 0 || placement->bone < first || placement->bone >= data->bones.items[first].end) continue;
        if (skeleton && !lt_model_bind_joints(skeleton, model, placement, error)) return false;
        if (!out->count++) out->items = placement;
    }
    return out->count || explain(model, name, error);
}

bool lt_garment_accept(lt_garment *garment, const lt_figure *figure, const char *source, const lt_file *from,
                       lt_error *error) {
    char *file = lt_copy_text(source, lt_model_name_length(source, "#"));
    lt_model *model, *skeleton = lt_figure_can_check(figure) ? figure->skeleton : nullptr;
    bool is_found = lt_models_get(lt_figure_services(figure)->models, file, from, &model, error);
    free(file);
    if (!is_found || (model && !lt_garment_meshes(model, source, skeleton, &(lt_placements){}, error)))
        return false;
    lt_model_hold(&garment->model, model);
    return true;
}
