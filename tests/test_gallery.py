"""The gallery, as a player uses it and under random input."""
import shutil

import pytest

from harness import REPOSITORY, TESTS

PLAYER = """
    local lt = require "leitai"
    local scene, inject, random = require "gallery", lt.inject, math.random
    local function any(list) return list[random(#list)] end
    local keys = {}
    for key in ([[Tab Tab Enter Space Escape Left Right Up Down Home End PageUp PageDown Backspace Delete
      Shift
      Ctrl A C V X Y Z PadA PadB PadL PadR PadLeft PadRight PadUp PadDown]]):gmatch "%S+" do
      keys[#keys + 1] = key
    end
    local buttons, latest_key = { "Left", "Left", "Left", "Left", "Right", "Middle" }, "A"
    local inputs = {
      function() inject.mouse_position(random(0, 640), random(0, 360)) end,
      function() inject.mouse_move(random(-12, 12), random(-12, 12)) end,
      function() inject.mouse_button_down(any(buttons)) end,
      function() inject.mouse_button_up(any(buttons)) end,
      function() inject.mouse_button_up "Left" end,
      function() inject.mouse_wheel(random(-3, 3)) end,
      function() latest_key = any(keys) inject.key_down(latest_key) end,
      function() inject.key_up(random(4) > 1 and latest_key or any(keys)) end,
      function() inject.char(any { "好", "a", " ", "{", "\\u{301}" }) end,
      function() if random(9) == 1 then inject.mouse_leaves() else inject.time(random() * 0.4) end end,
    }
    local enter, most_calls, changes = scene.enter, 0, 0
    function scene.leave() end

    local types = { "Button", "CheckBox", "RadioButton", "NStateButton", "State", "TextBox", "ComboBox",
      "List",
      "ListItem", "MenuList", "Tabs", "Tab", "Console", "TrackBar", "ScrollBar", "Window", "Panel", "Label" }
    local function meddle(event)
      local target = event.target
      if random(12) > 1 or not target:exists() then return end
      for _ = 1, random(0, 2) do target = target:parent() or target end
      local is_done = pcall(function()
        if random(3) > 1 then
          target:add(any(types), { Draggable = random(5) == 1, Tooltip = "新" })
        else
          assert(target:parent().Type ~= "QuickGUILayout")
          target:destroy()
        end
      end)
      changes = changes + (is_done and 1 or 0)
    end
    local layout
    local function renew()
      layout:destroy()
      layout = lt.open_layout "gallery.xml"
      scene.sheet, scene.gold = any { "Widgets", "Screens" }, 900
      for _, sheet in ipairs(layout:children()) do
        for name in ([[Click DoubleClick Changed MouseButtonDown MouseButtonUp MouseWheel KeyDown CharacterKey
          EnterPressed Dragged Dropped]]):gmatch "%S+" do sheet:on(name, meddle) end
      end
    end
    function scene.report() end

    function scene:enter()
      enter(self)
      layout = lt.find("Widgets"):parent()
    end
    function scene:update()
      local stats = lt.stats()
      most_calls = math.max(most_calls, stats.draw_calls)
      if lt.args.meddles and stats.frames % 4 == 0 then renew() end
      for _ = 1, tonumber(lt.args.inputs) do any(inputs)() end
    end
    function scene:exit() print(most_calls) print(changes) end
    return scene"""


@pytest.fixture
def play(game):
    for folder in "layouts", "scripts", "media/icons", "media/textures":
        shutil.copytree(REPOSITORY / folder, game.root / folder)

    def run(frames, *arguments, script=PLAYER):
        game.write({"play.lua": script, "play.scene": '<Scene Script="play.lua" Layout="gallery.xml"/>',
                    "check.lua": (TESTS / "check.lua").read_bytes()})
        words = [word for argument in arguments for word in ("--arg", argument)]
        return map(int, game.run("play.scene", "--seed", 3, *words, frames=frames, size=(640, 360)).printed)

    return run


def test_its_screens_work(play):
    play(1, script="""
        local lt, check, scene = require "leitai", require "check", require "gallery"
        function scene:update()
          check.keys "PadDown PadRight PadA"
          check.equal(self.skin, "light")
          check.keys "PadRight PadA"
          check.click_on(lt.find("Goods"):children()[3]:find "Buy")
          check.equal(lt.find("Gold").Text, "金币：140")
          local slots = lt.find("Bag"):children()
          local x, y = check.centre(slots[4])
          check.drag(x, y, check.centre(slots[6]))
          assert(self.bag[6].ware == self.goods[3] and not self.bag[4].ware)
          check.click_on "Draft" lt.inject.char "{gold}" check.keys "Enter"
          check.equal(lt.find("Messages"):children()[5]:children()[2].Text, "{gold}")
          check.equal(lt.find("Draft").Text, "")
        end
        return scene""")


@pytest.mark.parametrize("sheet, skin", [("Widgets", "dark"), ("Screens", "light")])
def test_it_draws_in_at_most_five_calls_while_it_is_used(play, sheet, skin):
    most_calls, _ = play(150, "inputs=6", f"sheet={sheet}", f"skin={skin}")
    assert 1 <= most_calls <= 5


def test_100000_random_inputs_with_handlers_that_add_and_destroy(play):
    _, changes = play(200, "inputs=500", "meddles=1")
    assert changes > 300


def test_a_steady_frame_allocates_nothing(play):
    counts = list(play(12, script="""
        local lt, scene = require "leitai", require "gallery"
        function scene.update() print(lt.stats().allocations) end
        return scene"""))
    assert counts[0] < counts[4] == counts[-1]


@pytest.mark.parametrize("sheet", ["Widgets", "Screens"])
def test_its_controls_are_translated_into_english(game, sheet):
    run = game.run(REPOSITORY / "media/scenes/gallery.scene", "--language", "en", "--arg", f"sheet={sheet}")
    controls = [widget for widget in run.dump["widgets"]
                if widget["text"] and widget["type"] not in ("Label", "TextBox", "Console")]
    assert len(controls) > 60
    assert [widget["text"] for widget in controls if max(widget["text"]) >= "\u3000"] == []
