"""lt.save: what comes back, where it lies, and what damage, a full disk and a kill leave of it."""
import random
import resource
import signal
import struct
import subprocess
import time
import zlib

import pytest

from harness import DEFECT, LEITAI, SECONDS_UNTIL_HUNG, TESTS, environment


def framed(body, version=1):
    """A save as docs/saves.md describes it."""
    start = b"LEITAISV" + struct.pack("<I", version) + body
    return start + struct.pack("<I", zlib.crc32(start))


def numbered(n):
    """The save of {n = n}, for a small n."""
    return framed(b"\5\1n\3" + bytes([2 * n]) + b"\0")


@pytest.fixture
def folder(game):
    path = game.folder / "data/leitai/game"
    path.mkdir(parents=True)
    return path


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def start(game, *words, **how):
    return subprocess.Popen([LEITAI, "main.scene", "--headless", "--frames", "1", *words], cwd=game.root,
                            env=environment(XDG_DATA_HOME=str(game.folder / "data")), text=True,
                            stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **how)


def test_values_come_back_exactly_in_another_run(game):
    values = r"""
        local bytes = {}
        for i = 0, 255 do bytes[#bytes + 1] = string.char(i) end
        local values = {0, -1, 63, 64, -64, -65, math.maxinteger, math.mininteger, (1 << 53) + 1, 1.0, 0.1,
                        -0.0, 0/0, -(0/0), string.unpack("<d", "\1\2\3\4\5\6\xf8\x7f"), 1/0, -1/0, 5e-324,
                        2.0^63, "", "1", "擂台", table.concat(bytes), ("长"):rep(1e5), "os.exit()", true, false}
        local function exact(v) return math.type(v) == "float" and "float" .. string.pack("d", v) or v end"""
    game.play(lua=values, enter="lt.save.write('a', {values, [true] = 1, [2.5] = 2, [-7] = 3, ['\\0'] = 4})")
    game.play(lua=values, enter="""
        local data, damage = lt.save.read("a")
        check.equal(damage, nil)
        check.equal(#data[1], #values)
        for i, value in ipairs(values) do
          check.equal(exact(data[1][i]), exact(value))
          check.equal(math.type(data[1][i]), math.type(value))
        end
        check.equal(data[true] .. data[2.5] .. data[-7] .. data["\\0"], "1234")""")


def test_sharing_cycles_and_depth_are_kept(game, folder):
    game.play(enter="""
        local doubled, chain, key = {}, {last = true}, {}
        for _ = 1, 100 do doubled = {doubled, doubled} end
        for _ = 1, 100000 do chain = {chain} end
        local data = {doubled = doubled, key = key, [key] = "by table"}
        data.itself = data
        lt.save.write("shared", data)
        lt.save.write("deep", chain)

        data, chain = lt.save.read("shared"), lt.save.read("deep")
        assert(data.itself == data and data[data.key] == "by table")
        doubled = data.doubled
        for _ = 1, 100 do assert(doubled[1] == doubled[2]); doubled = doubled[1] end
        check.equal(next(doubled), nil)
        for _ = 1, 100000 do chain = chain[1] end
        assert(chain.last)""")
    assert (folder / "shared.save").stat().st_size < 2000


def test_property_values_become_plain_tables_and_metatables_are_not_run(game):
    game.play(scene='<Mesh Name="A" Position="1 2.5 -3" Color="#ff000080"/><Mesh Name="B"/>',
              layout='<Label Name="L" Dimension="1 2 30 40"/>', enter="""
        local a, b = find "A", find "B"
        lt.save.write(1, setmetatable({at = a.Position, tint = a.Color, rect = find("L").Dimension},
                                      {__pairs = error, __index = error, __len = error}))
        local data = lt.save.read("1")
        assert(type(data.at) == "table" and getmetatable(data) == nil)
        assert(data.at.y == 2.5 and data.tint.r == 1 and data.rect.height == 40)
        b.Position, b.Color = data.at, data.tint
        assert(b.Position == a.Position and b.Color == a.Color)

        local turn = lt.quat(0, 1, 0, 0)
        lt.save.write(1, {turn = turn, step = lt.vec2(0.1, 2), at = a.Position})
        data = lt.save.read(1)
        assert(lt.quat(data.turn) == turn and lt.vec2(data.step) == lt.vec2(0.1, 2))
        a.Rotation, b.Rotation = turn, data.turn
        assert(lt.vec3(data.at) == a.Position and b.Rotation == a.Rotation)""")


