"""Properties that follow a script's data, and widgets repeated from its arrays."""
import numpy
import pytest

TEXTS = """
    local function texts(widget)
      local all = {}
      for _, child in ipairs(widget:children()) do
        all[#all + 1] = child.Type == "Row" and "(" .. texts(child) .. ")" or child.Text
      end
      return table.concat(all, " ")
    end"""


def test_text_follows_data_and_stays_text(game):
    run = game.play("""<Column Name="C"><Label Name="Gold" Text="金币：{gold}"/>
        <Label Text="{bag.items.1.name}"/>
        <Label Text="{{gold}}{gold:2}"/><Label Text="{twice}"/><Label Name="Last" Text="{名字}"/></Column>""",
                    lua=TEXTS + "\nfunction scene:twice() return 2 * (self.gold or 0) end",
                    frames=2, enter="""
        self.gold, self.bag = 5.0, { items = { { name = "{gold}<b>%s" } } }
        check.equal(texts(find "C"), "金币：5 {gold}<b>%s {gold}5.00 10 ")
        find("Gold").Text = "{gold}"
        self.gold, self.bag = 0.25, nil
        check.equal(texts(find "C"), "{gold}  {gold}0.25 0.5 ")""", update='self["名字"] = frame')
    assert run.widget("Last")["text"] == "2"


def test_conditions_and_other_types(game):
    game.play("""<Panel Name="P" Visible="{gold >= price}" Enabled="{not busy}" Width="{share}%"
        Background="{tint}" Draggable="{mode == 'edit'}"/>""", enter="""
        local panel = find "P"
        assert(not panel.Visible and panel.Enabled and not panel.Draggable)
        self.gold, self.price, self.busy, self.share, self.tint, self.mode = 5, 5, 1, 25, { 1, 0, 0 }, "edit"
        assert(panel.Visible and not panel.Enabled and panel.Draggable and panel.Width == 80)
        self.tint[2] = 1
        check.equal(panel.Background.g, 1)""")


def test_lengths_and_quotes(game):
    game.play("""<Label Name="L" Text="{#bag}件" Visible="{#bag > 1}"
        Enabled="{word == 'it''s'}"/>""", enter="""
        local label = find "L"
        assert(label.Text == "0件" and not label.Visible and not label.Enabled)
        self.bag, self.word = { 5, 6 }, "it's"
        assert(label.Text == "2件" and label.Visible and label.Enabled)""")


def test_a_table_that_is_no_array_gets_a_warning(game):
    game.play('<Label Repeat="{bag}"/>', enter="self.bag = { sword = 1 }", frames=3, warns=True).says(
        ("main.xml:1:", "warning", "in an array"))


def test_inputs_write_back(game):
    game.play("""<Column Gap="0"><TextBox Name="Name" Text="{hero.name}"/><TextBox Name="Age" Text="{age}"/>
        <CheckBox Name="Quiet" Checked="{not loud}"/><TrackBar Name="Level" Max="10" Value="{level}"/>
        <Row><RadioButton Name="L" Checked="{hand == 'left'}"/>
          <RadioButton Name="R" Checked="{hand == 'right'}"/>
        </Row><List Name="Pick" SelectedIndex="{pick}"><ListItem/><ListItem/></List></Column>
        <Window Name="W" Visible="{asking}" Modal="true"/>""", enter="""
        self.hero, self.age, self.loud, self.level, self.hand = { name = "令" }, 1, true, 0, "left"
        find("Name"):on("Changed", function() check.note(self.hero.name) end)
        check.keys "Tab End" inject.char "狐{age}"
        check.heard "令狐 令狐{ 令狐{a 令狐{ag 令狐{age 令狐{age}"
        check.keys "Tab End" inject.char "8" check.equal(self.age, 18)
        inject.char "x" check.equal(find("Age").Text, "18x")
        check.keys "Tab Space Tab Right Tab Tab Space Tab End"
        check.equal(find("Age").Text, "18")
        assert(self.loud == false and self.level == 1 and self.hand == "right" and self.pick == 2)
        self.hand, self.hero = "left", { name = "新" }
        assert(find("L").Checked and not find("R").Checked and find("Name").Text == "新")
        inject.time(1)
        check.equal(self.hand, "left")
        find("Level"):on("Changed", function() self.level = math.min(self.level, 1) end)
        check.click_on "Level" check.equal(find("Level").Value, 1)
        self.asking = true
        check.keys "Escape" check.equal(self.asking, false)
        check.heard "" """)


