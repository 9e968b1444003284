"""Sheet, Window, Panel, Label, Button, Image and ProgressBar, driven through lt.inject."""
import shutil

import numpy
import pytest

ON_BLACK = 'Background="#000000"'
FLAT = 'BorderWidth="0" Radius="0"'
RED, GREEN, BLUE, WHITE = [255, 0, 0], [0, 255, 0], [0, 0, 255], [255, 255, 255]


def extent(mask):
    """x, y, width and height of what is true."""
    ys, xs = mask.nonzero()
    return [xs.min(), ys.min(), xs.max() + 1 - xs.min(), ys.max() + 1 - ys.min()]


def test_the_original_sheet_gives_its_two_windows(game, shared):
    shutil.copy(shared / "reference/sheet.xml", game.root)
    run = game.run("sheet.xml", size=(400, 420))
    assert run.widget("MainWindow")["rect"] == [10, 10, 320, 180]
    assert run.widget("TestWindow")["rect"] == [10, 220, 320, 180]
    assert abs(run.crop("MainWindow") - run.crop("TestWindow"))[10:-10].max() <= 3
    assert (run.picture[100, 100] != run.picture[100, 390]).any()


def test_one_sheet_is_active_and_draws_nothing_of_its_own(game):
    game.write_scene(attributes='Background="#102030"', update="""
        check.equal(check.click(5, 5), frame == 2)
        find("Two"):parent().ActiveSheet = lt.args.next""", files={"main.xml": """
        <QuickGUILayout ActiveSheet="Two">
          <Sheet Name="One"><Button Name="B" Dimension="0 0 50 50"/></Sheet><Sheet Name="Two" Skin="qgui"/>
        </QuickGUILayout>"""})
    empty = game.run("main.scene", "--arg", "next=Two")
    assert (empty.picture == [0x10, 0x20, 0x30]).all() and not empty.widget("B")["visible"]
    switched = game.run("main.scene", "--arg", "next=One", frames=2)
    assert (switched.crop("B") != [0x10, 0x20, 0x30]).any() and not switched.widget("Two")["visible"]


def test_children_of_a_window_start_below_its_title_bar(game):
    run = game.play("""
        <Window Name="W" Text="商店" Dimension="20 30 200 150"><Label Name="L" X="8" Y="8"/></Window>""")
    [bar] = [widget for widget in run.dump["widgets"] if widget["type"] == "TitleBar"]
    assert bar["rect"][:3] == [20, 30, 200] and bar["text"] == run.widget("W")["text"] == "商店"
    assert run.widget("L")["rect"][:2] == pytest.approx([28, 38 + bar["rect"][3]], abs=2)


def test_the_title_bar_drags_its_window(game):
    run = game.play("""<Window Name="W" Dimension="20 30 150 100"><Label Name="L"/></Window>
        <Window Name="Fixed" Dimension="200 0 100 60" Movable="false"/>""", enter="""
        local window = find("W")
        local function is_at(place) check.equal(window.X .. " " .. window.Y, place) end
        check.drag(60, 100, 90, 110)
        is_at "20 30"
        check.drag(210, 10, 250, 90)
        check.equal(find("Fixed").X, 200)
        inject.mouse_position(40, 40)
        inject.mouse_button_down("Right")
        inject.mouse_move(10, 10)
        inject.mouse_button_up("Right")
        is_at "20 30"
        inject.mouse_position(40, 40)
        inject.mouse_button_down("Left")
        assert(inject.mouse_move(-5000, 5000))
        assert(window.X + window.Width > 0 and window.Y < 240)
        inject.mouse_position(70, 90)
        inject.mouse_button_up("Left")
        inject.mouse_move(10, 10)
        is_at "50 80" """)
    assert run.widget("W")["rect"] == [50, 80, 150, 100]
    assert run.widget("L")["rect"][0] == pytest.approx(50, abs=2)


def test_a_press_raises_a_window(game):
    game.write_scene(f"""
        <Window Name="A" Dimension="0 0 150 150"><Panel Dimension="0 0 150 150" Background="#ff0000" {FLAT}/>
        </Window>
        <Window Name="B" Dimension="50 20 150 150"><Panel Dimension="0 0 99 99" Background="#0000ff" {FLAT}/>
        </Window>""", enter="""
        for _, name in ipairs { "A", "B" } do find(name):on("MouseButtonDown", function() print(name) end) end
        """, update="check.click(frame == 2 and 20 or 100, 100)")
    assert list(game.run("main.scene").picture[100, 100]) == BLUE
    run = game.run("main.scene", frames=3)
    assert list(run.picture[100, 100]) == RED and run.printed == ["B", "A", "A"]


