"""A private X server with a window manager, and a game's window on it."""
import os
import re
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from PIL import ImageGrab

import harness

SCREEN = (800, 600)
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
# A game must have this in its script.
SIGNALS = """
    function scene:exit() print("exit") end
    lt.on("FrameEnded", function() if lt.stats().frames == 0 then print("shown") end end)"""


def wait_until(is_done, explain=lambda: "it never happened"):
    deadline = time.monotonic() + 60
    while not is_done():
        assert time.monotonic() < deadline, explain()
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
    def play(self, game, *options, status=0, **variables):
        """At the end, closes the window as a player would, and checks how the game ends."""
        with open(game.folder / "output", "w") as output, running(
                [harness.LEITAI, *options], cwd=game.root, env=self.environment | variables, stdout=output,
                stderr=subprocess.PIPE, text=True) as process:
            window = Window(self, process, game.folder / "output")
            yield window
            self.call("wmctrl", "-i", "-c", window.id)
            window.errors = process.communicate(timeout=30)[1]
            assert process.returncode == status and not harness.DEFECT.search(window.errors), window.errors
            if status == 0:
                assert window.errors == ""
                window.wait_for("exit")


class Window:
    def __init__(self, desktop, process, output):
        self.desktop, self.process, self.output, self.lines_seen = desktop, process, output, 0
        self.wait_for("shown")
        wait_until(lambda: desktop.call("wmctrl", "-l", check=False))
        self.id = desktop.call("wmctrl", "-l").split()[0]
        self.activate()

    def activate(self):
        """Until keys go to it. xdotool waits only for the window manager's word."""
        self.xdotool("windowactivate", "--sync", self.id)
        wait_until(lambda: self.desktop.call("xdotool", "getwindowfocus", check=False).strip()
                   == str(int(self.id, 16)))

    def xdotool(self, *words):
        return self.desktop.call("xdotool", *words)

    def wait_for(self, *words):
        """Until the script prints this, after what was last waited for."""
        line = "\t".join(map(str, words))
        wait_until(lambda: self.process.poll() is not None or line in self.printed()[self.lines_seen:],
                   lambda: f"no {line!r} in {self.printed()[self.lines_seen:]}")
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


@contextmanager
def started():
    reader, writer = os.pipe()
    with running(["Xvfb", "-displayfd", str(writer), "-nolisten", "tcp", "-noreset", "-screen", "0",
                  "{}x{}x24".format(*SCREEN)], pass_fds=[writer], **QUIET):
        os.close(writer)
        with open(reader) as number:
            desktop = Desktop(":" + number.readline().strip())
        with running(["openbox", "--sm-disable"], env=desktop.environment, **QUIET):
            wait_until(lambda: "Openbox" in desktop.call("wmctrl", "-m", check=False))
            yield desktop
