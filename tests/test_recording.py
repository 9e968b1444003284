"""--record and --replay."""
import random
import subprocess
import time

import numpy
import pytest

import harness
import x_desktop

GAME = """<Game Id="yard" Scene="main.scene" Width="320" Height="240">
  <Action Name="left" Keys="Left LeftStickLeft"/><Action Name="right" Keys="Right LeftStickRight"/>
  <Action Name="paint" Keys="F5 MouseLeft WheelUp"/></Game>"""
LAYOUT = """<TextBox Name="Box" Dimension="10 10 200 30"/><Label Name="Log" Dimension="10 50 300 24"/>
    <Panel Anchor="BottomRight" Width="40" Height="40" Background="#ff0000"/>"""
SCENE = '<Camera Position="0 1 5"/><Light/><Mesh Name="Hero"/>'
SCRIPT = x_desktop.SIGNALS + """
    print(lt.args.who, lt.game.Language, lt.game.Width, math.random(1 << 40), os.time())
    lt.on("ActionPressed", function(event)
      print(event.action)
      find("Hero").Color = { math.random(), math.random(), math.random() }
    end)
    lt.on("Resized", function() print("size", lt.game.Width, lt.game.Height) end)
    find("Box"):on("Changed", function(event) print("text", event.target.Text) end)"""
UPDATE = """
    local hero = find("Hero")
    hero.X = math.sin(hero.X + lt.input.axis("left", "right") * dt)
    hero.Rotation = lt.quat.around({ 1, 2, 3 }, 50 * dt) * lt.quat(hero.Rotation)
    find("Log").Text = os.time() .. " " .. math.random(999)
    if lt.args.trace then
      print(("%a %a"):format(dt, hero.X), find("Log").Text, lt.input.mouse_position())
    end"""
START = "leitai-recording 1\n"


@pytest.fixture
def yard(game):
    game.write_scene(LAYOUT, SCENE, lua=SCRIPT, update=UPDATE, files={"game.xml": GAME})
    return game


def replay(game, text=None, *options, **how):
    if text is not None:
        game.write({"a.replay": text})
    return game.run("--replay", "a.replay", *options, **{"frames": None, "size": None} | how)


def test_play_in_a_window_replays_headless_and_in_a_window(desktop, yard):
    played = harness.Run(0, "", "", yard.folder)
    with desktop.play(yard, "--record", "a.replay", "--arg", "who=阿 青%\n", "--arg", "trace=1", "--language",
                      "ja",
                      "--scale", "1.5", "--screenshot", yard.folder / "picture.png") as window:
        window.xdotool("keydown", "Right", "sleep", 0.3, "keyup", "Right", "key", "F5")
        window.click(100, 200)
        window.xdotool("click", 4, "windowsize", window.id, 600, 450)
        window.wait_for("size", 400, 300)
        window.click(40, 40)
        window.xdotool("key", "a", "space", "b", "ctrl+a", "ctrl+x", "ctrl+v", "ctrl+v")
        window.wait_for("text", "a ba b")
    assert {"right", "paint"} <= set(window.printed()) and played.picture.shape == (450, 600, 3)
    assert "clipboard a%20b\n" in (yard.root / "a.replay").read_text()
    assert (yard.root / "a.replay").stat().st_mode & 0o077 == 0

    time.sleep(1)  # so that the real calendar differs
    headless = replay(yard)
    in_window = yard.call("--replay", "a.replay", "--screenshot", yard.folder / "picture.png",
                          env={"DISPLAY": desktop.display})
    assert headless.printed == in_window.printed == window.printed()
    assert numpy.array_equal(headless.picture, played.picture)
    assert numpy.array_equal(harness.Run(0, "", "", yard.folder).picture, played.picture)


def test_a_key_that_comes_up_while_a_scene_loads_is_recorded(desktop, game):
    large = '<Scene Script="large.lua">' + '<Node X="1" Rotation="1 2 3"/>' * 100000 + "</Scene>"
    switch = 'lt.on("KeyDown", function() lt.scenes.switch("large.scene") end)'
    game.write_scene(lua=x_desktop.SIGNALS + switch,
                     files={"game.xml": GAME, "large.scene": large, "large.lua": """
        local lt = require "leitai"
        lt.on("KeyUp", function(event) print(event.key, lt.stats().frames); print("up") end)
        return { exit = function() print("exit") end }"""})
    with desktop.play(game, "--record", "a.replay") as window:
        window.xdotool("keydown", "F5")
        window.wait_for("exit")
        window.xdotool("keyup", "F5")
        window.wait_for("up")
    assert game.call("--headless", "--replay", "a.replay").printed == window.printed()


