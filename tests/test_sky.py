"""Sky and Fog."""
import struct

import numpy
import pytest

from harness import NO_MULTISAMPLING
from live import SIGNALS, watching
from ray_tracer import encoded, linear
from sight_lines import Eye

# Right, left, up, down, front and back. The top left quarter of each is white.
COLORS = numpy.array([(200, 0, 0), (0, 200, 0), (0, 0, 200), (200, 200, 0), (0, 200, 200), (200, 0, 200)])
FACES = numpy.zeros((6, 16, 16, 3)) + COLORS[:, None, None]
FACES[:, :8, :8] = 255
TURNS = ["0 -90 0", "0 90 0", "90 0 0", "-90 0 0", "0 0 0", "0 180 0"]
CAMERAS = "".join(f'<Camera Name="C{i}" Fov="90" Rotation="{turn}"/>' for i, turn in enumerate(TURNS))
VIEWS = "".join(f'<Viewport Camera="C{i}" Dimension="{40 * i} 0 40 40"/>' for i in range(6))


def cross():
    blank = numpy.zeros((16, 16, 3))
    return numpy.vstack([numpy.hstack([blank if i is None else FACES[i] for i in row])
                         for row in ([None, 2, None, None], [1, 4, 0, 5], [None, 3, None, None])])


def dds_cube():
    header = struct.pack("<4s7I44x2I4s5I2I12x", b"DDS ", 124, 0x21007, 16, 16, 0, 0, 2, 32, 0x40, b"", 24,
                         0xFF, 0xFF00, 0xFF0000, 0, 0x401008, 0xFE00)
    return header + b"".join(face.astype(numpy.uint8).tobytes() + bytes(8 * 8 * 3) for face in FACES)


@pytest.mark.parametrize("source, files", [
    ("天_*.png", {f"天_{name}.png": face for name, face in zip("rt lf up dn FR bk".split(), FACES)}),
    ("sky.png", {"sky.png": cross()}), ("sky.png", {"sky.png": numpy.hstack(FACES)}),
    ("sky.dds", {"sky.dds": dds_cube()})], ids=["six", "cross", "strip", "dds"])
def test_each_face_of_a_cube_map_is_where_it_belongs_and_unmirrored(game, source, files):
    picture = game.play(VIEWS, f'{CAMERAS}<Sky Source="{source}"/>', files=files, size=(240, 40)).picture
    for y, x in (10, 30), (30, 10):
        assert abs(picture[y, x::40] - COLORS).max() <= 1
    assert picture[10, 10::40].min() >= 254


def test_a_panorama_has_the_front_in_its_middle_and_turns_with_the_node(game):
    y, x = numpy.mgrid[:64, :128]
    picture = game.play(VIEWS, f'{CAMERAS}<Sky Source="sky.png" Yaw="90"/>', size=(240, 40),
                        files={"sky.png": numpy.dstack([2 * x, 4 * y, 0 * x])}).picture
    assert picture[20, [60, 180, 220], 0] == pytest.approx((128, 192, 64), abs=3)
    assert picture[20, [60, 100, 140], 1] == pytest.approx((128, 0, 252), abs=4)


def test_pictures_that_make_no_sky_are_refused(game):
    files = {"odd.png": numpy.zeros((10, 17, 3)), "a_px.png": FACES[0], "a_nx.png": FACES[0]} | {
        f"b_{name}.png": FACES[0][:8 if name == "nz" else 16] for name in "px nx py ny pz nz".split()}
    scene = "".join(f'\n<Sky Source="{name}.png"/>' for name in ("odd", "a_*", "b_*", "c_*"))
    game.play(scene=scene, files=files, status=1).says(
        ("main.scene:2", "17x10", "panorama"), ("main.scene:3", "a_py.png"),
        ("main.scene:4", "b_nz.png is 16x8"), ("main.scene:5", "px, nx"))


def test_a_generated_sky_follows_the_sun(game):
    eye = Eye((0, 0, 0), (0, 0.3, -1), fov=60)

    def sky(height):
        return game.play(scene=f'{eye.xml}<Light Direction="-0.3 {-height} 1"/><Sky Clouds="0" SunSize="4"/>'
                         '<Mesh Position="-3 1 -7" Yaw="20"/>', size=eye.size).picture

    day, dusk, night = sky(0.6), sky(0.05), sky(-0.5)
    rows, columns = numpy.nonzero(day.min(axis=-1) >= 254)
    assert (rows.mean(), columns.mean()) == pytest.approx(eye.pixel_of((0.3, 0.6, -1)), abs=1)
    assert day[5, 5, 2] > day[5, 5, 0] + 60 and dusk[88, 125, 0] > dusk[88, 125, 2] + 60
    assert numpy.median(night) < 40
    box = eye.pixel_of((-3, 1, -7))
    assert day[box][2] > day[box][0] + 20 and day[box].sum() > 2 * night[box].sum()


@pytest.mark.parametrize("color, fog", [('Color="#ff8000"', "#ff8000"), ("", "#2040c0")])
def test_fog_halves_a_colour_with_each_distance(game, color, fog):
    eye = Eye((0, 5, 0), (0, 0, -7))
    run = game.play(scene=f'{eye.xml}<Fog {color} Start="7" Distance="4"/>'
                    '<Mesh Shape="Plane" Scale="99 1 99" Color="#20c040" Lit="false"/>', size=eye.size,
                    attributes='Background="#2040c0"', files=NO_MULTISAMPLING)
    clear = 0.5 ** (numpy.maximum(eye.meet_level(0)[1] - 7, 0) / 4)[..., None]
    assert abs(run.picture - encoded(clear * linear("#20c040") + (1 - clear) * linear(fog))).max() <= 1.5
    assert clear.min() < 0.1 and clear.max() == 1


def test_fog_takes_the_skys_horizon_and_both_follow_a_saved_picture(game):
    game.write_scene(scene='<Camera/><Sky Source="sky.png"/><Fog Distance="1"/><Mesh Z="-50" Scale="9 9 9"/>',
                     lua=SIGNALS, files={"sky.png": numpy.zeros((8, 16, 3))})
    with watching(game, size=(64, 48)) as live:
        live.save({"sky.png": numpy.zeros((16, 32, 3)) + (30, 90, 160)})
    assert abs(live.run.picture - (30, 90, 160)).max() <= 1
