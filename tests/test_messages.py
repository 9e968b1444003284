"""Faults in layouts, scenes and game.xml: each has its place, cause and cure, and one run gives all."""
import pytest


def place(name, text, mark):
    """Where `mark` starts in the text, as a message gives it."""
    before = text[:text.index(mark)]
    return "{}:{}:{}: error: ".format(name, before.count("\n") + 1, len(before.split("\n")[-1]) + 1)


LAYOUT = """<?xml version="1.0"?>
<QuickGUILayout ActiveSheet="Mian">
  <Sheet Name="Main" Skin="qgiu">
    <Buton Name="A"/>
    <Widget Type="Lable"/>
    <Label Text="汉字算一列" Txet="a"/>
    <Label Name="Twin"
           FontSize="big"
\tAlign="Centre"/>
    <Label  Name="Twin"/>
    <Image Source="wod.png"/>
    <Button OnClick="biy" OnClik="buy"/>
    <Button OnClick="update"/>
    <Label Font="SimHie"/>
    <Panel><Window/></Panel>
    <Label Text="a"><Property Text="b"/></Label>
    <Label>words</Label>
    <Widget Name="Untyped"/>
    <Pannel><Label Wrap="maybe"/></Pannel>
  </Sheet>
</QuickGUILayout>
"""

SCENE = """<Scene Script="main.lua" Layout="main.xml" Background="#12345">
  <Camera Near="5" Far="1"/>
  <Light Kind="Sopt" Direction="0 0 0"/>
  <Mesh Position="1 2" Texture="absent.png" Color="2 0 0"/>
  <Meshh/>
  <Button/>
  <Node Scale="1,5 1 1" Name="a/b" WorldPosition="1 1 1" X="nan" Y="1e999"/>
</Scene>
"""


def test_one_run_reports_every_fault_in_every_file(game):
    settings = '<Game Scene="main.scene" Widht="3" Antialiasing="3x"/>'
    game.write_scene(lua="function scene:buy() end", enter="print('started')", files={
        "main.xml": LAYOUT, "main.scene": SCENE, "game.xml": settings, "media/wood.png": "",
        "fonts/a.fontdef": "SimHei\n{\n}\n"})

    def layout(mark, *parts):
        return place("main.xml", LAYOUT, mark), *parts

    def scene(mark, *parts):
        return place("main.scene", SCENE, mark), *parts

    run = game.run(status=1)
    run.says(
        (place("game.xml", settings, "Widht"), 'did you mean "Width"?'),
        (place("game.xml", settings, "Antialiasing"), "2x, 4x", 'got "3x"'),
        layout("ActiveSheet", '"Mian"', 'did you mean "Main"?'),
        layout("Skin", 'did you mean "qgui"?'),
        layout("<Buton", '"Buton"', 'did you mean "Button"?'),
        layout('Type="Lable', 'did you mean "Label"?'),
        layout("Txet", '"Txet"', 'did you mean "Text"?'),
        layout("FontSize", "FontSize must be a number in ", 'got "big"'),
        layout("Align", 'did you mean "Center"?'),
        layout('Name="Twin"/>', '"Twin" is already used on line 7'),
        layout("Source", '"wod.png"', 'did you mean "wood.png"?'),
        layout('OnClick="biy', '"biy"', 'did you mean "buy"?'),
        layout("OnClik", 'did you mean "OnClick"?'),
        layout('OnClick="update', '"update" cannot be a handler'),
        layout('Font="', 'did you mean "SimHei"?'),
        layout("<Window", "Panel", "Window"),
        layout('Text="b"', "Text is set twice"),
        layout("<Label>words", "put it in an attribute"),
        layout('<Widget Name="Untyped', "needs a Type"),
        layout("<Pannel", 'did you mean "Panel"?'),
        layout("Wrap", "true or false"),
        scene("Background", "#rrggbb", 'got "#12345"'),
        scene("<Camera", "Near (5) is not below Far (1)"),
        scene("Kind", 'did you mean "Spot"?'),
        scene("Direction", "points nowhere"),
        scene("Position", "3 numbers"),
        scene("Texture", 'cannot find the file "absent.png"', "media/"),
        scene("Color", "from 0 to 1"),
        scene("<Meshh", 'did you mean "Mesh"?'),
        scene("<Button", "Scene", "Button"),
        scene("Scale", "write decimals with a point"),
        scene("Name", 'cannot contain "/"'),
        scene("WorldPosition", "not set"),
        scene("X=", 'got "nan"'),
        scene("Y=", 'got "1e999"', "within ±1e+15"))
    assert run.stdout == ""
    assert not list(run.outputs.iterdir())


