/* After an edit, each open overlay is made anew, and takes over what scripts gave the old one. */
#include "data/names.h"
#include "data/property.h"
#include "data/succession.h"
#include "ui/overlay/overlays.h"
#include "ui/overlay/widgets.h"

typedef LT_ARRAY(lt_object *) object_list;

static object_list open_overlays(const lt_overlays *overlays) {
    object_list open = {};
    LT_EACH (layout, overlays->ui->layouts)
        if ((*layout)->is_part)
            LT_EACH_CHILD (child, (*layout)->first_child)
                if (lt_object_is(child, &lt_overlay_class.class)) LT_PUSH(open, child);
    return open;
}

/* nullptr if the library lacks it, or it has faults. */
static const lt_element *element_for(lt_ogre_library *library, const lt_object *overlay) {
    lt_error ignored;
    lt_ogre_entry *entry = lt_ogre_library_find(library, LT_SHELF_OF_OVERLAYS, lt_object_name(overlay),
                                                overlay->at.file, &ignored);
    return entry ? lt_element_of_entry(library, entry, LT_SHELF_OF_OVERLAYS) : nullptr;
}

void lt_overlays_try(const lt_overlays *overlays, lt_ogre_library *edited) {
    object_list open = open_overlays(overlays);
    LT_EACH (overlay, open) element_for(edited, *overlay);
    free(open.items);
}

static lt_object *build(lt_ogre_library *library, lt_object *overlay) {
    const lt_element *element = element_for(library, overlay);
    lt_error ignored;
    return element ? lt_overlay_add(overlay->parent->parent, lt_object_name(overlay), element, &ignored)
                   : nullptr;
}

static bool are_alike(lt_object *a, lt_object *b, const lt_field *field) {
    if (a->type != b->type) return true;
    lt_value first, second;
    lt_property_get_stored(a, field, &first);
    lt_property_get_stored(b, field, &second);
    if (field->prop->is.type != LT_STRING)
        return memcmp((char *)&first, (char *)&second, lt_value_size(field->prop->is.type)) == 0;
    return !first.text || strcmp(first.text, second.text) == 0;
}

static void discard(lt_object *object) {
    const lt_script_hooks *script = &object->type->registry->script;
    if (script->leave) script->leave(script->context, object);
    lt_object_destroy(object);
}

static lt_object *namesake_in(lt_object *overlay, const lt_object *model) {
    if (!overlay || lt_object_is(model, &lt_overlay_class.class)) return overlay;
    lt_object *found;
    lt_error ignored;
    lt_object_find(model->type->registry, overlay, lt_object_name(model), &found, &ignored);
    return found;
}

/* `pristine` is as the old file made it. Children go first, so that only those of scripts are left. */
static void hand_over(lt_object *pristine, lt_object *old_overlay, lt_object *new_overlay) {
    LT_EACH_CHILD (child, pristine)
        if (!child->is_part) hand_over(child, old_overlay, new_overlay);
    lt_object *former = namesake_in(old_overlay, pristine), *heir = namesake_in(new_overlay, pristine);
    if (!former) {
        lt_object_destroy(heir);
        return;
    }
    if (heir) {
        LT_EACH (field, pristine->type->fields)
            if (!are_alike(pristine, heir, field)) lt_field_set_put(&former->by_script, field->index, false);
        lt_object_succeed(heir, former);
    }
    discard(former);
}

void lt_overlays_rebuild(lt_overlays *overlays, lt_ogre_library *former) {
    object_list open = open_overlays(overlays);
    LT_EACH (overlay, open) {
        lt_object *pristine = build(former, *overlay);
        if (pristine) hand_over(pristine, *overlay, build(&overlays->library, *overlay));
        lt_object_destroy(pristine);
        lt_object_destroy(*overlay);
    }
    free(open.items);
}
