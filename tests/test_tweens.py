"""lt.tween."""
from math import cos, pi, sin

import pytest


def out_bounce(t):
    """Penner's four parabolas."""
    for end, middle, floor in (1, 0, 0), (2, 1.5, 0.75), (2.5, 2.25, 0.9375), (3, 2.625, 0.984375):
        if t < end / 2.75:
            return 7.5625 * (t - middle / 2.75) ** 2 + floor


# Penner's ease-out curves. His Expo and Elastic miss their end by up to 1/1024, which the engine's do not.
OUT = {
    "Quad": lambda t: t * (2 - t),
    "Cubic": lambda t: (t - 1) ** 3 + 1,
    "Sine": lambda t: sin(t * pi / 2),
    "Expo": lambda t: 1 - 2 ** (-10 * t),
    "Back": lambda t: 1 + 2.70158 * (t - 1) ** 3 + 1.70158 * (t - 1) ** 2,
    "Elastic": lambda t: 1 - 2 ** (-10 * t) * cos(t * 2 * pi / 0.3),
    "Bounce": out_bounce,
}
CURVES = {"Linear": lambda t: t}
for name, out in OUT.items():
    CURVES["Out" + name] = out
    CURVES["In" + name] = lambda t, out=out: 1 - out(1 - t)
    CURVES["InOut" + name] = lambda t, out=out: (1 - out(1 - 2 * t) if t < 0.5 else 1 + out(2 * t - 1)) / 2

BOX = '<Mesh Name="Box"/>'


def test_each_easing_follows_its_curve_and_ends_exactly(game):
    run = game.play(scene="".join(f'<Node Name="{name}" X="2"/>' for name in CURVES), frames=30, enter="""
        self.nodes = lt.scene:children()
        for _, node in ipairs(self.nodes) do lt.tween(node, { X = 12 }, 0.5, { ease = node.Name }) end""",
                    update="for _, node in ipairs(self.nodes) do print(frame, node.Name, node.X) end")
    assert len(run.printed) == 30 * 22
    for frame, name, x in map(str.split, run.printed):
        tolerance = 0.01 if name.endswith(("Expo", "Elastic")) else 1e-5
        wanted = pytest.approx(2 + 10 * CURVES[name](int(frame) / 30), abs=tolerance)
        assert float(x) == (12 if frame == "30" else wanted), (frame, name)


def test_properties_of_every_numeric_kind_move_and_show(game):
    run = game.play('<Panel Name="Card" Dimension="0 0 20 20" Background="#000000"/><Label Name="Word"/>',
                    BOX + '<Camera Name="Eye" Z="50" Fov="40"/>', frames=15, enter="""
        lt.tween(find "Box", { Position = { 4, 8, -12 }, Scale = "3 3 3" }, 1)
        lt.tween(find "Eye", { Fov = 80, X = 8 }, 1)
        lt.tween(find "Card", { X = 200, Width = 100, Background = "#ff0000" }, 1)
        lt.tween(find "Word", { TabIndex = 11 }, 1)""", update="""
        if frame < 15 then return end
        check.near(find("Box").Scale.y, 1.5)
        check.near(find("Eye").Fov, 50)
        check.equal(find("Word").TabIndex, 3)""")
    assert run.node("Box")["position"] == pytest.approx([1, 2, -3])
    assert run.node("Eye")["position"] == pytest.approx([2, 0, 50])
    assert run.widget("Card")["rect"] == pytest.approx([50, 0, 40, 20])
    assert (run.crop("Card")[5:-5, 5:-5] == [64, 0, 0]).all()


def test_a_delay_loops_and_yoyo(game):
    run = game.play(scene=BOX, frames=12, enter="""
        local box = find "Box"
        lt.tween(box, { X = 13 }, 3 / 60, { delay = 2 / 60, loops = 3, yoyo = true })
        lt.tween(box, { Y = 4 }, 4 / 60, { loops = math.huge })
        lt.tween(box, { Z = 2 }, 2 / 60, { loops = 2, yoyo = true })
        box.X = 10""", update='local box = find "Box" print(box.X, box.Y, box.Z)')
    x, y, z = zip(*(map(float, line.split()) for line in run.printed))
    assert x == pytest.approx([10, 10, 11, 12, 13, 12, 11, 10, 11, 12, 13, 13])
    assert y == pytest.approx([1, 2, 3, 4] * 3)
    assert z == pytest.approx([1, 2, 1] + [0] * 9)


