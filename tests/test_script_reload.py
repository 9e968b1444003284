"""Saving a script, a module or its data while the game runs."""
from contextlib import contextmanager

import pytest
from live import SIGNALS, watching

HEAD = 'local lt = require "leitai"; '


def module(body):
    """Its lines keep their numbers."""
    return HEAD + "local M = {}; " + body + "\nreturn M\n"


@contextmanager
def playing(game, body, modules=None, **scene):
    """The scene's script has M for its table. Questions see that as S, and each module by its name."""
    stems = [name[:-4] for name in modules or {} if name.endswith(".lua")]
    names = "".join(f'{stem} = require "{stem}"; ' for stem in stems)
    game.write_scene(**scene)
    game.write({"main.lua": module(SIGNALS + names + body)} | (modules or {}))
    with watching(game, size=(32, 32)) as live:
        live.ask("S = lt.scene:script()")
        yield live


def value(live, expressions):
    [line] = live.ask(f"print({expressions})")
    return line.replace("\t", " ")


def test_a_script_keeps_its_data_and_runs_new_code(game):
    script = """
        local SPEED, hits = 5, 0
        M.gold, M.reach, M.stats = 10, 1, { power = 1, wins = 0 }
        function M:enter() self.entered = (self.entered or 0) + 1 end
        function M:hit() hits = hits + 1; return "old", SPEED, hits end
        function M:dropped() end"""
    with playing(game, script) as live:
        live.ask("S.gold, S.reach, S.stats.wins, stats = 70, 9, 3, S.stats; S:hit()")
        live.save({"main.lua": module(SIGNALS + """
            local SPEED, hits = 6, 0
            M.gold, M.reach, M.stats = 10, 2, { power = 1.0, wins = 0, luck = 7 }
            function M:enter() self.entered = (self.entered or 0) + 1 end
            function M:hit() hits = hits + 1; return "new", SPEED, hits end
            function M:peek() return hits, M == self end""")})
        assert value(live, "S == lt.scene:script(), S.entered, S.gold, S.reach") == "true 1 70 2"
        assert value(live, "S.dropped") == "nil"
        assert value(live, "stats == S.stats, stats.power, stats.wins, stats.luck") == "true 1.0 3 7"
        assert value(live, "S:hit()") == "new 6 2"
        assert value(live, "S:peek()") == "2 true"
        live.change("main.lua", "= 6, 0", "= 5, 0")
        assert value(live, "S:hit()") == "new 5 3"


def test_all_that_hold_a_function_get_the_new_one(game):
    script = """
        local f = m.f
        function M:enter()
          self.keyed, self.dog = { [f] = "found" }, m.Dog.new()
          self.wrapped = coroutine.wrap(function(...) local held = m.f; while true do
            coroutine.yield(held() .. (...)()) end end)
          self.unstarted = coroutine.wrap(f)
          lt.on("KeyDown", m.note)
          self.wrapped(f)
        end
        function M.call() return f() end"""
    text = module("""
        function M.f() return "old" end
        function M.note() M.noted = "old" end
        local Dog = {}
        Dog.__index, M.Dog = Dog, Dog
        function Dog.new() return setmetatable({}, Dog) end
        function Dog:bark() return "old" end""")
    with playing(game, script, {"m.lua": text}) as live:
        live.save({"m.lua": text.replace("old", "new").replace(
            "return M", "function Dog:__len() return 4 end return M")})
        assert value(live, "S.call(), S.keyed[m.f], S.wrapped(), S.unstarted()") == "new found newnew new"
        assert value(live, "S.dog:bark(), #S.dog, getmetatable(S.dog) == m.Dog") == "new 4 true"
        live.ask('check.keys "A"; check.equal(m.noted, "new"); m.noted = nil; lt.off("KeyDown", m.note)')
        live.ask('check.keys "A"; check.equal(m.noted, nil)')


