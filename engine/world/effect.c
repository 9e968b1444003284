#include "world/effect.h"

void lt_effect_join(lt_object *object, const lt_effect_kind *kind) {
    lt_effect *effect = (lt_effect *)object;
    lt_world *world = effect->node.world;
    effect->kind = kind;
    LT_PUSH(world->effects, effect);
    if (kind->note) LT_PUSH(world->watchers, effect);
}

static void remove_from(lt_effect_list *list, const lt_effect *effect) {
    size_t index = list->count - 1;
    while (list->items[index] != effect) index--;
    LT_REMOVE_AT(*list, index);
}

void lt_effect_leave(lt_object *object) {
    lt_effect *effect = (lt_effect *)object;
    remove_from(&effect->node.world->effects, effect);
    if (effect->kind->prepare) lt_world_drop_side_views(effect->node.world, object->handle);
    if (effect->kind->note) remove_from(&effect->node.world->watchers, effect);
}

lt_effect *lt_effect_find(const lt_sight *sight, const lt_effect_kind *kind) {
    for (size_t i = sight->world->effects.count; i-- > 0;) {
        lt_effect *effect = sight->world->effects.items[i];
        if (effect->kind == kind && lt_effect_is_shown(effect, sight)) return effect;
    }
    return nullptr;
}

void lt_world_advance_effects(lt_world *world, double seconds) {
    world->time += seconds;
    if (world->effects.count) lt_world_update_transforms(world);
    LT_EACH (effect, world->effects)
        if ((*effect)->kind->advance) (*effect)->kind->advance(*effect, seconds);
}
