#!/usr/bin/python3
"""Synthesises the effects and the music in media/sounds/. It needs numpy, and oggenc from vorbis-tools."""
import subprocess
import wave
from pathlib import Path

import numpy

FOLDER = Path(__file__).resolve().parent.parent / "media/sounds"
EFFECT_RATE, MUSIC_RATE = 24000, 32000
TAU = 2 * numpy.pi
MAJOR, MINOR = (0, 2, 4, 7, 9), (0, 3, 5, 7, 10)
CHANCE = numpy.random.RandomState(1)


def hertz(midi):
    return 440 * 2 ** ((midi - 69) / 12)


def times(seconds, rate):
    return numpy.arange(round(seconds * rate)) / rate


def edged(samples, rate, attack=0.003, release=0.02):
    """Starts and ends at zero, so that it does not click."""
    t = numpy.arange(len(samples)) / rate
    return samples * numpy.minimum(t / attack, 1) * numpy.minimum(t[::-1] / release, 1)


def struck(frequency, seconds, partials, rate):
    """Each partial is a multiple of the frequency, its strength, and how often it falls by e in that time."""
    t = times(seconds, rate)
    return edged(sum(strength * numpy.sin(TAU * frequency * multiple * t) * numpy.exp(-decay * t / seconds)
                     for multiple, strength, decay in partials if frequency * multiple < rate / 2.2), rate)


def bell(midi, seconds, rate=EFFECT_RATE):
    return struck(hertz(midi), seconds, [(1, 1, 5), (2, 0.3, 8), (3, 0.12, 12), (4.2, 0.06, 20)], rate)


def wood(midi, seconds, rate=EFFECT_RATE):
    return struck(hertz(midi), seconds, [(1, 1, 5), (4, 0.25, 18), (9.2, 0.05, 40)], rate)


def string(midi, seconds, rate=EFFECT_RATE):
    partials = [(n, numpy.sin(n * numpy.pi / 5) / n ** 1.3, 3 + 1.5 * n) for n in range(1, 10)]
    return struck(hertz(midi), seconds, partials, rate)


def flute(midi, seconds, rate=EFFECT_RATE):
    t = times(seconds, rate)
    phase = TAU * hertz(midi) * t + 0.5 * numpy.minimum(t * 2, 1) * numpy.sin(TAU * 5 * t)
    tone = numpy.sin(phase) + 0.22 * numpy.sin(2 * phase) + 0.12 * numpy.sin(3 * phase)
    return edged(0.6 * tone, rate, seconds / 5, seconds / 2)


def glide(start, end, seconds, decay, harmonics=(1,), rate=EFFECT_RATE):
    t = times(seconds, rate)
    phase = TAU * numpy.cumsum(start * (end / start) ** (t / seconds)) / rate
    tone = sum(strength * numpy.sin(n * phase) for n, strength in enumerate(harmonics, 1))
    return edged(tone * numpy.exp(-decay * t / seconds), rate)


def noise(low, high, seconds, decay, rate=EFFECT_RATE):
    t = times(seconds, rate)
    frequencies = numpy.fft.rfftfreq(len(t), 1 / rate) + 1
    band = 1 / (1 + (low / frequencies) ** 4) / (1 + (frequencies / high) ** 4)
    hiss = numpy.fft.irfft(numpy.fft.rfft(CHANCE.randn(len(t))) * band, len(t))
    return edged(hiss / abs(hiss).max() * numpy.exp(-decay * t / seconds), rate)


def layered(*parts):
    """Each part is its start in seconds, and its samples."""
    starts = [round(start * EFFECT_RATE) for start, _ in parts]
    mix = numpy.zeros(max(start + len(samples) for start, (_, samples) in zip(starts, parts)))
    for start, (_, samples) in zip(starts, parts):
        mix[start:start + len(samples)] += samples
    return mix


def swish():
    t = times(0.28, EFFECT_RATE) / 0.28
    return sum(noise(low, 2 * low, 0.28, 0) * numpy.exp(-((t - middle) / 0.16) ** 2)
               for low, middle in [(500, 0.3), (1100, 0.42), (2200, 0.55)])


def effects():
    """The peak and the samples of each."""
    return {
        "click": (0.3, layered((0, wood(84, 0.05)), (0, 0.3 * noise(1500, 5000, 0.025, 6)))),
        "bounce": (0.45, layered((0, wood(67, 0.16)), (0, 0.5 * glide(260, 170, 0.08, 4)))),
        "break": (0.45, layered((0, noise(900, 5000, 0.16, 6)), (0, 0.6 * wood(81, 0.14)),
                                (0.035, 0.4 * bell(88, 0.2)), (0.07, 0.25 * bell(93, 0.18)))),
        "lose": (0.45, layered(*[(0.19 * i, string(midi, 0.5)) for i, midi in enumerate([69, 67, 64])],
                               (0.57, string(57, 0.9)), (0.57, 0.6 * string(60, 0.9)))),
        "win": (0.5, layered(*[(0.09 * i, bell(midi, 0.4)) for i, midi in enumerate([72, 74, 76, 79])],
                             *[(0.4, 0.7 * bell(midi, 1)) for midi in (72, 79, 84, 88)])),
        "jump": (0.35, glide(250, 680, 0.17, 2, (1, 0.15, 0.15))),
        "coin": (0.35, layered((0, bell(88, 0.12)), (0.07, bell(93, 0.35)))),
        "hurt": (0.45, layered((0, glide(380, 110, 0.24, 3, (1, 0.5, 0.33, 0.2))),
                               (0, 0.7 * noise(200, 1800, 0.1, 4)))),
        "shoot": (0.22, glide(1300, 320, 0.11, 4, (1, 0.2, 0.12))),
        "explode": (0.6, layered((0, noise(40, 420, 0.7, 5)), (0, 0.45 * noise(400, 2600, 0.3, 6)),
                                 (0, 0.6 * glide(130, 38, 0.45, 4)))),
        "swish": (0.35, swish()),
    }


