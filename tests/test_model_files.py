"""Model files show what their formats' specifications say. Many models stand in one scene, a cell each."""
import math
import shutil

import numpy
import pytest

import gltf_reader
import model_texts
import rasteriser
from gltf_reader import Triangles
from gltf_writer import (CLAMP, FAN, MIRROR, REPEAT, SQUARE_UVS, STRIP, Gltf, channel, normalised, primitive,
                         shift, square, turn)
from harness import SHARED
from ray_tracer import element, encoded, linear, unit

CORPUS = SHARED / "corpus"
needs_corpus = pytest.mark.skipif(not CORPUS.is_dir(), reason="the corpus is absent")

CELL_UNITS, PIXELS_PER_UNIT = 8, 20
CELL_PIXELS = CELL_UNITS * PIXELS_PER_UNIT
BACKGROUND = [200, 10, 150]
SCENE_ATTRIBUTES = f'Background="#{bytes(BACKGROUND).hex()}" Ambient="#404040"'
NO_ANTIALIASING = {"game.xml": '<Game Antialiasing="Off"/>'}
TO_LIGHT = numpy.array([0.48, 0.6, 0.64])
LIGHT = element("Light", Direction=tuple(-TO_LIGHT), Intensity=0.8)
X_AXIS, Y_AXIS, Z_AXIS = (1, 0, 0), (0, 1, 0), (0, 0, 1)

# No turn or mirror maps it onto itself.
WEDGE = numpy.array([(0, 0, 0), (2, 0, 0), (0, 1, 0)])

# 4 by 4 tiles, each with a colour that tells its column and row.
TILE_COLORS = numpy.array([[(40 + 60 * column, 40 + 60 * row, 128) for column in range(4)]
                           for row in range(4)])
TILES = TILE_COLORS.repeat(16, 0).repeat(16, 1)
UPRIGHT = [(0, 0), (3, 0), (0, 3), (3, 3)]


def model(source, clip=None, time=0, **properties):
    playing = {} if clip is None else {"Animation": clip, "Time": time, "Speed": 0}
    return element("Model", Source=source, **{"Lit": "false"} | playing | properties)


def covered(picture):
    return (picture != BACKGROUND).any(axis=-1)


class Grid:
    """Models side by side, seen from +Z. The plane z = 0 has exactly PIXELS_PER_UNIT."""

    def __init__(self, models):
        self.models = models
        columns = math.ceil(math.sqrt(len(models)))
        rows = math.ceil(len(models) / columns)
        self.size = (columns * CELL_PIXELS, rows * CELL_PIXELS)
        distance = 3 * columns * CELL_UNITS
        fov = 2 * math.degrees(math.atan(rows * CELL_UNITS / 2 / distance))
        self.camera = rasteriser.Camera((0, 0, distance), fov=fov, near=distance / 2, far=distance * 2)
        self.scene, self.cells = f"{self.camera}{LIGHT}", []
        for index, each in enumerate(models):
            row, column = divmod(index, columns)
            centre = ((column + 0.5 - columns / 2) * CELL_UNITS, (rows / 2 - row - 0.5) * CELL_UNITS, 0)
            holder = element("Node", each, Position=centre)
            holder.placed()
            self.scene += f"\n{holder}"
            self.cells.append(tuple(slice(n * CELL_PIXELS, (n + 1) * CELL_PIXELS) for n in (row, column)))

    def play(self, game):
        """The engine's picture of each cell."""
        self.picture = game.play(scene=self.scene, attributes=SCENE_ATTRIBUTES, files=NO_ANTIALIASING,
                                 size=self.size).picture
        return [self.picture[cell] for cell in self.cells]

    def stray_counts(self, poses):
        """For each model, how many pixels of the picture lie over one pixel off the outline of its pose."""
        world = gltf_reader.joined([pose.transformed(each.matrix) for each, pose in zip(self.models, poses)])
        expected = rasteriser.silhouette(world.corners, self.camera, self.size, ~world.is_double_sided)
        assert all(expected[cell].sum() > 100 for cell in self.cells), "a pose is too small to judge"
        strays = rasteriser.strays(covered(self.picture), expected)
        return [strays[cell].sum() for cell in self.cells]

    def assert_shows(self, poses):
        wrong = [f"{count} stray pixels in {each}"
                 for each, count in zip(self.models, self.stray_counts(poses)) if count]
        assert not wrong, "\n".join(wrong)


def assert_shapes(game, *cases):
    """Each case is a model and its triangles. Gives the picture of each."""
    grid = Grid([each for each, _ in cases])
    cells = grid.play(game)
    grid.assert_shows([Triangles(numpy.array(corners), False) for _, corners in cases])
    return cells


def assert_gltf_shapes(game, *cases):
    """Also holds the reader to the same values, since it is the judge of the corpus."""
    for each, corners in cases:
        file = gltf_reader.Model(game.root / each.get("Source"))
        read = file.triangles(each.get("Animation"), each.get("Time"))
        numpy.testing.assert_allclose(read.corners, corners, atol=1e-3, err_msg=str(each))
    assert_shapes(game, *cases)


def show(game, *models):
    return Grid(models).play(game)


def flat(*points):
    return [(x, y, 0) for x, y in points]


