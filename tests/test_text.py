"""Breaking lines, and the glyph atlas."""
import random

ATLAS_BUDGET = 16 << 20
ON_BLACK = 'Background="#000000"'


def wrapped(game, texts, widths, more=""):
    """The lines of each text at each width, with 20 pixels to a hanzi."""
    cases = [(text, width) for text in texts for width in widths]
    run = game.play("".join(f'<Label Text="{text}" Width="{width}" Wrap="true" FontSize="20" {more}/>'
                            for text, width in cases))
    return {case: widget["lines"] for case, widget in zip(cases, run.dump["widgets"][1:], strict=True)}


def test_punctuation_is_never_stranded(game):
    chance = random.Random(1)
    words = ["天", "地玄", "黄。", "宇，", "「宙」", "（洪荒）", "「（日）」。", "月！", "sword", "12，", "かな、", "《书》"]
    texts = ["".join(chance.choices(words, k=40)) for _ in range(8)]
    for (text, width), lines in wrapped(game, texts, [10, 45, 60, 85, 130, 200]).items():
        assert "".join(lines) == text and len(lines) > 5
        assert not [line for line in lines if line[0] in "。，」）！、》" or line[-1] in "「（《"]
        if width >= 130:
            assert all(20 * sum(not letter.isascii() for letter in line) <= width for line in lines)


def test_lines_are_as_full_as_the_rules_allow(game):
    expected = {
        "一二三四五六七八九": ["一二三四", "五六七八", "九"],
        "一二三四。五六": ["一二三", "四。五六"],
        "一二三「四五」": ["一二三", "「四五」"],
        "一二三sword四": ["一二三", "sword四"],
        "一二三3.14159": ["一二三", "3.14159"],
        "一二&#10;&#10;三&#13;&#10;四": ["一二", "", "三", "四"],
        "一二三四 五": ["一二三四", "五"],
        "iron sword shop": ["iron", "sword", "shop"],
    }
    lines = wrapped(game, expected, [80])
    assert {text: [line.rstrip() for line in lines[text, 80]] for text in expected} == expected


def test_a_word_wider_than_the_line_is_cut_between_whole_letters(game):
    [lines] = wrapped(game, ["e\u0301" * 30], [80]).values()
    assert len(lines) > 3 and all(line.startswith("e") for line in lines)


def test_the_language_chooses_the_rules(game):
    text = "他说了吧“好”的"
    assert wrapped(game, [text], [85])[text, 85][0] == "他说了吧"
    assert wrapped(game, [text], [85], 'Language="en"')[text, 85][0] == "他说了"


def test_a_label_wraps_again_when_its_text_or_width_changes(game):
    run = game.play("""<Label Name="Plain" Text="一二三四" Width="40" FontSize="20"/>
        <Label Name="Text" Text="一二三" Width="40" FontSize="20" Wrap="true"/>
        <Label Name="Width" Text="一二三" Width="40" FontSize="20" Wrap="true"/>""", frames=2,
                    update='if frame == 2 then find("Text").Text, find("Width").Width = "一二，", 60 end')
    assert [widget["lines"] for widget in run.dump["widgets"][1:]] == [["一二三四"], ["一", "二，"], ["一二三"]]


def test_20000_hanzi_at_five_sizes_pass_through_the_atlas(game):
    """They need twice its budget, so the text that stays on screen outlives many evictions."""
    game.write_scene("""<Label Name="Stays" Text="擂台 Leitai" Dimension="0 0 200 30"/>
        <Label Name="Page" Wrap="true" Dimension="0 30 800 720"/>""", attributes=ON_BLACK, lua="""
        local function show(page)
          local first, characters = 0x4E00 + page % 40 * 500, {}
          for i = 1, 500 do characters[i] = utf8.char(first + i - 1) end
          find("Page").Text, find("Page").FontSize = table.concat(characters), 12 + page // 40 * 3
        end""", update=f"""
        show(frame <= 200 and lt.args.all and frame - 1 or 0)
        assert(lt.stats().atlas_bytes <= {ATLAS_BUDGET})""")
    run = game.run("main.scene", "--arg", "all=yes", frames=201, size=(800, 750))
    assert run.stats["missing_glyphs"] == 0 and run.stats["atlas_bytes"] == ATLAS_BUDGET
    fresh = game.run("main.scene", size=(800, 750))
    assert fresh.crop("Page").any() and (run.picture == fresh.picture).all()


def test_kept_text_survives_the_eviction_of_its_page(game):
    game.write_scene("""<Label Name="Hidden" Text="隐藏的字" Y="30"/><Label Name="Stays" Text="擂台 Leitai"/>
        <Label Name="Huge" FontSize="500" Dimension="100 60 500 500"/>
        <Panel Name="Cover" Dimension="0 0 99 25"/>""", update="""
        local is_last = frame == tonumber(lt.args.last)
        find("Huge").Text = utf8.char(0x9E00 + (is_last and 0 or frame))
        find("Hidden").Visible, find("Cover").Visible = frame == 1 or is_last, not is_last""")
    run = game.run("main.scene", "--arg", "last=100", frames=100)
    assert run.stats["atlas_bytes"] == ATLAS_BUDGET
    assert (run.picture == game.run("main.scene", "--arg", "last=1").picture).all()


def test_a_frame_with_more_than_the_atlas_holds_says_so(game):
    run = game.play("".join(f'<Label Text="{chr(0x9E00 + i)}" FontSize="500"/>' for i in range(80)),
                    warns=True)
    run.says(("", "warning: ", "more glyphs than the atlas holds"))
    assert run.stats["missing_glyphs"] > 0 and run.stats["atlas_bytes"] <= ATLAS_BUDGET
