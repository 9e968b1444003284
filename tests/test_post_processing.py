"""A camera's filters, against their formulas."""
import numpy
import pytest

from ray_tracer import encoded, linear

LIGHTS = numpy.array([0.02, 0.18, 0.7, 1, 3, 12])
# 10 pixels to a unit.
CAMERA = '<Camera Name="Eye" Projection="Orthographic" Size="{}" Z="20" Far="100">{}</Camera>'
SWATCHES = "".join(f'<Mesh X="{2 * i - 5}" Scale="2 8 1" Color="#000000" Emissive="#ffc080" '
                   f'EmissiveIntensity="{light}"/>'
                   for i, light in enumerate(LIGHTS))
SWATCH_LIGHT = LIGHTS[:, None] * linear("#ffc080")
BADGE = '<Image Dimension="0 0 16 16" Source="badge.png"/>'


def play(game, filters, scene=SWATCHES, layout="", files=None, size=(120, 80), **how):
    return game.play(layout + BADGE, CAMERA.format(size[1] / 10, filters) + scene,
                     attributes='Background="#000000"', size=size,
                     files={"badge.png": numpy.zeros((4, 4, 3)) + (250, 120, 10)} | (files or {}), **how)


def assert_swatches(run, expected):
    assert abs(run.picture[40, 10::20] - expected).max() <= 1.5
    assert (run.picture[2:14, 2:14] == (250, 120, 10)).all()


@pytest.mark.parametrize("curve, formula", [
    ("Soft", lambda x: numpy.where(x < 0.7, x, 1 - 0.09 / (x - 0.4))), ("Reinhard", lambda x: x / (1 + x)),
    ("Filmic", lambda x: x * (x + 0.02) / (x * (x + 0.22) + 0.09)), ("Clamp", lambda x: x)])
def test_tone_mapping_bends_light_above_white_and_spares_the_interface(game, curve, formula):
    run = play(game, f'<ToneMapping Curve="{curve}" Exposure="-1"/>',
               files={"game.xml": '<Game Antialiasing="4x"/>'})
    assert_swatches(run, encoded(formula(SWATCH_LIGHT / 2)))


def test_grading_and_its_table(game):
    green, column = numpy.mgrid[:16, :256]
    inverse = 255 - 17 * numpy.dstack([column % 16, green, column // 16])
    run = play(game, '<ColorGrading Color="#ffe0c0" Saturation="0.5" Contrast="1.2" Table="table.png" '
               'TableAmount="0.8"/>',
               files={"table.png": inverse})
    stored = encoded(SWATCH_LIGHT * linear("#ffe0c0")) / 255
    stored = numpy.clip((0.5 * stored + 0.5 * (stored @ (0.2126, 0.7152, 0.0722))[:, None] - 0.5) * 1.2
                        + 0.5, 0, 1)
    assert_swatches(run, 255 * (0.2 * stored + 0.8 * (1 - stored)))
    play(game, '\n<ColorGrading Table="badge.png"/>', status=1).says(("main.scene:2", "4x4", "256x16"))


def test_bloom_spreads_just_the_light_above_its_threshold(game):
    scene = ('<Mesh X="-8" Scale="1.6 1.6 1" Color="#000000" Emissive="#ff0000" EmissiveIntensity="3"/>'
             '<Mesh X="8" Scale="1.6 1.6 1" Color="#00ff00" Lit="false"/>')
    picture = play(game, '<Bloom Threshold="1" Intensity="0.5"/><ToneMapping Curve="Clamp" Exposure="-2"/>',
                   scene,
                   size=(320, 256)).picture[16:]
    light = ((picture / 255 + 0.055) / 1.055) ** 2.4 * 4
    light[picture <= 10] = picture[picture <= 10] / 255 / 12.92 * 4
    assert light[..., 0].sum() == pytest.approx(16 * 16 * (3 + 0.5 * 2), rel=0.03)
    assert (picture[..., 1] > 0).sum() == 16 * 16
    halo = picture[112, 90:120:6, 0]
    assert (numpy.diff(halo) < 0).all() and abs(picture[112, 69:40:-6, 0] - halo).max() <= 4


def test_own_passes_run_in_order_and_see_the_picture_and_its_depth(game):
    files = {"flip.glsl": "uniform float Gain; void surface(inout Surface s) {\n"
                          "s.color = scene_color(vec2(1.0 - s.uv.x, s.uv.y)) * Gain; }",
             "depth.glsl": "void surface(inout Surface s) {\n"
                           "s.color.b = s.uv.y < 0.6 ? scene_depth(s.uv) / 100.0 : 0.0; }",
             "game.xml": '<Game Antialiasing="4x"/>'}
    run = play(game, """<ScreenPass Name="Flip" Shader="flip.glsl"/><ScreenPass/>
        <ToneMapping Curve="Reinhard"/>
        <ScreenPass Shader="flip.glsl" Enabled="false"/><ScreenPass Shader="depth.glsl"/>""", files=files,
               enter='find("Flip").Gain = 0.5')
    light = SWATCH_LIGHT[::-1] / 2
    light = light / (1 + light)
    light[:, 2] = 0.195
    assert_swatches(run, encoded(light))
    assert not run.picture[60, :, 2].any()


def test_a_transparent_viewport_has_its_own_cameras_filters(game):
    scene = ('<Mesh Lit="false" Color="#ff0000" Scale="2 2 2"/><Mesh Z="-5" Scale="99 99 1" '
             'Color="#0000ff" Lit="false"/>'
             '<Node Name="Far" X="500"><Mesh Lit="false" Color="#ff0000"/>'
             '<Camera Name="Side" Z="3"><ColorGrading Saturation="0" Contrast="0.5"/></Camera></Node>')
    run = play(game, "", scene,
               '<Viewport Camera="Side" Only="Far" Transparent="true" Dimension="80 20 40 40"/>')
    assert run.picture[40, [60, 82, 100]].tolist() == [[255, 0, 0], [0, 0, 255], [91] * 3]
