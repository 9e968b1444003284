"""What is at a pixel, along a ray or within a shape, and the mouse events of nodes."""
import random

import numpy
import pytest

from gltf_writer import Gltf, channel, shift, square, turn
from ray_tracer import element, sides_of, unit

LUA = """
local function show(...) print(table.concat({ ... }, " ")) end
local function name_at(x, y) local node = lt.pick(x, y); return node and node.Name end
"""
FLAT = '<Camera Name="Eye" Projection="Orthographic" Size="24" Z="20"/>'  # ten pixels a unit
MOUSE = "MouseEnter MouseLeave MouseButtonDown MouseButtonUp Click"


def lua_list(values):
    return "{" + ", ".join(lua_list(each) if numpy.ndim(each) else str(each) for each in values) + "}"


def spread(chance, reach):
    return tuple(round(chance.uniform(-reach, reach), 4) for _ in range(3))


def any_pose(chance, reach, least=0.6, most=2):
    return {"Position": spread(chance, reach), "Rotation": spread(chance, 180),
            "Scale": tuple(round(chance.uniform(least, most), 3) * chance.choice((1, 1, -1)) for _ in "xyz")}


def banner(is_two_sided):
    """A strip that two bones bend and a morph target bulges."""
    file = Gltf()
    heights = numpy.repeat(numpy.linspace(-1, 1, 13), 2)
    share = (heights + 1) / 2
    mesh = file.mesh({
        "POSITION": numpy.transpose([[-0.6, 0.6] * 13, heights, 0 * heights]),
        "JOINTS_0": [(0, 1, 0, 0)] * 26,
        "WEIGHTS_0": numpy.transpose([1 - share, share, 0 * share, 0 * share]),
        "indices": [2 * row + corner for row in range(12) for corner in (0, 1, 2, 2, 1, 3)],
        "targets": [{"POSITION": numpy.outer(1 - heights ** 2, (1, 0, 1))}],
        "material": file.material(doubleSided=is_two_sided)})
    tip = file.node(name="Tip")
    skin = file.skin([file.node(tip, name="Foot"), tip], [shift()] * 2)
    cloth = file.node(name="Cloth", mesh=mesh, skin=skin)
    file.animation("Wave", channel(tip, "rotation", {0: turn(60), 1: turn(170, (0.6, 0, 0.8))}),
                   channel(cloth, "weights", {0: [0.5], 1: [1.5]}))
    return file


def any_camera(chance, name):
    rotation, distance = spread(chance, 180), chance.uniform(5, 10)
    back = element("Node", Rotation=rotation).placed()[0].matrix[:3, 2]
    near, far = chance.choice([(0.01, 1000), (0.1, 1000), (0.1, 10000), (distance, distance + 2)])
    return element("Camera", Name=name, Rotation=rotation, Near=near, Far=far,
                   Position=tuple((back * distance + spread(chance, 1)).round(4)),
                   Projection=chance.choice(("Perspective", "Perspective", "Orthographic")),
                   Fov=chance.randint(10, 70), Size=chance.randint(2, 8))


