"""Redrawing only what was damaged gives the pixels that drawing everything gives."""
import numpy
import pytest

# A shadow that is cut elsewhere, or lies elsewhere in the atlas, is sampled a little differently.
FILTER_ROUNDING = 3
# A pixel whose centre is on the edge of a turned widget can fall to either side, depending on the cut.
TIES_ON_SLANTED_EDGES = 2

LAYOUT = """
    <Window Name="W1" Text="商店" Dimension="10 10 170 140">
      <Label Name="L1" Text="挑选你的战袍，fjord" Wrap="true" Dimension="4 4 100 50"/>
      <Button Name="B1" Text="购买" Dimension="4 60 80 30"/>
    </Window>
    <Window Name="W2" Text="背包" Dimension="120 70 180 150">
      <Panel Name="P1" Dimension="6 6 120 90"><Image Name="I1" Source="a.png" Dimension="-5 10 50 40"/>
        <Label Name="L2" Text="溢出边界的长长的一行字" Dimension="40 50 30 10"/></Panel>
      <ProgressBar Name="G1" Dimension="6 100 150 14"/>
    </Window>
    <Panel Name="P2" Dimension="0 170 110 60" Flow="Row"><Label Name="L3" Text="金"/><Button Name="B2"/>
    </Panel>
    <ComboBox Name="C1" X="250" Y="2"><ListItem Repeat="3" Text="第{index}"/></ComboBox>
    <List Name="S1" Dimension="240 150 80 90"><CheckBox Repeat="500" Text="{index}" Focusable="false"/></List>
    <Label Name="L4" Text="Ågjy 第一章" X="200.5" Y="20.25"/>"""

STEPS = """
    local names = { "W1", "W2", "L1", "L2", "L3", "L4", "B1", "B2", "P1", "P2", "I1", "G1" }
    local random = math.random
    local function any(list) return list[random(#list)] end
    local changes = {
      function(widget) widget.X = widget.X + random(-80, 80) / 4 end,
      function(widget) widget.Y = widget.Y + random(-80, 80) / 4 end,
      function(widget) widget.Width = random(20, 180) end,
      function(widget) widget.Height = random(10, 140) end,
      function(widget) widget.Visible = not widget.Visible or random(3) > 1 end,
      function(widget) widget.Enabled = random(3) > 1 end,
      function(widget) widget.Opacity = any { 0, 0.5, 1, 1, 1 } end,
      function(widget) widget.FontSize = random(10, 40) end,
      function(widget) widget.Background = { random(), random(), random(), any { 0, 0.5, 1 } } end,
      function(widget) widget.ShadowColor, widget.ShadowBlur = "#00ff00c0", random(0, 20) end,
      function() find(any { "L1", "L2", "L3", "L4", "B2", "W1" }).Text = ("好Wj。"):rep(random(0, 6)) end,
      function(widget) widget.Scale = any { 0.5, 1, 1, 1.5 } end,
      function(widget) widget.Rotation = any { 0, 0, 30, 90 } end,
      function(widget) widget.Skin = any { "", "light" } end,
      function() check.click_on "C1" end,
      function() check.hover "S1" inject.mouse_wheel(random(-3, 2)) end,
      function() check.keys(any { "Tab", "Down", "Space" }) end,
      function() find("G1").Value = random() end,
      function() find(any { "P1", "P2", "Main" }):add("Button", { Text = "新", X = random(99), Y = 9 }) end,
      function()
        for _, child in ipairs(find(any { "P1", "P2", "Main" }):children()) do
          if child.Name == "" then child:destroy() end
        end
      end,
      function(widget)
        local rect = widget.ScreenRect
        check.drag(rect.x + 9, rect.y + 9, rect.x + random(-9, 30), rect.y + random(-9, 30))
      end,
    }
    local function step()
      any(changes)(find(any(names)))
      inject.mouse_position(random(320), random(240))
      inject.time(1)
    end"""


@pytest.mark.parametrize("seed, scale, scene", [(1, 1, ""), (2, 1, ""), (3, 1.5, ""), (4, 1.25, ""),
                                                (5, 1, '<Mesh Scale="4 4 4"/>'), (6, 2, "<Mesh/>")])
def test_many_small_changes_look_like_one_fresh_draw(game, seed, scale, scene):
    game.write_scene(LAYOUT, scene, lua=STEPS, files={"a.png": numpy.full((8, 8, 4), [200, 90, 0, 160])},
                     update="""
        for _ = 1, tonumber(lt.args.steps) do step() end
        inject.mouse_leaves()
        inject.time(1)""")
    options = "main.scene", "--seed", seed, "--scale", scale, "--arg"
    for frames in 12, 60:
        gradual = game.run(*options, "steps=2", frames=frames)
        at_once = game.run(*options, f"steps={2 * frames}")
        assert gradual.dump["widgets"] == at_once.dump["widgets"]
        differing = abs(gradual.picture - at_once.picture).max(axis=2) > FILTER_ROUNDING
        assert differing.sum() <= TIES_ON_SLANTED_EDGES


GROWING = """
    local holders, added = {}, {}
    local function grow()
      holders[1] = holders[1] or find "Main"
      local holder = holders[math.random(#holders)]
      if not holder:exists() then return end
      local kind = ({ "Panel", "Panel", "Row", "Button", "Label", "Window" })[math.random(6)]
      if kind == "Window" then holder = holders[1] end
      local reach = holder == holders[1] and 200 or 30
      local widget = holder:add(kind, {
        X = math.random(reach), Y = math.random(reach), Width = math.random(40, 120), Height = 90,
        Background = { math.random(), math.random(), math.random(), math.random(0, 2) / 2 } })
      added[#added + 1] = widget
      if kind ~= "Button" and kind ~= "Label" then holders[#holders + 1] = widget end
      local other = added[math.random(#added)]
      if math.random(5) == 1 and other:exists() then other:destroy() end
    end"""


@pytest.mark.parametrize("seed", range(4))
def test_widgets_added_one_a_frame_are_drawn_in_their_order(game, seed):
    game.write_scene(lua=GROWING, update="for _ = 1, tonumber(lt.args.steps) do grow() end")
    options = "main.scene", "--seed", seed, "--arg"
    for frames in 25, 50, 100:
        gradual, at_once = game.run(*options, "steps=1", frames=frames), game.run(*options, f"steps={frames}")
        assert abs(gradual.picture - at_once.picture).max() <= FILTER_ROUNDING


def test_a_new_size_or_background_redraws_everything(game):
    game.write_scene(LAYOUT, files={"a.png": numpy.zeros((8, 8, 3))}, update="""
        if frame == tonumber(lt.args.at) then lt.game.Width, lt.game.Height = 400, 200 end
        if frame == 2 * lt.args.at then lt.scene.Background = "#804020" end""")
    late = game.run("main.scene", "--arg", "at=3", frames=6)
    fresh = game.play(LAYOUT, attributes='Background="#804020"', size=(400, 200))
    assert numpy.array_equal(late.picture, fresh.picture)


def test_a_frame_without_changes_draws_no_widgets(game):
    game.write_scene(LAYOUT, files={"a.png": numpy.zeros((8, 8, 3))})
    first, later = game.run("main.scene"), game.run("main.scene", frames=3)
    assert first.stats["triangles"] > 50 and later.stats["triangles"] <= 2
    assert (first.picture == later.picture).all()
