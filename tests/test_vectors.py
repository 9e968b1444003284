"""lt.vec2, lt.vec3 and lt.quat, against numpy."""
import numpy
from numpy.linalg import norm

SHOW = """
    local vec2, vec3, quat = lt.vec2, lt.vec3, lt.quat
    local function show(value)
      local numbers = type(value) == "number" and { value } or { value:unpack() }
      print(("%.17g "):rep(#numbers):format(table.unpack(numbers)))
    end
    local function show_turn(q)
      for _, axis in ipairs { { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 } } do show(q * axis) end
    end"""


def lua(numbers):
    return "{" + ", ".join(repr(float(number)) for number in numbers) + "}"


def agree(game, cases):
    """Each case is Lua that shows something, and the vector, number or matrix that it must be."""
    lines = iter(game.play(scene='<Node Name="N"/>', lua=SHOW,
                           enter="\n".join(f"do {code} end" for code, _ in cases)).printed)
    for code, expected in cases:
        count = 3 if numpy.ndim(expected) == 2 else 1
        shown = numpy.array([next(lines).split() for _ in range(count)], float)
        assert numpy.allclose(shown.T.squeeze(), expected, rtol=0, atol=1e-7), code


def unit(vector):
    return numpy.array(vector) / norm(vector)


def around(axis, degrees):
    """Rodrigues' formula."""
    cross, angle = numpy.cross(numpy.eye(3), unit(axis)), numpy.radians(degrees)
    return numpy.eye(3) + numpy.sin(angle) * cross + (1 - numpy.cos(angle)) * cross @ cross


def matrix(angles):
    return around([0, 1, 0], angles[1]) @ around([1, 0, 0], angles[0]) @ around([0, 0, 1], angles[2])


def test_vector_arithmetic(game):
    random, cases = numpy.random.default_rng(1), []
    for size in 2, 3, 2, 3:
        a, b = random.uniform(-9, 9, (2, size))
        cross = numpy.cross(*(numpy.append(each, 0)[:3] for each in (a, b)))
        results = {
            "a + b": a + b, "a - b": a - b, "-a": -a, "a * b": a * b, "a / b": a / b, "a * 3": a * 3,
            "3 * a": a * 3,
            "a / 4": a / 4, "4 / a": 4 / a, f"{lua(b)} - a": b - a, "a:length()": norm(a),
            "a:length_squared()": a @ a,
            "a:distance(b)": norm(a - b), "a:dot(b)": a @ b, "a:cross(b)": cross if size == 3 else cross[2],
            "a:angle_to(b)": numpy.degrees(numpy.arccos(unit(a) @ unit(b))), "a:normalized()": unit(a),
            "a:limited(0.5)": unit(a) / 2, "a:limited(99)": a, "a:lerp(b, 1.25)": 1.25 * b - 0.25 * a,
            "a:towards(b, 0.5)": a + unit(b - a) / 2, "a:towards(b, 99)": b,
            "a:projected(b)": a @ unit(b) * unit(b),
            "a:reflected(b)": a - 2 * (a @ unit(b)) * unit(b)}
        if size == 2:
            results |= {"a:angle()": numpy.angle(complex(*a), deg=True),
                        "a:rotated(40)": around([0, 0, 1], 40)[:2, :2] @ a}
        start = f"local a, b = vec{size}({lua(a)[1:-1]}), vec{size}{lua(b)}"
        cases += [(f"{start}; show({code})", value) for code, value in results.items()]
    agree(game, cases)


def test_rotations_go_to_quaternions_and_back(game):
    upright = [(pitch, 25, 70) for pitch in (90, -90, 89.9999, 270)]
    cases = []
    for angles in [*numpy.random.default_rng(2).uniform(-360, 360, (40, 3)), *upright, (0, 180, 0),
                   (180, 0, 0)]:
        cases += [(f"show_turn(quat{lua(angles)})", matrix(angles)),
                  (f"find('N').Rotation = quat({lua(angles)[1:-1]}); show_turn(quat(find('N').Rotation))",
                   matrix(angles))]
    agree(game, cases)