class Loop:
    """Eight bars of eight steps. What rings past the end sounds at the start, so there is no seam."""

    def __init__(self, tempo, key, scale):
        self.step, self.key, self.scale = 30 / tempo, key, scale
        self.mix = numpy.zeros((round(64 * self.step * MUSIC_RATE), 2))

    def add(self, step, samples, volume, pan=0):
        places = (round(step * self.step * MUSIC_RATE) + numpy.arange(len(samples))) % len(self.mix)
        angle = (pan + 1) * numpy.pi / 4
        self.mix[places] += volume * numpy.outer(samples, [numpy.cos(angle), numpy.sin(angle)])

    def note(self, degree, octave):
        return self.key + 12 * (octave + degree // 5) + self.scale[degree % 5]

    def tune(self, score, instrument, octave, ring, volume, pan=0):
        """A digit is a degree of the scale, and a dash holds it. `ring` is in steps."""
        marks = score.replace(" ", "")
        for step, mark in enumerate(marks):
            if mark.isdigit():
                held = len(marks[step + 1:]) - len(marks[step + 1:].lstrip("-"))
                samples = instrument(self.note(int(mark), octave), (1 + held + ring) * self.step, MUSIC_RATE)
                self.add(step, samples, volume * (1 if step % 2 == 0 else 0.8), pan)

    def figure(self, roots, bar, *how):
        """The same bar on each root."""
        self.tune("".join(str(int(root) + int(mark)) if mark.isdigit() else mark
                          for root in roots for mark in bar), *how)

    def beat(self, bar, samples, volume, pan=0):
        for step, mark in enumerate(bar * 8):
            if mark == "x":
                self.add(step, samples, volume, pan)

    def finished(self, echo):
        mix = self.mix + sum(echo ** n * numpy.roll(self.mix[:, ::(-1) ** n],
                                                    round(1.5 * n * self.step * MUSIC_RATE), axis=0)
                             for n in (1, 2, 3))
        return mix * min(0.09 / mix.std(), 0.6 / abs(mix).max())


def drum(loop, kicks, snares, hats, volume):
    loop.beat(kicks, glide(140, 42, 0.18, 4, rate=MUSIC_RATE), volume)
    loop.beat(snares, noise(700, 5000, 0.14, 6, MUSIC_RATE), 0.6 * volume, -0.15)
    loop.beat(hats, noise(6000, 11000, 0.05, 5, MUSIC_RATE), 0.2 * volume, 0.4)


def calm():
    loop = Loop(84, 62, MAJOR)
    loop.tune("2-3-5--- 4-3-2--- 1-2-4-32 3------- 2-3-5-6- 7-654--- 3-4-2-1- 0-------",
              flute, 0, 1, 0.5, 0.2)
    loop.figure("04130430", "0.35.3.5", string, -1, 5, 0.45, -0.35)
    loop.figure("04130430", "0-------", wood, -2, 2, 0.4)
    return loop.finished(0.3)


def cheerful():
    loop = Loop(132, 60, MAJOR)
    loop.tune("23532-3- 45754-2- 12421-23 3-6-3--. 23532-3- 45787-5- 6-4-3-12 0-5-0--.", wood, 1, 2, 0.5, 0.2)
    loop.figure("04130430", ".5.3.5.3", string, -1, 1, 0.4, -0.4)
    loop.figure("04130430", "0-.03-0.", string, -2, 1, 0.8)
    drum(loop, "x...x...", "..x...x.", ".x.x.x.x", 0.4)
    return loop.finished(0.15)


def driving():
    loop = Loop(152, 57, MINOR)
    loop.tune("5-.54-3- 5-6-5-43 4-.43-2- 3---2-3- 5-.56-7- 8-7-6-5- 7-6-4-34 5-----..",
              string, 0, 2, 0.8, 0.15)
    loop.figure("00430140", "03530353", bell, 1, 1, 0.1, -0.5)
    loop.figure("00430140", "00500505", string, -2, 0.5, 0.9)
    drum(loop, "x..xx...", "..x...x.", "xxxxxxxx", 0.6)
    return loop.finished(0.18)


def pcm(samples):
    return numpy.round(samples * 32767).astype("<i2").tobytes()


def main():
    FOLDER.mkdir(exist_ok=True)
    for name, (peak, samples) in effects().items():
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as out:
            out.setparams((1, 2, EFFECT_RATE, 0, "NONE", ""))
            out.writeframes(pcm(samples * peak / abs(samples).max()))
    for piece in (calm, cheerful, driving):
        subprocess.run(["oggenc", "--quiet", "--raw", f"--raw-rate={MUSIC_RATE}", "--quality=1", "--serial=1",
                        "--output", FOLDER / f"{piece.__name__}.ogg", "-"], input=pcm(piece()), check=True)


if __name__ == "__main__":
    main()