def test_an_unsavable_value_is_named_and_the_old_save_stays(game, folder):
    (folder / "a.save").write_bytes(numbered(1))
    game.play(scene='<Mesh Name="Hero"/>', enter="""
        local function refused(data, ...) check.fails(function() lt.save.write("a", data) end, ...) end
        refused({bag = {{}, {["用"] = print}}}, "main.lua:3: cannot save data.bag[2].用: it is a function")
        refused({hero = find "Hero"}, "data.hero: it is an object; save its Name")
        refused({[true] = coroutine.create(print)}, "data[true]: it is a thread")
        refused({a = {[print] = 1}}, "a key of data.a: it is a function")
        local deep = {f = print}
        for _ = 1, 1000 do deep = {deep} end
        refused(deep, "data.(…)[1][1]", "[1].f: it is a function")
        refused("text", "table expected")
        local large, many = ("x"):rep(1 << 20), {}
        for i = 1, 100000 do many[i] = large end
        refused(many, "limit of 64 MiB")""")
    assert contents(folder) == {"a.save": numbered(1)}


def test_the_largest_save_is_read(game, folder):
    game.play(enter="""
        local text = ("x"):rep(1 << 20):rep(64):sub(25)
        check.fails(function() lt.save.write("a", {text .. "x"}) end, "limit of 64 MiB")
        lt.save.write("a", {text})
        assert(lt.save.read("a")[1] == text)""")
    assert (folder / "a.save").stat().st_size == 64 << 20
    (folder / "a.save").unlink()


def test_listing_and_deleting(game, folder):
    for stray in ("notes.txt", ".save", "%zz.save", "%61.save", "old.damaged", ".writing"):
        (folder / stray).write_text("")
    game.play(enter="""
        for _, slot in ipairs {"b", "b", "b", "存档", "a.save", 2.0, "B"} do lt.save.write(slot, {}) end
        check.equal(table.concat(lt.save.list(), " "), "2 B a.save b 存档")
        check.equal(lt.save.delete("b"), true)
        check.equal(lt.save.delete("b"), false)
        check.equal(lt.save.read("b"), nil)
        check.equal(table.concat(lt.save.list(), " "), "2 B a.save 存档")""")
    assert not list(folder.glob("b.*"))


def test_nothing_is_made_until_a_write(game):
    game.play(enter="assert(#lt.save.list() == 0 and not lt.save.read('a') and not lt.save.delete('a'))")
    assert not (game.folder / "data/leitai").exists()


@pytest.mark.parametrize("game_id, name", [("茶馆", "茶馆"), ("..", "%2E."), ("../../up", "%2E.%2F..%2Fup")])
def test_names_stay_in_the_games_folder(game, game_id, name):
    game.play(files={"game.xml": f'<Game Id="{game_id}"/>'}, enter=r"""
        local slots = {"../up", "..", ".", "a/b", "a%2Fb", "a\\b", "a", "a\0b", "%s\n", ".writing", "\xff",
                       ("存"):rep(80)}
        for i, slot in ipairs(slots) do lt.save.write(slot, {i}) end
        for i, slot in ipairs(slots) do check.equal(lt.save.read(slot)[1], i) end
        table.sort(slots)
        check.equal(table.concat(lt.save.list(), "|"), table.concat(slots, "|"))
        check.fails(function() lt.save.write("", {}) end, "name is empty")
        check.fails(function() lt.save.read(("存"):rep(80) .. "x") end, "limit of 240 bytes")
        check.fails(function() lt.save.delete(("/"):rep(81)) end, "limit of 240 bytes")""")
    assert [path.parent for path in game.folder.rglob("*.save")] == [game.folder / "data/leitai" / name] * 12


