"""The harness notices what it promises to."""
import pytest


def test_a_run_gives_output_dump_and_picture(game):
    run = game.play(layout='<Label Name="Hint" Text="你好"/>', scene='<Node Name="Hero" Position="1 2 3"/>',
                    enter='print(find("Hint").Text)', update="print(frame)",
                    attributes='Background="#102030"', frames=2)
    assert run.printed == ["你好", "1", "2"]
    assert run.widget("Hint")["text"] == "你好"
    assert run.node("Hero")["position"] == [1, 2, 3]
    assert run.picture.shape == (240, 320, 3)
    assert list(run.picture[-1, -1]) == [0x10, 0x20, 0x30]


@pytest.mark.parametrize("lua", ["check.equal(1, 2)", "check.near(0 / 0, 1)", "check.fails(function() end)",
                                 "check.fails(function() error('a') end, 'zz')"])
def test_a_failed_check_fails_the_test(game, lua):
    with pytest.raises(AssertionError, match="expected"):
        game.play(lua=lua)


def test_a_warning_fails_the_test(game):
    with pytest.raises(AssertionError, match="warning"):
        game.play(layout='<Label Text="a" Font="Lost"/>',
                  files={"a.fontdef": "Lost\n{\nsource lost.ttf\n}\n"})
