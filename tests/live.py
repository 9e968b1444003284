"""A headless game under --watch, whose files a test saves while it runs."""
import os
import subprocess
import time
from contextlib import contextmanager

import harness

# For the top level of the scene's script. It runs what a test asks for, in the game, between two frames.
SIGNALS = 'require "live"; '
MODULE = """
local lt = require "leitai"
local count, last = 0, "0"
lt.on("Reloaded", function() count = count + 1; print("#reloaded " .. count) end)
lt.on("FrameEnded", function()
  local id, code = lt.read(".ask"):match("^(%d+) (.*)")
  if id == last then return end
  last = id
  local scope = { lt = lt, find = lt.find, inject = lt.inject, check = require "check" }
  setmetatable(scope, { __index = _G, __newindex = _G })
  assert(load(code, "=ask", "t", scope))()
  print("#done " .. id)
end)"""


class Live:
    def __init__(self, game, process, outputs):
        self.game, self.process, self.outputs = game, process, outputs
        self.ask_count = self.reload_count = self.error_bytes = 0
        self.run = None

    def read(self, name):
        return (self.outputs / name).read_text(encoding="utf-8", errors="replace")

    def wait_until(self, is_done, what):
        deadline = time.monotonic() + harness.SECONDS_UNTIL_HUNG
        while not is_done():
            has_ended = self.process.poll() is not None
            may_wait = not has_ended and time.monotonic() < deadline
            assert may_wait or is_done(), f"no {what}:\n{self.read('stderr')}"
            time.sleep(0.002)

    def wait_for(self, line):
        """Until the script has printed this, with nothing new on stderr unless the test has taken it."""
        def has_come():
            return line + "\n" in self.read("stdout")

        self.wait_until(lambda: has_come() or ": error: " in self.read("stderr")[self.error_bytes:],
                        repr(line))
        assert has_come(), self.read("stderr")[self.error_bytes:]

    def wait_for_watch(self):
        """Only the kernel tells when it has begun."""
        command = ["grep", "-qrs", "^inotify wd:", f"/proc/{self.process.pid}/fdinfo"]
        self.wait_until(lambda: subprocess.call(command) == 0, "watch")

    def write(self, files):
        """As an editor that saves by renaming does."""
        for name, content in files.items():
            folder, base = os.path.split(name)
            temporary = os.path.join(folder, ".new-" + base)
            self.game.write({temporary: content})
            os.replace(self.game.root / temporary, self.game.root / name)

    def wait_for_reload(self):
        self.reload_count += 1
        self.wait_for(f"#reloaded {self.reload_count}")

    def save(self, files):
        """Saves these files so that the game sees them at once, and waits until it has taken them up."""
        self.process.send_signal(subprocess.signal.SIGSTOP)
        self.write(files)
        self.process.send_signal(subprocess.signal.SIGCONT)
        self.wait_for_reload()

    def edit(self, name, old, new):
        """The files to save, for a change of one piece of text."""
        text = (self.game.root / name).read_text(encoding="utf-8")
        assert text.count(old) == 1, f"{old!r} is {text.count(old)} times in {name}"
        return {name: text.replace(old, new)}

    def change(self, name, old, new):
        self.save(self.edit(name, old, new))

    def expect(self, text):
        """Waits for a message with this text, and returns all that is new on stderr. Where several
        messages come together, name the last."""
        self.wait_until(lambda: text in self.read("stderr")[self.error_bytes:], repr(text))
        time.sleep(0.05)
        news = self.read("stderr")[self.error_bytes:]
        self.error_bytes += len(news)
        return news

    def ask(self, lua):
        """Runs Lua in the game, with lt, find, inject and check in scope. Returns the printed lines."""
        self.ask_count += 1
        start = len(self.read("stdout"))
        self.write({".ask": f"{self.ask_count} {lua}"})
        self.wait_for(f"#done {self.ask_count}")
        return [line for line in self.read("stdout")[start:].splitlines() if not line.startswith("#")]


@contextmanager
def watching(game, *words, size=(320, 240), starts=True, env=None):
    """Plays what `write` or `write_scene` has written, whose script must have SIGNALS. Afterwards `.run` has
    the last frame, as `Game.run` gives it. Any message that `expect` has not taken fails the test."""
    game.write({"live.lua": MODULE, ".ask": "0 ", "check.lua": (harness.TESTS / "check.lua").read_bytes()})
    outputs = game.folder / "live"
    outputs.mkdir(exist_ok=True)
    command = [harness.LEITAI, *(words or ["main.scene"]), "--headless", "--watch",
               "--size", "{}x{}".format(*size),
               "--dump", outputs / "dump.json", "--screenshot", outputs / "picture.png"]
    variables = harness.environment(XDG_DATA_HOME=str(game.folder / "data"), **(env or {}))
    with open(outputs / "stdout", "w") as out, open(outputs / "stderr", "w") as err, subprocess.Popen(
            command, cwd=game.root, env=variables, stdin=subprocess.DEVNULL,
            stdout=out, stderr=err) as process:
        live = Live(game, process, outputs)
        try:
            if starts:
                live.ask("")
            yield live
            live.ask("")
            live.write({".ask": f"{live.ask_count + 1} lt.quit()"})
            status = process.wait(harness.SECONDS_UNTIL_HUNG)
        finally:
            process.kill()
        live.run = harness.Run(status, live.read("stdout"), live.read("stderr"), outputs)
        assert status == 0 and not live.run.stderr[live.error_bytes:], live.run.stderr
