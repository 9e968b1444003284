"""Avatars: parts, seams, and what a crowd of them shares."""
import itertools
import shutil

import numpy
import pytest

import gltf_reader
import live
from gltf_writer import Gltf, square
from harness import REPOSITORY
from puppet import BONES, PLAIN, Puppet, perform

FIGHTER = REPOSITORY / "media/fighter"
RED, GREEN, BLUE, BLACK = [255, 0, 0], [0, 255, 0], [0, 0, 255], [0, 0, 0]
SLOTS = {"Hair": ["Topknot", "Ponytail", "Loose"], "Head": ["Calm", "Fierce", "Merry"],
         "Torso": ["Robe", "Armor", "Vest"], "Hands": ["Bare", "Wraps", "Gauntlets"],
         "Legs": ["Skirt", "Tassets", "Trousers"], "Feet": ["Boots", "Greaves", "Slippers"]}
MAKE = """
local function make(properties)
  properties.Skeleton, properties.Clips = "bones.glb", "clips.glb"
  return add("Avatar", properties)
end
local function covers(x, y) return lt.raycast({ x, y, 5 }, { 0, 0, -1 }) ~= nil end
"""


def wardrobe():
    """The parts list their bones in another order than the skeleton does."""
    file = Puppet(dict(reversed(BONES.items())))
    file.patch("Glove", (2, 0, 0), {"Hand": 1}, (1, 0, 0))
    file.patch("手套", (3, 0, 0), {"Hand": 1}, (0, 1, 0))
    file.patch("Boot", (0, -1, 0), {"Leg": 3, "Root": 1})
    file.patch("Sleeve", (1, 0, 0), {"Arm": (1, 0.25, 0, 1), "Hand": (0, 0.75, 1, 0)})
    plate = file.mesh(square())
    file.hang(file.node(name="Hand", mesh=plate, translation=(0, 2, 0)), "Hand")
    file.hang(file.node(name="Knee", mesh=plate, translation=(-2, 0, 0)), "Leg")
    file.node(name="Loose", mesh=plate)
    tailed = Puppet(BONES | {"Legs": ("Root", (0, 0, 1))})
    tailed.patch("Tail", (0, 0, 0), {"Legs": 1})
    return (file.files("衣 柜.glb") | tailed.files("tail.glb") | Puppet().files("bones.glb")
            | Puppet().add_clips().files("clips.glb"))


def play(game, cases, scene="", files=None, **how):
    return perform(game, cases, scene, wardrobe() | (files or {}), MAKE, **how)


def fighter(sex, choices, attributes=""):
    parts = " ".join(f'{slot}="{sex}.glb#{slot}_{names[choice]}"'
                     for (slot, names), choice in zip(SLOTS.items(), choices) if choice is not None)
    return f'<Avatar Skeleton="skeleton.glb" Clips="clips.glb" {parts} {attributes}/>'