def test_closures_that_the_game_has_made_get_new_code(game):
    script = """
        local STEP = 100
        function M.step() return STEP end
        function M:enter()
          local presses, other = 0, 1
          lt.on("KeyDown", function()
            presses = presses + 1
            print("down", presses)
          end)
          lt.on("KeyUp", function() print("up") end)
          self.machine = lt.fsm { start = "a", states = {
            a = { message = function()
              print("same")
            end },
            b = { message = function()
              print("same")
            end },
          } }
        end"""
    with playing(game, script) as live:
        assert live.ask('check.keys "A"') == ["down\t1", "up"]
        text = (game.root / "main.lua").read_text()
        text = text.replace("presses + 1", "presses + STEP").replace('"same"', '"first"', 1)
        live.save({"main.lua": text.replace(
            "local presses,", "local function inserted() end\n\nlocal presses,").replace("\n", "\r\n")})
        assert live.ask('check.keys "A"') == ["down\t101", "up"]
        assert live.ask('S.machine:send "x"; S.machine:change "b"; S.machine:send "x"') == ["first", "same"]
        live.change("main.lua", 'print("up")', 'print("up", other)')
        assert "main.lua:12:1: warning: this function now uses 'other'" in live.expect("warning")
        assert live.ask('check.keys "A"') == ["down\t201", "up"]


def test_each_instance_keeps_its_own_data(game):
    nodes = '<Node Name="A" Script="unit.lua"/><Node Name="B" Script="unit.lua"/>'
    with playing(game, "", scene=nodes, files={
            "unit.lua": module("""
            local hp, armour = 10, 1
            function M:hurt(n) hp = hp - n; armour = armour + n end
            function M:enter() self.tell = function() return hp end end""")}) as live:
        live.ask('find("A"):script():hurt(1); find("B"):script():hurt(2)')
        live.change("unit.lua", "return hp", 'return self.object.Name .. hp .. "/" .. armour')
        live.ask('lt.scene:add("Node", { Name = "C", Script = "unit.lua" })')
        told = [value(live, f'find("{name}"):script().tell()') for name in "ABC"]
        assert told == ["A9/2", "B8/3", "C10/1"]


def test_what_a_top_level_starts_is_not_doubled(game):
    text = module("""
        local entries = 0
        M.laps = 0
        lt.on("KeyDown", function() print("key") end)
        lt.on("KeyUp", function() print("gone") end)
        M.timer = lt.every(1000, function() print("tick") end)
        M.node = lt.scene:add("Node", { Name = "Made" })
        M.node.X = 1
        M.node.Y = 1
        M.task = lt.spawn(function() while true do M.laps = M.laps + 1; lt.wait("KeyDown") end end)
        M.machine = lt.fsm { start = "idle", states = {
          idle = { enter = function() entries = entries + 1 end },
          fight = { message = function() print("old", entries) end },
        } }""")
    with playing(game, "", {"m.lua": text}) as live:
        live.ask('timer, machine = m.timer, m.machine; machine:change "fight"; m.node.X, m.node.Y = 5, 5')
        for old, new in [('"key"', '"pressed"'), ("Y = 1", "Y = 2"), ('"old"', '"new"'),
                         ('lt.on("KeyUp", function() print("gone") end)', ""),
                         ("M.laps = 0", 'M.laps = 0; lt.on("KeyDown", function() print("added") end)'),
                         ("fight = {", "fight = { render = function() M.drawn = true end,"),
                         ('"idle",', '"idle", global = { message = function() print("all") end },')]:
            text = text.replace(old, new)
        for _ in range(2):
            live.save({"m.lua": text})
        assert live.ask('check.keys "A"; m.machine:send "x"') == ["pressed", "added", "new\t1", "all"]
        assert value(live, "m.timer == timer, m.machine == machine") == "true true"
        assert value(live, "machine.current, m.laps") == "fight 2"
        assert value(live, 'find("Made") == m.node, m.node.X, m.node.Y, m.drawn') == "true 5 2 true"
        live.change("m.lua", "every(1000", "every(2000")
        assert value(live, "timer:is_done(), m.timer:is_done()") == "true false"
        live.save({"m.lua": module("")})
        assert value(live, 'machine.current, find("Made")') == "nil nil"
        assert live.ask('check.keys "A"') == []