def picks_and_pixels(game, scale, count, step):
    """For each sampled pixel of `count` cameras: the number that is picked, and the one drawn."""
    chance = random.Random(scale)
    kinds = [("Mesh", {"Shape": shape}) for shape in ["Box"] * 4 + ["Plane", "Plane", "Cylinder", "Sphere"]]
    kinds += [("Model", {"Source": f"{side}.glb", "Animation": "Wave", "Speed": 5 + 4 * i})
              for i, side in enumerate(["one", "both"] * 3)]
    solids = [element(tag, Name=f"S{i}", Lit="false", Color=f"#{16 * i:02x}0000", **more,
                      **any_pose(chance, 2.2))
              for i, (tag, more) in enumerate(kinds, 1)]
    scene = element("Node", *solids[::2], Scale=(-1.2, 0.8, 1), Rotation=(20, 30, 0)), *solids[1::2]
    cameras = [any_camera(chance, f"C{i}") for i in range(count)]
    views = "".join(f'<Viewport Camera="C{i}" Dimension="{3 + i % 25 * 24} {5 + i // 25 * 18} 22 16"/>'
                    for i in range(count))
    run = game.play(views, "".join(map(str, [*scene, *cameras])), lua=LUA, attributes='Background="#000000"',
                    enter=f"""lt.on("FrameEnded", function()
        for _, view in ipairs(find("Main"):children()) do
          local rect = view.ScreenRect
          for i = 0, 19 * 13 - 1, {step} do
            local x, y = (rect.x + 2 + i % 19) * {scale} // 1, (rect.y + 2 + i // 19) * {scale} // 1
            show(x, y, (name_at((x + 0.5) / {scale}, (y + 0.5) / {scale}) or "S0"):sub(2))
          end
        end end)""",
                    files=banner(False).files("one.glb") | banner(True).files("both.glb"),
                    options=("--scale", scale), size=(606, 8 + count // 25 * 18))
    x, y, picked = numpy.loadtxt(run.printed).astype(int).T
    return picked, (run.picture[y, x, 0] + 8) // 16


@pytest.mark.parametrize("scale", [1, 1.25, 1.5, 2])
def test_a_pick_hits_what_is_drawn_through_any_camera(game, scale):
    picked, drawn = picks_and_pixels(game, scale, count=250, step=13)
    assert len(set(picked)) == 15 and (picked > 0).mean() > 0.25
    # The driver moves corners to 1/256 of a pixel, so a centre that lies on an edge may go either way.
    assert (picked != drawn).mean() < 0.002


def nearest_hit(meshes, start, way):
    hits = []
    for mesh in meshes:
        to_own = numpy.linalg.inv(mesh.matrix)
        own_way = to_own[:3, :3] @ way
        for distance, is_hit, normal in sides_of(mesh.get("Shape"), (to_own @ [*start, 1])[:3], own_way):
            if is_hit.all() and distance[0] > 0 and normal @ own_way < 0:
                hits.append((distance[0], mesh.get("Name"), unit(normal @ to_own[:3, :3])))
    return min(hits, default=None)


def boxes_meet(a, b):
    """Each is the matrix of a unit cube. They are apart if some axis has a gap."""
    edges = numpy.hstack([a[:3, :3], b[:3, :3]]).T
    axes = numpy.cross(edges[:, None], edges).reshape(-1, 3)
    return (abs(axes @ (a - b)[:3, 3]) <= abs(axes @ edges.T).sum(axis=1) / 2).all()


def gap_to_box(matrix, point):
    sizes = numpy.linalg.norm(matrix[:3, :3], axis=0)
    own = (numpy.linalg.inv(matrix) @ [*point, 1])[:3]
    return numpy.linalg.norm((own - own.clip(-0.5, 0.5)) * sizes)


def test_rays_and_overlaps_agree_with_geometry(game):
    chance = random.Random(1)
    boxes = [element("Mesh", Name=f"B{i}", Shape="Box", **any_pose(chance, 4, 0.3, 4)).placed()[0]
             for i in range(14)]
    rays = [(spread(chance, 6), spread(chance, 3)) for _ in range(120)]
    balls = [(spread(chance, 5), chance.choice((0, 0.1, 1, 4))) for _ in range(80)]
    crates = [element("Node", **any_pose(chance, 5, 0.05, chance.choice((0.2, 6)))).placed()[0]
              for _ in range(80)]
    calls = [f"ray({lua_list(start)}, {lua_list(way)})" for start, way in rays]
    calls += [f"list(lt.overlap_sphere({lua_list(centre)}, {radius}))" for centre, radius in balls]
    calls += ["list(lt.overlap_box({}, {}, {{ rotation = {} }}))".format(
        *(lua_list(crate.get(name)) for name in ("Position", "Scale", "Rotation"))) for crate in crates]
    lines = iter(game.play(scene="".join(map(str, boxes)), enter="\n".join(calls), lua=LUA + """
        local function list(nodes)
          for i, node in ipairs(nodes) do nodes[i] = node.Name end
          show(table.unpack(nodes))
        end
        local function ray(...)
          local hit = lt.raycast(...)
          if hit then show(hit.node.Name, hit.distance, tostring(hit.position), tostring(hit.normal))
          else show() end
        end""").printed)
    for start, way in rays:
        way, words = unit(numpy.array(way)), next(lines).split()
        hit = nearest_hit(boxes, start, way)
        assert words[:1] == ([hit[1]] if hit else [])
        if hit:
            assert list(map(float, words[1:])) == pytest.approx([hit[0], *(start + hit[0] * way), *hit[2]],
                                                                abs=2e-4)
    for centre, radius in balls:
        assert next(lines).split() == [box.get("Name") for box in boxes
                                       if gap_to_box(box.matrix, centre) <= radius]
    for crate in crates:
        assert next(lines).split() == [box.get("Name") for box in boxes
                                       if boxes_meet(box.matrix, crate.matrix)]


def test_picks_follow_nodes_that_move_come_hide_and_go(game):
    game.play(scene=FLAT + '<Node Name="A"/><Node Name="B"/>', frames=24, lua="""
        local boxes, random = {}, math.random
        local function place(box) box.Position = { random() * 30 - 15, random() * 22 - 11, random() * 10 } end
        local function compare()
          local shown = {}
          for _, box in ipairs(boxes) do
            if box.Visible and box:parent().Visible then
              shown[#shown + 1] = { box, box.X + box:parent().X, box.Y, box.Z }
            end
          end
          for _ = 1, 25 do
            local x, y, best = random() * 30 - 15, random() * 22 - 11, { [4] = -1 }
            for _, at in ipairs(shown) do
              if math.abs(at[2] - x) < 1 and math.abs(at[3] - y) < 1 and at[4] > best[4] then best = at end
            end
            check.equal(lt.pick(160 + 10 * x, 120 - 10 * y), best[1])
          end
          check.equal(#lt.overlap_sphere({ 0, 0, 0 }, 100), #shown)
        end""", update="""
        math.randomseed(frame)
        local count = frame % 5 == 1 and 200 or 6
        for _ = 1, count do
          boxes[#boxes + 1] = find(random(2) == 1 and "A" or "B"):add("Mesh", { Scale = { 2, 2, 0.01 } })
          place(boxes[#boxes])
        end
        compare()
        for _ = 1, count do place(boxes[random(#boxes)]); boxes[random(#boxes)].Visible = random(3) > 1 end
        find("B").X, find("B").Visible = frame // 4, frame % 7 ~= 0
        compare()
        for _ = 1, frame % 8 == 0 and #boxes - 5 or 3 do table.remove(boxes, random(#boxes)):destroy() end
        compare()""")


def test_what_picks_and_rays_pass_through(game):
    halves = numpy.array([[(255, 255, 255, 255)] * 4 + [(255, 255, 255, 0)] * 4])
    file = Gltf()
    leaf = file.material(texture=file.texture(halves), alphaMode="MASK")
    file.node(name="Leaf", mesh=file.mesh(square(4, material=leaf)))
    game.play(scene=FLAT + """<Mesh Name="Wall" Scale="32 24 1" Z="-3"/>
        <Model Name="Cut" Source="leaf.glb" X="-10"/><Model Name="Away" Source="leaf.glb" X="-5" Yaw="180"/>
        <Mesh Name="Glass" Texture="halves.png" Scale="4 4 1"/><Mesh Name="Unseen" Color="#00000000" X="5"/>
        <Node Pickable="false"><Mesh X="8"/></Node><Node Visible="false"><Mesh X="10"/></Node>
        <Node Name="Pair"><Mesh Name="Ball" Shape="Sphere" Y="6" Scale="4 4 4"/></Node>
        <Model Name="Flag" Source="flag.glb" Y="-6"/><Text3D Text="名" X="12"/>""", lua=LUA, enter="""
        local function cast(x, y, options) return lt.raycast({ x, y, 9 }, { 0, 0, -2 }, options) end
        for x, names in pairs { [-11] = "Cut Cut", [-9] = "Wall Wall", [-4] = "Wall Wall",
            [-1] = "Glass Glass", [1] = "Wall Glass", [5] = "Wall Unseen", [8] = "Wall Wall",
            [10] = "Wall Wall", [12] = "Wall Wall" } do
          check.equal(name_at(160 + 10 * x, 120) .. " " .. cast(x, 0).node.Name, names)
        end
        check.equal(select(5, lt.pick(50, 120)), "Leaf")
        check.equal(cast(0, -5.1).part .. cast(0, -5.1).bone .. cast(0, -6.9).bone, "ClothTipFoot")
        check.near(cast(0, 6).distance, 7, 0.01)
        check.equal(cast(0, 6, { distance = 6.9 }), nil)
        check.equal(cast(0, 6, { ignore = find("Pair") }).node.Name, "Wall")
        check.equal(lt.overlap_sphere({ 0, 6, 0 }, 0.1)[1].Name, "Ball")
        check.equal(#lt.overlap_sphere({ 0, 6, 0 }, 0.1, { ignore = find("Pair") }), 0)
        check.equal(#lt.overlap_box({ 1.8, 7.8, 0 }, { 0.5, 0.5, 0.5 }), 0)
        check.equal(#lt.overlap_box({ 9, 0, 0 }, { 4, 1, 1 }), 0)
        check.equal(lt.pick(-1, 120), nil)""",
              files={"halves.png": halves} | file.files("leaf.glb") | banner(False).files("flag.glb"))


def test_wrong_calls_are_explained(game):
    game.play('<Label Name="Word"/>',
              FLAT + '<Mesh Name="Box"/><Mesh Scale="0 0 0"/><Mesh Scale="1e15 0 1e15"/>',
              lua="""local zero, down = { 0, 0, 0 }, { 0, -1, 0 }
        lt.pick(1, 1); lt.raycast(zero, down); lt.overlap_sphere(zero, 1); lt.overlap_box(zero, down)
        function scene:exit() lt.pick(1, 1); lt.raycast(zero, down) end""", enter="""
        local function fails(text, call, ...)
          local arguments = table.pack(...)
          check.fails(function() call(table.unpack(arguments, 1, arguments.n)) end, text)
        end
        fails("number expected", lt.pick, 1)
        fails("finite", lt.pick, 0 / 0, 1)
        fails("points nowhere", lt.raycast, zero, zero)
        fails("3 numbers", lt.raycast, { 1, 2 }, down)
        fails("finite", lt.raycast, { 1 / 0, 0, 0 }, down)
        fails("distance", lt.raycast, zero, down, { distance = -1 })
        fails("distance", lt.raycast, zero, down, { distanse = 1 })
        fails("table", lt.raycast, zero, down, 5)
        fails("must be a node", lt.raycast, zero, down, { ignore = "Box" })
        fails("must be a node", lt.raycast, zero, down, { ignore = find("Word") })
        fails("negative", lt.overlap_sphere, zero, -1)
        fails("rotation", lt.overlap_box, zero, down, { rotation = 5 })
        local eye = find("Eye")
        fails("number expected", eye.project, eye, 1, 2)
        fails("finite", eye.unproject, eye, 1, 2, 0 / 0)
        fails("Camera", eye.project, find("Box"), 1, 2, 3)
        lt.raycast({ 1e14, 1e14, 0 }, { -1, -1, 0 }, { distance = math.huge })
        check.equal(#lt.overlap_sphere(zero, 1e15), 3)
        eye.Scale = zero
        check.equal(lt.pick(160, 120), nil)""")


PAIR = FLAT + """<Node Name="Pair"><Mesh Name="A" X="-5" Scale="4 4 4"/><Mesh Name="B" X="5" Scale="4 4 4"/>
    </Node>"""


def test_events_bubble_and_heed_the_interface(game):
    game.play("""<Label Text="字" Dimension="90 100 20 20"/><Button Name="Cover" Dimension="90 125 20 15"/>
        <ComboBox Name="Choice" Dimension="0 0 80 30"><ListItem Text="甲"/></ComboBox>
        <Viewport Dimension="240 0 80 60"/>
        <Window Name="Ask" Modal="true" Visible="false" Dimension="0 0 80 80"/>""", PAIR, frames=3, enter=f"""
        check.listen("Pair", "{MOUSE}"); check.listen("A", "MouseEnter MouseLeave")
        check.equal(check.click(100, 110), false)
        check.heard "Pair.MouseEnter A.MouseEnter A.MouseButtonDown A.MouseButtonUp A.Click"
        check.drag(100, 110, 210, 120)
        check.heard "A.MouseButtonDown A.MouseLeave A.MouseButtonUp Pair.Click"
        check.click(210, 120, "Right"); check.heard "B.MouseButtonDown B.MouseButtonUp"
        check.drag(210, 120, 300, 200); check.heard "B.MouseButtonDown Pair.MouseLeave B.MouseButtonUp"
        check.click_on("Cover"); check.heard ""
        check.drag(100, 130, 210, 120); check.heard ""
        check.click_on("Choice"); check.click(210, 120); check.heard ""
        check.click_on("Choice"); check.click(292, 30); inject.mouse_position(210, 120)
        check.heard "Pair.MouseEnter"
        inject.mouse_leaves(); check.heard "Pair.MouseLeave"
        find("Ask").Visible = true
        check.click(210, 120); check.heard ""
        find("Ask").Visible = false""", update="""
        if frame == 2 then check.heard "Pair.MouseEnter"; find("Pair").X = 10 end
        if frame == 3 then
          check.heard "A.MouseEnter"
          find("A"):on("Click", function(event) check.note(event.button .. event.x); event:stop() end)
          check.click(211, 120); check.heard "A.MouseButtonDown A.MouseButtonUp Left211"
        end""")


def test_handlers_may_destroy_nodes_and_inject_input(game):
    game.play(scene=FLAT, enter=f"""
        for name, expected in pairs {{
          MouseEnter = "G.MouseEnter M.MouseEnter",
          MouseButtonDown = "G.MouseEnter M.MouseEnter M.MouseButtonDown",
          MouseButtonUp = "G.MouseEnter M.MouseEnter M.MouseButtonDown M.MouseButtonUp",
          Click = "G.MouseEnter M.MouseEnter M.MouseButtonDown M.MouseButtonUp M.Click",
          MouseLeave = "G.MouseEnter M.MouseEnter M.MouseButtonDown M.MouseButtonUp M.Click M.MouseLeave",
        }} do
          local group = lt.scene:add("Node", {{ Name = "G" }})
          local mesh = group:add("Mesh", {{ Name = "M" }})
          check.listen(group, "MouseEnter MouseLeave"); check.listen(mesh, "{MOUSE}")
          mesh:on(name, function() group:destroy() end)
          check.click(160, 120); inject.mouse_position(0, 0)
          check.heard(expected)
        end
        local group = lt.scene:add("Node", {{ Name = "G" }})
        check.listen(group, "MouseEnter MouseLeave")
        check.listen(group:add("Mesh", {{ Name = "M" }}), "{MOUSE}")
        local flee = group:on("MouseEnter", function() inject.mouse_position(0, 0) end)
        inject.mouse_position(160, 120); check.heard "G.MouseEnter G.MouseLeave"
        group:off("MouseEnter", flee)
        group:on("MouseButtonDown", function() inject.mouse_button_up("Left") end)
        check.click(160, 120)
        check.heard "G.MouseEnter M.MouseEnter M.MouseButtonDown M.MouseButtonUp M.Click" """)


def test_a_viewport_is_picked_where_it_shows(game):
    game.play("""
        <Viewport Name="Framed" Camera="Close" Dimension="0 0 80 80" Padding="20"/>
        <Viewport Name="Turned" Camera="Side" Dimension="100 0 80 80" Rotation="90"/>
        <Viewport Camera="Close" Dimension="200 0 80 80"/><Button Dimension="220 20 40 40"/>
        <Viewport Camera="Close" Dimension="0 160 80 80" MouseThrough="true"/>
        <Viewport Camera="Side" Only="A" Transparent="true" Dimension="160 80 80 80"/>
        <Panel Dimension="100 160 80 40" Scrolls="false">
          <Viewport Camera="Close" Dimension="0 0 80 80"/></Panel>""",
              PAIR + """<Camera Name="Close" Projection="Orthographic" Size="2" Position="-5 0 9"/>
        <Camera Name="Side" Projection="Orthographic" Size="16" Z="9"/>""", lua=LUA, enter="""
        check.listen("Pair", "Click")
        local function both(x, y, picked, clicked)
          check.equal(name_at(x, y), picked)
          check.click(x, y); check.heard(clicked and clicked .. ".Click" or "")
        end
        both(40, 40, "A", "A")
        both(15, 40)
        both(140, 15, "A", "A")
        both(140, 65, "B", "B")
        both(115, 40)
        both(240, 40, "A")
        both(40, 200, "A")
        both(175, 120, "A", "A")
        both(225, 120, "B")
        both(140, 190, "A", "A")
        both(140, 220)""")


@pytest.mark.parametrize("nodes", ["", "<Mesh/>"])
def test_a_scene_that_waits_gets_no_mouse(game, nodes):
    over = """local lt, check = require "leitai", require "check"
        return { update = function()
          lt.inject.mouse_position(100, 200); lt.inject.mouse_button_up("Left")
          check.click(110, 120); lt.inject.mouse_wheel(1); lt.inject.mouse_position(0, 0)
          lt.scenes.pop()
        end }"""
    run = game.play(scene=PAIR, frames=5, enter=f"""
        find("Eye").Orbit = true
        check.listen("A", "{MOUSE}")
        inject.mouse_position(110, 120); inject.mouse_button_down("Left")
        check.heard "A.MouseEnter A.MouseButtonDown"
        lt.scenes.push("over.scene")""", lua="""
        function scene:reenter()
          check.heard ""
          inject.mouse_position(300, 10); check.heard "A.MouseLeave"
          check.equal(tostring(find("Eye").Position), "0 0 20")
          print("back")
        end""", files={"over.scene": f'<Scene Script="over.lua">{nodes}</Scene>', "over.lua": over})
    assert run.printed == ["back"]
