"""Characters: walking, steps, slopes, jumps, platforms, and what is solid. Each lane tests one thing."""
import math

from harness import REPOSITORY

FLOOR = '<Camera Y="-9" Pitch="-90"/><Mesh Name="Floor" Y="-0.5" Scale="400 1 400"/>'
# A character rests a two-hundredth of its radius from what it touches.
NEAR = 0.005
LUA = """
    local trails = {}
    local function record(name)
      trails[name] = trails[name] or {}
      table.insert(trails[name], { at = find(name).WorldPosition, stands = find(name).Grounded })
    end
    local function at(name, x, y, z, tolerance)
      local place = find(name).WorldPosition
      if (place - { x, y, z }):length() > (tolerance or 0.005) then
        error(("%s is at %s, not at %g %g %g"):format(name, place, x, y, z), 2)
      end
    end
"""


def play(game, scene, frames, **parts):
    return game.play(scene=FLOOR + scene, lua=LUA + parts.pop("lua", ""), frames=frames, size=(8, 8), **parts)


def stairs(x, rise, tread, count):
    """Up along +Z from z = 1 to a landing, and down again."""
    return "".join(f'<Mesh Position="{x} {rise * (i + 0.5)} {2 + count * tread}" '
                   f'Scale="2 {rise} {2 + 2 * (count - i) * tread}"/>' for i in range(count))


def ramp(x, degrees):
    """Rises along +Z from z = 1."""
    return (f'<Node Position="{x} 0 1" Pitch="{-degrees}"><Mesh Shape="Plane" Z="20" Scale="3 1 40"/></Node>')


def test_walking_sliding_and_what_is_solid(game):
    play(game, """
        <Character Name="Free" X="-10" Acceleration="10" Speed="4"/>
        <Character Name="Sliding" X="10" Acceleration="1e6" OnBumped="bumped"/>
        <Mesh Name="Wall" Position="15 1 1" Scale="14 2 0.01"/>
        <Character Name="Armed" X="30" Acceleration="1e6">
          <Mesh Y="1"/><Model Source="sword.glb" Position="0 1 0.6"/>
        </Character>
        <Node Name="Bushes" Solid="false"><Mesh Position="30 0.5 2"/></Node>
        <Mesh Position="30 0.5 3" Visible="false"/>
        <Character Position="30 0 4" Solid="false"><Mesh Y="1"/></Character>
        <Character Name="Blocked" X="40"/>
        <Character Name="Guard" Position="40 0 3"><Mesh Scale="4 4 4"/></Character>
        <Character Name="Fenced" X="50"/>
        <Mesh Name="Fence" Position="50 1 2" Scale="-4 2 1" Color="#00000000"/>
        <Node Position="60 0 0" Yaw="90" Scale="2 2 2"><Character Name="Child" Acceleration="1e6"/></Node>
        <Character Name="Sunk" Position="70 -0.9 0"/>
        <Character Name="Crated" X="75"/><Mesh Position="75 1 0" Scale="3 4 3"/>
        <Character Name="Hidden" Position="80 5 0" Visible="false"/>
        <Character Name="Cornered" X="89.9" OnBumped="bumped"/>
        <Mesh Name="Left" Position="89 1 2" Scale="0.1 2 6" Yaw="30"/>
        <Mesh Name="Right" Position="91 1 2" Scale="0.1 2 6" Yaw="-30"/>
        """, 81,
         files={name: (REPOSITORY / "media/fighter" / name).read_bytes()
                for name in ("sword.glb", "atlas.png")},
         lua="function scene:bumped(event) check.note(event.other.Name) end", enter="""
        find("Free"):walk { -7, 0, 0 }
        find("Sliding"):walk { 0.6, 0, 0.8 }
        for name in ("Armed Blocked Fenced Child Hidden Cornered"):gmatch "%S+" do
          find(name):walk { 0, 0, 1 }
        end""", update="""
        if frame == 61 then
          -- 0.4 s to reach its speed cost it half of that time, less half a frame.
          at("Free", -10 - 4 * (0.8 + 1 / 120), 0, 0)
          check.near(find("Free").Yaw, -90)
          check.near(find("Free").Velocity.x, -4)
          at("Sliding", 13, 0, 0.595)
          at("Armed", 30, 0, 5)
          at("Blocked", 40, 0, 2.2)
          at("Guard", 40, 0, 3)
          at("Fenced", 50, 0, 1.1)
          at("Child", 60, 0, 5)
          check.near(find("Child").Yaw, -90)
          at("Sunk", 70, 0, 0)
          at("Crated", 75, 3, 0)
          at("Hidden", 80, 5, 0)
          at("Cornered", 90, 0, 2 + math.sqrt(3) - 0.9, 0.01)
          check.heard "Wall Left Right"
          local ground, normal = find("Free"):ground()
          check.equal(ground, find "Floor")
          check.near(normal.y, 1)
          find("Free"):stop()
          find("Fence").Solid = false
          find("Bushes").Solid = true
          find("Armed"):move { 0, 0, -50 }
          at("Armed", 30, 0, 2.9)
        elseif frame == 81 then
          at("Free", -10 - 4 * (0.8 + 1 / 120), 0, 0)
          assert(find("Fenced").Z > 2)
          check.heard ""
        end""")


