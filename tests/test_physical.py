"""Emissive and metallic-roughness surfaces, against glTF's formulas."""
import numpy
import pytest

from gltf_writer import Gltf, square
from harness import NO_MULTISAMPLING
from ray_tracer import dot, encoded, linear, unit
from sight_lines import Eye

EYE = Eye((0, 0, 4), (0, 0, 0))
WALL = '<Mesh Shape="Plane" Pitch="90" Scale="9 1 9" {}/>'


def play(game, scene, files=None, ambient='Ambient="#000000"', **how):
    return game.play(scene=EYE.xml + scene, attributes=ambient, size=EYE.size,
                     files=NO_MULTISAMPLING | (files or {}), **how)


def test_emissive_light_is_added_to_the_lit_surface(game):
    run = play(game, WALL.format('Color="#808080" Emissive="#804000" EmissiveIntensity="2"'),
               ambient='Ambient="#808080"')
    assert abs(run.picture - encoded(linear("#808080") ** 2 + 2 * linear("#804000"))).max() <= 1


@pytest.mark.parametrize("metallic, roughness", [(1, 0.5), (0, 0.3), (0.4, 0.9)])
def test_a_light_gives_the_brdf_of_gltf(game, metallic, roughness):
    run = play(game, '<Light Direction="-0.3 -0.1 -1" Intensity="0.2"/>'
               + WALL.format(f'Color="#e0a040" Metallic="{metallic}" Roughness="{roughness}"'))
    to_eye, to_light, color, alpha = -EYE.rays, unit(numpy.array((0.3, 0.1,
                                                                  1))), linear("#e0a040"), roughness ** 2
    halfway = unit(to_eye + to_light)
    lit, seen, facing = to_light[2], to_eye[..., 2:], halfway[..., 2:]
    spread = alpha ** 2 / (numpy.pi * (facing ** 2 * (alpha ** 2 - 1) + 1) ** 2)
    visible = 0.5 / (lit * numpy.sqrt(alpha ** 2 + (1 - alpha ** 2) * seen ** 2)
                     + seen * numpy.sqrt(alpha ** 2 + (1 - alpha ** 2) * lit ** 2))
    grazing = (1 - numpy.reshape(dot(to_eye, halfway), seen.shape)) ** 5
    fresnel = 0.04 + 0.96 * grazing
    plastic = (1 - fresnel) * color / numpy.pi + fresnel * spread * visible
    metal = (color + (1 - color) * grazing) * spread * visible
    assert abs(run.picture
               - encoded((plastic * (1 - metallic) + metal * metallic) * numpy.pi * 0.2 * lit)).max() <= 2


def test_gltf_metal_mirrors_the_sky_by_its_maps(game):
    """The sky is red on the right and blue on the left. The sheets: a mirror, a rough metal, and no metal."""
    panorama = numpy.zeros((32, 64, 3)) + (0, 0, 200)
    panorama[:, 32:] = (200, 0, 0)
    file = Gltf()
    for y, (rough, metal, open_to_sky) in zip((1, 0, -1), [(0, 255, 255), (255, 255, 255), (255, 0, 55)]):
        packed = file.texture(numpy.zeros((2, 2, 3)) + (open_to_sky, rough, metal))
        material = file.add("materials", pbrMetallicRoughness={"metallicRoughnessTexture": packed},
                            occlusionTexture=packed)
        file.node(mesh=file.mesh(square(material=material)), translation=(0, y, 0), scale=(2, 0.9, 1))
    run = play(game, '<Sky Source="sky.png"/><Model Source="sheets.glb"/>',
               file.files("sheets.glb") | {"sky.png": panorama},
               ambient="")
    mirror, rough, matt = (run.picture[EYE.pixel_of((0.7, y, 0))] for y in (1, 0, -1))
    assert abs(mirror - (200, 0, 0)).max() <= 2
    assert abs(run.picture[EYE.pixel_of((-0.7, 1, 0))] - (0, 0, 200)).max() <= 2
    assert min(rough[0], rough[2]) > 70 and 20 < matt[0] < 0.5 * rough[0] and matt[1] == 0
