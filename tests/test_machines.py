"""lt.fsm."""
import pytest

# `noting "A"` is a state that notes what is called, and then runs the function of that name in `more`.
STATES = """
    local function noting(name, more)
      local state = more or {}
      for _, step in ipairs { "enter", "update", "render", "exit" } do
        local rest = state[step]
        state[step] = function(...)
          check.note(name .. "." .. step)
          if rest then rest(...) end
        end
      end
      return state
    end
    local machine"""


def play(game, enter, update="", **more):
    return game.play(lua=STATES, enter=enter, update=update, **more)


def test_the_global_state_runs_before_the_current_one(game):
    play(game, frames=3, enter="""
        machine = lt.fsm { states = { A = noting "A", B = noting "B" }, start = "A", global = noting "G" }
        check.heard "A.enter"
        assert(machine.current == "A" and machine.previous == nil)""", update="""
        if frame == 2 then
          check.heard "G.update A.update G.render A.render"
          machine:change "B"
          check.heard "A.exit B.enter"
          assert(machine.current == "B" and machine.previous == "A")
          machine:revert()
          check.heard "B.exit A.enter"
          machine:change "A"
          check.heard "A.exit A.enter"
          machine:stop()
          machine:change "B"
          check.heard "A.exit"
          assert(machine.current == nil and machine.previous == "A")
        end
        if frame == 3 then check.heard "" end""")


def test_many_owners_share_states_while_others_stop(game):
    play(game, frames=11, enter="""
        local states = {
          Walk = { update = function(owner, dt, own)
            owner.steps, owner.seconds = owner.steps + 1, owner.seconds + dt
            if owner.steps == owner.wanted then own:stop() end
          end },
        }
        self.owners = {}
        for i = 1, 100 do
          self.owners[i] = { steps = 0, seconds = 0, wanted = i * 7 % 12 + 1 }
          lt.fsm { owner = self.owners[i], states = states, start = "Walk" }
        end""", update="""
        for _, owner in ipairs(self.owners) do
          check.equal(owner.steps, math.min(frame - 1, owner.wanted))
          check.near(owner.seconds, owner.steps / 60)
        end""")


def test_a_change_within_enter_or_exit_waits(game):
    play(game, """
        local function then_go(name)
          return function(_, own) own:change(name) check.note "asked" end
        end
        local states = {
          A = noting("A", { enter = then_go "B" }), B = noting("B", { exit = then_go "D" }),
          C = noting "C", D = noting "D",
          Blink = noting("Blink", { enter = function(_, own) own:revert() end }),
        }
        machine = lt.fsm { states = states, start = "A" }
        check.heard "A.enter asked A.exit B.enter"
        machine:change "C"
        check.heard "B.exit asked C.enter C.exit D.enter"
        machine:change "Blink"
        check.heard "D.exit Blink.enter Blink.exit D.enter" """)


def test_a_message_goes_on_to_the_global_state_unless_it_is_handled(game):
    play(game, """
        local function hears(who, handles)
          return function(owner, name, data)
            check.note(table.concat({ who, owner, name, data }, ":"))
            return name == handles
          end
        end
        local states = { A = { message = hears("A", "hit") }, G = { message = hears("G", "bell") } }
        machine = lt.fsm { owner = "Bob", states = states, start = "A", global = "G" }
        check.equal(machine:send("hit", 5), true)
        check.heard "A:Bob:hit:5"
        check.equal(machine:send("bell", 1, 0), true)
        check.heard "A:Bob:bell:1 G:Bob:bell:1"
        check.equal(machine:send("other", 2), false)
        check.heard "A:Bob:other:2 G:Bob:other:2" """)


def test_delayed_messages_arrive_in_time_order_across_scripts(game):
    nodes = '<Node Name="A" Script="hear.lua"/><Node Name="B" Script="hear.lua"/>'
    run = game.play(scene=nodes, frames=40, enter="""
        local a, b = find("A"):script().machine, find("B"):script().machine
        for _, sent in ipairs { { a, "late", 0.5 }, { a, "third", 0.012 }, { b, "second", 0.011 },
                                { a, "first", 0.0001 }, { b, "tie", 0.5 }, { a, "tie", 0.5 } } do
          check.equal(sent[1]:send(sent[2], nil, sent[3]), false)
        end""", files={"hear.lua": """
        local lt, script = require "leitai", {}
        local Idle = { message = function(owner, name) print(lt.stats().frames + 1, owner.Name, name) end }
        function script:enter()
          self.machine = lt.fsm { owner = self.object, states = { Idle }, start = 1 }
        end
        return script"""})
    assert [line.replace("\t", " ") for line in run.printed] == [
        "1 A first", "1 B second", "1 A third", "30 A late", "30 B tie", "30 A tie"]


