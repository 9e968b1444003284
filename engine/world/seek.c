/* How one node names another. */
#include "data/names.h"
#include "data/property.h"
#include "world/node.h"

/* From the nearest ancestor that has it, so that a node in a prefab finds that copy's. */
lt_object *lt_node_seek(lt_node *node, const char *property, const lt_class *class, lt_link *link) {
    lt_object *own = &node->object, *found = lt_object_from_handle(node->world->registry, link->found);
    if (found || !link->name.length) return found;
    lt_error error;
    bool is_clear = true;
    for (lt_object *scope = own->parent; scope && !found && is_clear; scope = scope->parent)
        is_clear = lt_object_find(own->type->registry, scope, link->name.bytes, &found, &error);
    if (found && lt_object_is(found, class) && !lt_object_is_within(found, own))
        return link->found = found->handle, found;
    if (is_clear)
        lt_fail(&error, "there is no %s \"%.*s\" outside this %s; give one that Name", class->name,
                LT_QUOTE(link->name.bytes), own->type->class->name);
    /* One that has been destroyed is no fault, and may come back. */
    if (!link->found.generation)
        lt_report_warning(own->type->registry->report, lt_property_position(own, property), "%s", error.text);
    return nullptr;
}
