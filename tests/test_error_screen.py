"""Errors while the game's files are watched: the pause, what it shows, and going on."""
import re

import numpy
import pytest
from PIL import ImageGrab

import live
import x_desktop

SIZE = (900, 540)


def fail(game, frames=4, options=(), **parts):
    return game.play(frames=frames, size=SIZE, options=["--watch", *options], status=1, **parts)


def test_it_shows_the_message_the_lines_and_the_traceback_over_the_dimmed_game(game):
    lines = ["local M = {}", *(f"-- 第{number}行" for number in range(2, 6)), "function M.strike()",
             '\terror("[b]出招{gold}%s\\n失败")', "end", "return M", ""]
    run = fail(game, attributes='Background="#ffffff"', frames=6,
               update='print(frame, lt.time() > 0); if frame == 2 then require "招式".strike() end',
               lua='function scene:exit() print "exit" end', files={"招式.lua": "\ufeff" + "\r\n".join(lines)})
    run.says("招式.lua:7:2: error: [b]出招{gold}%s")
    assert run.printed == ["1\ttrue", "2\ttrue"]
    assert run.in_debugger("Title")["text"] == "出错了，游戏已暂停"
    assert run.in_debugger("Message")["lines"] == ["[b]出招{gold}%s", "失败"]
    assert run.in_debugger("Place")["text"] == "招式.lua:7:2"
    assert run.rows_in_debugger("Source") == [
        ["> 7" if number == 7 else str(number), lines[number - 1]] for number in range(4, 10)]
    assert "招式.lua:7: in field 'strike'\n\tmain.lua:4:" in run.in_debugger("Details")["text"]
    assert numpy.allclose(run.picture[-1, 0], numpy.array([5, 7, 12]) * 0xb8 / 255 + 255 - 0xb8, atol=1.5)
    x, y, width, height = map(round, run.in_debugger("Source")["rect"])
    marked = numpy.nonzero((run.picture[y:y + height, x + width - 2] == (0x6b, 0x24, 0x1c)).all(axis=1))[0]
    assert numpy.allclose([marked.min(), marked.max() + 1], [height * 3 / 6, height * 4 / 6], atol=1)


def test_faults_at_the_start_are_all_listed_and_a_long_line_is_shown_where_it_matters(game):
    run = fail(game, layout='<Label Text="长"/>' * 500 + '<Lable/>' * 30, options=["--language", "en"])
    assert run.in_debugger("Title")["text"] == "An error has paused the game"
    assert 'unknown type "Lable"' in run.in_debugger("Message")["text"]
    [[number, line]] = run.rows_in_debugger("Source")
    assert number == "> 1" and line.startswith("…") and 30 < line.index("<Lable/>") < 50
    details = run.in_debugger("Details")["text"].splitlines()
    assert details == run.messages[1:21] + ["… +9"]


@pytest.mark.parametrize("files, line", [
    ({"main.scene": "<Scene"}, "<Scene"),
    ({"main.scene": '<?xml version="1.0" encoding="GBK"?>\n<Scene 色="1"/>'.encode("gbk")}, '<Scene 色="1"/>'),
    ({"game.xml": '<Game Width="宽"/>'}, '<Game Width="宽"/>'),
    ({"main.lua": "return {"}, "return {")])
def test_a_game_that_cannot_start_opens_on_it(game, files, line):
    run = fail(game, files=files, options=["--stats"], frames=2)
    assert [text for number, text in run.rows_in_debugger("Source") if number[0] == ">"] == [line]


def test_the_console_works_on_it(game):
    run = fail(game, enter="self.gold = 7",
               update="""check.keys "F12"; inject.char "self.gold"; check.keys "Enter"
        inject.char "error 'again'"; check.keys "Enter"; print "once"; error "first" """)
    run.says(("main.lua:5", "first"))
    assert run.in_debugger("Console")["text"].splitlines() == [
        "once", "> self.gold", "7", "> error 'again'", "console:1: again"]
    assert run.printed == ["once"] and run.in_debugger("Message")["text"] == "first"


