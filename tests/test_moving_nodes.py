"""A group that sets the same number again takes a shortcut, which must notice what has happened since."""


def test_a_group_follows_its_members_when_rows_close_up(game):
    game.write_scene(scene='<Mesh/>', enter="""
        local spare = {}
        for i = 1, 500 do spare[i] = lt.scene:add("Node") end
        local a, b = lt.scene:add("Node"), lt.scene:add("Node")
        local child, group, step = a:add("Node", { Y = 1 }), lt.group { a, b }, 0
        lt.on("FrameEnded", function()
          step = step + 1
          if step == 2 then for _, node in ipairs(spare) do node:destroy() end end
          group:set("X", { step, -step })
          check.equal(child.WorldPosition.x, step)
          check.equal(b.X, -step)
          if step < 5 then return end
          b:destroy()
          check.fails(function() group:set("X", { 1, 2 }) end, "member 2 ", "destroyed")
        end)""")
    game.run("main.scene", frames=5)


def test_a_group_keeps_a_node_facing_its_target(game):
    game.write_scene(enter="""
        local node = lt.scene:add("Node", { Z = 1 })
        local group = lt.group { node }
        group:set("X", { 0 })
        node.LookAt = { 0, 0, 0 }
        group:set("X", { 1 })
        assert(math.abs(node.Yaw - 45) < 1e-6)""")
    game.run("main.scene")
