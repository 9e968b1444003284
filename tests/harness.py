"""Runs the engine on a temporary game folder, and collects what it gives."""
import json
import os
import re
import subprocess
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy
from PIL import Image

TESTS = Path(__file__).resolve().parent
REPOSITORY = TESTS.parent
SHARED = REPOSITORY.parent / "shared"
LEITAI = Path(os.environ.get("LEITAI", REPOSITORY / "build/leitai")).resolve()
SECONDS_UNTIL_HUNG = 120
SANITIZER_STATUS = 99

# For counting draw calls: a GPU multisamples by default, and resolving that is one more.
NO_MULTISAMPLING = {"game.xml": '<Game Antialiasing="Off"/>'}

# For comparing lt.memory().c_bytes, which counts the whole process. Each of these makes it move by itself.
MESA_EGL = Path("/usr/share/glvnd/egl_vendor.d/50_mesa.json")
STEADY_HEAP = {
    # llvmpipe's threads: it keeps memory for the most frames that were ever under way at once.
    "LP_NUM_THREADS": "0",
    # The shader cache: a thread holds each shader until it has written it.
    "MESA_SHADER_CACHE_DISABLE": "true",
    # malloc's cache of freed blocks, which count as used.
    "GLIBC_TUNABLES": "glibc.malloc.tcache_count=0",
    # Another vendor's driver, which heeds none of Mesa's variables.
    **({"__EGL_VENDOR_LIBRARY_FILENAMES": str(MESA_EGL)} if MESA_EGL.exists() else {}),
}

MESSAGE = re.compile(r"(?P<place>.+?): (?P<severity>error|warning): (?P<text>.*)")
DEFECT = re.compile(r"Sanitizer|runtime error:|: OpenGL: ")

# Each part starts on the line of its opening, so that the line numbers of `layout`, `scene` and `lua` hold.
LAYOUT = '<QuickGUILayout><Sheet Name="Main">{}</Sheet></QuickGUILayout>\n'
SCRIPT = ('local lt, check, scene = require "leitai", require "check", {{}}; '
          'local find, inject = lt.find, lt.inject; {lua}\n'
          'function scene:enter() {enter}\nend\n'
          'function scene:update(dt) local frame = lt.stats().frames + 1; {update}\nend\n'
          'return scene\n')


def environment(**changes):
    """The variables of a run: no display, no language, Mesa's software renderer, and every check on."""
    variables = {name: value for name, value in os.environ.items()
                 if name not in ("DISPLAY", "WAYLAND_DISPLAY", "XMODIFIERS", "LANGUAGE")
                 and not name.startswith("LC_")}
    variables.setdefault("MESA_SHADER_CACHE_DIR", str(REPOSITORY / "build/shader-cache"))
    return variables | {
        "LANG": "C.UTF-8",
        "ALSOFT_DRIVERS": "null",
        "LEITAI_GL_DEBUG": "1",
        "LIBGL_ALWAYS_SOFTWARE": "1",
        # The sanitizer's guess at where a driver's thread-local data lies can crash its search for leaks.
        "ASAN_OPTIONS": f"exitcode={SANITIZER_STATUS}:detect_leaks=1:intercept_tls_get_addr=0",
        "UBSAN_OPTIONS": f"exitcode={SANITIZER_STATUS}:halt_on_error=1:print_stacktrace=1",
    } | changes


@dataclass
class Run:
    status: int
    stdout: str
    stderr: str
    outputs: Path

    @cached_property
    def dump(self):
        return json.loads((self.outputs / "dump.json").read_text(encoding="utf-8"))

    @cached_property
    def picture(self):
        """[y, x] gives red, green and blue, as signed integers so that they can be subtracted."""
        return numpy.asarray(Image.open(self.outputs / "picture.png").convert("RGB")).astype(int)

    @property
    def stats(self):
        return self.dump["stats"]

    @property
    def printed(self):
        return self.stdout.splitlines()

    @property
    def messages(self):
        """The first line of each error and warning."""
        return [line for line in self.stderr.splitlines() if MESSAGE.match(line)]

    def widget(self, name):
        [found] = [widget for widget in self.dump["widgets"] if widget["name"] == name]
        return found

    def in_debugger(self, name):
        [found] = [widget for widget in self.dump["debugger"] if widget["name"] == name]
        return found

    def rows_in_debugger(self, name):
        """The texts of the labels in each row of that list."""
        widgets, rows = self.dump["debugger"], []
        for widget in widgets[widgets.index(self.in_debugger(name)) + 1:]:
            if widget["name"]:
                break
            if widget["type"] == "Row":
                rows.append([])
            elif widget["type"] == "Label":
                rows[-1].append(widget["text"])
            elif widget["type"] != "ScrollBar":
                break
        return rows

    def node(self, name):
        [found] = [node for node in self.dump["nodes"] if node["name"] == name]
        return found

    def crop(self, name):
        """The part of the picture that a widget covers."""
        x, y, width, height = map(round, self.widget(name)["rect"])
        return self.picture[y:y + height, x:x + width]

    def says(self, *expected):
        """Asserts that these are all the messages, in any order. Each is a message's start, or a tuple of
        its start and further parts of it."""
        left = self.messages
        for wanted in expected:
            start, *parts = [wanted] if isinstance(wanted, str) else wanted
            found = [line for line in left if line.startswith(start) and all(part in line for part in parts)]
            assert found, f"no message like {wanted!r} in:\n{self.stderr}"
            left.remove(found[0])
        assert not left, f"unexpected messages: {left}"


