"""A layout file used as a widget."""
import pytest

FILES = {
    "parts/slot.xml": """<Component><Parameter Name="Caption" Default="空"/>
      <Parameter Name="Size" Default="40"/>
      <Parameter Name="Action"/>
      <Row Gap="0"><Button Name="Icon" Text="[{Caption}]" Width="{Size}" OnClick="{Action}"/>
        <Label Name="Mark" Visible="{chosen == Caption}"/></Row></Component>""",
    "parts/pair.xml": """<Component><Parameter Name="Both"/><Column>
      <Component Name="Up" Source="slot.xml" Caption="上{Both}"/>
      <Component Source="slot.xml"/></Column></Component>""",
}


def test_parameters_children_and_nesting(game):
    game.play("""<Component Name="A" Source="parts/slot.xml" Y="100" Caption="{gold}" Size="60" Action="hit">
          <Panel Name="Extra" Width="5" Height="5"/></Component>
        <Component Name="B" Source="parts/slot.xml" Y="150"/>
        <Component Name="P" Source="parts/pair.xml" Both="甲"/>""",
              files=FILES, lua='function scene:hit(event) check.note(event.target.Text) end', enter="""
        self.gold, self.chosen = 7, 7
        check.click_on "A/Icon" check.click_on "B/Icon"
        check.heard "[7]"
        check.rect("Extra", 60, 100, 5, 5)
        assert(find("A/Mark").Visible and not find("B/Mark").Visible)
        check.equal(find("B/Icon").Text, "[空]") check.equal(find("P/Up/Icon").Text, "[上甲]")
        check.fails(function() find "Icon" end, "Icon")""")


def test_what_a_script_gives_stays_text(game):
    game.play(files=FILES, enter="""
        self.gold = 7
        for _, text in ipairs { "{gold}", "}{{", [['" == gold}]], [[it's "so"]], "...", "1.2.3", "-", "" } do
          local slot = find("Main"):add("Component", { Source = "parts/slot.xml", Caption = text, X = 9 })
          check.equal(slot:find("Icon").Text, "[" .. text .. "]")
          assert(not slot:find("Mark").Visible)
          self.chosen = text
          assert(slot:find("Mark").Visible and slot.X == 9, text)
        end""")


FAULTS = {
    "no source": ("", "<Row/>", "main.xml:1:", "needs a Source"),
    "absent": ('Source="d.xml"', "<Row/>", "main.xml:1:", "d.xml"),
    "misspelt": ('Source="c.xml" Captoin="a"', '<Parameter Name="Caption"/><Row/>',
                 "main.xml:1:", '"Caption"'),
    "bad value": ('Source="c.xml" Size="大"', '<Parameter Name="Size"/><Row Width="{Size}"/>',
                  "main.xml:1:", "Width"),
    "itself": ('Source="c.xml"', '<Row><Component Source="c.xml"/></Row>', "c.xml:1:", "uses itself"),
    "two bodies": ('Source="c.xml"', "<Row/><Row/>", "c.xml:1:", "Row or Column"),
    "taken": ('Source="c.xml"', '<Parameter Name="Source"/><Row/>', "c.xml:1:", "is taken"),
}


@pytest.mark.parametrize("attributes, body, place, cure", FAULTS.values(), ids=FAULTS)
def test_a_fault_has_its_place_and_cure(game, attributes, body, place, cure):
    game.play(f"<Component {attributes}/>", files={"c.xml": f"<Component>{body}</Component>"},
              status=1).says((place, cure))
