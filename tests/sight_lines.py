"""Where the pixels of a camera lie in the world."""
import numpy

from ray_tracer import unit


class Eye:
    def __init__(self, position, target, fov=45, size=(160, 120)):
        self.position, self.size = numpy.array(position, float), size
        self.ahead = unit(numpy.array(target, float) - position)
        self.right = unit(numpy.cross(self.ahead, (0, 1, 0)))
        self.up = numpy.cross(self.right, self.ahead)
        self.focus = size[1] / 2 / numpy.tan(numpy.radians(fov / 2))
        self.xml = '<Camera Name="Eye" Position="{} {} {}" LookAt="{} {} {}" Fov="{}"/>'.format(
            *position, *target, fov)

    @property
    def rays(self):
        y, x = numpy.mgrid[:self.size[1], :self.size[0]] + 0.5
        return unit(self.ahead * self.focus + (x - self.size[0] / 2)[..., None] * self.right
                    + (self.size[1] / 2 - y)[..., None] * self.up)

    def meet_level(self, height):
        """Each pixel's point at that height, and its distance."""
        distance = (height - self.position[1]) / self.rays[..., 1]
        return self.position + self.rays * distance[..., None], distance

    def pixel_of(self, point):
        """Its row and column."""
        offset = numpy.array(point) - self.position
        scale = self.focus / (offset @ self.ahead)
        return (int(self.size[1] / 2 - offset @ self.up * scale),
                int(self.size[0] / 2 + offset @ self.right * scale))


def way_into_box(start, ways, centre, size):
    """How far along each way the box is entered; infinite where it is missed."""
    with numpy.errstate(divide="ignore", invalid="ignore"):
        ends = numpy.stack([(numpy.add(centre, numpy.multiply(size, side)) - start) / ways
                            for side in (-0.5, 0.5)])
    first, last = ends.min(axis=0).max(axis=-1), ends.max(axis=0).min(axis=-1)
    return numpy.where((first <= last) & (last > 0), first, numpy.inf)


def interior(mask):
    """Without its outermost pixels."""
    padded = numpy.pad(mask, 1, mode="edge")
    height, width = mask.shape
    return numpy.all([padded[y:y + height, x:x + width] for y in range(3) for x in range(3)], axis=0)
