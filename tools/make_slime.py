#!/usr/bin/env python3
"""Draws media/textures/slime.png, the manual's sprite sheet: a slime rests, hops and melts."""
from pathlib import Path

from PIL import Image, ImageDraw

SIDE = 16
# Width, height, and height above the ground.
POSES = [(12, 10, 0), (14, 9, 0), (14, 7, 0), (10, 12, 2), (12, 10, 5), (14, 7, 0), (16, 5, 0), (16, 3, 0)]

sheet = Image.new("RGBA", (SIDE * len(POSES), SIDE))
draw = ImageDraw.Draw(sheet)
for frame, (width, height, lift) in enumerate(POSES):
    left, bottom = frame * SIDE + (SIDE - width) // 2, SIDE - 1 - lift
    right, top = left + width - 1, bottom - height + 1
    draw.rounded_rectangle((left, top, right, bottom), min(height // 2, 4), "#f0a040", "#603018")
    if height > 5:
        draw.line((left + 3, top + 2, left + 4, top + 2), "#fff0c0")
        for eye in (right - 6, right - 3):
            draw.line((eye, top + height // 2 - 1, eye, top + height // 2), "#301810")
sheet.save(Path(__file__).resolve().parent.parent / "media/textures/slime.png", optimize=True)
