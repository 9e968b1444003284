"""The lake, and the sample scene of each effect, as a player uses them."""
import pytest

PLAYER = """local lt, check = require "leitai", require "check"
    local function turn_all(parent)
      for _, widget in ipairs(parent:children()) do
        if widget.Name == "Dial" or widget.Name == "Switch" then
          local before = widget:item().value
          local x, y = check.centre(widget)
          check.click(x + (widget.Name == "Dial" and 31 or 0), y)
          assert(widget:item().value ~= before, widget:item().caption)
        end
        turn_all(widget)
      end
    end
    lt.on("FrameEnded", function()
      if lt.stats().frames == 0 then turn_all(lt.find("Tuner")) end
    end)"""


@pytest.mark.parametrize("name", ["sky", "terrain", "water", "shadows", "flare"])
def test_the_sliders_change_the_picture(samples, name):
    before = samples.run(f"media/scenes/effects/{name}.scene", "--language", "en", size=(640, 360))
    assert all(widget["text"].isascii() for widget in before.dump["widgets"])
    samples.add_player(f"scripts/effects/{name}.lua", PLAYER)
    after = samples.run(f"media/scenes/effects/{name}.scene", frames=2, size=(640, 360))
    assert abs(after.picture - before.picture)[:, 200:].mean() > 1


@pytest.mark.parametrize("mode, passes", [("Alpha", 1), ("Fresnel", 3)])
def test_the_lake_has_every_effect_and_allocates_nothing(samples, mode, passes):
    samples.add_player("scripts/lake.lua", """local lt = require "leitai"
        lt.on("FrameEnded", function() print(lt.stats().allocations) end)""")
    run = samples.run("media/scenes/lake.scene", "--arg", f"water={mode}", frames=8, size=(160, 90))
    assert {"Sky", "Fog", "Terrain", "Water", "LensFlare", "Particles", "Avatar"} <= {
        node["type"] for node in run.dump["nodes"]}
    assert run.stats["scene_passes"] == passes and run.printed[-1] == run.printed[-4]
