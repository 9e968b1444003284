"""The Head slot. Heads differ only below the eyes, so any hair fits any of them."""

from dataclasses import replace

import numpy as np

from .body import NECK, TRUNK_ANGLES, fitted, on_trunk
from .canvas import SKIN, SKIN_SHADE, Canvas, Patch, patch
from .faces import FACES, Face
from .hair import lock
from .maths import Y, Z, bump, curve, ease, turn
from .mesh import Sheet, ball, oval, sheet
from .skeleton import chain

# Height, half width, front and back.
SKULL = np.array([
    (1.453, 0.000, 0.066, 0.066),
    (1.458, 0.024, 0.092, 0.035),
    (1.472, 0.050, 0.104, 0.004),
    (1.495, 0.075, 0.111, -0.030),
    (1.525, 0.096, 0.115, -0.064),
    (1.555, 0.106, 0.116, -0.090),
    (1.585, 0.110, 0.114, -0.110),
    (1.620, 0.111, 0.116, -0.116),
    (1.660, 0.107, 0.111, -0.114),
    (1.710, 0.080, 0.078, -0.088),
    (1.742, 0.000, -0.005, -0.005),
])
HEIGHTS = np.array([1.453, 1.458, 1.472, 1.495, 1.516, 1.533, 1.545, 1.562, 1.585, 1.62, 1.66, 1.71, 1.742])
# Columns share the patch equally, so crowding them in front gives the face most of it.
ANGLES = np.array([0, 5, 12, 22, 33, 45, 60, 80, 108, 144, 180])
# Rows under the hair get little of it.
STATIONS = np.interp(HEIGHTS, [1.453, 1.458, 1.66, 1.742], [0, 0.04, 0.95, 1])


@patch(24, 48)
def neck_skin(canvas: Canvas) -> None:
    canvas.fill(SKIN)
    canvas.fill(SKIN_SHADE, 0.3 + 0.6 * ease(canvas.y, NECK, 1.47))


@patch(48, 40)
def ear_skin(canvas: Canvas) -> None:
    canvas.fill(SKIN)
    canvas.fill(SKIN_SHADE, 0.2 + 0.8 * bump(canvas.u, 0.72, 0.11) * bump(canvas.v, 0.5, 0.2))


def head(face: Face) -> list[Sheet]:
    rows = curve(HEIGHTS, SKULL[:, 0], SKULL[:, 1:])
    points = np.array([oval(ANGLES, y, *row, 2.25) for y, row in zip(HEIGHTS, rows)])
    x, y, z = np.moveaxis(points, -1, 0)
    nose = np.interp(y, [1.516, 1.533, 1.545, 1.562, 1.585, 1.62], [0.002, 0.005, 0.021, 0.012, 0.003, 0])
    z += nose * bump(x, 0, 0.011) * (z > 0) * (0.8 if face.female else 1.1)
    x *= 1 + (face.jaw - 1) * ease(y, 1.57, 1.49)
    ear = ball((0, 0, 0), (0.009, 0.026, 0.017), 6, 4) @ (turn(Y, -28) @ turn(Z, -12)).T
    skin = sheet(points, "Head", Patch(152, 232, face.paint), mirrored=True)
    sheets = [
        # Normals that lean up and forward keep a light from above from greying the cheeks and chin.
        replace(skin, stations=STATIONS, leaning=(0, 0.3, 0.25)),
        sheet(ear + (0.112, 1.572, -0.004), "Head", ear_skin, mirrored=True),
    ]
    if face.bearded:
        sheets.append(lock([(0, 1.475, 0.086), (0, 1.452, 0.093), (0, 1.41, 0.108)], Z, 0.024, 0.014, rows=4))
    return sheets


def neck() -> Sheet:
    rings = [on_trunk(TRUNK_ANGLES, NECK), oval(TRUNK_ANGLES, 1.445, 0.047, 0.038, -0.054),
             oval(TRUNK_ANGLES, 1.52, 0.056, 0.044, -0.072), oval(TRUNK_ANGLES, 1.55, 0, 0, 0)]
    weights = chain(np.array(rings)[..., 1], "Chest", ("Neck", NECK, 1.45), ("Head", 1.43, 1.51))
    # Leaning up, it is lit much as the throat below the seam is.
    return replace(sheet(rings, weights, neck_skin), leaning=(0, 0.55, 0))


def parts(female: bool) -> dict[str, list[Sheet]]:
    return {style: head(faces[female]) + fitted(female, trunk=[neck()]) for style, faces in FACES.items()}
