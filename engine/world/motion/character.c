/* The Character class. */
#include "world/motion/motion.h"

enum { FASTEST = 10000 };

const lt_event_type lt_landed_event = {"Landed", LT_EVENT_HAS_OTHER, false, "It has come down on `other`."};
const lt_event_type lt_bumped_event = {"Bumped", LT_EVENT_HAS_OTHER, false,
                                       "It has run into `other`: a wall, a ceiling or a character."};

const lt_character *lt_character_around(const lt_object *object) {
    while (object && object->type->class != &lt_character_class) object = object->parent;
    return (const lt_character *)object;
}

/* In doubles, since its own matrix would round away a slow walk far from the origin. */
lt_capsule lt_character_capsule(const lt_character *character) {
    lt_affine parent = lt_parent_frame(&character->node);
    const double *own = character->node.world->locals[character->node.object.row].position;
    lt_capsule capsule = {.length = (float)fmax(character->height - 2 * character->radius, 0),
                          (float)character->radius};
    for (int i = 0; i < 3; i++)
        capsule.base[i] = parent.columns[0][i] * own[0] + parent.columns[1][i] * own[1] +
                          parent.columns[2][i] * own[2] + parent.columns[3][i];
    capsule.base[1] += capsule.radius;
    return capsule;
}

lt_bounds lt_character_bounds(const lt_world *world, uint32_t row) {
    const lt_character *character = (lt_character *)world->nodes[row];
    if (!character || character->node.object.type->class != &lt_character_class ||
        !(world->flags[row] & LT_ROW_IS_SHOWN))
        return LT_NO_BOUNDS;
    lt_capsule capsule = lt_character_capsule(character);
    return lt_swept_bounds(&capsule, lt_narrowed(capsule.base), -character->stride);
}

bool lt_character_jump(lt_character *character, double height) {
    /* One that has just been put somewhere does not know its ground yet. */
    lt_character_move(character, (lt_float4){});
    if (character->jump_grace <= 0 || character->velocity[1] > 0) return false;
    character->jump_grace = 0;
    character->velocity[1] = fmin(sqrt(2 * character->gravity * height), FASTEST);
    return true;
}

static void set_wish(lt_character *character, double x, double z) {
    double length = fmax(hypot(x, z), 1);
    character->wish[0] = x / length, character->wish[1] = z / length;
}

static void walk(lt_object *object, const lt_value *arguments) {
    set_wish((lt_character *)object, arguments[0].numbers[0], arguments[0].numbers[2]);
}

static void steer(lt_object *object, const lt_value *arguments) {
    lt_world *world = lt_node_world(object);
    const lt_object *camera = lt_vantage_camera(&(lt_vantage){world});
    lt_world_update_transforms(world);
    lt_float4 right = {1};
    if (camera) right = lt_unit4(lt_row_affine(world, camera->row).columns[0] * (lt_float4){1, 0, 1}, right);
    const double *stick = arguments[0].numbers;
    set_wish((lt_character *)object, right[0] * stick[0] + right[2] * stick[1],
             right[2] * stick[0] - right[0] * stick[1]);
}

static void stop(lt_object *object, const lt_value *arguments) {
    (void)arguments;
    lt_character *character = (lt_character *)object;
    set_wish(character, 0, 0);
    character->velocity[0] = character->velocity[2] = 0;
}

static void move(lt_object *object, const lt_value *arguments) {
    lt_character_move((lt_character *)object, lt_narrowed(arguments[0].numbers));
}

static bool accept_velocity(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    (void)at, (void)error;
    lt_character *character = (lt_character *)object;
    memcpy(character->velocity, value->numbers, sizeof character->velocity);
    character->is_launched = true;
    return true;
}

static void read_velocity(lt_object *object, lt_value *value) {
    memcpy(value->numbers, ((lt_character *)object)->velocity, sizeof(double[3]));
}

