/* Sheet, and the layout that holds the sheets of a file and shows one of them. */
#include "ui/widgets/sheet.h"

#include "base/suggest.h"
#include "data/names.h"
#include "data/scripted.h"
#include "ui/layers.h"
#include "ui/widgets/panel.h"

typedef struct {
    lt_object object;
    lt_handle active;
    bool is_lasting;
} layout;

typedef struct {
    lt_panel panel;
    double design_size[2];
} sheet;

static lt_object *active_sheet(const lt_object *object) {
    return lt_object_from_handle(object->type->registry, ((const layout *)object)->active);
}

bool lt_sheet_is_active(const lt_widget *widget) {
    return active_sheet(widget->object.parent) == &widget->object && !widget->object.parent->is_suspended;
}

bool lt_layout_is_lasting(const lt_object *object) {
    return ((const layout *)object)->is_lasting;
}

void lt_layout_suspend(lt_object *object, bool is_suspended) {
    object->is_suspended = is_suspended;
    if (active_sheet(object)) lt_widget_changed((lt_widget *)active_sheet(object), LT_UI_INHERIT);
}

lt_object *lt_ui_lasting_layout(const lt_ui *ui, const lt_file *file) {
    LT_EACH (object, ui->layouts)
        if (lt_layout_is_lasting(*object) && (*object)->at.file == file) return *object;
    return nullptr;
}

static void stack(lt_object *object) {
    lt_ui *ui = object->type->context;
    LT_PUSH(ui->layouts, object);
}

static void unstack(lt_object *object) {
    lt_ui *ui = object->type->context;
    for (size_t i = 0; i < ui->layouts.count; i++)
        if (ui->layouts.items[i] == object) LT_REMOVE_AT(ui->layouts, i);
}

void lt_layout_raise(lt_object *object) {
    unstack(object);
    stack(object);
    if (active_sheet(object)) lt_layers_changed((lt_widget *)active_sheet(object));
}

void lt_ui_raise_lasting_layouts(lt_ui *ui) {
    for (size_t place = 0, left = ui->layouts.count; left > 0; left--) {
        if (lt_layout_is_lasting(ui->layouts.items[place]))
            lt_layout_raise(ui->layouts.items[place]);
        else
            place++;
    }
}

float lt_sheet_scale(const lt_widget *widget) {
    const double *design = ((const sheet *)widget)->design_size;
    lt_screen screen = widget->ui->screen;
    double scale = fmin(design[0] > 0 ? screen.width / design[0] : INFINITY,
                        design[1] > 0 ? screen.height / design[1] : INFINITY);
    return isinf(scale) ? screen.scale : (float)lt_clamp(scale, 0.05, 16);
}

static void activate(lt_object *object) {
    lt_object *old = active_sheet(object->parent);
    ((layout *)object->parent)->active = object->handle;
    if (old) lt_widget_changed((lt_widget *)old, LT_UI_INHERIT);
    lt_widget_changed((lt_widget *)object, LT_UI_INHERIT);
}

static bool accept_active_sheet(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    (void)at;
    lt_suggestion suggestion = lt_suggest_for(value->text);
    LT_EACH_CHILD (child, object) {
        lt_suggest_consider(&suggestion, lt_object_name(child));
        if (strcmp(lt_object_name(child), value->text) != 0) continue;
        if (child != active_sheet(object)) activate(child);
        return true;
    }
    lt_fail(error, "this layout has no Sheet named \"%.*s\"", LT_QUOTE(value->text));
    lt_suggest_append_nearest(&suggestion, error);
    return false;
}

static void read_active_sheet(lt_object *object, lt_value *value) {
    const lt_object *active = active_sheet(object);
    *value = lt_text_value(active ? lt_object_name(active) : "");
}

static bool holds_sheets(const lt_object *parent, const lt_class *child) {
    (void)parent;
    return child == &lt_sheet_class.class;
}

static const lt_prop layout_props[] = {
    {"ActiveSheet",
     {LT_STRING},
     .flags = LT_PROP_NOT_STORED | LT_PROP_AFTER_CHILDREN,
     .accept = accept_active_sheet,
     .read = read_active_sheet,
     .doc = "The name of the sheet that is shown. By default, the first."},
    {"Lasting",
     {LT_BOOL},
     offsetof(layout, is_lasting),
     .flags = LT_PROP_FILE_ONLY,
     .doc = "Whether it stays, over every scene, until a script destroys it."},
    LT_SCRIPT_PROP("A Lua file of its own, for its handlers and bound data."),
    {}};

const lt_class lt_layout_class = {.name = "QuickGUILayout",
                                  .base = &lt_object_class,
                                  .size = sizeof(layout),
                                  .props = layout_props,
                                  .create = stack,
                                  .destroy = unstack,
                                  .holds = holds_sheets,
                                  .doc = "The root of a layout file."};

static void create_sheet(lt_object *object) {
    if (!active_sheet(object->parent)) ((layout *)object->parent)->active = object->handle;
}

/* If an edit removes the active one, the first of the others takes over. */
static void destroy_sheet(lt_object *object) {
    lt_object *heir = object->parent->first_child == object ? object->next : object->parent->first_child;
    if (heir && !object->parent->is_destroyed && active_sheet(object->parent) == object &&
        object->is_discarded)
        activate(heir);
}

static bool holds_windows_too(const lt_object *parent, const lt_class *child) {
    return lt_holds_plain_widgets(parent, child) || lt_class_is(child, &lt_window_class.class);
}

static const lt_prop sheet_props[] = {
    {"DesignSize",
     {LT_VEC2, 0, 100000},
     offsetof(sheet, design_size),
     .dirties = LT_UI_PLACE,
     .doc = "Scales the sheet so that this width and height just fit in the window; 0 leaves a side free."},
    {}};

const lt_widget_type lt_sheet_class = {
    .class = {.name = "Sheet",
              .base = &lt_panel_class.class,
              .size = sizeof(sheet),
              .props = sheet_props,
              .defaults = (const lt_default[]){{"Scrolls", "false"}, {}},
              .create = create_sheet,
              .destroy = destroy_sheet,
              .holds = holds_windows_too,
              .doc = "One screen of the interface. It fills the window, and draws nothing of its own."},
    .needs_parent = true};
