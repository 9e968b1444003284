/* script/internal.h: what the files of script/ share. */
#pragma once
#include "data/binding.h"
#include "data/extension.h"
#include "data/property.h"
#include "game/scene.h"
#include "script/heap.h"
#include "script/script.h"

#include <lauxlib.h>
#include <lua.h>
#include <time.h>

/* A Lua file that has been loaded. */
typedef struct {
    const lt_file *file;
    lt_bytes text;
    char short_name[LUA_IDSIZE]; /* as Lua's own messages name it */
} lt_source;

typedef enum { LT_SCRIPT_WAITING, LT_SCRIPT_ENTERED, LT_SCRIPT_EXITED } lt_instance_state;

/* The script of one object. */
typedef struct {
    lt_handle object;
    int self;
    const lt_file *file;
    lt_instance_state state;
    bool is_in_row;
    bool is_entering; /* it stays set if `enter` fails */
} lt_instance;

/* What guard.c shares with its signal's handler. */
typedef struct {
    lua_State *volatile running;
    volatile unsigned call_count; /* of the calls from the engine into Lua */
    unsigned seen_call, look_count;
    timer_t timer;
    bool has_timer;
} lt_guard;

/* All zero unless files are watched. */
typedef struct {
    int functions;   /* a reference to the table that its Lua files share */
    uintptr_t maker; /* the number of the top level whose own code is running, or 0 */
    lt_map makers;   /* of the tables and functions, by address, until the outermost top level ends */
    lt_map data_files;
    bool has_reloader;
} lt_reloading;

struct lt_script {
    lt_game *game;
    lua_State *lua;
    lt_heap heap;
    lt_map sources; /* by chunk name */
    volatile int call_depth;
    bool has_failed, is_following_data;
    lt_string scratch;     /* for bindings */
    lt_position raised_at; /* by the latest lt_lua_raise_at */
    lt_position error_at, memory_error_at;
    lt_guard guard;
    lt_reloading reloading;

    lt_handle owner; /* of the running code, and so of the handlers, timers and machines that it makes */
    LT_ARRAY(lt_instance) instances;
    size_t next_unscripted, first_waiting;

    bool has_begun;   /* the present scene has got as far as `enter` */
    bool has_updated; /* and as far as its first frame */
    bool has_tasks;   /* a timer, tween, coroutine or machine has been made */

    /* References into Lua's registry. */
    int runtime, proxies, value_metatable, event_metatable;
};

/* Every userdata starts with one. */
typedef enum { LT_TAG_NONE, LT_TAG_OBJECT, LT_TAG_VALUE, LT_TAG_GROUP, LT_TAG_CANVAS } lt_tag;

static inline lt_script *lt_script_of(lua_State *lua) {
    return *(lt_script **)lua_getextraspace(lua);
}

/* nullptr unless the value is a userdata with that tag. */
static inline void *lt_lua_tagged(lua_State *lua, int index, lt_tag tag) {
    lt_tag *data = lua_type(lua, index) == LUA_TUSERDATA ? lua_touserdata(lua, index) : nullptr;
    return data && *data == tag ? data : nullptr;
}

/* An empty metatable that scripts cannot reach, so its functions can trust their first argument. */
static inline void lt_lua_push_metatable(lua_State *lua, const char *name) {
    lua_newtable(lua);
    lua_pushstring(lua, name);
    lua_setfield(lua, -2, "__name");
    lua_pushstring(lua, name);
    lua_setfield(lua, -2, "__metatable");
}

/* For a function that must free something before an error unwinds it. Calls `body` with the same few
   arguments, and leaves its one result or, returning false, its error. `body` first calls the next. */
static inline bool lt_lua_try(lua_State *lua, lua_CFunction body, void *data) {
    int count = lua_gettop(lua);
    lua_pushcfunction(lua, body);
    for (int i = 1; i <= count; i++) lua_pushvalue(lua, i);
    lua_pushlightuserdata(lua, data);
    return lua_pcall(lua, count + 1, 1, 0) == LUA_OK;
}

static inline void *lt_lua_take_data(lua_State *lua) {
    void *data = lua_touserdata(lua, -1);
    lua_pop(lua, 1);
    return data;
}

