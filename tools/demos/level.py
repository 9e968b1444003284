"""The platformer's map, as Tiled would save it."""

from .pixels import TILES

# Ground, a bridge, bamboo, a coin, a slime, the start and the gate. Water fills the lowest rows.
PLAN = """
|........|..................|..................|........................|...................|..|
|........|..................|...........ooo....|........................|........ooo........|..|
|..|.....|..................|..................|.......|................|...................|..|
|..|.....|.......ooo........|..|.......=====...|.......|.......o.o......|.......=====.......|..|
|..|.....|..................|..|...............|.......|................|..|................|..|
|..|.....|......=====.......|..|...o...........|..oo...|......=====.....|..|................|..|
|..|.....|..................|..|..o.o..........|.......|................|..|.ooo............|..|
|..|..ooo|..............oo..|.s|...............|.......|..o.............|.s|............G...|..|
|..|.....|...oo.............######...#####.....|....s..|.o.o.........#########........##########
|..|.P...|..........s...##########...#####...#############...######..#########...###############
############...###################...#####...#############...######..#########...###############
############...###################...#####...#############...######..#########...###############
############...###################...#####...#############...######..#########...###############
"""
ROWS = ["".join("|" if sign == "|" else "." for sign in PLAN.split()[0])] * 4 + PLAN.split()
WIDTH, HEIGHT = len(ROWS[0]), len(ROWS)
CLASSES = {"o": "coin", "s": "slime", "P": "start", "G": "gate"}


def is_ground(x: int, y: int) -> bool:
    return y >= HEIGHT or ROWS[y][min(max(x, 0), WIDTH - 1)] == "#"


def ground(x: int, y: int) -> str:
    if not is_ground(x, y):
        return "bridge" if ROWS[y][x] == "=" else ""
    side = "left" if not is_ground(x - 1, y) else "right" if not is_ground(x + 1, y) else ""
    return side or "earth" if is_ground(x, y - 1) else f"top_{side}".rstrip("_")


def plants(x: int, y: int) -> str:
    if ROWS[y][x] == "|":
        return "bamboo_leaf" if (x + y) % 3 == 0 else "bamboo"
    return ("tuft", "", "flowers", "", "")[x * 3 % 5] if not is_ground(x, y) and is_ground(x, y + 1) else ""


def water(x: int, y: int) -> str:
    return "" if is_ground(x, y) or y < HEIGHT - 2 else "water" if y == HEIGHT - 2 else "deep"


def tmx() -> str:
    lines = ['<?xml version="1.0" encoding="UTF-8"?>',
             f'<map version="1.10" orientation="orthogonal" renderorder="right-down" width="{WIDTH}" '
             f'height="{HEIGHT}" tilewidth="16" tileheight="16" infinite="0">',
             f' <tileset firstgid="1" name="grove" tilewidth="16" tileheight="16" tilecount="{len(TILES)}" '
             f'columns="{len(TILES)}">',
             f'  <image source="tiles.png" width="{16 * len(TILES)}" height="16"/>',
             f'  <tile id="{TILES.index("bridge")}">',
             '   <properties><property name="one_way" type="bool" value="true"/></properties>', "  </tile>",
             f'  <tile id="{TILES.index("water")}">', "   <animation>",
             *[f'    <frame tileid="{TILES.index("water") + i}" duration="160"/>' for i in range(4)],
             "   </animation>", "  </tile>", " </tileset>"]
    for number, layer in enumerate([plants, water, ground], 1):
        lines.append(f' <layer id="{number}" name="{layer.__name__}" width="{WIDTH}" height="{HEIGHT}">')
        if layer is ground:
            lines.append('  <properties><property name="solid" type="bool" value="true"/></properties>')
        cells = [",".join(str(["", *TILES].index(layer(x, y))) for x in range(WIDTH)) for y in range(HEIGHT)]
        lines += ['  <data encoding="csv">', ",\n".join(cells), "</data>", " </layer>"]
    things = [(CLASSES[sign], x, y) for y, row in enumerate(ROWS)
              for x, sign in enumerate(row) if sign in CLASSES]
    lines += [' <objectgroup id="4" name="things">',
              *[f'  <object id="{i}" type="{kind}" x="{16 * x + 8}" y="{16 * y + 8}"><point/></object>'
                for i, (kind, x, y) in enumerate(things, 1)], " </objectgroup>", "</map>", ""]
    return "\n".join(lines)
