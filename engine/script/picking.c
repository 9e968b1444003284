/* Between the screen and the world, and what lies along a ray or within a shape. */
#include "game/vantages.h"
#include "script/tuple.h"
#include "world/query/query.h"

void lt_lua_check_numbers(lua_State *lua, int first, int count, double *out) {
    for (int i = 0; i < count; i++) {
        out[i] = luaL_checknumber(lua, first + i);
        luaL_argcheck(lua, fabs(out[i]) <= LT_LARGEST_NUMBER, first + i, "it is not a finite number");
    }
}

static int convert(lua_State *lua, void (*function)(const lt_vantage *, const double[3], double[3])) {
    double given[3], result[3];
    if (lua_type(lua, 2) == LUA_TUSERDATA || lua_istable(lua, 2))
        memcpy(given, lt_lua_check_vector(lua, 2, 3).numbers, sizeof given);
    else
        lt_lua_check_numbers(lua, 2, 3, given);
    lt_object *camera = lt_lua_check_object(lua, 1);
    if (!lt_object_is(camera, &lt_camera_class)) lt_lua_fail(lua, "only a Camera can project and unproject");
    lt_vantage vantage = lt_game_vantage_of_camera(lt_script_of(lua)->game, camera);
    function(&vantage, given, result);
    for (int i = 0; i < 3; i++) lua_pushnumber(lua, result[i]);
    return 3;
}

static int project(lua_State *lua) {
    return convert(lua, lt_project);
}

static int unproject(lua_State *lua) {
    return convert(lua, lt_unproject);
}

const luaL_Reg lt_camera_methods[] = {{"project", project}, {"unproject", unproject}, {}};

static lt_hit pick_at(lt_game *game, lt_point point) {
    lt_point own;
    lt_vantage vantage;
    lt_viewport viewport = lt_ui_viewport_at(game->ui, point, &own);
    lt_hit hit = {};
    if (viewport.object && lt_game_vantage_of_viewport(game, &viewport, &vantage))
        hit = lt_pick(&vantage, own.x, own.y);
    if (hit.node || (viewport.object && !viewport.is_transparent)) return hit;
    bool is_seen =
        lt_game_vantage_of_widget(game, nullptr, &vantage) && lt_rect_contains(vantage.rect, point);
    return is_seen ? lt_pick(&vantage, point.x, point.y) : hit;
}

static int pick(lua_State *lua) {
    double at[2];
    lt_lua_check_numbers(lua, 1, 2, at);
    lt_hit hit = pick_at(lt_script_of(lua)->game, (lt_point){(float)at[0], (float)at[1]});
    lt_lua_push_object(lua, hit.node);
    if (!hit.node) return 1;
    for (int i = 0; i < 3; i++) lua_pushnumber(lua, hit.position[i]);
    if (!hit.part) return 4;
    lua_pushstring(lua, hit.part);
    return 5;
}

static lt_float4 check_point(lua_State *lua, int index) {
    lt_float4 point = lt_narrowed(lt_lua_check_vector(lua, index, 3).numbers);
    luaL_argcheck(lua, lt_length4(point) <= LT_LARGEST_NUMBER, index, "it has a number that is not finite");
    return point;
}

static lt_world *searched_world(lua_State *lua) {
    return lt_stage_backdrop(lt_script_of(lua)->game)->root.world;
}

/* Of the table of options, which is the third argument. */
static const lt_object *ignored_node(lua_State *lua, const char *other_option) {
    lt_lua_check_options(lua, 3, (const char *[]){"ignore", other_option, nullptr});
    if (lua_isnoneornil(lua, 3) || lua_getfield(lua, 3, "ignore") == LUA_TNIL) return nullptr;
    if (!lt_lua_tagged(lua, -1, LT_TAG_OBJECT))
        lt_lua_fail(lua, "'ignore' must be a node, got a %s", luaL_typename(lua, -1));
    const lt_object *node = lt_lua_to_object(lua, -1);
    if (node && !lt_object_is(node, &lt_node_class))
        lt_lua_fail(lua, "'ignore' must be a node, got a %s", node->type->class->name);
    return node;
}

static void put_point(lua_State *lua, const char *name, lt_float4 point) {
    lt_lua_push_vector(lua, (double[]){point[0], point[1], point[2]}, 3);
    lua_setfield(lua, -2, name);
}

static int cast_ray(lua_State *lua) {
    lt_float4 origin = check_point(lua, 1), direction = check_point(lua, 2);
    luaL_argcheck(lua, lt_length4(direction) > 0, 2, "a direction of 0 0 0 points nowhere");
    lt_value reach;
    const lt_object *ignored = ignored_node(lua, "distance");
    if (!lt_lua_option(lua, 3, "distance", &(lt_domain){LT_NUMBER, 0, INFINITY}, &reach))
        reach.number = INFINITY;
    lt_hit hit =
        lt_cast_ray(searched_world(lua), lt_ray_probe(origin, direction, (float)reach.number), ignored);
    if (!hit.node) return lua_pushnil(lua), 1;
    lua_createtable(lua, 0, 6);
    lt_lua_push_object(lua, hit.node);
    lua_setfield(lua, -2, "node");
    lua_pushstring(lua, hit.part);
    lua_setfield(lua, -2, "part");
    lua_pushstring(lua, hit.bone);
    lua_setfield(lua, -2, "bone");
    lua_pushnumber(lua, hit.distance);
    lua_setfield(lua, -2, "distance");
    put_point(lua, "position", hit.position);
    put_point(lua, "normal", hit.normal);
    return 1;
}

/* The list is copied at once, since a finaliser may use the world while the table is filled. */
int lt_lua_push_objects(lua_State *lua, const lt_handle *handles, size_t count) {
    const char *copy = lua_pushlstring(lua, (const char *)handles, count * sizeof *handles);
    lua_createtable(lua, (int)count, 0);
    for (size_t i = 0; i < count; i++) {
        lt_handle handle;
        memcpy(&handle, copy + i * sizeof handle, sizeof handle);
        lt_lua_push_object(lua, lt_object_from_handle(lt_script_of(lua)->game->registry, handle));
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
    return 1;
}

static int push_overlaps(lua_State *lua, lt_probe probe, const lt_object *ignored) {
    lt_found_nodes found = lt_find_overlaps(searched_world(lua), probe, ignored);
    return lt_lua_push_objects(lua, found.items, found.count);
}

static int overlap_sphere(lua_State *lua) {
    lt_float4 centre = check_point(lua, 1);
    double radius;
    lt_lua_check_numbers(lua, 2, 1, &radius);
    luaL_argcheck(lua, radius >= 0, 2, "a radius cannot be negative");
    return push_overlaps(lua, lt_sphere_probe(centre, (float)radius), ignored_node(lua, nullptr));
}

static int overlap_box(lua_State *lua) {
    lt_float4 centre = check_point(lua, 1), size = check_point(lua, 2);
    const lt_object *ignored = ignored_node(lua, "rotation");
    lt_value angles;
    if (!lt_lua_option(lua, 3, "rotation", &(lt_domain){LT_VEC3, .is_rotation = true}, &angles))
        angles = (lt_value){.numbers = {}};
    lt_quaternion q = lt_quaternion_from_euler(angles.numbers);
    return push_overlaps(
        lua, lt_box_probe(centre, size, (lt_float4){(float)q.x, (float)q.y, (float)q.z, (float)q.w}),
        ignored);
}

const luaL_Reg lt_picking_functions[] = {{"pick", pick},
                                         {"raycast", cast_ray},
                                         {"overlap_sphere", overlap_sphere},
                                         {"overlap_box", overlap_box},
                                         {}};
