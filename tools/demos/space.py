"""The shooter: a swallow among the stars, against lanterns and their lord."""

import numpy as np
from PIL import Image

from .paint import Sheet, inside, ramp, strip


def swallow() -> Image.Image:
    sheet = Sheet(72, 72)
    down = sheet.y / 64 + 0.5
    sheet.paint(inside(sheet.twins((2, -14), (20, -6), (35, 18), (2, 6))),
                ramp(abs(sheet.x) / 35, "#2c6cd0", "#58c0f8", "#e0f8ff"))
    sheet.paint(inside(sheet.twins((0, 4), (6, 8), (13, 35), (0, 18))), "#3c88e0")
    sheet.paint(inside(sheet.twins((-0.5, -35), (7, -16), (7, 4), (-0.5, 22))),
                ramp(down, "#ffffff", "#d8e8fc", "#6c90d0"))
    sheet.paint(inside(sheet.disc(5)), "#e83848")
    sheet.paint(inside(sheet.disc(2.6)), "#ffffff")
    return sheet.picture()


def lantern(radius: float) -> Sheet:
    sheet = Sheet(int(3.2 * radius), int(3.2 * radius))
    x, y = sheet.x / radius, sheet.y / radius
    sheet.paint(0.4 * np.clip(1 - np.hypot(x, y) / 1.6, 0, 1), "#ff6030")
    for slant in range(3):
        wing = sheet.twins(*[(radius * a, radius * b) for a,
                             b in [(0.6, -0.2), (1.55 - 0.15 * slant, -0.85 + 0.55 * slant), (0.7, 0.4)]])
        sheet.paint(inside(wing), ramp(abs(x) - 0.6, "#8c4818", "#f0b848", "#fff0c0"))
    sheet.paint(inside(sheet.box(0.09 * radius, 0.3 * radius, 0.08 * radius, 1.15 * radius)), "#f0c050")
    sheet.paint(inside(sheet.box(0.42 * radius, 0.96 * radius, 0.08 * radius)), "#d8a038")
    body = inside((np.hypot(x, y / 0.82) - 1) * radius)
    sheet.paint(body, ramp(np.hypot(x, y / 0.82), "#ffc860", "#f85830", "#901828"))
    ribs = np.arcsin(np.clip(x / np.sqrt(np.maximum(1 - (y / 0.86) ** 2, 1e-3)), -1, 1))
    sheet.paint(0.3 * body * np.cos(4 * ribs) ** 16, "#500c18")
    sheet.paint(inside(sheet.twins(*[(radius * a, radius * b) for a,
                                     b in [(0.12, 0.04), (0.62, -0.3), (0.5, 0.12)]])), "#300818")
    return sheet


def orb(color: str) -> Image.Image:
    sheet = Sheet(16, 16)
    sheet.paint(inside(sheet.disc(5.8), 4), color)
    sheet.paint(inside(sheet.disc(3), 2), "#ffffff")
    return sheet.picture()


def dart() -> Image.Image:
    sheet = Sheet(12, 40)
    fading = np.clip(0.9 - sheet.y / 24, 0, 1)
    sheet.paint(inside(sheet.box(3.5, 18, 3.5), 4) * fading, "#60e0ff")
    sheet.paint(inside(sheet.box(1.3, 16, 1.3)) * fading, "#ffffff")
    return sheet.picture()


def nebula() -> Image.Image:
    sheet, frequencies = Sheet(256, 256), np.fft.fftfreq(256, 1 / 256)
    damping = 1 / (4 + frequencies[None, :] ** 2 + frequencies[:, None] ** 2) ** 1.1
    clouds = np.fft.ifft2(np.fft.fft2(np.random.default_rng(5).normal(size=(256, 256))) * damping).real
    sheet.paint(1, ramp(0.45 + 0.17 * (clouds - clouds.mean()) / clouds.std(), "#05061a", "#0a0e2c",
                        "#1c1848", "#44245c"))
    return sheet.picture().convert("RGB")


def stars() -> Image.Image:
    sheet = Sheet(512, 512)
    for x, y, size in np.random.default_rng(2).uniform((-250, -250, 0), (250, 250, 1), (46, 3)):
        sheet.paint((0.3 + 0.5 * size) * inside(sheet.disc(0.5 + size ** 3, x, y), 1.5), "#d0dcff")
    return sheet.picture()


def pictures() -> dict[str, Image.Image]:
    return {"swallow": swallow(), "lantern": lantern(24).picture(), "lord": lantern(72).picture(),
            "dart": dart(),
            "orbs": strip([orb("#ff4080"), orb("#ffa830"), orb("#9060ff")]), "nebula": nebula(),
            "stars": stars()}
