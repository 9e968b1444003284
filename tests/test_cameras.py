"""project and unproject, cameras that orbit or follow, and the Viewport widget."""
import random

import numpy
import pytest

import harness
import live
from ray_tracer import element

RED, BLUE, PANEL, BACKGROUND = (255, 0, 0), (0, 0, 255), (0, 128, 0), (48, 96, 144)
AT = """local function at(node, ...)
  local distance = node.WorldPosition:distance { ... }
  if not (distance < 1e-3) then error(node.Name .. " is at " .. tostring(node.WorldPosition), 2) end
end"""


def projection_errors(game, scale, count):
    """For each camera: how far off project is, and the way back as a share of the distance."""
    chance, cases = random.Random(scale), []
    for i in range(count):
        near, is_flat, fov, size = 10 ** chance.uniform(-2, 0), i % 3 == 0, chance.uniform(5, 150), 40
        rect = (chance.randrange(0, 100, 4), chance.randrange(0, 100, 4), chance.randrange(20, 220, 4),
                chance.randrange(20, 140, 4)) if i % 2 else (0, 0, 320, 240)
        eye = [chance.randint(-6400, 6400) / 64 for _ in "xyz"]  # exact as floats
        angles = [chance.uniform(-180, 180) for _ in "xyz"]
        angles[0] = chance.choice((90, -90, *[angles[0]] * 6))
        pose = element("Camera", Position=eye, Rotation=angles).placed()[0]
        ahead = near * 100000 ** chance.choice((0, 1, *[chance.random()] * 6))
        across, up = chance.uniform(-1, 1), chance.uniform(-1, 1)
        reach = size / 2 if is_flat else ahead * numpy.tan(numpy.radians(fov / 2))
        point = (pose.matrix @ [across * reach * rect[2] / rect[3], up * reach, -ahead, 1])[:3]
        depth = (ahead - near) / (99999 * near) * (1 if is_flat else 100000 * near / ahead)
        cases.append(([*eye, *angles, near, fov, int(is_flat), i % 2, *rect, *point],
                      [rect[0] + rect[2] * (1 + across) / 2, rect[1] + rect[3] * (1 - up) / 2, depth], point,
                      eye))
    table = ",\n".join("{" + ", ".join(map(str, case[0])) + "}" for case in cases)
    run = game.play('<Viewport Name="View" Camera="Eye"/>', '<Camera Name="Eye" Size="40"/>', enter=f"""
        local eye, view = find("Eye"), find("View")
        for _, c in ipairs {{ {table} }} do
          eye.Position, eye.Rotation, eye.Fov = {{ c[1], c[2], c[3] }}, {{ c[4], c[5], c[6] }}, c[8]
          eye.Near, eye.Far = c[7], c[7] * 100000
          eye.Projection = c[9] == 1 and "Orthographic" or "Perspective"
          view.Visible, view.Dimension = c[10] == 1, {{ table.unpack(c, 11, 14) }}
          local x, y, depth = eye:project(table.unpack(c, 15))
          print(x, y, depth, eye:unproject {{ x, y, depth }})
        end""", options=("--scale", scale))
    given = numpy.loadtxt(run.printed)
    on_screen, points, eyes = (numpy.array([case[i] for case in cases]) for i in (1, 2, 3))
    return (abs(given[:, :3] - on_screen),
            numpy.linalg.norm(given[:, 3:] - points, axis=1) / numpy.linalg.norm(points - eyes, axis=1))


@pytest.mark.parametrize("scale", [1, 1.75])
def test_project_follows_the_formula_and_unproject_returns(game, scale):
    on_screen, back = projection_errors(game, scale, 500)
    assert (on_screen.max(axis=0) < (0.05, 0.05, 1e-5)).all() and back.max() < 1e-6


def test_the_active_camera_and_the_ends_of_the_depth(game):
    game.play(scene="""<Camera Name="First" Z="5"/>
        <Camera Name="Deep" Near="1e-6" Far="1e9" Position="9 0 5"/>
        <Mesh Name="A"/><Mesh Name="B" X="9"/>""", enter="""
        local first, deep = find("First"), find("Deep")
        assert(first.Active and lt.pick(160, 120).Name == "A" and select(3, first:project(0, 0, 6)) > 1)
        deep.Active = true
        assert(not first.Active and lt.pick(160, 120).Name == "B")
        check.near(select(3, deep:unproject(160, 120, 1)) / 1e9, -1)
        deep:destroy(); first:destroy()
        check.equal(lt.pick(160, 120).Name, "A")""")


