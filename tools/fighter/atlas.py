"""Packs the patches into one picture, and paints it and its mask."""

import math

import numpy as np
from PIL import Image

from .canvas import Canvas, Patch
from .maths import Array
from .mesh import Sheet

SIDE = 1024
# Patches lie on a grid of 16 texels and repeat their edges outward, so four mip levels stay apart.
GRID = 16
PADDING = 8
OVERSAMPLING = 3


def cell(patch: Patch) -> tuple[int, int]:
    """The room that a patch takes, padding included."""
    width, height = (GRID * math.ceil((side + PADDING) / GRID) for side in (patch.width, patch.height))
    return width, height


class Atlas:
    def __init__(self, sheets: list[Sheet]) -> None:
        self.models: dict[Patch, Sheet] = {}
        for surface in sheets:
            self.models.setdefault(surface.patch, surface)
        self.corners = pack(list(self.models))

    def uvs(self, surface: Sheet) -> Array:
        shares = np.stack(np.meshgrid(np.linspace(0, 1, surface.points.shape[1]), 1 - surface.stations), -1)
        inner = np.array(cell(surface.patch)) - 2 * PADDING
        return (shares * inner + self.corners[surface.patch] + PADDING) / SIDE

    def pictures(self) -> tuple[Image.Image, Image.Image]:
        layers = np.zeros((2, SIDE, SIDE, 3), np.uint8)
        for patch, (left, top) in self.corners.items():
            canvas = canvas_of(self.models[patch])
            patch.paint(canvas)
            for layer, fine in zip(layers, (canvas.colour, canvas.mask)):
                blocks = fine.clip(0, 255).reshape(-1, OVERSAMPLING, fine.shape[1], 3).mean(1)
                texels = blocks.reshape(len(blocks), -1, OVERSAMPLING, 3).mean(2).round()
                padded = np.pad(texels, ((PADDING, PADDING), (PADDING, PADDING), (0, 0)), "edge")
                layer[top:top + padded.shape[0], left:left + padded.shape[1]] = padded
        return Image.fromarray(layers[0]), Image.fromarray(layers[1])


def pack(patches: list[Patch]) -> dict[Patch, tuple[int, int]]:
    """Puts each patch, tallest first, where the columns under it are least full."""
    filled = np.zeros(SIDE // GRID, int)
    corners = {}
    for patch in sorted(patches, key=lambda patch: (-patch.height, -patch.width)):
        width, height = cell(patch)
        tops = np.lib.stride_tricks.sliding_window_view(filled, width // GRID).max(1)
        left, top = int(tops.argmin()), int(tops.min())
        assert top + height <= SIDE, "the atlas is full"
        filled[left:left + width // GRID] = top + height
        corners[patch] = (left * GRID, top)
    return corners


def canvas_of(surface: Sheet) -> Canvas:
    """Finds each texel on the sheet's triangles, so that what is painted straight is drawn straight."""
    width, height = ((side - 2 * PADDING) * OVERSAMPLING for side in cell(surface.patch))
    u, v = np.meshgrid((np.arange(width) + 0.5) / width, 1 - (np.arange(height) + 0.5) / height)
    points = surface.points
    row, column = np.interp(v, surface.stations, np.arange(len(points))), u * (points.shape[1] - 1)
    i, j = row.astype(int), column.astype(int)
    up, right = (row - i)[..., None], (column - j)[..., None]
    corner = np.where(right > up, points[i, j + 1], points[i + 1, j])
    where = (points[i, j] * (1 - np.maximum(up, right)) + corner * abs(right - up)
             + points[i + 1, j + 1] * np.minimum(up, right))
    return Canvas(where, u, v, row)
