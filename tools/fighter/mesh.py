"""Every surface is a sheet: a grid of points with weights, laid on one patch of the atlas."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .canvas import Patch
from .maths import MIRROR, Array, unit, vectors
from .skeleton import OPPOSITE, only

Weigher = Callable[[Array], Array]


@dataclass(frozen=True)
class Sheet:
    """Seen from outside, columns run to the right where rows run up. A repeated row makes a hard edge."""

    points: Array
    weights: Array
    patch: Patch
    stations: Array  # how far along the patch each row lies, from 0 to 1
    mirrored: bool = False  # it is the left one of a pair, or the left half
    lined: bool = False  # it has a back as well
    leaning: tuple[float, float, float] = (0, 0, 0)  # added to its normals

    def moved(self, move: Callable[[Array], Array]) -> "Sheet":
        return replace(self, points=move(self.points))


@dataclass(frozen=True)
class Mesh:
    positions: Array
    normals: Array
    uvs: Array
    weights: Array
    triangles: NDArray[np.int64]


def sheet(rows: ArrayLike, weigh: Weigher | Array | str, patch: Patch, *,
          mirrored: bool = False, lined: bool = False) -> Sheet:
    points = np.asarray(rows, float)
    weights = only(weigh) if isinstance(weigh, str) else weigh(points) if callable(weigh) else weigh
    # Even a repeated row takes a little of the patch, so that stations always rise.
    steps = np.linalg.norm(np.diff(points, axis=0), axis=-1).mean(1) + 1e-5
    stations = np.concatenate([[0], np.cumsum(steps)]) / steps.sum()
    weights = np.broadcast_to(weights, (*points.shape[:2], len(OPPOSITE)))
    return Sheet(points, weights, patch, stations, mirrored, lined)


def around(sides: int) -> Array:
    """Angles that start and end at the back, where a join in the picture shows least."""
    return np.linspace(-180, 180, sides + 1)


def oval(angles: ArrayLike, y: ArrayLike, half_width: ArrayLike, front: ArrayLike, back: ArrayLike,
         power: float = 2) -> Array:
    """A level ring, with angle 0 in front and 90 at the left. A power above 2 squares it."""
    sine, cosine = np.sin(np.radians(angles)), np.cos(np.radians(angles))
    reach = (abs(sine) ** power + abs(cosine) ** power) ** (-1 / power)
    return vectors(half_width * sine * reach, y, (front + back + (front - back) * cosine * reach) / 2)


def lathe(profile: ArrayLike, sides: int) -> Array:
    """Turns rows of height and radius about Y."""
    return np.array([oval(around(sides), y, radius, radius, -radius) for y, radius in profile])


def ball(centre: ArrayLike, radii: ArrayLike, sides: int = 8, bands: int = 5) -> Array:
    angles = np.linspace(0, np.pi, bands + 1)
    return lathe(np.column_stack([-np.cos(angles), np.sin(angles)]), sides) * radii + centre


def sweep(path: ArrayLike, facing: ArrayLike, half_width: ArrayLike, half_depth: ArrayLike,
          sides: int = 4) -> Array:
    """A closed tube along a path, whose flat side and middle column look toward `facing`."""
    path = np.asarray(path, float)
    tangent = unit(np.gradient(path, axis=0))
    across = unit(np.cross(tangent, facing))
    wide = across * np.reshape(half_width, (-1, 1))
    deep = np.cross(across, tangent) * np.reshape(half_depth, (-1, 1))
    angles = np.radians(around(sides))[:, None]
    rings = path[:, None] + wide[:, None] * np.sin(angles) + deep[:, None] * np.cos(angles)
    tips = np.broadcast_to(path[:, None], rings.shape)
    rounding = np.linalg.norm(deep, axis=1)[:, None, None] * tangent[:, None] * 0.6
    return np.concatenate([(tips - rounding)[:1], rings, (tips + rounding)[-1:]])


def grid_triangles(points: Array) -> NDArray[np.int64]:
    index = np.arange(points[..., 0].size).reshape(points.shape[:2])
    low, right, far, high = index[:-1, :-1], index[:-1, 1:], index[1:, 1:], index[1:, :-1]
    triangles = np.stack([low, right, far, low, far, high], -1).reshape(-1, 3)
    corners = points.reshape(-1, 3)[triangles]
    return triangles[(corners != np.roll(corners, 1, axis=1)).any(2).all(1)]


def grid_normals(points: Array, triangles: NDArray[np.int64]) -> Array:
    corners = points.reshape(-1, 3)[triangles]
    ahead, behind = unit(np.roll(corners, -1, 1) - corners), unit(np.roll(corners, 1, 1) - corners)
    angles = np.arccos(np.clip((ahead * behind).sum(-1, keepdims=True), -1, 1))
    sums = np.zeros((points[..., 0].size, 3))
    np.add.at(sums, triangles, unit(np.cross(ahead, behind)) * angles)
    # Points of a row that coincide, at a pole or where a ring closes, are shaded as one.
    same = (points[:, :, None] == points[:, None]).all(-1)
    return same.astype(float) @ sums.reshape(points.shape)


def triangulate(surface: Sheet, uvs: Array) -> Mesh:
    # Rounding makes points that are meant to coincide do so to the bit.
    points = surface.points.round(5) + 0.0
    triangles = grid_triangles(points)
    normals = unit(grid_normals(points, triangles)) + surface.leaning
    if surface.mirrored:
        normals[points[..., 0] == 0, 0] = 0
    used, triangles = np.unique(triangles, return_inverse=True)
    columns = [values.reshape(-1, values.shape[-1])[used]
               for values in (points, unit(normals), uvs, surface.weights)]
    mesh = Mesh(*columns, triangles.reshape(-1, 3))
    if surface.lined:
        mesh = join([mesh, replace(mesh, normals=-mesh.normals, triangles=mesh.triangles[:, ::-1])])
    if surface.mirrored:
        mesh = join([mesh, Mesh(mesh.positions * MIRROR + 0.0, mesh.normals * MIRROR, mesh.uvs,
                                mesh.weights[:, OPPOSITE], mesh.triangles[:, ::-1])])
    return mesh


def join(meshes: list[Mesh]) -> Mesh:
    starts = np.cumsum([0] + [len(mesh.positions) for mesh in meshes])
    columns = [np.concatenate([getattr(mesh, name) for mesh in meshes])
               for name in ("positions", "normals", "uvs", "weights")]
    return Mesh(*columns, np.concatenate([mesh.triangles + start for mesh, start in zip(meshes, starts)]))
