/* The Node class: a place in the world. */
#include "world/node.h"

#include "data/scripted.h"
#include "ui/events.h"
#include "world/figure/figure.h"
#include "world/flat/flats.h"

enum { LOOK_AT_FIELD = 2 }; /* after Name and Type */

bool lt_node_is_looking_at(const lt_node *node) {
    return lt_field_set_has(&node->object.assigned, LOOK_AT_FIELD);
}

lt_world *lt_node_world(const lt_object *object) {
    return ((const lt_node *)object)->world;
}

static void face_target(lt_node *node) {
    lt_local *local = &node->world->locals[node->object.row];
    double back[3];
    for (int i = 0; i < 3; i++) back[i] = local->position[i] - node->look_at[i];
    double level = hypot(back[0], back[2]);
    local->rotation[0] = -atan2(back[1], level) * (180 / GLM_PI);
    if (level > 0) local->rotation[1] = atan2(back[0], back[2]) * (180 / GLM_PI);
}

void lt_node_changed(lt_object *object, unsigned dirties) {
    lt_node *node = (lt_node *)object;
    lt_world *world = lt_node_world(object);
    if (dirties & LT_NODE_CLIP) lt_clip_plane_changed(node);
    if (dirties & LT_NODE_ORDER) world->has_layers = true;
    if (dirties & (LT_NODE_ORDER | LT_NODE_CLIP)) lt_flats_reorder(world->flats);
    if (dirties & LT_NODE_SHADOW) world->has_shadow_flags = true, lt_restyle_tree(object);
    if (dirties & LT_NODE_ANCHOR) world->locals[object->row].roles |= LT_ROW_IS_ANCHORED;
    /* What an edit sets is the file's again, until a script sets it in the ordinary way. */
    if (world->registry->revision) world->locals[object->row].shortcuts = 0;
    if (lt_node_is_looking_at(node)) {
        world->locals[object->row].shortcuts = 0;
        if (dirties & LT_NODE_TURN)
            lt_field_set_put(&object->assigned, LOOK_AT_FIELD, false);
        else
            face_target(node);
    }
    lt_row_set_add(&world->dirty, object->row);
}

uint8_t lt_node_shadow_flags(const lt_node *node) {
    if (!node->world->has_shadow_flags) return 0;
    unsigned field = lt_type_field(node->object.type, "CastShadow")->index, casts = 0, receives = 0;
    for (const lt_object *above = &node->object; above->parent; above = above->parent) {
        const lt_node *each = (const lt_node *)above;
        if (!casts && lt_field_set_has(&above->assigned, field))
            casts = each->casts_shadow ? LT_CASTS : LT_CASTS_NOT;
        if (!receives && lt_field_set_has(&above->assigned, field + 1))
            receives = each->receives_shadow ? LT_RECEIVES : LT_RECEIVES_NOT;
    }
    return (uint8_t)(casts | receives);
}

static void read_world_position(lt_object *object, lt_value *value) {
    float position[3];
    lt_node_world_position(object, position);
    for (int i = 0; i < 3; i++) value->numbers[i] = position[i];
}

static bool accept_bone(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    (void)at;
    if (!value->text_length) return true;
    if (!lt_object_is(object->parent, &lt_figure_class))
        return lt_fail(error, "only a child of a Model or an Avatar can have a Bone; move it into one");
    return lt_figure_check_bone((lt_figure *)object->parent, value->text, error);
}

static const char *const space_names[] = {"World", "Local", nullptr};

