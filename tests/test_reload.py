"""Watching files: which saves count, what a broken one does, and that nothing piles up."""
import os
import zipfile

import numpy
import pytest

import harness
import live
import x_desktop

LABEL = '<Label Name="A" Text="一"/>'


def text_of(run):
    return run.ask('print(find("A").Text)')[0]


def save_in_place(path, text):
    path.write_text(text)


def save_by_backup(path, text):
    path.rename(f"{path}~")
    path.write_text(text)


def save_by_emptying_first(path, text):
    path.write_text("")
    with open(path, "r+") as file:
        file.write(text)


def save_with_bom_and_crlf(path, text):
    path.write_bytes(b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode())


@pytest.mark.parametrize("save",
                         [save_in_place, save_by_backup, save_by_emptying_first, save_with_bom_and_crlf])
def test_each_way_of_saving_is_noticed(game, save):
    game.write_scene(LABEL, lua=live.SIGNALS)
    with live.watching(game) as run:
        save(game.root / "main.xml", harness.LAYOUT.format(LABEL.replace("一", "二")))
        run.wait_for_reload()
        assert text_of(run) == "二"


def test_files_that_the_game_does_not_use_change_nothing(game):
    game.write_scene(LABEL, lua=live.SIGNALS)
    with live.watching(game) as run:
        run.write({"notes.txt": "x", "main.xml~": "<", "media/other.xml": "<", ".main.xml.swp": "x"})
        os.remove(game.root / "main.xml")
        run.ask("")
        assert text_of(run) == "一" and "#reloaded" not in run.read("stdout")


def test_a_save_before_the_watch_has_begun_is_noticed_though_the_file_is_read_again(game):
    game.write_scene(lua=live.SIGNALS, files={"a.txt": "old", "game.xml": '<Game ScriptTimeLimit="0"/>'},
                     enter='local first = lt.read "a.txt" print "read" repeat until lt.read "a.txt" ~= first')
    with live.watching(game, starts=False) as run:
        run.wait_for("read")
        run.save({"a.txt": "newer"})


def test_a_folder_that_is_made_anew_is_still_watched(game):
    name = "界面/商店/hud.xml"
    game.write_scene(lua=live.SIGNALS, enter=f'lt.open_layout("{name}")',
                     files={name: harness.LAYOUT.format(LABEL)})
    with live.watching(game) as run:
        (game.root / "界面").rename(game.folder / "old")
        run.save({name: harness.LAYOUT.format(LABEL.replace("一", "二"))})
        run.change(name, "二", "三")
        assert text_of(run) == "三"


@pytest.mark.parametrize("is_watched", [True, False])
def test_a_pack_that_is_saved_again_is_read_again(game, is_watched):
    def pack(text):
        with zipfile.ZipFile(game.folder / "pack.zip", "w") as file:
            file.writestr("hud.xml", harness.LAYOUT.format(LABEL.replace("一", text)))
        return {"media/pack.zip": (game.folder / "pack.zip").read_bytes()}

    game.write_scene(lua=live.SIGNALS,
                     files=pack("一") | {".go": str(is_watched), "game.xml": '<Game ScriptTimeLimit="0"/>'},
                     enter='lt.open_layout("hud.xml") print "read" repeat until lt.read ".go" == "True"')
    with live.watching(game, starts=False) as run:
        run.wait_for("read")
        if is_watched:
            run.wait_for_watch()
        run.save(pack("二") | {".go": "True"})
        assert text_of(run) == "二"


@pytest.mark.parametrize("broken, message", [
    ('<Label Name="A" Text="二"', "main.xml:1:"),
    ('<Label Name="A" Text="二"/><Lable/>', 'main.xml:1:62: error: unknown type "Lable"'),
    ('<Label Name="A" Text="二" FontSize="big" Focused="true"/>', "main.xml:1:61: error: FontSize"),
    ('<Label Name="A" Text="二"/><Button OnClick="buy"/>', 'main.lua has no function "buy"'),
    ('<Label Name="A" Text="二"/><Component Source="main.xml"/>', "main.xml:1:1: error: a component's file"),
])
def test_a_broken_edit_is_reported_each_time_and_changes_nothing(game, broken, message):
    game.write_scene(LABEL + '<TextBox Name="Box" Focused="true"/>', lua=live.SIGNALS)
    with live.watching(game) as run:
        for _ in range(2):
            run.write({"main.xml": harness.LAYOUT.format(broken)})
            run.expect(message)
        assert run.ask('print(find("A").Text, find("Box").Focused)') == ["一\ttrue"]
        run.save({"main.xml": harness.LAYOUT.format(LABEL.replace("一", "三"))})
        assert text_of(run) == "三"


