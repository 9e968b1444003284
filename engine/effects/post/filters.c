#include "effects/post/filters.h"

#include "effects/post/post.h"
#include "world/node.h"

static const lt_prop bloom_props[] = {{"Threshold",
                                       {LT_NUMBER, 0, 1e4},
                                       offsetof(lt_bloom, threshold),
                                       "0.9",
                                       .doc = "Only the light above this spreads. White is 1."},
                                      {"Intensity",
                                       {LT_NUMBER, 0, 100},
                                       offsetof(lt_bloom, intensity),
                                       "0.6",
                                       .doc = "Multiplies what spreads."},
                                      {"Radius",
                                       {LT_NUMBER, 0, 1},
                                       offsetof(lt_bloom, radius),
                                       "0.6",
                                       .doc = "From a tight halo to a wide haze."},
                                      {}};

const lt_class lt_bloom_class = {.name = "Bloom",
                                 .base = &lt_filter_class,
                                 .size = sizeof(lt_bloom),
                                 .props = bloom_props,
                                 .doc = "Makes bright things glow."};

static const char *const curve_names[] = {"Soft", "Filmic", "Reinhard", "Clamp", nullptr};

static const lt_prop tone_props[] = {{"Curve",
                                      {LT_ENUM, .names = curve_names},
                                      offsetof(lt_tone_mapping, curve),
                                      .doc = "`Soft` leaves all but the brightest colours alone."},
                                     {"Exposure",
                                      {LT_NUMBER, -20, 20},
                                      offsetof(lt_tone_mapping, exposure),
                                      "0",
                                      .doc = "Stops: each doubles the light, before the curve."},
                                     {}};

const lt_class lt_tone_mapping_class = {.name = "ToneMapping",
                                        .base = &lt_filter_class,
                                        .size = sizeof(lt_tone_mapping),
                                        .props = tone_props,
                                        .doc = "Brings light above white into the range of the screen."};

static bool accept_table(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    const lt_image *table;
    if (!lt_images_get(lt_node_world(object->parent)->services.images, value->text, at.file, &table, error))
        return false;
    if (table && (table->height < 2 || table->width != table->height * table->height))
        return lt_fail(error,
                       "%s is %dx%d, but a table is a row of as many squares as each has pixels; make it "
                       "256x16 or 1024x32",
                       table->file->shown, table->width, table->height);
    ((lt_color_grading *)object)->table = table;
    return true;
}

#define AT(member) offsetof(lt_color_grading, member)
static const lt_prop grading_props[] = {
    {"Color", {LT_COLOR}, AT(color), "#ffffff", .doc = "Multiplies the picture."},
    {"Temperature", {LT_NUMBER, -1, 1}, AT(temperature), "0", .doc = "From cold to warm."},
    {"Contrast",
     {LT_NUMBER, 0, 10},
     AT(contrast),
     "1",
     .doc = "Multiplies each sRGB value's distance from 0.5."},
    {"Saturation", {LT_NUMBER, 0, 10}, AT(saturation), "1", .doc = "0 is grey."},
    {"Vignette", {LT_NUMBER, 0, 1}, AT(vignette), "0", .doc = "How much the corners darken."},
    {"Table",
     {LT_STRING},
     AT(table_name),
     .flags = LT_PROP_NAMES_FILE,
     .accept = accept_table,
     .doc = "A picture of what each colour becomes: a row of squares by blue, each with red across and green "
            "down."},
    {"TableAmount", {LT_NUMBER, 0, 1}, AT(table_amount), "1", .doc = "How much of that is used."},
    {}};

const lt_class lt_color_grading_class = {.name = "ColorGrading",
                                         .base = &lt_filter_class,
                                         .size = sizeof(lt_color_grading),
                                         .props = grading_props,
                                         .doc = "Gives the picture a mood."};

typedef struct {
    lt_filter_object filter;
    lt_string shader_name;
} screen_pass;

static const lt_prop pass_props[] = {
    LT_SHADER_PROP(offsetof(screen_pass, shader_name), 0, "A .glsl file, whose `surface` gets each pixel."),
    {}};

const lt_class lt_screen_pass_class = {.name = "ScreenPass",
                                       .base = &lt_filter_class,
                                       .size = sizeof(screen_pass),
                                       .props = pass_props,
                                       .doc = "Runs a shader of your own over the whole picture."};

void lt_filters_register(lt_registry *registry) {
    static const lt_class *const classes[] = {&lt_bloom_class, &lt_tone_mapping_class,
                                              &lt_color_grading_class, &lt_screen_pass_class};
    for (size_t i = 0; i < LT_COUNT(classes); i++) lt_registry_add(registry, classes[i], nullptr);
}