def test_an_orbit_turns_and_zooms(game):
    game.play("""<Button Name="Cover" Dimension="0 0 40 40"/>
        <Viewport Name="View" Camera="Map" Dimension="240 0 80 80"/>""", """
        <Camera Name="Eye" Position="1 0 10" LookAt="1 0 0" Orbit="true" OrbitPitch="-10 30"
                OrbitDistance="5 20"/>
        <Camera Name="Map" Projection="Orthographic" Z="10" Orbit="true"/><Mesh Name="Box" Scale="3 3 3"/>""",
              lua=AT, enter="""
        local eye, map = find("Eye"), find("Map")
        check.listen("Box", "Click")
        check.drag(160, 120, 163, 120); at(eye, 1, 0, 10); check.heard "Box.Click"
        check.drag(20, 20, 200, 200); check.hover("Cover"); inject.mouse_wheel(1); at(eye, 1, 0, 10)
        check.drag(10, 120, 310, 120); at(eye, -9, 0, 0)
        check.drag(310, 120, 10, 120); at(eye, 1, 0, 10)
        check.drag(160, 10, 160, 230); at(eye, 1, 5, 8.660)
        check.drag(160, 200, 160, 100); at(eye, 1, 0, 10)
        inject.mouse_wheel(100); at(eye, 1, 0, 5)
        inject.mouse_wheel(-1e6); at(eye, 1, 0, 20)

        -- Another button, pressed on the way, neither ends the drag nor makes it a click.
        inject.mouse_position(160, 120); inject.mouse_button_down("Left"); inject.mouse_move(50, 0)
        inject.mouse_button_down("Right"); inject.mouse_button_up("Right")
        inject.mouse_move(-50, 0); inject.mouse_button_up("Left")
        at(eye, 1, 0, 20); check.heard ""

        check.drag(310, 40, 10, 40); at(map, 10, 0, 0)
        check.hover("View"); inject.mouse_wheel(1); at(map, 10, 0, 0); at(eye, 1, 0, 20)
        assert(map.Size < 10)""")


def test_a_camera_follows(game):
    run = game.play(scene="""
        <Node X="100">
          <Camera Name="Tight" Position="0 2 5" LookAt="0 0 0" Follow="Hero" FollowLag="0"/></Node>
        <Camera Name="Slow" Follow="Hero" FollowLag="0.1"/><Camera Name="Again" Follow="Hero"/>
        <Camera Name="Behind" Z="5" Follow="Hero" FollowLag="0" FollowYaw="true"/>
        <Camera Follow="Nobody"/><Node Name="Hero" X="10" Yaw="90"/>""",
                    lua=AT, frames=44, warns=True, update="""
        local hero = find("Hero")
        if frame == 2 then at(find("Slow"), 10, 0, 0); at(find("Behind"), 15, 0, 0) end
        if frame == 2 then find("Again").Follow = "" end
        if frame > 1 and frame <= 41 then at(find("Tight"), hero.X, 2, 5) end
        if frame <= 40 then hero.X = 10 + (frame - 1) * dt * 6 end
        if frame == 40 then find("Again").Follow = "Hero" end
        if frame == 41 then
          check.near(hero.X - find("Slow").WorldPosition.x, 6 * 0.1, 6 * dt)
          at(find("Again"), hero.X, 0, 0)
          self.last = hero.X
          hero:destroy()
        end
        if frame == 43 then at(find("Tight"), self.last, 2, 5); lt.scene:add("Node", { Name = "Hero" }) end
        if frame == 44 then at(find("Tight"), 0, 2, 5) end""")
    run.says(("main.scene:6", "warning", '"Nobody"'))


STAGE = """<Camera Name="Away" Y="99"/><Camera Name="Flat" Projection="Orthographic" Size="8" Z="9"/>
    <Node Name="Hero"><Mesh Name="Red" Position="-2 2 0" Scale="2 2 2" Color="#ff0000" Lit="false"/></Node>
    <Mesh Name="Blue" Position="2 -2 0" Scale="2 2 2" Color="#0000ff" Lit="false"/>"""


def staged(side, ground=BACKGROUND, has_blue=True):
    picture, step = numpy.tile(ground, (side, side, 1)), side // 8
    picture[step:3 * step, step:3 * step] = RED
    picture[5 * step:7 * step, 5 * step:7 * step] = BLUE if has_blue else ground
    return picture