def test_stairs_and_slopes(game):
    lanes = {"Stairs": stairs(0, 0.2, 0.3, 8), "Slow": stairs(5, 0.34, 0.25, 1),
             "Fast": stairs(10, 0.3, 0.25, 8), "TooHigh": stairs(15, 0.37, 1, 1), "Gentle": ramp(20, 48),
             "Steep": ramp(25, 52), "Thin": stairs(30, 0.3, 0.3, 8),
             "LowRoof": stairs(35, 0.3, 1, 1) + '<Mesh Position="35 2.5 3" Scale="2 1 4"/>',
             "Down": ramp(40, 45), "Slipping": ramp(45, 60), "Resting": ramp(50, 45)}
    own = {"Slow": 'Speed="0.6"', "Fast": 'Speed="40"', "Thin": 'Radius="0.15"',
           "Down": 'Y="20.2" Z="21" Speed="8"', "Slipping": 'Y="4" Z="3"', "Resting": 'Y="3" Z="3"'}
    scene = "".join(f'<Character Name="{name}" X="{5 * i}" Acceleration="1e6" {own.get(name, "")}/>{parts}'
                    for i, (name, parts) in enumerate(lanes.items()))
    play(game, scene, 121, enter="""
        for name in ("Stairs Slow Fast TooHigh Gentle Steep Thin LowRoof"):gmatch "%S+" do
          find(name):walk { 0, 0, 1 }
        end""", update=f"""
        if frame == 11 then find("Down"):walk {{ 0, 0, -1 }} end
        if frame > 11 then record "Down" end
        if frame > 1 then record "Stairs"; record "Thin"; record "Fast" end
        if frame < 121 then return end
        local tops = {{ Stairs = 1.6, Thin = 2.4, Fast = 2.4, Down = 20 + 0.4 * (2 ^ 0.5 - 1) - 8 / 60 }}
        for name, top in pairs(tops) do
          local highest = 0
          for i, now in ipairs(trails[name]) do
            highest = math.max(highest, now.at.y)
            assert(now.stands, name .. " has left the ground")
            -- No frame takes a whole stair.
            assert(name ~= "Stairs" or i == 1 or math.abs(now.at.y - trails[name][i - 1].at.y) < 0.13)
          end
          check.near(highest, top, {NEAR})
        end
        at("Stairs", 0, 0, 10)
        at("Thin", 30, 0, 10)
        at("Fast", 10, 0, 80, 0.05)
        at("Slow", 5, 0.34, 1.2)
        at("TooHigh", 15, 0, 0.6)
        assert(find("LowRoof").Z < 0.7 and find("LowRoof").Y < 0.2)
        at("Gentle", 20, {9 * math.tan(math.radians(48)) + 0.4 / math.cos(math.radians(48)) - 0.4}, 10, 0.01)
        at("Steep", 25, 0, {1 - 0.4 * math.tan(math.radians(26))})
        at("Slipping", 45, 0, {1 - 0.4 * math.tan(math.radians(30))})
        at("Resting", 50, {2 + 0.4 * (math.sqrt(2) - 1)}, 3)
        check.near(select(2, find("Resting"):ground()).z, -math.sqrt(0.5))""")