def wedge(x=0, y=0, degrees=0):
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return flat((x, y), (x + 2 * cos, y + 2 * sin), (x - sin, y + cos))


def bound_to(*joints):
    """The attributes of vertices that follow one joint each."""
    return {"JOINTS_0": [(joint, 0, 0, 0) for joint in joints], "WEIGHTS_0": [(1, 0, 0, 0)] * len(joints)}


def color_at(cell, x=0, y=0):
    return cell[round(CELL_PIXELS / 2 - y * PIXELS_PER_UNIT), round(CELL_PIXELS / 2 + x * PIXELS_PER_UNIT)]


def quarters(cell):
    """The colours an eighth in from the corners of a square 6 across, in reading order."""
    return [color_at(cell, x, y) for y in (2.25, -2.25) for x in (-2.25, 2.25)]


def assert_colors(seen, expected):
    numpy.testing.assert_allclose(seen, numpy.broadcast_to(expected, numpy.shape(seen)), atol=2)


def assert_tiles(cell, tiles):
    assert_colors(quarters(cell), [TILE_COLORS[row, column] for column, row in tiles])


def lit(normal, albedo=(1, 1, 1), emitted=0):
    facing = max(unit(numpy.array(normal)) @ TO_LIGHT, 0)
    return encoded(albedo * (linear("#404040") + LIGHT.get("Intensity") * facing) + emitted)


class Panels:
    """Makes files of one square 6 across, to be shown together."""

    def __init__(self, game):
        self.game, self.models = game, []

    def add(self, file, material=None, name="panel.glb", node=None, **parts):
        file.node(mesh=file.mesh(square(6, material=material, **parts)), **node or {})
        self.models.append(f"{len(self.models)}/{name}")
        self.game.write(file.files(self.models[-1]))

    def show(self, **properties):
        return show(self.game, *(model(source, **properties) for source in self.models))


@pytest.fixture
def panels(game):
    return Panels(game)


def test_the_rasteriser_finds_the_nearest_triangle_that_faces_it():
    # One unit is a pixel at z = 0, and two at z = 2.
    camera, size = rasteriser.Camera((0, 0, 4), fov=2 * math.degrees(math.atan(0.5))), (6, 4)
    far, near = flat((-3, -2), (1.2, -2), (-3, 2.2)), [(-1, -1, 2), (-1, 0.1, 2), (0.1, -1, 2)]
    reaching_behind_the_eye = [(3, -50, -2), (3, 0, 50), (3, 50, -2)]

    def drawn(corners, **options):
        picture = rasteriser.nearest_triangles(corners, camera, size, **options)
        return ["".join(".012"[index + 1] for index in row) for row in picture]

    assert drawn([far, near]) == ["0.....", "00....", "010...", "0110.."]
    assert drawn([near, far, reaching_behind_the_eye]) == ["1....2", "11...2", "101..2", "1001.2"]
    assert drawn([far, near], cull_backs=True) == ["0.....", "00....", "000...", "0000.."]


@needs_corpus
@pytest.mark.parametrize("name", [path.name for path in sorted(CORPUS.glob("gltf/*/"))])
def test_the_gltf_corpus_has_the_right_outline_throughout_every_clip(game, name):
    shutil.copytree(CORPUS / "gltf" / name, game.root / name)
    models, poses, other_poses, clip_cells = [], [], [], []
    for path in sorted((game.root / name).glob("*/*.gl*")):
        file = gltf_reader.Model(path)
        runs = [[(None, 0)]] + [[(clip.name or number, share * clip.duration) for share in (0.13, 0.41, 0.77)]
                                for number, clip in enumerate(file.clips, 1)]
        for moments in runs:
            run_poses = [file.triangles(*moment) for moment in moments]
            models += [model(path.relative_to(game.root), *moment, **filling_a_cell(run_poses))
                       for moment in moments]
            if len(moments) > 1:
                clip_cells.append(slice(len(poses), len(models)))
            poses += run_poses
            other_poses += run_poses[1:] + run_poses[:1]
    grid = Grid(models)
    grid.play(game)
    grid.assert_shows(poses)
    # The bound proves something only if the pose of another time would break it.
    counts = grid.stray_counts(other_poses)
    assert all(sum(counts[cells]) > 20 for cells in clip_cells), counts


def filling_a_cell(poses):
    """The properties that turn a model to show three sides, and fit all these poses into a cell."""
    turned = element("Node", Rotation=(15, 40, 0))
    turned.placed()
    points = gltf_reader.joined(poses).transformed(turned.matrix).corners.reshape(-1, 3)
    low, high = points.min(axis=0), points.max(axis=0)
    scale = 0.85 * CELL_UNITS / (high - low).max()
    return turned.properties | {"Scale": (scale,) * 3, "Position": tuple(-scale * (low + high) / 2)}


