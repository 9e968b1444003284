"""Clips, fades, layers, events, bones and morphs, on the model of puppet.py."""
import numpy

import live
import model_texts
import rasteriser
from gltf_writer import Gltf, channel, square
from puppet import BONES, PLAIN, Puppet, perform, puppet, world_place

MAKE = """
local function make(properties, cues)
  properties.Source = "puppet.glb"
  local model = listen(add("Model", properties))
  for text, time in (cues or ""):gmatch "(%a+)=(%S+)" do
    model:add("Cue", { Animation = "Slide", Time = tonumber(time), Text = text })
  end
  return model, model:bone("Root")
end
"""


def play(game, cases, scene="", files=None, **how):
    return perform(game, cases, scene, puppet().files("puppet.glb") | (files or {}), MAKE, **how)


def test_clips_loop_or_play_once_at_any_speed(game):
    play(game, {
        "loop": """local m, root = make { Animation = "Slide" }
            at(root, 0, 0) step(0.3, 3) at(root, 0.9, 0) step(0.3) at(root, 0.2, 0)
            check.near(m.Time, 0.2) check.equal(m.Duration, 1) check.heard "looped:Slide" """,
        "once": """local m, root = make { Animation = "Slide", Loop = false }
            step(0.3, 6) at(root, 1, 0) check.heard "ended:Slide"
            m.Speed = -2 step(0.25) at(root, 0.5, 0) step(0.25, 3) at(root, 0, 0) check.heard "ended:Slide"
            m.Speed, m.Loop = 1, true step(0.25) at(root, 0.25, 0)""",
        "speeds": """for speed, x in pairs { [0] = 0.5, [0.1] = 0.525, [-3] = 0.75, [999] = 0.25 } do
              local _, root = make { Animation = "Slide", Time = 0.5, Speed = speed }
              step(0.25) at(root, x, 0)
            end""",
        "backwards from the end": """local _, root = make { Animation = "Slide", Speed = -1, Loop = false }
            at(root, 1, 0) step(0.25) at(root, 0.75, 0) check.heard "" """,
        "paused": """local _, root = make { Animation = "Slide" }
            lt.game.Paused = true step(0.25, 2) lt.game.Paused = false at(root, 0, 0)""",
        "by number": """local m, root = make { Animation = "2" }
            at(root, 0, 4) check.equal(m:clips()[2].name, "High") check.equal(#m:clips(), 6)
            m.Fade = 0 m.Animation = "" at(root, 0, 0)""",
        "one key": """local m, root = make { Animation = "Still" }
            step(0.1, 3) at(root, 0, 2) check.heard ""
            lt.wait(m:play("Still")) check.heard "ended:Still" """,
        "again": """local m = make { Animation = "Slide" }
            step(0.25) m.Animation = "Slide" check.near(m.Time, 0.25)""",
    })


def test_fades_blend_and_never_jump(game):
    play(game, {
        "plain": """local m, root = make { Animation = "Slide", Fade = 1 }
            m.Animation = "High" at(root, 0, 0)
            step(0.25) at(root, 0.25 * 0.75, 1) step(0.25) at(root, 0.25, 2) step(0.25, 2) at(root, 0, 4)""",
        "to a clip that leaves the bone": """local m, root = make { Animation = "High", Fade = 1 }
            m.Animation = "Wave" step(0.5) at(root, 0, 2)
            check.near(m:bone("Arm").Rotation.z, 22.5, 0.01)""",
        "interrupted": """local m, root = make { Animation = "High", Fade = 1 }
            m.Animation = "Near" step(0.5) at(root, 0, 2, 2)
            m.Animation = "" at(root, 0, 2, 2)
            step(0.25) at(root, 0, 0.75, 2.25) step(0.25, 3) at(root, 0, 0)""",
        "interrupted in each frame": """local m, root = make { Animation = "High", Fade = 1 }
            for i = 1, 12 do
              local before = root.WorldPosition
              m.Animation = i % 2 == 1 and "Near" or ""
              assert((root.WorldPosition - before):length() < 0.3, i)
              step(0.02)
            end
            step(0.5, 2) at(root, 0, 0)""",
        "none from rest": """local m, root = make {} m.Animation = "High" at(root, 0, 4)""",
        "ended by Time": """local m, root = make { Animation = "High" }
            m.Animation = "Slide" m.Time = 0.5 at(root, 0.5, 0)""",
    })