def test_parts_bind_by_name_and_swap_in_mid_clip(game):
    play(game, {
        "any order": """make { Hands = "衣 柜.glb#Glove", Feet = "衣 柜.glb#Boot", Animation = "Wave",
                               Loop = false }
            assert(covers(2, 0) and covers(0, -1))
            step(1) assert(covers(1, 1) and not covers(2, 0))
            assert(covers(0, -2.95) and not covers(0, -3.05))""",
        "swap": """local a = make { Hands = "衣 柜.glb#Glove", Animation = "Slide", Fade = 1 }
            step(0.25) a.Animation = "High" step(0.25)
            a.Hands = "衣 柜.glb#手套"
            check.near(a.Time, 0.25) check.near(a.Center.x, 3.375) check.near(a.Center.y, 1)
            step(0.25) check.near(a.Center.y, 2)
            a.Hands = "" check.equal(a.Size.x, 0)""",
        "rigid": """local a = make { Hair = "衣 柜.glb#Hand", Legs = "衣 柜.glb#Knee", Animation = "Wave",
                                     Loop = false }
            assert(covers(2, 2) and covers(-2, -1)) step(1) assert(covers(-1, 1) and covers(-2, -3))""",
        "slots": """local a = make { Hands = "衣 柜.glb#Glove" }
            a:part("Spurs").Source = "衣 柜.glb#Boot" assert(covers(0, -1))
            a:part("Hands").Source = "衣 柜.glb#手套" assert(covers(3, 0) and not covers(2, 0))
            a.Hands = "" assert(not covers(3, 0))
            a.Hands = "衣 柜.glb#Glove" a:part("Hands").Visible = false assert(not covers(2, 0))
            a:part("Hands"):destroy() a:part("Spurs"):destroy() assert(covers(2, 0) and not covers(0, -1))""",
        "faults": """local a = make { Hands = "衣 柜.glb#Glove" }
            check.fails(function() a.Hands = "tail.glb" end,
                        '"Tail"', 'bones.glb has no bone "Legs"', '"Leg"')
            check.fails(function() a.Hands = "衣 柜.glb#Glov" end, 'no mesh "Glov"', '"Glove"')
            check.fails(function() a.Hands = "衣 柜.glb#Loose" end, "no bone that it hangs from")
            check.fails(function() a.Hands = "bones.glb" end, "no mesh to wear")
            check.equal(a.Hands, "衣 柜.glb#Glove") assert(covers(2, 0))""",
        "bound": """local a = find "Bound"
            self.outfit = "衣 柜.glb#Glove" step(0.1, 2) check.near(a.Center.x, 52)
            self.outfit = "衣 柜.glb#手套" step(0.1, 2) check.near(a.Center.x, 53)
            self.outfit = nil step(0.1, 2) check.equal(a.Size.x, 0)""",
    }, '<Avatar Name="Bound" X="50" Torso="{outfit}" Skeleton="bones.glb"/>')


def test_a_part_is_hidden_tinted_or_retextured_alone(game):
    parts = ["", '<Part Slot="Feet" Visible="false"/>', '<Part Slot="Feet" Color="#00ff00"/>',
             '<Part Slot="Feet" Texture="blue.png"/>']
    avatars = "".join(f'<Avatar Skeleton="bones.glb" Hands="衣 柜.glb#Glove" Feet="衣 柜.glb#Boot" Lit="false" '
                      f'Y="{3 - 2 * row}">{part}</Avatar>' for row, part in enumerate(parts))
    picture = game.play(scene=f'<Camera Position="0 0 5" Fov="90"/>{avatars}', size=(100, 100),
                        attributes='Background="#000000"',
                        files=wardrobe() | {"blue.png": numpy.full((2, 2, 3), BLUE)}).picture
    assert picture[30::20, 50].tolist() == [[255] * 3, BLACK, GREEN, BLUE]
    assert picture[20::20, 70].tolist() == [RED] * 4


def test_a_seam_whose_weights_differ_is_reported_once(game):
    avatar = '\n<Avatar Skeleton="bones.glb" Torso="衣 柜.glb#Sleeve"\n Hands="衣 柜.glb#Glove"/>'
    game.play(scene=2 * avatar, files=wardrobe(), frames=2, warns=True).says(
        ("main.scene:3:", "warning", "Torso (衣 柜.glb#Sleeve) and Hands (衣 柜.glb#Glove)", "at 1.5 -0.5 0",
         '"Hand" weighs 0.75 in the first and 1 in the second'))


def test_faults_in_a_scene_have_their_places(game):
    game.play(files=wardrobe(), status=1, scene="""
        <Avatar Skeleton="bones.glb" Torso="tail.glb"/>
        <Avatar Skeleton="bones.glb" Clips="clips.glb" Animation="Wav"/>
        <Model Source="clips.glb"><Node Bone="hand"/></Model>
        <Model Source="clips.glb"><Cue Animation="Hihg"/></Model>
        <Model Source="clips.glb"><Part Slot="Hair"/></Model>
        <Model Source="clip.glb"/>
        <Model Source="main.lua"/>""").says(
        ("main.scene:2:", 'no bone "Legs"'), ("main.scene:3:", 'no clip "Wav"', '"Wave"'),
        ("main.scene:4:", 'no bone "hand"', '"Hand"'), ("main.scene:5:", 'no clip "Hihg"', '"High"'),
        ("main.scene:6:", "Part"), ("main.scene:7:", "clips.glb"), ("main.scene:8:", "is no model"))


