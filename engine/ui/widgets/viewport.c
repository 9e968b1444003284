#include "ui/widgets/viewport.h"

#include "ui/painter.h"
#include "ui/widgets/all.h"

enum { LONGEST_SIDE = 4096 };

bool lt_ui_next_viewport(lt_ui *ui, size_t *index, lt_viewport *out) {
    if (*index == 0 && ui->viewports.count) lt_ui_lay_out(ui);
    while (*index < ui->viewports.count) {
        lt_viewport_widget *self = (lt_viewport_widget *)ui->viewports.items[(*index)++];
        const lt_widget *widget = &self->widget;
        lt_box box = lt_painter_box(&(lt_painter){&self->widget}, widget->client);
        if (!widget->is_shown || !lt_box_overlaps(box, widget->clip)) continue;
        float width = (float)(box.right - box.left), height = (float)(box.bottom - box.top),
              scale = ui->screen.scale;
        float zoom = glm_min(LONGEST_SIDE / glm_max(width, height), 1);
        *out = (lt_viewport){
            &self->widget.object,
            &self->camera,
            &self->only,
            {(float)box.left / scale, (float)box.top / scale, width / scale, height / scale},
            {lt_max(lt_pixel(width * zoom), 1), lt_max(lt_pixel(height * zoom), 1), scale * zoom},
            self->is_transparent};
        return true;
    }
    return false;
}

lt_point lt_viewport_unturn(const lt_object *object, lt_point point) {
    const lt_widget *widget = (const lt_widget *)object;
    lt_point device = lt_widget_unturn(widget, point);
    return (lt_point){device.x / widget->ui->screen.scale, device.y / widget->ui->screen.scale};
}

lt_viewport lt_ui_viewport_at(lt_ui *ui, lt_point point, lt_point *unturned) {
    lt_object *front = nullptr;
    if (ui->viewports.count > 1) lt_ui_widget_at(ui, point, &front);
    lt_viewport found = {}, each;
    for (size_t i = 0; lt_ui_next_viewport(ui, &i, &each);) {
        lt_point own = lt_viewport_unturn(each.object, point);
        if (!lt_rect_contains(each.rect, own)) continue;
        int x = (int)floorf(own.x * ui->screen.scale), y = (int)floorf(own.y * ui->screen.scale);
        if (!lt_box_overlaps(((lt_widget *)each.object)->clip, lt_box_of(x, y, x + 1, y + 1))) continue;
        found = each, *unturned = own;
        if (each.object == front) break;
    }
    return found;
}

lt_viewport_targets *lt_viewport_prepare(const lt_viewport *shown, lt_gfx *gfx, bool orbits) {
    lt_viewport_widget *self = (lt_viewport_widget *)shown->object;
    self->orbits = orbits;
    lt_target_ensure(
        gfx, &self->targets.shown,
        (lt_target_desc){shown->screen.width, shown->screen.height, .has_depth = true, .has_alpha = true});
    lt_widget_repaint(&self->widget);
    return &self->targets;
}

static lt_point measure(lt_widget *widget, float width) {
    (void)widget, (void)width;
    return (lt_point){320, 240};
}

static void paint(lt_widget *widget, lt_painter *painter) {
    const lt_viewport_widget *self = (lt_viewport_widget *)widget;
    lt_paint_box(painter, lt_widget_own_rect(widget), &painter->look);
    if (self->targets.shown) lt_paint_target(painter, widget->client, self->targets.shown);
}

static bool act(lt_widget *widget, const lt_ui_action *action) {
    bool is_motion = action->kind == LT_UI_PRESS || action->kind == LT_UI_DRAG || action->kind == LT_UI_WHEEL;
    return ((lt_viewport_widget *)widget)->orbits && is_motion && action->origin == widget;
}

static void create(lt_object *object) {
    LT_PUSH(((lt_widget *)object)->ui->viewports, (lt_widget *)object);
}

static void destroy(lt_object *object) {
    lt_widget_list *all = &((lt_widget *)object)->ui->viewports;
    size_t index = all->count - 1;
    while (&all->items[index]->object != object) index--;
    LT_REMOVE_AT(*all, index);
    lt_target_destroy(((lt_viewport_widget *)object)->targets.shown);
    lt_target_destroy(((lt_viewport_widget *)object)->targets.multisampled);
}

#define AT(member) offsetof(lt_viewport_widget, member)
static const lt_prop props[] = {
    {"Camera",
     {LT_STRING},
     AT(camera),
     .doc = "The name of a camera of the scene. By default, the active one."},
    {"Only",
     {LT_STRING},
     AT(only),
     .doc = "The name of the one node that it shows, with its children. By default, all."},
    {"Transparent",
     {LT_BOOL},
     AT(is_transparent),
     .doc = "Whether what is behind the widget shows in place of the scene's `Background`."},
    {}};

const lt_widget_type lt_viewport_class = {
    {.name = "Viewport",
     .base = &lt_widget_class.class,
     .size = sizeof(lt_viewport_widget),
     .props = props,
     .create = create,
     .destroy = destroy,
     .doc = "Shows the scene through a camera. The mouse reaches the nodes in it."},
    .hooks = {.measure = measure, .paint = paint, .act = act},
    .is_opaque = true};