def test_an_input_shows_what_its_data_made_of_the_change(game):
    game.play('<TrackBar Name="T" Max="10" Value="{hero.level}"/>', enter="""
        local stored = { level = 3 }
        self.hero = setmetatable({}, { __index = stored,
          __newindex = function(_, key, value) stored[key] = math.min(value, 3) end })
        check.keys "Tab End"
        check.equal(find("T").Value, 3)""")


def test_rows_come_and_go_with_their_arrays(game):
    game.play("""<Column Name="C"><Label Text="头"/>
        <Row Repeat="{teams}" As="team">
          <Button Repeat="{team.members}" Text="{team.name}{index}{item}" OnClick="hit"/>
        </Row><Label Repeat="2" Text="尾{index}"/></Column>""",
              lua=TEXTS + "\nfunction scene:hit(e) check.note(e.item .. e.index) self.teams = {} end",
              enter="""
        local column = find "C"
        check.equal(texts(column), "头 尾1 尾2")
        self.teams = { { name = "甲", members = { "a", "b" } }, { name = "乙", members = { "c" } } }
        check.equal(texts(column), "头 (甲1a 甲2b) (乙1c) 尾1 尾2")
        table.remove(self.teams, 1)
        table.insert(self.teams[1].members, "d")
        check.equal(texts(column), "头 (乙1c 乙2d) 尾1 尾2")
        check.fails(function() column:children()[2]:destroy() end, "remove its item")
        check.click_on(column:children()[2]:children()[2])
        check.heard "d2"
        check.equal(texts(column), "头 尾1 尾2")""")


def test_a_function_that_gives_the_array_is_not_called_for_each_row(game):
    game.play('<Column><Label Repeat="{found}" Text="{item.name}" Tooltip="{item.name}"/></Column>', lua="""
        local calls = 0
        function scene:found()
          local found = {}
          for i = 1, 200 do found[i] = { name = i } end
          calls = calls + 1
          return found
        end""", frames=4, update="assert(frame < 3 or calls < 10, calls) calls = 0")


MANY = "self.rows = {} for i = 1, 100000 do self.rows[i] = { n = i, size = 7 } end\n"


def test_a_list_of_100000_rows_makes_only_those_in_view(game):
    run = game.play("""<List Name="L" Dimension="0 0 200 200" Padding="0" Gap="0">
        <ListItem Repeat="{rows}" Text="{item.n}" Height="20"/></List>""", enter=MANY + """
        local list = find "L"
        list:on("Click", function(event) check.note(event.item.n) end)
        check.click(9, 30) inject.mouse_wheel(-10) check.click(9, 10)
        list.ScrollY = 20 * 77776
        check.click(9, 10) check.keys "Down Enter End Enter"
        check.heard "2 29 77777 77778 100000"
        check.equal(list.ScrollY, 2000000 - 200)
        assert(#list:children() <= 13)
        for i = 100000, 4, -1 do self.rows[i] = nil end
        check.equal(list.SelectedIndex, 0)""")
    assert [(widget["text"], widget["rect"][1]) for widget in run.dump["widgets"]
            if widget["type"] == "ListItem"] == [("1", 0), ("2", 20), ("3", 40)]


def test_a_grid_of_100000_cells(game):
    game.play("""<Grid Name="G" Dimension="0 0 214 200" Gap="0">
        <Button Repeat="{rows}" MinSize="50 0" Height="40"/></Grid>""", enter=MANY + """
        local grid = find "G"
        grid:on("Click", function(event) check.note(event.index) end)
        check.click(60, 50) check.keys(("PadDown "):rep(20) .. "PadRight PadA")
        grid.ScrollY = 1e9
        check.click(160, 190)
        check.heard "6 87 100000"
        assert(#grid:children() <= 4 * 8)""")


