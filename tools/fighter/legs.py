"""The Legs slot: trousers from the waist to the ankles, and the skirts over them.

A skirt is in halves, each of which follows its leg, and an apron hides the gap between them.
"""

import numpy as np

from .body import ANKLE_SEAM, TRUNK_ANGLES, WAIST, fitted, leg_rings, leg_weights, on_trunk
from .canvas import (CHARCOAL, CLOTH, CLOTH_DARK, CLOTH_LIGHT, LINEN, STEEL, TRIM, Canvas, Paint, Patch,
                     cloud, patch)
from .maths import Array, bump, curve, ease, vectors
from .mesh import Sheet, oval, sheet
from .skeleton import chain, hand_over, only

# Below this height every leg is as slim as CALF, so that any boot fits over it.
CALF = [ANKLE_SEAM, (0.3, 0.05)]
# Height, half width, front and back.
SKIRT = np.array([
    (0.36, 0.262, 0.165, -0.185),
    (0.60, 0.232, 0.148, -0.160),
    (0.80, 0.204, 0.132, -0.140),
    (0.92, 0.176, 0.118, -0.122),
    (1.03, 0.131, 0.098, -0.091),
])


def scales(canvas: Canvas, across: Array, up: Array) -> None:
    """Steel scales, each row lapping over the one below."""
    offset = (across + 0.5 * np.floor(up)) % 1 - 0.5
    radius = np.hypot(offset * 1.75, 1 - up % 1)
    canvas.fill(STEEL)
    canvas.shade(0.38 * ease(up % 1, 0.3, 1) + 0.55 * ease(radius, 0.85, 1.02) * (up % 1 < 0.6))


def trouser_cloth(paint: Paint, binding: Paint) -> Patch:
    def painter(canvas: Canvas) -> None:
        y = canvas.y
        canvas.fill(paint)
        canvas.folds(7, 0.05 + 0.22 * ease(y, 0.55, 0.36), 6)
        canvas.shade(0.25 * ease(y, 0.65, 0.9))
        canvas.fill(binding, y < 0.36)
        canvas.shade(0.3 * (y < 0.36) * ((y / 0.035 + canvas.u) % 1) ** 3)
        canvas.fill(TRIM, abs(y - 0.352) < 0.009)
    return Patch(96, 144, painter)


PALE_TROUSERS = trouser_cloth(LINEN, LINEN)
DARK_TROUSERS = trouser_cloth(CHARCOAL, LINEN)
DYED_TROUSERS = trouser_cloth(CLOTH_DARK, CHARCOAL)


@patch(24, 24)
def seat_cloth(canvas: Canvas) -> None:
    canvas.fill(CLOTH_DARK)


@patch(160, 184)
def long_skirt(canvas: Canvas) -> None:
    canvas.fill(CLOTH)
    canvas.fill(CLOTH_DARK, 0.45 * ease(canvas.v, 0.55, 0))
    for across, up in ((0.27, 0.22), (0.55, 0.3), (0.8, 0.21)):
        canvas.fill(CLOTH_LIGHT, cloud((canvas.u - across) / 0.05, (canvas.v - up) / 0.046))
    canvas.folds(5, 0.24)
    canvas.shade(0.3 * ease(canvas.v, 0.88, 1))
    canvas.border(canvas.v * 0.64, 0.056, canvas.u * 14)
    canvas.fill(TRIM, abs(canvas.u - 0.5) > 0.475)


@patch(128, 80)
def short_skirt(canvas: Canvas) -> None:
    canvas.fill(CLOTH)
    canvas.folds(5, 0.24)
    canvas.shade(0.3 * ease(canvas.v, 0.75, 1))
    canvas.border(np.minimum(canvas.v * 0.3, (0.5 - abs(canvas.u - 0.5)) * 0.55), 0.024)


@patch(160, 128)
def tasset_plates(canvas: Canvas) -> None:
    scales(canvas, canvas.u * 17, canvas.v * 14)
    rim = np.minimum(canvas.v * 0.44, (0.5 - abs(canvas.u - 0.5)) * 0.9)
    canvas.fill(CLOTH, rim < 0.06)
    canvas.border(abs(rim - 0.06), 0.005)
    canvas.border(rim, 0.018)
    canvas.shade(0.3 * ease(canvas.v, 0.85, 1))


