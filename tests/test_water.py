"""Water of both kinds, against the formula of its alpha and the geometry of a mirror."""
import numpy
import pytest

from harness import NO_MULTISAMPLING
from sight_lines import Eye, interior, way_into_box

# Black water that reflects a black sky leaves 1 - alpha of a white bed.
INK = 'Name="Water" Color="#000000" Specular="0" Waves="0"'
EYE = Eye((0, 9, 12), (0, 0, 0))
RAMP = '<Mesh Name="Bed" Shape="Plane" Scale="160 1 160" Roll="-20" Lit="false"/>'
SLOPE = numpy.tan(numpy.radians(20))


def play(game, scene, eye=EYE, background="#000000", files=None, **how):
    return game.play(scene=eye.xml + scene, attributes=f'Background="{background}"', size=eye.size,
                     files=NO_MULTISAMPLING | (files or {}), **how)


def assert_alpha(run, level=0, bed=0, opaque_depth=2.5, near_alpha=0.6, fade_distance=25):
    points, distance = EYE.meet_level(level)
    mask = numpy.clip((level - bed + points[..., 0] * SLOPE) / opaque_depth, 0, 1)
    expected = mask * (near_alpha + (1 - near_alpha) * numpy.clip(distance / fade_distance, 0, 1))
    assert abs(1 - run.picture[..., 1] / 255 - expected).max() < 0.015
    assert expected.min() == 0 and expected.max() > 0.3 and len(numpy.unique(run.picture)) > 60


def test_alpha_follows_depth_and_distance_in_one_pass(game):
    run = play(game, f"{RAMP}<Water {INK}/>")
    assert_alpha(run)
    assert run.stats["scene_passes"] == 1


@pytest.mark.parametrize("change, expected", [
    ('find("Water").Y = 1', {"level": 1}),
    ('find("Bed").Y = -0.7', {"bed": -0.7}),
    ('local w = find("Water"); w.OpaqueDepth, w.NearAlpha, w.FadeDistance = 5, 0.1, 18',
     {"opaque_depth": 5, "near_alpha": 0.1, "fade_distance": 18})])
def test_the_mask_is_baked_again(game, change, expected):
    run = play(game, f"{RAMP}<Water {INK}/>", frames=2, update=f"if frame == 2 then {change} end")
    assert_alpha(run, **expected)


def test_terrain_gives_the_mask_too(game):
    heights = numpy.tile(numpy.arange(255, -1, -1), (4, 1))
    run = play(game, f'<Terrain Source="ramp.png" Size="80 80" Heights="{-40 * SLOPE} {40 * SLOPE}" '
               f'Lit="false"><TerrainLayer Speckle="0"/></Terrain><Water {INK}/>',
               files={"ramp.png": heights})
    assert_alpha(run)


def test_what_moves_is_no_ground_until_it_rests_and_a_bridge_never_is(game):
    eye = Eye((0, 30, 0.01), (0, 0, 0), fov=20)
    run = play(game, f"""<Mesh Shape="Plane" Y="-2" Scale="40 1 40" Lit="false"/>
        <Water {INK} OpaqueDepth="4" NearAlpha="1"/>
        <Mesh Name="Swims" Position="-4 -1.5 0" Scale="2 1 2" Lit="false"/>
        <Mesh Name="Rests" Position="0 -1.5 0" Scale="2 1 2" Lit="false"/>
        <Mesh Name="Goes" Position="4 -1.5 0" Scale="2 1 2" Lit="false"/>
        <Mesh Position="0 1 3" Scale="9 0.1 2" Lit="false" ClipPlane="0 0 0 -1"/>
        <Mesh Position="0 0 -3" Scale="0.5 8 0.5" Lit="false" ClipPlane="0 0 0 -1"/>""", eye, frames=8,
               update="""find("Swims").Z = frame / 100
        if frame < 7 then find("Rests").Z = frame / 100 end
        if frame == 5 then find("Goes"):destroy() end""")
    alphas = [1 - run.picture[eye.pixel_of((x, 0, z))][1] / 255
              for x, z in [(-4, 0), (0, 0), (4, 0), (0, 3), (0.33, -3)]]
    assert alphas == pytest.approx([0.5, 0.25, 0.5, 0.5, 0.5], abs=0.01)


