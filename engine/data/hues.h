/* data/hues.h: the properties that recolour meshes, models, parts and images. */
#pragma once
#include "data/image.h"
#include "data/property.h"

typedef struct {
    double shift, region_shifts[3];
    lt_string mask_name;
    const lt_image *mask;
} lt_hues;

/* A shift that is set to 0 counts, so that such a team shares the draw call of the others. */
static inline bool lt_hues_apply(const lt_hues *hues, const lt_object *owner) {
    return hues->mask || hues->shift != 0 || lt_property_is_assigned(owner, "HueShift");
}

/* The shift of one of the mask's regions, from 0 up to the `steps` of a whole turn. */
static inline uint32_t lt_hue_steps(const lt_hues *hues, int region, uint32_t steps) {
    double turns = (hues->shift + (hues->mask ? hues->region_shifts[region] : 0)) / 360;
    return (uint32_t)((turns - floor(turns)) * steps + 0.5) % steps;
}

/* `at` is the offset of the lt_hues, and `accept_mask` must set its mask. */
#define LT_HUE_PROPS(at, dirtied, accept_mask)                                                               \
    {"HueShift",                                                                                             \
     {LT_NUMBER},                                                                                            \
     (at) + offsetof(lt_hues, shift),                                                                        \
     .dirties = (dirtied),                                                                                   \
     .doc = "Degrees that are added to the hue of its picture."},                                            \
        {"HueShifts",                                                                                        \
         {LT_VEC3},                                                                                          \
         (at) + offsetof(lt_hues, region_shifts),                                                            \
         .dirties = (dirtied),                                                                               \
         .doc = "More degrees for the red, green and blue regions of its `HueMask`."},                       \
        {"HueMask",                                                                                          \
         {LT_STRING},                                                                                        \
         (at) + offsetof(lt_hues, mask_name),                                                                \
         .dirties = (dirtied),                                                                               \
         .flags = LT_PROP_NAMES_FILE,                                                                        \
         .accept = (accept_mask),                                                                            \
         .doc = "An image that is black where the hue stays, and bright where it shifts."}
