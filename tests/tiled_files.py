"""Writes Tiled's files for tests."""
import base64
import gzip
import zlib

import numpy

X, Y, D = 1 << 31, 1 << 30, 1 << 29
PACKERS = {"base64": bytes, "zlib": zlib.compress, "gzip": gzip.compress}


def noise(width, height, seed=1):
    """A picture in which no two tiles, and no two flips of one, are alike."""
    return numpy.random.default_rng(seed).integers(0, 256, (height, width, 3))


def properties(**values):
    kinds = {bool: "bool", int: "int", float: "float", str: "string"}
    return "<properties>{}</properties>".format("".join(
        f'<property name="{name}" type="{kinds[type(value)]}" value="{str(value).lower()}"/>'
        for name, value in values.items()))


def encoded(rows, form):
    cells = [cell for row in rows for cell in row]
    if form == "csv":
        return "\n" + ",\n".join(",".join(map(str, row)) for row in rows) + "\n"
    if form == "xml":
        return "".join(f'<tile gid="{cell}"/>' if cell else "<tile/>" for cell in cells)
    return "\n   " + base64.b64encode(PACKERS[form](numpy.array(cells, "<u4").tobytes())).decode() + "\n"


def data(content, form):
    attributes = {"csv": 'encoding="csv"', "xml": "", "base64": 'encoding="base64"'}
    packed = f'encoding="base64" compression="{form}"'
    return f"<data {attributes.get(form, packed)}>{content}</data>"


def layer(name, rows, form="csv", attributes="", inside=""):
    return (f'<layer name="{name}" width="{len(rows[0])}" height="{len(rows)}" {attributes}>'
            f"{inside}{data(encoded(rows, form), form)}</layer>\n")


def chunked_layer(name, chunks, form="csv"):
    """`chunks` has the rows of each, by its column and row."""
    return '<layer name="{}" width="4" height="4">{}</layer>\n'.format(name, data("".join(
        f'<chunk x="{x}" y="{y}" width="{len(rows[0])}" height="{len(rows)}">{encoded(rows, form)}</chunk>'
        for (x, y), rows in chunks.items()), form))


def tileset(inside="", attributes='firstgid="1"', image="tiles.png", size=(16, 16)):
    return (f'<tileset {attributes} name="{image}" tilewidth="{size[0]}" tileheight="{size[1]}">'
            f'<image source="{image}"/>{inside}</tileset>\n')


def tmx(columns, rows, inside, attributes='orientation="orthogonal"', size=(16, 16)):
    return (f'<?xml version="1.0" encoding="UTF-8"?>\n<map width="{columns}" height="{rows}" '
            f'tilewidth="{size[0]}" tileheight="{size[1]}" {attributes}>\n{inside}</map>\n')


def level(picture):
    """The files of level.tmx, from rows of text: # is solid, = is one-way, and all else is empty."""
    rows = [[{"#": 1, "=": 2}.get(letter, 0) for letter in row] for row in picture.split()]
    tiles = f'<tile id="0">{properties(solid=True)}</tile><tile id="1">{properties(one_way=True)}</tile>'
    return {"level.tmx": tmx(len(rows[0]), len(rows), tileset(tiles) + layer("Ground", rows)),
            "tiles.png": noise(64, 64)}