def altered(name, *changes):
    """One of the fighter's files, after each change has had its JSON and its buffer."""
    model = gltf_reader.Model(FIGHTER / name)
    file = Gltf()
    file.document, file.binary = model.document, bytearray(model.buffers[0])
    for change in changes:
        change(file.document, file.binary)
    return file.files(name)[name]


def show_backs(document, _):
    document["materials"][0]["doubleSided"] = True


def misweigh_the_torsos(document, binary):
    for mesh in document["meshes"]:
        if mesh["name"].startswith("Torso"):
            weights = document["accessors"][mesh["primitives"][0]["attributes"]["WEIGHTS_0"]]
            start = document["bufferViews"][weights["bufferView"]]["byteOffset"]
            binary[start:start + 4 * weights["count"]] = bytes([230, 25, 0, 0]) * weights["count"]


def crack_pixels(game, sex, outfits, *changes, **how):
    """An outfit is a closed surface, so its front faces cover all that its back faces do. Behind each white
    avatar stands a red one that shows its back faces too, and red is seen only through a crack."""
    shutil.copytree(FIGHTER, game.root / "media", dirs_exist_ok=True)
    game.write({"media/backs.glb": altered(f"{sex}.glb", *changes, show_backs),
                f"media/{sex}.glb": altered(f"{sex}.glb", *changes)})
    avatars, clips = "", gltf_reader.Model(FIGHTER / "clips.glb").clips
    for (row, clip), (column, choices) in itertools.product(enumerate(clips), enumerate(outfits)):
        time = clip.duration * (column + 1) / (len(outfits) + 1)
        pose = (f'Animation="{clip.name}" Time="{time}" Speed="0"'
                f' X="{2 * column + 1 - len(outfits)}" Y="{2 * row - 8}" Yaw="{40 * column + 75 * row}"'
                ' Lit="false" Texture="white.png"')
        avatars += fighter(sex, choices, pose) + fighter("backs", choices, pose + ' Z="-5" Color="#ff0000"')
    run = game.play(scene=f'<Camera Projection="Orthographic" Size="16" Z="10"/>{avatars}',
                    files=PLAIN | {"white.png": numpy.full((1, 1, 3), 255)}, size=(160 * len(outfits), 1280),
                    attributes='Background="#000000"', **how)
    assert (run.picture == 255).all(axis=-1).sum() > 1500 * len(clips) * len(outfits)
    return (run.picture == RED).all(axis=-1).sum(), run


@pytest.mark.parametrize("sex", ["male", "female"])
def test_no_crack_opens_between_any_parts_of_the_fighter_in_any_clip(game, sex):
    # Neighbours take turns, so these hold each pair of them. Hair is no part of the closed surface.
    outfits = [(None, a, b, a, a, b) for a in range(3) for b in range(3)]
    assert crack_pixels(game, sex, outfits)[0] == 0


def test_unequal_weights_do_show_as_cracks(game):
    count, run = crack_pixels(game, "male", [(None, 2, 2, 2, 2, 2)] * 3, misweigh_the_torsos, warns=True)
    assert count > 10 and "will crack" in run.stderr, count


def test_a_hundred_avatars_hold_one_skeleton_and_one_clip_set(game):
    shutil.copytree(FIGHTER, game.root / "media")
    crowd = "".join(fighter("male", [n % 3] * 6, f'X="{n % 10}" Z="{-(n // 10)}" Animation="{n % 8 + 1}" '
                                                 f'Time="{n / 100}"') for n in range(100))
    run = game.play(scene=f'<Camera Position="4.5 5 20" LookAt="4.5 0 -4"/>{crowd}', files=PLAIN,
                    size=(64, 64), enter="print(lt.stats().models, lt.stats().clips)")
    assert run.printed == ["3\t10"] and run.stats["draw_calls"] == 18


