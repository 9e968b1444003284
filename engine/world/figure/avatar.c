/* Avatar: a skeleton that wears parts. */
#include "data/property.h"
#include "world/figure/garment.h"

#define EACH_SLOT(DO) DO(0, Hair) DO(1, Head) DO(2, Torso) DO(3, Hands) DO(4, Legs) DO(5, Feet)
#define SLOT_NAME(place, name) #name,
static const char *const slot_names[] = {EACH_SLOT(SLOT_NAME)};
enum { SLOT_COUNT = LT_COUNT(slot_names) };

typedef struct {
    lt_figure figure;
    lt_garment garments[SLOT_COUNT];
} avatar;

static lt_part *part_in(lt_figure *figure, const char *slot) {
    return (lt_part *)lt_fitting_find(figure, &lt_part_class, "Slot", slot);
}

static lt_worn_mesh as_worn(const lt_piece *piece) {
    return (lt_worn_mesh){piece->mesh, piece->joints, piece->name, piece->source};
}

/* `property` of `user` has named the garment. */
static void wear(lt_dresser *dresser, const lt_garment *garment, const char *slot, const lt_part *part,
                 const lt_object *user, const char *property) {
    lt_figure *figure = dresser->figure;
    lt_report *report = user->type->registry->report;
    if (!garment->model || (part && !part->is_visible)) return;
    lt_placements meshes;
    lt_error error;
    if (!lt_garment_meshes(garment->model, garment->source.bytes, figure->skeleton, &meshes, &error)) {
        lt_report_warning(report, lt_property_position(user, property), "%s", error.text);
        return;
    }
    size_t worn_count = dresser->count;
    LT_EACH (placement, meshes) {
        const lt_joint *joints = lt_model_bind_joints(figure->skeleton, garment->model, placement, &error);
        lt_piece *piece =
            lt_dresser_add(dresser, garment->model, placement, joints, part ? &part->coat : nullptr);
        piece->name = slot;
        piece->source = garment->source.bytes;
        /* A rigid mesh has a space of its own, so its vertices cannot be compared. */
        piece->has_seams = placement->is_skinned;
        for (size_t other = 0; piece->has_seams && other < worn_count; other++)
            if (figure->solid.pieces.items[other].has_seams &&
                !lt_check_seam(figure->skeleton, as_worn(&figure->solid.pieces.items[other]), as_worn(piece),
                               &error))
                lt_report_warning(report, lt_property_position(user, property), "%s", error.text);
    }
}

void lt_avatar_dress(lt_dresser *dresser) {
    avatar *self = (avatar *)dresser->figure;
    for (size_t i = 0; i < SLOT_COUNT; i++) {
        const lt_part *part = part_in(&self->figure, slot_names[i]);
        if (!part || !part->garment.model)
            wear(dresser, &self->garments[i], slot_names[i], part, &self->figure.solid.node.object,
                 slot_names[i]);
    }
    LT_EACH_FITTING(fitting, &self->figure, lt_part_class) {
        const lt_part *part = (lt_part *)fitting;
        const char *slot = lt_string_text(&part->slot);
        if (part_in(&self->figure, slot) == part)
            wear(dresser, &part->garment, slot, part, fitting, "Source");
    }
}

/* It takes the slot back from a Part that has filled it. */
static bool accept_slot(lt_object *object, size_t place, const lt_value *value, lt_position at,
                        lt_error *error) {
    avatar *self = (avatar *)object;
    if (!lt_garment_accept(&self->garments[place], &self->figure, value->text, at.file, error)) return false;
    lt_part *part = object->type->registry->revision ? nullptr : part_in(&self->figure, slot_names[place]);
    if (part) lt_property_reset(&part->object, lt_type_field(part->object.type, "Source"));
    return true;
}

#define ACCEPT_SLOT(place, name)                                                                             \
    static bool accept_##name(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {   \
        return accept_slot(object, place, value, at, error);                                                 \
    }
EACH_SLOT(ACCEPT_SLOT)

/* A file may name the parts before the skeleton. */
static bool verify(lt_object *object, lt_error *error) {
    avatar *self = (avatar *)object;
    if (!lt_property_is_assigned(object, "Skeleton") && !object->bindings &&
        !object->type->registry->report->error_count)
        return lt_fail(error, "an Avatar needs a Skeleton, as in Skeleton=\"skeleton.glb\"");
    for (const lt_garment *garment = self->garments; garment < self->garments + SLOT_COUNT; garment++)
        if (garment->model && !lt_garment_meshes(garment->model, garment->source.bytes, self->figure.skeleton,
                                                 &(lt_placements){}, error))
            return false;
    return lt_figure_verify(object, error);
}

static void destroy(lt_object *object) {
    for (size_t i = 0; i < SLOT_COUNT; i++) lt_model_hold(&((avatar *)object)->garments[i].model, nullptr);
}

#define SLOT_PROP(place, name)                                                                               \
    {#name,                                                                                                  \
     {LT_STRING},                                                                                            \
     offsetof(avatar, garments[place].source),                                                               \
     .dirties = LT_NODE_LOOK,                                                                                \
     .flags = LT_PROP_NAMES_FILE,                                                                            \
     .accept = accept_##name,                                                                                \
     .doc = "What it wears there: `FILE` or `FILE#NODE`."},

static const lt_prop props[] = {{"Skeleton",
                                 {LT_STRING},
                                 offsetof(lt_figure, skeleton_name),
                                 .dirties = LT_NODE_RIG,
                                 .flags = LT_PROP_NAMES_FILE,
                                 .accept = lt_figure_accept_skeleton,
                                 .doc = "A model's file. It gives the bones and its clips, but no mesh."},
                                EACH_SLOT(SLOT_PROP){}};

const lt_class lt_avatar_class = {.name = "Avatar",
                                  .base = &lt_figure_class,
                                  .size = sizeof(avatar),
                                  .props = props,
                                  .destroy = destroy,
                                  .verify = verify,
                                  .doc = "A character made of parts, which share one skeleton."};
