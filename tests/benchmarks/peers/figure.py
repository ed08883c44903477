"""A DragonBones skeleton as in a game: 31 bones, IK, weighted limbs and a cape that waves."""
import json
import math
from pathlib import Path
from typing import Any

from PIL import Image

Record = dict[str, Any]

N_LIMBS = 7
N_JOINTS = 4
LENGTH = 24
N_FRAMES = 48
COLUMNS, ROWS = 12, 2  # of the squares in a mesh


def make_bones() -> list[Record]:
    bones: list[Record] = [{"name": "root"}]
    for limb in range(N_LIMBS):
        for joint in range(N_JOINTS):
            turn = 360 * limb / N_LIMBS
            bones.append({"name": f"{limb}.{joint}", "length": LENGTH,
                          "parent": f"{limb}.{joint - 1}" if joint else "root",
                          "transform": {"x": LENGTH} if joint else {"skX": turn, "skY": turn}})
    return bones + [{"name": f"goal{limb}", "parent": "root",
                     "transform": {"x": 60, "y": 50 * limb}}
                    for limb in range(2)]


def make_mesh() -> Record:
    uvs = [(x / COLUMNS, y / ROWS) for x in range(COLUMNS + 1) for y in range(ROWS + 1)]
    corners = [x * (ROWS + 1) + y for x in range(COLUMNS) for y in range(ROWS)]
    return {"type": "mesh", "name": "part", "uvs": [part for uv in uvs for part in uv],
            "vertices": [n for u, v in uvs for n in (u * N_JOINTS * LENGTH, (v - 0.5) * LENGTH)],
            "triangles": [corner + step for corner in corners
                          for step in (0, 1, ROWS + 1, 1, ROWS + 2, ROWS + 1)]}


def make_limb(limb: int) -> Record:
    """Each vertex hangs on the two nearest joints."""
    mesh, first = make_mesh(), 1 + limb * N_JOINTS
    weights: list[float] = []
    for u in mesh["uvs"][::2]:
        joint, part = divmod((0.01 + 0.98 * u) * (N_JOINTS - 1), 1)
        weights += [2, first + int(joint), 1 - part, first + int(joint) + 1, part]
    poses = [n for joint in range(N_JOINTS) for n in (first + joint, 1, 0, 0, 1, joint * LENGTH, 0)]
    return {**mesh, "weights": weights, "slotPose": [1, 0, 0, 1, 0, 0], "bonePose": poses}


def make_frames(phase: int, key: str, count: int = 0) -> list[Record]:
    """One eased wave of a number, or of a list of `count`."""
    def wave(step: int) -> Any:
        values = [round(20 * math.sin(step * math.pi / 2 + phase + i), 2)
                  for i in range(count or 1)]
        return values if count else values[0]
    return [{"duration": N_FRAMES // 4, "curve": [0.4, 0, 0.6, 1], key: wave(i)} for i in range(5)]


def write_figure(folder: Path) -> Path:
    bones, cape = make_bones(), make_mesh()
    shown = [("root", cape), *((f"{limb}.0", make_limb(limb)) for limb in range(N_LIMBS)),
             *((f"{limb}.{N_JOINTS - 1}", {"name": "part"}) for limb in range(N_LIMBS))]
    timelines = [{"name": bone["name"], "rotateFrame": make_frames(i, "rotate"),
                  **({} if "length" in bone else {"translateFrame": make_frames(i, "y")})}
                 for i, bone in enumerate(bones)]
    armature = {
        "name": "figure", "bone": bones,
        "ik": [{"name": f"ik{limb}", "bone": f"{limb}.2", "target": f"goal{limb}", "chain": 1}
               for limb in range(2)],
        "slot": [{"name": bone, "parent": bone} for bone, _ in shown],
        "skin": [{"slot": [{"name": bone, "display": [display]} for bone, display in shown]}],
        "animation": [{"name": "stand", "duration": N_FRAMES, "playTimes": 0, "bone": timelines,
                       "ffd": [{"name": "part", "slot": "root",
                                "frame": make_frames(0, "vertices", len(cape["vertices"]))}]}],
    }
    atlas = {"imagePath": "figure.png",
             "SubTexture": [{"name": "part", "x": 0, "y": 0, "width": 32, "height": 32}]}
    Image.new("RGBA", (32, 32), "teal").save(folder / "figure.png")
    path = folder / "figure.json"
    path.write_text(json.dumps({"name": "figure", "version": "5.5", "armature": [armature],
                                "textureAtlas": [atlas]}), encoding="utf-8")
    return path
