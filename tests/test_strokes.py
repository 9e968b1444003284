"""Billboard, Lines and Trail, against the geometry that they should cover."""
import numpy
import pytest

from harness import NO_MULTISAMPLING, REPOSITORY
from sight_lines import Eye

EYE = Eye((0, 0, 10), (0, 0, 0), size=(200, 200))
# A unit is 10 pixels.
FLAT = '<Camera Z="10" Projection="Orthographic" Size="20"/>'
Y, X = numpy.mgrid[:200, :200] + 0.5


def play(game, scene, camera=FLAT, background="#000000", files=None, **how):
    return game.play(scene=camera + scene, attributes=f'Background="{background}"', size=(200, 200),
                     files=NO_MULTISAMPLING | (files or {}), **how)


def at(run, x, y):
    return run.picture[int(100 - 10 * y), int(100 + 10 * x)]


def extent(channel):
    """Left, top, right and bottom of what is more than half lit."""
    rows, columns = numpy.nonzero(channel > 127)
    return columns.min(), rows.min(), columns.max() + 1, rows.max() + 1


def distance_to(*points):
    """Of each pixel from a line through those pixels."""
    def from_segment(a, b):
        span = numpy.subtract(b, a)
        share = numpy.clip(((X - a[0]) * span[0] + (Y - a[1]) * span[1]) / (span @ span), 0, 1)
        return numpy.hypot(X - a[0] - share * span[0], Y - a[1] - share * span[1])

    return numpy.min([from_segment(a, b) for a, b in zip(points, points[1:])], axis=0)


def test_billboards_have_their_size_in_units_or_pixels_and_face_the_camera(game):
    eye = Eye((6, 8, 0), (0, 0, 0), size=(200, 200))
    run = play(game, """
        <Billboard Shape="Square" Size="2 1" Scale="2 2 2" Yaw="30" Color="#ff0000" Blend="Add"/>
        <Billboard Shape="Square" Size="30 10" Units="Pixels" Angle="90" Pivot="0 0.5" Position="-6 -8 0"
                   Color="#00ff00" Blend="Add"/>
        <Billboard Shape="Square" Size="1 3" Facing="Upright" Pivot="0.5 1" Color="#0000ff" Blend="Add"/>""",
               eye.xml)
    unit = eye.focus / 10
    assert extent(run.picture[..., 0]) == pytest.approx(100 + unit * numpy.array((-2, -1, 2, 1)), abs=1)
    assert extent(run.picture[..., 1]) == (95, 70, 105, 100)
    assert extent(run.picture[..., 2])[1::2] == pytest.approx((eye.pixel_of((0, 3, 0))[0], 100), abs=1)


BLENDS = """<Billboard Shape="Square" X="-6" Color="#ff000080"/>
    <Billboard Shape="Square" X="-3" Color="#ff000080" Blend="Add"/>
    <Lines Points="0 -1 0, 0 1 0" Width="8" Color="#ff000080"/>
    <Billboard Shape="Square" X="3" Z="1" Color="#00ff0080"/>
    <Billboard Shape="Square" X="3" Color="#ff0000"/>"""


@pytest.mark.parametrize("in_viewport", [False, True])
def test_they_blend_stored_values_from_back_to_front(game, in_viewport):
    layout = """<Panel Dimension="0 0 200 200" Background="#0000c8" BackgroundEnd="#0000c8"/>
        <Viewport Transparent="true" Dimension="0 0 200 200"/>"""
    run = play(game, BLENDS, background="#0000c8", layout=layout if in_viewport else "")
    seen = numpy.array([at(run, x, 0) for x in (-6, -3, 0, 3)])
    assert abs(seen - [(128, 0, 100), (128, 0, 200), (128, 0, 100), (127, 128, 0)]).max() <= 1


def test_pictures_depth_and_clip_planes(game):
    picture = numpy.zeros((16, 32, 4))
    picture[:8, :16], picture[8:, 16:] = (255, 0, 0, 255), (0, 255, 0, 128)
    run = play(game, """<Billboard Texture="p.png" Size="8" Y="5"/>
        <Mesh Position="0 -5 2" Scale="12 4 1" Color="#404040" Lit="false"/>
        <Billboard Shape="Disc" Position="-3 -5 0"/><Billboard Shape="Disc" Position="3 -5 0" OnTop="true"/>
        <Node ClipPlane="1 0 0 0"><Lines Points="-9 0 0, 9 0 0" Width="4"/></Node>""",
               files={"p.png": picture})
    places = [(-2, 6), (2, 4), (2, 6), (-2, 7.5), (-3, -5), (3, -5), (-1, 0), (1, 0)]
    assert [list(at(run, *place)) for place in places] == [
        [255, 0, 0], [0, 128, 0], [0] * 3, [0] * 3, [64] * 3, [255] * 3, [0] * 3, [255] * 3]


