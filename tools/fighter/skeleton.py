"""The bones that both sexes share, and weights on them. At rest the arms slope down and end in fists."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from .maths import MIRROR, Array, Z, ease, frame, unit, vectors

# The left arm's own axes: along it, out through the back of the hand, and forward past the thumb.
ALONG = unit(np.array([1.0, -1.0, 0.0]))
OUTWARD = np.cross(Z, ALONG)
ARM_AXES = np.array([ALONG, OUTWARD, Z])
SHOULDER = np.array([0.165, 1.315, -0.008])
ELBOW, WRIST = 0.26, 0.495
LEG_X = 0.09


def on_arm(points: ArrayLike) -> Array:
    return SHOULDER + np.asarray(points) @ ARM_AXES


def on_hand(points: ArrayLike) -> Array:
    return on_arm(points) + WRIST * ALONG


def along_arm(points: Array) -> Array:
    return (points - SHOULDER) @ ALONG


@dataclass(frozen=True)
class Bone:
    name: str
    parent: str | None
    position: Array
    rotation: Array = field(default_factory=lambda: np.eye(3))


def side_bones(side: str, flip: Array) -> list[Bone]:
    rows = [
        ("Shoulder", "Chest", (0.04, 1.32, -0.008)),
        ("UpperArm", "Shoulder", SHOULDER),
        ("Forearm", "UpperArm", on_arm((ELBOW, 0, 0))),
        ("Hand", "Forearm", on_hand((0, 0, 0))),
        ("Fingers", "Hand", on_hand((0.086, 0, 0))),
        ("FingerTips", "Fingers", on_hand((0.092, -0.044, 0))),
        ("Thumb", "Hand", on_hand((0.022, -0.01, 0.026))),
        ("Grip", "Hand", on_hand((0.066, -0.027, 0))),
        ("Thigh", "Hips", (LEG_X, 0.9, 0)),
        ("Shin", "Thigh", (LEG_X, 0.5, 0)),
        ("Foot", "Shin", (LEG_X, 0.085, 0)),
        ("Toes", "Foot", (LEG_X, 0, 0.105)),
    ]
    # A weapon's +Y leaves the fist by the thumb, and its +Z points where the knuckles do.
    grip = frame(np.cross(Z, ALONG * flip), Z)
    return [
        Bone(f"{name}.{side}", parent if parent in ("Chest", "Hips") else f"{parent}.{side}",
             flip * position, grip if name == "Grip" else np.eye(3))
        for name, parent, position in rows
    ]


BONES = [
    Bone("Hips", None, vectors(0, 0.95, 0)),
    Bone("Spine", "Hips", vectors(0, 1.05, 0)),
    Bone("Chest", "Spine", vectors(0, 1.18, 0)),
    Bone("Neck", "Chest", vectors(0, 1.4, -0.01)),
    Bone("Head", "Neck", vectors(0, 1.49, -0.01)),
    Bone("Hair", "Head", vectors(0, 1.62, -0.12)),
    Bone("HairTip", "Hair", vectors(0, 1.44, -0.16)),
    Bone("Apron", "Hips", vectors(0, 0.96, 0.1)),
    Bone("ApronTip", "Apron", vectors(0, 0.7, 0.15)),
    *side_bones("L", np.ones(3)),
    *side_bones("R", MIRROR),
]
INDEX = {bone.name: index for index, bone in enumerate(BONES)}
REST = {bone.name: bone.position for bone in BONES}
OPPOSITE = [INDEX[bone.name.replace(".L", ".R") if ".L" in bone.name else bone.name.replace(".R", ".L")]
            for bone in BONES]


def only(bone: str) -> Array:
    """Weights are kept as one number for every bone."""
    return np.eye(len(BONES))[INDEX[bone]]


def hand_over(weights: Array, bone: str, share: Array) -> Array:
    return weights + (only(bone) - weights) * share[..., None]


def chain(measure: Array, first: str, *joints: tuple[str, float, float]) -> Array:
    """Starts on the first bone, and passes to each next one between two values of the measure."""
    weights = only(first)
    for bone, start, end in joints:
        weights = hand_over(weights, bone, ease(measure, start, end))
    return weights