def test_a_fix_resumes_the_game_with_its_state_and_the_same_error_comes_again(game):
    game.write_scene(lua=live.SIGNALS + "function scene:fight() if armed then error '哎呀' end end",
                     enter="self.gold, armed, game = 5, false, self; print 'enter'",
                     update="self:fight()")
    with live.watching(game) as running:
        running.ask("game.gold = 9; armed = true")
        assert "error: 哎呀" in running.expect("哎呀")
        running.write(running.edit("main.lua", "gold, armed", "gold,  armed"))
        running.expect("哎呀")
        running.write(running.edit("main.lua", "error '哎呀'", "armed = false; print('mended', self.gold)"))
        running.wait_for("mended\t9")
        [frames] = running.ask("print(lt.stats().frames - math.floor(lt.time() * 60 + 0.5))")
    assert frames == "-1" and running.run.printed.count("enter") == 1
    assert not running.run.in_debugger("Card")["visible"] and not running.run.in_debugger("Dim")["visible"]


def test_an_endless_loop_pauses_the_game_and_a_fix_resumes_it(game):
    game.write_scene(lua=live.SIGNALS + "spins = false", update="while spins do end")
    with live.watching(game) as running:
        running.ask("lt.game.ScriptTimeLimit = 0.5; _G.spins = true")
        running.expect("endless loop")
        running.write(running.edit("main.lua", "while spins do end", "lt.game.ScriptTimeLimit = 4"))
        assert running.ask("print 'alive'") == ["alive"]


SHOP = """return { enter = function(self, order) print("enter", order.item); %s end,
                   exit = function() print "exit shop" end }"""


@pytest.mark.parametrize("move", ["switch", "push"])
@pytest.mark.parametrize("name, broken", [("shop.scene", "<Scene"),
                                          ("shop.scene", "<Scene><Mesh Shape='x'/></Scene>"),
                                          ("shop.lua", "return {"), ("shop.lua", SHOP % "lt.scenes.pop()")])
def test_a_scene_that_has_failed_to_start_starts_afresh_with_its_argument(game, move, name, broken):
    good = {"shop.scene": '<Scene Script="shop.lua"><Node Name="Shelf"/></Scene>',
            "shop.lua": SHOP % "print 'in'"}
    game.write_scene(lua=live.SIGNALS + 'function scene:exit() print "exit main" end',
                     files=good | {name: broken})
    with live.watching(game) as running:
        running.ask(f'lt.scenes.{move}("shop.scene", {{ item = "剑" }})')
        running.expect(": error: ")
        running.write({name: good[name]})
        running.wait_for("enter\t剑\nin")
    exits = [line for line in running.run.printed if line.startswith("exit")]
    assert exits == (["exit main", "exit shop"] if move == "switch" else ["exit shop", "exit main"])
    assert [node["name"] for node in running.run.dump["nodes"]] == ["Shelf"]


def test_a_game_that_has_failed_to_start_starts_afresh_at_each_save(game):
    game.write_scene(lua=live.SIGNALS + "count = (rawget(_G, 'count') or 0) + 1", enter="error 'too soon'",
                     files={"game.xml": '<Game Scene="first.scene"/>'})
    with live.watching(game, ".", starts=False) as running:
        running.expect("first.scene")
        running.wait_for_watch()  # a file that did not exist is not noticed before
        running.write({"first.scene": '<Scene Script="main.lua"/>'})
        running.expect("too soon")
        running.write(running.edit("main.lua", "error 'too soon'", ""))
        assert running.ask("print(count)") == ["1"]


def test_a_refused_edit_shows_a_banner_until_a_good_save_and_takes_no_input(game):
    for mends in False, True:
        game.write_scene(lua=live.SIGNALS + "local power = 1")
        with live.watching(game, size=SIZE) as running:
            running.write(running.edit("main.lua", "power = 1", "power = = 1"))
            message = running.expect(": error: ").splitlines()[0]
            assert running.ask('print(check.click(450, 30), check.keys "A")') == ["false\tfalse"]
            if mends:
                running.change("main.lua", "= = 1", "= 2")
        assert running.run.in_debugger("BannerText")["text"] == message
        assert running.run.in_debugger("Banner")["visible"] != mends


