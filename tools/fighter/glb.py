"""Writes binary glTF 2."""

import json
import struct
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .clips import Clip
from .maths import Array, quaternion
from .mesh import Mesh
from .skeleton import BONES, INDEX, REST

COMPONENT_TYPES = {"u1": 5121, "<u2": 5123, "<f4": 5126}
SHAPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
VERTICES, INDICES = 34962, 34963
LINEAR, TRILINEAR, CLAMP = 9729, 9987, 33071


def four_bytes(weights: Array) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """The four heaviest bones of each vertex, with weights that add up to 255."""
    weights = weights.round(6)
    joints = np.argsort(-weights, axis=1, kind="stable")[:, :4]
    kept = np.take_along_axis(weights, joints, 1)
    shares = np.round(255 * kept / kept.sum(1, keepdims=True)).astype(int)
    shares[:, 0] += 255 - shares.sum(1)
    return joints * (shares > 0), shares


class Document:
    def __init__(self) -> None:
        self.roots: list[int] = []
        self.json: dict[str, Any] = {"asset": {"version": "2.0", "generator": "Leitai make_fighter.py"},
                                     "scene": 0, "scenes": [{"nodes": self.roots}]}
        self.binary = bytearray()

    def add(self, kind: str, entry: dict[str, Any]) -> int:
        self.json.setdefault(kind, []).append(entry)
        return len(self.json[kind]) - 1

    def accessor(self, values: NDArray[Any], dtype: str = "<f4", target: int | None = None, *,
                 bounded: bool = False, normalized: bool = False) -> int:
        rows = values.astype(dtype).reshape(len(values), -1)
        view = {"buffer": 0, "byteOffset": len(self.binary), "byteLength": rows.nbytes}
        self.binary += rows.tobytes() + bytes(-rows.nbytes % 4)
        entry = {"bufferView": self.add("bufferViews", view | ({"target": target} if target else {})),
                 "componentType": COMPONENT_TYPES[dtype], "count": len(rows), "type": SHAPES[rows.shape[1]]}
        if bounded:
            entry |= {"min": rows.min(0).tolist(), "max": rows.max(0).tolist()}
        if normalized:
            entry["normalized"] = True
        return self.add("accessors", entry)

    def add_skeleton(self) -> None:
        """Comes first, so that a bone's node has the bone's index."""
        for bone in BONES:
            offset = bone.position - REST.get(bone.parent, 0)
            node = {"name": bone.name, "translation": (offset.round(6) + 0.0).tolist()}
            if not np.array_equal(bone.rotation, np.eye(3)):
                node["rotation"] = quaternion(bone.rotation).round(8).tolist()
            if children := [INDEX[child.name] for child in BONES if child.parent == bone.name]:
                node["children"] = children
            self.add("nodes", node)
        self.roots.append(0)

    def add_skin(self) -> None:
        inverses = np.tile(np.eye(4), (len(BONES), 1, 1))
        for inverse, bone in zip(inverses, BONES):
            inverse[:3] = np.column_stack([bone.rotation.T, -bone.rotation.T @ bone.position])
        self.add("skins", {"name": "Fighter", "skeleton": 0, "joints": list(range(len(BONES))),
                           "inverseBindMatrices": self.accessor(inverses.transpose(0, 2, 1))})

    def add_material(self, image: str) -> None:
        sampler = {"magFilter": LINEAR, "minFilter": TRILINEAR, "wrapS": CLAMP, "wrapT": CLAMP}
        texture = {"source": self.add("images", {"uri": image}), "sampler": self.add("samplers", sampler)}
        self.add("materials", {"name": "Fighter", "pbrMetallicRoughness": {
            "baseColorTexture": {"index": self.add("textures", texture)},
            "metallicFactor": 0, "roughnessFactor": 0.8}})

    def add_mesh(self, name: str, mesh: Mesh) -> None:
        """It is skinned if the document has a skin."""
        attributes = {"POSITION": self.accessor(mesh.positions, target=VERTICES, bounded=True),
                      "NORMAL": self.accessor(mesh.normals, target=VERTICES),
                      "TEXCOORD_0": self.accessor(mesh.uvs, target=VERTICES)}
        node: dict[str, Any] = {"name": name}
        if "skins" in self.json:
            joints, weights = four_bytes(mesh.weights)
            attributes["JOINTS_0"] = self.accessor(joints, "u1", VERTICES)
            attributes["WEIGHTS_0"] = self.accessor(weights, "u1", VERTICES, normalized=True)
            node["skin"] = 0
        primitive = {"attributes": attributes, "material": 0,
                     "indices": self.accessor(mesh.triangles.ravel(), "<u2", INDICES)}
        node["mesh"] = self.add("meshes", {"name": name, "primitives": [primitive]})
        self.roots.append(self.add("nodes", node))

    def add_clip(self, name: str, clip: Clip) -> None:
        times = self.accessor(clip.times, bounded=True)
        tracks = [("Hips", "translation", clip.hips)]
        tracks += [(bone, "rotation", track) for bone, track in clip.rotations.items()]
        self.add("animations", {
            "name": name,
            "samplers": [{"input": times, "output": self.accessor(track), "interpolation": "LINEAR"}
                         for _, _, track in tracks],
            "channels": [{"sampler": index, "target": {"node": INDEX[bone], "path": path}}
                         for index, (bone, path, _) in enumerate(tracks)]})

    def save(self, path: Path) -> None:
        buffers = {"buffers": [{"byteLength": len(self.binary)}]} if self.binary else {}
        text = json.dumps(self.json | buffers, separators=(",", ":")).encode()
        chunks = ((b"JSON", text + b" " * (-len(text) % 4)), (b"BIN\0", self.binary))
        body = b"".join(struct.pack("<I4s", len(data), kind) + data for kind, data in chunks if data)
        path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(body)) + body)
