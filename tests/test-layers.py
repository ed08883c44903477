"""Usage: test-layers.py SOURCE-FOLDER RUNTIME-ARCHIVE

No folders of the source include each other in a circle, and no files of the runtime call each other
in one.
"""
import graphlib
import os
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

Graph = dict[str, set[str]]


def find_includes(source: Path) -> Graph:
    """Between folders side by side, with all that is in them. A folder's own files are no layer."""
    graph: Graph = defaultdict(set)
    for file in source.rglob("*.[ch]"):
        for name in re.findall(r'^#include "(.*)"', file.read_text(), re.MULTILINE):
            header = file.parent / name if (file.parent / name).exists() else source / name
            ours, theirs = file.parent, header.resolve().parent
            shared = Path(os.path.commonpath([ours, theirs]))
            if shared not in (ours, theirs):
                user, used = (shared / at.relative_to(shared).parts[0] for at in (ours, theirs))
                graph[str(user)].add(str(used))
    return graph


def find_calls(archive: str) -> Graph:
    listing = subprocess.check_output(["nm", "-APg", archive], text=True)
    symbols = re.findall(r"^(.*): (\w+) (\w)", listing, re.MULTILINE)
    homes = {symbol: file for file, symbol, kind in symbols if kind != "U"}
    graph: Graph = defaultdict(set)
    for file, symbol, kind in symbols:
        if kind == "U" and symbol in homes:
            graph[file].add(homes[symbol])
    return graph


for dependencies in find_includes(Path(sys.argv[1]).resolve()), find_calls(sys.argv[2]):
    assert len(dependencies) > 20, "the search found next to nothing"
    graphlib.TopologicalSorter(dependencies).prepare()
