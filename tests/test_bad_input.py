"""Damaged, huge and senseless input gives a message, never a crash or a hang."""
import io
import random

import numpy
import pytest
from PIL import Image

from made_fonts import bar_font, font_file


def damaged(content, count):
    chance = random.Random(1)
    for _ in range(count):
        changed = bytearray(content)
        for _ in range(chance.choice([1, 2, 6])):
            reach = chance.choice([40, 200, len(content)])
            changed[chance.randrange(reach)] = chance.choice([0, 127, 128, 255])
        yield bytes(changed)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "TGA", "BMP"])
def test_damaged_images(game, kind):
    whole, tiny = io.BytesIO(), io.BytesIO()
    Image.fromarray(numpy.random.default_rng(1).integers(0, 256, (20, 24, 3), numpy.uint8)).save(whole, kind)
    Image.new("RGB", (1, 1)).save(tiny, kind)
    content = whole.getvalue()
    files = {f"cut{tenths}": content[:len(content) * tenths // 10] for tenths in range(10)}
    files |= {f"changed{i}": changed for i, changed in enumerate(damaged(content, 60))}
    game.play('<Image Name="I"/>', files=files | {"whole": content, "tiny": tiny.getvalue()}, enter="""
        local function show(name) find("I").Source = name end
        for i = 0, 9 do check.fails(function() show("cut" .. i) end, "cut" .. i .. " is damaged") end
        for i = 0, 59 do
          local is_shown, message = pcall(show, "changed" .. i)
          assert(is_shown or message:find("damaged") or message:find("scale it down"), message)
        end
        show "tiny"
        show "whole" """)


@pytest.mark.parametrize("kind, mode, options, footer", [
    ("TGA", "RGB", {}, 26), ("TGA", "RGBA", {"rle": True}, 26), ("TGA", "P", {}, 26),
    ("BMP", "RGB", {}, 0), ("BMP", "RGBA", {}, 0), ("BMP", "P", {}, 0)])
def test_an_image_cut_in_its_last_row_is_refused(game, kind, mode, options, footer):
    saved = io.BytesIO()
    pixels = numpy.random.default_rng(1).integers(0, 256, (4, 200, 3), numpy.uint8)
    Image.fromarray(pixels).convert(mode).save(saved, kind, **options)
    whole = saved.getvalue()[:-footer or None]
    game.play('<Image Name="I"/>', files={f"less{n}": whole[:len(whole) - n] for n in (0, 1, 50, 199)},
              enter="""
        find("I").Source = "less0"
        for _, n in ipairs { 1, 50, 199 } do
          check.fails(function() find("I").Source = "less" .. n end, "is damaged")
        end""")


def test_damaged_fonts(game):
    fonts = list(damaged(font_file(bar_font("中A")), 100))
    run = game.play("".join(f'<Label Font="F{i}" Text="中A 中" Wrap="true" Width="20"/>' for i in range(100)),
                    files={f"{i}.ttf": font for i, font in enumerate(fonts)}
                    | {"a.fontdef": "".join(f"font F{i} {{ source {i}.ttf }}\n" for i in range(100))},
                    warns=True)
    assert run.messages and all("is damaged" in message for message in run.messages)


def fontdef(text):
    return {"layout": '<Label Font="A" Text="中"/>', "files": {"a.fontdef": text}}


TOO_MUCH = {
    "deep XML": ({"scene": "<Node>" * 5000 + "</Node>" * 5000}, "main.scene:1:", "flatten them"),
    "attributes": ({"scene": "<Node %s/>" % " ".join(f'a{i}="1"' for i in range(100000))}, "main.scene:1:",
                   "more than 1000"),
    "a long value": ({"layout": '<Label Text="%s"/>' % ("a" * 11_000_000)}, "main.xml:1:", "10 MB"),
    "a large image": ({"layout": '<Image Source="a.png"/>', "files": {"a.png": numpy.zeros((1, 9000))}},
                      "main.xml:1:43:", "scale it down"),
    "deep objects": ({"lua": 'local node = lt.scene for _ = 1, 5000 do node = node:add("Node") end'},
                     "main.lua:1:", "1000 deep"),
    "deep Lua": ({"lua": "x = " + "(" * 100000}, "main.lua:1:", "overflow"),
    "deep blocks": (fontdef("A " + "{ size 1 " * 100000), "a.fontdef:1:", "close some"),
    "inheritance that doubles": (fontdef("font A { }\nfont 0 { }\n" + "".join(
        f"font {i + 1} {{ a : {i} {{ }}\n b : {i} {{ }} }}\n" for i in range(60))),
        "a.fontdef:", "too large"),
}


@pytest.mark.parametrize("parts, place, cure", TOO_MUCH.values(), ids=TOO_MUCH)
def test_a_limit_is_reported_with_its_place(game, parts, place, cure):
    [error] = [message for message in game.play(**parts, status=1).messages if ": error: " in message]
    assert error.startswith(place) and cure in error


def test_a_flood_of_faults_is_cut_off(game):
    run = game.play("".join(f'<Button OnClick="absent{i}"/>' for i in range(20000)),
                    lua='for i = 1, 200 do scene["f" .. i] = print end', status=1)
    assert len(run.messages) == 1000 and run.stderr.endswith("the rest are left out\n")


def test_a_font_merges_a_limited_number(game):
    game.play(**fontdef("font A { source NotoSansCJK-Regular.ttc\n merge_fonts" + " A" * 100000 + " }"),
              warns=True).says(("a.fontdef:1:1: warning: ", "at most 64"))


def test_huge_text_that_cannot_be_broken_well(game):
    texts = ["天地玄黄。" * 20000, "a" * 50000, "。" * 50000, "（ " * 50000, "a" + "\u0301" * 50000]
    run = game.play("".join(f'<Label Wrap="true" Width="100" Text="{text}"/>' for text in texts))
    for text, widget in zip(texts, run.dump["widgets"][1:], strict=True):
        assert "".join(widget["lines"]).replace(" ", "") == text.replace(" ", "")


def test_extreme_values_leave_the_rest_of_the_picture_alone(game):
    run = game.play('<Panel Dimension="1e7 0 1e7% 1e7%">' * 7 + '<Label X="1e7%" Text="国" FontSize="512"/>'
                    + "</Panel>" * 7 + """<Window Dimension="-1e7 -1e7 1e6 1e6"/>
        <Button Dimension="0 0 0 0" Text="a"/><ProgressBar Min="-1e15" Max="1e15" Value="1e15"/>""", """
        <Camera Z="3"/><Mesh Color="#00ff00" Lit="false"/><Mesh Scale="0 0 0"/>
        <Node Scale="1e15 1e15 1e15"><Node Scale="1e15 1e15 1e15"><Node Scale="1e15 1e15 1e15">
          <Mesh Name="Lost" X="1e15" Yaw="1e15" Color="#ffffff80"/></Node></Node></Node>
        <Light Direction="1e-300 0 0" Scale="0 0 0"/>""" + '<Light Kind="Point"/>' * 500)
    assert list(run.picture[120, 160]) == [0, 255, 0]
    assert run.node("Lost")["position"][0] is None


MONKEY = """
    local random = math.random
    local function any(list) return list[random(#list)] end
    local function words(text)
      local list = {}
      for word in text:gmatch "%S+" do list[#list + 1] = word end
      return list
    end
    local types = words [[Sheet Window Panel Row Grid Label Button Image ProgressBar Node Mesh Light Camera
      Column CheckBox RadioButton NStateButton State TrackBar ScrollBar TextBox Console List ListItem ComboBox
      Menu MenuList Tabs Tab Separator]]
    local properties = words [[Name Text X Y Width Height Dimension Visible Enabled Opacity FontSize Wrap Flow
      Anchor Grow Padding Radius Style Source Texture Value Max Position Scale Yaw LookAt Color Active
      Near TitleBar Closable ActiveSheet DesignSize Frame FrameSlice Language Rotation MinSize MaxSize Gap
      Align Justify Columns Scrolls ScrollX ScrollY FollowEnd Tooltip Draggable Focusable Focused TabIndex
      MouseThrough Modal Movable Resizable Checked SelectedIndex Min Step Page Arrows Orientation
      Placeholder Multiline Password ReadOnly MaxLength Caret SelectedText MaxLines Input Echo Transition]]
    local values = { 0, 1, -1, 0.5, 40, 500, 1e7, -1e15, 0 / 0, true, false, "", "a", "好 。\\n\\255", "50%",
      "auto", "a.png", "Primary", "Row", "Grid", "Vertical",
      "Center", "Main", "ja", "#ff000080", { 0, 0, 0 },
      { 1, 2, 3 }, { 9, 9 }, { 5, 5, 200, 100 }, {}, print }
    local events = words [[Click MouseButtonDown MouseButtonUp MouseEnter MouseLeave MouseMove Shown Hidden
      SizeChanged ChildAdded ChildRemoved Closed DoubleClick TripleClick MouseWheel KeyDown KeyUp CharacterKey
      GainFocus LoseFocus Changed EnterPressed Dragged Dropped Received Enabled Disabled PositionChanged]]
    local keys = words "Tab Tab Enter Escape Left Right Up Down Home End PageDown Backspace Ctrl+A PadA PadR"
    local main, objects, depth, successes = find("Main"), {}, 0, 0
    local act
    local actions = {
      function(object) objects[#objects + 1] = object:add(any(types)) end,
      function() objects[#objects + 1] = any { lt.scene, main }:add(any(types)) end,
      function(object) for _ = 1, 24 do pcall(function() object[any(properties)] = any(values) end) end end,
      function(object) return object[any(properties)] end,
      function(object) object:on(any(events), act) end,
      function(object) if random(3) == 1 then object:destroy() end end,
      function(object) lt.group { object, any(objects) }:set(any(properties), { any(values), 1 }) end,
      function() inject.mouse_position(random(0, 120), random(0, 60)) end,
      function() inject[any { "mouse_button_down", "mouse_button_up" }](any { "Left", "Left", "Right" }) end,
      function(object) object.Skin = any { "light", "" } end,
      function() check.keys(any(keys)) inject.char "好" end,
      function() inject.mouse_wheel(random(-1, 1)) inject.time(0.3) end,
    }
    function act(event)
      if depth > 2 then return end
      depth = depth + 1
      local object = event and event.target or any(objects)
      if object ~= main and pcall(any(actions), object) then successes = successes + 1 end
      depth = depth - 1
    end"""


@pytest.mark.parametrize("seed", range(4))
def test_a_script_that_does_anything_at_any_time(game, seed):
    run = game.play(lua=MONKEY + "\nfunction scene:exit() print(successes) end", frames=40,
                    files={"a.png": numpy.full((3, 5, 4), 128)}, options=["--seed", seed], size=(160, 120),
                    warns=True, update="""
        for i = #objects, 1, -1 do
          if not objects[i]:exists() then table.remove(objects, i) end
        end
        objects[#objects + 1] = main:add("Window")
        for _ = 1, 100 do act() end""")
    assert int(run.stdout) > 1000
    assert all("atlas" in message for message in run.messages)
