"""Real .particle files: all of them play, and some are compared with OGRE playing the same file."""
import itertools
import re
import shlex
import shutil
import subprocess

import numpy
import pytest

from harness import REPOSITORY, TESTS

FOLDERS = ["lfe", "ogitor", "ogre14", "ogregame4", "oscarking", "tundra"]
# Between these two lies nearly all, and chance moves them less than it moves the outermost.
PERCENTILES = [3, 97]
ABSENT = re.compile(r"warning: (no .material file defines|cannot find the file|.* without its shader)")


def systems_in(path):
    text = re.sub(r"//.*", "", path.read_text(encoding="latin-1"))
    return re.findall(r"^(?:particle_system +)?([^\s{}]+)\s*\n\{", text, re.MULTILINE)


@pytest.mark.parametrize("folder", FOLDERS)
def test_every_system_plays(game, shared, folder):
    shutil.copytree(shared / "corpus/particle" / folder, game.root, dirs_exist_ok=True)
    names = [name for path in game.root.glob("*.particle") for name in systems_in(path)]
    assert len(names) == dict(zip(FOLDERS, [8, 1, 11, 1, 1, 2]))[folder]
    run = game.play(
        scene='<Camera Z="3000" Far="9000"/>' + "".join(
            f'<Particles System="{name}" TimeScale="4"/>' for name in names),
        lua="local has_lived = {}",
        update="""for _, node in ipairs(lt.scene:children()) do
                    if node.Type == "Particles" and node.Count > 0 and not has_lived[node] then
                      has_lived[node] = true; print(node.System)
                    end
                  end""",
        frames=20, size=(64, 64), warns=True)
    assert sorted(run.printed) == sorted(names)
    assert all(ABSENT.search(message) for message in run.messages), run.stderr
    assert bool(run.messages) == (folder in ("lfe", "ogregame4", "tundra"))


@pytest.fixture
def probe(shared):
    if subprocess.call(["pkg-config", "--exists", "OGRE"]):
        pytest.skip("libogre-1.12-dev is not installed")
    source, program = TESTS / "ogre_particles.cpp", REPOSITORY / "build/ogre_particles"
    if not program.exists() or program.stat().st_mtime < source.stat().st_mtime:
        plugins, flags = (subprocess.check_output(["pkg-config", *words, "OGRE"], text=True).strip()
                          for words in (["--variable=plugindir"], ["--cflags", "--libs"]))
        program.parent.mkdir(exist_ok=True)
        subprocess.run(["g++", "-std=c++23", "-w", source, f'-DPLUGINS="{plugins}/"', "-o", program,
                        *shlex.split(flags)], check=True)
    return program


def span(places):
    return numpy.percentile(places, PERCENTILES, axis=0)


def test_counts_and_extents_agree_with_ogre(game, shared, probe):
    """Each particle adds 1 to a pixel of two orthographic pictures, which so tell where they all are."""
    frames, side = 330, 200
    # Enough copies for some 2,000 particles of each.
    copies = {"Examples/" + name: count for name, count in {
        "GreenyNimbus": 60, "PurpleFountain": 10, "Rain": 4, "JetEngine1": 20, "Aureola": 100, "Swarm": 12,
        "Snow": 4}.items()}
    path = shared / "corpus/particle/ogre14/Examples.particle"
    game.write({path.name: path.read_bytes()})
    expected = {name: numpy.loadtxt(subprocess.check_output([probe, path, name, str(count), str(frames)],
                                                            text=True).splitlines())
                for name, count in copies.items()}

    scene, layout, frames_of = "", "", {}
    white = " ".join(f'Color{i}="#ffffff"' for i in range(6))
    for i, (name, places) in enumerate(expected.items()):
        ends = span(places)
        middle, size = frames_of[name] = ends.mean(axis=0), 1.4 * numpy.ptp(ends, axis=0).max()
        scene += f'<Node Name="S{i}">' + copies[name] * f"""
            <Particles System="{name}" Prewarm="{(frames - 1) / 60}" Picture="Square" Blend="Add"
                       PointSize="1" Color="#010101">
              <Affector Kind="ColorInterpolator" {white}/></Particles>""" + "</Node>"
        for row, (way, yaw) in enumerate([((0, 0, 1), 0), ((-1, 0, 0), -90)]):
            x, y, z = middle + 2 * size * numpy.array(way)
            scene += (f'<Camera Name="C{i}.{row}" Projection="Orthographic" Size="{size}" Far="{4 * size}" '
                      f'Position="{x} {y} {z}" Yaw="{yaw}"/>')
            layout += (f'<Viewport Name="V{i}.{row}" Camera="C{i}.{row}" Only="S{i}" '
                       f'Dimension="{i * side} {row * side} {side} {side}"/>')
    run = game.play(layout, scene, attributes='Background="#000000"', size=(len(expected) * side, 2 * side),
                    files={"game.xml": '<Game Antialiasing="Off"/>'}, warns=True)

    counts = (node["particles"] for node in run.dump["nodes"] if node["type"] == "Particles")
    for i, (name, places) in enumerate(expected.items()):
        count = sum(itertools.islice(counts, copies[name]))
        assert count == pytest.approx(len(places), rel=0.1), name
        middle, size = frames_of[name]
        front, flank = run.crop(f"V{i}.0")[..., 0], run.crop(f"V{i}.1")[..., 0]
        edges = numpy.linspace(-size / 2, size / 2, side + 1)
        for axis, tally in enumerate([front.sum(axis=0), front.sum(axis=1)[::-1], flank.sum(axis=0)]):
            shares = 100 * numpy.cumsum([0, *tally]) / tally.sum()
            ours = numpy.interp(PERCENTILES, shares, middle[axis] + edges)
            theirs = span(places[:, axis])
            print(name, "xyz"[axis], count, len(places), ours, theirs)
            assert numpy.ptp(ours) == pytest.approx(numpy.ptp(theirs), rel=0.1), (name, axis)
            assert ours == pytest.approx(theirs, abs=0.1 * numpy.ptp(theirs)), (name, axis)
