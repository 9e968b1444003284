"""The Torso slot, from the waist to the neck and wrists."""

from dataclasses import replace

import numpy as np

from .body import (NECK, WAIST, WRIST_SEAM, arm_rings, arm_weights, fitted, on_trunk, trunk_rings,
                   trunk_weights)
from .canvas import (BRASS, CHARCOAL, CLOTH, CLOTH_DARK, CLOTH_LIGHT, JADE, LEATHER, LINEN,
                     PLAIN_TRIM, SKIN, SKIN_SHADE, TRIM, TRIM_DARK, Canvas, Patch, cloud, patch)
from .legs import apron_weights, scales
from .maths import Array, X, Y, Z, bump, ease, turn, unit, vectors
from .mesh import Sheet, ball, lathe, sheet, sweep
from .skeleton import along_arm, hand_over, on_arm, only

TRUNK_ROWS = [(y, 0) for y in (WAIST, 1.1, 1.16, 1.2, 1.24, 1.28, 1.32, 1.362, 1.388, NECK)]
SHOULDER_ROWS = [(-0.065, 0), (-0.04, 0.033), (0.008, 0.054)]
CUFF_ROWS = [(0.42, 0.036), WRIST_SEAM]


def paint_trunk_shadows(canvas: Canvas) -> None:
    canvas.folds(11, 0.26 * ease(canvas.y, 1.23, 1.1))
    canvas.shade(0.3 * ease(canvas.y, 1.14, 1.09))
    canvas.shade(0.25 * ease(abs(canvas.x), 0.11, 0.17) * ease(canvas.y, 1.33, 1.25))


def paint_neckline(canvas: Canvas, depth: float) -> None:
    """An undershirt whose left side crosses over its right, and the throat above it."""
    front = canvas.z > 0
    opening = canvas.y - depth - 1.55 * abs(canvas.x)
    canvas.fill(LINEN, front * (opening > -0.005) + (canvas.y > 1.397))
    canvas.shade(0.3 * front * (opening > 0) * bump(canvas.y - depth - 0.068, 1.3 * canvas.x, 0.004))
    throat = canvas.y - depth - 0.07 - 1.3 * abs(canvas.x)
    canvas.fill(SKIN, front * (throat > 0))
    canvas.fill(SKIN_SHADE, front * (throat > 0) * (0.3 + 0.7 * ease(throat, 0.012, 0)))


def paint_roundel(canvas: Canvas) -> None:
    x, y, behind = canvas.x, canvas.y - 1.245, canvas.z < 0
    canvas.fill(TRIM, behind * (abs(np.hypot(x, y) - 0.068) < 0.004))
    canvas.fill(TRIM, behind * cloud(x / 0.031, y / 0.031))


@patch(288, 176)
def robe_cloth(canvas: Canvas) -> None:
    canvas.fill(CLOTH)
    canvas.fill(CLOTH_LIGHT, 0.35 * ease(canvas.y, 1.24, 1.38))
    canvas.fill(CLOTH_LIGHT, (canvas.z > 0) * cloud((canvas.x - 0.085) / 0.022, (canvas.y - 1.225) / 0.022))
    paint_roundel(canvas)
    paint_trunk_shadows(canvas)
    paint_neckline(canvas, 1.28)


@patch(288, 176)
def vest_cloth(canvas: Canvas) -> None:
    x, y = abs(canvas.x), canvas.y
    canvas.fill(CLOTH)
    paint_roundel(canvas)
    paint_trunk_shadows(canvas)
    canvas.border(np.where(canvas.z > 0, x, 1), 0.011)
    for height in (1.16, 1.21, 1.26, 1.31):
        toggle = np.minimum(np.hypot(np.clip(x - 0.036, 0, 1), y - height) + 0.004,
                            np.hypot(np.minimum(x, abs(x - 0.042)), y - height))
        canvas.shade(0.4 * (canvas.z > 0) * ease(toggle, 0.015, 0.008))
        canvas.fill(LINEN, (canvas.z > 0) * (toggle < 0.0085))


@patch(288, 176)
def cuirass_plates(canvas: Canvas) -> None:
    scales(canvas, canvas.u * 34, canvas.y / 0.027)
    yoke = canvas.y - 1.315 + 0.022 * abs(np.sin(canvas.x * 38))
    canvas.fill(CLOTH, yoke > 0)
    canvas.border(abs(yoke), 0.008)
    canvas.shade(0.3 * ease(canvas.y, 1.15, 1.09))


@patch(128, 144)
def robe_sleeve(canvas: Canvas) -> None:
    distance = along_arm(canvas.points)
    canvas.fill(CLOTH)
    canvas.fill(CLOTH_LIGHT, 0.35 * ease(distance, 0.12, -0.03))
    canvas.fill(CLOTH_LIGHT, cloud((canvas.u - 0.5) / 0.05, (0.285 - distance) / 0.026))
    canvas.folds(6, 0.25 * ease(distance, 0.02, 0.2), 7)
    canvas.border(0.405 - distance, 0.058, canvas.u * 12)
    canvas.fill(CLOTH_DARK, canvas.row > 8)
    canvas.fill(LINEN, canvas.row > 10)


