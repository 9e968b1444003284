"""White labels on black, in a font whose glyphs can be found and told apart in a picture."""
import numpy

from made_fonts import font_file, post_font

# At 20 pixels to the em, in a line 28 high, a post is 10 wide and stands on row 21.
EM, LINE, BASELINE = 20, 28, 21
HEIGHTS = {"中": 10, "文": 12, "字": 14, "。": 2, "…": 3, "A": 4, "V": 5, "1": 6, "2": 7, "א": 8, "ב": 9, "𠮷": 11,
           "\ufffd": 13, "\u0301": 1, " ": 0, "[": 15, "]": 16}
POSTS = font_file(post_font({character: height * 1000 // EM for character, height in HEIGHTS.items()},
                            "languagesystem DFLT dflt; feature kern { pos u41 u56 -250; } kern;"))
FILES = {"posts.ttf": POSTS, "posts.fontdef": f"font Posts {{ source posts.ttf\nsize {EM} }}"}
ON_BLACK = 'Background="#000000"'


def show(game, labels, files=None, cell=(200, 100), font="Posts", **how):
    """Each label, a name and its attributes, gets a cell to itself."""
    width, height = cell
    layout = "".join(f'<Label Name="{name}" Font="{font}" TextColor="#ffffff" X="{i % 4 * width}" '
                     f'Y="{i // 4 * height}" {attributes}/>\n'
                     for i, (name, attributes) in enumerate(labels.items()))
    return game.play(layout, files=FILES | (files or {}), attributes=ON_BLACK,
                     size=(4 * width, (len(labels) + 3) // 4 * height), **how)


def spans(flags):
    """The start and the end of each stretch of true values."""
    edges = numpy.flatnonzero(numpy.diff(flags, prepend=False, append=False)).tolist()
    return list(zip(edges[::2], edges[1::2]))


def inked(pixels):
    return pixels.max(axis=2) > 127


def bounds(flags):
    """Left, top, right and bottom."""
    columns, rows = spans(flags.any(axis=0)), spans(flags.any(axis=1))
    return columns[0][0], rows[0][0], columns[-1][1], rows[-1][1]


def read(run, name, line=0):
    """The posts of one line from left to right, each with its x: "中0 文20"."""
    ink = inked(run.crop(name))[line * LINE:(line + 1) * LINE]
    characters = {height: character for character, height in HEIGHTS.items()}
    return " ".join(f"{characters.get(ink[:, left + 2].sum(), '?')}{left}"
                    for left, _ in spans(ink.any(axis=0)))
