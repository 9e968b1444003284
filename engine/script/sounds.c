#include "script/sounds.h"

#include "game/sounds.h"
#include "script/internal.h"

static const char voice_type[] = "lt.Voice";
static const double music_fade_seconds = 1;

static lt_audio *audio_of(lua_State *lua) {
    return lt_script_of(lua)->game->audio;
}

static lt_sound *check_sound(lua_State *lua, int index) {
    lt_error error;
    lt_sound *sound = lt_audio_load(audio_of(lua), lt_lua_check_file(lua, index), &error);
    if (!sound) lt_lua_raise(lua, &error);
    return sound;
}

/* A table, so that lt.wait takes it for a job. */
static int push_voice(lua_State *lua, int64_t id) {
    lua_createtable(lua, 1, 0);
    lua_pushinteger(lua, id);
    lua_rawseti(lua, -2, 1);
    luaL_setmetatable(lua, voice_type);
    return 1;
}

static lt_cue *check_cue(lua_State *lua) {
    if (!lua_istable(lua, 1) || lua_rawgeti(lua, 1, 1) != LUA_TNUMBER)
        lt_lua_fail(lua, "expected a voice; call its methods with a colon, as in voice:stop()");
    int64_t id = lua_tointeger(lua, -1);
    lua_pop(lua, 1);
    return lt_audio_cue(audio_of(lua), id);
}

static void read_number(lua_State *lua, const char *name, lt_domain domain, double *out) {
    lt_value value;
    if (lt_lua_option(lua, 2, name, &domain, &value)) *out = value.number;
}

static void read_flag(lua_State *lua, const char *name, bool *out) {
    lt_value value;
    if (lt_lua_option(lua, 2, name, &(lt_domain){LT_BOOL}, &value)) *out = value.boolean;
}

static void read_place(lua_State *lua, lt_cue *cue) {
    if (lua_isnil(lua, 2) || lua_getfield(lua, 2, "at") == LUA_TNIL) return;
    lt_object *node = lt_lua_tagged(lua, -1, LT_TAG_OBJECT) ? lt_lua_check_object(lua, -1) : nullptr;
    lt_value point = {.numbers = {}};
    lt_error ignored;
    if (node ? !lt_object_is(node, &lt_node_class)
             : !lt_lua_to_value(lua, -1, &(lt_domain){LT_VEC3}, &point, &ignored) &&
                   !lt_lua_to_value(lua, -1, &(lt_domain){LT_VEC2}, &point, &ignored))
        lt_lua_fail(lua, "'at' must be a node, or a point such as {x, y} or {x, y, z}");
    float position[3];
    if (node) lt_node_world_position(node, position);
    for (int i = 0; i < 3; i++) cue->position[i] = node ? position[i] : point.numbers[i];
    cue->follows = node ? node->handle : (lt_handle){};
    cue->scene = lt_stage_backdrop(lt_script_of(lua)->game)->root.object.handle;
    cue->voice.is_placed = true;
}

/* From the table that is the second argument. It may run scripts' code, so `cue` must be a copy. */
static void read_options(lua_State *lua, const char *const *names, lt_cue *cue) {
    lt_voice *voice = &cue->voice;
    lua_settop(lua, 2);
    lt_lua_check_options(lua, 2, names);
    read_number(lua, "volume", (lt_domain)LT_VOLUME_DOMAIN, &voice->volume);
    read_number(lua, "pitch", (lt_domain)LT_PITCH_DOMAIN, &voice->pitch);
    read_number(lua, "range", (lt_domain)LT_RANGE_DOMAIN, &voice->range);
    read_number(lua, "full_range", (lt_domain)LT_RANGE_DOMAIN, &voice->full_range);
    read_flag(lua, "loop", &voice->loops);
    read_flag(lua, "paused", &cue->is_paused);
    lt_value group;
    if (lt_lua_option(lua, 2, "group", &(lt_domain){LT_ENUM, .names = lt_sound_group_names}, &group))
        voice->group = group.integer;
    read_place(lua, cue);
}

