"""What a scene must look like, worked out with rays and the lighting formula, apart from the engine."""
from dataclasses import dataclass, field

import numpy
from numpy.linalg import inv, norm

SIZE = (200, 150)


def unit(vectors):
    return vectors / norm(vectors, axis=-1, keepdims=True)


def dot(a, b):
    return (a * b).sum(axis=-1, keepdims=True)


def linear(color):
    srgb = numpy.array(list(bytes.fromhex(color[1:7]))) / 255
    return numpy.where(srgb <= 0.04045, srgb / 12.92, ((srgb + 0.055) / 1.055) ** 2.4)


def encoded(light):
    light = numpy.clip(light, 0, 1)
    return 255 * numpy.where(light <= 0.0031308, 12.92 * light, 1.055 * light ** (1 / 2.4) - 0.055)


def turn(axis, degrees):
    matrix, a, b = numpy.identity(4), (axis + 1) % 3, (axis + 2) % 3
    matrix[a, a] = matrix[b, b] = numpy.cos(numpy.radians(degrees))
    matrix[b, a] = numpy.sin(numpy.radians(degrees))
    matrix[a, b] = -matrix[b, a]
    return matrix


@dataclass
class Element:
    """An element of a scene file. Its properties are keyword arguments, with tuples for vectors."""
    tag: str
    properties: dict
    children: tuple = ()
    matrix: numpy.ndarray = field(init=False)

    def __str__(self):
        texts = {name: " ".join(map(str, value)) if isinstance(value, tuple) else value
                 for name, value in self.properties.items()}
        attributes = " ".join(f'{name}="{text}"' for name, text in texts.items())
        return f"<{self.tag} {attributes}>{''.join(map(str, self.children))}</{self.tag}>"

    def get(self, name, default=None):
        return self.properties.get(name, default)

    def placed(self, parent=numpy.identity(4)):
        """It and its descendants, each with its world matrix."""
        x, y, z = self.get("Rotation", (0, 0, 0))
        own = turn(1, y) @ turn(0, x) @ turn(2, z) @ numpy.diag([*self.get("Scale", (1, 1, 1)), 1])
        own[:3, 3] = self.get("Position", (0, 0, 0))
        self.matrix = parent @ own
        return [self, *(element for child in self.children for element in child.placed(self.matrix))]


def element(tag, *children, **properties):
    return Element(tag, properties, children)


def rays_of(camera):
    forward = unit(numpy.array(camera.get("LookAt")) - camera.matrix[:3, 3])
    right = unit(numpy.cross(forward, [0, 1, 0]))
    width, height = SIZE
    y, x = numpy.mgrid[:height, :width, :1][:2] + 0.5
    pixel = 2 * numpy.tan(numpy.radians(camera.get("Fov", 45) / 2)) / height
    return unit(forward + pixel * ((x - width / 2) * right + (height / 2 - y) * numpy.cross(right, forward)))


def meet_flat(start, rays, axis, side, offset, is_round=False):
    distance = (side * offset - start[axis]) / rays[..., axis:axis + 1]
    reach = norm(numpy.delete(start + distance * rays, axis, -1), 2 if is_round else numpy.inf, -1, True)
    return distance, reach <= 0.5, side * numpy.identity(3)[axis] + 0 * rays


def meet_curved(start, rays, axes):
    """The sphere, or with `axes` (1, 0, 1) the cylinder's wall."""
    a, b, c = dot(rays * axes, rays), dot(rays * axes, start), dot(start * axes, start) - 0.25
    distance = (-b - numpy.sqrt(numpy.maximum(b * b - a * c, 0))) / a
    point = start + distance * rays
    return distance, (b * b > a * c) & (abs(point[..., 1:2]) <= 0.5), point * axes


def sides_of(shape, start, rays):
    """For each side of a shape: how far each ray goes, whether it hits, and the normal there."""
    if shape == "Box":
        return [meet_flat(start, rays, axis, side, 0.5) for axis in range(3) for side in (-1, 1)]
    if shape == "Cylinder":
        return [meet_curved(start, rays, (1, 0, 1)), *(meet_flat(start, rays, 1, side, 0.5, True)
                                                       for side in (-1, 1))]
    return [meet_curved(start, rays, (1, 1, 1)) if shape == "Sphere" else meet_flat(start, rays, 1, 1, 0)]


def arriving(light, points):
    """The direction towards a light, and its colour at the points."""
    color = linear(light.get("Color", "#ffffff")) * light.get("Intensity", 1)
    backwards = -unit(light.matrix[:3, :3] @ light.get("Direction", (0, -1, 0)))
    if light.get("Kind", "Directional") == "Directional":
        return backwards, color
    offset = light.matrix[:3, 3] - points
    color = color * numpy.maximum(1 - dot(offset, offset) / light.get("Range") ** 2, 0) ** 2
    if light.get("Kind") == "Spot":
        inner, outer = numpy.cos(numpy.radians([light.get("InnerAngle"), light.get("OuterAngle")]) / 2)
        within = numpy.clip((dot(unit(offset), backwards) - outer) / (inner - outer), 0, 1)
        color = color * within ** 2 * (3 - 2 * within)
    return unit(offset), color


def shade(mesh, lights, ambient, points, normals, to_eye):
    albedo = linear(mesh.get("Color", "#ffffff"))
    if mesh.get("Lit") == "false":
        return albedo
    color = albedo * linear(ambient)
    for light in lights:
        to_light, light_color = arriving(light, points)
        facing = dot(normals, to_light)
        reflected = 2 * facing * normals - to_light
        gleam = numpy.maximum(dot(reflected, to_eye), 0) ** mesh.get("SpecularPower", 16)
        color = color + (facing > 0) * light_color * (albedo * facing + mesh.get("Specular", 0) * gleam)
    return color


def trace(elements, ambient):
    """The picture on black, which pixels to trust, and which show a mesh. Outlines cannot be trusted, nor
    where a curved side turns away, since the engine's is made of facets."""
    placed = [each for top in elements for each in top.placed()]
    camera, meshes, lights = ([each for each in placed if each.tag == tag]
                              for tag in ("Camera", "Mesh", "Light"))
    eye, rays = camera[0].matrix[:3, 3], rays_of(camera[0])
    nearest = numpy.full_like(rays[..., :1], numpy.inf)
    picture, side_seen, is_blunt = 0 * rays, numpy.zeros_like(nearest), nearest > 0
    for mesh in meshes:
        to_own, shape = inv(mesh.matrix), mesh.get("Shape", "Box")
        own_rays = rays @ to_own[:3, :3].T
        for side, (distance, hits, normals) in enumerate(sides_of(shape, (to_own @ [*eye, 1])[:3], own_rays)):
            facing = -dot(unit(normals), unit(own_rays))
            hits = hits & (facing > 0) & (distance > 0) & (distance < nearest)
            color = shade(mesh, lights, ambient, eye + distance * rays, unit(normals @ to_own[:3, :3]), -rays)
            is_curved = shape in ("Sphere", "Cylinder") and side == 0
            picture, nearest = numpy.where(hits, color, picture), numpy.where(hits, distance, nearest)
            side_seen = numpy.where(hits, side_seen.max() + 1, side_seen)
            is_blunt = numpy.where(hits, facing > (0.6 if is_curved else 0), is_blunt)
    is_inside = numpy.all([numpy.roll(side_seen, (y, x), (0, 1)) == side_seen
                           for y in (-1, 0, 1) for x in (-1, 0, 1)], axis=0)
    return encoded(picture), (is_inside & is_blunt)[..., 0], side_seen[..., 0] > 0
