"""Fonts whose glyphs are plain bars, so that a picture tells which font drew them, and at what size."""
import copy
import io

from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection


def bar_font(characters, height=1000, family="Bars"):
    """Each character is one em wide, and `height` thousandths of an em high."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for point in (0, height), (1000, height), (1000, 0):
        pen.lineTo(point)
    pen.closePath()
    builder = FontBuilder(1000)
    names = {ord(character): f"u{ord(character):X}" for character in characters}
    glyphs = {".notdef": TTGlyphPen(None).glyph()} | dict.fromkeys(names.values(), pen.glyph())
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(names)
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
    builder.setupHorizontalHeader(ascent=1200, descent=-400)
    builder.setupNameTable({"familyName": family, "styleName": "Regular"})
    return builder.font


def font_file(*fonts):
    """Several fonts make a collection."""
    content, collection = io.BytesIO(), TTCollection()
    collection.fonts = list(fonts)
    (collection if len(fonts) > 1 else fonts[0]).save(content)
    return content.getvalue()


def post_font(heights, features=""):
    """Each character is a post, half an em wide, at the left of its em. Its height tells which it is."""
    font = bar_font(heights)
    for code, name in font.getBestCmap().items():
        post = font["glyf"][name] = copy.deepcopy(font["glyf"][name])
        post.coordinates.scale((0.5, heights[chr(code)] / 1000))
    addOpenTypeFeaturesFromString(font, features)
    return font
