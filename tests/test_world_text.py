"""Text3D."""
import math

import numpy
import pytest

from harness import NO_MULTISAMPLING
from typeset import FILES, ON_BLACK, bounds, inked

CAMERA = '<Camera Position="0 0 10" LookAt="0 0 0" Fov="45"/>'
WIDTH, HEIGHT = 640, 480


def play(game, nodes, **how):
    return game.play(scene=CAMERA + nodes, files=FILES, attributes=ON_BLACK, size=(WIDTH, HEIGHT), **how)


def text(more=""):
    return f'<Text3D Text="中" Font="Posts" TextOutline="0" {more}/>'


def pixels_a_unit(z):
    return HEIGHT / 2 / math.tan(math.radians(22.5)) / (10 - z)


def post_at(x, y, z, em):
    """The em is centred on the point, and its baseline is 0.37 em below that."""
    left = WIDTH / 2 + x * pixels_a_unit(z) - em / 2
    baseline = HEIGHT / 2 - y * pixels_a_unit(z) + 0.37 * em
    return pytest.approx((left, baseline - em / 2, left + em / 2, baseline), abs=1 + 0.015 * em)


def test_it_follows_its_node_at_one_size(game):
    game.write(NO_MULTISAMPLING)
    run = play(game, f'<Node Name="Hero" Yaw="90">{text("Z=" + repr("2"))}</Node>', frames=2,
               update='find("Hero").Position = {frame - 5, frame, -20}')
    assert bounds(inked(run.picture)) == post_at(-1, 2, -20, 20)
    assert run.stats["draw_calls"] == 1


@pytest.mark.parametrize("z", [-60, 0, 8.5])
def test_with_a_size_it_grows_as_it_nears_and_stays_sharp(game, z):
    picture = play(game, text(f'Size="0.5" Scale="2 2 2" Z="{z}"')).picture
    left, top, right, bottom = bounds(inked(picture))
    assert (left, top, right, bottom) == post_at(0, 0, z, pixels_a_unit(z))
    for line in picture[(top + bottom) // 2, :, 0], picture[:, (left + right) // 2, 0]:
        assert ((line > 0) & (line < 255)).sum() <= 2


def test_what_stands_in_front_hides_it_unless_it_is_on_top(game):
    places = {"behind": 'X="-2" Z="-1"', "on top": 'X="0" Z="-1" OnTop="true"', "before": 'X="2" Z="1"',
              "at the back of the camera": 'Z="20"', "hidden": 'Y="3" Visible="false"'}
    run = play(game, '<Mesh Scale="9 2 0.1" Color="#000040" Lit="false"/>'
               + "".join(map(text, places.values())))
    ink = inked(run.picture)
    assert bounds(ink[:, :340]) == post_at(0, 0, -1, 20)
    assert bounds(ink & (numpy.arange(WIDTH) > 340)) == post_at(2, 0, 1, 20)


def test_the_nearer_text_covers_the_farther(game):
    run = play(game, text('TextColor="#ff0000" Z="1"') + text('TextColor="#00ff00"')
               + text('Offset="100 -50" Opacity="0.5"'))
    assert tuple(run.picture[242, 315]) == (255, 0, 0)
    assert run.picture[192, 415] == pytest.approx([128] * 3, abs=1)


def test_a_thousand_take_one_call_and_go_when_destroyed(game):
    game.write(NO_MULTISAMPLING)
    game.write_scene(scene=CAMERA, files=FILES, attributes=ON_BLACK, lua="local all = {}", enter="""
        for i = 0, 999 do
          all[i] = lt.scene:add("Text3D", {Text = "中", Font = "Posts", FontSize = 8, TextOutline = 0,
                                           Offset = {i % 40 * 10 - 200, i // 40 * 10 - 120}})
        end""", update="""
        for i = 0, 999 do
          if frame == 2 and i % 4 > 0 or frame == 3 and i % 4 == 0 then all[i]:destroy() end
        end""")
    for frames, count in (1, 1000), (2, 250), (3, 0):
        run = game.run("main.scene", frames=frames, size=(WIDTH, HEIGHT))
        assert inked(run.picture).sum() == 16 * count and run.stats["draw_calls"] == min(count, 1)


def test_a_scene_may_hold_nothing_else(game):
    game.write({"alone.scene": f'<Scene {ON_BLACK}><Text3D Text="[b]擂台"/></Scene>'})
    left, _, right, _ = bounds(inked(game.run("alone.scene").picture))
    assert left + right == pytest.approx(320, abs=4) and right - left > 45


def test_its_glyphs_survive_a_full_atlas(game):
    game.write_scene('<Label Name="Huge" FontSize="500" Dimension="200 0 500 500"/>', CAMERA + text(),
                     files=FILES,
                     attributes=ON_BLACK, update='find("Huge").Text = utf8.char(0x9E00 + frame)')
    first, last = (game.run("main.scene", frames=frames) for frames in (1, 100))
    assert last.stats["atlas_bytes"] == 16 << 20
    assert first.picture[:, :190].any() and (first.picture[:, :190] == last.picture[:, :190]).all()
