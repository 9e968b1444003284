/* The Trigger class: a volume that notices what comes and goes. */
#include "world/motion/motion.h"
#include "world/query/query.h"

enum { DETECTS_CHARACTERS, DETECTS_MESHES, DETECTS_ALL };

const lt_event_type lt_enter_event = {"Enter", LT_EVENT_HAS_OTHER, false, "It has begun to overlap `other`."};
const lt_event_type lt_leave_event = {"Leave", LT_EVENT_HAS_OTHER, false,
                                      "It overlaps `other` no longer. That is nil if it has been destroyed."};

lt_probe lt_trigger_probe(const lt_trigger *trigger) {
    lt_affine frame = lt_row_affine(trigger->node.world, trigger->node.object.row);
    const lt_affine identity = LT_IDENTITY;
    lt_probe box = {LT_PROBE_BOX, frame.columns[3], .axes = frame};
    for (int i = 0; i < 3; i++) {
        box.half[i] = lt_length4(frame.columns[i]) / 2;
        lt_float4 normal = lt_cross4(frame.columns[(i + 1) % 3], frame.columns[(i + 2) % 3]);
        box.axes.columns[i] = lt_unit4(frame.columns[i], lt_unit4(normal, identity.columns[i]));
    }
    if (trigger->shape == LT_TRIGGER_SPHERE)
        return lt_sphere_probe(box.origin, glm_max(glm_max(box.half[0], box.half[1]), box.half[2]));
    box.bounds = lt_affine_box(&box.axes, (lt_float4){}, box.half);
    return box;
}

typedef struct {
    const lt_trigger *trigger;
    const lt_character *owner;
    lt_probe probe;
} search;

/* `base` and the obstacle count from the trigger's centre. */
static bool touches(const lt_capsule *capsule, lt_float4 base, lt_float4 way, lt_obstacle obstacle) {
    if (!lt_bounds_overlap(obstacle.bounds, lt_swept_bounds(capsule, base, way))) return false;
    if (lt_nearest_contact(capsule, base, &obstacle).gap <= 0) return true;
    /* Less its skin, or grazing the trigger would enter it again and again. */
    lt_capsule slim = {.length = capsule->length, capsule->radius - 2 * lt_skin(capsule)};
    lt_contact first = {.share = 1};
    lt_sweep_against(&slim, base, way, &obstacle, &first);
    return first.obstacle;
}

static bool box_touches(const lt_probe *box, const lt_capsule *capsule, lt_float4 base, lt_float4 way) {
    const lt_float4 *axes = box->axes.columns;
    bool is_within = true;
    for (int i = 0; i < 3; i++) is_within &= fabsf(lt_dot4(base, axes[i])) <= box->half[i];
    for (int side = 0; side < 6 && !is_within; side++) {
        int a = side % 3, b = (side + 1) % 3, c = (side + 2) % 3;
        lt_float4 centre = axes[a] * (side < 3 ? box->half[a] : -box->half[a]), u = axes[b] * box->half[b],
                  v = axes[c] * box->half[c];
        for (int half = 0; half < 2 && !is_within; half++, u = -u, v = -v)
            is_within = touches(
                capsule, base, way,
                lt_triangle_obstacle((lt_float4[]){centre - u - v, centre + u - v, centre + u + v}, 0));
    }
    return is_within;
}

/* One that was outside counts with all of its stride, so it cannot leap over a thin trigger. */
static void sense_character(void *context, uint32_t row) {
    const search *s = context;
    lt_world *world = s->trigger->node.world;
    const lt_character *character = (lt_character *)world->nodes[row];
    if (character == s->owner) return;
    lt_handle handle = character->node.object.handle;
    lt_capsule capsule = lt_character_capsule(character), ball = {.radius = s->probe.half[0]};
    lt_float4 base = lt_narrowed(capsule.base) - s->probe.origin;
    lt_float4 way = lt_handle_list_has(&s->trigger->inside, handle) ? (lt_float4){} : -character->stride;
    if (s->probe.kind == LT_PROBE_BOX
            ? box_touches(&s->probe, &capsule, base, way)
            : touches(&capsule, base, way, lt_capsule_obstacle(&ball, (lt_float4){}, 0)))
        LT_PUSH(world->motion->sensed, handle);
}

/* Not what it is part of: its ancestors, its children, and what its character wears. */
static void sense_meshes(const search *s) {
    lt_world *world = s->trigger->node.world;
    const lt_object *own = &s->trigger->node.object;
    lt_found_nodes found = lt_find_overlaps(world, s->probe, s->owner ? &s->owner->node.object : own);
    LT_EACH (handle, found) {
        const lt_object *mesh = lt_object_from_handle(world->registry, *handle);
        if (!lt_object_is_within(own, mesh) &&
            !(s->trigger->detects == DETECTS_ALL && lt_character_around(mesh)))
            LT_PUSH(world->motion->sensed, *handle);
    }
}

void lt_trigger_sense(lt_trigger *trigger) {
    lt_world *world = trigger->node.world;
    world->motion->sensed.count = 0;
    if (world->flags[trigger->node.object.row] & LT_ROW_IS_SHOWN) {
        search s = {trigger, lt_character_around(&trigger->node.object), lt_trigger_probe(trigger)};
        if (trigger->detects != DETECTS_MESHES)
            lt_world_search_among(world, lt_character_bounds, &s.probe, sense_character, &s);
        if (trigger->detects != DETECTS_CHARACTERS) sense_meshes(&s);
    }
    lt_motion_take_sensed(&trigger->node, &trigger->inside, true);
}

static void create(lt_object *object) {
    LT_PUSH(lt_world_motion(lt_node_world(object))->triggers, object->handle);
}

static void destroy(lt_object *object) {
    lt_trigger *trigger = (lt_trigger *)object;
    LT_EACH (handle, trigger->inside)
        lt_motion_post(trigger->node.world, &lt_leave_event, *handle, object->handle);
    free(trigger->inside.items);
}

static const char *const shape_names[] = {"Box", "Sphere", nullptr};
static const char *const detects_names[] = {"Characters", "Meshes", "All", nullptr};

static const lt_prop props[] = {{"Shape",
                                 {LT_ENUM, .names = shape_names},
                                 offsetof(lt_trigger, shape),
                                 .doc = "One unit across, and centred. A sphere goes by its largest scale."},
                                {"Detects",
                                 {LT_ENUM, .names = detects_names},
                                 offsetof(lt_trigger, detects),
                                 .doc = "What it notices. `Meshes` are all that overlap queries find."},
                                {}};

static const lt_event_type *const events[] = {&lt_enter_event, &lt_leave_event, nullptr};

const lt_class lt_trigger_class = {
    .name = "Trigger",
    .base = &lt_node_class,
    .size = sizeof(lt_trigger),
    .props = props,
    .events = events,
    .create = create,
    .destroy = destroy,
    .doc = "An unseen volume that notices what enters and leaves it. A hidden one is off."};