def test_quaternion_arithmetic(game):
    random, cases = numpy.random.default_rng(3), []
    for _ in range(10):
        angles, axis, other = random.uniform(-180, 180, (3, 3))
        angle = random.uniform(20, 170)
        p, turn, normal = matrix(angles), around(axis, angle), numpy.cross(axis, other)
        right, apart = unit(normal), numpy.degrees(numpy.arccos(unit(axis) @ unit(other)))
        half = numpy.radians(angle / 2)
        parts = numpy.append(unit(axis) * numpy.sin(half), numpy.cos(half))
        results = {
            "show_turn(turn)": turn, "show_turn(q)": turn @ p, "show_turn(p:inverse())": p.T,
            f"show_turn(quat({lua(-3 * parts)[1:-1]}))": turn,
            "show(p:angle_to(q))": angle, "show_turn(p:slerp(q, 0.3))": around(axis, 0.3 * angle) @ p,
            "show_turn(p:slerp(quat(-q.x, -q.y, -q.z, -q.w), 0.3))": around(axis, 0.3 * angle) @ p,
            "show_turn(p:towards(q, 10))": around(axis, 10) @ p, "show_turn(p:towards(q, 175))": turn @ p,
            "local u, angle = turn:axis_angle(); show(u * angle)": unit(axis) * angle,
            "show_turn(quat.between(a, b))": around(normal, apart),
            "show(quat.between(a, -a) * a)": -axis,
            "show_turn(quat.facing(a, b))": numpy.c_[right, numpy.cross(right, unit(axis)), -unit(axis)]}
        start = (f"local a, b, p = vec3{lua(axis)}, vec3{lua(other)}, quat{lua(angles)}; "
                 f"local turn = quat.around(a, {float(angle)!r}); local q = turn * p")
        cases += [(f"{start}; {code}", value) for code, value in results.items()]
    agree(game, cases)


def test_degenerate_directions_give_no_nan(game):
    agree(game, [("show(vec3():normalized())", [0, 0, 0]), ("show(vec2():limited(0))", [0, 0]),
                 ("show(vec2():angle_to { -1, -1 })", 0), ("show(vec2(1, 2):reflected { 0, 0 })", [1, 2]),
                 ("show(vec2(1, 2):towards({ 1, 2 }, 0))", [1, 2]),
                 ("show(quat.between({ 0, 1, 0 }, { 0, -1, 0 }) * { 0, 1, 0 })", [0, -1, 0]),
                 ("show_turn(quat.between({ 0, 0, 1 }, { 0, 0, -1 }))", matrix([0, 180, 0])),
                 ("show_turn(quat.facing { 0, 1, 0 })", matrix([90, 0, 0])),
                 *((f"show_turn({code})", numpy.eye(3)) for code in (
                     "quat()", "quat(0, 0, 0, 0)", "quat.around(vec3(), 50)", "quat.facing(vec3())",
                     "quat.between(vec3(), { 1, 0, 0 })", "quat():slerp(quat(), 0.5)"))])


def test_properties_are_vectors_and_a_quaternion_turns_a_node(game):
    run = game.play(scene="""<Node Name="Hero" Position="1 2 3"><Node Name="Hand" Position="1 2 3"/></Node>
                             <Node Name="Eye" LookAt="3 1 2"/>
                             <Node Name="Bound" Rotation="{turn}"/>""", enter="""
        local hero, turn = find("Hero"), lt.quat.around({ 1, 2, -1 }, 130)
        hero.Position = hero.Position + lt.vec3(2, 0, 4) * 0.5
        check.equal(hero.Position, lt.vec3(2, 2, 5))
        hero.Rotation = lt.quat(10, 30, -45)
        check.equal(tostring(hero.Rotation), "10 30 -45")
        lt.group { hero }:set("Rotation", { turn })
        self.turn = turn
        check.equal(find("Bound").Rotation, hero.Rotation)
        check.near(lt.quat(find("Eye").Rotation):angle_to(lt.quat.facing { 3, 1, 2 }), 0)""")
    hand = [2, 2, 5] + around([1, 2, -1], 130) @ [1, 2, 3]
    assert numpy.allclose(run.node("Hand")["position"], hand, atol=1e-4)


def test_mistakes_name_their_cure(game):
    game.play(scene='<Mesh Name="M"/>', enter="""
        local v, q, mesh = lt.vec3(1, 2, 3), lt.quat(), find("M")
        check.fails(function() v.x = 1 end, "make a new one with lt.vec3")
        check.fails(function() return v + lt.vec2() end, "expected a vec3", "got vec2")
        check.fails(function() return v + 1 end, "expected a vec3", "got number")
        check.fails(function() return v * nil end, "got nil")
        check.fails(function() return v * q end, "got quat")
        check.fails(function() return q + q end, "cannot work out quat + quat")
        check.fails(function() return -mesh.Color end, "-colour")
        check.fails(function() return v.length() end, "with a colon")
        check.fails(function() return v:normalize() end, 'did you mean "normalized"')
        check.fails(function() return v:limited(-1) end, "0 or more")
        check.fails(function() return q:slerp(v, 1) end, "lt.quat(node.Rotation)")
        check.fails(function() return lt.vec3(1, 2) end, "takes 3 numbers")
        check.fails(function() return lt.vec2 { 1, "x" } end, "a table of 2 numbers")
        check.fails(function() return lt.quat(v, 30) end, "lt.quat.around")
        check.fails(function() mesh.Position = q end, "3 numbers", "got a quat")
        check.fails(function() mesh.Color = q end, "got a quat")
        check.fails(function() mesh.Position = v / 0 end, "Position")
        check.fails(function() mesh.Rotation = lt.quat(0 / 0, 0, 0) end, "Rotation")""")
