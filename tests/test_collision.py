"""Collision in 2D: colliders, bodies, solid tiles and queries."""
import random

import numpy

import tiled_files as tiled

ROOM = tiled.level("""
    ############
    #..........#
    #..........#
    #..........#
    #.......==.#
    #..........#
    #..........#
    ############""")
MAP = '<TileMap Name="Map" Source="level.tmx"/>'


def play(game, scene, script, files=ROOM):
    """`script` runs as a coroutine, in which frames(n) waits."""
    run = game.play(scene=scene, files=files, frames=2000, size=(16, 16), lua="""
        local function frames(count) for _ = 1, count do coroutine.yield() end end
        local story = coroutine.wrap(function() """ + script + """
          print("done") lt.quit() while true do coroutine.yield() end end)""", update="story()")
    assert run.printed == ["done"]


def test_a_platformer(game):
    play(game, MAP + '<Body2D Name="Hero" Position="40 60 0" Size="12 14" Gravity="900"/>', """
        local hero, map = find("Hero"), find("Map")
        check.listen(hero, "Landed Bumped")
        assert(not hero.Grounded and not hero:jump(10))
        frames(30)
        check.heard "Hero.Landed"
        check.near(hero.Y, 23, 1e-9)
        assert(hero.Grounded and hero:ground() == map and hero.VelocityY == 0 and not hero.AtLeftWall)
        for frame = 1, 60 do
          check.near(hero.X, math.min(40 + 3 * (frame - 1), 170), 1e-9)
          hero.VelocityX = 180
          frames(1)
        end
        check.heard "Hero.Bumped"
        assert(hero.AtRightWall and not hero.AtLeftWall and not hero.AtCeiling)

        assert(hero:jump(40) and not hero:jump(40))
        local top = 0
        for _ = 1, 45 do hero.VelocityX = 180; frames(1); top = math.max(top, hero.Y) end
        check.near(top, 63, 0.1)
        check.heard "Hero.Landed"

        hero.X = 144
        hero:jump(55)
        frames(50)
        check.near(hero.Y, 71)
        hero:drop()
        frames(40)
        check.near(hero.Y, 23)
        hero:drop()
        check.near(hero.Y, 23)
        check.heard "Hero.Landed Hero.Landed"

        local node, normal, position = hero:move(0, 1e6)
        assert(node == map and normal == lt.vec2(0, -1) and hero.AtCeiling)
        check.near(position.y, 112)
        hero.Position = { 48, 16, 0 }
        frames(1)
        check.near(hero.Y, 23) check.near(hero.X, 48)
        map:set_tile("Ground", 2, 7, 0) map:set_tile("Ground", 3, 7, 0)
        frames(3)
        assert(not hero.Grounded and hero:jump(1), "just after a ledge")
        frames(30)
        assert(hero.Y < 0 and not hero:jump(1))""")


def test_platforms_carry_and_push(game):
    play(game, """<Collider2D Name="Lift" Size="64 8" OneWay="true"/>
        <Collider2D Name="Ram" Position="-100 12 0"/>
        <Node Scale="2 2 1" Roll="90">
          <Body2D Name="Rider" Position="20 0 0" Size="8" Gravity="900"/></Node>""", """
        local lift, rider, ram = find("Lift"), find("Rider"), find("Ram")
        for _ = 1, 20 do lift.Y = lift.Y + 3; frames(1) end
        check.listen(rider, "Landed Bumped")
        for step = 1, 40 do
          check.near(rider.WorldPosition.y, lift.Y + 12) check.near(rider.WorldPosition.x, lift.X)
          lift.X, lift.Y = lift.X + 2, lift.Y + (step > 20 and -5 or 5)
          assert(rider.Grounded)
          frames(1)
        end
        check.heard ""
        ram.Position = { lift.X - 12, lift.Y + 12, 0 }
        frames(1)
        check.near(rider.WorldPosition.x, lift.X + 4)""")


def test_a_fast_lift_keeps_its_rider(game):
    play(game, '<Collider2D Name="Lift" Size="60 4"/><Body2D Name="Hero" Y="10" Gravity="900"/>', """
        local lift, hero = find("Lift"), find("Hero")
        frames(2)
        for _, is_one_way in ipairs { false, true } do
          lift.OneWay = is_one_way
          for _, step in ipairs { 3, 8, 12, 15, 40, -40 } do
            lift.Y = lift.Y + step
            frames(1)
            check.near(hero.Y - lift.Y, 10)
            assert(hero.Grounded)
          end
        end""")