/* errors.c */
/* Runs `body` with `data` as its first argument, and reports its error. Returns false after any error. */
bool lt_script_protect(lt_script *script, lua_CFunction body, void *data);
void lt_script_forget_failure(lt_script *script);
/* Reports the message on top as the error of `thread`, so that no `pcall` can hide it. */
void lt_lua_report_now(lua_State *lua, lua_State *thread);
/* Warns that the coroutine has ended with the error at `message`. */
void lt_lua_warn_of(lua_State *lua, lua_State *thread, int message);
[[noreturn]] void lt_lua_raise(lua_State *lua, const lt_error *error);
/* For a fault in a file that is not Lua. Unless it is caught, it is reported at that place. */
[[noreturn]] void lt_lua_raise_at(lua_State *lua, lt_position at, const lt_error *error);
[[noreturn]] void lt_lua_fail(lua_State *lua, const char *format, ...) LT_PRINTF(2, 3);
/* For after a call that may have run handlers: unwinds if one of them failed. */
void lt_lua_check_failure(lua_State *lua);
/* The line of the nearest Lua function on the stack. */
lt_position lt_lua_caller(lua_State *lua);
/* Suggests the nearest of the table's names. With `are_functions`, of those that hold functions. */
bool lt_lua_suggest_key(lua_State *lua, int table, const char *wanted, bool are_functions, lt_error *error);

/* guard.c */
void lt_lua_open_guard(lua_State *lua);
void lt_script_close_guard(lt_script *script);
/* Adds to the table on top a `resume` and a `close` that leave errors to their caller. */
void lt_lua_add_quiet_coroutines(lua_State *lua);

/* lifecycle.c. Hooks into the game's frames and scenes, and loads the first scene's scripts. */
void lt_script_join_game(lt_script *script);

/* instances.c */
/* Pushes the `self` of the object's own script, or nil. */
void lt_lua_push_self(lua_State *lua, const lt_object *object);
/* The nearest object at or above this one whose script has `name`, or else the nearest with any. May be
 * nullptr.
 */
lt_object *lt_lua_find_script(lua_State *lua, lt_object *object, const char *name);
/* Loads the scripts of the objects that have been made since. */
void lt_lua_load_scripts(lua_State *lua);
/* Loads them, and calls their `enter`, which that of a repeated row gets only `with_rows`. Returns whether
 * any did. */
bool lt_lua_enter_scripts(lua_State *lua, bool with_rows);
/* For what a script has just made: loads its scripts, checks its handlers and, if all is well, enters. */
void lt_lua_start_tree(lua_State *lua, lt_object *top);
/* Calls that function of the present scene with the value on top, which it pops. */
void lt_lua_call_scene(lua_State *lua, const char *name);
/* Calls that function of each script that has entered and is not suspended. */
void lt_lua_call_scripts(lua_State *lua, const char *name, const double *seconds);
/* Calls `changed` for the declared properties that have. Returns whether there were any. */
bool lt_lua_tell_changes(lua_State *lua);
void lt_lua_exit_scripts(lua_State *lua, lt_object *top);
/* Lets go of the scripts of destroyed objects, and returns whether there were any. Those of rows exit. */
bool lt_lua_sweep_scripts(lua_State *lua);
/* Ends, with no `exit`, the scripts whose `enter` has failed. */
void lt_lua_drop_half_entered(lua_State *lua);

/* tasks.c. Adds timers, tweens, coroutines and machines to the table on top. */
void lt_lua_add_tasks(lua_State *lua);
/* Pushes the chunk of a file in script/lua. */
void lt_lua_push_embedded(lua_State *lua, const char *name);
int lt_lua_push_handle(lua_State *lua, lt_handle handle);
/* Calls that function of the files in script/lua. */
void lt_lua_run_tasks(lua_State *lua, const char *step, double game_seconds, double real_seconds);
bool lt_lua_has_tasks(lua_State *lua, lt_handle owner);
void lt_lua_end_tasks(lua_State *lua, lt_handle owner);
/* Pushes a value that gives `owner` its present value again when the running C function ends, even by an
   error. */
void lt_lua_keep_owner(lua_State *lua);

/* scenes.c. Adds `scenes` to the table on top. */
void lt_lua_add_scenes(lua_State *lua);
/* If a scene is being loaded, keeps its bar and the window alive. */
void lt_lua_show_progress(lua_State *lua);

/* options.c: a table of options, which may be nil. `names` ends with nullptr. */
void lt_lua_check_options(lua_State *lua, int table, const char *const *names);
/* False if it is not given. Not for text. */
bool lt_lua_option(lua_State *lua, int table, const char *name, const lt_domain *domain, lt_value *out);

/* console.c */
int lt_lua_print(lua_State *lua);

