"""An author's shaders: their uniforms, what they keep of the drawing, their faults, and reloading."""
import numpy
import pytest

from harness import NO_MULTISAMPLING, REPOSITORY
from live import SIGNALS, watching
from ray_tracer import encoded, linear

# 10 pixels to a unit.
FLAT = '<Camera Projection="Orthographic" Size="8" Z="20"/>'
PAINT = """uniform vec3 InkColor = vec3(1.0, 0.5, 0); uniform float Level = .25f, Spare;
uniform vec2 Shift; uniform bool Off; uniform int Times = 1;
void vertex(inout Vertex v) { v.position.xy += Shift; }
void surface(inout Surface s) { if (Off) discard; s.color = InkColor * Level * float(Times); }
"""


def play(game, scene, shader=PAINT, layout="", files=None, **how):
    return game.play(layout, FLAT + scene, attributes='Background="#000000"', size=(120, 80),
                     files=NO_MULTISAMPLING | {"着色.glsl": shader} | (files or {}), **how)


def at(run, x, y=0):
    return run.picture[round(40 - 10 * y), round(60 + 10 * x)]


def test_uniforms_are_properties_and_their_meshes_share_a_call(game):
    run = play(game, """<Mesh Name="Plain" X="-5" Lit="false" Shader="着色.glsl"/>
        <Mesh Name="Set" X="-3" Lit="false" InkColor="#00ff80" Times="2" Shader="着色.glsl"/>
        <Mesh Name="Bound" X="-1" Lit="false" Shader="着色.glsl" Level="{level}" InkColor="#ffffff"/>
        <Mesh Name="Tweened" X="1" Lit="false" Shader="着色.glsl" Level="0"/>
        <Mesh X="3" Lit="false" Shader="着色.glsl" Off="true"/>""", frames=4, enter="""
        self.level = 0.1
        check.equal(find("Plain").Level, 0.25)
        check.fails(function() find("Plain").Levle = 1 end, '"Level"')
        check.fails(function() return find("Plain").Tims end, '"Times"')
        check.fails(function() find("Plain").Times = 1.5 end, "whole")
        lt.tween(find("Tweened"), { Level = 1 }, 0.03)
        lt.scene:add("Mesh", { X = 99, Shift = { -94, 3 }, Level = 1, Lit = false, Shader = "着色.glsl" })""",
               update="self.level = 0.6")
    orange = linear("#ff8000")
    expected = [orange / 4, linear("#00ff80") / 2, numpy.full(3, 0.6), orange, numpy.zeros(3), orange]
    shown = [at(run, x) for x in (-5, -3, -1, 1, 3)] + [at(run, 5, 3)]
    assert abs(numpy.array(shown) - encoded(numpy.array(expected))).max() <= 1.5
    assert run.stats["draw_calls"] == 1


def test_values_outlast_many_meshes_that_go_and_a_change_of_shader(game):
    run = play(game, "", frames=4, files={"b.glsl": "uniform float Level;\n"
                                          "void surface(inout Surface s) { s.color = vec3(0, 0, Level); }"},
               enter="""self.spare = lt.scene:add("Node")
        for _ = 1, 99 do self.spare:add("Mesh", { Shader = "着色.glsl", Off = true }) end
        self.a = lt.scene:add("Mesh", { Shader = "着色.glsl", Level = 1, Lit = false })
        self.b = lt.scene:add("Mesh", { Shader = "着色.glsl", Level = 1, Lit = false, X = 2 })
        self.c = lt.scene:add("Mesh", { Shader = "着色.glsl", Lit = false, X = 4 })
        lt.tween(self.c, { Level = 1 }, 9)""", update="""
        if frame == 2 then self.spare:destroy(); self.b.Shader, self.c.Shader = "b.glsl", "" end
        if frame == 3 then check.fails(function() return self.c.Level end, "Level") end""")
    assert abs(numpy.array([at(run, x) for x in (0, 2, 4)])
               - [(255, 128, 0), (0, 0, 255), (255,) * 3]).max() <= 1


