/* lt.vec2 and lt.vec3. A vec2 is worked on as a vec3 whose z is 0. */
#include "script/tuple.h"

static const lt_tuple *to_vector(lua_State *lua, int index) {
    const lt_tuple *given = lt_lua_tagged(lua, index, LT_TAG_VALUE);
    return given && (given->type == LT_VEC2 || given->type == LT_VEC3) ? given : nullptr;
}

lt_tuple lt_lua_check_vector(lua_State *lua, int index, int count) {
    const lt_tuple *given = to_vector(lua, index);
    if (given && given->count == count) return *given;
    double numbers[5] = {};
    if (!lua_istable(lua, index) ||
        lt_lua_read_numbers(lua, index, count == 2 ? LT_VEC2 : LT_VEC3, numbers) != count)
        lt_lua_fail(lua, "expected a vec%d or a table of %d numbers, got %s", count, count,
                    lt_lua_kind_of(lua, index));
    return (lt_tuple){.count = (uint8_t)count, .numbers = {numbers[0], numbers[1], numbers[2]}};
}

int lt_lua_push_vector(lua_State *lua, const double *numbers, int count) {
    double *made = lt_lua_push_tuple(lua, count == 2 ? LT_VEC2 : LT_VEC3, count)->numbers;
    made[0] = numbers[0];
    made[1] = numbers[1];
    if (count == 3) made[2] = numbers[2];
    return 1;
}

static const lt_tuple *check_self(lua_State *lua) {
    const lt_tuple *self = to_vector(lua, 1);
    if (!self)
        lt_lua_fail(lua, "expected a vector, got %s; call methods with a colon, as in v:length()",
                    lt_lua_kind_of(lua, 1));
    return self;
}

/* `given` is the operand, if that is a vector. */
static inline lt_tuple check_operand(lua_State *lua, int index, const lt_tuple *given, int count,
                                     bool scales) {
    if (given && given->count == count) return *given;
    if (!scales || lua_type(lua, index) != LUA_TNUMBER) return lt_lua_check_vector(lua, index, count);
    double number = lua_tonumber(lua, index);
    return (lt_tuple){.numbers = {number, number, number}};
}

static inline int operate(lua_State *lua, char sign) {
    const lt_tuple *left = to_vector(lua, 1), *right = to_vector(lua, 2);
    const lt_tuple *turn = left || sign != '*' ? nullptr : lt_lua_tagged(lua, 1, LT_TAG_VALUE);
    if (turn && turn->type == LT_QUATERNION) return lt_lua_multiply_quaternion(lua);
    if (!left && !right)
        lt_lua_fail(lua, "cannot work out %s %c %s", lt_lua_kind_of(lua, 1), sign, lt_lua_kind_of(lua, 2));
    int count = (left ? left : right)->count;
    bool scales = sign == '*' || sign == '/';
    lt_tuple a = check_operand(lua, 1, left, count, scales), b = check_operand(lua, 2, right, count, scales);
    for (int i = 0; i < 3; i++) {
        double x = a.numbers[i], y = b.numbers[i];
        a.numbers[i] = sign == '+' ? x + y : sign == '-' ? x - y : sign == '*' ? x * y : x / y;
    }
    return lt_lua_push_vector(lua, a.numbers, count);
}

static int add(lua_State *lua) {
    return operate(lua, '+');
}

static int subtract(lua_State *lua) {
    return operate(lua, '-');
}

static int multiply(lua_State *lua) {
    return operate(lua, '*');
}

static int divide(lua_State *lua) {
    return operate(lua, '/');
}

static int push_scaled(lua_State *lua, const lt_tuple *vector, double factor) {
    const double *v = vector->numbers;
    return lt_lua_push_vector(lua, (double[]){v[0] * factor, v[1] * factor, v[2] * factor}, vector->count);
}

/* `from` plus `share` of `step`. */
static int push_moved(lua_State *lua, const lt_tuple *from, const double step[3], double share) {
    double sum[3];
    for (int i = 0; i < 3; i++) sum[i] = from->numbers[i] + step[i] * share;
    return lt_lua_push_vector(lua, sum, from->count);
}

static int push_float(lua_State *lua, double number) {
    lua_pushnumber(lua, number);
    return 1;
}

static int negate(lua_State *lua) {
    if (!to_vector(lua, 1)) lt_lua_fail(lua, "cannot work out -%s", lt_lua_kind_of(lua, 1));
    return push_scaled(lua, check_self(lua), -1);
}

const luaL_Reg lt_vector_operators[] = {{"__add", add},    {"__sub", subtract}, {"__mul", multiply},
                                        {"__div", divide}, {"__unm", negate},   {}};

static lt_tuple check_other(lua_State *lua) {
    return lt_lua_check_vector(lua, 2, check_self(lua)->count);
}

/* From the first argument to the second. */
static lt_tuple check_gap(lua_State *lua) {
    const lt_tuple *self = check_self(lua);
    lt_tuple gap = check_other(lua);
    for (int i = 0; i < 3; i++) gap.numbers[i] -= self->numbers[i];
    return gap;
}

static double check_distance(lua_State *lua, int index) {
    double distance = luaL_checknumber(lua, index);
    luaL_argcheck(lua, distance >= 0, index, "it must be 0 or more");
    return distance;
}

