"""Sprites, batches and the 2D camera, against pictures that numpy puts together."""
import colorsys

import live
import numpy
import pytest
from harness import NO_MULTISAMPLING

WIDTH, HEIGHT = 160, 120
GROUND = (64, 96, 128)
RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)
SHEET = numpy.random.default_rng(1).integers(0, 256, (16, 24, 3))
GLASS = numpy.dstack([SHEET[:8, :8], numpy.random.default_rng(2).integers(0, 256, (8, 8))])
RING = numpy.full((8, 8, 4), 255)
RING[2:6, 2:6, 3] = 0
FILES = NO_MULTISAMPLING | {"sheet.png": SHEET, "glass.png": GLASS, "ring.png": RING}
GRID = 'Texture="sheet.png" FrameSize="8"'


def frame_of(number):
    row, column = divmod(number - 1, 3)
    return SHEET[8 * row:8 * row + 8, 8 * column:8 * column + 8]


def enlarged(pixels, times):
    return pixels.repeat(times, 0).repeat(times, 1)


def composed(*pieces, size=(WIDTH, HEIGHT)):
    """Each piece is the x and y of its top left from the picture's middle, with Y up, and its pixels."""
    picture = numpy.full((size[1], size[0], 3), GROUND, float)
    for x, y, pixels in pieces:
        left, top = size[0] // 2 + x, size[1] // 2 - y
        picture[top:top + pixels.shape[0], left:left + pixels.shape[1]] = pixels
    return picture