def test_a_shader_that_changes_nothing_keeps_lighting_skinning_fog_and_clipping(game):
    files = {path.name: path.read_bytes() for path in (REPOSITORY / "media/fighter").iterdir()}
    scene = """<Light Direction="-1 -2 -3"/><Light Kind="Point" Position="2 0 2" Color="#ff4000"/>
        <Fog Color="#0000ff" Distance="60"/><Mesh X="3" Rotation="20 30 0" Scale="3 3 3" Specular="1" {0}/>
        <Avatar Position="-2 -4 0" Scale="4 4 4" Skeleton="skeleton.glb" Clips="clips.glb" Animation="Kick"
            Time="0.4"
                Torso="male.glb#Torso_Robe" Legs="male.glb#Legs_Skirt" ClipPlane="0 -1 0 1" HueShift="90"
                    {0}/>"""
    idle = "void vertex(inout Vertex v) {} void surface(inout Surface s) {}"
    plain, shaded = (play(game, scene.format(more), idle, files=files).picture
                     for more in ("", 'Shader="着色.glsl"'))
    assert (abs(plain - shaded).max(axis=-1) > 1).sum() < 5 and plain.any(axis=-1).sum() > 1500


def test_images_time_alpha_and_pragmas(game):
    files = {"grey.png": numpy.full((2, 2, 3), 128), "red.png": numpy.zeros((2, 2, 3)) + (128, 0, 0),
             "veil.glsl": "#pragma additive\n#pragma two_sided\n"
                          "void surface(inout Surface s) { s.color = vec3(0, 1, 0); s.alpha *= time * 6.0; }"}
    run = play(game, """<Mesh X="-2" Lit="false" Shader="着色.glsl"/>
        <Mesh Lit="false" Shader="着色.glsl" SkinColor="red.png" Mask=""/>
        <Mesh X="2" Z="-3" Lit="false" Color="#c80000"/><Mesh X="2" Lit="false" Shader="veil.glsl"/>""", """
        uniform sampler2D SkinColor, Mask = "grey.png";
        void surface(inout Surface s) { s.color = texture(SkinColor, s.uv).rgb * texture(Mask, s.uv).r; }""",
               files=files, frames=2)
    assert abs(numpy.array([at(run, x) for x in (-2, 0, 2)])
               - [(188,) * 3, (128, 0, 0), (200, 102, 0)]).max() <= 1


def test_what_a_shader_discards_casts_no_shadow(game):
    run = play(game, """<Light Direction="1 0 -1"/>
        <Mesh Pitch="90" Z="-0.5" Scale="12 1 8" ReceiveShadow="true"/>
        <Mesh Shape="Plane" Pitch="90" Position="-3 0 3" Scale="2 1 4"
              CastShadow="true" Shader="着色.glsl"/>""",
               "float cut(vec2 uv) { if (uv.y > 0.5) discard; return fwidth(uv.x); }\n"
               "void surface(inout Surface s) { cut(s.uv); }")
    assert at(run, 0, 1)[0] < 80 < 200 < at(run, 0, -1)[0]


def test_a_widgets_shader_reaches_its_children_and_runs_in_each_frame(game):
    run = play(game, "", """uniform float Blue;
        void vertex(inout Vertex v) { v.position.y += 5.0; }
        void surface(inout Surface s) {
            if (s.uv.x > 0.75) discard;
            s.color = vec3(s.color.g, time > 0.04 ? 1.0 : 0.0, Blue);
        }""", layout="""<Panel Name="P" Dimension="20 10 80 40" Shader="着色.glsl" Background="#008000"
        BackgroundEnd="#008000" Padding="0">
          <Image Dimension="0 20 80 10" Source="white.png"/></Panel>
        <Image Dimension="0 60 120 20" Source="white.png"/>""",
               files={"white.png": numpy.full((1, 8, 3), 255)},
               frames=4, enter='find("P").Blue = 1')
    assert run.picture[[12, 25, 41, 41, 70], [50, 50, 50, 85, 90]].tolist() == [
        [0, 0, 0], [128, 255, 255], [255, 255, 255], [0, 0, 0], [255, 255, 255]]


