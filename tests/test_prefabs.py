"""Prefabs, and the scripts of nodes, widgets and layouts."""
import pytest

NOTING = """local lt, check, script = require "leitai", require "check", { hits = 0 }
    for _, step in ipairs { "enter", "fixed_update", "update", "render", "exit" } do
      script[step] = function(self) check.note(self.object.Name .. "." .. step) end
    end
    function script:hit() self.hits = self.hits + 1 end
    return script"""
FILES = {
    "noting.lua": NOTING,
    "pawn.scene": """<Scene Script="noting.lua" Background="#ff0000">
                       <Mesh Name="Head" Y="1" Color="#00ff00" Lit="false"/></Scene>""",
    "pair.scene": """<Scene><Prefab Name="Left" Source="pawn.scene" X="-2"/>
                            <Prefab Name="Right" Source="pawn.scene" X="2"/></Scene>""",
}


def test_a_prefab_is_made_from_xml_and_from_lua(game):
    run = game.play(scene='<Camera Z="10" Fov="90"/><Prefab Name="Pair" Source="pair.scene" Y="2"/>',
                    attributes='Background="#000000"', files=FILES, size=(200, 200), enter="""
        check.heard "Left.enter Right.enter"
        local third = lt.scene:add("Prefab", { Source = "pawn.scene", Name = "Third", Y = -4 })
        check.heard "Third.enter"
        third:script():hit()
        assert(third:script().hits == 1 and find("Left"):script().hits == 0 and not find("Pair"):script())
        assert(find "Left/Head" ~= find "Pair/Right/Head")
        check.fails(function() return find "Head" end, "Head")""")
    heads = [node["position"] for node in run.dump["nodes"] if node["name"] == "Head"]
    assert heads == [[-2, 3, 0], [2, 3, 0], [0, -3, 0]]
    # A unit is 10 pixels at that distance.
    greens = [run.picture[100 - 10 * y, 100 + 10 * x, 1] for x, y in [(-2, 3), (2, 3), (0, -3), (0, 3)]]
    assert greens == [255, 255, 255, 0] and run.picture[:, :, 0].max() == 0


def test_scripts_run_in_the_order_in_which_they_were_made(game):
    game.play('<Panel Name="W" Script="noting.lua"/>', files=FILES, frames=3,
              scene='<Node Name="A" Script="noting.lua"><Node Name="B" Script="noting.lua"/></Node>',
              enter='check.heard "W.enter A.enter B.enter"', update="""
        if frame == 1 then check.heard "W.fixed_update A.fixed_update B.fixed_update" end
        if frame == 2 then
          check.heard("W.update A.update B.update W.render A.render B.render "
                      .. "W.fixed_update A.fixed_update B.fixed_update")
          find("A"):destroy()
          check.heard "A.exit B.exit"
        end
        if frame == 3 then check.heard "W.update W.render W.fixed_update" end""")


def test_handlers_and_bindings_use_the_nearest_script_that_has_the_name(game):
    card = """<Panel Name="{0}" Script="noting.lua" Dimension="{1} 0 100 100">
                <Button Name="Hit{0}" Dimension="0 0 90 30" OnClick="hit" Text="{{hits}} of {{most}}"/>
                <Button Name="Pay{0}" Dimension="0 40 90 30" OnClick="pay"/></Panel>"""
    run = game.play(card.format("A", 0) + card.format("B", 100), files=FILES,
                    lua="scene.hits, scene.most = 50, 8 function scene:pay() self.most = 9 end",
                    enter='check.click_on "HitA" check.click_on "HitA" check.click_on "PayB"')
    assert [run.widget(name)["text"] for name in ("HitA", "HitB")] == ["2 of 9", "0 of 9"]