def test_an_edit_is_taken_up_once_what_it_lacked_is_there(game):
    game.write_scene(LABEL, lua=live.SIGNALS, attributes='Background="#000000"')
    with live.watching(game) as run:
        run.write(run.edit("main.xml", LABEL, '<Image Source="Red.png" Dimension="0 0 9 9" OnClick="buy"/>'))
        assert 'cannot find the file "Red.png"' in run.expect('no function "buy"')
        run.write({"media/icons/red.png": numpy.full((2, 2, 3), (255, 0, 0))})
        assert "Red.png" not in run.expect('no function "buy"')
        run.wait_for_reload()  # the picture's
        run.change("main.lua", "return scene", 'function scene:buy() print("bought") end return scene')
        assert run.ask("check.click(4, 4)") == ["bought"]
    assert tuple(run.run.picture[4, 4]) == (255, 0, 0)


def test_a_handler_can_be_renamed_in_both_files(game):
    game.write_scene('<Button Name="A" OnClick="buy"/>',
                     lua=live.SIGNALS + 'function scene:buy() print("x") end')
    with live.watching(game) as run:
        run.save(run.edit("main.xml", "buy", "pay") | run.edit("main.lua", "buy", "pay"))
        assert run.ask('check.click_on("A")') == ["x"]
        run.write(run.edit("main.xml", "pay", "get"))
        run.expect('no function "get"')
        run.change("main.lua", "pay", "get")
        assert run.ask('check.click_on("A")') == ["x"]


def test_a_window_watches_unless_it_is_told_not_to(desktop, game):
    game.write_scene(LABEL, lua=x_desktop.SIGNALS + """
        lt.on("KeyDown", function() print(find("A").Text) end)
        lt.on("Reloaded", function() print("reloaded") end)""")
    for options, before, after, shown in ((), "一", "二", "二"), (["--no-watch"], "二", "三", "二"):
        with desktop.play(game, "main.scene", *options) as window:
            game.write({"main.xml": (game.root / "main.xml").read_text().replace(before, after)})
            if not options:
                window.wait_for("reloaded")
            window.xdotool("key", "F5")
            window.wait_for(shown)


def test_a_recorded_run_cannot_watch(game):
    game.write_scene()
    game.call("main.scene", "--watch", "--record", "a.replay", status=2).says(
        ("leitai: error", "leave out --watch"))


def test_a_thousand_reloads_leave_memory_and_gl_objects_flat(game):
    def version(n):
        return {
            "main.xml": harness.LAYOUT.format(
                f'<Label Text="第{n % 7}版 {{gold}}" Font="F" Skin="my.skin"/><Component Source="slot.xml"/>'
                + ('<Row><Button Name="B" OnClick="buy"/></Row>', '<Label Name="B"/>')[n % 2]
                + f'<List Y="50" Height="60"><ListItem Repeat="{{rows}}" Text="{n % 3}{{item}}"/></List>'),
            "slot.xml": f'<Component><Image Source="a.png" X="{n}"/></Component>',
            "main.scene": f'<Scene Script="main.lua" Layout="main.xml" Overlays="O">{"<Node/>" * (n % 2)}'
                          f'<Mesh Texture="a.png" Yaw="{n}"/></Scene>',
            "my.skin": f'<Skin Extends="dark"><Rule For="Label" Radius="{n % 5}"/></Skin>',
            "a.png": numpy.full((4, 4, 3), n % 256),
            "a.fontdef": f"font F {{ size {10 + n % 2} }}",
            "a.overlay": f"overlay O {{ container Panel(P) {{ left 0.{n} }} }}",
            "zh.po": f'msgid "x"\nmsgstr "{n}"',
            "main.lua": harness.SCRIPT.format(lua=live.SIGNALS + f"function scene:buy() return {n} end",
                                              enter="self.gold, self.rows = 1, {1, 2, 3}", update=""),
        }

    def measure():
        run.ask("")  # what a reload destroys is freed at the end of its frame
        printed = run.ask('collectgarbage(); collectgarbage(); local m = lt.memory();'
                          'print(m.c_bytes, m.lua_bytes, m.gl_objects, lt.stats().objects)')
        return numpy.array(printed[0].split(), int)

    game.write_scene(files=version(0))
    with live.watching(game, env=harness.STEADY_HEAP) as run:
        for n in range(1, 31):
            run.save(version(n))
        before = measure()
        for n in range(31, 143):
            run.save(version(n))
        assert 112 * len(version(0)) >= 1000
        grown = measure() - before
    # The least that each of the 112 saves could leak is a block of 16 bytes.
    assert (abs(grown) <= (1000, 1000, 0, 0)).all(), grown
