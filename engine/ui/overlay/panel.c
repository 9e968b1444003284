/* OverlayPanel and BorderPanel: rectangles that are drawn with materials. */
#include "data/ogre_values.h"
#include "ui/overlay/widgets.h"
#include "ui/painter.h"

typedef struct {
    lt_widget widget;
    lt_string material_name, border_material_name;
    const lt_material *material, *border_material;
    bool is_transparent;
    double uv[4], tiling[2], border[4];
    const lt_element *pieces;
} panel;

void lt_border_panel_take_pieces(lt_widget *widget, const lt_element *element) {
    ((panel *)widget)->pieces = element;
}

static bool find_material(lt_object *object, const lt_value *value, lt_position at, const lt_material **out,
                          lt_error *error) {
    return lt_materials_get(((lt_widget *)object)->ui->services.materials, value->text, at.file, out, error);
}

static bool accept_material(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    return find_material(object, value, at, &((panel *)object)->material, error);
}

static bool accept_border_material(lt_object *object, const lt_value *value, lt_position at,
                                   lt_error *error) {
    return find_material(object, value, at, &((panel *)object)->border_material, error);
}

static void paint_piece(lt_painter *painter, lt_rect rect, const lt_material *material, const float uv[4]) {
    lt_widget *widget = painter->widget;
    lt_box box = lt_painter_box(painter, rect), seen = lt_box_intersect(box, painter->clip);
    if (!material || material->lacks_texture || lt_box_is_empty(seen)) return;
    lt_quad_finish finish = {material, painter->alpha, 0};
    if (lt_material_is_animated(material)) {
        finish.seconds = widget->ui->time;
        lt_widget_animate(widget);
    }
    LT_PUSH(widget->pictures, (lt_picture_run){.first_quad = widget->quads.count, .finish = finish});
    LT_PUSH(widget->quads, lt_quad_mapped(box, painter->clip, uv));
    painter->bounds = lt_box_unite(painter->bounds, seen);
}

/* Borders shrink if the panel is too small for them. */
static void cut(const panel *self, int axis, float length, float edges[4]) {
    double first = self->border[axis], last = self->border[2 + axis];
    double share = first + last > length ? length / (first + last) : 1;
    const float cuts[] = {0, (float)(first * share), length - (float)(last * share), length};
    memcpy(edges, cuts, sizeof cuts);
}

static void paint(lt_widget *widget, lt_painter *painter) {
    enum { MIDDLE = 4 };
    const panel *self = (panel *)widget;
    lt_paint_box(painter, lt_widget_own_rect(widget), &painter->look);
    float x[4], y[4];
    cut(self, 0, widget->rect.width, x);
    cut(self, 1, widget->rect.height, y);
    const float uv[] = {(float)self->uv[0], (float)self->uv[1], (float)(self->uv[2] * self->tiling[0]),
                        (float)(self->uv[3] * self->tiling[1])};
    if (!self->is_transparent)
        paint_piece(painter, (lt_rect){x[1], y[1], x[2] - x[1], y[2] - y[1]}, self->material, uv);
    for (int i = 0; i < LT_BORDER_PIECES && self->pieces; i++) {
        int cell = i + (i >= MIDDLE), column = cell % 3, row = cell / 3;
        paint_piece(painter, (lt_rect){x[column], y[row], x[column + 1] - x[column], y[row + 1] - y[row]},
                    self->border_material, self->pieces->border_uv[i]);
    }
}

/* Painting asks for the next tick, so a panel that is out of sight costs nothing. */
static bool tick(lt_widget *widget, float seconds) {
    (void)seconds;
    lt_widget_repaint(widget);
    return false;
}

static void create(lt_object *object) {
    ((lt_widget *)object)->spills = true;
}

#define AT(member) offsetof(panel, member)
static const lt_prop panel_props[] = {
    {"Material",
     {LT_STRING},
     AT(material_name),
     .dirties = LT_UI_PAINT,
     .flags = LT_PROP_NAMES_FILE | LT_PROP_NAMES_DEFINITION,
     .accept = accept_material,
     .doc = "The name of a material in a .material file, which fills it."},
    {"Transparent",
     {LT_BOOL},
     AT(is_transparent),
     .dirties = LT_UI_PAINT,
     .doc = "Leaves its `Material` out."},
    {"UV",
     {LT_EDGES, -LT_MAX_OGRE_NUMBER, LT_MAX_OGRE_NUMBER},
     AT(uv),
     "0 0 1 1",
     LT_UI_PAINT,
     .doc = "The part of the texture that it shows: left, top, right and bottom, from 0 to 1."},
    {"Tiling",
     {LT_VEC2, -LT_MAX_OGRE_NUMBER, LT_MAX_OGRE_NUMBER},
     AT(tiling),
     "1 1",
     LT_UI_PAINT,
     .doc = "Multiplies the right and bottom of `UV`, so that the texture repeats."},
    {}};

const lt_widget_type lt_overlay_panel_class = {{.name = "OverlayPanel",
                                                .base = &lt_widget_class.class,
                                                .size = sizeof(panel),
                                                .props = panel_props,
                                                .is_internal = true,
                                                .create = create,
                                                .holds = lt_holds_plain_widgets,
                                                .doc = "The Panel of an .overlay file."},
                                               .hooks = {.paint = paint, .tick = tick}};

static const lt_prop border_props[] = {{"BorderMaterial",
                                        {LT_STRING},
                                        AT(border_material_name),
                                        .dirties = LT_UI_PAINT,
                                        .flags = LT_PROP_NAMES_FILE | LT_PROP_NAMES_DEFINITION,
                                        .accept = accept_border_material,
                                        .doc = "The material of its border."},
                                       {"BorderSize",
                                        {LT_EDGES, 0, LT_MAX_OGRE_NUMBER},
                                        AT(border),
                                        .dirties = LT_UI_PAINT,
                                        .doc = "Of its border, which lies inside its rectangle."},
                                       {}};

const lt_widget_type lt_border_panel_class = {.class = {.name = "BorderPanel",
                                                        .base = &lt_overlay_panel_class.class,
                                                        .props = border_props,
                                                        .is_internal = true,
                                                        .doc = "The BorderPanel of an .overlay file."}};
