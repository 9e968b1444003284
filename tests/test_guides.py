"""The views of colliders, bounds and bones. The camera gives 20 pixels to a unit, about the middle."""
import numpy

from harness import REPOSITORY

FRONT = '<Camera Projection="Orthographic" Size="12" Z="20"/>'
DARK = 'Color="#000000" Lit="false"'
LEVEL = f"""{FRONT}
    <Character Name="Hero" Position="-5 0 0" Radius="1" Height="4"/>
    <Mesh Position="-5 -1 0" Scale="4 2 2" {DARK}/><Mesh Position="5 -4 0" Roll="45" Solid="false" {DARK}/>
    <Character Position="-1 0 0" Radius="1" Height="4" Gravity="0"/>
    <Trigger Position="4 2 0" Scale="2 4 2"/><Trigger Shape="Sphere" Position="-5 4 0" Scale="3 3 3"/>
    <Trigger Position="0 -4 0" Visible="false"/>"""


def color_at(run, x, y):
    """Of the brightest pixel at that place, from 0 to 1."""
    column, row = round(160 + 20 * x), round(120 - 20 * y)
    pixels = run.picture[row - 1:row + 1, column - 1:column + 1].reshape(-1, 3)
    return pixels[pixels.sum(axis=1).argmax()] / 255


def has(run, x, y, color):
    return abs(color_at(run, x, y) - color).max() < 0.25


def play(game, presses, scene=LEVEL, **parts):
    return game.play(scene=scene, attributes='Background="#000000"', frames=2,
                     enter=f'for _ = 1, {presses} do check.keys "Shift+F3" end', **parts)


def test_colliders(game):
    run = play(game, 1)
    green, yellow, orange, red = (0.2, 1, 0.3), (1, 1, 0.2), (1, 0.6, 0.1), (1, 0.2, 0.2)
    assert has(run, -6, 2, green) and has(run, -4, 2, green) and has(run, -5.6, 0.2, green)
    assert has(run, -2, 2, yellow) and has(run, -0.4, 3.8, yellow)
    assert has(run, 3, 1, orange) and has(run, 4, 4, orange) and has(run, -5.9, 5.2, red)
    assert has(run, -7, -1, (0.2, 0.8, 1)) and has(run, -4, -2, (0.2, 0.8, 1))
    assert not color_at(run, 4, 2).any() and not run.picture[170:].any()


def test_bounds_and_then_nothing(game):
    run = play(game, 2)
    assert color_at(run, -7, -1).min() > 0.5 and color_at(run, 5.354, -3.646).min() > 0.5
    assert not run.picture[:115].any()
    assert not play(game, 4).picture.any()


def test_bones_follow_the_pose(game):
    files = {path.name: path.read_bytes() for path in (REPOSITORY / "media/fighter").iterdir()}
    run = play(game, 3, files=files, scene=f"""{FRONT}
        <Avatar Name="It" Skeleton="skeleton.glb" Clips="clips.glb" Animation="Walk" Time="0.2" Speed="0"
                Position="2 -4 0" Scale="5 5 5" Yaw="70" Torso="male.glb#Torso_Robe" {DARK}/>""", update="""
        if frame == 1 then return end
        for _, name in ipairs(find("It"):bones()) do
          local place = find("It"):add("Node", { Bone = name }).WorldPosition
          if name:lower():find "hand" or name:lower():find "foot" then print(place.x, place.y) end
        end""")
    joints = numpy.loadtxt(run.printed)
    assert len(joints) >= 4 and all(color_at(run, x, y)[2] > 0.5 for x, y in joints)
    assert run.picture.any(axis=2).sum() < 3000
