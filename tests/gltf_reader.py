"""Where the triangles of a glTF 2.0 file are, worked out from the specification, apart from the engine."""
import json
import struct
from base64 import b64decode
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

import numpy
from numpy.linalg import det, norm

COMPONENT_TYPES = {5120: "<i1", 5121: "<u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}
TRIANGLES, STRIP, FAN = 4, 5, 6


@dataclass
class Clip:
    name: str
    duration: float


@dataclass
class Triangles:
    corners: numpy.ndarray  # [triangle, corner, axis], anticlockwise when seen from the front
    is_double_sided: numpy.ndarray  # for each triangle, or one for all

    def transformed(self, matrix):
        corners = self.corners @ matrix[:3, :3].T + matrix[:3, 3]
        # A mirror reverses the winding, yet the front stays the front.
        return Triangles(corners[:, [0, 2, 1]] if det(matrix) < 0 else corners, self.is_double_sided)


def joined(parts):
    sides = [numpy.broadcast_to(part.is_double_sided, len(part.corners)) for part in parts]
    return Triangles(numpy.concatenate([part.corners for part in parts]), numpy.concatenate(sides))


def local_matrix(node):
    if "matrix" in node:
        return numpy.reshape(node["matrix"], (4, 4)).T
    rotation = numpy.array(node.get("rotation", (0, 0, 0, 1)))
    x, y, z, w = rotation / norm(rotation)
    cross = numpy.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])
    matrix = numpy.identity(4)
    matrix[:3, :3] = (numpy.identity(3) + 2 * w * cross + 2 * cross @ cross) * node.get("scale", 1)
    matrix[:3, 3] = node.get("translation", 0)
    return matrix


def slerp(start, end, share):
    start, end = start / norm(start), end / norm(end)
    end = -end if start @ end < 0 else end
    angle = numpy.arccos(min(start @ end, 1))
    if angle < 1e-6:
        return start
    return (numpy.sin((1 - share) * angle) * start + numpy.sin(share * angle) * end) / numpy.sin(angle)


def sample(times, outputs, interpolation, time, is_rotation):
    """A channel's value, which holds still before its first key and after its last."""
    if interpolation == "CUBICSPLINE":
        in_tangents, values, out_tangents = outputs.reshape(len(times), 3, -1).swapaxes(0, 1)
    else:
        values = outputs.reshape(len(times), -1)
    key = numpy.searchsorted(times, time, side="right") - 1
    if key in (-1, len(times) - 1) or interpolation == "STEP":
        return values[max(key, 0)]
    start, end, span = values[key], values[key + 1], times[key + 1] - times[key]
    t = (time - times[key]) / span
    if interpolation == "CUBICSPLINE":
        return ((2 * t**3 - 3 * t**2 + 1) * start + span * (t**3 - 2 * t**2 + t) * out_tangents[key]
                + (3 * t**2 - 2 * t**3) * end + span * (t**3 - t**2) * in_tangents[key + 1])
    return slerp(start, end, t) if is_rotation else start + t * (end - start)


def faces_of(indices, mode):
    """Three indices for each triangle. Points and lines have none."""
    i = numpy.arange(len(indices) - 2)
    if mode == STRIP:
        return indices[numpy.stack([i, i + 1 + i % 2, i + 2 - i % 2], axis=1)]
    if mode == FAN:
        return indices[numpy.stack([i + 1, i + 2, 0 * i], axis=1)]
    return (indices if mode == TRIANGLES else indices[:0]).reshape(-1, 3)


