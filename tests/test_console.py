"""The console and the inspector of F12."""
import numpy

SIZE = (900, 540)
# In the debugger's panel, at that size.
HELPERS = """
    local function say(line) inject.char(line); check.keys "Enter" end
    local function click_filter() check.click(500, 398) end
    local function click_row(number, x) check.click(x or 560, 408 + 20 * number) end
    local function click_machines() check.click(510, 364) end
    """


def play(game, steps, layout="", scene="", lua="", frames=None, **how):
    """Each step runs at the end of a frame of its own, after one that presses F12."""
    steps = ['check.keys "F12"', *steps]
    driver = "local steps = {%s}; " % ", ".join(f"function() {step} end" for step in steps) + """
        lt.on("FrameEnded", function()
            local step = steps[lt.stats().frames + 1]; if step then step() end
        end)"""
    return game.play(layout, scene, lua=HELPERS + lua + "\n" + driver,
                     frames=frames or len(steps) + 2, size=SIZE, **how)


def log_of(run):
    return run.in_debugger("Console")["text"].splitlines()


def answers(game, *lines, **how):
    run = play(game, ["; ".join(f"say [==[{line}]==]" for line in lines)], **how)
    return [line for line in log_of(run) if not line.startswith("> ")]


def test_expressions_and_statements_see_the_scene(game):
    assert answers(game, "self.gold + 1, nil, '金\\n'", "self.gold = 5; prize = 2", "self.gold * prize",
                   "lt.find 'Buy'", "for i = 1, 2 do print('第', i) end", "'[b]{gold}%s'",
                   layout='<Button Name="Buy"/>', enter="self.gold = 100; print 'early'") == [
        "early", '101, nil, "金\\n"', "10", 'Button "Buy"', "第\t1", "第\t2", '"[b]{gold}%s"']


def test_tables_are_readable_whatever_they_hold(game):
    assert answers(game, "{ 1, 'a', b = { c = {} }, ['剑'] = true }", "t = {}; t.t = t; return t",
                   "{ first = ('x'):rep(30), second = { ('y'):rep(30) } }", "{{{{1}}}}", "'\\xff'") == [
        '{ 1, "a", b = { c = {} }, ["剑"] = true }', "{ t = {…} }",
        "{", f'  first = "{"x" * 30}",', f'  second = {{ "{"y" * 30}" }}', "}", "{ { { {…} } } }", '"\ufffd"']


def test_huge_values_and_floods_of_print_are_cut(game):
    log = answers(game, "for i = 1, 20000 do print(i) end",
                  "t = {}; for i = 1, 20000 do t[i] = i end; return t", "('汉'):rep(1e6)")
    assert log[-3] == "20000" and len(log) <= 500
    assert log[-2].endswith("39, 40, … +19960 }") and log[-1].endswith('汉… (3000000 bytes)"')


def test_no_error_in_it_ends_the_game(game):
    run = play(game, ["""say "1 +"; say "gold"; say "self:fail()"; say "lt.open_layout 'bad.xml'"
                         say "lt.game.ScriptTimeLimit = 0.25; while true do pcall(math.abs, 1) end"
                         say "lt.game.ScriptTimeLimit = 4"; say "lt.spawn(error, 'in a task')" """],
               lua="function scene:fail() error '坏了' end", update="print(frame)", frames=5,
               files={"bad.xml": "<QuickGUILayout><Shet/></QuickGUILayout>"})
    assert run.printed == list("12345")
    log = "\n".join(log_of(run))
    for part in ["near '1'", "undefined global 'gold'", "main.lua:6:", "坏了", "bad.xml:1:17: error",
                 "endless loop", "in a task"]:
        assert part in log


def test_history_and_the_log_outlast_closing_and_a_switch(game):
    run = play(game, ['say "self.name"', 'check.keys "F12"; lt.scenes.switch "other.scene"'], frames=7,
               enter='self.name = "first"', files={
                   "other.scene": '<Scene Script="other.lua"/>',
                   "other.lua": 'return { name = "second", '
                                'enter = function() require "check".keys "F12 Up Enter" end }'})
    assert log_of(run) == ["> self.name", '"first"', "> self.name", '"second"']


def test_what_is_typed_there_never_reaches_the_game(game):
    run = play(game, ['check.keys "A Space Tab Down"; inject.char "字"; inject.key_up "W"; check.heard "up:W"',
                      'check.click(100, 450); check.heard ""; assert(not lt.input.key_down "W")',
                      'check.click(800, 50); check.keys "B"; check.heard "click down:B up:B"',
                      'check.click(100, 450); say "require \'check\'.keys \'C\'"; check.heard ""',
                      'check.heard "down:C up:C"; check.keys "Escape D"; check.heard "down:D up:D"; '
                      'print "done"'],
               enter='inject.key_down "W"; check.heard "down:W"', lua="""
        lt.on("KeyDown", function(event) check.note("down:" .. event.key) end)
        lt.on("KeyUp", function(event) check.note("up:" .. event.key) end)
        lt.on("CharacterKey", function(event) check.note(event.text) end)
        lt.on("MouseButtonDown", function() check.note "click" end)""")
    assert run.printed == ["done"] and not run.in_debugger("Tools")["visible"]