def at(run, x, y):
    """The pixel whose top left is at that point, counted as above."""
    height, width, _ = run.picture.shape
    return tuple(run.picture[height // 2 - y, width // 2 + x])


def assert_shows(run, wanted, tolerance=1):
    wrong = numpy.argwhere(abs(run.picture - wanted).max(2) > tolerance)
    assert not len(wrong), f"{len(wrong)} pixels differ, first at row and column {wrong[0]}"


@pytest.fixture
def play(game):
    def play(scene, camera="", size=(WIDTH, HEIGHT), files=None, **how):
        eye = "" if camera is None else f'<Camera2D Name="Eye" {camera}/>'
        return game.play(scene=eye + scene, attributes='Background="#406080"', size=size,
                         files=FILES | (files or {}), **how)
    return play


def test_regions_frames_pivots_and_flips(play):
    run = play(f'''
        <Sprite Texture="sheet.png" X="-60" Y="40"/>
        <Sprite Texture="sheet.png" Region="3 2 10 6" Pivot="0 0" X="-30" Y="50"/>
        <Sprite {GRID} Frame="5" Pivot="0.5 1" Y="40"/>
        <Sprite Name="Spaced" Texture="sheet.png" Region="1 1 0 0" FrameSize="6 4" FrameSpacing="2 1"
                Frame="6" Pivot="0 0" X="20" Y="50"/>
        <Sprite {GRID} FlipX="true" Pivot="0 0" X="-60"/>
        <Sprite {GRID} FlipY="true" Pivot="0 0" X="-40"/>
        <Sprite {GRID} Roll="90" X="-20"/>
        <Sprite Name="Large" {GRID} Size="24 0" Smooth="false" X="10"/>
        <Node X="50" Scale="-2 2 1"><Sprite {GRID} Smooth="false" X="2"/></Node>
        <Sprite Size="6 4" Color="#ff0000" Y="-40"/>
        <Sprite {GRID} Y="-50" Visible="false"/>''', enter='''
        assert(find("Spaced").FrameCount == 9 and find("Large").Size.y == 24)''')
    one = frame_of(1)
    assert_shows(run, composed(
        (-72, 48, SHEET), (-30, 50, SHEET[2:8, 3:13]), (-4, 48, frame_of(5)), (20, 50, SHEET[6:10, 17:23]),
        (-68, 0, one[:, ::-1]), (-40, 8, one[::-1]), (-24, 4, numpy.rot90(one)), (-2, 12, enlarged(one, 3)),
        (38, 8, enlarged(one[:, ::-1], 2)), (-3, -38, numpy.full((4, 6, 3), RED))))


def test_tints_blends_and_hues_work_on_srgb_values(play):
    mask = numpy.zeros((16, 24, 3))
    mask[:, 8:12] = RED
    blends = "".join(f'<Sprite Texture="glass.png" Blend="{blend}" Color="#ff80ff" Opacity="0.8" '
                     f'X="{20 * i}"/>'
                     for i, blend in enumerate(["Alpha", "Add", "Multiply", "Screen"]))
    run = play(blends + f'''
        <Sprite {GRID} HueShift="120" X="-20"/><Sprite {GRID} HueShift="-40" X="-40"/>
        <Sprite {GRID} Frame="2" HueMask="mask.png" HueShifts="90 0 0" X="-60"/>''', files={"mask.png": mask})

    def shifted(pixels, degrees):
        def turn(pixel):
            hue, saturation, value = colorsys.rgb_to_hsv(*pixel / 255)
            return numpy.array(colorsys.hsv_to_rgb((hue + degrees / 360) % 1, saturation, value)) * 255
        return numpy.apply_along_axis(turn, 2, pixels)

    alpha, ground = GLASS[..., 3:] / 255 * 0.8, numpy.array(GROUND)
    light = GLASS[..., :3] * [1, 128 / 255, 1] * alpha
    results = [light + ground * (1 - alpha), numpy.minimum(light + ground, 255),
               ground * (light / 255 + 1 - alpha), light + ground * (1 - light / 255)]
    assert_shows(run, composed(
        *[(20 * i - 4, 4, pixels) for i, pixels in enumerate(results)], (-24, 4, shifted(frame_of(1), 120)),
        (-44, 4, shifted(frame_of(1), -40)), (-64, 4, frame_of(2)),
        (-64, 4, shifted(frame_of(2)[:, :4], 90))), 2)
    assert run.stats["draw_calls"] == 6


@pytest.mark.parametrize("camera", ['<Camera2D X="0.3"/>', '<Camera Position="40 -150 110" LookAt="0 0 0"/>'])
def test_neighbouring_frames_never_bleed(play, camera):
    """Green frames among red, on the grid of the mip-maps and off it, at many sizes and angles."""
    even, odd = numpy.full((96, 128, 3), RED), numpy.full((101, 119, 3), RED)
    even[32:64, 32:64], odd[29:66, 43:70] = GREEN, GREEN
    run = play(camera, None, files={"even.png": even, "odd.png": odd}, enter='''
        for i = 0, 79 do
          lt.scene:add("Sprite", { Texture = i < 40 and "even.png" or "odd.png", Size = 1 + 1.08 ^ (i % 40),
            Region = i < 40 and "32 32 32 32" or "43 29 27 37", Roll = i % 3 * 17,
            X = i % 10 * 15.3 - 70, Y = i // 10 * 14.7 - 52 })
        end
        lt.scene:add("Sprite", { Texture = "odd.png", Region = "43 29 27 37", Size = 60, Roll = 10 })''')
    assert {tuple(pixel) for pixel in run.picture.reshape(-1, 3)} == {GROUND, GREEN}


def test_shrunken_frames_are_averaged(play):
    checks = numpy.zeros((64, 128, 3))
    checks[::2, :64:2] = checks[1::2, 1:64:2] = 255
    run = play('''<Sprite Texture="checks.png" FrameSize="64" Size="13"/>
        <SpriteBatch Name="Batch" Texture="checks.png" FrameSize="64" Size="13" Blend="Screen"/>''',
               enter='find("Batch"):set { X = { 40 }, Y = { 0 } }', files={"checks.png": checks})
    assert abs(run.picture[55:65, 75:85] - 127.5).max() < 2
    assert abs(run.picture[55:65, 115:125] - (127.5 + numpy.array(GROUND) / 2)).max() < 2


def test_order_is_the_same_for_the_eye_and_the_mouse(play):
    """In each pair the green is to be in front."""
    def box(color, more="", inside=""):
        return f'<Sprite Size="10" Color="#{color}" {more}>{inside}</Sprite>'

    def red(*rest):
        return box("ff0000", *rest)

    def green(*rest):
        return box("00ff00", *rest)

    up, down, by_y = 'Y="2"', 'Y="-2"', '<Node SortByY="true">{}</Node>'.format
    cases = [
        red() + green(), red("", green()), green('Layer="1"') + red(), green("", red('Layer="-1"')),
        green('Z="1"') + red(), green('Layer="1" Z="-5"') + red('Z="5"'),
        '<Node Layer="2">' + green('Layer="2"') + '</Node>' + red('Layer="3"'),
        by_y(green(down) + red(up)), by_y(f"<Node>{green(down)}</Node>" + red(up)),
        by_y(red(down, green('Y="5"')) + red(up)), by_y(f'<Node SortByY="false" {down}>{green(up)}</Node>'
                                                        + red('Y="-1"')),
        by_y(red(down)) + green(up), by_y(green(up + ' Layer="1"') + red(down)),
        green('Name="Raised"') + red(), '<Node Name="Early">' + red() + '</Node>' + green(),
        by_y(green('Name="Walker" Y="4"') + red()),
    ]
    places = [(i % 8 * 18 - 70, i // 8 * 30) for i in range(len(cases))]
    run = play("".join(f'<Node X="{x}" Y="{y}">{case}</Node>' for (x, y), case in zip(places, cases)),
               frames=3, update='''
        if frame == 2 then
          find("Raised").Layer, find("Walker").Y = 1, -1
          find("Early"):add("Sprite", { Size = 10, Color = "#ff0000" })
        end
        for i = 0, frame == 3 and 15 or -1 do
          print(lt.pick(i % 8 * 18 + 10, 60 - i // 8 * 30).Color.g)
        end''')
    assert [at(run, x, y) for x, y in places] == [GREEN] * len(cases)
    assert [float(line) for line in run.printed] == [1] * len(cases)
    assert run.stats["draw_calls"] == 1


def test_clips_play_and_end(play):
    run = play(f'''<Sprite Name="S" {GRID} Animation="跑" FrameRate="30"
                     Clips="跑 2-3, 6; Fall: 5-3 60FPS Once;"/>
                   <Sprite Name="Brief" {GRID} Clips="A 1 once"/>''',
               frames=21, enter='''
        self.seen = {}
        for _, name in ipairs { "ClipEnded", "ClipLooped" } do
          find("S"):on(name, function(event) table.insert(self.seen, name .. ":" .. event.text) end)
        end
        local brief = find("Brief")
        brief.Animation = "A"
        brief:on("ClipEnded", function() brief:destroy() end)''', update='''
        local s = find("S")
        table.insert(self.seen, s.Frame)
        if frame == 3 then s.Animation = "跑" end
        if frame == 7 then s.Animation = "Fall" end
        if frame == 12 then s:restart(); s.Speed = 0.5 end
        if frame == 19 then s.Animation, s.Speed = "跑", 0; s.Time = 2.5 / 30 end
        if frame == 21 then print(table.concat(self.seen, " ")) end''')
    assert run.printed == [
        "2 3 3 6 6 ClipLooped:跑 2 2 4 3 ClipEnded:Fall 3 3 3 5 4 4 3 3 ClipEnded:Fall 3 3 6 6"]
    assert_shows(run, composed((-4, 4, frame_of(6))))


@pytest.mark.parametrize("fit, scale", [("Extend", 3), ("Bars", 3), ("Crop", 5)])
def test_exact_pixels_in_an_odd_window(play, fit, scale):
    """The camera, the sprites and the parallax are all between pixels."""
    size = (161, 101)
    run = play(f'''<Sprite {GRID} X="0.45" Y="1.1"/><Sprite {GRID} Frame="2" X="-10.1" Parallax="0"/>
                   <SpriteBatch Name="Batch" {GRID} Frame="3"/>''',
               f'DesignSize="40 30" Fit="{fit}" PixelExact="true" X="0.75" Y="-0.33"', size,
               enter='''find("Batch"):set { X = { 10.4 }, Y = { 0.25 } }
                        lt.scene:add("Sprite", { Size = 900, Color = "#406080", Layer = -1 })
                        assert(lt.pick(22, 50) and not lt.pick(19, 50) == (find("Eye").Fit == "Bars"))''')

    def corner(x, y, eye=(0.75, -0.33)):
        return (round(x * scale) - round(eye[0] * scale) - 4 * scale,
                round(y * scale) - round(eye[1] * scale) + 4 * scale - 1)

    places = [corner(0.45, 1.1), corner(-10.1, 0, (0, 0)), corner(10.4, 0.25)]
    wanted = composed(*[(x, y, enlarged(frame_of(i), scale)) for i, (x, y) in enumerate(places, 1)],
                      size=size)
    if fit == "Bars":
        wanted[:6] = wanted[-6:] = wanted[:, :21] = wanted[:, -21:] = 0
    assert_shows(run, wanted, 0)


def test_the_camera_follows_zooms_shakes_and_pans(play):
    play('<Node Name="Hero"/>',
         'DesignSize="40 40" Zoom="2" Follow="Hero" FollowLag="0" Bounds="-50 30 100 -90"',
         frames=40, lua='''
        local function sees(x, y)
          local a, b = find("Eye"):unproject(80, 60, 0)
          return math.abs(a - x) + math.abs(b - y) < 1e-3, math.max(math.abs(a - x), math.abs(b - y))
        end''', update='''
        local eye, hero = find("Eye"), find("Hero")
        if frame == 1 then hero.X, hero.Y = 20, -7 end
        if frame == 2 then
          local x, y = eye:project(21, -5, 0)
          assert(sees(20, -7) and math.abs(x - 86) + math.abs(y - 48) < 1e-3)
          hero.X, hero.Y = 500, 500
        end
        if frame == 3 then assert(sees(100 - 80 / 6, 20)); eye.Zoom = 0.25 end
        if frame == 4 then assert(sees(25, -30)); eye:shake(5, 0.5); self.most = 0 end
        if frame > 4 and frame < 34 then
          local _, off = sees(25, -30)
          assert(off <= 5 * (34 - frame) / 30 + 1e-3)
          self.most = math.max(self.most, off)
        end
        if frame == 35 then
          assert(sees(25, -30) and self.most > 2.5)
          eye.Follow, eye.Zoom, eye.Orbit = "", 2, true
          inject.mouse_position(50, 50); inject.mouse_button_down("Left"); inject.mouse_move(60, 12)
          assert(sees(-10, 2))
          inject.mouse_wheel(1)
          assert(eye.Zoom > 2)
          eye.Roll, eye.Zoom = 90, 1
          local x, y = eye:project(0, 2, 0)
          assert(math.abs(x - 80) + math.abs(y - 90) < 1e-3)
        end''')


def test_parallax_moves_sprites_particles_and_text(play):
    def sparks(more):
        return f'''<Particles {more} Picture="Square" Blend="Alpha" ParticleSize="10" Prewarm="1"
                       Color="#0000ff">
                     <Emitter Rate="50" Speed="0"/></Particles>'''

    run = play(f'''
        <Sprite {GRID} Endless="X" Parallax="0.25 1" Y="90"/>
        <Node Parallax="0.5"><Sprite {GRID} X="500"/><Sprite {GRID} Frame="2" X="200" Parallax="0.5"/></Node>
        <Node Parallax="0" Y="-40">
          {sparks('X="-40" Layer="1"')}<Sprite Size="4" Color="#ff0000" X="-40" Layer="2"/>
          {sparks('X="0"')}<Sprite Size="4" Color="#ff0000"/>
          <Text3D Text="█" X="40" TextColor="#00ff00" Layer="-1"/><Sprite Size="4" X="40"/>
        </Node>
        <Sprite Size="4" Color="#ffffff" X="1060" Y="0" Layer="5"/>''', 'X="1000" Y="40"',
               update='assert(lt.pick(80, 80).X == 500 and lt.pick(3, 10).Endless == "X")')
    wanted = composed((-4, -16, frame_of(1)), (-54, -6, frame_of(2)),
                      (-80, 54, numpy.tile(frame_of(1), (1, 21, 1))[:, 6:166]))
    assert abs(run.picture - wanted)[:86].max() <= 1
    assert [at(run, x, -40) for x in (-40, -44, 0, 40, 60)] == [RED, BLUE, BLUE, GREEN, WHITE]


def test_the_mouse_finds_opaque_pixels(play):
    run = play('''
        <Sprite Name="Under" Size="12" OnClick="note" OnMouseEnter="note"/>
        <Sprite Name="Ring" Texture="ring.png" Scale="4 4 1" Roll="45" OnClick="note" OnMouseEnter="note"/>
        <Sprite Size="100" Opacity="0"/><Node Pickable="false"><Sprite Size="100"/></Node>
        <SpriteBatch Name="Batch" Texture="ring.png" X="50" Layer="1"/>''', "Zoom='1'",
               lua='function scene:note(event) print(event.target.Name) end', enter='''
        for _, x in ipairs { 80, 99 } do
          inject.mouse_position(x, 60); inject.mouse_button_down("Left"); inject.mouse_button_up("Left")
        end
        local _, x, y, z = lt.pick(99, 61)
        assert(math.abs(x - 19) + math.abs(y + 1) + math.abs(z) < 1e-3 and not lt.pick(95, 45))
        find("Batch"):set { X = { 0, 10 }, Y = { 40, -30 }, Scale = { 1, 2 } }
        assert(lt.pick(133, 20).Name == "Batch" and lt.pick(147, 90) and not lt.pick(143, 90))''')
    assert run.printed == ["Under", "Under", "Ring", "Ring"]


def test_a_batch_shows_its_arrays(play):
    run = play(f'''<SpriteBatch Name="A" {GRID} Smooth="false" Y="30"/>
                   <SpriteBatch Name="B" {GRID} Smooth="false"/>
                   <SpriteBatch Name="Dust" Size="1" Pivot="0 0" Color="#00ff00"/>''', enter='''
        local a, b = find("A"), find("B")
        a:set { X = { 0, 0, 0, 0, 0 }, Frame = { 2, 9, 1, 1, 1 }, Roll = { 0, 90, 0, 0, 0 },
                Scale = { 1, 1, 2, 1, 1 } }
        a:set({ X = { -60, -40, -20, 20, 40 } }, 3)
        a:set({ X = { -60, -40, -20, 20 } })
        b:set { X = { 70 }, Scale = { 3 } }
        b:clear()
        b:set { X = { -60, -40, -20 }, Color = { 0xff8000, "#0000ff", { 1, 1, 1 } }, Opacity = { 1, 1, 0.5 } }
        local xs, ys = {}, {}
        for i = 0, 49999 do xs[i + 1], ys[i + 1] = i % 160 - 80, -20 - i // 1600 end
        find("Dust"):set { X = xs, Y = ys }
        assert(a.Count == 4 and find("Dust").Count == 50000)''')
    one = frame_of(1)
    assert_shows(run, composed(
        (-64, 34, frame_of(2)), (-44, 34, numpy.rot90(frame_of(3))), (-28, 38, enlarged(one, 2)),
        (16, 34, one),
        (-64, 4, one * [1, 128 / 255, 0]), (-44, 4, one * [0, 0, 1]), (-24, 4, (one + GROUND) / 2),
        (-80, -20, numpy.full((32, 160, 3), GREEN))), 2)
    assert run.stats["draw_calls"] == 2


def test_shaders_have_each_sprites_uniforms(play):
    shader = '''uniform float Cut = 0.0; uniform float Lift = 0.0;
        void vertex(inout Vertex v) { v.position.y += Lift; }
        void surface(inout Surface s) {
            if (s.uv.x < Cut) discard;
            if (s.own_position.y > 2.0) s.color = vec3(1.0, 0.0, 0.0);
        }'''
    run = play(f'''<Sprite {GRID} Shader="cut.glsl" Cut="0.5"/>
                   <Sprite Name="Far" {GRID} Frame="2" Shader="cut.glsl" X="20" Y="-500"/>
                   <SpriteBatch Name="Batch" {GRID} Shader="cut.glsl" Cut="0.25"/>''',
               files={"cut.glsl": shader},
               enter='find("Far").Lift = 510; find("Batch"):set { X = { -40, -20 } }')
    one, two = frame_of(1).copy(), frame_of(2).copy()
    one[:2] = two[:2] = RED
    assert_shows(run, composed((0, 4, one[:, 4:]), (16, 14, two), (-42, 4, one[:, 2:]), (-22, 4, one[:, 2:])))
    assert run.stats["draw_calls"] == 2


def test_more_sprites_than_are_sent_at_once(play):
    shader = "uniform float Blue = 0.0; void surface(inout Surface s) { s.color.b = Blue; }"
    run = play('<SpriteBatch Name="B" Texture="red.png" HueShift="120" Pivot="0 0" Layer="1"/>', enter='''
        for i = 0, 7039 do
          lt.scene:add("Sprite", { Texture = "red.png", Pivot = "0 0", Shader = "blue.glsl", Blue = i % 2,
                                   X = i % 160 - 80, Y = 44 - i // 160 })
        end
        local xs, ys = {}, {}
        for i = 0, 1099999 do xs[i + 1], ys[i + 1] = i % 160 - 80, -(i // 22000) end
        find("B"):set { X = xs, Y = ys }''', files={"red.png": numpy.array([[RED]]), "blue.glsl": shader})
    assert_shows(run, composed((-80, 44, numpy.tile([RED, (255, 0, 255)], (44, 80, 1))),
                               (-80, 0, numpy.full((50, 160, 3), GREEN))))


def test_sprites_among_meshes(play):
    """The view is 90 degrees high, so a unit is 6 pixels at the distance of 10."""
    run = play('''<Camera Position="0 0 10" Fov="90"/>
        <Mesh Name="Near" Position="-2 0 1" Scale="1 1 0.1" Color="#0000ff" Lit="false"/>
        <Mesh Position="3 0 -1" Scale="8 1 0.1" Color="#ffffff" Lit="false"/>
        <Sprite Size="1" Color="#00ff00" Position="1 0 2" Yaw="180"/>
        <Sprite Name="Wall" Size="10 4" Color="#ff0000" ClipPlane="0 -1 0 1"/>''', None, update='''
        assert(lt.pick(67, 60).Name == "Near" and lt.pick(100, 60).Name == "Wall" and not lt.pick(80, 51))''')
    assert [at(run, x, 0) for x in (-31, -30, -13, 7, 29, 30)] == [GROUND, RED, BLUE, GREEN, RED, WHITE]
    assert [at(run, 0, y) for y in (7, 6, -11, -12)] == [GROUND, RED, RED, GROUND]


def test_viewports_and_filters(play):
    run = play(f'''<Camera2D><ColorGrading Color="#00ffff"/></Camera2D>
        <Camera2D Name="Map" X="30" Zoom="2" PixelExact="true"/><Sprite Name="S" {GRID} X="30"/>''', None,
               layout='<Viewport Name="View" Camera="Map" Dimension="0 0 40 40"/>', frames=2,
               update='assert(frame == 1 or lt.pick(13, 13).Name == "S")')
    assert abs(run.picture[12:28, 12:28] - enlarged(frame_of(1), 2)).max() <= 1
    assert abs(run.picture[56:64, 106:114] - frame_of(1) * [0, 1, 1]).max() <= 2


def test_sprites_come_and_go_while_scripts_hold_them(play):
    """Destroying most of them moves the rest to other rows. There is no camera."""
    run = play("", None, frames=8, update='''
        if frame == 1 then
          self.all = {}
          for i = 1, 300 do self.all[i] = lt.scene:add("Sprite", { Texture = "sheet.png", FrameSize = 8 }) end
        end
        for i, sprite in ipairs(self.all) do
          if sprite:exists() then sprite.X = sprite.X + i / 100
          else assert(not pcall(function() sprite.X = 1 end)) end
          if frame == 4 and i % 100 ~= 0 then sprite:destroy() end
        end
        if frame == 5 then self.all[200].Frame = 4; lt.tween(self.all[300], { Y = 20 }, 0.02) end''')
    assert_shows(run, composed((4, 4, frame_of(1)), (12, 4, frame_of(4)), (20, 24, frame_of(1))))


def test_faults_in_files(play):
    play(f'''
        <Sprite Texture="sheat.png"/>
        <Sprite Texture="sheet.png" Region="20 0 8 8"/>
        <Sprite Texture="sheet.png" FrameSize="32"/>
        <Sprite {GRID} Frame="7"/>
        <Sprite {GRID} Clips="Run 1-9"/>
        <Sprite {GRID} Clips="Run 1-3 Jump 4"/>
        <Sprite {GRID} Clips="Run"/>
        <Sprite {GRID} Animation="run" Clips="Run 1"/>''', status=1).says(
        ("main.scene:2:", "sheet.png"), ("main.scene:3:", "24x16"), ("main.scene:4:", "FrameSize"),
        ("main.scene:5:", "no frame 7", "only 6"), ("main.scene:6:", "no frame 9"),
        ("main.scene:7:", '"Jump"', "semicolon"), ("main.scene:8:", "no frames"),
        ("main.scene:9:", 'did you mean "Run"'))


def test_faults_in_scripts_and_extreme_values(play):
    run = play(f'<SpriteBatch Name="B" {GRID}/><Sprite Name="S" {GRID} Clips="Run 1-6" Animation="Run"/>',
               frames=6, enter='''
        local b, s = find("B"), find("S")
        for _, columns in ipairs {
          { X = { 0 / 0 } }, { X = { 1, "2" } }, { X = { 1, 2 }, Y = { 1 } }, { x = { 1 } }, { X = 3 }, {},
          { Color = { -1 } },
        } do print((select(2, pcall(b.set, b, columns)))) end
        print((select(2, pcall(b.set, b, {}, 1e9))))
        print((select(2, pcall(function() s.Animation = "Rum" end))))
        b:set { X = { 1e15, 0 }, Frame = { -1e15, 1e15 }, Roll = { 1e15, 0 },
                Scale = { 0, 1e15 }, Opacity = { -5, 9 } }
        s.Endless, s.FrameRate, s.Speed, s.Time = "Both", 1e4, 1e4, 1e9''', update='''
        local s = find("S")
        if frame == 1 then s.Scale = { 0, 0, 0 } end
        if frame == 2 then s.Scale, s.Region, s.Endless = { 1e15, 1e-9, 1 }, "-5 900 1 1", "X" end
        if frame == 3 then s.Size, s.X, find("Eye").Zoom = 1e-9, 1e15, 1e-4 end
        if frame == 4 then s.Texture, find("Eye").DesignSize = "", { 1e-30, 1e6 } end
        if frame == 5 then find("Eye").DesignSize, find("Eye").Fit = { 1e-30, 1e-30 }, "Bars" end
        lt.pick(80, 60)''')
    for line, part in zip(run.printed, [
            "X[1] must be a finite", "X[2] must", "Y has 1 values for 2", 'no option "x"',
            "X must be an array", "got no array", "Color[1] must", "4000000", 'did you mean "Run"'],
            strict=True):
        assert part in line


def test_edits_of_the_scene_the_image_and_the_shader(game):
    def scene(*sprites):
        return f'<Scene Script="main.lua" Background="#406080"><Camera2D/>{"".join(sprites)}</Scene>'

    def paints(color):
        return f"void surface(inout Surface s) {{ s.color = vec3({color}); }}"

    hero = f'<Sprite Name="Hero" {GRID} Animation="{{0}}" Clips="{{0}} {{1}}" X="{{2}}"/>'.format
    cover = '<Sprite Name="Cover" Size="16" Shader="a.glsl"/>'
    game.write_scene(lua=live.SIGNALS, files=FILES | {"a.glsl": paints("1, 0, 0")})
    game.write({"main.scene": scene(hero("A", 1, 0), cover)})
    with live.watching(game) as run:
        run.ask('find("Hero").X = 1; find("Hero").X = 2')
        run.save({"main.scene": scene(cover, hero("B", 6, 4))})
        assert run.ask('print(find("Hero").Frame, find("Hero").X)') == ["6\t4"]
        run.save({"a.glsl": paints("0, 0, 1")})
        run.save({"sheet.png": SHEET[:8, :16]})
    assert_shows(run.run, composed((-8, 8, numpy.full((16, 16, 3), BLUE)), (0, 4, frame_of(2)),
                                   size=(320, 240)))