def test_survivors_of_a_crowd_keep_their_looks(game):
    prefab = """<Component><Avatar Skeleton="bones.glb" Clips="clips.glb" Animation="Wave" Lit="false"
                                   Loop="false" Hands="衣 柜.glb#手套" Feet="衣 柜.glb#Boot">
        <AnimationLayer Animation="Slide" Weight="0"/><Mesh Name="Held" Bone="Leg" Visible="false"/>
      </Avatar></Component>"""
    run = play(game, {"": """local stage, crowd = find "Stage", {}
        for round = 1, 3 do
          for i = 1, 150 do crowd[i] = stage:add("Component", { Source = "man.xml" }) end
          step(1)
          for i = 1, 150 do
            if i == 100 then crowd[i].X, crowd[i].Hands = 3 * round - 7, "衣 柜.glb#Glove"
            else crowd[i]:destroy() end
          end
          step(1, 2) at(crowd[100]:find("Held"), 3 * round - 7, -3)
        end"""}, '<Camera Name="Eye" Position="0 0 5" Fov="90"/><Node Name="Stage"/>',
               {"man.xml": prefab}, size=(100, 100), attributes='Background="#000000"')
    assert run.picture[40, 20::30].tolist() == [RED] * 3
    assert run.picture.any(axis=-1).sum() == 6 * 100


def test_a_scene_that_goes_frees_only_the_models_that_no_other_uses(game):
    run = game.play(frames=12, files=wardrobe() | {
        "next.scene": '<Scene Preload="tail.glb"><Camera Position="2 0 2"/>'
                      '<Avatar Skeleton="bones.glb" Hands="衣 柜.glb#Glove" Lit="false"/></Scene>',
        "empty.scene": "<Scene/>",
        "tour.lua": """local lt = require "leitai"
            lt.spawn(function()
              for _, name in ipairs { "next", "empty", "next" } do
                lt.wait() lt.scenes.switch(name .. ".scene") lt.wait() lt.wait()
                print(lt.stats().models, lt.stats().clips)
              end
            end)"""}, lua='require "tour"',
        scene='<Avatar Skeleton="bones.glb" Clips="clips.glb" Animation="Wave" Hands="衣 柜.glb#Glove"/>')
    assert run.printed == ["3\t0", "0\t0", "3\t0"] and run.picture[120, 160].tolist() == RED


def test_edits_of_an_avatar_and_its_children_take_effect(game):
    layer = '<AnimationLayer Name="L" Animation="High"/>'
    game.write_scene(lua=live.SIGNALS, files=wardrobe() | Puppet({"Top": (None, (0, 7, 0))}).files("top.glb"),
                     scene="""
        <Avatar Name="A" Skeleton="bones.glb" Clips="clips.glb" Hands="衣 柜.glb#Glove" Animation="Slide"
                Time="0.5" Speed="0" Fade="0"><Node Name="Tip" Bone="Hand"/></Avatar>
        <Model Name="B" Source="clips.glb"><Node Name="Mark" Bone="Leg"/></Model>""")
    with live.watching(game, size=(32, 32)) as run:
        def edit(old, new, name, x, y):
            run.change("main.scene", old, new)
            what = "Center" if name == "A" else "WorldPosition"
            run.ask(f'local at = find("{name}").{what} check.near(at.x, {x}) check.near(at.y, {y})')

        edit("#Glove", "#手套", "A", 3.5, 0)
        edit('"Hand"/>', '"Arm"/>', "Tip", 1.5, 0)
        edit("</Avatar>", f"{layer}</Avatar>", "Tip", 1, 4)
        run.ask('find("A").Y = 1')
        run.save({"main.scene": run.edit("main.scene", layer, "")["main.scene"]
                 .replace("</Model>", f"{layer}</Model>")})
        run.ask('check.near(find("Mark").WorldPosition.y, 3) check.near(find("Tip").WorldPosition.y, 1)')
        edit(layer, '<Bone Target="Leg" Position="5 5 0"/>', "Mark", 5, 5)
        edit(' Position="5 5 0"', "", "Mark", 0, -1)
        edit('"clips.glb"><Node Name="Mark" Bone="Leg"/><Bone Target="Leg"/>',
             '"top.glb"><Node Name="Mark" Bone="Top"/>', "Mark", 0, 7)
        edit("</Avatar>", '<Part Slot="Hands" Source="衣 柜.glb#Boot"/></Avatar>', "A", 0.5, 0)
        edit(' Source="衣 柜.glb#Boot"', "", "A", 3.5, 1)
        edit('Animation="Slide"', "", "A", 3, 1)
        run.write(run.edit("main.scene", "衣 柜.glb#手套", "tail.glb"))
        assert 'no bone "Legs"' in run.expect("error")
        edit("tail.glb", "衣 柜.glb#Glove", "A", 2, 1)
