"""The key poses of every clip, by fighting style."""

import math
from dataclasses import replace

from .geometry import heading
from .rig import Pose

Clips = dict[str, list[Pose]]


def _rippling(poses: list[Pose]) -> list[Pose]:
    return [replace(pose, ripple=index / len(poses))
            for index, pose in enumerate(poses)]


def _stand(rest: Pose) -> list[Pose]:
    def breath(turn: float) -> Pose:
        now, late = (math.sin((turn - lag) * math.tau) for lag in (0, 0.15))
        return replace(rest, hip=rest.hip + 1.5j * now, nod=rest.nod + late,
                       lean=rest.lean + now * 0.8,
                       weapon=rest.weapon + 2 * late,
                       far_arm=rest.far_arm + 2.5 * late)
    return [breath(frame / 8) for frame in range(8)]


def stride(rest: Pose, turn: float) -> Pose:
    """A runner, part of the way through two steps."""
    def foot(phase: float) -> complex:
        swing = heading(phase * 360)
        return complex(36 * swing.real - 2,
                       min(0, 24 * (swing * heading(20)).imag - 7))

    swing = math.cos(turn * math.tau)
    return replace(
        rest, hip=4 - 63j + 3j * math.sin(turn * 2 * math.tau - 1.2),
        near_foot=foot(turn), far_foot=foot(turn + 0.5), lean=24, nod=-8,
        near_arm=132 + 14 * swing, near_reach=0.85, weapon=186 + 6 * swing,
        far_arm=48 - 14 * swing, wind=52, face="fierce")


def _run(rest: Pose) -> list[Pose]:
    return [stride(rest, frame / 8) for frame in range(8)]


def _recoil(rest: Pose) -> Pose:
    return replace(rest, hip=-17 - 61j, far_foot=20 - 7j, near_foot=-33,
                   lean=-25, nod=-14, near_arm=128, near_reach=0.85,
                   weapon=rest.weapon - 32, far_arm=5, far_reach=0.8,
                   offhand=-22, wind=-14, face="hurt")


def _defense(rest: Pose) -> list[Pose]:
    struck = _recoil(rest)
    braced = replace(rest, hip=-17 - 53j, near_foot=-36, far_foot=16, lean=14,
                     nod=12, far_reach=0.5, wind=0, face="hurt")
    return [struck, struck.towards(braced, 0.3), braced,
            braced.towards(rest, 0.45), rest.towards(braced, 0.15)]


def _dead(rest: Pose) -> list[Pose]:
    struck = _recoil(rest)
    flung = replace(struck, hip=-20 - 58j, lean=-48, near_foot=-8 - 8j,
                    far_foot=34 - 28j, near_arm=60, far_arm=-30, weapon=-80,
                    far_reach=0.95, wind=-8)
    falling = replace(flung, hip=-16 - 30j, lean=-70, nod=-24, weapon=-50,
                      near_foot=34 - 22j, far_foot=42 - 42j, near_arm=-5,
                      far_arm=-55, offhand=-50)
    down = replace(falling, hip=-8 - 6j, lean=-88, nod=-36, near_foot=58,
                   far_foot=38, near_arm=-3, near_reach=0.95, weapon=-5,
                   far_arm=8, far_reach=0.7, offhand=-82, wind=20)
    landed = replace(down, near_foot=52 - 22j, far_foot=44 - 30j, weapon=-22,
                     near_arm=-14, far_arm=-25)
    bounce = replace(down.towards(landed, 0.5), hip=-8 - 12j, lean=-80)
    return [struck, struck.towards(flung, 0.5), flung, falling, landed,
            bounce, down.towards(bounce, 0.3), down]


def _swing(rest: Pose, wound: Pose, strike: Pose, spent: Pose) -> list[Pose]:
    """Nine frames, of which frame 4, counting from 0, is the hit."""
    return [rest.towards(wound, 0.35), wound.towards(rest, 0.15), wound,
            replace(wound.towards(strike, 0.4), smear=True),
            replace(strike, smear=True), replace(spent, smear=True),
            spent.towards(rest, 0.08), spent.towards(rest, 0.45),
            rest.towards(spent, 0.15)]


def _chop(rest: Pose) -> list[Pose]:
    wound = replace(rest, hip=-12 - 62j, lean=-14, far_foot=22 - 7j,
                    near_arm=-128, near_reach=0.82, weapon=-178, far_arm=15,
                    far_reach=0.8, wind=0, face="fierce")
    strike = replace(wound, hip=30 - 48j, lean=27, nod=-8, far_foot=66,
                     near_foot=-22, twist=0.9, near_arm=6, near_reach=0.98,
                     weapon=2, far_arm=120, far_reach=0.6, offhand=20, wind=48)
    spent = replace(strike, hip=32 - 45j, lean=33, near_arm=34, weapon=10,
                    wind=30)
    frames = _swing(rest, wound, strike, spent)
    # The hand rises in front of the body, and the weapon stays ahead of it.
    frames[0] = replace(frames[0], near_arm=-15, near_reach=0.7, weapon=-62)
    return frames