def test_a_file_as_people_save_it_gives_the_same(game):
    text = "\ufeff#version 330 core\n\n/* 墨 { */\n" + PAINT.replace("uniform float",
                                                                    "uniform\u00a0highp float") + "// 完"
    run = play(game, '<Mesh Lit="false" Shader="着色.GLSL" Level="1"/>', text.replace("\n", "\r\n").encode())
    assert abs(at(run, 0) - (255, 128, 0)).max() <= 1
    play(game, '<Mesh Shader="着色.glsl"/>', "// 注\nfloat a；" + PAINT, status=1).says(
        ("着色.glsl:2:8", "ASCII"), "main.scene")


def test_faults_name_the_authors_line(game):
    shaders = ["\nuniform mat4 Turn;", "\nuniform float A[2];", "\nuniform float A\nvoid",
               "\nuniform vec3 A = vec3(1, 2);",
               '\nuniform sampler2D A = "none.png"; void vertex(inout Vertex v) {}',
               "\nvoid surface(inout Surface s) {", "\n#pragma addative",
               "uniform float A;\nuniform int A;", "".join(f"uniform vec4 C{i};" for i in range(8))
               + "\nuniform bool B;",
               "void main() {}", "uniform float Scale; void surface(inout Surface s) {}"]
    causes = ["must be a float", "array", "semicolon", "3 numbers", "none.png", "never closed", "additive",
              "twice",
              "at most 32 numbers"]
    scene = "".join(f'\n<Mesh Shader="s{i}.glsl" A="1"/>' for i in range(len(shaders)))
    run = play(game, scene + '\n<Mesh Shader="着色.glsl" Levl="1" Off="2"/>\n<Terrain Shader="着色.glsl"/>',
               status=1,
               files={f"s{i}.glsl": text for i, text in enumerate(shaders)})
    run.says(*[(f"s{i}.glsl:{3 if i == 2 else 2}:", cause) for i, cause in enumerate(causes)],
             ("s9.glsl:1:1", "void surface"), *[(f"main.scene:{i + 2}:", "has faults") for i in range(10)],
             ("main.scene:12", "rename the uniform"), ("main.scene:13", '"Level"'),
             ("main.scene:13", "true or false"),
             ("main.scene:14", "takes no Shader"))


@pytest.mark.parametrize("shader, place", [
    ("// 注\nuniform float A;\nvoid surface(inout Surface s) {\n    s.color = missing;\n}", "着色.glsl:4:"),
    ("void vertex(inout Vertex v) {\n\n    v.position += ;\n}", "着色.glsl:3:"),
    ("void surface(inout Vertex v) {}", "着色.glsl:1:1")])
def test_a_compile_error_names_the_file_and_line(game, shader, place):
    play(game, '<Mesh Shader="着色.glsl"/>', shader, status=1).says(place)


def test_a_saved_shader_is_taken_up_unless_it_is_broken(game):
    game.write_scene(scene=FLAT + '<Mesh Name="M" Lit="false" Shader="a.glsl" Level="1" Times="3"/>',
                     lua=SIGNALS,
                     files={"a.glsl": PAINT})
    edited = "uniform float Blue = 1.0;\n" + PAINT.replace("float(Times)", "float(Times) * vec3(1, 0, 0) + "
                                                           "Blue * vec3(0, 0, 1)")
    with watching(game, size=(120, 80)) as live:
        live.ask('find("M").Spare = 7')
        live.save({"a.glsl": edited})
        live.change("main.scene", 'Level="1" Times="3"', 'Level="0.5"')
        live.ask('local m = find("M"); assert(m.Spare == 7 and m.Blue == 1 and m.Level == 0.5 and m.Times '
                 '== 1)')
        live.write({"a.glsl": edited.replace("discard", "dsicard").replace("Blue = 1.0", "Blue = 0.0")})
        assert "a.glsl:5:" in live.expect("dsicard")
    assert abs(at(live.run, 0) - (188, 0, 255)).max() <= 1


