"""Particles: how many there are, where they go, and what they look like."""
import math

import numpy
import pytest

import live
from harness import NO_MULTISAMPLING, REPOSITORY

# The picture is 200 pixels a side, and a unit is 10 of them.
CAMERA = '<Camera Projection="Orthographic" Size="20" Z="50"/>'
STILL = 'Rate="1" Duration="-1" Speed="0" Life="100"'


def play(game, scene, background="#000000", files=None, **how):
    return game.play(scene=CAMERA + scene, attributes=f'Background="{background}"', size=(200, 200),
                     files=NO_MULTISAMPLING | (files or {}), **how)


def pixel(run, x, y):
    return list(run.picture[int(100 - 10 * y), int(100 + 10 * x)])


def lit_places(run, channel):
    rows, columns = numpy.nonzero(run.picture[..., channel])
    return numpy.stack([(columns + 0.5 - 100) / 10, (100 - rows - 0.5) / 10], axis=1)


def square(x, y, settings="", emitter="", affectors=""):
    """One particle that stays where it is."""
    size = "" if "ParticleSize" in settings else 'ParticleSize="2"'
    picture = "" if "Texture" in settings or "Material" in settings else 'Picture="Square"'
    return (f'<Particles X="{x}" Y="{y}" {size} {picture} {settings}><Emitter {STILL} {emitter}/>{affectors}'
            '</Particles>')


def material(name, lines):
    return f"material {name}\n{{ technique {{ pass {{\nlighting off\n{lines}\n}} }} }}\n"


def test_blends(game):
    halves = numpy.zeros((8, 8, 3))
    halves[:, 4:] = (200, 100, 0)
    run = play(game, "".join([
        square(-8, 8, 'Texture="rgb.png"', 'Color="1 1 1 0.5"'),
        square(-4, 8, 'Blend="Alpha"', 'Color="1 0 0 0.5"'),
        square(0, 8, 'Material="Add"', 'Color="0.2 0 0 0"'),
        square(4, 8, 'Material="Modulate"', 'Color="0.5 1 0"'),
        square(8, 8, 'Material="Colour"', 'Color="0.5 0 1"'),
        square(-8, 0, 'Z="-2"'), '<Mesh X="-8" Scale="3 3 1" Lit="false" Color="#0000ff"/>',
        square(0, 0, 'ClipPlane="1 0 0 0"'),
        # The nearer is born first, and only sorting puts it on top.
        *(f"""<Particles X="{x}" Y="-6" ParticleSize="2" Picture="Square" Blend="Alpha" Sorted="{is_sorted}">
              <Emitter {STILL} Position="0 0 1" Color="#00ff00"/><Emitter {STILL} Color="#ff0000"/>
              </Particles>""" for x, is_sorted in [(-4, "true"), (4, "false")]),
    ]), "#283c50", {"rgb.png": halves, "a.material": material("Add", "scene_blend add") + material(
        "Modulate", "scene_blend modulate") + material("Colour", "scene_blend colour_blend")})
    assert pixel(run, -8.6, 8) == [40, 60, 80], "the black of an RGB texture adds nothing"
    for place, color in {(-7.4, 8): [140, 110, 80], (-4, 8): [147.5, 30, 40], (0, 8): [91, 60, 80],
                         (4, 8): [20, 60, 0], (8, 8): [84, 60, 255], (-8, 0): [0, 0, 255],
                         (-0.5, 0): [40, 60, 80], (0.5, 0): [255, 255, 255], (-4, -6): [0, 255, 0],
                         (4, -6): [255, 0, 0]}.items():
        assert pixel(run, *place) == pytest.approx(color, abs=1.5), place


