/* A world's characters and triggers, and their part of a frame. */
#include "world/motion/motion.h"

#include "world/plane/plane.h"

void lt_motion_register(lt_registry *registry) {
    lt_registry_add(registry, &lt_character_class, nullptr);
    lt_registry_add(registry, &lt_trigger_class, nullptr);
    lt_plane_register(registry);
}

lt_motion *lt_world_motion(lt_world *world) {
    if (!world->motion) world->motion = LT_NEW(lt_motion);
    return world->motion;
}

void lt_motion_destroy(lt_motion *motion) {
    if (!motion) return;
    void *const arrays[] = {motion->characters.items, motion->triggers.items, motion->events.items,
                            motion->obstacles.items,  motion->sorted.items,   motion->sensed.items};
    for (size_t i = 0; i < LT_COUNT(arrays); i++) free(arrays[i]);
    lt_plane_destroy(motion->plane);
    free(motion);
}

lt_affine lt_parent_frame(const lt_node *node) {
    uint32_t parent = node->world->locals[node->object.row].parent;
    return parent == LT_NO_ROW ? LT_IDENTITY : lt_row_affine(node->world, parent);
}

void lt_motion_post_contact(lt_world *world, lt_motion_event event) {
    const lt_object *object = lt_object_from_handle(world->registry, event.target);
    if (object && lt_event_has_handler(object, event.type)) LT_PUSH(world->motion->events, event);
}

void lt_motion_post(lt_world *world, const lt_event_type *type, lt_handle target, lt_handle other) {
    lt_motion_post_contact(world, (lt_motion_event){type, target, other});
}

void lt_motion_drop_destroyed(const lt_world *world, lt_handle_list *list) {
    size_t kept = 0;
    LT_EACH (handle, *list)
        if (lt_object_from_handle(world->registry, *handle)) list->items[kept++] = *handle;
    list->count = kept;
}

/* What the handlers cause waits for the next frame. */
static void fire_events(lt_world *world) {
    lt_motion *motion = world->motion;
    size_t count = motion->events.count;
    if (!count) return;
    for (size_t i = 0; i < count; i++) {
        lt_motion_event event = motion->events.items[i];
        lt_object *target = lt_object_from_handle(world->registry, event.target),
                  *other = lt_object_from_handle(world->registry, event.other);
        if (target && (other || event.type == &lt_leave_event))
            lt_event_emit(target, (lt_event){event.type, .other = other, event.position, event.normal});
    }
    motion->events.count -= count;
    memmove(motion->events.items, motion->events.items + count,
            motion->events.count * sizeof(lt_motion_event));
}

void lt_world_move_characters(lt_world *world, double seconds) {
    lt_motion *motion = world->motion;
    if (!motion) return;
    lt_motion_drop_destroyed(world, &motion->characters);
    lt_motion_drop_destroyed(world, &motion->triggers);
    LT_EACH (handle, motion->characters)
        lt_character_advance((lt_character *)lt_object_from_handle(world->registry, *handle), seconds);
    if (motion->triggers.count) lt_world_settle(world);
    LT_EACH (handle, motion->triggers)
        lt_trigger_sense((lt_trigger *)lt_object_from_handle(world->registry, *handle));
    LT_EACH (handle, motion->characters)
        ((lt_character *)lt_object_from_handle(world->registry, *handle))->stride = (lt_float4){};
    if (motion->plane) lt_plane_advance(world, seconds);
    fire_events(world);
}
