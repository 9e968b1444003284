"""The sample fitting room, as a player uses it."""
import pytest

PLAYER = """local lt, check = require "leitai", require "check"
    local find, inject = lt.find, lt.inject
    lt.spawn(function()
      lt.wait()
      local hero = find("Hero")
      check.click_on("Male")
      check.equal(hero:part("Torso").Source, "fighter/male.glb#Torso_Robe")

      local boot = hero:bone("Shin.L").WorldPosition:lerp(hero:bone("Foot.L").WorldPosition, 0.8)
      local x, y = find("Eye"):project(boot)
      check.click(x, y)
      check.equal(hero:part("Feet").Source, "fighter/male.glb#Feet_Greaves")

      local models = lt.stats().models
      for _ = 1, 5 do check.click_on("Shuffle") end
      check.equal(lt.stats().models, models)

      find("Eye").Far = 1
      lt.scene:script():perform { item = { clip = "Hit" } }
      lt.wait(hero, "ClipEnded")
      check.equal(hero.Animation, "Idle")
      print "done"
      lt.quit()
    end)"""


@pytest.mark.parametrize("language, caption", [("zh", "随意搭配"), ("en", "Surprise me")])
def test_the_fighter_is_dressed_by_the_window_and_by_clicks(samples, language, caption):
    samples.add_player("scripts/fitting_room.lua", PLAYER)
    run = samples.run("media/scenes/fitting_room.scene", "--language", language, frames=200, size=(320, 180))
    assert run.printed == ["done"] and run.stats["missing_glyphs"] == 0
    assert run.widget("Shuffle")["text"] == caption
