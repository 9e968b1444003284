"""lt.scenes: switching, pushing and popping, with transitions and the progress bar."""
import numpy
import pytest
from PIL import ImageGrab

import x_desktop
from harness import LAYOUT, STEADY_HEAP

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
NOTING = """
    local lt, check, scene = require "leitai", require "check", {}
    local function note(word) check.note("NAME." .. word) end
    function scene:enter(argument) note("enter:" .. tostring(argument)) ENTER end
    function scene:reenter(argument) note("reenter:" .. tostring(argument)) end
    function scene:exit() note "exit" EXIT end
    return scene"""


def scene(name, nodes="", widgets="", attributes="", enter="", exit=""):
    """The files of a scene that notes when it comes and goes."""
    return {f"{name}.scene": f'<Scene Script="{name}.lua" Layout="{name}.xml" {attributes}>{nodes}</Scene>',
            f"{name}.xml": LAYOUT.format(widgets),
            f"{name}.lua": NOTING.replace("NAME", name).replace("ENTER", enter).replace("EXIT", exit)}


def direct(game, steps, files, frames, **more):
    """`steps` is a task of the game's own, which outlives the scenes. It must reach its end."""
    director = f"""local lt, check = require "leitai", require "check"
        local find, scenes = lt.find, lt.scenes
        local function frames(count) for _ = 1, count or 1 do lt.wait() end end
        lt.spawn(function() frames() {steps}\nprint "done" end)"""
    run = game.play(lua='require "director"', files=files | {"director.lua": director}, frames=frames, **more)
    assert run.printed[-1:] == ["done"]
    return run


def test_scenes_are_switched_pushed_and_popped_with_arguments(game):
    direct(game, frames=8, files=scene("a", '<Node Name="InA"/>') | scene("b") | scene("c"), steps="""
        local first = lt.scene
        scenes.switch("a.scene", 1)
        check.heard ""
        frames()
        check.heard "a.enter:1"
        local a = lt.scene
        assert(not first:exists() and find "InA")
        scenes.push("b.scene", 2)
        scenes.push("b.scene", "a double click")
        frames()
        check.heard "b.enter:2"
        assert(lt.scene ~= a and not find "InA" and a:find "InA")
        scenes.switch("c.scene")
        frames()
        check.heard "b.exit c.enter:nil"
        scenes.push("b.scene", 3)
        frames()
        scenes.pop(4)
        scenes.pop "a double click"
        frames()
        scenes.pop(5)
        frames()
        check.fails(scenes.pop, "no scene under this one")
        check.heard "b.enter:3 b.exit c.reenter:4 c.exit a.reenter:5"
        assert(lt.scene == a and find "InA")""")


def test_every_scene_exits_when_the_game_ends(game):
    files = scene("a", enter='lt.scenes.push "b.scene"', exit='print "a"') | scene("b", exit='print "b"')
    assert game.play(enter='lt.scenes.switch "a.scene"', files=files, frames=3).printed == ["b", "a"]


BUSY = """
    lt.on("KeyDown", function() note "key" end)
    lt.every(2 / 60, function() note "timer" end)
    lt.spawn(function() lt.wait(3 / 60) note "task" end)
    lt.tween(lt.find "Box", { X = 60 }, 1)
    local Only = { update = function() note "state" end, exit = function() note "left" end }
    lt.fsm { start = 1, states = { Only } }
    function scene:update() note "update" end"""


def test_a_scene_waits_under_another_and_ends_when_it_is_left(game):
    files = scene("a", '<Node Name="Box"/>', '<Button Dimension="0 0 50 50"/>', enter=BUSY) | scene("b")
    direct(game, files=files, frames=30, steps="""
        scenes.switch "a.scene"
        frames()
        local box = find "Box"
        scenes.push "b.scene"
        frames(10)
        check.keys "K"
        assert(not check.click(10, 10))
        check.heard "a.enter:nil a.update a.state b.enter:nil"
        check.near(box.X, 1)
        scenes.pop()
        frames(2)
        check.keys "K"
        assert(check.click(10, 10))
        check.near(box.X, 3)
        scenes.switch "b.scene"
        frames(10)
        check.keys "K"
        check.heard("b.exit a.reenter:nil a.timer a.update a.state a.key a.task a.update a.state "
                    .. "a.exit a.left b.enter:nil")""")


WALL = '<Mesh Scale="50 50 1" Color="{}" Lit="false"/>'
PANEL = '<Panel Dimension="{} 0 40 40" Background="#00ff00"/>'


