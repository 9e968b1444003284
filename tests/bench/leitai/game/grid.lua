local lt = require "leitai"

-- Points the camera at a square grid of `lt.args.n` places, and returns those.
return function()
  local count = math.tointeger(lt.args.n)
  local side = math.ceil(math.sqrt(count))
  local eye = lt.find("Eye")
  eye.Position = { 0, 2 * side, 2 * side }
  eye.Far = 12 * side

  local places = {}
  for i = 0, count - 1 do
    places[i + 1] = { 2 * (i % side) - side + 1, 0, 2 * (i // side) - side + 1 }
  end
  return places
end
