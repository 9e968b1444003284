"""The actions of game.xml, polling for presses, and rebinding."""
import subprocess

import pytest

import harness
import x_desktop

ACTIONS = """<Game Scene="main.scene" Width="320" Height="240">
  <Action Name="jump" Keys="Space PadA"/>
  <Action Name="fire" Keys="MouseLeft RightTrigger" DeadZone="0.5"/>
  <Action Name="left" Keys="A PadLeft LeftStickLeft"/><Action Name="right" Keys="D LeftStickRight"/>
  <Action Name="down" Keys="S LeftStickDown"/><Action Name="up" Keys="W LeftStickUp"/>
  <Action Name="next" Keys="WheelUp"/>
</Game>"""
LISTEN = """local input = lt.input
    lt.on("ActionPressed", function(event) check.note("+" .. event.action) end)
    lt.on("ActionReleased", function(event) check.note("-" .. event.action) end)
    local function keys(action) return table.concat(input.keys(action), " ") end"""


def play(game, enter="", layout="", lua="", actions=ACTIONS, **how):
    return game.play(layout, enter=enter, lua=LISTEN + "\n" + lua, files={"game.xml": actions}, **how)


def test_an_action_is_held_from_its_first_key_to_its_last(game):
    play(game, """
        inject.key_down("Space"); inject.key_down("Space"); inject.key_down("PadA"); inject.key_up("Space")
        check.heard("+jump")
        assert(input.held("jump") and input.strength("jump") == 1 and not input.held("fire"))
        inject.key_up("PadA")
        check.click(5, 5); inject.mouse_wheel(1); inject.mouse_wheel(-1); inject.mouse_wheel(2)
        check.heard("-jump +fire -fire +next -next +next -next")
        assert(input.pressed("next") and not input.held("next") and input.strength("jump") == 0)""")


@pytest.mark.parametrize("device, name, polls", [
    ("key", "Space", "input.pressed('jump'), input.held('jump'), input.released('jump')"),
    ("key", "Q", "input.key_pressed('Q'), input.key_down('Q'), input.key_released('Q')"),
    ("mouse_button", "Right", "input.mouse_button_pressed('Right'), input.mouse_button_down('Right'), "
                              "input.mouse_button_released('Right')")])
def test_presses_and_releases_last_one_frame(game, device, name, polls):
    run = play(game, frames=7, update=f"print({polls})", lua=f"""
        local moves = {{ "", "down", "down", "up", "", "down up", "up" }}
        lt.on("FrameStarted", function()
          for move in moves[lt.stats().frames + 1]:gmatch "%S+" do inject["{device}_" .. move]("{name}") end
        end)""")
    assert ["".join(word[0] for word in line.split()) for line in run.printed] == \
        ["fff", "ttf", "ftf", "fft", "fff", "tft", "fff"]


def test_sticks_and_triggers_have_a_dead_zone(game):
    play(game, """
        local function direction() return input.direction("left", "right", "down", "up") end
        inject.pad_axis("LeftX", 0.19)
        check.near(input.pad_axis("LeftX"), 0.19)
        assert(input.axis("left", "right") == 0 and direction() == lt.vec2())
        check.heard("")
        for _, tilt in ipairs { 0.21, 0.19, 0.21, 0.6 } do inject.pad_axis("LeftX", tilt) end
        check.near(input.axis("left", "right"), 0.5)
        inject.pad_axis("LeftX", -0.8)
        check.near(input.axis("left", "right"), -0.75)
        check.heard("+right +left -right")

        inject.pad_axis("LeftX", 0.168); inject.pad_axis("LeftY", -0.576)  -- 0.6 long
        check.near(direction():distance { 0.14, -0.48 }, 0)
        inject.pad_axis("LeftX", 0); inject.pad_axis("LeftY", 0); inject.key_down("W"); inject.key_down("A")
        check.near(direction():distance { -0.5 ^ 0.5, 0.5 ^ 0.5 }, 0)

        inject.pad_axis("RightTrigger", 0.45)
        assert(not input.held("fire"))
        inject.pad_axis("RightTrigger", 0.75)
        check.equal(input.strength("fire"), 0.5)
        check.fails(function() inject.pad_axis("LeftTrigger", -0.5) end, "0..1")
        check.fails(function() inject.pad_axis("LeftX", 0 / 0) end, "-1..1")
        check.fails(function() input.pad_axis("LeftZ") end, "no gamepad axis")""")


