/* The Widget class: the properties that every widget has. */
#include "ui/widget.h"

#include "data/property.h"
#include "ui/events.h"
#include "ui/painter.h"

enum { MAX_LENGTH = 10000000 };

static bool accept_font(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    lt_widget *widget = (lt_widget *)object;
    const lt_fontdef *def = NULL;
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
    lt_skin *skin = NULL;
    if (value->text_length && !(skin = lt_skin_find(widget->ui, value->text, at.file, error))) return false;
    widget->own_skin = skin;
    return true;
}

static bool accept_style(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    (void)at;
    lt_widget *widget = (lt_widget *)object;
    const char *style = NULL;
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
    const float parts[] = {widget->rect.x, widget->rect.y, widget->rect.width, widget->rect.height};
    for (int i = 0; i < 4; i++)
        value->lengths[i] = (lt_length){.pixels = parts[i] * (widget->scale / widget->ui->screen.scale)};
}

static const char *const anchor_names[] = {"None",  "TopLeft",    "Top",    "TopRight",    "Left", "Center",
                                           "Right", "BottomLeft", "Bottom", "BottomRight", NULL};

#define AT(member) offsetof(lt_widget, member)
static const lt_prop props[] = {
    {"Dimension",
     {LT_RECT, -MAX_LENGTH, MAX_LENGTH},
     AT(dimension),
     "0 0 auto auto",
     LT_UI_PLACE,
     .accept = accept_dimension,
     .read = read_dimension,
     .doc = "X, Y, Width and Height at once."},
    {"X",
     {LT_LENGTH, -MAX_LENGTH, MAX_LENGTH},
     AT(dimension[0]),
     .dirties = LT_UI_PLACE,
     .read = read_x,
     .doc = "From the left of its parent's client area, or inwards from its `Anchor`."},
    {"Y",
     {LT_LENGTH, -MAX_LENGTH, MAX_LENGTH},
     AT(dimension[1]),
     .dirties = LT_UI_PLACE,
     .read = read_y,
     .doc = "From the top of its parent's client area, or inwards from its `Anchor`."},
    {"Width",
     {LT_LENGTH, 0, MAX_LENGTH},
     AT(dimension[2]),
     .dirties = LT_UI_PLACE,
     .read = read_width,
     .doc = "`auto` fits its content. Reading gives pixels."},
    {"Height",
     {LT_LENGTH, 0, MAX_LENGTH},
     AT(dimension[3]),
     .dirties = LT_UI_PLACE,
     .read = read_height,
     .doc = "`auto` fits its content. Reading gives pixels."},
    {"ScreenRect",
     {LT_RECT},
     .flags = LT_PROP_NOT_STORED | LT_PROP_READ_ONLY,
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
    {"MouseThrough",
     {LT_BOOL},
     AT(lets_mouse_through),
     .dirties = LT_UI_PLACE,
     .doc = "Lets the mouse pass through it and its children."},
    {"Font",
     {LT_STRING},
     AT(font_name),
     .dirties = LT_UI_INHERIT,
     .flags = LT_PROP_NAMES_FILE,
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
    {0}};

static void inherit_hooks(lt_widget *widget, const lt_class *class) {
    if (class != &lt_widget_class.class) inherit_hooks(widget, class->base);
    const lt_widget_type *type = (const lt_widget_type *)class;
    lt_widget_hooks *hooks = &widget->hooks;
    if (type->hooks.measure) hooks->measure = type->hooks.measure;
    if (type->hooks.add_insets) hooks->add_insets = type->hooks.add_insets;
    if (type->hooks.arrange) hooks->arrange = type->hooks.arrange;
    if (type->hooks.paint) hooks->paint = type->hooks.paint;
    if (type->hooks.act) hooks->act = type->hooks.act;
    if (type->hooks.tick) hooks->tick = type->hooks.tick;
    if (type->hooks.on_own_change) hooks->on_own_change = type->hooks.on_own_change;
    if (type->hooks.whole_text) hooks->whole_text = type->hooks.whole_text;
    widget->is_control |= type->is_control;
    widget->is_opaque |= type->is_opaque || type->is_control;
}

static void create(lt_object *object) {
    lt_widget *widget = (lt_widget *)object;
    widget->ui = object->type->context;
    widget->parent =
        lt_object_is(object->parent, &lt_widget_class.class) ? (lt_widget *)object->parent : NULL;
    widget->progress = 1;
    inherit_hooks(widget, object->type->class);
}

static void ready(lt_object *object) {
    lt_widget *widget = (lt_widget *)object;
    lt_widget_changed(widget, LT_UI_INHERIT);
    if (widget->parent && !object->is_part) lt_widget_post(widget->parent, &lt_child_added_event);
}

static void destroy(lt_object *object) {
    lt_widget *widget = (lt_widget *)object;
    lt_widget_undraw(widget);
    widget->ui->mouse.needs_hover_check = true;
    if (!widget->parent || widget->parent->object.is_destroyed) return;
    lt_widget_invalidate_layout(widget, LT_UI_PLACE);
    lt_widget_post(widget->parent, &lt_child_removed_event);
}

void lt_widget_changed(lt_widget *widget, unsigned dirties) {
    if (dirties & LT_UI_OWN) widget->hooks.on_own_change(widget);
    if (dirties & LT_UI_INHERIT) lt_widget_inherit(widget);
    if (dirties & (LT_UI_MEASURE | LT_UI_CONTENT | LT_UI_PLACE)) lt_widget_invalidate_layout(widget, dirties);
    lt_widget_repaint(widget);
}

static void on_changed(lt_object *object, unsigned dirties) {
    lt_widget_changed((lt_widget *)object, dirties);
}

static void paint(lt_widget *widget, lt_painter *painter) {
    lt_paint_box(painter, lt_widget_own_rect(widget), &painter->look);
}

const lt_widget_type lt_widget_class = {{.name = "Widget",
                                         .base = &lt_styled_class,
                                         .size = sizeof(lt_widget),
                                         .props = props,
                                         .events = lt_widget_events,
                                         .create = create,
                                         .ready = ready,
                                         .destroy = destroy,
                                         .changed = on_changed,
                                         .doc = "Any part of the interface."},
                                        .hooks = {.paint = paint}};

lt_widget *lt_widget_create_part(lt_widget *parent, const lt_widget_type *type) {
    lt_widget *part = (lt_widget *)lt_object_create_part(&parent->object, &type->class);
    part->is_chrome = true;
    part->object.at = parent->object.at;
    lt_widget_changed(parent, LT_UI_CONTENT);
    return part;
}

void lt_widget_post(lt_widget *widget, const lt_event_type *type) {
    if (lt_event_has_handler(&widget->object, type))
        LT_PUSH(widget->ui->posted, (lt_posted_event){widget->object.handle, type});
}
