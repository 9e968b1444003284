"""Ogre materials, as overlays draw them, and DDS pictures."""
import io
import struct

import numpy
import pytest
from overlay_files import flat, material, panel, show
from PIL import Image

TEXTURE = numpy.random.default_rng(1).integers(0, 256, (8, 8, 3))


def draw(game, cases, files=None, size=16, **how):
    """Each case is a pass and further attributes of its panel. Gives each panel's pixels."""
    materials = "".join(material(f"M{i}", body) for i, (body, _) in enumerate(cases))
    panels = "".join(panel(f"P{i}", f"M{i}", i % 10 * 32, i // 10 * 32, size, size, more)
                     for i, (_, more) in enumerate(cases))
    files = {"m.material": materials, "t.png": TEXTURE} | (files or {})
    run = show(game, f"Main {{ {panels} }}", files=files, **how)
    return [run.crop(f"P{i}") for i in range(len(cases))]


def unit(more="", name="t.png"):
    return f"texture_unit {{ texture {name}\n filtering none\n {more} }}"


@pytest.mark.parametrize("opacity", [1, 0.5])
def test_blending(game, opacity):
    source, alpha, target = numpy.array([0.8, 0.4, 0.2]), 0.25, numpy.array([0.2, 0.4, 0.6])
    blends = {"replace": source, "alpha_blend": source * alpha + target * (1 - alpha), "add": source + target,
              "modulate": source * target, "src_alpha one": source * alpha + target,
              "one_minus_dest_alpha one": target}
    if opacity == 1:
        blends |= {"colour_blend": source * source + target * (1 - source),
                   "one_minus_dest_colour zero": source * (1 - target)}
    pictures = draw(game, [(f"scene_blend {name}\n {flat(*source, alpha)}", "") for name in blends],
                    background="#336699", enter=f'lt.open_overlay("Main").Opacity = {opacity}')
    for (name, blended), picture in zip(blends.items(), pictures):
        assert (abs(picture - 255 * (blended * opacity + target * (1 - opacity))) <= 2).all(), name


def test_mapping_and_addressing(game):
    twice = TEXTURE.repeat(2, 0).repeat(2, 1)
    beyond = ((0, 8), (0, 8), (0, 0))
    cases = [
        (unit(), "", twice),
        (unit(), "tiling 0 2 2", numpy.tile(TEXTURE, (2, 2, 1))),
        (unit(), "uv_coords 1 0 0 1", twice[:, ::-1]),
        (unit(), "uv_coords 0.5 0.25 1 0.75", TEXTURE[2:6, 4:].repeat(4, 0).repeat(4, 1)),
        (unit("tex_address_mode clamp"), "uv_coords 0 0 2 2", numpy.pad(TEXTURE, beyond, "edge")),
        (unit("tex_address_mode mirror"), "uv_coords 0 0 2 2", numpy.pad(TEXTURE, beyond, "symmetric")),
        (unit("tex_address_mode border\n tex_border_colour 1 1 1"), "uv_coords 0 0 2 2",
         numpy.pad(TEXTURE, beyond, constant_values=255)),
        (unit("scroll 0.25 0"), "", numpy.roll(twice, -4, 1)),
        (unit("scale 2 2"), "", TEXTURE[2:6, 2:6].repeat(4, 0).repeat(4, 1)),
        (unit("rotate 90"), "", numpy.rot90(twice)),
        (unit(), "transparent true", 0 * twice),
        ("", "", 0 * twice + 255)]
    for (body, more, expected), picture in zip(cases, draw(game, [case[:2] for case in cases])):
        assert (picture == expected).all(), (body, more)


def test_filtering_is_smooth_by_default(game):
    [picture] = draw(game, [("texture_unit { texture two.png\n tex_address_mode clamp }", "")],
                     files={"two.png": numpy.array([[[0] * 3, [255] * 3]])})
    assert (abs(picture[0, :, 0] - 255 * numpy.clip((numpy.arange(16) - 3.5) / 8, 0, 1)) <= 2).all()


def test_layers_combine(game):
    a, b = TEXTURE / 255, numpy.array([0.5, 0.25, 0.75])
    results = {"modulate": a * b, "modulate_x2": 2 * a * b, "add": a + b, "add_signed": a + b - 0.5,
               "add_smooth": a + b - a * b, "subtract": a - b, "source2": 0 * a + b}
    cases = {flat(*b) + unit(f"colour_op_ex {name} src_texture src_current"): result
             for name, result in results.items()}
    cases[flat(*b) + unit("colour_op_ex blend_manual src_texture src_current 0.25")] = a / 4 + b * 0.75
    cases[flat(*b) + unit() + unit("colour_op add")] = a * b + a
    for (body, result), picture in zip(cases.items(), draw(game, [(body, "") for body in cases], size=8)):
        assert (abs(picture - 255 * result.clip(0, 1)) <= 1).all(), body


def test_alpha_rejection(game):
    ramp = numpy.dstack([TEXTURE, numpy.tile(numpy.arange(124, 132), (8, 1))])
    alpha = ramp[..., 3:]
    tests = {"greater": alpha > 128, "less_equal": alpha <= 128, "equal": alpha == 128}
    pictures = draw(game, [(f"alpha_rejection {name} 128\n {unit(name='ramp.png')}", "") for name in tests],
                    files={"ramp.png": ramp}, size=8)
    for passes, picture in zip(tests.values(), pictures):
        assert (picture == TEXTURE * passes).all()


def test_a_texture_scrolls_with_time_and_allocates_nothing(game):
    [picture] = draw(game, [(unit("scroll_anim 0.5 0"), "")], size=8, frames=30, update="""
        if frame == 10 then scene.count = lt.stats().allocations end
        if frame == 30 then check.equal(lt.stats().allocations, scene.count) end""")
    assert (picture == numpy.roll(TEXTURE, 2, 1)).all()


def test_the_nine_pieces_of_a_border_panel(game):
    cells = ["topleft", "top", "topright", "left", None, "right", "bottomleft", "bottom", "bottomright"]
    lines = [f"{f'border_{cell}_uv' if cell else 'uv_coords'} {i % 3 / 8} {i // 3 / 8} {(i % 3 + 1) / 8} "
             f"{(i // 3 + 1) / 8}" for i, cell in enumerate(cells)]
    more = "\n".join(lines + ["border_material M", "border_size 1 2 3 4"])
    run = show(game, f'Main {{ {panel("P", "M", 5, 6, 30, 20, more, "BorderPanel")} }}',
               files={"m.material": material("M", unit()), "t.png": TEXTURE})
    assert (run.crop("P") == TEXTURE[:3, :3].repeat([3, 13, 4], 0).repeat([1, 27, 2], 1)).all()


def test_inheritance_aliases_and_techniques(game):
    materials = """import Base from "base.material"
        material M : Base { set_texture_alias Skin 我的 图.png }"""
    base = """fragment_program Glow glsl { source glow.frag }
        abstract material Base {
          technique { pass { fragment_program_ref Glow { } } }
          technique { pass { lighting off\n cull_hardware none\n texture_unit { texture_alias Skin } } } }"""
    run = show(game, f'Main {{ {panel("P", "M", 0, 0, 8, 8)} }}',
               files={"m.material": materials, "base.material": base, "我的 图.png": TEXTURE})
    assert (run.crop("P") == TEXTURE).all()


def test_faults_in_a_material_are_warnings(game):
    body = "\nscene_blend alpha\nlightning off\ntexture_unit { texture none.png }\n} pass {"
    run = show(game, f'Main {{ {panel("P", "M", 0, 0, 8, 8)} }}', files={"m.material": material("M", body)},
               warns=True)
    run.says(("m.material:2:13: warning:", "alpha_blend"), ("m.material:3:1: warning:", 'mean "lighting"'),
             ("m.material:4:24: warning:", "none.png"), ("m.material:5:3: warning:", "first pass"))
    assert not run.crop("P").any()


def dds(code, width, height, contents):
    return (struct.pack("<4s7I44x", b"DDS ", 124, 0x81007, height, width, len(contents), 0, 0)
            + struct.pack("<2I4s20xI16x", 32, 4, code.encode(), 0x1000) + contents)


def encoded(kind):
    if kind.startswith("DXT"):
        return dds(kind, 30, 29, numpy.random.default_rng(2).bytes(64 * (8 if kind == "DXT1" else 16)))
    file = io.BytesIO()
    channels = 3 if kind == "JPEG" else 4
    Image.fromarray(numpy.random.default_rng(2).integers(0, 256, (29, 30, channels), numpy.uint8)).save(
        file, kind, subsampling=0)
    return file.getvalue()


@pytest.mark.parametrize("kind", ["DXT1", "DXT3", "DXT5", "DDS", "PNG", "TGA", "JPEG"])
def test_each_kind_of_picture_decodes_as_pillow_does(game, kind):
    content = encoded(kind)
    pixels = numpy.asarray(Image.open(io.BytesIO(content)).convert("RGBA")).astype(float)
    expected = pixels[..., :3] * pixels[..., 3:] / 255
    blended = material("M", f"scene_blend alpha_blend\n{unit(name='t.img')}")
    run = show(game, f'Main {{ {panel("P", "M", 0, 0, 30, 29)} }}',
               layout='<Image Name="I" Dimension="50 0 30 29" Source="t.img"/>',
               files={"t.img": content, "m.material": blended})
    assert (abs(run.crop("P") - expected) <= 3).all() and (abs(run.crop("I") - expected) <= 3).all()


def test_damaged_dds_files(game):
    whole = encoded("DXT5")
    files = {f"cut{i}": whole[:length] for i, length in enumerate((4, 100, 128, len(whole) - 1))}
    files |= {"cut4": dds("ATI2", 4, 4, bytes(16)), "cut5": dds("DXT1", 2 ** 32 - 1, 2 ** 32 - 1, bytes(8)),
              "cut6": dds("DX10", 4, 4, bytes(8)), "wide": dds("DXT1", 9000, 4, bytes(18000))}
    files |= {f"changed{i}": whole[:i] + b"\xff" + whole[i + 1:] for i in range(128)}
    game.play('<Image Name="I"/>', files=files, enter="""
        local function show(name) find("I").Source = name end
        for i = 0, 6 do check.fails(function() show("cut" .. i) end, "is damaged", "DXT1, 3 or 5") end
        check.fails(function() show "wide" end, "scale it down")
        for i = 0, 127 do
          local is_shown, message = pcall(show, "changed" .. i)
          assert(is_shown or message:find("damaged"), message)
        end""")
