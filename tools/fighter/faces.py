"""Paints the left half of a face."""

from dataclasses import dataclass

import numpy as np

from .canvas import HAIR, SKIN, SKIN_SHADE, Canvas, Paint
from .maths import Array, bump, curve, ease

INK = Paint((44, 28, 36))
WHITE = Paint((252, 248, 244))
BLUSH = Paint((246, 140, 130))
ROUGE = Paint((208, 62, 72))
MOUTH = Paint((128, 54, 52))
EYE_X, EYE_Y, MOUTH_Y = 0.049, 1.582, 1.507


@dataclass(frozen=True)
class Face:
    female: bool
    opening: float  # of the eyes
    slant: float  # how much higher their outer corners are
    frown: float  # how much lower the brows' inner ends are
    brow: float  # half its thickness
    smile: float
    iris: tuple[int, int, int]
    jaw: float = 1
    laughing: bool = False
    bearded: bool = False
    blossom: bool = False  # the mark between the brows

    def paint(self, canvas: Canvas) -> None:
        # The back of the head is moved out of the features' reach.
        x, y = np.where(canvas.z > 0.02, canvas.x, 1), canvas.y
        canvas.fill(SKIN)
        canvas.fill(SKIN_SHADE, 0.45 * ease(y, 1.635, 1.69) + 0.5 * ease(canvas.z, 0.04, -0.04))
        canvas.fill(BLUSH, (0.5 if self.female else 0.2) * bump(x, 0.063, 0.024) * bump(y, 1.546, 0.014))
        self.paint_nose(canvas, x, y)
        self.paint_eye(canvas, x, y)
        self.paint_brow(canvas, x, y)
        self.paint_mouth(canvas, x, y)
        if self.bearded:
            canvas.fill(HAIR, stroke(x, y, [(0.002, 1.523, 0.002), (0.014, 1.521, 0.004),
                                            (0.028, 1.513, 0.004), (0.038, 1.497, 0.001)]))
            canvas.fill(HAIR, (y < 1.492 - 1.5 * x) & (x < 0.024))
        if self.blossom:
            canvas.fill(ROUGE, np.hypot(x / 0.0028, (y - 1.637) / 0.0075) < 1)
            canvas.fill(ROUGE, stroke(x, y, [(0.002, 1.629, 0.0008), (0.006, 1.632, 0.003),
                                             (0.009, 1.637, 0.0005)]))

    def paint_nose(self, canvas: Canvas, x: Array, y: Array) -> None:
        canvas.fill(SKIN_SHADE, 0.35 * bump(x, 0.016, 0.008) * bump(y, 1.585, 0.028))
        canvas.fill(SKIN_SHADE, 0.8 * bump(x, 0, 0.011) * bump(y, 1.535, 0.004))
        canvas.fill(MOUTH, 0.55 * bump(x, 0.007, 0.003) * bump(y, 1.5365, 0.0016))

    def paint_eye(self, canvas: Canvas, x: Array, y: Array) -> None:
        across = (x - EYE_X) / 0.0255
        arch = np.clip(1 - across ** 2, 0, 1)
        middle = EYE_Y + self.slant * across
        upper = middle + self.opening * 0.58 * arch ** 0.62 * (1 - 0.15 * across)
        lower = middle - self.opening * 0.42 * arch ** 0.7 * (1 + 0.15 * across)
        canvas.fill(BLUSH if self.female else SKIN_SHADE,
                    0.6 * bump(across, 0.25, 0.95) * bump(y, upper + 0.002, 0.008))
        canvas.fill(SKIN_SHADE, bump(y, upper + 0.0072, 0.0009) * ease(abs(across), 0.9, 0.5))
        inside = (y < upper) & (y > lower)
        canvas.fill(WHITE, inside)
        size, centre = 0.0072 + 0.23 * self.opening, EYE_Y + 0.12 * self.opening
        radius = np.hypot((x - EYE_X + 0.002) / size, (y - centre) / (1.12 * size))
        canvas.fill(INK, inside * (radius < 1))
        canvas.fill(Paint(self.iris), inside * (abs(radius - 0.66) < 0.22) * ease(y - centre, 0.009, -0.007))
        canvas.shade(0.28 * inside * ease(y - upper, -0.007, -0.001))
        canvas.fill(WHITE, np.hypot(x - EYE_X - 0.002, y - centre - 0.0035) < 0.0026)
        canvas.fill(MOUTH, 0.7 * bump(y, lower, 0.001) * ease(across, -0.8, 0.5) * (across < 1))
        lash = (0.0044 if self.female else 0.0032) * ease(across, -1.6, 0.5)
        wing = 1.28 if self.female else 1.12
        lid = upper + 0.012 * np.clip(across - 1, 0, 1) - 0.0004
        canvas.fill(INK, (y > lid) & (y < lid + 1.2 * lash * ease(across, wing + 0.1, 0.85))
                    & (across > -1.04) & (across < wing))

    def paint_brow(self, canvas: Canvas, x: Array, y: Array) -> None:
        base = EYE_Y + 0.019 + 0.55 * self.opening
        canvas.fill(INK, 0.92 * stroke(x, y, [
            (0.019, base - self.frown, 0.6 * self.brow),
            (0.028, base + 0.002 - 0.7 * self.frown, self.brow),
            (0.063, base + 0.005 + 0.3 * self.frown, 0.9 * self.brow),
            (0.084, base - 0.001 + 0.6 * self.frown, 0.0003)]))

    def paint_mouth(self, canvas: Canvas, x: Array, y: Array) -> None:
        across = x / ((0.019 if self.female else 0.023) + 0.004 * self.laughing)
        arch = np.clip(1 - across ** 2, 0, 1)
        line = MOUTH_Y + self.smile * np.minimum(across, 2) ** 2
        gap = 0.0095 * arch ** 0.7 * self.laughing
        full = np.clip(1 - (across / 0.85) ** 2, 0, 1)
        lips = (y < line + 0.0042 * full - 0.0014 * bump(x, 0, 0.003)) & (y > line - gap - 0.0058 * full)
        canvas.fill(SKIN_SHADE, 0.5 * bump(x, 0, 0.011) * bump(y, line - gap - 0.009, 0.003))
        canvas.fill(ROUGE, lips * (0.8 if self.female else 0.18))
        canvas.fill(MOUTH, (y < line + 0.0009) & (y > line - gap - 0.0009) & (across < 1.03))
        canvas.fill(WHITE, (y < line - 0.0006) & (y > line - np.minimum(gap, 0.0042)))


