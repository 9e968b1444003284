"""How input reaches widgets, and what is left for the game."""
import pytest

GAME_EVENTS = """
    for name in ([[KeyDown KeyUp CharacterKey MouseButtonDown MouseButtonUp
        MouseMove MouseWheel]]):gmatch "%S+" do
      lt.on(name, function() check.note(name) end)
    end
    local function use_everything(x, y)
      local results = { inject.mouse_position(x, y), inject.mouse_move(1, 1), inject.mouse_wheel(1),
        inject.mouse_button_down "Left", not lt.input.mouse_button_down "Left", inject.mouse_button_up "Left",
        inject.key_down "W", not lt.input.key_down "W", inject.char "w", inject.key_up "W",
        inject.mouse_leaves() }
      check.equal(inject.time(1), false)
      return results
    end"""


def test_what_the_interface_consumes_never_reaches_the_game(game):
    game.play('<Window Dimension="0 0 200 150"><TextBox Name="T"/></Window><Label Text="字" X="250"/>',
              lua=GAME_EVENTS, enter="""
        for _, result in ipairs(use_everything(check.centre "T")) do check.equal(result, true) end
        check.heard ""
        for _, result in ipairs(use_everything(255, 10)) do check.equal(result, false) end
        check.heard "MouseMove MouseMove MouseWheel MouseButtonDown MouseButtonUp KeyDown CharacterKey KeyUp"
        check.equal(find("T").Text, "w")
        -- A gesture belongs to where it began.
        check.drag(100, 100, 300, 200) check.heard ""
        check.drag(300, 200, 100, 100) check.heard "MouseMove MouseButtonDown MouseMove MouseButtonUp"
        inject.key_down "T"
        find("T").Focused = true
        inject.char "t" inject.key_up "T"
        check.heard "KeyDown CharacterKey KeyUp"
        assert(find("T").Text == "w" and not lt.input.key_down "T")""")


def test_bubbling_stopping_and_removal(game):
    game.play('<Panel Name="P"><Button Name="B" Text="好" OnClick="named"/></Panel>',
              lua='function scene:named() check.note "xml" end', enter="""
        local button = find "B"
        local function stop(event) check.note "stop" event:stop() end
        local function once() check.note "once" button:off("Click", once) end
        button:on("Click", once)
        button:on("Click", function() check.note "last" end)
        check.listen("P", "Click") check.listen("Main", "Click")
        check.click_on(button) check.heard "xml once last B.Click B.Click"
        find("P"):on("Click", stop)
        button:off("Click", "named")
        check.click_on(button) check.heard "last B.Click stop"
        button:off "Click" find("P"):off("Click", stop)
        check.click_on(button) check.heard "B.Click B.Click"
        button:on("KeyDown", stop)
        assert(check.keys "Enter" and check.keys "Q") check.heard "stop stop" """)


def test_capture_and_repeated_clicks(game):
    game.play('<Button Name="A" Dimension="0 0 50 50"/><Button Name="B" Dimension="60 0 50 50"/>', enter="""
        check.listen("Main", "Click DoubleClick TripleClick")
        for _ = 1, 3 do check.click_on "A" inject.time(0.3) end
        check.heard "A.Click A.Click A.DoubleClick A.Click A.TripleClick"
        check.click_on "B" inject.time(0.5) check.click_on "B" check.click(62, 2)
        check.heard "B.Click B.Click B.Click"
        check.listen("Main", "MouseMove MouseButtonUp") check.listen("B", "MouseEnter")
        check.drag(9, 9, 70, 9)
        check.heard "A.MouseMove A.MouseMove A.MouseButtonUp B.MouseEnter" """)