def test_what_the_interface_consumes_reaches_no_action(game):
    play(game, layout="""<TextBox Name="Chat" Dimension="0 0 99 30"/>
                         <Button Name="jump" Dimension="0 40 99 30"/>""", enter="""
        inject.key_down("W"); inject.pad_axis("LeftX", 1)
        check.click_on("Chat"); check.keys("A Space")
        check.heard("+up +right")
        inject.key_up("W")
        assert(inject.pad_axis("LeftX", 0.9) and input.pad_axis("LeftX") == 0)
        check.heard("-up -right")
        check.click_on("jump"); check.keys("Space PadA")
        assert(not inject.pad_axis("RightTrigger", 1))
        check.heard("+fire")
        assert(not input.pressed("jump") and not input.key_pressed("Space"))

        find("Main"):add("Window", { Modal = true })
        assert(inject.pad_axis("RightTrigger", 0.9))
        check.keys("D"); inject.mouse_wheel(1)
        check.heard("-fire")""")


def test_rebinding(game):
    play(game, """
        check.equal(table.concat(input.actions(), " "), "jump fire left right down up next")
        check.equal(next(input.bindings()), nil)
        inject.key_down("Space")
        input.set_keys("jump", { "j", "mouseright", "J" }); input.set_keys("fire", {})
        check.heard("+jump -jump")
        check.equal(keys("jump"), "J MouseRight")
        check.keys("Space"); check.click(5, 5); check.keys("J")
        check.heard("+jump -jump")

        local saved = input.bindings()
        assert(saved.jump[2] == "MouseRight" and #saved.fire == 0 and saved.left == nil)
        input.reset_keys("jump")
        assert(keys("jump") == "Space PadA" and keys("fire") == "")
        input.reset_keys()
        check.equal(keys("fire"), "MouseLeft RightTrigger")
        input.set_keys("up", { "I" })
        saved.removed = { "X" }
        input.set_bindings(saved)
        assert(keys("jump") == "J MouseRight" and keys("fire") == "" and keys("up") == "W LeftStickUp")

        check.fails(function() input.set_bindings { jump = { "K" }, up = { "Spcae" } } end, '"Space"?')
        check.fails(function() input.set_keys("jump", "K") end, "a list of names")
        check.fails(function() input.set_keys("jump", { "K", true }) end, "a list of names")
        check.equal(keys("jump"), "J MouseRight")
        input.set_bindings(nil)
        check.equal(keys("jump"), "Space PadA")
        check.fails(function() input.held("jmup") end, 'did you mean "jump"')
        check.fails(function() input.held("teleport") end, "in game.xml")
        check.fails(function() lt.game:add("Action", { Name = "x" }) end, "file")
        check.equal(#lt.game:children(), 0)""")


