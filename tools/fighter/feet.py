"""The Feet slot. A boot's shaft rises outside the leg and folds back in to the ankle."""

import numpy as np

from .body import ANKLE_SEAM, LIMB_SIDES, fitted, leg_rings, leg_weights
from .canvas import BRASS, CHARCOAL, CLOTH, LEATHER, LINEN, STEEL, TRIM, Canvas, Patch, cloud, patch
from .maths import bump, ease
from .mesh import Sheet, around, oval, sheet
from .skeleton import LEG_X

# Height, half width, front and back.
FOOT = [(0, 0, 0.05, 0.05), (0, 0.05, 0.18, -0.062), (0, 0.05, 0.18, -0.062), (0.022, 0.053, 0.187, -0.065),
        (0.05, 0.048, 0.162, -0.062), (0.072, 0.043, 0.092, -0.054), (0.105, 0.04, 0.05, -0.045)]


def paint_sole(canvas: Canvas) -> None:
    canvas.fill(LINEN, canvas.row < 2.85)
    canvas.shade(0.45 * (canvas.row < 1.5) + 0.3 * bump(canvas.row, 2.85, 0.12))


@patch(96, 96)
def slipper_cloth(canvas: Canvas) -> None:
    opening = canvas.y - 0.058 - 0.02 * ease(canvas.z, 0.03, 0.09)
    canvas.fill(CHARCOAL)
    canvas.fill(LINEN, opening > 0)
    canvas.border(abs(opening), 0.005)
    paint_sole(canvas)


@patch(112, 152)
def boot_cloth(canvas: Canvas) -> None:
    canvas.fill(CHARCOAL)
    canvas.shade(-0.3 * bump(canvas.u, 0.5, 0.15) + 0.25 * bump(np.sin(canvas.y * 190), 1, 0.6)
                 * bump(canvas.y, 0.13, 0.04))
    canvas.fill(TRIM, cloud((abs(canvas.u - 0.5) - 0.25) / 0.05, (canvas.y - 0.245) / 0.019))
    canvas.fill(TRIM, abs(canvas.x - LEG_X) < 0.004)
    canvas.border(np.maximum(8.98 - canvas.row, 0) * 0.1, 0.022)
    paint_sole(canvas)


@patch(112, 152)
def greave_plates(canvas: Canvas) -> None:
    plate = np.maximum(abs(canvas.u - 0.5) / 0.23, (0.3 - canvas.y) / 0.19)
    canvas.fill(LEATHER)
    canvas.fill(CLOTH, abs(abs(canvas.y - 0.225) - 0.05) < 0.012)
    canvas.fill(BRASS, (plate < 1) | (canvas.z > 0.115) | (canvas.row > 8.85))
    canvas.fill(STEEL, ((plate < 0.85) & (canvas.row < 8.85)) | (canvas.z > 0.128))
    canvas.shade(0.25 * (plate < 0.85) * ease(abs(canvas.u - 0.5), 0, 0.2))
    paint_sole(canvas)


def shoe(paint: Patch, curl: float, peak: float | None = None) -> Sheet:
    """The toe turns up by `curl`. Given a `peak` it is a boot, whose top rises so much in front."""
    angles = around(LIMB_SIDES)
    foot = np.array([oval(angles, *row, 2.3) for row in FOOT]) + (LEG_X, 0, 0)
    foot[..., 1] += curl * ease(foot[..., 2], 0.13, 0.2)
    shaft = []
    if peak is not None:
        shaft = leg_rings([(0.14, 0.045), (0.23, 0.054), (0.32, 0.064), (0.32, 0.064)])
        shaft[2:, :, 1] += peak * bump(angles, 0, 55)
    return sheet([*foot, *shaft, *leg_rings([ANKLE_SEAM])], leg_weights, paint, mirrored=True)


def parts(female: bool) -> dict[str, list[Sheet]]:
    styles = {"Boots": shoe(boot_cloth, 0.024, 0.025), "Greaves": shoe(greave_plates, 0.01, 0.04),
              "Slippers": shoe(slipper_cloth, 0.008)}
    return {style: fitted(female, leg=[surface]) for style, surface in styles.items()}
