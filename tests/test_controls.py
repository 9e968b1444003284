"""Buttons, bars, lists, menus and tabs, driven by the mouse, the keyboard and a gamepad."""
import itertools

import numpy
import pytest

ITEMS = """<ListItem Name="A" Text="甲"/><ListItem Name="B" Text="乙" Enabled="false"/>
    <ListItem Name="C" Text="丙"/>"""


def test_button(game):
    game.play("""<Button Name="B" Text="好"><Image Name="Icon" Dimension="0 0 9 9" Background="#ff0000"/>
        </Button>""", enter="""
        check.listen("B", "Click")
        check.click_on "Icon"
        check.heard "B.Click"
        check.click_on("B", "Right")
        check.heard ""
        assert(check.keys "Enter Space PadA")
        check.heard "B.Click B.Click B.Click"
        inject.key_down "Enter" inject.key_down "Enter" inject.key_up "Enter"
        check.heard "B.Click"
        find("B").Enabled = false
        assert(check.click_on "B" and not check.keys "Enter")
        check.heard "" """)


def test_check_box_and_radio_button(game):
    game.play("""<Column><CheckBox Name="C" Text="甲"/>
        <Row><RadioButton Name="R1" Checked="true"/><RadioButton Name="R2"/></Row>
        <Row><RadioButton Name="Apart" Checked="true"/></Row></Column>""", enter="""
        local box, first, second = find "C", find "R1", find "R2"
        check.listen("Main", "Changed")
        check.click_on(box) check.equal(box.Checked, true)
        check.keys "Space" check.equal(box.Checked, false)
        check.keys "PadA" check.equal(box.Checked, true)
        check.heard "C.Changed C.Changed C.Changed"
        check.click_on(second) check.click_on(second)
        assert(second.Checked and not first.Checked and find("Apart").Checked)
        check.heard "R2.Changed"
        check.keys "PadLeft PadA"
        assert(first.Checked and not second.Checked)
        check.heard "R1.Changed"
        box.Checked, second.Checked = false, true
        inject.time(1)
        assert(not first.Checked)
        check.heard "" """)


def test_n_state_button(game):
    game.play("""<NStateButton Name="N"><State Text="一"/><State Text="二"/><State Text="锁" Enabled="false"/>
        <State Text="很长的三"/></NStateButton>""", enter="""
        local button = find "N"
        local width = button.Width
        button:on("Changed", function() check.note(button.SelectedIndex .. button.Text) end)
        check.click_on(button) check.keys "Enter PadA" check.click_on(button, "Right")
        check.heard "2二 4很长的三 1一 4很长的三"
        check.equal(button.Width, width)
        button.SelectedIndex = 2
        inject.time(1)
        check.equal(button.Text, "二")
        check.heard "" """)


def test_track_bar(game):
    # The thumb is 18 wide, so its centre travels from 9 to 109.
    game.play("""<TrackBar Name="H" Dimension="0 0 118 18" Padding="0" Max="100" Step="5"/>
        <TrackBar Name="V" Dimension="200 0 18 118" Padding="0" Orientation="Vertical"/>""", enter="""
        find("Main"):on("Changed", function(event) check.note(event.target.Value) end)
        check.click(9 + 42, 9) check.drag(9 + 40, 9, 9 + 61, 200) check.drag(9 + 60, 9, 900, 9)
        check.heard "40 60 100"
        check.keys "Right Left PadLeft PageDown Home End"
        check.heard "95 90 75 0 100"
        check.hover "H" inject.mouse_wheel(-2)
        check.heard "90"
        check.click(209, 109 - 25) check.keys "Up PadUp Down"
        check.heard "0.25 0.35 0.45 0.35"
        find("H").Value = 500
        inject.time(1)
        check.equal(find("H").Value, 100)
        check.heard "" """)


@pytest.mark.parametrize("way, rect, swap, back, on", [("Horizontal", "220 10", "a, b", "Left", "PadRight"),
                                                       ("Vertical", "10 220", "b, a", "Up", "PadDown")])