def apron_cloth(paint: Paint, emblem: Paint) -> Patch:
    def painter(canvas: Canvas) -> None:
        hem = canvas.y.min()
        canvas.fill(paint)
        canvas.fill(emblem, cloud(canvas.x / 0.024, (canvas.y - hem - 0.105) / 0.024))
        canvas.shade(0.3 * ease(canvas.v, 0.75, 1))
        canvas.border(np.minimum(canvas.v * (1.03 - hem), (0.5 - abs(canvas.u - 0.5)) * 0.16), 0.015)
    return Patch(64, 152, painter)


PALE_APRON, DYED_APRON = apron_cloth(LINEN, CLOTH), apron_cloth(CLOTH, TRIM)


def apron_weights(points: Array) -> Array:
    return chain(points[..., 1], "Hips", ("Apron", 1.02, 0.9), ("ApronTip", 0.78, 0.6))


def skirt_weights(points: Array) -> Array:
    x, y, z = np.moveaxis(points, -1, 0)
    # Cloth behind the seat is slower to follow the leg than cloth that the thigh pushes.
    weights = hand_over(only("Hips"), "Thigh.L", ease(y + 0.05 * ease(z, 0, -0.1), 1.0, 0.8))
    weights = hand_over(weights, "Shin.L", 0.45 * ease(y, 0.56, 0.38))
    return hand_over(weights, "Hips", 0.3 * bump(x, 0, 0.06) * (z < 0) * ease(y, 0.55, 0.8))


def skirt(hem: float, first: float, last: float, cloth: Patch, rows: int, pleat: float = 0) -> Sheet:
    """Runs between two bearings, and its corners rise unless it is pleated."""
    angles = np.linspace(first, last, 11 if pleat else 8)
    corners = 0 if pleat else 0.05 * np.linspace(-1, 1, len(angles)) ** 4
    rings = []
    for height in [*np.linspace(hem, 0.82, rows - 2), 0.92, 1.03]:
        y = height + corners * ease(height, 0.92, hem)
        wave = pleat * ease(height, 1, 0.5) * (-1) ** np.arange(len(angles))
        half_width, front, back = np.moveaxis(curve(y, SKIRT[:, 0], SKIRT[:, 1:]), -1, 0)
        rings.append(oval(angles, y, half_width - wave, front - wave, back + wave, 2.4))
    return sheet(rings, skirt_weights, cloth, mirrored=True, lined=True)


def apron(hem: float, cloth: Patch) -> Sheet:
    across = np.linspace(-1, 1, 3)
    rows = []
    for y in [*np.linspace(hem, 0.82, 4), 0.92, 1.03]:
        depth = np.interp(y, [0.36, 0.7, 0.92, 1.03], [0.185, 0.162, 0.134, 0.105])
        half_width = np.interp(y, [0.4, 1.03], [0.085, 0.052])
        rows.append(vectors(across * half_width, y + 0.035 * abs(across) * (y == hem),
                            depth - 0.008 * abs(across)))
    return sheet(rows, apron_weights, cloth, lined=True)


def seat() -> Sheet:
    rings = [oval(TRUNK_ANGLES, 0.8, 0, 0, 0), oval(TRUNK_ANGLES, 0.85, 0.12, 0.075, -0.085),
             oval(TRUNK_ANGLES, 0.93, 0.145, 0.095, -0.1), on_trunk(TRUNK_ANGLES, WAIST)]
    return sheet(rings, "Hips", seat_cloth)


def trousers(cloth: Patch, bagginess: float) -> Sheet:
    profile = [*CALF, (0.355, 0.052), (0.385, 0.062 + bagginess), (0.45, 0.066 + bagginess),
               (0.5, 0.068 + bagginess), (0.57, 0.072 + bagginess), (0.78, 0.082), (0.88, 0.068), (0.95, 0)]
    return sheet(leg_rings(profile), leg_weights, cloth, mirrored=True)


def parts(female: bool) -> dict[str, list[Sheet]]:
    outfits = {
        "Skirt": ([skirt(0.4, 10, 179, long_skirt, 7, 0.007), apron(0.43, PALE_APRON)],
                  trousers(PALE_TROUSERS, 0)),
        "Tassets": ([skirt(0.58, 16, 174, tasset_plates, 5), apron(0.52, DYED_APRON)],
                    trousers(DYED_TROUSERS, 0.008)),
        "Trousers": ([skirt(0.74, 3, 179, short_skirt, 4)], trousers(DARK_TROUSERS, 0.018)),
    }
    return {style: fitted(female, trunk=[seat(), *skirts], leg=[legs])
            for style, (skirts, legs) in outfits.items()}
