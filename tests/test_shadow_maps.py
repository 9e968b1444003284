"""The sun's shadow map, against rays from each pixel to the sun."""
import numpy
import pytest

from harness import NO_MULTISAMPLING
from ray_tracer import encoded, linear, unit
from sight_lines import Eye, interior, way_into_box

EYE = Eye((4, 4, 7), (0, 0.5, -2), size=(240, 180))
# A floor, stairs, a post beside them, one far off, and a beam high up and out of view.
BOXES = [((0, -0.5, 0), (200, 1, 200)),
         *[((0, 0.2 + 0.4 * i, -0.6 * i), (4, 0.4, 5 - 1.2 * i)) for i in range(4)],
         ((-3, 2.5, -1), (0.6, 5, 0.6)), ((-12, 2, -16), (2, 4, 2)), ((-28, 30, -5), (2, 0.5, 0.5))]


def boxes(shapes):
    return "".join('<Mesh Position="{} {} {}" Scale="{} {} {}" Color="#c8c8c8"/>'.format(*a, *b) for a,
                   b in shapes)


def play(game, scene, sun=(1, -1, 0.3), eye=EYE, **how):
    light = '<Light Name="Sun" Direction="{} {} {}" ShadowMap="true"/>'.format(*sun)
    return game.play(scene=eye.xml + light + scene, size=eye.size, files=NO_MULTISAMPLING, **how)


@pytest.mark.parametrize("sun", [(1, -1, 0.3), (1, -0.15, -0.4), (0, -1, 0)])
def test_shadows_fall_where_the_sun_is_hidden_and_nowhere_else(game, sun):
    shaded = play(game, boxes(BOXES), sun).picture
    plain = play(game, boxes(BOXES), sun, enter='find("Sun").ShadowMap = false').picture
    distance = numpy.minimum(numpy.min([way_into_box(EYE.position, EYE.rays, *each) for each in BOXES],
                                       axis=0), 1e3)
    points, way = EYE.position + EYE.rays * (distance[..., None] - 1e-4), -unit(numpy.array(sun, float))
    offsets = [numpy.array((x, y, z)) * 0.006 for x in (-1, 1) for y in (0, 1) for z in (-1, 1)]
    hidden = [numpy.min([way_into_box(points + each * distance[..., None], way, *box) for box in BOXES],
                        axis=0) < numpy.inf
              for each in offsets]
    is_dark, is_lit = interior(numpy.all(hidden, axis=0)
                               & (distance < 45)), interior(~numpy.any(hidden, axis=0))
    assert is_lit.mean() > 0.4 and (sun[0] == 0 or (is_dark & (plain[..., 0] > 80)).sum() > 200)
    assert (abs(shaded - plain).max(axis=-1)[is_lit] > 1).mean() < 0.001
    in_shade = encoded(linear("#c8c8c8") * linear("#404040"))
    assert (abs(shaded - in_shade).max(axis=-1)[is_dark] > 2).sum() <= 0.01 * is_dark.sum()


def test_curved_and_rough_surfaces_have_no_acne(game):
    scene = ('<Mesh Shape="Sphere" Position="1 2 1" Scale="3 3 3" Name="Ball"/>'
             '<Terrain Name="Land" Size="80 80" Heights="0 1.5" HillSize="9" Valley="0"/>')
    for name in "Ball", "Land":
        enter = f'find("{name}"):destroy()'
        shaded = play(game, scene, enter=enter).picture
        plain = play(game, scene, enter=enter + '; find("Sun").ShadowMap = false').picture
        assert (abs(shaded - plain).max(axis=-1) > 3).mean() < 0.002 and plain.max() > 150


def test_edges_are_soft_and_keep_still_as_the_camera_moves(game):
    """A step of the camera by whole pixels, which are no whole texels, only shifts the picture."""
    scene = (boxes(BOXES[:1]) + '<Mesh Position="-2 2 0" Rotation="0 25 0" Scale="1.5 0.1 1.5"/>'
             '<Camera Name="Top" Active="true" Projection="Orthographic" Size="6" Y="5" Pitch="-90"/>')
    first, moved = (play(game, scene,
                         enter=f'find("Top").X = {pixels} / 30; find("Sun").ShadowResolution = 256').picture
                    for pixels in (0, 7))
    assert abs(first[:, 7:] - moved[:, :-7])[:, 90:].max() <= 2
    assert len(numpy.unique(first[:, 90:])) > 40


def test_flags_opt_out_and_the_map_follows_what_moves(game):
    eye = Eye((0, 14, 0.01), (0, 0, 0))
    run = play(game, """<Mesh Y="-0.5" Scale="20 1 20"/>
        <Mesh Position="2 0 4" Scale="2 0.1 2" ReceiveShadow="false"/>
        <Mesh Position="0 2 4"/><Mesh Position="0 2 2" CastShadow="false"/><Mesh Y="2" Lit="false"/>
        <Mesh Name="Moves" Position="0 2 -2"/>""", (1, -1, 0), eye, frames=4, update="""
        print(lt.stats().draw_calls)
        if frame == 4 then find("Moves").Z = -4 end""")
    assert [run.picture[eye.pixel_of((2, 0, z))][0] < 100 for z in (4, 2, 0, -2, -4)] == [False] * 4 + [True]
    assert int(run.printed[3]) < int(run.printed[1])


def test_only_the_sun_has_one(game):
    game.play(scene='\n<Light Kind="Point" ShadowMap="true"/>',
              status=1).says(("main.scene:2", "only a directional"))
