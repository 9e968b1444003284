"""A fault in a script gives its file, line, column and traceback, and status 1."""
import pytest


def test_an_error_gives_its_place_and_traceback(game):
    run = game.play(files={"scripts/rules.lua": """local rules = {}
function rules.damage(hero)
  return '力' .. hero.armour.name
end
return rules""", "main.lua": """
local scene = {}
function scene:update()
  print("before")
  require("rules").damage({})
end
function scene:exit() print("exit") end
return scene"""}, frames=5, status=1)
    run.says(("scripts/rules.lua:3:22: error: attempt to index a nil value", "armour"))
    traceback = run.stderr.split("stack traceback:\n")[1]
    assert 0 < traceback.index("scripts/rules.lua:3:") < traceback.index("main.lua:5:")
    assert run.printed == ["before"]


FAULTS = {
    "undefined global": ("local a = 1\nlocal b = a + glod", "2:15", "undefined global 'glod'"),
    "misspelt global": ("gold = 1\n  pirnt(gold)", "2:3", 'did you mean "print"?'),
    "no lt": ("lt.quit()", "1:1", 'require "leitai"'),
    "syntax": ("local a = 1\nif a = 1 then end", "2:6", "'then' expected"),
    "unfinished": ("if true then\n", "2:1", "'end' expected"),
    "full-width comma": ("print(1，2)", "1:8", "'，' (U+FF0C)"),
    "the same after a string": ("print('，\\'，'，2)", "1:13", "full-width"),
    "curly quotes": ("\nprint(“a”)", "2:7", "outside a string"),
    "no table": ("local scene = {}", "1:1", "return scene"),
    "update is no function": ("return { update = 5 }", "1:1", '"update"'),
    "bad property": ('local lt = require "leitai"\nlt.scene.Ambient = "grey"', "2:21", "must be a colour"),
    "missing module": ('\nlocal a = require "chekc"', "2:20", 'did you mean "check.lua"?'),
    "cycle": ('require "main"', "1:1", "requires itself"),
    "in exit": ("return { exit = function()\n error('late') end }", "2:2", "late"),
    "error without a place": ("\nerror('bare', 0)", "2:1", "bare"),
    "error with nil": ("\nerror()", "2:1", "nil"),
    "error with a table": ("\nerror({})", "2:1", "table"),
    "error in __tostring": ("\nerror(setmetatable({}, { __tostring = error }))", "2:1", ""),
    "in a coroutine": ("coroutine.wrap(function()\n  error('inner')\nend)()", "2:3", "inner"),
    "recursion": ("local function f()\n  return 1 + f()\nend\nf()", "2:3", "stack overflow"),
    "memory": ("local a = 1\nlocal b = ('x'):rep(1 << 30)", "", "MiB of memory"),
    "CRLF and a mark": ("\ufefflocal a\r\n\r\n  a = glod\r\n", "3:7", "glod"),
    "GBK": ("\nprint('战袍')".encode("gbk"), "2:1", "save the script as UTF-8"),
    "UTF-16": ("return {}".encode("utf-16"), "1:1", "save the script as UTF-8"),
    "bytecode": (b"\x1bLuaT\0", "1:1", "bytecode"),
}


@pytest.mark.parametrize("source, at, cause", FAULTS.values(), ids=FAULTS)
def test_a_fault_is_reported_once(game, source, at, cause):
    game.play(files={"main.lua": source}, status=1).says((f"main.lua:{at}", ": error: ", cause))


def test_a_long_path_is_given_in_full(game):
    path = "scripts/" + "a_rather_long_folder_name/" * 4 + "deep.lua"
    game.play(lua='require "deep"', files={path: "\nerror('here')"},
              status=1).says(f"{path}:2:1: error: here")


def test_an_error_in_a_handler_ends_the_game_even_under_pcall(game):
    run = game.play('<Button Dimension="0 0 50 50" OnClick="buy"/>',
                    lua="\nfunction scene:buy() error('no gold') end", enter="pcall(check.click, 5, 5)",
                    update="print('went on')", status=1)
    run.says(("main.lua:2:", "no gold"))
    assert run.printed == []


def test_a_handler_that_sets_itself_off_is_stopped(game):
    game.play('<Button Dimension="0 0 50 50" OnClick="again"/>',
              lua="function scene:again() check.click(5, 5) end", enter="check.click(5, 5)",
              status=1).says(("", ".lua:", "set each other off"))