def test_scroll_bar(game, way, rect, swap, back, on):
    # Arrows of 10 leave a track of 200. The thumb is half of that, and travels a pixel for each unit.
    game.play(f"""<ScrollBar Name="S" Dimension="0 0 {rect}" Orientation="{way}" Max="100" Page="100"
        Step="1"/>""", enter=f"""
        local function go(a) local b = 5 inject.mouse_position({swap}) end
        local function pull(from, to)
          go(from) inject.mouse_button_down "Left" go(to) inject.mouse_button_up "Left"
        end
        find("S"):on("Changed", function(event) check.note(event.target.Value) end)
        pull(215, 215) pull(50, 80) pull(5, 5) pull(200, 200) pull(20, 20)
        check.heard "1 31 30 100 0"
        check.keys "{on} {on} {back} End Home"
        check.heard "1 2 1 100 0"
        go(215) inject.mouse_button_down "Left"
        inject.time(0.4) check.heard "1"
        inject.time(0.11) inject.time(0.07) check.heard "2 3"
        inject.mouse_button_up "Left"
        find("S").Value = 50
        inject.time(1)
        check.heard "" """)


def test_list(game):
    game.play(f'<List Name="L" Dimension="0 0 100 200">{ITEMS}</List>', enter="""
        local list = find "L"
        list:on("Changed", function() check.note(list.SelectedIndex) end)
        check.listen(list, "Click")
        check.click_on "C" check.click_on "B" check.click_on "C"
        check.heard "3 C.Click C.Click"
        check.keys "Up Up PadDown Home End PadA"
        check.heard "1 3 1 3 C.Click"
        find("A"):destroy()
        check.equal(list.SelectedIndex, 2)
        list.SelectedIndex = 0
        inject.time(1)
        check.heard "" """)


def test_keys_pass_over_hidden_rows(game):
    game.play('<List Name="L" Focused="true"><ListItem Repeat="3000" Visible="{index == 7}"/></List>',
              enter="""
        check.keys "End"
        check.equal(find("L").SelectedIndex, 7)""")


def test_combo_box(game):
    game.play(f'<ComboBox Name="Box" Placeholder="选">{ITEMS}</ComboBox><Button Name="Other" X="200"/>',
              enter="""
        local box = find "Box"
        box:on("Changed", function() check.note(box.SelectedIndex .. box.Text) end)
        check.listen("Other", "Click")
        check.equal(box.Text, "")
        check.click_on(box) check.click_on "B" check.click_on "C"
        check.heard "3丙"
        assert(not check.click_on "C", "it has closed")
        check.click_on(box) check.click_on "Other"
        check.heard ""
        check.click_on(box) check.click_on(box)
        check.keys "Enter Up Escape"
        check.heard ""
        check.keys "Space Up Enter PadA PadDown PadA PadA PadUp PadB"
        check.heard "1甲 3丙"
        box.SelectedIndex = 1
        inject.time(1)
        check.equal(box.Text, "甲")
        check.heard "" """)


def test_menu(game):
    game.play(f"""<Menu><MenuList Name="File" Text="档">{ITEMS}<Separator/>
          <MenuList Name="More" Text="更多"><ListItem Name="Deep" Text="深"/></MenuList></MenuList>
        <MenuList Name="View" Text="视"><CheckBox Name="Map" Text="图"/></MenuList></Menu>""", enter="""
        for _, name in ipairs { "A", "B", "C", "Deep" } do check.listen(name, "Click") end
        check.listen("Map", "Changed")
        local function is_open() return inject.mouse_position(319, 239) end
        check.click_on "File" check.click_on "B" assert(is_open())
        check.click_on "C" assert(not is_open())
        check.click_on "File" check.hover "More" check.click_on "Deep" assert(not is_open())
        check.heard "C.Click Deep.Click"
        check.click_on "File" check.hover "View" check.click_on "Map" assert(is_open())
        check.heard "Map.Changed"
        check.keys "Escape" assert(not is_open())
        find("File").Focused = true
        check.keys "Down Down Enter  Enter Up Right Enter  PadA PadRight PadA PadB"
        check.heard "C.Click Deep.Click Map.Changed"
        assert(not is_open())""")


