"""The scene's script, and the objects that it works with."""


def test_the_order_of_a_frame(game):
    run = game.play(lua="""
        print("load")
        for _, name in ipairs { "FrameEnded", "FrameRenderingQueued", "FrameStarted" } do
          lt.on(name, function(event) check.equal(event.dt, 1 / 60) print(name) end)
        end
        function scene:render() print("render") end
        function scene:exit() print("exit", self.gold) end""",
                    enter="self.gold = 100 print('enter')", update="print('update')", frames=2)
    frame = ["FrameStarted", "update", "render", "FrameRenderingQueued", "FrameEnded"]
    assert run.printed == ["load", "enter", *frame, *frame, "exit\t100"]


def test_what_is_changed_while_rendering_is_queued_shows_a_frame_later(game):
    game.write_scene(attributes='Background="#ff0000"', enter="""
        lt.on("FrameRenderingQueued", function() lt.scene.Background = "#0000ff" end)""")
    assert (game.run("main.scene", frames=1).picture == [255, 0, 0]).all()
    assert (game.run("main.scene", frames=2).picture == [0, 0, 255]).all()


def test_any_listener_can_quit(game):
    game.write_scene(enter="lt.on(lt.args.event, function() print('quit') lt.quit() end)")
    for event in "FrameStarted", "FrameRenderingQueued", "FrameEnded":
        assert game.run("main.scene", "--arg", f"event={event}", frames=5).printed == ["quit"]


def test_every_function_of_a_script_is_optional(game):
    assert game.play(files={"main.lua": "print('loaded') return {}"}, frames=2).printed == ["loaded"]


def test_find(game):
    game.play("""
        <Panel Name="Bag"><Panel Name="Slot"><Image Name="Icon"/></Panel></Panel><Label Name="Both"/>""",
              '<Node Name="Stage"><Mesh Name="英雄"/></Node><Node Name="Both"/>', enter="""
        check.equal(find("英雄").Type, "Mesh")
        check.equal(find("None"), nil)
        check.equal(find(""), nil)
        check.equal(find("Bag"):find("Slot/Icon"), find("Icon"))
        check.equal(find("Stage"):find("Icon"), nil)
        check.equal(find("Icon"):parent(), find("Slot"))
        check.fails(function() find("Both") end, 'several objects are named "Both"', "main.xml:2",
                    "main.scene:1")
        check.equal(lt.scene:find("Both").Type, "Node")
        for _ = 1, 40 do find("Bag"):add("Panel"):add("Image", { Name = "Icon" }) end
        check.equal(find("Slot/Icon"):parent().Name, "Slot")
        check.fails(function() find("Bag"):find("Icon") end, "several")
        find("英雄").Name = "Hero"
        check.equal(find("英雄"), nil)
        check.equal(tostring(find("Hero")), 'Mesh "Hero"')""")


def test_properties_are_read_and_set(game):
    game.play('<Label Name="L" Dimension="1 2 30 40"/>',
              '<Mesh Name="M" Position="1 2 3"/><Node Name="N"/><Camera Name="C"/><Light Name="S"/>',
              enter="""
        local label, mesh, camera = find("L"), find("M"), find("C")
        check.equal(("%s %s %s %s %s %s"):format(lt.scene.Ambient, camera.Fov, camera.Near, camera.Far,
                                                 find("S").Intensity, mesh.Specular),
                    "#404040 45 0.1 1000 1 0")
        check.equal(mesh.SpecularPower, 16)
        check.equal(mesh.Position.y, 2)
        mesh.X, mesh.Yaw, mesh.Pitch, mesh.Roll = 0.1, 20, 10, 30
        check.equal(mesh.X, 0.1)
        check.equal(tostring(mesh.Position), "0.1 2 3")
        check.equal(tostring(mesh.Rotation), "10 20 30")
        for _, value in ipairs { { 4, 5, 6 }, { x = 4, y = 5, z = 6 }, "4 5 6" } do
          mesh.Position = { 0, 0, 0 }
          mesh.Position = value
          check.equal(tostring(mesh.Position), "4 5 6")
        end
        find("N").Position = mesh.Position
        check.equal(find("N").Position, mesh.Position)
        local before = mesh.Position
        mesh.Z = 9
        check.equal(before.z, 6)
        mesh.Color, mesh.Shape, mesh.Lit = { 1, 0.1, 0 }, "Sphere", false
        check.equal(("%s %s %s %s"):format(mesh.Color.g, mesh.Color.a, mesh.Shape, mesh.Lit),
                    "0.1 1 Sphere false")
        label.Width, label.Text = 55, 12.0
        check.equal(tostring(label.Dimension), "1 2 55 40")
        check.equal(label.Text, "12")
        label.Text = "{gold} {{"
        check.equal(label.Text, "{gold} {{")""")


