"""The platformer's pixel art: a panda in a bamboo grove."""

import numpy as np
from PIL import Image

from .paint import Sheet, ramp, rgb, ridge, strip

INKS = {"k": "#262236", "w": "#fbf8f0", "s": "#c4c4d4", "r": "#e04038", "p": "#f8a8a8"}
PANDA = """
...kk......kk...
..kkkkkkkkkkkk..
..kkwwwwwwwwkk..
..kwwwwwwwwwwwk.
..kwwwkkwwwkkwk.
..kwwkkwkwkwkkk.
..kswkkkwwwkkwk.
..kswpwwwkwwpwk.
...kswwwwwwwwk..
.rrrrrrrrrrrrr..
rr.kkkwwwwwkkk..
..kkkswwwwwwkkk.
...kkswwwwwwkk.."""
LEGS = ["....ksswwwwk.... ....kkkkkkkk.... ....kkk..kkk....",
        "....ksswwwwkk... ..kkkkkkkkkkkk.. ..kkk......kkk..",
        "....ksswwwwk.... .....kkkkkk..... ......kkkk......",
        "..kkksswwwwkkkk. ..kkkkkkkkkkkkk. ................"]
# The order of the tileset. The map refers to them by these names.
TILES = ["top_left", "top", "top_right", "left", "earth", "right", "bridge", "water", "water_2", "water_3",
         "water_4",
         "deep", "bamboo", "bamboo_leaf", "tuft", "flowers"]
Y, X = np.mgrid[:16, :16]


def panda(legs: str) -> Image.Image:
    rows = PANDA.split() + legs.split()
    return Image.fromarray(np.array([[[*rgb(INKS[ink]), 255] if ink in INKS else [0] * 4 for ink in row]
                                     for row in rows], np.uint8))


def paint_ground(sheet: Sheet, name: str) -> None:
    to_side = X if "left" in name else 15 - X if "right" in name else 16 + 0 * X
    body = (to_side + Y >= 2) | ("top" not in name)
    sheet.paint(body, "#8a5a3c")
    for x, y in (3, 9), (11, 13), (9, 3):
        sheet.paint((abs(X - x) <= 1) & (abs(Y - y - 0.5) < 1), "#74482f")
        sheet.paint((abs(X - x + 0.5) < 1) & (Y == y - 1), "#a4724c")
    sheet.paint(body & (to_side < 2), "#6a402c")
    if "top" in name:
        fringe = np.array([5, 6, 6, 5, 4, 4, 5, 7, 6, 5, 4, 5, 6, 5, 4, 4])[X]
        for depth, color in (fringe + 1, "#54341f"), (fringe, "#3c9048"), (3, "#62bc50"), (1, "#a4e070"):
            sheet.paint(body & (Y < depth), color)


def tile(name: str) -> Image.Image:
    sheet = Sheet(16, 16)
    if name == "bridge":
        for cover, color in (Y < 6, "#6c6420"), (Y < 5, "#c8b048"), (Y == 1, "#f0e088"), ((Y < 6) & (X == 7),
                                                                                          "#6c6420"):
            sheet.paint(cover, color)
    elif name == "deep" or name.startswith("water"):
        crest = -9 if name == "deep" else np.round(3 + 1.3 * np.sin(np.pi * (X / 8 + TILES.index(name) / 2)))
        for depth, color in (0, "#e0f8ff"), (1, "#68c0e8"), (4, "#3c94d0"):
            sheet.paint(Y >= crest + depth, color)
    elif name.startswith("bamboo"):
        for cover, color in (abs(X - 5.5) < 2, "#58a868"), (X == 5, "#8cd08c"), ((abs(X - 5.5) < 3)
                                                                                 & (Y == 8), "#38805c"):
            sheet.paint(cover, color)
        for slope in (-0.7, 0.25) if name == "bamboo_leaf" else ():
            sheet.paint((X > 7) & (abs(Y - 7 - slope * (X - 7)) < 1.6 - abs(X - 11) / 3.5), "#4c9c60")
    elif name in ("tuft", "flowers"):
        for x, height in (2, 3), (4, 6), (6, 4), (10, 3), (12, 5):
            sheet.paint((X == x) & (Y > 15 - height), "#3c9048")
            if name == "flowers" and height > 4:
                sheet.paint(abs(X - x) + abs(Y - 15 + height) == 1, "#ffb0d0")
                sheet.paint((X == x) & (Y == 15 - height), "#fff0a0")
    else:
        paint_ground(sheet, name)
    return sheet.picture()


def coin(width: float) -> Image.Image:
    sheet = Sheet(12, 12)
    reach = np.hypot(sheet.x / width, sheet.y)
    sheet.paint(reach < 5.8, "#9c6018")
    sheet.paint(reach < 4.8, "#f8c838")
    sheet.paint((reach < 4.8) & (sheet.x + sheet.y < -3), "#fff4a8")
    sheet.paint((abs(sheet.x) < 1.2 * width) & (abs(sheet.y) < 1), "#9c6018")
    return sheet.picture()


def gate() -> Image.Image:
    sheet = Sheet(56, 52)
    across, y = abs(sheet.x), sheet.y
    eave = y + (across / 11) ** 2
    for cover, color in [((abs(across - 16) < 3) & (y > -14), "#8c2420"),
                         ((abs(sheet.x - 16 * np.sign(sheet.x) + 1) < 2) & (y > -14), "#dc4434"),
                         ((across < 22) & (abs(y + 4) < 2), "#dc4434"),
                         ((across < 6) & (abs(y + 9) < 4), "#f8c838"),
                         ((abs(eave + 15) < 4) | ((across < 18) & (abs(y + 19) < 4)), "#28605c"),
                         ((abs(eave + 15) < 3) & (across % 4 < 2), "#48968c"),
                         ((across < 19) & (abs(y + 23) < 1), "#f8c838")]:
        sheet.paint(cover, color)
    return sheet.picture()


def hills(seed: int, height: float, color: str, mist: str) -> Image.Image:
    sheet = Sheet(480, 240)
    sheet.paint(sheet.y > 40 - height * ridge(sheet.x, 480, seed),
                ramp(np.round((sheet.y + 60) / 18) / 7, color, mist))
    return sheet.picture()


def sky() -> Image.Image:
    sheet = Sheet(480, 480)
    sheet.paint(1, ramp(np.round(sheet.y / 16) / 12 + 0.7, "#68b4ec", "#a8dcf4", "#fcf0d8"))
    for x, y in (-170, -78), (-20, -52), (130, -92):
        puffs = np.min([sheet.disc(radius, x + shift, y) for shift,
                        radius in [(-18, 8), (-4, 14), (13, 10), (25, 6)]], axis=0)
        sheet.paint((puffs < 0) & (sheet.y < y + 3), "#ffffff")
    return sheet.picture().convert("RGB")


def pictures() -> dict[str, Image.Image]:
    return {"panda": strip([panda(legs) for legs in LEGS]), "tiles": strip([tile(name) for name in TILES]),
            "coin": strip([coin(width) for width in (1, 0.7, 0.3, 0.7)]), "gate": gate(), "sky": sky(),
            "peaks": hills(3, 120, "#84a8d0", "#cce4ec"), "hills": hills(8, 55, "#60a49c", "#9cccb4")}
