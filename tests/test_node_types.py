"""A scene file as a type of node, with properties of its own."""
import re

import numpy

from harness import NO_MULTISAMPLING, REPOSITORY
from live import SIGNALS, watching
from sight_lines import Eye

FIELD = {
    "ForceField.scene": """<Scene Script="field.lua">
  <Parameter Name="Radius" Default="1" Min="0" Max="10" Doc="Of the ball."/>
  <Parameter Name="Tint" Type="Color" Default="#00ff00"/>
  <Parameter Name="Mood" Choices="Calm Angry Sad"/>
  <Parameter Name="Charges" Type="Integer"/><Parameter Name="Lit" Type="Boolean" Default="true"/>
  <Parameter Name="口号" Type="Text" Default="好"/><Parameter Name="Push" Type="Vec3" Default="1 2 3"/>
  <Mesh Name="Ball" Scale="{Radius} {Radius} 1" Color="{Tint}" Lit="false"/>
</Scene>""",
    "field.lua": """local check, field = require "check", {}
        function field:enter() self.first = self.object.Radius end
        function field:changed(name, value) check.note(name .. "=" .. tostring(value)) end
        return field""",
    "Pair.scene": """<Scene><Parameter Name="Radius"/>
        <ForceField Name="Inner" Radius="{Radius}" Tint="#0000ff"/></Scene>""",
    "Unused.scene": "not even XML"}


def test_properties_are_set_bound_tweened_and_heard(game):
    run = game.play(scene="""<Camera Z="10" Projection="Orthographic" Size="20"/>
        <ForceField Name="Set" Radius="3" Mood="Angry" X="-5"><Node Name="Guest"/></ForceField>
        <Prefab Name="Plain" Charges="4" Source="ForceField.scene" Visible="false"/>
        <Pair Name="Bound" Radius="{power}" X="5"/>""", files=FIELD | NO_MULTISAMPLING, size=(200, 200),
                    attributes='Background="#000000"', frames=5, enter="""
        local set = find("Set")
        self.power = 2
        local read = { set.Type, set.Mood, set.Charges, set["口号"], set.Push.z, set:script().first }
        check.equal(table.concat(read, " "), "ForceField Angry 0 好 3 3")
        check.equal(find("Plain").Charges, 4)
        check.equal(find("Set/Ball").Scale.x, 3)
        local added = lt.scene:add("ForceField", { Radius = 7, Lit = false, Visible = false })
        check.equal(added:script().first, 7)
        check.fails(function() set.Radius = 11 end, "Radius must be a number in 0..10")
        check.fails(function() set.Mood = "Angy" end, 'did you mean "Angry"')
        check.fails(function() return set.Radios end, 'did you mean "Radius"')
        check.fails(function() lt.scene:add("ForceFeld") end, 'did you mean "ForceField"')
        check.fails(function() lt.scene:add("ForceField", { Tnit = "#ffffff" }) end, 'did you mean "Tint"')
        set.Charges = 1; set.Charges = 2
        check.heard("")""", update="""
        if frame == 1 then check.heard("Radius=0 Charges=2") end
        if frame == 1 then lt.tween(find("Set"), { Radius = 6 }, 2 / 60, { ease = "Linear" }) end
        if frame == 2 then check.heard("Radius=2 Radius=4.5") end
        if frame == 4 then check.heard("Radius=6"); find("Set").Tint = "#ff0000" end
        if frame == 5 then self.power = 4 end""")
    assert [(run.picture[..., channel] == 255).sum() for channel in range(3)] == [60 * 60, 0, 40 * 40]
    assert run.node("Set")["type"] == "ForceField"
    assert game.run("ForceField.scene").node("Ball")


