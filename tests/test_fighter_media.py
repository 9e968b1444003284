"""The files in media/fighter: that tools/make_fighter.py makes them, and that their parts fit together."""

import functools
import itertools
import json
import struct
import subprocess
import sys
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "media/fighter"
SEXES = ["male", "female"]
SLOTS = ["Hair", "Head", "Torso", "Hands", "Legs", "Feet"]
NEIGHBOURS = [("Head", "Torso"), ("Torso", "Hands"), ("Torso", "Legs"), ("Legs", "Feet")]
CLIPS = ["Idle", "Walk", "Punch", "Kick", "Block", "Hit", "Fall", "Bow", "Run", "Slash"]
WALK_SPEED = 1.1


class Glb:
    def __init__(self, path):
        data = path.read_bytes()
        length, = struct.unpack_from("<I", data, 12)
        self.json = json.loads(data[20:20 + length])
        self.arrays = []
        for accessor in self.json.get("accessors", []):
            width = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}[accessor["type"]]
            dtype = {5121: "u1", 5123: "<u2", 5126: "<f4"}[accessor["componentType"]]
            start = 28 + length + self.json["bufferViews"][accessor["bufferView"]]["byteOffset"]
            values = np.frombuffer(data, dtype, accessor["count"] * width, start).reshape(-1, width)
            self.arrays.append(values / 255 if accessor.get("normalized") else values)
        self.parts = {}
        for mesh in self.json.get("meshes", []):
            primitive, = mesh["primitives"]
            part = {name: self.arrays[index] for name, index in primitive["attributes"].items()}
            self.parts[mesh["name"]] = part | {"triangles": self.arrays[primitive["indices"]].reshape(-1, 3)}

    def slot(self, slot):
        return [part for name, part in self.parts.items() if name.startswith(f"{slot}_")]


@functools.cache
def load(name):
    return Glb(FOLDER / f"{name}.glb")


def bone(name):
    return [node["name"] for node in load("skeleton").json["nodes"]].index(name)


def animation(clip):
    return next(entry for entry in load("clips").json["animations"] if entry["name"] == clip)


def tracks(clip):
    samplers = animation(clip)["samplers"]
    return {(channel["target"]["node"], channel["target"]["path"]):
            load("clips").arrays[samplers[channel["sampler"]]["output"]]
            for channel in animation(clip)["channels"]}


@functools.cache
def posed(clip):
    """World matrices, by frame and bone."""
    keys, nodes = tracks(clip), load("clips").json["nodes"]
    world = np.tile(np.eye(4), (len(keys[0, "rotation"]), len(nodes), 1, 1))
    for index, node in enumerate(nodes):
        rotation = keys.get((index, "rotation"), np.array([node.get("rotation", [0, 0, 0, 1])]))
        cross = np.cross(np.eye(3), rotation[:, None, :3])
        local = np.tile(np.eye(4), (len(world), 1, 1))
        local[:, :3, :3] += 2 * rotation[:, 3, None, None] * cross + 2 * cross @ cross
        local[:, :3, 3] = keys.get((index, "translation"), node["translation"])
        world[:, index] = world[:, index] @ local
        world[:, node.get("children", [])] = world[:, index, None]
    return world


def skinned(part, clip, every=1):
    """Positions, by frame and vertex."""
    male = load("male")
    inverses = male.arrays[male.json["skins"][0]["inverseBindMatrices"]].reshape(-1, 4, 4).transpose(0, 2, 1)
    matrices = (posed(clip)[::every] @ inverses)[:, part["JOINTS_0"], :3]
    blended = np.einsum("fvjab,vj->fvab", matrices, part["WEIGHTS_0"])
    return np.einsum("fvab,vb->fva", blended[..., :3], part["POSITION"]) + blended[..., 3]


def open_edges(part):
    """Directed edges that have no opposite. A vertex is the bytes of its position and weights."""
    vertices = [b"".join(row.tobytes() for row in rows)
                for rows in zip(part["POSITION"], part["JOINTS_0"], part["WEIGHTS_0"])]
    edges = Counter((vertices[start], vertices[end]) for a, b, c in part["triangles"].tolist()
                    for start, end in ((a, b), (b, c), (c, a)))
    return {(start, end) for (start, end), count in edges.items() if count > edges[end, start]}


def rounded(text):
    return json.loads(text, parse_float=lambda number: pytest.approx(float(number), abs=1e-4))


def test_the_generator_makes_the_committed_files(tmp_path):
    subprocess.run([sys.executable, ROOT / "tools/make_fighter.py", tmp_path], check=True)
    assert {path.name for path in tmp_path.iterdir()} == {path.name for path in FOLDER.iterdir()}
    for path in tmp_path.glob("*.glb"):
        made, kept = Glb(path), load(path.stem)
        assert made.json == rounded(json.dumps(kept.json)), path.name
        for new, old in zip(made.arrays, kept.arrays, strict=True):
            # Weights are in 255ths, and may round the other way.
            np.testing.assert_allclose(new, old, atol=0.008 if new.dtype == float else 1e-4)
    for path in tmp_path.glob("*.png"):
        difference = abs(np.asarray(Image.open(path), int) - np.asarray(Image.open(FOLDER / path.name)))
        # A sample exactly on a painted edge may fall to either side.
        assert (difference > 1).mean() < 1e-4, path.name


