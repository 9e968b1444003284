"""Where glyphs go: shaping, alignment, overflow, effects, columns and the typewriter."""
import itertools
import random
import subprocess

import numpy
import pytest
from PIL import Image, ImageDraw, ImageFont

from harness import REPOSITORY
from made_fonts import font_file, post_font
from typeset import BASELINE, EM, FILES, LINE, ON_BLACK, bounds, inked, read, show, spans


def test_kerning_marks_and_characters_beyond_the_basic_plane(game):
    run = show(game, {"Kerned": 'Text="AVA"', "Wide": 'Text="中𠮷文"', "Mark": 'Text="中&#x301;文"'})
    assert read(run, "Kerned") == "A0 V15 A35"
    assert read(run, "Wide") == "中0 𠮷20 文40"
    assert run.widget("Mark")["rect"][2] == 2 * EM


def test_a_combining_mark_looks_like_the_composed_letter(game):
    run = game.play('<Label Name="Parts" Text="Vie&#x323;&#x302;t か&#x3099;"/>'
                    '<Label Name="Whole" Y="40" Text="Việt が"/>'
                    '<Label Name="Bare" Y="80" Text="Viet か"/>', attributes=ON_BLACK)
    assert numpy.array_equal(run.crop("Parts"), run.crop("Whole"))
    assert not numpy.array_equal(run.crop("Parts"), run.crop("Bare"))


def test_a_letter_comes_from_the_font_that_has_its_mark(game):
    run = show(game, {"Marked": 'Text="1A1&#x301;"'}, font="Low", files={
        "low.ttf": font_file(post_font({"1": 100, "A": 100})),
        "a.fontdef": "font Low { source low.ttf\nsize 20\nmerge_fonts Posts }"})
    assert inked(run.crop("Marked"))[:, [2, 22, 42]].sum(axis=0).tolist() == [2, 2, 6]


def test_invalid_utf8_shows_as_the_replacement_character(game):
    run = show(game, {"Plain": "", "Rich": 'Rich="true"', "Cut": ""}, enter=r"""
        find("Plain").Text, find("Rich").Text, find("Cut").Text = "中\xff文", "[b]\x80[/b]文", "文\xe4" """)
    assert read(run, "Plain") == "中0 \ufffd20 文40" and run.widget("Plain")["lines"] == ["中\ufffd文"]
    assert run.widget("Rich")["lines"] == ["\ufffd文"] and read(run, "Cut") == "文0 \ufffd20"


