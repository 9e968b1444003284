#include "game/tweens.h"

#include "data/extension.h"
#include "data/property.h"
#include "game/easing.h"
#include "world/shortcut.h"

typedef struct {
    /* All that a running tween of a node's number needs comes first. */
    double progress, rate; /* in loops, and loops a second; progress is negative during the delay */
    double loops;
    double from, change;
    lt_shortcut shortcut;
    const lt_prop *prop; /* nullptr: the slot is free */
    lt_handle owner;
    uint8_t easing, count; /* the numbers that it moves; 0 until it has started */
    bool is_yoyo, uses_real_time;
} motion;

typedef struct {
    lt_handle object;
    const lt_field *field;
    double from[4], to[4];
    uint32_t generation, field_generation;
    bool is_watched;
} target;

typedef struct {
    lt_handle object;
    uint64_t field_index;
} target_key;

struct lt_tweens {
    lt_registry *registry;
    /* Both by slot. */
    LT_ARRAY(motion) motions;
    LT_ARRAY(target) targets;
    LT_ARRAY(uint32_t) free_slots;
    lt_map slots_by_target;
    LT_ARRAY(lt_tween_ending) endings;
    size_t next_ending;
};

lt_tweens *lt_tweens_create(lt_registry *registry) {
    lt_tweens *tweens = LT_NEW(lt_tweens);
    tweens->registry = registry;
    return tweens;
}

void lt_tweens_destroy(lt_tweens *tweens) {
    if (!tweens) return;
    free(tweens->motions.items);
    free(tweens->targets.items);
    free(tweens->free_slots.items);
    free(tweens->endings.items);
    lt_map_free(&tweens->slots_by_target, free);
    free(tweens);
}

bool lt_tween_check(const lt_field *field, lt_error *error) {
    const lt_prop *prop = field->prop;
    if (prop->flags & (LT_PROP_READ_ONLY | LT_PROP_FILE_ONLY))
        return lt_fail(error, "%s cannot be set by a script", prop->name);
    return lt_value_to_numbers(prop->is.type, &(lt_value){}, (double[4]){}) > 0 ||
           lt_fail(error, "%s holds no numbers, so it cannot be tweened; assign it", prop->name);
}

static void end(lt_tweens *tweens, uint32_t slot, bool has_arrived) {
    target *aim = &tweens->targets.items[slot];
    if (aim->is_watched) LT_PUSH(tweens->endings, (lt_tween_ending){{slot, aim->generation}, has_arrived});
    target_key key = {aim->object, aim->field->index};
    free(lt_map_get(&tweens->slots_by_target, &key, sizeof key));
    lt_map_remove(&tweens->slots_by_target, &key, sizeof key);
    aim->generation++;
    tweens->motions.items[slot].prop = nullptr;
    LT_PUSH(tweens->free_slots, slot);
}

lt_tween lt_tween_start(lt_tweens *tweens, lt_object *object, const lt_field *field, const lt_value *goal,
                        const lt_tween_timing *timing) {
    const double shortest = 1e-9;
    target_key key = {object->handle, field->index};
    const uint32_t *rival = lt_map_get(&tweens->slots_by_target, &key, sizeof key);
    if (rival) end(tweens, *rival, false);
    if (!tweens->free_slots.count) {
        LT_PUSH(tweens->free_slots, (uint32_t)tweens->motions.count);
        LT_PUSH(tweens->motions, (motion){});
        LT_PUSH(tweens->targets, (target){});
    }
    uint32_t slot = tweens->free_slots.items[--tweens->free_slots.count];
    *(uint32_t *)(lt_map_put(&tweens->slots_by_target, &key, sizeof key)->value = LT_NEW(uint32_t)) = slot;
    double rate = 1 / fmax(timing->seconds, shortest);
    tweens->motions.items[slot] = (motion){-timing->delay * rate,
                                           rate,
                                           timing->loops,
                                           .prop = field->prop,
                                           .owner = timing->owner,
                                           .easing = (uint8_t)timing->easing,
                                           .is_yoyo = timing->is_yoyo,
                                           .uses_real_time = timing->uses_real_time};
    target *aim = &tweens->targets.items[slot];
    *aim = (target){object->handle, field, .generation = aim->generation,
                    .field_generation = lt_field_generation(field), .is_watched = timing->is_watched};
    lt_value_to_numbers(field->prop->is.type, goal, aim->to);
    return (lt_tween){slot, aim->generation};
}