/* sandbox.c */
void lt_lua_open_sandbox(lua_State *lua, int64_t seed);
void lt_script_close_sandbox(void);

/* modules.c */
void lt_lua_open_modules(lua_State *lua);
/* nullptr if it has never been loaded as Lua. */
lt_source *lt_script_source(const lt_script *script, const lt_file *file);
void lt_lua_push_chunk(lua_State *lua, const lt_file *file);
/* Pushes what the file returns. */
void lt_lua_run_file(lua_State *lua, const lt_file *file);
/* The file that the argument names, sought from the calling script. */
const lt_file *lt_lua_check_file(lua_State *lua, int index);
void lt_script_free_sources(lt_script *script);

/* top_level.c */
void lt_lua_open_top_level(lua_State *lua);
/* Calls the file's chunk, which lies under its arguments, for one result. */
void lt_lua_run_top_level(lua_State *lua, const lt_file *file, int argument_count);
void lt_lua_forget_top_level(lua_State *lua, lt_handle owner);
/* One that the guard has stopped would otherwise go on recording. */
void lt_lua_abandon_top_levels(lua_State *lua);
/* A function that a reload must not repeat starts by asking this, and then leaves its call to the next. */
static inline bool lt_lua_is_recording(lua_State *lua) {
    return lt_script_of(lua)->reloading.maker != 0;
}
int lt_lua_record_call(lua_State *lua, const char *kind);
void lt_lua_note_module(lua_State *lua, const lt_file *file);
/* As lt_lua_check_file. A top level that reads the file is run again when that changes. */
const lt_file *lt_lua_check_data_file(lua_State *lua, int index);
/* `files` ends with nullptr. */
void lt_lua_extend_reloading(lua_State *lua, const char *const *files, const luaL_Reg *natives);
void lt_lua_call_reloading(lua_State *lua, const char *name, int argument_count, int result_count);

/* references.c. Takes the replacements by value, and a function that is asked once of each other Lua
 * function. */
int lt_lua_replace_references(lua_State *lua);

/* values.c */
void lt_lua_open_values(lua_State *lua);
/* A whole number becomes an integer, so that it prints without ".0". */
void lt_lua_push_number(lua_State *lua, double number);
void lt_lua_push_value(lua_State *lua, const lt_prop *prop, const lt_value *value);
/* Text in the result lasts as long as the Lua value at `index`, which a number's text replaces. */
bool lt_lua_to_value(lua_State *lua, int index, const lt_domain *domain, lt_value *out, lt_error *error);

/* Pushes a vector, colour or the like as a plain table. Returns false, pushing nothing, for all else. */
bool lt_lua_push_components(lua_State *lua, int index);
/* Pushes the table or userdata on top as a file would write it for that property. */
void lt_lua_push_as_text(lua_State *lua, const lt_prop *prop);

/* Replaces the string on top with one that rich text shows as it is. */
void lt_lua_escape_markup(lua_State *lua);

/* vectors.c. Adds `vec2`, `vec3` and `quat` to the table on top. */
void lt_lua_add_vectors(lua_State *lua);

/* objects.c */
void lt_lua_open_objects(lua_State *lua);
/* nil for nullptr. */
void lt_lua_push_object(lua_State *lua, lt_object *object);
/* What scripts hold of `former` is `heir` from now on. */
void lt_lua_redirect_object(lua_State *lua, lt_object *former, lt_object *heir);
/* Raises an error for anything but an object that still exists. */
lt_object *lt_lua_check_object(lua_State *lua, int index);
lt_object *lt_lua_to_object(lua_State *lua, int index);
/* Sets the property or the On... handler that the Lua value at `key` names. */
bool lt_lua_assign(lua_State *lua, lt_object *object, int key, int value, lt_error *error);

/* methods.c */
extern const luaL_Reg lt_object_methods[];
int lt_lua_find(lua_State *lua, lt_object *scope, int path);

/* Pushes a function that calls the method. */
void lt_lua_push_method(lua_State *lua, const lt_class *class, const lt_method *method);

/* add.c */
int lt_lua_add(lua_State *lua);

/* paths.c: the data that bindings name. */
/* Pushes the item of a repeated row, or nil. */
void lt_lua_push_item(lua_State *lua, const lt_object *row);
/* While data is being followed, the array of each Repeat is looked up once, until this is called. */
void lt_lua_forget_arrays(lua_State *lua);
void lt_lua_push_term(lua_State *lua, const lt_binding *binding, const lt_term *term);
/* Puts the value on top, which it pops, where the term reads from. Returns false if the term only reads. */
bool lt_lua_assign_term(lua_State *lua, const lt_binding *binding, const lt_term *term);
/* Warns if a term finds nothing where a name much like its own is to be had. */
void lt_lua_check_spelling(lua_State *lua, const lt_binding *binding, const lt_term *term);