def test_each_event_fires_once_for_each_passing_and_in_order(game):
    cues = '"last=9 late=0.7 first=0 half=0.5"'
    lap, back = "first half late last looped:Slide", "last late half first looped:Slide"
    cases = {f"{count} steps of {seconds} at {speed}": f"""
                 make({{ Animation = "Slide", Speed = {speed} }}, {cues})
                 step({seconds}, {count}) check.heard "{words} {words} {words} {words.split()[0]}" """
             for seconds, count in [(0.25, 13), (0.1, 31), (0.8, 4), (1.6, 2)]
             for speed, words in [(1, lap), (-1, back)]}
    play(game, cases | {
        "once": f"""local m = make({{}}, {cues})
            m:play("Slide") step(1.5, 2) check.heard "first half late last ended:Slide"
            m:play("Slide", {{ speed = -1 }}) step(0.25, 6)
            check.heard "last late half first ended:Slide" """,
        "fading out": f"""local m = make({{ Animation = "Slide", Fade = 5 }}, {cues})
            m.Animation = "High" step(0.3, 3) check.heard "" """,
        "a handler destroys it": f"""local m = make({{ Animation = "Slide" }}, {cues})
            local other = make({{ Animation = "Slide" }}, "other=0.1")
            m:on("Cue", function() m:destroy() other:destroy() end)
            step(0.8, 2) check.heard "first" """,
        "a handler makes more": """local m = make { Animation = "Slide", Loop = false }
            m:on("ClipEnded", function() for _ = 1, 70 do make { Animation = "High" } end m:play("Wave") end)
            step(0.6, 2) check.heard "ended:Slide" check.equal(m.Animation, "Wave")""",
        "on a layer": """local m = make({}, "half=0.5")
            m:add("AnimationLayer"):play("Slide") step(0.6, 2) check.heard "half ended:Slide" """,
    })


def test_play_returns_to_the_loop_and_can_be_waited_for(game):
    play(game, {
        "returns": """local m, root = make { Animation = "High", Fade = 0.5 }
            step(0.25)
            local start = lt.time()
            lt.wait(m:play("Slide")) check.near(lt.time() - start, 1) at(root, 1, 0)
            check.equal(m.Animation, "High") step(0.25) at(root, 0.5, 2)""",
        "holds": """local m, root = make { Animation = "High" }
            m:play("Slide", { hold = true, fade = 0, time = 0.5, speed = 0.5 }) at(root, 0.5, 0)
            step(0.5) at(root, 0.75, 0) step(0.5, 3) at(root, 1, 0)""",
        "keeps the loop's speed": """local m, root = make { Fade = 0 }
            m:play("Slide", { loop = true, speed = 2 }) step(0.25)
            lt.wait(m:play("High")) step(0.25) at(root, 0.5, 0)""",
        "gives way": """local m = make {}
            local first, second = m:play("Slide"), m:play("Slide")
            assert(first.is_done() and not second.is_done())
            m:destroy() lt.wait(second)""",
        "outlasts a binding": """local m = find "Bound"
            self.state = "High" step(0.25, 2) m:play("Slide") step(0.25, 2) at(m:bone("Root"), 0.5, 0)
            step(0.25, 4) at(m:bone("Root"), 0, 4)
            self.state = "Slide" step(0.25, 2) check.equal(m.Animation, "Slide")
            self.state = "Near" step(0.25, 3) at(m:bone("Root"), 0, 0, 4)""",
        "faults": """local m = make {}
            check.fails(function() m:play("Slid") end, 'puppet.glb has no clip "Slid"', '"Slide"')
            check.fails(function() m.Animation = "9" end, "there are: Slide, High")
            check.fails(function() m:play("Slide", { lop = true }) end, "lop", "loop")
            check.fails(function() m:bone("Hnad") end, 'has no bone "Hnad"', '"Hand"')
            check.fails(function() m:morph("Rose") end, 'no morph target "Rose"', '"Rise"')""",
    }, '<Model Name="Bound" Source="puppet.glb" Animation="{state}"/>')


