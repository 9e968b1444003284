"""Tags in a label's text, and links."""
import numpy
import pytest

from typeset import BASELINE, FILES, LINE, ON_BLACK, bounds, inked, read, show, spans

RED = (255, 0, 0)


def rich(game, texts, more="", **how):
    return show(game, {name: f'Rich="true" Text="{text}" {more}' for name, text in texts.items()}, **how)


def test_colour_size_bold_underline_and_icons(game):
    run = rich(game,
               {"Colour": "中[COLOR=#ff0000]文[/color]字", "Size": "中[size=40]中[/size]中", "Bold": "中[b]中[/b]",
                "Line": "中[u]文字[/u]中", "Icon": "中[icon=红.png]文", "Bracket": "[[中]"},
               files={"红.png": numpy.full((8, 8, 3), RED)})
    assert bounds((run.crop("Colour") == RED).all(axis=2)) == (20, BASELINE - 12, 30, BASELINE)
    ink = inked(run.crop("Size"))
    assert spans(ink.any(axis=0)) == [(0, 10), (20, 40), (60, 70)]
    assert run.widget("Size")["rect"][3] == 2 * LINE
    assert bounds(ink[:, :10])[3] == bounds(ink[:, 20:40])[3] == bounds(ink[:, 20:40])[1] + 20
    assert 1.05 < run.crop("Bold")[:, 15:].sum() / run.crop("Bold")[:, :15].sum() < 1.3
    assert spans(inked(run.crop("Line"))[BASELINE + 1:].any(axis=0)) == [(20, 60)]
    assert bounds((run.crop("Icon") == RED).all(axis=2)) == (20, 2, 44, 26)
    assert spans(run.crop("Icon")[BASELINE - 1, :, 1] > 127) == [(0, 10), (44, 54)]
    assert read(run, "Bracket") == "[0 中20 ]40"


def test_colour_underline_and_link_move_no_glyph(game):
    text = "AVATAR To office, かなカナ中文。Wave שלום"
    tags = ["[color=#ffffff]{}[/color]", "[u][color=#ffffff]{}[/color][/u]",
            "[link=a][color=#ffffff]{}[/color][/link]"]
    marked = {str(i): "".join(tag.format(letter) if at % 2 else letter for at, letter in enumerate(text))
              for i, tag in enumerate(tags)}
    run = rich(game, {"Plain": text} | marked, 'FontSize="20"', font="", cell=(440, 30))
    assert run.crop("Plain").any() and (run.crop("0") == run.crop("Plain")).all()
    for name in "12":
        assert (run.crop(name)[:BASELINE + 3] == run.crop("Plain")[:BASELINE + 3]).all()


def test_ruby_is_centred_over_its_text_at_half_the_size(game):
    run = rich(game, {"Narrow": "[ruby=字字]中文[/ruby]中", "Wide": "[ruby=字字字字]中[/ruby]文",
                      "Each": "[ruby=字 字]中文[/ruby]", "Whole": "中文[ruby=字]中文[/ruby]",
                      "Shared": "中文[ruby=字 字]中文[/ruby]"}, 'Wrap="true" Width="60"')

    def starts(name):
        ink = inked(run.crop(name))
        return [[left for left, _ in spans(ink[top:bottom].any(axis=0))]
                for top, bottom in spans(ink.any(axis=1))]

    assert starts("Narrow") == [[10, 20], [0, 20, 40]]
    assert starts("Wide") == [[0, 10, 20, 30], [10, 40]]
    assert starts("Each") == [[5, 25], [0, 20]]
    assert run.widget("Whole")["lines"] == ["中文", "中文"] and run.widget("Shared")["lines"] == ["中文中", "文"]


def test_only_a_rich_label_reads_tags_and_never_in_what_is_bound_or_typed(game):
    run = game.play("""<Label Name="Plain" Text="[b]一[["/>
        <Label Name="Bound" Rich="true" Text="[b]{name}[/b]"/>
        <Label Name="Alone" Rich="true" Text="{name}"/><Label Name="Escaped" Rich="true"/>
        <Label Name="Late" Text="{name}"/><Label Name="Undone" Rich="true" Text="{name}"/>
        <TextBox Name="Box" Text="{typed}" Dimension="0 100 200 30"/>
        <Label Name="Echo" Rich="true" Text="{typed}"/>
        """, frames=3, lua='scene.name, scene.typed = "[size=99][[x][/b]", ""', update="""
        if frame ~= 2 then return end
        find("Escaped").Text = "[u]" .. lt.escape(self.name) .. "[/u]"
        find("Late").Rich, find("Undone").Rich = true, false
        check.click_on "Box"
        for letter in ("[u]a"):gmatch "." do inject.char(letter) end""")
    assert {widget["name"]: widget["text"] for widget in run.dump["widgets"][1:]} == {
        "Plain": "[b]一[[", "Box": "[u]a", "Echo": "[u]a"} | dict.fromkeys(
            ["Bound", "Alone", "Escaped", "Late", "Undone"], "[size=99][[x][/b]")


