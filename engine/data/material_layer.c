#include "data/material_layer.h"

#include "data/ogre_values.h"

// clang-format off
enum { TEXTURE, TEXTURE_ALIAS, ADDRESS_MODE, BORDER_COLOUR, FILTERING, COLOUR_OP, COLOUR_OP_EX, ALPHA_OP_EX,
       SCALE, SCROLL, ROTATE, SCROLL_ANIM, ROTATE_ANIM };
static const char *const attributes[] = {
    "texture", "texture_alias", "tex_address_mode", "tex_border_colour", "filtering", "colour_op",
    "colour_op_ex", "alpha_op_ex", "scale", "scroll", "rotate", "scroll_anim", "rotate_anim", nullptr};
static const char *const hints[] = {
    "tex_coord_set", "max_anisotropy", "mipmap_bias", "colour_op_multipass_fallback", "binding_type", nullptr};
// clang-format on

static void read_addressing(lt_report *report, const lt_ogre_statement *line, lt_sampler *sampler) {
    static const char *const names[] = {"wrap", "clamp", "mirror", "border", nullptr};
    if (lt_ogre_choice(report, line, 1, names, &sampler->addressing[0]))
        lt_ogre_choice(report, line, line->word_count > 2 ? 2 : 1, names, &sampler->addressing[1]);
}

static void read_filtering(lt_report *report, const lt_ogre_statement *line, lt_sampler *sampler) {
    static const char *const presets[] = {"none", "bilinear", "trilinear", "anisotropic", nullptr};
    static const char *const filters[] = {"none", "point", "linear", "anisotropic", nullptr};
    int *parts[] = {&sampler->shrinking, &sampler->growing, &sampler->level}, choice;
    for (size_t i = 0; i < LT_COUNT(parts); i++) {
        bool is_preset = line->word_count < 4;
        if (!lt_ogre_choice(report, line, is_preset ? 1 : 1 + i, is_preset ? presets : filters, &choice))
            return;
        *parts[i] = lt_min(choice + (is_preset && parts[i] != &sampler->level), LT_FILTER_LINEAR);
    }
}

static void read_simple_combiner(lt_report *report, const lt_ogre_statement *line, lt_combiner *out) {
    static const char *const names[] = {"replace", "add", "modulate", "alpha_blend", nullptr};
    static const int combinations[] = {LT_COMBINE_FIRST, LT_COMBINE_ADD, LT_COMBINE_MULTIPLY,
                                       LT_COMBINE_MIX_BY_TEXTURE};
    int choice;
    if (lt_ogre_choice(report, line, 1, names, &choice))
        *out = (lt_combiner){combinations[choice], {LT_LAYER_TEXTURE, LT_LAYER_CURRENT}, 0};
}

static void read_combiner(lt_report *report, const lt_ogre_statement *line, lt_material_layer *layer,
                          bool is_alpha) {
    static const char *const combinations[] = {
        "source1",    "source2",    "modulate", "modulate_x2",         "modulate_x4",         "add",
        "add_signed", "add_smooth", "subtract", "blend_texture_alpha", "blend_current_alpha", "blend_manual",
        nullptr};
    static const char *const operands[] = {"src_texture", "src_current", "src_manual", "src_diffuse",
                                           nullptr};
    lt_combiner combiner = {};
    size_t word = 4, count = is_alpha ? 1 : 3;
    if (!lt_ogre_choice(report, line, 1, combinations, &combiner.combination) ||
        !lt_ogre_choice(report, line, 2, operands, &combiner.operands[0]) ||
        !lt_ogre_choice(report, line, 3, operands, &combiner.operands[1]))
        return;
    if (combiner.combination == LT_COMBINE_MIX_BY_SHARE &&
        !lt_ogre_numbers(report, line, word++, 1, &combiner.share))
        return;
    for (int i = 0; i < 2; i++) {
        if (combiner.operands[i] != LT_LAYER_MANUAL) continue;
        if (!lt_ogre_numbers(report, line, word, count, &layer->manual[i][is_alpha ? 3 : 0])) return;
        /* Each of two colours may have an alpha, which has no effect. */
        word += count + (!is_alpha && line->word_count - word == 8);
    }
    *(is_alpha ? &layer->alpha : &layer->color) = combiner;
}

