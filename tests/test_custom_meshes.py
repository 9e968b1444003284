"""CustomMesh, against the built-in shapes and plain geometry."""
import numpy

from harness import NO_MULTISAMPLING

FLAT = '<Camera Z="10" Projection="Orthographic" Size="20"/>'
QUAD = """local function quad(half)
  return { positions = { -half, -half, 0, half, -half, 0, half, half, 0, -half, half, 0 },
           indices = { 1, 2, 3, 1, 3, 4 } }
end"""


def play(game, scene, camera=FLAT, files=None, **how):
    return game.play(scene=camera + scene, attributes='Background="#000000"', size=(200, 200), lua=QUAD,
                     files=NO_MULTISAMPLING | (files or {}), **how)


def at(run, x, y):
    return list(run.picture[int(100 - 10 * y), int(100 + 10 * x)])


def test_it_is_lit_textured_and_shadows_as_a_plane_does(game):
    texture = numpy.random.default_rng(1).integers(0, 256, (4, 4, 3))
    scene = """<Light Direction="-1 -2 -0.5"/><Mesh Shape="Plane" Scale="9 1 9" ReceiveShadow="true"/>
        <{} Name="It" Y="1" Roll="15" Scale="3 3 3" Texture="t.png" Specular="0.5" CastShadow="true"/>"""
    how = {"camera": '<Camera Position="0 6 7" LookAt="0 0 0"/>', "files": {"t.png": texture}}
    plane = play(game, scene.format('Mesh Shape="Plane"'), **how).picture
    custom = play(game, scene.format("CustomMesh"), **how, enter="""find("It"):set_geometry {
        positions = { { -0.5, 0, -0.5 }, { -0.5, 0, 0.5 },
                      lt.vec3(0.5, 0, 0.5), { x = 0.5, y = 0, z = -0.5 } },
        uvs = { 0, 0, 0, 1, 1, 1, 1, 0 }, indices = { 1, 2, 3, 1, 3, 4 } }""").picture
    assert (abs(plane - custom).max(axis=-1) > 2).sum() < 20 and len(numpy.unique(custom)) > 100


def test_normals_colours_and_sides(game):
    run = play(game, """<Light Direction="0 0 -1"/><CustomMesh Name="Tilted" X="-6"/>
        <CustomMesh Name="Painted" Lit="false"/>
        <CustomMesh Name="Back" X="6" Yaw="180"/>
        <CustomMesh Name="Both" X="6" Y="6" Yaw="180" TwoSided="true"/>""",
               enter="""
        lt.scene.Ambient = "#000000"
        for _, name in ipairs { "Tilted", "Painted", "Back", "Both" } do find(name):set_geometry(quad(2)) end
        local normal = { 3 ^ 0.5, 0, 1 }
        find("Tilted"):update_geometry { normals = { normal, normal, normal, normal } }
        local tan = "#c8402080"
        find("Painted"):update_geometry { colors = { tan, tan, tan, tan } }""")
    seen = numpy.array([at(run, -6, 0), at(run, 0, 0), at(run, 6, 0), at(run, 6, 6)])
    assert abs(seen - [[188] * 3, (100, 32, 16), [0] * 3, [255] * 3]).max() <= 1


def test_shared_geometry_changes_each_frame_in_one_call_with_no_allocation_and_is_picked(game):
    run = play(game, '<CustomMesh Name="First" X="-50" Lit="false"/>', frames=9, enter="""
        find("First"):set_geometry(quad(0.1))
        for i = -2, 2 do
          lt.scene:add("CustomMesh", { Name = "At" .. i, X = 4 * i, Lit = false })
            :share_geometry(find("First"))
        end
        check.equal(lt.pick(110, 100), nil)""", update="""
        find("At0"):update_geometry { positions = quad(frame / 6).positions }
        if frame == 4 then self.before = lt.stats().allocations end
        if frame == 8 then check.equal(lt.stats().allocations, self.before) end
        if frame == 9 then
          find("First"):destroy()
          check.equal(lt.pick(110, 100), find("At0"))
          check.equal(lt.pick(120, 100), nil)
          check.near(lt.raycast({ 9.4, 0, 7 }, { 0, 0, -1 }).distance, 7)
        end""")
    assert (run.picture[..., 0] == 255).sum() == 5 * 30 * 30 and run.stats["draw_calls"] == 1


def test_faults_change_nothing_and_geometry_can_come_and_go(game):
    run = play(game, '<CustomMesh Name="It" Lit="false"/><CustomMesh Name="Other" Lit="false" X="5"/>',
               frames=6, enter="""
        local it = find("It")
        it:set_geometry(quad(1))
        local function refuses(geometry, text) check.fails(function() it:set_geometry(geometry) end, text) end
        local three = { 0, 0, 0, 1, 0, 0, 0, 1, 0 }
        refuses({}, "needs positions")
        refuses({ position = three }, "there are positions")
        refuses({ positions = 3 }, "positions must be a list")
        refuses({ positions = { 0, 0, 0, 1 } }, "3 numbers for each, got 4")
        refuses({ positions = { 0, 0, 0 } }, "whole triangles")
        refuses({ positions = { 0, 1 / 0, 0 } }, "positions[2] must be a number")
        refuses({ positions = three, uvs = { 0, 0 } }, "1 uvs for 3 vertices")
        refuses({ positions = three, colors = { "red" } }, "colors[1] must be a colour")
        refuses({ positions = three, indices = { 0, 1, 2 } }, "indices[1] must be a whole number in 1..")
        refuses({ positions = three, indices = { 1, 2, 4 } }, "indices[3] is 4, but there are only 3")
        check.fails(function() it:update_geometry { positions = three } end, "call set_geometry")
        check.fails(function() it:share_geometry(lt.scene) end, "expected a CustomMesh, got a Scene")
        check.equal(it.VertexCount .. " " .. it.TriangleCount, "4 2")""", update="""
        local it, other = find("It"), find("Other")
        if frame == 2 then it:set_geometry { positions = {} }; check.equal(lt.pick(100, 100), nil) end
        if frame == 3 then
          it:set_geometry { positions = { 0, 0, 0, 1, 0, 0, 0, 1, 0 },
                            colors = { "#ff0000", "#ff0000", "#ff0000" } }
          other:set_geometry(quad(1))
        end
        if frame == 4 then other:share_geometry(it); check.equal(lt.pick(145, 105), nil) end
        if frame == 5 then other:set_geometry(quad(2)); it:destroy() end""")
    assert (run.picture[80:120, 130:170] == 255).all() and run.picture.sum() == 255 * 3 * 40 * 40