def test_a_ball_bounces(game):
    play(game, MAP + """<Body2D Name="Ball" Position="96 48 0" Radius="5" Bounce="1"/>
        <Collider2D Name="Brick" Position="96 90 0" Size="20 10" Group="brick"/>""", """
        local ball, seen = find("Ball"), nil
        ball:on("Bumped", function(event)
          if event.other.Name == "Brick" then seen = event.normal; event.other:destroy() end
        end)
        ball.Position, ball.Velocity = { 109, 48, 0 }, { 0, 600 }
        frames(4)
        check.near(seen.x, 0.6) check.near(seen.y, -0.8)
        check.near(ball.VelocityX, 576, 1e-3) check.near(ball.VelocityY, -168, 1e-3)
        assert(not find("Brick"))
        find("Map"):set_tile("Ground", 8, 4, 0) find("Map"):set_tile("Ground", 9, 4, 0)
        local function folded(place, low, high)
          local span = high - low
          return high - math.abs((place - low) % (2 * span) - span)
        end
        ball.Position, ball.Velocity = { 50, 50, 0 }, { 12345, -7001 }
        frames(100)
        check.near(ball.X, folded(50 + 12345 * 100 / 60, 21, 171), 0.01)
        check.near(ball.Y, folded(50 - 7001 * 100 / 60, 21, 107), 0.01)
        ball.Velocity, ball.Bounce, ball.Gravity = { 0, 0 }, 0.5, 900
        frames(120)
        assert(ball.Grounded and ball.VelocityY == 0)""")


def test_events_groups_and_bad_calls(game):
    play(game, MAP + """<Collider2D Name="Gate" Position="96 48 0" Size="1 40" Solid="false" Mask="hero"/>
        <Body2D Name="Hero" Position="40 40 0" Size="4" Group="hero"><Collider2D Size="2"/></Body2D>
        <Collider2D Name="Ghost" Position="96 48 0" Radius="2" Solid="false" Group="ghost, 鬼"/>""", """
        local gate, hero, ghost, map = find("Gate"), find("Hero"), find("Ghost"), find("Map")
        check.listen(gate, "Enter Leave") check.listen(hero, "Enter Leave")
        frames(1) check.heard ""
        hero:move(80, 0)
        frames(1) check.heard "Gate.Enter Hero.Enter"
        frames(1) check.heard "Gate.Leave Hero.Leave"
        hero.X = 98.5
        frames(1) check.heard ""
        hero.X = 98.4
        assert(#gate:inside() == 1 and gate:inside()[1] == hero)
        frames(2) check.heard "Gate.Enter Hero.Enter"
        hero.Visible = false
        frames(1) check.heard "Gate.Leave Hero.Leave"
        hero.Visible = true
        frames(1) check.heard "Gate.Enter Hero.Enter"
        gate:destroy()
        frames(1) check.heard "Hero.Leave"

        assert(lt.hit.point(96, 48, "鬼") == ghost and not lt.hit.point(96, 48, "hero nobody"))
        assert(lt.hit.point(16, 8) == map and not lt.hit.point(16, 8, "ghost") and not lt.hit.point(17, 17))
        local node, normal, position = lt.hit.ray(40, 40, -100, 25)
        assert(node == map and normal == lt.vec2(1, 0))
        check.near(position.x, 16) check.near(position.y, 46)
        hero.Mask = "ghost"
        assert(not hero:move(0, -500))
        check.fails(function() hero:move(0 / 0, 0) end, "not a finite number")
        check.fails(function() hero:move(1e9, 0) end, "at most 1000000")
        check.fails(function() hero.move(ghost, 1, 0) end, "only a Body2D")
        check.fails(function() lt.hit.circle(0, 0, -1) end, "negative")
        check.fails(function() for i = 1, 70 do ghost.Group = "g" .. i end end, "at most 62 groups")
        hero.Mask, hero.Position, hero.Velocity, hero.Scale = "", { 1e15, 0, 0 }, { 1e6, 1e6 }, { 1e15, 0, 1 }
        map.Scale = { 0, 0, 0 }
        frames(2)
        assert(#lt.hit.all_in_box(0, 0, 1e15, 1e15) >= 1)""")