const lt_ogre_statement *lt_material_layer_read(lt_report *report, const lt_ogre_statement *block,
                                                lt_material_layer *layer, const char **alias) {
    const lt_combiner multiply = {LT_COMBINE_MULTIPLY, {LT_LAYER_TEXTURE, LT_LAYER_CURRENT}, 0};
    *layer = (lt_material_layer){.sampler = {.shrinking = LT_FILTER_LINEAR,
                                             .growing = LT_FILTER_LINEAR,
                                             .level = LT_FILTER_POINT,
                                             .border = {0, 0, 0, 1}},
                                 .color = multiply,
                                 .alpha = multiply,
                                 .scale = {1, 1}};
    *alias = block->word_count > 1 ? block->words[1].text : "";
    const lt_ogre_statement *texture = nullptr;
    for (const lt_ogre_statement *line = block->first_child; line; line = line->next) {
        switch (lt_ogre_attribute(report, line, "a texture_unit", attributes, hints)) {
        case TEXTURE: texture = line; break;
        case TEXTURE_ALIAS: *alias = line->words[line->word_count - 1].text; break;
        case ADDRESS_MODE: read_addressing(report, line, &layer->sampler); break;
        case BORDER_COLOUR: lt_ogre_color(report, line, &layer->sampler.border); break;
        case FILTERING: read_filtering(report, line, &layer->sampler); break;
        case COLOUR_OP: read_simple_combiner(report, line, &layer->color); break;
        case COLOUR_OP_EX: read_combiner(report, line, layer, false); break;
        case ALPHA_OP_EX: read_combiner(report, line, layer, true); break;
        case SCALE: lt_ogre_numbers(report, line, 1, 2, layer->scale); break;
        case SCROLL: lt_ogre_numbers(report, line, 1, 2, layer->scroll); break;
        case ROTATE: lt_ogre_numbers(report, line, 1, 1, &layer->degrees); break;
        case SCROLL_ANIM: lt_ogre_numbers(report, line, 1, 2, layer->scroll_speed); break;
        case ROTATE_ANIM: lt_ogre_numbers(report, line, 1, 1, &layer->turning_speed); break;
        default: break;
        }
    }
    return texture;
}

bool lt_material_is_animated(const lt_material *material) {
    for (int i = 0; i < material->layer_count; i++) {
        const lt_material_layer *layer = &material->layers[i];
        if (layer->scroll_speed[0] != 0 || layer->scroll_speed[1] != 0 || layer->turning_speed != 0)
            return true;
    }
    return false;
}

/* Scales about the picture's middle, scrolls, and then turns about the middle. */
void lt_material_layer_mapping(const lt_material_layer *layer, double seconds, float rows[2][4]) {
    float stretch[2], shift[2];
    for (int i = 0; i < 2; i++) {
        stretch[i] = layer->scale[i] != 0 ? 1 / layer->scale[i] : 1;
        /* A mirrored picture repeats after two. */
        shift[i] = layer->scroll[i] - (float)fmod(layer->scroll_speed[i] * seconds, 2) - stretch[i] / 2;
    }
    float angle = glm_rad(layer->degrees - 360 * (float)fmod(layer->turning_speed * seconds, 1));
    const float turn[2][2] = {{cosf(angle), -sinf(angle)}, {sinf(angle), cosf(angle)}};
    for (int i = 0; i < 2; i++) {
        rows[i][0] = turn[i][0] * stretch[0];
        rows[i][1] = turn[i][1] * stretch[1];
        rows[i][2] = turn[i][0] * shift[0] + turn[i][1] * shift[1] + 0.5F;
        rows[i][3] = 0;
    }
}