BUSY = """local lt, check, script = require "leitai", require "check", {}
    local function wrong() error "it lives on" end
    function script:start()
      lt.on("KeyDown", wrong)
      lt.after(0, wrong)
      lt.spawn(function() lt.wait() wrong() end)
      lt.tween(lt.find "Box", { X = 5 }, 0, { done = wrong })
      lt.fsm { start = 1, states = { { update = wrong } } }
    end
    function script:enter() ENTER end
    function script:exit() self:start() check.note "exit" end
    return script"""


@pytest.mark.parametrize("enter, then", [("self:start()", "made:destroy()"),
                                         ("self.object:destroy() self:start()", "")])
def test_what_a_script_started_ends_with_its_object(game, enter, then):
    game.play(scene='<Node Name="Box"/>', files={"busy.lua": BUSY.replace("ENTER", enter)}, frames=3,
              enter=f'local made = lt.scene:add("Node", {{ Script = "busy.lua" }}) {then} check.heard "exit"',
              update='check.keys "K" check.equal(find("Box").X, 0)')


def test_a_caught_error_in_another_script_leaves_the_owner_as_it_was(game):
    files = {"bad.lua": 'return { enter = function() error "oops" end }'}
    game.play(scene='<Node Name="Holder"/>', files=files, frames=2,
              update='if frame == 2 then check.heard "timer" end', enter="""
        check.fails(function() find("Holder"):add("Node", { Script = "bad.lua" }) end, "oops")
        lt.after(0, function() check.note "timer" end)
        find("Holder"):destroy()""")


def test_the_script_of_a_repeated_row_enters_and_exits(game):
    game.play('<Column><Label Repeat="{names}" Script="row.lua" Text="{item}"/></Column>', frames=4, files={
        "row.lua": """local lt, check, row = require "leitai", require "check", {}
            function row:enter()
              self.name = self.object:item()
              check.note("+" .. self.name)
              lt.on("KeyDown", function() check.note(self.name) end)
            end
            function row:exit() check.note("-" .. self.name) end
            return row"""}, enter='self.names = { "a", "b" }', update="""
        check.keys "K"
        check.heard(({ "", "+a +b a b", "-b a", "+c a c" })[frame])
        if frame > 1 then self.names[2] = frame == 3 and "c" or nil end""")


def test_a_script_is_given_later_and_kept(game):
    game.play(scene='<Node Name="A"/>', files=FILES | {"other.lua": "return {}"}, enter="""
        find("A").Script = "noting.lua"
        check.equal(find("A"):script().object, find "A")
        check.fails(function() find("A").Script = "other.lua" end, "already has a script")""",
              update='check.heard "A.enter A.fixed_update"')


@pytest.mark.parametrize("nodes, files, message", [
    ("<Prefab/>", {}, ("main.scene:1:", "needs a Source")),
    ('<Prefab Source="pwan.scene"/>', {}, ("main.scene:1:", "pawn.scene")),
    ('<Prefab Source="main.scene"/>', {}, ("main.scene:1:", "includes itself")),
    ('<Prefab Source="a.scene"/>', {"a.scene": '<Scene><Prefab Source="b.scene"/></Scene>',
                                    "b.scene": '<Scene>\n<Prefab Source="a.scene"/></Scene>'},
     ("b.scene:2:", "a.scene includes itself")),
    ('<Prefab Source="0.scene"/>', {f"{i}.scene": f'<Scene><Prefab Source="{i + 1}.scene"/></Scene>'
                                    for i in range(40)}, ("31.scene:1:", "at most 32 deep")),
    ('<Prefab Source="main.xml"/>', {}, ("main.xml:1:", "must be Scene")),
    ('<Node Script="notign.lua"/>', {}, ("main.scene:1:", "noting.lua")),
    ('<Node Script="a.lua"/>', {"a.lua": "local a"}, ("a.lua:1:1", "must return a table")),
    ('<Node Script="a.lua"/>', {"a.lua": "return { update = 5 }"}, ("a.lua:1:1", "under another name")),
])
def test_a_fault_is_reported_at_its_place(game, nodes, files, message):
    game.play(scene=nodes, files=FILES | files, status=1).says(message)