class Model:
    def __init__(self, path):
        self.path = Path(path)
        text, binary = self.path.read_bytes(), None
        if text.startswith(b"glTF"):
            text_end = 20 + struct.unpack_from("<I", text, 12)[0]
            text, binary = text[20:text_end], text[text_end + 8:]
        self.document = json.loads(text)
        self.buffers = [self.fetch(buffer["uri"]) if "uri" in buffer else binary
                        for buffer in self.document["buffers"]]
        self.accessors = [self.decode(accessor) for accessor in self.document["accessors"]]
        self.clips = [Clip(animation.get("name", ""),
                           max(self.accessors[sampler["input"]].max() for sampler in animation["samplers"]))
                      for animation in self.document.get("animations", [])]

    def fetch(self, uri):
        if uri.startswith("data:"):
            return b64decode(uri.partition(",")[2])
        return (self.path.parent / unquote(uri)).read_bytes()

    def rows(self, place, component_type, count, width):
        view = self.document["bufferViews"][place["bufferView"]]
        kind = numpy.dtype(COMPONENT_TYPES[component_type])
        return numpy.ndarray((count, width), kind, self.buffers[view["buffer"]],
                             offset=view.get("byteOffset", 0) + place.get("byteOffset", 0),
                             strides=(view.get("byteStride", width * kind.itemsize), kind.itemsize))

    def decode(self, accessor):
        """A row of floats for each element."""
        component_type, count, width = accessor["componentType"], accessor["count"], WIDTHS[accessor["type"]]
        values = numpy.zeros((count, width))
        if "bufferView" in accessor:
            values[:] = self.rows(accessor, component_type, count, width)
        if sparse := accessor.get("sparse"):
            changed = self.rows(sparse["indices"], sparse["indices"]["componentType"], sparse["count"], 1)
            values[changed[:, 0]] = self.rows(sparse["values"], component_type, sparse["count"], width)
        if accessor.get("normalized"):
            return numpy.maximum(values / numpy.iinfo(COMPONENT_TYPES[component_type]).max, -1)
        return values

    def posed_nodes(self, clip, time):
        nodes = [dict(node) for node in self.document["nodes"]]
        if clip is None:
            return nodes
        index = [each.name for each in self.clips].index(clip) if isinstance(clip, str) else clip - 1
        animation = self.document["animations"][index]
        for channel in animation["channels"]:
            target, sampler = channel["target"], animation["samplers"][channel["sampler"]]
            if "node" in target:
                nodes[target["node"]][target["path"]] = sample(
                    self.accessors[sampler["input"]][:, 0], self.accessors[sampler["output"]],
                    sampler.get("interpolation", "LINEAR"), time, target["path"] == "rotation")
        return nodes

    def world_matrices(self, nodes):
        """By the index of each node of the default scene, depth first."""
        matrices = {}

        def place(indices, parent):
            for index in indices:
                matrices[index] = parent @ local_matrix(nodes[index])
                place(nodes[index].get("children", []), matrices[index])

        place(self.document["scenes"][self.document.get("scene", 0)]["nodes"], numpy.identity(4))
        return matrices

    def skinned(self, positions, attributes, skin, matrices):
        joint_matrices = numpy.array([matrices[joint] for joint in skin["joints"]])
        if "inverseBindMatrices" in skin:
            inverse_binds = self.accessors[skin["inverseBindMatrices"]].reshape(-1, 4, 4).swapaxes(1, 2)
            joint_matrices = joint_matrices @ inverse_binds[:len(joint_matrices)]
        joints, weights = (numpy.hstack([self.accessors[attributes[name]] for name in sorted(attributes)
                                         if name.startswith(prefix)]) for prefix in ("JOINTS_", "WEIGHTS_"))
        blends = numpy.einsum("vj,vjab->vab", weights / weights.sum(axis=1, keepdims=True),
                              joint_matrices[joints.astype(int)])
        return numpy.einsum("vab,vb->va", blends[:, :3, :3], positions) + blends[:, :3, 3]

    def primitive_triangles(self, primitive, node, matrices):
        positions = self.accessors[primitive["attributes"]["POSITION"]]
        weights = node.get("weights", self.document["meshes"][node["mesh"]].get("weights", []))
        for weight, target in zip(weights, primitive.get("targets", [])):
            if "POSITION" in target:
                positions = positions + weight * self.accessors[target["POSITION"]]
        if "skin" in node:
            skin = self.document["skins"][node["skin"]]
            positions = self.skinned(positions, primitive["attributes"], skin, matrices)
        indices = (self.accessors[primitive["indices"]][:, 0].astype(int) if "indices" in primitive
                   else numpy.arange(len(positions)))
        material = self.document["materials"][primitive["material"]] if "material" in primitive else {}
        return Triangles(positions[faces_of(indices, primitive.get("mode", TRIANGLES))],
                         material.get("doubleSided", False))

    def triangles(self, clip=None, time=0):
        """The default scene at rest, or at a time of a clip: its name, or its number from 1. Time does not
        loop."""
        nodes, parts = self.posed_nodes(clip, time), []
        matrices = self.world_matrices(nodes)
        for index, matrix in matrices.items():
            node = nodes[index]
            for primitive in self.document["meshes"][node["mesh"]]["primitives"] if "mesh" in node else []:
                part = self.primitive_triangles(primitive, node, matrices)
                # The joints alone place a skinned mesh.
                parts.append(part if "skin" in node else part.transformed(matrix))
        return joined(parts)
