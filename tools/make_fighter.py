#!/usr/bin/python3
"""Makes the sample fighter: a skeleton, clips, a man's and a woman's parts, weapons and their pictures."""

import argparse
from pathlib import Path

from fighter import feet, hair, hands, heads, legs, torsos, weapons
from fighter.atlas import Atlas
from fighter.clips import clips
from fighter.glb import Document
from fighter.mesh import Sheet, join, triangulate

FOLDER = Path(__file__).resolve().parent.parent / "media/fighter"
SLOTS = {"Hair": hair, "Head": heads, "Torso": torsos, "Hands": hands, "Legs": legs, "Feet": feet}


def wardrobe(female: bool) -> dict[str, list[Sheet]]:
    return {f"{slot}_{style}": sheets
            for slot, module in SLOTS.items() for style, sheets in module.parts(female).items()}


def write_models(folder: Path) -> None:
    # The man comes first, because shared patches are painted on the first sheet that uses them.
    bodies = {"male": wardrobe(female=False), "female": wardrobe(female=True)}
    models = bodies | {"sword": {"Sword": weapons.sword()}, "staff": {"Staff": weapons.staff()}}
    atlas = Atlas([sheet for parts in models.values() for sheets in parts.values() for sheet in sheets])
    for name, picture in zip(("atlas.png", "mask.png"), atlas.pictures()):
        picture.save(folder / name, optimize=True)
    for name, parts in models.items():
        document = Document()
        if name in bodies:
            document.add_skeleton()
            document.add_skin()
        document.add_material("atlas.png")
        for part, sheets in parts.items():
            document.add_mesh(part, join([triangulate(sheet, atlas.uvs(sheet)) for sheet in sheets]))
        document.save(folder / f"{name}.glb")


def write_motion(folder: Path) -> None:
    document = Document()
    document.add_skeleton()
    document.save(folder / "skeleton.glb")
    for name, clip in clips().items():
        document.add_clip(name, clip)
    document.save(folder / "clips.glb")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=FOLDER, help="default: media/fighter")
    destination = parser.parse_args().folder
    destination.mkdir(parents=True, exist_ok=True)
    write_models(destination)
    write_motion(destination)
