"""Edits of images, fonts, materials, overlays and translations."""
import numpy

import live
import made_fonts
from overlay_files import BLUE, GREEN, RED, box, flat, material, panel


def watch(game, layout="", scene="", attributes="", **more):
    game.write_scene(layout, scene, lua=live.SIGNALS, attributes='Background="#000000" ' + attributes, **more)
    return live.watching(game)


def picture(colour, width=8, height=8):
    return numpy.full((height, width, len(colour)), colour)


def test_an_image_changes_in_widgets_and_on_meshes(game):
    with watch(game, '<Image Name="I" Source="a.png"/>', '<Mesh Texture="a.png" Lit="false"/>',
               files={"a.png": picture(RED)}) as run:
        run.write({"a.png": (game.root / "a.png").read_bytes()[:50]})
        run.expect("a.png:1:1: error: a.png is damaged")
        assert run.ask('print(find("I").Width)') == ["8"]
        run.save({"a.png": picture(GREEN, 30, 20)})
    assert run.run.widget("I")["rect"] == [0, 0, 30, 20]
    assert tuple(run.run.picture[10, 25]) == tuple(run.run.picture[120, 160]) == GREEN


def test_an_image_that_gains_alpha_makes_its_mesh_transparent(game):
    with watch(game, scene='<Mesh Texture="a.png" Lit="false"/>', files={"a.png": picture(RED)}) as run:
        run.save({"a.png": picture((255, 0, 0, 0))})
    assert not run.run.picture.any()


def bars(height):
    return made_fonts.font_file(made_fonts.bar_font("擂", height))


BAR = '<Label Name="A" Text="擂" Font="F" TextColor="#ff0000" Padding="0"/>'
FONT = {"a.fontdef": "font F { type truetype\n source a.ttf\n size 40 }", "a.ttf": bars(1000)}


def test_a_font_file_can_be_overwritten_in_place(game):
    with watch(game, BAR, '<Text3D Text="擂" Font="F" TextColor="#00ff00"/>', files=FONT) as run:
        game.write({"a.ttf": bars(1000)[:200]})
        run.expect("a.ttf:1:1: error: a.ttf is damaged")
        run.ask('find("A").FontSize = 80')
        game.write({"a.ttf": bars(500)})
        run.wait_for_reload()
    assert box(run.run.picture, RED)[2:] == [80, 40] and box(run.run.picture, GREEN)[2:] == [40, 20]


def test_a_font_definition_changes_size_and_source(game):
    with watch(game, BAR + '<TextBox Name="B" Font="F" Y="100" Text="擂"/>',
               files=FONT | {"b.ttf": bars(250)}) as run:
        run.write({"a.fontdef": FONT["a.fontdef"].encode("utf-16")})
        run.expect("a.fontdef:1:1: error: this file is in UTF-16")
        run.save({"a.fontdef": "font G { type truetype\n source b.ttf\n size 20 }"})
        run.expect('no .fontdef file defines the font "F"')
        run.change("a.fontdef", "G", "F")
        assert run.ask('print(find("A").FontSize, find("B").FontSize)') == ["20\t20"]
    assert box(run.run.picture, RED)[2:] == [20, 5]


def test_a_missing_font_file_is_used_once_it_is_there(game):
    game.write_scene(BAR, lua=live.SIGNALS, files=FONT)
    with live.watching(game) as run:
        run.change("a.fontdef", "a.ttf", "new.ttf")
        run.expect("a system font stands in")
        run.save({"fonts/new.ttf": bars(500)})
    assert box(run.run.picture, RED)[2:] == [40, 20]


def test_materials_and_overlays_change_and_keep_what_scripts_set(game):
    def overlay(left, caption):
        texts = "".join(f"element TextArea({name}) {{ caption {text} }}\n"
                        for name, text in (("Kept", "甲"), ("Edited", caption), ("Gone", "丙")))
        return ("overlay O {\n" + panel("P", "M", left, 10, 30, 20)
                + panel("Q", "BaseWhite", 0, 200, 1, 1, texts) + "}")

    with watch(game, attributes='Overlays="O"', files={
        "a.overlay": overlay(10, "乙"), "a.material": 'import * from "base.txt"\nmaterial M : Base {}',
        "base.txt": material("Base", flat(1, 0, 0))
    }, enter="""held = find("Kept"); held.Text, find("Edited").Text = "子", "丑"; find("Gone"):destroy()
                find("Q"):add("Label", {Name = "Added"})""") as run:
        run.write({"a.overlay": overlay(10, "乙") + "{" * 200})
        assert "error: blocks are nested" in run.expect("warning: this block is skipped")
        run.save({"a.overlay": overlay(50, "新")})
        run.save({"base.txt": material("Base", flat(0, 0, 1))})
        assert run.ask('print(held.Text, find("Edited").Text, find("Gone"), find("Q/Added").Type)') == [
            "子\t新\tnil\tLabel"]
    assert box(run.run.picture, BLUE) == [50, 10, 30, 20]


def test_translations_change_also_from_none(game):
    game.write_scene('<Label Name="A" Text="商店"/><Label Name="B" Text="{gold}金"/>'
                     '<TextBox Name="C" Text="商店"/>',
                     lua=live.SIGNALS, enter="self.gold = 3")
    state = 'print(find("A").Text, find("B").Text, find("C").Text)'
    with live.watching(game, "main.scene", "--language", "en") as run:
        run.ask('check.click_on("C"); check.keys("End"); inject.char("街")')
        run.save({"en.po": 'msgid "商店"\nmsgstr "Shop"\nmsgid "{gold}金"\nmsgstr "{gold} gold"\n'})
        assert run.ask(state) == ["Shop\t3 gold\t商店街"]
        run.write(run.edit("en.po", '"Shop"', '"Store'))
        run.expect("en.po:2:")
        assert run.ask(state) == ["Shop\t3 gold\t商店街"]
        run.change("en.po", '"Store', '"Store"')
        assert run.ask(state) == ["Store\t3 gold\t商店街"]
