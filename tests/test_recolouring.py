"""HueShift, HueShifts and HueMask, against the formula."""
import colorsys

import numpy
import pytest

import harness
from gltf_writer import Gltf, square

SHIFTS = [-400, -360, -359.9, -240, -123.4, -60, -0.1, 0, 0.17, 1, 59.9, 77.7, 180, 300.3, 360, 400]
REGION_SHIFTS = (0, 100, -170)
SIDE, BACKGROUND = 16, numpy.array([48, 96, 144])
CHANCE = numpy.random.default_rng(1)
TEXELS = CHANCE.integers(0, 256, (SIDE, SIDE, 4))
TEXELS[:4, :, :3] = CHANCE.choice([0, 1, 128, 254, 255], (4, SIDE, 3))
MASKS = {"": numpy.full((SIDE, SIDE, 3), 255),
         "grey.png": CHANCE.integers(0, 256, (SIDE, SIDE, 1)).repeat(3, axis=2),
         "regions.png": numpy.identity(3)[CHANCE.integers(0, 3, (SIDE, SIDE))]
         * CHANCE.choice([0, 100, 255, 255], (SIDE, SIDE, 1))}


def shifted(colors, degrees):
    def one(color):
        hue, saturation, value = colorsys.rgb_to_hsv(*color)
        return colorsys.hsv_to_rgb((hue + degrees / 360) % 1, saturation, value)

    return numpy.reshape([one(color) for color in colors.reshape(-1, 3).tolist()], colors.shape)


def recoloured(mask, degrees, is_translucent):
    colors, shares = TEXELS[..., :3], MASKS[mask] / 255
    regions = REGION_SHIFTS if mask == "regions.png" else [0]
    colors = colors + sum(shares[..., i:i + 1] * (shifted(colors, degrees + more) - colors)
                          for i, more in enumerate(regions))
    return BACKGROUND + (colors - BACKGROUND) * (TEXELS[..., 3:] / 255 if is_translucent else 1)


def hues(degrees, mask):
    return f'HueShift="{degrees}" HueMask="{mask}"' + ' HueShifts="{} {} {}"'.format(
        *REGION_SHIFTS) * mask.endswith("regions.png")


def flat_camera(width, height):
    """A unit is a pixel, and the origin is the top left corner."""
    return f'<Camera Projection="Orthographic" Size="{height}" Position="{width / 2} {-height / 2} 50"/>'


def card(texels, **material):
    file = Gltf()
    file.node(name="Card", mesh=file.mesh(square(
        SIDE, material=file.material(texture=file.texture(texels), **material))))
    return file


def element_of(kind, x, y, picture, degrees, mask):
    place = f'X="{x + SIDE / 2}" Y="{-y - SIDE / 2}" Lit="false"'
    return {
        "Mesh": f'<Mesh {place} Scale="{SIDE} {SIDE} 1" Texture="{picture}.png" {hues(degrees, mask)}/>',
        "Model": f'<Model {place} Source="{picture}.glb" {hues(degrees, mask)}/>',
        "Part": f'<Avatar {place} Skeleton="{picture}.glb" Torso="{picture}.glb" HueShift="25">'
                f'<Part Slot="Torso" {hues(degrees - 25, mask)}/></Avatar>',
        "Image": f'<Image Dimension="{x} {y} {SIDE} {SIDE}" Source="{picture}.png" {hues(degrees, mask)}/>',
        "Large": f'<Panel Dimension="{x} {y} {SIDE} {SIDE}" Scrolls="false" Background="#00000000" '
                 f'BorderWidth="0"><Image Dimension="0 0 272 272" Source="large/{picture}.png" '
                 f'{hues(degrees, mask and "large/" + mask)}/></Panel>'}[kind]


def worst_errors(game, shifts):
    rows = [(kind, picture, mask) for kind in ("Mesh", "Model", "Part", "Image", "Large")
            for picture in ("opaque", "translucent") for mask in MASKS]
    size, layout, scene = (SIDE * len(shifts), SIDE * len(rows)), [], []
    for row, (kind, picture, mask) in enumerate(rows):
        (layout if kind in ("Image", "Large") else scene).extend(
            element_of(kind, SIDE * column, SIDE * row, picture, degrees, mask)
            for column, degrees in enumerate(shifts))
    pictures = {"opaque.png": TEXELS[..., :3], "translucent.png": TEXELS} | {
        name: mask for name, mask in MASKS.items() if name}
    files = pictures | {"large/" + name: numpy.tile(each, (17, 17, 1)) for name, each in pictures.items()}
    files |= card(TEXELS).files("opaque.glb") | card(TEXELS, alphaMode="BLEND").files("translucent.glb")
    run = game.play("".join(layout), flat_camera(*size) + "".join(scene), attributes='Background="#306090"',
                    files=files, size=size)
    expected = {(picture, mask): numpy.hstack([recoloured(mask, degrees, picture == "translucent")
                                               for degrees in shifts]) for _, picture, mask in rows[:6]}
    return {row: abs(strip - expected[row[1:]].round()).max()
            for row, strip in zip(rows, numpy.vsplit(run.picture, len(rows)))}


def test_recoloured_pixels_are_within_two_steps_of_the_formula(game):
    assert {row: error for row, error in worst_errors(game, SHIFTS).items() if error > 2} == {}


def test_no_seam_shows_where_regions_blend(game):
    blend = numpy.array([[(255 - step, step, 0) for step in range(0, 256, 17)]])
    run = game.play('<Image Source="red.png" HueMask="blend.png" HueShift="120" Dimension="0 0 16 1"/>',
                    files={"red.png": numpy.tile((255, 0, 0), (1, 16, 1)), "blend.png": blend})
    assert abs(run.picture[0, :16] - (0, 255, 0)).max() <= 2


@pytest.mark.parametrize("tag, paint", [
    ("Mesh", 'Scale="3 3 1" Color="#c83214" Lit="false"'),
    ("Model", 'Scale="0.2 0.2 1" Source="cloth.glb" HueMask="white.png" Lit="false"'),
    ("Image", 'Source="cloth.png" Width="3" Height="3"')])
def test_a_hundred_teams_take_one_draw_call(game, tag, paint):
    cloth, is_flat = numpy.tile((200, 50, 20), (2, 2, 1)), tag == "Image"
    teams = "".join(f'<{tag} Name="T{i}" X="{3 * i + 1.5 * (not is_flat)}" {paint}/>' for i in range(100))
    run = game.play(teams * is_flat, flat_camera(320, 240).replace("-120.0", "-118") + teams * (not is_flat),
                    frames=2, update='for i = 0, 99 do find("T" .. i).HueShift = i * frame * 1.7 end',
                    files={"cloth.png": cloth, "white.png": MASKS[""], **card(cloth).files("cloth.glb"),
                           **harness.NO_MULTISAMPLING})
    assert abs(run.picture[1, 1:300:3] - [shifted(cloth[0, 0], i * 3.4) for i in range(100)]).max() <= 2
    assert run.stats["draw_calls"] <= 1 + is_flat  # the interface's picture is then copied to the window


def test_wrong_hues_are_explained(game):
    game.play('<Image Name="Picture"/>', '<Mesh Name="Box"/>', enter="""
        for _, object in ipairs { find("Picture"), find("Box") } do
          check.fails(function() object.HueShift = 0 / 0 end, "HueShift")
          check.fails(function() object.HueShifts = { 1, 2 } end, "HueShifts")
          check.fails(function() object.HueMask = "none.png" end, "none.png")
          object.HueShift, object.HueMask = -1e15, "grey.png"
        end""", files={"grey.png": MASKS["grey.png"]})
