/* The properties and methods that every widget has. */
#include "ui/properties.h"

#include "data/property.h"
#include "data/scripted.h"
#include "data/shaders.h"
#include "ui/input.h"

enum { MAX_LENGTH = 10000000 };

static bool accept_font(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    lt_widget *widget = (lt_widget *)object;
    const lt_fontdef *def = nullptr;
    if (value->text_length && !(def = lt_fontdefs_find(lt_fonts_definitions(widget->ui->services.fonts),
                                                       value->text, at.file, error)))
        return false;
    widget->own_font = def;
    return true;
}

static bool accept_language(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    (void)at;
    return !value->text_length || lt_language_check(value->text, error) ||
           lt_property_blame(lt_type_field(object->type, "Language"), error);
}

static bool accept_skin(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    lt_widget *widget = (lt_widget *)object;
    lt_skin *skin = nullptr;
    if (value->text_length && !(skin = lt_skin_find(widget->ui, value->text, at.file, error))) return false;
    widget->own_skin = skin;
    return true;
}

static bool accept_style(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    (void)at;
    lt_widget *widget = (lt_widget *)object;
    const char *style = nullptr;
    if (value->text_length && !(style = lt_skin_style(widget->skin, value->text, error))) return false;
    widget->style = style;
    return true;
}

static bool accept_dimension(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    (void)object, (void)at;
    for (int i = 2; i < 4; i++)
        if (value->lengths[i].percent < 0 || (value->lengths[i].percent == 0 && value->lengths[i].pixels < 0))
            return lt_fail(error,
                           "the width and height of a Dimension (x y width height) cannot be negative");
    return true;
}

/* A plain number reads back as it was set, unless the layout has overruled it. */
static lt_length length_in_effect(lt_object *object, int index) {
    lt_widget *widget = (lt_widget *)object;
    lt_ui_lay_out(widget->ui);
    const lt_length *set = &widget->dimension[index];
    bool is_anchored = index < 2 && widget->anchor && widget->parent;
    if (is_anchored)
        return (lt_length){.pixels = set->pixels + set->percent / 100 *
                                                       (index ? widget->parent->client.height
                                                              : widget->parent->client.width)};
    double actual = index < 2 ? widget->slot.at[index] : widget->slot.size[index - 2];
    return (lt_length){.pixels = (float)actual == (float)set->pixels ? set->pixels : actual};
}

static void read_dimension(lt_object *object, lt_value *value) {
    for (int i = 0; i < 4; i++) value->lengths[i] = length_in_effect(object, i);
}

static void read_x(lt_object *object, lt_value *value) {
    value->length = length_in_effect(object, 0);
}

static void read_y(lt_object *object, lt_value *value) {
    value->length = length_in_effect(object, 1);
}

static void read_width(lt_object *object, lt_value *value) {
    value->length = length_in_effect(object, 2);
}

static void read_height(lt_object *object, lt_value *value) {
    value->length = length_in_effect(object, 3);
}

static void read_screen_rect(lt_object *object, lt_value *value) {
    lt_widget *widget = (lt_widget *)object;
    lt_ui_lay_out(widget->ui);
    lt_rect rect = lt_widget_screen_rect(widget);
    const float parts[] = {rect.x, rect.y, rect.width, rect.height};
    for (int i = 0; i < 4; i++) value->lengths[i] = (lt_length){.pixels = parts[i]};
}

static bool accept_focused(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    (void)at, (void)error;
    lt_widget *widget = (lt_widget *)object;
    if (value->boolean)
        lt_focus_request(widget);
    else
        lt_focus_give_up(widget);
    return true;
}

static void read_focused(lt_object *object, lt_value *value) {
    lt_widget *widget = (lt_widget *)object;
    lt_focus_check(widget->ui);
    value->boolean = lt_widget_is_within(lt_focus_get(widget->ui), widget);
}

static const char *const anchor_names[] = {"None",  "TopLeft",    "Top",    "TopRight",    "Left", "Center",
                                           "Right", "BottomLeft", "Bottom", "BottomRight", nullptr};

