#include "ui/painter.h"
#include "ui/widgets/all.h"

typedef enum { FIT_STRETCH, FIT_CONTAIN, FIT_COVER } fit;

typedef struct {
    lt_widget widget;
    lt_string source;
    const lt_image *image;
    lt_color color;
    lt_hues hues;
    int fit;
} image_widget;

static bool accept_source(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    image_widget *self = (image_widget *)object;
    return lt_images_get(self->widget.ui->services.images, value->text, at.file, &self->image, error);
}

static bool accept_mask(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    image_widget *self = (image_widget *)object;
    return lt_images_get(self->widget.ui->services.images, value->text, at.file, &self->hues.mask, error);
}

/* With one side given, the other keeps the picture's proportions. */
static lt_point measure(lt_widget *widget, float width) {
    const lt_image *image = ((image_widget *)widget)->image;
    if (!image) return (lt_point){};
    float aspect = (float)image->width / (float)image->height;
    const lt_length *height = &widget->dimension[3];
    if (width == 0)
        width =
            height->is_auto || height->percent != 0 ? (float)image->width : (float)height->pixels * aspect;
    return (lt_point){width, width * (float)image->height / (float)image->width};
}

static void paint(lt_widget *widget, lt_painter *painter) {
    const image_widget *self = (image_widget *)widget;
    lt_paint_box(painter, lt_widget_own_rect(widget), &painter->look);
    if (!self->image) return;
    lt_rect area = widget->client;
    painter->clip = lt_box_intersect(painter->clip, lt_painter_box(painter, area));
    if (self->fit != FIT_STRETCH) {
        float width = (float)self->image->width, height = (float)self->image->height;
        float zoom = (self->fit == FIT_CONTAIN ? fminf : fmaxf)(area.width / width, area.height / height);
        area = (lt_rect){area.x + (area.width - width * zoom) / 2, area.y + (area.height - height * zoom) / 2,
                         width * zoom, height * zoom};
    }
    lt_paint_image(painter, area, self->image, self->color,
                   lt_hues_apply(&self->hues, &widget->object) ? &self->hues : nullptr);
}

static const char *const fit_names[] = {"Stretch", "Contain", "Cover", nullptr};

#define AT(member) offsetof(image_widget, member)
static const lt_prop props[] = {
    {"Source",
     {LT_STRING},
     AT(source),
     .dirties = LT_UI_MEASURE,
     .flags = LT_PROP_NAMES_FILE,
     .accept = accept_source,
     .doc = "A PNG, JPEG, TGA, BMP or DDS file."},
    {"Fit",
     {LT_ENUM, .names = fit_names},
     AT(fit),
     .dirties = LT_UI_PAINT,
     .doc = "`Contain` shows all of the picture in its proportions; `Cover` fills the widget and crops."},
    {"Color", {LT_COLOR}, AT(color), "#ffffff", LT_UI_PAINT, .doc = "Multiplies the picture."},
    LT_HUE_PROPS(AT(hues), LT_UI_PAINT, accept_mask),
    {}};

const lt_widget_type lt_image_class = {{.name = "Image",
                                        .base = &lt_widget_class.class,
                                        .size = sizeof(image_widget),
                                        .props = props,
                                        .doc = "A picture."},
                                       .hooks = {.measure = measure, .paint = paint},
                                       .is_opaque = true};
