"""Edits of layouts, components, scenes, skins and game.xml: what changes, and what the game keeps."""
import copy
import random
import xml.etree.ElementTree as tree

import numpy
import pytest

import harness
import live


def watch(game, layout="", scene="", lua="", **more):
    game.write_scene(layout, scene, lua=live.SIGNALS + lua, **more)
    return live.watching(game)


def save_layout(run, layout):
    run.save({"main.xml": harness.LAYOUT.format(layout)})


def assert_like_a_fresh_start(game, run):
    fresh = game.run("main.scene", frames=3)
    # A panel keeps a scroll bar that it once needed, and hides it.
    edited, started = ([each for each in dump["widgets"] if each["visible"] or each["type"] != "ScrollBar"]
                       for dump in (run.run.dump, fresh.dump))
    assert edited == started
    assert run.run.dump["nodes"] == fresh.dump["nodes"]
    # Where a redrawn region cuts a quad, the driver may round a pixel the other way.
    assert numpy.abs(run.run.picture - fresh.picture).max() <= 1


FORM = """<Window Name="W" Text="商店" Dimension="10 10 300 220">
    <TextBox Name="Box" Dimension="0 0 100 30"/><CheckBox Dimension="110 0 30 30"/>
    <Label Name="Hint" Text="甲" Y="30"/><Label Name="Gone" Text="乙"/>
    <List Name="L" Dimension="0 60 200 100"><ListItem Repeat="{rows}" Text="{item}"/></List>
    </Window>"""
ROWS = "self.rows = {}; for i = 1, 500 do self.rows[i] = i end"


@pytest.mark.parametrize("old, new", [
    ("商店", "当铺"),
    ('<TextBox Name', '<Label Text="新"/><TextBox Placeholder="名字" Name'),
    ('Text="{item}"', 'Text="第{item}行"'),
    (FORM[FORM.index("<TextBox"):FORM.index("</Window>")],
     '<Panel Dimension="0 0 100% 100%">' + FORM[FORM.index("<TextBox"):FORM.index("</Window>")] + "</Panel>"),
], ids=["title", "insertion", "template", "wrapped"])
def test_an_edit_keeps_what_the_player_and_the_script_did(game, old, new):
    state = """local box = find("Box"); local tick = box:parent():children()
        for _, child in ipairs(tick) do if child.Type == "CheckBox" then tick = child end end
        print(box.Text, box.Caret, box.Focused, tick.Checked, find("Hint").Text, find("Gone"), find("W").X,
              find("L").ScrollY, find("L").SelectedIndex, find("Added"):exists(), held == box)"""
    with watch(game, FORM, enter=ROWS) as run:
        run.ask("""find("Hint").Text = "丙"; find("Gone"):destroy(); find("W"):add("Label", {Name = "Added"})
            check.drag(100, 20, 105, 20); find("L").ScrollY = 900; check.click_on("L")
            check.click_on(find("W"):children()[2])
            held = find("Box"); check.click_on(held)
            inject.char("你"); inject.char("好"); check.keys("Left")""")
        before = run.ask(state)
        assert before[0].startswith("你好\t1\ttrue\ttrue\t丙\tnil\t15\t900\t")
        run.change("main.xml", old, new)
        assert run.ask(state) == before


def test_an_edit_wins_over_a_script_only_in_that_property(game):
    with watch(game,
               '<Label Name="A" Text="一" Opacity="0.5" FontSize="20" Dimension="1 2 30 40" Height="50"/>',
               enter='self.gold = 7; local a = find("A"); '
                     'a.Text, a.Opacity, a.FontSize, a.X = "x", 1, 30, 9') as run:
        state = 'local a = find("A"); print(a.Text, a.Opacity, a.FontSize, a.X, a.Width, a.Height)'
        run.change("main.xml", 'Text="一"', 'Text="{gold}金"')
        run.change("main.xml", ' FontSize="20"', "")
        run.change("main.xml", ' Height=', ' Width="60" Height=')
        assert run.ask(state) == ["7金\t1\t16\t9\t60\t50"]
        run.change("main.xml", "1 2 30 40", "3 2 30 40")
        assert run.ask(state) == ["7金\t1\t16\t3\t60\t50"]
        run.ask('find("A").X = 8')
        run.change("main.xml", ' Height="50"', "")
        assert run.ask(state) == ["7金\t1\t16\t8\t60\t40"]


def test_handlers_are_replaced_and_never_doubled(game):
    with watch(game, '<Button Name="A" Text="一" OnClick="buy"/>',
               lua='function scene:buy() print("buy") end function scene:sell() print("sell") end',
               enter='find("A"):on("Click", function() print("own") end)') as run:
        for old, new, heard in [("一", "二", "buy own"), ("buy", "sell", "own sell"),
                                (' OnClick="sell"', "", "own")]:
            run.change("main.xml", old, new)
            assert run.ask('check.click_on("A")') == heard.split()