def test_wrong_markup_is_shown_and_reported_where_it_stands(game):
    faults = {"[colour=#ff0000]": 'did you mean "color"', "[size=big]": "size", "[color]": "[color=#ff8000]",
              "[/b]": "nothing is open", "[b": "write [[", "[icon=lost.png]": "lost.png", "[任务]": "write [["}
    faults[f"[link={'a' * 1024}]"] = "at most 1024 bytes"
    texts = [*faults, "[b][u]一[/b]", "[b]" * 65]
    run = game.play("".join(f'\n<Label Rich="true" Text="{text}"/>' for text in texts), frames=2, warns=True)
    run.says(*((f"main.xml:{line}:", "warning: ", "is shown as text", cause)
               for line, cause in enumerate([*faults.values(), "[/u] must come first", "at most 64"], 2)))
    assert [widget["text"] for widget in run.dump["widgets"][1:]] == [*faults, "一[/b]", "[b]"]


LINKED = 'Rich="true" Font="Posts" Padding="0" Text="中[link=甲]文字中[/link][link=乙]文[/link]"'
LISTEN = 'find("Main"):on("LinkClick", function(event) check.note(event.text) end)'


@pytest.mark.parametrize("more, along, across", [
    ('Width="60"', "x", "y"), ('Vertical="true" Height="60"', "y", "56 - x")], ids=["lines", "columns"])
def test_a_link_is_clicked_on_each_line_that_it_covers(game, more, along, across):
    game.play(f'<Label Wrap="true" {LINKED} {more}/>', files=FILES, frames=2, enter=LISTEN, update=f"""
        if frame == 1 then return end
        for x = 10, 50, 12 do
          for y = 10, 50, 12 do
            local expected = ({{"", "甲", "甲", "甲", "乙", ""}})[({across}) // 28 * 3 + {along} // 20 + 1]
            check.equal(check.click(x, y), expected ~= "")
            check.heard(expected)
          end
        end
        check.click(30, 20, "Right"); check.drag(10, 30, 30, 35); check.heard "" """)


@pytest.mark.parametrize("layout", [
    f'<Button Name="It" Align="Left" {LINKED}/>', f'<List Padding="0"><ListItem Name="It" {LINKED}/></List>',
    f'<Button Name="It" Padding="0" Dimension="0 0 100 28"><Label {LINKED}/></Button>',
], ids=["Button", "ListItem", "Label in a Button"])
def test_links_in_controls(game, layout):
    game.play(layout, files=FILES, frames=2, enter=LISTEN, update="""
        if frame == 1 then return end
        check.click(10, 14); check.heard ""
        check.click(30, 14); check.heard "甲"
        check.keys "Enter"; check.heard ""
        find("It").Enabled = false; check.click(30, 14); check.heard "" """)


def test_a_link_in_a_check_box_leaves_it_as_it_is(game):
    game.play(f'<CheckBox Name="It" {LINKED}/>', files=FILES, frames=2, enter=LISTEN, update="""
        if frame == 1 then return end
        check.click(find("It").ScreenRect.width - 10, 14); check.heard "乙"
        check.equal(find("It").Checked, false)
        check.keys "Space"; check.heard ""; check.equal(find("It").Checked, true)""")


def test_a_link_in_a_list_item_does_not_select_it(game):
    game.play(f'<List Name="It" Padding="0"><ListItem {LINKED}/></List>', files=FILES, frames=2, update="""
        if frame == 1 then return end
        local before = find("It").SelectedIndex
        check.click(30, 14); check.equal(find("It").SelectedIndex, before)
        check.click(10, 14); assert(find("It").SelectedIndex == 1 and before ~= 1)""")


def test_a_link_is_marked_while_the_mouse_is_on_it(game):
    game.write_scene(f"<Label Name='It' {LINKED}/>", files=FILES, attributes=ON_BLACK, update="""
        inject.mouse_position(frame == 2 and 30 or 10, 14)""")
    hovered, left = (game.run("main.scene", frames=frames).crop("It")[4].any(axis=1) for frames in (2, 4))
    assert spans(hovered) == [(20, 80)] and not left.any()
