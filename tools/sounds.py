"""Synthesises `assets/sounds/`: struck wood, rustling paper and a kalimba, all seeded."""

import array
import math
import random
import wave
from collections.abc import Iterable
from pathlib import Path

from game.resources import resource

RATE = 22050
Samples = list[float]

_MIDDLE_C = 261.63
_PENTATONIC = (0, 2, 4, 7, 9)
# Each mode of a struck thing: its frequency, loudness and ringing time, relative to the first.
_WOOD = ((1, 1, 1), (2.31, 0.45, 0.55), (3.9, 0.2, 0.35), (6.1, 0.07, 0.2))
_TINE = ((1, 1, 1), (2, 0.16, 0.5), (3, 0.04, 0.3), (5.9, 0.07, 0.1))


def note(step: int) -> float:
    """The frequency this many steps up the pentatonic scale from middle C."""
    octave, degree = divmod(step, len(_PENTATONIC))
    return _MIDDLE_C * math.pow(2, octave + _PENTATONIC[degree] / 12)


def eased(share: float) -> float:
    """Rises smoothly from 0 to 1, so that a sound neither starts nor stops with a click."""
    return math.sin(min(share, 1) * math.pi / 2) ** 2


def strike(modes: Iterable[tuple[float, float, float]], pitch: float, seconds: float) -> Samples:
    audible = [mode for mode in modes if pitch * mode[0] < RATE * 0.4]
    times = (sample / RATE for sample in range(int(seconds * RATE)))
    return [
        eased(time / 0.003)
        * eased((seconds - time) / (seconds * 0.3))
        * sum(
            level
            * math.exp(-4.5 * time / (seconds * ring))
            * math.sin(math.tau * pitch * ratio * time)
            for ratio, level, ring in audible
        )
        for time in times
    ]


def knock(pitch: float, seconds: float = 0.08) -> Samples:
    return strike(_WOOD, pitch, seconds)


def pluck(step: int, seconds: float) -> Samples:
    return strike(_TINE, note(step), seconds)


def rustle(noise: random.Random, seconds: float, start: float, end: float) -> Samples:
    """Noise through a band that slides from `start` to `end` hertz, like card over card."""
    count = int(seconds * RATE)
    low = band = soft = 0.0
    samples = []
    for sample in range(count):
        share = sample / count
        tuning = 2 * math.sin(math.pi * (start + (end - start) * share) / RATE)
        low += tuning * band
        band += tuning * (noise.uniform(-1, 1) - low - 0.9 * band)
        soft += 0.45 * (band - soft)
        samples.append(soft * eased(share / 0.2) * (1 - share) ** 2)
    return samples


def mix(*parts: tuple[float, float, Samples]) -> Samples:
    """Adds up sounds, each given with its start in seconds and its level."""
    mixed = [0.0] * max(int(start * RATE) + len(samples) for start, _, samples in parts)
    for start, level, samples in parts:
        for position, value in enumerate(samples, int(start * RATE)):
            mixed[position] += level * value
    return mixed


def phrase(steps: Iterable[int], beat: float, ring: float) -> Samples:
    return mix(*((count * beat, 1, pluck(step, ring)) for count, step in enumerate(steps)))


def riffle(noise: random.Random) -> Samples:
    """Cards leaving the pack: quicker and louder in the middle, then the pack set down."""
    flicks = []
    time = 0.0
    while time < 0.78:
        swell = math.sin(math.pi * (time + 0.08) / 0.94)
        pitch = noise.uniform(1400, 2000) + 700 * time
        flicks.append((time, swell * noise.uniform(0.7, 1), rustle(noise, 0.04, pitch, 1100)))
        flicks.append((time, swell * 0.07, knock(noise.uniform(280, 360), 0.03)))
        time += 0.046 - 0.02 * swell + noise.uniform(-0.003, 0.003)
    return mix(*flicks, (0.81, 0.3, knock(190, 0.09)))


def compose() -> dict[str, tuple[float, Samples]]:
    """Every sound by name, with the share of full scale at which it peaks."""
    noise = random.Random(1)
    pat = rustle(noise, 0.06, 1700, 700)
    shake = ((0, 1, knock(196, 0.1)), (0.09, 0.85, knock(175, 0.1)), (0.18, 0.7, knock(156, 0.14)))
    chord = ((0.78 + 0.025 * n, 0.7, pluck(step, 1.2)) for n, step in enumerate((0, 3, 7, 10)))
    sounds = {
        "pick": (0.2, mix((0, 1, rustle(noise, 0.09, 1200, 2600)), (0, 0.08, knock(420, 0.04)))),
        "place": (0.36, mix((0, 1, pat), (0.006, 0.55, knock(200)))),
        "cell": (0.34, mix((0, 0.7, pat), (0.006, 0.65, knock(330, 0.1)))),
        "deal": (0.32, riffle(noise)),
        "shake": (0.42, mix(*shake)),
        "nudge": (0.26, knock(175, 0.12)),
        "undo": (0.24, mix((0, 1, rustle(noise, 0.14, 2400, 800)), (0.08, 0.2, knock(262)))),
        "hint": (0.28, phrase((8, 11), 0.09, 0.36)),
        "click": (0.2, knock(620, 0.045)),
        "medal": (0.34, phrase((8, 10, 13), 0.06, 0.5)),
        "lost": (0.3, phrase((3, 2, -1), 0.2, 0.65)),
        "win": (0.5, mix((0, 1, phrase((3, 5, 7, 8, 7, 9), 0.125, 0.55)), *chord)),
    }
    for rank in range(1, 14):
        # The ear hears higher notes as louder, so they are played more softly.
        sounds[f"home{rank}"] = (0.34 - 0.01 * rank, mix((0, 0.3, pat), (0, 1, pluck(rank, 0.32))))
    return sounds


def write_sounds(folder: Path) -> None:
    for name, (peak, samples) in compose().items():
        gain = 32767 * peak / max(map(abs, samples))
        frames = array.array("h", (round(value * gain) for value in samples))
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(frames.tobytes())


if __name__ == "__main__":
    write_sounds(resource("assets", "sounds"))
