#!/usr/bin/env python3
"""Usage: describe-header.py riposte.h

Lists the header's structs, members and constants as calls of C macros. Whoever includes the list
defines those, and so has a compiler work out each size, offset and value.
"""
import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

BLOCK = re.compile(r"^(?:typedef )?(struct|enum) (\w+ )?\{(.*?)^\} ?(\w*);", re.M | re.S)
NUMBER = re.compile(r"^#define (RP_\w+) \(?-?\d", re.M)
DECLARATION = re.compile(r"(?:const )?(\w+) ([\w\s*,\[\]]+)")
DECLARATOR = re.compile(r"(\*?)(?:const )?(\*?)(\w+)(?:\[(\w+)\])?")


def describe_struct(name: str, body: str) -> Iterator[str]:
    spare = re.search(r"\bspare\[(\d+)\]", body)
    yield f"STRUCT({name}, {spare[1] if spare else 0})"
    for declaration in filter(None, (" ".join(part.split()) for part in body.split(";"))):
        if callback := re.search(r"\(\*(\w+)\)\(", declaration):
            yield f'MEMBER({name}, {callback[1]}, "void *", 0)'
            continue
        whole = DECLARATION.fullmatch(declaration)
        for declarator in whole[2].split(", ") if whole else [""]:
            parts = DECLARATOR.fullmatch(declarator)
            if not whole or not parts:
                sys.exit(f"Cannot read “{declaration}” in {name}")
            kind = f"{whole[1]} {parts[1]}{parts[2]}".strip()
            if parts[3] != "spare" and not parts[3].endswith("_word"):
                yield f'MEMBER({name}, {parts[3]}, "{kind}", {parts[4] or 0})'


def describe_enum(name: str, body: str) -> Iterator[str]:
    """A value's word is its name in lower case, without what all of them start with."""
    values = re.findall(r"^\s*(RP_(?!N_)\w+)", body, re.M)
    start = os.path.commonprefix(values).rindex("_") + 1
    for value in values:
        yield f'CONSTANT("{name}", {value}, "{value[start:].lower()}")'


def describe(header: str) -> Iterator[str]:
    public = re.sub(r"^.*; +/\* private\b", "/*", header, flags=re.M)
    code = re.sub(r"/\*.*?\*/", "", public, flags=re.S)
    code = re.sub(r"\bunion \{(.*?)\};", r"\1", code, flags=re.S)
    for number in NUMBER.findall(code):
        yield f'CONSTANT("", {number}, "{number}")'
    for kind, tag, body, name in BLOCK.findall(code):
        yield from (describe_enum if kind == "enum" else describe_struct)(name or tag.strip(), body)


if __name__ == "__main__":
    print(*describe(Path(sys.argv[1]).read_text(encoding="utf-8")), sep="\n")
