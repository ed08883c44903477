"""The keyed poses of every clip, by fighting style."""

import math
from dataclasses import dataclass, replace

from ..geometry import heading, smoothstep
from ..rig import Pose


@dataclass(frozen=True)
class Motion:
    """Poses by frame, from frame 0. A loop's last key is its first again."""

    keys: dict[int, Pose]
    loop: bool = False

    def __len__(self) -> int:
        return max(self.keys) + (not self.loop)

    def at(self, time: float) -> Pose:
        """The pose at a time in frames. A smear arrives at full speed."""
        start = max(key for key in self.keys if key <= max(time, 0))
        end = min((key for key in self.keys if key > start), default=start + 1)
        goal = self.keys.get(end, self.keys[start])
        along = max(time - start, 0) / (end - start)
        pose = self.keys[start].towards(
            goal, along if goal.smear else smoothstep(0, 1, along))
        return replace(pose, ripple=time / len(self),
                       smear=goal.smear if along else pose.smear)


def _stand(rest: Pose) -> Motion:
    def breath(turn: float) -> Pose:
        now, late = (math.sin((turn - lag) * math.tau) for lag in (0, 0.16))
        return replace(rest, hip=rest.hip + 2.4j * now,
                       nod=rest.nod + 1.8 * late, lean=rest.lean + now,
                       weapon=rest.weapon + 2.5 * late,
                       offhand=rest.offhand + 1.5 * late,
                       near_arm=rest.near_arm + 3 * late,
                       wind=rest.wind + 4 * late)
    return Motion({frame: breath(frame / 8) for frame in range(9)}, True)


def _run(rest: Pose) -> Motion:
    def foot(turn: float) -> complex:
        swing = heading(turn * 360)
        return complex(42 * swing.real - 4,
                       min(0, 28 * (swing * heading(20)).imag - 10))

    def stride(turn: float) -> Pose:
        swing = math.cos(turn * math.tau)
        return replace(
            rest, hip=4 - 64j + 4j * math.sin(turn * 2 * math.tau - 1.2),
            near_foot=foot(turn), far_foot=foot(turn + 0.5), lean=22, nod=-7,
            near_arm=146 + 14 * swing, near_reach=0.9, weapon=188 + 6 * swing,
            far_arm=36 - 12 * swing, offhand=rest.offhand + 18, wind=48)
    return Motion({frame: stride(frame / 6) for frame in range(7)}, True)


def _struck(rest: Pose) -> Pose:
    return replace(rest, hip=-20 - 62j, far_foot=20 - 12j, near_foot=-34,
                   lean=-22, nod=-12, near_arm=150, near_reach=0.9,
                   weapon=rest.weapon - 26, far_arm=8, far_reach=0.95,
                   offhand=rest.offhand - 4, wind=-10, face="hurt")


def _hurt(rest: Pose) -> Motion:
    braced = replace(rest, hip=-18 - 55j, near_foot=-36, far_foot=14, lean=12,
                     nod=9, wind=-4, face="hurt")
    return Motion({0: _struck(rest), 2: braced, 3: braced.towards(rest, 0.6)})


def _die(rest: Pose) -> Motion:
    flung = replace(_struck(rest), hip=-26 - 70j, lean=-34, near_foot=-30 - 8j,
                    far_foot=16 - 26j)
    knelt = replace(rest, hip=-22 - 24j, near_foot=-60, far_foot=-44, lean=8,
                    nod=-4, near_arm=100, near_reach=0.9, weapon=8,
                    far_arm=50, far_reach=0.9, offhand=30, wind=44,
                    face="hurt")
    slumped = replace(knelt, hip=-26 - 17j, lean=30, nod=20, near_arm=85,
                      far_arm=68, offhand=64, weapon=4, wind=-10, face="shut")
    return Motion({0: flung, 2: knelt, 3: knelt.towards(slumped, 0.6),
                   4: slumped})


def _cheer(raised: Pose) -> Motion:
    low = replace(raised, hip=-58j, near_foot=-18, far_foot=18, lean=3, nod=3,
                  wind=26, face="glad")
    high = replace(low, hip=-88j, near_foot=-24 - 34j, far_foot=10 - 22j,
                   lean=-6, nod=-7, near_arm=raised.near_arm - 12,
                   far_arm=raised.far_arm - 12, wind=4)
    return Motion({0: low, 3: high, 6: low}, True)


def _blow(rest: Pose, start: Pose, wound: Pose, strike: Pose,
          spent: Pose) -> Motion:
    """Frame 4 is the hit. `start` is at rest, with angles that wind up."""
    return Motion({0: start.towards(wound, 0.45), 2: wound,
                   4: replace(strike, smear=True),
                   5: replace(spent, smear=True),
                   6: spent.towards(rest, 0.06),
                   7: spent.towards(rest, 0.5), 8: rest.towards(spent, 0.12)})


def _lunge(pose: Pose) -> Pose:
    return replace(pose, hip=30 - 50j, lean=22, nod=-9, far_foot=66,
                   near_foot=-24, twist=0.9, near_arm=4, near_reach=0.98,
                   far_arm=140, far_reach=0.7, wind=50, face="fierce")


def _chop(rest: Pose) -> Motion:
    wound = replace(rest, hip=-14 - 62j, lean=-13, far_foot=24 - 10j,
                    near_arm=-158, near_reach=0.92, weapon=-150, far_arm=14,
                    far_reach=0.85, wind=0, face="fierce")
    strike = replace(_lunge(wound), weapon=0)
    spent = replace(strike, hip=33 - 45j, lean=29, near_arm=30, weapon=22,
                    wind=32)
    return _blow(rest, replace(rest, near_arm=rest.near_arm - 360,
                               weapon=-90), wound, strike, spent)


