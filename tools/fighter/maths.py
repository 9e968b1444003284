"""Vectors, rotations and curves."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
X, Y, Z = np.eye(3)
MIRROR = np.array([-1.0, 1.0, 1.0])


def vectors(x: ArrayLike, y: ArrayLike, z: ArrayLike) -> Array:
    return np.stack(np.broadcast_arrays(x, y, z), -1).astype(float)


def unit(vector: ArrayLike) -> Array:
    return vector / np.maximum(np.linalg.norm(vector, axis=-1, keepdims=True), 1e-12)


def ease(value: ArrayLike, start: float, end: float) -> Array:
    """Rises smoothly from 0 at `start` to 1 at `end`, which may be the lesser."""
    share = np.clip((np.asarray(value) - start) / (end - start), 0, 1)
    return share * share * (3 - 2 * share)


def bump(value: ArrayLike, centre: ArrayLike, width: ArrayLike) -> Array:
    return np.exp(-(((np.asarray(value) - centre) / width) ** 2))


def curve(at: ArrayLike, knots: ArrayLike, values: ArrayLike) -> Array:
    """A cubic through rows of values that never overshoots, so a value that is held stays exactly still."""
    knots, values = np.asarray(knots, float), np.asarray(values, float)
    spans = np.diff(knots)
    chords = np.diff(values, axis=0) / spans[:, None]
    product, total = chords[:-1] * chords[1:], chords[:-1] + chords[1:]
    inner = np.divide(2 * product, total, out=np.zeros_like(total), where=product > 0)
    slopes = np.vstack([chords[:1], inner, chords[-1:]])
    index = np.clip(np.searchsorted(knots, at, "right") - 1, 0, len(spans) - 1)
    t = np.clip((at - knots[index]) / spans[index], 0, 1)[..., None]
    bend = (slopes[index] - chords[index]) * (1 - t) - (slopes[index + 1] - chords[index]) * t
    return values[index] + spans[index][..., None] * t * (chords[index] + (1 - t) * bend)


def resample(rows: ArrayLike, count: int) -> Array:
    return curve(np.linspace(0, 1, count), np.linspace(0, 1, len(rows)), rows)


def turn(axis: Array, degrees: float) -> Array:
    cross = np.cross(np.eye(3), unit(axis))
    angle = np.radians(degrees)
    return np.eye(3) + np.sin(angle) * cross + (1 - np.cos(angle)) * cross @ cross


def euler(pitch: float, yaw: float, roll: float) -> Array:
    """Positive angles lean forward, turn to the fighter's left, and tip to the right."""
    return turn(Y, yaw) @ turn(X, pitch) @ turn(Z, roll)


def frame(first: Array, hint: Array) -> Array:
    """The rotation that takes X to `first`, and Y as near as it can to `hint`."""
    third = unit(np.cross(first, hint))
    return np.column_stack([unit(first), np.cross(third, unit(first)), third])


def quaternion(rotation: Array) -> Array:
    """As x, y, z, w, with w not negative."""
    trace = np.trace(rotation)
    products = np.empty((4, 4))
    products[:3, :3] = rotation + rotation.T + (1 - trace) * np.eye(3)
    products[3, :3] = products[:3, 3] = (rotation - rotation.T)[[2, 0, 1], [1, 2, 0]]
    products[3, 3] = 1 + trace
    result = unit(products[np.argmax(np.diag(products))])
    return -result if result[3] < 0 else result
