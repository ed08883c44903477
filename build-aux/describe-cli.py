#!/usr/bin/env python3
"""Prints the man page of riposte-cli, or its completion for a shell, made from its own --help.

Usage: describe-cli.py RIPOSTE-CLI man|bash|zsh|fish
"""
import os
import re
import shlex
import subprocess
import sys
from typing import Iterator, NamedTuple

MAN_OPENING = r""".TH RIPOSTE\-CLI 1 "" Riposte "User Commands"
.SH NAME
riposte\-cli \- check, play and export Riposte's battles
.SH SYNOPSIS
.B riposte\-cli
.I COMMAND
.RI [ OPTION ...]
.SH DESCRIPTION
Does without a window what a build or a server needs from a Riposte project.
Messages go to standard error, and name the file and the place.
.SH COMMANDS"""

MAN_CLOSING = r""".SH EXIT STATUS
0 for success, with or without warnings; 1 for a fault in the input or a failed write;
2 for a wrong call.
.SH SEE ALSO
.BR riposte (1)"""

OPTION_LINE = re.compile(r"^  (?:-(\w), )?--([\w-]+)(?:=(\S+))? +(.*)$", re.MULTILINE)


class Option(NamedTuple):
    letter: str
    name: str
    value: str
    meaning: str


class Command(NamedTuple):
    name: str
    usage: str
    summary: str
    options: list[Option]


def read_help(*call: str) -> str:
    environment = {**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": "C"}
    return subprocess.check_output([*call, "--help"], env=environment, encoding="utf-8")


def read_commands(program: str) -> Iterator[Command]:
    for name in re.findall(r"^  ([a-z]+)  ", read_help(program), re.MULTILINE):
        text = read_help(program, name)
        usage, summary = text.split("\n\n")[:2]
        options = [Option(*parts) for parts in OPTION_LINE.findall(text)]
        yield Command(name, usage[usage.index(name):], summary, options)


def write_man(commands: list[Command]) -> Iterator[str]:
    def escape(text: str) -> str:
        text = text.replace("\\", r"\e").replace("-", r"\-")
        return r"\&" + re.sub(r"[^\x00-\x7f]", lambda match: rf"\[u{ord(match[0]):04X}]", text)

    yield MAN_OPENING
    for command in commands:
        yield f".SS {escape(command.usage)}\n{escape(command.summary)}"
        for letter, name, value, meaning in command.options:
            if name != "help":
                heading = f"{letter and f'-{letter}, '}--{name}{value and f'={value}'}"
                yield f".TP\n.B {escape(heading)}\n{escape(meaning)}"
    yield MAN_CLOSING


def write_bash(commands: list[Command]) -> Iterator[str]:
    yield "_riposte_cli() {\n  local offers='' word=${COMP_WORDS[COMP_CWORD]}"
    yield "  case $COMP_CWORD:${COMP_WORDS[1]}:$word in"
    yield f"    1:*) offers='{' '.join(command.name for command in commands)} --help --version' ;;"
    for command in commands:
        names = " ".join(f"--{option.name}" for option in command.options)
        yield f"    *:{command.name}:-*) offers='{names}' ;;"
    yield '  esac\n  mapfile -t COMPREPLY < <(compgen -W "$offers" -- "$word")\n}'
    yield "complete -o default -F _riposte_cli riposte-cli"


def write_zsh(commands: list[Command]) -> Iterator[str]:
    def specify(option: Option) -> Iterator[str]:
        meaning, value = (re.sub(r"[][:]", r"\\\g<0>", text)
                          for text in (option.meaning, option.value))
        rest = f"[{meaning}]{value and f':{value}:_files'}"
        yield f"--{option.name}{value and '='}{rest}"
        if option.letter:
            yield f"-{option.letter}{rest}"

    names = shlex.join(f"{command.name}:{command.summary}" for command in commands)
    yield f"#compdef riposte-cli\nlocal -a names=({names})"
    yield "if ((CURRENT == 2)); then\n  _describe command names\n  return\nfi"
    yield "shift words\n((CURRENT--))\ncase $words[1] in"
    for command in commands:
        specifications = shlex.join(line for option in command.options for line in specify(option))
        yield f"  {command.name}) _arguments {specifications} '*:file:_files' ;;"
    yield "esac"


def write_fish(commands: list[Command]) -> Iterator[str]:
    def complete(condition: str, *words: str) -> str:
        return shlex.join(["complete", "-c", "riposte-cli", "-n", condition, *words])

    for command in commands:
        yield complete("__fish_use_subcommand", "-f", "-a", command.name, "-d", command.summary)
        for letter, name, value, meaning in command.options:
            yield complete(f"__fish_seen_subcommand_from {command.name}", "-l", name, "-d", meaning,
                           *(["-s", letter] if letter else []), *(["-r"] if value else []))


WRITERS = {"man": write_man, "bash": write_bash, "zsh": write_zsh, "fish": write_fish}

if __name__ == "__main__":
    text = "\n".join(WRITERS[sys.argv[2]](list(read_commands(sys.argv[1]))))
    sys.stdout.buffer.write(f"{text}\n".encode())
