"""One skeleton that bends any character's drawing into a pose."""

import cmath
import math
from dataclasses import dataclass, fields, replace

from .canvas import WHITE, Colour
from .cel import SHADE
from .drawing import Drawing, Shape
from .geometry import (Warp, ellipse, heading, placed, rod, smoothstep,
                       spline, unit)

STANDARD_LEG = 70


@dataclass(frozen=True)
class Pose:
    """A body facing right. Angles are degrees: 0 forward, 90 down.

    The hip and feet are measured from the ground under a body with
    standard legs. A hand has an angle from its shoulder, and a reach as a
    part of the arm's length. The near hand holds the weapon.
    """

    hip: complex = -63j
    near_foot: complex = -25
    far_foot: complex = 23
    lean: float = 5
    nod: float = 0
    twist: float = 0  # 1 swings the near shoulder right round to the front
    near_arm: float = 95
    near_reach: float = 0.8
    far_arm: float = 55
    far_reach: float = 0.65
    weapon: float = -30
    offhand: float = 0
    grip: float = 0  # 1 puts the far hand on the weapon too
    wind: float = 8  # how far cloth and hair stream backwards
    ripple: float = 0  # the phase of their waves, in turns
    charge: float = 0  # the brightness of magic at the weapon's tip
    face: str = "calm"
    nocked: bool = False
    smear: bool = False  # trail the weapon from the pose before

    def towards(self, other: "Pose", amount: float) -> "Pose":
        """An in-between, with this pose's face and switches."""
        pairs = {f.name: (getattr(self, f.name), getattr(other, f.name))
                 for f in fields(self) if f.type in (float, complex)}
        return replace(self, **{name: a + (b - a) * amount
                                for name, (a, b) in pairs.items()})


class Limb:
    """Two bones that reach for a goal; `bend` picks the joint's side."""

    def __init__(self, root: complex, goal: complex, length: float,
                 bend: int) -> None:
        self.bone = length / 2
        span = min(abs(goal - root), length * 0.995)
        aim = unit(goal - root)
        self.fold = bend * math.acos(span / length)
        self.upper = aim * cmath.rect(1, -self.fold)
        self.lower = aim * cmath.rect(1, self.fold)
        self.joint = root + self.upper * self.bone
        self.end = root + aim * span

    def warp(self, point: complex) -> complex:
        """Bends a limb that is drawn hanging straight down from its root."""
        local = point - self.bone * 1j
        turn = 2 * self.fold * smoothstep(-8, 8, local.imag)
        return self.joint + local * self.upper * -1j * cmath.rect(1, turn)


