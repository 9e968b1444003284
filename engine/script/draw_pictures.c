/* lt.draw: images and text. */
#include "script/draw.h"

/* A name may mean another file to each script, so what has been found is kept by script and then by name. */
static const lt_image *find_image(lua_State *lua, int index) {
    const char *name = luaL_checkstring(lua, index);
    const lt_file *from = lt_lua_caller(lua).file;
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, "drawn images");
    if (lua_rawgetp(lua, -1, from) == LUA_TNIL) {
        lua_pop(lua, 1), lua_newtable(lua);
        lua_pushvalue(lua, -1), lua_rawsetp(lua, -3, from);
    }
    lua_pushvalue(lua, index), lua_rawget(lua, -2);
    const lt_image *image = lua_touserdata(lua, -1);
    lt_error error = {"an image needs a file's name"};
    if (!image) {
        if (!lt_images_get(lt_script_of(lua)->game->images, name, from, &image, &error) || !image)
            lt_lua_raise(lua, &error);
        lua_pushvalue(lua, index), lua_pushlightuserdata(lua, (void *)image), lua_rawset(lua, -4);
    }
    lua_pop(lua, 3);
    lt_images_keep(image);
    return image;
}

static lt_sketch_picture check_picture(lua_State *lua) {
    lt_canvas *canvas = lt_lua_to_canvas(lua, 1);
    return (lt_sketch_picture){canvas ? nullptr : find_image(lua, 1), canvas};
}

static float optional_length(lua_State *lua, int index, float otherwise) {
    return lua_isnoneornil(lua, index) ? otherwise : lt_lua_check_length(lua, index);
}

static int image(lua_State *lua) {
    lt_sketch_picture picture = check_picture(lua);
    lt_point size = lt_sketch_picture_size(picture);
    lt_rect region = {optional_length(lua, 6, 0), optional_length(lua, 7, 0), optional_length(lua, 8, size.x),
                      optional_length(lua, 9, size.y)};
    luaL_argcheck(lua, region.width >= 1 && region.height >= 1, 8,
                  "a region has at least one pixel each way");
    lt_rect rect = {lt_lua_check_length(lua, 2), lt_lua_check_length(lua, 3),
                    optional_length(lua, 4, region.width)};
    rect.height = optional_length(lua, 5, fabsf(rect.width) * region.height / region.width);
    lt_sketch *sketch = lt_lua_check_drawing(lua);
    if (picture.canvas && picture.canvas == sketch->pen.canvas)
        lt_lua_fail(lua, "a canvas cannot be drawn onto itself; use a second one");
    lt_sketch_image(sketch, picture, rect, region);
    return 0;
}

static int push_size(lua_State *lua, lt_point size) {
    lt_lua_push_number(lua, size.x), lt_lua_push_number(lua, size.y);
    return 2;
}

static int image_size(lua_State *lua) {
    return push_size(lua, lt_sketch_picture_size(check_picture(lua)));
}

static const lt_fontdef *font_option(lua_State *lua, int options) {
    if (lua_isnoneornil(lua, options) || lua_getfield(lua, options, "font") == LUA_TNIL) return nullptr;
    if (lua_type(lua, -1) != LUA_TSTRING)
        lt_lua_fail(lua, "'font' must be a font's name, got a %s", luaL_typename(lua, -1));
    lt_error error;
    const lt_fontdef *def = lt_fontdefs_find(lt_fonts_definitions(lt_script_of(lua)->game->fonts),
                                             lua_tostring(lua, -1), lt_lua_caller(lua).file, &error);
    if (!def) lt_lua_raise(lua, &error);
    return def;
}

/* Nothing that may run Lua can follow this, since the layout is shared. */
static lt_sketch *lay_out(lua_State *lua, int options) {
    const size_t longest = 1 << 20;
    lt_value size, wrap, bold, text;
    lt_error error;
    lua_settop(lua, options);
    if (!lt_lua_to_value(lua, 1, &(lt_domain){LT_STRING}, &text, &error))
        lt_lua_fail(lua, "the text %s", error.text);
    if (text.text_length > longest)
        lt_lua_fail(lua, "a drawn text may have at most 1 MiB; show it in a Label");
    const lt_fontdef *def = font_option(lua, options);
    if (!lt_lua_option(lua, options, "size", &(lt_domain){LT_NUMBER, 1, 512}, &size))
        size.number = def && def->size > 0 ? lt_clamp(def->size, 1, 512) : LT_DEFAULT_FONT_SIZE;
    if (!lt_lua_option(lua, options, "wrap", &(lt_domain){LT_NUMBER, 0, 1e6}, &wrap)) wrap.number = 0;
    bool is_bold = lt_lua_option(lua, options, "bold", &(lt_domain){LT_BOOL}, &bold) && bold.boolean;
    lt_sketch *sketch = lt_lua_sketch(lua);
    lt_text_style style = {lt_font_variant(lt_fonts_get(sketch->fonts, def, nullptr), is_bold, false),
                           (float)size.number, (float)wrap.number};
    lt_text_lay_out(&sketch->layout, text.text, text.text_length, style, SIZE_MAX, lt_lua_caller(lua));
    return sketch;
}

static const char *const text_options[] = {"size",  "font",    "bold",          "wrap",
                                           "align", "outline", "outline_color", nullptr};

static int text(lua_State *lua) {
    static const char *const align_names[] = {"Left", "Center", "Right", nullptr};
    lt_point at = {lt_lua_check_length(lua, 2), lt_lua_check_length(lua, 3)};
    lt_lua_check_options(lua, 4, text_options);
    lt_value align, outline, outline_color;
    if (!lt_lua_option(lua, 4, "align", &(lt_domain){LT_ENUM, .names = align_names}, &align))
        align.integer = 0;
    if (!lt_lua_option(lua, 4, "outline", &(lt_domain){LT_NUMBER, 0, 16}, &outline)) outline.number = 0;
    if (!lt_lua_option(lua, 4, "outline_color", &(lt_domain){LT_COLOR}, &outline_color))
        outline_color.color = (lt_color){.a = 1};
    lt_lua_check_drawing(lua);
    lt_sketch_text(lay_out(lua, 4), at, (float)align.integer / 2, (float)outline.number, outline_color.color);
    return 0;
}

static int text_size(lua_State *lua) {
    lt_lua_check_options(lua, 2, text_options);
    const lt_text_layout *layout = &lay_out(lua, 2)->layout;
    return push_size(
        lua, (lt_point){layout->width, lt_text_height(layout, lt_text_line_height(layout->style.size))});
}

const luaL_Reg lt_draw_picture_functions[] = {
    {"image", image}, {"image_size", image_size}, {"text", text}, {"text_size", text_size}, {}};
