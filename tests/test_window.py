"""A real window, on a private X server with a window manager."""
import os
import re
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from PIL import ImageGrab

import harness

SCREEN = (800, 600)
LAYOUT = """<Button Dimension="20 20 100 40" Text="购买" OnClick="buy"/>
    <Panel Anchor="BottomRight" Width="40" Height="40" Background="#ff0000"/>"""
SCRIPT = """
    function scene:buy(event) print("bought", event.x, event.y) end
    function scene:exit() print("exit") end
    lt.on("FrameEnded", function() if lt.stats().frames == 0 then print("shown") end end)
    lt.on("Resized", function() print("size", lt.game.Width, lt.game.Height) end)
    lt.on("CharacterKey", function(event) print("typed", event.text) end)"""


def wait_until(is_done):
    deadline = time.monotonic() + 30
    while not is_done():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)


@contextmanager
def running(command, **how):
    with subprocess.Popen(command, **how) as process:
        try:
            yield process
        finally:
            process.terminate()


class Desktop:
    def __init__(self, display):
        self.display = display
        self.environment = harness.environment(DISPLAY=display)

    def call(self, *words, check=True):
        return subprocess.run(map(str, words), env=self.environment, check=check, capture_output=True,
                              text=True, timeout=30).stdout

    @contextmanager
    def play(self, game, *options, **variables):
        """At the end, closes the window as a player would, and checks that the game ends cleanly."""
        with open(game.folder / "output", "w") as output, running(
                [harness.LEITAI, *options], cwd=game.root, env=self.environment | variables, stdout=output,
                stderr=subprocess.PIPE, text=True) as process:
            window = Window(self, process, game.folder / "output")
            yield window
            self.call("wmctrl", "-i", "-c", window.id)
            assert process.communicate(timeout=30)[1] == "" and process.returncode == 0
            window.wait_for("exit")


class Window:
    def __init__(self, desktop, process, output):
        self.desktop, self.process, self.output, self.lines_seen = desktop, process, output, 0
        self.wait_for("shown")
        wait_until(lambda: desktop.call("wmctrl", "-l", check=False))
        self.id = desktop.call("wmctrl", "-l").split()[0]
        self.xdotool("windowactivate", "--sync", self.id)

    def xdotool(self, *words):
        return self.desktop.call("xdotool", *words)

    def wait_for(self, *words):
        """Until the script prints this, after what was last waited for."""
        line = "\t".join(map(str, words))
        wait_until(lambda: self.process.poll() is not None or line in self.printed()[self.lines_seen:])
        assert line in self.printed()[self.lines_seen:], self.process.stderr.read()
        self.lines_seen = self.printed().index(line, self.lines_seen) + 1

    def printed(self):
        return self.output.read_text(encoding="utf-8", errors="replace").splitlines()

    def click(self, x, y):
        self.xdotool("mousemove", "--window", self.id, x, y, "click", 1)

    def wait_for_red_corner(self, width, height):
        """Until the panel that keeps to the corner is on the screen there."""
        def is_red():
            self.xdotool("mousemove", "--window", self.id, width - 10, height - 10)
            x, y = (int(word[2:]) for word in self.xdotool("getmouselocation").split()[:2])
            return ImageGrab.grab(xdisplay=self.desktop.display).getpixel((x, y)) == (255, 0, 0)

        wait_until(is_red)

    def is_asleep(self):
        """Whether its main thread stays blocked for the length of several frames."""
        status = Path(f"/proc/{self.process.pid}/status")

        def switches():
            return re.findall(r"^(?:State|voluntary).*", status.read_text(), re.MULTILINE)

        before = switches()
        time.sleep(0.2)
        return "sleeping" in before[0] and switches() == before


@pytest.fixture(scope="module")
def desktop():
    reader, writer = os.pipe()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with running(["Xvfb", "-displayfd", str(writer), "-nolisten", "tcp", "-noreset", "-screen", "0",
                  "{}x{}x24".format(*SCREEN)], pass_fds=[writer], **quiet):
        os.close(writer)
        with open(reader) as number:
            desktop = Desktop(":" + number.readline().strip())
        with running(["openbox", "--sm-disable"], env=desktop.environment, **quiet):
            wait_until(lambda: "Openbox" in desktop.call("wmctrl", "-m", check=False))
            yield desktop


@pytest.fixture
def shop(game):
    game.write_scene(LAYOUT, "<Mesh/>", lua=SCRIPT,
                     files={"game.xml": '<Game Title="擂台" Scene="main.scene" Width="320" Height="240"/>'})
    return game


def test_a_player_clicks_types_resizes_and_goes_full_screen(desktop, shop):
    with desktop.play(shop, LC_ALL="C") as window:
        assert window.xdotool("getwindowname", window.id) == "擂台\n"
        window.wait_for_red_corner(320, 240)
        window.click(30, 40)
        window.wait_for("bought", 30, 40)
        window.xdotool("key", "a")
        window.wait_for("typed", "a")

        window.xdotool("windowsize", window.id, 400, 300)
        window.wait_for("size", 400, 300)
        window.wait_for_red_corner(400, 300)
        window.xdotool("key", "F11")
        window.wait_for("size", *SCREEN)
        window.wait_for_red_corner(*SCREEN)
        window.xdotool("key", "alt+Return")
        window.wait_for("size", 400, 300)


def test_a_minimised_game_sleeps_and_wakes(desktop, shop):
    with desktop.play(shop) as window:
        window.xdotool("windowminimize", "--sync", window.id)
        wait_until(window.is_asleep)
        window.xdotool("windowactivate", "--sync", window.id)
        window.wait_for_red_corner(320, 240)
        wait_until(lambda: not window.is_asleep())
        window.xdotool("windowminimize", "--sync", window.id)


def test_the_window_follows_the_scale_of_the_display(desktop, shop):
    resources = "xprop", "-root", "-format", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER"
    desktop.call(*resources, "Xft.dpi: 192")
    try:
        with desktop.play(shop) as window:
            assert "640x480" in window.xdotool("getwindowgeometry", window.id)
            window.wait_for_red_corner(640, 480)
            window.click(230, 110)
            window.wait_for("bought", 115, 55)
    finally:
        desktop.call(*resources, "")


def test_a_window_draws_what_a_headless_run_draws(desktop, shop):
    headless = shop.run(frames=2)
    shop.call("--frames", 2, "--fixed-step", "--screenshot", "window.png", env={"DISPLAY": desktop.display})
    assert (shop.root / "window.png").read_bytes() == (headless.outputs / "picture.png").read_bytes()