def test_affectors_of_colour_size_and_frames(game):
    ramp = numpy.array([[(0, 0, 0), (0, 0, 200), (200, 0, 0)]])
    sheet = numpy.array([[(255, 0, 0), (0, 255, 0)], [(0, 0, 255), (255, 255, 0)]]).repeat(8, 0).repeat(8, 1)
    aged = 'Prewarm="25"'  # of a life of 100 s
    run = play(game, "".join([
        square(-8, 8, aged, affectors='<Affector Kind="ColorFader" Red="-0.02" Green="-1"/>'),
        square(-4, 8, aged, 'Color="0 0 0"',
               '<Affector Kind="ColorFader2" Red="1" Red2="-0.05" Blue2="0.02" StateChange="85"/>'),
        square(0, 8, aged, affectors='<Affector Kind="ColorImage" Image="ramp.png"/>'),
        square(4, 8, aged, affectors='<Affector Kind="ColorInterpolator" Color0="1 0 0" Color1="0 1 0"/>'),
        square(8, 8, aged, affectors='<Affector Kind="Fade" FadeIn="0.5"/>'),
        square(-8, 4, aged + ' Texture="sheet.png" Frames="2 2"',
               affectors='<Affector Kind="TextureAnimator" Duration="40"/>'),
        square(-4, 4, 'Texture="sheet.png" Turning="Picture"',
               affectors='<Affector Kind="Rotator" Rotation="90" Spin="0"/>'),
        square(0, 4, aged + ' Texture="sheet.png"',
               affectors='<Affector Kind="Rotator" Rotation="0" Spin="3.6"/>'),
        square(-6, -5, aged, affectors='<Affector Kind="Scaler" Growth="0.08"/>'),
        square(4, -5, 'Scale="2 2 2" Origin="BottomLeft"'),
    ]), files={"ramp.png": ramp, "sheet.png": sheet})
    for place, color in {(-8, 8): [127, 0, 255], (-4, 8): [127, 0, 51], (0, 8): [0, 0, 100],
                         (4, 8): [191, 64, 0],
                         (8, 8): [127, 127, 127], (-8, 4): [0, 0, 255],
                         (-4.5, 4.5): [0, 255, 0], (-0.5, 4.5): [0, 255, 0]}.items():
        assert pixel(run, *place) == pytest.approx(color, abs=2), place
    white = numpy.zeros((100, 200), bool)
    white[30:70, 20:60] = white[10:50, 140:180] = True
    assert numpy.array_equal(run.picture[100:, :, 0] > 0, white)


def test_billboards(game):
    def bar(x, y, settings, direction="0 1 0"):
        return f"""<Particles X="{x}" Y="{y}" Picture="Square" ParticleSize="1 4" {settings}>
            <Emitter Rate="1" Duration="-1" Speed="0.0001" Angle="0" Direction="{direction}"/></Particles>"""

    tilted = f"0 {math.sqrt(3)} 1"  # 60 degrees from the view
    run = play(game, "".join([
        bar(-8, 0, ""), bar(-4, 0, 'Billboard="OrientedCommon" CommonDirection="1 0 0"'),
        bar(0, 0, 'Billboard="OrientedSelf"', "0 1 1.7320508"),
        bar(4, 0, 'Billboard="PerpendicularCommon" CommonDirection="0 0 1" CommonUp="1 0 0"'),
        bar(8, 0, 'Billboard="PerpendicularSelf" CommonUp="0 1 0"', tilted)]))
    cells = [run.picture[:, left:left + 40, 0] > 0 for left in range(0, 200, 40)]
    assert [(cell.any(axis=0).sum(), cell.any(axis=1).sum()) for cell in cells] == [
        (10, 40), (40, 10), (10, 20), (40, 10), (10, 20)]


def test_shapes(game):
    def cloud(x, y, shape, direction="0 0 1"):
        return f"""<Particles X="{x}" Y="{y}" Picture="Square" PointSize="1"><Emitter Shape="{shape}"
            Extent="6 4 2"
            Direction="{direction}" Up="0 1 0" Rate="20000" Duration="-1" Speed="0"/></Particles>"""

    run = play(game, cloud(-6.5, 5, "Box") + cloud(0, 5, "Cylinder") + cloud(6.5, 5, "Ellipsoid")
               + cloud(-6.5, -5, "Ring") + cloud(0, -5, "HollowEllipsoid")
               + cloud(6.5, -5, "Cylinder", "1 0 0"))
    oval = math.pi * 3 * 2
    areas = [(run.picture[top:top + 100, left:left + 65, 0] > 0).sum() / 100
             for top in (0, 100) for left in (2, 67, 132)]
    assert areas == pytest.approx([24, oval, oval, 0.75 * oval, oval, 8], rel=0.1)
    assert pixel(run, -6.5, -5) == [0, 0, 0]