def test_a_state_holds_a_machine_of_its_own(game):
    play(game, frames=2, enter="""
        local Kick = noting("Kick", { message = function(_, name, _, own)
          if name == "tired" then own.parent:change "Rest" return true end
        end })
        local Fight = noting("Fight", { states = { Punch = noting "Punch", Kick = Kick }, start = "Punch",
                                        message = function(_, name) check.note("Fight." .. name) end })
        machine = lt.fsm { states = { Fight = Fight, Rest = noting "Rest" }, start = "Fight" }
        check.heard "Fight.enter Punch.enter" """, update="""
        if frame == 1 then return end
        check.heard "Fight.update Punch.update Fight.render Punch.render"
        machine.child:change "Kick"
        machine:send "bell"
        check.heard "Punch.exit Kick.enter Fight.bell"
        machine:send "tired"
        check.heard "Kick.exit Fight.exit Rest.enter"
        assert(machine.child == nil)
        machine:revert()
        check.heard "Rest.exit Fight.enter Punch.enter" """)


def test_leaving_a_state_cancels_its_run(game):
    play(game, frames=20, enter="""
        local states = {
          Slow = { exit = function() check.note "exit" end, run = function()
            local _ <close> = setmetatable({}, { __close = function() check.note "closed" end })
            check.note "began"
            lt.wait(0.1)
            check.note "wrong"
          end },
          Quick = { run = function(_, own)
            lt.wait(0.1)
            own:change "Done"
            lt.wait(function() return true end)
            check.note "wrong"
          end },
          Done = { enter = function() check.note(lt.stats().frames + 1) end },
        }
        machine = lt.fsm { states = states, start = "Slow" }""", update="""
        if frame == 3 then machine:change "Quick" end
        if frame == 20 then check.heard "began closed exit 9" end""")


def test_a_machine_exits_and_ends_with_the_object_that_owns_it(game):
    play(game, scene='<Node Name="Crowd"><Node Name="Bob"/></Node>', frames=3, enter="""
        local A = noting("A", { exit = function(owner) check.note(owner.Name) end })
        local Killer = { update = function(_, _, own) find("Crowd"):destroy() own:stop() end }
        lt.fsm { states = { Killer }, start = 1 }
        machine = lt.fsm { owner = find "Bob", states = { A = A }, start = "A" }
        machine:send("late", nil, 0.03)""", update="""
        if frame == 3 then
          check.heard "A.enter A.exit Bob"
          assert(machine.current == nil)
        end""")


def test_a_machine_ends_with_a_row_that_owns_it(game):
    play(game, layout='<Column><Label Name="Row" Repeat="{rows}"/></Column>', frames=3, enter="""
        self.rows = { 1 }
        local A = { update = function(owner) check.note(owner.Name) end }
        machine = lt.fsm { owner = find "Row", states = { A = A }, start = "A" }""", update="""
        if frame == 1 then self.rows = {} end
        if frame == 3 then
          check.heard "Row"
          assert(machine.current == nil)
        end""")


def test_a_machine_goes_on_after_a_caught_error(game):
    play(game, """
        local states = { A = {}, Bad = { enter = function() error "oops" end }, B = noting "B" }
        machine = lt.fsm { states = states, start = "A" }
        check.fails(function() machine:change "Bad" end, "oops")
        machine:change "B"
        check.heard "B.enter" """)


def test_misuse_is_explained(game):
    play(game, """
        local states = { Idle = {}, Walk = {}, Waits = { enter = function() lt.wait(1) end } }
        local endless = { start = 1 }
        endless.states = { endless }
        machine = lt.fsm { states = states, start = "Idle" }
        for cause, action in pairs {
          ["there are: Idle, Waits, Walk"] = function() lt.fsm { states = states, start = "idle" } end,
          ["no state 'All'"] = function() lt.fsm { states = states, start = "Idle", global = "All" } end,
          ["needs 'start'"] = function() lt.fsm { states = states } end,
          ["needs 'states'"] = function() lt.fsm { start = "Idle" } end,
          ["has no 'state'"] = function() lt.fsm { state = states } end,
          ["at most 32 deep"] = function() lt.fsm(endless) end,
          ["no previous state"] = function() machine:revert() end,
          ["with a colon"] = function() machine.change "Walk" end,
          ["seconds from 0, got -1"] = function() machine:send("hit", nil, -1) end,
        } do check.fails(action, "main.lua:", cause) end
        lt.spawn(function() check.fails(function() machine:change "Waits" end, "works only in") end)""")


@pytest.mark.parametrize("state, message", [
    ('{ update = function(_, _, own)\n  own:change "Wlak" end }', "3:15: error: there is no state 'Wlak'"),
    ('{ run = function() lt.wait()\n  error "late" end }', "3:3: error: late"),
])
def test_an_error_in_a_state_has_its_place(game, state, message):
    run = game.play(enter=f'lt.fsm {{ start = "A", states = {{ A = {state} }} }}', status=1)
    run.says(f"main.lua:{message}")
    assert "[leitai]" not in run.stderr
