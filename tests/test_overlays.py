"""Ogre overlays: their syntax, their places, and how scripts reach them."""
import io
import shutil
import zipfile

import numpy
import pytest
from harness import REPOSITORY, SHARED
from made_fonts import bar_font, font_file
from overlay_files import BLUE, GREEN, RED, box, panel, show

CORPUS = SHARED / "corpus/overlay"
needs_corpus = pytest.mark.skipif(not CORPUS.is_dir(), reason="the corpus is absent")

OLD = """// 界面
#include <parts.inc>
Shop/Main
{
    zorder 200
    container BorderPanel(Shop/Frame) : Parts/Frame
    {
        left 20
        element TextArea (Shop/Price): Parts/Line
        {
            caption 价格: {100}  "文" // 不是注释
        }
    }
}
"""
PARTS = """template element TextArea(Parts/Line)
{
    top 30
    char_height 20
    metrics_mode pixels
}
template container Panel(Parts/Frame)
{
    metrics_mode pixels
    top 10
    width 200
    height 100
    material Red
    container Panel(Badge)
    {
        metrics_mode pixels
        width 8
        height 9
        material Green
        element Panel(Dot)
        {
            metrics_mode pixels
            material Blue
        }
    }
}
"""
NEW = r"""import * from "parts.inc"
set $left 20
abstract overlay_element Narrow : Parts/Frame { width 5 }
overlay "Shop/Main" {
    overlay_element Shop/Frame BorderPanel : Narrow {
        left $left
        width 200 // again
        overlay_element "Shop/Price" TextArea: Parts/Line { caption "价格: {100}  \"文\" // 不是注释" }
    }
}
"""


def shop(game, overlay, parts=PARTS):
    return show(game, overlay, "Shop/Main", files={"parts.inc": parts})


def test_the_old_syntax_with_an_include_and_templates(game):
    run = shop(game, OLD)
    assert [(w["type"], w["name"], w["rect"]) for w in run.dump["widgets"] if "/" in w["name"]] == [
        ("Overlay", "Shop/Main", [0, 0, 320, 240]),
        ("BorderPanel", "Shop/Frame", [20, 10, 200, 100]),
        ("OverlayPanel", "Shop/Frame/Badge", [20, 10, 8, 9]),
        ("OverlayPanel", "Shop/Frame/Badge/Dot", [20, 10, 1, 1]),
        ("TextArea", "Shop/Price", [20, 40, 1, 1])]
    assert run.widget("Shop/Price")["text"] == '价格: {100}  "文" // 不是注释'
    assert [tuple(run.picture[y, x]) for x, y in ((20, 10), (21, 11), (219, 109))] == [BLUE, GREEN, RED]


def test_every_way_of_writing_it_gives_the_same(game):
    clean = shop(game, OLD)
    gbk = "// 界面表示 ".encode("gbk") + b"\x95\x7b\x95\x7d\x95\x5c\n"
    for text in (NEW, "\ufeff" + OLD.replace("\n", " \r\n\r\n"), OLD.replace("    ", "\u00a0\u00a0"),
                 OLD.replace("    ", "\u3000"), OLD.replace("left", "LEFT").replace("Panel(", "panel("),
                 gbk + OLD.encode().replace(b"    zorder", gbk + b"zorder"), OLD.rstrip("}\n"),
                 OLD.replace("<parts.inc>", '"Parts.INC"\n#include <parts.inc>')):
        run = shop(game, text)
        assert run.dump["widgets"] == clean.dump["widgets"] and (run.picture == clean.picture).all(), text


def test_a_template_of_another_file_and_a_changed_copy(game):
    run = show(game, """overlay Main { overlay_element A Panel : Parts/Frame {
        overlay_element Badge Panel { left 50 } } }""", files={"media/parts.overlay": PARTS})
    assert run.widget("A/Badge")["rect"] == [50, 10, 8, 9] and run.widget("A/Badge/Dot")["rect"][0] == 50


MODES = """Main { container Panel(Outer) {
    left 0.25\n top 0.5\n width 0.5\n height 0.25
    element Panel(Relative) { left 0.1\n top -0.1\n width 0.1\n height 0.1\n horz_align center }
    element Panel(Adjusted) { left -1000\n top 500\n width 5000\n height 2500\n horz_align right
                              metrics_mode relative_aspect_adjusted }
    element Panel(Moved) { left 0.1\n width 0.1\n height 0.1 }
    element TextArea(Text) { char_height 0.1 }
    element BorderPanel(Bordered) { border_size 0.1 0.2 0.05 0.025 }
    element Panel(Pixels) { metrics_mode pixels\n horz_align right\n vert_align bottom
                            left -30\n top -20\n width 30\n height 20\n material Red } } }"""


