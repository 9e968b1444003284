/* effects/post/filters.h: the kinds of filter. */
#pragma once
#include "data/shaders.h"
#include "world/filter.h"

typedef struct {
    lt_filter_object filter;
    double threshold, intensity, radius;
} lt_bloom;

typedef struct {
    lt_filter_object filter;
    int curve; /* post.glsl knows them by number, from 1 */
    double exposure;
} lt_tone_mapping;

typedef struct {
    lt_filter_object filter;
    lt_color color;
    double temperature, contrast, saturation, vignette, table_amount;
    lt_string table_name;
    const lt_image *table;
} lt_color_grading;

extern const lt_class lt_bloom_class, lt_tone_mapping_class, lt_color_grading_class, lt_screen_pass_class;