def test_jumps_falls_and_ceilings(game):
    play(game, """
        <Character Name="Jumper" OnLanded="note"/>
        <Character Name="Indoors" X="5" OnBumped="note"/><Mesh Name="Roof" Shape="Plane" Position="5 2.3 0"/>
        <Character Name="Falling" Position="10 100 0" FallSpeed="15"/>
        <Character Name="Bullet" Position="15 50 0" Velocity="0 -9000 0"/>
        <Mesh Shape="Plane" Position="15 9 0"/>
        <Character Name="Late" Position="20 3 0"/><Character Name="TooLate" Position="21 3 0"/>
        <Mesh Name="Ledge" Position="20 2.5 0" Scale="4 1 4"/>
        <Character Name="Wedged" Position="30 3 0"/>
        <Mesh Position="29 2 0" Scale="6 0.1 4" Roll="-65"/>
        <Mesh Position="31 2 0" Scale="6 0.1 4" Roll="65"/>
        """, 61, lua="function scene:note(event) check.note(event.name .. event.other.Name) end", enter="""
        assert(find("Jumper"):jump(1.6) and not find("Jumper"):jump())
        assert(find("Indoors"):jump(2) and not find("Falling"):jump())""", update="""
        local seconds = (frame - 1) / 60
        check.near(find("Jumper").Y, math.max(8 * seconds - 10 * seconds ^ 2, 0), 0.005)
        if frame > 1 and frame ~= 49 then check.equal(find("Jumper").Grounded, frame > 49) end
        assert(find("Indoors").Y < 0.5)
        if frame == 5 then find("Ledge"):destroy() end
        if frame == 9 then assert(not find("Late").Grounded and find("Late"):jump()) end
        if frame == 15 then assert(not find("TooLate"):jump()) end
        if frame == 20 then at("Indoors", 5, 0, 0) end
        if frame == 61 then
          at("Falling", 10, 100 - 10 * 0.75 ^ 2 - 15 * 0.25, 0)
          at("Bullet", 15, 9, 0)
          check.heard "BumpedRoof LandedFloor"
          assert(find("Wedged").Y > 0.3 and find("Wedged"):jump())
        end""")


def test_moving_platforms_carry_and_push(game):
    play(game, """
        <Mesh Name="Lift" Position="0 0.5 0" Scale="3 0.1 3"/><Character Name="Rising" Y="0.55"/>
        <Mesh Name="Drop" Position="5 90 0" Scale="3 0.1 3"/><Character Name="Sinking" Position="5 90.05 0"/>
        <Mesh Name="Wheel" Position="15 0.5 0" Scale="8 1 8"/><Character Name="Turning" Position="15 1 3"/>
        <Mesh Name="Raft" Position="25 0.5 0" Scale="3 1 3"/><Character Name="Hopping" Position="25 1 0"/>
        <Node Name="Ship" X="35"><Mesh Y="0.5" Scale="8 1 8"/>
          <Character Name="Sailor" Position="0 1 3"/></Node>
        <Mesh Name="Ram" Position="45 1 -1" Scale="3 2 1"/><Character Name="Pushed" X="45"/>
        <Mesh Name="Press" Position="55 1 -1" Scale="3 2 1"/><Character Name="Crushed" X="55"/>
        <Mesh Position="55 1 1" Scale="3 2 0.01"/>
        <Mesh Name="Belt" Position="65 0.1 0" Scale="3 0.2 30"/><Character Name="Held" Position="65 0.2 0"/>
        <Mesh Position="65 1 2" Scale="3 2 0.01"/>
        """, 62, update="""
        local share = math.min(frame - 1, 60) / 60
        find("Lift").Y, find("Drop").Y = 0.5 + 80 * share, 90 - 80 * share
        find("Wheel").Yaw, find("Ship").Yaw = 90 * share, 90 * share
        for _, name in ipairs { "Raft", "Ship", "Belt" } do find(name).Z = 6 * share end
        find("Ram").Z, find("Press").Z = 6 * share - 1, 6 * share - 1
        if frame == 5 then assert(find("Hopping"):jump()) end
        assert(frame == 1 or find("Rising").Grounded and find("Sinking").Grounded)
        assert(find("Crushed").Z < 0.6 and find("Crushed").Y > -0.001)
        if frame < 62 then return end
        at("Rising", 0, 80.55, 0)
        at("Sinking", 5, 10.05, 0)
        at("Turning", 18, 1, 0)
        check.near(find("Turning").Yaw, 90, 0.01)
        at("Hopping", 25, 1, 6, 0.11)
        at("Sailor", 38, 1, 6)
        check.near(find("Sailor").Yaw, 0, 0.01)
        at("Pushed", 45, 0, 5.9)
        at("Held", 65, 0.2, 1.595)""")


