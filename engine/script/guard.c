/* Stops a script that runs on and on. A timer of the thread's own processor time looks in four times a
   second, and sets a hook only when it finds the same call too often, so that ordinary frames pay nothing. */
#include "script/internal.h"

#include <signal.h>
#include <unistd.h>

enum { LOOKS_A_SECOND = 4, LOOKS_OF_GRACE = 3 };

/* Only a global can be reached from a signal's handler. */
static lt_script *volatile watched;

static void stop_script(lua_State *lua, lua_Debug *frame) {
    (void)frame;
    lt_script *script = lt_script_of(lua);
    if (!script->has_failed) {
        lt_error error;
        lt_fail(&error,
                "this has run for %g s without returning, and is taken for an endless loop; spread long work "
                "over frames with lt.wait(), or raise the Game's ScriptTimeLimit",
                script->game->settings->script_time_limit);
        lua_pushstring(lua, error.text);
        lt_lua_report_now(lua, lua);
    }
    /* The hook stays, so whatever catches this fails again at its next instruction. */
    lt_lua_check_failure(lua);
}

static void say(const char *text) {
    if (write(STDERR_FILENO, text, strlen(text)) < 0) return;
}

static void look(int signal) {
    (void)signal;
    lt_script *script = watched;
    if (!script) return;
    lt_guard *guard = &script->guard;
    double limit = script->game->settings->script_time_limit * LOOKS_A_SECOND;
    bool is_same_call = script->call_depth > 0 && guard->seen_call == guard->call_count;
    guard->seen_call = guard->call_count;
    guard->look_count = is_same_call ? guard->look_count + 1 : 0;
    if (limit == 0 || guard->look_count < limit) return;
    lua_sethook(guard->running, stop_script, LUA_MASKCOUNT, 1);
    if (guard->look_count < limit + LOOKS_OF_GRACE) return;
    /* No hook runs in a long call of a library function, in a finaliser, or in the handler of xpcall. */
    if (!script->has_failed) {
        say(script->error_at.file ? script->error_at.file->shown : "leitai");
        say(": error: a script has not returned in time, and is stuck where it cannot be stopped, such as in "
            "a string pattern or a __gc; change that, or raise the Game's ScriptTimeLimit\n");
    }
    _exit(1);
}

/* Calls the function in upvalue 1, which runs `thread`, with all of the arguments. */
static int call_in(lua_State *lua, lua_State *thread) {
    lt_guard *guard = &lt_script_of(lua)->guard;
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    guard->running = thread ? thread : lua;
    int status = lua_pcall(lua, lua_gettop(lua) - 1, LUA_MULTRET, 0);
    guard->running = lua;
    /* The hook may have been set just as the coroutine gave way. */
    if (thread && lua_gethook(thread)) lua_sethook(lua, stop_script, LUA_MASKCOUNT, 1);
    if (status != LUA_OK) lua_error(lua);
    return lua_gettop(lua);
}

static int run_quietly(lua_State *lua) {
    return call_in(lua, lua_tothread(lua, 1));
}

/* Its caller may never look at the result. */
static int run_aloud(lua_State *lua) {
    lua_State *thread = lua_tothread(lua, 1);
    lua_Debug frame;
    bool can_run =
        thread && (lua_status(thread) == LUA_YIELD ||
                   (lua_status(thread) == LUA_OK && !lua_getstack(thread, 0, &frame) && lua_gettop(thread)));
    int count = call_in(lua, thread);
    lt_lua_check_failure(lua);
    if (can_run && !lua_toboolean(lua, 1)) lt_lua_warn_of(lua, thread, 2);
    return count;
}

static int call_wrapped(lua_State *lua) {
    int count = call_in(lua, lua_tothread(lua, lua_upvalueindex(2)));
    lt_lua_check_failure(lua);
    return count;
}

static int wrap(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TFUNCTION);
    lua_settop(lua, 1);
    call_in(lua, nullptr);
    lua_getupvalue(lua, 1, 1);
    lua_pushcclosure(lua, call_wrapped, 2);
    return 1;
}

static void push_over(lua_State *lua, const char *name, lua_CFunction function) {
    lua_getglobal(lua, "coroutine");
    lua_getfield(lua, -1, name);
    lua_pushcclosure(lua, function, 1);
}

void lt_lua_add_quiet_coroutines(lua_State *lua) {
    static const char *const names[] = {"resume", "close"};
    for (size_t i = 0; i < LT_COUNT(names); i++) {
        push_over(lua, names[i], run_quietly);
        lua_setfield(lua, -3, names[i]);
        lua_pop(lua, 1);
    }
}

void lt_lua_open_guard(lua_State *lua) {
    static const luaL_Reg replacements[] = {{"resume", run_aloud}, {"close", run_aloud}, {"wrap", wrap}};
    for (size_t i = 0; i < LT_COUNT(replacements); i++) {
        push_over(lua, replacements[i].name, replacements[i].func);
        lua_setfield(lua, -2, replacements[i].name);
        lua_pop(lua, 1);
    }
    lt_script *script = watched = lt_script_of(lua);
    sigaction(SIGVTALRM, &(struct sigaction){.sa_handler = look, .sa_flags = SA_RESTART}, nullptr);
    struct sigevent event = {.sigev_notify = SIGEV_THREAD_ID, .sigev_signo = SIGVTALRM};
    event._sigev_un._tid = gettid();
    const struct timespec period = {0, 1000000000 / LOOKS_A_SECOND};
    script->guard.has_timer = timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &script->guard.timer) == 0;
    if (script->guard.has_timer)
        timer_settime(script->guard.timer, 0, &(struct itimerspec){period, period}, nullptr);
}

void lt_script_close_guard(lt_script *script) {
    watched = nullptr;
    if (script->guard.has_timer) timer_delete(script->guard.timer);
}
