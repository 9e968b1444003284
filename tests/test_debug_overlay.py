"""The figures of F3 and --stats."""
import numpy
import pytest

import harness

CHINESE = ["当前帧速率", "平均帧速率", "最高帧速率", "最低帧速率", "三角形数量", "批次"]
TRADITIONAL = ["目前幀速率", "平均幀速率", "最高幀速率", "最低幀速率", "三角形數量", "批次"]
ENGLISH = ["Current FPS", "Average FPS", "Best FPS", "Worst FPS", "Triangles", "Batches"]
PARTS = ["脚本", "界面", "场景", "其他", "本面板", "显示"]
SIZE = (700, 400)
# Where things are at that size, as [rows, columns].
PANEL, LABELS, GRAPH = numpy.s_[8:216, 156:692], numpy.s_[16:156, 168:250], numpy.s_[56:112, 350:680]
ATLAS = numpy.s_[184:344, 168:680]
SCRIPT_COLOUR, LABEL_COLOUR = (0xF2, 0xB8, 0x4F), (0xA9, 0xB4, 0xC4)
WORLD = '<Camera Position="0 2 5"/><Mesh Shape="Plane" X="-1"/><Mesh Shape="Plane" X="1"/>'
TAP = 'local function tap(key) inject.key_down(key); inject.key_down(key); inject.key_up(key) end'


def play(game, *parts, options=("--stats", "--language", "zh"), frames=3, size=SIZE, **how):
    return game.play(*parts, options=options, frames=frames, size=size, **how)


def number(run, label):
    return float(run.dump["debug_overlay"][label].split()[0])


def count_near(pixels, colour, within=0):
    return int((abs(pixels - colour).max(axis=2) <= within).sum())


def test_it_counts_the_game_and_not_itself(game):
    game.write(harness.NO_MULTISAMPLING)
    parts = "<Label Text='比武'/>", WORLD
    plain, shown = play(game, *parts, options=["--language", "zh"]), play(game, *parts)
    assert plain.dump["debug_overlay"] == {} and list(shown.dump["debug_overlay"])[:6] == CHINESE
    # Two planes, drawn together, and two glyphs.
    assert (number(shown, "三角形数量"), number(shown, "批次")) == (2 * 2 + 2 * 2, 2)
    assert shown.dump | {"debug_overlay": {}} == plain.dump
    assert number(shown, "字形图集") == plain.stats["atlas_bytes"] / 2 ** 20
    changed = (shown.picture != plain.picture).any(axis=2)
    assert changed[PANEL].mean() > 0.95 and not changed[:, :156].any() and not changed[250:].any()


def test_it_adds_nothing_to_the_atlas(game):
    game.write({"bare.scene": "<Scene/>"})
    run = game.run("bare.scene", "--stats", "--language", "zh", size=SIZE)
    assert run.stats["atlas_bytes"] == 0 and count_near(run.picture[LABELS], LABEL_COLOUR, 40) > 300


def test_the_times_agree_with_each_other(game):
    run = play(game, update="for _ = 1, 3e6 do end", frames=12)
    current, average, best, worst = (number(run, label) for label in CHINESE[:4])
    assert 0 < worst <= min(current, average) and max(current, average) <= best and worst < best
    assert 1000 / number(run, "帧时间") == pytest.approx(current, abs=0.06, rel=0.01)
    assert sum(number(run, part) for part in PARTS) == pytest.approx(number(run, "帧时间"), abs=0.04)


@pytest.mark.parametrize("where", ["FrameStarted", "FrameEnded", "CharacterKey"])
def test_time_in_any_handler_is_the_scripts(game, where):
    lua = f'lt.on("{where}", function() for _ = 1, 2e7 do end end)'
    run = play(game, lua=lua, update='inject.char("a")', frames=5)
    assert max(PARTS, key=lambda part: number(run, part)) == "脚本"
    # Three frames have been measured, and each has a bar three pixels wide.
    graph = run.picture[GRAPH]
    assert (graph[-1] == SCRIPT_COLOUR).all(axis=1).nonzero()[0].tolist() == list(range(330 - 9, 330))


def test_it_shows_the_memory_of_lua(game):
    run = play(game, enter='self.big = ("x"):rep(5 << 20); collectgarbage()',
               lua='function scene:render() print(collectgarbage("count")) end')
    assert number(run, "Lua 内存") == pytest.approx(float(run.printed[-1]), abs=4)
    assert number(run, "Lua 内存") > 5 * 1024