def test_shapes_drawn_on_tiles_follow_their_flips(game):
    slab = '<tile id="0"><objectgroup><object x="0" y="0" width="8" height="4"/></objectgroup></tile>'
    hole = f'<tile id="1">{tiled.properties(solid=False)}</tile>'
    cells = [[1, 1 | tiled.X, 1 | tiled.Y, 1 | tiled.D, 1 | tiled.D | tiled.X, 2, 3]]
    files = ROOM | {"level.tmx": tiled.tmx(7, 1, tiled.tileset(slab + hole) + "<group>{}{}</group>".format(
        tiled.properties(solid=True), tiled.layer("Walls", cells)))}
    run = game.play(scene='<TileMap Source="level.tmx" Position="100 50 0" Scale="2 2 1"/>',
                    files=files, enter="""
        for y = 78, 50, -8 do
          local row = ""
          for x = 104, 324, 8 do row = row .. (lt.hit.point(x, y) and "#" or ".") end
          print(row)
        end""")
    assert run.printed == ["##.." "..##" "...." "#..." "...#" "...." "####",
                           "...." "...." "...." "#..." "...#" "...." "####",
                           "...." "...." "...." "...." "...." "...." "####",
                           "...." "...." "##.." "...." "...." "...." "####"]


def test_solid_objects(game):
    objects = f"""<objectgroup>{tiled.properties(solid=True)}<object x="0" y="20" width="30" height="4"/>
        <object x="40" y="12" width="20" height="20"><ellipse/></object><object><point/></object>
        <object x="70" y="20" width="9" height="4">{tiled.properties(solid=False)}</object>
        <object><polygon points="0,0 9,0 9,9"/></object></objectgroup>"""
    run = game.play(scene=MAP, files={"level.tmx": tiled.tmx(8, 2, objects)}, warns=True, enter="""
        check.near(select(3, lt.hit.ray(29, 50, 0, -99, "tiles")).y, 12)
        check.near(select(3, lt.hit.ray(56, 50, 0, -99)).y, 18)
        assert(not lt.hit.ray(75, 50, 0, -99) and #find("Map"):children() == 0)
        find("Map").Solid = false
        assert(not lt.hit.ray(29, 50, 0, -99) and not lt.hit.point(10, 10))
        find("Map").Source = ""
        assert(not lt.hit.point(10, 10))""")
    run.says(("level.tmx:6:9: warning:", "polygon"))


def test_a_tile_that_is_an_object_keeps_its_drawn_shapes(game):
    tree = f"""<tile id="0">{tiled.properties(solid=True)}<objectgroup>
        <object x="2" y="12" width="4" height="4"/>
        <object x="8" y="0" width="6" height="6"><ellipse/></object></objectgroup></tile>"""
    objects = f"""<objectgroup><object gid="1" x="0" y="32"/>
        <object gid="{1 | tiled.X}" x="100" y="32" width="32" height="32"/></objectgroup>"""
    game.play(scene=MAP, files=ROOM | {"level.tmx": tiled.tmx(9, 2, tiled.tileset(tree) + objects)}, enter="""
        for x, top in pairs { [3] = 4, [11] = 16, [110] = 32, [127] = 8 } do
          check.near(select(3, lt.hit.ray(x, 50, 0, -99)).y, top)
        end
        assert(not lt.hit.point(12, 2) and not lt.hit.point(106, 2))""")


def test_the_view_of_colliders(game):
    run = game.play(scene=MAP + """<Camera2D Position="96 64 0" PixelExact="true"/>
        <Body2D Position="50 50 0" Radius="10"/><Collider2D Position="100 50 0" Solid="false"/>""",
                    files=ROOM | {"tiles.png": numpy.zeros((64, 64, 3))}, attributes='Background="#000000"',
                    size=(192, 128), frames=2, enter="lt.game.ShowColliders = true")
    for x, y, color in [(56, 58, (0.2, 1, 0.3)), (108, 50, (1, 0.6, 0.1)), (40, 16, (0.2, 0.8, 1)),
                        (136, 64, (1, 1, 0.2)), (50, 50, (0, 0, 0))]:
        assert abs(run.picture[127 - y:129 - y, x - 1:x + 1].max(axis=(0, 1)) / 255 - color).max() < 0.25


def gaps(shape, others):
    """Each is x, y, half width, half height and radius. Overlaps are negative."""
    apart = numpy.abs(others[:, :2] - shape[:2]) - others[:, 2:4] - shape[2:4]
    outside = numpy.hypot(*numpy.maximum(apart, 0).T)
    return outside + numpy.minimum(apart.max(axis=1), 0) - others[:, 4] - shape[4]


def random_shape(chance, side, largest):
    size = [chance.choice([0.25, 4, 8, chance.uniform(0.1, largest)]) for _ in range(2)]
    return [chance.uniform(0, side), chance.uniform(0, side)] + chance.choice([size + [0], [0, 0, size[0]]])


