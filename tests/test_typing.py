"""Typing through a real fcitx5, and the real clipboard, on a private X server and session bus."""
import re
import signal
import subprocess
from contextlib import ExitStack

import pytest

import x_desktop
from x_desktop import QUIET, SIGNALS, running, wait_until

BUS = """<busconfig><type>session</type><listen>unix:path={}</listen><policy context="default">
    <allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>"""
SETTINGS = {
    "profile": "[Groups/0]\nName=Default\nDefault Layout=us\nDefaultIM=pinyin\n"
               "[Groups/0/Items/0]\nName=keyboard-us\n[Groups/0/Items/1]\nName=pinyin\n"
               "[GroupOrder]\n0=Default\n",
    "config": "[Behavior]\nActiveByDefault=True\nShowInputMethodInformation=False\n",
    # Otherwise it offers to send what is typed to a web service.
    "conf/pinyin.conf": "FirstRun=False\nCloudPinyinEnabled=False\n",
}
ADDONS = "keyboard,xcb,xim,dbus,classicui,pinyin,punctuation"
GAP = 10  # that fcitx leaves above its window

# F9, which neither the input method nor a widget uses, prints the state of the box.
SCRIPT = SIGNALS + """
    local box
    local function watch(widget)
        box = widget
        widget:on("EnterPressed", function(event) print("entered", event.text) end)
        widget:on("KeyDown", function(event) if event.key ~= "F9" then print("box", event.key) end end)
    end
    lt.on("KeyDown", function(event)
        if event.key == "F9" then print("holds", box.Text) else print("game", event.key) end
    end)
    lt.on("KeyUp", function(event) if event.key ~= "F9" then print("up", event.key) end end)
    lt.on("CharacterKey", function(event) print("typed", event.text) end)"""
BOX = '<TextBox Name="Box" Dimension="20 20 300 32" Focused="true"/>'


class Fcitx:
    def __init__(self, desktop):
        self.desktop, self.stack = desktop, ExitStack()

    def is_serving(self):
        return "fcitx" in self.desktop.call("xprop", "-root", "XIM_SERVERS")

    def start(self):
        self.process = self.stack.enter_context(running(["fcitx5", "--disable=all", "--enable=" + ADDONS],
                                                        env=self.desktop.environment, **QUIET))
        wait_until(self.is_serving)
        wait_until(lambda: "pinyin" in self.desktop.call(
            "dbus-send", "--print-reply", "--dest=org.fcitx.Fcitx5", "/controller",
            "org.fcitx.Fcitx.Controller1.InputMethodGroupInfo", "string:Default", check=False))

    def kill(self):
        self.process.kill()
        self.stack.close()

    def candidates(self):
        """The corner of its window on the screen, or None while that is hidden."""
        return corner_of(self.desktop.call("xwininfo", "-name", "Fcitx5 Input Window", check=False))


def corner_of(window_info):
    if "IsViewable" not in window_info:
        return None
    return tuple(map(int, re.findall(r"Absolute upper-left .: +(-?\d+)", window_info)))


@pytest.fixture(scope="module")
def fcitx(tmp_path_factory):
    home = tmp_path_factory.mktemp("fcitx")
    for name, text in SETTINGS.items():
        (home / "fcitx5" / name).parent.mkdir(parents=True, exist_ok=True)
        (home / "fcitx5" / name).write_text(text)
    (home / "bus.conf").write_text(BUS.format(home / "bus"))
    with x_desktop.started() as desktop, running(
            ["dbus-daemon", "--nofork", "--config-file", home / "bus.conf"], **QUIET):
        desktop.environment |= {"DBUS_SESSION_BUS_ADDRESS": f"unix:path={home}/bus",
                                "XMODIFIERS": "@im=fcitx"}
        desktop.environment |= {name: str(home) for name in (
            "HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR")}
        wait_until((home / "bus").exists)
        fcitx = Fcitx(desktop)
        with fcitx.stack:
            fcitx.start()
            yield fcitx


@pytest.fixture
def play(fcitx, game):
    def play(layout, *options, enter="", **variables):
        game.write_scene(layout, lua=SCRIPT, enter='watch(find("Box")); ' + enter)
        return fcitx.desktop.play(game, "main.scene", "--size", "340x240", *options, **variables)

    return play


