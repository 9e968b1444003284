/* Queries of the 2D plane, and the methods of colliders and bodies that give something back. */
#include "script/tuple.h"
#include "world/plane/plane.h"

static lt_xy check_xy(lua_State *lua, int first) {
    double numbers[2];
    lt_lua_check_numbers(lua, first, 2, numbers);
    return (lt_xy){numbers[0], numbers[1]};
}

static lt_xy check_way(lua_State *lua, int first) {
    lt_xy way = check_xy(lua, first);
    luaL_argcheck(lua, lt_xy_length(way) <= 1e6, first, "it may go at most 1000000 pixels");
    return way;
}

static void push_xy(lua_State *lua, lt_xy xy) {
    lt_lua_push_vector(lua, (double[]){xy[0] + 0.0, xy[1] + 0.0}, 2);
}

static int push_touch(lua_State *lua, lt_touch touch) {
    lt_object *node = lt_object_from_handle(lt_script_of(lua)->game->registry, touch.node);
    lt_lua_push_object(lua, node);
    if (!node) return 1;
    push_xy(lua, touch.normal);
    push_xy(lua, touch.position);
    return 3;
}

static int push_found(lua_State *lua, lt_world *world) {
    world->found.count = 0;
    LT_EACH (item, lt_world_plane(world)->found)
        LT_PUSH(world->found, lt_collider_of(*item)->node.object.handle);
    return lt_lua_push_objects(lua, world->found.items, world->found.count);
}

typedef struct {
    lt_world *world;
    lt_plane *plane;
    uint64_t groups;
} scope;

static scope check_scope(lua_State *lua, int groups) {
    const char *names = luaL_optstring(lua, groups, "");
    lt_world *world = lt_stage_backdrop(lt_script_of(lua)->game)->root.world;
    lt_plane *plane = lt_world_plane(world);
    lt_world_settle(world);
    return (scope){world, plane, lt_plane_groups(plane, names, nullptr)};
}

enum { POINT = 2, CIRCLE, BOX }; /* each is the count of its numbers */

/* The upvalues are the kind of shape, and whether all are wanted. */
static int search(lua_State *lua) {
    int count = (int)lua_tointeger(lua, lua_upvalueindex(1));
    double numbers[BOX] = {};
    lt_lua_check_numbers(lua, 1, count, numbers);
    luaL_argcheck(lua, numbers[2] >= 0 && numbers[3] >= 0, numbers[2] < 0 ? 3 : 4,
                  "a size cannot be negative");
    lt_shape2 shape = {{numbers[0], numbers[1]}};
    /* A point on a seam must find something. */
    if (count == POINT) shape.radius = 2 * lt_plane_skin;
    if (count == CIRCLE) shape.radius = numbers[2];
    if (count == BOX) shape.half = (lt_xy){numbers[2], numbers[3]} / 2;
    scope s = check_scope(lua, count + 1);
    lt_plane_find(s.plane, &shape, s.groups);
    if (lua_toboolean(lua, lua_upvalueindex(2))) return push_found(lua, s.world);
    lt_object *node = s.plane->found.count ? &lt_collider_of(s.plane->found.items[0])->node.object : nullptr;
    if (!node && s.groups & LT_TILES_GROUP && s.plane->maps.count) {
        lt_plane_gather(s.plane, lt_shape2_area(&shape, (lt_xy){}), LT_TILES_GROUP, nullptr);
        LT_EACH (barrier, s.plane->barriers)
            if (lt_shape2_overlaps(&shape, &barrier->shape)) node = barrier->node;
    }
    lt_lua_push_object(lua, node);
    return 1;
}

static int ray(lua_State *lua) {
    lt_shape2 point = {check_xy(lua, 1), .radius = 2 * lt_plane_skin};
    lt_xy way = check_way(lua, 3);
    scope s = check_scope(lua, 5);
    lt_impact impact;
    lt_object *node = lt_plane_cast(s.plane, &point, way, s.groups, nullptr, nullptr, &impact).node;
    return push_touch(lua, (lt_touch){node ? node->handle : (lt_handle){}, impact.normal,
                                      point.centre + way * impact.share - impact.normal * point.radius});
}

void lt_lua_add_collision(lua_State *lua) {
    static const char *const names[] = {"point",        "circle",        "box",
                                        "all_at_point", "all_in_circle", "all_in_box"};
    lt_lua_push_functions(lua, "lt.hit", (luaL_Reg[]){{"ray", ray}, {}});
    for (int i = 0; i < (int)LT_COUNT(names); i++) {
        lua_pushstring(lua, names[i]);
        lua_pushinteger(lua, POINT + i % 3);
        lua_pushboolean(lua, i >= 3);
        lua_pushcclosure(lua, search, 2);
        lua_rawset(lua, -3);
    }
    lua_setfield(lua, -2, "hit");
}

static int move(lua_State *lua) {
    lt_xy way = check_way(lua, 2);
    lt_body *body = lt_lua_check_self(lua, &lt_body_class, "move");
    body->collider.node.object.is_touched = true;
    lt_world_settle(body->collider.node.world);
    return push_touch(lua, lt_body_move(body, way));
}

static int jump(lua_State *lua) {
    double height;
    lt_lua_check_numbers(lua, 2, 1, &height);
    luaL_argcheck(lua, height >= 0, 2, "a height cannot be negative");
    lua_pushboolean(lua, lt_body_jump(lt_lua_check_self(lua, &lt_body_class, "jump"), height));
    return 1;
}

static int ground(lua_State *lua) {
    lt_xy normal;
    lt_object *node = lt_body_ground(lt_lua_check_self(lua, &lt_body_class, "ground"), &normal);
    lt_lua_push_object(lua, node);
    return node ? (push_xy(lua, normal), 2) : 1;
}

static int inside(lua_State *lua) {
    lt_collider *collider = lt_lua_check_self(lua, &lt_collider_class, "inside");
    lt_world_settle(collider->node.world);
    lt_collider_find(collider);
    return push_found(lua, collider->node.world);
}

void lt_lua_add_collision_methods(lua_State *lua, const lt_class *class) {
    if (class == &lt_collider_class) luaL_setfuncs(lua, (luaL_Reg[]){{"inside", inside}, {}}, 0);
    if (class == &lt_body_class)
        luaL_setfuncs(lua, (luaL_Reg[]){{"move", move}, {"jump", jump}, {"ground", ground}, {}}, 0);
}