def test_a_hierarchy_turns_stretches_and_mirrors(game):
    file = Gltf()
    mesh = file.mesh(primitive(WEDGE))
    # A stretch above a turn shears, which no single T·R·S can hold.
    turned = file.node(mesh=mesh, rotation=turn(math.degrees(math.atan2(3, 4))))
    file.node(file.node(turned, translation=(1, 0, 0), scale=(2, 1, 1)),
              translation=(-1, -1.5, 0), rotation=turn(90))
    file.node(file.node(mesh=mesh, translation=(0, 1, 0)), translation=(3, 1, 0), scale=(-1, 1, 1))
    file.node(file.node(mesh=mesh, scale=(1, -1, 1)), translation=(3, -2, 0), scale=(-1, 1, 1))
    file.node(mesh=mesh, matrix=[(0, -1, 0, 1), (1, 0, 0, -1), (0, 0, 1, 0), (0, 0, 0, 1)])
    file.node(file.node(mesh=mesh, rotation=turn(30, Y_AXIS)),
              translation=(1.5, -0.5, 0), rotation=turn(60, X_AXIS))
    game.write(file.files("a.glb"))
    expected = [flat((-1, -0.5), (-2.2, 2.7), (-1.8, -1.7)), flat((3, 2), (3, 3), (1, 2)),
                flat((3, -2), (1, -2), (3, -3)), flat((1, -1), (1, 1), (0, -1)),
                [(1.5, -0.5, 0), (3.232, 0.366, -0.5), (1.5, 0, 0.866)]]
    assert_gltf_shapes(game, (model("a.glb"), expected), (model("a.glb", Scale=(-1, 0.8, 1)), expected))


@pytest.mark.parametrize("name", ["Twin", None])
def test_nodes_and_joints_with_equal_or_no_names_move_apart(game, name):
    file = Gltf()
    mesh = file.mesh(primitive(WEDGE), name=name)
    left, right = (file.node(name=name, mesh=mesh, translation=(x, 2, 0)) for x in (-3, 1))
    joints = [file.node(name=name) for _ in range(2)]
    file.node(*joints, name=name)
    skinned = file.mesh(primitive(wedge(-3, -2) + wedge(1, -2), **bound_to(0, 0, 0, 1, 1, 1)), name=name)
    file.node(name=name, mesh=skinned, skin=file.skin(joints))
    file.animation(name, channel(right, "translation", {0: (1, 2, 0), 2: (1, 0, 0)}),
                   channel(joints[0], "translation", {0: (0, 0, 0), 2: (0, 2, 0)}))
    file.animation(name, channel(left, "rotation", {0: turn(0), 2: turn(-90)}),
                   channel(joints[1], "translation", {0: (0, 0, 0), 2: (0, -2, 0)}))
    game.write(file.files("a.glb"))
    assert_gltf_shapes(game, (model("a.glb"), [wedge(-3, 2), wedge(1, 2), wedge(-3, -2), wedge(1, -2)]),
                       (model("a.glb", 1, 1), [wedge(-3, 2), wedge(1, 1), wedge(-3, -1), wedge(1, -2)]),
                       (model("a.glb", 2, 1), [wedge(-3, 2, -45), wedge(1, 2), wedge(-3, -2), wedge(1, -3)]))


def test_every_way_to_store_triangles(game):
    a, b, c, d, e = flat((0, 0), (3, 0), (2, 2), (0, 3), (-2, 1))
    ways = {
        "unindexed": (lambda file: primitive([a, b, c, a, d, e]), [(a, b, c), (a, d, e)]),
        "strip": (lambda file: primitive([b, c, a, d, e], mode=STRIP), [(b, c, a), (c, d, a), (a, d, e)]),
        "fan": (lambda file: primitive([e, d, c, b, a], indices=[4, 3, 2, 1, 0], mode=FAN),
                [(b, c, a), (c, d, a), (d, e, a)]),
        "bytes": (lambda file: primitive([a, b, c, d], indices=numpy.uint8([0, 2, 3])), [(a, c, d)]),
        "strided": (lambda file: primitive(file.accessor([a, b, d], stride=20)), [(a, b, d)]),
        "sparse": (lambda file: primitive(file.accessor([c, a, b], sparse=True)), [(c, a, b)])}
    for name, (make_primitive, _) in ways.items():
        file = Gltf()
        file.node(mesh=file.mesh(make_primitive(file)))
        game.write(file.files(f"{name}.gltf", buffer=f"{name} 100% 模型.bin"))
    assert_gltf_shapes(game, *((model(f"{name}.gltf"), corners) for name, (_, corners) in ways.items()))


def test_a_mesh_of_over_65536_vertices(game):
    # A fan of slivers that share no vertex, so that welding cannot bring the count down.
    angles = numpy.linspace(0, numpy.pi, 22001)
    rim = numpy.stack([3 * numpy.cos(angles), 3 * numpy.sin(angles), 0 * angles], axis=1)
    slivers = numpy.stack([rim[:-1] * 0.93, rim[:-1] * 0.97, rim[1:]], axis=1)
    # Slivers alone would speckle, so they lie on a backing. The wedge's indices do not fit in 16 bits.
    backing = [flat((-3.2, -0.2), (3.2, -0.2), (3.2, 3.2)), flat((-3.2, -0.2), (3.2, 3.2), (-3.2, 3.2))]
    corners = numpy.concatenate([backing, slivers, [wedge(-1, -3)]])
    file = Gltf()
    file.node(mesh=file.mesh(primitive(corners.reshape(-1, 3), indices=numpy.arange(3 * len(corners)))))
    game.write(file.files("a.glb"))
    assert_gltf_shapes(game, (model("a.glb"), corners))


