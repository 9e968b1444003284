/* The Figure class, and Model, which adds only the name of its file. */
#include "world/figure/figure.h"

#include "data/property.h"

static void renew_rig(lt_figure *figure) {
    static uint32_t last;
    figure->rig = ++last;
    figure->generation = lt_figure_services(figure)->models->generation;
    figure->is_posed = false;
}

uint32_t lt_figure_rig(lt_figure *figure) {
    if (figure->generation != lt_figure_services(figure)->models->generation) renew_rig(figure);
    return figure->rig;
}

void lt_figure_changed(lt_object *object, unsigned dirties) {
    lt_figure *figure = (lt_figure *)object;
    if (dirties & LT_NODE_RIG) renew_rig(figure), lt_solid_restyle(&figure->solid);
    if (dirties & (LT_NODE_RIG | LT_NODE_POSE)) {
        figure->is_posed = false;
        lt_row_set_add(&figure->solid.node.world->dirty, object->row);
    } else {
        lt_solid_changed(object, dirties);
    }
}

bool lt_figure_can_check(const lt_figure *figure) {
    return figure->skeleton && !figure->solid.node.world->registry->revision;
}

bool lt_figure_check_bone(const lt_figure *figure, const char *name, lt_error *error) {
    return !name[0] || !lt_figure_can_check(figure) || lt_model_bone(figure->skeleton, name) >= 0 ||
           lt_model_lacks_bone(figure->skeleton, name, error);
}

int lt_figure_bone(const lt_figure *figure, const lt_string *name, const lt_object *user,
                   const char *property) {
    if (!figure->skeleton || !name->length) return -1;
    int bone = lt_model_bone(figure->skeleton, name->bytes);
    lt_error error;
    if (bone < 0 && !lt_model_lacks_bone(figure->skeleton, name->bytes, &error))
        lt_report_warning(user->type->registry->report, lt_property_position(user, property), "%s",
                          error.text);
    return bone;
}

bool lt_figure_accept_skeleton(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    lt_figure *figure = (lt_figure *)object;
    lt_model *model;
    if (!lt_models_get(lt_figure_services(figure)->models, value->text, at.file, &model, error)) return false;
    lt_model_hold(&figure->skeleton, model);
    return true;
}

static bool accept_clips(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    lt_figure *figure = (lt_figure *)object;
    return lt_models_hold_all(lt_figure_services(figure)->models, value->text, at.file, &figure->clip_files,
                              error);
}

bool lt_figure_verify(lt_object *object, lt_error *error) {
    return lt_player_verify(&((lt_figure *)object)->player, error);
}

static void read_center(lt_object *object, lt_value *value) {
    lt_bounds bounds = lt_solid_bounds((lt_solid *)object);
    for (int i = 0; i < 3; i++) value->numbers[i] = (bounds.low[i] + bounds.high[i]) / 2;
}

static void read_size(lt_object *object, lt_value *value) {
    lt_bounds bounds = lt_solid_bounds((lt_solid *)object);
    for (int i = 0; i < 3; i++) value->numbers[i] = bounds.high[i] - bounds.low[i];
}

static void create(lt_object *object) {
    lt_figure *figure = (lt_figure *)object;
    lt_player_open(&figure->player, object, figure);
    static const lt_solid_kind kind = {lt_figure_dress, lt_figure_skin};
    lt_solid_open(&figure->solid, &kind);
}

static void destroy(lt_object *object) {
    lt_figure *figure = (lt_figure *)object;
    lt_player_close(&figure->player);
    lt_model_list_free(&figure->clip_files);
    lt_model_hold(&figure->skeleton, nullptr);
    free(figure->pose.items);
}

static bool holds(const lt_object *parent, const lt_class *child) {
    if (child == &lt_part_class) return parent->type->class == &lt_avatar_class;
    return lt_class_is(child, &lt_fitting_class) || lt_holds_nodes(parent, child);
}

static const lt_prop props[] = {{"Clips",
                                 {LT_STRING},
                                 offsetof(lt_figure, clip_file_names),
                                 .dirties = LT_NODE_RIG,
                                 .flags = LT_PROP_NAMES_FILE,
                                 .accept = accept_clips,
                                 .doc = "More files with clips for its skeleton, separated by commas."},
                                LT_PLAYER_PROPS(offsetof(lt_figure, player)),
                                {"Center",
                                 {LT_VEC3},
                                 .flags = LT_PROP_NOT_STORED | LT_PROP_READ_ONLY,
                                 .read = read_center,
                                 .doc = "Of a box in the world around its meshes, as they are posed now."},
                                {"Size",
                                 {LT_VEC3},
                                 .flags = LT_PROP_NOT_STORED | LT_PROP_READ_ONLY,
                                 .read = read_size,
                                 .doc = "Of that box."},
                                {}};

const lt_class lt_figure_class = {.name = "Figure",
                                  .base = &lt_solid_class,
                                  .size = sizeof(lt_figure),
                                  .props = props,
                                  .events = lt_player_events,
                                  .create = create,
                                  .destroy = destroy,
                                  .holds = holds,
                                  .changed = lt_figure_changed,
                                  .verify = lt_figure_verify,
                                  .doc = "A node that has bones and plays clips."};

static const lt_prop model_props[] = {{"Source",
                                       {LT_STRING},
                                       offsetof(lt_figure, skeleton_name),
                                       .dirties = LT_NODE_RIG,
                                       .flags = LT_PROP_NAMES_FILE,
                                       .accept = lt_figure_accept_skeleton,
                                       .doc = "A glTF, FBX, OBJ, COLLADA, 3DS or Ogre file."},
                                      {}};

const lt_class lt_model_class = {
    .name = "Model",
    .base = &lt_figure_class,
    .props = model_props,
    .doc = "All that a model's file holds. Equal ones are drawn together, each in its own pose."};