bool lt_tween_is_running(const lt_tweens *tweens, lt_tween tween) {
    return tween.slot < tweens->targets.count &&
           tweens->targets.items[tween.slot].generation == tween.generation &&
           tweens->motions.items[tween.slot].prop;
}

void lt_tween_stop(lt_tweens *tweens, lt_tween tween) {
    if (lt_tween_is_running(tweens, tween)) end(tweens, tween.slot, false);
}

bool lt_tweens_next_ending(lt_tweens *tweens, lt_tween_ending *out) {
    if (tweens->next_ending < tweens->endings.count)
        return *out = tweens->endings.items[tweens->next_ending++], true;
    tweens->next_ending = tweens->endings.count = 0;
    return false;
}

/* An easing that overshoots is held to what the property allows. */
static void set_numbers(lt_object *object, const motion *m, const target *aim, double share) {
    const lt_domain *domain = &m->prop->is;
    double numbers[4];
    for (int i = 0; i < m->count; i++) {
        numbers[i] = share == 1 ? aim->to[i] : aim->from[i] + (aim->to[i] - aim->from[i]) * share;
        if (domain->type == LT_COLOR) numbers[i] = lt_clamp(numbers[i], 0, 1);
        if (domain->min != domain->max) numbers[i] = lt_clamp(numbers[i], domain->min, domain->max);
        if (domain->type == LT_INTEGER) numbers[i] = round(numbers[i]);
    }
    lt_value value;
    lt_error ignored;
    if (lt_value_from_numbers(domain, numbers, m->count, &value, &ignored))
        lt_property_set(object, aim->field, &value, LT_BY_SCRIPT, object->at, &ignored);
}

/* Returns false once it is over. */
static bool move_object(lt_tweens *tweens, uint32_t slot, double share) {
    motion *m = &tweens->motions.items[slot];
    target *aim = &tweens->targets.items[slot];
    lt_object *object = lt_object_from_handle(tweens->registry, aim->object);
    if (!object || lt_field_generation(aim->field) != aim->field_generation) return false;
    if (!m->count) {
        lt_value value;
        lt_property_get(object, aim->field, &value);
        m->count = (uint8_t)lt_value_to_numbers(m->prop->is.type, &value, aim->from);
        m->from = aim->from[0];
        m->change = aim->to[0] - aim->from[0];
    }
    set_numbers(object, m, aim, share);
    if (lt_shortcut_serves(m->prop)) m->shortcut = lt_shortcut_open(object, m->prop);
    return true;
}

static double share_of(const motion *m, double progress) {
    if (progress <= 1) return lt_ease(m->easing, progress);
    double loop = ceil(progress) - 1, time = progress - loop;
    return lt_ease(m->easing, m->is_yoyo && fmod(loop, 2) != 0 ? 1 - time : time);
}

void lt_tweens_advance(lt_tweens *tweens, lt_world *world, double game_seconds, double real_seconds) {
    const double rounding = 1e-9; /* sixty steps of 1/60 make a second */
    lt_handle last_owner = {UINT32_MAX, 0};
    const lt_object *owner = nullptr;
    bool is_awake = false;
    for (uint32_t slot = 0; slot < tweens->motions.count; slot++) {
        motion *m = &tweens->motions.items[slot];
        if (!m->prop) continue;
        if (m->owner.slot != last_owner.slot || m->owner.generation != last_owner.generation) {
            owner = lt_object_from_handle(tweens->registry, last_owner = m->owner);
            is_awake = owner && !lt_object_is_suspended(owner);
        }
        double seconds = m->uses_real_time ? real_seconds : game_seconds;
        if (!owner) end(tweens, slot, false);
        if (!is_awake || seconds == 0 || (m->progress += seconds * m->rate) <= 0) continue;
        if (m->progress < m->loops - rounding) {
            double share = share_of(m, m->progress);
            if (!lt_shortcut_set(world, m->shortcut, m->prop, m->from + m->change * share) &&
                !move_object(tweens, slot, share))
                end(tweens, slot, false);
        } else {
            end(tweens, slot, move_object(tweens, slot, m->is_yoyo && fmod(m->loops, 2) == 0 ? 0 : 1));
        }
    }
}