def test_an_authors_names_never_meet_the_engines(game):
    shader = """uniform vec3 color = vec3(1, 0, 0); uniform float seconds = 0.5, time;
        uniform sampler2D picture = "blue.png";
        #define COLORS 4.0
        #define SHIFT(v) v.position.x += position()
        const float n = 0.25, normal[1] = float[1](1.0);
        struct range { float n, lit; };
        float position() { return COLORS; }
        float lit(float x) { range own = range(x, n); return own.n * own.lit * normal[0]; }
        void vertex(inout Vertex v) { SHIFT(v); }
        void surface(inout Surface s) {
            s.color = color + vec3(0, lit(4.0 * seconds), 0) + texture(picture, s.uv).rgb * step(0., time);
        }"""
    run = play(game, '<Mesh Lit="false" Shader="着色.glsl"/>', shader, files={
        "blue.png": numpy.zeros((2, 2, 3)) + (0, 0, 255), "b.glsl": shader},
        layout='<Button Dimension="0 0 40 30" Shader="b.glsl"/>')
    assert abs(at(run, 4) - (255, 188, 255)).max() <= 1 and at(run, 0).max() == 0
    play(game, '<Mesh Shader="着色.glsl"/>', "\nfloat f() {} float f() {}" + PAINT, status=1).says(
        ("着色.glsl:2:", "`f'"))


def test_a_new_uniform_inherits_nothing_from_one_that_is_gone(game):
    def shader(names):
        return "".join(f"uniform float {name} = 0.25;" for name in names) + "void vertex(inout Vertex v) {}"

    game.write_scene(scene='<Mesh Name="M" Shader="a.glsl"/><Mesh Name="N" Shader="a.glsl" U3="{level}"/>',
                     lua=SIGNALS + "scene.level = 9",
                     files={"a.glsl": shader(f"U{i}" for i in range(32))})
    with watching(game, size=(16, 16)) as live:
        live.ask('local m = find("M"); m.U0, m.U31 = 7, 8; lt.tween(m, { U1 = 5 }, 1, { loops = math.huge })')
        live.change("main.scene", ' U3="{level}"', ' U3="{level}" U2="6"')
        live.write({"a.glsl": shader(["A", "B", "C", "D", "U31"])})
        live.expect("U2")
        live.ask("")
        live.ask("""for _, node in ipairs { find("M"), find("N") } do
            check.equal(table.concat({ node.A, node.B, node.C, node.D }, " "), "0.25 0.25 0.25 0.25") end
            check.equal(find("M").U31, 8)""")
        live.change("main.scene", ' U3="{level}" U2="6"', ' C="6"')
        live.ask('check.equal(find("N").C, 6)')


def test_saves_that_retype_a_uniform_or_break_a_shader_that_is_not_drawn(game):
    def shader(uniforms, color="A"):
        return f"uniform {uniforms};\nvoid surface(inout Surface s) {{ s.color = vec3({color}); }}"

    game.write_scene(scene=FLAT + '<Mesh Name="M" Lit="false" Visible="false" Shader="a.glsl" A="1"/>',
                     lua=SIGNALS, files={"a.glsl": shader("int A")})
    with watching(game, size=(120, 80)) as live:
        live.save({"a.glsl": shader("float A", "A / 2.0")})
        live.ask('assert(find("M").A == 1)')
        live.write({"a.glsl": shader("float A, Scale")})
        live.expect("rename the uniform")
        live.write({"a.glsl": shader("float A", "oops")})
        assert "a.glsl:2:" in live.expect("oops")
        live.ask('find("M").Visible = true')
    assert abs(at(live.run, 0) - 188).max() <= 1
