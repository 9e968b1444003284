"""Rigid weapons, held at the origin, with the point toward +Y and the edge toward +Z."""

import numpy as np

from .canvas import BRASS, CHARCOAL, CLOTH, LEATHER, PLAIN_BRASS, PLAIN_JADE, STEEL, TRIM, Canvas, patch
from .maths import X, bump, ease, resample
from .mesh import Sheet, ball, lathe, sheet, sweep


@patch(40, 96)
def blade_steel(canvas: Canvas) -> None:
    canvas.fill(STEEL)
    canvas.shade(-0.3 * ease(abs(canvas.u - 0.5), 0.22, 0.4) - 0.08 * np.sin(canvas.y * 14 + canvas.u * 3))
    canvas.shade(0.25 * bump(canvas.u, 0.5, 0.05))


@patch(32, 56)
def hilt_cord(canvas: Canvas) -> None:
    canvas.fill(CHARCOAL)
    canvas.fill(CLOTH, (canvas.y / 0.022 + canvas.u) % 1 < 0.6)
    canvas.fill(BRASS, abs(canvas.y + 0.012) > 0.068)


@patch(40, 232)
def staff_wood(canvas: Canvas) -> None:
    from_end = 0.85 - abs(canvas.y - 0.17)
    canvas.fill(LEATHER)
    canvas.folds(4, 0.25, 9)
    canvas.fill(CLOTH, (from_end < 0.3) | (abs(canvas.y) < 0.13))
    canvas.fill(TRIM, (abs(from_end - 0.3) < 0.012) | (abs(abs(canvas.y) - 0.13) < 0.012))
    canvas.fill(BRASS, from_end < 0.15)
    canvas.shade(0.4 * bump(abs(from_end - 0.08), 0.035, 0.007))


def sword() -> list[Sheet]:
    # Each face of the blade is a sheet of its own, so that the edges stay sharp.
    face = np.array([[(0, y, wide), (thick, y, 0), (0, y, -wide)] for y, wide, thick in
                     ((0.08, 0, 0), (0.08, 0.022, 0.006), (0.76, 0.017, 0.004), (0.83, 0, 0))])
    hilt = lathe([(-0.122, 0), (-0.112, 0.018), (-0.096, 0.022), (-0.08, 0.012), (0, 0.014), (0.07, 0.012),
                  (0.075, 0)], 8)
    guard = resample([(0, 0.1, -0.056), (0, 0.076, -0.034), (0, 0.078, 0), (0, 0.076, 0.034),
                      (0, 0.1, 0.056)], 7)
    girth = np.array([0.3, 0.65, 0.85, 1.2, 0.85, 0.65, 0.3])
    return [sheet(face, "Hips", blade_steel, mirrored=True), sheet(hilt, "Hips", hilt_cord),
            sheet(sweep(guard, X, 0.017 * girth, 0.012 * girth, 6), "Hips", PLAIN_BRASS),
            sheet(ball((0, 0.08, 0), (0.018, 0.01, 0.01), 6, 4), "Hips", PLAIN_JADE)]


def staff() -> list[Sheet]:
    ferrule = [(0, 0), (0.006, 0.019), (0.03, 0.023), (0.14, 0.021), (0.152, 0.015)]
    profile = [(-0.68 + inset, radius) for inset, radius in ferrule]
    profile += [(1.02 - inset, radius) for inset, radius in reversed(ferrule)]
    return [sheet(lathe(profile, 10), "Hips", staff_wood)]