@pytest.mark.parametrize("scale", [1, 2])
def test_every_metrics_mode(game, scale):
    run = show(game, MODES, options=["--scale", scale])
    assert [run.widget(name)["rect"] for name in ("Outer", "Relative", "Adjusted", "Pixels")] == [
        [80, 120, 160, 60], [192, 96, 32, 24], [216, 132, 120, 60], [210, 160, 30, 20]]
    assert box(run.picture, RED) == [scale * length for length in (210, 160, 30, 20)]


def test_elements_follow_the_window_unless_a_script_has_set_them(game):
    run = show(game, MODES, frames=4, enter='find("Moved").X = 7', update="""
        if frame == 2 then lt.game.Width, lt.game.Height = 400, 200 end
        if frame == 4 then print(find("Text").LineHeight, find("Bordered").BorderSize) end""")
    assert [run.widget(name)["rect"] for name in ("Outer", "Relative", "Adjusted", "Pixels", "Moved")] == [
        [100, 100, 200, 50], [240, 80, 40, 20], [280, 110, 100, 50], [270, 130, 30, 20], [107, 100, 40, 20]]
    assert [float(number) for number in run.stdout.split()] == [20, 40, 10, 80, 5]
    assert box(run.picture, RED) == [270, 130, 30, 20]


def test_the_order_of_drawing(game):
    overlays = f"""
        High {{ zorder 300\n {panel("H", "Red", 0, 0, 10, 10)} }}
        Low {{ {panel("Z", "Blue", 0, 0, 40, 10, panel("b", "Green", 20, 0, 10, 10)
                      + panel("a", "Red", 20, 0, 10, 10))} {panel("Y", "Red", 30, 0, 20, 10)} }}"""
    over = '<Panel Dimension="45 0 10 10" Background="#00ff00" Radius="0" BorderWidth="0"/>'
    run = show(game, overlays, "High Low", layout=over)
    assert [tuple(run.picture[5, x]) for x in (5, 15, 25, 35, 47)] == [RED, BLUE, GREEN, RED, GREEN]
    run = show(game, overlays, "High, Low", frames=4, update='if frame == 4 then find("High").ZOrder = 0 end')
    assert tuple(run.picture[5, 5]) == BLUE


def test_nothing_is_clipped_and_the_mouse_passes_through(game):
    run = show(game, f'Main {{ {panel("A", "Blue", 10, 10, 20, 20, panel("B", "Red", 200, 150, 30, 30))} }}',
               enter="assert(not check.click(15, 15) and not check.click(220, 170))")
    assert box(run.picture, RED) == [210, 160, 30, 30]


def bars(game, attributes, enter=""):
    return show(game, f"""Main {{ element TextArea(T) {{ metrics_mode pixels\n left 160\n top 100
        font_name Bars\n char_height 40\n colour 1 0 0\n caption 一一\n {attributes} }} }}""", enter=enter,
                files={"bars.ttf": font_file(bar_font("一")), "f.fontdef": "Bars { source bars.ttf }"})


def test_text_hangs_from_its_corner_whatever_its_size(game):
    left, top, width, height = box(bars(game, "").picture, RED)
    assert 160 <= left and left + width <= 160 + 2 * 34 and width > 34 and 95 <= top and top + height <= 145
    for alignment, shift in ("center", 34), ("right", 68):
        run = bars(game, f"alignment {alignment}\n width 300")
        assert box(run.picture, RED) == [left - shift, top, width, height]
    two_lines = bars(game, "alignment right", r'find("T").Text = "一一\n一"').picture
    assert box(two_lines, RED) == [left - 68, top, width, height + 40]
    assert box(two_lines[top + 40:], RED)[0] == left - 34


def test_text_shades_from_its_top_colour_to_its_bottom_one(game):
    left, top, width, height = box(bars(game, "").picture, RED)
    column = bars(game, "colour_bottom 0 0 1").picture[top:top + height, left + 2]
    baseline = 0.87  # of the em, over which the colours run; the bars end there
    share = baseline * (numpy.arange(height) + 0.5) / height
    assert (abs(column - 255 * numpy.column_stack([1 - share, 0 * share, share])) <= 4).all()
    assert box(bars(game, "", 'find("T").TextColor = "#00ff00"').picture, GREEN) == [left, top, width, height]


