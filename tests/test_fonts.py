""".fontdef files, and the fonts that stand in for them."""
import random
import re
import shutil
import subprocess

import numpy
import pytest
from fontTools import subset
from fontTools.ttLib import TTFont
from PIL import Image

from made_fonts import bar_font, font_file

ON_BLACK = 'Background="#000000"'
WHITE = 'TextColor="#ffffff"'
BARS = font_file(bar_font("中A"))


def labels(*fonts, text="中", more=""):
    return "".join(f'<Label Name="{font}" Font="{font}" Text="{text}" {WHITE} Y="{45 * i}" {more}/>'
                   for i, font in enumerate(fonts))


def ink(run, name):
    """The area that a white label covers, in pixels."""
    return round(run.crop(name)[..., 0].sum() / 255)


def test_both_syntaxes_give_an_em_of_size_times_resolution_over_72(game):
    ems = {"Old Style": 21.333, "New": 12.5, "Heir": 25, "Quoted Name": 24, "Imported": 30}
    run = game.play(labels(*ems), attributes=ON_BLACK, files={
        "fonts/Bar Font.ttf": BARS,
        "fonts/old.fontdef": "// 黑体\r\n# remark\r\nOld Style\r\n{\r\n\tType truetype\r\n"
                             "\tsource bar font.TTF\r\n\tsize 16\r\n\tresolution 96\r\n".encode("gbk"),
        "fonts/new.fontdef": """\ufeffimport * from "bases.txt"
            set $large 24
            font New { source "Bar Font.ttf"
              size 8.5 /* points */
              size 12.5 // the last one counts
              code_points 0x4e00-0x4e10 33-126 }
            font Heir : New
            {
              resolution 144
            }
            font "Quoted Name":New{ size $large }
            font Imported : Base { }""",
        "fonts/bases.txt": 'abstract font Base {\n source "Bar Font.ttf"\n size 30\n}'})
    for name, em in ems.items():
        assert ink(run, name) ** 0.5 == pytest.approx(em, abs=0.1), name


def test_font_size_overrules_the_fontdef_and_scale_redraws_the_glyphs(game):
    game.write_scene(labels("Bars", more='FontSize="10"'), attributes=ON_BLACK,
                     files={"bars.ttf": BARS, "a.fontdef": "Bars\n{\nsource bars.ttf\nsize 30\n}"})
    for scale in 1, 3:
        picture = game.run("main.scene", "--scale", scale).picture[..., 0]
        assert (picture == 255).sum() == (picture > 0).sum() == 100 * scale ** 2


def test_the_original_simhei_shows_chinese_without_its_file(game, shared):
    shutil.copy(shared / "reference/simhei.fontdef", game.root)
    game.write_scene(labels("SimHei", text="当前帧速率挑选战袍") + '<Label Y="99" Font="SimHei" Text="再"/>',
                     attributes=ON_BLACK)
    run = game.run("main.scene", frames=3, warns=True)
    if run.stderr:
        run.says(("simhei.fontdef:4:23: warning: ", "simhei.ttf"))
    assert run.widget("SimHei")["rect"][2] == pytest.approx(9 * 21.333, abs=1)
    assert run.stats["missing_glyphs"] == 0 and ink(run, "SimHei") > 500

    game.write({"fonts/SIMHEI.TTF": font_file(bar_font("当前帧速率挑选战袍"))})
    assert game.run("main.scene", frames=3).crop("SimHei")[15].mean() > 240


def test_every_real_fontdef_parses(game, shared):
    files = sorted((shared / "corpus/fontdef").rglob("*.fontdef"))
    assert files
    for file in files:
        game.write({"alone/a.fontdef": file.read_bytes()})
        run = game.run("alone/a.fontdef", warns=True)
        assert all("a system font stands in" in message for message in run.messages), run.stderr
        defined = re.findall(rb"^\s*source\s", file.read_bytes(), re.MULTILINE)
        assert sum(widget["text"].endswith(" px") for widget in run.dump["widgets"]) == len(defined), file


def test_what_a_font_lacks_comes_from_merged_fonts_and_then_the_system(game):
    run = game.play('<Column Font="Bars" FontSize="20" Align="Start">' + "".join(
        f'<Label Name="{text}" Text="{text}" TextColor="#ffffff" FontSize="20"/>' for text in "中文国")
        + '<Label Name="System" Font="Plain" Text="国" TextColor="#ffffff" FontSize="20"/></Column>',
        attributes=ON_BLACK, files={
            "bars.ttf": BARS, "low.ttf": font_file(bar_font("中文", 500)), "a.fontdef": """
            font Low { source low.ttf }
            font Plain { }
            font Bars { source bars.ttf
                        code_points 65-65
                        merge_fonts Low }"""})
    assert (ink(run, "中"), ink(run, "文")) == (400, 200)
    assert ink(run, "国") > 50 and (run.crop("国") == run.crop("System")).all()


