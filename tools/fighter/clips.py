"""The clips, as poses through time. posing.py says what the controls mean."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from .maths import Array, curve, quaternion
from .posing import Pose, solve

FRAME_RATE = 30
TRAILING = 0.1  # seconds by which hair and cloth lag
WALK_SECONDS, WALK_SPEED = 1.0, 1.1
RUN_SECONDS, RUN_SPEED = 2 / 3, 3.6
IDLE_SECONDS = 2.4


@dataclass(frozen=True)
class Clip:
    times: Array
    hips: Array
    rotations: dict[str, Array]


def changed(base: Pose, **controls: ArrayLike) -> Pose:
    return base | {name: np.atleast_1d(np.asarray(value, float)) for name, value in controls.items()}


# Left foot and open hand lead. The right fist is held wide, so that a weapon clears the body.
GUARD = changed(
    {}, hips=(0, 0.885, -0.01), pelvis=(2, -26, 0), chest=(4, -20, 0), gaze=(2, -3, 0),
    glance=0, hair=(0, 0), footL=(0.125, 0, 0.31), soleL=(0, 4), footR=(0.215, 0, -0.12), soleR=(0, 44),
    handL=(0.09, -0.06, 0.37), elbowL=(0.45, -1, -0.1), wristL=(38, -50, -4), openL=1,
    handR=(0.13, -0.22, 0.28), elbowR=(0.3, -0.6, -1), wristR=(-14, 0, 14), openR=0)


def idle(time: float) -> Pose:
    phase = 2 * np.pi * time / IDLE_SECONDS
    sink, sway = (1 - np.cos(2 * phase)) / 2, np.sin(phase)
    late = np.sin(2 * phase - 0.9) + np.sin(0.9)
    offsets = {"hips": (0.008 * sway, -0.016 * sink, 0.01 * sway), "chest": (2 * sink, 2 * sway, 0),
               "gaze": (0.8 * late, 0, 0), "handL": (0, -0.008 * late, 0.012 * sway),
               "handR": (0, -0.005 * late, 0), "wristL": (0, 3 * late, 0), "hair": (2 * sink, -3 * sway)}
    return GUARD | {name: GUARD[name] + offset for name, offset in offsets.items()}


def step(phase: float) -> tuple[Array, Array]:
    """A foot's place and angles, from the heel's landing at phase 0."""
    stride, stance = WALK_SPEED * WALK_SECONDS, 0.6
    swing = max(phase - stance, 0) / (1 - stance)
    # In the world the foot is still, and then eases one stride on.
    z = 0.39 + stride * (swing * swing * (3 - 2 * swing) - phase)
    pitch = curve(phase, [0, 0.12, 0.36, 0.6, 0.68, 0.88, 1], [[-18], [0], [0], [38], [48], [0], [-18]])[0]
    return np.array([0.088, 0.04 * np.sin(np.pi * swing) ** 2, z]), np.array([pitch, 5])


def walk(time: float) -> Pose:
    phase = time / WALK_SECONDS % 1
    lead, weight = np.cos(2 * np.pi * phase), np.sin(2 * np.pi * phase)
    bob = np.cos(4 * np.pi * (phase - 0.04))
    (left, left_sole), (right, right_sole) = step(phase), step((phase + 0.5) % 1)
    return changed(
        GUARD, hips=(0.016 * weight, 0.932 - 0.016 * bob, 0), pelvis=(2, -7 * lead, 2 * weight),
        chest=(3 + bob, 6 * lead, -weight), gaze=(1, 0, 0), hair=(5, 0),
        footL=left, soleL=left_sole, footR=right, soleR=right_sole,
        handL=(0.145, -0.435 + 0.025 * lead * (lead - 1), 0.04 - 0.15 * lead), elbowL=(0.3, 0, -1),
        wristL=(10, 5, 0), openL=0.2,
        handR=(0.16, -0.35 + 0.02 * lead, 0.17 + 0.05 * lead), elbowR=(0.3, 0, -1), wristR=(-4, 0, 0))


def bound(phase: float) -> tuple[Array, Array]:
    """As `step`, for a run."""
    stance = 0.3
    reach = RUN_SPEED * RUN_SECONDS * stance
    keys = [-0.12, 0, stance, 0.42, 0.62, 0.88, 1, 1 + stance]
    ahead, down, off = [0.56, 0.13, -12], [0.42, 0, 0], [0.42 - reach, 0, 48]
    z, y, pitch = curve(phase, keys,
                        [ahead, down, off, [-0.46, 0.26, 85], [-0.12, 0.36, 70], ahead, down, off])
    if phase < stance:
        z, y, pitch = 0.42 - reach * phase / stance, 0, 48 * (phase / stance) ** 2
    return np.array([0.08, max(y, 0), z]), np.array([pitch, 4])


def run(time: float) -> Pose:
    phase = time / RUN_SECONDS % 1
    lead, bob = np.cos(2 * np.pi * (phase + 0.08)), np.cos(4 * np.pi * (phase - 0.14))
    (left, left_sole), (right, right_sole) = bound(phase), bound((phase + 0.5) % 1)
    return changed(
        GUARD, hips=(0, 0.885 - 0.03 * bob, 0.02), pelvis=(9, -9 * lead, 0), chest=(14 + bob, 11 * lead, 0),
        gaze=(3, 0, 0), hair=(28 - 6 * bob, 0), footL=left, soleL=left_sole, footR=right, soleR=right_sole,
        handL=(0.09, -0.25 - 0.07 * lead, 0.13 - 0.17 * lead), elbowL=(0.3, -0.3, -1), wristL=(0, 0, 0),
        openL=0,
        handR=(0.2, -0.36, 0.05 + 0.09 * lead), elbowR=(0.3, 0, -1), wristR=(-20, 0, 20))


def keyed(*keys: tuple[float, dict[str, ArrayLike]]) -> tuple[float, Callable[[float], Pose]]:
    """Starts from the guard, and each key changes the one before it. Returns the length too."""
    times, poses = [0.0], [GUARD]
    for time, controls in keys:
        times.append(time)
        poses.append(changed(poses[-1], **controls))
    # Holding the ends makes the motion ease out of the first and into the last.
    times, poses = [-1, *times, times[-1] + 1], [GUARD, *poses, poses[-1]]
    tracks = {name: np.array([pose[name] for pose in poses]) for name in GUARD}
    return times[-2], lambda time: {name: curve(time, times, track) for name, track in tracks.items()}


PUNCH = keyed(
    (0.15, dict(hips=(-0.015, 0.86, -0.05), pelvis=(0, -36, 0), chest=(0, -44, 0), handL=(0.16, -0.03, 0.41),
                handR=(0.13, -0.25, 0.09), wristR=(-8, 0, 4))),
    (0.3, dict(hips=(0.02, 0.85, 0.12), pelvis=(8, 10, 0), chest=(12, 30, 0), gaze=(4, 4, 0), soleR=(32, 22),
               handR=(0.16, 0.1, 0.455), elbowR=(0.6, -1, -0.3), wristR=(55, 0, 0),
               handL=(0.05, -0.27, 0.07), elbowL=(0.3, -0.3, -1), wristL=(-50, 0, 0), openL=0)),
    (0.42, dict(hips=(0.022, 0.842, 0.13), chest=(14, 34, 0), handR=(0.18, 0.1, 0.435))),
    (0.6, dict(hips=(0.01, 0.865, 0.04), pelvis=(4, -16, 0), chest=(7, -6, 0), soleR=(6, 40), openL=0.6,
               handR=(0.07, -0.18, 0.26), elbowR=(0.4, -0.7, -0.8), wristR=(0, 0, 8),
               handL=(0.07, -0.17, 0.29), elbowL=(0.4, -0.8, -0.4), wristL=(10, -25, 0))),
    (0.8, GUARD))

KICK = keyed(
    (0.14, dict(hips=(0.05, 0.85, 0.08), pelvis=(6, -24, 0), chest=(12, -28, 0), soleR=(24, 36))),
    (0.3, dict(hips=(0.085, 0.915, 0.18), pelvis=(-10, 4, -3), chest=(2, -4, 0), soleL=(0, 18),
               footR=(0.03, 0.42, 0.46), soleR=(35, 4), handL=(0.06, -0.08, 0.27), openL=0.3,
               handR=(0.2, -0.28, 0.12), wristL=(10, -10, 0))),
    (0.4, dict(hips=(0.085, 0.925, 0.22), pelvis=(-28, 16, -5), chest=(-12, -2, 0), gaze=(5, 0, 0),
               footR=(0.0, 1.04, 1.27), soleR=(-72, 0), handL=(0.07, -0.04, 0.24), openL=0,
               handR=(0.3, -0.3, -0.02))),
    (0.5, dict(footR=(0.0, 1.07, 1.255), chest=(-14, 0, 0))),
    (0.66, dict(hips=(0.08, 0.91, 0.17), pelvis=(-8, 2, -3), chest=(0, -6, 0), footR=(0.06, 0.38, 0.42),
                soleR=(30, 8), handR=(0.18, -0.28, 0.12))),
    (0.84, GUARD | dict(hips=(0.02, 0.855, 0.03), chest=(9, -20, 0), soleR=(16, 42))),
    (1.1, GUARD))

SLASH = keyed(
    (0.16, dict(hips=(-0.02, 0.87, -0.05), pelvis=(0, -40, 0), chest=(-4, -62, 0), handL=(0.1, -0.02, 0.38),
                handR=(0.24, 0.26, 0.16), elbowR=(1, -0.6, 0), wristR=(-30, 0, -5))),
    (0.25, dict(hips=(0.01, 0.85, 0.06), pelvis=(5, -10, 0), chest=(6, -8, 0), soleR=(16, 34),
                handR=(0.12, 0.06, 0.47), elbowR=(0.4, -1, -0.2), wristR=(-55, 0, 35),
                handL=(0.16, -0.14, 0.24))),
    (0.34, dict(hips=(0.03, 0.83, 0.13), pelvis=(8, 14, 0), chest=(16, 46, 0), gaze=(6, 8, 0), soleR=(32, 22),
                handR=(-0.12, -0.1, 0.44), wristR=(-70, 20, 65), handL=(0.2, -0.28, 0.02),
                elbowL=(0.3, -0.3, -1), wristL=(0, 0, 0))),
    (0.46, dict(chest=(18, 54, 0), handR=(-0.16, -0.14, 0.4))),
    (0.75, GUARD))

BLOCK = keyed(
    (0.13, dict(hips=(0, 0.85, -0.04), chest=(7, -22, 0), gaze=(8, -3, 0), openL=0,
                handL=(0.03, 0.35, 0.22), elbowL=(1, -0.1, 0.2), wristL=(55, 0, 0),
                handR=(-0.04, -0.06, 0.33), elbowR=(0.8, -1, 0), wristR=(-22, 0, 24))),
    (0.23, dict(hips=(-0.01, 0.83, -0.09), chest=(0, -24, 0), gaze=(10, -3, 0), handL=(0.02, 0.34, 0.19))),
    (0.45, dict(hips=(0, 0.845, -0.055), chest=(6, -22, 0), handL=(0.03, 0.35, 0.22))),
    (0.7, GUARD))

STRUCK = dict(hips=(0, 0.88, -0.08), pelvis=(-6, -22, 0), chest=(-20, -10, 4), gaze=(-26, 14, 8),
              handL=(0.18, -0.18, 0.32), wristL=(30, 15, 0), openL=0.7, handR=(0.16, -0.27, 0.24))

HIT = keyed(
    (0.08, STRUCK),
    (0.2, dict(hips=(-0.02, 0.845, -0.13), chest=(-13, -18, 5), gaze=(-12, 10, 4), soleL=(-16, 4),
               handL=(0.2, -0.24, 0.25))),
    (0.38, GUARD | dict(hips=(-0.01, 0.85, -0.05), chest=(13, -24, 0), gaze=(12, -3, 0),
                        handL=(0.06, -0.16, 0.3))),
    (0.6, GUARD))

FALL = keyed(
    (0.1, STRUCK),
    (0.3, dict(hips=(0, 0.79, -0.27), pelvis=(-26, -12, 0), chest=(-38, -4, 0), gaze=(-36, 8, 0),
               footL=(0.13, 0.1, 0.34), soleL=(-35, 8), soleR=(0, 34), handL=(0.22, 0, 0.36),
               handR=(0.26, -0.1, 0.3))),
    (0.5, dict(hips=(0, 0.42, -0.52), pelvis=(-58, -4, 0), chest=(-56, 0, 0), gaze=(-40, 0, 0),
               footL=(0.14, 0.3, 0.3), soleL=(-60, 10), footR=(0.19, 0.02, 0.06), soleR=(-25, 20),
               hair=(-20, 20), wristR=(20, 0, 20))),
    (0.63, dict(hips=(0, 0.14, -0.62), pelvis=(-84, 0, 0), chest=(-78, 0, 0), gaze=(-58, 0, 0),
                footL=(0.15, 0.36, 0.24), footR=(0.19, 0.12, 0.14), soleR=(-50, 20), hair=(-50, 45),
                handL=(0.34, -0.1, 0.22), handR=(0.34, -0.18, 0.18), elbowL=(0.5, -1, -0.3),
                elbowR=(0.5, -1, -0.3), wristR=(0, 0, -5))),
    (0.76, dict(hips=(0, 0.18, -0.66), pelvis=(-94, 0, 0), chest=(-89, 0, 0), gaze=(-84, 0, 0),
                footL=(0.16, 0.28, 0.25), handL=(0.4, -0.16, 0.03), handR=(0.38, -0.24, 0.03),
                hair=(-54, 60), glance=-45, wristR=(0, 0, -26))),
    (0.96, dict(hips=(0, 0.135, -0.68), pelvis=(-90, 0, 0), chest=(-87, 0, 0), gaze=(-78, 0, 0), glance=-52,
                footL=(0.18, 0, 0.26), soleL=(-64, 22), footR=(0.17, 0, 0.08), soleR=(-22, 14),
                handL=(0.4, -0.18, -0.05), handR=(0.36, -0.28, -0.05), elbowL=(0, -1, -0.1),
                elbowR=(0, -1, -0.1), wristL=(0, 0, 0), wristR=(0, 0, -4))),
    (1.4, dict(gaze=(-82, 0, 4), glance=-60, chest=(-88, 0, 0), soleL=(-70, 28))))

BOW = keyed(
    (0.2, dict(hips=(-0.07, 0.9, -0.1), pelvis=(0, -20, 0), chest=(2, -12, 0), soleL=(14, 4))),
    (0.38, dict(hips=(-0.09, 0.925, -0.16), pelvis=(0, -10, 0), chest=(0, -4, 0), footL=(0.08, 0.05, 0.1),
                handL=(0.04, -0.12, 0.3), handR=(0.02, -0.14, 0.28), elbowL=(1, -0.7, -0.2),
                elbowR=(1, -0.7, -0.2), wristL=(0, -40, 0), wristR=(-45, 0, 8))),
    (0.6, dict(hips=(-0.06, 0.944, -0.19), pelvis=(0, 0, 0), chest=(-2, 0, 0), gaze=(0, 0, 0),
               footL=(0.06, 0, -0.09), soleL=(0, 16), soleR=(0, 24),
               handL=(-0.125, -0.1, 0.29), handR=(-0.075, -0.055, 0.27), wristL=(-8, -30, -35),
               wristR=(-64, 25, 6))),
    (0.72, {}),
    (1.1, dict(hips=(-0.06, 0.94, -0.235), pelvis=(14, 0, 0), chest=(28, 0, 0), gaze=(34, 0, 0),
               handL=(-0.125, -0.04, 0.31), handR=(-0.075, 0.005, 0.29))),
    (1.4, dict(chest=(30, 0, 0), gaze=(37, 0, 0))),
    (1.8, dict(hips=(-0.08, 0.938, -0.18), pelvis=(0, 0, 0), chest=(0, 0, 0), gaze=(2, 0, 0),
               handL=(-0.125, -0.1, 0.29), handR=(-0.075, -0.055, 0.27))),
    (2.0, dict(hips=(-0.07, 0.915, -0.13), pelvis=(0, -14, 0), chest=(2, -10, 0), footL=(0.09, 0.05, 0.13),
               soleL=(-6, 8), soleR=(0, 36), handL=(0.02, -0.1, 0.33), handR=(0.04, -0.16, 0.28))),
    (2.18, GUARD | dict(hips=(-0.02, 0.878, -0.04))),
    (2.4, GUARD))


def bake(seconds: float, pose_at: Callable[[float], Pose], *, trailing: float = TRAILING,
         loops: bool = False) -> Clip:
    """Unless it loops, what trails has caught up at both ends, where another clip takes over."""
    times = np.linspace(0, seconds, round(seconds * FRAME_RATE) + 1)
    lags = trailing if loops else np.minimum(trailing, np.minimum(times, (seconds - times) / 2))
    poses = [pose_at(time) for time in times]
    frames = [solve(pose, pose_at(time)) for pose, time in zip(poses, times - lags)]
    rotations = {}
    for name in frames[0]:
        track = np.array([quaternion(frame[name]) for frame in frames])
        # Neighbours keep to one hemisphere, so that blending takes the short way.
        track[1:] *= np.cumprod(np.where((track[1:] * track[:-1]).sum(1) < 0, -1, 1))[:, None]
        rotations[name] = track
    return Clip(times, np.array([pose["hips"] for pose in poses]), rotations)


def clips() -> dict[str, Clip]:
    actions = {"Punch": PUNCH, "Kick": KICK, "Block": BLOCK, "Hit": HIT, "Fall": FALL, "Bow": BOW}
    # Nothing trails in Idle, so that its first frame is the guard that the actions start from.
    loops = {"Idle": bake(IDLE_SECONDS, idle, trailing=0), "Walk": bake(WALK_SECONDS, walk, loops=True)}
    with_weapon = {"Run": bake(RUN_SECONDS, run, loops=True), "Slash": bake(*SLASH)}
    return loops | {name: bake(*action) for name, action in actions.items()} | with_weapon
