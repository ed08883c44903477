#!/usr/bin/env python3
"""Prints the manual page of riposte-cli, made from the program's own --help.

Usage: make-man-page.py RIPOSTE-CLI
"""
import os
import re
import subprocess
import sys

OPENING = r""".TH RIPOSTE\-CLI 1 "" Riposte "User Commands"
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

CLOSING = r""".SH EXIT STATUS
0 for success, with or without warnings; 1 for a fault in the input or a failed write;
2 for a wrong call.
.SH SEE ALSO
.BR riposte (1)"""


def read_help(*command: str) -> str:
    environment = {**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": "C"}
    return subprocess.check_output([*command, "--help"], env=environment, encoding="utf-8")


def escape(text: str) -> str:
    text = text.replace("\\", r"\e").replace("-", r"\-")
    return r"\&" + re.sub(r"[^\x00-\x7f]", lambda match: rf"\[u{ord(match[0]):04X}]", text)


def print_command(help_text: str) -> None:
    usage, summary = help_text.split("\n\n")[:2]
    print(".SS", escape(usage.splitlines()[1].strip().removeprefix("riposte-cli ")))
    print(escape(summary))
    for option, meaning in re.findall(r"^  (-\S.*?) {2,}(.*)$", help_text, re.MULTILINE):
        if "--help" not in option:
            print(f".TP\n.B {escape(option)}\n{escape(meaning)}")


def main() -> None:
    program = sys.argv[1]
    print(OPENING)
    for name in re.findall(r"^  ([a-z]+) ", read_help(program), re.MULTILINE):
        print_command(read_help(program, name))
    print(CLOSING)


if __name__ == "__main__":
    main()
