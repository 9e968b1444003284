"""Nodes, cameras, textures, culling, instancing, transparency and anti-aliasing."""
import random

import numpy
import pytest

import ray_tracer
from ray_tracer import element

RED, GREEN, BLUE, WHITE, BLACK = [255, 0, 0], [0, 255, 0], [0, 0, 255], [255, 255, 255], [0, 0, 0]
QUARTERS = numpy.array([[RED, GREEN], [BLUE, WHITE]]).repeat(32, 0).repeat(32, 1)
ON_BLACK = 'Background="#000000"'


def centre(run):
    return list(run.picture[120, 160])


def quarters_seen(picture, reach=20):
    return [list(picture[120 + y, 160 + x]) for y in (-reach, reach) for x in (-reach, reach)]


def test_world_positions_follow_t_r_s_through_parents(game):
    leaf = element("Node", Name="Leaf", Position=(1, 2, 3))
    middle = element("Node", leaf, Position=(-2, 1, 0.5), Rotation=(50, -20, 110), Scale=(1, -2, 3))
    top = element("Node", middle, Name="Top", Position=(4, 5, 6), Rotation=(10, 20, 30), Scale=(2, 1, 0.5))
    run = game.play(scene=str(top), enter='print(find("Leaf").WorldPosition) find("Top").Yaw = -75')
    top.placed()
    assert [float(word) for word in run.stdout.split()] == pytest.approx(leaf.matrix[:3, 3], abs=1e-4)
    top.properties["Rotation"] = (10, -75, 30)
    top.placed()
    assert run.node("Leaf")["position"] == pytest.approx(leaf.matrix[:3, 3], abs=1e-4)


@pytest.mark.parametrize("shape, position, rotation", [
    ("Box", "0 0 3", "0 0 0"), ("Box", "3 0 0", "0 90 0"), ("Box", "0 0 -3", "0 180 0"),
    ("Box", "-3 0 0", "0 -90 0"), ("Box", "0 3 0", "-90 0 0"), ("Box", "0 -3 0", "90 0 0"),
    ("Plane", "0 3 0", "-90 0 0"), ("Sphere", "0 0 3", "0 0 0"), ("Cylinder", "0 0 3", "0 0 0"),
    ("Cylinder", "0 3 0", "-90 0 0"), ("Cylinder", "0 -3 0", "90 0 0")])
def test_a_texture_is_upright_and_unmirrored_on_every_side(game, shape, position, rotation):
    run = game.play(scene=f'<Camera Position="{position}" Rotation="{rotation}"/>'
                          f'<Mesh Shape="{shape}" Texture="a.png" Lit="false"/>', files={"a.png": QUARTERS})
    assert quarters_seen(run.picture) == [RED, GREEN, BLUE, WHITE]


def test_a_mirrored_mesh_mirrors_its_texture(game):
    run = game.play(scene='<Camera Z="3"/><Mesh Scale="-1 1 1" Texture="a.png" Lit="false"/>',
                    files={"a.png": QUARTERS})
    assert quarters_seen(run.picture) == [GREEN, RED, WHITE, BLUE]


def test_a_far_texture_is_averaged_in_linear_light(game):
    checks = numpy.indices((510, 510)).sum(axis=0) % 2 * 255
    run = game.play(scene='<Camera Z="7.3"/><Mesh Texture="a.png" Lit="false"/>', files={"a.png": checks})
    assert abs(run.picture[105:135, 145:175] - ray_tracer.encoded(0.5)).max() <= 3


def test_the_first_camera_is_active_until_another_is_chosen(game):
    game.write_scene(scene="""
        <Node><Camera Name="A" Z="3"/></Node><Camera Name="B" Position="10 0 3"/>
        <Mesh Color="#ff0000" Lit="false"/><Mesh X="10" Color="#00ff00" Lit="false"/>""", update="""
        if frame == 2 then find("B").Active = true elseif frame == 3 then find("B"):destroy() end""")
    assert [centre(game.run("main.scene", frames=frames)) for frames in (1, 2, 3)] == [RED, GREEN, RED]


def test_what_is_out_of_view_is_not_drawn(game):
    hidden = "".join(f'<Mesh Shape="Sphere" Position="{position}"/>'
                     for position in ("9 0 -5", "-9 0 -5", "0 9 -5", "0 -9 -5", "0 0 5", "0 0 -60"))
    run = game.play(scene=f"""
        <Camera Name="Eye" Far="50"/><Mesh Shape="Plane" Z="-5" Pitch="90"/>{hidden}
        <Node Visible="false"><Mesh Shape="Sphere" Z="-3"/></Node>""", frames=2, update="""
        if frame == 2 then print(lt.stats().triangles) find("Eye").Yaw = 180 end""", attributes=ON_BLACK)
    assert run.printed == ["2"]
    assert run.stats["triangles"] > 100 and centre(run) != BLACK


def test_a_mesh_that_only_reaches_into_view_is_drawn(game):
    run = game.play(scene="""
        <Camera/><Node Scale="30 1 1" Position="20 0 -5"><Mesh Yaw="45" Lit="false"/></Node>""")
    assert centre(run) == WHITE


def test_a_deep_view_keeps_both_ends(game):
    run = game.play(scene="""<Camera Near="0.1" Far="10000"/>
        <Mesh Z="-9000" Scale="900 900 900" Color="#ff0000" Lit="false"/>
        <Mesh Position="0.05 0 -0.15" Scale="0.02 0.02 0.02" Color="#00ff00" Lit="false"/>""")
    assert centre(run) == RED and list(run.picture[120, 260]) == GREEN


