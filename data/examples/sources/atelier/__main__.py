"""Says what each example holds, and writes it."""

import argparse
from pathlib import Path

from . import backdrops, cards, fighters, meadow, walkers
from .folder import Folder
from .siege import files as siege


def _duel(folder: Folder) -> None:
    folder.backdrop("terrace", backdrops.terrace())
    for name in ("knight", "ronin"):
        folder.fighter(name, 1.08, "run")
        # The target recoils only when this clip ends, so it ends quickly.
        swing = fighters.clip(name, "attack", 1.08)
        folder.clip(f"{name}-attack", swing[:5] + [swing[7]])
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


def _raid(folder: Folder) -> None:
    folder.backdrop("ruins", backdrops.ruins())
    for name, actions in (("knight", "attack run"), ("ranger", "shoot"),
                          ("wizard", "cast"), ("ogre", "attack run"),
                          ("goblin", "shoot run"), ("necromancer", "cast"),
                          ("skeleton", "attack run")):
        folder.fighter(name, 0.8, actions)
    folder.effects("spark cross dust quake mend sun-runes grave-runes blaze "
                   "soulfire meteor soul arrow poison")
    folder.sounds("swish hit clang bow blast charge chime curse")
    folder.pose("wizard-cast", 4, (250, 350))
    folder.pose("necromancer-cast", 4, (730, 350), mirrored=True)
    folder.pose("ogre-defense", 0, (570, 410), mirrored=True)
    folder.pose("knight-attack", 4, (420, 412))
    folder.pose("spark", 1, (540, 410))
    folder.pose("ranger-shoot", 4, (215, 446))
    folder.pose("goblin-shoot", 4, (690, 446), mirrored=True)
    folder.thumbnail(160, 96, 640)


def _boss(folder: Folder) -> None:
    folder.backdrop("hall", backdrops.hall())
    folder.fighter("warlord", 1.1, "attack cast")
    folder.fighter("ronin", 0.8, "attack run")
    folder.fighter("ranger", 0.8, "shoot")
    folder.fighter("goblin", 0.8, "shoot run")
    folder.effects("spark quake arrow rage")
    folder.sounds("swish hit bow blast roar")
    folder.pose("warlord-cast", 3, (590, 430), mirrored=True)
    folder.pose("ronin-attack", 2, (350, 430))
    folder.thumbnail(170, 104, 620)


def _walk(folder: Folder) -> None:
    folder.backdrop("meadow", meadow.paint())
    party = walkers.sheet(["knight", "ranger", "wizard", "goblin"],
                          walkers.WALK)
    folder.sheet("walkers", party, walkers.CELL)
    folder.sheet("fighting", walkers.sheet(
        ["knight", "goblin"], walkers.ATTACK + walkers.FALL), walkers.CELL)
    folder.effects("spark")
    folder.pose("walkers", 5 * 12, (560, 270))
    folder.pose("walkers", 2 * 12 + 5, (470, 280))
    folder.pose("walkers", 7 * 12 + 6, (430, 340))
    folder.pose("walkers", 1 * 12 + 9, (690, 310))
    folder.thumbnail(350, 146, 420)


EXAMPLES = {"duel": _duel, "cards": _cards, "raid": _raid, "boss": _boss,
            "walk": _walk, "siege": siege.write}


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