def test_four_weights_blend_as_floats_bytes_and_shorts(game):
    # Each vertex lists the joints in another order. Fifteenths are exact in bytes and shorts too.
    orders = numpy.array([(0, 1, 2, 3), (3, 2, 1, 0), (2, 0, 3, 1)])
    weights = numpy.array([1, 2, 4, 8])[orders] / 15
    moves = [(15, 0, 0), (0, -7.5, 0), (-7.5, 0, 0), (0, 3.75, 0)]
    kinds = {"float": (orders, weights), "byte": (numpy.uint8(orders), normalised(weights, "uint8")),
             "short": (orders, normalised(weights, "uint16"))}
    cases = []
    for name, (stored_joints, stored_weights) in kinds.items():
        file = Gltf()
        joints = [file.node(translation=(n, 1, 0)) for n in range(4)]
        file.node(*joints, translation=(0, -2, 0))
        # The joints alone place a skinned mesh, whatever its node says.
        file.node(mesh=file.mesh(primitive(WEDGE, JOINTS_0=stored_joints, WEIGHTS_0=stored_weights)),
                  skin=file.skin(joints, [shift(n, -1) for n in range(4)]),
                  translation=(1, 2, 0), rotation=turn(40))
        file.animation("Move", *(channel(joint, "translation", {0: numpy.add((n, 1, 0), moves[n]),
                                                                1: (n, 1, 0)})
                                 for n, joint in enumerate(joints)))
        game.write(file.files(f"{name}.glb"))
        cases += [(model(f"{name}.glb"), [wedge()]), (model(f"{name}.glb", "Move", 0), [wedge(-1, 1)])]
    assert_gltf_shapes(game, *cases)


def test_a_chain_of_300_bones_curls_into_a_half_circle(game):
    count, length, bend = 300, 0.02, math.pi / 300
    steps = numpy.arange(count)

    def ribbon(spine, angles):
        """From points and directions in the complex plane."""
        edges = spine[:, None] + 1j * numpy.exp(1j * angles)[:, None] * [0.4, -0.4]
        return numpy.stack([edges.real, edges.imag, 0 * edges.real], axis=-1).reshape(-1, 3)

    straight = ribbon(-3 - 2j + length * steps, 0 * steps)
    # Equal chords with equal bends between them lie on a circle.
    radius = length / 2 / math.sin(bend / 2)
    curled = ribbon(-3 - 2j + 2 * radius * numpy.sin(steps * bend / 2) * numpy.exp(0.5j * (steps + 1) * bend),
                    (steps + 1) * bend)
    faces = (2 * steps[:-1, None, None] + [(0, 1, 2), (2, 1, 3)]).reshape(-1, 3)
    file, joints = Gltf(), []
    for step in reversed(steps):
        joints.insert(0, file.node(*joints[:1], translation=(length, 0, 0) if step else (-3, -2, 0)))
    file.node(mesh=file.mesh(primitive(straight, indices=faces, **bound_to(*steps.repeat(2)))),
              skin=file.skin(joints, [shift(-3 + length * step, -2) for step in steps]))
    file.animation("Curl", *(channel(joint, "rotation", {0: turn(0), 2: turn(2 * math.degrees(bend))})
                             for joint in joints))
    game.write(file.files("a.glb"))
    assert_gltf_shapes(game, (model("a.glb"), straight[faces]), (model("a.glb", "Curl", 1), curled[faces]))


def test_morph_targets_follow_the_mesh_the_node_or_the_clip(game):
    file = Gltf()
    targets = [{"POSITION": flat((0, 0), (1, 0), (0, 0))},
               {"POSITION": file.accessor(flat((0, 0), (0, 0), (0, 2)), sparse=True)}]
    mesh = file.mesh(primitive(WEDGE, targets=targets), weights=[0.5, 0.25], target_names=["Long", "Tall"])
    animated = file.node(mesh=mesh)
    file.node(mesh=mesh, translation=(-3, -3, 0), weights=[-1, 1])
    file.animation("Floats", channel(animated, "weights", {0: (0, 0), 1: (2, 1)}))
    for kind in "uint8", "uint16":
        file.animation(kind, channel(animated, "weights", dict(enumerate(normalised([(0, 1), (0.8, 0.6)],
                                                                                    kind)))))
    game.write(file.files("a.glb"))
    other = flat((-3, -3), (-2, -3), (-3, 0))
    assert_gltf_shapes(game, (model("a.glb"), [flat((0, 0), (2.5, 0), (0, 1.5)), other]),
                       (model("a.glb", "Floats", 0.75), [flat((0, 0), (3.5, 0), (0, 2.5)), other]),
                       *((model("a.glb", kind, 0.5), [flat((0, 0), (2.4, 0), (0, 2.6)), other])
                         for kind in ("uint8", "uint16")))