def test_the_close_button_hides_its_window(game):
    run = game.play("""
        <Window Name="W" Dimension="0 0 150 100" OnClosed="closed"><Label Name="L" Text="内"/></Window>""",
                    lua="function scene:closed(event) print(event.target.Name) end", update="""
        if frame == 1 then check.drag(135, 14, 135, 80) assert(find("W").Visible) end
        if frame == 2 then check.click(135, 14) check.equal(check.click(50, 50), false) end""",
                    frames=2, attributes=ON_BLACK)
    assert run.printed == ["W"] and not run.widget("L")["visible"] and not run.picture.any()


def test_what_counts_as_a_click(game):
    game.play('<Panel Name="P" Dimension="0 0 200 100"><Button Name="B" Dimension="10 10 80 30"/></Panel>',
              enter="""
        local button, clicks = find("B"), 0
        button:on("Click", function() clicks = clicks + 1 end)
        local function gives(count, gesture, ...)
          clicks = 0
          gesture(...)
          check.equal(clicks, count)
          inject.time(1)
        end
        gives(1, check.click, 20, 20)
        gives(0, check.click, 20, 20, "Right")
        gives(0, check.click, 100, 20)
        gives(0, check.drag, 20, 20, 150, 20)
        gives(0, check.drag, 150, 20, 20, 20)
        gives(1, check.drag, 20, 20, 80, 30)
        gives(1, function()
          inject.mouse_button_down("Left")
          inject.time(5)
          inject.mouse_button_up("Left")
        end)
        gives(0, inject.mouse_button_up, "Left")
        for _, property in ipairs { "Enabled", "Visible" } do
          for _, widget in ipairs { button, find("P") } do
            widget[property] = false
            gives(0, check.click, 20, 20)
            widget[property] = true
          end
        end
        gives(1, check.click, 20, 20)""")


def test_mouse_events_and_what_is_consumed(game):
    run = game.play('<Button Name="B" Dimension="10 10 80 30"/><Label Text="字" Dimension="100 0 50 50"/>',
                    enter="""
        for name in ("MouseEnter MouseLeave MouseButtonDown MouseButtonUp Click DoubleClick"):gmatch "%a+" do
          find("B"):on(name, function() print(name) end)
        end
        check.equal(inject.mouse_position(5, 20), false)
        check.equal(inject.mouse_move(5, 0), true)
        check.equal(inject.mouse_wheel(1), true)
        check.equal(check.click(20, 20), true)
        check.click(20, 20)
        inject.mouse_leaves()
        check.equal(check.click(110, 20), false)
        check.equal(inject.mouse_wheel(1), false)""")
    click = ["MouseButtonDown", "MouseButtonUp", "Click"]
    assert run.printed == ["MouseEnter", *click, *click, "DoubleClick", "MouseLeave"]


def test_a_button_shows_its_state(game):
    game.write_scene('<Button Name="B" Text="购买" Dimension="10 10 80 30"/>', enter="""
        local state = lt.args.state
        if state == "hover" or state == "pressed" or state == "left" then inject.mouse_position(20, 20) end
        if state == "pressed" then inject.mouse_button_down("Left") end
        if state == "left" then inject.time(1) inject.mouse_leaves() end
        find("B").Enabled = state ~= "disabled"
        inject.time(1)""")
    looks = {state: game.run("main.scene", "--arg", f"state={state}", frames=20).crop("B").tobytes()
             for state in ("plain", "hover", "pressed", "disabled", "left")}
    assert looks["left"] == looks["plain"] and len(set(looks.values())) == 4


def test_a_panel_clips_the_pixels_and_the_clicks_of_its_children(game):
    run = game.play(f"""<Panel Dimension="20 20 50 40" {FLAT}>
          <Panel Dimension="30 -10 100 30" Background="#ff0000" {FLAT}/></Panel>""", enter="""
        check.equal(check.click(60, 25), true)
        check.equal(check.click(90, 25), false)""")
    assert extent((run.picture == RED).all(axis=2)) == [50, 20, 20, 20]


