"""Maps from Tiled: their pictures, their data in Lua, their faults and their reloading."""
import base64
import shutil
import zipfile
import zlib

import numpy
import pytest

import live
import tiled_files as tiled
import tiled_renderer
from tiled_files import D, X, Y, layer, noise, tileset, tmx

BLACK = 'Background="#000000"'
MAP = '<TileMap Name="Map" Source="level.tmx"/>'
SHEET = {"tiles.png": noise(64, 64)}


def view(corner, size, map_height):
    """A camera for what tiled_renderer.render shows."""
    return (f'<Camera2D PixelExact="true" X="{corner[0] + size[0] / 2}" '
            f'Y="{map_height - corner[1] - size[1] / 2}"/>')


def random_cells(seed, ids, columns=12, rows=9, share=0.3):
    chance = numpy.random.default_rng(seed)
    cells = chance.choice(ids, (rows, columns)) | chance.integers(0, 8, (rows, columns)) << 29
    return (cells * (chance.random((rows, columns)) < share)).tolist()


def rich_map(order):
    blinking = ('<tile id="2"><animation><frame tileid="5" duration="50"/><frame tileid="6" duration="20"/>'
                '<frame tileid="2" duration="45"/></animation></tile>')
    ids = list(range(1, 17))
    glass = numpy.dstack([noise(20, 28, 4), noise(20, 28, 5)[..., 0]])
    return SHEET | {
        "sets/big.png": noise(2 + 26 * 2 + 3, 2 + 40 * 2 + 3, 2),
        "sets/glass.png": glass, "sky.png": noise(50, 70, 3),
        "sets/big.tsx": tileset('<tileoffset x="-5" y="3"/>', 'margin="2" spacing="3"', "big.png", (26, 40)),
        "level.tmx": tmx(12, 9, tileset(blinking) + '<tileset firstgid="17" source="sets/big.tsx"/>'
                         '<tileset firstgid="30" name="loose" tilewidth="20" tileheight="28">'
                         '<tile id="1"><image source="sets/glass.png"/></tile>'
                         '<tile id="7" x="4" y="9" width="11" height="7">'
                         '<image source="sky.png"/></tile></tileset>'
                         '<imagelayer offsety="20" repeatx="1" parallaxx="0.5">'
                         '<image source="sky.png"/></imagelayer>'
                         + "".join(layer(form, random_cells(seed, ids), form)
                                   for seed, form in enumerate(["csv", "xml", "base64", "zlib", "gzip"]))
                         + layer("Hidden", random_cells(6, ids), attributes='visible="0"')
                         + layer("Blinking", random_cells(7, [3], share=0.2))
                         + '<group offsetx="3" opacity="0.8" tintcolor="#ffc080" parallaxy="0.5">'
                         + layer("Big", random_cells(8, [17, 18, 19, 20, 31, 37]),
                                 attributes='offsety="-7" tintcolor="#e080ffff" parallaxx="1.5"') + "</group>"
                         '<objectgroup offsetx="2"><object gid="18" x="60" y="90"/>'
                         '<object gid="17" x="50" y="80"/>'
                         f'<object gid="{19 | X}" x="100" y="30" rotation="90"/></objectgroup>',
                         f'renderorder="{order}" parallaxoriginx="10" parallaxoriginy="24"')}


@pytest.mark.parametrize("order, corner, size, frames", [
    ("right-down", (-20, -30), (240, 200), 1), ("left-up", (38, 26), (100, 80), 11)])
