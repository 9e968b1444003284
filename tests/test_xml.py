"""The grammar that layouts and scenes share, in every encoding."""
import pytest

LAYOUT = '<QuickGUILayout>\n<Sheet><Label Name="Hint" Text="{}"/></Sheet></QuickGUILayout>'
DECLARATION = '<?xml version="1.0" encoding="{}"?>\n'


def test_the_ways_to_write_a_widget_and_a_value(game):
    run = game.play("""
        <Button Name="A" Text="a &amp; &lt;b&gt; &#x4E2D; &amp;#38;" Dimension="1 2 30 40"/>
        <!-- <Broken --><?editor hint?>
        <Widget Type='Button' xmlns:e="urn:editor" e:locked="true">
          <Property Name="B" Text="a &amp; &lt;b&gt; 中 &amp;#38;"/><Property Dimension=" 1, 2, 3e1, +40.0 "/>
        </Widget>""", scene="""
        <Mesh Name="Hex" Color="#FF000080"/><Mesh Name="Three" Color="1 0.5 0"/>
        <Mesh Name="Four"><Property Color="0 0 1 0.25"/></Mesh>""", enter="""
        print(find("Hex").Color, find("Three").Color, find("Four").Color)""")
    assert run.widget("A")["text"] == "a & <b> 中 &#38;"
    assert run.widget("A")["rect"] == [1, 2, 30, 40]
    assert run.widget("B") == run.widget("A") | {"name": "B"}
    assert run.printed == ["#ff000080\t#ff8000\t#0000ff40"]


ENCODED = {
    "GBK": ("镕铁成剑", "GBK", "gbk"),
    "GB2312": ("挑选战袍", "gb2312", "gb2312"),
    "GB18030": ("战袍한", "GB18030", "gb18030"),
    "Big5": ("許功蓋", "Big5", "big5"),
    "Shift_JIS": ("表示ソ能", "Shift_JIS", "shift_jis"),
    "UTF-16": ("战袍", "UTF-16", "utf-16"),
    "UTF-16BE": ("战袍", "UTF-16", "utf-16-be"),
    "UTF-16 undeclared": ("战袍", None, "utf-16"),
    "UTF-8 with a mark": ("战袍", None, "utf-8-sig"),
}


@pytest.mark.parametrize("text, declared, codec", ENCODED.values(), ids=ENCODED)
def test_encodings_give_the_text_and_exact_places(game, text, declared, codec):
    head = DECLARATION.format(declared) if declared else "\n"
    game.write({"a.xml": (head + LAYOUT.format(text)).encode(codec),
                "b.xml": (head + LAYOUT.format(text + '" Txet="')).encode(codec)})
    assert game.run("a.xml").widget("Hint")["text"] == text
    game.run("b.xml", status=1).says(f"b.xml:3:{35 + len(text)}: error: ")


@pytest.mark.parametrize("content, at", [
    (("\n" + LAYOUT.format("战袍")).encode("gbk"), "3:"),
    ((DECLARATION.format("GBK") + LAYOUT.format("战")).encode(), "3:3"),
    ((DECLARATION.format("GB2312") + LAYOUT.format("镕")).encode("gbk"), "3:33"),
    ((DECLARATION.format("Klingon") + LAYOUT.format("a")).encode(), "1:"),
], ids=["undeclared GBK", "UTF-8 as GBK", "GBK as GB2312", "unknown"])
def test_a_wrong_encoding_is_reported_with_its_cure(game, content, at):
    game.write({"a.xml": content})
    game.run("a.xml", status=1).says((f"a.xml:{at}", "UTF-8", "encoding"))
