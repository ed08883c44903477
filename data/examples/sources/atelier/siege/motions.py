"""The keyed poses of every clip, by fighting style."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from ..poses import stride
from ..rig import Pose
from .armature import Ease

IN, LINEAR, OUT, BOTH = Ease.IN, Ease.LINEAR, Ease.OUT, Ease.BOTH


class Posed(NamedTuple):
    """A pose at a frame, and how the body leaves it."""

    frame: int
    pose: Pose
    ease: Ease = BOTH


@dataclass(frozen=True)
class Motion:
    """Keys from frame 0. A loop's last pose is its first again."""

    keys: list[Posed]
    hit: int = 0
    loop: bool = False
    smeared: bool = False  # the weapon leaves an arc on its way to the hit

    @property
    def length(self) -> int:
        """How many frames it lasts."""
        return self.keys[-1].frame

    def at(self, time: float) -> Pose:
        """The pose at a time in frames."""
        for key, after in zip(self.keys, self.keys[1:]):
            if time < after.frame:
                along = (time - key.frame) / (after.frame - key.frame)
                return key.pose.towards(after.pose, key.ease.apply(along))
        return self.keys[-1].pose


def _cycle(length: int, step: int, pose: Callable[[float], Pose]) -> Motion:
    return Motion([Posed(frame, pose(frame / length), LINEAR)
                   for frame in range(0, length + 1, step)], loop=True)


def _stand(rest: Pose) -> Motion:
    """Two breaths, which reach the head and the hands late, and a blink."""
    def breath(turn: float) -> Pose:
        now, late = (math.sin((turn - lag) * 2 * math.tau)
                     for lag in (0, 0.075))
        return replace(rest, hip=rest.hip + 2.6j * now + now,
                       nod=rest.nod + 2 * late, lean=rest.lean + 1.4 * now,
                       weapon=rest.weapon + 3 * late,
                       offhand=rest.offhand + 2 * late,
                       near_arm=rest.near_arm + 3 * late,
                       wind=rest.wind - 5 * late,
                       face="shut" if turn == 0.75 else "calm")
    return _cycle(80, 4, breath)


def _run(rest: Pose) -> Motion:
    carrying = replace(rest, offhand=rest.offhand + 20, grip=0)
    return _cycle(12, 1, lambda turn: stride(carrying, turn))


def _leap(rest: Pose) -> Motion:
    """Springs back, tucks, and lands on frame 7."""
    tucked = replace(rest, hip=-4 - 66j, near_foot=-20 - 14j, lean=16,
                     far_foot=18 - 24j, near_arm=rest.near_arm + 14, wind=-22)
    landed = replace(rest, hip=-8 - 48j, lean=rest.lean + 14, nod=5, wind=10)
    return Motion([Posed(0, tucked, LINEAR),
                   Posed(4, replace(tucked, lean=8), IN),
                   Posed(7, replace(rest, wind=0), OUT), Posed(9, landed),
                   Posed(13, rest)])


def _struck(rest: Pose) -> Pose:
    return replace(rest, hip=-22 - 61j, far_foot=20 - 14j, near_foot=-36,
                   lean=-26, nod=-14, near_arm=rest.near_arm + 30,
                   near_reach=0.9, weapon=rest.weapon - 26, far_arm=8,
                   far_reach=0.95, offhand=rest.offhand - 8, grip=0, wind=-16,
                   face="hurt")


def _hurt(rest: Pose) -> Motion:
    struck = _struck(rest)
    braced = replace(rest, hip=-18 - 53j, near_foot=-36, far_foot=14, lean=14,
                     nod=10, wind=0, face="hurt")
    return Motion([Posed(0, struck.towards(rest, 0.2), OUT), Posed(3, struck),
                   Posed(8, braced), Posed(13, rest)])


def _die(rest: Pose) -> Motion:
    flung = replace(_struck(rest), hip=-30 - 80j, lean=-38,
                    near_foot=-30 - 18j, far_foot=10 - 36j)
    knelt = replace(flung, hip=-26 - 22j, near_foot=-64, far_foot=-48, lean=4,
                    nod=-8, near_arm=100, weapon=8, far_arm=50, offhand=30,
                    wind=60)
    slumped = replace(knelt, hip=-28 - 17j, lean=32, nod=22, near_arm=85,
                      far_arm=68, offhand=64, weapon=4, wind=40, face="shut")
    return Motion([Posed(0, _struck(rest), OUT), Posed(4, flung, IN),
                   Posed(10, knelt, OUT),
                   Posed(12, replace(knelt, hip=-26 - 28j)),
                   Posed(18, slumped)])


