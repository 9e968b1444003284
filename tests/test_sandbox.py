"""What scripts may use, `require`, and that a run can be repeated."""


def test_scripts_cannot_reach_the_system(game):
    game.play(enter=r"""
        for _, name in ipairs { "io", "debug", "package", "dofile", "loadfile" } do
          check.equal(rawget(_G, name), nil)
          check.fails(function() return _G[name] end, "undefined global '" .. name .. "'")
          check.fails(function() require(name) end, "cannot require")
        end
        local names = {}
        for name in pairs(require "os") do names[#names + 1] = name end
        table.sort(names)
        check.equal(table.concat(names, " "), "clock date difftime time")
        check.equal(string.dump, nil)
        check.fails(function() require "native" end, "cannot require")
        check.fails(function() assert(load("\27Lua", "chunk", "b")) end, "attempt to load a binary chunk")
        check.equal(load("return a + 1", "chunk", "t", { a = 1 })(), 2)
        check.equal(load("return math.pi")(), math.pi)
        check.equal(lt.read "data.bin", "\0\255\r\n")""", files={"native.so": "", "data.bin": b"\0\xff\r\n"})


def test_the_metatables_of_the_engine_are_out_of_reach(game):
    game.play(enter="""
        for _, value in ipairs { lt.scene, lt.scene.Ambient, lt.group {}, _G } do
          assert(type(getmetatable(value)) ~= "table")
        end
        check.fails(function() lt.scene.add(lt.scene.Ambient, "Node") end, "expected a widget or node")
        check.fails(function() lt.group({}).set(lt.scene, "X", {}) end, "group expected")""")


def test_a_global_can_be_read_once_it_is_assigned(game):
    game.play(enter="""
        check.fails(function() return score end, "undefined global 'score'")
        score = 1
        check.equal(score, 1)
        score = nil
        check.equal(score, nil)""")


def test_require_loads_each_file_once(game):
    run = game.play(enter="""
        check.equal(require "shop.prices", require "shop/prices.lua")
        check.equal(require "shop.prices", require "Shop.Prices")
        check.equal(require "shop", "init")
        check.equal(require "silent", true)
        check.equal(require "named", "named")
        for _ = 1, 2 do check.fails(function() require "broken" end, "broken.lua:1: oops") end""", files={
        "scripts/shop/prices.lua": "print('prices') return {}", "scripts/shop/init.lua": "return 'init'",
        "scripts/silent.lua": "#!/usr/bin/lua\n", "scripts/broken.lua": "error('oops')",
        "scripts/named.lua": "return (...)"})
    assert run.printed == ["prices"]


def test_finalisers_may_use_the_engine_while_the_game_closes(game):
    run = game.play('<Button Name="B" Dimension="0 0 50 50"/>', enter="""
        find("B"):on("Click", print)
        self.last = setmetatable({}, { __gc = function()
          find("Main"):add("Button"):on("Click", print)
          pcall(check.click, 5, 5)
          find("B"):destroy()
          print("closed")
        end })""")
    assert run.printed == ["closed"]


def test_two_runs_give_the_same_order_numbers_and_pixels(game):
    game.write_scene(scene='<Light Direction="-1 -2 -3"/>', enter="""
        local keys, order = {}, {}
        for i = 1, 40 do
          keys["name" .. i], keys[("long"):rep(20) .. i], keys[{}] = i, -i, 100 + i
          keys[function() return i end], keys[coroutine.create(print)] = 200 + i, 300 + i
          keys[lt.scene:add("Mesh", { X = math.random(-4, 4), Yaw = 90 * math.random() })] = 400 + i
        end
        for _, value in pairs(keys) do order[#order + 1] = value end
        print(table.concat(order, " "))
        local ties = {}
        for i = 1, 2000 do ties[i] = { rank = i % 7 // 6, i } end
        table.sort(ties, function(a, b) return a.rank < b.rank end)
        print(ties[1][1], ties[700][1], os.time())
        print(math.random(1 << 40))
        math.randomseed()
        print(math.random(1 << 40))""")
    first, second = game.run("main.scene", frames=2), game.run("main.scene", frames=2)
    assert first.stdout == second.stdout and first.dump == second.dump
    assert (first.picture == second.picture).all()
    seeded = game.run("main.scene", "--seed", 5)
    assert seeded.printed[2] != first.printed[2]
    assert seeded.stdout == game.run("main.scene", "--seed", 5).stdout