def test_one_that_has_long_stood_still_heeds_each_change(game):
    heroes = "Undermined Shoved Slipping Grown Thrown Lowered Built".split()
    play(game, "".join(f'<Character Name="{name}" Position="{10 * i} 1 0"/>'
                       f'<Mesh Name="Block{i}" Position="{10 * i} 0.5 0" Scale="3 1 3"/>'
                       for i, name in enumerate(heroes)) + """
        <Mesh Name="Ram" Position="10 2 -9"/><Mesh Position="30 2 1"/>
        <Node Name="Hoist" X="70"><Character Name="Hoisted"/></Node>""", 90,
         enter='find("Block2").Pitch = 10; find("Slipping").Y = 1.1', update="""
        if frame == 20 then
          assert(find("Slipping").Grounded)
          find("Block0"):destroy()
          find("Ram").Z = -0.7
          find("Slipping").MaxSlope = 5
          find("Grown").Radius = 0.7
          find("Thrown").Velocity = { 0, 30, 0 }
          find("Block5").Y = 0
          lt.scene:add("Mesh", { Position = { 60, 2, -0.7 } })
          find("Hoist").Y = -0.2
        elseif frame == 90 then
          at("Undermined", 0, 0, 0)
          at("Shoved", 10, 1, 0.2)
          assert(find("Slipping").Z > 0.3 and find("Thrown").Y > 20)
          at("Grown", 30, 1, -0.2)
          at("Lowered", 50, 0.5, 0)
          at("Built", 60, 1, 0.2)
          at("Hoisted", 70, 0, 0)
        end""")


def test_triggers(game):
    play(game, """
        <Trigger Name="Gate" Position="0 1 3" Scale="2 2 2" OnEnter="note" OnLeave="note"/>
        <Character Name="Hero" Acceleration="1e6" Speed="6" OnEnter="note"><Trigger Name="Aura" Scale="3 3 3"
          Detects="All" OnEnter="note"/><Mesh Y="1"/></Character>
        <Trigger Name="Wire" Position="20 1 0" Scale="4 2 0" Yaw="45" OnEnter="note" OnLeave="note"/>
        <Character Name="Runner" Position="20 0 -9"/>
        <Trigger Name="Ball" Shape="Sphere" Position="40 1 0" Scale="4 4 4" OnEnter="note" OnLeave="note"/>
        <Character Name="Guest" Position="41.71 0 1.71"/>
        <Trigger Name="Goal" Detects="Meshes" Position="60 5 0" OnEnter="note" OnLeave="note"/>
        <Mesh Name="Arrow" Position="60 5 1.01"/>
        <Trigger Name="Coin" Position="80 1 0" OnEnter="take"/><Character X="79.5"/><Character X="80.5"/>
        """, 50, lua="""
        function scene:note(event)
          check.note(("%s.%s.%s"):format(event.target.Name, event.name, event.other and event.other.Name))
        end
        function scene:take(event) check.note "taken"; event.target:destroy() end
        local steps = {
          { function() find("Hero"):walk { 0, 0, 1 } end, "Aura.Enter.Floor taken" },
          { function() find("Runner"):move { 0, 0, 18 } end, "Wire.Enter.Runner" },
          { function() end, "Wire.Leave.Runner" },
          { function() find("Runner").Z = -9 end, "" },
          { function() find("Guest").Position = { 41.69, 0, 1.69 } end, "Ball.Enter.Guest" },
          { function() check.equal(find("Ball"):inside()[1], find "Guest"); find("Ball").Visible = false end,
            "Ball.Leave.Guest" },
          { function() find("Ball").Visible = true end, "Ball.Enter.Guest" },
          { function() find("Guest"):destroy(); check.equal(#find("Ball"):inside(), 0) end,
            "Ball.Leave.nil" },
          { function() find("Arrow").Z = 0.99 end, "Goal.Enter.Arrow" },
          { function() find("Goal").Z = -1 end, "Goal.Leave.Arrow" },
        }""", enter='find("Gate").Z = 3.05', update="""
        -- A tenth of a unit in each frame: it touches from 1.65 to 4.45.
        local later = { [18] = "Gate.Enter.Hero Hero.Enter.Gate", [46] = "Gate.Leave.Hero" }
        check.heard(steps[frame - 1] and steps[frame - 1][2] or later[frame] or "")
        if steps[frame] then steps[frame][1]() end""")


