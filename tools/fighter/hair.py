"""The Hair slot: a cap over the scalp, with locks, buns and ornaments on it."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from .canvas import (BRASS, HAIR, HAIR_LIGHT, JADE, PLAIN_BRASS, PLAIN_CLOTH, PLAIN_JADE, PLAIN_TRIM, TRIM,
                     TRIM_DARK, Canvas, patch)
from .maths import MIRROR, Array, X, Y, Z, bump, ease, resample, turn, vectors
from .mesh import Sheet, ball, lathe, sheet, sweep
from .skeleton import chain

CENTRE = np.array([0, 1.62, -0.004])
RADII = np.array([0.123, 0.14, 0.132])
# Bearing from the front, and the elevation at which hair starts.
HAIRLINE = np.array([(0, 24), (18, 27), (38, 25), (56, 11), (70, -14), (78, -24), (86, -7), (102, -9),
                     (118, -36), (146, -52), (180, -58)])


def strands(canvas: Canvas, count: int, shine: Array) -> None:
    phase = 2 * np.pi * canvas.u
    streak = np.sin(count * phase + 2 * np.sin(5 * phase)) + 0.5 * np.sin((2 * count + 3) * phase)
    canvas.fill(HAIR)
    canvas.fill(HAIR_LIGHT, bump(shine + 0.3 * streak, 0, 1) * (0.5 + 0.15 * streak))
    canvas.shade(-0.1 * streak)


@patch(128, 96)
def scalp_hair(canvas: Canvas) -> None:
    strands(canvas, 13, (canvas.y - 1.705) / 0.014)


@patch(64, 96)
def lock_hair(canvas: Canvas) -> None:
    strands(canvas, 7, (canvas.v - 0.36) / 0.09)
    canvas.shade(0.3 * ease(abs(canvas.u - 0.5), 0.12, 0.28))


@patch(72, 40)
def crown_metal(canvas: Canvas) -> None:
    canvas.fill(BRASS)
    canvas.shade(0.35 * bump(np.cos(12 * np.pi * canvas.u), -1, 0.4))
    canvas.fill(JADE, np.hypot((canvas.u - 0.5) / 0.055, (canvas.v - 0.5) / 0.26) < 1)


@patch(64, 24)
def band_cloth(canvas: Canvas) -> None:
    canvas.fill(TRIM)
    canvas.fill(TRIM_DARK, abs(canvas.row - 1.5) > 0.36)


def on_scalp(bearing: ArrayLike, elevation: ArrayLike, lift: ArrayLike = 0.0) -> Array:
    bearing, elevation = np.radians(bearing), np.radians(elevation)
    level = np.cos(elevation)
    direction = vectors(np.sin(bearing) * level, np.sin(elevation), np.cos(bearing) * level)
    nape = 0.011 * ease(direction[..., 1], -0.1, -0.7) * ease(direction[..., 2], 0, -0.4)
    return CENTRE + direction * (RADII + (lift - nape)[..., None])


def swinging(points: Array) -> Array:
    return chain(points[..., 1], "Head", ("Hair", 1.68, 1.54), ("HairTip", 1.52, 1.34))


def cap() -> Sheet:
    bearing, start = HAIRLINE.T
    rows = [on_scalp(bearing, start - 2, -0.024)]
    rows += [on_scalp(bearing, start + (90 - start) * share) for share in (0.02, 0.2, 0.4, 0.6, 0.8, 1)]
    return sheet(rows, "Head", scalp_hair, mirrored=True)


def lock(knots: ArrayLike, facing: ArrayLike, half_width: float, half_depth: float, *, rows: int = 6,
         sides: int = 4, loose: bool = False, mirrored: bool = False) -> Sheet:
    """Swells from its root and ends in a point."""
    girth = resample([[0.55], [0.95], [1], [0.72], [0]], rows)
    rings = sweep(resample(knots, rows), facing, half_width * girth, half_depth * girth, sides)
    return sheet(rings[:-1], swinging if loose else "Head", lock_hair, mirrored=mirrored)


def fringe(knots: list[tuple[float, float, float]], half_width: float, mirrored: bool = False) -> Sheet:
    """A lock that lies on the head, through rows of bearing, elevation and lift."""
    path = on_scalp(*resample(knots, 6).T)
    return lock(path, path - CENTRE, half_width, 0.011, mirrored=mirrored)


def side_locks(end: float, half_width: float) -> Sheet:
    knots = [on_scalp(48, 38, -0.004), on_scalp(62, 4, 0.004), (0.108, (1.62 + end) / 2, 0.058),
             (0.092, end, 0.066)]
    return lock(knots, X + 1.6 * Z, half_width, 0.009, mirrored=True)


def parted_fringe() -> list[Sheet]:
    return [fringe([(4, 62, -0.006), (12, 40, 0.008), (36, 19, 0.007), (68, -8, 0.002)], 0.031, True),
            fringe([(12, 70, -0.006), (42, 46, 0.006), (68, 20, 0.007), (92, -2, 0.002)], 0.032, True)]


def swept_fringe() -> list[Sheet]:
    return [fringe([(22, 64, -0.005), (14, 42, 0.013), (-4, 21, 0.011), (-13, 1, -0.004)], 0.027),
            fringe([(14, 68, -0.005), (-14, 46, 0.013), (-33, 24, 0.011), (-45, 2, -0.002)], 0.03),
            fringe([(0, 74, -0.005), (-44, 52, 0.009), (-62, 26, 0.009), (-72, -4, 0.002)], 0.03),
            fringe([(24, 64, -0.005), (30, 43, 0.012), (36, 24, 0.01), (46, 4, -0.002)], 0.026),
            fringe([(30, 70, -0.005), (56, 48, 0.008), (66, 24, 0.008), (74, -2, 0.002)], 0.028)]


def straight_fringe() -> list[Sheet]:
    return [fringe([(0.4 * bearing, 68, -0.005), (0.85 * bearing, 45, 0.009), (bearing, 24, 0.008),
                    (bearing, 3, -0.004)], 0.027, bearing > 0) for bearing in (0, 21, 43)]


def ribbons(knot: ArrayLike, back: float, end: float) -> Sheet:
    x, y, z = knot
    path = resample([knot, (x + 0.02, y - 0.04, (z + 2 * back) / 3), (x + 0.035, y - 0.14, back),
                     (x + 0.04, (y + end) / 2 - 0.07, back - 0.004), (x + 0.06, end, back - 0.015)], 7)
    rings = sweep(path, Y * 0.4 - Z, np.linspace(0.007, 0.015, 7), 0.002)
    return sheet(rings, swinging, PLAIN_TRIM, mirrored=True)


def hairpin(start: ArrayLike, end: ArrayLike) -> list[Sheet]:
    return [sheet(sweep([start, end], Z, [0.003, 0.005], [0.003, 0.005]), "Head", PLAIN_BRASS),
            sheet(ball(end, 0.012, 6, 3), "Head", PLAIN_JADE)]


def standing(rings: Array, bearing: float, elevation: float) -> Array:
    """Stands a shape on the scalp."""
    lean = turn(np.cross(Y, on_scalp(bearing, 0) - CENTRE), 90 - elevation)
    return rings @ lean.T + on_scalp(bearing, elevation)


def bun(size: float) -> Array:
    return ball((0, 0.75 * size, 0), (size, 0.9 * size, size), 8, 5)


def topknot(female: bool) -> list[Sheet]:
    crown = lathe([(-0.008, 0.044), (0.012, 0.036), (0.034, 0.043), (0.03, 0.02)], 8)
    sheets = [cap(), *parted_fringe(), side_locks(1.45 if female else 1.5, 0.013),
              sheet(standing(crown, 180, 76), "Head", crown_metal),
              ribbons((0.008, 1.755, -0.07), -0.15, 1.38)]
    if female:
        angles = np.radians(np.linspace(-75, 255, 10))
        loop = vectors(0.03 * np.cos(angles), 0.048 + 0.048 * np.sin(angles), 0) @ turn(Z, -38).T
        rings = sweep(loop + (0.006, 1.772, -0.042), Z, 0.015, 0.018, 5)
        return [*sheets, sheet(rings, "Head", lock_hair, mirrored=True)]
    knot = standing(bun(0.042) + 0.02 * Y, 180, 76)
    return [*sheets, sheet(knot, "Head", lock_hair), *hairpin((-0.07, 1.772, -0.04), (0.07, 1.778, -0.04))]


def ponytail(female: bool) -> list[Sheet]:
    end = 1.2 if female else 1.32
    tie = lathe([(-0.008, 0.034), (0.012, 0.026), (0.036, 0.031), (0.04, 0.015)], 8)
    root = on_scalp(180, 52)
    middle = [root, (0, 1.795, -0.15), (0, 1.745, -0.215), (0, 1.6, -0.215), (0, 1.44, -0.195),
              (0, end, -0.215)]
    outer = [root, (0.015, 1.78, -0.15), (0.035, 1.72, -0.195), (0.04, 1.58, -0.185),
             (0.06, end + 0.1, -0.19)]
    fringes = swept_fringe()
    if female:
        fringes = [replace(piece, points=piece.points[:, ::-1] * MIRROR) for piece in fringes]
    return [cap(), *fringes, side_locks(1.44 if female else 1.52, 0.015),
            sheet(standing(tie, 180, 52), "Head", PLAIN_TRIM),
            lock(middle, X, 0.04, 0.042, rows=10, sides=6, loose=True),
            lock(outer, X, 0.028, 0.024, rows=7, loose=True, mirrored=True)]


def loose(female: bool) -> list[Sheet]:
    end = 1.2 if female else 1.3
    sheets = [cap(), side_locks(1.43 if female else 1.48, 0.017)]
    for bearing, x, z, shorter in ((180, 0, -0.15, 0), (150, 0.055, -0.138, 0.03), (122, 0.1, -0.11, 0.12)):
        knots = [on_scalp(bearing, 56, -0.016), on_scalp(bearing, 14, 0.001),
                 (x, 1.5, z + 0.022), (x, (1.5 + end + shorter) / 2, z), (1.1 * x, end + shorter, z - 0.012)]
        sheets.append(lock(knots, on_scalp(bearing, 0) - CENTRE, 0.047, 0.02, rows=7, loose=True,
                           mirrored=x > 0))
    if female:
        tie = lathe([(-0.008, 0.04), (0.006, 0.048), (0.018, 0.038)], 8)
        return [*sheets, *straight_fringe(),
                sheet(standing(bun(0.045), 100, 45), "Head", lock_hair, mirrored=True),
                sheet(standing(tie, 100, 45), "Head", PLAIN_CLOTH, mirrored=True)]
    bearing = np.linspace(0, 180, 9)
    elevation = 17 - bearing / 18
    band = [on_scalp(bearing, elevation + up, lift)
            for up, lift in ((-5, -0.016), (-5, 0.001), (5, 0.003), (6, -0.016))]
    return [*sheets, sheet(band, "Head", band_cloth, mirrored=True),
            fringe([(2, 60, -0.006), (10, 42, 0.022), (30, 24, 0.02), (48, -2, 0.006)], 0.023, True),
            fringe([(8, 72, -0.006), (44, 50, 0.012), (66, 24, 0.016), (84, -6, 0.012)], 0.032, True)]


def parts(female: bool) -> dict[str, list[Sheet]]:
    return {"Topknot": topknot(female), "Ponytail": ponytail(female), "Loose": loose(female)}