def test_equal_meshes_share_one_draw_and_keep_their_colours(game):
    game.write_scene(scene='<Camera Z="290" Fov="45"/>', attributes=ON_BLACK, enter="""
        for i = 0, lt.args.count - 1 do
          lt.scene:add("Mesh", { Position = { i % 40 * 8 - 156, 116 - i // 40 * 8, -0.8 }, Scale = "6 6 1",
                                 Color = { i % 40 / 51, i // 40 / 51, 1 }, Lit = false })
        end""")
    one, many = (game.run("main.scene", "--arg", f"count={count}") for count in (1, 1200))
    assert many.stats["draw_calls"] == one.stats["draw_calls"] <= 2
    assert many.stats["triangles"] == 1200 * one.stats["triangles"]
    expected = [[[5 * x, 5 * y, 255] for x in range(40)] for y in range(30)]
    assert abs(many.picture[4::8, 4::8] - expected).max() <= 1


def test_transparent_meshes_blend_from_back_to_front(game):
    game.write_scene(scene="""<Camera Name="Eye" Z="5" LookAt="0 0 0"/>
        <Mesh Z="0" Color="#00ff0080" Lit="false" Shape="Sphere"/>
        <Mesh Name="Red" Z="2" Color="#ff000080" Lit="false"/>
        <Mesh Z="-2" Texture="blue.png" Lit="false"/>
        <Mesh Name="Wall" Z="1" Color="#000000" Scale="2 2 0.1" Visible="false"/>""", attributes=ON_BLACK,
                     files={"blue.png": numpy.full((2, 2, 4), [0, 0, 255, 128])}, update="""
        if frame == 2 then find("Eye").Z = -5 end
        if frame == 3 then find("Red").Z = -3.5 end
        if frame == 4 then find("Wall").Visible, find("Wall").Z = true, -1 end""")
    for frames, color in enumerate([[128, 64, 32], [32, 64, 128], [128, 32, 64], [128, 0, 64]], 1):
        assert centre(game.run("main.scene", frames=frames)) == pytest.approx(color, abs=2)


def test_antialiasing_is_a_setting(game):
    game.write_scene(scene='<Camera Z="3"/><Mesh Roll="20" Lit="false"/>', attributes=ON_BLACK)
    pictures = {}
    for setting in "Off", "4x":
        game.write({"game.xml": f'<Game Scene="main.scene" Antialiasing="{setting}"/>'})
        pictures[setting] = game.run().picture
    assert set(pictures["Off"].flat) == {0, 255}
    assert len(set(pictures["4x"].flat)) == 5
    assert pictures["4x"].mean() == pytest.approx(pictures["Off"].mean(), rel=0.01)


def test_a_hidden_or_destroyed_light_gives_no_light(game):
    run = game.play(scene="""<Camera Z="3"/><Mesh/><Light Name="Red" Direction="0 0 -1" Color="#ff0000"/>
        <Node Name="Lamp"><Light Direction="0 0 -1" Color="#00ff00"/></Node>
        <Light Direction="0 0 -1" Color="#0000ff"/>""", attributes='Ambient="#000000"', frames=2, update="""
        if frame == 2 then find("Red"):destroy() find("Lamp").Visible = false end""")
    assert centre(run) == BLUE


def tree_of(top):
    return [top, *(each for child in top.children for each in tree_of(child))]


def random_properties(chance):
    def three(low, high):
        return " ".join(f"{chance.uniform(low, high):.2f}" for _ in range(3))

    choices = {"Position": [three(-2, 2)], "Rotation": [three(0, 360)],
               "Scale": [three(0.5, 1.1)] * 4 + ["-1 1 0.7"], "Visible": ["true"] * 9 + ["false"],
               "Color": ["#ff8040", "#4080ff", "#40ff4080"], "Texture": ["", "a.png"],
               "Shape": ["Box", "Box", "Plane", "Cylinder"], "Lit": ["true", "false"]}
    return {name: chance.choice(values) for name, values in choices.items()}


@pytest.mark.parametrize("seed", [1, 2])
def test_a_scene_that_was_churned_looks_like_one_loaded_afresh(game, seed):
    chance, root, steps = random.Random(seed), element("Node", Name="Root"), []
    for number in range(900):
        meshes = tree_of(root)
        chosen, properties, dice = chance.choice(meshes), random_properties(chance), chance.random()
        target = f'find("{chosen.get("Name")}")'
        if chosen is root or dice < 0.45:
            chosen = chosen if dice < 0.3 else root
            child = element("Mesh", Name=f"M{number}", **properties)
            chosen.children += (child,)
            fields = ", ".join(f'{name} = "{value}"' for name, value in child.properties.items())
            steps.append(f'find("{chosen.get("Name")}"):add("Mesh", {{ {fields} }})')
        elif dice < 0.62:
            for parent in meshes:
                parent.children = tuple(child for child in parent.children if child is not chosen)
            steps.append(f"{target}:destroy()")
        else:
            name = chance.choice(sorted(properties))
            chosen.properties[name] = properties[name]
            steps.append(f'{target}.{name} = "{properties[name]}"')
    fixed, files = '<Camera Z="7"/><Light Direction="-1 -2 -3"/>', {"a.png": QUARTERS}
    churned = game.play(scene=fixed + '<Node Name="Root"/>', files=files, frames=60, size=(160, 120),
                        lua="local steps = {%s}" % ",\n".join(f"function() {step} end" for step in steps),
                        update="for i = 15 * frame - 14, 15 * frame do steps[i]() end")
    fresh = game.play(scene=fixed + str(root), size=(160, 120))
    assert len(fresh.dump["nodes"]) > 50 and churned.dump == fresh.dump
    assert (churned.picture == fresh.picture).all()
