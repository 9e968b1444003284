local lt = require "leitai"

local scene = {}

function scene:enter()
  lt.tween(lt.find("Menu"), { Scale = 1, Opacity = 1 }, 0.25, { ease = "OutBack" })
  lt.on("KeyDown", function(event)
    if event.key == "Escape" and not event.repeats then self.resume() end
  end)
end

function scene.resume() lt.scenes.pop() end
function scene.restart() lt.scenes.pop("restart") end
function scene.leave() lt.quit() end

return scene
