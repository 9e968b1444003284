/* Morph: sets the weight of a morph target, whatever the clips say. */
#include "base/suggest.h"
#include "data/property.h"
#include "world/figure/figure.h"

typedef struct {
    lt_object object;
    lt_string target;
    double weight;
} morph;

/* -1 if the mesh lacks it. */
static int find_target(const lt_mesh_data *mesh, const char *name) {
    for (int i = 0; name[0] && i < mesh->target_count; i++)
        if (strcmp(mesh->targets[i].name, name) == 0) return i;
    size_t number = name[strspn(name, "0123456789")] ? 0 : strtoul(name, nullptr, 10);
    return number <= (size_t)mesh->target_count ? (int)number - 1 : -1;
}

void lt_morph_apply(const lt_object *fitting, const lt_mesh_data *mesh, float *weights) {
    const morph *self = (const morph *)fitting;
    int target = find_target(mesh, lt_string_text(&self->target));
    if (target >= 0 && lt_property_is_assigned(fitting, "Weight")) weights[target] = (float)self->weight;
}

static void read_weight(lt_object *object, lt_value *value) {
    if (lt_property_is_assigned(object, "Weight")) return;
    lt_figure *figure = lt_fitting_figure(object);
    lt_world_settle(figure->solid.node.world);
    LT_EACH (piece, figure->solid.pieces) {
        int target = find_target(piece->mesh, lt_string_text(&((morph *)object)->target));
        if (target < 0) continue;
        const lt_float4 *weights =
            piece->rest_weights ? piece->rest_weights : lt_figure_pose(figure) + piece->first_morph;
        value->number = weights[target / 4][target % 4];
        return;
    }
}

/* An avatar may be given a part that has it later. */
static bool accept_target(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    (void)at;
    const lt_figure *figure = lt_fitting_figure(object);
    if (!value->text_length || !lt_figure_can_check(figure) || object->parent->type->class != &lt_model_class)
        return true;
    lt_suggestion suggestion = lt_suggest_for(value->text);
    LT_EACH (mesh, figure->skeleton->data->meshes) {
        if (find_target(mesh, value->text) >= 0) return true;
        for (int i = 0; i < mesh->target_count; i++)
            if (mesh->targets[i].name[0]) lt_suggest_consider(&suggestion, mesh->targets[i].name);
    }
    lt_fail(error, "%s has no morph target \"%.*s\"", figure->skeleton->file->shown, LT_QUOTE(value->text));
    return !lt_suggest_append_nearest(&suggestion, error) &&
           lt_error_append(error, "; export it with its shape keys, or give a number from 1");
}

static const lt_prop props[] = {
    {"Target",
     {LT_STRING},
     offsetof(morph, target),
     .dirties = LT_NODE_POSE,
     .accept = accept_target,
     .doc = "The name of a morph target, or its number from 1, in every mesh that has one."},
    {"Weight",
     {LT_NUMBER, -100, 100},
     offsetof(morph, weight),
     .dirties = LT_NODE_POSE,
     .read = read_weight,
     .doc = "1 is the whole shape. Until it is set, it reads as the clips have it."},
    {}};

const lt_class lt_morph_class = {
    .name = "Morph",
    .base = &lt_fitting_class,
    .size = sizeof(morph),
    .props = props,
    .doc = "Sets a morph target (a shape key) of its parent, whatever the clips say."};
