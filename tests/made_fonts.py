"""Fonts whose glyphs are plain bars, so that a picture tells which font drew them, and at what size."""
import io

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