def test_a_mesh_is_morphed_before_it_is_skinned(game):
    file = Gltf()
    joint = file.node(translation=(1, 0, 0))
    mesh = file.mesh(primitive(WEDGE, targets=[{"POSITION": flat((0, 0), (2, 0), (0, 1))}],
                               **bound_to(0, 0, 0)), weights=[0.5])
    body = file.node(mesh=mesh, skin=file.skin([joint], [shift(1)]))
    turning = channel(joint, "rotation", {0: turn(0), 2: turn(120)})
    file.animation("Turn", turning)
    file.animation("Both", turning, channel(body, "weights", {0: 0, 1.5: 1}))
    game.write(file.files("a.glb"))
    assert_gltf_shapes(game, (model("a.glb"), [flat((0, 0), (3, 0), (0, 1.5))]),
                       (model("a.glb", "Turn", 1.5), [flat((1, -1), (1, 2), (-0.5, -1))]),
                       (model("a.glb", "Both", 1.5), [flat((1, -1), (1, 3), (-1, -1))]))


@pytest.mark.parametrize("interpolation, shares", [
    ("STEP", {0.5: 0, 2.9: 0, 3: 1, 3.5: 1}),
    ("LINEAR", {0.5: 0, 1.5: 0.25, 2.5: 0.75, 3.5: 0.5}),
    ("CUBICSPLINE", {0.5: 0, 1.5: 0.484375, 2: 0.875, 3.5: 0.375})])
def test_each_interpolation_of_each_property(game, interpolation, shares):
    """`shares` tells how far each time is from the start value to the end value."""
    def turned(share):
        # A spline runs through a quaternion's numbers, where LINEAR turns at an even speed.
        along_chord = 2 * math.degrees(math.atan2(share * math.sqrt(0.75), 1 - share / 2))
        return wedge(degrees=along_chord if interpolation == "CUBICSPLINE" else 120 * share)

    paths = {"translation": ((1, -3, 0), (-3, 2, 0), lambda share: wedge(1 - 4 * share, 5 * share - 3)),
             "rotation": (turn(0), turn(120), turned),
             "scale": ((1, 1, 1), (1.75, 3, 1), lambda share: WEDGE * (1 + 0.75 * share, 1 + 2 * share, 1)),
             "weights": ((0, 1), (1, 0), lambda share: wedge(-3 * share, 2 - 2 * share))}
    # In-tangent, share and out-tangent at each time. The first and last tangents must have no effect.
    curve = {1: (9, 0, 1), 3: (-0.5, 1, -1), 4: (0, 0, 9)}
    file, cases = Gltf(), []
    node = file.node(mesh=file.mesh(primitive(WEDGE, targets=[{"POSITION": [(-3, 0, 0)] * 3},
                                                              {"POSITION": [(0, 2, 0)] * 3}])))
    for path, (start, end, shape) in paths.items():
        way = numpy.subtract(end, start)
        keys = {time: (before * way, start + share * way, after * way) if interpolation == "CUBICSPLINE"
                else start + share * way for time, (before, share, after) in curve.items()}
        file.animation(path, channel(node, path, keys, interpolation))
        cases += [(model("a.glb", path, time), [shape(share)]) for time, share in shares.items()]
    game.write(file.files("a.glb"))
    assert_gltf_shapes(game, *cases)


def test_a_clip_starts_at_0_and_each_channel_holds_beyond_its_keys(game):
    file = Gltf()
    node = file.node(mesh=file.mesh(primitive(WEDGE)), translation=(0, -3, 0))
    file.animation("Late", channel(node, "translation", {1: (-3, 0, 0), 2: (1, 0, 0)}),
                   channel(node, "rotation", {2: turn(30), 4: turn(90)}))
    game.write(file.files("a.glb"))
    assert_shapes(game, (model("a.glb", "Late", 0.5), [wedge(-3, 0, 30)]),
                  (model("a.glb", "Late", 1.5), [wedge(-1, 0, 30)]),
                  (model("a.glb", "Late", 3), [wedge(1, 0, 60)]),
                  (model("a.glb", "Late", 5.5), [wedge(-1, 0, 30)]),
                  (model("a.glb", "Late", 5.5, Loop="false"), [wedge(1, 0, 90)]))


def test_rotations_take_the_shorter_way_at_an_even_speed(game):
    packed_degrees = 2 * math.degrees(math.atan2(76, 102))
    clips = {"179": (turn(0), turn(179), 0, 179), "181": (turn(0), turn(181), 0, -179),
             "negated": (turn(10), -turn(50), 10, 50), "opposite": (turn(70), -turn(70), 70, 70),
             "bytes": (*numpy.int8([(0, 0, -76, 102), (0, 0, 0, 127)]), -packed_degrees, 0),
             "shorts": (*numpy.int16([(0, 0, 0, 32767), (0, 0, -76 * 258, 102 * 258)]), 0, -packed_degrees)}
    file, cases = Gltf(), []
    node = file.node(mesh=file.mesh(primitive(1.75 * WEDGE)))
    for name, (start, end, start_degrees, end_degrees) in clips.items():
        file.animation(f"Turn {name}", channel(node, "rotation", {0: start, 1: end}))
        for time in 0.25, 0.8:
            degrees = start_degrees + time * (end_degrees - start_degrees)
            cases.append((model("a.glb", f"Turn {name}", time), [1.75 * numpy.array(wedge(degrees=degrees))]))
    game.write(file.files("a.glb"))
    assert_gltf_shapes(game, *cases)