def test_an_empty_id_is_refused(game):
    game.play(files={"game.xml": '<Game Id=""/>'}, enter="check.fails(lt.save.list, 'Id is empty')")


@pytest.mark.parametrize("data_home", ["", "relative"])
def test_the_default_folder(game, data_home):
    game.write_scene(enter="lt.save.write('a', {n = 1})")
    subprocess.run([LEITAI, "main.scene", "--headless", "--frames", "1"], cwd=game.root, check=True,
                   env=environment(XDG_DATA_HOME=data_home, HOME=str(game.folder / "home")))
    assert contents(game.folder / "home/.local/share/leitai/game") == {"a.save": numbered(1)}


def test_any_damage_is_reported_and_the_save_before_is_read(game, folder):
    good = numbered(2)
    damaged = [good[:length] for length in range(len(good))] + [good + b"\0", b"return {n = 2}"]
    damaged += [good[:i] + bytes([good[i] ^ 1 << bit]) + good[i + 1:]
                for i in range(len(good)) for bit in range(8)]
    # These have the right checksum.
    damaged += [framed(b"\0", version=0)] + [framed(body) for body in (
        b"", b"\0\0", b"\2\0", b"\2\2", b"\2\7\0", b"\2\6\0\0", b"\2\6\2\0", b"\2\6\3\0\0\0", b"\2\4\0\0",
        b"\2\5\xff\xff\xff\xff\x0fx\0", b"\2\3" + b"\xff" * 11 + b"\0\0",
        b"\4" + struct.pack("<d", float("nan")) + b"\2\0")]
    for i, content in enumerate(damaged):
        (folder / f"{i}.save").write_bytes(content)
        (folder / f"{i}.previous").write_bytes(numbered(1))
    run = game.play(warns=True, enter="""
        for _, slot in ipairs(lt.save.list()) do
          local data, damage = lt.save.read(slot)
          assert(data.n == 1 and damage:find "is damaged; the one before it is read", slot)
        end""")
    run.says(*[("main.lua:4:", f'warning: the save "{i}" is damaged') for i in range(len(damaged))])


def test_a_damaged_save_never_replaces_the_good_one(game, folder):
    game.play(enter="for n = 1, 3 do lt.save.write('a', {n = n}) end")
    assert contents(folder) == {"a.save": numbered(3), "a.previous": numbered(2)}
    (folder / "a.save").write_bytes(b"torn")
    game.play(enter="lt.save.write('a', {n = 4})")
    assert contents(folder) == {"a.save": numbered(4), "a.previous": numbered(2), "a.damaged": b"torn"}


def test_a_slot_with_nothing_good(game, folder):
    (folder / "a.save").write_bytes(b"")
    (folder / "a.previous").write_bytes(b"torn")
    run = game.play(warns=True, enter="print(lt.save.read 'a')")
    assert run.printed == ['nil\tthe save "a" is damaged, and there is no good one before it']


def test_a_write_that_stopped_between_its_two_moves(game, folder):
    (folder / "a.previous").write_bytes(numbered(1))
    (folder / ".writing").write_bytes(numbered(2))
    game.play(enter="assert(lt.save.read('a').n == 1 and lt.save.list()[1] == 'a')\n"
                    "lt.save.write('a', {n = 3})")
    assert contents(folder) == {"a.save": numbered(3), "a.previous": numbered(1)}


def test_a_later_version_is_refused_and_left_alone(game, folder):
    later = framed(b"whatever comes next", version=2)
    files = {"a.save": later, "a.previous": numbered(1), "b.previous": later}
    for name, content in files.items():
        (folder / name).write_bytes(content)
    game.play(enter="""
        for _, slot in ipairs {"a", "b"} do
          check.fails(function() return lt.save.read(slot) end, "later version of Leitai", "update the game")
          check.fails(function() lt.save.write(slot, {}) end, "later version of Leitai")
        end""")
    assert contents(folder) == files


