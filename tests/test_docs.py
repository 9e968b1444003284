"""Runs the examples of the README and the manual, and follows their links.

docs/contributing.md describes the kinds of example.
"""

import os
import re
import shlex
import shutil
import subprocess
import xml.etree.ElementTree as ElementTree
from pathlib import Path
from typing import NamedTuple

import pytest

from harness import DEFECT, LEITAI, SECONDS_UNTIL_HUNG, environment
from harness import REPOSITORY as ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCE = re.compile(r"^( *)```([^\n]*)\n(.*?)^\1```$", re.MULTILINE | re.DOTALL)

RUN_AFTER_ENTER = """local lt = require "leitai"
local scene = {script}
local enter = scene.enter
function scene:enter()
  if enter then enter(self) end
{fragment}
end
return scene
"""

every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


class Example(NamedTuple):
    line: int
    language: str
    file: str | None
    text: str


def examples_of(markdown: str) -> list[Example]:
    found = []
    for fence in FENCE.finditer(markdown):
        indent, heading, body = fence.groups()
        language, _, file = heading.partition(" file=")
        text = re.sub(f"^{indent}", "", body, flags=re.MULTILINE)
        found.append(Example(markdown.count("\n", 0, fence.start()) + 1, language, file or None, text))
    return found


def is_node(class_name: str) -> bool:
    reference = (ROOT / "docs/reference.md").read_text()
    section = reference.partition(f"\n## {class_name}\n")[2].partition("\n## ")[0]
    return class_name == "Node" or "[Node](#node)" in section


class Reader:
    """Follows one page from top to bottom, in one game folder."""

    def __init__(self, home: Path) -> None:
        self.game = home / "game"
        for folder in "media/textures", "media/sounds", "media/fighter":
            shutil.copytree(ROOT / folder, self.game / folder)
        self.scene = ElementTree.Element("Scene")
        self.unplayed: list[str] = []
        self.unused: list[str] = []

        wrapper = home / "leitai"
        wrapper.write_text('#!/bin/sh\n[ "$1" != run ] || shift\n'
                           f'[ "$1" != codepoints ] || exec {shlex.quote(str(LEITAI))} "$@"\n'
                           f'exec {shlex.quote(str(LEITAI))} --headless --frames 3 "$@"\n')
        wrapper.chmod(0o755)
        self.environment = environment(PATH=f"{home}:{os.environ['PATH']}", XDG_DATA_HOME=str(home / "data"))

    def shell(self, commands: str) -> subprocess.CompletedProcess[str]:
        result = subprocess.run(["bash", "-ec", commands], cwd=self.game, env=self.environment, text=True,
                                stdout=subprocess.PIPE, stderr=subprocess.STDOUT, timeout=SECONDS_UNTIL_HUNG)
        assert not DEFECT.search(result.stdout), result.stdout
        return result

    def succeed(self, commands: str) -> None:
        result = self.shell(commands)
        assert result.returncode == 0 and "warning:" not in result.stdout, f"{commands}\n{result.stdout}"

    def write(self, name: str, text: str) -> None:
        (self.game / name).parent.mkdir(parents=True, exist_ok=True)
        (self.game / name).write_text(text)

    def keep_file(self, name: str, text: str) -> None:
        self.write(name, text)
        if name.endswith(".scene"):
            self.scene = ElementTree.fromstring(text)
        is_layout = name.endswith(".xml") and ElementTree.fromstring(text).tag == "QuickGUILayout"
        is_playable = is_layout or name.endswith((".scene", ".fontdef", "game.xml"))
        (self.unplayed if is_playable else self.unused).append(name)

    def run_xml(self, text: str) -> None:
        tag = re.search(r"<(\w+)", text)[1]
        if tag == "Scene" or is_node(tag):
            name, text = "example.scene", text if tag == "Scene" else f"<Scene>{text}</Scene>"
            self.scene = ElementTree.fromstring(text)
        else:
            name = "example.xml"
            if tag != "QuickGUILayout":
                sheets = text if tag == "Sheet" else f"<Sheet>{text}</Sheet>"
                text = f"<QuickGUILayout>{sheets}</QuickGUILayout>"
            self.scene.set("Layout", name)
        self.write(name, text)
        self.succeed(f"leitai {name}")

    def run_lua(self, fragment: str) -> None:
        script = self.scene.get("Script")
        self.write("fragment.lua", RUN_AFTER_ENTER.format(script=f'require "{script}"' if script else "{}",
                                                          fragment=fragment))
        scene = ElementTree.Element("Scene", self.scene.attrib, Script="fragment.lua")
        scene.extend(self.scene)
        self.write("fragment.scene", ElementTree.tostring(scene, encoding="unicode"))
        self.succeed("leitai fragment.scene")

    def run_sh(self, commands: str) -> None:
        # These tests run inside ./dev, so its commands are only looked up.
        usage = subprocess.check_output([ROOT / "dev", "help"], text=True)
        for command in re.findall(r"^\./dev (\S+)", commands, re.MULTILINE):
            assert f"\n  {command} " in usage, f"./dev has no command {command}"
        self.succeed(re.sub(r"^\./dev .*", "", commands, flags=re.MULTILINE))

    def run_console(self, transcript: str) -> None:
        before, *exchanges = re.split(r"^\$ ", transcript, flags=re.MULTILINE)
        assert exchanges and not before, "a console example starts with $ and a command"
        for exchange in exchanges:
            command, _, expected = exchange.partition("\n")
            assert self.shell(command).stdout.expandtabs() == expected
            self.unplayed = [name for name in self.unplayed if name not in command.split()]

    def follow(self, markdown: str) -> None:
        runners = {"xml": self.run_xml, "lua": self.run_lua, "sh": self.run_sh, "console": self.run_console,
                   "text": lambda text: None}
        examples = examples_of(markdown)
        for example in examples:
            print(f"the example on line {example.line}")
            if example.file:
                self.keep_file(example.file, example.text)
            else:
                assert example.language in runners, f"mark it as one of {list(runners)}, or give it a file="
                runners[example.language](example.text)
        for name in self.unplayed:
            self.succeed(f"leitai {shlex.quote(name)}")
        for name in self.unused:
            mention = re.compile(rf"""["'/.]{re.escape(Path(name).stem)}({Path(name).suffix})?["']""")
            assert any(mention.search(other.text) for other in examples), f"no example loads {name}"