def test_what_a_top_level_registers_with_a_module_is_not_doubled(game):
    def listener(word):
        return f'\nrequire("bus").on("hit", function() print("{word}") end)'

    modules = {
        "bus.lua": module("""
            local listeners = {}
            M.kinds = {}
            function M.on(name, f)
              listeners[name] = listeners[name] or {}
              table.insert(listeners[name], f)
            end
            function M.emit(name) for _, f in ipairs(listeners[name]) do f() end end"""),
        "a.lua": listener("a"), "c.lua": listener("c"),
        "b.lua": 'local HP = 1; require("bus").kinds.orc = { hp = function() return HP end }'
                 + listener("b")}
    with playing(game, "", modules, files={"d.lua": listener("d")}) as live:
        live.ask("orc = bus.kinds.orc")
        live.change("a.lua", '"a"', '"A"')
        live.change("c.lua", '"c"', '"C"')
        live.change("b.lua", "HP = 1", "HP = 2")
        assert live.ask('bus.emit "hit"; print(orc == bus.kinds.orc, orc.hp())') == ["A", "C", "b", "true\t2"]
        live.write({"c.lua": listener("x") + listener("y") + 'require("bus").kinds.orc = nil; error "no"'})
        live.expect("error: no")
        assert live.ask('bus.emit "hit"; print(orc == bus.kinds.orc)') == ["A", "C", "b", "true"]
        live.save({"c.lua": listener("C") + 'require "d"' + listener("e")})
        assert live.ask('bus.emit "hit"') == ["A", "C", "b", "d", "e"]
        live.save({"c.lua": "--", "b.lua": "--"})
        assert live.ask('bus.emit "hit"; print(bus.kinds.orc)') == ["A", "d", "nil"]


def test_a_broken_edit_changes_nothing(game):
    good = module(SIGNALS + 'LEVEL = 1; M.speed = 1; function M:buy() return "old" end')
    effects = ('LEVEL = 2; M.speed = 2; lt.on("KeyDown", print); lt.scene:add("Node", { Name = "Made" }); '
               'lt.find("Buy").Text = "new"; lt.game.ScriptTimeLimit = 0.25\n')
    with playing(game, "", layout='<Button Name="Buy" Text="old"/>') as live:
        live.save({"main.lua": good})
        live.ask('find("Buy").OnClick = "buy"')
        for text, message in [
                (module("\n\n  x = = 1"), "main.lua:3:5: error: unexpected symbol near '='"),
                (module(effects + "local y = 1 + nothing"), "main.lua:2:15: error: undefined global"),
                (module(effects + "lt.spawn(function() error 'early' end)"), "main.lua:2:1: error: early"),
                (module(effects + "while true do end"), "main.lua:2:1: error: this has run for"),
                (module(effects + "function M:bye() end"), 'main.lua has no function "buy"'),
                (HEAD + "local M = {}; " + effects, "main.lua:1:1: error: it no longer returns a table")]:
            live.write({"main.lua": text})
            assert message in live.expect(": error: ")
            assert value(live, 'LEVEL, S.speed, S:buy(), find("Made"), find("Buy").Text') == "1 1 old nil old"
            assert live.ask('check.keys "A"') == []
        live.save({"main.lua": good.replace("old", "mended")})
        assert value(live, "S:buy()") == "mended"


def test_a_module_that_failed_loads_once_it_is_mended(game):
    late = module('lt.on("KeyDown", function() print "key" end); M.x = y')
    with playing(game, "", files={"late.lua": late}) as live:
        live.ask('check.fails(function() require "late" end, "undefined global")')
        live.change("late.lua", "= y", "= 1")
        assert live.ask('print(require("late").x); check.keys "A"') == ["1", "key"]


