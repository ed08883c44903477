"""Siege's music, and the sounds that no other example has."""

from collections.abc import Callable

import numpy

from ..noise import Field
from ..sounds import (RATE, chord, clock, ended, glide, hiss, struck,
                      swelling)

# Plays a pitch, in hertz, for some seconds.
Voice = Callable[[float, float], Field]

BEAT = 0.42  # seconds

# A word lasts half a beat: semitones from D, `-` to hold, or `.` to rest.
TUNE = ("0 - - 7 7 - 5 3  5 - 3 - 0 - - .  2 - - 5 10 - 7 5  7 - - - - - . . "
        "12 - - 7 12 - 14 15  15 - 14 12 8 - - .  10 - 8 7 5 - 8 -  "
        "7 - - - 11 - 14 -")
FANFARE = "0 4 7 12 - 7 12 - 14 - 16 - - - - -"
# The chord of each bar: its root, and its third.
BARS = ((0, 3), (-4, 4), (-2, 4), (-5, 3), (0, 3), (-4, 4), (-7, 3), (-5, 4))


def _reed(pitch: float, seconds: float, brightness: float) -> Field:
    """Two players a little out of tune, with a vibrato that grows."""
    time = clock(seconds)
    waver = numpy.sin(time * 34) * numpy.minimum(time, 0.5) * 0.0005
    return numpy.asarray(sum(
        numpy.sin(2 * numpy.pi * pitch * tuning * overtone * (time + waver))
        * brightness**overtone / overtone
        for tuning in (0.998, 1.003)
        for overtone in range(1, min(12, int(RATE / 2 / pitch)))))


def _held(sound: Field, attack: float) -> Field:
    time = numpy.arange(len(sound)) / RATE
    return numpy.asarray(sound * numpy.minimum(1, time / attack)
                         * numpy.minimum(1, time[::-1] / 0.07))


def _horn(pitch: float, seconds: float) -> Field:
    return _held(_reed(pitch, seconds, 0.78), 0.035)


def _choir(pitch: float, seconds: float) -> Field:
    return _held(_reed(pitch, seconds, 0.5), 0.3) * 0.45


def _bowed(pitch: float, seconds: float) -> Field:
    return ended(struck(_reed(pitch, seconds, 0.88), 0.09)) * 0.55


def _mix(track: Field, beat: float, sound: Field) -> None:
    """Adds a sound; what rings past the end comes round to the start."""
    start = round(beat * BEAT * RATE)
    track[(start + numpy.arange(len(sound))) % len(track)] += sound


def _play(track: Field, voice: Voice, words: str, key: int,
          beat: float = 0) -> None:
    """Plays a line, `key` semitones above the D over middle C."""
    notes = words.split() + ["."]
    for index, word in enumerate(notes):
        if word not in "-.":
            length = next(count for count, later
                          in enumerate(notes[index + 1:], 1) if later != "-")
            pitch = 293.66 * 2 ** ((int(word) + key) / 12)
            _mix(track, beat + index / 2, voice(pitch, length * BEAT / 2))


def _hall(track: Field) -> Field:
    echo = numpy.zeros(len(track))
    _mix(echo, 0.05, struck(hiss(1.5, 1100), 0.3) * 0.006)
    return numpy.asarray(track + numpy.fft.irfft(
        numpy.fft.rfft(track) * numpy.fft.rfft(echo), len(track)))


def _drum() -> Field:
    return ended(struck(glide(0.4, 110, 42) * 2 + hiss(0.4, 200) * 0.3, 0.1))


def _theme() -> Field:
    """Eight bars in D minor, which loop."""
    track = numpy.zeros(round(len(BARS) * 4 * BEAT * RATE))
    _play(track, _horn, TUNE, 0)
    for bar, (root, third) in enumerate(BARS):
        _play(track, _bowed, "0 0 12 0 0 12 0 7", root - 24, bar * 4)
        _play(track, _bowed, f"7 {third} 0 7 {third} 0 7 12", root, bar * 4)
        for note in (0, third, 7):
            _play(track, _choir, f"{note}" + " -" * 7, root - 12, bar * 4)
        for beat in (0, 1.5, 2.5):
            _mix(track, bar * 4 + beat, _drum())
        for beat in (1, 3, 3.5, 3.75) if bar % 4 == 3 else (1, 3):
            _mix(track, bar * 4 + beat, struck(hiss(0.3, 2200), 0.04) * 0.5)
    for beat in (0, 16):
        _mix(track, beat, struck(hiss(2, 6000), 0.4) * 0.22)
    return _hall(track)


def _brass(words: str, keys: tuple[int, ...]) -> Field:
    track = numpy.zeros(round((len(words.split()) * BEAT / 2 + 1) * RATE))
    for key in keys:
        _play(track, _horn, words, key)
    _mix(track, 0, _drum())
    return ended(_hall(track))


def _slice() -> Field:
    return ended(struck(hiss(0.35, 4200), 0.05) + struck(glide(0.35, 220, 60),
                                                         0.05) * 2
                 + chord(0.35, [2900, 4350], 0.08, 0) * 0.3)


def _flourish() -> Field:
    return ended(swelling(hiss(1, 2000), 0.15) * 0.5
                 + chord(1, [587, 880, 1175, 1760, 2349], 0.25, 0.04))


SOUNDS: dict[str, Callable[[], Field]] = {
    "theme": _theme, "slice": _slice, "flourish": _flourish,
    "fanfare": lambda: _brass(FANFARE, (0, -12)),
    "horn": lambda: _brass("0 - 7 - - -", (-24, -12)),
}