@pytest.mark.parametrize("nodes, behind", [("", RED), (WALL.format("#0000ff"), BLUE)])
def test_a_pushed_scene_without_nodes_shows_the_world_below(game, nodes, behind):
    run = game.play(PANEL.format(0), WALL.format("#ff0000"), 'lt.scenes.push "menu.scene"', frames=2,
                    files=scene("menu", nodes, PANEL.format(100)))
    assert [tuple(run.picture[20, x]) for x in (20, 120, 200)] == [behind, GREEN, behind]


def test_a_lasting_layout_stays_over_every_scene(game):
    hud = f"""<QuickGUILayout Lasting="true" Script="hud.lua"><Sheet>{PANEL.format(0)}
              <Label Name="Ticks" Y="100" Text="{{ticks}}"/></Sheet></QuickGUILayout>"""
    files = scene("a", widgets='<Panel Dimension="0 0 80 40" Background="#ff0000"/>') | {
        "hud.xml": hud, "hud.lua": """local hud = { ticks = 0 }
            require("leitai").every(1 / 60, function() hud.ticks = hud.ticks + 1 end)
            return hud"""}
    run = direct(game, files=files, frames=6, enter='lt.open_layout "hud.xml"', steps="""
        scenes.switch "a.scene"
        frames()
        scenes.push "main.scene"
        frames()
        scenes.pop()""")
    assert run.widget("Ticks")["text"] == "6"
    assert [tuple(run.picture[20, x]) for x in (20, 60)] == [GREEN, RED]


def smooth(share):
    return share * share * (3 - 2 * share)


# It covers for 8 frames and uncovers for 8. The first frame shows none of it.
@pytest.mark.parametrize("kind", ["Fade", "Wipe", "Doors"])
@pytest.mark.parametrize("frame, under, cover", [(3, RED, smooth(2 / 8)), (11, BLUE, smooth(6 / 8))])
def test_a_transition_covers_one_scene_and_uncovers_the_next(game, kind, frame, under, cover):
    options = f'{{ transition = "{kind}", seconds = 16 / 60, color = "#00ff00" }}'
    run = game.play(attributes='Background="#ff0000"', frames=frame, size=(256, 64),
                    enter=f'lt.game.Paused = true lt.scenes.switch("a.scene", nil, {options})',
                    files=scene("a", attributes='Background="#0000ff"'))
    x = (numpy.arange(256) + 0.5) / 256
    covered = {"Fade": numpy.full(256, cover), "Wipe": x < cover if under == RED else x > 1 - cover,
               "Doors": abs(x - 0.5) > (1 - cover) / 2}[kind]
    wanted = numpy.outer(covered, GREEN) + numpy.outer(1.0 - covered, under)
    assert abs(run.picture - wanted).max() <= 1


def test_a_transition_leaves_nothing_behind(game):
    run = game.play(enter='lt.scenes.switch("a.scene", nil, { transition = "Fade", seconds = 0.1 })',
                    frames=7, files=scene("a", attributes='Background="#0000ff"'))
    assert (run.picture == BLUE).all()


def test_pictures_are_let_go_with_their_scene_and_come_back(game):
    def pictured(name):
        return scene(name, f'<Mesh Scale="50 50 1" Texture="{name}.png" Lit="false"/>',
                     f'<Image Source="{name}.png" Dimension="0 0 20 20"/>')

    files = pictured("a") | pictured("b") | scene("empty")
    files |= {"a.png": numpy.full((1024, 1024, 3), RED), "b.png": numpy.full((8, 8, 3), BLUE)}
    run = direct(game, files=files, frames=16, env=STEADY_HEAP, steps="""
        local function visit(name) scenes.switch(name) frames(2) return lt.memory() end
        visit "b.scene"
        local with, without = visit "a.scene", visit "b.scene"
        assert(with.c_bytes - without.c_bytes > 4 << 20 and with.gl_objects == without.gl_objects)
        scenes.push "a.scene"
        frames(2)
        with = lt.memory()
        scenes.pop()
        frames(2)
        assert(with.c_bytes - lt.memory().c_bytes > 4 << 20)
        check.equal(lt.memory().gl_objects, without.gl_objects)
        visit "a.scene"
        scenes.push "empty.scene"
        scenes.switch "empty.scene" """)
    assert (run.picture == RED).all()