def test_pictures_agree_with_another_renderer(game, order, corner, size, frames):
    run = game.play(scene=view(corner, size, 144) + MAP, attributes=BLACK, files=rich_map(order), size=size,
                    frames=frames)
    expected = tiled_renderer.render(game.root / "level.tmx", corner, size, frames * 1000 // 60)
    assert numpy.abs(run.picture - expected).max() <= 4


@pytest.mark.parametrize("name, height", [("orthogonal-outside", 496), ("perspective_walls", 992)])
def test_the_examples_of_tiled(game, shared, name, height):
    shutil.copytree(shared / "corpus/tiled", game.root / "media")
    run = game.play(scene=view((0, 0), (720, 640), height) + f'<TileMap Source="{name}.tmx"/>',
                    attributes=BLACK,
                    size=(720, 640))
    expected = tiled_renderer.render(game.root / f"media/{name}.tmx", (0, 0), (720, 640))
    assert expected.any(axis=2).sum() > 20000
    assert numpy.abs(run.picture - expected).max() <= 1


def test_an_infinite_map_from_a_zip(game):
    chunks = {(x, y): random_cells(x + y + 20, [1, 2, 7], 4, 4, 0.8) for x, y in [(-8, -4), (0, 0), (-4, 4)]}
    files = SHEET | {"level.tmx": tmx(4, 4, tileset() + tiled.chunked_layer("A", chunks, "zlib") +
                                      tiled.chunked_layer("Empty", {}), 'infinite="1"')}
    game.write(files)
    expected = tiled_renderer.render(game.root / "level.tmx", (-140, -70), (240, 200))
    expected[6:22, 220:236] = SHEET["tiles.png"][:16, 15::-1]
    expected[6:22, 204:220] = SHEET["tiles.png"][:16, :16]
    (game.root / "media").mkdir()
    with zipfile.ZipFile(game.root / "media/pack.zip", "w") as pack:
        for name in files:
            pack.write(game.root / name, name)
            (game.root / name).unlink()
    run = game.play(scene=view((-140, -70), (240, 200), 64) + MAP, attributes=BLACK,
                    size=(240, 200), enter="""
        find("Map"):set_tile("A", 5, -4, 1, "x")
        find("Map"):set_tile("Empty", 4, -4, 1)
        check.fails(function() find("Map"):set_tile("A", 900000, 900000, 1) end, "too far out")""")
    assert numpy.abs(run.picture - expected).max() <= 1


def test_sprites_stand_between_layers_and_only_what_is_seen_is_drawn(game):
    roof = [[0] * 300 for _ in range(300)]
    roof[-1][1] = 2
    layers = layer("Floor", [[1] * 300] * 300, "zlib") + layer("Roof", roof, inside=tiled.properties(layer=1))
    files = SHEET | {"red.png": numpy.full((16, 32, 3), (255, 0, 0)),
                     "level.tmx": tmx(300, 300, tileset() + layers)}
    run = game.play(scene=view((0, 0), (48, 16), 16) + MAP + '<Sprite Texture="red.png" Position="16 8 0"/>',
                    files=files, size=(48, 16), enter='assert(#find("Map"):children() == 0)')
    sheet = SHEET["tiles.png"]
    assert (run.picture == numpy.hstack([files["red.png"][:, :16], sheet[:16, 16:32], sheet[:16, :16]])).all()
    assert run.stats["triangles"] < 30


def test_scripts_read_and_change_a_map(game):
    files = SHEET | {"maps/notes.txt": "", "maps/kinds.tsx": tileset(
        f'<tile id="1" type="coin">{tiled.properties(worth=5, shiny=True)}</tile>',
        'objectalignment="center"', "../tiles.png"),
        "maps/coin.tx": '<template><tileset firstgid="1" source="kinds.tsx"/>'
                        '<object name="penny" gid="2" width="32" '
                        f'height="32">{tiled.properties(worth=1, old=True)}</object></template>',
        "maps/关.tmx": tmx(3, 2, """<properties><property name="题">一
二</property><property name="n" type="int" value="-3"/><property name="f" type="float" value="1.5"/>
            <property name="b" type="bool" value="false"/><property name="c" type="color" value="#80ff0000"/>
            <property name="file" type="file" value="notes.txt"/><property name="o" type="object" value="2"/>
            <property name="k" type="class"><properties><property name="in" value="x"/></properties>
            </property>
            <property name="l" type="list"><item type="int" value="7"/><item value="z"/></property>
            </properties>"""
                          + tileset() + '<tileset firstgid="17" source="kinds.tsx"/>'
                          + layer("地", [[1, 18 | Y | D, 0], [0, 0, 18]]) + f"""
            <group name="G" offsetx="4"><objectgroup name="Things" offsety="2">
            <object id="1" name="door" class="exit" x="10" y="4" width="20" height="10" rotation="90"/>
            <object id="2" x="1" y="2"><polyline points="0,0 10,-5.5"/></object>
            <object id="3" template="coin.tx" x="20" y="10">{tiled.properties(old=False)}</object>
            <object id="4" width="9" height="9"><text wrap="1">a &amp; b</text></object>
            </objectgroup></group>""")}
    game.play(scene='<TileMap Name="Map" Source="maps/关.tmx" Position="100 200 0" Scale="2 2 1"/>',
              files=files, enter=r"""
        local map = find("Map")
        local p = map:properties()
        assert(p["题"] == "一\n二" and p.n == -3 and p.f == 1.5 and p.b == false and p.o == 2)
        assert(p.c.r == 1 and p.c.b == 0 and p.k["in"] == "x" and p.l[1] == 7 and p.l[2] == "z")
        check.near(p.c.a, 128 / 255)
        check.equal(p.file, "maps/notes.txt")
        assert(map.Columns == 3 and map.Rows == 2 and map.Size == lt.vec2(48, 32))

        local door, path, coin = map:objects("exit")[1], map:object(p.o), map:object("penny")
        check.near(door.x, 100 + 2 * 9) check.near(door.y, 200 + 2 * (32 - 16))
        assert(door.width == 40 and door.height == 20 and door.rotation == -90 and door.shape == "rectangle")
        assert(path.shape == "polyline" and path.points[2] == lt.vec2(130, 267))
        assert(coin.tile == 18 and coin.class == "coin")
        assert(coin.x == 148 and coin.y == 240 and coin.width == 64)
        assert(coin.properties.worth == 1 and coin.properties.shiny and coin.properties.old == false)
        assert(map:object(4).text == "a & b" and #map:objects("things") == 4 and not map:object("none"))
        assert(#map:layers() == 3 and map:layer("Things").group == "G")
        map:show_object(3, false) map:set_layer("G", { opacity = 0.5 })
        assert(not map:object(3).visible and map:layer("G").opacity == 0.5)

        local tile = map:tile_at(133, 263)
        assert(tile.id == 18 and tile.flips == "yd" and tile.column == 1 and tile.row == 0 and tile.x == 148)
        assert(tile.properties.worth == 5 and not tile.solid and not map:tile_at(99, 263))
        check.equal(table.concat({ map:cell_at(map:cell_center(-2, 7)) }, " "), "-2 7")
        map:set_tile("地", 0, 1, 18, "x")
        assert(#map:tiles("coin") == 3 and select(2, map:tile("地", 0, 1)) == "x" and map:tile("地", 9, 9) == 0)
        check.fails(function() map:set_tile("地", 3, 0, 1) end, "outside the map")
        check.fails(function() map:set_tile("地", 0, 0, 33) end, "has the tile 33")
        check.fails(function() map:tile("Things", 0, 0) end, 'no tile layer "Things"; it has 地')
        local function unload(_, key) map.Source = ""; return key == "visible" or nil end
        map:set_layer("地", setmetatable({}, { __index = unload }))
        check.fails(function() map:objects() end, "set its Source")""")


def test_faults_name_the_file_and_the_cause(game):
    good = tmx(2, 1, tileset() + layer("A", [[1, 2]]))

    def packed(raw, compression="zlib"):
        text = base64.b64encode(raw).decode()
        return good.replace('"csv">\n1,2', f'"base64" compression="{compression}">{text}')

    faults = [
        (good.replace("orthogonal", "isometric"), 'orientation="isometric" is not supported'),
        (packed(b"1234", "zstd"), 'compression="zstd" is not supported'),
        (packed(zlib.compress(bytes(8))[:-3]), "damaged or cut short"),
        (packed(zlib.compress(bytes(50_000_000), 1)), "more tiles here than the 2"),
        (packed(zlib.compress(bytes(4))), "fewer tiles"),
        (good.replace("1,2", "1,x"), '"x" is not'), (good.replace("1,2", "1,17"), "has the tile 17"),
        (good.replace('"A" width="2" height="1"', '"A" width="99999" height="99999"'),
         "at most 67108864 cells"),
        (good.replace('tilewidth="16"', 'tilewidth="nan"'), "tilewidth must be a number"),
        (good.replace('firstgid="1"', 'firstgid="1048570"'), "at most 1048575 tiles"),
        (good.replace('<image ', '<image trans="ff00ff" '), "(trans) is not supported"),
        (good.replace('name="A"', 'mode="add"'), 'mode="add" is not supported'),
        (good.replace('source="tiles', 'source="cut'), "cut.png is damaged"),
        (good.replace('source="tiles', 'source="lost'), "lost.png"),
        (tmx(1, 1, tileset('<tile id="0"><animation><frame tileid="5" duration="9"/></animation></tile>') +
             tileset(attributes='firstgid="5"')), "uses the tile 6, an id that"),
        ('{"width": 2}', "JSON"), (tileset(), "not a map"),
    ] + [(good[:end], "") for end in range(0, len(good) - 1, 7)]
    game.write(SHEET | {f"{i}.tmx": text for i, (text, _) in enumerate(faults)})
    game.write({"cut.png": (game.root / "tiles.png").read_bytes()[:500], "level.tmx": good})
    game.play(scene=MAP, enter="".join(
        f'check.fails(function() find("Map").Source = "{i}.tmx" end, "{i}.tmx:", [[{cause}]])\n'
        for i, (_, cause) in enumerate(faults)) + 'assert(find("Map"):tile("A", 1, 0) == 2)')


def test_saving_a_map_its_tileset_or_its_image(game):
    def level(cell, order=0):
        return tmx(1, 1, '<tileset firstgid="1" source="a.tsx"/>' +
                   layer("A", [[cell]], inside=tiled.properties(layer=order)))

    game.write_scene(scene=view((0, 0), (16, 16), 16) + MAP, lua=live.SIGNALS,
                     files=SHEET | {"level.tmx": level(1, 2), "a.tsx": tileset(attributes="")})
    with live.watching(game, size=(16, 16)) as run:
        run.write({"level.tmx": level(2)[:150]})
        run.expect("level.tmx:3:")
        assert run.ask('print(find("Map"):tile("A", 0, 0), lt.hit.point(8, 8))') == ["1\tnil"]
        run.save({"level.tmx": level(3, 1)})
        run.save({"a.tsx": tileset(tiled.properties(solid=True), "")})
        run.change("main.scene", 'Name="Map"', 'Name="Map" Layer="3"')
        assert run.ask("print(lt.hit.point(8, 8).Name)") == ["Map"]
        run.save({"tiles.png": noise(32, 32, 9)})
    assert (run.run.picture == noise(32, 32, 9)[16:, :16]).all()