def test_another_type_takes_over_from_the_old_object(game):
    with watch(game, '<Panel Name="P"><TextBox Name="Box"/></Panel>', enter="""
            held = find("P"); held.Opacity = 0.5; held:add("Button", {Name = "B", Text = "按"})
            held:on("Click", function() print("click") end); find("Box").Text = "字" """) as run:
        save_layout(run, '<Column Name="P"><TextBox Name="Box"/></Column>')
        assert run.ask("""print(held.Type, held == find("P"), held.Opacity, held:find("Box").Text)
            check.click_on(held:find("B"))""") == ["Column\ttrue\t0.5\t字", "click"]


def test_a_component_changes_wherever_it_is_used(game):
    slot = ('<Component><Parameter Name="Word" Default="默"/>'
            '<Row><Label Name="T" Text="{Word}"/><TextBox Name="Box"/></Row></Component>')
    with watch(game, """<Column Name="C"><Component Source="slot.xml" Name="A" Word="甲"/>
            <Component Source="slot.xml" Repeat="{rows}" Word="{item}"/></Column>""",
               files={"slot.xml": slot},
               enter="""self.rows = {"乙", "丙"}; find("A/Box").Text = "留"
            find("C"):add("Component", {Source = "slot.xml", Word = "丁", Name = "D"})
            find("C"):add("Component", {Source = "slot.xml"})""") as run:
        state = """local words = {}
            for i, row in ipairs(find("C"):children()) do words[i] = row.Type .. row:find("T").Text end
            print(table.concat(words, " "), find("A/Box").Text, find("D").Type)"""
        run.save({"slot.xml": slot.replace('"{Word}"', '"{Word}!"').replace("默", "认")})
        assert run.ask(state) == ["Row甲! Row乙! Row丙! Row丁! Row认!\t留\tRow"]
        run.save({"slot.xml": slot.replace("Row", "Grid")})
        assert run.ask(state) == ["Grid甲 Grid乙 Grid丙 Grid丁 Grid默\t留\tGrid"]


def test_a_broken_component_that_only_a_script_uses_is_refused(game):
    with watch(game, files={"slot.xml": '<Component><Label Name="A" Text="一"/></Component>'},
               enter='find("Main"):add("Component", {Source = "slot.xml"})') as run:
        run.write(run.edit("slot.xml", '"一"', '"二" Colour="1"'))
        run.expect("slot.xml:1:37: error: Label has no property")
        assert run.ask('print(find("A").Text)') == ["一"]


def talker(word):
    return f"""local lt = require "leitai"; require "live"
        return {{ enter = function() print("enter {word}");
                      lt.on("KeyDown", function() print("{word}") end) end,
                  exit = function() print("exit {word}") end }}"""


def printed_during(run, action):
    start = len(run.read("stdout"))
    action()
    run.ask('inject.key_down("F5"); inject.key_up("F5")')
    return " ".join(line for line in run.read("stdout")[start:].splitlines() if line[0] != "#")


def test_scripts_come_and_go_with_their_elements(game):
    with watch(game, scene='<Node Name="N"/>', files={"a.lua": talker("a"), "b.lua": talker("b")}) as run:
        for old, new, printed in (('"N"', '"N" Script="a.lua"', "enter a a"), ('"N"', '"N" X="1"', "a"),
                                  ("a.lua", "b.lua", "exit a enter b b"),
                                  ('<Node Name="N" X="1" Script="b.lua"/>', "", "exit b"),
                                  ("main.lua", "a.lua", "enter a a")):
            assert printed_during(run, lambda: run.change("main.scene", old, new)) == printed


def test_a_prefab_changes_wherever_it_is_used(game):
    with watch(game, scene='<Prefab Name="A" Source="foe.scene" X="1"/>', files={
        "foe.scene": '<Scene><Mesh Name="Head" Y="1"/></Scene>', "a.lua": talker("a"),
        "boss.scene": '<Scene><Mesh Name="Horn"/></Scene>'
    }, enter='lt.scene:add("Prefab", {Name = "B", Source = "foe.scene"}); find("A/Head").Yaw = 30') as run:
        edited = {"foe.scene": '<Scene Script="a.lua"><Node Z="3"><Mesh Name="Head" Y="2"/></Node></Scene>'}
        assert printed_during(run, lambda: run.save(edited)) == "enter a enter a a a"
        assert run.ask("""local a, b = find("A/Head"), find("B/Head")
            print(a.Yaw, a.WorldPosition.x, a.WorldPosition.z, b.WorldPosition.y)""") == ["30\t1\t3\t2"]
        run.write(run.edit("foe.scene", "</Node>", '</Node><Prefab Source="foe.scene"/>'))
        run.expect("includes itself")
        run.save(edited)
        assert printed_during(run, lambda: run.change("main.scene", "foe", "boss")) == "exit a a"
        assert run.ask('print(find("A/Head"), find("A/Horn").Type)') == ["nil\tMesh"]


