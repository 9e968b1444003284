"""Windows, scrolling, popups, tooltips, sheets and stacked layouts."""
from harness import LAYOUT

ROWS = "".join(f'<Button Name="B{i}" Height="40"/>' for i in range(1, 11))


def test_a_window_resizes_within_its_limits(game):
    game.play('<Window Name="W" Dimension="50 20 150 100" MinSize="120 80" MaxSize="200 0"/>', enter="""
        check.drag(195, 115, 205, 135) check.rect("W", 50, 20, 160, 120)
        check.drag(209, 90, 900, 0) check.rect("W", 50, 20, 200, 120)
        check.drag(51, 90, 300, 90) check.rect("W", 130, 20, 120, 120)
        check.drag(180, 139, 0, 900) check.rect("W", 130, 20, 120, 220)
        check.drag(180, 239, 180, 0) check.rect("W", 130, 20, 120, 80)
        find("W").Resizable = false
        check.drag(245, 95, 280, 130) check.rect("W", 130, 20, 120, 80)""")


def test_scrolling_by_wheel_bar_drag_and_key(game):
    game.play(f'<Panel Name="P" Dimension="0 0 100 106" Flow="Column" Gap="0">{ROWS}</Panel>', enter="""
        local panel = find "P"
        check.listen(panel, "Click")
        inject.mouse_position(20, 20)
        assert(inject.mouse_wheel(-1))
        check.rect("B2", 0, 40 - 56, 100 - 14, 40)
        inject.mouse_wheel(-99) check.equal(panel.ScrollY, 400 - 106)
        inject.mouse_wheel(99) check.equal(panel.ScrollY, 0)
        check.drag(20, 90, 20, 60) check.equal(panel.ScrollY, 30)
        inject.mouse_button_down "Left" inject.mouse_move(0, -20) inject.mouse_move(0, 20)
        inject.mouse_button_up "Left"
        check.heard ""
        check.drag(20, 60, 22, 58)
        check.heard "B3.Click"
        check.drag(93, 20, 93, 500) check.equal(panel.ScrollY, 294)
        check.click(93, 10) check.equal(panel.ScrollY, 294 - 106)
        panel.ScrollY, find("B1").Focused = 0, true
        check.keys "PadDown PadDown PadDown" check.equal(panel.ScrollY, 160 - 106)
        for i = 2, 10 do find("B" .. i):destroy() end
        check.rect("B1", 0, 0, 100, 40)""")


def test_an_inner_list_scrolls_first_and_a_log_follows_its_end(game):
    game.play(f"""<Panel Name="Outer" Dimension="0 0 150 100"><Panel Dimension="0 0 9 300"/>
          <List Name="Inner" Dimension="0 0 100 90" Padding="0" Gap="0">{ROWS}</List></Panel>
        <Panel Name="Log" Dimension="200 0 100 100" Flow="Column" Gap="0" FollowEnd="true"/>""", enter="""
        check.drag(20, 80, 20, 50)
        check.equal(find("Inner").ScrollY, 30) check.equal(find("Inner").SelectedIndex, 0)
        inject.mouse_wheel(-9) check.equal(find("Outer").ScrollY, 0)
        inject.mouse_wheel(-1) check.equal(find("Outer").ScrollY, 56)
        local log = find "Log"
        log:add("Panel", { Height = 150 }) check.equal(log.ScrollY, 50)
        log:add("Panel", { Height = 100 }) check.equal(log.ScrollY, 150)
        check.hover(log) inject.mouse_wheel(1)
        log:add("Panel", { Height = 100 }) check.equal(log.ScrollY, 94)""")


