"""A picture that is painted with fields: arrays with a number for each pixel."""

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageColor

Field = NDArray[np.float64]


def rgb(color: str) -> Field:
    return np.array(ImageColor.getrgb(color), float)


def ramp(share: ArrayLike, *colors: str) -> Field:
    stops = np.array([rgb(color) for color in colors])
    return np.stack([np.interp(share, np.linspace(0, 1, len(stops)), channel) for channel in stops.T],
                    axis=-1)


def inside(distance: Field, softness: float = 1) -> Field:
    return np.clip(0.5 - distance / softness, 0, 1)


def ridge(x: Field, period: float, seed: int) -> Field:
    """A skyline from about 0 to 1, which repeats."""
    phases = np.random.default_rng(seed).uniform(0, np.pi, 4)
    return sum(share * (1 - abs(np.sin(np.pi * count * x / period + phase)))
               for (count, share), phase in zip([(2, 0.55), (5, 0.3), (11, 0.1), (23, 0.04)], phases))


class Sheet:
    """x and y count pixels from its middle, and y runs down."""

    def __init__(self, width: int, height: int):
        self.x, self.y = np.meshgrid(np.arange(width) - width / 2 + 0.5, np.arange(height) - height / 2 + 0.5)
        self.color, self.alpha = np.zeros((height, width, 3)), np.zeros((height, width))

    def paint(self, cover: ArrayLike, color: str | Field) -> None:
        cover = np.broadcast_to(cover, self.alpha.shape)
        self.color += ((rgb(color) if isinstance(color, str) else color) - self.color) * cover[..., None]
        self.alpha += (1 - self.alpha) * cover

    def box(self, half_width: float, half_height: float, radius: float, y: float = 0) -> Field:
        """The distance to a rounded box, as the next two give theirs."""
        across, down = abs(self.x) - half_width + radius, abs(self.y - y) - half_height + radius
        outside = np.hypot(np.maximum(across, 0), np.maximum(down, 0))
        return outside + np.minimum(np.maximum(across, down), 0) - radius

    def disc(self, radius: float, x: float = 0, y: float = 0) -> Field:
        return np.hypot(self.x - x, self.y - y) - radius

    def twins(self, *corners: tuple[float, float]) -> Field:
        """A convex polygon whose corners run clockwise, and its mirror image."""
        return np.max([((abs(self.x) - x) * (to_y - y) - (self.y - y) * (to_x - x)) / np.hypot(to_x - x,
                                                                                               to_y - y)
                       for (x, y), (to_x, to_y) in zip(corners, corners[1:] + corners[:1])], axis=0)

    def picture(self) -> Image.Image:
        straight = self.color / np.maximum(self.alpha, 1e-6)[..., None]
        return Image.fromarray(np.dstack([straight, 255 * self.alpha]).round().clip(0, 255).astype(np.uint8))


def strip(frames: list[Image.Image]) -> Image.Image:
    return Image.fromarray(np.hstack([np.asarray(frame) for frame in frames]))