def test_text_with_no_font_shows_every_script(game):
    texts = ["简体", "繁體", "かな", "한글", "Åé", "Жя"]
    run = game.play("".join(f'<Label Name="{text}" Text="{text}" Dimension="0 {30 * i} 60 30"/>'
                            for i, text in enumerate(texts)), attributes=ON_BLACK)
    assert run.stats["missing_glyphs"] == 0
    assert len({run.crop(text).tobytes() for text in texts if run.crop(text).any()}) == len(texts)


def test_a_character_that_no_font_has_is_counted_and_reported_once(game):
    run = game.play('\n<Label Text="a\U0010fffd\U0010fffd"/>', frames=3, warns=True)
    run.says(("main.xml:2:1: warning: ", "U+10FFFD"))
    assert run.stats["missing_glyphs"] == 1


@pytest.mark.parametrize("content, cause", [
    (None, "cannot find"), (b"", "empty"), (b"<html>404</html>", "damaged"), (BARS[:-40], "damaged"),
    (font_file(bar_font("中"), bar_font("中", 500))[:400], "damaged"),
], ids=["missing", "empty", "no font", "cut short", "collection cut short"])
def test_an_unusable_file_gives_one_warning_and_a_system_font(game, content, cause):
    run = game.play(labels("Lost", "Plain") + '<Label X="99" Font="Lost" Text="文" Language="ja"/>',
                    files={"a.fontdef": "font Lost { source lost.ttf }\nfont Plain { }"}
                    | ({} if content is None else {"lost.ttf": content}), warns=True, attributes=ON_BLACK)
    run.says(("a.fontdef:1:20: warning: ", "lost.ttf", cause))
    assert run.crop("Lost").any() and (run.crop("Lost") == run.crop("Plain")).all()


def test_the_language_picks_the_face_of_a_collection(game):
    faces = [bar_font("中", height, f"Bars CJK {region}") for region, height in
             [("JP", 200), ("KR", 400), ("SC", 600), ("TC", 800)]]
    languages = {"ja": 80, "ko": 160, "zh": 240, "zh-TW": 320}
    run = game.play("".join(f'<Label Name="{tag}" Language="{tag}" X="{30 * i}" Font="All" Text="中" '
                            'TextColor="#ffffff"/>' for i, tag in enumerate(languages)), attributes=ON_BLACK,
                    files={"all.ttc": font_file(*faces), "a.fontdef": "font All { source all.ttc\nsize 20 }"})
    assert {tag: ink(run, tag) for tag in languages} == languages


def test_a_large_range_is_prepared_after_the_first_frame(game):
    game.write_scene(labels("Whole"), files={
        "a.fontdef": "font Whole { source bars.ttf\nsize 60\ncode_points 19968-40869 33-166 }",
        "bars.ttf": font_file(bar_font(map(chr, range(19968, 21000))))})
    first, later = (game.run("main.scene", frames=frames).stats["atlas_bytes"] for frames in (1, 30))
    assert first <= 1 << 20 < later


def test_faults_in_a_fontdef(game):
    game.write({"a.fontdef": """font A : Absent {
  szie 12
  code_points 9-1
  source
}
font A { }
stray
}
font Pixels { type image
  source pixels.png
  glyph } 0 0 1 1
  glyph " 0 0 1 1
}
/* open"""})
    game.run("a.fontdef", warns=True).says(
        ("a.fontdef:1:10: warning: ", '"Absent"'), ("a.fontdef:2:3: warning: ", 'did you mean "size"?'),
        ("a.fontdef:3:15: warning: ", "19968-40869"), ("a.fontdef:4:3: warning: ", "value"),
        ("a.fontdef:6:1: warning: ", "already defined at a.fontdef:1"), ("a.fontdef:7:1: warning: ", "stray"),
        ("a.fontdef:8:1: warning: ", "closes nothing"), ("a.fontdef:10:10: warning: ", "pixels.png"),
        ("a.fontdef:14:1: warning: ", "*/"))
    game.write({"a.fontdef": "font A {\n size big\n resolution 9,5\n size 513 }",
                "b.fontdef": "font B { }".encode("utf-16")})
    game.run("a.fontdef", status=1).says(
        ("a.fontdef:2:7: warning: ", '"big"'), ("a.fontdef:3:13: warning: ", '"9,5"'),
        ("a.fontdef:4:7: warning: ", "0..512"), ("b.fontdef:1:1: error: ", "save it as UTF-8"))