static int play(lua_State *lua) {
    static const char *const names[] = {"volume", "pitch", "loop",       "fade", "group",
                                        "at",     "range", "full_range", nullptr};
    if (lt_lua_is_recording(lua)) return lt_lua_record_call(lua, "play");
    lt_cue cue = lt_cue_of(check_sound(lua, 1), LT_EFFECTS);
    double fade = 0;
    read_options(lua, names, &cue);
    read_number(lua, "fade", (lt_domain)LT_FADE_DOMAIN, &fade);
    lt_voice_fade_in(&cue.voice, fade);
    cue.owner = lt_script_of(lua)->owner;
    return push_voice(lua, lt_audio_play(audio_of(lua), cue));
}

static int music(lua_State *lua) {
    static const char *const names[] = {"volume", "pitch", "loop", "fade", nullptr};
    lt_audio *audio = audio_of(lua);
    lt_cue cue = lt_cue_of(lua_isnoneornil(lua, 1) ? nullptr : check_sound(lua, 1), LT_MUSIC);
    cue.voice.loops = true;
    double fade = lt_audio_cue(audio, audio->music_id) ? music_fade_seconds : 0;
    read_options(lua, names, &cue);
    read_number(lua, "fade", (lt_domain)LT_FADE_DOMAIN, &fade);

    lt_cue *former = lt_audio_cue(audio, audio->music_id);
    if (former && former->voice.sound == cue.voice.sound && former->voice.fade_rate <= 0) {
        former->voice.volume = cue.voice.volume;
        former->voice.pitch = cue.voice.pitch;
        former->voice.loops = cue.voice.loops;
        former->is_paused = false;
        return push_voice(lua, former->id);
    }
    if (former) lt_voice_stop(&former->voice, former->has_begun && !former->is_paused ? fade : 0);
    if (!cue.voice.sound) return 0;
    lt_voice_fade_in(&cue.voice, fade);
    return push_voice(lua, audio->music_id = lt_audio_play(audio, cue));
}

static int load(lua_State *lua) {
    lua_pushnumber(lua, lt_sound_seconds(check_sound(lua, 1)));
    return 1;
}

static int set(lua_State *lua) {
    static const char *const names[] = {"volume", "pitch", "paused", "at", nullptr};
    lt_cue *cue = check_cue(lua), changed = cue ? *cue : (lt_cue){};
    read_options(lua, names, &changed);
    cue = check_cue(lua);
    if (cue && cue->id == changed.id) *cue = changed;
    return 0;
}

static int stop(lua_State *lua) {
    lt_value fade = {.number = 0};
    lt_error error;
    if (!lua_isnoneornil(lua, 2) && !lt_lua_to_value(lua, 2, &(lt_domain)LT_FADE_DOMAIN, &fade, &error))
        lt_lua_fail(lua, "the fade of 'stop' %s", error.text);
    lt_cue *cue = check_cue(lua);
    if (cue) lt_voice_stop(&cue->voice, cue->is_paused ? 0 : fade.number);
    return 0;
}

static int is_done(lua_State *lua) {
    lua_pushboolean(lua, !check_cue(lua));
    return 1;
}

static int played_time(lua_State *lua) {
    const lt_cue *cue = check_cue(lua);
    if (cue)
        lua_pushnumber(lua, cue->voice.time);
    else
        lua_pushnil(lua);
    return 1;
}

static int refuse_assignment(lua_State *lua) {
    lt_lua_fail(lua, "a voice has no properties; change it as in voice:set{volume = 0.5}");
}

void lt_lua_add_sounds(lua_State *lua) {
    static const luaL_Reg methods[] = {
        {"set", set}, {"stop", stop}, {"is_done", is_done}, {"time", played_time}, {}};
    static const luaL_Reg functions[] = {{"play", play}, {"music", music}, {"load", load}, {}};
    lt_lua_push_metatable(lua, voice_type);
    lt_lua_push_functions(lua, "a voice", methods);
    lua_setfield(lua, -2, "__index");
    lua_pushcfunction(lua, refuse_assignment);
    lua_setfield(lua, -2, "__newindex");
    lua_setfield(lua, LUA_REGISTRYINDEX, voice_type);
    lt_lua_push_functions(lua, "lt.sound", functions);
    lua_setfield(lua, -2, "sound");
}
