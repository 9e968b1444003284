/* The Overlay widget: it fills the window, keeps its place by ZOrder, and gives its elements their lengths.
 */
#include "data/property.h"
#include "ui/layers.h"
#include "ui/overlay/widgets.h"

typedef struct {
    lt_handle widget;
    const lt_element *element;
} fitting;

typedef struct {
    lt_widget widget;
    int z_order;
    LT_ARRAY(fitting) fittings;
    lt_point fitted_screen;
} overlay;

static bool is_by_script(const lt_widget *widget, const char *property) {
    return lt_field_set_has(&widget->object.by_script, lt_type_field(widget->object.type, property)->index);
}

void lt_overlay_assign(lt_widget *widget, const char *property, lt_value value) {
    lt_object *object = &widget->object;
    lt_error ignored;
    if (!is_by_script(widget, property))
        lt_property_set(object, lt_type_field(object->type, property), &value, LT_BY_ENGINE, object->at,
                        &ignored);
}

static lt_point screen_of(const lt_widget *widget) {
    lt_screen screen = widget->ui->screen;
    return (lt_point){(float)screen.width / screen.scale, (float)screen.height / screen.scale};
}

static double pixels_of(const lt_element *element, float length, int axis, lt_point screen) {
    const double aspect_adjusted_height = 10000, farthest = 1000000;
    double unit = element->metrics == LT_METRICS_PIXELS            ? 1
                  : element->metrics == LT_METRICS_ASPECT_ADJUSTED ? screen.y / aspect_adjusted_height
                  : axis == 0                                      ? screen.x
                                                                   : screen.y;
    /* Rounding hides that a float holds 0.1 only roughly. */
    return round(lt_clamp(length * unit, -farthest, farthest) * 1024) / 1024;
}

/* char_height is that of a line. An outline font's em is less, to leave room for accents and tails. */
static void fit_text(lt_widget *widget, const lt_element *element, lt_point screen) {
    const double usual_share_of_screen = 0.02, em_share_of_line = 0.85;
    double line = element->char_height > 0 ? pixels_of(element, element->char_height, 1, screen)
                                           : usual_share_of_screen * screen.y;
    double em = widget->font_def && widget->font_def->is_image ? line : round(line * em_share_of_line);
    lt_overlay_assign(widget, "FontSize", (lt_value){.number = lt_clamp(em, 4, 512)});
    lt_overlay_assign(widget, "LineHeight", (lt_value){.number = lt_clamp(line, 1, 2000)});
}

static void fit_border(lt_widget *widget, const lt_element *element, lt_point screen) {
    static const int ogre_places[] = {0, 2, 1, 3};
    lt_value sizes;
    for (int i = 0; i < 4; i++)
        sizes.numbers[i] = fmax(pixels_of(element, element->border[ogre_places[i]], i % 2, screen), 0);
    lt_overlay_assign(widget, "BorderSize", sizes);
}

static void fit(lt_widget *widget, const lt_element *element, lt_point screen) {
    static const char *const sides[] = {"X", "Y", "Width", "Height"};
    for (int i = 0; i < 4 && !is_by_script(widget, "Dimension"); i++) {
        double pixels = pixels_of(element, element->rect[i], i % 2, screen);
        lt_length length = {.pixels = i < 2 ? pixels : fmax(pixels, 0),
                            .percent = i < 2 ? 50 * (float)element->origin[i] : 0};
        lt_overlay_assign(widget, sides[i], (lt_value){.length = length});
    }
    if (element->kind == LT_ELEMENT_TEXT_AREA) fit_text(widget, element, screen);
    if (element->kind == LT_ELEMENT_BORDER_PANEL) fit_border(widget, element, screen);
}

void lt_overlay_keep_fitted(lt_widget *owner, lt_widget *widget, const lt_element *element) {
    overlay *self = (overlay *)owner;
    LT_PUSH(self->fittings, (fitting){widget->object.handle, element});
    fit(widget, element, self->fitted_screen);
}

static void arrange(lt_widget *widget) {
    overlay *self = (overlay *)widget;
    lt_point screen = screen_of(widget);
    if (screen.x == self->fitted_screen.x && screen.y == self->fitted_screen.y) return;
    self->fitted_screen = screen;
    LT_EACH (each, self->fittings) {
        lt_widget *fitted = lt_widget_from_handle(widget->ui, each->widget);
        if (fitted) fit(fitted, each->element, screen);
    }
    lt_flow_children(widget, widget->client.width, widget->client.height);
}

static int z_order_of(const lt_object *sibling) {
    return lt_object_is(sibling, &lt_overlay_class.class) ? ((const overlay *)sibling)->z_order : 0;
}

/* It goes in front of those of its own order. */
static void take_place(lt_widget *widget) {
    lt_object *self = &widget->object;
    while (self->previous && z_order_of(self->previous) > z_order_of(self))
        lt_object_move_before(self, self->previous);
    while (self->next && z_order_of(self->next) <= z_order_of(self)) lt_object_move_before(self->next, self);
    lt_layers_changed(widget);
}

static void create(lt_object *object) {
    overlay *self = (overlay *)object;
    self->widget.spills = true;
    self->fitted_screen = screen_of(&self->widget);
}

static void destroy(lt_object *object) {
    free(((overlay *)object)->fittings.items);
}

static const lt_prop props[] = {{"ZOrder",
                                 {LT_INTEGER, 0, LT_MAX_Z_ORDER},
                                 offsetof(overlay, z_order),
                                 "100",
                                 LT_UI_OWN,
                                 .doc = "An overlay with a higher one is in front."},
                                {}};

const lt_widget_type lt_overlay_class = {
    {.name = "Overlay",
     .base = &lt_widget_class.class,
     .size = sizeof(overlay),
     .props = props,
     .defaults = (const lt_default[]){{"Dimension", "0 0 100% 100%"}, {}},
     .is_internal = true,
     .create = create,
     .destroy = destroy,
     .holds = lt_holds_plain_widgets,
     .doc = "An overlay from an .overlay file. It fills the window."},
    .hooks = {.arrange = arrange, .on_own_change = take_place}};