def test_the_atlas_is_shown_at_half_size(game):
    run = play(game, '<Label Text="■" FontSize="100" TextColor="#ffffff"/>',
               attributes='Background="#000000"')
    whole, shown = count_near(run.picture[:, :150], (255, 255, 255), 100), run.picture[ATLAS]
    assert whole > 2000 and count_near(shown, (0xEC, 0xE6, 0xD8), 100) == pytest.approx(whole / 4, rel=0.1)


def test_the_labels_follow_the_language(game):
    run = play(game, update='if frame == 3 then lt.game.Language = "en-GB" end')
    assert list(run.dump["debug_overlay"])[:6] == ENGLISH
    assert (run.picture[LABELS] == play(game, options=["--stats", "--language", "en"]).picture[LABELS]).all()
    back = play(game, update='if frame == 3 then lt.game.Language = "zh-TW" end',
                options=["--stats", "--language", "en"])
    assert list(back.dump["debug_overlay"])[:6] == TRADITIONAL
    assert (back.picture[LABELS] != run.picture[LABELS]).any()


@pytest.mark.parametrize("tag, labels", [("zh-HK", TRADITIONAL), ("zh-Hant", TRADITIONAL),
                                         ("zh-Hans-HK", CHINESE), ("ja", ENGLISH)])
def test_chinese_labels_are_in_the_games_script(game, tag, labels):
    assert list(play(game, options=["--stats", "--language", tag]).dump["debug_overlay"])[:6] == labels


def test_f3_shows_it_over_a_modal_window_that_keeps_its_input(game):
    dialog = """<Window Modal="true" Dimension="0 0 700 400" Background="#ffffff" BackgroundEnd="#ffffff">
        <TextBox Focused="true" Dimension="0 300 100 30"/><Button Name="Under" Dimension="150 20 300 40"/>
        </Window>"""
    update = """if frame == 1 then tap("F3") end
        if frame == 3 then
            find("Under"):on("Click", function() print("clicked") end)
            inject.mouse_position(300, 75); inject.mouse_button_down("Left"); inject.mouse_button_up("Left")
        end"""
    run = play(game, dialog, update=update, lua=TAP, options=[])
    assert run.printed == ["clicked"] and run.dump["debug_overlay"]
    assert numpy.median(run.picture[PANEL]) < 50 and count_near(run.picture[LABELS], LABEL_COLOUR, 40) > 300


@pytest.mark.parametrize("world", ["", WORLD])
def test_it_leaves_no_trace(game, world):
    parts = "<Button Text='比武' X='200'/>", world
    run = play(game, *parts, lua=TAP, update='if frame < 5 then tap("F3") end', frames=5, options=[])
    plain = play(game, *parts, frames=5, options=[])
    assert run.dump == plain.dump and (run.picture == plain.picture).all()


def test_it_makes_no_objects_and_allocates_nothing_in_most_frames(game):
    update = "local stats = lt.stats(); print(stats.objects, stats.allocations)"
    plain, shown = (numpy.array([line.split() for line in run.printed], int) for run in (
        play(game, update=update, frames=2, options=[]), play(game, update=update, frames=120)))
    assert set(shown[:, 0]) == set(plain[:, 0])
    # Only a figure that is longer than any before needs more room.
    assert numpy.count_nonzero(numpy.diff(shown[60:, 1])) < 15


@pytest.mark.parametrize("size, scale, frames", [((1, 1), 1, 3), ((300, 200), 1, 0), ((640, 400), 2, 3)])
def test_it_fits_any_window(game, size, scale, frames):
    run = play(game, "<Label Text='比武'/>", attributes='Background="#ffffff"', size=size, frames=frames,
               options=["--stats", "--scale", scale])
    assert len(run.dump["debug_overlay"]) == 15
    if size != (1, 1):
        row = run.picture[80 * scale if scale > 1 else 60].min(axis=1) < 255
        width = min(536 * scale, size[0] * scale * 536 / 552)
        assert row.sum() == pytest.approx(width, abs=2) and not row[0] and not row[-1]


def test_it_shows_over_the_sample(game):
    run = game.run(harness.REPOSITORY, "--stats", "--language", "zh", frames=3, size=SIZE)
    assert number(run, "三角形数量") == run.stats["triangles"] > 1000