def test_the_files_are_small():
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 2_000_000
    for sex in SEXES:
        assert sum(max(len(part["triangles"]) for part in load(sex).slot(slot)) for slot in SLOTS) <= 5000


def test_one_skeleton_serves_every_file():
    bones = load("skeleton").json["nodes"]
    assert not load("skeleton").parts
    assert [node["name"] for node in bones if "rotation" in node] == ["Grip.L", "Grip.R"]
    for name in ("clips", *SEXES):
        assert load(name).json["nodes"][:len(bones)] == bones


def test_both_sexes_have_three_parts_for_each_slot():
    assert list(load("male").parts) == list(load("female").parts)
    assert Counter(name.split("_")[0] for name in load("male").parts) == dict.fromkeys(SLOTS, 3)


@pytest.mark.parametrize("sex", SEXES)
def test_weights_add_up_and_normals_are_of_unit_length(sex):
    for name, part in load(sex).parts.items():
        assert "JOINTS_1" not in part and part["JOINTS_0"].max() < len(load("skeleton").json["nodes"])
        assert np.allclose(part["WEIGHTS_0"].sum(1), 1), name
        assert np.allclose(np.linalg.norm(part["NORMAL"], axis=1), 1), name


@pytest.mark.parametrize("sex", SEXES)
def test_any_outfit_is_a_closed_surface(sex):
    rims = {}
    for slot in SLOTS[1:]:
        first, *others = [open_edges(part) for part in load(sex).slot(slot)]
        assert all(other == first for other in others), slot
        rims[slot] = first
    turned = {slot: {(end, start) for start, end in edges} for slot, edges in rims.items()}
    for one, other in itertools.combinations(rims, 2):
        assert bool(rims[one] & turned[other]) == ((one, other) in NEIGHBOURS), (one, other)
    assert set.union(*rims.values()) == set.union(*turned.values())


def test_the_mask_marks_three_regions_that_do_not_overlap():
    mask = np.asarray(Image.open(FOLDER / "mask.png"), int)
    assert mask.shape == np.asarray(Image.open(FOLDER / "atlas.png")).shape == (1024, 1024, 3)
    assert mask.sum(2).max() <= 256
    assert ((mask == 255).mean((0, 1)) > 0.01).all()


@pytest.mark.parametrize("clip", CLIPS)
def test_a_clip_is_linear_on_one_timeline(clip):
    samplers = animation(clip)["samplers"]
    assert {(entry["input"], entry["interpolation"]) for entry in samplers} == {
        (samplers[0]["input"], "LINEAR")}
    assert tracks(clip).keys() == tracks("Idle").keys()


@pytest.mark.parametrize("clip", ["Idle", "Walk", "Run"])
def test_a_loop_closes_without_a_jerk(clip):
    world = posed(clip)
    assert np.allclose(world[0], world[-1], atol=1e-5)
    jerks = abs(np.diff(np.concatenate([world[-2:-1], world]), 2, axis=0)).max((1, 2, 3))
    assert jerks[0] <= 1.1 * jerks[1:].max()


@pytest.mark.parametrize("clip", ["Punch", "Kick", "Block", "Hit", "Bow", "Slash"])
def test_an_action_starts_and_ends_where_idle_starts(clip):
    assert np.allclose(posed(clip)[[0, -1]], posed("Idle")[0], atol=1e-5)


@pytest.mark.parametrize("clip", CLIPS)
def test_a_foot_is_on_the_ground_and_none_is_in_it(clip):
    lowest = skinned(load("male").parts["Feet_Slippers"], clip)[..., 1].min(1)
    assert lowest.min() > -0.01
    assert (lowest[-1] if clip in ("Fall", "Run") else lowest.max()) < 0.01


def test_a_planted_foot_keeps_pace_with_the_ground():
    times = load("clips").arrays[animation("Walk")["samplers"][0]["input"]][:, 0]
    planted = (times > 0.12) & (times < 0.6)
    toes = posed("Walk")[planted, bone("Toes.L"), :3, 3] + np.outer(times[planted], [0, 0, WALK_SPEED])
    assert np.ptp(toes, axis=0).max() < 0.005


def test_the_fall_ends_lying_down():
    assert posed("Fall")[-1, [bone("Hips"), bone("Chest"), bone("Head")], 1, 3].max() < 0.2


@pytest.mark.parametrize("sex", SEXES)
@pytest.mark.parametrize("clip", ["Idle", "Walk"])
def test_a_weapon_clears_the_body(clip, sex):
    """The staff is the longer at both ends, so no edge of any part but the hands may come near its axis."""
    to_grip = np.linalg.inv(posed(clip)[::5, bone("Grip.R")])
    heights = load("staff").parts["Staff"]["POSITION"][:, 1]
    for name, part in load(sex).parts.items():
        if not name.startswith("Hands_"):
            points = skinned(part, clip, 5) @ to_grip[:, :3, :3].transpose(0, 2, 1) + to_grip[:, None, :3, 3]
            corners = points[:, part["triangles"]]
            x, y, z = np.concatenate([corners, (corners + np.roll(corners, 1, 2)) / 2]).reshape(-1, 3).T
            assert np.hypot(x, z)[(y > heights.min()) & (y < heights.max())].min() > 0.03, name
