"""Turns a pose, which says where the hands and feet are, into the rotations of bones."""

import numpy as np

from .maths import MIRROR, Array, X, Y, Z, ease, euler, frame, turn, unit
from .skeleton import ALONG, BONES, OUTWARD, REST

# A pose's controls. Those of a limb end in L or R, and are given as if for the left one.
#   hips: where they are          pelvis, chest, gaze: pitch, yaw and roll in the world
#   glance: how far the head turns on the neck, whichever way up it is
#   foot: where its ball is       sole: pitch (above 0 lifts the heel) and yaw (toes out)
#   hand: from the shoulder, in the chest's axes        elbow: which way it points
#   wrist: turn (palm down), bend (toward the palm) and tilt (toward the little finger)
#   open: from a fist at 0 to a palm at 1               hair: extra pitch and roll
Pose = dict[str, Array]
Rotations = dict[str, Array]
HEEL = np.array([0, 0, -0.165])  # from the ball


def reach(root: Array, target: Array, lengths: tuple[float, float], pole: Array) -> tuple[Array, Array]:
    """The frames of a limb's two bones: X runs along each, and Y to the side that the joint points."""
    upper, lower = lengths
    distance = min(np.linalg.norm(target - root), 0.999 * (upper + lower))
    plane = frame(target - root, pole)
    along = (distance ** 2 + upper ** 2 - lower ** 2) / (2 * distance)
    aside = np.sqrt(upper ** 2 - along ** 2)
    return (plane @ turn(Z, np.degrees(np.arctan2(aside, along))),
            plane @ turn(Z, -np.degrees(np.arctan2(aside, distance - along))))


def lengths_of(*names: str) -> tuple[float, float]:
    upper, lower = np.linalg.norm(np.diff([REST[f"{name}.L"] for name in names], axis=0), axis=1)
    return upper, lower


def left_leg(pose: Pose, side: str, hips: Array, pelvis: Array) -> Rotations:
    ball, (pitch, yaw) = pose[f"foot{side}"], pose[f"sole{side}"]
    foot = euler(pitch, yaw, 0)
    # The foot rolls over whichever end is on the ground.
    pivot = HEEL * (pitch < 0)
    ankle = ball + turn(Y, yaw) @ pivot + foot @ (REST["Foot.L"] - REST["Toes.L"] - pivot)
    root = hips + pelvis @ (REST["Thigh.L"] - REST["Hips"])
    hinge = unit(2 * turn(Y, yaw) @ X + pelvis @ X)
    thigh, shin = reach(root, ankle, lengths_of("Thigh", "Shin", "Foot"), np.cross(ankle - root, hinge))
    rest = frame(-Y, Z).T
    return {"Thigh": thigh @ rest, "Shin": shin @ rest, "Foot": foot,
            "Toes": foot @ turn(X, -max(pitch, 0) * ease(ball[1], 0.1, 0.02))}


def left_arm(pose: Pose, side: str, chest: Array) -> Rotations:
    target, (twist, bend, tilt) = pose[f"hand{side}"], pose[f"wrist{side}"]
    opening = pose[f"open{side}"][0]
    # The collarbone follows a hand that goes far forward or up.
    shoulder = turn(Y, -30 * target[2]) @ turn(Z, 22 * max(target[1] + 0.25, 0))
    upper, lower = reach(np.zeros(3), target, lengths_of("UpperArm", "Forearm", "Hand"), pose[f"elbow{side}"])
    rest = frame(ALONG, -Z).T
    # The forearm takes half of the twist, or the wrist would be wrung thin.
    forearm = lower @ rest @ turn(ALONG, twist / 2)
    hand = forearm @ turn(ALONG, twist / 2) @ turn(OUTWARD, tilt) @ turn(Z, -bend)
    fingers = hand @ turn(Z, 78 * opening)
    thumb = hand @ turn(Z, 30 * opening) @ turn(ALONG, -52 * opening)
    rotations = {"Shoulder": shoulder, "UpperArm": upper @ rest, "Forearm": forearm, "Hand": hand,
                 "Fingers": fingers, "FingerTips": fingers @ turn(Z, 82 * opening), "Thumb": thumb}
    return {name: chest @ rotation for name, rotation in rotations.items()}


def apron_pitch(world: Rotations) -> float:
    """How far the foremost thigh pushes the apron up."""
    downs = [world["Hips"].T @ world[f"Thigh.{side}"] @ -Y for side in "LR"]
    return max(0, *(np.degrees(np.arctan2(down[2], -down[1])) for down in downs))


def solve(pose: Pose, earlier: Pose) -> Rotations:
    """Each bone's rotation within its parent. Hair and cloth trail toward the pose of a moment earlier."""
    pelvis, chest = euler(*pose["pelvis"]), euler(*pose["chest"])
    world = {"Hips": pelvis, "Spine": euler(*(pose["pelvis"] + pose["chest"]) / 2), "Chest": chest,
             "Neck": euler(*(pose["chest"] + pose["gaze"]) / 2), "Head": euler(*pose["gaze"])}
    world["Head"] = world["Head"] @ turn(Y, pose["glance"][0])
    for side, flip in (("L", np.eye(3)), ("R", np.diag(MIRROR))):
        limbs = left_leg(pose, side, flip @ pose["hips"], flip @ pelvis @ flip)
        limbs |= left_arm(pose, side, flip @ chest @ flip)
        world |= {f"{name}.{side}": flip @ rotation @ flip for name, rotation in limbs.items()}

    moved, turned = pose["hips"] - earlier["hips"], pose["chest"] - earlier["chest"]
    pitch = pose["hair"][0] + max(0.7 * pose["chest"][0], 0.4 * pose["chest"][0]) + 2
    swing = np.array([np.clip(150 * (moved[2] - moved[1]) + 0.3 * turned[0], -3, 14), 0,
                      np.clip(0.4 * turned[1] - 200 * moved[0], -16, 16)])
    hanging = np.array([pitch, (pose["chest"][1] + pose["gaze"][1]) / 2, pose["hair"][1]])
    world["Hair"], world["HairTip"] = euler(*hanging + swing), euler(*hanging + 2 * swing)
    lift = apron_pitch(world)
    world["Apron"] = pelvis @ turn(X, -0.9 * lift)
    world["ApronTip"] = pelvis @ turn(X, -0.75 * lift) @ turn(Z, 0.6 * swing[2])
    return {bone.name: (world[bone.parent].T if bone.parent else np.eye(3)) @ world[bone.name]
            for bone in BONES if bone.name in world}