class Game:
    def __init__(self, folder):
        self.folder = folder
        self.root = folder / "game"
        self.root.mkdir()
        self.run_count = 0

    def write(self, files):
        """Takes text, bytes, or an array of pixels for each path."""
        for name, content in files.items():
            path = self.root / name
            path.parent.mkdir(parents=True, exist_ok=True)
            if isinstance(content, numpy.ndarray):
                Image.fromarray(content.astype(numpy.uint8)).save(path)
            else:
                path.write_bytes(content.encode() if isinstance(content, str) else content)

    def call(self, *words, status=0, warns=False, cwd=None, env=None):
        """Calls leitai with just these words. Any other status fails the test (None allows 0 and 1), and
        so does output on stderr, unless the run is meant to fail or `warns` is set."""
        variables = environment(XDG_DATA_HOME=str(self.folder / "data"), **(env or {}))
        done = subprocess.run([LEITAI, *map(str, words)], cwd=cwd or self.root, env=variables,
                              stdin=subprocess.DEVNULL, capture_output=True, timeout=SECONDS_UNTIL_HUNG)
        run = Run(done.returncode, done.stdout.decode(errors="replace"), done.stderr.decode(),
                  self.folder / f"run{self.run_count}")
        self.run_count += 1
        assert not DEFECT.search(run.stderr), run.stderr
        assert run.status in ((0, 1) if status is None else (status,)), f"status {run.status}\n{run.stderr}"
        assert warns or status != 0 or not run.stderr, run.stderr
        return run

    def run(self, *words, frames=1, size=(320, 240), **expectations):
        """Runs headless, with a dump and a picture. None leaves `frames` or `size` to the game."""
        outputs = self.folder / f"run{self.run_count}"
        outputs.mkdir()
        options = ["--headless", "--dump", outputs / "dump.json", "--screenshot", outputs / "picture.png"]
        options += [] if frames is None else ["--frames", frames]
        options += [] if size is None else ["--size", "{}x{}".format(*size)]
        return self.call("run", *options, *words, **expectations)

    def write_scene(self, layout="", scene="", enter="", update="", lua="", attributes="", files=None):
        """Writes main.scene around `scene`, main.xml with `layout` in its Sheet "Main", and main.lua.
        `attributes` are the Scene's. `lua` is at the script's top level. All Lua sees lt, scene, find,
        inject and check (check.lua), and `update` also sees dt and frame, which counts from 1."""
        self.write({
            "main.scene": f'<Scene Script="main.lua" Layout="main.xml" {attributes}>{scene}</Scene>\n',
            "main.xml": LAYOUT.format(layout),
            "main.lua": SCRIPT.format(lua=lua, enter=enter, update=update),
            "check.lua": (TESTS / "check.lua").read_bytes(),
        } | (files or {}))

    def add_player(self, script, lua):
        """Runs that Lua, which can require check.lua, when the script is loaded."""
        self.write({"check.lua": (TESTS / "check.lua").read_bytes(), "player.lua": lua,
                    script: 'require "player"; ' + (self.root / script).read_text(encoding="utf-8")})

    def play(self, layout="", scene="", enter="", update="", lua="", attributes="", files=None, options=(),
             **how):
        """`write_scene`, then `run`."""
        self.write_scene(layout, scene, enter, update, lua, attributes, files)
        return self.run("main.scene", *options, **how)
