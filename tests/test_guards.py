"""The guards against endless loops and runaway memory."""
import pytest

QUICK = {"game.xml": '<Game ScriptTimeLimit="0.25"/>'}
LOOP = "\nwhile true do end\n"


@pytest.mark.parametrize("code", [
    LOOP,
    f"while true do pcall(function() {LOOP} end) end",
    f"xpcall(function() {LOOP} end, function() end)",
    f"lt.spawn(function() lt.wait() {LOOP} end)",
    f"while true do coroutine.resume(coroutine.create(function() pcall(function() {LOOP} end) end)) end",
    f"coroutine.wrap(function() {LOOP} end)()",
    f"lt.on('KeyDown', function() {LOOP} end) pcall(inject.key_down, 'K')",
    f"table.sort({{ 1, 2 }}, function() {LOOP} end)",
    "lt.spawn(function()\nlocal step = coroutine.wrap(function() while true do coroutine.yield() end end) "
    "while true do step() end end)",
    "\nlt.fsm { start = 1, states = { { enter = function(_, own) own:change(1) end } } }",
])
def test_an_endless_loop_is_stopped_with_its_line(game, code):
    game.play(enter=code, files=QUICK, status=1).says(("main.lua:3:", "run for 0.25 s", "endless loop"))


def test_the_guard_is_on_by_default(game):
    game.play(enter=LOOP, status=1).says(("main.lua:3:1: error:", "run for 4 s"))


def test_long_work_goes_on_when_it_is_spread_over_frames_or_allowed(game):
    game.play(files=QUICK, frames=7, lua="""
        local function work(seconds) local stop = os.clock() + seconds while os.clock() < stop do end end""",
              update="if frame < 7 then work(0.1) else lt.game.ScriptTimeLimit = 0 work(0.6) end")


def test_a_script_that_is_stuck_in_a_pattern_ends_the_game(game):
    game.play(enter='string.find(("a"):rep(100), ("a*"):rep(30) .. "b")', files=QUICK, status=1).says(
        ("main.lua: error:", "cannot be stopped"))


HOARD = "local kept, piece = {}, ('x'):rep(1 << 20)\nfor i = 1, 2000 do kept[i] = piece .. i end\n"


def test_passing_the_memory_cap_in_a_task_is_an_error_with_its_line(game):
    game.play(enter=f"lt.spawn(function() {HOARD} end)", status=1).says(("main.lua:3:", "at most 1024 MiB"))


def test_a_refused_block_can_be_caught(game):
    game.play(enter='check.fails(function() return ("x"):rep(1 << 30) end, "not enough memory")',
              update='assert(#("x"):rep(1 << 20) == 1 << 20)')


def test_endless_recursion_is_an_error_with_its_line(game):
    game.play(enter="local function deep()\nreturn 1 + deep() end deep()", status=1).says(
        ("main.lua:3:", "stack overflow"))