/* bindings.c */
void lt_script_follow_data(void *context);
/* While data is being followed: brings this one up to date ahead of its turn. It may be nullptr. */
void lt_lua_follow_early(lua_State *lua, lt_binding *binding);
void lt_script_write_back(void *context, lt_binding *binding);
/* Brings the object's bound properties up to date or, for nullptr, all of them, the rows and the layout. */
void lt_lua_catch_up(lua_State *lua, lt_object *object);

/* Adds the value at `index` as text. With negative `decimals`, a number gets as many as it needs. */
void lt_lua_add_term(lua_State *lua, luaL_Buffer *text, int index, int decimals, bool is_in_markup);

/* revision.c */
void lt_script_leave(void *script, lt_object *object);
void lt_script_succeed(void *script, lt_object *heir, lt_object *former);
void lt_script_check_trial(void *script, lt_object *root);

/* translation.c */
int lt_lua_translate(lua_State *lua);
int lt_lua_languages(lua_State *lua);
/* What to show for the binding, whose terms' values are on the stack from `first`. */
lt_binding *lt_lua_translate_binding(lua_State *lua, lt_binding *binding, int first);

/* group.c */
int lt_lua_group(lua_State *lua);

/* overlays.c */
int lt_lua_open_overlay(lua_State *lua);

/* handlers.c */
void lt_lua_open_handlers(lua_State *lua);
/* Both take the event's name at `first`, and the handler after it. */
int lt_lua_on(lua_State *lua, lt_object *object, int first);
int lt_lua_off(lua_State *lua, lt_object *object, int first);
bool lt_lua_replace_handlers(lua_State *lua, lt_object *object, const lt_event_type *event, int handler,
                             lt_error *error);
/* Reports the handlers that `top` and those below it name, but the script lacks. */
void lt_lua_check_handlers(lua_State *lua, lt_object *top);

/* input.c. Adds `inject` and `input` to the table on top. */
void lt_lua_add_input(lua_State *lua);
/* Pushes whether that frame of an lt_edges is the one under way. Returns 1. */
int lt_lua_push_is_now(lua_State *lua, int64_t frame);

/* actions.c */
extern const luaL_Reg lt_action_functions[];

/* figures.c. Adds to the table on top those that this very class brings. */
void lt_lua_add_figure_methods(lua_State *lua, const lt_class *class);

/* sprites.c, terrain.c and motion.c. Likewise. */
void lt_lua_add_sprite_methods(lua_State *lua, const lt_class *class);
void lt_lua_add_terrain_methods(lua_State *lua, const lt_class *class);
void lt_lua_add_motion_methods(lua_State *lua, const lt_class *class);
/* The first argument, which must be of that class. */
void *lt_lua_check_self(lua_State *lua, const lt_class *class, const char *method);

/* tiles.c and collision.c. Likewise, and the last adds `hit` to the table on top. */
void lt_lua_add_tile_methods(lua_State *lua, const lt_class *class);
void lt_lua_add_collision_methods(lua_State *lua, const lt_class *class);
void lt_lua_add_collision(lua_State *lua);

/* geometry.c. Likewise. */
void lt_lua_add_geometry_methods(lua_State *lua, const lt_class *class);

/* picking.c */
/* Raises an error unless all of those arguments are finite numbers. */
void lt_lua_check_numbers(lua_State *lua, int first, int count, double *out);
/* Pushes an array of the objects. */
int lt_lua_push_objects(lua_State *lua, const lt_handle *handles, size_t count);
extern const luaL_Reg lt_camera_methods[], lt_picking_functions[];

/* data.c. Adds `data` to the table on top. */
void lt_lua_add_data(lua_State *lua);

/* draw.c. Adds `draw` to the table on top. */
void lt_lua_add_draw(lua_State *lua);

/* saves.c. Adds `save` to the table on top. */
void lt_lua_add_saves(lua_State *lua);

/* library.c */
void lt_lua_push_library(lua_State *lua, const lt_script_options *options);
/* A table of functions, in which reading a name that it lacks is an error. */
void lt_lua_push_functions(lua_State *lua, const char *name, const luaL_Reg *functions);