def test_what_cannot_be_read_is_an_error_and_not_an_empty_slot(game, folder):
    (folder / "a.save").symlink_to("a.save")
    run = game.play(enter="check.fails(function() lt.save.write('a', {}) end, 'cannot read')\n"
                          "print(lt.save.read 'a')", status=1)
    run.says(("main.lua:3:", f"cannot read {folder}/a.save"))


def test_a_disk_without_room_leaves_the_old_saves(game, folder):
    files = {"a.save": numbered(2), "a.previous": numbered(1)}
    for name, content in files.items():
        (folder / name).write_bytes(content)
    game.write_scene(lua="lt.save.write('a', {('x'):rep(5000)})")
    engine = start(game, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)))
    output, _ = engine.communicate(timeout=SECONDS_UNTIL_HUNG)
    assert engine.returncode == 1
    assert f"cannot write {folder}/a.save" in output and "free some space" in output
    assert contents(folder) == files


# At the top level it runs before there is a GL context, so a start costs little.
COUNTING = """
    local function filling(n) return tostring(n):rep(20000) end
    local function stored()
      local data, damage = lt.save.read("a")
      assert(not damage and (not data or data.filling == filling(data.n)))
      return data and data.n or 0
    end
    local function store(n) lt.save.write("a", {n = n, filling = filling(n)}) end
"""


def test_200_kills_lose_only_the_write_in_progress(game, folder):
    game.write_scene(lua=COUNTING + "for n = stored(), math.maxinteger do print(n); store(n + 1) end")
    chance = random.Random(1)
    confirmed, interrupted = 0, 0
    for _ in range(201):  # the last start checks the 200th kill
        with start(game) as engine:
            try:
                found = int(engine.stdout.readline())
                assert found in (confirmed, confirmed + 1)
                assert int(engine.stdout.readline()) == found + 1
                time.sleep(chance.uniform(0, 0.005))
            finally:
                engine.kill()
            confirmed = max([found + 1, *map(int, engine.stdout.read().split())])
        assert engine.returncode == -signal.SIGKILL
        interrupted += (folder / ".writing").exists()
    assert interrupted, "no kill fell inside a write"
    assert set(contents(folder)) <= {"a.save", "a.previous", ".writing"}


def test_two_runs_take_turns(game):
    game.write_scene(lua=COUNTING + "for n = 1, 100 do store(n); assert(stored() > 0) end")
    for engine in [start(game), start(game)]:
        output, _ = engine.communicate(timeout=SECONDS_UNTIL_HUNG)
        assert engine.returncode == 0 and not DEFECT.search(output), output


def test_a_save_of_version_1_opens(game, folder):
    """Players have such files under such names. Neither this test nor its file may change."""
    (folder / "第一章%2F上.save").write_bytes((TESTS / "saves/version-1.save").read_bytes())
    game.play(enter=r"""
        local data, damage = lt.save.read("第一章/上")
        assert(not damage and data.itself == data and data.alive == true and data.cursed == false)
        assert(data.gold == 300 and data.debt == -65 and math.type(data.gold) == "integer")
        assert(data.most == math.maxinteger and data.least == math.mininteger)
        assert(data.speed == 0.1 and data.whole == 1 and math.type(data.whole) == "float")
        assert(1 / data.zero == -math.huge and data.far == -math.huge and data.nan ~= data.nan)
        assert(data.bytes == "\0\xff\r\n" and data.story == ("长"):rep(50))
        local sword = data.bag[1]
        assert(sword.name == "青锋剑" and sword.damage == 12 and data.bag[3] == sword and not next(data.bag[2]))
        assert(data[sword] == "held" and data[2.5] == "float" and data[true] == "boolean")
        assert(data.place.x == 1 and data.place.y == 0 and data.place.z == 2.5)""")
