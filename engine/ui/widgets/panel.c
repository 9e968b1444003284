/* Panel, and the clear panels Row, Column and Grid. */
#include "ui/widgets/panel.h"

bool lt_holds_plain_widgets(const lt_object *parent, const lt_class *child) {
    (void)parent;
    return lt_class_is(child, &lt_widget_class.class) && !((const lt_widget_type *)child)->needs_parent;
}

bool lt_holds_nothing(const lt_object *parent, const lt_class *child) {
    (void)parent, (void)child;
    return false;
}

static void create(lt_object *object) {
    lt_widget *widget = (lt_widget *)object;
    widget->is_container = widget->can_wrap = true;
}

static const char *const flow_names[] = {"Free", "Row", "Column", "Grid", nullptr};
static const char *const align_names[] = {"Auto", "Start", "Center", "End", "Stretch", nullptr};
static const char *const justify_names[] = {"Start", "Center", "End", "Between", nullptr};

#define AT(member) offsetof(lt_widget, flow.member)
static const lt_prop props[] = {
    {"Flow",
     {LT_ENUM, .names = flow_names},
     AT(kind),
     .dirties = LT_UI_CONTENT,
     .doc = "How it places its children. `Free` goes by their own X and Y."},
    {"Gap",
     {LT_NUMBER, 0, 10000},
     AT(gap),
     "8",
     LT_UI_CONTENT,
     .doc = "The space between the children of a row, column or grid."},
    {"Align",
     {LT_ENUM, .names = align_names},
     AT(align),
     .dirties = LT_UI_CONTENT,
     .doc = "Where children sit across a row or column, or in their cells. "
            "`Auto` stretches them, but in a row only panels."},
    {"Justify",
     {LT_ENUM, .names = justify_names},
     AT(justify),
     .dirties = LT_UI_CONTENT,
     .doc = "Where the room that is left along a row or column goes."},
    {"Wrap",
     {LT_BOOL},
     AT(wraps),
     .dirties = LT_UI_CONTENT,
     .doc = "Whether a full row or column goes on in a further one."},
    {"Columns",
     {LT_INTEGER, 0, 10000},
     AT(columns),
     .dirties = LT_UI_CONTENT,
     .doc = "Of a grid; 0 is as many as fit."},
    {"Scrolls",
     {LT_BOOL},
     offsetof(lt_widget, scrolls),
     "true",
     LT_UI_PLACE,
     .doc = "Whether children that do not fit can be scrolled to, by wheel, bar and drag."},
    {"ScrollX",
     {LT_NUMBER},
     offsetof(lt_widget, scroll[0]),
     .dirties = LT_UI_ARRANGE,
     .flags = LT_PROP_LAID_OUT,
     .doc = "How far it is scrolled to the right."},
    {"ScrollY",
     {LT_NUMBER},
     offsetof(lt_widget, scroll[1]),
     .dirties = LT_UI_ARRANGE,
     .flags = LT_PROP_LAID_OUT,
     .doc = "How far it is scrolled down."},
    {"FollowEnd",
     {LT_BOOL},
     offsetof(lt_widget, follows_end),
     .dirties = LT_UI_ARRANGE,
     .doc = "While it is scrolled to the bottom, it stays there as it fills."},
    {}};

const lt_widget_type lt_panel_class = {.class = {.name = "Panel",
                                                 .base = &lt_widget_class.class,
                                                 .size = sizeof(lt_panel),
                                                 .props = props,
                                                 .create = create,
                                                 .holds = lt_holds_plain_widgets,
                                                 .doc = "A box that holds other widgets, and clips them."},
                                       .hooks = {.act = lt_scroll_act}};

const lt_widget_type lt_row_class = {
    .class = {.name = "Row",
              .base = &lt_panel_class.class,
              .defaults = (const lt_default[]){{"Flow", "Row"}, {"Scrolls", "false"}, {}},
              .doc = "A clear panel with its children side by side."}};

const lt_widget_type lt_column_class = {
    .class = {.name = "Column",
              .base = &lt_panel_class.class,
              .defaults = (const lt_default[]){{"Flow", "Column"}, {"Scrolls", "false"}, {}},
              .doc = "A clear panel with its children one below another."}};

const lt_widget_type lt_grid_class = {
    .class = {.name = "Grid",
              .base = &lt_panel_class.class,
              .defaults = (const lt_default[]){{"Flow", "Grid"}, {}},
              .doc = "A clear panel with its children in cells of equal width."}};
