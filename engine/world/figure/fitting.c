/* What parts, layers, cues, bones and morphs share. */
#include "data/property.h"
#include "world/figure/figure.h"

bool lt_fitting_accept_bone(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    (void)at;
    return lt_figure_check_bone(lt_fitting_figure(object), value->text, error);
}

lt_object *lt_fitting_find(lt_figure *figure, const lt_class *class, const char *key, const char *name) {
    lt_object *found = nullptr;
    LT_EACH_FITTING(fitting, figure, *class) {
        lt_value value;
        lt_property_get(fitting, lt_type_field(fitting->type, key), &value);
        if (strcmp(value.text, name) == 0) found = fitting;
    }
    return found;
}

static void count(lt_object *figure, int change) {
    ((lt_figure *)figure)->fitting_count += (size_t)change;
    lt_figure_changed(figure, LT_NODE_POSE);
    lt_figure_changed(figure, LT_NODE_LOOK);
}

static void create(lt_object *object) {
    count(object->parent, 1);
}

static void destroy(lt_object *object) {
    count(object->parent, -1);
}

static void moved(lt_object *object, lt_object *former_parent) {
    count(former_parent, -1);
    count(object->parent, 1);
}

static void on_changed(lt_object *object, unsigned dirties) {
    lt_figure_changed(object->parent, dirties);
}

const lt_class lt_fitting_class = {
    .name = "Fitting",
    .base = &lt_object_class,
    .create = create,
    .destroy = destroy,
    .moved = moved,
    .changed = on_changed,
    .doc = "What a model or an avatar holds besides nodes. It has no place of its own."};