def test_missing_files_and_scripts_are_named(game):
    game.write_scene(layout='<Button OnClick="buy"/>', files={
        "lost.scene": '<Scene Script="mian.lua" Layout="mian.xml"/>',
        "bare.scene": '<Scene Layout="main.xml"/>'})
    game.run("lost.scene", status=1).says(("lost.scene:1:8: error: ", 'did you mean "main.lua"?'),
                                          ("lost.scene:1:26: error: ", 'did you mean "main.xml"?'))
    game.run("bare.scene", status=1).says(("main.xml:1:44: error: ", '"buy"', "give the Scene a Script"))


def test_a_broken_script_does_not_hide_faults_in_xml(game):
    game.play("<Lable/>", lua="\nlocal = 1", status=1).says("main.xml:1:36: error: ", "main.lua:2:7: error: ")


@pytest.mark.parametrize("text, at, cure", [
    ("", "1:1", "needs a root element"),
    ("\n\n", "3:1", "needs a root element"),
    ("<QuickGUILayout/>", "1:1", "must be Scene"),
    ("<Scene>\n  <Node>\n</Scene>", "3:9", "close each element"),
    ("<Scene>\n  <Node/>", "2:10", "close each element"),
    ("<Scene>\n  <Node X=1/>\n</Scene>", "2:11", "straight quotes"),
    ("<Scene>\n  <Node Name=“a”/>\n</Scene>", "2:14", "straight quotes"),
    ('<Scene>\n  <Node Name="a & b"/>\n</Scene>', "2:18", "&amp;"),
    ('<Scene>\n  <Node Name="a < b"/>\n</Scene>', "2:17", "&lt;"),
    ('<Scene>\n  <Node X="1"Y="2"/>\n</Scene>', "2:14", "a space between"),
    ('<Scene>\n  <Node X="1" X="2"/>\n</Scene>', "2:20", "remove one"),
    ("<Scene>\n  <Node Visible/>\n</Scene>", "2:16", 'Name="value"'),
    ("<Scene>\n  <!-- a -- b -->\n</Scene>", "2:10", "cannot hold --"),
    ("<Scene/>\n<Scene/>", "2:1", "one root element"),
    ('\n<?xml version="1.0"?><Scene/>', "2:6", "remove what stands before"),
    ('<?xml version="1.0"?>\n<!DOCTYPE Scene>\n<Scene/>', "2:1", "DOCTYPE is not allowed; remove it"),
    ('<!DOCTYPE Scene [<!ENTITY a SYSTEM "a.txt">]>\n<Scene>&a;</Scene>', "1:1", "DOCTYPE is not allowed"),
])
def test_text_that_is_not_a_scene(game, text, at, cure):
    game.write({"a.scene": text})
    game.run("a.scene", status=1).says((f"a.scene:{at}: error: ", cure))


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", ""], ids=["lf", "crlf", "cr", "one line"])
def test_places_stay_exact_in_a_long_file(game, line_end):
    faults = {row: f'<Nod{row}{line_end} X="1"/><Node Name="名{row}"{line_end}  Bad{row}="1"/>'
              for row in [*range(0, 3000, 97), 69999]}
    text = line_end.join(["<Scene>", *(faults.get(row, "<!--注-->") for row in range(70000)), "</Scene>"])
    game.write({"a.scene": text})
    text = text.replace(line_end, "\n") if line_end else text
    game.run("a.scene", status=1).says(
        *(place("a.scene", text, mark) for row in faults for mark in (f"<Nod{row}", f"Bad{row}=")))


def test_a_part_of_a_name_suggests_the_whole(game):
    game.play('<Label Color="#ffffff" Outline="1"/>', status=1).says(
        ("main.xml:1:", '"Color"; the nearest is "TextColor"'),
        ("main.xml:1:", '"Outline"; the nearest is "TextOutline"'))


def test_messages_give_a_path_that_works_from_the_working_folder(game):
    game.write({"game.xml": "<Game/>", "media/scenes/a.scene": "<Scene><Nod/></Scene>"})
    game.run("game/media/scenes/a.scene", cwd=game.folder, status=1).says("game/media/scenes/a.scene:1:8: ")
