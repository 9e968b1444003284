/* game/tweens.h: properties that move to a value over time. */
#pragma once
#include "data/object.h"
#include "world/world.h"

typedef struct lt_tweens lt_tweens;

typedef struct {
    lt_handle owner; /* it ends with this object, and waits while that is suspended */
    double seconds, delay;
    double loops; /* how often it runs; it may be infinite */
    int easing;
    bool is_yoyo;        /* every other loop runs backwards */
    bool uses_real_time; /* pause and the time scale do not touch it */
    bool is_watched;     /* lt_tweens_next_ending tells of it */
} lt_tween_timing;

/* It names one tween, and none after that has ended. */
typedef struct {
    uint32_t slot, generation;
} lt_tween;

typedef struct {
    lt_tween tween;
    bool has_arrived; /* and was not stopped, replaced or left without its object */
} lt_tween_ending;

lt_tweens *lt_tweens_create(lt_registry *registry);
void lt_tweens_destroy(lt_tweens *tweens);

/* Fills the error, unless the property holds numbers and a script may set it. */
bool lt_tween_check(const lt_field *field, lt_error *error);
/* It starts from the value that the property has after the delay. Any other tween of the property ends. */
lt_tween lt_tween_start(lt_tweens *tweens, lt_object *object, const lt_field *field, const lt_value *goal,
                        const lt_tween_timing *timing);
bool lt_tween_is_running(const lt_tweens *tweens, lt_tween tween);
void lt_tween_stop(lt_tweens *tweens, lt_tween tween);
/* In the order in which they ended. False once there are no more. */
bool lt_tweens_next_ending(lt_tweens *tweens, lt_tween_ending *out);
/* `world` is that of the present scene. */
void lt_tweens_advance(lt_tweens *tweens, lt_world *world, double game_seconds, double real_seconds);
