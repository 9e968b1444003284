/* lt.draw: the pen and the shapes. */
#include "script/draw.h"

#include "script/tuple.h"

lt_sketch *lt_lua_sketch(lua_State *lua) {
    lt_game *game = lt_script_of(lua)->game;
    if (game->sketch) return game->sketch;
    game->sketch = LT_NEW(lt_sketch);
    *game->sketch = (lt_sketch){game->fonts, lt_pen_for(nullptr, game->screen.scale)};
    return game->sketch;
}

lt_sketch *lt_lua_check_drawing(lua_State *lua) {
    lt_sketch *sketch = lt_lua_sketch(lua);
    if (!sketch->pen.canvas && !lt_script_of(lua)->game->is_rendering)
        lt_lua_fail(lua, "lt.draw works only in `render`, or in a canvas's `paint`; move this there");
    if (sketch->quads.count + sketch->runs.count > LT_MAX_SKETCH_QUADS)
        lt_lua_fail(lua, "a frame may draw at most %d shapes, images and glyphs", LT_MAX_SKETCH_QUADS);
    return sketch;
}

float lt_lua_check_length(lua_State *lua, int index) {
    const double longest = 1e9;
    double number = luaL_checknumber(lua, index);
    luaL_argcheck(lua, fabs(number) <= longest, index, "it is no number within ±1e9");
    return (float)number;
}

lt_color lt_lua_check_color(lua_State *lua, int index) {
    static const lt_domain domain = {LT_COLOR};
    lt_value value;
    lt_error error;
    if (lua_type(lua, index) == LUA_TNUMBER) {
        float parts[] = {0, 0, 0, 1};
        for (int i = 0; i < (lua_isnoneornil(lua, index + 3) ? 3 : 4); i++)
            parts[i] = glm_clamp_zo(lt_lua_check_length(lua, index + i));
        return (lt_color){parts[0], parts[1], parts[2], parts[3]};
    }
    if (!lt_lua_to_value(lua, index, &domain, &value, &error)) lt_lua_fail(lua, "the colour %s", error.text);
    return value.color;
}

static int set_color(lua_State *lua) {
    uint32_t color = lt_color_pack(lt_lua_check_color(lua, 1));
    lt_lua_check_drawing(lua)->pen.color = color;
    return 0;
}

static int set_line_width(lua_State *lua) {
    float width = lt_lua_check_length(lua, 1);
    luaL_argcheck(lua, width >= 0, 1, "a width cannot be negative");
    lt_lua_check_drawing(lua)->pen.line_width = width;
    return 0;
}

static int set_blend(lua_State *lua) {
    static const char *const names[] = {"Alpha", "Add", "Multiply", nullptr};
    lt_value value;
    lt_error error;
    if (!lt_lua_to_value(lua, 1, &(lt_domain){LT_ENUM, .names = names}, &value, &error))
        lt_lua_fail(lua, "the blend %s", error.text);
    lt_lua_check_drawing(lua)->pen.blend = (lt_pen_blend)value.integer;
    return 0;
}

static int set_smooth(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TBOOLEAN);
    lt_lua_check_drawing(lua)->pen.is_blocky = !lua_toboolean(lua, 1);
    return 0;
}

static int push(lua_State *lua) {
    lt_sketch *sketch = lt_lua_check_drawing(lua);
    if (sketch->saved_pens.count >= LT_MAX_PEN_DEPTH)
        lt_lua_fail(lua, "`push` may be nested at most %d deep; give each a `pop`", LT_MAX_PEN_DEPTH);
    LT_PUSH(sketch->saved_pens, sketch->pen);
    return 0;
}

static int pop(lua_State *lua) {
    lt_sketch *sketch = lt_lua_check_drawing(lua);
    if (!sketch->saved_pens.count || LT_LAST(sketch->saved_pens).canvas != sketch->pen.canvas)
        lt_lua_fail(lua, "this `pop` has no `push` before it; remove it");
    sketch->pen = sketch->saved_pens.items[--sketch->saved_pens.count];
    return 0;
}

static int transform(lua_State *lua, const float m[6]) {
    lt_pen_transform(&lt_lua_check_drawing(lua)->pen, m);
    return 0;
}

static int translate(lua_State *lua) {
    return transform(lua, (float[]){1, 0, 0, 1, lt_lua_check_length(lua, 1), lt_lua_check_length(lua, 2)});
}

static int rotate(lua_State *lua) {
    double angle = remainder(lt_lua_check_length(lua, 1), 360) * LT_DEGREE;
    float cosine = (float)cos(angle), sine = (float)sin(angle);
    return transform(lua, (float[]){cosine, sine, -sine, cosine, 0, 0});
}

