"""Turns a motion's poses into keys, and lets cloth and hair trail behind."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence

from ..geometry import smoothstep
from ..rig import Figure, Pose
from .armature import Ease, Json, Key, flat, frames, place, short
from .motions import Motion
from .puppet import LINKS, SIDES, STRANDS, Puppet

# No wind lifts cloth by more degrees than this.
GALE = 75

# A frame, an angle, and how the angle goes on from there.
Turn = tuple[int, float, Ease]


def _shifts(puppet: Puppet, pose: Pose) -> Iterator[tuple[str, complex]]:
    """How far a pose moves each bone from where it rests."""
    size, figure = puppet.size, Figure(puppet.art, pose)
    # A flier comes down as it sinks to its knees.
    yield "root", (size.get("hover", 0) * -1j
                   * smoothstep(25, 50, -pose.hip.imag))
    yield "hip", figure.hip - puppet.bones["hip"].at
    yield "face", pose.nod * 0.12j
    for side, foot, reach in (("near", pose.near_foot, pose.near_reach),
                              ("far", pose.far_foot, pose.far_reach)):
        yield f"{side}-step", foot * figure.stride - SIDES[side] * size["hips"]
        yield (f"{side}-shoulder",
               -1.5 * pose.twist * SIDES[side] * size["shoulders"])
        yield f"{side}-goal", (min(reach, 0.99) - 1) * size["arm"]


def _angles(puppet: Puppet, pose: Pose) -> dict[str, float]:
    """How far a pose turns each bone."""
    figure = Figure(puppet.art, pose)
    return {"torso": figure.lean, "head": pose.lean * 0.5 + pose.nod,
            "near-shoulder": pose.near_arm - 90, "near-hand": pose.weapon,
            "far-shoulder": pose.far_arm - 90, "far-hand": pose.offhand,
            "near-foot": math.degrees(figure.foot_turn(figure.near_leg)),
            "far-foot": math.degrees(figure.foot_turn(figure.far_leg))}


def _turning(turns: Sequence[Turn]) -> list[Json]:
    """A key turns the shorter way, unless it is told otherwise."""
    ways = [after[1] - turn[1] for turn, after in zip(turns, turns[1:])] + [0]
    return frames([
        Key(frame, {"rotate": short(angle)}
            | ({"clockwise": 1 if way > 0 else -1} if abs(way) > 179 else {}),
            ease) for (frame, angle, ease), way in zip(turns, ways)])


def _peaks(samples: Sequence[float], least: float) -> list[Turn]:
    """Eased keys at the ends, and wherever a swing turns back."""
    last = len(samples) - 1
    kept = [0]
    for frame in range(1, last):
        before, now, after = samples[frame - 1:frame + 2]
        if ((now - before) * (after - now) <= 0
                and abs(now - samples[kept[-1]]) > least):
            kept.append(frame)
    eases = [Ease.OUT] + [Ease.BOTH] * len(kept)
    if len(kept) > 1:
        eases[-2] = Ease.IN
    return [(frame, samples[frame], ease)
            for frame, ease in zip(kept + [last], eases)]


def _sprung(goals: Sequence[float], loop: bool) -> list[float]:
    """Follows a value for each frame as a weight on a spring does."""
    value, speed, trail = goals[0], 0.0, []
    for goal in [*list(goals[:-1]) * (4 if loop else 0), *goals]:
        speed = (speed + (goal - value) * 0.4) * 0.62
        value += speed
        trail.append(value)
    return trail[-len(goals):]


def _gusts(motion: Motion) -> list[float]:
    """The wind at each frame, with what the body's own speed adds."""
    poses = [motion.at(frame) for frame in range(motion.length + 1)]
    moves = [pose.hip - before.hip for before, pose in zip(
        [poses[-2 if motion.loop else 0], *poses], poses)]
    return [GALE * math.tanh((pose.wind + pose.lean * 0.4 + move.real * 1.2
                              + move.imag * 2) / GALE)
            for pose, move in zip(poses, moves)]


def _strands(puppet: Puppet, motion: Motion) -> Iterator[tuple[str, Json]]:
    """Each link follows the one before it, and a wave runs down them."""
    gusts = _gusts(motion)
    mean = sum(gusts) / len(gusts)
    period = 18 if "hover" in puppet.size or mean > 40 else 36
    waves = max(1, round(motion.length / period))
    for name in [name for name in STRANDS if name in puppet.slots]:
        _, drag, beat = STRANDS[name]
        drag *= puppet.size.get(f"{name}_drag", 1)
        blown, parent = gusts, [0.0] * len(gusts)
        for link in range(LINKS):
            blown = _sprung(blown, motion.loop)
            angles = [
                wind * drag * (0.7 + 0.2 * link) + beat * (1 + link * 0.8)
                * math.sin(frame * waves / motion.length * math.tau - link)
                for frame, wind in enumerate(blown)]
            bends = [angle - base for angle, base in zip(angles, parent)]
            yield (f"{name}-{link + 1}",
                   {"rotateFrame": _turning(_peaks(bends, 1))})
            parent = angles