def test_an_image_font_fills_char_height(game):
    run = show(game, """Main { element TextArea(T) { metrics_mode pixels\n left 10\n top 20
        font_name Sheet\n char_height 40\n colour 1 0 0\n caption AA\n } }""",
               files={"f.fontdef": "Sheet\n{\ntype image\nsource a.png\nglyph A 0 0 0.5 1\n}",
                      "a.png": numpy.full((8, 8, 3), 255)})
    assert box(run.picture, RED) == [10, 20, 40, 40]


def test_scripts_open_find_change_and_destroy(game):
    run = show(game, OLD, "", files={"parts.inc": PARTS}, layout="""
        <Panel Name="Shop" Visible="false"><Label Name="Price"/><Label Name="Own"/></Panel>""", enter="""
        check.equal(find("Shop/Price").Type, "Label")
        local shop = lt.open_overlay("Shop/Main")
        check.equal(find("Shop/Price").Type, "TextArea")
        check.equal(find("Shop/Own").Type, "Label")
        check.equal(find("Shop/Main/Shop/Price"), shop:find("Shop/Price"))
        shop.Visible = false
        assert(lt.open_overlay("Shop/Main") == shop and shop.Visible and shop.ZOrder == 200)
        shop:destroy()
        check.equal(find("Shop/Frame"), nil)
        lt.open_overlay("Shop/Main")
        find("Shop/Frame").Material = "Blue"
        find("Shop/Frame/Badge").Visible = false
        find("Shop/Price").Text = ""
        check.fails(function() find("Shop/Frame").Material = "Bleu" end, 'did you mean "Blue"')
        check.fails(function() lt.open_overlay("Shop/Mian") end, 'did you mean "Shop/Main"')""")
    assert box(run.picture, BLUE) == [20, 10, 200, 100] and (run.crop("Shop/Frame") == BLUE).all()


def test_a_name_with_spaces(game):
    run = show(game, "My Hud\n{\n}\nOther\n{\n}", "My Hud , Other")
    assert run.widget("My Hud")["visible"] and run.widget("Other")["visible"]


def test_faults_are_warnings_and_the_rest_is_shown(game):
    run = show(game, """Main {
zorder 900
container Button(A) : Nothing {
widht 5
left 0,5
horz_align middle
material Rde
element TextArea(T) : Loop {
font_name Absent
caption """.encode() + "你好".encode("gbk") + b"""
} }
entity knot.mesh(K) { }
""" + panel("B", "Red", 1, 2, 3, 4).encode() + b"}\ntemplate element Panel(Loop) : Loop { }", warns=True)
    run.says(("main.overlay:2:8: warning:", "0..650"), ("main.overlay:3:1: warning:", 'type "Button"'),
             ("main.overlay:3:1: warning:", 'template "Nothing"'),
             ("main.overlay:4:1: warning:", 'mean "width"'),
             ("main.overlay:5:6: warning:", '"0,5"'),
             ("main.overlay:6:12: warning:", "left, center or right"),
             ("main.overlay:7:10: warning:", 'mean "Red"'), ("main.overlay:9:11: warning:", '"Absent"'),
             ("main.overlay:10:9: warning:", "UTF-8"), ("main.overlay:12:1: warning:", 'block "entity"'),
             ("main.overlay:", "itself"))
    assert box(run.picture, RED) == [1, 2, 3, 4]


def test_a_scene_that_names_no_such_overlay(game):
    show(game, "Main { }", "Mian", status=1).says(("main.scene:1:", "error:", 'did you mean "Main"'))


def test_nothing_is_read_until_it_is_asked_for(game):
    broken = {"a.overlay": "} stray", "a.material": "} stray"}
    assert not game.play(files=broken).stderr
    run = game.play(enter='pcall(lt.open_overlay, "None")', warns=True)
    assert run.messages and all(line.startswith("a.overlay:") for line in run.messages)


def test_namesakes_in_two_files(game):
    run = show(game, "", files={f"media/{name}.overlay": "Main { }" for name in "ab"}, warns=True)
    run.says(("media/b.overlay:1:1: warning:", "already defined at media/a.overlay:1"))


@pytest.mark.parametrize("text, cure", [
    ("".join(f"overlay_element T{i} Panel {{ overlay_element a Panel : T{i + 1} {{ }}\n"
             f"overlay_element b Panel : T{i + 1} {{ }} }}\n" for i in range(25))
     + "overlay_element T25 Panel {}",
     "20000 elements"),
    ("".join(f"overlay_element T{i} Panel : T{i + 1} {{ }}\n" for i in range(5000)), "64 deep"),
    (f"overlay_element T0 Panel {{ overlay_element {'x' * 2000} Panel {{ }} }}", "1024 bytes")],
    ids=["wide", "deep", "long"])