def test_tabs(game):
    game.play("""<Tabs Name="T" Dimension="0 0 300 200">
        <Tab Name="One" Text="一"><Button Name="B1" Text="甲"/></Tab><Tab Text="二" Enabled="false"/>
        <Tab Name="Three" Text="三"><CheckBox Name="B3"/></Tab></Tabs>""", enter="""
        local tabs = find "T"
        tabs:on("Changed", function() check.note(tabs.SelectedIndex) end)
        check.listen("B1", "Click")
        check.click(48 + 24, 10) check.heard ""
        check.click(96 + 24, 10) check.heard "3"
        check.click_on "B3" check.heard ""
        assert(find("B3").Checked)
        check.keys "Ctrl+Tab Right Right PadLeft PadR PadL PadDown PadA"
        check.heard "1 3 1 3 1 B1.Click"
        tabs.SelectedIndex = 3
        inject.time(1)
        check.heard ""
        find("Three"):destroy()
        check.equal(tabs.SelectedIndex, 1)""")


def test_console(game):
    game.play('<Console Name="C" Dimension="0 0 200 150" MaxLines="3" Text="旧"/>', enter="""
        local console = find "C"
        console:on("EnterPressed", function(event) check.note(event.text) end)
        check.click(50, 30)
        inject.char "一" check.keys "Enter Enter" inject.char "{二}" check.keys "PadA"
        check.heard "一 {二}"
        check.equal(console.Text, "旧\\n一\\n{二}")
        inject.char "稿" check.keys "Up Up Up Down Down Enter Up Up Up Enter"
        check.heard "稿 一"
        check.equal(console.Text, "{二}\\n稿\\n一")
        console:print "a\\r\\nb"
        check.equal(console.Text, "一\\na\\nb")
        local objects = lt.stats().objects
        for i = 1, 500 do console:print(tostring(i)) end
        check.equal(lt.stats().objects, objects)
        console.Input = false
        assert(not inject.char "x")
        console:clear()
        check.equal(console.Text, "")""")


STATEFUL = {
    "Button": '<Button Text="好" {}/>', "CheckBox": '<CheckBox Text="好" {}/>',
    "RadioButton": '<RadioButton Text="好" {}/>',
    "NStateButton": '<NStateButton {}><State Text="好"/></NStateButton>',
    "ComboBox": "<ComboBox {}><ListItem/></ComboBox>", "MenuList": '<MenuList Text="好" {}/>',
    "TrackBar": '<TrackBar Value="0.5" {}/>', "ScrollBar": '<ScrollBar Value="0.5" {}/>',
    "TextBox": "<TextBox {}/>",
    "ListItem": '<List Padding="0" {}><ListItem Text="好" Height="32"/></List>',
    "Tabs": '<Tabs {}><Tab Text="好好好好"/></Tabs>',
}


@pytest.mark.parametrize("skin", ["dark", "light"])
def test_each_state_has_a_look_of_its_own(game, skin):
    """Each widget is shown four times: plain, disabled, focused, and under the mouse."""
    for name, element in STATEFUL.items():
        cells = "".join(element.format(f'Name="W{i}" Dimension="{10 + 120 * i} 10 100 32" {extra}')
                        for i, extra in enumerate(["", 'Enabled="false"', "", ""]))
        game.write_scene(f'<Panel Skin="{skin}" Style="Page" Dimension="0 0 100% 100%">{cells}</Panel>',
                         update="""
            if frame > 1 then return end
            check.hover "W3"
            if lt.args.press then inject.mouse_button_down "Left" end
            find("W2").Focused = true""")
        hovered, pressed = (game.run("main.scene", *words, size=(480, 52), frames=10).picture
                            for words in ([], ["--arg", "press=1"]))
        looks = dict(zip(["plain", "disabled", "focused", "hover"], numpy.hsplit(hovered, 4)))
        looks["pressed"] = pressed[:, 360:]
        for one, other in itertools.combinations(looks, 2):
            assert (abs(looks[one] - looks[other]).max(axis=2) > 6).sum() > 12, (name, one, other)
