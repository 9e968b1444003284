"""The sample courtyard, played by injected input."""
from harness import REPOSITORY

PLAYER = """local lt, check = require "leitai", require "check"
    local find, inject = lt.find, lt.inject
    lt.spawn(function()
      lt.wait()
      local hero, dummy = find("Hero"), find("OnTerrace")
      lt.game.TimeScale = 4
      inject.key_down("W")
      local heights = {}
      repeat
        lt.wait()
        assert(hero.Grounded or hero.Z > 2)
        heights[hero.Y // 0.4] = true
      until hero.Z < -7.5
      inject.key_up("W")
      assert(heights[1] and heights[2] and heights[3] and find("Body").Animation == "Run")
      check.near(hero.Y, 1.6, 0.01)
      check.keys("J")
      lt.wait(function() return find("Trail").Emitting end)
      lt.wait(function() return dummy:find("Wood"):children()[1].Burn > 0.5 end)
      lt.wait(function() return not dummy:exists() end)
      print "done"
      lt.quit()
    end)"""


def test_the_fighter_climbs_the_stairs_and_dissolves_a_dummy(samples):
    samples.add_player("scripts/courtyard.lua", PLAYER)
    run = samples.run("media/scenes/courtyard.scene", "--language", "en", frames=120, size=(96, 54))
    assert run.printed == ["done"] and run.widget("Score")["text"] == "Dummies: 1 / 3"


def test_it_takes_under_150_lines_of_lua():
    scripts = [REPOSITORY / "scripts/courtyard.lua", *(REPOSITORY / "scripts/courtyard").iterdir()]
    assert sum(len(path.read_text(encoding="utf-8").splitlines()) for path in scripts) < 150
