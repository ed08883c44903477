"""Sound effects, synthesized from noise and sine waves."""

import wave
from collections.abc import Callable
from pathlib import Path

import numpy

from .noise import Field

RATE = 22050


def _clock(seconds: float) -> Field:
    return numpy.linspace(0, seconds, int(seconds * RATE))


def _hiss(seconds: float, pitch: float) -> Field:
    """Noise in a band about an octave wide, with a deviation of 1."""
    count = len(_clock(seconds))
    white = numpy.random.RandomState(int(pitch)).normal(size=count)
    octaves = numpy.log2((numpy.fft.rfftfreq(count, 1 / RATE) + 1) / pitch)
    band = numpy.fft.irfft(numpy.fft.rfft(white) * numpy.exp(-octaves**2),
                           count)
    return numpy.asarray(band / band.std())


def _glide(seconds: float, start: float, end: float) -> Field:
    pitch = numpy.geomspace(start, end, len(_clock(seconds)))
    return numpy.asarray(numpy.sin(numpy.cumsum(pitch) * 2 * numpy.pi / RATE))


def _struck(sound: Field, decay: float, delay: float = 0) -> Field:
    """Starts at once after `delay` seconds, and dies away."""
    age = numpy.arange(len(sound)) / RATE - delay
    return numpy.asarray(sound * numpy.clip(age * 600, 0, 1)
                         * numpy.exp(-numpy.abs(age) / decay))


def _swelling(sound: Field, peak: float) -> Field:
    """Rises until `peak`, a part of its length, and falls."""
    along = numpy.linspace(0, 1, len(sound))
    return numpy.asarray(sound * numpy.interp(along, [0, peak, 1],
                                              [0, 1, 0]) ** 2)


def _chord(seconds: float, pitches: list[float], decay: float,
           gap: float) -> Field:
    notes = [_struck(_glide(seconds, pitch, pitch), decay, index * gap)
             for index, pitch in enumerate(pitches)]
    return numpy.asarray(numpy.sum(notes, axis=0))


def _swish() -> Field:
    return _swelling(_hiss(0.22, 900), 0.3) + _swelling(_hiss(0.22, 2600), 0.6)


def _hit() -> Field:
    return (_struck(_glide(0.25, 190, 50), 0.06) * 2
            + _struck(_hiss(0.25, 1500), 0.025))


def _clang() -> Field:
    return (_chord(0.6, [1180, 1730, 2510, 3370], 0.13, 0) * 0.5
            + _struck(_glide(0.6, 150, 30), 0.1) * 2
            + _struck(_hiss(0.6, 3000), 0.03))


def _bow() -> Field:
    return (_struck(_glide(0.25, 330, 210), 0.04) * 2
            + _swelling(_hiss(0.25, 3800) * 0.35, 0.25))


def _blast() -> Field:
    rumble = _hiss(0.9, 130) + _glide(0.9, 90, 28) * 2
    return _struck(rumble, 0.22) + _struck(_hiss(0.9, 900) * 0.5, 0.12)


def _charge() -> Field:
    return _swelling(_glide(0.6, 260, 900) + _glide(0.6, 392, 1360)
                     + _hiss(0.6, 2400) * 0.2, 0.85)


def _chime() -> Field:
    return _chord(0.9, [659, 831, 988, 1319, 1661], 0.17, 0.07)


def _curse() -> Field:
    return _swelling(_glide(0.8, 233, 110) + _glide(0.8, 247, 104)
                     + _glide(0.8, 330, 156) + _hiss(0.8, 500) * 0.4, 0.25)


def _roar() -> Field:
    throat = numpy.tanh(_glide(0.9, 105, 66) * 5 + _hiss(0.9, 60))
    growl = (throat + _hiss(0.9, 620) * 0.45) * (1 + _glide(0.9, 31, 22) / 2)
    return _swelling(growl, 0.18)


SOUNDS: dict[str, Callable[[], Field]] = {
    "swish": _swish, "hit": _hit, "clang": _clang, "bow": _bow,
    "blast": _blast, "charge": _charge, "chime": _chime, "curse": _curse,
    "roar": _roar,
}


def save(name: str, path: Path) -> None:
    """Writes a sound as 16-bit mono WAV, peaking at half of full scale."""
    sound = SOUNDS[name]()
    sound *= numpy.minimum(1, numpy.arange(len(sound))[::-1] / 400)
    samples = (sound / numpy.abs(sound).max() * 16384).astype("<i2")
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(samples.tobytes())
