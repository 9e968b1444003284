"""The three 2D demos, each played to a win and to a loss by injected input."""
import shutil
import zipfile

import numpy as np
import pytest
from harness import REPOSITORY

# It looks at the game as a player would, and acts by the keys and the mouse alone.
PLAYER = """local lt, check = require "leitai", require "check"
    local find, inject = lt.find, lt.inject
    local has_played, has_seen_thousands
    local function hold(key, is_down)
      if is_down ~= lt.input.key_down(key) then (is_down and inject.key_down or inject.key_up)(key) end
    end
    return function(scene)
      if has_played then
        lt.after(0.1, function() print(scene.state, scene.lives, scene.best > 0) lt.quit() end)
        return scene
      end
      has_played = true
      lt.spawn(function()
        lt.wait(0.1)
        assert(scene.state == "title" and find("Curtain").Visible)
        check.keys("Enter")
        lt.game.TimeScale = 2
        repeat
          %s
          lt.wait()
        until scene.state ~= "playing"
        hold("Space", false)
        lt.wait(0.1)
        print(find("Headline").Text, scene.lives > 0)
        check.click_on(find("Start"))
      end)
      return scene
    end"""

PADDLE = """local lowest
    for _, ball in ipairs(find("Balls"):children()) do
      if ball.Y > -310 and (not lowest or ball.VelocityY < 0 and (lowest.VelocityY > 0 or ball.Y <
          lowest.Y)) then
        lowest = ball
      end
    end
    local brick = find("Bricks"):children()[1]
    if lowest and brick then inject.mouse_position(find("Eye"):project(%s, 0, 0)) end
    hold("Space", scene.held ~= nil and not lt.input.key_down("Space"))"""
AIMED = "lowest.X - math.deg(math.atan(brick.X - lowest.X, brick.Y + 280)) / 0.7"

RUNNER = """local hero = find("Hero")
    local x, y = hero.X, hero.Y
    local must_jump = not lt.hit.point(x + 2, y - 10, "tiles") or lt.hit.point(x + 14, y, "tiles")
      or lt.hit.box(x + 20, y, 24, 20, "slime")
    hold("Right", true)
    hold("Space", %s)"""
LEAP = "hero.VelocityY > 0 or hero.Grounded and must_jump ~= nil and not lt.input.key_down('Space')"

PILOT = """local ship, orbs = find("Ship"), scene.orbs
    local goal, best, least = find("Lord").X, 0, math.huge
    for way = -1, 1 do
      local risk = math.abs(ship.X + 11 * way - goal)
      for i = 1, orbs.count do
        if math.abs(orbs.Y[i] - ship.Y) < 50 then
          for step = 1, 4 do
            local across = orbs.X[i] + orbs.dx[i] * step / 30 - ship.X - 11 * way * math.min(step, 2)
            risk = risk + 400 * math.max(0,
                150 - across ^ 2 - (orbs.Y[i] + orbs.dy[i] * step / 30 - ship.Y) ^ 2) / step
          end
        end
      end
      if risk < least then best, least = way, risk end
    end
    hold("Left", best < 0); hold("Right", best > 0); hold("Space", true)
    if orbs.count > 2000 and not has_seen_thousands then has_seen_thousands = true print "thousands" end"""
RAMMER = """hold("Space", lt.time() < 5); hold("Up", find("Ship").Y < 190)
    hold("Right", find("Ship").X < find("Lord").X); hold("Left", find("Ship").X > find("Lord").X)"""

GAMES = {("breaker", True): PADDLE % AIMED, ("breaker", False): PADDLE % "(lowest.X > 0 and -400 or 400)",
         ("platformer", True): RUNNER % LEAP,
         ("platformer", False): RUNNER % "x < 140 and hero.VelocityY >= 0",
         ("shooter", True): PILOT, ("shooter", False): RAMMER}


def add_player(game, name, has_won):
    script = game.root / f"scripts/demos/{name}.lua"
    game.add_player(script.relative_to(game.root), PLAYER % GAMES[name, has_won])
    script.write_text(script.read_text("utf-8").replace("return scene", 'return require "player"(scene)'),
                      "utf-8")


def pack(game):
    """Moves all but game.xml and the fonts into one zip."""
    with zipfile.ZipFile(game.root / "全部.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for folder in "layouts", "scripts", "media":
            for path in (game.root / folder).rglob("*"):
                archive.write(path, path.relative_to(game.root))
            shutil.rmtree(game.root / folder)


@pytest.mark.parametrize("name, has_won", GAMES)
def test_it_is_played_to_its_end_and_starts_again(samples, name, has_won):
    add_player(samples, name, has_won)
    if not has_won:
        pack(samples)
    run = samples.run(f"demos/{name}.scene", "--language", "en", "--seed", 1, "--mute", frames=6000,
                      size=(96, 54))
    assert run.printed == ["thousands"] * (name == "shooter" and has_won) + [
        "You win\ttrue" if has_won else "Game over\tfalse", "playing\t3\ttrue"]


@pytest.mark.parametrize("name", ["breaker", "platformer", "shooter"])
def test_it_looks_and_sounds_the_same_from_a_zip(samples, name):
    def record(sound):
        run = samples.run(f"demos/{name}.scene", "--seed", 1, "--sound", samples.folder / sound, frames=30)
        return run.picture, np.fromfile(samples.folder / sound, "<i2", offset=80)

    picture, sound = record("loose.wav")
    pack(samples)
    packed_picture, packed_sound = record("packed.wav")
    assert np.array_equal(picture, packed_picture) and np.array_equal(sound, packed_sound)
    assert np.abs(sound).max() > 300


@pytest.mark.parametrize("name", ["breaker", "platformer", "shooter"])
def test_it_takes_under_200_lines_of_lua(name):
    scripts = [REPOSITORY / f"scripts/demos/{part}.lua" for part in (name, "arcade")]
    assert sum(len(path.read_text(encoding="utf-8").splitlines()) for path in scripts) < 200


@pytest.mark.parametrize("file", ["demos/panda.png", "demos/tiles.png", "demos/grove.tmx",
                                  "sounds/cheerful.ogg"])
def test_a_truncated_file_is_named(samples, file):
    path = samples.root / "media" / file
    path.write_bytes(path.read_bytes()[:path.stat().st_size // 2])
    assert path.name in samples.run("demos/platformer.scene", status=1).stderr