#define IN_ROW(member) offsetof(lt_local, member), .flags = LT_PROP_IN_ROW
static const lt_prop props[] = {
    {"LookAt",
     {LT_VEC3},
     offsetof(lt_node, look_at),
     .steers = "Rotation",
     .dirties = LT_NODE_MOVE,
     .doc = "A point in its parent's space that its -Z axis keeps facing, until `Rotation`, `Yaw` or `Pitch` "
            "is set."},
    {"Position",
     {LT_VEC3},
     IN_ROW(position),
     .initial = "0 0 0",
     .dirties = LT_NODE_MOVE,
     .doc = "In its parent's space."},
    {"X", {LT_NUMBER}, IN_ROW(position[0]), .dirties = LT_NODE_MOVE, .doc = "Of `Position`."},
    {"Y", {LT_NUMBER}, IN_ROW(position[1]), .dirties = LT_NODE_MOVE, .doc = "Of `Position`; up."},
    {"Z", {LT_NUMBER}, IN_ROW(position[2]), .dirties = LT_NODE_MOVE, .doc = "Of `Position`."},
    {"Rotation",
     {LT_VEC3, .is_rotation = true},
     IN_ROW(rotation),
     .initial = "0 0 0",
     .dirties = LT_NODE_TURN,
     .doc = "Degrees about X, Y and Z, composed as Ry·Rx·Rz."},
    {"Pitch", {LT_NUMBER}, IN_ROW(rotation[0]), .dirties = LT_NODE_TURN, .doc = "Degrees about X."},
    {"Yaw", {LT_NUMBER}, IN_ROW(rotation[1]), .dirties = LT_NODE_TURN, .doc = "Degrees about Y."},
    {"Roll", {LT_NUMBER}, IN_ROW(rotation[2]), .dirties = LT_NODE_MOVE, .doc = "Degrees about Z."},
    {"Scale",
     {LT_VEC3},
     IN_ROW(scale),
     .initial = "1 1 1",
     .dirties = LT_NODE_MOVE,
     .doc = "Along its own axes. A negative one mirrors."},
    {"Visible",
     {LT_BOOL},
     IN_ROW(is_visible),
     .initial = "true",
     .dirties = LT_NODE_MOVE,
     .doc = "Whether it and its children are drawn, or give light."},
    {"WorldPosition",
     {LT_VEC3},
     .flags = LT_PROP_NOT_STORED | LT_PROP_READ_ONLY,
     .read = read_world_position,
     .doc = "Where it is in the world."},
    {"Bone",
     {LT_STRING},
     offsetof(lt_node, bone),
     .dirties = LT_NODE_ANCHOR,
     .accept = accept_bone,
     .doc = "The bone of its parent, a model or an avatar, that carries it."},
    {"ClipPlane",
     {LT_PLANE},
     offsetof(lt_node, clip_plane),
     .dirties = LT_NODE_CLIP,
     .doc = "`a b c d` keeps, of it and its children, the points with ax + by + cz + d ≥ 0."},
    {"ClipSpace",
     {LT_ENUM, .names = space_names},
     offsetof(lt_node, clip_space),
     .doc = "Whether that plane stays in the world, or moves with the node."},
    {"Pickable",
     {LT_BOOL},
     offsetof(lt_node, is_pickable),
     "true",
     .doc = "Whether the mouse, rays and overlap queries find it and its children."},
    {"Solid",
     {LT_BOOL},
     offsetof(lt_node, is_solid),
     "true",
     LT_NODE_MOVE,
     .doc = "Whether it and its children stop characters, and cameras that avoid walls."},
    {"CastShadow",
     {LT_BOOL},
     offsetof(lt_node, casts_shadow),
     .dirties = LT_NODE_SHADOW,
     .doc = "Whether it and its children cast planar shadows. A `Light` makes them unless this is set to "
            "false."},
    {"ReceiveShadow",
     {LT_BOOL},
     offsetof(lt_node, receives_shadow),
     .dirties = LT_NODE_SHADOW,
     .doc = "Whether planar shadows fall on its top, and on those of its children."},
    {"Layer",
     {LT_INTEGER, -10000, 10000},
     offsetof(lt_node, layer),
     .dirties = LT_NODE_ORDER,
     .doc =
         "Sprites and particles in a higher one are drawn over those in a lower. It adds to its parent's."},
    {"Parallax",
     {LT_VEC2, -100, 100, .is_pair = true},
     offsetof(lt_node, parallax),
     "1",
     LT_NODE_ORDER,
     .doc = "How fast it scrolls past a `Camera2D`: 0 stays on the screen. It multiplies its parent's."},
    {"SortByY",
     {LT_BOOL},
     offsetof(lt_node, sorts_by_y),
     .dirties = LT_NODE_ORDER,
     .doc = "Whether, of the sprites below it, those with a lower Y are drawn in front. Set to false within "
            "such a node, it keeps its own together."},
    LT_SCRIPT_PROP("A Lua file of its own, with `enter`, `update` and the like."),
    {}};

static void create(lt_object *object) {
    lt_node *node = (lt_node *)object;
    node->world =
        object->parent->parent ? lt_node_world(object->parent) : ((lt_world_root *)object->parent)->world;
    lt_rows_add(node);
}

static void destroy(lt_object *object) {
    if (((lt_node *)object)->clipper) lt_flats_reorder(lt_node_world(object)->flats);
    lt_clip_plane_remove((lt_node *)object);
    lt_rows_remove(lt_node_world(object), object->row);
}

static void moved(lt_object *object, lt_object *former_parent) {
    lt_flats_reorder(lt_node_world(object)->flats);
    if (object->parent == former_parent) return;
    LT_EACH_IN_TREE (below, object)
        if (lt_object_is(below, &lt_node_class)) lt_rows_reseat((lt_node *)below);
    lt_restyle_tree(object);
}

static void listens(lt_object *object, const lt_event_type *event) {
    lt_world *world = lt_node_world(object);
    world->hears_buttons |= event->fields & LT_EVENT_HAS_BUTTON;
    world->hears_hover |= event == &lt_mouse_enter_event || event == &lt_mouse_leave_event;
}

bool lt_world_hears_buttons(const lt_world *world) {
    return world->hears_buttons;
}

bool lt_world_hears_hover(const lt_world *world) {
    return world->hears_hover;
}

static const lt_event_type *const events[] = {&lt_click_event,           &lt_mouse_button_down_event,
                                              &lt_mouse_button_up_event, &lt_mouse_enter_event,
                                              &lt_mouse_leave_event,     nullptr};

static void *row_of(const lt_object *object) {
    return &lt_node_world(object)->locals[object->row];
}

bool lt_holds_nodes(const lt_object *parent, const lt_class *child) {
    (void)parent;
    return lt_class_is(child, &lt_node_class);
}

const lt_class lt_node_class = {.name = "Node",
                                .base = &lt_object_class,
                                .size = sizeof(lt_node),
                                .props = props,
                                .events = events,
                                .create = create,
                                .destroy = destroy,
                                .moved = moved,
                                .holds = lt_holds_nodes,
                                .changed = lt_node_changed,
                                .listens = listens,
                                .row = row_of,
                                .doc = "A place in the world. Its children move with it."};
