"""Shapes, transforms and lights give the pixels that the formula does, within 2/255."""
import math

import numpy
import pytest

import ray_tracer
from ray_tracer import element

AMBIENT = "#405060"
CAMERA = element("Camera", Position=(1, 3, 5), LookAt=(0, 0.2, 0), Fov=50)
SUN = element("Light", Direction=(-1, -2, -1.5), Color="#ffe0c0", Intensity=0.8)
BULB = element("Light", Kind="Point", Position=(1, 1.5, 1.5), Range=4, Color="#80c0ff", Intensity=1.5)
SPOT = element("Light", Kind="Spot", Position=(-1, 3, 2), Direction=(0.3, -1, -0.6), Range=8, InnerAngle=30,
               OuterAngle=70, Color="#ffd040")


def stage(**surface):
    return [element("Mesh", Shape="Plane", Position=(0, -0.5, 0), Scale=(7, 1, 5), Color="#c0a080",
                    **surface),
            element("Mesh", Rotation=(20, 35, 10), Scale=(1.5, 1, 1.2), Color="#6090e0", **surface)]


def shapes(scale):
    return [element("Mesh", Shape=shape, Position=(1.5 * i - 2.2, 0, 0), Rotation=(25, 20, 30), Scale=scale,
                    Color="#e0c0a0") for i, shape in enumerate(["Box", "Sphere", "Cylinder", "Plane"])]


def ring_of_lights(count):
    return [element("Light", Kind="Point", Range=3, Intensity=4 / count,
                    Position=(2 * math.cos(i * math.tau / count), 0.8, 2 * math.sin(i * math.tau / count)),
                    Color=["#ff4040", "#40ff40", "#4040ff"][i % 3]) for i in range(count)]


SCENES = {
    "ambient alone": stage(),
    "directional": [SUN, *stage()],
    "point": [BULB, *stage()],
    "spot": [SPOT, *stage()],
    "one highlight": [element("Light", Direction=(0.2, -1, 1.5), Color="#ffc080"), *stage(Specular=0.5)],
    "a highlight for each light": [SUN, BULB, SPOT, *stage(Specular=0.4, SpecularPower=5)],
    "no highlight from behind": [element("Light", Direction=(0.2, 0.1, 1)),
                                 *stage(Specular=1, SpecularPower=1)],
    "8 lights": [*ring_of_lights(8), *stage(Specular=0.3)],
    "32 lights": [*ring_of_lights(32), *stage()],
    "too bright": [element("Light", Intensity=3, Color="#ff8020"), *stage()],
    "unlit": [SUN, *stage(Lit="false", Specular=1)],
    "shapes": [SUN, *shapes((1.2, 1.2, 1.2))],
    "non-uniform scale": [SUN, *shapes((0.8, 2, 1.3))],
    "mirrored": [SUN, *shapes((-0.8, 2, 1.3))],
    "mirrored upside down, with two lights": [SUN, BULB, *shapes((0.8, -2, 1.3))],
    "mirrored twice": [SUN, element("Node", *shapes((-1, 1.5, 1)), Scale=(1, 1, -1))],
    "sheared by a parent": [SUN,
                            element("Node", *shapes((1, 1, 1)), Scale=(1, 2.2, 0.7), Rotation=(0, 0, 15))],
    "lights move with their parent": [element("Node", SUN, SPOT, Position=(0.5, 0, 0), Rotation=(0, 70, 0)),
                                      *stage()],
}


@pytest.mark.parametrize("elements", SCENES.values(), ids=SCENES)
def test_pixels_agree_with_the_formula(game, elements):
    elements = [CAMERA, *elements]
    expected, is_trusted, shows_mesh = ray_tracer.trace(elements, AMBIENT)
    run = game.play(scene="".join(map(str, elements)), attributes=f'Background="#000000" Ambient="{AMBIENT}"',
                    size=ray_tracer.SIZE)
    assert (is_trusted & shows_mesh).sum() > 1000
    assert abs(run.picture - expected)[is_trusted].max() <= 2


def test_a_texture_is_lit_in_linear_light(game):
    flat = ray_tracer.encoded(ray_tracer.linear("#c08040") * ray_tracer.linear("#80ffc0")
                              * (ray_tracer.linear("#404040") + math.sqrt(0.5)))
    run = game.play(scene='<Camera Z="3"/><Light Direction="0 -1 -1"/>'
                          '<Mesh Texture="a.png" Color="#80ffc0"/>',
                    files={"a.png": numpy.full((4, 4, 3), [0xc0, 0x80, 0x40])})
    assert abs(run.picture[120, 160] - flat).max() <= 2