def test_in_a_window(game):
    script = x_desktop.SIGNALS + """
        lt.on("KeyDown", function(event)
            print("down", event.key); assert(event.key ~= "W" or mended, "跌倒")
        end)
        lt.on("KeyUp", function(event) print("up", event.key, lt.input.key_down "W") end)
        mended = false"""
    game.write_scene('<Panel Anchor="BottomRight" Width="40" Height="40" Background="#ff0000"/>', "<Mesh/>",
                     lua=script, enter='print "shown"; error "未开"',
                     files={"game.xml": '<Game Scene="main.scene" Width="450" Height="270"/>'})
    with x_desktop.started() as desktop, desktop.play(game, status=1) as window:
        def wait_for_card():
            x_desktop.wait_until(lambda: (
                numpy.asarray(ImageGrab.grab(xdisplay=desktop.display).convert("RGB")) == (0x6b, 0x24, 0x1c)
            ).all(axis=2).any())

        wait_for_card()
        source = game.root / "main.lua"
        source.write_text(source.read_text(encoding="utf-8").replace('error "未开"', ""), encoding="utf-8")
        window.wait_for("shown")
        window.wait_for_red_corner(450, 270)
        assert desktop.call("wmctrl", "-l").split()[0] == window.id

        window.xdotool("keydown", "w")
        wait_for_card()
        window.xdotool("keyup", "w", "key", "a", "F12")
        window.xdotool("type", "mended = true; print(6 * 7)")
        window.xdotool("key", "Return")
        window.wait_for(42)
        window.xdotool("key", "F12", "F5")
        window.wait_for("up", "W", "false")
        window.wait_for_red_corner(450, 270)
        assert "down\tA" not in window.printed()

        window.xdotool("key", "F12")
        window.xdotool("type", "mended = false; print 'undone'")
        window.xdotool("key", "Return")
        window.wait_for("undone")
        window.xdotool("key", "F12", "w")
        wait_for_card()
    assert re.findall(r"error: (.*)", window.errors) == ["未开", "跌倒", "跌倒"]


def test_a_run_that_failed_starts_again_after_the_fix(game):
    game.write_scene(lua=live.SIGNALS + """
        local states = { Walk = {}, Rest = {} }
        function states.Walk.run(_, machine) lt.wait("KeyDown"); machine:chnage("Rest") end""",
                     enter='machine = lt.fsm { states = states, start = "Walk" }')
    with live.watching(game) as run:
        run.write({".ask": '100 lt.after(0, function() check.keys "A" end)'})
        run.expect("chnage")
        run.change("main.lua", "chnage", "change")
        assert run.ask('check.keys "A"; print(machine.current)') == ["Rest"]
        run.save({"main.lua": (game.root / "main.lua").read_text().replace("Walk", "Stroll")})
        assert run.ask("""check.fails(function() machine:revert() end, "no state 'Walk'")
            print(machine.current)""") == ["Rest"]


@pytest.mark.parametrize("old, new", [("</Scene>", '<Node Script="new.lua"/></Scene>'),
                                      ("main.lua", "new.lua")])
def test_an_added_script_whose_enter_failed_starts_afresh(game, old, new):
    game.write_scene(lua=live.SIGNALS, files={"new.lua": """local lt = require "leitai"
        return { enter = function() lt.on("KeyDown", function() print "key" end); error "slip" end,
                 exit = function() left = true end }"""}, enter="left = false")
    with live.watching(game) as run:
        run.change("main.scene", old, new)
        run.expect("slip")
        run.change("new.lua", 'error "slip"', "entered = true")
        assert run.ask('check.keys "A"; print(entered, left)') == ["key", "true\tfalse"]


@pytest.mark.parametrize("function", ["run", "enter"])
def test_a_machine_that_failed_under_a_task_goes_on_after_the_fix(game, function):
    game.write_scene(lua=live.SIGNALS + f"""
        local states = {{ Bow = {{}}, Guard = {{}} }}
        function states.Guard.{function}() error "slip" end""", enter="""
        machine, went_on = lt.fsm { states = states, start = "Bow" }, false
        lt.spawn(function() lt.wait("KeyDown"); machine:change("Guard"); lt.wait(); went_on = true end)""")
    with live.watching(game) as run:
        run.write({".ask": '100 lt.after(0, function() check.keys "A" end)'})
        run.expect("slip")
        run.change("main.lua", 'error "slip"', "")
        assert run.ask('machine:change("Bow"); print(machine.current, went_on)') == [
            "Bow\t" + str(function == "run").lower()]


def test_a_fix_resumes_the_game_while_another_file_is_broken(game):
    game.write_scene('<Label Name="A"/>', lua=live.SIGNALS + 'require "other"', update='find("A").Text = "x"',
                     files={"other.lua": "return {}"})
    with live.watching(game) as run:
        run.write({"other.lua": "return {"})
        run.expect("other.lua:1:")
        run.write(run.edit("main.xml", '"A"', '"B"'))
        run.expect("attempt to index a nil value")
        run.write(run.edit("main.xml", '"B"', '"A"'))
        run.expect("other.lua:1:")
        assert run.ask('print(find("A").Text)') == ["x"]
