#!/usr/bin/python3
"""Draws the gallery's item icons into media/icons."""

from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageDraw

Pen = ImageDraw.ImageDraw
FOLDER = Path(__file__).resolve().parent.parent / "media/icons"
CANVAS, SIDE = 480, 96
INK, GOLD, PALE_GOLD, RED = "#3a2a14", "#dba93f", "#ffe6a0", "#c23a28"


def sword(pen: Pen) -> None:
    pen.polygon([(440, 40), (425, 115), (190, 350), (130, 290), (365, 55)], "#aebccf", INK, 8)
    pen.polygon([(428, 52), (165, 315), (142, 290), (369, 63)], "#eef3fa")
    pen.line([(150, 330), (70, 410)], RED, 40)
    pen.line([(100, 260), (220, 380)], GOLD, 34)
    pen.ellipse((35, 390, 90, 445), GOLD, INK, 8)


def gourd(pen: Pen) -> None:
    pen.rounded_rectangle((212, 30, 268, 100), 12, "#8a5a2a", INK, 8)
    pen.ellipse((160, 75, 320, 235), "#e69a3c", INK, 8)
    pen.ellipse((110, 200, 370, 450), "#e69a3c", INK, 8)
    pen.rounded_rectangle((172, 196, 308, 230), 16, RED, INK, 6)
    pen.ellipse((150, 265, 200, 335), PALE_GOLD)


def shield(pen: Pen) -> None:
    pen.ellipse((45, 45, 435, 435), GOLD, INK, 8)
    pen.ellipse((85, 85, 395, 395), "#33518c", INK, 6)
    pen.regular_polygon((240, 240, 125), 4, 45, "#4f76bf")
    pen.ellipse((190, 190, 290, 290), PALE_GOLD, INK, 6)


def scroll(pen: Pen) -> None:
    pen.rectangle((85, 105, 395, 375), "#f3e6c4", INK, 8)
    for x, bottom in ((160, 270), (215, 335), (270, 305), (325, 335)):
        pen.line([(x, 145), (x, bottom)], "#5c4c34", 14)
    pen.rectangle((142, 300, 178, 336), RED)
    for x in (50, 380):
        pen.rounded_rectangle((x, 65, x + 50, 415), 22, "#8a5a2a", INK, 8)


def ingot(pen: Pen) -> None:
    pen.ellipse((150, 120, 330, 310), PALE_GOLD, INK, 8)
    pen.polygon([(35, 165), (150, 235), (330, 235), (445, 165), (400, 310), (340, 375), (140, 375),
                 (80, 310)], GOLD, INK, 8)
    pen.line([(95, 240), (150, 272), (330, 272), (385, 240)], PALE_GOLD, 14, "curve")


def pendant(pen: Pen) -> None:
    pen.ellipse((85, 120, 395, 430), "#4fae8a", INK, 8)
    pen.arc((118, 153, 362, 397), 120, 230, "#bfeeda", 16)
    pen.ellipse((195, 230, 285, 320), "#00000000", INK, 8)
    pen.line([(240, 236), (240, 110), (185, 40)], RED, 20, "curve")
    pen.line([(240, 110), (295, 40)], RED, 20)


def save(draw: Callable[[Pen], None]) -> None:
    picture = Image.new("RGBA", (CANVAS, CANVAS))
    draw(ImageDraw.Draw(picture))
    picture.resize((SIDE, SIDE), Image.LANCZOS).save(FOLDER / f"{draw.__name__}.png", optimize=True)


if __name__ == "__main__":
    for icon in (sword, gourd, shield, scroll, ingot, pendant):
        save(icon)
