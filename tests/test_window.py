"""A real window, on a private X server with a window manager."""
import json
import time

import pytest

from x_desktop import SCREEN, SIGNALS, wait_until

LAYOUT = """<Button Dimension="20 20 100 40" Text="购买" OnClick="buy"/>
    <Panel Anchor="BottomRight" Width="40" Height="40" Background="#ff0000"/>"""
SCRIPT = SIGNALS + """
    function scene:buy(event) print("bought", event.x, event.y) end
    lt.on("Resized", function() print("size", lt.game.Width, lt.game.Height) end)
    lt.on("CharacterKey", function(event) print("typed", event.text) end)"""


@pytest.fixture
def shop(game):
    game.write_scene(LAYOUT, "<Mesh/>", lua=SCRIPT,
                     files={"game.xml": '<Game Title="擂台" Scene="main.scene" Width="320" Height="240"/>'})
    return game


def test_a_player_clicks_types_resizes_and_goes_full_screen(desktop, shop):
    with desktop.play(shop, LC_ALL="C") as window:
        assert window.xdotool("getwindowname", window.id) == "擂台\n"
        window.wait_for_red_corner(320, 240)
        window.click(30, 40)
        window.wait_for("bought", 30, 40)
        window.xdotool("key", "a")
        window.wait_for("typed", "a")

        window.xdotool("windowsize", window.id, 400, 300)
        window.wait_for("size", 400, 300)
        window.wait_for_red_corner(400, 300)
        window.xdotool("key", "F11")
        window.wait_for("size", *SCREEN)
        window.wait_for_red_corner(*SCREEN)
        window.xdotool("key", "alt+Return")
        window.wait_for("size", 400, 300)


def test_a_minimised_game_sleeps_and_wakes(desktop, shop):
    with desktop.play(shop) as window:
        window.xdotool("windowminimize", "--sync", window.id)
        wait_until(window.is_asleep)
        window.activate()
        window.wait_for_red_corner(320, 240)
        wait_until(lambda: not window.is_asleep())
        window.xdotool("windowminimize", "--sync", window.id)


def test_the_window_follows_the_scale_of_the_display(desktop, shop):
    resources = "xprop", "-root", "-format", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER"
    desktop.call(*resources, "Xft.dpi: 192")
    try:
        with desktop.play(shop) as window:
            assert "640x480" in window.xdotool("getwindowgeometry", window.id)
            window.wait_for_red_corner(640, 480)
            window.click(230, 110)
            window.wait_for("bought", 115, 55)
    finally:
        desktop.call(*resources, "")


def test_a_window_draws_what_a_headless_run_draws(desktop, shop):
    headless = shop.run(frames=2)
    shop.call("--frames", 2, "--fixed-step", "--screenshot", "window.png", env={"DISPLAY": desktop.display})
    assert (shop.root / "window.png").read_bytes() == (headless.outputs / "picture.png").read_bytes()


def test_the_debug_overlay_leaves_out_the_time_spent_minimised(desktop, shop):
    began = time.monotonic()
    with desktop.play(shop, "--language", "en", "--dump", "dump.json") as window:
        window.xdotool("key", "F3", "a")
        window.wait_for("typed", "a")
        window.xdotool("windowminimize", "--sync", window.id)
        wait_until(window.is_asleep)
        # On a machine of any speed, this is longer than all true frames so far.
        asleep = time.monotonic() - began + 1
        time.sleep(asleep)
        window.activate()
        for letter in "bcd":
            window.xdotool("key", letter)
            window.wait_for("typed", letter)
    figures = json.loads((shop.root / "dump.json").read_text(encoding="utf-8"))["debug_overlay"]
    assert float(figures["Worst FPS"]) - 0.05 > 1 / asleep