def test_a_minute_of_play_gives_the_pixels_of_the_same_input_injected(yard):
    chance, lines, calls = random.Random(5), [], []
    for _ in range(3600):
        key, tilt = chance.choice(["Left", "Right", "F5", "Backspace"]), chance.randint(-8, 8) / 8
        x, y = chance.randrange(320), chance.randrange(120)
        line, call = chance.choice([
            (f"key_down {key}", f"key_down('{key}')"), (f"key_up {key}", f"key_up('{key}')"),
            (f"pad_axis LeftX {tilt}", f"pad_axis('LeftX', {tilt})"),
            (f"mouse_position {x} {y}", f"mouse_position({x}, {y})"),
            ("mouse_button_down Left", "mouse_button_down('Left')"),
            ("mouse_button_up Left", "mouse_button_up('Left')"), ("mouse_wheel 0 1", "mouse_wheel(1)"),
            ("char 20320", "char('你')"), ("mouse_leaves", "mouse_leaves()")])
        lines.append(f"frame {1 / 60!r}\n{line}\n")
        calls.append(f"function() inject.{call} end")
    replayed = replay(yard, START + "seed 9\narg trace=1\n" + "".join(lines))
    assert replayed.printed.count("paint") > 100 and any("你" in line for line in replayed.printed)

    yard.write_scene(LAYOUT, SCENE, update=UPDATE, lua=SCRIPT + f"""
        local calls = {{ {", ".join(calls)} }}
        lt.on("FrameStarted", function() calls[lt.stats().frames + 1]() end)""")
    injected = yard.run("--seed", 9, "--arg", "trace=1", "--record", "a.replay", frames=3600)
    for run in replayed, replay(yard):
        assert run.printed == injected.printed and run.dump == injected.dump
        assert numpy.array_equal(run.picture, injected.picture)


def test_a_recording_survives_a_kill(yard):
    yard.write_scene(LAYOUT, SCENE, lua=SCRIPT, update=UPDATE + """
        if frame == 40 then print("stuck"); while lt.read("hang") == "1" do end end""",
                     files={"hang": "1"})
    with subprocess.Popen([harness.LEITAI, "--headless", "--arg", "trace=1", "--record", "a.replay"],
                          text=True,
                          cwd=yard.root, env=harness.environment(), stdout=subprocess.PIPE) as process:
        printed = [line.rstrip("\n") for line in iter(process.stdout.readline, "stuck\n")]
        process.kill()
    yard.write({"hang": "0"})
    assert replay(yard).printed == printed + ["stuck", "exit"]


def test_a_replay_ends_as_the_run_did(game):
    game.write_scene(update="if frame == 3 then lt.quit(7) end", files={"game.xml": GAME})
    game.run("--record", "a.replay", frames=9, status=7)
    replay(game, status=7)
    replay(game, frames=2)
    game.write_scene(update="assert(frame < 3, 'third')")
    game.run("--record", "a.replay", frames=9, status=1)
    replay(game, status=1).says(("main.lua", "third"))


def test_the_file_gives_the_screen_the_calendar_and_pasted_text(yard):
    text = START + """calendar 1700000000
        frame 0.1
        screen 500 400 2
        mouse_position 20 20
        mouse_button_down Left
        mouse_button_up Left

        frame 0.1
        key_down Ctrl
        key_down V
        key_down V
        clipboard 你%20100%25
        clipboard %0A!
        calendar 1700000005\n"""
    for variant in text, "\ufeff" + text.replace("\n", " \r\n"):
        run = replay(yard, variant)
        assert run.printed[0].endswith("\t1700000000") and run.widget("Log")["text"].startswith("1700000005 ")
        assert run.widget("Box")["text"] == "你 100% !"
        assert "size\t250\t200" in run.printed and run.picture.shape == (400, 500, 3)