def _bones(puppet: Puppet, motion: Motion) -> list[Json]:
    timelines: dict[str, Json] = dict(_strands(puppet, motion))
    shifts = [dict(_shifts(puppet, key.pose)) for key in motion.keys]
    for bone in [bone for bone in shifts[0] if any(s[bone] for s in shifts)]:
        timelines.setdefault(bone, {})["translateFrame"] = frames(
            [Key(key.frame, place(shift[bone]), key.ease)
             for key, shift in zip(motion.keys, shifts)])
    angles = [_angles(puppet, key.pose) for key in motion.keys]
    for bone in [bone for bone in angles[0] if any(a[bone] for a in angles)]:
        timelines.setdefault(bone, {})["rotateFrame"] = _turning(
            [(key.frame, angle[bone], key.ease)
             for key, angle in zip(motion.keys, angles)])
    if any(key.pose.charge for key in motion.keys):
        timelines["spark"] = {
            "scaleFrame": _eased(motion, lambda pose: dict.fromkeys(
                "xy", short(pose.charge, 2))),
            "rotateFrame": _turning([(0, 0, Ease.LINEAR),
                                     (motion.length, 90, Ease.LINEAR)])}
    return [{"name": bone} | keys for bone, keys in timelines.items()]


def _eased(motion: Motion, value: Callable[[Pose], Json]) -> list[Json]:
    return frames([Key(key.frame, value(key.pose), key.ease)
                   for key in motion.keys])


def _held(motion: Motion, value: Callable[[Pose], Json]) -> list[Json]:
    return frames([Key(key.frame, value(key.pose)) for key in motion.keys])


def _smear(index: int, hit: int) -> Json:
    """The arc of a blow shows as that lands, and fades."""
    return {"name": "smear",
            "displayFrame": frames([Key(0, {"value": -1}),
                                    Key(hit - 1, {"value": index})]),
            "colorFrame": frames([
                Key(frame, {"value": {"aM": opacity}}, Ease.OUT) for frame,
                opacity in ((0, 0), (hit - 1, 0), (hit, 100), (hit + 6, 0))])}


def _slots(puppet: Puppet, clip: str, motion: Motion) -> list[Json]:
    faces = list(puppet.slots["face"].displays)
    spare = 0 if "calm" in faces else -1
    charged = any(key.pose.charge for key in motion.keys)
    shown: dict[str, Callable[[Pose], Json]] = {
        "face": lambda pose: {"value": faces.index(pose.face)
                              if pose.face in faces else spare},
        "spark": lambda pose: {"value": charged - 1},
        "string": lambda pose: {"value": int(pose.nocked)},
        "arrow": lambda pose: {"value": pose.nocked - 1}}
    timelines: list[Json] = [
        {"name": slot, "displayFrame": _held(motion, value)}
        for slot, value in shown.items() if slot in puppet.slots]
    if motion.smeared:
        index = list(puppet.slots["smear"].displays).index(clip)
        timelines.append(_smear(index, motion.hit))
    return timelines


def _order(puppet: Puppet, motion: Motion) -> list[Json]:
    """What the far hand holds goes behind the body when that twists."""
    slots = list(puppet.slots)
    if "offhand" not in slots:
        return [{}]
    held = slots.index("offhand")
    poses = [motion.at(frame) for frame in range(motion.length + 1)]
    return frames([
        Key(frame, {"zOrder": [held, slots.index("far-arm") + 1 - held]}
            if pose.twist > 0.45 and pose.grip < 0.5 else {})
        for frame, pose in enumerate(poses)])


def _ruffling(skins: Mapping[str, Puppet], motion: Motion) -> Iterator[Json]:
    """Deforms a hat or a head of hair, the more the further out it is."""
    gusts = _sprung([gust - motion.keys[0].pose.wind * 0.5
                     for gust in _gusts(motion)], motion.loop)
    for skin, puppet in skins.items():
        hat = puppet.slots.get("hat")
        if hat and (mesh := hat.displays["hat"].mesh):
            give = [smoothstep(26, 80, abs(vertex - 4 + 42j))
                    * puppet.size["ruffle"] for vertex in mesh.vertices]
            yield {"name": "hat", "skin": skin, "slot": "hat", "frame": frames(
                [Key(frame, {"vertices": flat(
                    [gust * part * (-1 - 0.2j) for part in give])}, ease)
                 for frame, gust, ease in _peaks(gusts, 5)])}


def animation(skins: Mapping[str, Puppet], clip: str, motion: Motion) -> Json:
    """One animation of a figure, as DragonBones writes it."""
    puppet = skins["default"]
    timelines: Json = {
        "name": clip, "duration": motion.length,
        "playTimes": int(not motion.loop), "bone": _bones(puppet, motion),
        "slot": _slots(puppet, clip, motion),
        "zOrder": {"frame": _order(puppet, motion)},
        "ffd": list(_ruffling(skins, motion))}
    if "grip" in puppet.reaches:
        timelines["ik"] = [{"name": "grip", "frame": _eased(
            motion, lambda pose: {"bendPositive": False,
                                  "weight": short(pose.grip, 2)})}]
    if motion.hit:
        timelines["frame"] = frames([
            Key(0, {}), Key(motion.hit, {"events": [{"name": "hit"}]})])
    return timelines