def node_of(kind, name, shape):
    x, y, width, height, radius = shape
    form = f'Radius="{radius}"' if radius else f'Size="{2 * width} {2 * height}"'
    return f'<{kind} Name="{name}" Position="{x} {y} 0" {form}/>'


def test_queries_agree_with_brute_force(game):
    chance = random.Random(5)
    shapes = [random_shape(chance, 900, chance.choice([10, 10, 150])) for _ in range(400)]
    probes = [random_shape(chance, 900, chance.choice([30, 500])) for _ in range(300)]
    calls = "".join(f"say(lt.hit.all_in_circle({x - 450}, {y - 450}, {r}))\n" if r else
                    f"say(lt.hit.all_in_box({x - 450}, {y - 450}, {2 * w}, {2 * h}))\n"
                    for x, y, w, h, r in probes)
    run = game.play(scene='<Node Name="All">{}</Node>'.format("".join(
        node_of("Collider2D", i, shape) for i, shape in enumerate(shapes))), enter="""
        local function say(found)
          for i, node in ipairs(found) do found[i] = node.Name end
          print(table.concat(found, " "))
        end
        assert(lt.hit.box(450, 450, 900, 900))
        find("All").Position = { -450, -450, 0 }
        for i = 0, 399, 5 do find(tostring(i)):destroy() end
        """ + calls)
    assert len(run.printed) == len(probes)
    for probe, line in zip(probes, run.printed):
        expected = numpy.flatnonzero(gaps(numpy.array(probe), numpy.array(shapes)) < 0)
        assert sorted(map(int, line.split())) == [i for i in expected if i % 5]


def test_random_moves_never_pass_or_enter_anything(game):
    """A thin wall parts the room. A move stops only where it touches, and a free one is taken whole."""
    chance = random.Random(9)
    cells = [["#" if row in (0, 19) or column in (0, 19) or chance.random() < 0.12 else "."
              for column in range(20)] for row in range(20)]
    solids = [random_shape(chance, 320, 12) for _ in range(30)] + [[160.3, 160, 0.01, 200, 0]]
    barriers = numpy.array(solids + [[16 * column + 8, 312 - 16 * row, 8, 8, 0] for row in range(20)
                                     for column in range(20) if cells[row][column] == "#"])
    bodies = [shape for shape in (random_shape(chance, 320, 9) for _ in range(80))
              if gaps(numpy.array(shape), barriers).min() > 0][:24]
    run = game.play(
        scene=MAP + "".join(node_of("Collider2D", "", shape) for shape in solids) + "".join(
            node_of("Body2D", i, shape) for i, shape in enumerate(bodies)),
        files=tiled.level(" ".join(map("".join, cells))), enter=f"""
        for i = 0, {len(bodies) - 1} do
          local body = find(tostring(i))
          for _ = 1, 250 do
            local reach = 10 ^ (math.random() * 5 - 1)
            local dx = reach * math.random(-2, 2)
            local dy = reach * (i % 2 == 0 and math.random(-2, 2) or math.random() - 0.5)
            local node = body:move(dx, dy)
            print(("%d %.17g %.17g %.17g %.17g %d"):format(i, dx, dy, body.X, body.Y, node and 1 or 0))
          end
        end""")
    assert len(run.printed) == 24 * 250
    hits = 0
    for line in run.printed:
        index, dx, dy, x, y, has_hit = map(float, line.split())
        start = numpy.array(bodies[int(index)], float)
        bodies[int(index)] = end = numpy.array([x, y, *start[2:]])
        assert gaps(end, barriers).min() > -1e-4, line
        assert (x < 160.3) == (start[0] < 160.3) and 16 < x < 304 and 16 < y < 304, line
        assert numpy.hypot(*(end - start)[:2]) <= numpy.hypot(dx, dy) + 1e-4, line
        length = numpy.hypot(dx, dy)
        gone, gap = 0, gaps(start, barriers).min()
        while gap > 1e-3 and gone < length:
            gone = min(gone + gap, length)
            gap = gaps(start + numpy.array([dx, dy, 0, 0, 0]) * gone / length, barriers).min()
        if gap > 1e-3 or not has_hit:
            assert not has_hit and numpy.allclose(end[:2], start[:2] + [dx, dy], atol=1e-4, rtol=0), line
            assert gaps((start + end) / 2, barriers).min() > -1e-4, line
        hits += has_hit
    assert 1500 < hits < 5000