def test_a_scene_under_another_is_reloaded_as_itself(game):
    with playing(game, """
        local root, hint = lt.scene, lt.find("Hint")
        function M.tell() return "old", root, hint.Text end""", layout='<Label Name="Hint" Text="under"/>',
                 files={"top.scene": "<Scene/>"}) as live:
        live.ask('under = lt.scene; lt.scenes.push "top.scene"')
        live.ask("")
        live.change("main.lua", '"old"', '"new"')
        live.ask("word, root, text = S.tell()")
        assert value(live, "word, root == under, lt.scene == under, text") == "new true false under"


def test_scripts_that_have_ended_leave_nothing(game):
    unit = module('M.load = ("x"):rep(10000); function M:enter() end')
    with playing(game, "", files={"unit.lua": unit}) as live:
        sizes = []
        for _ in range(3):
            live.ask('for i = 1, 100 do lt.scene:add("Node", { Script = "unit.lua" }):destroy() end')
            live.ask("collectgarbage(); collectgarbage()")
            sizes.append(int(value(live, "lt.memory().lua_bytes")))
        assert sizes[2] - sizes[1] < 10000 and sizes[0] < 1000000


def test_edited_tables_show_at_once(game):
    with playing(game, 'M.motto = lt.read "motto.txt"', {
            "items.lua": HEAD + 'return lt.data.csv "items.csv"', "motto.txt": "old",
            "items.csv": "name,price,stock\n剑,10,5\n盾,20,5\n酒,3,5\n"}) as live:
        live.ask("shield = items[2]; shield.stock = 1; table.insert(items, { name = '宝' })")
        live.save({"items.csv": "name,price,stock\n弓,7,5\n盾,25,5\n剑,10,5\n酒,3,5\n", "motto.txt": "new"})
        assert value(live, "items[2] == shield, shield.name, shield.price, shield.stock, S.motto") == (
            "true 盾 25 1 new")
        assert live.ask("for _, item in ipairs(items) do print(item.name) end") == list("弓盾剑酒宝")
        live.write({"items.csv": 'name,price,stock\n"弓,7,5\n'})
        assert "items.csv:2:" in live.expect(": error: ")
        live.save({"items.csv": "name,price,stock\n盾,25,5\n"})
        assert value(live, "#items, items[1] == shield, items[2].name") == "2 true 宝"


