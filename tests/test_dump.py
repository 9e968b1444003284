"""What --dump writes."""
import pytest


def test_every_key_is_present_and_entries_are_in_tree_order(game):
    run = game.play("""
        <Panel Name="Outer" Dimension="10 20 200 100" BorderWidth="0">
          <Panel Name="Inner" Dimension="5 6 100 80" BorderWidth="0" Visible="false">
            <Label Name="Deep" Dimension="1 2 90 60" Text="一&#10;&quot;二\\"/>
          </Panel>
        </Panel>
        <Image/>""", scene="""
        <Node Name="Stage" Position="1 0 0" Rotation="0 90 0" Scale="2 2 2"><Mesh Name="Box" X="1"/></Node>
        <Light/><Camera Name="Eye" Z="10"/>""")
    assert set(run.dump) == {"widgets", "nodes", "stats", "debug_overlay", "debugger"}
    for widget in run.dump["widgets"]:
        assert set(widget) == {"type", "name", "rect", "visible", "text", "lines"}
    for node in run.dump["nodes"]:
        assert set(node) == {"type", "name", "position", "particles"}
    assert set(run.stats) == {"draw_calls", "triangles", "scene_passes", "missing_glyphs", "atlas_bytes"}

    assert [(widget["type"], widget["name"], widget["visible"]) for widget in run.dump["widgets"]] == [
        ("Sheet", "Main", True), ("Panel", "Outer", True), ("Panel", "Inner", False),
        ("Label", "Deep", False), ("Image", "", True)]
    assert run.widget("Main")["rect"] == [0, 0, 320, 240]
    assert run.widget("Deep")["rect"] == [16, 28, 90, 60]
    assert run.widget("Deep")["lines"] == ["一", '"二\\']
    assert [(node["type"], node["name"]) for node in run.dump["nodes"]] == [
        ("Node", "Stage"), ("Mesh", "Box"), ("Light", ""), ("Camera", "Eye")]
    assert run.node("Box")["position"] == pytest.approx([1, 0, -2], abs=1e-5)
    assert run.stats["scene_passes"] == 1


def test_it_shows_the_last_frame_and_is_always_valid_json(game):
    run = game.play('<Label Name="L"/>', '<Node Name="N"/>', frames=3, update=r"""
        find("L").Text, find("N").X = frame .. "\xff\1", frame""",
                    lua='function scene:exit() find("N").X = 99 end')
    assert run.widget("L")["text"] == "3\ufffd\1"
    assert run.node("N")["position"] == [3, 0, 0]