@pytest.mark.parametrize("is_sorted", ["false", "true"])
def test_flights(game, is_sorted):
    """After a second. Sorted systems are stepped by the processor, and the others by the GPU."""
    def shot(color, x, affectors):
        return f"""<Particles X="{x}" Picture="Square" PointSize="2" Blend="Alpha" Sorted="{is_sorted}">
            <Emitter Rate="1" Duration="-1" Angle="0" Direction="3 -4 0" Speed="5" Life="9" Color="{color}"/>
            {affectors}</Particles>"""

    run = play(game, shot("1 0 0", -8, '<Affector Force="0 10 0"/>')
               + shot("0 1 0", -2, '<Affector Kind="Drag" Drag="2"/>')
               + shot("0 0 1", 3, '<Affector Kind="DeflectorPlane" Point="0 -2 0" Bounce="0.5"/>'), frames=61)
    coasted = (1 - math.exp(-2)) / 2
    for channel, place in enumerate([(-5, 1), (-2 + 3 * coasted, -4 * coasted), (3 + 1.5 + 0.75, -1)]):
        assert lit_places(run, channel).mean(axis=0) == pytest.approx(place, abs=0.08)


def test_randomiser_and_outward_aim(game):
    run = play(game, """
        <Particles X="-9" Picture="Square" PointSize="1" Color="#ff0000" Prewarm="1">
          <Emitter Rate="300" Duration="-1" Direction="1 0 0" Angle="0" Speed="5" Life="9"/>
          <Affector Kind="DirectionRandomiser" Randomness="20"/></Particles>
        <Particles X="5" Picture="Square" PointSize="1" Color="#00ff00" Prewarm="1">
          <Emitter Shape="Ring" Extent="2 2 0" Inner="1 1 1" Direction="0 0 1" AwayFrom="0 0 0" Rate="300"
                   Duration="-1" Angle="0" Speed="3" Life="9"/></Particles>""")
    # Sixty even kicks of at most 20/60 each.
    assert lit_places(run, 0)[:, 1].std() == pytest.approx(20 / 60 / math.sqrt(3) * math.sqrt(60 / 3),
                                                           rel=0.2)
    assert numpy.hypot(*(lit_places(run, 1) - (5, 0)).T) == pytest.approx(4, abs=0.1)


def test_a_fast_emitter_leaves_an_even_trail_unless_it_is_local(game):
    def mover(name, y, is_local):
        return f"""<Particles Name="{name}" X="-8" Y="{y}" Picture="Square" PointSize="2"
            LocalSpace="{is_local}">
            <Emitter Rate="600" Speed="0"/></Particles>"""

    run = play(game, mover("World", 5, "false") + mover("Local", -5, "true"), frames=5,
               update='find("World").X, find("Local").X = 4 * frame - 12, 4 * frame - 12')
    trail = numpy.flatnonzero(run.picture[50, :, 0])
    assert list(trail) == [x + side for x in range(20, 181, 4) for side in (-1, 0)]
    assert list(numpy.flatnonzero(run.picture[150, :, 0])) == [179, 180]


def test_counts(game):
    run = play(game, """
        <Particles Name="Steady"><Emitter Name="Source" Rate="120" Life="0.5"/></Particles>
        <Particles Name="Short" Quota="7"><Emitter Rate="600" Life="9"/><Emitter Rate="60" Life="9"/>
        </Particles>
        <Particles Name="Warm" Prewarm="3" Z="999"><Emitter Rate="100000" Life="1 3"/></Particles>
        <Particles Name="Pulse"><Emitter Rate="60" Life="9" Duration="0.25"
          RepeatDelay="0.25"/></Particles>
        <Particles Name="Blast" System="Sparks" Emitting="false" Quota="5"/>
        <Particles Name="Rockets" EmitterQuota="3"><Emitter Rate="1000" Life="9" Emits="Tail"/>
          <Emitter Name="Tail" Rate="60" Life="9"/></Particles>""", frames=61, enter="""
        local blast = find("Blast")
        blast:burst(30); blast:burst(40); check.equal(blast.Count, 70)
        check.equal(blast.Billboard, "OrientedSelf")
        check.fails(function() blast:burst(-1) end, "count")
        check.fails(function() blast.System = "Frie" end, "Frie", "Fire")
        check.fails(function() find("Source").Life = { 1, 2, 3 } end, "1 or 2 numbers")""", update="""
        if frame == 2 then check.near(find("Warm").Count, 200000, 2000) end
        if frame == 10 then check.equal(find("Blast").Count, 70); find("Blast"):clear() end
        if frame == 31 then check.equal(find("Steady").Count, 60); find("Source").Rate = 240 end""")
    counts = {name: run.node(name)["particles"] for name in ("Steady", "Short", "Pulse", "Blast", "Rockets")}
    assert counts == {"Steady": 120, "Short": 7, "Pulse": 31, "Blast": 0, "Rockets": 180}