def test_fog_takes_them_as_it_takes_a_mesh_and_dims_what_adds(game):
    run = play(game, """<Fog Color="#3060c0" Distance="8" Start="0"/>
        <Mesh X="-4" Z="-0.5" Color="#e08020" Lit="false"/>
        <Billboard Shape="Square" Color="#e08020"/><Lines Points="4 -1 0, 4 1 0" Width="8" Color="#e08020"/>
        <Billboard Shape="Square" X="8" Color="#ff0000" Blend="Add"/>""")
    mesh = at(run, -4, 0)
    assert mesh[2] > 100 and abs(at(run, 0, 0) - mesh).max() <= 2 and abs(at(run, 4, 0) - mesh).max() <= 2
    assert 10 < at(run, 8, 0)[0] - at(run, 8, 5)[0] < 200 and at(run, 8, 0)[2] == at(run, 8, 5)[2]


def test_water_reflects_all_but_what_is_on_top(game):
    eye = Eye((0, 2, 12), (0, 0, 0), size=(200, 200))
    run = play(game, """<Water Mode="Fresnel" Color="#000000" Specular="0" Waves="0"/>
        <Billboard Shape="Square" Position="-3 2 0" Color="#ff0000"/>
        <Lines Points="0 1 0, 0 3 0" Width="12" Color="#00ff00"/>
        <Trail Name="Trail" Position="3 0.5 0" Width="1" Life="9" Color="#0000ff"/>
        <Billboard Shape="Square" Position="1.5 2 0" OnTop="true"/>""", eye.xml, frames=4,
               update='find("Trail").Y = frame')
    below = [run.picture[eye.pixel_of((x, -2, 0))] for x in (-3, 0, 3, 1.5)]
    assert [list(pixel).index(pixel.max()) for pixel in below[:2]] == [0, 1]
    assert min(pixel.max() for pixel in below[:3]) > 20 and below[3].max() == 0
    row = run.picture[eye.pixel_of((0, -2, 0))[0], 85:115, 1]
    assert row.sum() / row.max() == pytest.approx(12, abs=1.5)


def test_lines_cover_their_outline_once_with_smooth_edges(game):
    run = play(game, """
        <Lines Points="-8 8 0, 0 8 0，0 2 0; -7 4.3 0" Join="Loop" Width="9" Color="#ff000080"/>
        <Lines Name="Made" X="1" Join="Pairs" Width="0.3" Units="World" Blend="Add"/>
        <Lines Points="-9 -9 0, 9 -7.7 0" Width="0.5" Color="#0000ff" Blend="Add"/>""", enter="""
        local made = find("Made")
        made:set_points({ 0, 0, 0, 8, 3, 0, 2, 8, 0, 7, 6, 0 },
                        { "#00ff00", { 0, 1, 0 }, "#00ff00", "0 1 0" })
        check.equal(made.Points, "0 0 0, 8 3 0, 2 8 0, 7 6 0")
        check.fails(function() made.Points = "1 2 3, 4 x 6" end, "point 2 has")
        check.fails(function() made.Points = "1 2 3, 4" end, "3 numbers for each point")
        check.fails(function() made.Points = "nan 0 0" end, "must be numbers")
        check.fails(function() made:set_points { 0, 0 / 0, 0 } end, "points[2] must be a number")
        check.fails(function() made:set_points { { 1, 2 } } end, "points[1] must be 3 numbers")
        check.fails(function() made:set_points({ 0, 0, 0 }, {}) end, "0 colors for 1 points")""")
    loop = distance_to((20, 20), (100, 20), (100, 80), (30, 57), (20, 20))
    assert abs(run.picture[..., 0] - 128 * numpy.clip(5 - loop, 0, 1)).max() <= 3
    pairs = numpy.minimum(distance_to((110, 100), (190, 70)), distance_to((130, 20), (180, 40)))
    assert abs(run.picture[..., 1] - 255 * numpy.clip(2 - pairs, 0, 1)).max() <= 3
    assert run.picture[:, 20:180, 2].sum(axis=0) == pytest.approx([127.5] * 160, abs=4)