def paint_bracer(canvas: Canvas, start: float) -> None:
    distance = along_arm(canvas.points)
    canvas.fill(LEATHER, distance > start)
    lacing = abs((distance - start) / 0.03 % 1 - 0.5) * 0.2 - abs(canvas.u - 0.5)
    canvas.fill(LINEN, (distance > start) * (abs(lacing) < 0.014))
    canvas.border(abs(distance - start - 0.004), 0.011)


@patch(128, 176)
def bare_arm(canvas: Canvas) -> None:
    distance = along_arm(canvas.points)
    canvas.fill(SKIN)
    canvas.fill(SKIN_SHADE, 0.5 * ease(abs(canvas.u - 0.5), 0.2, 0.5) + 0.7 * ease(distance, 0.11, 0.04))
    canvas.fill(CLOTH, distance < 0.03)
    paint_bracer(canvas, 0.335)


@patch(128, 176)
def gathered_sleeve(canvas: Canvas) -> None:
    distance = along_arm(canvas.points)
    canvas.fill(CLOTH)
    canvas.folds(7, 0.35 * ease(distance, 0.16, 0.3), 5)
    canvas.shade(0.4 * ease(distance, 0.19, 0.1))
    paint_bracer(canvas, 0.315)


@patch(80, 48)
def cap_sleeve(canvas: Canvas) -> None:
    canvas.fill(CLOTH)
    canvas.border(0.075 - along_arm(canvas.points), 0.022)
    canvas.fill(CLOTH_DARK, canvas.row > 4)


@patch(96, 56)
def pauldron_plates(canvas: Canvas) -> None:
    scales(canvas, canvas.u * 9, -canvas.v * 5)
    rim = np.minimum(1 - canvas.v, 1.6 * (0.5 - abs(canvas.u - 0.5)))
    canvas.fill(CLOTH, rim < 0.27)
    canvas.border(rim * 0.1, 0.013)


@patch(48, 96)
def collar_cloth(canvas: Canvas) -> None:
    canvas.fill(TRIM)
    canvas.fill(TRIM_DARK, ease(abs(canvas.u - 0.5), 0.14, 0.19))


@patch(192, 48)
def sash_cloth(canvas: Canvas) -> None:
    canvas.fill(TRIM)
    canvas.fill(TRIM_DARK, 0.7 * bump(np.sin(canvas.y * 230 + 2 * np.sin(4 * np.pi * canvas.u)), 1, 0.5))
    canvas.fill(TRIM_DARK, ease(abs(canvas.v - 0.5), 0.3, 0.5))


@patch(224, 48)
def girdle_cloth(canvas: Canvas) -> None:
    canvas.fill(CHARCOAL)
    canvas.border(0.046 - abs(canvas.y - 1.055), 0.015)
    canvas.fill(TRIM, abs(canvas.y - 1.055) < 0.006)


@patch(224, 48)
def belt_leather(canvas: Canvas) -> None:
    canvas.fill(LEATHER)
    canvas.fill(BRASS, np.hypot((canvas.u * 16 % 1 - 0.5) * 0.055, canvas.y - 1.055) < 0.009)
    canvas.border(0.046 - abs(canvas.y - 1.055), 0.016)


@patch(32, 72)
def sash_end(canvas: Canvas) -> None:
    canvas.fill(TRIM)
    canvas.fill(TRIM_DARK, 0.6 * ease(canvas.v, 0.3, 0) + 0.6 * ease(abs(canvas.u - 0.5), 0.12, 0.25))
    canvas.fill(TRIM_DARK, abs(abs(canvas.v - 0.86) - 0.03) < 0.012)


@patch(32, 40)
def boss_metal(canvas: Canvas) -> None:
    canvas.fill(BRASS)
    canvas.shade(0.4 * bump(canvas.v, 0.55, 0.06))
    canvas.fill(JADE, canvas.v > 0.72)


def trunk(cloth: Patch) -> Sheet:
    return sheet(trunk_rings(TRUNK_ROWS), trunk_weights, cloth)


def sleeves(profile: list[tuple[float, ...]], cloth: Patch) -> Sheet:
    return sheet(arm_rings(profile), arm_weights, cloth, mirrored=True)


def belt(cloth: Patch) -> Sheet:
    """Rides on the hips, over the top of any skirt."""
    rings = trunk_rings([(1.008, -0.004), (1.012, 0.017), (1.1, 0.012), (1.106, -0.004)])
    band = sheet(np.concatenate([rings[:1] * Y, rings, rings[-1:] * Y]), trunk_weights, cloth)
    # The ends that close it are inside the body, and need little of the patch.
    return replace(band, stations=np.array([0, 0.01, 0.08, 0.92, 0.99, 1]))


def sash_ends(length: float) -> list[Sheet]:
    sheets = [sheet(ball((0, 1.052, 0.118), (0.026, 0.024, 0.018), 6, 4), "Hips", PLAIN_TRIM)]
    for side, share in ((1, 1), (-1, 0.8)):
        drop = np.linspace(0, length * share, 5)
        depth = np.interp(drop, [0, 0.09, 0.35], [0.122, 0.15, 0.182])
        path = vectors(side * (0.008 + 0.09 * drop), 1.045 - drop, depth)
        sheets.append(sheet(sweep(path, Z, 0.012 + 0.04 * drop, 0.004), apron_weights, sash_end))
    return sheets


