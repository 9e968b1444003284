/* Part: one slot of an avatar, of the six that all have or any other. */
#include "world/figure/garment.h"

static bool accept_source(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    return lt_garment_accept(&((lt_part *)object)->garment, lt_fitting_figure(object), value->text, at.file,
                             error);
}

static lt_images *images_of(const lt_object *object) {
    return lt_figure_services(lt_fitting_figure(object))->images;
}

static bool accept_texture(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    return lt_images_get(images_of(object), value->text, at.file, &((lt_part *)object)->coat.image, error);
}

static bool accept_mask(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    return lt_images_get(images_of(object), value->text, at.file, &((lt_part *)object)->coat.hues.mask,
                         error);
}

static bool verify(lt_object *object, lt_error *error) {
    return ((lt_part *)object)->slot.length || object->bindings ||
           lt_fail(error, "a Part needs a Slot, as in Slot=\"Cape\"");
}

static void destroy(lt_object *object) {
    lt_model_hold(&((lt_part *)object)->garment.model, nullptr);
}

#define AT(member) offsetof(lt_part, member)
static const lt_prop props[] = {
    {"Slot",
     {LT_STRING},
     AT(slot),
     .dirties = LT_NODE_LOOK,
     .doc = "One of the avatar's six, or any other name."},
    {"Source",
     {LT_STRING},
     AT(garment.source),
     .dirties = LT_NODE_LOOK,
     .flags = LT_PROP_NAMES_FILE,
     .accept = accept_source,
     .doc = "`FILE` or `FILE#NODE`. By default, what the avatar names for the slot."},
    {"Visible", {LT_BOOL}, AT(is_visible), "true", LT_NODE_LOOK, .doc = "Whether it is drawn."},
    {"Color", {LT_COLOR}, AT(coat.color), "#ffffff", LT_NODE_LOOK, .doc = "Multiplies the avatar's."},
    {"Texture",
     {LT_STRING},
     AT(coat.texture),
     .dirties = LT_NODE_LOOK,
     .flags = LT_PROP_NAMES_FILE,
     .accept = accept_texture,
     .doc = "Replaces the avatar's, and the file's own."},
    LT_HUE_PROPS(AT(coat.hues), LT_NODE_LOOK, accept_mask),
    {}};

const lt_class lt_part_class = {.name = "Part",
                                .base = &lt_fitting_class,
                                .size = sizeof(lt_part),
                                .props = props,
                                .destroy = destroy,
                                .verify = verify,
                                .doc = "One slot of an avatar. Its shifts of hue add to the avatar's."};
