"""lt.draw, against the shapes' inequalities sampled 64 times in each pixel."""
import numpy
import pytest

SIZE = (96, 64)
Y, X = (numpy.mgrid[:64 * 8, :96 * 8] + 0.5) / 8


def draw(game, render, lua="", layout="", scene="", **how):
    return game.play(layout, scene, lua=f"local draw = lt.draw; {lua}\nfunction scene:render() {render} end",
                     attributes='Background="#000000"', size=how.pop("size", SIZE), **how)


def coverage(inside):
    return 255 * inside.reshape(64, 8, 96, 8).mean(axis=(1, 3))


def turned(x, y, degrees):
    """The samples, as seen from a pen that is moved there and turned."""
    cosine, sine = numpy.cos(numpy.radians(degrees)), numpy.sin(numpy.radians(degrees))
    return (X - x) * cosine + (Y - y) * sine, (Y - y) * cosine - (X - x) * sine


def rounded(x, y, half_width, half_height, radius):
    return numpy.hypot(numpy.maximum(abs(x) - half_width + radius, 0),
                       numpy.maximum(abs(y) - half_height + radius, 0)) <= radius


def within(points):
    crossings = numpy.zeros(X.shape, bool)
    for (x1, y1), (x2, y2) in zip(points, points[1:] + points[:1]):
        if y1 != y2:
            crossings ^= ((y1 > Y) != (y2 > Y)) & (X < x1 + (Y - y1) * (x2 - x1) / (y2 - y1))
    return crossings


COMB = [(5, 5), (90, 9), (84, 58), (66, 22), (50, 55.5), (34, 20), (9, 60)]
U, V = turned(48, 32, 25)
SHAPES = {
    "draw.rect(10.25, 8, 60.5, 30)": rounded(X - 40.5, Y - 23, 30.25, 15, 0),
    "draw.circle(40.3, 30, 22)": numpy.hypot(X - 40.3, Y - 30) < 22,
    "draw.line_width(3); draw.circle_outline(40, 30, 20)": abs(numpy.hypot(X - 40, Y - 30) - 20) < 1.5,
    "draw.translate(48, 32); draw.rotate(25); draw.scale(2, 0.5); draw.circle(0, 0, 18)":
        numpy.hypot(U / 2, V * 2) < 18,
    "draw.translate(48, 32); draw.rotate(25); draw.line_width(4); draw.rect_outline(-30, -12, 60, 24, 8)":
        rounded(U, V, 32, 14, 10) & ~rounded(U, V, 28, 10, 6),
    "draw.translate(48, 32); draw.rotate(25); draw.line_width(0.5); draw.line(-30, 0, 30, 0)":
        rounded(U, V, 30, 0.25, 0),
    "draw.line_width(6); draw.line { 10, 10, 10, 10, 70, 10, 70, 50 }":
        within([(10, 7), (73, 7), (73, 50), (67, 50), (67, 13), (10, 13)]),
    "draw.translate(48, 32); draw.rotate(25); draw.line_width(4); "
    "draw.polygon_outline(-20, -9, 20, -9, 20, 9, -20, 9)": rounded(U, V, 22, 11, 0)
    & ~rounded(U, V, 18, 7, 0),
    f"draw.polygon({', '.join(str(n) for point in COMB for n in point)})": within(COMB),
    "draw.polygon { 10, 5, 20, 60, 50, 60, 90, 30 }": within([(10, 5), (20, 60), (50, 60), (90, 30)])}


def test_shapes_cover_their_share_of_each_pixel_and_none_twice(game):
    render = "".join(f"draw.push(); draw.color(1, 1, 1, 0.5); draw.translate({96 * i}, 0); {lua}; "
                     f"draw.pop()\n"
                     for i, lua in enumerate(SHAPES))
    run = draw(game, render, size=(96 * len(SHAPES), 64))
    assert run.stats["draw_calls"] == 1
    for i, (lua, inside) in enumerate(SHAPES.items()):
        shown, expected = run.picture[:, 96 * i:96 * i + 96, 0], coverage(inside) / 2
        assert shown.max() <= 129 and (abs(shown - expected) > 16).sum() <= 8, lua
        assert shown.sum() == pytest.approx(expected.sum(), rel=0.02), lua


def test_images_regions_tints_and_blends_lie_between_the_world_and_the_interface(game):
    sheet = numpy.zeros((4, 8, 3)) + (200, 100, 0)
    sheet[:, 4:], sheet[2:, :4] = (0, 0, 255), (0, 255, 0)
    run = draw(game, """draw.image("图.png", 0, 0, 32, 16, 0, 0, 4, 2)
        draw.smooth(false); draw.image("图.png", 40, 0, 32)
        draw.color("#808080"); draw.image("图.png", 0, 20, 16, 16, 0, 0, 4, 2)
        draw.blend("Add"); draw.rect(20, 20, 10, 10)
        draw.blend("Multiply"); draw.rect(40, 20, 10, 10)
        draw.blend("Alpha"); draw.rect(60, 20, 30, 10)
        check.equal(table.concat({ draw.image_size("图.png") }, " "), "8 4")""", files={"图.png": sheet},
               scene='<Camera Z="1"/><Mesh Scale="9 9 1" Color="#400000" Lit="false"/>',
               layout='<Panel Dimension="70 15 20 20" Background="#ffffff" BackgroundEnd="#ffffff"/>')
    assert (run.picture[:16, :32] == (200, 100, 0)).all()
    assert run.picture[[7, 8, 8], [55, 55, 56]].tolist() == [[200, 100, 0], [0, 255, 0], [0, 0, 255]]
    expected = [(100, 50, 0), (192, 128, 128), (32, 0, 0), (128,) * 3, (255,) * 3]
    assert abs(run.picture[25, [8, 25, 45, 65, 80]] - expected).max() <= 1