def crossed_collar() -> Sheet:
    """One band: from under the left lapel, round the neck, and down across the chest to the right hip."""
    bearings, heights, lifts = np.array([
        (4, 1.262, -0.002), (-10, 1.305, 0.003), (-25, 1.35, 0.005), (-55, 1.39, 0.006), (-95, 1.406, 0.012),
        (-140, 1.414, 0.008), (-180, 1.416, 0.007), (-220, 1.414, 0.008), (-265, 1.406, 0.012),
        (-305, 1.39, 0.007), (-335, 1.35, 0.007), (-351, 1.305, 0.008), (-364, 1.255, 0.008),
        (-378, 1.205, 0.006), (-395, 1.15, 0.005), (-415, 1.09, 0.003)]).T
    path = on_trunk(bearings, heights, lifts)
    facing = unit(path * (X + Z)) + 0.55 * ease(heights, 1.26, 1.36)[:, None] * Y
    return sheet(sweep(path, facing, 0.022, 0.007), trunk_weights, collar_cloth)


def neckband(half_height: float, half_depth: float, cloth: Patch) -> Sheet:
    """A standing collar, or a scarf if it is thick."""
    bearings = np.linspace(6, 354, 13)
    path = on_trunk(bearings, NECK, half_depth + 0.002)
    path[:, 1] -= 0.012 * np.cos(np.radians(bearings))
    path[:, 2] += 0.008 * bump(abs(bearings - 180), 180, 60)
    facing = unit(path * (X + Z)) + 0.25 * Y
    return sheet(sweep(path, facing, half_height, half_depth, 6), "Chest", cloth)


def boss(centre: Array, radius: float) -> Sheet:
    profile = np.array([(-0.3, 0), (-0.2, 1), (0.12, 0.95), (0.26, 0.5), (0.36, 0)]) * radius
    return sheet(lathe(profile, 10) @ turn(X, 90).T + centre, trunk_weights, boss_metal)


def pauldron(profile: list[tuple[float, float]], following: float) -> Sheet:
    """A plate over the arm, which follows that share of its movement."""
    angles = np.radians(np.linspace(-105, 105, 7))
    rows = [vectors(distance + 0.3 * radius * (np.cos(angles) - 1), radius * np.cos(angles),
                    radius * np.sin(angles)) for distance, radius in profile]
    weights = hand_over(only("Shoulder.L"), "UpperArm.L", np.array(following))
    return sheet(on_arm(rows), weights, pauldron_plates, mirrored=True, lined=True)


def robe(female: bool) -> list[Sheet]:
    flared = [*SHOULDER_ROWS, (0.1, 0.058), (0.2, 0.06, 0.008), (0.26, 0.062, 0.026), (0.32, 0.066, 0.055),
              (0.405, 0.072, 0.11), (0.405, 0.072, 0.11), (0.35, 0.04), (0.35, 0.04), WRIST_SEAM]
    return fitted(female, trunk=[trunk(robe_cloth), crossed_collar(), belt(girdle_cloth), *sash_ends(0.36)],
                  arm=[sleeves(flared, robe_sleeve)])


def armor(female: bool) -> list[Sheet]:
    gathered = [*SHOULDER_ROWS, (0.12, 0.056), (0.21, 0.058), (0.26, 0.059), (0.305, 0.054), (0.32, 0.045),
                *CUFF_ROWS]
    plates = [pauldron([(0.03, 0.066), (0.1, 0.072), (0.165, 0.083)], 1),
              pauldron([(-0.062, 0.02), (-0.035, 0.064), (0.02, 0.084), (0.09, 0.094)], 0.85)]
    ornaments = [boss(on_trunk(0, 1.225, 0.006), 0.052), boss(on_trunk(0, 1.055, 0.02), 0.036)]
    return fitted(female, trunk=[trunk(cuirass_plates), neckband(0.024, 0.017, PLAIN_TRIM),
                                 belt(belt_leather), *ornaments],
                  arm=[sleeves(gathered, gathered_sleeve), *plates])


def vest(female: bool) -> list[Sheet]:
    muscled = [(-0.03, 0), (0.008, 0.044), (0.075, 0.051), (0.14, 0.052), (0.215, 0.044), (0.26, 0.041),
               (0.305, 0.045), (0.335, 0.044), (0.337, 0.048), *CUFF_ROWS]
    cap = [*SHOULDER_ROWS, (0.075, 0.063), (0.075, 0.063), (0.04, 0)]
    return fitted(female, trunk=[trunk(vest_cloth), neckband(0.019, 0.005, collar_cloth), belt(sash_cloth),
                                 *sash_ends(0.26)],
                  arm=[sleeves(muscled, bare_arm), sleeves(cap, cap_sleeve)])


def parts(female: bool) -> dict[str, list[Sheet]]:
    return {"Robe": robe(female), "Armor": armor(female), "Vest": vest(female)}