def prose_of(page: Path) -> str:
    return FENCE.sub("", page.read_text())


def links_of(page: Path) -> list[str]:
    links = re.findall(r"\]\(([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", prose_of(page)))
    return [link for link in links if "://" not in link]


def anchors_of(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@every_page
def test_examples_work(page: Path, tmp_path: Path) -> None:
    Reader(tmp_path).follow(page.read_text())


@pytest.mark.parametrize("heading, text, complaint", [
    ("xml", '<Label Txet="a"/>', "has no property"),
    ("xml", '<Mesh Shape="Cone"/>', "must be one of"),
    ("lua", "lt.fnid()", "fnid"),
    ("xml file=a.scene", '<Scene Script="absent.lua"/>', "absent.lua"),
    ("lua file=stray.lua", "return {}", "no example loads"),
    ("sh", "leitai --fast", "unknown option"),
    ("sh", "./dev fly", "no command fly"),
    ("console", "$ echo heads\ntails", "heads"),
    ("", "leitai", "mark it"),
])
def test_a_broken_example_is_noticed(heading: str, text: str, complaint: str, tmp_path: Path) -> None:
    with pytest.raises(AssertionError, match=complaint):
        Reader(tmp_path).follow(f"```{heading}\n{text}\n```\n")


@every_page
def test_links_resolve(page: Path) -> None:
    for link in links_of(page):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors_of(target), link


def test_the_readme_lists_every_page() -> None:
    readme, *others = PAGES
    assert {str(page.relative_to(ROOT)) for page in others} <= set(links_of(readme))


def test_the_manual_has_every_option() -> None:
    usage = subprocess.check_output([LEITAI, "--help"], text=True)
    option = re.compile(r"(?<=[ `])--[a-z][a-z-]*")
    assert set(option.findall(usage)) == set(option.findall(prose_of(ROOT / "docs/command-line.md")))


def test_the_annotations_have_every_function(tmp_path: Path) -> None:
    reader = Reader(tmp_path)
    reader.write("list.scene", '<Scene Script="list.lua"/>')
    reader.write("list.lua", """
        local function list(name, value)
          if type(value) == "function" then print(name) end
          for key, member in pairs(type(value) == "table" and value or {}) do
            list(name .. "." .. key, member)
          end
        end
        list("lt", require "leitai")
        return {}""")
    annotated = re.findall(r"^function (lt\.[\w.]+)", (ROOT / "annotations/leitai.lua").read_text(), re.M)
    assert set(reader.shell("leitai list.scene").stdout.split()) == set(annotated)