def _cheer(raised: Pose) -> Motion:
    """Jumps for joy, and pumps a fist before the next jump."""
    proud = replace(raised, hip=-67j, near_foot=-18, far_foot=18, lean=-4,
                    nod=-4, wind=22, charge=0.4, face="glad")
    low = replace(proud, hip=-2 - 50j, lean=12, nod=6, charge=0.2,
                  near_reach=0.75, far_reach=0.75, wind=8)
    high = replace(proud, hip=-100j, near_foot=-26 - 52j, far_foot=10 - 36j,
                   lean=-8, nod=-8, near_arm=raised.near_arm - 14,
                   far_arm=raised.far_arm - 14, charge=0.8)
    return Motion([Posed(0, low, IN), Posed(3, proud, OUT),
                   Posed(9, high, IN), Posed(15, proud, OUT), Posed(18, low),
                   Posed(25, proud), Posed(33, replace(proud, nod=3)),
                   Posed(40, low)], loop=True)


def _blow(rest: Pose, wound: Pose, strike: Pose, spent: Pose,
          hit: int = 9) -> Motion:
    """Winds up, hangs a moment, strikes, and follows through."""
    whole = round((spent.near_arm - rest.near_arm) / 360) * 360
    home = replace(rest, near_arm=rest.near_arm + whole)
    return Motion([Posed(0, replace(rest, face="fierce"), OUT),
                   Posed(hit - 4, wound.towards(rest, 0.08), LINEAR),
                   Posed(hit - 2, wound, LINEAR), Posed(hit, strike, OUT),
                   Posed(hit + 3, spent, LINEAR),
                   Posed(hit + 7, spent.towards(home, 0.06)),
                   Posed(hit + 14, home)], hit, smeared=True)


def _lunge(pose: Pose) -> Pose:
    return replace(pose, hip=30 - 50j, lean=22, nod=-9, far_foot=66,
                   near_foot=-24, twist=0.9, near_arm=4, near_reach=0.98,
                   far_arm=140, far_reach=0.7, wind=46, face="fierce")


def _chop(rest: Pose, hit: int = 9) -> Motion:
    wound = replace(rest, hip=-16 - 63j, lean=-16, far_foot=24 - 14j,
                    near_arm=206, near_reach=0.94, weapon=-156, far_arm=10,
                    far_reach=0.88, twist=0, grip=0, wind=0, face="fierce")
    strike = replace(_lunge(wound), near_arm=374, weapon=8, twist=0.7,
                     near_reach=0.9, grip=rest.grip)
    spent = replace(strike, hip=34 - 43j, lean=31, near_arm=398, weapon=24,
                    wind=30)
    return _blow(rest, wound, strike, spent, hit)


def _rising_cut(rest: Pose) -> Motion:
    wound = replace(rest, hip=-12 - 44j, lean=28, nod=-13, near_foot=-40,
                    near_arm=165, near_reach=0.95, weapon=170, twist=-0.2,
                    far_arm=30, grip=0, wind=4, face="fierce")
    strike = replace(_lunge(wound), near_arm=-8, weapon=-30)
    spent = replace(strike, hip=36 - 60j, lean=2, near_arm=-22, weapon=-62,
                    wind=36)
    return _blow(rest, wound, strike, spent, 7)


def _flurry(rest: Pose) -> Motion:
    """Flies low with the blade ahead, and then behind."""
    ahead = replace(_lunge(rest), hip=10 - 48j, lean=36, nod=-16, grip=0,
                    near_foot=-56 - 16j, far_foot=34 - 6j, weapon=-14, wind=62)
    behind = replace(ahead, twist=0, near_arm=168, weapon=176, far_arm=24)
    return Motion([Posed(0, ahead, IN), Posed(3, behind, IN),
                   Posed(7, ahead)], loop=True)


def _rally(rest: Pose, raised: Pose) -> Motion:
    """Gathers power with closed eyes, rises, and lets it go."""
    gather = replace(rest, hip=-5 - 52j, lean=14, nod=13, far_reach=0.75,
                     wind=0, charge=0.4, face="shut")
    raised = replace(raised, hip=raised.hip - 3j, lean=-10, nod=-8, wind=54,
                     charge=1.3, face="fierce")
    return Motion([Posed(0, replace(rest, face="shut"), OUT),
                   Posed(6, gather, LINEAR),
                   Posed(9, replace(gather, hip=-6 - 49j, charge=0.6,
                                    face="fierce"), OUT),
                   Posed(14, raised),
                   Posed(26, replace(raised, lean=-5, wind=40, charge=0.6)),
                   Posed(35, rest)], 13)


def _point(rest: Pose) -> Motion:
    """Flicks a spell from the staff."""
    back = replace(rest, hip=-12 - 64j, lean=-14, far_arm=-12, far_reach=0.98,
                   offhand=-2, near_arm=140, wind=0, charge=0.7, face="fierce")
    thrust = replace(back, hip=18 - 55j, lean=18, nod=-7, far_foot=44,
                     far_arm=6, offhand=58, near_arm=168, wind=46, charge=1.1)
    return Motion([Posed(0, replace(rest, face="fierce"), OUT),
                   Posed(6, back, IN), Posed(9, thrust, OUT),
                   Posed(14, replace(thrust, offhand=66, wind=28, charge=0)),
                   Posed(23, rest)], 9)