def test_drag_and_drop(game):
    game.play("""<Panel Dimension="0 0 40 40">
          <Button Name="Ware" Dimension="0 0 40 40" Draggable="true"/></Panel>
        <Panel Name="Slot" Dimension="100 0 50 50"><Panel Dimension="5 5 40 40"/></Panel>""", enter="""
        local ware = find "Ware"
        check.listen(ware, "Click")
        ware:on("Dropped", function(event)
          check.note(("%s@%d,%d"):format(event.other and event.other.Name, event.dx, event.dy))
        end)
        find("Slot"):on("Received", function(event) check.note(event.other.Name) end)
        inject.mouse_position(10, 10) inject.mouse_button_down "Left" inject.mouse_position(120, 30)
        check.rect(ware, 110, 20, 40, 40)
        inject.mouse_button_up "Left"
        check.heard "Ware Slot@110,20"
        check.rect(ware, 0, 0, 40, 40)
        check.drag(10, 10, 10, 200) check.heard "nil@0,190"
        check.drag(10, 10, 12, 12) check.heard "Ware.Click"
        ware:on("Dragged", function() ware:destroy() end)
        check.drag(10, 10, 120, 30) check.heard "" """)


def test_tab_order_and_moves_by_direction(game):
    game.play("""<Grid Columns="3" Width="300"><Button Name="A"/><Button Name="B" Enabled="false"/>
        <Button Name="C" TabIndex="2"/><Button Name="D"/><Button Name="E" TabIndex="1"/><Button Name="F"/>
        <Button Name="G" Focusable="false"/><Button Name="H"/>
        <Button Name="I" Visible="false"/></Grid>""", enter="""
        for name in ("ABCDEFGHI"):gmatch "." do
          find(name):on("GainFocus", function() check.note(name) end)
        end
        assert(not check.keys "Down" and not check.keys "PadA", "without a focus, keys are the game's")
        check.keys(("Tab "):rep(7) .. "Shift+Tab Shift+Tab")
        check.heard "E C A D F H E H F"
        check.keys "Up Left Left PadDown PadRight PadDown PadDown"
        check.heard "C A D E H" """)


def test_handlers_may_destroy_their_window_and_inject(game):
    game.play(enter="""
        for _, case in ipairs { { "Button", "MouseEnter" }, { "Button", "MouseButtonDown" },
            { "Button", "Click" },
            { "Button", "GainFocus" }, { "Button", "MouseButtonUp" }, { "CheckBox", "Changed" },
            { "TrackBar", "Changed" }, { "TextBox", "KeyDown" }, { "TextBox", "CharacterKey" },
            { "TextBox", "Changed" }, { "Console", "EnterPressed" }, { "ComboBox", "Click" } } do
          local window = find("Main"):add("Window", { Dimension = { 0, 0, 250, 200 } })
          local widget = window:add(case[1])
          inject.mouse_position(300, 230)
          widget:on(case[2], function() window:destroy() check.click(9, 9) check.keys "Tab" end)
          widget:on(case[2], function() check.note "too late" end)
          check.click_on(widget) inject.char "好" check.keys "Enter"
          assert(not window:exists(), case[2])
          check.heard ""
        end
        local first, second = find("Main"):add("Button"), find("Main"):add("CheckBox", { X = 100 })
        first:on("Click", function() check.click_on(second) check.note(second.Checked) end)
        check.click_on(first) check.heard "true" """)


def test_a_handler_on_a_sheet_leaves_the_empty_screen_to_the_game(game):
    game.play('<Button Name="B" Dimension="10 10 50 30"/>', enter="""
        check.listen("Main", "Click")
        check.equal(check.click(200, 200), false)
        check.equal(check.click_on("B"), true)
        check.heard("B.Click")""")


@pytest.mark.parametrize("asked, refused, focused", [
    ("A", "A", ""), ("A", "Both", ""), ("Both", "A", ""), ("Both", "B", "A"), ("A", "B", "A")])
def test_a_script_can_refuse_the_focus_that_the_file_asks_for(game, asked, refused, focused):
    layout = '<Row Name="Both"><TextBox Name="A"/><TextBox Name="B"/></Row>'
    run = game.play(layout.replace(f'"{asked}"', f'"{asked}" Focused="true"'),
                    enter=f'find("{refused}").Focused = false', update='inject.char "x"')
    assert "".join(name for name in "AB" if run.widget(name)["text"]) == focused


def test_giving_up_the_focus_leaves_it_to_the_widget_that_has_asked(game):
    run = game.play('<TextBox Name="A" Focused="true"/><TextBox Name="B"/>', update="""
        inject.char "a"
        find("B").Focused = true
        find("A").Focused = false
        inject.char "b" """)
    assert [run.widget(name)["text"] for name in "AB"] == ["a", "b"]