def test_a_thousand_switches_leave_memory_and_gl_objects_flat(game):
    def full(name):
        return scene(name, f"""<Light Kind="Point"/><Mesh Name="Box" Texture="{name}.png"/>
                               <Text3D Text="擂台"/><Prefab Source="part.scene"/>""",
                     f"""<Image Source="{name}.png"/><Column><Label Repeat="3" Text="{{index}}"/></Column>""",
                     enter="note = function() end " + BUSY.replace("2 / 60", "100"))

    files = full("a") | full("b") | {
        "a.png": numpy.full((8, 8, 3), RED), "b.png": numpy.full((8, 8, 3), BLUE),
        "part.scene": '<Scene Script="part.lua"><Mesh Shape="Sphere"/></Scene>',
        "part.lua": """local lt = require "leitai"
                       lt.tween(lt.scene, { Ambient = "#ffffff" }, 9, { done = print })
                       return { enter = function() lt.spawn(lt.wait, "KeyUp") end }"""}
    run = direct(game, files=files, frames=1202, size=(32, 32), env=STEADY_HEAP, steps="""
        for count = 1, 1200 do
          scenes.switch(count % 2 == 0 and "a.scene" or "b.scene", { ("x"):rep(1000) })
          frames()
          pcall(check.heard, "")
          if count == 200 or count == 1200 then
            collectgarbage()
            local used = lt.memory()
            print(used.c_bytes, used.lua_bytes, used.gl_objects, lt.stats().objects)
          end
        end""")
    before, after = (numpy.array(line.split(), int) for line in run.printed[:2])
    # The least that a switch could leak is a block of 16 bytes.
    assert (after - before <= [8000, 8000, 0, 0]).all(), (before, after)


def test_misuse_is_explained(game):
    direct(game, frames=5, files=scene("a", exit='check.fails(lt.scenes.pop, "no scene under")'), steps="""
        check.fails(function() scenes.switch "b.scene" end, "director.lua:", "b.scene")
        check.fails(function() scenes.push("a.scene", nil, { transition = "Fad" }) end, "Fade")
        check.fails(function() scenes.push("a.scene", nil, { time = 1 }) end, "transition, seconds, color")
        scenes.push "a.scene"
        frames()
        scenes.pop()
        frames()
        check.heard "a.enter:nil a.exit" """)


def test_a_scene_that_pushes_itself_meets_the_limit(game):
    game.play(enter='lt.scenes.push "main.scene"', frames=200, size=(8, 8), status=1).says(
        ("main.lua:2:", "at most 100 scenes"))


@pytest.mark.parametrize("files, message", [
    ({"a.scene": "<Scene>\n<Mesh Shap='Box'/></Scene>"}, ("a.scene:2:7: error:", "Shape")),
    ({"a.scene": "<Scene"}, "a.scene:1:"),
    ({"a.scene": "<QuickGUILayout/>"}, ("a.scene:1:", "must be Scene")),
    (scene("a", widgets='<Button OnClick="absent"/>'), ("a.xml:1:", "absent")),
])
@pytest.mark.parametrize("move", ["switch", "push"])
def test_a_fault_in_the_next_scene_is_reported(game, move, files, message):
    game.play(enter=f'lt.scenes.{move} "a.scene"', files=files, frames=3, status=1).says(message)


def bars_while_loading(desktop, game, files):
    """The lengths that the bar of 160 pixels is seen to have, until the blue big.scene shows."""
    game.write_scene(lua=x_desktop.SIGNALS + 'lt.on("KeyDown", function() lt.scenes.push "big.scene" end)',
                     files=files)
    lengths = []
    with desktop.play(game, "main.scene", "--size", "400x250") as window:
        window.xdotool("mousemove", "--window", window.id, 0, 0)
        x, y = (int(word[2:]) for word in window.xdotool("getmouselocation").split()[:2])

        def has_loaded():
            row = numpy.asarray(ImageGrab.grab((x, y + 125, x + 400, y + 126), xdisplay=desktop.display))[0]
            if (row[:120] == 0).all() and (row[120:280] > 0).all():
                lengths.append(int((row[:, 0] > 200).sum()))
            return (row == BLUE).all()

        window.xdotool("key", "k")
        x_desktop.wait_until(has_loaded)
    return lengths


def test_a_long_load_shows_a_growing_bar_in_the_window(desktop, game):
    """The scene is one prefab on one line, and each of its pictures takes a while to decode."""
    game.write({"0.png": numpy.zeros((1024, 1024, 3))})
    pictures = {f"{i}.png": (game.root / "0.png").read_bytes() for i in range(100)}
    meshes = "".join(f'<Mesh Texture="{name}" Visible="false"/>' for name in pictures)
    lengths = bars_while_loading(desktop, game, pictures | {
        "big.scene": '<Scene Background="#0000ff"><Prefab Source="art.scene"/></Scene>',
        "art.scene": f"<Scene>{meshes}</Scene>"})
    assert lengths == sorted(lengths) and len(set(lengths)) > 1 and lengths[-1] <= 144


def test_the_bar_stays_while_a_script_builds_the_scene(desktop, game):
    files = scene("big", "<Node/>", attributes='Background="#0000ff"', enter="""
        local stop = os.clock() + 1
        while os.clock() < stop do lt.scene:add("Node"):destroy() for _ = 1, 1e5 do end end""")
    assert bars_while_loading(desktop, game, files)
