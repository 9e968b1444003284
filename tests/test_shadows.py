"""Planar shadows, against rays from each pixel to the light."""
import numpy
import pytest

from gltf_writer import Gltf, channel, square
from harness import NO_MULTISAMPLING, REPOSITORY
from ray_tracer import encoded, linear, unit
from sight_lines import Eye, interior, way_into_box

EYE = Eye((1, 7, 9), (0, 0, 0), size=(240, 180))
PLATFORM, FLOOR = ((0, -0.5, 0), (6, 1, 5)), ((0, -1.5, 0), (30, 1, 30))
# Two overlap, one reaches past the edge, and one is sunk into the platform.
CASTERS = [((0, 1, -1), (1, 2, 1)), ((-0.6, 2, -1.4), (1.5, 0.4, 1)), ((2.2, 1, 1), (0.6, 2, 0.6)),
           ((-2, 0, 0), (0.5, 1.4, 0.5))]
IN_FRONT = ((0.8, 0.3, 0.7), (0.8, 0.6, 0.6))
LIGHTS = {"sun": '<Light Name="Lamp" Direction="1 -2 2" Intensity="0.8"/>',
          "bulb": '<Light Name="Lamp" Kind="Point" Position="-1 5 -3" Range="20"/>'}


def box(shape, more=""):
    return '<Mesh Position="{} {} {}" Scale="{} {} {}" Color="#969696" {}/>'.format(
        *shape[0], *shape[1], more)


def play(game, scene, eye=EYE, files=None, **how):
    return game.play(scene=eye.xml + scene, size=eye.size, files=NO_MULTISAMPLING | (files or {}), **how)


@pytest.mark.parametrize("light, floor_receives", [("sun", False), ("bulb", False), ("sun", True)])
def test_shadows_lie_on_the_receivers_tops_alone_and_have_one_darkness(game, light, floor_receives):
    scene = (LIGHTS[light] + box(PLATFORM, 'ReceiveShadow="true"') + box(IN_FRONT)
             + box(FLOOR, 'ReceiveShadow="true"' * floor_receives)
             + '<Node {}>' + "".join(map(box, CASTERS)) + "</Node>")
    plain, shaded = (play(game, scene.format(flag)).picture for flag in ("", 'CastShadow="true"'))
    entries = numpy.stack([way_into_box(EYE.position, EYE.rays, *each)
                           for each in (PLATFORM, FLOOR, IN_FRONT, *CASTERS)])
    points = EYE.position + EYE.rays * numpy.minimum(entries.min(axis=0), 1e3)[..., None]
    receives = (entries.argmin(axis=0) == 0) & (abs(points[..., 1]) < 1e-6)
    receives |= (entries.argmin(axis=0) == 1) & (abs(points[..., 1] + 1) < 1e-6) & floor_receives
    ways = unit((-1, 5, -3) - points if light == "bulb" else numpy.array((-1., 2, -2)))
    covers = sum(way_into_box(points, ways, *each) < numpy.inf for each in CASTERS)
    is_dark = interior(receives & (covers > 0))
    assert is_dark.sum() > 500 and (is_dark & (covers > 1)).sum() > 30
    hides_shadow = way_into_box(EYE.meet_level(0)[0], ways, *CASTERS[0]) < numpy.inf
    assert (hides_shadow & (entries.argmin(axis=0) == 2)).sum() > 30
    touches_floor = (entries.argmin(axis=0) == 0) & (points[..., 1] < -0.99)
    assert (shaded == plain)[interior(~receives | (covers == 0)) & ~touches_floor].all()
    assert abs(shaded[is_dark] - encoded(linear("#969696") * linear("#404040"))).max() <= 2


def test_each_light_takes_away_its_own_share_unless_it_is_told_not_to(game):
    eye = Eye((0, 12, 0.01), (0, 0, 0))
    run = play(game, """<Light Direction="1 -1 0" Color="#ff0000"/>
        <Light Direction="-1 -1 0" Color="#00ff00"/>
        <Light Direction="0 -1 1" Color="#0000ff" CastShadow="false"/><Light Direction="0 1 1"/>
        <Mesh Shape="Plane" Scale="9 1 9" Color="#969696" ReceiveShadow="true"/>
        <Node Name="Group"><Mesh Y="2"/><Mesh Position="0 2 -3" CastShadow="false"/>
          <Mesh Position="0 2 3" Color="#ffffff40"/></Node>""", eye, frames=2,
               update='find("Group").CastShadow = frame == 2')
    lit = run.picture[eye.pixel_of((4, 0, 4))]
    darkened = [tuple(run.picture[eye.pixel_of((x, 0, z))] < lit - 50)
                for x, z in [(2, 0), (-2, 0), (0, 1.7), (2, -3), (2, 3)]]
    assert darkened == [(True, False, False), (False, True, False)] + 3 * [(False, False, False)]


def test_a_posed_model_casts_its_pose_onto_a_tilted_receiver(game):
    file, eye = Gltf(), Eye((0, 0, 12), (0, 0, 0))
    node = file.node(mesh=file.mesh(square()))
    file.animation("rise", channel(node, "translation", {0: (0, 0, 0), 1: (0, 4, 0)}))
    run = play(game, """<Light Direction="1 0 -1"/>
        <Mesh Pitch="90" Z="-0.5" Scale="12 1 9" ReceiveShadow="true"/>
        <Model Source="sheet.glb" Z="3" Animation="1" Time="0.5" Speed="0" CastShadow="true"/>""", eye,
               files=file.files("sheet.glb"))
    rows, columns = numpy.nonzero(run.picture[..., 0] == run.picture[eye.pixel_of((3, 2, 0))][0])
    assert (rows.mean(), columns.mean()) == pytest.approx(eye.pixel_of((3, 2, 0)), abs=1)
    assert len(rows) == pytest.approx((eye.focus / 12) ** 2, rel=0.2)


def test_a_fighters_shadow_starts_at_her_feet_as_she_walks(game):
    files = {path.name: path.read_bytes() for path in (REPOSITORY / "media/fighter").iterdir()}
    eye = Eye((0, 1.5, 3), (0, 0, 0), size=(240, 180))
    run = play(game, """<Light Direction="0 -1 0.2"/>
        <Mesh Y="-0.5" Scale="9 1 9" Color="#00ff00" ReceiveShadow="true"/>
        <Avatar Name="Hero" Skeleton="skeleton.glb" Clips="clips.glb" Animation="Walk" CastShadow="true"
                Feet="female.glb#Feet_Boots" Color="#ff0000"/>""", eye, files, frames=12, update="""
        if frame == 12 then print(find("Hero"):bone("Foot.L").WorldPosition:unpack()) end""")
    x, y, z = map(float, run.printed[0].split())
    row, column = eye.pixel_of((x, 0, z + 0.2 * y))
    around = run.picture[row - 3:row + 4, column - 6:column + 7]
    assert ((around[..., 0] == 0) & (around[..., 1] < 80)).any()
    assert (run.picture[60:, :60, 1] > 200).all()