def press(window, keys, delay=12):
    """Presses the keys and then F9. Returns what the game printed for them, and the box's text."""
    start = len(window.printed())
    window.xdotool("key", "--delay", delay, *keys.split(), "F9")

    def lines():
        return window.printed()[start:]

    wait_until(lambda: any(line.startswith("holds\t") for line in lines()) or window.process.poll(), lines)
    assert window.process.poll() is None, window.process.stderr.read()
    [end] = [i for i, line in enumerate(lines()) if line.startswith("holds\t")]
    return [line.replace("\t", " ") for line in lines()[:end]], lines()[end].removeprefix("holds\t")


@pytest.mark.parametrize("locale", ["C", "zh_CN.GBK", "C.UTF-8"])
def test_pinyin_reaches_a_text_box_in_any_locale(play, locale):
    with play(BOX, LC_ALL=locale, LANG=locale) as window:
        assert press(window, "n i h a o space") == ([], "你好")
        assert press(window, "s h i j i e comma") == ([], "你好世界，")


def test_the_keys_of_a_composition_do_nothing_else(play):
    dialog = f'<Window Name="Ask" Modal="true" Dimension="0 0 340 200">{BOX}<Button Y="80"/></Window>'
    enter = 'find("Box").Text = "甲乙"; find("Ask"):on("Closed", function() print("closed") end)'
    with play(dialog, enter=enter) as window:
        assert press(window, "n i x BackSpace Left Right Home End Down Up Escape") == ([], "甲乙")
        assert press(window, "n BackSpace") == ([], "甲乙")
        assert press(window, "o k Return") == ([], "甲乙ok")
        assert press(window, "w o space") == ([], "甲乙ok我")
        # With no composition, the same keys are the box's.
        assert press(window, "Left BackSpace space Return") == (
            ["box Left", "box Backspace", "box Space", "box Enter", "entered 甲乙o 我"], "甲乙o 我")
        assert "closed" in press(window, "Escape")[0]


def test_a_game_keeps_its_keys_until_a_box_has_the_focus(play, fcitx):
    wasd = [line for key in "WASD" for line in (f"game {key}", f"typed {key.lower()}", f"up {key}")]
    with play(BOX.replace(' Focused="true"', "")) as window:
        assert press(window, "w a s d") == (wasd, "")
        window.xdotool("keydown", "w")
        window.wait_for("game", "W")
        window.xdotool("keyup", "w", "keydown", "Shift_L")
        window.wait_for("game", "Shift")
        window.click(100, 30)
        wait_until(lambda: press(window, "F1 BackSpace")[0][-1:] == ["box Backspace"])
        window.xdotool("keyup", "Shift_L")
        window.wait_for("up", "Shift")
        assert press(window, "w o space")[1] == "我"

        # A click on the world drops what was being composed.
        window.xdotool("key", "n", "i")
        wait_until(fcitx.candidates)
        window.click(100, 200)
        wait_until(lambda: not fcitx.candidates())
        assert press(window, "w a s d") == (wasd, "我")


def test_a_password_goes_past_the_input_method(play):
    with play(BOX.replace("/>", ' Password="true"/>')) as window:
        assert press(window, "n i space 1")[1] == "ni 1"


@pytest.mark.parametrize("frame_work", [0, 20_000_000])
def test_a_burst_of_keys_keeps_its_order_however_slow_the_frames(play, frame_work):
    with play(BOX, enter=f'lt.on("FrameStarted", function() for _ = 1, {frame_work} do end end)') as window:
        phrase = "n i h a o comma 1 2 BackSpace w o space Left 3 End "
        assert press(window, phrase * 10, delay=3)[1] == "你好，13我" * 10
        assert press(window, "ctrl+a 7 8 shift+Left 9", delay=3)[1] == "79"