def test_each_primitive_has_its_own_material(game):
    file, colors = Gltf(), [(0.8, 0.2, 0.05), (0.1, 0.5, 0.3), (0, 0.03, 1)]
    materials = [file.material((*color, 1), name="Paint") for color in colors] + [None]
    centres = [(x, y, 0) for y in (2, -2) for x in (-2, 2)]
    file.node(mesh=file.mesh(*(square(3, centre, material=each) for centre, each in zip(centres, materials))))
    game.write(file.files("a.glb"))
    [cell] = show(game, model("a.glb"))
    assert_colors(quarters(cell), encoded(numpy.array([*colors, (1, 1, 1)])))


def test_vertex_colours_are_linear_and_multiply(panels):
    color = numpy.array([0.2, 0.6, 0.8])
    for stored in [color] * 4, normalised([color] * 4, "uint8"), normalised([(*color, 1)] * 4, "uint16"):
        panels.add(Gltf(), COLOR_0=stored)
    panels.add(Gltf(), COLOR_0=[(1, 0, 0), (0, 1, 0), (0, 1, 0), (1, 0, 0)])
    file = Gltf()
    texture = file.texture(numpy.full((2, 2, 3), (0xff, 0xc0, 0x80)))
    panels.add(file, file.material((0.5, 1, 0.7, 1), texture), COLOR_0=[color] * 4)
    *plain, graded, multiplied = map(color_at, panels.show())
    assert_colors(plain, encoded(color))
    assert_colors(graded, encoded(numpy.array([0.5, 0.5, 0])))
    assert_colors(multiplied, encoded(color * (0.5, 1, 0.7) * linear("#ffc080")))


def test_textures_are_upright_wherever_they_are_stored(panels):
    for name, storage in [("a.glb", {}), ("a.gltf", {}), ("a.gltf", {"uri": "data:"}),
                          ("a.gltf", {"uri": "maps/tiles 100% 图.png"}), ("a.glb", {"uri": "tiles.png"})]:
        file = Gltf()
        panels.add(file, file.material(texture=file.texture(TILES, **storage)), name)
    for cell in panels.show():
        assert_tiles(cell, UPRIGHT)


def test_texture_coordinates_are_chosen_transformed_and_wrapped(panels):
    def transform(**fields):
        return {"extensions": {"KHR_texture_transform": fields}}

    second_set, wide = {"TEXCOORD_1": 1 - SQUARE_UVS}, {"TEXCOORD_0": 3 * SQUARE_UVS - 1}
    cases = [({}, {}, second_set, UPRIGHT),
             ({}, {"texCoord": 1}, second_set, UPRIGHT[::-1]),
             ({}, transform(texCoord=1), second_set, UPRIGHT[::-1]),
             ({}, transform(offset=(0.5, 0.25), scale=(0.5, 0.5)), {}, [(2, 1), (3, 1), (2, 2), (3, 2)]),
             # u′ = 0.25 + 0.75 v, and v′ = 1 − 0.5 u
             ({}, transform(offset=(0.25, 1), rotation=math.pi / 2, scale=(0.5, 0.75)), {},
              [(1, 3), (1, 2), (3, 3), (3, 2)]),
             # The probes are at −0.625 and 1.625.
             ({}, {}, wide, [(1, 1), (2, 1), (1, 2), (2, 2)]),
             ({"wrapS": CLAMP, "wrapT": MIRROR}, {}, wide, [(0, 2), (3, 2), (0, 1), (3, 1)]),
             ({"wrapS": MIRROR, "wrapT": REPEAT}, {}, wide, [(2, 1), (1, 1), (2, 2), (1, 2)]),
             ({"wrapT": CLAMP}, {}, wide, [(1, 0), (2, 0), (1, 3), (2, 3)])]
    for sampler, reference, attributes, _ in cases:
        file = Gltf()
        panels.add(file, file.material(texture=file.texture(TILES, **sampler) | reference), **attributes)
    for cell, (*_, tiles) in zip(panels.show(), cases):
        assert_tiles(cell, tiles)


def test_alpha_is_ignored_cut_or_blended(panels):
    color, alphas = numpy.array([40, 220, 90]), numpy.array([0, 100, 160, 255])
    pixels = numpy.array([(*color, alpha) for alpha in alphas]).reshape(2, 2, 4).repeat(32, 0).repeat(32, 1)
    cases = [({}, [1, 1, 1, 1]),
             ({"alphaMode": "OPAQUE", "color": (1, 1, 1, 0.3)}, [1, 1, 1, 1]),
             ({"alphaMode": "MASK"}, [0, 0, 1, 1]),
             ({"alphaMode": "MASK", "alphaCutoff": 0.3}, [0, 1, 1, 1]),
             ({"alphaMode": "MASK", "color": (1, 1, 1, 0.7)}, [0, 0, 0, 1]),
             ({"alphaMode": "BLEND"}, alphas / 255),
             ({"alphaMode": "BLEND", "color": (1, 1, 1, 0.5)}, alphas / 510)]
    for fields, _ in cases:
        file = Gltf()
        panels.add(file, file.material(texture=file.texture(pixels), **fields))
    for cell, (_, opacities) in zip(panels.show(), cases):
        assert_colors(quarters(cell), BACKGROUND + numpy.outer(opacities, color - BACKGROUND))


