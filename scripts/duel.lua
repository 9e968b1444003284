-- Two fighters from one prefab. Each round is this scene anew, with the score as its argument.
local lt = require "leitai"

local DOORS = { transition = "Doors", seconds = 0.9, color = "#3a0d0a" }

---@class Duel
---@field wins table<string, integer>
local scene = {}

---@param text string
---@param seconds number
local function announce(text, seconds)
  local banner = lt.find("Banner")
  banner.Text, banner.Scale = text, 2.2
  lt.wait(lt.tween(banner, { Scale = 1, Opacity = 1 }, 0.3, { ease = "OutBack", real = false }))
  lt.wait(seconds)
  lt.tween(banner, { Opacity = 0 }, 0.3, { real = false })
end

---@param red Fighter
---@param blue Fighter
function scene:referee(red, blue)
  announce(lt.translate("开打！"), 0.5)
  red.machine:send("begin")
  blue.machine:send("begin")
  lt.wait(function() return red.health == 0 or blue.health == 0 end)
  local winner = red.health > 0 and red or blue
  self.wins[winner.object.Name] = self.wins[winner.object.Name] + 1
  winner.machine:send("won", nil, 0.6)
  lt.game.TimeScale = 0.25
  lt.wait(lt.tween(lt.game, { TimeScale = 1 }, 1.2, { ease = "InCubic", real = true }))
  announce(winner == red and lt.translate("赤虎胜") or lt.translate("青龙胜"), 1.6)
  lt.scenes.switch("duel.scene", self.wins, DOORS)
end

---@param wins table<string, integer>?
function scene:enter(wins)
  self.wins, lt.game.TimeScale = wins or { Red = 0, Blue = 0 }, 1
  local red, blue = lt.find("Red"):script(), lt.find("Blue"):script() ---@type Fighter, Fighter
  red:face(blue, "#c8372b", lt.find("RedHealth"))
  blue:face(red, "#2f7fc4", lt.find("BlueHealth"))
  lt.spawn(self.referee, self, red, blue)
  lt.tween(lt.find("Eye"), { Z = 7.6 }, 2, { ease = "OutCubic" })
  lt.on("KeyDown", function(event)
    if event.key == "Escape" and not event.repeats then self.pause() end
  end)
end

---@param choice string?
function scene:reenter(choice)
  if choice == "restart" then lt.scenes.switch("duel.scene", nil, DOORS) end
end

function scene.pause()
  lt.scenes.push("duel/pause.scene")
end

return scene
