#!/usr/bin/python3
"""Writes game/tube.glb, the model of the workload `crowd`."""

import sys
from pathlib import Path

import numpy

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parent.parent))
from gltf_writer import Gltf, channel, primitive, shift, turn  # noqa: E402

BONES, AROUND, RADIUS, BONE_LENGTH = 32, 16, 0.25, 4 / 32


def tube():
    ring, place = numpy.divmod(numpy.arange((BONES + 1) * AROUND), AROUND)
    angle = 2 * numpy.pi * place / AROUND
    normals = numpy.stack([numpy.cos(angle), 0 * angle, numpy.sin(angle)], 1)
    a, b = (ring * AROUND + place)[:-AROUND], (ring * AROUND + (place + 1) % AROUND)[:-AROUND]
    return primitive(normals * RADIUS + numpy.outer(ring, (0, BONE_LENGTH, 0)), NORMAL=normals,
                     JOINTS_0=numpy.outer(numpy.clip(ring - 1, 0, BONES - 2), (1, 1, 0, 0)) + (0, 1, 0, 0),
                     WEIGHTS_0=[(0.5, 0.5, 0, 0)] * len(ring),
                     indices=numpy.stack([a, a + AROUND, b + AROUND, b + AROUND, b, a], 1).ravel().tolist())


file = Gltf()
bones = []
for bone in reversed(range(BONES)):
    bones.insert(0, file.node(*bones[:1], name=str(bone), translation=(0, BONE_LENGTH if bone else 0, 0)))
file.node(mesh=file.mesh(tube()), skin=file.skin(bones, [shift(y=n * BONE_LENGTH) for n in range(BONES)]))
keys = {n / 4: turn(numpy.degrees(angle)) for n, angle in enumerate((0, 0.05, 0, -0.05, 0))}
file.animation("bend", *(channel(bone, "rotation", keys) for bone in bones))
(HERE / "game/tube.glb").write_bytes(file.files("tube.glb")["tube.glb"])