def test_a_scene_gains_and_loses_layouts(game):
    def cover(name, colour):
        return harness.LAYOUT.format(f'<Panel Name="{name}" Dimension="0 0 50 50" Background="{colour}"/>')

    with watch(game, '<TextBox Name="Box" Y="60"/>', files={"a.xml": cover("A", "#ff0000"),
                                                            "b.xml": cover("B", "#0000ff")}) as run:
        run.ask('find("Box").Text = "留"')
        run.change("main.scene", "main.xml", "main.xml a.xml")
        run.change("main.scene", "main.xml a.xml", "b.xml main.xml a.xml")
        assert run.ask('print(find("Box").Text, find("A").Type, find("B").Type)') == ["留\tPanel\tPanel"]
        run.change("main.scene", "main.xml ", "")
        assert run.ask('print((find("Box")))') == ["nil"]
    assert tuple(run.run.picture[25, 25]) == (255, 0, 0)


def test_a_scene_under_another_is_edited_too(game):
    with watch(game, '<Label Name="A" Text="一"/>', files={"top.scene": "<Scene/>"}) as run:
        run.ask('lt.scenes.push("top.scene")')
        run.change("main.xml", "一", "二")
        run.change("top.scene", "<Scene/>", '<Scene><Node Name="N"/></Scene>')
        assert run.ask('print(find("A"), find("N").Type); lt.scenes.pop()') == ["nil\tNode"]
        assert run.ask('print(find("A").Text)') == ["二"]


def test_removing_the_active_sheet_shows_another(game):
    with watch(game) as run:
        run.save({
            "main.xml": '<QuickGUILayout><Sheet Name="Other"><Label Name="A"/></Sheet></QuickGUILayout>'})
    assert run.run.widget("A")["visible"]


def test_a_skin_changes_those_that_extend_it(game):
    with watch(game, '<Panel Name="P" Skin="top.skin" Dimension="0 0 50 50"/>', files={
        "top.skin": '<Skin Extends="base.skin"/>',
        "base.skin": '<Skin><Rule For="Panel" State="Hover" Background="#00ff00"/></Skin>'
    }) as run:
        run.write(run.edit("base.skin", "<Skin>", '<Skin Extends="top.skin">'))
        run.expect("base.skin:1:7: error: the skin base.skin is broken, extends itself")
        run.save({"base.skin": '<Skin><Rule For="Panel" Background="#ff0000"/></Skin>'})
    assert tuple(run.run.picture[25, 25]) == (255, 0, 0)


def test_game_xml_changes_settings_and_actions(game):
    settings = '<Game Title="甲" Id="a"><Action Name="jump" Keys="Space"/><Action Name="run" Keys="R"/></Game>'
    with watch(game, files={"game.xml": settings}) as run:
        run.ask('lt.input.set_keys("run", {"T"}); lt.game.TimeScale = 2')
        run.write({"game.xml": settings.replace("run", "jump")})
        run.expect('has the action "jump" already')
        run.save({
            "game.xml": '<Game Title="乙"><Action Name="duck" Keys="C"/><Action Name="run" Keys="R"/></Game>'})
        assert run.ask("""inject.key_down("C"); inject.key_down("T")
            check.fails(function() lt.input.held("jump") end, "jump")
            print(lt.input.held("duck"), lt.input.held("run"), lt.game.Title, lt.game.Id, lt.game.TimeScale)
            """) == ["true\ttrue\t乙\tgame\t2"]


LOOKS = {"Opacity": ["0.5"], "FontSize": ["12", "20"], "Background": ["#803030", "#208040"],
         "Padding": ["2", "6"], "Width": ["60", "50%"], "Height": ["40"],
         "Dimension": ["4 4 90 50", "20 9 auto auto"], "X": ["7"],
         "Visible": ["false", "{shown}"], "Enabled": ["false"], "Skin": ["light"],
         "Anchor": ["Right"], "Grow": ["1"]}