def test_the_game_cannot_see_it_and_has_nothing_of_it_until_it_opens(game):
    layout = '<Label Name="Title" Text="擂台"/>'
    opened = play(game, ['assert(lt.find "Console" == nil and lt.find("Title").Text == "擂台")'],
                  layout, "<Mesh/>")
    closed = game.play(layout, "<Mesh/>", frames=4, size=SIZE)
    assert closed.dump["debugger"] == [] and opened.in_debugger("Tools")["text"] == "控制台与检查器"
    for part in "widgets", "nodes", "stats":
        assert opened.dump[part] == closed.dump[part]


def test_a_game_can_turn_the_keys_off(game):
    run = play(game, ['check.keys "F3"'], lua='lt.on("KeyDown", function(event) print(event.key) end)',
               files={"game.xml": '<Game DeveloperKeys="false"/>'})
    assert run.printed == ["F12", "F3"] and run.dump["debugger"] == [] and run.dump["debug_overlay"] == {}


def test_the_inspector_follows_and_outlines_a_widget(game):
    run = play(game, ["click_row(4)", 'check.click(100, 450); say [[chosen.Text = "新"]]'],
               '\n<Button Name="Buy" Text="买" Dimension="40 30 100 50" Background="#000000"/>',
               update='find("Buy").X = 10 * frame', frames=6, options=["--language", "en"])
    assert run.in_debugger("Tools")["text"] == "Console and inspector"
    assert run.rows_in_debugger("Tree")[:4] == [["", "Game", ""], ["▼", "QuickGUILayout", "main.xml"],
                                                ["▼", "Sheet", "Main"], ["", "Button", "Buy"]]
    assert run.in_debugger("Origin")["text"] == "main.xml:2"
    properties = dict(run.rows_in_debugger("Properties"))
    assert (properties["Text"], properties["Dimension"], properties["Background"]) == (
        "新", "60 30 100 50", "#000000")
    ys, xs = numpy.nonzero((run.picture == (0x38, 0xd6, 0xff)).all(axis=2))
    assert (xs.min(), ys.min(), xs.max() + 1, ys.max() + 1) == (60, 30, 160, 80)


def test_a_node_is_outlined_until_it_is_destroyed(game):
    steps = ['click_filter(); inject.char "BOX"', "click_row(1)"]
    scene = '<Camera Z="5.5" Fov="90"/><Mesh Name="Box" Y="2"/>'
    # The near face is 5 away, and the far one 6; at a distance of 1, a unit is half the height.
    top, bottom = 270 - 270 * 2.5 / 5, 270 - 270 * 1.5 / 6
    assert numpy.allclose(play(game, steps, scene=scene).in_debugger("Outline")["rect"],
                          [450 - 27, top, 54, bottom - top], atol=0.6)
    run = play(game, steps + ['find("Box"):destroy()'], scene=scene)
    assert not run.in_debugger("Outline")["visible"] and run.rows_in_debugger("Properties") == []


def test_branches_fold(game):
    run = play(game, ["click_row(2, 400)"], "<Label/>", "<Node/>")
    assert [row[:2] for row in run.rows_in_debugger("Tree")] == [
        ["", "Game"], ["▶", "QuickGUILayout"], ["▼", "Scene"], ["", "Node"]]


def test_ten_thousand_objects_make_only_the_rows_in_view_and_a_steady_frame_allocates_nothing(game):
    run = play(game, ['click_row(1); check.keys "End"'], frames=60,
               enter='for i = 1, 10000 do lt.scene:add("Node", { Name = "N" .. i }) end',
               update="""if frame == 25 then self.before = lt.stats().allocations end
                         if frame == 60 then print(lt.stats().allocations - self.before) end""")
    rows = run.rows_in_debugger("Tree")
    assert len(rows) < 12 and rows[-1] == ["", "Node", "N10000"]
    assert dict(run.rows_in_debugger("Properties"))["Name"] == "N10000"
    assert run.printed == ["0"]


def test_machines_are_listed_with_their_states(game):
    run = play(game, ["click_machines()", 'scene.guard:change "战"; scene.gone:stop()'],
               scene='<Node Name="Guard"/>', frames=25, enter="""
        local states = { idle = {}, ["战"] = { start = "slash", states = { slash = {} } } }
        self.gone = lt.fsm { states = states, start = "idle" }
        self.guard = lt.fsm { owner = find "Guard", states = states, start = "idle" }
        lt.fsm { owner = { name = "掌柜" }, states = states, start = "idle" }
        lt.fsm { owner = self, states = states, start = "idle" }""")
    assert run.rows_in_debugger("Machines") == [
        ['Node "Guard"', "战", "idle"], ['└ Node "Guard"', "slash", ""], ["掌柜", "idle", ""],
        ["Scene", "idle", ""]]
