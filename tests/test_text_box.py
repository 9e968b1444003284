"""Editing text."""
FAMILY, ACCENTED = "👨\u200d👩\u200d👧", "e\u0301"


def edit(game, attributes, steps, **how):
    return game.play(f'<TextBox Name="T" Focused="true" {attributes}/><TextBox Name="Other" Y="200"/>',
                     lua='local box, keys, equal = find "T", check.keys, check.equal', enter=steps, **how)


def test_typing_fires_changed_and_a_script_does_not(game):
    edit(game, "", """
        box:on("Changed", function() check.note(box.Text) end)
        box:on("EnterPressed", function(event) check.note("<" .. event.text .. ">") end)
        assert(inject.char "你{好\\t\\n\\127")
        keys "Left Backspace Enter Home Backspace PadA"
        check.heard "你 你{ 你{好 你好 <你好> <你好>"
        box.Text, box.ReadOnly = "定", true
        inject.char "x" keys "Backspace Ctrl+A Ctrl+X Ctrl+V Ctrl+Z"
        equal(box.Text, "定")
        check.heard ""
        keys "PadDown"
        assert(find("Other").Focused)
        keys "Escape"
        assert(not inject.char "x")""")


def test_the_caret_moves_by_grapheme(game):
    edit(game, f'Text="a{FAMILY}{ACCENTED}🇨🇳好"', f"""
        equal(box.Caret, 5)
        keys "Left Shift+Left" equal(box.SelectedText, "🇨🇳")
        keys "Left Shift+Left" equal(box.SelectedText, "{ACCENTED}")
        keys "Left Backspace" equal(box.Text, "a{ACCENTED}🇨🇳好")
        keys "Delete" equal(box.Text, "a🇨🇳好")
        equal(box.Caret, 1)""", warns=True)


def test_words_and_the_mouse(game):
    edit(game, 'Text="one two  three" Width="300"', """
        keys "Ctrl+Left" equal(box.Caret, 9)
        keys "Ctrl+Left" equal(box.Caret, 4)
        keys "Ctrl+Shift+Right" equal(box.SelectedText, "two  ")
        keys "End Ctrl+Backspace Home Ctrl+Delete" equal(box.Text, "two  ")
        -- After a padding of 9, each of these is 16 wide.
        box.Text = "天地玄黄 宇宙"
        check.click(9 + 16 + 7, 15) equal(box.Caret, 1)
        inject.time(1)
        check.drag(9 + 16 + 9, 15, 9 + 64, 90) equal(box.SelectedText, "玄黄")
        inject.key_down "Shift" check.click(9, 15) inject.key_up "Shift"
        equal(box.SelectedText, "天地")
        box.Text = "hello world"
        inject.time(1)
        check.click(25, 15) check.click(25, 15) equal(box.SelectedText, "hello")
        check.click(25, 15) equal(box.SelectedText, "hello world")""")


def test_clipboard_and_undo(game):
    edit(game, "", """
        inject.char "ab cd"
        keys "Ctrl+Z" equal(box.Text, "ab ")
        keys "Ctrl+Y Shift+Left Shift+Left Ctrl+X Home Ctrl+V Ctrl+V" equal(box.Text, "cdcdab ")
        keys "Ctrl+Z Ctrl+Z Ctrl+Z" equal(box.Text, "ab cd")
        keys "Ctrl+Shift+Z" equal(box.Text, "ab ")
        inject.char "新" keys "Ctrl+Y" equal(box.Text, "ab 新")
        keys "Ctrl+A Ctrl+C Tab Ctrl+V" equal(find("Other").Text, "ab 新")
        keys "Shift+Tab" inject.char "换" equal(box.Text, "换")
        box.Text = "脚本"
        keys "Ctrl+Z" equal(box.Text, "脚本")""")


def test_max_length_counts_what_the_eye_does(game):
    edit(game, 'MaxLength="3"', f"""
        inject.char "好{FAMILY}{ACCENTED}多" equal(box.Text, "好{FAMILY}{ACCENTED}")
        keys "Ctrl+A Ctrl+C End Backspace Backspace Home Ctrl+V" equal(box.Text, "好{FAMILY}好")
        keys "Shift+Left" inject.char "一二" equal(box.Text, "好一好")""", warns=True)


def test_a_password_is_neither_shown_nor_copied(game):
    run = edit(game, 'Password="true"', f"""
        inject.char "口令 {ACCENTED}"
        keys "Ctrl+Left" equal(box.Caret, 0)
        keys "Ctrl+A Ctrl+C Ctrl+X Tab Ctrl+V"
        equal(box.Text, "口令 {ACCENTED}") equal(find("Other").Text, "")""")
    assert run.widget("T")["text"] == "●●●●"


def test_the_placeholder_shows_only_while_it_is_empty(game):
    run = game.play("""<TextBox Name="Bare"/><TextBox Name="Hint" Y="40" Placeholder="说点什么"/>
        <TextBox Name="Full" Y="80" Text="好"/><TextBox Name="Both" Y="120" Text="好" Placeholder="说点什么"/>""")
    assert abs(run.crop("Hint") - run.crop("Bare")).max() > 50
    assert abs(run.crop("Both") - run.crop("Full")).max() <= 3


def test_many_lines(game):
    run = edit(game, 'Multiline="true" Width="84" Height="150"', """
        check.listen(box, "EnterPressed")
        inject.char "天地玄黄宇宙" keys "Enter" inject.char "洪" keys "Enter" inject.char "日月盈"
        keys "Up" equal(box.Caret, 8)
        keys "Up" equal(box.Caret, 6)
        keys "Up" equal(box.Caret, 3)
        keys "End" equal(box.Caret, 4)
        keys "Home Down Shift+End" equal(box.SelectedText, "宇宙")
        keys "Ctrl+End Ctrl+Shift+Home Ctrl+C Ctrl+Enter"
        check.heard "T.EnterPressed"
        keys "Tab Ctrl+V" equal(find("Other").Text, "天地玄黄宇宙 洪 日月盈")""")
    assert run.widget("T")["lines"] == ["天地玄黄", "宇宙", "洪", "日月盈"]


def test_a_long_line_follows_the_caret(game):
    edit(game, 'Width="100"', """
        inject.char(("天"):rep(30))
        check.click(100 - 9 - 16, 15) equal(box.Caret, 29)
        keys "Home"
        check.click(9 + 16, 15) equal(box.Caret, 1)""")