def test_a_line_from_behind_the_camera_keeps_its_width_on_the_floor_that_it_lies_on(game):
    run = play(game, """<Mesh Shape="Plane" Y="-1" Scale="99 1 99" Color="#000000" Lit="false"/>
        <Lines Points="0 -1 -40, 0 -1 500" Width="4" Color="#ff0000"/>
        <Lines Points="-9 -1 6.5, 9 -1 6.5" Width="4" Color="#00ff00" Blend="Add"/>""", EYE.xml)
    assert run.picture[110:, :, 0].sum(axis=1) == pytest.approx([4 * 255] * 90, abs=4)
    assert run.picture[:, 30, 1].sum() == pytest.approx(4 * 255, abs=4)


WHITE = {"white.png": numpy.full((2, 2, 3), 255)}


def test_a_swing_of_sixty_degrees_a_frame_is_round_and_fades_with_age(game):
    run = play(game, """<Node Name="Arm"><Trail X="4" Tip="5 0 0" Life="0.075" Taper="0" Color="#ffffff"
        Texture="white.png"/></Node>""", update='find("Arm").Roll = 60 * frame', frames=12, files=WHITE)
    radius, behind = numpy.hypot(X - 100, Y - 100), numpy.degrees(numpy.arctan2(Y - 100, X - 100)) % 360
    inside = (abs(radius - 65) < 24) & (behind > 1)
    assert abs(run.picture[..., 0] - 255 * numpy.clip(1 - behind / 270, 0, 1))[inside].max() <= 5
    assert not run.picture[abs(radius - 65) > 26].any()


def test_a_ribbon_tapers_changes_colour_stops_and_clears(game):
    look = 'Texture="white.png" Width="2" Life="0.25"'
    run = play(game, f"""<Node Name="All"><Trail Y="7" {look} Taper="1" Color="#ff0000" EndColor="#0000ff"/>
        <Trail Name="Gap" Y="3" {look}/><Trail Name="Cleared" Y="-1" {look}/><Trail Name="Hid" Y="-4" {look}/>
        <Trail Y="-7" Width="2" Life="0.25"/></Node>""", frames=20, files=WHITE, update="""
        find("All").X, find("Gap").Emitting = frame - 12, frame < 12 or frame > 15
        find("Hid").Visible = frame ~= 15
        if frame == 16 then find("Cleared"):clear() end""")
    for x in (5, 0.5, -4):
        age = (8 - x - 0.05) / 15
        assert at(run, x, 7) == pytest.approx(255 * (1 - age) * numpy.array((1 - age, 0, age)), abs=3)
        assert run.picture[:50, int(100 + 10 * x)].any(axis=-1).sum() == pytest.approx(20 * (1 - age), abs=1)
    assert [at(run, x, 3).any() for x in (-2, 1, 5)] == [True, False, True]
    assert [at(run, x, y).any() for y in (-1, -4) for x in (3, 5)] == [False, True] * 2
    across, head = run.picture[158:182, 170, 2], run.picture[170, 180:192, 2]
    assert across[0] == across[-1] == 0 and across[12] > 200
    assert (numpy.diff(head) <= 0).all() and head[5] > 50


def test_many_share_calls_allocate_nothing_and_survive_extremes(game):
    run = play(game, "", frames=16, enter="""
        self.top = lt.scene:add("Node")
        for i = 1, 300 do
          local add = { Z = i / 100, Blend = "Add", Color = "#010101" }
          self.top:add("Billboard", add).Shape = i % 2 == 0 and "Star" or "Glow"
          self.top:add("Trail", add).Life = 0.05
          self.top:add("Lines", add).Points = "0 0 0, 1 1 0"
        end
        for _, class in ipairs { "Billboard", "Trail", "Lines" } do
          self.top:add(class, { Blend = "Add", Scale = { 0, 0, 0 } })
          self.top:add(class, { Blend = "Add", Scale = { 1e15, 1e15, 1e15 } })
            :add(class, { Blend = "Add", X = 1e15 })
        end""", update="""
        self.top.X = frame / 4
        if frame == 10 then self.before = lt.stats().allocations end
        if frame == 16 then check.equal(lt.stats().allocations, self.before) end""")
    assert run.stats["draw_calls"] == 4


def test_the_sample_plays(game):
    game.write({"strokes.scene": (REPOSITORY / "media/scenes/effects/strokes.scene").read_bytes(),
                "effects/strokes.lua": (REPOSITORY / "scripts/effects/strokes.lua").read_bytes()})
    picture = game.run("strokes.scene", frames=10, size=(320, 180)).picture
    assert (picture[..., 0] > 2 * picture[..., 1] + 20).sum() > 800
