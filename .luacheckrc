std = "lua54"
max_line_length = 110
self = false -- a scene's function takes self whether it needs it or not

-- Declarations have no bodies, and a generated line is as long as its list.
files["annotations"] = { unused_args = false, ignore = { "241" } }
files["annotations/classes.lua"] = { max_line_length = false }
files["tests/bench/peers/love"] = { std = "luajit+love", read_globals = { "love.arg" } }
