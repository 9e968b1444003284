"""The figure under the clothes: its shape, its weights, and the rings where parts meet.

Clothes are cut for the man, and then fitted to the woman, so that both use the same patches.
"""

import numpy as np
from numpy.typing import ArrayLike

from .maths import Array, bump, curve, ease, vectors
from .mesh import Sheet, around, lathe, oval
from .skeleton import ALONG, ELBOW, LEG_X, SHOULDER, WRIST, along_arm, chain, hand_over, on_arm

# Denser in front, where the collar crosses.
TRUNK_ANGLES = np.array([-180, -148, -116, -90, -66, -46, -29, -14, 0, 14, 29, 46, 66, 90, 116, 148, 180])
LIMB_SIDES = 10
WAIST, NECK = 1.02, 1.405
# Where along the limb, and its radius there.
WRIST_SEAM = (WRIST - 0.04, 0.031)
ANKLE_SEAM = (0.135, 0.037)

# Height, half width, front and back.
TRUNK = np.array([
    (WAIST, 0.128, 0.095, -0.088),
    (1.10, 0.133, 0.102, -0.091),
    (1.18, 0.150, 0.116, -0.100),
    (1.26, 0.165, 0.119, -0.106),
    (1.32, 0.172, 0.100, -0.100),
    (1.362, 0.16, 0.070, -0.084),
    (1.388, 0.096, 0.050, -0.068),
    (NECK, 0.051, 0.041, -0.058),
])


def on_trunk(angles: ArrayLike, y: ArrayLike, lift: ArrayLike = 0.0) -> Array:
    half_width, front, back = np.moveaxis(curve(y, TRUNK[:, 0], TRUNK[:, 1:]), -1, 0)
    return oval(angles, y, half_width + lift, front + lift, back - lift, 2.25)


def trunk_rings(profile: ArrayLike) -> Array:
    """From rows of height and lift."""
    return np.array([on_trunk(TRUNK_ANGLES, y, lift) for y, lift in profile])


def arm_rings(profile: ArrayLike, sides: int = LIMB_SIDES) -> Array:
    """From rows of distance, radius and perhaps a sag behind the elbow. The middle column is outermost."""
    angles = np.radians(around(sides))
    rings = []
    for distance, radius, *rest in profile:
        sag = (rest[0] if rest else 0) * np.minimum(np.sin(angles), 0) ** 3
        rings.append(vectors(distance, radius * np.cos(angles), radius * np.sin(angles) + sag))
    return on_arm(rings)


def leg_rings(profile: ArrayLike) -> Array:
    return lathe(profile, LIMB_SIDES) + (LEG_X, 0, 0)


def trunk_weights(points: Array) -> Array:
    x, y = points[..., 0], points[..., 1]
    weights = chain(y, "Hips", ("Spine", WAIST, 1.13), ("Chest", 1.1, 1.26))
    for bone, reach in (("Shoulder.L", x), ("Shoulder.R", -x)):
        weights = hand_over(weights, bone, 0.8 * ease(reach, 0.07, 0.17) * ease(y, 1.2, 1.32))
    return weights


def arm_weights(points: Array) -> Array:
    return chain(along_arm(points), "Shoulder.L", ("UpperArm.L", -0.07, 0.05),
                 ("Forearm.L", ELBOW - 0.05, ELBOW + 0.05), ("Hand.L", WRIST - 0.025, WRIST + 0.02))


def leg_weights(points: Array) -> Array:
    y = points[..., 1]
    weights = chain(y, "Hips", ("Thigh.L", 0.98, 0.8), ("Shin.L", 0.57, 0.43), ("Foot.L", 0.13, 0.06))
    return hand_over(weights, "Toes.L", ease(points[..., 2], 0.08, 0.13) * (y < 0.1))


def womanly_trunk(points: Array) -> Array:
    x, y, z = np.moveaxis(points, -1, 0)
    heights = [0.75, 0.92, 1.04, 1.12, 1.26, 1.34, 1.41]
    scales = [(1, 1), (0.98, 0.98), (0.8, 0.86), (0.79, 0.85), (0.84, 0.87), (0.95, 0.88), (0.8, 0.84)]
    wide, deep = np.moveaxis(curve(y, heights, scales), -1, 0)
    bust = 0.036 * bump(y, 1.235, 0.058) * ease(z, 0.02, 0.09) * ease(abs(x), 0.17, 0.07)
    return vectors(x * wide, y, z * deep + bust)


def womanly_arm(points: Array) -> Array:
    distance = along_arm(points)[..., None]
    axis = SHOULDER + distance * ALONG
    return axis + (points - axis) * (0.82 + 0.08 * ease(distance, ELBOW, WRIST))


def womanly_leg(points: Array) -> Array:
    axis = vectors(LEG_X, points[..., 1], 0)
    return axis + (points - axis) * 0.9


def fitted(female: bool, trunk: list[Sheet] | None = None, arm: list[Sheet] | None = None,
           leg: list[Sheet] | None = None) -> list[Sheet]:
    groups = ((trunk, womanly_trunk), (arm, womanly_arm), (leg, womanly_leg))
    return [surface.moved(fit) if female else surface for sheets, fit in groups for surface in sheets or []]