def test_a_replay_sees_the_saves_of_its_run_and_leaves_the_real_ones(game):
    game.write_scene(files={"game.xml": GAME}, enter="""
        local save = lt.save.read("甲 1") or { runs = 0 }
        print(save.runs, save.bytes == "\\0\\n\\255", table.concat(lt.save.list(), "|"))
        lt.save.write("甲 1", { runs = save.runs + 1, bytes = "\\0\\n\\255" })
        if not lt.save.delete("odd") then lt.save.write("odd", {}) end
        print(#lt.save.list(), pcall(lt.save.write, "", {}))""")

    def saves():
        return {path: path.read_bytes() for path in (game.folder / "data").rglob("*") if path.is_file()}

    game.run()
    recorded = game.run("--record", "a.replay").printed
    assert recorded[0] == "1\ttrue\todd|甲 1" and recorded[1].startswith("1\tfalse")
    game.run()
    before = saves()
    assert replay(game).printed == recorded and saves() == before
    first = next(line for line in (game.root / "a.replay").read_text().split("\n") if line.startswith("save"))
    replay(game, START + first + "x\n", status=1).says(("main.lua", "no good save"))


def test_the_stick_as_a_direction_pad_is_a_key_but_no_action(game):
    game.write_scene(update='print(lt.input.key_down("PadLeft"), lt.input.held("left"))',
                     files={"game.xml": GAME.replace("Left LeftStickLeft", "PadLeft")})
    run = replay(game, START + "frame 0\nstick_key PadLeft\nframe 0\nkey_down PadLeft\n")
    assert run.printed == ["true\tfalse", "true\ttrue"]


def test_a_steady_frame_allocates_nothing(game):
    game.write_scene(files={"game.xml": GAME}, update="""
        if frame == 20 then self.before = lt.stats().allocations end
        if frame == 60 then print(lt.stats().allocations - self.before) end""")
    assert game.run("--record", "a.replay", frames=60).printed == ["0"]
    assert replay(game, START + "frame 0.01\nkey_down Left\nkey_up Left\n" * 60).printed == ["0"]


def test_a_line_that_was_cut_short_is_left_out(yard):
    run = replay(yard, START + "frame 0.1\nkey_down F5\nframe 0.1\nkey_down Lef", warns=True)
    run.says(("a.replay:5:1: warning", "left out"))
    assert "paint" in run.printed


@pytest.mark.parametrize("text, message", [
    ("", ("leitai: error", "empty")),
    (b"\x89PNG\r\n\x1a\n\0\0", ("a.replay", "not a recording")),
    ("leitai-recording 2\n", ("a.replay:1:1", "version 2")),
    (START + "game other\n", ("leitai: error", 'the game "other", not "yard"')),
    (START + "scene b.scene\n", ("leitai: error", 'the scene "b.scene", not "main.scene"')),
    (START + "key_down A\n", ("a.replay:2:1", "belongs after")),
    (START + "arg x\n", ("a.replay:2:1", "NAME=VALUE")),
    (START + "language ??\n", ("a.replay:2:1", "a tag")),
    *((START + f"frame 0\n{line}\n", ("a.replay:3:1", "damaged", part)) for line, part in [
        ("frame nan", "0..1"), ("frame -1", "0..1"), ("frame", "0..1"), ("frame 0 0", "0..1"),
        ("key_down Nope", "a key"), ("char 55296", "code point"), ("screen 9 9 99", "a scale"),
        ("pad_axis LeftTrigger -1", "tilt"), ("clipboard %4", "text"), ("seed 1", "before the first"),
        ("fram 0", '"frame"?'), ("\0\0\0", "not a line")])])
def test_damaged_and_foreign_files_are_refused_before_any_script_runs(yard, text, message):
    run = replay(yard, text, status=2)
    run.says(message)
    assert not run.printed


def test_wrong_calls(yard):
    scene = (yard.root / "main.scene").read_bytes()
    yard.run("--record", "main.scene", status=2).says(("leitai: error", "not a recording"))
    assert (yard.root / "main.scene").read_bytes() == scene
    yard.run("--record", "no/a.replay", status=2).says(("leitai: error", "cannot write no/a.replay"))
    yard.run("--record", "/dev/full", status=2).says(("leitai: error", "No space"))
    replay(yard, status=2).says(("leitai: error", "cannot read a.replay"))
    for option, value in ("--seed", 1), ("--arg", "a=1"), ("--size", "9x9"), ("--record", "a.replay"):
        replay(yard, START, option, value, status=2).says(("leitai: error", f"leave out {option}"))