def test_layers_bones_morphs_and_attachments(game):
    play(game, {
        "mask and weight": """local m = make { Animation = "High" }
            local layer = m:add("AnimationLayer",
                                { Bone = "Arm", Animation = "Wave", Time = 1, Loop = false })
            at(m:bone("Hand"), 1, 5) at(m:bone("Leg"), 0, 3)
            layer.Weight = 1 / 3 at(m:bone("Hand"), 1 + 0.75 ^ 0.5, 4.5)
            layer.Bone = "" at(m:bone("Leg"), 0, 3 - 2 / 3)
            layer:destroy() at(m:bone("Hand"), 2, 4)""",
        "later layers win": """local m, root = make { Animation = "Slide" }
            m:add("AnimationLayer", { Animation = "High" })
            m:add("AnimationLayer", { Animation = "Near", Weight = 0.25 }) at(root, 0, 3, 1)""",
        "a layer fades in and out": """local m, root = make { Animation = "Near" }
            m:add("AnimationLayer", { Fade = 0.5 }):play("High")
            step(0.25) at(root, 0, 2, 2) step(0.25, 3) at(root, 0, 4, 0)
            step(0.25) at(root, 0, 2, 2) step(0.25) at(root, 0, 0, 4)""",
        "bones": """local m = make { Animation = "Wave", Time = 0.5, Speed = 0, X = 10, Scale = { 2, 2, 2 } }
            local arm, hand = m:bone("Arm"), m:bone("Hand")
            check.equal(arm, m:bone("Arm")) check.near(arm.Rotation.z, 45, 0.01)
            check.near(m:bone("Leg").Position.y, -2)
            arm.Turn = { 0, 0, 45 } at(hand, 12, 2)
            arm.Rotation = { 0, 0, 135 } at(hand, 10, 0)
            arm.Weight = 1 / 3 at(hand, 12, 2)
            arm.Weight, arm.Scale, arm.Position = 1, { 3, 3, 3 }, { 0, 1, 0 } at(hand, 4, 2)
            arm:destroy() at(hand, 12 + 2 ^ 0.5, 2 ^ 0.5)
            check.equal(table.concat(m:bones(), " "), "Root Arm Hand Leg Skin")""",
        "morphs": """local m = make { Animation = "Swell", Time = 0.5, Speed = 0 }
            local rise = m:morph("Rise")
            check.near(rise.Weight, 0.5) check.near(m.Size.y, 3)
            local function is_at(y) return lt.raycast({ 2, y, 5 }, { 0, 0, -1 }) ~= nil end
            assert(is_at(1) and not is_at(0))
            lt.tween(rise, { Weight = -1.5 }, 1) step(0.25, 3) assert(is_at(-2) and not is_at(1))
            rise:destroy() assert(is_at(1))""",
        "attachments": """local m = make { Animation = "Wave", Loop = false, Z = 1 }
            local held = m:add("Model", { Source = "puppet.glb", Bone = "Hand", X = 1, Animation = "High" })
            local tip = held:add("Node", { Bone = "Hand" })
            at(tip, 5, 4, 1) step(0.5, 2) at(held, 1, 2, 1) at(tip, -3, 4, 1)
            check.near(held.Center.x, -3) check.near(held.Center.y, 4)
            held.Bone = "" at(held, 1, 0, 1)
            m.Visible = false held.Bone = "Leg" m.Time = 0.5 at(held, 1, -2, 1)""",
        "centimetres": """at(add("Model", { Source = "tiny.glb" }):add("Node", { Bone = "Hand", X = 1 }),
                             1.02, 0)""",
    }, files=tiny().files("tiny.glb"))


def tiny():
    file = Puppet()
    file.document["nodes"][0]["scale"] = (0.01,) * 3
    return file


def test_a_bone_and_a_mesh_may_share_a_name(game):
    file = Gltf()
    bone = file.node(name="Head", translation=(0, 2, 0))
    file.node(file.node(name="Head", mesh=file.mesh(square())), bone, name="Armature")
    play(game, {"": 'at(add("Model", { Source = "a.glb" }):bone("Head"), 0, 2)'}, files=file.files("a.glb"))