def test_the_interface_blends_srgb_values_over_the_world(game):
    run = game.play(f"""<Panel Dimension="0 0 160 240" Background="#ff000080" {FLAT}/>
        <Panel Dimension="160 0 160 240" Background="#ff0000" Opacity="0.25" {FLAT}/>""",
                    '<Camera Z="2"/><Mesh Color="#0000ff" Lit="false"/>')
    assert abs(run.picture[120, [150, 170]] - [[128, 0, 127], [64, 0, 191]]).max() <= 1


def test_a_label_fits_aligns_and_colours_its_text(game):
    middles = {"Left": 10, "Center": 50, "Right": 90}
    run = game.play("".join(f'<Label Name="{side}" Text="国" FontSize="20" Align="{side}" TextColor="#00ff00" '
                            f'Dimension="0 {40 * i} 100 40"/>' for i, side in enumerate(middles))
                    + '<Label Name="Fit" Y="150" Text="一二三&#10;四" FontSize="20" LineHeight="30"/>',
                    attributes=ON_BLACK)
    for side, middle in middles.items():
        x, y, width, height = extent(run.crop(side).any(axis=2))
        assert [x + width / 2, y + height / 2] == pytest.approx([middle, 20], abs=1.5)
        assert list(run.crop(side).max(axis=(0, 1))) == GREEN
    assert run.widget("Fit")["rect"] == [0, 150, 60, 60]


def test_an_image_shows_its_pixels(game):
    noise = numpy.random.default_rng(1).integers(0, 256, (30, 300, 3))
    run = game.play("""<Image Name="Large" Source="large.png"/><Image Name="Small" Y="40" Source="small.png"/>
        <Image Name="Tinted" Y="80" Source="small.png" Color="#00ff00"/>
        <Image Name="Stretched" Dimension="0 120 100 60" Source="quarters.png"/>
        <Image Name="Clear" Y="200" Source="clear.png"/><Image Name="Swapped" Y="210" Source="clear.png"/>""",
                    update='if frame == 2 then find("Swapped").Source = "small.png" end', frames=2,
                    attributes='Background="#0000ff"', files={
                        "large.png": noise, "small.png": noise[:, :21],
                        "quarters.png": numpy.array([[RED, GREEN], [BLUE, WHITE]]),
                        "clear.png": numpy.array([[[255, 0, 0, 128], [255, 0, 0, 0]]])})
    assert (run.crop("Large") == noise).all()
    assert (run.crop("Small") == noise[:, :21]).all() and (run.crop("Swapped") == noise[:, :21]).all()
    assert (run.crop("Tinted") == noise[:, :21] * [0, 1, 0]).all()
    assert run.crop("Stretched")[::59, ::99].tolist() == [[RED, GREEN], [BLUE, WHITE]]
    assert abs(run.crop("Clear") - [[128, 0, 127], BLUE]).max() <= 1


def test_a_progress_bar_fills_by_its_value(game):
    bars = {"Empty": ('Value="0"', 0), "Quarter": ('Value="0.25"', 50), "Over": ('Value="7"', 200),
            "Range": ('Value="25" Min="10" Max="30"', 150), "None": ('Min="1" Value="1"', 0),
            "Set": ("", 100)}
    run = game.play("".join(f'<ProgressBar Name="{name}" Dimension="0 {30 * i} 200 20" Color="#ff0000" '
                            f'{FLAT} Padding="0" {values}/>'
                            for i, (name, (values, _)) in enumerate(bars.items())),
                    enter='check.equal(find("Over").Value, 1)', update='find("Set").Value = frame / 4',
                    frames=2)
    for name, (_, filled) in bars.items():
        row = run.crop(name)[10]
        assert list(row[:, 0] - row[:, 1] > 100) == [x < filled for x in range(200)], name


def test_a_skin_file_extends_another(game):
    run = game.play('<Panel Name="A" Dimension="0 0 50 50" Skin="my.skin"><Panel Name="B" Style="Go" '
                    'Dimension="25 0 25 50"/></Panel>', files={"my.skin": f"""<Skin Extends="qgui">
        <Rule For="Panel" Background="#ff0000" {FLAT}/><Rule Style="Go" Background="#00ff00"/></Skin>"""})
    assert (run.crop("A")[:, :25] == RED).all() and (run.crop("B") == GREEN).all()
    game.write({"my.skin": '<Skin Extends="my.skin">\n<Rule For="Buton" State="Hovr" Style="Go"/></Skin>'})
    game.run("main.scene", status=1).says(("my.skin:1:7: ", "extends itself"), ("my.skin:2:7: ", '"Button"'),
                                          ("my.skin:2:19: ", '"Hover"'))