def stroke(x: Array, y: Array, knots: list[tuple[float, float, float]]) -> Array:
    """A brush stroke through rows of x, y and half its thickness."""
    rows = np.array(knots)
    middle, half = np.moveaxis(curve(x, rows[:, 0], rows[:, 1:]), -1, 0)
    return 1.0 * ((abs(y - middle) < half) & (x > rows[0, 0]) & (x < rows[-1, 0]))


# The man's, then the woman's.
FACES = {
    "Calm": (Face(False, 0.019, 0.002, 0.006, 0.0054, 0.002, (150, 92, 50), jaw=1.08),
             Face(True, 0.026, 0.003, 0.000, 0.0022, 0.002, (158, 88, 56), jaw=0.96, blossom=True)),
    "Fierce": (Face(False, 0.016, 0.004, 0.011, 0.0058, -0.002, (128, 84, 48), jaw=1.13, bearded=True),
               Face(True, 0.020, 0.005, 0.008, 0.0027, -0.0005, (84, 130, 140), jaw=0.94)),
    "Merry": (Face(False, 0.023, 0.001, 0.002, 0.005, 0.006, (176, 116, 48), jaw=1.06, laughing=True),
              Face(True, 0.028, 0.002, 0.001, 0.0022, 0.0055, (186, 122, 52), jaw=0.99, laughing=True)),
}
