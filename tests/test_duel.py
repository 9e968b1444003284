"""The sample duel, as a player watches and pauses it."""
import shutil

from harness import REPOSITORY, TESTS

WATCHER = """local lt, check = require "leitai", require "check"
    local find = lt.find
    local function shows(text) return function() return find("Banner").Text == text end end
    lt.spawn(function() lt.wait() {} lt.quit() end)"""


def watch(game, steps, **more):
    """The window is tiny, since drawing is most of the work."""
    for folder in "layouts", "scripts", "fonts", "media":
        shutil.copytree(REPOSITORY / folder, game.root / folder)
    shutil.copy(TESTS / "check.lua", game.root)
    (game.root / "scripts/duel.lua").rename(game.root / "scripts/sample.lua")
    game.write({"game.xml": "<Game/>", "scripts/duel.lua": 'require "watcher" return require "sample"',
                "watcher.lua": WATCHER.format(steps + ' print "done"')})
    run = game.run("media/scenes/duel.scene", frames=3000, size=(64, 36), **more)
    assert run.printed == ["done"] and run.stats["missing_glyphs"] == 0
    return run


def test_a_round_is_fought_to_its_end_and_the_score_goes_on(game):
    run = watch(game, """
        find("Eye").Far = 1
        local first, seen = lt.scene, {}
        local red, blue = find("Red"):script(), find("Blue"):script()
        lt.wait(function()
          seen[red.machine.current], seen[blue.machine.current] = true, true
          assert(red.object.X < blue.object.X - 0.8)
          return seen.Cheer and find("Banner").Text:find "胜"
        end)
        for name in ("Bow Guard Advance Punch Kick Reel Down"):gmatch "%a+" do assert(seen[name], name) end
        check.equal(find("RedHealth").Value, red.health)
        check.equal(find("BlueHealth").Value, blue.health)
        assert((red.health == 0) ~= (blue.health == 0))
        lt.wait(function() return lt.scene ~= first end)
        check.equal(find("Score").Text, red.health > 0 and "1 : 0" or "0 : 1")
        lt.wait(0.6)
        lt.game.Width, lt.game.Height = 320, 180
        lt.wait()""")
    left, right = run.picture[60:150, :160], run.picture[60:150, 160:]
    assert (left[..., 0] > 2 * left[..., 1] + 40).sum() > 150
    assert (right[..., 2] > 2 * right[..., 0] + 40).sum() > 150


def test_the_fight_stands_still_behind_the_pause_scene(game):
    run = watch(game, """
        local red, duel = find "Red", lt.scene
        lt.wait(function() return red.X > -2.2 end)
        check.keys "Escape"
        lt.wait()
        local x = red.X
        lt.wait(0.5)
        assert(red.X == x and find("Menu").Opacity == 1 and find("Resume").Text == "Resume")
        check.keys "Enter"
        lt.wait(0.1)
        assert(red.X > x and not find "Menu")
        check.click_on "Pause"
        lt.wait(0.5)
        check.click_on "Restart"
        lt.wait(function() return not duel:exists() end)
        lt.wait(shows "Fight!")""", env={"LANG": "en"})
    assert run.widget("Score")["text"] == "0 : 0"
