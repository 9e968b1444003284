"""Watching files: which saves count, and what a broken one does."""
import live


def test_a_save_is_noticed(game):
    game.write_scene(lua=live.SIGNALS)
    with live.watching(game) as run:
        run.change("main.xml", "Main", "Other")
        assert run.ask("print(1)") == ["1"]
