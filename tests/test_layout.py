"""Where widgets go, against numbers worked out by hand."""
import numpy
import pytest


def rects(run, names):
    return [[round(number, 2) for number in run.widget(name)["rect"]] for name in names]


def boxes(**attributes):
    return "".join(f'<Panel Name="{name}" {text}/>' for name, text in attributes.items())


def test_percentages_anchors_and_limits(game):
    run = game.play('<Panel Dimension="10 20 220 120" Padding="10">' + boxes(
        A='Dimension="10% 50% 50%-20 25%"', B='Anchor="BottomRight" Dimension="5 6 30 20"',
        C='Anchor="Center" Dimension="0 4 40 20"', D='Dimension="0 0 100% 1" MaxSize="70 0" MinSize="0 15"',
        E='Anchor="Top" Dimension="0 0 50% 10"') + "</Panel>")
    assert rects(run, "ABCDE") == [[40, 80, 80, 25], [185, 104, 30, 20], [100, 74, 40, 20], [20, 30, 70, 15],
                                   [70, 30, 100, 10]]


def test_rows_and_columns(game):
    run = game.play(f"""<Row Dimension="0 0 300 40" Padding="5" Gap="10">{boxes(
        A='Width="50"', Gone='Width="99" Visible="false"', B='Grow="1"', C='Grow="3" Height="10"')}</Row>
        <Row Dimension="0 50 300 20" Gap="0">{boxes(D='Grow="1" MaxSize="40 0"', E='Grow="1"')}</Row>
        <Column Name="F" Y="80" Padding="1 2 3 4" Gap="5" Align="End">{boxes(
        G='Width="30" Height="10"', H='Width="50" Height="20"')}</Column>
        <Row Name="I" Dimension="100 80 100 auto" Wrap="true" Gap="4" Align="Center">{boxes(
        J='Width="48" Height="10"', K='Width="48" Height="20"', L='Width="10" Height="6" Grow="1"')}</Row>""")
    assert rects(run, "ABC") == [[5, 5, 50, 30], [65, 5, 55, 30], [130, 5, 165, 10]]
    assert rects(run, "DE") == [[0, 50, 40, 20], [40, 50, 260, 20]]
    assert rects(run, "FGH") == [[0, 80, 54, 41], [21, 82, 30, 10], [1, 97, 50, 20]]
    assert rects(run, "IJKL") == [[100, 80, 100, 30], [100, 85, 48, 10], [152, 80, 48, 20],
                                  [100, 104, 100, 6]]


def test_justify_and_grids(game):
    cell = 'MinSize="40 10"'
    game.play(f"""<Row Name="R" Dimension="0 0 100 10" Gap="10">{boxes(A='Width="20"', B='Width="30"')}</Row>
        <Grid Name="G" Dimension="0 20 160 auto" Gap="5">{boxes(C=cell, D='MinSize="40 30"', E=cell, F=cell)}
        </Grid>""", enter="""
        for justify, xs in pairs { Start = { 0, 30 }, Center = { 20, 50 }, End = { 40, 70 },
            Between = { 0, 70 } } do
          find("R").Justify = justify
          check.rect("A", xs[1], 0, 20, 10) check.rect("B", xs[2], 0, 30, 10)
        end
        check.rect("E", 110, 20, 50, 30) check.rect("F", 0, 55, 50, 10) check.rect("G", 0, 20, 160, 45)
        find("G").Columns = 2
        check.rect("F", 82.5, 55, 77.5, 10)""")


def test_a_script_reads_sizes_that_are_up_to_date(game):
    game.play("""<Column Name="C" Padding="5" Gap="0">
        <Label Name="L" Text="{words}" FontSize="20" Wrap="true"/>
        <Panel Repeat="{rows}" Height="10"/></Column>""", enter="""
        local column, label = find "C", find "L"
        self.words = "天地"
        check.equal(column.Width, 50)
        local line = label.Height
        self.words, self.rows = "天地玄黄", { 1, 2, 3 }
        check.equal(column.Width, 90) check.equal(column.Height, line + 40)
        column.Width = 50
        check.equal(label.Height, 2 * line)
        label.Visible = false
        check.equal(column.Height, 40)""")


SHARP = """<Panel Name="P" Dimension="11 11 101 51" Radius="0" BorderWidth="2" BorderColor="#ffffff"
    Background="#000000"/><Label Name="L" Text="国字 Sharp" Dimension="20 80 200 40" FontSize="16"/>"""