def test_the_input_method_can_freeze_die_and_come_back(play, fcitx):
    enter = """find("Box"):on("MouseButtonDown", function() self.waited = 0 end)
        lt.on("FrameEnded", function()
            self.waited = self.waited and self.waited + 1
            if self.waited == 90 then print("alive") end
        end)"""
    with play(BOX, enter=enter) as window:
        assert press(window, "w o space")[1] == "我"
        fcitx.process.send_signal(signal.SIGSTOP)
        try:
            # This moves the caret, which the input method cannot acknowledge.
            window.click(22, 30)
            window.wait_for("alive")
        finally:
            fcitx.kill()
        try:
            assert press(window, "End w o")[1] == "我wo"
        finally:
            fcitx.start()
        assert press(window, "n i space")[1] == "我wo你"


# Hanzi are 20 wide here, and lines 28 high. Each has the foot of the caret, in device pixels.
PLAIN = 'Name="Box" FontSize="20" Padding="0" Focused="true"'
CARETS = {
    "line": (f'<TextBox {PLAIN} Dimension="30 40 200 48" Text="一二三"/>', 1, (30 + 60, 40 + 10 + 28)),
    "scaled": (f'<TextBox {PLAIN} Dimension="30 40 200 48" Text="一二三"/>', 2, (2 * 90, 2 * 78)),
    "scrolled": (f'<TextBox {PLAIN} Dimension="30 40 100 28" Text="{"长" * 30}"/>', 1, (130, 68)),
    "lines": (f'<TextBox {PLAIN} Multiline="true" Dimension="30 40 200 150" Text="一&#10;二&#10;三四"/>', 1,
              (30 + 40, 40 + 3 * 28)),
    "scrolled lines": (f'<TextBox {PLAIN} Multiline="true" Dimension="30 40 200 84" '
                       f'Text="{"一&#10;" * 9}二"/>', 1, (30 + 20, 40 + 84)),
    "enlarged": (f'<TextBox {PLAIN} Dimension="100 100 100 28" Scale="2" Text="一"/>', 1, (50 + 40, 86 + 56)),
    "in a scrolled panel": ('<Panel Name="Panel" Padding="0" Dimension="10 10 300 100">'
                            f'<TextBox {PLAIN} Dimension="20 472 100 28" Text="一"/></Panel>', 1, (50, 110)),
}


def candidates_in(window, fcitx, keys="n"):
    """Where the candidates open, from the corner of the game's window."""
    wait_until(lambda: not fcitx.candidates())
    window.xdotool("key", *keys.split())
    wait_until(fcitx.candidates)
    left, top = corner_of(window.desktop.call("xwininfo", "-id", window.id))

    def place():
        x, y = fcitx.candidates()
        return x - left, y - top - GAP

    return place


def wait_for_place(place, expected):
    wait_until(lambda: place() == pytest.approx(expected, abs=3), lambda: f"{place()} is not {expected}")


@pytest.mark.parametrize("case", CARETS)
def test_the_candidates_open_under_the_caret(play, fcitx, case):
    layout, scale, foot = CARETS[case]
    enter = 'find("Box").Caret = 1000; (find("Panel") or {}).ScrollY = 400'
    with play(layout, "--scale", str(scale), enter=enter) as window:
        wait_for_place(candidates_in(window, fcitx), foot)


def test_the_candidates_follow_the_caret_of_a_console(play, fcitx):
    with play('<Console Name="Box" FontSize="20" Dimension="40 20 280 160" Focused="true"/>') as window:
        x, y = candidates_in(window, fcitx)()
        assert 40 <= x <= 70 and 160 <= y <= 180
        press(window, "i h a o space")
        wait_for_place(candidates_in(window, fcitx), (x + 40, y))
        assert "entered 你好" in press(window, "Escape Return")[0]


def test_a_text_box_shares_the_clipboard_of_the_desktop(play, fcitx):
    desktop, clipboard = fcitx.desktop, ["xclip", "-selection", "clipboard"]

    def copied():
        return desktop.call(*clipboard, "-out", check=False)

    with play(BOX, LC_ALL="C") as window:
        with running([*clipboard, "-quiet"], env=desktop.environment, stdin=subprocess.PIPE,
                     **QUIET) as owner:
            owner.stdin.write("擂台\r\n𠮷 é".encode())
            owner.stdin.close()
            wait_until(copied)
            assert press(window, "ctrl+v")[1] == "擂台 𠮷 é"
        assert press(window, "Home shift+Right shift+Right ctrl+x")[1] == " 𠮷 é"
        assert copied() == "擂台"