static void read_grounded(lt_object *object, lt_value *value) {
    value->boolean = ((lt_character *)object)->footing.is_there;
}

static void changed(lt_object *object, unsigned dirties) {
    ((lt_character *)object)->is_resting = false;
    lt_node_changed(object, dirties);
}

static void create(lt_object *object) {
    LT_PUSH(lt_world_motion(lt_node_world(object))->characters, object->handle);
}

#define AT(member) offsetof(lt_character, member)
static const lt_prop props[] = {
    {"Radius",
     {LT_NUMBER, 0.01, 1000},
     AT(radius),
     "0.4",
     LT_NODE_MOVE,
     .doc = "Of its capsule, in world units."},
    {"Height",
     {LT_NUMBER, 0, 10000},
     AT(height),
     "1.8",
     LT_NODE_MOVE,
     .doc = "From its feet to its top. With less than twice `Radius`, it is a ball."},
    {"StepHeight",
     {LT_NUMBER, 0, 1000},
     AT(step_height),
     "0.35",
     LT_NODE_MOVE,
     .doc = "The highest step that it walks up or down."},
    {"MaxSlope",
     {LT_NUMBER, 0, 85},
     AT(max_slope),
     "50",
     LT_NODE_MOVE,
     .doc = "The steepest ground that it stands on, in degrees."},
    {"Speed", {LT_NUMBER, 0, FASTEST}, AT(speed), "5", .doc = "How fast it walks, in units a second."},
    {"Acceleration",
     {LT_NUMBER, 0, 1e9},
     AT(acceleration),
     "50",
     .doc = "The speed that it gains or loses in a second. Ice has little."},
    {"AirControl",
     {LT_NUMBER, 0, 1},
     AT(air_control),
     "0.3",
     .doc = "The share of that which it has in the air."},
    {"TurnSpeed",
     {LT_NUMBER, 0, 1e9},
     AT(turn_speed),
     "720",
     .doc = "How fast its +Z axis turns to where it walks, in degrees a second. 0: never."},
    {"Gravity",
     {LT_NUMBER, 0, 1e6},
     AT(gravity),
     "20",
     LT_NODE_MOVE,
     .doc = "The speed that a fall gains in a second."},
    {"FallSpeed", {LT_NUMBER, 0, FASTEST}, AT(fall_speed), "60", .doc = "The most that gravity gives it."},
    {"Velocity",
     {LT_VEC3, -FASTEST, FASTEST},
     .flags = LT_PROP_NOT_STORED,
     .accept = accept_velocity,
     .read = read_velocity,
     .doc = "Over its ground, along the world's axes. Setting it throws the character."},
    {"Grounded",
     {LT_BOOL},
     .flags = LT_PROP_NOT_STORED | LT_PROP_READ_ONLY,
     .read = read_grounded,
     .doc = "Whether it stands on something."},
    {}};

// clang-format off
static const lt_method methods[] = {
    {"walk", walk, "Keeps walking that way in the world. A length below 1 is a share of `Speed`.",
     {{"direction", {LT_VEC3}}}},
    {"steer", steer, "As `walk`, for a stick: x is to the active camera's right, and y away from it.",
     {{"direction", {LT_VEC2}}}},
    {"stop", stop, "Stops walking at once."},
    {"move", move, "Moves it so far in the world at once, sliding along what is in the way.",
     {{"offset", {LT_VEC3, -1e6, 1e6}}}},
    {}};
// clang-format on

static const lt_event_type *const events[] = {&lt_landed_event, &lt_bumped_event, &lt_enter_event,
                                              &lt_leave_event, nullptr};

const lt_class lt_character_class = {.name = "Character",
                                     .base = &lt_node_class,
                                     .size = sizeof(lt_character),
                                     .props = props,
                                     .events = events,
                                     .methods = methods,
                                     .create = create,
                                     .changed = changed,
                                     .doc = "An upright capsule that walks, falls and slides among what is "
                                            "solid. Its `Position` is at its feet."};
