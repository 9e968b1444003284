"""Makes sound files, and listens to a game."""
import struct
import subprocess
import wave

import numpy

RATE, FRAME = 48000, 800
# OpenAL Soft's limiter looks a millisecond ahead.
LAG = 48


def tone(hertz, seconds, level=0.25, rate=RATE):
    return level * numpy.sin(2 * numpy.pi * hertz * numpy.arange(round(seconds * rate)) / rate)


def chunk(name, data):
    return name + struct.pack("<I", len(data)) + data + b"\0" * (len(data) % 2)


def pcm(samples, bits):
    whole = numpy.round(samples * 2 ** (bits - 1)).astype("<i4").ravel() + (128 if bits == 8 else 0)
    return whole.astype("<i4").view("u1").reshape(-1, 4)[:, :bits // 8].tobytes()


def wav(samples, bits=16, is_float=False, rate=RATE, is_extensible=False):
    """`samples` has a column for each channel, or is flat."""
    channels, tag = samples[0].size, 3 if is_float else 1
    size = channels * bits // 8
    head = struct.pack("<HHIIHH", 0xFFFE if is_extensible else tag, channels, rate, rate * size, size, bits)
    if is_extensible:
        head += struct.pack("<HHIH", 22, bits, 0, tag) + bytes.fromhex("000000001000800000aa00389b71")
    data = samples.astype(f"<f{bits // 8}").tobytes() if is_float else pcm(samples, bits)
    return chunk(b"RIFF", b"WAVE" + chunk(b"fmt ", head) + chunk(b"note", b"odd") + chunk(b"data", data))


def ogg(samples):
    command = ["oggenc", "--quiet", "--raw", f"--raw-rate={RATE}", f"--raw-chan={samples[0].size}",
               "--quality=8", "--serial=1", "-"]
    return subprocess.run(command, input=pcm(samples, 16), capture_output=True, check=True).stdout


def decoded(data, channels):
    done = subprocess.run(["oggdec", "--quiet", "--raw", "--output=-", "-"], input=data, capture_output=True,
                          check=True)
    return numpy.frombuffer(done.stdout, "<i2").reshape(-1, channels) / 32768


def ogg_pages(data):
    """The start and the end of each."""
    start = 0
    while start < len(data):
        body = start + 27 + data[start + 26]
        end = body + sum(data[start + 27:body])
        yield start, end
        start = end


def resealed(page):
    """With the checksum that its bytes call for."""
    total = 0
    for byte in page[:22] + bytes(4) + page[26:]:
        total ^= byte << 24
        for _ in range(8):
            total = total << 1 ^ (0x104C11DB7 if total >> 31 else 0)
    return page[:22] + struct.pack("<I", total) + page[26:]


def listen(game, frames, options=(), **parts):
    """Plays as `game.play` does. Gives the run, and its samples from the first frame's start."""
    path = game.folder / f"sound{game.run_count}.wav"
    run = game.play(frames=frames, size=parts.pop("size", (32, 24)), options=["--sound", path, *options],
                    **parts)
    with wave.open(str(path)) as sound:
        assert sound.getparams()[:4] == (2, 2, RATE, frames * FRAME)
        return run, numpy.frombuffer(sound.readframes(frames * FRAME), "<i2").reshape(-1, 2)[LAG:] / 32768


def level(samples, hertz, frame):
    """Left and right, of a multiple of 120 Hz, in the second half of that frame. The first frame is 1."""
    part = samples[frame * FRAME - FRAME // 2:frame * FRAME]
    return abs(numpy.exp(2j * numpy.pi * hertz * numpy.arange(len(part)) / RATE) @ part) * 2 / len(part)