static int length(lua_State *lua) {
    return push_float(lua, lt_norm(check_self(lua)->numbers));
}

static int length_squared(lua_State *lua) {
    const double *v = check_self(lua)->numbers;
    return push_float(lua, lt_dot(v, v));
}

static int distance(lua_State *lua) {
    lt_tuple gap = check_gap(lua);
    return push_float(lua, lt_norm(gap.numbers));
}

static int dot(lua_State *lua) {
    lt_tuple other = check_other(lua);
    return push_float(lua, lt_dot(check_self(lua)->numbers, other.numbers));
}

static int cross(lua_State *lua) {
    lt_tuple other = check_other(lua);
    double normal[3];
    lt_cross(check_self(lua)->numbers, other.numbers, normal);
    return other.count == 2 ? push_float(lua, normal[2]) : lt_lua_push_vector(lua, normal, 3);
}

static int angle_to(lua_State *lua) {
    lt_tuple other = check_other(lua);
    return push_float(lua, lt_angle_between(check_self(lua)->numbers, other.numbers));
}

static int normalized(lua_State *lua) {
    lt_tuple self = *check_self(lua);
    double norm = lt_norm(self.numbers);
    for (int i = 0; i < 3 && norm > 0; i++) self.numbers[i] /= norm;
    return lt_lua_push_vector(lua, self.numbers, self.count);
}

static int limited(lua_State *lua) {
    const lt_tuple *self = check_self(lua);
    double norm = lt_norm(self->numbers), longest = check_distance(lua, 2);
    return push_scaled(lua, self, norm > longest ? longest / norm : 1);
}

/* The whole way ends on the target exactly, which a sum might miss. */
static int push_on_way(lua_State *lua, const lt_tuple *gap, double share) {
    if (share != 1) return push_moved(lua, check_self(lua), gap->numbers, share);
    lt_tuple target = check_other(lua);
    return lt_lua_push_vector(lua, target.numbers, target.count);
}

static int lerp(lua_State *lua) {
    lt_tuple gap = check_gap(lua);
    return push_on_way(lua, &gap, luaL_checknumber(lua, 3));
}

static int towards(lua_State *lua) {
    lt_tuple gap = check_gap(lua);
    double left = lt_norm(gap.numbers), step = check_distance(lua, 3);
    return push_on_way(lua, &gap, left > step ? step / left : 1);
}

/* How many times `onto` makes the part of the first argument that lies along it. */
static double share_along(lua_State *lua, const double onto[3]) {
    double square = lt_dot(onto, onto);
    return square > 0 ? lt_dot(check_self(lua)->numbers, onto) / square : 0;
}

static int projected(lua_State *lua) {
    lt_tuple onto = check_other(lua);
    return push_scaled(lua, &onto, share_along(lua, onto.numbers));
}

static int reflected(lua_State *lua) {
    lt_tuple normal = check_other(lua);
    return push_moved(lua, check_self(lua), normal.numbers, -2 * share_along(lua, normal.numbers));
}

const luaL_Reg lt_vector_methods[] = {{"length", length},
                                      {"length_squared", length_squared},
                                      {"distance", distance},
                                      {"dot", dot},
                                      {"cross", cross},
                                      {"angle_to", angle_to},
                                      {"normalized", normalized},
                                      {"limited", limited},
                                      {"lerp", lerp},
                                      {"towards", towards},
                                      {"projected", projected},
                                      {"reflected", reflected},
                                      {}};

static int angle(lua_State *lua) {
    const double *v = check_self(lua)->numbers;
    return push_float(lua, atan2(v[1] + 0.0, v[0] + 0.0) / LT_DEGREE);
}

static int rotated(lua_State *lua) {
    const double *v = check_self(lua)->numbers;
    double radians = luaL_checknumber(lua, 2) * LT_DEGREE, cosine = cos(radians), sine = sin(radians);
    return lt_lua_push_vector(lua, (double[3]){v[0] * cosine - v[1] * sine, v[0] * sine + v[1] * cosine}, 2);
}

const luaL_Reg lt_vec2_methods[] = {{"angle", angle}, {"rotated", rotated}, {}};

static int construct(lua_State *lua, int count) {
    int given = lua_gettop(lua);
    lt_tuple made = {};
    if (given == 1 && !lua_isnumber(lua, 1))
        made = lt_lua_check_vector(lua, 1, count);
    else if (given == count)
        for (int i = 0; i < count; i++) made.numbers[i] = luaL_checknumber(lua, i + 1);
    else if (given)
        lt_lua_fail(lua, "lt.vec%d takes %d numbers, a table of them, or nothing; got %d", count, count,
                    given);
    return lt_lua_push_vector(lua, made.numbers, count);
}

static int make_vec2(lua_State *lua) {
    return construct(lua, 2);
}

static int make_vec3(lua_State *lua) {
    return construct(lua, 3);
}

void lt_lua_add_vectors(lua_State *lua) {
    luaL_setfuncs(lua, (luaL_Reg[]){{"vec2", make_vec2}, {"vec3", make_vec3}, {}}, 0);
    lt_lua_add_quaternions(lua);
}
