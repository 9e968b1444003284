"""ClipPlane and ClipSpace: what is drawn and picked, against the planes' inequalities."""
import random

import numpy

from gltf_writer import Gltf, square
from ray_tracer import element

SIDE = 40
FLAT = '<Camera Name="Eye" Projection="Orthographic" Size="24" Z="20"/>'


def any_cut(chance):
    plane = (*(round(chance.uniform(-1, 1), 3) for _ in "abc"), round(chance.uniform(0.1, 0.5), 3))
    return {"ClipPlane": plane, "ClipSpace": chance.choice(("World", "Local")),
            "Position": tuple(round(chance.uniform(-0.1, 0.1), 3) for _ in "xyz"),
            "Rotation": (chance.randint(-15, 15), chance.randint(-15, 15), chance.randint(-180, 180)),
            "Scale": (chance.choice((-1.3, 1.1)), chance.choice((-0.9, 1.2)), 1)}


def margins(sheet, cutters, camera):
    """For each pixel, how far within the sheet and all planes the ray meets it."""
    y, x = (numpy.mgrid[:SIDE, :SIDE] + 0.5) / SIDE - 0.5
    starts = numpy.stack([2 * x, -2 * y, 0 * x, 1 + 0 * x], axis=-1) @ camera.matrix.T
    way, to_own = -camera.matrix[:, 2], numpy.linalg.inv(sheet.matrix)
    points = starts - way * (starts @ to_own[2])[..., None] / (way @ to_own[2])
    planes = [each.get("ClipPlane") @ numpy.linalg.inv(each.matrix) if each.get("ClipSpace") == "Local"
              else each.get("ClipPlane") for each in cutters]
    to_edge = 0.5 - abs(points @ to_own[:2].T).max(axis=-1)
    return numpy.min([to_edge, *(points @ each for each in planes)], axis=0)


def test_planes_cut_what_is_drawn_and_picked(game):
    chance, file = random.Random(2), Gltf()
    file.node(mesh=file.mesh(square()))
    cases = []
    for i in range(32):
        sheet = (element("Model", Source="sheet.glb", Lit="false", **any_cut(chance)) if i % 2
                 else element("Mesh", Lit="false", **any_cut(chance)))
        if sheet.tag == "Mesh":
            sheet.properties["Scale"] = (*sheet.get("Scale")[:2], 1e-4)
            sheet.properties["ClipPlane"] = (*sheet.get("ClipPlane")[:2], 0, sheet.get("ClipPlane")[3])
        cutters = [sheet]
        for _ in range(i % 3):
            cutters.append(element("Node", element("Node", cutters[-1]), **any_cut(chance)))
        cutters[-1].properties["Name"] = f"T{i}"
        cutters[-1].placed()
        camera = element("Camera", Name=f"C{i}", Projection="Orthographic", Size=2)
        element("Node", camera, Rotation=(5 - i % 11, 9, 40 * i)).placed()
        cases.append((sheet, cutters, camera))
    views = "".join(f'<Viewport Camera="C{i}" Only="T{i}" Dimension="{i % 8 * SIDE} {i // 8 * SIDE} 40 40"/>'
                    for i in range(32))
    # The planes before theirs go away, and the cameras move, once all has been drawn.
    spares = '<Node Name="Spares"><Mesh ClipPlane="0 0 0 -1"/><Mesh ClipPlane="0 0 0 -1"/></Node>'
    scene = "".join(f'{cutters[-1]}<Node Name="R{i}"><Camera Name="C{i}" Projection="Orthographic" Size="2" '
                    'Z="9"/></Node>' for i, (_, cutters, _) in enumerate(cases))
    run = game.play(views, spares + scene, frames=2, size=(320, 160), attributes='Background="#000000"',
                    files=file.files("sheet.glb"), update="""if frame == 1 then return end
        find("Spares"):destroy()
        for i = 0, 31 do find("R" .. i).Rotation = { 5 - i % 11, 9, 40 * i } end
        for y = 1, 159, 4 do for x = 1, 319, 4 do print(lt.pick(x + 0.5, y + 0.5) and 1 or 0) end end""")
    margin = numpy.block([[margins(*case) for case in cases[row:row + 8]] for row in range(0, 32, 8)])
    is_clear = abs(margin) > 0.002
    assert ((run.picture[..., 0] > 0) == (margin > 0))[is_clear].all() and (margin > 0).mean() > 0.1
    is_picked = numpy.loadtxt(run.printed).reshape(40, 80) > 0
    assert (is_picked == (margin > 0)[1::4, 1::4])[is_clear[1::4, 1::4]].all()


def test_planes_change_while_the_game_runs(game):
    run = game.play(scene=FLAT + """
        <Node Name="Freed" ClipPlane="1 0 0 0"><Mesh Y="9" Scale="8 2 1" Lit="false"/></Node>
        <Node Name="Late"><Mesh Y="6" Scale="8 2 1" Lit="false"/></Node>
        <Node Name="Empty" ClipPlane="1 0 0 0"/>
        <Mesh Name="Stays" ClipPlane="1 0 0 0" Scale="8 2 1" Lit="false"/>
        <Mesh Name="Goes" ClipPlane="1 0 0 0" Y="-3" Scale="8 2 1" Lit="false"/>
        <Node ClipPlane="1 0 0 0">
          <Text3D Text="MMMM" Position="-0.1 -6 0"/><Text3D Text="MMMM" Y="-9"/></Node>
        """, frames=2, attributes='Background="#000000"', update="""if frame == 1 then return end
        find("Freed").ClipPlane = "0 0 0 0"
        find("Late").ClipPlane = { -1, 0, 0, 0 }
        find("Empty"):add("Mesh", { Y = 3, Scale = { 8, 2, 1 }, Lit = false })
        find("Stays").X, find("Goes").X, find("Goes").ClipSpace = 2, 2, "Local"
        check.equal(#lt.overlap_sphere({ -1, 0, 0 }, 0.1), 1)
        check.equal(lt.raycast({ -1, 0, 5 }, { 0, 0, -1 }), nil)
        check.fails(function() find("Late").ClipPlane = "1 0 0" end, "ClipPlane")
        check.fails(function() find("Late").ClipSpace = "View" end, "World", "Local")""")
    lit = [numpy.flatnonzero(run.picture[y, :, 0]) for y in range(30, 240, 30)]
    assert [(row[0], row[-1] + 1) for row in lit[:5]] == [(120, 200), (120, 160), (160, 200), (160, 220),
                                                          (180, 220)]
    assert len(lit[5]) == 0 and lit[6][0] < 145


def test_a_seventh_plane_is_an_error(game):
    scene = '<Node ClipPlane="0 1 0 1">\n' * 7 + "<Mesh/>" + "</Node>" * 7
    game.play(scene=scene, status=1).says(("main.scene:7", "at most 6 clip planes"))