def test_equal_systems_share_a_call_and_those_out_of_view_are_skipped(game):
    run = play(game, "".join(square(x, 0) for x in range(-9, 10, 2)) + square(500, 0), frames=2)
    assert (run.stats["draw_calls"], run.stats["triangles"]) == (1, 20)
    assert (run.picture[100] == 255).all()


def test_a_steady_frame_allocates_nothing(game):
    emitter = '<Emitter Rate="600" Life="0.1"/>'
    play(game, f"""<Particles Name="Mover" Picture="Square" PointSize="1">{emitter}</Particles>
        <Particles Picture="Square" PointSize="1">{emitter}<Affector Kind="DeflectorPlane"/></Particles>""",
         frames=60, lua="local before", update="""
        find("Mover").X = frame % 7
        if frame == 30 then before = lt.memory().allocations end
        if frame == 60 then check.equal(lt.memory().allocations, before) end""")


def test_built_in_systems_repeat_by_the_seed(game):
    names = ["Fire", "Smoke", "Sparks", "Rain", "Petals"]
    layout = "".join(f'<ParticleView Name="{name}" System="{name}" Zoom="1.5" Dimension="{64 * i} 0 64 64"/>'
                     for i, name in enumerate(names))
    first, again, other = (
        game.play(layout, attributes='Background="#000000"', options=["--seed", seed],
                  frames=12, size=(320, 64))
        for seed in (5, 5, 6))
    assert numpy.array_equal(first.picture, again.picture)
    for name in names:
        assert first.crop(name).max() > 15 and not numpy.array_equal(first.crop(name), other.crop(name)), name
    red, green, blue = first.crop("Fire").sum(axis=(0, 1))
    assert red > 1.2 * green > 2 * blue


def test_in_a_transparent_viewport(game):
    run = play(game, '<Node Name="Shown">' + square(-5, 0, emitter='Color="0.4 0 0"')
               + square(5, 0, 'Blend="Alpha"', 'Color="1 0 0 0.5"') + "</Node>",
               layout="""<Panel Dimension="0 0 200 200" Background="#0000c8" BackgroundEnd="#0000c8"/>
                         <Viewport Only="Shown" Transparent="true" Dimension="0 0 200 200"/>""")
    assert pixel(run, -5, 0) == pytest.approx([102, 0, 200], abs=1)
    assert pixel(run, 5, 0) == pytest.approx([127.5, 0, 100], abs=1)


def test_on_a_bone(game):
    fighter = REPOSITORY / "media/fighter"
    files = {name: (fighter / name).read_bytes() for name in ("skeleton.glb", "clips.glb")}
    run = play(game, """<Avatar Skeleton="skeleton.glb" Clips="clips.glb" Animation="Kick" Scale="4 4 4"
        Yaw="90">
        <Particles Name="Trail" Bone="Grip.R" Picture="Square" PointSize="2"><Emitter Rate="60"
        Life="0.01" Speed="0"/>
        </Particles></Avatar>""", files=files, frames=15)
    x, y, _ = run.node("Trail")["position"]
    assert y > 2 and lit_places(run, 0).mean(axis=0) == pytest.approx((x, y), abs=0.08)


SCRIPT = """\ufeff// Both syntaxes\r
Old 火花\r
{\r
    particle_width 4\r
    particle_height 2\r
    material Paint\r
    emiter Point {}\r
    emitter Cone\r
    {\r
    }\r
    emitter Point\r
    {\r
        direction 0 0 0\r
        emission_rate 1000\r
        time_to_live 1000\r
        velocity fast\r
        colour 1 0 0\r
    }\r
}\r
particle_system Base { quota 3
    emitter Point { emission_rate 1000 } }
particle_system New : Base { material Nothing
    quota 4 }
"""


