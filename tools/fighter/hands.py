"""The Hands slot. They are modelled as fists, and the finger bones open them."""

import numpy as np

from .body import LIMB_SIDES, WRIST_SEAM, arm_rings, arm_weights, fitted
from .canvas import (BRASS, CLOTH, LEATHER, LINEN, PLAIN_SKIN, SKIN, SKIN_SHADE, STEEL, Canvas, Paint, Patch,
                     patch)
from .maths import Z, ease, vectors
from .mesh import Sheet, around, sheet, sweep
from .skeleton import ALONG, WRIST, along_arm, chain, on_hand

# Distance from the wrist, half thickness and half width.
PALM = [(0, 0.022, 0.028), (0.035, 0.023, 0.043), (0.082, 0.016, 0.047), (0.094, 0, 0)]


def finger_paint(paint: Paint) -> Patch:
    def painter(canvas: Canvas) -> None:
        canvas.fill(paint)
        canvas.shade(0.24 * ease(abs(np.cos(2 * np.pi * canvas.u)), 0.45, 1))
    return Patch(32, 24, painter)


BARE_FINGER, GLOVED_FINGER = finger_paint(SKIN), finger_paint(LEATHER)


@patch(48, 48)
def bare_hand(canvas: Canvas) -> None:
    canvas.fill(SKIN)
    canvas.fill(SKIN_SHADE, 0.5 * ease(abs(canvas.u - 0.5), 0.25, 0.5) + 0.5 * ease(canvas.v, 0.2, 0))


@patch(64, 64)
def wrapped_hand(canvas: Canvas) -> None:
    distance = along_arm(canvas.points) - WRIST
    canvas.fill(LINEN)
    canvas.shade(0.35 * ((distance / 0.02 + canvas.u) % 1) ** 3)
    canvas.fill(CLOTH, distance < -0.018)
    canvas.fill(SKIN, distance > 0.076)


@patch(96, 96)
def gloved_hand(canvas: Canvas) -> None:
    distance = along_arm(canvas.points) - WRIST
    plate = np.maximum(abs(canvas.u - 0.5) / 0.19, abs(distance - 0.047) / 0.036)
    canvas.fill(LEATHER)
    canvas.fill(BRASS, (plate < 1) | (distance < -0.004))
    canvas.fill(STEEL, (plate < 0.75) | (abs(distance + 0.037) < 0.022))


def digits(paint: Patch, thumb_paint: Patch) -> list[Sheet]:
    sheets = []
    order = np.arange(7.0)[:, None] * np.ones(6)
    weights = chain(order, "Hand.L", ("Fingers.L", 1, 2.6), ("FingerTips.L", 3, 4.6))
    for across, size in ((0.034, 1), (0.0115, 1.05), (-0.0115, 1), (-0.033, 0.9)):
        knots = np.array([(0.066, 0.004), (0.09, 0.002), (0.097, -0.026), (0.088, -0.05), (0.05, -0.055)])
        knots = (0.07, 0) + (knots - (0.07, 0)) * size
        radius = size * np.array([0.011, 0.014, 0.013, 0.0125, 0.0105])
        rings = sweep(on_hand(vectors(*knots.T, across)), Z, radius, radius, 5)
        sheets.append(sheet(rings, weights, paint, mirrored=True))
    path = on_hand([(0.012, -0.004, 0.016), (0.036, -0.03, 0.044), (0.056, -0.06, 0.042),
                    (0.07, -0.072, 0.016)])
    radius = [0.017, 0.017, 0.0135, 0.011]
    weights = chain(order[:6], "Hand.L", ("Thumb.L", 1, 2.3))
    return [*sheets, sheet(sweep(path, ALONG, radius, radius, 5), weights, thumb_paint, mirrored=True)]


def hand(cuff: list[tuple[float, float]], paint: Patch) -> Sheet:
    angles = np.radians(around(LIMB_SIDES))
    palm = on_hand([vectors(distance, thick * np.cos(angles), wide * np.sin(angles))
                    for distance, thick, wide in PALM])
    return sheet([*arm_rings([WRIST_SEAM, *cuff]), *palm], arm_weights, paint, mirrored=True)


def parts(female: bool) -> dict[str, list[Sheet]]:
    bare = digits(BARE_FINGER, PLAIN_SKIN)
    styles = {
        "Bare": [hand([], bare_hand), *bare],
        "Wraps": [hand([(WRIST - 0.042, 0.037), (WRIST - 0.018, 0.034)], wrapped_hand), *bare],
        "Gauntlets": [hand([(WRIST - 0.07, 0.049), (WRIST - 0.07, 0.049), (WRIST - 0.015, 0.036)],
                           gloved_hand), *digits(GLOVED_FINGER, GLOVED_FINGER)],
    }
    return {style: fitted(female, arm=sheets) for style, sheets in styles.items()}