def test_done_is_called_only_by_a_tween_that_arrives(game):
    game.play(scene=BOX + '<Node Name="Doomed"/>', frames=10, enter="""
        local box = find "Box"
        local function noting(word)
          return { done = function(object) check.note(word .. object.Name .. lt.stats().frames + 1) end }
        end
        self.whole = lt.tween(box, { Pitch = 1, Yaw = 1 }, 0.1, noting "whole")
        self.replaced = lt.tween(box, { X = 60 }, 0.1, noting "replaced")
        self.stopped = lt.tween(box, { Y = 60 }, 0.1, noting "stopped")
        self.orphan = lt.tween(find "Doomed", { X = 1 }, 0.1, noting "orphan")
        lt.tween(box, { Z = 5 }, 0, noting "instant")""", update="""
        if frame == 2 then
          lt.tween(find "Box", { X = 0 }, 4 / 60)
          self.stopped:stop()
          find("Doomed"):destroy()
          assert(self.replaced:is_done() and self.stopped:is_done())
        end
        check.equal(self.whole:is_done(), frame >= 6)
        if frame == 3 then check.near(find("Box").X, 15) end
        if frame == 10 then
          check.heard "instantBox1 wholeBox6"
          check.near(find("Box").Y, 20)
          assert(self.orphan:is_done() and find("Box").X == 0 and find("Box").Z == 5)
        end""")


def test_pause_stops_the_world_and_leaves_menus_moving(game):
    game.play('<Panel Name="Menu"/>', BOX, frames=6, enter="""
        lt.game.Paused = true
        lt.tween(find "Box", { X = 60 }, 1)
        lt.tween(find "Box", { Y = 60 }, 1, { real = true })
        lt.tween(find "Menu", { X = 60 }, 1)
        lt.tween(find "Menu", { Y = 60 }, 1, { real = false })""", update="""
        local in_game = 2 * math.max(frame - 3, 0)
        check.near(find("Box").X, in_game)
        check.near(find("Box").Y, frame)
        check.rect("Menu", frame, in_game, find("Menu").Width, find("Menu").Height)
        lt.game.Paused, lt.game.TimeScale = frame < 3, 2""")


def test_an_overshoot_is_held_to_the_range_of_the_property(game):
    game.play('<Panel Name="Card" Opacity="0"/>', frames=10, enter="""
        lt.tween(find "Card", { Opacity = 1 }, 0.2, { ease = "OutBack" })""",
              update='if frame >= 5 then check.equal(find("Card").Opacity, 1) end')


def test_tweens_keep_their_nodes_while_others_are_destroyed(game):
    run = game.play(frames=10, enter="""
        self.nodes = {}
        for i = 1, 3000 do
          self.nodes[i] = lt.scene:add("Node", { Name = tostring(i) })
          lt.tween(self.nodes[i], { X = 6 * i }, 1)
        end""", update="""
        if frame == 3 then
          for i = 1, 3000 do if i % 100 ~= 0 then self.nodes[i]:destroy() end end
        end
        if frame == 5 then for _ = 1, 100 do lt.scene:add("Node", { Name = "0" }) end end
        if frame == 8 then self.allocations = lt.stats().allocations end
        if frame == 10 then check.equal(lt.stats().allocations, self.allocations) end""")
    nodes = [node for node in run.dump["nodes"] if node["type"] == "Node"]
    assert len(nodes) == 130
    assert [node["position"][0] for node in nodes] == pytest.approx([int(node["name"]) for node in nodes])


def test_misuse_is_explained_and_starts_nothing(game):
    game.play('<Panel Name="Card"/>', BOX, frames=2, enter="""
        local box = find "Box"
        local function fails(cause, ...)
          local given = table.pack(...)
          check.fails(function() lt.tween(table.unpack(given, 1, given.n)) end, "main.lua:", cause)
        end
        fails("Yaw", box, { X = 1, Yaww = 1 }, 1)
        fails("holds no numbers", box, { X = 1, Shape = "Sphere" }, 1)
        fails("cannot be set", find "Card", { ScreenRect = "0 0 1 1" }, 1)
        fails("only to pixels", find "Card", { Width = "50%" }, 1)
        fails("Opacity", find "Card", { Opacity = 2 }, 1)
        fails("OutBack", box, { X = 1 }, 1, { ease = "OutBak" })
        fails("no option", box, { X = 1 }, 1, { easing = "Linear" })
        fails("seconds", box, { X = 1 })
        fails("such as {X = 5}", box, {}, 1)
        fails("widget or node", {}, { X = 1 }, 1)""", update='check.equal(find("Box").X, 0)')