MERGES = {
    "another table is chosen": (
        "M.states = { idle = { n = 1 }, run = { n = 2 } }; M.first = M.states.idle", "idle = m.states.idle",
        ("= M.states.idle", "= M.states.run"), "idle == m.states.idle, idle.n, m.first == m.states.run",
        "true 1 true"),
    "another function is chosen": (
        "function M.walk() return 1 end\nfunction M.run() return 2 end\nM.move = M.walk", "walk = m.walk",
        ("= M.walk", "= M.run"), "walk(), m.move()", "1 2"),
    "a local function is renamed": (
        "local function a()\n  return 1\nend\nM.f = a", "f = m.f",
        ("a()\n  return 1\nend\nM.f = a", "b()\n  return 2\nend\nM.f = b"), "f()", "2"),
    "globals": (
        "Cache = rawget(_G, 'Cache') or {}; score, LIMIT = 0, 1; function gone() end",
        "score, Cache.x = 5, 6", ("1; function gone() end", "2"), "score, LIMIT, Cache.x, gone", "5 2 6 nil"),
    "it adds to another module": (
        "local n = 0; require('check').count = function() n = n + 1; return n end", "check.count()",
        ("n + 1", "n + 10"), "check.count()", "11"),
    "chance": (
        "M.roll = math.random(1 << 40); M.x = 1",
        "roll = m.roll; math.randomseed(5); due = math.random(1 << 40); math.randomseed(5)",
        ("x = 1", "x = 2"), "m.roll == roll, math.random(1 << 40) == due", "true true"),
    "a queue that has been served": (
        "M.queue = { 'a', 'b', 'c' }", "table.remove(m.queue, 1)", ("'c'", "'C', 'd'"),
        "table.concat(m.queue)", "bCd"),
    "values that only look changed": (
        "M.at, M.odd, M.co, M.x = lt.vec2(1, 2), 0/0, coroutine.create(print), 1",
        "m.at, m.odd, m.co = 1, 2, 3", ("), 1", "), 2"), "m.at, m.odd, m.co, m.x", "1 2 3 2"),
    "tables as keys": (
        "local a = {}; M.a, M.by = a, { [a] = { n = 1, used = 0 } }", "m.by[m.a].used = 4",
        ("n = 1", "n = 2"), "m.by[m.a].n, m.by[m.a].used, next(m.by, m.a)", "2 4 nil"),
    "closures of one maker": (
        "local function counter(n) return function() n = n + 1; return n end end\n"
        "M.a, M.b = counter(0), counter(10)",
        "m.a(); m.b()", ("counter(10)", "counter(20)"), "m.a(), m.b()", "2 21"),
    "deep and cyclic": (
        "local t = M; for i = 1, 5000 do t.next = { back = t }; t = t.next end; t.x = 1",
        "last = m; while last.next do last = last.next end; for i = 1, 50000 do S.deep = { S.deep } end",
        ("x = 1", "x = 2"), "last.x, last.back.next == last", "2 true"),
    "a finaliser": (
        "M.held = setmetatable({}, { __gc = function() M.lost = true end }); M.x = 1", "", ("x = 1", "x = 2"),
        "collectgarbage(), m.lost", "0 nil"),
    "the game has its own next": (
        "M.x = 1", "next = 5", ("x = 1", "x = 2"), "m.x", "2"),
    "there is still no debug": (
        "M.x = 1", "", ("x = 1", "x = 2"), "pcall(require, 'debug'), rawget(_G, 'debug')", "false nil"),
}


def test_merges(game):
    files = {f"m{number}.lua": module(case[0]) for number, case in enumerate(MERGES.values())}
    with playing(game, "", files=files) as live:
        for number, (name, (_, play, edit, question, answer)) in enumerate(MERGES.items()):
            live.ask(f'm = require "m{number}"; {play}')
            live.change(f"m{number}.lua", *edit)
            assert value(live, question) == answer, name


@pytest.mark.parametrize("old, new, question", [
    ("function() return 1 end", "function() return 2 end", "held()"), ("1", "2", 'require "m"')])
def test_a_module_need_not_be_a_table(game, old, new, question):
    with playing(game, "", {"m.lua": "return " + old}) as live:
        live.ask("held = m")
        live.save({"m.lua": "return " + new})
        assert value(live, question) == "2"


def test_a_thousand_reloads_leave_memory_flat(game):
    body = """
        local count = 0
        lt.on("KeyDown", function() count = count + NUMBER end)
        M.timer, M.rows = lt.every(NUMBER, function() end), { { name = "NUMBER" } }
        M.machine = lt.fsm { start = "a", states = { a = { update = function() count = NUMBER end } } }
        function M:enter() self.held = function() return NUMBER end end"""
    files = {f"m{i}.lua": module(body.replace("NUMBER", "1000")) for i in range(20)}
    with playing(game, "for i = 0, 19 do require('m' .. i):enter() end", files=files) as live:
        sizes = []
        for round_number in range(55):
            live.save({name: module(body.replace("NUMBER", str(1001 + round_number))) for name in files})
            if round_number in (4, 54):
                live.ask("collectgarbage(); collectgarbage()")
                sizes.append(int(value(live, "collectgarbage() + lt.memory().lua_bytes")))
        assert value(live, "require('m19').held()") == "1055"
        assert sizes[1] - sizes[0] < 8000, "8 bytes a reload"