def test_popups_escape_their_clip_and_stay_on_the_screen(game):
    run = game.play("""<Panel Dimension="250 200 70 40"><ComboBox Name="Box" Width="70">
          <ListItem Name="Item" Repeat="40" Text="第{index}件很长的兵器" Background="#00ff00"/></ComboBox></Panel>
        <MenuList Name="Menu" Text="单" X="280">
          <MenuList Name="Sub" Text="子"><ListItem Name="Leaf"/></MenuList>
        </MenuList>""", enter="""
        check.click_on "Menu" check.hover "Sub"
        local sub, leaf = find("Sub").ScreenRect, find("Leaf").ScreenRect
        assert(sub.x + sub.width <= 320 and leaf.x >= 0 and leaf.x + leaf.width <= sub.x)
        check.keys "Escape Escape"
        check.click_on "Box" check.keys "End"
        check.click_on(find("Box"):children()[39])
        check.equal(find("Box").SelectedIndex, 39)
        check.click_on "Box" """)
    [(x, y, width, height)] = [widget["rect"] for widget in run.dump["widgets"]
                               if widget["type"] == "DropDown" and widget["visible"]]
    assert 0 <= x < 250 and x + width <= 320 and y >= 0 and y + height <= 200
    assert (run.picture[50:150, round(x) + 10] == [0, 255, 0]).all(axis=1).sum() > 80


def test_a_tooltip_comes_after_a_rest_and_goes_on_a_press(game):
    def tips(steps):
        run = game.play('<Button Name="B" Anchor="BottomRight" Text="好" Tooltip="这是提示"/>', enter=steps)
        return [widget for widget in run.dump["widgets"] if widget["type"] == "Tooltip"]

    assert not tips('check.hover "B" inject.time(0.4)')
    assert not tips('check.hover "B" inject.time(0.6) check.click_on "B" inject.time(9)')
    for steps in 'check.hover "B"', 'check.keys "Tab"':
        [tip] = tips(steps + " inject.time(0.6)")
        x, y, width, height = tip["rect"]
        assert tip["lines"] == ["这是提示"] and x + width <= 320 and y + height <= 240 - 15


def test_a_modal_window_takes_all_input_and_gives_the_focus_back(game):
    game.play("""<Button Name="Under" Text="下"/>
        <Window Name="M" Modal="true" Visible="false" Dimension="100 60 150 100" Flow="Row">
          <Button Name="Yes"/><TextBox Name="Box" Width="50"/></Window>""", enter="""
        check.listen("Under", "Click") check.listen("M", "Click Closed")
        check.click_on "Under" check.heard "Under.Click"
        for _, key in ipairs { "Escape", "PadB" } do
          find("M").Visible = true
          assert(check.click_on "Under" and check.click(5, 230) and check.keys "W" and inject.mouse_wheel(1))
          check.keys("Enter Tab Tab PadLeft PadUp PadA Tab " .. key)
          check.heard "Yes.Click Yes.Click M.Closed"
          assert(find("Under").Focused and not check.click(5, 230))
          find("Under").Focused = true
          check.keys "Enter" check.heard "Under.Click"
        end""")


def test_sheets_switch_and_layouts_stack(game):
    def layer(name, width):
        return LAYOUT.format(f'<Button Name="{name}" Dimension="0 0 {width} 40" OnClick="hit"/>')

    game.write_scene(files={
        "main.scene": '<Scene Script="main.lua" Layout="a.xml 第 二.xml"/>', "a.xml": layer("A", 300),
        "第 二.xml": layer("B", 200), "c.xml": """<QuickGUILayout>
          <Sheet Name="One"><Button Name="C" Dimension="0 0 100 40" OnClick="hit"/></Sheet>
          <Sheet Name="Two"><Button Name="D" Dimension="100 0 100 40" OnClick="hit"/></Sheet>
        </QuickGUILayout>"""},
        lua="function scene:hit(event) check.note(event.target.Name) end", enter="""
        local function sweep() for x = 250, 50, -100 do check.click(x, 20) end end
        sweep() check.heard "A B B"
        local top = lt.open_layout "c.xml"
        sweep() check.heard "A B C"
        top.ActiveSheet = "Two"
        assert(not check.keys "Enter", "a hidden sheet has lost the focus")
        sweep() check.heard "A D B"
        top:destroy()
        sweep() check.heard "A B B" """)
    game.run("main.scene")


def test_a_script_cannot_add_to_what_the_engine_made(game):
    game.play('<ComboBox Name="Box"><ListItem Text="甲"/></ComboBox><Console Name="Log" X="150" Width="150"/>',
              enter="""
        local part
        find("Main"):on("MouseButtonDown", function(event) part = event.target end)
        check.click_on "Box"
        check.click(2, find("Box").Height + 20)
        check.equal(part.Type, "DropDown")
        check.fails(function() part:add("Panel") end, "the engine made this DropDown")""")