def _rising_cut(rest: Pose) -> Motion:
    wound = replace(rest, hip=-12 - 46j, lean=26, nod=-12, near_foot=-38,
                    near_arm=165, near_reach=0.95, weapon=186, twist=-0.2,
                    far_arm=30, wind=4, face="fierce")
    strike = replace(_lunge(wound), weapon=-4)
    spent = replace(strike, hip=36 - 58j, lean=4, near_arm=-16, weapon=-52,
                    wind=36)
    return _blow(rest, replace(rest, weapon=150), wound, strike, spent)


def _rally(rest: Pose, raised: Pose) -> Motion:
    """Gathers, rises, and at frame 5 lets the power go."""
    gather = replace(rest, hip=-5 - 54j, lean=13, nod=12, far_reach=0.75,
                     wind=0, charge=0.3, face="shut")
    raised = replace(raised, hip=-69j, lean=-9, nod=-7, wind=44, charge=0.8,
                     face="fierce")
    return Motion({0: rest.towards(gather, 0.6), 1: gather,
                   2: replace(gather, hip=gather.hip + 3j, charge=0.5),
                   4: raised, 5: replace(raised, charge=1.2, wind=56),
                   6: replace(raised, hip=-66j, lean=-6, charge=0.6),
                   7: replace(raised.towards(rest, 0.6), face="calm")})


def _point(rest: Pose) -> Motion:
    """Frame 4 flicks a spell from the staff."""
    back = replace(rest, hip=-10 - 64j, lean=-12, far_arm=-6, far_reach=0.98,
                   offhand=4, near_arm=140, wind=0, charge=0.6, face="fierce")
    thrust = replace(back, hip=16 - 56j, lean=17, nod=-7, far_foot=42,
                     far_arm=6, offhand=56, near_arm=165, wind=48, charge=1)
    return Motion({0: rest.towards(back, 0.5), 2: back, 4: thrust,
                   5: replace(thrust, offhand=62, wind=34, charge=0.4),
                   6: thrust.towards(rest, 0.5),
                   7: rest.towards(thrust, 0.12)})


def _shoot(rest: Pose, rise: float) -> Motion:
    """Frame 4 looses the arrow, `rise` degrees upwards."""
    nock = replace(rest, lean=4, far_arm=14, far_reach=0.85, offhand=8,
                   near_arm=10, near_reach=0.95, weapon=0, nocked=True)
    drawn = replace(nock, hip=-6 - 60j, lean=-6 - rise / 3, nod=-rise / 4,
                    far_arm=-rise, far_reach=1, offhand=-rise, near_arm=10,
                    near_reach=0.3, near_foot=-34, far_foot=28, face="fierce")
    loosed = replace(drawn, lean=drawn.lean - 5, near_arm=185, near_reach=0.7,
                     offhand=8 - rise, wind=42, nocked=False)
    return Motion({0: nock, 1: nock.towards(drawn, 0.7), 3: drawn, 4: loosed,
                   5: replace(loosed, near_reach=0.95, wind=26),
                   6: loosed.towards(rest, 0.5), 7: rest.towards(loosed, 0.1)})


def _aloft(rest: Pose) -> Pose:
    """Holds the weapon high, clear of the face."""
    return replace(rest, twist=0.95, near_arm=-8, near_reach=1, weapon=-68,
                   far_arm=140)


def _hailing(rest: Pose) -> Pose:
    """Holds the staff or bow high."""
    return replace(rest, far_arm=-16, far_reach=1, offhand=rest.offhand + 2,
                   near_arm=178, near_reach=0.95)


_SWORD = Pose(hip=-64j, near_foot=-27, far_foot=25, near_arm=116,
              near_reach=0.86, weapon=16, far_arm=42, far_reach=0.72, wind=14)
_SABRE = replace(_SWORD, hip=-61j, near_foot=-33, far_foot=29, lean=9, nod=-3,
                 weapon=12, far_arm=66, wind=20)
_STAFF = Pose(hip=-67j, near_foot=-16, far_foot=15, lean=1, near_arm=118,
              near_reach=0.92, far_arm=30, far_reach=0.95, offhand=14, wind=12)
_BOW = replace(_STAFF, hip=-66j, near_foot=-23, far_foot=21, far_arm=44,
               offhand=24)
_HULK = replace(_SWORD, near_foot=-36, far_foot=34, near_arm=108, weapon=8,
                far_arm=56)

# A style is a resting pose, a raised one, and an attack.
_STYLES = {
    "sword": (_SWORD, _aloft(_SWORD), _chop(_SWORD)),
    "sabre": (_SABRE, _aloft(_SABRE), _rising_cut(_SABRE)),
    "hulk": (_HULK, _aloft(_HULK), _chop(_HULK)),
    "staff": (_STAFF, _hailing(_STAFF), _point(_STAFF)),
    "bow": (_BOW, _hailing(_BOW), _shoot(_BOW, 0)),
}


def motions(style: str) -> dict[str, Motion]:
    """Every clip of a fighting style."""
    rest, raised, attack = _STYLES[style]
    cast = _shoot(rest, 34) if style == "bow" else _rally(rest, raised)
    return {"stand": _stand(rest), "run": _run(rest), "attack": attack,
            "chop": _chop(rest), "cast": cast, "defense": _hurt(rest),
            "dead": _die(rest), "victory": _cheer(raised)}