def test_clips_come_from_files_of_their_own(game):
    files = {}
    for name, bones in [("跳 up.glb", dict(reversed(BONES.items()))),
                        ("alien.glb", {"x:Arm": (None, (0, 0, 0))})]:
        file = Puppet(bones)
        arm = file.index.get("Arm", 0)
        file.animation("mixamo.com", channel(arm, "translation", {0: (1, 0, 0), 2: (1, 6, 0)}))
        files |= file.files(name)
    run = play(game, {
        "by the file's name": """local m = make { Clips = "alien.glb, 跳 up.glb", Animation = "跳 up" }
            step(0.5) at(m:bone("Hand"), 2, 1.5) check.equal(m:clips()[8].duration, 2)""",
        "other bones": 'make { Clips = "alien.glb", Animation = "alien" } step(0.1, 3)',
    }, files=files, warns=True)
    run.says(("main.lua:", "warning", 'the clip "alien" moves no bone of puppet.glb'))


def ogre_files():
    keys = {0: ((0, 0, 0), 0, (0, 0, 1)), 1: ((0, 2, 0), 0, (0, 0, 1))}
    bones = {"Root": ((0, 0, 0), 0, (0, 0, 1)), "Arm": ((1, 0, 0), 0, (0, 0, 1))}
    wedge = numpy.array([(0, 0, 0), (1, 0, 0), (0, 1, 0)])
    return {"robot.mesh.xml": model_texts.ogre_mesh([wedge, wedge + (1, 0, 0)], "Brass", "bones.skeleton"),
            "bones.skeleton.xml": model_texts.ogre_skeleton(bones, "Lift", keys),
            "paints.material": "material Brass\n{\ntechnique\n{\npass\n{\nlighting off\n"
                               "texture_unit\n{\ntexture brass.png\n}}}}\n",
            "brass.png": numpy.full((2, 2, 3), (255, 255, 0))}


def test_an_ogre_skeleton_serves_as_skeleton_or_as_clips(game):
    play(game, {
        "Skeleton": """local m = add("Avatar", { Skeleton = "bones.skeleton.xml", Torso = "robot.mesh.xml",
                                                 Animation = "Lift" })
            step(0.5) at(m:bone("Arm"), 1, 1) check.near(m.Size.y, 2)""",
        "Clips": """local m = make { Clips = "bones.skeleton.xml", Animation = "Lift" }
            step(0.5) at(m:bone("Hand"), 2, 1)""",
    }, files=ogre_files())


def test_equal_models_are_one_draw_and_are_culled_by_their_poses(game):
    camera, size = rasteriser.Camera((0, 0, 20)), (240, 240)
    places = [(x, y, (x + y + 12) / 25) for x in range(-7, 6, 3) for y in range(-5, 7, 4)]
    models = "".join(f'<Model Source="puppet.glb" Position="{x} {y} 0" Lit="false" Animation="Wave" Speed="0"'
                     f' Time="{time}"/>' for x, y, time in places)
    # The view ends at 8.3. The first is raised into it, and the second out of it.
    models += "".join(f'<Model Source="puppet.glb" Y="{y}" Lit="false" Animation="High"/>'
                      for y in (-11.5, 7))
    run = game.play(scene=f"{camera}{models}", attributes='Background="#000000"', size=size, frames=9,
                    files=puppet().files("puppet.glb") | PLAIN, update="""
        if frame == 4 then self.count = lt.stats().allocations end
        if frame == 9 then check.equal(lt.stats().allocations, self.count) end""")
    corners = square(1, world_place("Hand"))["POSITION"][[[0, 1, 2], [0, 2, 3]]]
    flat = corners[..., 0] + 1j * corners[..., 1]
    posed = numpy.concatenate([(flat - 1) * 1j ** time + 1 + x + 1j * y for x, y, time in places]
                              + [flat - 7.5j])
    expected = rasteriser.silhouette(numpy.stack([posed.real, posed.imag, 0 * posed.real], -1), camera, size)
    assert not rasteriser.strays(run.picture.any(axis=-1), expected).any()
    assert (run.stats["draw_calls"], run.stats["triangles"]) == (1, len(posed))


