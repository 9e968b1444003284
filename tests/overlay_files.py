"""What the tests of overlays and of materials share."""
import numpy

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


def material(name, body):
    return f"material {name} {{ technique {{ pass {{ {body} }} }} }}\n"


def flat(red, green, blue, alpha=1):
    return (f"texture_unit {{ colour_op_ex source1 src_manual src_current {red} {green} {blue}\n"
            f"alpha_op_ex source1 src_manual src_current {alpha} }}")


def panel(name, material_name, left, top, width, height, more="", kind="Panel"):
    return (f"container {kind}({name}) {{ metrics_mode pixels\n left {left}\n top {top}\n width {width}\n"
            f"height {height}\n material {material_name}\n {more} }}\n")


def show(game, overlay, names="Main", files=None, background="#000000", **how):
    """Plays a scene that shows those overlays, which may use the materials Red, Green and Blue."""
    colours = (material("Red", flat(1, 0, 0)) + material("Green", flat(0, 1, 0))
               + material("Blue", flat(0, 0, 1)))
    return game.play(attributes=f'Overlays="{names}" Background="{background}"',
                     files={"main.overlay": overlay, "colours.material": colours} | (files or {}), **how)


def box(picture, colour):
    """Left, top, width and height of the pixels that have just that colour."""
    rows, columns = numpy.nonzero((picture == colour).all(axis=2))
    return [columns.min(), rows.min(), columns.max() + 1 - columns.min(), rows.max() + 1 - rows.min()]