def test_emitted_light_is_added(panels):
    albedo, glow = (0.3, 0.1, 0.2), numpy.array([0.1, 0.6, 0.3])
    for factor, is_textured in (glow, False), (glow, True), (None, True):
        file = Gltf()
        texture = file.texture(numpy.full((2, 2, 3), (0xff, 0x80, 0x40))) if is_textured else None
        panels.add(file, file.material((*albedo, 1), emissiveFactor=factor, emissiveTexture=texture))
    assert_colors([color_at(cell) for cell in panels.show(Lit="true")],
                  [lit(Z_AXIS, albedo, emitted) for emitted in (glow, glow * linear("#ff8040"), 0)])


def test_a_normal_map_leans_the_surface(panels):
    # Red leans to the image's right, and green to its top.
    texels = numpy.array([(204, 128, 230), (51, 128, 230), (128, 204, 230), (128, 51, 230)])
    pixels, normals = texels.reshape(2, 2, 3).repeat(32, 0).repeat(32, 1), texels / 127.5 - 1
    tangents = {"TANGENT": [(1, 0, 0, 1)] * 4}
    mirrored_uvs, mirrored = {"TEXCOORD_0": abs(SQUARE_UVS - (1, 0))}, normals[[1, 0, 3, 2]] * (-1, 1, 1)
    cases = [({}, tangents, normals), ({}, {}, normals), ({"scale": 0.4}, tangents, normals * (0.4, 0.4, 1)),
             ({}, mirrored_uvs | {"TANGENT": [(-1, 0, 0, -1)] * 4}, mirrored), ({}, mirrored_uvs, mirrored),
             ({}, tangents | {"node": {"scale": (-1, 1, 1)}}, mirrored),
             ({}, tangents | {"node": {"rotation": turn(90)}},
              [(-y, x, z) for x, y, z in normals[[1, 3, 0, 2]]])]
    for reference, parts, _ in cases:
        file = Gltf()
        panels.add(file, file.material(normalTexture=file.texture(pixels) | reference), **parts)
    for cell, (*_, expected) in zip(panels.show(Lit="true"), cases):
        assert_colors(quarters(cell), [lit(normal) for normal in expected])


def test_only_a_double_sided_surface_has_a_back_and_it_is_lit_reversed(panels):
    about_face, mirrored = {"rotation": turn(180, Y_AXIS)}, {"scale": (-1, 1, 1)}
    cases = [(False, {}, lit((0.6, 0, 0.8))), (False, about_face, BACKGROUND),
             (True, {}, lit((0.6, 0, 0.8))), (True, about_face, lit((0.6, 0, 0.8))),
             (True, mirrored, lit((-0.6, 0, 0.8))), (True, about_face | mirrored, lit((-0.6, 0, 0.8)))]
    for is_double_sided, node, _ in cases:
        file = Gltf()
        panels.add(file, file.material(doubleSided=is_double_sided), node=node, NORMAL=[(0.6, 0, 0.8)] * 4)
    assert_colors([color_at(cell) for cell in panels.show(Lit="true")], [color for *_, color in cases])


def test_normals_follow_stretches_joints_and_morph_targets(panels):
    leaning = [(0.6, 0, 0.8)] * 4
    file = Gltf()
    panels.add(file, file.material(), node={"scale": (0.5, 1, 2)}, NORMAL=leaning)
    file = Gltf()
    panels.add(file, file.material(), node={"skin": file.skin([file.node(rotation=turn(120))])},
               NORMAL=leaning, **bound_to(0, 0, 0, 0))
    file = Gltf()
    panels.add(file, file.material(), node={"weights": [0.5]},
               targets=[{"POSITION": [(1, 0, 0)] * 4, "NORMAL": [(0, -0.8, -0.4)] * 4}])
    assert_colors([color_at(cell) for cell in panels.show(Lit="true")],
                  [lit((1.2, 0, 0.4)), lit((-0.3, 0.52, 0.8)), lit((0, -0.4, 0.8))])


def test_a_mesh_without_normals_is_shaded_flat(game):
    roof = numpy.array([(0, -3, 0), (0, 3, 0), (-3, 0, -2.25), (3, 0, -2.25)])
    faces = [0, 1, 2, 1, 0, 3]
    for name, parts in ("indexed", primitive(roof, indices=faces)), ("unindexed", primitive(roof[faces])):
        file = Gltf()
        file.node(mesh=file.mesh(parts | {"material": file.material()}))
        game.write(file.files(f"{name}.glb"))
    for cell in show(game, model("indexed.glb", Lit="true"), model("unindexed.glb", Lit="true")):
        assert_colors([color_at(cell, x) for x in (-2, -0.2, 0.2, 2)],
                      [lit((x, 0, 0.8)) for x in (-0.6, -0.6, 0.6, 0.6)])


def test_collada_files_stand_upright_whichever_axis_is_up(game):
    upright = numpy.array([wedge(0, 1), [(-3, -3, 0), (0, -3, 0), (-3, -1, 2)]])
    colors = numpy.array([(1, 0, 0), (0, 1, 1)])
    game.write({"y.dae": model_texts.collada("Y_UP", upright, colors),
                "z.dae": model_texts.collada("Z_UP", upright[..., [0, 2, 1]] * (1, -1, 1), colors)})
    for cell in assert_shapes(game, (model("y.dae"), upright), (model("z.dae"), upright)):
        assert_colors([color_at(cell, 0.5, 1.3), color_at(cell, -2, -2.6)], 255 * colors)