def test_scripts_warn_preview_and_reload(game):
    game.write_scene(scene=CAMERA + '<Particles Name="Old" System="Old 火花"/>', lua=live.SIGNALS,
                     attributes='Background="#0000ff"',
                     files={"a.particle": SCRIPT, "a.material": material("Paint", "")})
    preview = game.run("a.particle", size=(800, 300), warns=True)
    preview.says(("a.particle:7:5: warning:", '"emitter"'), ("a.particle:8:13: warning:", "Cone", "Ring"),
                 ("a.particle:16:18: warning:", "fast"))
    assert preview.node("Particles")["particles"] == 10 and list(preview.picture[150, 400]) == [255, 0, 0]

    mended = SCRIPT.replace("emiter Point {}", "").replace("fast", "1")
    game.write({"a.particle": mended.replace("Cone\r\n    {", "Box { emission_rate 0")})
    with live.watching(game, size=(200, 200)) as session:
        session.change("a.particle", "particle_width 4", "particle_width 8")
        session.change("a.material", "lighting off", "lighting off\nscene_blend add")
        session.change("main.scene", '火花"/>',
                       '火花"><Affector Kind="ColorFader" Green="999"/></Particles>')
        session.ask('check.equal(find("Old").Count, 10)')
        session.ask('added = lt.scene:add("Particles", { System = "New", Z = 999 })')
        session.expect('"Nothing"')
        session.ask("check.equal(added.Count, 4)")
    assert [pixel(session.run, x, 0) for x in (3.5, 4.5)] == [[255, 255, 255], [0, 0, 255]]


def test_the_sample_tunes_the_chosen_system(game):
    game.write({path: (REPOSITORY / path).read_bytes() for path in [
        "layouts/effects/particles.xml", "layouts/gallery/field.xml", "scripts/effects/particles.lua",
        "media/scenes/effects/particles.scene", "media/scenes/duel/lantern.scene",
        "media/textures/flagstones.png", "media/textures/lacquer.png", "media/languages/particles.en.po"]})
    script = (game.root / "scripts/effects/particles.lua").read_text(encoding="utf-8")
    game.write({"check.lua": (REPOSITORY / "tests/check.lua").read_bytes(),
                "game.xml": '<Game SourceLanguage="zh"/>',
                "scripts/effects/particles.lua": script.replace("return scene", """
        local check = require "check"
        function scene:update()
          local smoke = lt.find("Smoke")
          lt.find("Systems").Focused = true
          check.keys("Enter Down Enter Tab End")
          check.equal(smoke.Rate, 5); check.equal(lt.find("Fire").Rate, 1)
          check.click_on("Burst"); check.equal(smoke.Count, 150)
        end
        return scene""")})
    run = game.run("media/scenes/effects/particles.scene", "--language", "en", size=(320, 180))
    assert run.widget("Burst")["text"] == "Burst"


def test_extreme_values_and_edits_while_playing(game):
    play(game, """
        <Node Scale="1e15 1e15 1e15"><Node Scale="1e15 0 1e15"><Particles System="Smoke" Scale="1e15 1 1"
            Sorted="true"/></Node></Node>
        <Particles Scale="0 0 0" System="Fire" TimeScale="100" Interval="0.00001"/>
        <Particles Name="It" Quota="50" Blend="Alpha"><Emitter Name="Self" Emits="Self"/>
          <Emitter Name="Source" Rate="1e8" Life="0 100000" Speed="-1e6 1e6"
                   Duration="-1 1" RepeatDelay="0 0.01"/>
          <Affector Name="Wall" Kind="DeflectorPlane" Normal="0 0 0" Bounce="1e6"/></Particles>""",
         frames=14, lua="""
        local it
        local edits = {
          function() it = find("It") end, function() it.Sorted = true end, function() it:burst(500) end,
          function() it.Sorted = false end, function() find("Wall").Enabled = false end,
          function() find("Wall").Enabled = true; it.TimeScale = 0; it:burst(9) end,
          function() it.LocalSpace = true; it.TimeScale = 1 end, function() find("Source"):destroy() end,
          function() it:add("Emitter", { Rate = 600 }); it:restart() end,
          function() check.equal(it.Count, 10); it.System = "Petals" end,
          function() assert(it.Count > 0); it:destroy() end,
        }""", update="if edits[frame] then edits[frame]() end")


def test_fog(game):
    """The particles are 50 units away, where this fog leaves half."""
    run = play(game, '<Fog Color="#0000c8" Start="0" Distance="50"/>'
               + square(-5, 0, emitter='Color="#c80000"')
               + square(5, 0, 'Blend="Alpha"', 'Color="#c80000"'))
    behind = pixel(run, 0, 0)
    assert pixel(run, -5, 0) == pytest.approx(numpy.add(behind, (100, 0, 0)), abs=1.5)
    assert pixel(run, 5, 0) == pytest.approx([100, 0, 100], abs=1.5)