WORDS = LOOKS | {"Text": ["甲乙", "abc", "{gold}金"]}
WIDGETS = {"Panel": LOOKS, "Row": LOOKS | {"Gap": ["9"]}, "Column": LOOKS | {"Gap": ["9"]},
           "Label": WORDS | {"Repeat": ["{rows}"]}, "Button": WORDS, "TextBox": WORDS,
           "CheckBox": WORDS | {"Checked": ["true"]}, "ProgressBar": LOOKS | {"Value": ["0.3"]}}
PLACES = {"Position": ["1 0 0", "0 1 -2"], "X": ["-2"], "Rotation": ["0 30 0"],
          "Yaw": ["50"], "LookAt": ["3 2 1"], "Scale": ["0.5 2 1"], "Visible": ["false"]}
NODES = {"Node": PLACES, "Light": PLACES | {"Kind": ["Point"], "Color": ["#ff8000"]},
         "Mesh": PLACES | {"Color": ["#ff0000"], "Shape": ["Sphere"]}}


def mutate(chance, root, kinds, holders):
    parents = {child: parent for parent in root.iter() for child in parent}
    element = chance.choice([*parents] or [None])
    holder = chance.choice([root] + [each for each in parents if each.tag in holders])
    step = chance.choice(["add"] * 3 + ["set"] * 6
                         + ["unset", "unset", "move", "move", "remove", "retype", "copy"])
    if step == "add" or element is None:
        name = {"Name": f"n{chance.random()}"} if chance.random() < 0.5 else {}
        holder.insert(chance.randint(0, len(holder)), tree.Element(chance.choice([*kinds]), name))
    elif step == "set":
        name = chance.choice([*kinds[element.tag]])
        element.set(name, chance.choice(kinds[element.tag][name]))
    elif step == "unset" and element.attrib:
        del element.attrib[chance.choice([*element.attrib])]
    elif step in ("move", "remove") and holder not in element.iter():
        parents[element].remove(element)
        if step == "move":
            holder.insert(chance.randint(0, len(holder)), element)
    elif step == "retype":
        element.tag = chance.choice(holders if len(element) else [*kinds])
        element.attrib = {name: value for name, value in element.attrib.items()
                          if name in (*kinds[element.tag], "Name")}
    elif step == "copy" and not any("Name" in each.attrib for each in element.iter()):
        holder.append(copy.deepcopy(element))


@pytest.mark.parametrize("seed", range(6))
def test_any_series_of_edits_ends_like_a_fresh_start(game, seed):
    chance = random.Random(seed)
    sheet = tree.Element("Sheet", Flow="Column")
    scene = tree.Element("Scene", Script="main.lua", Layout="main.xml")
    with watch(game, enter="self.gold, self.shown, self.rows = 5, true, {1, 2}") as run:
        for _ in range(25):
            for _ in range(chance.randint(1, 9)):
                mutate(chance, sheet, WIDGETS, ["Panel", "Row", "Column"])
                mutate(chance, scene, NODES, [*NODES])
            run.save({"main.xml": b"<QuickGUILayout>" + tree.tostring(sheet) + b"</QuickGUILayout>",
                      "main.scene": tree.tostring(scene)})
        run.ask("inject.time(5)")
    assert_like_a_fresh_start(game, run)


@pytest.mark.parametrize("holder, item", [("Tabs", "Tab"), ("List", "ListItem"), ("ComboBox", "ListItem")])
def test_a_choice_stays_with_its_item_and_the_number_in_a_file_stays(game, holder, item):
    def both(texts):
        items = "".join(f'<{item} Text="{text}"/>' for text in texts)
        return "".join(f'<{holder} Name="{name}" SelectedIndex="2">{items}</{holder}>' for name in "AB")

    with watch(game, both("甲乙丙"), enter='find("A").SelectedIndex = 3') as run:
        for texts in "新甲乙丙", "丙新甲乙", "新甲丙乙", "甲丙乙":
            save_layout(run, both(texts))
            assert run.ask('print(find("A").SelectedIndex, find("B").SelectedIndex)') == [
                f"{texts.index('丙') + 1}\t2"]
        save_layout(run, both("新甲丙乙").replace('"2"', '"1"'))
        assert run.ask('print(find("A").SelectedIndex)') == ["1"]


def test_translated_text_follows_a_row_whose_type_changes(game):
    row = '<Row Repeat="{rows}" Name="R"><Label Name="A" Text="{item}金"/></Row>'
    game.write_scene(row, lua=live.SIGNALS, enter="self.rows = {5}",
                     files={"en.po": 'msgid "{item}金"\nmsgstr "{item} gold"\n'})
    with live.watching(game, "main.scene", "--language", "en") as run:
        save_layout(run, row.replace("Row", "Column"))
        assert run.ask('lt.scene:script().rows[1] = 6; print(find("A").Text)') == ["6 gold"]