def _shoot(rest: Pose, rise: float, hit: int) -> Motion:
    """Looses an arrow `rise` degrees upwards."""
    nock = replace(rest, lean=4, far_arm=12, far_reach=0.8, offhand=8,
                   near_arm=12, near_reach=0.98, weapon=0, nocked=True,
                   face="fierce")
    drawn = replace(nock, hip=-8 - 58j, lean=-7 - rise / 3, nod=-rise / 4,
                    far_arm=-rise, far_reach=1, offhand=-rise, near_arm=24,
                    near_reach=0.34, near_foot=-36, far_foot=30,
                    charge=rise / 40)
    loosed = replace(drawn, lean=drawn.lean - 6, near_arm=172, near_reach=0.85,
                     offhand=10 - rise, wind=42, nocked=False, charge=0)
    return Motion([Posed(0, rest, OUT), Posed(3, nock, OUT),
                   Posed(hit - 2, drawn, LINEAR),
                   Posed(hit, replace(drawn, nocked=False), OUT),
                   Posed(hit + 3, loosed, LINEAR),
                   Posed(hit + 7, replace(loosed, wind=24)),
                   Posed(hit + 15, rest)], hit)


def _aloft(rest: Pose) -> Pose:
    """Holds the weapon high, clear of the face."""
    return replace(rest, hip=-66j, twist=0.95, near_arm=-8, near_reach=1,
                   weapon=-68, far_arm=140, far_reach=0.85, grip=0)


def _hailing(rest: Pose) -> Pose:
    """Holds the staff or bow high."""
    return replace(rest, far_arm=-16, far_reach=1, offhand=rest.offhand + 2,
                   near_arm=178, near_reach=0.95)


def _floating(pose: Pose) -> Pose:
    return replace(pose, hip=-88j, near_foot=-16 - 30j, far_foot=6 - 20j)


_SWORD = Pose(hip=-62j, near_foot=-29, far_foot=27, near_arm=122,
              near_reach=0.86, weapon=20, far_arm=38, far_reach=0.78, wind=16)
_SABRE = replace(_SWORD, hip=-59j, near_foot=-35, far_foot=30, lean=9, nod=-3,
                 twist=0.4, near_arm=42, near_reach=0.8, weapon=-30,
                 far_arm=80, grip=1, wind=20)
_STAFF = Pose(hip=-66j, near_foot=-16, far_foot=15, lean=1, near_arm=118,
              near_reach=0.92, far_arm=30, far_reach=0.95, offhand=14, wind=12)
_BOW = replace(_STAFF, hip=-65j, near_foot=-25, far_foot=22, far_arm=36,
               offhand=22)
_HULK = replace(_SWORD, hip=-63j, near_foot=-36, far_foot=34, near_arm=92,
                near_reach=0.8, weapon=-4, far_arm=56, grip=1)
_LORD = replace(_HULK, hip=-65j, near_arm=108, near_reach=0.86, weapon=16,
                lean=2, grip=0)
_FLIER = replace(_SWORD, hip=-66j, near_foot=-26 - 14j, far_foot=6 - 20j,
                 lean=12, weapon=8, far_arm=60)

# A style is a resting pose, a raised one, and the clips that are its own.
_STYLES = {
    "sword": (_SWORD, _aloft(_SWORD), {"attack": _chop(_SWORD)}),
    "sabre": (_SABRE, _aloft(_SABRE), {"attack": _rising_cut(_SABRE),
                                       "chop": _chop(_SABRE, 7),
                                       "flurry": _flurry(_SABRE)}),
    "flier": (_FLIER, _aloft(_FLIER), {"attack": _rising_cut(_FLIER)}),
    "hulk": (_HULK, _aloft(_HULK), {"attack": _chop(_HULK, 14)}),
    "lord": (_LORD, _aloft(_LORD), {"attack": _chop(_LORD, 13)}),
    "staff": (_STAFF, _hailing(_STAFF), {
        "attack": _point(_STAFF),
        "cast": _rally(_STAFF, _floating(_hailing(_STAFF)))}),
    "bow": (_BOW, _hailing(_BOW), {"attack": _shoot(_BOW, 0, 11),
                                   "cast": _shoot(_BOW, 38, 16)}),
}


def motions(style: str) -> dict[str, Motion]:
    """Every clip of a fighting style."""
    rest, raised, own = _STYLES[style]
    return {"stand": _stand(rest), "run": _run(rest), "leap": _leap(rest),
            "cast": _rally(rest, raised), "defense": _hurt(rest),
            "dead": _die(rest), "victory": _cheer(raised)} | own