static int scale(lua_State *lua) {
    return transform(lua, (float[]){lt_lua_check_length(lua, 1), 0, 0,
                                    lt_lua_check_length(lua, lua_isnoneornil(lua, 2) ? 1 : 2), 0, 0});
}

static int use_world(lua_State *lua) {
    lt_game *game = lt_script_of(lua)->game;
    lt_pen *pen = &lt_lua_check_drawing(lua)->pen;
    lt_vantage window = lt_whole_screen(lt_stage_backdrop(game)->root.world, game->screen);
    double places[3][3];
    for (int i = 0; i < 3; i++) lt_project(&window, (double[]){i == 0, i == 1, 0}, places[i]);
    for (int i = 0; i < 6; i++)
        pen->m[i] = (float)(places[i / 2][i % 2] - (i < 4 ? places[2][i % 2] : 0)) * game->screen.scale;
    pen->has_y_up = true;
    return 0;
}

static int draw_rect(lua_State *lua, bool is_outline) {
    lt_rect rect = {lt_lua_check_length(lua, 1), lt_lua_check_length(lua, 2), lt_lua_check_length(lua, 3),
                    lt_lua_check_length(lua, 4)};
    lt_sketch_box(lt_lua_check_drawing(lua), rect, lua_isnoneornil(lua, 5) ? 0 : lt_lua_check_length(lua, 5),
                  is_outline);
    return 0;
}

static int draw_circle(lua_State *lua, bool is_outline) {
    float x = lt_lua_check_length(lua, 1), y = lt_lua_check_length(lua, 2),
          radius = glm_max(lt_lua_check_length(lua, 3), 0);
    lt_sketch_box(lt_lua_check_drawing(lua), (lt_rect){x - radius, y - radius, 2 * radius, 2 * radius},
                  radius, is_outline);
    return 0;
}

/* From the arguments, or from one array of them. */
static lt_sketch *check_points(lua_State *lua) {
    bool is_array = lua_istable(lua, 1);
    size_t count = is_array ? lua_rawlen(lua, 1) : (size_t)lua_gettop(lua);
    if (count % 2)
        lt_lua_fail(lua, "points are pairs of x and y, but there are %zu numbers; add or remove one", count);
    if (count / 2 > LT_MAX_SKETCH_POINTS)
        lt_lua_fail(lua, "a line or polygon may have at most %d points; split it", LT_MAX_SKETCH_POINTS);
    lt_sketch *sketch = lt_lua_check_drawing(lua);
    LT_RESERVE(sketch->points, count / 2);
    for (int i = 0; i < (int)count; i++) {
        if (is_array && lua_rawgeti(lua, 1, i + 1) != LUA_TNUMBER)
            lt_lua_fail(lua, "points are numbers, as in {x1, y1, x2, y2}, but item %d is a %s", i + 1,
                        luaL_typename(lua, -1));
        lt_point *point = &sketch->points.items[i / 2];
        *(i % 2 ? &point->y : &point->x) = lt_lua_check_length(lua, is_array ? lua_gettop(lua) : i + 1);
        lua_pop(lua, is_array);
    }
    sketch->points.count = count / 2;
    return sketch;
}

static int rect(lua_State *lua) {
    return draw_rect(lua, false);
}

static int rect_outline(lua_State *lua) {
    return draw_rect(lua, true);
}

static int circle(lua_State *lua) {
    return draw_circle(lua, false);
}

static int circle_outline(lua_State *lua) {
    return draw_circle(lua, true);
}

static int line(lua_State *lua) {
    return lt_sketch_stroke(check_points(lua), false), 0;
}

static int polygon(lua_State *lua) {
    return lt_sketch_fill(check_points(lua)), 0;
}

static int polygon_outline(lua_State *lua) {
    return lt_sketch_stroke(check_points(lua), true), 0;
}

void lt_lua_add_draw(lua_State *lua) {
    static const luaL_Reg functions[] = {{"color", set_color},
                                         {"line_width", set_line_width},
                                         {"blend", set_blend},
                                         {"smooth", set_smooth},
                                         {"push", push},
                                         {"pop", pop},
                                         {"translate", translate},
                                         {"rotate", rotate},
                                         {"scale", scale},
                                         {"world", use_world},
                                         {"rect", rect},
                                         {"rect_outline", rect_outline},
                                         {"circle", circle},
                                         {"circle_outline", circle_outline},
                                         {"line", line},
                                         {"polygon", polygon},
                                         {"polygon_outline", polygon_outline},
                                         {"canvas", lt_lua_new_canvas},
                                         {}};
    lt_lua_push_functions(lua, "lt.draw", functions);
    luaL_setfuncs(lua, lt_draw_picture_functions, 0);
    lua_setfield(lua, -2, "draw");
}