def test_rows_stay_virtual_beside_other_children(game):
    game.play("""<List Name="L" Dimension="0 0 100 200" Padding="0" Gap="0"><Label Name="Head" Height="50"/>
          <ListItem Repeat="{rows}" Height="20"/><ListItem Name="Foot" Height="30"/></List>
        <Grid Name="G" Dimension="100 0 214 200" Gap="0" Columns="4"><Button Name="First" Height="40"/>
          <Button Repeat="{rows}" Height="40"/><Label Anchor="Center"/>
          <Button Name="Last" Height="40"/></Grid>""",
              enter=MANY + """
        local list, grid = find "L", find "G"
        for _, holder in ipairs { list, grid } do
          holder:on("Click", function(event) check.note(event.index or event.target.Name) end)
        end
        check.click(9, 49) check.click(9, 51) check.equal(list.SelectedIndex, 2)
        check.keys "End Enter Up Enter" check.rect("Foot", 0, 170, 86, 30)
        check.heard "Head 1 Foot 100000"
        list:scroll_to(501) check.equal(list.ScrollY, 50 + 499 * 20)
        check.click(9, 1) check.click(9, 195) check.heard "500 509"
        check.click(109, 9) check.click(109, 49)
        grid.ScrollY = 1e9
        check.click(109, 190) check.click(159, 190) check.heard "First 4 100000 Last"
        assert(#list:children() + #grid:children() < 50)
        self.rows = {}
        check.rect("Foot", 0, 50, 100, 30) check.rect("Last", 153.5, 0, 53.5, 40)""")


def test_a_recycled_row_shows_nothing_of_its_former_item(game):
    game.write_scene("""<List Name="L" Dimension="0 0 320 240" Padding="0" Gap="0">
        <Row Repeat="{rows}" Height="40">
        <CheckBox Name="Free"/><CheckBox Name="Bound" Checked="{item.on}"/>
        <TextBox Name="Size" Text="{item.size}"
        Width="60"/><Label Name="Tag" Text="签"/><Console Name="Log" Input="false" Width="60" Padding="0"/>
        </Row></List>""", enter=MANY, update="""
        local list = find "L"
        if frame == 1 and lt.args.meddle then
          local rows = list:children()
          check.click_on(rows[1]:find "Free")
          check.click_on(rows[2]:find "Size") inject.char "x"
          rows[3]:find("Tag"):destroy()
          rows[4]:find("Log"):print "记"
          self.rows[5].on = true
          rows[6]:add("Button")
          list.SelectedIndex = 5
          inject.mouse_leaves() find("Main").Focused = false
        elseif frame == 10 then
          list.ScrollY = 40 * 5000 + 40
        end""")
    clean, meddled = (game.run("main.scene", *words, frames=10) for words in ([], ["--arg", "meddle=1"]))
    assert sorted(map(str, meddled.dump["widgets"])) == sorted(map(str, clean.dump["widgets"]))
    assert numpy.abs(meddled.picture - clean.picture).max() <= 3


FAULTS = {
    "syntax": ('<Label Text="{gold + 1}"/>', "", "{{ for a brace"),
    "unclosed": ('<Label Text="{gold"/>', "", "is not a binding"),
    "read-only": ('<ComboBox Text="{gold}"/>', "", "cannot be bound"),
    "wrong type": ('<TrackBar Value="{gold}"/>', 'self.gold = "多"', "comes from this binding"),
    "comparison": ('<Label Visible="{gold > 1}"/>', 'self.gold = "多"', "compare"),
    "length": ('<Label Text="{#gold}"/>', "self.gold = 1", "items of an array"),
    "handler": ('<Label OnClick="{buy}"/>', "", "without braces"),
    "no braces": ('<Label Repeat="items"/>', "", 'Repeat="{items}"'),
    "too many": ('<Label Repeat="{n}"/>', "self.n = 200000", "List or Grid"),
    "in an empty row": ('<Label Repeat="{items}" Txet="a"/>', "", '"Text"'),
}


@pytest.mark.parametrize("layout, enter, cure", FAULTS.values(), ids=FAULTS)
def test_a_fault_has_its_place_and_cure(game, layout, enter, cure):
    game.play(layout, enter=enter, status=1).says(("main.xml:1:", ": error: ", cure))


def test_a_misspelt_name_gets_a_suggestion(game):
    game.play('<Label Text="{glod}"/>', enter="self.gold = 1", frames=3, warns=True).says(
        ("main.xml:1:", "warning", '"gold"'))