@pytest.mark.parametrize("scale", [1, 1.5, 2])
def test_text_and_borders_are_sharp_at_any_scale(game, scale):
    size = round(320 * scale), round(240 * scale)
    scaled = game.play(SHARP, attributes='Background="#000000"', options=["--scale", scale])
    designed = game.play(SHARP, attributes='Background="#000000"', size=size,
                         enter='find("Main").DesignSize = { 320, 240 }')
    assert numpy.array_equal(scaled.picture, designed.picture)
    assert designed.widget("L")["rect"] == [20 * scale, 80 * scale, 200 * scale, 40 * scale]
    red = scaled.picture[:round(70 * scale), :, 0]
    for line in red[round(35 * scale)], red[:, round(60 * scale)]:
        assert sorted(line[line > 0]) == [255] * round(4 * scale)
    large = game.play(f'<Label Text="国字 Sharp" FontSize="{16 * scale}" X="{20 * scale}"/>', size=size,
                      attributes='Background="#000000"')

    def ink(picture):
        return picture[picture.any(axis=(1, 2))]

    assert numpy.array_equal(ink(scaled.picture[round(70 * scale):]), ink(large.picture))


def test_a_thin_line_survives_a_small_scale(game):
    run = game.play('<Column Width="300" Gap="4"><Separator Repeat="10"/></Column>', options=["--scale", 0.5],
                    attributes='Background="#000000"')
    assert run.picture[:, 80].any(axis=1).sum() == 10


def test_a_design_size_leaves_the_spare_side_to_the_layout(game):
    game.play('<Button Name="B" Anchor="BottomRight" Dimension="10 10 50 20"/>', size=(800, 240), enter="""
        find("Main").DesignSize = { 160, 120 }
        check.rect("B", 680, 180, 100, 40) check.equal(find("Main").Width, 400)
        assert(check.click(681, 181) and not check.click(679, 181))""")


RANDOM_TREE = """
    local random = math.random
    local function any(list) return list[random(#list)] end
    local holders, all = { find "Main" }, {}
    local function length() return any { "auto", "auto", "auto", 30, 90, 200, "50%", "100%" } end
    local changes = {
      function(widget) widget.Width = length() end,
      function(widget) widget.Height = length() end,
      function(widget) widget.X, widget.Y = random(0, 40), random(0, 40) end,
      function(widget) widget.Grow = random(0, 2) end,
      function(widget) widget.Visible = random(4) > 1 end,
      function(widget) widget.Padding = random(0, 9) end,
      function(widget) widget.FontSize = random(10, 24) end,
      function(widget) widget.Anchor = any { "None", "None", "Center", "BottomRight" } end,
      function(widget) widget.MaxSize = { any { 0, 120 }, any { 0, 80 } } end,
      function(widget) pcall(function() widget.Text = ("好 "):rep(random(0, 9)) end) end,
      function(widget) pcall(function() widget.Wrap = random(2) == 1 end) end,
      function() any(holders).Flow = any { "Free", "Row", "Column", "Grid" } end,
      function() any(holders).Align = any { "Auto", "Start", "End" } end,
    }
    local function grow()
      local kind = any { "Panel", "Row", "Column", "Grid", "List", "Tabs", "Label", "Label", "CheckBox" }
      local widget = any(holders):add(kind)
      all[#all + 1] = widget
      if kind == "Tabs" then widget = widget:add("Tab", { Text = "页" }) end
      if kind ~= "Label" and kind ~= "CheckBox" then holders[#holders + 1] = widget end
    end
    for step = 1, 200 do
      if step < 8 or step % 12 == 0 then grow() else any(changes)(any(all)) end
      if lt.args.eager then assert(all[1].Width >= 0) end
    end"""


@pytest.mark.parametrize("seed", range(6))
def test_laying_out_after_each_change_gives_what_one_layout_gives(game, seed):
    game.write_scene(enter=RANDOM_TREE)
    runs = [game.run("main.scene", "--seed", seed, *words) for words in ([], ["--arg", "eager=1"])]
    once, eager = ([(widget["type"], widget["rect"]) for widget in run.dump["widgets"]
                    if widget["visible"] and widget["type"] != "ScrollBar"] for run in runs)
    assert once == eager