def test_text_is_a_labels_and_follows_the_pen(game):
    label = '<Label Dimension="4 40 80 22" Text="擂台 Ag" TextColor="#ffffff" Padding="0"/>'
    run = draw(game, """draw.text("擂台 Ag", 4, 0)
        draw.translate(126, 4); draw.rotate(90); draw.text("擂台 Ag", 0, 0)
        local width, height = draw.text_size("天地玄黄", { size = 20, wrap = 45 })
        assert(width == 40 and height == 56)""", layout=label, size=(128, 64))
    drawn = run.picture[:22, :90]
    assert drawn.max() > 200 and abs(drawn - run.picture[40:62, :90]).max() <= 1
    assert abs(numpy.rot90(run.picture[:64, 104:126]) - drawn[:, :64]).max() <= 2


def test_the_worlds_plane_keeps_images_upright(game):
    run = draw(game, 'draw.world(); draw.smooth(false); draw.image("a.png", 10, 4, 4, 8)',
               scene='<Camera Projection="Orthographic" Size="32" Position="10 0 5"/>',
               files={"a.png": numpy.array([[(255, 0, 0)], [(0, 0, 255)]])})
    assert (run.picture[8:16, 48:56] == (255, 0, 0)).all() and (run.picture[16:24, 48:56]
                                                                == (0, 0, 255)).all()
    assert run.picture.any(axis=-1).sum() == 8 * 16


def test_a_canvas_keeps_its_picture_and_is_drawn_as_it_was_at_each_call(game):
    run = draw(game, """local frame = lt.stats().frames
        draw.color("#00ff00")
        pad:paint(function() draw.color("#ff000080"); draw.rect(4 * frame, 0, 4, 4) end)
        draw.rect(0, 40, 8, 8); draw.color("#ffffff")
        draw.image(pad, 0, 0)
        if frame == 2 then pad:clear("#0000ff"); draw.image(pad, 20, 0) end
        for _ = 1, 5 do draw.canvas(512, 512):clear() end""", "local pad = draw.canvas(16, 16)", frames=3,
               enter="pad:paint(function() draw.rect(0, 8, 16, 8) end)",
               update="assert(lt.memory().gl_objects < 30)")
    assert run.picture[[2, 2, 2, 12, 2, 44], [2, 10, 14, 2, 22, 4]].tolist() == [
        [128, 0, 0], [128, 0, 0], [0, 0, 0], [255] * 3, [0, 0, 255], [0, 255, 0]]


def test_wrong_calls_say_what_is_wrong_and_odd_shapes_are_harmless(game):
    draw(game, """local pad = draw.canvas(4, 4)
        for words, call in pairs {
          ["no `push`"] = draw.pop, ["1e9"] = function() draw.circle(0 / 0, 0, 1) end,
          ["3 numbers"] = function() draw.line(1, 2, 3) end, ["item 2"] = function() draw.polygon { 1,
              {} } end,
          ["none.png"] = function() draw.image("none.png", 0, 0) end,
              ["colour"] = function() draw.color("red") end,
          ["itself"] = function() pad:paint(function() draw.image(pad, 0, 0) end) end,
          ['"sise"'] = function() draw.text("a", 0, 0, { sise = 3 }) end,
              ["8192"] = function() draw.canvas(0, 9) end,
          ["Multiply"] = function() draw.blend("Screen") end,
        } do check.fails(call, words) end
        draw.image(pad, 0, 0); draw.polygon(); draw.line(1, 1); draw.polygon(1, 1, 1, 1, 1, 1)
        for _ = 1, 200 do
          local points = {}
          for i = 1, 2 * math.random(9) do points[i] = math.random(4) * 9 end
          draw.polygon(points); draw.line(points); draw.polygon_outline(points)
        end
        for _ = 1, 6 do draw.scale(1e9); draw.text("大", 0, 0); draw.circle(0, 0, 1); draw.polygon(0, 0, 1,
            0, 1, 1) end
        check.fails(function() while true do draw.push() end end, "256")""",
         enter='check.fails(function() draw.rect(0, 0, 1, 1) end, "only in `render`")')


def test_polygons_of_many_corners_are_filled_once(game):
    angles = numpy.linspace(0, 2 * numpy.pi, 300, endpoint=False)
    petals = (22 + 8 * numpy.sin(7 * angles)) * numpy.exp(1j * angles)
    spiral = (3 + 3.5 * angles) * numpy.exp(3j * angles)
    band = numpy.concatenate([spiral, (spiral * (1 + 4 / abs(spiral)))[::-1]])
    outlines = [[(48 + z.real, 32 + z.imag) for z in zs] for zs in (petals, petals[::-1], band)]
    outlines.append([(x, 60) for x in range(88, 0, -8)] + [
        (8 + 8 * (i // 2 + i % 2), 40 if i // 2 % 2 else 8) for i in range(20)])
    run = draw(game, "draw.color(1, 1, 1, 0.5)" + "".join(
        f"draw.polygon {{ {', '.join(f'{n:.4f}' for point in points for n in point)} }} draw.translate(96, 0)"
        for points in outlines), size=(96 * len(outlines), 64))
    for i, points in enumerate(outlines):
        shown, expected = run.picture[:, 96 * i:96 * i + 96, 0], coverage(within(points)) / 2
        assert (shown > 129).sum() <= 2 and (abs(shown - expected) > 24).sum() <= 4, i
