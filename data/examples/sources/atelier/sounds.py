"""Sound effects, synthesized from noise and sine waves."""

import wave
from collections.abc import Callable
from pathlib import Path

import numpy

from .noise import Field

RATE = 22050


def clock(seconds: float) -> Field:
    return numpy.linspace(0, seconds, int(seconds * RATE))


def hiss(seconds: float, pitch: float) -> Field:
    """Noise in a band about an octave wide, with a deviation of 1."""
    count = len(clock(seconds))
    white = numpy.random.RandomState(int(pitch)).normal(size=count)
    octaves = numpy.log2((numpy.fft.rfftfreq(count, 1 / RATE) + 1) / pitch)
    band = numpy.fft.irfft(numpy.fft.rfft(white) * numpy.exp(-octaves**2),
                           count)
    return numpy.asarray(band / band.std())


def glide(seconds: float, start: float, end: float) -> Field:
    pitch = numpy.geomspace(start, end, len(clock(seconds)))
    return numpy.asarray(numpy.sin(numpy.cumsum(pitch) * 2 * numpy.pi / RATE))


def struck(sound: Field, decay: float, delay: float = 0) -> Field:
    """Starts at once after `delay` seconds, and dies away."""
    age = numpy.arange(len(sound)) / RATE - delay
    return numpy.asarray(sound * numpy.clip(age * 600, 0, 1)
                         * numpy.exp(-numpy.abs(age) / decay))


def swelling(sound: Field, peak: float) -> Field:
    """Rises until `peak`, a part of its length, and falls."""
    along = numpy.linspace(0, 1, len(sound))
    return numpy.asarray(sound * numpy.interp(along, [0, peak, 1],
                                              [0, 1, 0]) ** 2)


def chord(seconds: float, pitches: list[float], decay: float,
          gap: float) -> Field:
    notes = [struck(glide(seconds, pitch, pitch), decay, index * gap)
             for index, pitch in enumerate(pitches)]
    return numpy.asarray(numpy.sum(notes, axis=0))


def _swish() -> Field:
    return swelling(hiss(0.22, 900), 0.3) + swelling(hiss(0.22, 2600), 0.6)


def _hit() -> Field:
    return (struck(glide(0.25, 190, 50), 0.06) * 2
            + struck(hiss(0.25, 1500), 0.025))


def _clang() -> Field:
    return (chord(0.6, [1180, 1730, 2510, 3370], 0.13, 0) * 0.5
            + struck(glide(0.6, 150, 30), 0.1) * 2
            + struck(hiss(0.6, 3000), 0.03))


def _bow() -> Field:
    return (struck(glide(0.25, 330, 210), 0.04) * 2
            + swelling(hiss(0.25, 3800) * 0.35, 0.25))


def _blast() -> Field:
    rumble = hiss(0.9, 130) + glide(0.9, 90, 28) * 2
    return struck(rumble, 0.22) + struck(hiss(0.9, 900) * 0.5, 0.12)


def _charge() -> Field:
    return swelling(glide(0.6, 260, 900) + glide(0.6, 392, 1360)
                    + hiss(0.6, 2400) * 0.2, 0.85)


def _chime() -> Field:
    return chord(0.9, [659, 831, 988, 1319, 1661], 0.17, 0.07)


def _curse() -> Field:
    return swelling(glide(0.8, 233, 110) + glide(0.8, 247, 104)
                    + glide(0.8, 330, 156) + hiss(0.8, 500) * 0.4, 0.25)


def _roar() -> Field:
    throat = numpy.tanh(glide(0.9, 105, 66) * 5 + hiss(0.9, 60))
    growl = (throat + hiss(0.9, 620) * 0.45) * (1 + glide(0.9, 31, 22) / 2)
    return swelling(growl, 0.18)


SOUNDS: dict[str, Callable[[], Field]] = {
    "swish": _swish, "hit": _hit, "clang": _clang, "bow": _bow,
    "blast": _blast, "charge": _charge, "chime": _chime, "curse": _curse,
    "roar": _roar,
}


def ended(sound: Field) -> Field:
    """Fades the last moment out, so that it does not click."""
    return numpy.asarray(
        sound * numpy.minimum(1, numpy.arange(len(sound))[::-1] / 400))


def save(sound: Field, path: Path) -> None:
    """Writes a sound as 16-bit mono WAV, peaking at half of full scale."""
    samples = (sound / numpy.abs(sound).max() * 16384).astype("<i2")
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(samples.tobytes())