@pytest.mark.parametrize("smoothing", ["Off", "4x"])
def test_viewports_show_their_cameras(game, smoothing):
    run = game.play("""<Panel Dimension="0 0 320 240" Background="#008000" BorderWidth="0" Radius="0">
        <Viewport Name="Plain" Camera="Flat" Dimension="0 0 80 80"/>
        <Viewport Name="Alone" Camera="Flat" Only="Blue" Transparent="true" Dimension="80 0 80 80"/>
        <Viewport Name="Grown" Camera="Flat" Dimension="160 0 16 24"/>
        <Viewport Name="Hidden" Camera="Flat" Dimension="240 0 80 80"/>
        <Viewport Name="Back" Camera="Flat" Dimension="0 80 80 80" Visible="false"/>
        <Viewport Name="Void" Transparent="true" Dimension="80 80 80 80"/>
        <Viewport Name="Words" Camera="Far" Transparent="true" Dimension="160 80 80 80"/>
        <Viewport Name="Gone" Camera="Flat" Dimension="240 80 80 80"/><Viewport Dimension="0 0 0 0"/>
        <Panel Name="Scroller" Dimension="0 160 120 40" BorderWidth="0">
          <Viewport Camera="Flat" Dimension="0 0 80 80"/><Viewport Camera="Flat" Dimension="0 200 80 80"/>
        </Panel></Panel>""", STAGE + """<Camera Name="Far" Position="50 0 9"/><Text3D X="50" Text="MM"/>
        <Mesh Position="50 2.5 0" Scale="9 2 0.1" Color="#ff000080" Lit="false"/>""", frames=3, update="""
        if frame ~= 2 then return end
        find("Alone").Only, find("Grown").Dimension = "Hero", "160 0 80 80"
        find("Hidden").Visible, find("Back").Visible, find("Scroller").ScrollY = false, true, 40
        find("Gone"):destroy()""", attributes='Background="#306090"',
                    files={"game.xml": f'<Game Antialiasing="{smoothing}"/>'})
    for name in "Plain", "Grown", "Back":
        assert (run.crop(name) == staged(80)).all(), name
    assert (run.crop("Alone") == staged(80, PANEL, has_blue=False)).all()
    assert (run.picture[:160, 240:] == PANEL).all() and (run.crop("Void") == PANEL).all()
    assert (run.picture[160:200, :80] == staged(80)[40:]).all() and (run.picture[200:, :80] == PANEL).all()
    words = run.crop("Words")
    assert abs(words[13, 40] - (128, 64, 0)).max() <= 1
    assert numpy.argwhere(words[..., 2] > 200).mean(axis=0) == pytest.approx((40, 40), abs=2.5)
    assert run.stats["scene_passes"] == 6


def test_a_viewport_outlives_its_camera_and_shows_the_scene_below(game):
    over = '<Viewport Name="Over" Camera="Flat" Dimension="0 0 80 80"/>'
    run = game.play('<Viewport Camera="Spare" Only="Blue"/>\n<Viewport Camera="Hero"/>',
                    STAGE + '<Camera Name="Spare"/>', frames=4, warns=True, attributes='Background="#306090"',
                    update="""if frame == 2 then find("Spare"):destroy(); lt.scenes.push("over.scene") end""",
                    files={"over.scene": '<Scene Layout="over.xml"/>',
                           "over.xml": harness.LAYOUT.format(over)})
    run.says(("main.xml:1", 'no Camera "Spare"'), ("main.xml:2", 'no Camera "Hero"'))
    assert (run.crop("Over") == staged(80)).all()


def test_viewports_and_hovering_follow_edits(game):
    game.write_scene('<Viewport Name="View" Camera="Flat" Only="Hero" Dimension="0 0 40 40"/>', STAGE,
                     lua=live.SIGNALS, attributes='Background="#306090"')
    with live.watching(game) as playing:
        playing.ask('check.listen("Red", "MouseEnter MouseLeave"); inject.mouse_position(10, 10)')
        blue = STAGE[STAGE.index('<Mesh Name="Blue"'):]
        playing.change("main.scene", STAGE, STAGE.replace(blue, "").replace("</Node>", blue + "</Node>"))
        playing.change("main.xml", "40 40", "80 80")
        playing.ask('check.heard "Red.MouseEnter"; check.equal(lt.pick(60, 60).Name, "Blue")')
    assert (playing.run.crop("View") == staged(80)).all()