def test_limits(game, text, cure):
    assert cure in show(game, text + "\nMain { element Panel(A) : T0 { } }", status=1).stderr


def test_files_that_are_cut_short_anywhere(game):
    whole = (OLD + PARTS + NEW).encode()
    cuts = range(0, len(whole), 23)
    files = {f"media/{cut}.overlay": whole[:cut].replace(b"Shop/Main", b"O%d" % cut) for cut in cuts}
    run = show(game, "", "", files=files | {"parts.inc": PARTS}, warns=True, enter=f"""
        for cut = 0, {len(whole)}, 23 do print((pcall(lt.open_overlay, "O" .. cut))) end""")
    assert run.printed[0] == "false" and run.printed[-1] == "true"


def test_the_sample(game):
    run = game.run(REPOSITORY / "media/overlays/hud.overlay", size=(400, 156))
    assert run.widget("Hud/Life/Fill")["rect"] == [162, 78, 150, 12] and run.stats["missing_glyphs"] == 0
    assert (abs(run.crop("Hud/Life/Fill") - numpy.array([0.78, 0.24, 0.18]) * 255) <= 1).all()


@needs_corpus
@pytest.mark.parametrize("path", [pytest.param(path, id=str(path.relative_to(CORPUS)))
                                  for path in sorted(CORPUS.rglob("*.overlay"))])
def test_every_overlay_of_the_corpus_loads(game, path):
    run = game.run(path, warns=True)
    headers = [line for line in path.read_text("latin-1").splitlines()
               if {"container", "element", "overlay_element"} & set(line.split()[:2])
               and line.split()[0] != "//"]
    elements = [w for w in run.dump["widgets"] if w["type"] in ("OverlayPanel", "BorderPanel", "TextArea")]
    assert len(elements) == len(headers) > 0
    # Most lack the files that they name, and one has types that Ogre dropped.
    if path.name != "gamesetup.overlay":
        assert all("file defines the" in line or "cannot find" in line for line in run.messages), run.stderr


@needs_corpus
def test_ogres_debug_panel_from_a_pack_with_chinese_captions(game):
    pack = io.BytesIO()
    with zipfile.ZipFile(pack, "w", zipfile.ZIP_DEFLATED) as archive:
        for path in (CORPUS / "ogrecore").iterdir():
            archive.write(path, path.name)
    captions = {"CurrFps": "当前帧速率", "AverageFps": "平均帧速率", "WorstFps": "最低帧速率",
                "BestFps": "最高帧速率", "NumTris": "三角形数量", "NumBatches": "批次"}
    how = {"attributes": 'Overlays="Core/DebugOverlay" Background="#000000"', "size": (800, 600),
           "warns": True}
    english = game.play(files={"media/OgreCore.zip": pack.getvalue()}, **how)
    how["enter"] = "\n".join(f'find("Core/{name}").Text = "{text}"' for name, text in captions.items())
    run = game.play(**how)
    run.says(("media/OgreCore.zip/Ogre.fontdef:", "bluehigh.ttf"))
    assert {w["name"]: w["rect"] for w in run.dump["widgets"] if w["name"].startswith("Core/")} == {
        "Core/DebugOverlay": [0, 0, 800, 600], "Core/StatPanel": [5, 493, 220, 102],
        "Core/BreakPanel": [10, 515, 210, 1], "Core/CurrFps": [10, 498, 90, 30],
        "Core/AverageFps": [10, 518, 90, 30], "Core/WorstFps": [10, 533, 90, 30],
        "Core/BestFps": [10, 548, 90, 30], "Core/NumTris": [10, 563, 90, 30],
        "Core/NumBatches": [10, 578, 90, 30],
        "Core/DebugText": [235, 563, 200, 30], "Core/LogoPanel": [635, 525, 150, 75]}
    assert english.widget("Core/CurrFps")["text"] == "Current FPS:" and run.stats["missing_glyphs"] == 0
    for name, text in captions.items():
        assert run.widget(f"Core/{name}")["lines"] == [text]
        assert (run.crop(f"Core/{name}")[:15] != english.crop(f"Core/{name}")[:15]).any()
    rows, columns = numpy.nonzero(run.picture[:, :600].any(axis=2))
    assert (columns.min(), rows.min(), columns.max(), rows.max()) == (5, 493, 224, 594)
    assert run.crop("Core/LogoPanel").any() and not run.picture[:525, 600:].any()

    shutil.copytree(CORPUS / "ogrecore", game.root / "media/loose")
    (game.root / "media/OgreCore.zip").unlink()
    assert (game.play(**how).picture == run.picture).all()