def test_index_bold_and_chains(game):
    faces = font_file(bar_font("中", 200), bar_font("中", 400), bar_font("中", 600), bar_font("文", 800))
    cases = {"Second": 'Text="中"', "Heavy": 'Text="中" Bold="true"', "Chained": 'Text="文"',
             "Tagged": 'Text="[b]中[/b]" Rich="true"'}
    run = game.play("".join(f'<Label Name="{name}" Font="A" FontSize="20" X="{30 * i}" {WHITE} {more}/>'
                            for i, (name, more) in enumerate(cases.items()))
                    + '<Label Font="Past" Y="99" Text="中"/>',
                    attributes=ON_BLACK, warns=True, files={"all.ttc": faces, "a.fontdef": """
        font A { source all.ttc\n index 1\n bold Fat\n merge_fonts B }
        font Fat { source all.ttc\n index 2 }
        font B { merge_fonts A C }
        font C { source all.ttc\n index 3 }
        font Past { source all.ttc\n index 4 }"""})
    assert {name: ink(run, name)
            for name in cases} == {"Second": 160, "Heavy": 240, "Chained": 320, "Tagged": 240}
    run.says(("a.fontdef:", "warning: ", "0 to 3"))


def test_an_image_font_keeps_its_colours_or_without_alpha_takes_the_labels(game):
    cells = numpy.zeros((40, 40, 4))
    cells[:20, :10], cells[:20, 20:] = (255, 0, 0, 255), (0, 255, 0, 255)
    glyphs = "glyph A 0 0 0.25 0.5\nglyph u20013 0.5 1 1 0.5\nsize 20\n"
    run = game.play(labels("Colour", "Grey", text="中A中"), attributes=ON_BLACK, files={
        "colour.png": cells, "grey.png": cells[..., 3], "a.fontdef": "".join(
            f"font {name} {{\ntype image\nsource {name}.png\n{glyphs}}}\n" for name in ("Colour", "Grey"))})
    assert run.crop("Colour")[14, 5::10].tolist() == [[0, 255, 0]] * 2 + [[255, 0, 0]] + [[0, 255, 0]] * 2
    assert ink(run, "Grey") == 50 * 20


@pytest.mark.parametrize("path, counts_from_bottom", [
    ("multiverse/Garamond.fontdef", False), ("lfe/sample.fontdef", False), ("lfe/Ogre.fontdef", True)])
def test_real_image_fonts_show_their_pictures(game, shared, path, counts_from_bottom):
    file = shared / "corpus/fontdef" / path
    script = file.read_text("latin-1")
    name, source = re.search(r"^(\w[^\n]*?)\s*\{\s*type\s+image\s+source\s+(\S+)", script,
                             re.MULTILINE).groups()
    picture = Image.open(file.parent / source)
    run = game.play(f'<Label Name="R" Font="{name}" Text="R" FontSize="100" {WHITE}/>', attributes=ON_BLACK,
                    files={"a.fontdef": file.read_bytes(), source: (file.parent / source).read_bytes()})
    corners = numpy.array(re.search(r"glyph\s+R\s+(.*)", script)[1].split()[:4], float)
    if counts_from_bottom:
        corners[1::2] = 1 - corners[1::2]
    width = round(100 * (corners[2] - corners[0]) / (corners[3] - corners[1]))
    cell = picture.crop((corners * (picture.size * 2)).round()).resize((width, 100), Image.BILINEAR)
    expected = numpy.asarray(cell)[..., 0] / 255 * numpy.asarray(cell)[..., 3]
    assert numpy.corrcoef(run.crop("R")[20:120, :width, 0].ravel(), expected.ravel())[0, 1] > 0.95


@pytest.mark.parametrize("family", ["Noto Sans CJK SC", "WenQuanYi Micro Hei"])
def test_100_cut_or_damaged_copies_of_a_real_font(game, family):
    """One has CFF outlines and the other TrueType ones, and both keep their tables for shaping."""
    text, chance = "「擂台」，AVfi é かな。", random.Random(family)
    path, index = subprocess.check_output(["fc-match", "-f", "%{file}:%{index}", family],
                                          text=True).split(":")
    font, subsetter = TTFont(path, fontNumber=int(index)), subset.Subsetter()
    subsetter.populate(text=text)
    subsetter.subset(font)
    whole = font_file(font)
    copies = [whole[:len(whole) * i // 30] for i in range(30)]
    for _ in range(70):
        copies.append(bytearray(whole))
        for _ in range(chance.choice([1, 10, 100])):
            copies[-1][chance.randrange(len(whole))] = chance.choice([0, 127, 128, 255])
    run = game.play("".join(
        f'<Label Name="F{i}" Font="F{i}" Text="{text}" Y="{24 * i}"/><Label Font="F{i}" Text="{text}" '
        'X="200" Vertical="true" Bold="true" Wrap="true" Align="Justify" Height="50"/>' for i in range(100)),
        files={f"{i}.otf": copy for i, copy in enumerate(copies)}
        | {"a.fontdef": "".join(f"font F{i} {{ source {i}.otf }}\n" for i in range(100))},
        attributes=ON_BLACK, size=(320, 2400), warns=True)
    assert all("a system font stands in" in message for message in run.messages), run.stderr
    for i in range(30):
        assert f"a.fontdef:{i + 1}:" in run.stderr and (run.crop(f"F{i}") == run.crop("F0")).all()
    assert run.crop("F0").any()
