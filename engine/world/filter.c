#include "world/filter.h"

#include "world/node.h"

bool lt_holds_filters(const lt_object *parent, const lt_class *child) {
    return lt_class_is(child, &lt_filter_class) || lt_holds_nodes(parent, child);
}

static const lt_prop props[] = {
    {"Enabled", {LT_BOOL}, offsetof(lt_filter_object, is_enabled), "true", .doc = "Whether it is applied."},
    {}};

const lt_class lt_filter_class = {.name = "Filter",
                                  .base = &lt_object_class,
                                  .size = sizeof(lt_filter_object),
                                  .props = props,
                                  .doc =
                                      "Changes what its camera has drawn, and leaves the interface alone."};
