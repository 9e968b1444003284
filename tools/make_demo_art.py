#!/usr/bin/python3
"""Makes the pictures and the map of the 2D demos, in media/demos."""

from pathlib import Path

from demos import bricks, level, pixels, space

FOLDER = Path(__file__).resolve().parent.parent / "media/demos"

if __name__ == "__main__":
    for name, picture in (bricks.pictures() | pixels.pictures() | space.pictures()).items():
        picture.save(FOLDER / f"{name}.png", optimize=True)
    (FOLDER / "grove.tmx").write_text(level.tmx(), "utf-8")
