/* lt.quat. */
#include "script/tuple.h"

static int push(lua_State *lua, lt_quaternion q) {
    memcpy(lt_lua_push_tuple(lua, LT_QUATERNION, 4)->numbers, &q, sizeof q);
    return 1;
}

bool lt_lua_to_quaternion(lua_State *lua, int index, lt_quaternion *out) {
    double n[5];
    /* As a save gives it back. A list of four could be a colour or a rectangle. */
    if (lua_istable(lua, index) && !lua_rawlen(lua, index) &&
        lt_lua_read_numbers(lua, lua_absindex(lua, index), LT_QUATERNION, n) == 4)
        return *out = lt_quaternion_normalized((lt_quaternion){n[0], n[1], n[2], n[3]}), true;
    const lt_tuple *given = lt_lua_tagged(lua, index, LT_TAG_VALUE);
    if (!given || given->type != LT_QUATERNION) return false;
    memcpy(out, given->numbers, sizeof *out);
    return true;
}

static lt_quaternion check(lua_State *lua, int index) {
    lt_quaternion q;
    if (!lt_lua_to_quaternion(lua, index, &q))
        lt_lua_fail(lua, "expected a quat, got %s; %s", lt_lua_kind_of(lua, index),
                    index == 1 ? "call methods with a colon, as in q:inverse()"
                               : "lt.quat(node.Rotation) makes one");
    return q;
}

int lt_lua_multiply_quaternion(lua_State *lua) {
    lt_quaternion self = check(lua, 1), other;
    if (lt_lua_to_quaternion(lua, 2, &other)) return push(lua, lt_quaternion_product(self, other));
    lt_tuple point = lt_lua_check_vector(lua, 2, 3);
    double turned[3];
    lt_quaternion_turn(self, point.numbers, turned);
    return lt_lua_push_vector(lua, turned, 3);
}

static int inverse(lua_State *lua) {
    return push(lua, lt_quaternion_inverse(check(lua, 1)));
}

static int euler(lua_State *lua) {
    double angles[3];
    lt_quaternion_to_euler(check(lua, 1), angles);
    return lt_lua_push_vector(lua, angles, 3);
}

static int axis_angle(lua_State *lua) {
    double axis[3], angle = lt_quaternion_to_axis(check(lua, 1), axis);
    lt_lua_push_vector(lua, axis, 3);
    lua_pushnumber(lua, angle);
    return 2;
}

/* The angle and axis of the shorter way from the first argument to the second. */
static double check_gap(lua_State *lua, double axis[3]) {
    lt_quaternion back = lt_quaternion_inverse(check(lua, 1));
    return lt_quaternion_to_axis(lt_quaternion_product(check(lua, 2), back), axis);
}

static int push_turned(lua_State *lua, const double axis[3], double angle) {
    return push(lua, lt_quaternion_product(lt_quaternion_around(axis, angle), check(lua, 1)));
}

static int angle_to(lua_State *lua) {
    double axis[3];
    lua_pushnumber(lua, check_gap(lua, axis));
    return 1;
}

static int slerp(lua_State *lua) {
    double axis[3], angle = check_gap(lua, axis), share = luaL_checknumber(lua, 3);
    return share == 1 ? push(lua, check(lua, 2)) : push_turned(lua, axis, angle * share);
}

static int towards(lua_State *lua) {
    double axis[3], angle = check_gap(lua, axis), step = luaL_checknumber(lua, 3);
    luaL_argcheck(lua, step >= 0, 3, "it must be 0 or more");
    return angle <= step ? push(lua, check(lua, 2)) : push_turned(lua, axis, step);
}

const luaL_Reg lt_quaternion_methods[] = {{"inverse", inverse},
                                          {"euler", euler},
                                          {"axis_angle", axis_angle},
                                          {"angle_to", angle_to},
                                          {"slerp", slerp},
                                          {"towards", towards},
                                          {}};

static int construct(lua_State *lua) {
    lua_remove(lua, 1); /* the table that was called */
    int count = lua_gettop(lua);
    lt_quaternion q = {.w = 1};
    if (count == 0 || (count == 1 && lt_lua_to_quaternion(lua, 1, &q))) return push(lua, q);
    if (count == 2 || count > 4)
        lt_lua_fail(lua,
                    "lt.quat takes a Rotation, its 3 angles, or x, y, z and w; for an axis and an angle, "
                    "call lt.quat.around");
    lt_tuple given = count == 1 ? lt_lua_check_vector(lua, 1, 3) : (lt_tuple){};
    for (int i = 0; i < count && count > 1; i++) given.numbers[i] = luaL_checknumber(lua, i + 1);
    memcpy(&q, given.numbers, sizeof q);
    return push(lua, count == 4 ? lt_quaternion_normalized(q) : lt_quaternion_from_euler(given.numbers));
}

static int around(lua_State *lua) {
    lt_tuple axis = lt_lua_check_vector(lua, 1, 3);
    return push(lua, lt_quaternion_around(axis.numbers, luaL_checknumber(lua, 2)));
}

static int between(lua_State *lua) {
    lt_tuple from = lt_lua_check_vector(lua, 1, 3), to = lt_lua_check_vector(lua, 2, 3);
    return push(lua, lt_quaternion_between(from.numbers, to.numbers));
}

static int facing(lua_State *lua) {
    lt_tuple direction = lt_lua_check_vector(lua, 1, 3), up = {.numbers = {0, 1, 0}};
    if (!lua_isnoneornil(lua, 2)) up = lt_lua_check_vector(lua, 2, 3);
    return push(lua, lt_quaternion_facing(direction.numbers, up.numbers));
}

void lt_lua_add_quaternions(lua_State *lua) {
    static const luaL_Reg functions[] = {{"around", around}, {"between", between}, {"facing", facing}, {}};
    lt_lua_push_functions(lua, "lt.quat", functions);
    lua_getmetatable(lua, -1);
    lua_pushcfunction(lua, construct);
    lua_setfield(lua, -2, "__call");
    lua_pop(lua, 1);
    lua_setfield(lua, -2, "quat");
}
