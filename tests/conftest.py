import shutil

import pytest

pytest.register_assert_rewrite("harness", "live", "x_desktop")

import harness  # noqa: E402
import x_desktop  # noqa: E402

collect_ignore = ["bench"]


@pytest.fixture
def game(tmp_path):
    """An empty game folder."""
    return harness.Game(tmp_path)


@pytest.fixture
def samples(game):
    """A copy of the repository's own game, with no multisampling."""
    for folder in "layouts", "scripts", "fonts", "media":
        shutil.copytree(harness.REPOSITORY / folder, game.root / folder)
    game.write({"game.xml": (harness.REPOSITORY / "game.xml").read_text("utf-8").replace('"4x"', '"Off"')})
    return game


@pytest.fixture
def shared():
    """Real files from other projects, which are not part of the repository."""
    if not harness.SHARED.is_dir():
        pytest.skip("there is no ../shared beside the checkout")
    return harness.SHARED


@pytest.fixture(scope="module")
def desktop():
    with x_desktop.started() as desktop:
        yield desktop