def test_an_obj_file_stands_upright_with_its_materials(game):
    a, b, c, d, peak = flat((-3, -3), (3, -3), (3, 3), (-3, 3), (0, 3.9))
    lines = ["mtllib paints.mtl", *(f"v {model_texts.words(point)}" for point in (a, b, c, d, peak)),
             "vt 0 0", "vt 1 0", "vt 1 1", "vt 0 1",  # Here v counts upwards.
             "usemtl Wall", "f 1/1 2/2 3/3 4/4", "usemtl Roof", "f 4 3 5", ""]
    game.write({"house/house.obj": "\n".join(lines), "house/tiles.png": TILES,
                "house/paints.mtl": "newmtl Wall\nKd 1 1 1\nmap_Kd tiles.png\n\nnewmtl Roof\nKd 1 1 0\n"})
    [cell] = assert_shapes(game, (model("house/house.obj"), [(a, b, c), (a, c, d), (d, c, peak)]))
    assert_tiles(cell, UPRIGHT)
    assert_colors(color_at(cell, 0, 3.4), (255, 255, 0))


def test_an_fbx_file_from_3ds_max_stands_upright_in_metres_with_its_texture(game):
    sail = wedge(-1, -1)
    in_inches = [(x / 0.0254, 0, y / 0.0254) for x, y, _ in sail]
    game.write({"sail.fbx": model_texts.max_fbx(in_inches, r"D:\美术\maps\weave.png"),
                "media/weave.png": numpy.full((2, 2, 3), (40, 200, 90))})
    [cell] = assert_shapes(game, (model("sail.fbx"), [sail]))
    assert_colors(color_at(cell, -0.5, -0.7), (40, 200, 90))


def test_an_ogre_material_can_show_back_faces(game):
    back = wedge(-1, -1)[::-1]
    game.write({"leaf.mesh.xml": model_texts.ogre_mesh([back], "Leaf", ""),
                "leaf.material": "material Leaf { technique { pass {\n"
                                 "colour_write on\ncull_hardware none\n}}}"})
    assert_shapes(game, (model("leaf.mesh.xml"), [back[::-1]]))


def test_an_ogre_clip_is_relative_to_the_binding_pose(game):
    # The arm is bound at (1, 0) in the world. A key turns it around its own axes, and its Y is the world's Z.
    # A key moves it along its parent's axes, and the body's Y is the world's −X.
    bones = {"Body": ((1, -1, 0), 90, Z_AXIS), "Arm": ((1, 0, 0), 90, X_AXIS)}
    keys = {0: ((0, 0, 0), 0, Y_AXIS), 1: ((0, 2, 0), 90, Y_AXIS), 2: ((0, 0, 0), 0, Y_AXIS)}
    body = wedge(-3, -3)
    game.write({"media/robot.mesh.xml": model_texts.ogre_mesh([body, wedge(1, 0)], "Brass", "bones.skeleton"),
                "media/bones.skeleton.xml": model_texts.ogre_skeleton(bones, "Wave", keys),
                "media/paints.material": "material Brass\n{\ntechnique\n{\npass\n{\ndiffuse 1 1 0\n}}}\n"})
    cells = assert_shapes(game, (model("robot.mesh.xml"), [body, wedge(1, 0)]),
                          (model("robot.mesh.xml", "Wave", 0), [body, wedge(1, 0)]),
                          (model("robot.mesh.xml", "Wave", 0.5), [body, wedge(0, 0, 45)]),
                          (model("robot.mesh.xml", "Wave", 1), [body, wedge(-1, 0, 90)]))
    assert_colors([color_at(cell, -2.5, -2.7) for cell in cells], (255, 255, 0))


@needs_corpus
@pytest.mark.parametrize("source, is_animated", [
    ("animation_with_skeleton.fbx", True), ("huesitos.fbx", True),
    ("cubes_with_mirroring_and_pivot.fbx", False), ("Mesh.mesh.xml", False)])
def test_the_fbx_and_ogre_corpus_shows_and_moves(game, source, is_animated):
    shutil.copytree(CORPUS / "models", game.root / "media")
    game.write_scene(scene=f'<Camera Name="Eye"/>{model(source, Name="Model", Speed=0)}', enter="""
        local eye, model = find("Eye"), find("Model")
        local reach = model.Size:length()
        eye.Position, eye.LookAt = model.Center + lt.vec3(0.6, 0.5, 1.2) * reach, model.Center
        eye.Near, eye.Far = reach / 10, reach * 10
        if lt.args.share then
          local clip = model:clips()[1]
          model.Animation = clip.name
          model.Time = lt.args.share * clip.duration
        end""", attributes=SCENE_ATTRIBUTES, files=NO_ANTIALIASING)

    def silhouette(*options):
        seen = covered(game.run("main.scene", *options).picture)
        assert seen.sum() > 300
        return seen

    at_rest = silhouette()
    assert at_rest.sum() == at_rest[1:-1, 1:-1].sum(), "it reaches beyond its bounds"
    if is_animated:
        early, late = (silhouette("--arg", f"share={share}") for share in (0.05, 0.4))
        assert rasteriser.strays(early, late).sum() > 20
