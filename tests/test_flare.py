"""LensFlare: where its sprites lie, and what hides it."""
import numpy
import pytest

from harness import NO_MULTISAMPLING
from sight_lines import Eye

EYE = Eye((0, 0, 0), (0, 0, -1), size=(240, 160))
SUN = '<Light Name="Sun" Direction="-0.3 -0.2 1"/>'


def play(game, scene, files=None, **how):
    return game.play(scene=EYE.xml + scene, attributes='Background="#000000"', size=EYE.size,
                     files=NO_MULTISAMPLING | (files or {}), **how)


def test_sprites_lie_on_the_line_through_the_centre_and_add_their_light(game):
    dot = numpy.zeros((8, 8, 3))
    dot[2:6, 2:6] = (0, 0, 200)
    run = play(game, SUN + """<LensFlare Light="Sun">
        <FlareSprite Shape="Disc" Size="0.1" Color="#ff000080"/>
        <FlareSprite Shape="Disc" Size="0.1" Color="#400000"/>
        <FlareSprite At="0.7" Shape="Hexagon" Size="0.1" Color="#00ff00"/>
        <FlareSprite At="1.8" Texture="dot.png" Color="#ffffff"/></LensFlare>""", {"dot.png": dot})
    sun, centre = numpy.array((80 - 0.2 * EYE.focus, 120 + 0.3 * EYE.focus)), numpy.array((80, 120))
    for channel, at in enumerate((0, 0.7, 1.8)):
        weights = run.picture[..., channel]
        middle = ((numpy.mgrid[:160, :240] + 0.5) * weights).sum(axis=(1, 2)) / weights.sum()
        assert middle == pytest.approx(sun + at * (centre - sun), abs=0.3)
    assert run.picture.max(axis=(0, 1))[[0, 2]] == pytest.approx((128 + 64, 200), abs=1)


def test_the_built_in_sprites_lie_along_that_line_too(game):
    light = play(game, '<Light Direction="-0.4 0 1"/><LensFlare/>').picture.sum(axis=-1)
    assert light[:, :100].max() > 20 and light[:, 190:205].max() > 400
    lower, upper = light[80:, :110].sum(axis=0), light[:80, :110].sum(axis=0)
    assert abs(lower - upper).max() <= 0.05 * lower.max()


@pytest.mark.parametrize("scene", [
    '<Light Direction="-0.9 0 1"/>', '<Light Direction="0.3 0.2 -1"/>', "",
    '<Light Direction="-0.3 -0.2 1" Visible="false"/>',
    SUN + '<Mesh Position="3 2 -10" Scale="2 2 1" Color="#000000"/>'])
def test_it_vanishes_with_the_sun_off_screen_behind_the_camera_or_behind_a_wall(game, scene):
    assert not play(game, scene + "<LensFlare/>").picture.any()


def test_it_fades_by_what_is_hidden_and_towards_the_edge(game):
    scene = """<Light Name="Bulb" Kind="Point" Z="-20"/><Mesh Z="-30" Scale="9 9 1" Color="#000000"/>
        <LensFlare Name="Flare" Light="Bulb" SourceSize="0.1">
          <FlareSprite At="1" Shape="Disc" Color="#c8c8c8"/></LensFlare>
        <Mesh Name="Wall" Position="2 0 -10" Scale="4 4 0.01" Color="#000000" Visible="false"/>"""
    run = play(game, scene, frames=6, update='find("Wall").Visible = frame > 2; print(find("Flare").Seen)')
    assert run.printed == ["0", "1", "1", "1", "1", "0.5"] and run.picture.max() == pytest.approx(100, abs=1)
    edge = 20 * 120 / EYE.focus
    run = play(game, scene, enter=f'find("Bulb").X = {-0.875 * edge}')
    assert run.picture.max() == pytest.approx(100, abs=1)


def test_a_sun_that_has_set_makes_none(game):
    play(game, '<Light Direction="0 0.1 1"/><Sky/><LensFlare Name="Flare"/>', frames=2,
         update='check.equal(find("Flare").Seen, 0)')


def test_a_light_that_is_not_there_is_named(game):
    play(game, SUN + '\n<LensFlare Light="Moon"/>', warns=True).says(("main.scene:2:12", 'no Light "Moon"'))
