#!/usr/bin/python3
"""Draws the sample game's pictures into media/textures."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Field = NDArray[np.float64]
FOLDER = Path(__file__).resolve().parent.parent / "media/textures"
SIDE = 256
X, Y = np.meshgrid((np.arange(SIDE) + 0.5) / SIDE, (np.arange(SIDE) + 0.5) / SIDE)


def noise(seed: int, across: float, down: float) -> Field:
    """Smooth noise that tiles, with about that many features each way."""
    frequencies = np.fft.fftfreq(SIDE, 1 / SIDE)
    damping = np.exp(-((frequencies[None, :] / across) ** 2 + (frequencies[:, None] / down) ** 2))
    field = np.fft.ifft2(np.fft.fft2(np.random.default_rng(seed).normal(size=(SIDE, SIDE))) * damping).real
    return field / field.std()


def edge(distance: Field, width: float = 1 / SIDE) -> Field:
    """1 where the distance is negative, and 0 beyond `width`."""
    return np.clip(0.5 - distance / width, 0, 1)


def blend(low: tuple[int, int, int], high: tuple[int, int, int], share: Field) -> Field:
    return np.array(low) + (np.array(high) - np.array(low)) * np.clip(share, 0, 1)[..., None]


def planks() -> Field:
    board = (Y * 4).astype(int)
    grain = 0.5 + 0.1 * noise(1, 2, 50) + 0.04 * noise(2, 12, 110)
    grain += np.array([0.1, -0.12, 0.02, -0.04])[board]
    gap = edge(0.485 - abs(Y * 4 % 1 - 0.5), 0.03) + edge(abs((X + board * 0.37) % 1 - 0.5) - 0.003)
    return blend((128, 84, 48), (206, 158, 104), grain) * (1 - 0.55 * np.clip(gap, 0, 1))[..., None]


def paving() -> Field:
    return (flagstones() - 20) * np.array([1.75, 1.6, 1.36])


def roof_tiles() -> Field:
    ridge = np.sqrt(abs(np.sin(np.pi * X * 4)))
    lap = (Y * 4 + 0.15 * ridge) % 1
    return blend((20, 46, 50), (78, 132, 124), ridge * (0.55 + 0.4 * lap) + 0.05 * noise(8, 20, 20))


def lattice() -> Field:
    """A window of paper behind red bars."""
    bars = np.maximum(edge(0.4 - abs(X * 6 % 1 - 0.5), 0.03), edge(0.4 - abs(Y * 6 % 1 - 0.5), 0.03))
    frame = edge(0.44 - np.maximum(abs(X - 0.5), abs(Y - 0.5)))
    return blend((244, 226, 184), (132, 34, 24), np.maximum(bars, frame))


def flagstones() -> Field:
    row = (Y * 4).astype(int)
    across = (X * 2 + row * 0.5) % 2
    tone = np.random.default_rng(3).uniform(-0.12, 0.12, (4, 2))[row, across.astype(int)]
    joint = np.maximum(edge(0.49 - abs(across % 1 - 0.5), 0.015), edge(0.48 - abs(Y * 4 % 1 - 0.5), 0.03))
    lightness = 0.5 + tone + 0.06 * noise(4, 8, 8) + 0.04 * noise(5, 70, 70)
    stone = blend((92, 98, 110), (156, 160, 168), lightness)
    return stone * (1 - 0.5 * joint)[..., None]


def lacquer() -> Field:
    square = np.maximum(abs(X - 0.5), abs(Y - 0.5))
    circle = np.hypot(X - 0.5, Y - 0.5)
    coin = edge(circle - 0.27) * edge(0.085 - square) * edge(0.006 - abs(circle - 0.235))
    gold = edge(0.465 - square) + edge(abs(square - 0.41) - 0.008) + coin
    red = blend((150, 26, 22), (204, 52, 36), 0.9 - 1.2 * circle)
    return red + (blend((206, 150, 56), (255, 222, 138), 1 - Y) - red) * np.clip(gold, 0, 1)[..., None]


def jade() -> Field:
    veins = np.sin(2 * np.pi * (2 * X + 3 * Y) + 1.6 * noise(6, 3, 3) + 0.3 * noise(7, 12, 12))
    return blend((34, 128, 100), (176, 226, 196), 0.35 + 0.25 * veins + 0.3 * np.clip(veins, 0, 1) ** 8)


if __name__ == "__main__":
    for draw in (planks, flagstones, paving, roof_tiles, lattice, lacquer, jade):
        Image.fromarray(draw().round().astype(np.uint8)).save(FOLDER / f"{draw.__name__}.png", optimize=True)
