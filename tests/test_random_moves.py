"""100,000 random moves of characters, judged by geometry that shares nothing with the engine's."""
import numpy

from ray_tracer import turn

RADIUS, HEIGHT, SIDE, COUNT, ROUNDS = 0.4, 1.8, 40, 100, 1000
ROUNDING = 1e-4
# The terrain's vertices are a unit apart, and its heights run from 0 to this.
TALLEST = 3


def terrain_levels(random):
    x, z = numpy.meshgrid(*[numpy.arange(SIDE + 1)] * 2)
    hills = 0.35 + 0.3 * numpy.sin(x / 2.3) * numpy.cos(z / 3.1)
    crags = random.random(x.shape) * numpy.where(x > 30, 0.35, 0.03)
    return numpy.round(255 * (hills + crags)).astype(int)


def level_boxes(random):
    """Position, size and rotation of each. Thin walls seal off four rooms, under a ceiling."""
    boxes = [((0, 9, 0), (SIDE, 0.02, SIDE), (0, 0, 0))]
    for place, thickness in ((-19, 1), (0, 0.01), (19, 0)):
        boxes += [((place, 4, 0), (thickness, 12, SIDE), (0, 0, 0)),
                  ((0, 4, place), (SIDE, 12, thickness), (0, 0, 0))]
    for i in range(12):
        boxes += [((-15 + 0.3 * i, 1 + 0.2 * i, -10), (0.3, 0.2, 6), (0, 0, 0)),
                  ((10, 0.5 + 0.15 * i, 5 + 0.5 * i), (5, 1 + 0.3 * i, 0.5), (0, 0, 0))]
    boxes += [((-14 + 4 * i, 2, 14), (3, 0.05, 7), (15 + 17 * i, 0, 0)) for i in range(4)]
    # A sharp corner, a funnel, and a roof that comes down to the ground.
    boxes += [((10, 3, -10 + side), (10, 8, 0.02), (0, 11 * side, 0)) for side in (-1, 1)]
    boxes += [((-6 + side, 3, -5), (4, 0.1, 4), (0, 0, 62 * side)) for side in (-1, 1)]
    boxes += [((-10, 2.5, 5), (10, 0.1, 4), (0, 0, 14))]
    boxes += [(random.uniform((-17, 0, -17), (17, 5, 17)), random.uniform(0.05, 3, 3),
               random.uniform(0, 360, 3)) for _ in range(40)]
    return [[numpy.round(part, 3) for part in box] for box in boxes]


def distances_to_box(feet, position, size, rotation):
    """From each capsule's axis. The distance is convex along that, so a ternary search finds its least."""
    axes = (turn(1, rotation[1]) @ turn(0, rotation[0]) @ turn(2, rotation[2]))[:3, :3]
    own = (feet - position) @ axes

    def distance(points, height):
        outside = numpy.maximum(abs(points + height[:, None] * axes[1]) - size / 2, 0)
        return numpy.sqrt(numpy.einsum("ij,ij->i", outside, outside))

    own = own[distance(own, numpy.full(len(own), HEIGHT / 2)) < HEIGHT / 2 + 0.1]
    low, high = numpy.full(len(own), RADIUS), numpy.full(len(own), HEIGHT - RADIUS)
    for _ in range(15):
        middle = (low + high) / 2
        rises = distance(own, middle + 1e-6) > distance(own, middle)
        low, high = numpy.where(rises, low, middle), numpy.where(rises, middle, high)
    return distance(own, low)


def ground_under(levels, points):
    x, z = points[:, 0] + SIDE / 2, points[:, 2] + SIDE / 2
    column, row = x.astype(int), z.astype(int)
    u, v, heights = x - column, z - row, levels * TALLEST / 255
    near, across, down, far = (heights[row + j, column + i] for j in (0, 1) for i in (0, 1))
    return numpy.where(u + v <= 1, near + u * (across - near) + v * (down - near),
                       far + (1 - u) * (down - far) + (1 - v) * (across - far))


def test_no_move_ends_in_a_wall_beyond_one_or_under_the_floor(game):
    random = numpy.random.default_rng(8)
    levels, boxes = terrain_levels(random), level_boxes(random)
    scene = f'<Camera Y="-9" Pitch="-90"/><Terrain Source="land.png" Size="{SIDE} {SIDE}" ' \
        f'Heights="0 {TALLEST}"/>' + "".join(
            '<Mesh Position="{} {} {}" Scale="{} {} {}" Rotation="{} {} {}"/>'.format(*numpy.ravel(box))
            for box in boxes)
    run = game.play(scene=scene, files={"land.png": levels}, size=(8, 8), frames=ROUNDS // 2 + 1, lua="""
        local heroes = {}
        local function random_velocity()
          local up = (math.random() - 0.6) * math.random(0, 1)
          local way = lt.vec3(math.random() - 0.5, up, math.random() - 0.5)
          return way:normalized() * (math.random(4) == 1 and 100 or 100 * math.random() ^ 2)
        end
        local function report()
          local lines = {}
          for i, hero in ipairs(heroes) do
            local at = hero.Position
            lines[i] = ("%.6f %.6f %.6f"):format(at.x, at.y, at.z)
          end
          print(table.concat(lines, "\\n"))
        end""", enter=f"""
        for i = 0, {COUNT - 1} do
          local at = {{ i % 10 * 3.6 - 16.2, 7, i // 10 * 3.6 - 16.2 }}
          heroes[i + 1] = lt.scene:add("Character", {{ Position = at }})
        end""", update=f"""
        report()
        if frame > {ROUNDS // 2} then return end
        -- One move at once, as long as the longest frame's or a usual one's, and one by this frame.
        for _, hero in ipairs(heroes) do
          hero:move(random_velocity() * (math.random(50) == 1 and 0.25 or dt))
        end
        report()
        for _, hero in ipairs(heroes) do hero.Velocity = random_velocity() end""")
    places = numpy.array(run.stdout.split(), float).reshape(ROUNDS + 1, COUNT, 3)
    feet = places[1:].reshape(-1, 3)
    assert len(feet) == 100_000

    assert (numpy.sign(places[:, :, ::2]) == numpy.sign(places[0, :, ::2])).all(), "one has left its room"
    assert abs(feet[:, ::2]).max() < 19 and feet[:, 1].max() < 9
    gaps = [distances_to_box(feet, *box) - RADIUS for box in boxes]
    assert numpy.concatenate(gaps).min() > -ROUNDING
    downward = random.normal(size=(40, 3))
    downward[0], downward[:, 1] = 0, -abs(downward[:, 1])
    downward[0, 1] = -1
    clearance = numpy.inf
    for way in downward:
        points = feet + RADIUS * (way / numpy.linalg.norm(way) + (0, 1, 0))
        clearance = numpy.minimum(clearance, points[:, 1] - ground_under(levels, points))
    assert clearance.min() > -ROUNDING
    for one in range(1, COUNT):
        apart = abs(places[:, :one] - places[:, one:one + 1])
        apart[..., 1] = numpy.maximum(apart[..., 1] - (HEIGHT - 2 * RADIUS), 0)
        assert numpy.linalg.norm(apart, axis=2).min() > 2 * RADIUS - ROUNDING

    # Standing still would pass all that.
    assert numpy.linalg.norm(numpy.diff(places, axis=0), axis=2).sum(axis=0).min() > 200
    assert (clearance < 0.05).sum() > 10_000 and (numpy.concatenate(gaps) < 0.01).sum() > 10_000
    assert sum((gap < 0.01).any() for gap in gaps) > 0.9 * len(boxes)