def test_a_camera_that_a_wall_brings_to_the_character_looks_over_its_head(game):
    play(game, """
        <Character Name="Hero" Radius="0.5" Height="2"/><Mesh Position="0 2 1.5" Scale="40 4 2"/>
        <Camera Name="Eye" Follow="Hero" Position="0 1 6" LookAt="0 1 0"/>
        <Character Name="Low" X="9" Radius="0.5" Height="2"/><Mesh Position="9 2.6 0" Scale="3 1 3"/>
        <Camera Name="Under" Follow="Low" Position="0 1 6" LookAt="0 1 0"/>
        """, 2, update="""
        if frame == 2 then
          at("Eye", 0, 2.2, 0.3, 0.01)
          at("Under", 9, 1.92, 0.3, 0.01)
        end""")


def test_cameras_keep_out_of_walls_and_steer(game):
    play(game, """
        <Character Name="Hero"><Mesh Y="1" Scale="1 2 1"/></Character><Character Position="0 0 1"/>
        <Mesh Name="Wall" Position="0 2 3" Scale="40 4 0.01"/><Mesh Name="Old" Position="5 1 0"/>
        <Camera Name="Eye" Follow="Hero" Position="0 1 6" LookAt="0 1 0" Orbit="true"/>
        <Camera Name="Careless" Follow="Hero" Position="0 1 6" LookAt="0 1 0" AvoidWalls="false"/>
        <Camera Name="AsBefore" Follow="Old" Position="0 0 6" LookAt="0 0 0"/>
        <Camera Name="Asked" Follow="Old" Position="0 0 6" LookAt="0 0 0" AvoidWalls="true"/>
        <Node X="10"><Camera Name="Fixed" Position="0 1 6" LookAt="0 1 0" AvoidWalls="true"/></Node>
        """, 150, update="""
        if frame == 2 then
          at("Eye", 0, 1, 2.795)
          at("Careless", 0, 1, 6)
          at("AsBefore", 5, 1, 6)
          at("Asked", 5, 1, 2.795)
          at("Fixed", 10, 1, 2.795)
          assert(find("Eye").AvoidWalls and not find("AsBefore").AvoidWalls and find("Eye").Z == 6)
          find("Wall").Solid = false
        elseif frame == 17 then
          at("Eye", 0, 1, 6 - 3.205 / math.exp(1))
        elseif frame == 140 then
          at("Eye", 0, 1, 6)
          at("Fixed", 10, 1, 6)
          find("Eye").Active, find("Eye").Position = true, { 6, -5, 0 }
        elseif frame == 141 then
          at("Eye", 0.8, 0.2, 0, 0.01)
          find("Hero"):steer { 0.6, 0.8 }
        elseif frame == 150 then
          check.near(find("Hero").Velocity.x, -4)
          check.near(find("Hero").Velocity.z, -3)
        end""")


def test_odd_values_and_a_start_under_the_terrain(game):
    game.play(scene="""<Camera Y="-99" Pitch="-90"/><Terrain Name="Land" Resolution="16" Heights="5 9"/>
        <Character Name="Hero"/><Character Name="Twin"/><Node Scale="0 0 0"><Character/><Trigger/></Node>
        <Character Name="Far" X="1e15"/><Character Name="Giant" Radius="1000" Height="0" X="9000"/>
        <Mesh Scale="1e15 0 1e15" Y="1e15"/><Trigger Scale="1e15 1e15 1e15" Detects="All"/>
        <Character Name="Ant" Radius="0.01" MaxSlope="0" StepHeight="0" X="9"/>""", frames=30, size=(8, 8),
              enter="""
        local hero = find "Hero"
        check.fails(function() hero:move { 0 / 0, 0, 0 } end, "offset of 'move'")
        check.fails(function() hero:walk { 1 / 0, 0, 0 } end, "direction of 'walk'")
        check.fails(function() hero.Velocity = { 1e9, 0, 0 } end, "Velocity", "10000")
        check.fails(function() hero:jump(-1) end, "negative")
        check.fails(function() hero.jump(find "Land") end, "only a Character")
        for _, name in ipairs { "Far", "Giant", "Ant" } do find(name):move { 1e6, -1e6, 1e6 } end""",
              update="""
        if frame < 30 then return end
        local hero, twin = find "Hero", find "Twin"
        check.near(hero.Y, find("Land"):height_at(hero.X, hero.Z), 0.01)
        assert(hero.Grounded and twin.Grounded and (hero.Position - twin.Position):length() > 0.8)
        hero:destroy()
        check.fails(function() hero:jump() end, "destroyed")""")
