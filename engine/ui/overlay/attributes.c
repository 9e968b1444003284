/* The attributes of overlays and their elements. */
#include "base/utf8.h"
#include "data/ogre_values.h"
#include "ui/overlay/element.h"

// clang-format off
#define WHOLE {0, 0, 1, 1}
const lt_element lt_plain_element = {
    .rect = WHOLE, .is_visible = true, .uv = WHOLE, .tiling = {1, 1}, .colors = {{1, 1, 1, 1}, {1, 1, 1, 1}},
    .border_uv = {WHOLE, WHOLE, WHOLE, WHOLE, WHOLE, WHOLE, WHOLE, WHOLE}, .z_order = 100, .weight = 1};

enum { LEFT, TOP, WIDTH, HEIGHT, METRICS_MODE, HORZ_ALIGN, VERT_ALIGN, VISIBLE, MATERIAL, TRANSPARENT, UV_COORDS,
       TILING, CAPTION, FONT_NAME, CHAR_HEIGHT, ALIGNMENT, COLOUR, COLOUR_TOP, COLOUR_BOTTOM, BORDER_SIZE,
       BORDER_MATERIAL, FIRST_BORDER_UV };
static const char *const attributes[] = {
    "left", "top", "width", "height", "metrics_mode", "horz_align", "vert_align", "visible", "material",
    "transparent", "uv_coords", "tiling", "caption", "font_name", "char_height", "alignment", "colour",
    "colour_top", "colour_bottom", "border_size", "border_material",
    "border_topleft_uv", "border_top_uv", "border_topright_uv", "border_left_uv", "border_right_uv",
    "border_bottomleft_uv", "border_bottom_uv", "border_bottomright_uv", nullptr};
// clang-format on

/* Ogre's fonts lack a space of their own. */
static const char *const needless[] = {"space_width", nullptr};

static lt_ogre_word rest_of(const lt_ogre_statement *line, lt_arena *arena) {
    return (lt_ogre_word){lt_ogre_join(line, 1, arena), line->words[line->word_count > 1].at};
}

static lt_ogre_word read_caption(lt_ogre_library *library, const lt_ogre_statement *line) {
    lt_ogre_word caption = rest_of(line, &library->arena);
    lt_string valid = {};
    lt_utf8_append_valid(&valid, caption.text, strlen(caption.text));
    if (valid.length != strlen(caption.text)) {
        lt_report_warning(library->report, caption.at,
                          "this caption is not in UTF-8; save the file as UTF-8");
        caption.text = lt_arena_text(&library->arena, valid.bytes, valid.length);
    }
    lt_string_free(&valid);
    return caption;
}

static void read_tiling(lt_report *report, const lt_ogre_statement *line, lt_element *element) {
    float numbers[3];
    if (!lt_ogre_numbers(report, line, 1, 3, numbers)) return;
    if (numbers[0] == 0)
        memcpy(element->tiling, numbers + 1, sizeof element->tiling);
    else
        lt_report_warning(
            report, line->at,
            "tiling is skipped, since all layers follow layer 0; give this texture unit a scale");
}

void lt_element_read_attribute(lt_ogre_library *library, const lt_ogre_statement *line, lt_element *element) {
    static const char *const metrics[] = {"relative", "pixels", "relative_aspect_adjusted", nullptr};
    static const char *const across[] = {"left", "center", "right", nullptr};
    static const char *const down[] = {"top", "center", "bottom", nullptr};
    lt_report *report = library->report;
    int attribute = lt_ogre_attribute(report, line, "an element", attributes, needless);
    switch (attribute) {
    case -1: break;
    case LEFT:
    case TOP:
    case WIDTH:
    case HEIGHT: lt_ogre_numbers(report, line, 1, 1, &element->rect[attribute]); break;
    case METRICS_MODE: lt_ogre_choice(report, line, 1, metrics, &element->metrics); break;
    case HORZ_ALIGN: lt_ogre_choice(report, line, 1, across, &element->origin[0]); break;
    case VERT_ALIGN: lt_ogre_choice(report, line, 1, down, &element->origin[1]); break;
    case VISIBLE: lt_ogre_switch(report, line, &element->is_visible); break;
    case MATERIAL: element->material = rest_of(line, &library->arena); break;
    case TRANSPARENT: lt_ogre_switch(report, line, &element->is_transparent); break;
    case UV_COORDS: lt_ogre_numbers(report, line, 1, 4, element->uv); break;
    case TILING: read_tiling(report, line, element); break;
    case CAPTION: element->caption = read_caption(library, line); break;
    case FONT_NAME: element->font = rest_of(line, &library->arena); break;
    case CHAR_HEIGHT: lt_ogre_numbers(report, line, 1, 1, &element->char_height); break;
    case ALIGNMENT: lt_ogre_choice(report, line, 1, across, &element->alignment); break;
    case COLOUR:
        if (lt_ogre_color(report, line, &element->colors[0])) element->colors[1] = element->colors[0];
        break;
    case COLOUR_TOP: lt_ogre_color(report, line, &element->colors[0]); break;
    case COLOUR_BOTTOM: lt_ogre_color(report, line, &element->colors[1]); break;
    case BORDER_SIZE: lt_ogre_numbers(report, line, 1, 4, element->border); break;
    case BORDER_MATERIAL: element->border_material = rest_of(line, &library->arena); break;
    default: lt_ogre_numbers(report, line, 1, 4, element->border_uv[attribute - FIRST_BORDER_UV]);
    }
}

void lt_overlay_read_attribute(lt_ogre_library *library, const lt_ogre_statement *line, lt_element *overlay) {
    static const char *const names[] = {"zorder", nullptr};
    static const char *const implied[] = {"visible", nullptr}; /* opening one shows it */
    lt_report *report = library->report;
    int attribute = lt_ogre_attribute(report, line, "an overlay", names, implied);
    if (attribute != 0 || !lt_ogre_numbers(report, line, 1, 1, &overlay->z_order)) return;
    if (overlay->z_order < 0 || overlay->z_order > LT_MAX_Z_ORDER)
        lt_report_warning(report, line->words[1].at, "zorder must be in 0..%d; the nearer end is used",
                          LT_MAX_Z_ORDER);
    overlay->z_order = glm_clamp(overlay->z_order, 0, LT_MAX_Z_ORDER);
}
