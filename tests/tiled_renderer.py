"""Draws a TMX file as the format's documentation says, in Tiled's own terms: Y is down."""
import base64
import itertools
import math
import zlib
from xml.etree import ElementTree

import numpy
from PIL import Image

LAYERS = "layer", "objectgroup", "imagelayer", "group"


def number(element, name, absent=0):
    return absent if element is None else float(element.get(name, absent))


def picture_of(folder, element):
    return numpy.asarray(Image.open(folder / element.get("source")).convert("RGBA")) / 255


def read_tiles(folder, root, milliseconds):
    """Each id's picture and offset."""
    tiles = {}
    for tileset in root.findall("tileset"):
        first, home = int(tileset.get("firstgid")), folder
        if tileset.get("source"):
            home = (folder / tileset.get("source")).parent
            tileset = ElementTree.parse(folder / tileset.get("source")).getroot()
        width, height, margin, spacing = (int(number(tileset, name))
                                          for name in ("tilewidth", "tileheight", "margin", "spacing"))
        pictures = {}
        for sheet in (picture_of(home, image) for image in tileset.findall("image")):
            corners = itertools.product(range(margin, sheet.shape[0] - height + 1, height + spacing),
                                        range(margin, sheet.shape[1] - width + 1, width + spacing))
            pictures = dict(enumerate(sheet[y:y + height, x:x + width] for y, x in corners))
        for tile in tileset.findall("tile[image]"):
            x, y = int(number(tile, "x")), int(number(tile, "y"))
            whole = picture_of(home, tile.find("image"))
            pictures[int(tile.get("id"))] = whole[y:y + int(number(tile, "height", 9999)),
                                                  x:x + int(number(tile, "width", 9999))]
        shown = dict(pictures)
        for tile in tileset.findall("tile[animation]"):
            reel = [int(frame.get("tileid")) for frame in tile.iter("frame")
                    for _ in range(int(frame.get("duration")))]
            shown[int(tile.get("id"))] = pictures[reel[milliseconds % len(reel)]]
        offset = [number(tileset.find("tileoffset"), axis) for axis in "xy"]
        tiles |= {first + index: (picture, offset) for index, picture in shown.items()}
    return tiles


def cells_of(layer):
    data = layer.find("data")
    for chunk in data.findall("chunk") or ([data] if data.text or len(data) else []):
        if data.get("encoding") == "csv":
            gids = map(int, chunk.text.split(","))
        elif data.get("encoding") == "base64":
            raw = base64.b64decode(chunk.text)
            raw = zlib.decompress(raw, 47) if data.get("compression") else raw
            gids = numpy.frombuffer(raw, "<u4").tolist()
        else:
            gids = [int(tile.get("gid", 0)) for tile in chunk]
        width = int(chunk.get("width") or layer.get("width"))
        for index, gid in enumerate(gids):
            if gid:
                yield int(number(chunk, "x")) + index % width, int(number(chunk, "y")) + index // width, gid


class Renderer:
    def __init__(self, path, corner, size, milliseconds):
        self.folder, self.root = path.parent, ElementTree.parse(path).getroot()
        self.tiles = read_tiles(self.folder, self.root, milliseconds)
        self.corner, self.size = numpy.array(corner), numpy.array(size)
        self.canvas = numpy.zeros((size[1], size[0], 3))

    def blend(self, picture, x, y, tint):
        # What lies halfway between two pixels goes right, and up.
        x, y = math.floor(x - self.corner[0] + 0.5), math.ceil(y - self.corner[1] - 0.5)
        picture = picture[max(-y, 0):max(self.size[1] - y, 0), max(-x, 0):max(self.size[0] - x, 0)] * tint
        below = self.canvas[max(y, 0):, max(x, 0):][:picture.shape[0], :picture.shape[1]]
        below += (picture[..., :3] - below) * picture[..., 3:]

    def tile(self, gid, x, bottom, tint, is_turned=False):
        picture, offset = self.tiles[gid & 0xFFFFFFF]
        picture = picture.swapaxes(0, 1) if gid >> 29 & 1 else picture
        picture = picture[::-1 if gid >> 30 & 1 else 1, ::-1 if gid >> 31 else 1]
        if is_turned:
            self.blend(numpy.rot90(picture, -1), x - offset[1], bottom + offset[0], tint)
        else:
            self.blend(picture, x + offset[0], bottom - picture.shape[0] + offset[1], tint)

    def layers(self, parent, offset, parallax, tint):
        for layer in parent:
            if layer.tag not in LAYERS or layer.get("visible") == "0":
                continue
            alpha, *rgb = bytes.fromhex(layer.get("tintcolor", "#ffffff")[1:].rjust(8, "f"))
            own_tint = tint * [*rgb, alpha * number(layer, "opacity", 1)] / 255
            own_offset = offset + [number(layer, "offset" + axis) for axis in "xy"]
            factor = parallax * [number(layer, "parallax" + axis, 1) for axis in "xy"]
            origin = [number(self.root, "parallaxorigin" + axis) for axis in "xy"]
            self.layers(layer, own_offset, factor, own_tint)
            self.layer(layer, *own_offset + (self.corner + self.size / 2 - origin) * (1 - factor), own_tint)

    def layer(self, layer, x, y, tint):
        width, height = number(self.root, "tilewidth"), number(self.root, "tileheight")
        across, down = self.root.get("renderorder", "right-down").split("-")
        for column, row, gid in sorted(cells_of(layer) if layer.tag == "layer" else [], key=lambda cell: (
                cell[1] if down == "down" else -cell[1], cell[0] if across == "right" else -cell[0])):
            self.tile(gid, x + column * width, y + (row + 1) * height, tint)
        objects = layer.findall("object[@gid]")
        if layer.get("draworder") != "index":
            objects.sort(key=lambda each: number(each, "y"))
        for each in objects:
            self.tile(int(each.get("gid")), x + number(each, "x"), y + number(each, "y"), tint,
                      each.get("rotation") == "90")
        for picture in (picture_of(self.folder, image) for image in layer.findall("image")):
            for step in range(-40, 40) if layer.get("repeatx") else [0]:
                self.blend(picture, x + step * picture.shape[1], y, tint)


def render(path, corner, size, milliseconds=0):
    """What a view of that size shows, over black, with its top left corner at that pixel of the map."""
    renderer = Renderer(path, corner, size, milliseconds)
    renderer.layers(renderer.root, numpy.zeros(2), numpy.ones(2), numpy.ones(4))
    return renderer.canvas * 255