def _rising_cut(rest: Pose) -> list[Pose]:
    wound = replace(rest, hip=-12 - 48j, lean=26, nod=-12, near_foot=-36,
                    near_arm=160, near_reach=0.9, weapon=176, twist=-0.2,
                    far_arm=40, wind=4, face="fierce")
    strike = replace(wound, hip=32 - 50j, lean=20, far_foot=66, near_foot=-20,
                     twist=0.9, near_arm=2, near_reach=0.98, weapon=-8,
                     far_arm=140, far_reach=0.8, wind=55)
    spent = replace(strike, hip=36 - 56j, lean=4, near_arm=-14, weapon=-58,
                    wind=38)
    frames = _swing(rest, wound, strike, spent)
    frames[0] = replace(frames[0], weapon=148)
    frames[3] = replace(frames[3], weapon=150, near_arm=120, smear=False)
    return frames


def _cast(rest: Pose) -> list[Pose]:
    """Ten frames, of which frame 6 lets the spell go."""
    gather = replace(rest, hip=-6 - 57j, lean=12, nod=12, near_arm=70,
                     near_reach=0.5, weapon=-100, far_reach=0.45, charge=0.3)
    raised = replace(rest, hip=-4 - 67j, lean=-10, nod=-10, near_arm=-125,
                     near_reach=0.8, weapon=-84, far_arm=-20, far_reach=0.9,
                     wind=34, charge=0.8, face="fierce")
    thrust = replace(raised, hip=12 - 57j, lean=17, far_foot=38, twist=0.8,
                     near_arm=14, near_reach=0.95, weapon=-44, far_arm=130,
                     wind=48, charge=1.25)
    return [rest.towards(gather, 0.6), gather,
            replace(raised, near_arm=-150, near_reach=0.55, charge=0.5),
            raised, replace(raised, charge=1.05, wind=42),
            replace(raised, charge=0.9, lean=-14, weapon=-96), thrust,
            replace(thrust, charge=0.7, wind=36), thrust.towards(rest, 0.5),
            rest.towards(thrust, 0.15)]


def _shoot(rest: Pose) -> list[Pose]:
    """Nine frames, of which frame 5 looses the arrow."""
    nock = replace(rest, lean=2, far_arm=8, far_reach=0.8, offhand=6,
                   near_arm=4, near_reach=0.9, weapon=0, nocked=True)
    drawn = replace(nock, hip=-6 - 60j, lean=-7, far_arm=-5, far_reach=1,
                    offhand=-4, near_arm=-18, near_reach=0.26, near_foot=-32,
                    far_foot=27, face="fierce")
    loosed = replace(drawn, lean=-11, near_arm=-160, near_reach=0.55,
                     offhand=6, wind=34, nocked=False)
    return [replace(rest.towards(nock, 0.5), near_reach=0.6), nock,
            nock.towards(drawn, 0.6), drawn.towards(nock, 0.1), drawn, loosed,
            replace(loosed, near_arm=-185, near_reach=0.7, wind=22),
            replace(loosed.towards(rest, 0.5), near_arm=135),
            replace(rest.towards(loosed, 0.15), near_arm=108)]


def _roar(rest: Pose) -> list[Pose]:
    """Ten frames, of which frame 3 starts the roar."""
    crouch = replace(rest, hip=-4 - 50j, lean=24, nod=14, near_reach=0.6,
                     far_arm=90, far_reach=0.6)
    roar = replace(rest, hip=2 - 65j, lean=-24, nod=-14, near_arm=205,
                   near_reach=0.8, weapon=-105, far_arm=-40, far_reach=0.8,
                   offhand=-70, wind=30, face="fierce")
    shaken = replace(roar, hip=roar.hip + 2, lean=-21, nod=-20, weapon=-101)
    return [rest.towards(crouch, 0.6), crouch, crouch.towards(roar, 0.4),
            roar, shaken, roar, shaken, roar, roar.towards(rest, 0.5),
            rest.towards(roar, 0.15)]


_GUARD = Pose(near_arm=100, near_reach=0.78, weapon=-24)
_LOW_GUARD = Pose(hip=-60j, near_foot=-30, far_foot=28, lean=9, near_arm=104,
                  near_reach=0.86, weapon=17, far_arm=78, far_reach=0.7,
                  wind=26)
_STAFF = Pose(hip=-67j, near_foot=-14, far_foot=14, lean=2, near_arm=124,
              near_reach=0.93, weapon=-92, far_arm=42, far_reach=0.7)
_BOW = Pose(hip=-65j, near_foot=-22, far_foot=20, lean=3, near_arm=108,
            near_reach=0.88, weapon=20, far_arm=52, far_reach=0.88, offhand=16)
_HULK = Pose(near_foot=-32, far_foot=30, near_arm=108, near_reach=0.88,
             weapon=6, far_arm=52, far_reach=0.72, offhand=40)

# A style is a resting pose, and the clips that it adds to the common ones.
_STYLES = {
    "sword": (_GUARD, {"attack": _chop, "cast": _roar}),
    "sabre": (_LOW_GUARD, {"attack": _rising_cut}),
    "staff": (_STAFF, {"attack": _chop, "cast": _cast}),
    "bow": (_BOW, {"shoot": _shoot}),
    "club": (_HULK, {"attack": _chop, "cast": _roar}),
}
_COMMON = {"stand": _stand, "run": _run, "defense": _defense, "dead": _dead}


def clips(style: str) -> Clips:
    """The poses of each clip in a fighting style, one for each frame."""
    rest, own = _STYLES[style]
    return {name: _rippling(make(rest))
            for name, make in (_COMMON | own).items()}
