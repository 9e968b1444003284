#include "world/shortcut.h"

#include "world/node.h"

const lt_prop *lt_shortcut_property(const char *name) {
    for (const lt_prop *prop = lt_node_class.props; prop->name; prop++)
        if (lt_shortcut_serves(prop) && strcmp(prop->name, name) == 0) return prop;
    return nullptr;
}

static uint16_t bit_of(const lt_prop *prop) {
    return (uint16_t)(1U << prop->offset / sizeof(double));
}

lt_shortcut lt_shortcut_open(lt_object *object, const lt_prop *prop) {
    const lt_node *node = (lt_node *)object;
    if (!lt_object_is(object, &lt_node_class) || object->is_destroyed || lt_node_is_looking_at(node))
        return (lt_shortcut){};
    node->world->locals[object->row].shortcuts |= bit_of(prop);
    return (lt_shortcut){object->row, node->world->row_order};
}

double *lt_shortcut_find(const lt_world *world, lt_shortcut shortcut, const lt_prop *prop) {
    if (shortcut.row_order != world->row_order) return nullptr;
    lt_local *local = &world->locals[shortcut.row];
    return local->shortcuts & bit_of(prop) ? (double *)((char *)local + prop->offset) : nullptr;
}

bool lt_shortcut_set(lt_world *world, lt_shortcut shortcut, const lt_prop *prop, double value) {
    double *stored = lt_shortcut_find(world, shortcut, prop);
    if (!stored || !lt_domain_allows(&prop->is, value)) return false;
    if (*stored != value) lt_row_set_add(&world->dirty, shortcut.row);
    *stored = value;
    return true;
}
