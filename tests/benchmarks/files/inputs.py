"""Large projects, command files and reports, written piece by piece so that this process stays
small: a child's peak memory starts from its parent's."""
import csv
import json
import os
import random
import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Callable, Iterable, Iterator, TextIO

DUEL = Path(os.environ["RIPOSTE_DATA_DIR"]) / "examples/duel"
ACTORS = ["A", "B", "C", "D"]
CHINESE = dict(zip(ACTORS, ["赵云", "吕布", "孙尚香", "诸葛亮"]))

Command = dict[str, Any]
Shape = Callable[[Command], Command]


@dataclass(frozen=True)
class Size:
    characters: int = 50  # five of them share a sprite
    moves: int = 200
    battles: int = 100
    commands: int = 1000  # in each battle


USUAL = Size()
WIDE = Size(500, 2000, 1000)
LONG = Size(commands=10000)


def plain(command: Command) -> Command:
    return command


def with_results(command: Command) -> Command:
    hits = [{"hurt": command["hurt"]}, {"hurt": 7, "crit": True}]
    results = [{"target": command["target"], "hits": hits},
               {"target": command["attacker"], "heal": 5}]
    return {"attacker": command["attacker"], "cmd": command["cmd"], "results": results}


def with_extra_keys(command: Command) -> Command:
    return {**command, "power": command["hurt"] % 9, "element": "fire", "rate": 0.25, "id": "1001"}


def in_chinese(command: Command) -> Command:
    names = {key: CHINESE[command[key]] for key in ("attacker", "target")}
    return {**command, **names, "备注": "会心一击"}


def make_commands(count: int, n_moves: int, seed: int = 0) -> Iterator[Command]:
    dice = random.Random(seed)
    moves = [f"move-{dice.randrange(n_moves)}" for _ in range(20)]
    for i in range(count):
        bits = dice.getrandbits(24)
        yield {"attacker": ACTORS[i % 4], "target": ACTORS[(i + 1 + bits % 2 * 2) % 4],
               "hurt": 1 + bits % 499, "cmd": moves[bits // 499 % 20]}


def write_array(file: TextIO, items: Iterable[object], indent: str = "        ") -> None:
    encode = json.JSONEncoder(ensure_ascii=False).encode
    file.write("[")
    file.writelines(f"{',' if i else ''}\n{indent}{encode(item)}" for i, item in enumerate(items))
    file.write("\n]")


def describe_things(size: Size) -> dict[str, Any]:
    duel = json.loads((DUEL / "duel.riposte.json").read_text(encoding="utf-8"))
    art = list(duel["sprites"].values())
    return {
        "riposte": 1,
        "sprites": {f"sprite-{i}": art[i % len(art)] for i in range(size.characters // 5)},
        "moves": {f"move-{i}": {"steps": [{"do": "move", "to": "front", "ms": 100 + i % 50},
                                          {"do": "damage"},
                                          {"do": "move", "to": "home", "ms": 100}]}
                  for i in range(size.moves)},
        "characters": {f"character-{i}": {"sprite": f"sprite-{i // 5}", "stats": {"hp": 10**8}}
                       for i in range(size.characters)},
        "arenas": duel["arenas"],
    }


def write_project(path: Path, size: Size, shape: Shape = plain) -> Path:
    """The art of the Duel example is copied beside it."""
    shutil.copytree(DUEL / "art", path.parent / "art", dirs_exist_ok=True)
    with path.open("w", encoding="utf-8") as file:
        file.write(json.dumps(describe_things(size)).removesuffix("}") + ', "battles": {')
        for i in range(size.battles):
            cast = {name: {"character": f"character-{(i + 7 * j) % size.characters}",
                           "side": ["left", "right"][j % 2]} for j, name in enumerate(ACTORS)}
            file.write(f'{"," if i else ""}\n"battle-{i}": {{"arena": "terrace", '
                       f'"cast": {json.dumps(cast)}, "commands": ')
            write_array(file, map(shape, make_commands(size.commands, size.moves, i)))
            file.write("}")
        file.write("}}\n")
    return path


def write_edited(path: Path, project: Path, first: int) -> Path:
    """A copy in which every 1000th line from the first on, if it is a command, is critical."""
    with project.open(encoding="utf-8") as lines, path.open("w", encoding="utf-8") as file:
        file.writelines(line.replace('"hurt"', '"crit": true, "hurt"') if i % 1000 == first
                        else line for i, line in enumerate(lines))
    return path


def write_commands(path: Path, count: int) -> Path:
    """As JSON, JSON Lines or CSV, by the suffix."""
    commands = make_commands(count, USUAL.moves)
    with path.open("w", encoding="utf-8", newline="") as file:
        if path.suffix == ".csv":
            table = csv.DictWriter(file, ["attacker", "target", "hurt", "cmd"])
            table.writeheader()
            table.writerows(commands)
        elif path.suffix == ".jsonl":
            file.writelines(json.dumps(command) + "\n" for command in commands)
        else:
            write_array(file, commands, "  ")
    return path


def write_report(path: Path, count: int) -> Path:
    units = [{"uid": name, "team": i % 2, "pos": i // 2, "hp": 10**8}
             for i, name in enumerate(ACTORS)]
    with path.open("w", encoding="utf-8") as file:
        file.write(f'{{"units": {json.dumps(units)}, "actions": ')
        write_array(file, ({"caster": command["attacker"], "skill": command["cmd"],
                            "effects": [{"target": command["target"], "damage": command["hurt"]}]}
                           for command in make_commands(count, USUAL.moves)), "")
        file.write("}")
    return path
