"""Timers, coroutines, pause, the time scale and the fixed step."""
import pytest

# `at "x"` makes a function that notes x and the frame.
AT = """local function at(word) return function() check.note(word .. "@" .. lt.stats().frames + 1) end end"""


def play(game, enter, heard, frames, update="", **more):
    game.play(lua=AT + more.pop("lua", ""), enter=enter, frames=frames,
              update=f'{update}\nif frame == {frames} then check.heard "{heard}" end', **more)


def test_timers_fire_on_their_frames(game):
    play(game, """
        self.once = lt.after(1, at "second")
        lt.after(0, at "zero")
        lt.after(0.1, at "never"):stop()
        local count = 0
        lt.every(0.25, function(timer)
          at "tick" ()
          count = count + 1
          if count == 3 then timer:stop() end
        end)""", "zero@1 tick@15 tick@30 tick@45 second@60", 61,
         update="check.equal(self.once:is_done(), frame >= 60)")


def test_a_timer_counts_from_the_time_of_the_frame_that_made_it(game):
    play(game, """
        lt.on("FrameStarted", function()
          if lt.stats().frames ~= 0 then return end
          lt.after(0.1, at "early")
          lt.spawn(function() lt.wait() at "next" () end)
        end)""", "next@2 early@7 late@7", 8, update='if frame == 1 then lt.after(0.1, at "late") end')


def test_many_timers_fire_in_order_while_others_are_stopped(game):
    game.play(frames=31, enter="""
        self.wanted, self.fired = {}, {}
        local timers, delays = {}, {}
        for i = 1, 2000 do
          delays[i] = math.random(500)
          timers[i] = lt.after(delays[i] / 1000, function() table.insert(self.fired, i) end)
        end
        for i = 1, 2000 do
          if math.random(3) == 1 then timers[i]:stop() else table.insert(self.wanted, i) end
        end
        table.sort(self.wanted, function(a, b) return delays[a] * 1e4 + a < delays[b] * 1e4 + b end)""",
              update="""
        if frame == 31 then check.equal(table.concat(self.fired, " "), table.concat(self.wanted, " ")) end""")


def test_short_intervals_neither_drift_nor_hang(game):
    game.play(frames=60, enter="""
        self.ticks, self.waits, self.chain = 0, 0, 0
        lt.every(0.01, function() self.ticks = self.ticks + 1 end)
        lt.spawn(function() while true do lt.wait(0.025) self.waits = self.waits + 1 end end)
        local function again() lt.after(0, function() self.chain = self.chain + 1 again() end) end
        again()""", update="""
        check.equal(self.ticks, frame * 100 // 60)
        check.equal(self.waits, frame * 40 // 60)
        check.equal(self.chain, frame)""")


def test_what_is_stopped_is_let_go_at_once(game):
    game.play(enter="""
        local kept = setmetatable({}, { __mode = "v" })
        kept[1] = lt.after(3600, print)
        kept[2] = lt.spawn(function() lt.wait(3600) end)
        kept[3] = lt.spawn(function() lt.wait "KeyDown" end)
        collectgarbage()
        for i = 1, 3 do kept[i]:stop() end
        collectgarbage()
        assert(next(kept) == nil)""")


def test_a_task_waits_for_each_kind_of_thing(game):
    play(game, """
        self.task = lt.spawn(function(word)
          at(word)()
          lt.wait() at "frame" ()
          lt.wait(0.1) at "time" ()
          at(lt.wait("KeyDown").key)()
          at(lt.wait(find "Go", "Click").target.Name)()
          lt.wait(lt.tween(find "Box", { X = 1 }, 0.1)) at "tween" ()
          lt.wait(lt.after(0.05, function() end)) at "timer" ()
          lt.wait(lt.spawn(lt.wait, 0.05)) at "task" ()
          lt.wait(function() return self.is_ready end) at "condition" ()
          lt.wait(function() return self.is_ready end) at "at-once" ()
          coroutine.yield() at "yield" ()
        end, "start")""",
         "start@1 frame@1 time@7 K@10 Go@12 tween@18 timer@21 task@24 condition@31 at-once@31 yield@32", 33,
         layout='<Button Name="Go" Dimension="0 0 50 30"/>', scene='<Node Name="Box"/>', update="""
        if frame == 10 or frame == 11 then check.keys "K" end
        if frame == 12 or frame == 13 then check.click_on "Go" end
        self.is_ready = frame >= 30
        check.equal(self.task:is_done(), frame >= 32)""")


