local lt = require "leitai"

local scene = {}

function scene:enter()
  lt.find("Source").Rate = tonumber(lt.args.n) / 2
end

return scene
