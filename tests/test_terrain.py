"""Terrain: its heights, its layers and its chunks."""
import io

import numpy
import pytest
from PIL import Image

from harness import NO_MULTISAMPLING
from live import SIGNALS, watching

ABOVE = '<Camera Projection="Orthographic" Size="16" Y="50" Pitch="-90"/>'


def png_of_16_bits(levels):
    out = io.BytesIO()
    Image.fromarray(levels.astype(numpy.int32)).save(out, "PNG")
    return out.getvalue()


@pytest.mark.parametrize("top", [255, 65535])
def test_heights_are_those_of_the_picture(game, top):
    levels = numpy.random.default_rng(1).integers(0, top + 1, (37, 50))
    run = game.play(scene='<Terrain Name="Land" Source="高.png" Size="49 72" Heights="-5 15" '
                    'Position="1 2 3"/>',
                    files={"高.png": levels if top == 255 else png_of_16_bits(levels)}, enter="""
        for row = 0, 36 do for column = 0, 49 do
          print((find("Land"):height_at(column - 23.5, 2 * row - 33)))
        end end
        check.equal(find("Land"):height_at(26, 0), nil)
        check.fails(function() find("Land"):height_at(0 / 0, 0) end, "finite")
        check.fails(function() find("Land").height_at(lt.scene, 0, 0) end, "only a Terrain")""",
                    size=(32, 32))
    assert abs(numpy.loadtxt(run.printed).reshape(37, 50) - (-3 + 20 * levels / top)).max() < 2e-4


def test_the_query_agrees_with_rays_however_the_terrain_lies_and_after_a_change(game):
    game.play(scene='<Terrain Name="Land" Resolution="70" Size="90 60" HillSize="25" '
              'Heights="0 9" Valley="0"/>',
              size=(32, 32), enter="""
        local land = find("Land")
        local function compare()
          local low, high = math.huge, -math.huge
          for _ = 1, 200 do
            local x, z = math.random() * 30 - 15, math.random() * 30 - 15
            local height, normal = land:height_at(x, z)
            local hit = lt.raycast({ x, 99, z }, { 0, -1, 0 })
            check.equal(hit.node, land)
            check.near(height, hit.position.y, 1e-3)
            check.near(normal:dot(hit.normal), 1, 1e-3)
            low, high = math.min(low, height), math.max(high, height)
          end
          assert(high - low > 1)
          return (land:height_at(1, 1))
        end
        local first = compare()
        land.Seed = 2
        assert(compare() ~= first)
        land.Seed = 1
        check.equal(compare(), first)
        land.Rotation, land.Scale, land.Resolution = { 8, 40, -5 }, { 1.5, 0.7, -1 }, 33
        compare()
        land.Scale = { 0, 0, 0 }
        check.equal(land:height_at(0, 0), nil)""")


def test_layers_cover_by_height_and_slope(game):
    """It is level, rises at 45 degrees, and is level again."""
    levels = numpy.tile(numpy.clip(numpy.arange(256) * 3 - 255, 0, 255), (2, 1))
    run = game.play(scene=ABOVE + """
        <Terrain Name="Land" Source="step.png" Size="15 16" Heights="0 5" Lit="false">
        <TerrainLayer Color="#ff0000" Speckle="0"/><TerrainLayer Name="Gone" Color="#ffffff"/>
        <TerrainLayer Texture="green.png" Heights="2.5 99" Blend="0" Speckle="0"/>
        <TerrainLayer Name="Cliff" Color="#0000ff" Slopes="50 90" Heights="1 4" Blend="0" Speckle="0"/>
        </Terrain>""", size=(160, 160), frames=2, files=NO_MULTISAMPLING | {
        "step.png": levels, "green.png": numpy.zeros((2, 2, 3)) + (0, 200, 0)},
        update='if frame == 2 then find("Gone"):destroy(); find("Cliff").Slopes = { 40, 50 } end')
    assert run.picture[80, [6, 63, 66, 93, 97, 153]].tolist() == [
        [255, 0, 0], [255, 0, 0], [0, 0, 255], [0, 0, 255], [0, 200, 0], [0, 200, 0]]


def test_chunks_out_of_view_are_culled_and_far_ones_are_coarse_with_no_cracks(game):
    run = game.play(scene="""<Camera Name="Eye" Y="900" Pitch="-90" Fov="25" Far="9000"/>
        <Terrain Resolution="300" Valley="0" Lit="false"><TerrainLayer Speckle="0"/></Terrain>""",
                    attributes='Background="#000000"', files=NO_MULTISAMPLING, size=(240, 240),
                    frames=3, update="""
        print(lt.stats().draw_calls, lt.stats().triangles)
        if frame == 2 then find("Eye").Y = 80 end
        if frame == 3 then find("Eye").Y, find("Eye").Fov = 150, 100 end""")
    _, (far_calls, far_triangles), (near_calls, _) = numpy.loadtxt(run.printed)
    assert far_calls >= 81 and near_calls <= 9 and far_triangles < 2 * 300 * 300 / 3
    assert run.picture.min() == 255


def test_a_seventh_layer_is_an_error(game):
    game.play(scene="<Terrain Resolution='4'>" + "\n<TerrainLayer/>" * 7 + "</Terrain>", status=1).says(
        ("main.scene:8", "at most 6 layers"))


def test_a_saved_height_map_and_saved_settings_take_effect(game):
    game.write_scene(scene='<Terrain Name="Land" Source="map.png" Heights="0 255"/><Water/>', lua=SIGNALS,
                     files={"map.png": numpy.full((3, 3), 10)})
    with watching(game, size=(32, 32)) as live:
        live.save({"map.png": numpy.full((40, 70), 51)})
        live.ask('check.near(find("Land"):height_at(5, 5), 51, 1e-3)')
        live.change("main.scene", "0 255", "0 5")
        live.ask('check.near(find("Land"):height_at(5, 5), 1, 1e-3)')


def test_any_shape_has_finite_heights_within_its_range(game):
    maps = {f"{i}.png": numpy.full(size, 51) for i, size in enumerate([(1, 1), (1, 70), (70, 1), (2, 3000)])}
    game.play(scene='<Terrain Name="Land" Resolution="9" Heights="0 5"/>', files=maps, size=(8, 8), enter="""
        local land = find("Land")
        land.Valley = 0
        local plain = land:height_at(90, 40)
        for _, valley in ipairs { 1e-40, 1e-20 } do
          land.Valley = valley
          check.equal(land:height_at(90, 40), plain)
        end
        land.Size, land.HillSize, land.Resolution = { 1e6, 1e-3 }, 0.01, 0
        assert(math.abs(land:height_at(4e5, 0) - 2.5) <= 2.5)
        for i = 0, 3 do
          land.Source = i .. ".png"
          check.near(land:height_at(4e5, 0), 1, 1e-4)
        end""")


def test_its_own_texture_is_filtered(game):
    run = game.play(scene=ABOVE + '<Terrain Size="16 16" Heights="0 0" Lit="false" Texture="two.png">'
                    '<TerrainLayer Color="#ffffff" Speckle="0"/></Terrain>', size=(160, 160),
                    files=NO_MULTISAMPLING | {"two.png": numpy.array([[0, 255]])})
    assert len(set(run.picture[80, 45:115, 0])) > 40
