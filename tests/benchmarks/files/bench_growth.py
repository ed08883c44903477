"""Grows a project tenfold in one respect at a time, and times riposte-cli on both sizes.

Words after the program's path pick the rows whose titles contain them."""
import json
import sys
import tempfile
from pathlib import Path
from typing import Any, Callable

from costs import Cost, measure, print_growth

Json = dict[str, Any]
Shape = Callable[[range], Json]


def battle(cmds: list[str], **hero: object) -> Json:
    return {"cast": {"A": hero, "B": {"side": "right"}},
            "commands": [{"attacker": "A", "target": "B", "hurt": 0, "cmd": cmd} for cmd in cmds]}


def project(cmds: list[str], hero: Json, **sections: object) -> Json:
    return {"riposte": 1, "characters": {"hero": hero},
            "battles": {"b": battle(cmds, character="hero")}, **sections}


def move(*steps: Json, **keys: object) -> Json:
    return {"steps": [*steps, {"do": "damage"}], **keys}


def playing(steps: list[Json], hero: Json, **sections: object) -> Json:
    return project(["m"], hero, moves={"m": move(*steps)}, **sections)


def moves(ids: range, prefix: str = "m") -> Json:
    return project([f"{prefix}{i}" for i in ids], {},
                   moves={f"{prefix}{i}": move(amount=i) for i in ids})


def battles(ids: range, **extras: Json) -> Json:
    return {"riposte": 1, "battles": {f"b{i}": {
        "cast": {"A": {}, "B": {"side": "right"}, **extras},
        "commands": [{"attacker": "A", "target": "B", "hurt": 100}]} for i in ids}}


def commands(hurts: list[int], **keys: object) -> Json:
    return {"riposte": 1, "battles": {"b": {"commands": [
        {"attacker": "A", "target": "B", "hurt": hurt, **keys} for hurt in hurts]}}}


def machine(states: Json, rows: list[Json], cast: Json | None = None, **keys: object) -> Json:
    return {"riposte": 1, "characters": {"hero": {"machine": "m"}},
            "machines": {"m": {"states": states, "transitions": rows}},
            "battles": {"b": {"cast": cast or {"A": {"character": "hero"}}, **keys}}}


SHAPES: dict[str, Shape] = {
    "states with any-state rows": lambda ids: machine(
        {f"s{i}": {"enter": [{"do": "wait"}, {"do": "send", "event": f"e{i + 1}"}]} for i in ids},
        [{"event": f"e{i}", "to": f"s{i}"} for i in ids], limit=86400),
    "tenths of an actor with a machine": lambda ids: machine(
        {"s": {"enter": [{"do": "target"}, {"do": "wait"}, {"do": "damage", "amount": 1}]}},
        [{"event": "finished", "to": "s"}], limit=8,
        cast={f"a{i}": {"character": "hero", "side": ("left", "right")[i // 10 % 2]}
              for i in ids[::10]}),
    "hand-sent events": lambda ids: machine(
        {"s": {}}, [{"event": "e", "to": "s"}], limit=86400,
        events=[{"tick": i, "actor": "A", "event": "e"} for i in reversed(ids)]),
    "timers": lambda ids: playing(
        [{"do": "timer", "name": f"t{i}", "ms": 300000} for i in ids], {}),
    "moves": moves,
    "battles": battles,
    "sprite aliases": lambda ids: playing(
        [{"do": "play", "clip": f"a{i}"} for i in ids], {"sprite": "s"},
        sprites={"s": {"aliases": {f"a{i}": f"c{i}" for i in ids},
                       "clips": {f"c{i}": {} for i in ids}}}),
    "own moves": lambda ids: project(
        [f"s{i}" for i in ids], {"moves": {f"s{i}": "attack" for i in ids}}),
    "skill ids": lambda ids: project(
        [f"{i}" for i in ids], {}, moves={f"m{i}": move(id=f"{i}") for i in ids}),
    "character ids": lambda ids: {
        "riposte": 1, "characters": {f"c{i}": {"id": f"{i}"} for i in ids},
        "battles": {f"b{i}": battle(["attack"], character=f"{i}") for i in ids}},
    "sprites": lambda ids: playing(
        [{"do": "effect", "sprite": f"s{i}"} for i in ids], {},
        sprites={f"s{i}": {"clips": {"c": {}}} for i in ids}),
    "statuses": lambda ids: playing(
        [{"do": "status", "status": f"s{i}"} for i in ids], {},
        statuses={f"s{i}": {} for i in ids}),
    "stats": lambda ids: playing(
        [{"do": "set", "stat": f"s{i}", "value": f"self.s{i} + 1"} for i in ids],
        {"stats": {f"s{i}": i for i in ids}}),
    "markers": lambda ids: playing([], {"sprite": "s"}, sprites={"s": {"clips": {"idle": {
        "frames": min(len(ids) // 2, 10000), "markers": {f"k{i}": i // 2 for i in ids}}}}}),
    "rules": lambda ids: project([], {"rules": [{"when": f"self.hp > {i}"} for i in ids]}),
    "expression keys": lambda ids: playing(
        [{"do": "wait", "ms": f"cmd.k{i}"} for i in ids], {}),
    "triggers": lambda ids: {
        "riposte": 1, "battles": {"b": {"arena": "a", "cast": {"A": {"cell": [0, 0]}}, "commands": [
            {"attacker": "A", "cmd": "walk", "path": "6"} for _ in ids]}},
        "arenas": {"a": {"grid": {
            "rows": ["." + "!" * 199] * (len(ids) // 100),
            "triggers": {f"t{i}": [i % 100 + 1, i // 100] for i in reversed(ids)}}}}},
}

# The base, and what each side makes of it.
MERGES: dict[str, Callable[[range], list[Json]]] = {
    "renamed moves": lambda ids: [moves(ids), moves(ids, "n"), {**moves(ids), "stage": {}}],
    "deleted actors": lambda ids: [battles(ids, C={}), battles(ids), battles(ids, C={}, D={})],
    "added battles": lambda ids: [battles(ids[:1]), battles(ids[::2]), battles(ids[::3])],
    "edited rows": lambda ids: [commands([*ids]), commands([*ids], crit=True),
                                commands([*ids[:-1], -1])],
    "reversed rows": lambda ids: [commands([*ids]), commands([*ids[::-1]]), commands([*ids[1:]])],
}


def time_call(command: str, projects: list[Json]) -> Cost:
    with tempfile.TemporaryDirectory() as scratch:
        paths = [Path(scratch) / f"{i}.riposte.json" for i in range(len(projects))]
        for path, contents in zip(paths, projects):
            path.write_text(json.dumps(contents))
        return measure(sys.argv[1], command, *paths)


def compare(title: str, command: str, make: Callable[[range], list[Json]]) -> None:
    if all(word in title for word in sys.argv[2:]):
        print_growth(title, *(time_call(command, make(range(n))) for n in (2000, 20000)))


def bench_shape(name: str, shape: Shape) -> None:
    compare(f"run with 2,000 {name}", "run", lambda ids: [shape(ids)])


if __name__ == "__main__":
    for row in SHAPES.items():
        bench_shape(*row)
    for subject, versions in MERGES.items():
        compare(f"merge of 2,000 {subject}", "merge", versions)