def test_capturing_takes_one_press_from_everything_else(game):
    play(game, layout='<Button Name="Bind" Focused="true" Dimension="0 0 99 30"/>', enter="""
        local function capture() input.capture(function(event) check.note(event.key) end) end
        find("Bind"):on("Click", function() check.note("click"); capture() end)
        lt.on("CharacterKey", function(event) check.note(event.text) end)
        inject.key_down("Enter"); inject.key_down("Enter"); inject.key_up("Enter")
        check.heard("click")
        assert(inject.key_down("W") and inject.char("w") and inject.key_down("W") and inject.key_up("W"))
        check.keys("W")
        check.heard("W +up -up")
        capture(); check.keys("Space")
        capture(); check.click_on("Bind")
        capture(); inject.mouse_wheel(-1)
        check.heard("Space MouseLeft WheelDown")

        find("Bind"):destroy()
        capture()
        for _, tilt in ipairs { -0.3, -0.7, -1, -0.3, 0 } do inject.pad_axis("LeftY", tilt) end
        inject.pad_axis("LeftY", -1)
        check.heard("LeftStickDown +down")
        capture(); input.capture(); check.keys("W")
        check.heard("+up -up")
        input.capture(function() check.keys("D"); capture() end)
        check.keys("Q E A")
        check.heard("+right -right E +left -left")""")


def test_a_new_scene_sees_neither_the_press_that_opened_it_nor_the_old_capture(game):
    game.write({"next.scene": '<Scene Script="next.lua"/>', "next.lua": """
        local lt = require "leitai"
        return { update = function()
          assert(not lt.input.pressed("jump") and lt.input.held("jump"))
          print(lt.inject.key_down("W"), lt.input.held("up"))
        end }"""})
    run = play(game, frames=3, lua="""
        lt.on("FrameStarted", function() inject.key_down("Space") end)
        lt.on("ActionPressed", function() input.capture(print); lt.scenes.switch("next.scene") end)""")
    assert set(run.printed) == {"false\ttrue"}


def test_keys_as_people_write_them(game):
    play(game, 'check.equal(keys("跳"), "Space PadA W 1"); check.keys("1"); check.heard("+跳 -跳")',
         actions='\ufeff<Game>\r\n<Action Name="跳" Keys=" space,\tPADA，w\u30001\r\n"/></Game>')


def test_faults_in_actions(game):
    run = play(game, status=1, actions="""<Game>
<Action Name="a" Keys="A Spcae"/>
<Action Name="a"/>
<Action Keys="A"/>
<Action Name="b" DeadZone="1"/>
<Action Name="c" Keys="A B C D E F G H I J K L M N O P Q"/></Game>""")
    run.says(("game.xml:2:18", 'did you mean "Space"'), ("game.xml:3:1", "line 2"),
             ("game.xml:4:1", "needs a Name"), ("game.xml:5:18", "0.95"), ("game.xml:6:18", "at most 16"))
    many = "".join(f'<Action Name="{number}"/>' for number in range(1001))
    play(game, status=1, actions=f"<Game>{many}</Game>").says(("game.xml:1", "at most 1000"))


# Stands in for GLFW's reading of a gamepad: the left stick left and a little up, the right trigger 3/4 in.
GAMEPAD = """#include <GLFW/glfw3.h>
    int glfwGetGamepadState(int pad, GLFWgamepadstate *state) {
        *state = (GLFWgamepadstate){.axes = {-0.8f, -0.125f, 0, 0, -1, 0.5f}};
        return pad == 1;
    }"""


def test_a_gamepad_drives_actions_in_a_window(game):
    library = game.folder / "gamepad.so"
    subprocess.run(["cc", "-DGLFW_INCLUDE_NONE", "-shared", "-fPIC", "-xc", "-", "-o", library],
                   input=GAMEPAD, text=True, check=True)
    game.write_scene(lua=LISTEN, files={"game.xml": ACTIONS}, update="""
        check.near(input.strength("left"), 0.75)
        assert(input.key_down("PadLeft"))
        print(input.pad_axis("LeftY"), input.pad_axis("LeftTrigger"), input.strength("fire"))""")
    options = harness.environment()["ASAN_OPTIONS"] + ":verify_asan_link_order=0"
    with x_desktop.started() as desktop:
        run = game.call("--frames", 1,
                        env={"DISPLAY": desktop.display, "LD_PRELOAD": str(library), "ASAN_OPTIONS": options})
    assert run.printed == ["0.125\t0\t0.5"]
