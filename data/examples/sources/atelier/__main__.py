"""Says what each example holds, and writes it."""

import argparse
from pathlib import Path

from . import backdrops, cards
from .folder import Folder


def _duel(folder: Folder) -> None:
    folder.backdrop("terrace", backdrops.terrace())
    folder.fighter("knight", 1.08, "attack run")
    folder.fighter("ronin", 1.08, "attack run")
    folder.pose("ronin-defense", 0, (500, 420), mirrored=True)
    folder.pose("knight-attack", 4, (300, 420))
    folder.thumbnail(130, 140, 560)


def _cards(folder: Folder) -> None:
    folder.backdrop("glade", backdrops.glade())
    for name in ("knight", "ogre"):
        folder.clip(name, [cards.card(name)])
        folder.clip(f"{name}-broken", [cards.broken(name)])
    folder.pose("knight", 0, (390, 420))
    folder.pose("ogre", 0, (570, 420), mirrored=True)
    folder.thumbnail(250, 182, 460)


EXAMPLES = {"duel": _duel, "cards": _cards}


def main() -> None:
    """Writes the example named on the command line, or all of them."""
    parser = argparse.ArgumentParser(prog="atelier")
    parser.add_argument("example", nargs="?", choices=EXAMPLES)
    parser.add_argument("-o", "--output", type=Path,
                        default=Path(__file__).resolve().parents[2],
                        help="the folder that holds the examples")
    arguments = parser.parse_args()
    for name in [arguments.example] if arguments.example else EXAMPLES:
        EXAMPLES[name](Folder(arguments.output / name))


if __name__ == "__main__":
    main()
