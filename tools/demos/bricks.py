"""The brick breaker: glazed bricks under the moon."""

import numpy as np
from PIL import Image

from .paint import Sheet, inside, ramp, ridge, strip


def brick(colors: tuple[str, str, str], is_cracked: bool = False) -> Image.Image:
    sheet = Sheet(88, 36)
    sheet.paint(inside(sheet.box(42, 16, 7)), colors[2])
    sheet.paint(inside(sheet.box(40, 13, 5, -1)), ramp(sheet.y / 30 + 0.5, *colors))
    sheet.paint(0.3 * inside(sheet.box(35, 3.5, 3.5, -8)), "#ffffff")
    if is_cracked:
        zigzag = sheet.x - 0.9 * sheet.y - 7 * abs((sheet.y / 9) % 2 - 1)
        sheet.paint(inside(abs(zigzag) - 1.3) * inside(sheet.box(40, 14, 5)), "#4a2c08")
    return sheet.picture()


def paddle() -> Image.Image:
    sheet = Sheet(164, 30)
    body, down = inside(sheet.box(80, 13, 13)), sheet.y / 26 + 0.5
    sheet.paint(body, ramp(down, "#c8ffe8", "#3cc49c", "#12604e"))
    sheet.paint(body * inside(60 - abs(sheet.x)), ramp(down, "#fff2b8", "#e8b040", "#8c5814"))
    sheet.paint(0.45 * inside(sheet.box(68, 2, 2, -7)), "#ffffff")
    return sheet.picture()


def pearl() -> Image.Image:
    sheet = Sheet(48, 48)
    sheet.paint(0.55 * np.clip(-sheet.disc(24) / 16, 0, 1) ** 2, "#a8dcff")
    sheet.paint(inside(sheet.disc(11)), ramp(sheet.disc(0, -4, -4) / 17, "#ffffff", "#eef6ff", "#8cb0e0"))
    return sheet.picture()


def night() -> Image.Image:
    sheet = Sheet(640, 360)
    sheet.paint(1, ramp(sheet.y / 360 + 0.5, "#0a1030", "#1c2458", "#583c78", "#b06078"))
    sheet.paint((np.random.default_rng(1).random(sheet.x.shape) > 0.998)
                * np.clip(0.3 - sheet.y / 300, 0, 1), "#ffffff")
    sheet.paint(0.3 * np.exp(-np.maximum(sheet.disc(34, 150, 20), 0) / 26), "#ffe0c0")
    sheet.paint(0.8 * inside(sheet.disc(34, 150, 20)), "#ffecd0")
    for seed, (foot, height,
               color) in enumerate([(120, 95, "#453870"), (150, 75, "#2a2652"), (180, 55, "#161834")]):
        sheet.paint(inside(foot - height * ridge(sheet.x, 640, seed) - sheet.y), color)
    return sheet.picture().convert("RGB")


def pictures() -> dict[str, Image.Image]:
    red, gold = ("#ff9080", "#e8483c", "#801c20"), ("#fff4c0", "#e8b848", "#86561c")
    return {"bricks": strip([brick(red), brick(gold), brick(gold, True)]), "paddle": paddle(),
            "pearl": pearl(), "night": night()}
