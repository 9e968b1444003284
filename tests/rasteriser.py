"""Which triangle a perspective camera sees at each pixel's centre, worked out apart from the engine."""
from dataclasses import dataclass

import numpy

from ray_tracer import unit

NOTHING = -1


@dataclass
class Camera:
    position: tuple
    look_at: tuple = (0, 0, 0)
    fov: float = 45
    near: float = 0.1
    far: float = 1000

    def __str__(self):
        """As an element of a scene file."""
        position, look_at = (" ".join(map(str, point)) for point in (self.position, self.look_at))
        return (f'<Camera Position="{position}" LookAt="{look_at}" Fov="{self.fov}" '
                f'Near="{self.near}" Far="{self.far}"/>')

    def project(self, points, size):
        """Gives (x·depth, y·depth, depth), with x and y in pixels from the top left corner."""
        width, height = size
        forward = unit(numpy.subtract(self.look_at, self.position))
        right = unit(numpy.cross(forward, [0, 1, 0]))
        down = numpy.cross(forward, right)
        focal_length = height / 2 / numpy.tan(numpy.radians(self.fov / 2))
        return (points - self.position) @ numpy.transpose([focal_length * right + width / 2 * forward,
                                                           focal_length * down + height / 2 * forward,
                                                           forward])


def pixels_around(projected, size):
    """Every pixel of each triangle's bounding box, as three arrays: the triangle, x and y."""
    depths = projected[..., 2:]
    on_screen = projected[..., :2] / numpy.where(depths > 0, depths, 1)
    # A triangle that reaches behind the eye has no bounds on the screen.
    is_bounded = (depths > 0).all(axis=1)
    first = numpy.where(is_bounded, numpy.ceil(on_screen.min(axis=1) - 0.5), 0).clip(0, size).astype(int)
    end = numpy.where(is_bounded, numpy.floor(on_screen.max(axis=1) + 0.5), size).clip(0, size).astype(int)
    widths, heights = (end - first).T
    areas = widths * heights
    triangle = numpy.repeat(numpy.arange(len(projected)), areas)
    y, x = numpy.divmod(numpy.arange(len(triangle)) - (areas.cumsum() - areas)[triangle], widths[triangle])
    return triangle, first[triangle, 0] + x, first[triangle, 1] + y


def nearest_triangles(corners, camera, size, cull_backs=False):
    """[y, x] gives an index into `corners`, or NOTHING. `corners` is [triangle, corner, axis], anticlockwise
    from the front. `size` is width and height. `cull_backs` is for all triangles, or an array for each."""
    projected = camera.project(numpy.asarray(corners, float), size)
    # Each edge spans a plane with the eye. Testing rays against those planes needs no clipping.
    planes = numpy.cross(projected[:, [1, 2, 0]], projected[:, [2, 0, 1]])
    volumes = (planes[:, 0] * projected[:, 0]).sum(axis=1)
    is_drawn = (volumes < 0) | (volumes > 0) & numpy.logical_not(cull_backs)
    drawn = numpy.flatnonzero(is_drawn & (projected[..., 2] > 0).any(axis=1))

    triangle, x, y = pixels_around(projected[drawn], size)
    across, down, constant = (planes[drawn] / volumes[drawn, None, None]).T[..., triangle]
    shares = across * (x + 0.5) + down * (y + 0.5) + constant
    nearness = shares.sum(axis=0)  # 1 / depth
    hits = numpy.flatnonzero((shares >= 0).all(axis=0)
                             & (1 / camera.far <= nearness) & (nearness <= 1 / camera.near))
    hits = hits[numpy.argsort(-nearness[hits], kind="stable")]
    pixels, first_hits = numpy.unique((y * size[0] + x)[hits], return_index=True)
    picture = numpy.full(size[::-1], NOTHING)
    picture.flat[pixels] = drawn[triangle[hits[first_hits]]]
    return picture


def silhouette(corners, camera, size, cull_backs=False):
    return nearest_triangles(corners, camera, size, cull_backs) != NOTHING


def strays(seen, expected):
    """The pixels where two silhouettes differ, other than those that touch the edge of the expected one."""
    height, width = expected.shape
    padded = numpy.pad(expected, 1, mode="edge")
    return numpy.all([padded[y:y + height, x:x + width] != seen for y in range(3) for x in range(3)], axis=0)