class Figure:
    """A drawing in a pose, standing on the point 0."""

    def __init__(self, drawing: Drawing, pose: Pose) -> None:
        self.drawing = drawing
        self.pose = pose
        self.size = drawing.measures
        self.stride = self.size["leg"] / STANDARD_LEG
        lying = smoothstep(-50, -80, pose.lean)
        clearance = self.size["ankle"] + self.size["shoulders"] * lying * 0.95
        self.hip = pose.hip * self.stride - clearance * 1j
        self.lean = pose.lean + self.size["stoop"] * (pose.lean > -45)
        self.torso = placed(self.hip, heading(self.lean))
        self.neck = self.torso(complex(self.size["neck"], -self.size["spine"]))
        self.head = placed(self.neck, heading(pose.lean * 0.5 + pose.nod))
        self.near_leg = self._leg(-1, pose.near_foot)
        self.far_leg = self._leg(1, pose.far_foot)
        self.near_arm = self._arm(-1, heading(pose.near_arm) * pose.near_reach)
        self.far_arm = self._arm(1, heading(pose.far_arm) * pose.far_reach)
        self.weapon = placed(self.near_arm.end, heading(pose.weapon))
        self.offhand = placed(self.far_arm.end, heading(pose.offhand))
        self.tip = (self.offhand(self.size["staff"] * -1j)
                    if "staff" in self.size
                    else self.weapon(self.size["weapon"]))

    def shapes(self) -> list[Shape]:
        """Everything to paint, back to front."""
        part = self.drawing.part
        far = part("arm", self.far_arm.warp) + self._leg_shapes(self.far_leg)
        held = self._bowstring() + part("offhand", self.offhand)
        if self.pose.twist > 0.35:
            far, held = far + held, []
        return (part("wings", self._swaying(self.neck, 16))
                + part("cape", self._cloth(self.neck))
                + part("tail", self._swaying(self.hip, 7))
                + part("back", self.torso)
                + part("hair", self._cloth(self.head(self._hair_root())))
                + part("mane", self.head)
                + [shape.tinted(SHADE, 0.16) for shape in far]
                + self._leg_shapes(self.near_leg)
                + part("skirt", self._skirt) + part("torso", self.torso)
                + part("head", self.head) + part(self.pose.face, self.head)
                + part("hat", self.head) + held + part("weapon", self.weapon)
                + part("arm", self.near_arm.warp)
                + part("shoulder", self.near_arm.warp)
                + part("hand", self.weapon) + self._magic())

    def _leg(self, side: int, foot: complex) -> Limb:
        goal = foot * self.stride - self.size["ankle"] * 1j
        root = self.torso(side * self.size["hips"])
        return Limb(root, goal, self.size["leg"], 1)

    def _arm(self, side: int, reach: complex) -> Limb:
        across = side * self.size["shoulders"] * (1 - 1.5 * self.pose.twist)
        root = self.torso(complex(across, 9 - self.size["spine"]))
        length = self.size["arm"]
        return Limb(root, root + reach * length, length, -1)

    def _hair_root(self) -> complex:
        return complex(self.size["hair_x"], self.size["hair_y"])

    def foot_turn(self, leg: Limb) -> float:
        """In radians: a planted foot is flat, and a lifted one hangs."""
        lift = -leg.end.imag - self.size["ankle"]
        loose = max(smoothstep(0, 12, lift), smoothstep(-30, -70, self.lean))
        return cmath.phase(leg.lower * -1j) * loose

    def _leg_shapes(self, leg: Limb) -> list[Shape]:
        turn = cmath.rect(1, self.foot_turn(leg))
        return (self.drawing.part("leg", leg.warp)
                + self.drawing.part("foot", placed(leg.end, turn)))

    def _skirt(self, point: complex) -> complex:
        """Hangs cloth from the hips, each edge following its own leg."""
        down = point.imag * 1j
        near, far = self.near_leg.warp(down), self.far_leg.warp(down)
        middle = near + (far - near) * smoothstep(-18, 18, point.real)
        slant = self.lean * smoothstep(-20, -70, self.lean)
        hung = middle + point.real * heading(slant) * 0.8
        waist = self.torso(point)
        return _grounded(waist + (hung - waist) * smoothstep(-6, 16,
                                                             point.imag))

    def _cloth(self, root: complex) -> Warp:
        """Streams cloth that is drawn hanging down from `root`."""
        def warp(point: complex) -> complex:
            drop = max(point.imag, 0)
            wave = math.sin(drop / 15 - self.pose.ripple * math.tau
                            + point.real / 18)
            blown = self.pose.wind * smoothstep(-30, 70, drop)
            angle = blown + self.lean * 0.6 + wave * (2.2 + blown * 0.07)
            return _grounded(root + point * heading(angle))
        return warp

    def _swaying(self, root: complex, degrees: float) -> Warp:
        """Beats what is drawn out to the sides of `root`, its tips last."""
        def warp(point: complex) -> complex:
            beat = math.sin(self.pose.ripple * math.tau - abs(point) / 60)
            swing = degrees * beat * math.tanh(-point.real / 20)
            return _grounded(root + point * heading(self.lean + swing))
        return warp

    def _bowstring(self) -> list[Shape]:
        if "bow" not in self.size:
            return []
        top, bottom = (self.offhand(complex(-13, side * self.size["bow"]))
                       for side in (-1, 1))
        hand = self.near_arm.end
        knots = [top, hand, bottom] if self.pose.nocked else [top, bottom]
        path = spline(knots, [True] * len(knots))
        string = [Shape("flat", WHITE.faded(0.85), rod(path, 1, 1))]
        if not self.pose.nocked:
            return string
        aim = unit(self.far_arm.end - hand)
        return string + self.drawing.part("arrow", placed(hand, aim))

    def _magic(self) -> list[Shape]:
        if self.pose.charge <= 0:
            return []
        return sparkle(self.tip, 46 * self.pose.charge,
                       self.drawing.colours["trail"], self.pose.ripple * 60)


def sparkle(centre: complex, radius: float, colour: Colour,
            angle: float) -> list[Shape]:
    """A star of four points in a soft light."""
    rays = [centre + heading(45 * i + angle) * radius
            * (0.09 if i % 2 else 0.75) for i in range(8)]
    return [Shape("glow", colour, ellipse(centre, radius, radius)),
            Shape("flat", colour.mix(WHITE, 0.75), rays)]


def _grounded(point: complex) -> complex:
    """Spreads out on the ground whatever would sink into it."""
    sunk = max(point.imag + 2, 0)
    return point - sunk * (0.5 + 0.92j)
