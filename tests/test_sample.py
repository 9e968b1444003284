"""The game that the repository itself is."""
import shutil

from harness import REPOSITORY


def test_it_draws_a_turning_scene_under_chinese_text(game):
    first, again, later = (game.run(REPOSITORY, frames=frames, size=(640, 480)) for frames in (1, 1, 10))
    assert (first.picture == again.picture).all()
    assert first.stats["missing_glyphs"] == 0 and len(first.widget("Hint")["lines"]) > 1
    assert first.node("Chest")["position"] != later.node("Chest")["position"]
    assert (first.picture != later.picture).any(axis=2).sum() > 1000


def test_its_buttons_call_its_script(game):
    for folder in "layouts", "scripts", "fonts", "media":
        shutil.copytree(REPOSITORY / folder, game.root / folder)
    shutil.copy(REPOSITORY / "game.xml", game.root)
    script = game.root / "scripts/arena.lua"
    script.rename(game.root / "scripts/sample.lua")
    script.write_text("""
        local lt, check = require "leitai", require "check"
        local function press(name)
          local rect = lt.find(name).ScreenRect
          check.click(rect.x + 5, rect.y + 5)
          print(lt.find("Power").Value, #lt.find("Pearls"):children())
        end
        lt.on("FrameStarted", function() press "Strike" press "Strike" press "Charge" press "Strike" end)
        return require "sample" """)
    shutil.copy(REPOSITORY / "tests/check.lua", game.root)
    assert game.run(size=(640, 480)).printed == ["20\t1", "20\t1", "40\t1", "0\t2"]