def test_fades_layers_and_events_allocate_nothing(game):
    play(game, {"": """local m = add("Model", { Source = "puppet.glb", Animation = "Slide", Z = -9 })
        local layer, arm = m:add("AnimationLayer", { Bone = "Arm" }), m:bone("Arm")
        m:add("Cue", { Animation = "Slide", Time = 0.1, Text = "step" })
        m:add("Mesh", { Bone = "Hand" })
        local function round()
          m.Animation = "High" layer:play("Wave") step(0.1, 3)
          m.Animation = "Slide" arm.Turn = { 0, 0, lt.time() } step(0.1, 12)
          return lt.stats().allocations
        end
        round()
        check.equal(round(), round())"""})


def test_the_preview_frames_a_model_orbits_and_plays_its_clips(game):
    game.write(puppet().files("deep/人偶 {1}.glb") | {"人偶 {1}.glb": b"another file"})
    run = game.run("deep/人偶 {1}.glb", size=(800, 400))
    captions = [widget["text"] for widget in run.dump["widgets"] if widget["type"] == "ListItem"]
    assert captions[:2] == ["1. Slide (1.00 s)", "2. High (1.00 s)"] and len(captions) == 6
    rows, columns = numpy.nonzero((run.picture[:, 280:] != run.picture[0, -1]).any(axis=-1))
    assert 0 < rows.min() < 120 and 280 < rows.max() < 399 and abs(columns.mean() + 280 - 400) < 40

    def replay(*lines):
        game.write({"a.replay": "\n".join(["leitai-recording 1", "size 800 400", *lines, "frame 0.5", ""])})
        return game.run("deep/人偶 {1}.glb", "--replay", "a.replay", size=None, frames=None).picture[:, 280:]

    def drag(start, end):
        return ["frame 0", "frame 0", "mouse_position {} {}".format(*start), "mouse_button_down Left",
                "frame 0", "mouse_position {} {}".format(*end), "frame 0", "mouse_button_up Left"]

    [(x, y, *_)] = [widget["rect"] for widget in run.dump["widgets"] if widget.get("text") == captions[1]]
    # The second clip lifts it out of the view, and from behind a square cannot be seen.
    for gesture in drag((x + 9, y + 9), (x + 9, y + 9)), drag((790, 200), (300, 200)):
        assert (replay(*gesture) == run.picture[0, -1]).all()
    assert (replay("frame 0") != run.picture[0, -1]).any()


def test_saved_files_show_at_once_and_the_clip_plays_on(game):
    def model(size, color):
        file = Gltf()
        paint = file.material(texture=file.texture(numpy.full((2, 2, 3), color), "skin.png"))
        node = file.node(name="Root", mesh=file.mesh(square(size, material=paint)))
        file.animation("Slide", channel(node, "translation", {0: (0, 0, 0), 1: (size, 0, 0)}))
        return file.files("a.gltf", "a.bin")

    game.write_scene(lua=live.SIGNALS, files=model(1, (255, 0, 0)) | ogre_files(), scene="""
        <Camera Position="0 0 10"/><Model Source="robot.mesh.xml" X="-4"/>
        <Model Name="A" Source="a.gltf" Lit="false" Animation="Slide" Time="0.5" Speed="0">
          <Node Name="Tip" Bone="Root"/></Model>""")
    where = 'print(("%g %g"):format(find("A").Size.x, find("Tip").WorldPosition.x))'
    with live.watching(game, size=(80, 60)) as run:
        run.save({"a.bin": model(2, (0, 0, 0))["a.bin"]})
        assert run.ask(where) == ["2 1"]
        run.write({"a.gltf": "{\n  broken"})
        assert "a.gltf:2:" in run.expect("error")
        assert run.ask(where) == ["2 1"]
        run.save(model(3, (0, 255, 0)))
        assert run.ask(where) == ["3 1.5"]
        run.save({"skin.png": numpy.full((2, 2, 3), (0, 0, 255))})
        run.save(run.edit("paints.material", "brass.png", "tin.png")
                 | {"tin.png": numpy.full((2, 2, 3), (0, 255, 255))})
    assert run.run.picture[30, 50].tolist() == [0, 0, 255]
    assert run.run.picture[28, 12].tolist() == [0, 255, 255]