@pytest.mark.parametrize("height", [2.5, -2.5])
def test_fresnel_water_mirrors_only_what_is_on_the_eyes_side(game, height):
    eye, side = Eye((2, height, 12), (0, 0, 0)), numpy.sign(height)
    # The green one would be seen by the mirrored eye, and lies too deep to be ground.
    run = play(game, f"""<Water {INK} Mode="Fresnel" Reflectivity="1" OpaqueDepth="0.01"/>
        <Mesh Position="-1 {1.5 * side} 0" Scale="2 1 1" Color="#ff0000" Lit="false"/>
        <Mesh Position="1 {-1.5 * side} 5" Scale="2 2 1" Color="#00ff00" Lit="false"/>""", eye,
               background="#0000ff")
    assert run.stats["scene_passes"] == 3 and run.picture[..., 1].max() == 0
    boxes = [way_into_box(eye.position, eye.rays, (-1, y, 0), (2, 1, 1)) < numpy.inf for y in (1.5, -1.5)]
    for box in boxes:
        assert interior(box).sum() > 100 and (run.picture[interior(box)] == (255, 0, 0)).all()
    assert (run.picture[interior(~boxes[0] & ~boxes[1])] == (0, 0, 255)).all()


def test_fresnel_water_has_the_soft_edge_and_reflects_by_the_angle(game):
    run = play(game, f'{RAMP}<Water {INK} Mode="Fresnel" Reflectivity="0.2"/>')
    points, distance = EYE.meet_level(0)
    mask = numpy.clip(points[..., 0] * SLOPE / 2.5, 0, 1)
    alpha, edge = mask * (0.6 + 0.4 * numpy.clip(distance / 25, 0, 1)), mask * (2 - mask)
    fresnel = 0.2 + 0.8 * (1 - abs(EYE.rays[..., 1])) ** 5
    expected = 1 - edge + (edge - alpha) * (1 - fresnel)
    assert abs(run.picture[..., 1] / 255 - expected).max() < 0.02


def test_alpha_water_reflects_the_sky_and_the_sun_but_no_mesh(game):
    eye = Eye((0, 2, 0), (0, -1, -9))
    panorama = numpy.zeros((32, 64, 3)) + (0, 0, 200)
    panorama[:, 32:] = (200, 0, 0)
    run = play(game, """<Sky Source="sky.png"/><Light Direction="-0.3 -0.5 1" Color="#00ff00"/>
        <Mesh Position="-2 1.5 -9" Scale="2 1 1" Lit="false"/>
        <Water Waves="0" Reflectivity="1" NearAlpha="1"/>""", eye, files={"sky.png": panorama})
    assert abs(run.picture[eye.pixel_of((-2, -1.5, -9))] - (0, 0, 200)).max() <= 12
    assert abs(run.picture[eye.pixel_of((4, -1.5, -9))] - (200, 0, 0)).max() <= 12
    rows, columns = numpy.nonzero(run.picture[60:, :, 1] > 250)
    assert (rows.mean() + 60, columns.mean()) == pytest.approx(eye.pixel_of((1.2, 0, -4)), abs=1.5)


def test_waves_move_and_transparent_meshes_keep_their_side_of_the_surface(game):
    scene = """<Light Direction="0 -1 1"/><Water NearAlpha="0.5" FadeDistance="1e9" Color="#000000"/>
        <Mesh Position="-3 1 0" Color="#ff0000c0" Lit="false"/>
        <Mesh Position="-3 -2 3" Color="#00ff00c0" Lit="false"/>"""
    first, later = play(game, scene).picture, play(game, scene, frames=20).picture
    assert (first != later).any(axis=-1).mean() > 0.02
    assert first[EYE.pixel_of((-3, 1, 0))][0] == pytest.approx(192, abs=3)
    assert first[EYE.pixel_of((-3, -2, 3))][1] == pytest.approx(96, abs=3)


def test_side_views_end_with_the_mode_and_with_the_water(game):
    play(game, '<Water Name="Water"/>', frames=6, update="""
        self[frame] = lt.memory().gl_objects
        if frame == 2 or frame == 4 then find("Water").Mode = "Fresnel" end
        if frame == 3 then find("Water").Mode = "Alpha" end
        if frame == 5 then find("Water"):destroy() end
        if frame == 6 then
          assert(self[3] >= self[2] + 4 and self[4] == self[2] + 1 and self[6] < self[4])
        end""")


def test_the_sea_has_no_hole_under_a_terrains_edge(game):
    """The eye looks in under ground that is 4 above the water, in a chunk that also has a shore."""
    eye = Eye((0, 2, 30), (0, 0, 15), fov=8)
    heights = numpy.full((21, 21), 255)
    heights[:2] = 0
    run = play(game, f'<Terrain Source="map.png" Size="40 40" Heights="-4 4"/><Water {INK} NearAlpha="1"/>'
               '<Mesh Shape="Plane" Y="-9" Scale="400 1 400" Lit="false"/>', eye, files={"map.png": heights})
    assert run.picture.max() == 0