def test_a_task_stops_with_the_object_that_it_waits_for(game):
    game.play('<Button Name="Go"/>', enter="""
        local task = lt.spawn(function() lt.wait(find "Go", "Click") error "woken" end)
        assert(not task:is_done())
        find("Go"):destroy()
        assert(task:is_done())""")


def test_pause_and_the_time_scale_leave_real_time_alone(game):
    # Frames 1 to 10 are paused, and each later one is half of a sixtieth.
    play(game, """
        lt.game.Paused, lt.game.TimeScale = true, 0.5
        lt.after(0.1, at "game")
        lt.after(0.1, at "real", { real = true })
        lt.spawn(function() lt.wait(0.05, { real = true }) at "wait" () end)""", "wait@3 real@6 game@22", 23,
         update="""
        check.near(dt, frame <= 10 and 0 or 1 / 120, 1e-9)
        check.near(lt.time(), math.max(frame - 10, 0) / 120, 1e-9)
        lt.game.Paused = frame < 10""")


@pytest.mark.parametrize("rate, scale", [(60, 1), (25, 1), (150, 1), (60, 3)])
def test_the_fixed_step_keeps_its_rate(game, rate, scale):
    game.play(frames=24, enter=f"self.steps, lt.game.FixedRate, lt.game.TimeScale = 0, {rate}, {scale}",
              lua=f"""function scene:fixed_update(dt)
                        check.equal(dt, 1 / {rate})
                        self.steps = self.steps + 1
                      end""",
              update=f"""check.equal(self.steps, frame * {rate * scale} // 60)
                         check.near(lt.game.FixedShare, frame * {rate * scale} % 60 / 60)""")


@pytest.mark.parametrize("code", [
    'pcall(lt.spawn, function()\n  error "lost" end)',
    'lt.spawn(function() lt.wait(0.01)\n  error "lost" end)',
    'lt.after(0, function()\n  error "lost" end)',
    'coroutine.wrap(function()\n  error "lost" end)()',
    'lt.spawn(function() local _ <close> = setmetatable({}, { __close = function()\n  error "lost" end })\n'
    'lt.wait() end):stop()',
])
def test_an_error_in_a_coroutine_or_a_timer_ends_the_game(game, code):
    game.play(enter=code, status=1).says("main.lua:3:3: error: lost")


def test_an_error_in_a_plain_coroutine_is_a_warning_and_a_result(game):
    game.play(warns=True, enter="""local thread = coroutine.create(function()
        error "lost" end)
        assert(coroutine.resume(thread) == false)
        assert(coroutine.resume(thread) == false and coroutine.close(thread) == false)
        thread = coroutine.create(function()
          local _ <close> = setmetatable({}, { __close = function() error "closing" end })
          coroutine.yield()
        end)
        assert(coroutine.resume(thread) and coroutine.close(thread) == false)
        assert(coroutine.resume(coroutine.running()) == false)""").says(
        ("main.lua:3:", "warning: a coroutine has ended with an error: lost"), ("main.lua:7:", "closing"))


def test_misuse_is_explained(game):
    game.play(enter="""
        check.fails(function() lt.after(-1, print) end, "main.lua:3:", "seconds from 0, got -1")
        check.fails(function() lt.after(0 / 0, print) end, "seconds from 0")
        check.fails(function() lt.every(0, print) end, "seconds from 0.001")
        check.fails(function() lt.after(1, nil) end, "leave out its parentheses")
        check.fails(function() lt.after(1, print, { rael = true }) end, "the only option")
        check.fails(function() lt.after(1, print, true) end, "the only option")
        check.fails(function() lt.wait(1) end, "main.lua:9:", "lt.spawn")
        lt.spawn(function()
          check.fails(function() lt.wait(true) end, "got a boolean")
          check.fails(function() lt.wait "Keydown" end, "KeyDown")
          check.fails(function() lt.wait(lt.game) end, "name the event too")
        end)""")