def test_a_wrong_use_is_an_error_that_names_the_cure(game):
    game.play('<Label Name="L"/>', '<Mesh Name="M" Position="1 2 3"/>', enter="""
        local label, mesh = find("L"), find("M")
        check.fails(function() mesh.Position.x = 5 end, "X, Y or Z")
        check.fails(function() mesh.Rotation.y = 5 end, "Yaw")
        check.fails(function() label.Dimension.width = 5 end, "Width")
        check.fails(function() mesh.Color.r = 0 end, "assign a whole Color")
        check.fails(function() return mesh.Position.w end, "it has x, y, z")
        check.fails(function() return label.text end, 'did you mean "Text"?')
        check.fails(function() label.Txet = "" end, 'did you mean "Text"?')
        check.fails(function() label.Text = nil end, "Text must be text, got nil")
        check.fails(function() label.Visible = 1 end, "true or false")
        check.fails(function() label.Opacity = 2 end, "0..1")
        check.fails(function() mesh.X = 0 / 0 end, "X must be a number")
        check.fails(function() mesh.X = math.huge end, "X must be a number")
        check.fails(function() mesh.Position = { 1, 2 } end, "3 numbers")
        check.fails(function() mesh.Position = { 1, 2, 3, 4, 5, 6 } end, "3 numbers")
        check.fails(function() mesh.Color = { r = 1, g = 0, b = 0, alpha = 0.5 } end, "a colour")
        check.fails(function() mesh.Shape = "Spere" end, 'did you mean "Sphere"?')
        check.fails(function() mesh.Texture = "absent.png" end, "cannot find")
        check.fails(function() mesh.Type = "Node" end, "not set")
        check.fails(function() mesh.destroy() end, "with a colon")
        check.fails(function() lt.scene:destroy() end, "cannot destroy")
        check.fails(function() lt.fnid("L") end, 'did you mean "find"?')
        check.fails(function() lt.on("FrameStart", print) end, 'did you mean "FrameStarted"?')
        check.fails(function() label:on("Click") end, "must be a function")
        check.fails(function() inject.key_down("Entre") end, 'did you mean "Enter"?')
        check.fails(function() inject.mouse_position(0 / 0, 0) end, "must be in")
        check.fails(function() lt.quit(256) end, "0..255")
        check.equal(tostring(mesh.Position), "1 2 3")
        check.equal(mesh.Texture, "")""")


def test_add_and_destroy(game):
    run = game.play(enter="""
        local main, objects = find("Main"), lt.stats().objects
        check.fails(function() main:add("Buton") end, 'did you mean "Button"?')
        check.fails(function() main:add("Mesh") end, "Mesh")
        check.fails(function() main:add("Button", { Name = "Half", Width = "wide" }) end, "Width must be")
        check.equal(lt.stats().objects, objects)

        local panel = main:add("Panel", { Name = "Gone" })
        local child = panel:add("Label", { Name = "Child" })
        panel:destroy()
        check.equal(find("Child"), nil)
        local heir = main:add("Button", { Name = "New", Text = "好", Dimension = { 1, 2, 60, 30 } })
        for _, gone in ipairs { panel, child } do
          assert(not gone:exists() and gone ~= heir)
          check.fails(function() return gone.Name end, "has been destroyed")
          check.fails(function() gone.Visible = false end, "has been destroyed")
          check.fails(function() gone:add("Label") end, "has been destroyed")
          check.fails(function() gone:destroy() end, "has been destroyed")
        end
        lt.scene:add("Node", { X = 1 }):add("Mesh", { Name = "Made", Y = 2 })""")
    assert [widget["name"] for widget in run.dump["widgets"]] == ["Main", "New"]
    assert (run.widget("New")["text"], run.widget("New")["rect"]) == ("好", [1, 2, 60, 30])
    assert run.node("Made")["position"] == [1, 2, 0]