def test_a_glyph_that_no_font_has_is_a_box_and_is_reported_once(game):
    run = show(game, {"Box": 'Text="\U0010fffd" FontSize="60"', "Again": 'Text="\U0010fffd" Bold="true"',
                      "Column": 'Text="中\U0010fffd" Vertical="true"'}, frames=3, warns=True)
    run.says(("main.xml:", "warning: ", "U+10FFFD"))
    ink = inked(run.crop("Box"))
    left, top, right, bottom = bounds(ink)
    assert len(spans(ink[(top + bottom) // 2])) == len(spans(ink[:, (left + right) // 2])) == 2
    assert ink[top + 1, left:right].all() and ink[top:bottom, left + 1].all()


def test_text_that_runs_both_ways(game):
    run = show(game, {"Forward": 'Text="中אב12文" Width="160"', "Backward": 'Text="אב中文。" Width="160"',
                      "Left": 'Text="אב" Width="160" Align="Left"', "Mirrored": 'Text="א[ב]"',
                      "Wrapped": 'Text="אב בא 12" Width="110" Wrap="true"',
                      "Paragraphs": 'Text="אב&#10;中文" Width="100"',
                      "Cut": 'Text="אבאב" Width="60" Overflow="Ellipsis"'})
    assert read(run, "Forward") == "中0 120 240 ב60 א80 文100"
    assert read(run, "Backward") == "。60 中80 文100 ב120 א140"
    assert read(run, "Left") == "ב0 א20" and read(run, "Mirrored") == "[0 ב20 ]40 א60"
    assert [read(run, "Wrapped", line) for line in (0, 1)] == ["א10 ב30 ב70 א90", "170 290"]
    assert [read(run, "Paragraphs", line) for line in (0, 1)] == ["ב60 א80", "中0 文20"]
    assert read(run, "Cut") == "…0 ב20 א40"


def test_a_click_in_right_to_left_text_puts_the_caret_there(game):
    run = game.play('<TextBox Name="Box" Font="Posts" Text="中אבג文" Padding="0" Dimension="0 0 200 28"/>',
                    files=FILES, enter="""
        check.click(21, 14); check.keys "Home Right Shift+Right"; check.equal(find("Box").SelectedText, "א")
        find("Box").Text = "中אבא文"; inject.time(1); check.click(59, 14); inject.char("1")""")
    assert run.widget("Box")["text"] == "中א1בא文"


def test_alignment_justification_and_line_height(game):
    wraps = 'Wrap="true" Align="Justify" Width'
    run = show(game, {side: f'Text="中文" Width="100" Align="{side}"' for side in ("Left", "Center", "Right")}
               | {
        "Hanzi": f'Text="中文字中。文" {wraps}="90"', "Words": f'Text="12 1 222" {wraps}="110"',
        "Ended": f'Text="中文&#10;字" {wraps}="90"', "Spaced": 'Text="中&#10;中" LineHeight="40"',
        "Bottom": 'Text="中" Height="90" VerticalAlign="Bottom"'})
    assert [read(run, side) for side in ("Left", "Center", "Right")] == ["中0 文20", "中30 文50", "中60 文80"]
    assert [read(run, "Hanzi", line) for line in (0, 1)] == ["中0 文35 字70", "中0 。20 文40"]
    assert read(run, "Words") == "10 220 190" and read(run, "Ended") == "中0 文20"
    assert spans(inked(run.crop("Spaced")).any(axis=1)) == [(17, 27), (57, 67)]
    assert bounds(inked(run.crop("Bottom")))[3] == 90 - LINE + BASELINE


def test_an_ellipsis_ends_what_does_not_fit(game):
    cut = 'Overflow="Ellipsis" Text="中文字中文字中"'
    run = show(game, {"Line": f'{cut} Width="90"', "Fits": f'{cut} Width="140"',
                      "Lines": f'{cut} Width="60" Height="60" Wrap="true"',
                      "Column": f'{cut} Vertical="true" Height="70"',
                      "Marks": 'Overflow="Ellipsis" Text="中文&#x301;字中" Width="60"'})
    assert read(run, "Line") == "中0 文20 字40 …60" and read(run, "Lines", 1) == "中0 文20 …40"
    assert [run.widget(name)["lines"] for name in ("Fits", "Lines", "Column", "Marks")] == [
        ["中文字中文字中"], ["中文字", "中文…"], ["中文…"], ["中文\u0301…"]]


def test_shrinking_finds_the_largest_size_that_fits_and_follows_changes(game):
    shrinks = 'Overflow="Shrink" Text="中中中中" Width'
    run = show(game,
               {"Half": f'{shrinks}="40"', "Fits": f'{shrinks}="100"', "Wraps": f'{shrinks}="40" Height="56"',
                "Tight": f'{shrinks}="40" Height="40" Wrap="true"'}, frames=2,
               update='if frame == 2 then find("Wraps").Wrap, find("Tight").LineHeight = true, 20 end')
    columns = {name: spans(inked(run.crop(name)).any(axis=0)) for name in ("Half", "Wraps", "Tight")}
    assert columns["Half"] == [(0, 5), (10, 15), (20, 25), (30, 35)]
    assert columns["Wraps"] == columns["Tight"] == [(0, 10), (20, 30)]
    assert read(run, "Fits") == "中0 中20 中40 中60"


def test_outline_shadow_and_gradient(game):
    padded = 'Text="中" FontSize="40" Padding="10 0"'
    run = show(game, {"Outline": f'{padded} TextOutline="3" TextOutlineColor="#ff0000"',
                      "Shadow": f'{padded} TextShadowColor="#ff0000" TextShadowOffset="4 -5"',
                      "Gradient": f'{padded} TextColorEnd="#ff0000"'})
    post = (10, 23, 30, 43)
    for name, with_effect in ("Outline", (7, 20, 33, 46)), ("Shadow", (10, 18, 34, 43)):
        assert bounds(run.crop(name)[..., 1] > 127) == post
        assert bounds(run.crop(name)[..., 0] > 127) == with_effect
    square_top = 43 - 0.87 * 40
    expected = 255 * (1 - (numpy.arange(23, 43) + 0.5 - square_top) / 40)
    assert numpy.abs(run.crop("Gradient")[23:43, 20, 1] - expected).max() <= 3


def installed(name):
    return next(path
                for path in subprocess.check_output(["fc-list", "-f", "%{file}\n"], text=True).splitlines()
                if path.endswith("/" + name))


def test_regional_forms_and_bold_are_those_that_freetype_draws(game):
    faces = {"ja": ("Regular", 0), "zh-CN": ("Regular", 2), "zh-TW": ("Regular", 3), "ko": ("Regular", 1),
             "zh": ("Bold", 2)}
    text = "骨直遍返"
    run = show(game,
               {tag: f'Text="{text}" FontSize="80" Language="{tag}" Bold="{str(weight == "Bold").lower()}"'
                for tag, (weight, _) in faces.items()}, font="", cell=(320, 112))

    def drawn(weight, index):
        picture = Image.new("L", (320, 112))
        font = ImageFont.truetype(installed(f"NotoSansCJK-{weight}.ttc"), 80, index,
                                  layout_engine=ImageFont.Layout.BASIC)
        ImageDraw.Draw(picture).text((0, 86), text, 255, font, anchor="ls")
        return numpy.asarray(picture)

    for tag, face in faces.items():
        assert min(faces.values(),
                   key=lambda other: numpy.abs(run.crop(tag)[..., 0] - drawn(*other)).sum()) == face


def test_a_caption_that_is_too_long_ends_in_an_ellipsis(game):
    text, look = 'Text="中文字中文字中文"', 'TextColor="#ffffff" Background="#000000" BorderWidth="0"'
    run = game.play(f"""<Column Font="Posts" Align="Start">
        <Button Name="Cut" {text} {look} Width="106"/>
        <Button Name="Tight" Text="中文字中文" {look} Width="106"/>
        <Button Name="Square" Text="中" {look} Width="24"/>
        <Button Name="Clip" {text} Width="106" Overflow="Clip"/>
        <Label Name="Plain" {text} Width="106"/></Column>
        <Window Font="Posts" {text} Dimension="150 0 150 80"/>""", files=FILES, attributes=ON_BLACK)
    assert [run.widget(name)["lines"] for name in ("Clip", "Plain")] == [["中文字中文字中文"]] * 2

    def posts(pixels):
        ink = inked(pixels)
        return [(left, int(ink[:, left + 2].sum())) for left, _ in spans(ink.any(axis=0))]

    assert posts(run.crop("Cut")) == [(3, 10), (23, 12), (43, 14), (63, 10), (83, 3)]
    assert posts(run.crop("Tight")) == [(3, 10), (23, 12), (43, 14), (63, 10), (83, 12)]
    assert posts(run.crop("Square")) == [(2, 10)]
    assert [height for _, height in posts(run.picture[3:27, 155:270])] == [10, 12, 14, 10, 3]


def test_quotes_are_narrow_in_western_text_and_wide_in_chinese(game):
    texts = {"en": ["It’s", "Its", "“‘’”", "「あ」", "…"], "zh": ["It’s", "Its", "“‘’”", "「あ」", "…", "‘It’"]}
    run = show(game, {tag + text: f'Text="{text}" FontSize="40" Language="{tag}"'
                      for tag in texts for text in texts[tag]}, font="")
    ems = {widget["name"]: widget["rect"][2] / 40 for widget in run.dump["widgets"]}
    assert 0.1 < ems["enIt’s"] - ems["enIts"] < 0.4 and ems["zhIt’s"] == ems["enIt’s"]
    assert ems["en“‘’”"] < 2 and ems["zh“‘’”"] == 4 and ems["zh‘It’"] > 2.5
    assert ems["en「あ」"] == ems["zh「あ」"] == 3
    assert bounds(inked(run.crop("en…")))[3] > bounds(inked(run.crop("zh…")))[3] + 8


def test_columns_run_down_and_from_the_right(game):
    run = show(game, {"Columns": 'Text="中文字中。" Vertical="true" Wrap="true" Height="80"',
                      "Latin": 'Text="A1" Vertical="true"'})
    assert run.widget("Columns")["lines"] == ["中文字", "中。"] and run.widget("Columns")["rect"][2:] == [56, 80]
    ink = inked(run.crop("Columns"))
    assert spans(ink[:, 28 + 4 + 2]) == [(7, 17), (25, 37), (43, 57)] and spans(ink[:, 4 + 2])[0] == (7, 17)
    # Latin letters lie on their side, so that their heights become widths.
    ink = inked(run.crop("Latin"))
    assert spans(ink.any(axis=1)) == [(0, 10), (20, 30)] and (ink[5].sum(), ink[25].sum()) == (4, 6)


@pytest.mark.parametrize("source", ["NotoSansCJK-Regular.ttc", "wqy-microhei.ttc"])
def test_punctuation_takes_its_vertical_form(game, source):
    marks = "。，、「」（）《ー—…一"
    run = show(game, {mark: f'Text="{mark}" Vertical="true" LineHeight="40"' for mark in marks}, font="Real",
               files={"a.fontdef": f"font Real {{ source {source}\nsize 40 }}"})
    boxes = {mark: bounds(inked(run.crop(mark))) for mark in marks}
    for mark, (left, top, right, bottom) in boxes.items():
        if mark in "。，、":
            assert left >= 20 and bottom <= 21, mark
        else:
            assert (right - left > bottom - top) == (mark not in "ー—…"), mark
    assert boxes["「"][1] > 15 and boxes["」"][3] < 25
    for mark in "ー—…":
        assert abs(boxes[mark][0] + boxes[mark][2] - 40) <= 3, mark


def test_a_typewriter_goes_by_grapheme_in_the_lines_that_it_will_have(game):
    typed = 'Text="中文字中。" Wrap="true" Width="80" TypingSpeed="60"'
    run = show(game, {"Typed": typed, "Rich": typed.replace("文", "[u]文[/u]") + ' Rich="true" Align="Right"',
                      "Marks": 'Text="中&#x301;文字" ShownLength="2"', "Again": typed}, frames=4, enter="""
        local label = find("Main"):add("Label", {Text = "e\\u{301}🇨🇳👩\\u{200D}👧\\u{1100}\\u{1161}"})
        check.equal(label.Length, 4)
        label:destroy()
        check.equal(find("Rich").Length, 5)""",
               update='if frame == 4 then find("Again").Text = "字字字字"; find("Again").ShownLength = 1 end')
    assert [read(run, "Typed", line) for line in (0, 1)] == ["中0 文20 字40", "中0"]
    assert read(run, "Rich", 1) == "中40" and read(run, "Marks").endswith("文20")
    assert read(run, "Again") == "字0"


@pytest.mark.parametrize("widget", ["Label", "Button", "CheckBox"])
def test_typed_fires_once_for_each_text(game, widget):
    game.play(f'<{widget} Name="L" Text="一二三" TypingSpeed="10"/>', frames=2, update="""
        if frame == 1 then return end
        local label = find("L")
        check.listen(label, "Typed")
        inject.time(0.2); check.equal(label.ShownLength, 2); check.heard ""
        inject.time(0.2); check.heard "L.Typed"
        inject.time(1); check.heard ""
        label.Text = "四五"; check.equal(label.ShownLength, 0)
        label.ShownLength = label.Length; inject.time(1); check.heard "L.Typed" """)


def test_the_typography_scene_shows_all_of_its_text(game):
    run = game.run(REPOSITORY / "media/scenes/typography.scene", frames=3, size=(1280, 720))
    assert run.stats["missing_glyphs"] == 0 and run.node("Damage")["type"] == "Text3D"
    for widget in run.dump["widgets"]:
        x, y, width, height = widget["rect"]
        assert x + width <= 1280 and y + height <= 720 and "[" not in widget["text"], widget


@pytest.mark.parametrize("seed", range(3))
def test_random_text_in_every_kind_of_box(game, seed):
    chance = random.Random(seed)
    parts = [*"中文。「」ー \t\n\r\u3000\u0301\u200d\u202e\u2067\u2069\ufe0f𠮷[]", "office ", "שלום ", "مرحبا", "12",
             "[[",
             "[b]", "[/b]", "[u]", "[/u]", "[size=4]", "[size=90]", "[/size]", "[link=a]", "[/link]",
             "[/ruby]",
             "[ruby=a b]", "[ruby=אב\nかな]", "[ruby= ]", "[ruby=zhōng wén]中文[/ruby]", "[icon=i.png]",
             "[color=#ff0000]"]
    labels = []
    for wrap, vertical, overflow, align, rich in itertools.product(
            ("true", "false"), ("true", "false"), ("Clip", "Ellipsis", "Shrink"),
            ("Auto", "Left", "Center", "Right", "Justify"), ("true", "true", "false")):
        labels.append(f'<Label Name="L{len(labels)}" Wrap="{wrap}" Vertical="{vertical}" '
                      f'Overflow="{overflow}" Align="{align}" Rich="{rich}" '
                      f'TextOutline="{chance.choice([0, 0, 1])}"/>')
    texts = ["".join(chance.choices(parts, k=chance.choice([0, 1, 2, 5, 40]))).encode() for _ in range(500)]
    texts += [text[1:-1] for text in texts[:100]]
    table = ",".join('"' + "".join(f"\\{byte}" for byte in text) + '"' for text in texts)
    run = game.play("".join(labels), files={"i.png": numpy.full((4, 9, 3), 255)}, frames=6, warns=True,
                    options=("--seed", seed), lua=f"local texts = {{{table}}}", update=f"""
        local function any(list) return list[math.random(#list)] end
        for i = 0, {len(labels) - 1} do
          local label, sides = find("L" .. i), {{0, 0.5, 7, 30, 90, 300}}
          if frame % 2 == 1 then label.Text = any(texts) end
          label.Width, label.Height, label.FontSize = any(sides), any(sides), any {{4, 16, 31}}
          if math.random(4) == 1 then label.ShownLength = math.random(0, 9) end
        end
        check.click(math.random(30), math.random(30))""")
    assert all("is shown as text" in message or "messages" in message for message in run.messages)
    for label, widget in zip(labels, run.dump["widgets"][1:], strict=True):
        if "Ellipsis" not in label:
            assert "".join("".join(widget["lines"]).split()) == "".join(widget["text"].split())