#define AT(member) offsetof(lt_widget, member)
const lt_prop lt_widget_props[] = {
    {"Dimension",
     {LT_RECT, -MAX_LENGTH, MAX_LENGTH},
     AT(dimension),
     "0 0 auto auto",
     LT_UI_PLACE,
     .accept = accept_dimension,
     .flags = LT_PROP_LAID_OUT,
     .read = read_dimension,
     .doc = "X, Y, Width and Height at once."},
    {"X",
     {LT_LENGTH, -MAX_LENGTH, MAX_LENGTH},
     AT(dimension[0]),
     .dirties = LT_UI_PLACE,
     .flags = LT_PROP_LAID_OUT,
     .read = read_x,
     .doc = "From the left of its parent's client area, or inwards from its `Anchor`."},
    {"Y",
     {LT_LENGTH, -MAX_LENGTH, MAX_LENGTH},
     AT(dimension[1]),
     .dirties = LT_UI_PLACE,
     .flags = LT_PROP_LAID_OUT,
     .read = read_y,
     .doc = "From the top of its parent's client area, or inwards from its `Anchor`."},
    {"Width",
     {LT_LENGTH, 0, MAX_LENGTH},
     AT(dimension[2]),
     .dirties = LT_UI_PLACE,
     .flags = LT_PROP_LAID_OUT,
     .read = read_width,
     .doc = "`auto` fits its content. Reading gives pixels."},
    {"Height",
     {LT_LENGTH, 0, MAX_LENGTH},
     AT(dimension[3]),
     .dirties = LT_UI_PLACE,
     .flags = LT_PROP_LAID_OUT,
     .read = read_height,
     .doc = "`auto` fits its content. Reading gives pixels."},
    {"ScreenRect",
     {LT_RECT},
     .flags = LT_PROP_NOT_STORED | LT_PROP_READ_ONLY | LT_PROP_LAID_OUT,
     .read = read_screen_rect,
     .doc = "Where it is, from the window's corner."},
    {"Anchor",
     {LT_ENUM, .names = anchor_names},
     AT(anchor),
     .dirties = LT_UI_PLACE,
     .doc = "The corner or side of its parent that it keeps to. This takes it out of a row, column or grid."},
    {"MinSize",
     {LT_VEC2, 0, MAX_LENGTH},
     AT(min_size),
     .dirties = LT_UI_PLACE,
     .doc = "Its least width and height."},
    {"MaxSize",
     {LT_VEC2, 0, MAX_LENGTH},
     AT(max_size),
     .dirties = LT_UI_PLACE,
     .doc = "Its greatest width and height; 0 is no limit."},
    {"Grow",
     {LT_NUMBER, 0, 1000},
     AT(grow),
     .dirties = LT_UI_PLACE,
     .doc = "Its share of the room that is left in a row or column."},
    {"Visible",
     {LT_BOOL},
     AT(is_visible),
     "true",
     LT_UI_INHERIT,
     .doc = "Whether it and its children are shown."},
    {"Enabled",
     {LT_BOOL},
     AT(is_enabled),
     "true",
     LT_UI_INHERIT,
     .doc = "Whether it and its children respond to input."},
    {"Opacity", {LT_NUMBER, 0, 1}, AT(opacity), "1", LT_UI_INHERIT, .doc = "Of it and its children."},
    LT_SHADER_PROP(AT(shader_name), LT_UI_INHERIT, "A .glsl file that changes how it and its children look."),
    {"Scale",
     {LT_NUMBER, 0, 100},
     AT(zoom),
     "1",
     LT_UI_PLACE,
     .doc = "Of it and its children, about its centre. The layout around it does not change."},
    {"Rotation",
     {LT_NUMBER},
     AT(rotation),
     .dirties = LT_UI_PLACE,
     .doc = "Of it and its children, in degrees clockwise about its centre."},
    {"Tooltip",
     {LT_STRING},
     AT(tooltip),
     .flags = LT_PROP_TRANSLATED,
     .doc = "Shown when the mouse or the focus rests on it."},
    {"Draggable",
     {LT_BOOL},
     AT(is_draggable),
     .doc = "Whether the player can drag it onto a widget with a `Received` handler."},
    {"Focusable",
     {LT_BOOL},
     AT(is_focusable),
     .doc = "Whether it can have the focus. A button that cannot leaves all keys to the game."},
    {"Focused",
     {LT_BOOL},
     .flags = LT_PROP_NOT_STORED | LT_PROP_AFTER_CHILDREN | LT_PROP_LAID_OUT,
     .accept = accept_focused,
     .read = read_focused,
     .doc = "Whether it or a widget in it gets the keys. Set on a panel, it picks the first that can."},
    LT_SCRIPT_PROP("A Lua file of its own, for the handlers and bound data of all that is in it."),
    {"TabIndex",
     {LT_INTEGER, 0, 1000000},
     AT(tab_index),
     .doc = "Tab visits those that have one first, the lowest first, and then the others in the order of the "
            "file."},
    {"MouseThrough",
     {LT_BOOL},
     AT(lets_mouse_through),
     .dirties = LT_UI_PLACE,
     .doc = "Lets the mouse pass through it and its children."},
    {"Font",
     {LT_STRING},
     AT(font_name),
     .dirties = LT_UI_INHERIT,
     .flags = LT_PROP_NAMES_FILE | LT_PROP_NAMES_DEFINITION,
     .accept = accept_font,
     .doc = "The name of a font in a .fontdef file, for it and its children."},
    {"Language",
     {LT_STRING},
     AT(language_tag),
     .dirties = LT_UI_INHERIT,
     .accept = accept_language,
     .doc = "A tag such as zh-TW or ja, for it and its children. It picks the system font and the rules for "
            "breaking lines."},
    {"Skin",
     {LT_STRING},
     AT(skin_name),
     .dirties = LT_UI_INHERIT,
     .flags = LT_PROP_NAMES_FILE,
     .accept = accept_skin,
     .doc = "A built-in skin or a .skin file, for it and its children."},
    {"Style",
     {LT_STRING},
     AT(style_name),
     .dirties = LT_UI_INHERIT,
     .flags = LT_PROP_AFTER_CHILDREN,
     .accept = accept_style,
     .doc = "One of its skin's named styles, such as Primary."},
    {}};

static void preload(lt_object *object, const lt_value *arguments) {
    lt_widget *widget = (lt_widget *)object;
    lt_ui_lay_out(widget->ui);
    lt_text_preload((lt_text_style){.font = widget->font, .size = widget->font_size}, widget->scale,
                    arguments[0].text, arguments[0].text_length);
}

static void reveal(lt_object *object, const lt_value *arguments) {
    (void)arguments;
    lt_widget_reveal((lt_widget *)object);
}

const lt_method lt_widget_methods[] = {
    {"preload",
     preload,
     "Makes the glyphs of a text ready in its font, so that showing them later is quick.",
     {{"text", {LT_STRING}}}},
    {"reveal", reveal, "Scrolls the panels around it so that it is in view.", .needs_layout = true},
    {}};
