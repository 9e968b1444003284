/* The methods of models, avatars and their layers. */
#include "script/internal.h"
#include "world/figure/figure.h"

static lt_player *check_player(lua_State *lua, const char *method) {
    lt_player *player = lt_player_of(lt_lua_check_object(lua, 1));
    if (!player) lt_lua_fail(lua, "only a Model, an Avatar or an AnimationLayer has '%s'", method);
    return player;
}

static int is_done(lua_State *lua) {
    lt_object *object = lt_lua_to_object(lua, lua_upvalueindex(1));
    lt_player *player = object ? lt_player_of(object) : nullptr;
    lua_pushboolean(lua,
                    !player || lt_player_is_past(player, (uint32_t)lua_tointeger(lua, lua_upvalueindex(2))));
    return 1;
}

static double number_option(lua_State *lua, const char *name, double min, double otherwise) {
    lt_value value;
    return lt_lua_option(lua, 3, name, &(lt_domain){LT_NUMBER, min, 1e6}, &value) ? value.number : otherwise;
}

static bool flag_option(lua_State *lua, const char *name) {
    lt_value value;
    return lt_lua_option(lua, 3, name, &(lt_domain){LT_BOOL}, &value) && value.boolean;
}

static int play(lua_State *lua) {
    check_player(lua, "play");
    const char *name = luaL_checkstring(lua, 2);
    lt_lua_check_options(lua, 3, (const char *[]){"loop", "hold", "speed", "fade", "time", nullptr});
    lt_play_options options = {number_option(lua, "speed", -1e6, 1), number_option(lua, "fade", 0, -1),
                               number_option(lua, "time", 0, -1), flag_option(lua, "loop"),
                               flag_option(lua, "hold")};
    lt_player *player = check_player(lua, "play");
    lt_error error;
    if (!lt_player_play(player, name, options, &error)) lt_lua_raise(lua, &error);
    player->owner->is_touched = true;
    lua_createtable(lua, 0, 1);
    lua_pushvalue(lua, 1);
    lua_pushinteger(lua, player->serial);
    lua_pushcclosure(lua, is_done, 2);
    lua_setfield(lua, -2, "is_done");
    return 1;
}

static int list_clips(lua_State *lua) {
    const lt_figure *figure = check_player(lua, "clips")->figure;
    lt_model *file;
    const lt_clip *clip;
    lua_newtable(lua);
    for (size_t i = 0; lt_figure_clip_at(figure, i, &file, &clip); i++) {
        lt_bytes title = lt_clip_title(figure, file, clip);
        lua_createtable(lua, 0, 2);
        if (title.size)
            lua_pushlstring(lua, title.data, title.size);
        else
            lua_pushfstring(lua, "%d", (int)i + 1);
        lua_setfield(lua, -2, "name");
        lt_lua_push_number(lua, clip->duration);
        lua_setfield(lua, -2, "duration");
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
    return 1;
}

static int list_bones(lua_State *lua) {
    const lt_model *skeleton = check_player(lua, "bones")->figure->skeleton;
    lua_newtable(lua);
    lua_Integer count = 0;
    for (size_t i = 0; skeleton && i < skeleton->data->bones.count; i++) {
        const char *name = skeleton->data->bones.items[i].name;
        /* assimp makes up nodes for the pivots of FBX. */
        if (name[0] && !strstr(name, "$AssimpFbx$")) lua_pushstring(lua, name), lua_rawseti(lua, -2, ++count);
    }
    return 1;
}

/* Finds the fitting that the second argument names, or adds it. */
static int push_fitting(lua_State *lua, const char *method, const lt_class *class, const char *key) {
    const char *name = luaL_checkstring(lua, 2);
    lt_figure *figure = check_player(lua, method)->figure;
    lt_object *parent = &figure->solid.node.object, *fitting = lt_fitting_find(figure, class, key, name);
    if (!fitting) {
        lt_error error;
        const lt_type *type = lt_registry_child_type(parent, class->name, nullptr, &error);
        fitting = type ? lt_object_create(type, parent, &error) : nullptr;
        if (fitting) fitting->at = lt_lua_caller(lua);
        if (!fitting || !lt_property_set(fitting, lt_type_field(type, key), (lt_value[]){lt_text_value(name)},
                                         LT_BY_SCRIPT, fitting->at, &error)) {
            lt_object_destroy(fitting);
            lt_lua_raise(lua, &error);
        }
        parent->is_touched = true;
    }
    lt_lua_push_object(lua, fitting);
    return 1;
}

static int get_bone(lua_State *lua) {
    return push_fitting(lua, "bone", &lt_bone_class, "Target");
}

static int get_morph(lua_State *lua) {
    return push_fitting(lua, "morph", &lt_morph_class, "Target");
}

static int get_part(lua_State *lua) {
    return push_fitting(lua, "part", &lt_part_class, "Slot");
}

void lt_lua_add_figure_methods(lua_State *lua, const lt_class *class) {
    static const luaL_Reg of_players[] = {{"play", play}, {}}, of_avatars[] = {{"part", get_part}, {}},
                          of_figures[] = {{"clips", list_clips},
                                          {"bones", list_bones},
                                          {"bone", get_bone},
                                          {"morph", get_morph},
                                          {}};
    if (class == &lt_figure_class || class == &lt_animation_layer_class) luaL_setfuncs(lua, of_players, 0);
    if (class == &lt_figure_class) luaL_setfuncs(lua, of_figures, 0);
    if (class == &lt_avatar_class) luaL_setfuncs(lua, of_avatars, 0);
}