def test_faults_name_their_place(game):
    game.play(scene="""
<ForceField Radius="-1"/>
<ForceField Radios="1"/>
<Forcefeild/>
<Loop/>
<Bad Good="1" Size="2"/>
<Prefab Source="gone.scene" Radius="1"/>""", layout="<ForceField/>", status=1, files=FIELD | {
        "Loop.scene": "<Scene><Loop/></Scene>", "Bad.scene": """<Scene><Parameter Name="Good"/>
<Parameter Name="Size" Type="Nubmer"/>
<Parameter Name="Position"/>
<Parameter Name="small"/>
<Parameter Name="A" Default="big"/>
<Parameter Name="B" Min="2" Max="1"/>
<Parameter Name="C" Min="2"/>
<Parameter Name="D" Type="Choice"/>
<Parameter Name="E" Defualt="1"/>
<Parameter Name="F" Type="Text" Max="3"/></Scene>"""}).says(
        ("main.scene:2:13:", "Radius must be a number in 0..10"), ("main.scene:3:13:", 'mean "Radius"'),
        ("main.scene:4:1:", 'mean "ForceField"'), ("Loop.scene:1:8:", "includes itself"),
        ("main.scene:7:", "gone.scene"), ("main.xml:1:", "unknown type"),
        ("Bad.scene:2:24:", 'mean "Number"'),
        ("Bad.scene:3:", "is taken"), ("Bad.scene:4:", "capital"), ("Bad.scene:5:21:", "or give it a Type"),
        ("Bad.scene:6:", "less than Max"), ("Bad.scene:7:", "needs a Default"), ("Bad.scene:8:", "Choices="),
        ("Bad.scene:9:", 'mean "Default"'), ("Bad.scene:10:", "only numbers"))


def test_edits_reach_the_running_nodes(game):
    game.write_scene(scene='<ForceField Name="A" Radius="3"/>', lua=SIGNALS, files=FIELD, enter="""
        lt.scene:add("ForceField", { Name = "B", Mood = "Sad", Radius = 9 })
        lt.scene:add("ForceField", { Name = "C", Mood = "Angry" })""")
    state = 'for name in ("ABC"):gmatch "." do print(find(name).Mood, find(name .. "/Ball").Scale.x) end'
    with watching(game) as live:
        live.change("ForceField.scene", 'Default="1" Min="0" Max="10"', 'Default="2" Min="0" Max="5"')
        live.change("ForceField.scene", "Calm Angry Sad", "Angry Glad")
        assert live.ask(state) == ["Angry\t3", "Angry\t2", "Angry\t2"]
        live.write(live.edit("ForceField.scene", 'Name="Radius" Default="2"', 'Name="Reach" Default="4"'))
        live.expect('property "Radius"')
        assert live.ask('print(find("B").Radius)') == ["2"]
        live.save(live.edit("ForceField.scene", '<Mesh Name="Ball" Scale="{Radius} {Radius} 1"',
                            '<Parameter Name="Radius"/><Node Name="New"/>'
                            '<Mesh Name="Ball" Scale="{Reach} 1 1"')
                  | live.edit("main.scene", 'Radius="3"/>',
                              'Reach="5" Mood="Glad"/><Pair Name="D" Radius="2"/>'))
        assert live.ask(state) == ["Glad\t5", "Angry\t4", "Angry\t4"]
        assert live.ask('print(find("C/New").Type, find("D/Inner").Radius)') == ["Node\t2"]


def test_the_manuals_lens_flare(game):
    page = (REPOSITORY / "docs/custom-nodes.md").read_text(encoding="utf-8")
    files = dict(re.findall(r"```\w+ file=(SunFlare.scene|sun_flare.lua)\n(.*?)```", page, re.S))
    assert len(files["sun_flare.lua"].splitlines()) < 40
    eye = Eye((0, 0, 0), (0, 0, -1), size=(480, 320))

    def play(more="", direction="-0.4 -0.25 1"):
        scene = f'{eye.xml}<Light Name="Sun" Direction="{direction}"/><SunFlare/>{more}'
        return game.play(scene=scene, attributes='Background="#000000"', size=eye.size, frames=30,
                         files=files | NO_MULTISAMPLING).picture.sum(axis=-1)

    light = play()
    sun, middle = numpy.array(eye.pixel_of((0.4, 0.25, -1))), numpy.array((160, 240))
    assert light[tuple(sun)] == 765
    for share in (0.6, 1.3, 1.6):
        spot = sun + share * (middle - sun)
        assert light[tuple(spot.astype(int))] > 30 + light[tuple((spot + (42, 26)).astype(int))]
    assert not play('<Mesh Position="4 2.5 -10" Scale="2 2 1" Color="#000000"/>').any()
    assert not play(direction="0.4 0.25 -1").any()