def test_handlers_run_in_order_and_may_change_anything(game):
    run = game.play("""
        <Panel Name="P" Dimension="0 0 99 99"><Button Name="B" Dimension="0 0 50 50" OnClick="named"/></Panel>
        """, lua="function scene:named(event) print(self == scene, event.target.Name, event.x) end", enter="""
        local button = find("B")
        local function once() print("once") button:off("Click", once) end
        button:on("Click", once)
        button:on("Click", function() print("last") end)
        check.click(10, 10)
        coroutine.wrap(check.click)(20, 20)
        button.OnClick = function() print("replaced") find("P"):destroy() end
        button:on("Click", function() error("its button is gone") end)
        check.click(30, 30)
        check.equal(check.click(30, 30), false)""")
    assert run.printed == ["true\tB\t10", "once", "last", "true\tB\t20", "last", "replaced"]


def test_input_that_the_interface_leaves_goes_to_the_game(game):
    run = game.play('<Button Dimension="0 0 50 50"/>', enter="""
        for _, name in ipairs { "KeyDown", "KeyUp", "CharacterKey", "MouseButtonDown", "MouseWheel" } do
          lt.on(name, function(event) print(name, event.key or event.text or event.button or event.dy) end)
        end
        inject.key_down("F5")
        assert(lt.input.key_down("F5"))
        inject.key_up("F5")
        assert(not lt.input.key_down("F5"))
        inject.char("你")
        check.click(200, 200, "Right")
        inject.mouse_wheel(-2)
        check.click(10, 10)""")
    assert run.printed == ["KeyDown\tF5", "KeyUp\tF5", "CharacterKey\t你", "MouseButtonDown\tRight",
                           "MouseWheel\t-2"]


def test_a_group_sets_one_property_of_many_objects(game):
    run = game.play('<Label Name="L"/>', enter="""
        local members, values = { find("L") }, { 7 }
        for i = 2, 1000 do members[i], values[i] = lt.scene:add(i % 3 == 0 and "Mesh" or "Node"), i / 2 end
        local group = lt.group(members)
        check.equal(#group, 1000)
        group:set("X", values)
        check.equal(find("L").X, 7)
        check.fails(function() group:set("X", { 1 }) end, "1000 members, but got 1 values")
        check.fails(function() group:set("Yaw", values) end, '"Yaw"', "member 1 ")
        values[500] = 0 / 0
        check.fails(function() group:set("X", values) end, "must be a number", "member 500 ")
        members[1]:destroy()
        check.fails(function() group:set("X", values) end, "member 1 ", "destroyed")
        check.fails(function() lt.group { lt.scene, 5 } end, "member 2 ")""")
    assert [node["position"][0] for node in run.dump["nodes"]] == [i / 2 for i in range(2, 1001)]


def test_a_group_draws_what_single_setters_draw(game):
    game.write_scene(scene="<Light Direction='-1 -2 -3'/>", enter="""
        self.boxes = {}
        for i = 1, 5 do self.boxes[i] = lt.scene:add("Mesh", { X = 1.5 * (i - 3) }) end""", update="""
        local yaws = {}
        for i, box in ipairs(self.boxes) do
          yaws[i] = 10 * i * frame
          if lt.args.by == "setters" then box.Yaw = yaws[i] end
        end
        if lt.args.by == "group" then lt.group(self.boxes):set("Yaw", yaws) end""")
    group, setters, neither = (game.run("main.scene", "--arg", f"by={by}", frames=3).picture
                               for by in ("group", "setters", "neither"))
    assert (group == setters).all() and (group != neither).any()


def test_a_steady_frame_allocates_nothing(game):
    game.play("""
        <Window Text="商店" Dimension="10 10 200 150">
          <Label Name="Clock" Dimension="0 0 150 30"/><ProgressBar Name="Bar" Y="40"/>
          <Button Text="购买" Dimension="0 70 90 30"/>
        </Window>""", '<Light Kind="Point" Y="2"/><Mesh Name="A"/><Mesh Name="B" X="2" Color="#ffffff80"/>',
              enter="""
        self.group = lt.group { find("A"), find("B") }
        lt.on("FrameEnded", function() end)""", update="""
        local step = frame % 20
        find("Clock").Text, find("Bar").Value, find("A").Y = "第 " .. step .. " 回合", step / 20, step
        self.group:set("Yaw", { step, -step })
        inject.mouse_position(50, 8 * step)
        if frame == 60 then self.allocations = lt.stats().allocations end
        if frame == 120 then
          check.equal(lt.stats().allocations, self.allocations)
          lt.scene:add("Node")
          assert(lt.stats().allocations > self.allocations)
          lt.quit()
        end""", frames=None)
