"""The options of `leitai run`, and its exit status."""
import re

import pytest


def test_help_lists_every_option_and_version_gives_a_number(game):
    usage = game.call("--help").stdout
    for option in ("--headless --fixed-step --frames --size --screenshot --dump --language --seed --no-vsync "
                   "--arg --time-frames --version").split():
        assert option in usage
    assert game.call("-h").stdout == usage
    assert re.fullmatch(r"leitai \d+\.\d+\.\d+\n", game.call("--version").stdout)


@pytest.mark.parametrize("words, cause", [
    ("--hedless", 'unknown option "--hedless"; did you mean "--headless"?'),
    ("-headless", 'unknown option "-headless"; did you mean "--headless"?'),
    ("--headless=yes", "--headless takes no value"),
    ("--frames", "--frames needs a value"),
    ("--frames -1", '--frames must be a whole number from 0, got "-1"'),
    ("--frames 1.5", "--frames must be a whole number"),
    ("--frames 99999999999999999999", "--frames must be a whole number"),
    ("--size 640", "--size must be WxH"),
    ("--size 0x480", "--size must be WxH"),
    ("--size 100000x480", "1..8192"),
    ("--scale nan", "--scale must be a number"),
    ("--seed x", "--seed must be a whole number"),
    ("--language chinese", "--language must be a language tag"),
    ("--arg level", "--arg must be NAME=VALUE"),
    ("--dump=", "--dump must be a file's name"),
    ("main.scene other.scene", "only one file"),
    ("absent.scene", "cannot open absent.scene"),
    ("main.lua", "cannot play main.lua; name a .scene"),
    ("", "there is no game.xml"),
    ("main.scene --headless --frames 1 --screenshot absent/a.png", "cannot write absent/a.png"),
    ("main.scene --headless --frames 1 --dump absent/a.json", "cannot write absent/a.json"),
])
def test_a_wrong_call_gives_status_2(game, words, cause):
    game.write_scene()
    run = game.call(*words.split(), status=2)
    run.says(("leitai: error: ", cause))
    assert run.stdout == ""


def test_no_display_names_the_cure(game):
    game.write_scene()
    game.call("main.scene", status=1).says(("leitai: error: cannot open a window", "--headless"))


def test_run_is_optional_and_options_stand_anywhere(game):
    game.write_scene(update="print(frame, dt == 1 / 60)")
    for words in ("run main.scene --headless --frames 2", "--frames=2 --headless main.scene"):
        assert game.call(*words.split()).printed == ["1\ttrue", "2\ttrue"]


def test_the_size_comes_from_the_option_then_game_xml_then_the_default(game):
    game.write_scene()
    assert game.run("main.scene", size=None).picture.shape == (720, 1280, 3)
    game.write({"game.xml": '<Game Scene="main.scene" Width="200" Height="100"/>'})
    assert game.run(size=None).picture.shape == (100, 200, 3)
    assert game.run(size=(33, 17)).picture.shape == (17, 33, 3)


def test_scale_multiplies_pixels_but_not_coordinates(game):
    run = game.play('<Panel Name="Box" Dimension="10 20 30 40" Background="#ff0000" BorderWidth="0" '
                    'Radius="0"/>', options=["--scale", 2], size=(100, 80))
    red = (run.picture == [255, 0, 0]).all(axis=2)
    assert red.shape == (160, 200)
    assert red[40:120, 20:80].all() and red.sum() == 60 * 80
    assert run.widget("Box")["rect"] == [10, 20, 30, 40]


def test_arguments_and_language_reach_the_script(game):
    run = game.play(enter="print(lt.args.level, lt.args['名字'], lt.args.sum, lt.args.none, lt.game.Language)",
                    options=["--arg", "level=3", "--arg", "名字=阿宝", "--arg", "sum=a=b", "--language", "ja"])
    assert run.printed == ["3\t阿宝\ta=b\tnil\tja"]


def test_time_frames_prints_one_line(game):
    run = game.play(options=["--time-frames", "--no-vsync"], frames=25)
    assert float(re.fullmatch(r"frame_ms=(\d+\.\d+)\n", run.stdout)[1]) > 0


def test_no_frames_still_give_a_picture(game):
    run = game.play(update="print('update')", attributes='Background="#00ff00"', frames=0)
    assert run.printed == []
    assert (run.picture == [0, 255, 0]).all()


def test_quit_gives_the_status_and_the_first_one_counts(game):
    run = game.play(update="print(frame) if frame == 3 then lt.quit(7) lt.quit(8) end",
                    lua="function scene:exit() print('exit') end", frames=None, status=7)
    assert run.printed == ["1", "2", "3", "exit"]
    assert run.stderr == ""
    assert run.dump["widgets"]


def test_the_first_scene_is_found_from_a_folder_below_the_root(game):
    game.write_scene(enter="print('first')",
                     files={"game.xml": '<Game Scene="main.scene"/>', "media/a/b": ""})
    assert game.run(cwd=game.root / "media/a").printed == ["first"]
    assert game.run("game", cwd=game.folder).printed == ["first"]


def test_a_game_without_a_first_scene_is_a_fault(game):
    game.write({"game.xml": "\n<Game/>"})
    game.run(status=1).says(("game.xml:2:1: error: ", "no first scene", "Scene="))


def test_a_layout_is_previewed_without_its_handlers(game):
    game.write({"shop.xml": '<QuickGUILayout><Sheet><Button Name="Buy" Text="购买" OnClick="buy"/></Sheet>'
                            '</QuickGUILayout>'})
    assert game.run("shop.xml").widget("Buy")["lines"] == ["购买"]
