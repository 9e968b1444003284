"""What a painter paints on: texels that know where on the body they lie."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from .maths import Array, bump, ease


@dataclass(frozen=True)
class Paint:
    colour: tuple[int, int, int]
    region: tuple[int, int, int] = (0, 0, 0)  # its colour in the mask


MAIN, TRIMS, HAIRS = (255, 0, 0), (0, 255, 0), (0, 0, 255)
CLOTH = Paint((200, 48, 52), MAIN)
CLOTH_LIGHT = Paint((232, 98, 88), MAIN)
CLOTH_DARK = Paint((112, 28, 40), MAIN)
TRIM = Paint((242, 186, 72), TRIMS)
TRIM_DARK = Paint((184, 114, 36), TRIMS)
HAIR = Paint((50, 42, 72), HAIRS)
HAIR_LIGHT = Paint((104, 96, 148), HAIRS)
SKIN = Paint((248, 204, 170))
SKIN_SHADE = Paint((214, 146, 120))
LINEN = Paint((238, 230, 212))
CHARCOAL = Paint((58, 58, 72))
LEATHER = Paint((112, 70, 46))
STEEL = Paint((184, 194, 208))
BRASS = Paint((226, 180, 92))
JADE = Paint((84, 196, 156))


class Canvas:
    """`u` runs across the columns and `v` along the rows, from 0 to 1; `row` counts the sheet's rows."""

    def __init__(self, points: Array, u: Array, v: Array, row: Array) -> None:
        self.points, self.u, self.v, self.row = points, u, v, row
        self.x, self.y, self.z = np.moveaxis(points, -1, 0)
        self.colour = np.zeros(points.shape)
        self.mask = np.zeros(points.shape)

    def fill(self, paint: Paint, cover: ArrayLike = 1.0) -> None:
        share = np.clip(np.asarray(cover, float), 0, 1)[..., None]
        self.colour += (paint.colour - self.colour) * share
        self.mask += (paint.region - self.mask) * share

    def shade(self, amount: ArrayLike) -> None:
        """Darkens, or lightens if negative. Green falls fastest, which keeps shadows warm and rich."""
        self.colour *= 1 - np.asarray(amount)[..., None] * (0.92, 1.05, 0.96)

    def folds(self, count: int, depth: ArrayLike, slant: float = 0) -> None:
        """Uneven creases along the rows, which meet where a ring closes."""
        phase = 2 * np.pi * self.u
        wave = np.sin(count * phase + 1.3 * np.sin(3 * phase + 3 * self.v) + slant * self.v)
        self.shade(depth * (bump(wave, -1, 0.55) - 0.35 * bump(wave, 1, 0.8)))

    def border(self, inside: Array, width: float, run: Array | None = None) -> None:
        """A trim where `inside` is less than `width`, with a scroll that repeats as `run` counts."""
        share = inside / width
        self.shade(0.3 * ease(inside, width + 0.012, width))
        self.fill(TRIM, share < 1)
        self.fill(TRIM_DARK, abs(share - 0.92) < 0.08)
        if run is not None:
            self.fill(TRIM_DARK, 0.85 * fret(run, (share - 0.14) / 0.6))


@dataclass(frozen=True)
class Patch:
    """About so many texels of the atlas. It is painted on the first sheet that uses it."""

    width: int
    height: int
    paint: Callable[[Canvas], None]


def patch(width: int, height: int) -> Callable[[Callable[[Canvas], None]], Patch]:
    return lambda paint: Patch(width, height, paint)


def fret(run: Array, share: Array) -> Array:
    """The squared thunder scroll of Chinese borders."""
    rows = ("#####.", "#...#.", "#.###.", "#.#...", "#.####")
    tile = np.array([[mark == "#" for mark in row] for row in rows], float)
    marks = tile[np.clip(share * 5, 0, 4).astype(int), np.floor(run * 6).astype(int) % 6]
    return marks * (abs(share - 0.5) < 0.5)


def cloud(x: Array, y: Array) -> Array:
    """A lucky cloud of three curls, reaching about 2 to each side and 1 up and down."""
    result = np.zeros(x.shape)
    for centre_x, centre_y, size, hand in ((-1.1, -0.25, 0.68, -1), (1.1, -0.25, 0.68, 1), (0, 0.1, 0.95, 1)):
        radius = np.hypot(x - centre_x, y - centre_y)
        spiral = (radius / 0.46 + np.arctan2(y - centre_y, hand * (x - centre_x)) / (2 * np.pi)) % 1
        result = np.where(radius < size, (spiral < 0.45) | (radius > size - 0.16), result)
    return result


def plain(paint: Paint) -> Patch:
    """For small things: lightest along the middle column, which a sweep turns outward."""
    def painter(canvas: Canvas) -> None:
        canvas.fill(paint)
        canvas.shade(0.2 * ease(abs(canvas.u - 0.5), 0.1, 0.4))
    return Patch(24, 24, painter)


PLAIN_SKIN, PLAIN_TRIM, PLAIN_CLOTH = plain(SKIN), plain(TRIM), plain(CLOTH)
PLAIN_BRASS, PLAIN_JADE = plain(BRASS), plain(JADE)
