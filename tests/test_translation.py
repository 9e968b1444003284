"""Translation: .po files, the choice of language, and switching it."""
import gettext
import json
import shutil
import zipfile

import pytest

from harness import REPOSITORY

RUSSIAN = "n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2"
ARABIC = "n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5"


def po(messages, header=""):
    """A list stands for plural forms. The header is lines 1 and 2, and each plain entry takes two more."""
    def quote(text):
        return json.dumps(text, ensure_ascii=False)
    lines = ['msgid ""', f"msgstr {quote(header)}"]
    for source, target in messages.items():
        lines.append(f"msgid {quote(source)}")
        lines += [f"msgstr {quote(target)}"] if isinstance(target, str) else [
            f"msgid_plural {quote(source)}", *(f"msgstr[{i}] {quote(form)}" for i, form in enumerate(target))]
    return "\n".join(lines) + "\n"


def in_english(game, text, **how):
    return game.play(files={"en.po": text} | how.pop("files", {}), options=["--language", "en"], **how)


def test_what_files_write_for_the_player_is_translated(game):
    run = in_english(game, po({"好": "Good", "{{好}}": "{{Good}}", "好{n}": "{n} good"}), files={
        "game.xml": '<Game Title="好"/>'}, layout="""
        <Label Name="好" Text="好" Tooltip="{{好}}"/><TextBox Name="Box" Placeholder="好"/>
        <Window Name="Window"><Property Text="好"/></Window><Label Name="Other" Text="别"/>
        <Label Name="Data" Text="{word}"/><Label Name="Mixed" Text="好{n}"/><Label Name="Set"/>""",
        scene='<Text3D Name="Plate" Text="好"/>', enter="""
        self.word, self.n, find("Set").Text = "好", "好{word}", "好"
        print(find("好").Text, find("好").Tooltip, find("Box").Placeholder, find("Window").Text,
              find("Plate").Text, lt.game.Title)""")
    assert run.printed == ["Good\t{Good}\tGood\tGood\tGood\tGood"]
    assert [run.widget(name)["text"] for name in ("Other", "Data", "Mixed", "Set")] == [
        "别", "好", "好{word} good", "好"]


def test_an_overlays_caption_is_translated(game):
    game.write({"en.po": po({"好{{": "Good {{"}),
                "a.overlay": 'overlay A\n{\nelement TextArea(Note)\n{\ncaption 好{\n}\n}\n'})
    assert game.run("a.overlay", "--language", "en").widget("Note")["text"] == "Good {"


def test_placeholders_may_move_and_go_but_not_come(game):
    run = in_english(game, po({"一{a}{b:1}": "{b:1}/{a}/{a}", "二{a}": "none", "三{a}": "{a}{secret}",
                               "四": "{oops", "五{a}": ["{a}", "{a}"]})
                     + 'msgid "六{a}"\nmsgid_plural "{secret}"\nmsgstr[0] "x"\nmsgstr[1] "{secret}"\n',
                     layout="".join(f'<Label Name="L{i}" Text="{text}"/>'
                                    for i, text in enumerate(["一{a}{b:1}", "二{a}", "三{a}", "四", "六{a}"])),
                     enter="self.a, self.b, self.secret = 7, 2, 'leak' print(lt.translate('六{a}', self))",
                     warns=True)
    assert [run.widget(f"L{i}")["text"] for i in range(5)] == ["2.0/7/7", "none", "三7", "四", "六7"]
    assert run.printed == ["六7"]
    run.says(("en.po:8:8: warning: ", '"{secret}"'), ("en.po:10:8: warning: ", '"{oops"'),
             ("en.po:18:11: warning: ", '"{secret}"'))


@pytest.mark.parametrize("rule, count", [(RUSSIAN, 3), (ARABIC, 6), ("(n > 1)", 2), ("0", 1),
                                         ("!(n % 2) + (n * 3 + 7 - 2) / 2 % 2 * 2", 4)])
def test_plural_rules_agree_with_pythons_gettext(game, rule, count):
    run = in_english(game, po({"{who}{n}": [str(form) for form in range(count)]},
                              f"Plural-Forms: nplurals={count}; plural={rule};\n"),
                     layout='<Label Name="L" Text="{who}{n}"/>', enter="""
        self.who = "3"
        for n = 0, 220 do self.n = n print(find("L").Text, lt.translate("{who}{n}", self)) end""")
    expected = gettext.c2py(rule.replace("!(n % 2)", "(n % 2 == 0)"))
    assert run.printed == [f"{expected(n)}\t{expected(n)}" for n in range(221)]


def test_odd_counts_and_rules_give_a_form(game):
    game.play(files={"en.po": po(dict.fromkeys(["{n}", "{n:0}", "{n:1}"], ["one", "many"])),
                     "fr.po": po({"{n}": ["a", "b"]}, "Plural-Forms: nplurals=2; plural=n / 0 + n % 0 + n;")},
              options=["--language", "en"], enter="""
        for n, form in pairs { [-1] = "one", [1.5] = "many", [1e300] = "many", [math.huge] = "many" } do
          check.equal(lt.translate("{n}", { n = n }), form)
        end
        check.equal(lt.translate("{n:0}", { n = 1.2 }) .. lt.translate("{n:1}", { n = 1 }), "onemany")
        lt.game.Language = "fr"
        check.equal(lt.translate("{n}", { n = 1 }) .. lt.translate("{n}", { n = 9 }), "ba")""")


def test_components_and_rows_are_translated_piece_by_piece(game):
    messages = {"{Caption}：": "{Caption}:", "名号": "Name", "缺省": "Default", "「{Title}」": "'{Title}'",
                "{gold} 金": ["a coin", "{gold} coins"], "{Count} 个{Caption}": ["one", "{Count} of"],
                "第{index}": "No. {index}"}
    files = {
        "field.xml": '<Component><Parameter Name="Caption" Default="缺省"/><Parameter Name="Count"/>'
                     '<Label Text="{Caption}：" Tooltip="{Count} 个{Caption}"/></Component>',
        "outer.xml": '<Component><Parameter Name="Title"/><Row Name="Row"><Label Name="{Title}"/>'
                     '<Component Name="In" Source="field.xml" Caption="「{Title}」"/></Row></Component>'}
    in_english(game, po(messages), files=files, layout="""
        <Component Name="A" Source="field.xml" Count="1"/><Component Source="outer.xml" Title="名号"/>
        <Component Name="B" Source="field.xml" Caption="{gold} 金" Count="{n}"/>
        <Component Name="C" Source="field.xml" Text="名号"/>
        <Column Name="Rows"><Label Repeat="{rows}" Text="第{index}"/></Column>""", enter="""
        self.gold, self.n, self.rows = 1, 5, 2
        find("Main"):add("Component", { Source = "field.xml", Name = "D", Caption = "名号" })
        local function texts()
          local all = { find("A").Tooltip, find("B").Tooltip, find("Rows"):children()[self.rows].Text }
          for _, name in ipairs { "A", "In", "B", "C", "D" } do all[#all + 1] = find(name).Text end
          return table.concat(all, "|")
        end
        check.equal(texts(), "one|5 of|No. 2|Default:|'Name':|a coin:|Name|名号:")
        assert(find("名号"))
        lt.game.Language = "zh"
        check.equal(texts(), "1 个缺省|5 个1 金|第2|缺省：|「名号」：|1 金：|名号|名号：")
        lt.game.Language, self.gold, self.n, self.rows = "en", 4, 1, 3
        check.equal(texts(), "one|one|No. 3|Default:|'Name':|4 coins:|Name|名号:")""")


def test_switching_keeps_what_was_set_and_equals_a_fresh_start(game):
    layout = """
        <Row><Button Name="A" Text="好"/><Label Name="B" Text="骨直{n}"/><Label Name="Set" Text="好"/></Row>
        <Row Y="40"><TextBox Name="Typed" Text="好"/><TextBox Name="Kept" Text="好"/></Row>
        <Row Y="90"><ComboBox SelectedIndex="1"><ListItem Text="好"/></ComboBox>
        <NStateButton><State Text="好"/></NStateButton></Row>
        <Tabs Dimension="0 140 200 80"><Tab Text="好"/></Tabs>"""
    files = {"ja.po": po({"好": "よろしい", "骨直{n}": "{n}の骨直"})}
    enter = """self.n, find("Set").Text, find("Typed").Text = 1, "好", "好骨" """
    fresh = game.play(layout, enter=enter, files=files, options=["--language", "ja"], frames=4)
    switched = game.play(layout, files=files, frames=4, enter="""
        self.n, find("Set").Text, find("Typed").Focused = 1, "好", true
        inject.key_down("End") inject.char("骨") find("Typed").Focused = false
        lt.on("LanguageChanged", function() print(lt.game.Language, find("A").Text, find("B").Text) end)
        lt.game.Language = "zh"
        """, update="if frame > 1 then lt.game.Language = 'ja' end inject.time(1)")
    assert switched.printed == ["ja\tよろしい\t1の骨直"]
    assert [switched.widget(name)["text"] for name in ("Set", "Typed", "Kept")] == ["好", "好骨", "よろしい"]
    assert switched.dump["widgets"] == fresh.dump["widgets"]
    assert (switched.picture == fresh.picture).all()


def test_a_steady_frame_allocates_nothing(game):
    run = in_english(game, po({"金{n}": ["{n} coin", "{n} coins"]}), frames=20,
                     layout='<Label Name="L" Text="金{n}"/>', update="""
        self.n = frame % 2 + 2
        lt.translate("金{n}", self)
        if frame >= 10 then print(lt.stats().allocations) end""")
    assert run.widget("L")["text"] == "2 coins" and len(set(run.printed)) == 1


def test_lua_translates_with_values_context_and_plurals(game):
    in_english(game, po({"开": "On", "{a.b}打{list.1}": "{list.1} hit by {a.b} {{}}", "{x}！": "[b]{x}[/b]"})
               + 'msgctxt "door"\nmsgid "开"\nmsgstr "Open"\n'
               + 'msgid "a day"\nmsgid_plural "{n} days"\nmsgstr[0] "1 d"\nmsgstr[1] "{n} d"\n',
               layout='<Label Name="L" Rich="true" Text="{x}！"/>', enter="""
        local tr, days = lt.translate, { plural = "{n} days" }
        check.equal(tr "开" .. tr("开", nil, { context = "door" }) .. tr("开", nil, { context = "" }), "OnOpen开")
        check.equal(tr("{a.b}打{list.1}", { a = { b = "{list.1}%s" }, list = { 2.0 } }),
                    "2 hit by {list.1}%s {}")
        check.equal(tr("a day", { n = 1 }, days) .. tr("a day", { n = 3 }, days), "1 d3 d")
        check.equal(tr("egg", nil, { plural = "eggs", count = 0 }), "eggs")
        self.x = "[u]"
        check.equal(tr("{x}！", self, { rich = true }), "[b][[u][/b]")
        check.equal(find("L").Text, "[b][[u][/b]")
        check.equal(tr "", "")
        check.fails(function() tr("{a.b}打{list.1}", { a = 1 }) end, '"{a.b}" has no value')
        check.fails(function() tr "{a b" end, "is not a placeholder")
        check.fails(function() tr("a", nil, { contxt = "x" }) end, 'no option "contxt"')
        check.fails(function() tr("a", nil, { plural = "b" }) end, "needs a number")
        check.fails(function() tr(nil) end, "must be text")""")


def play_in(game, tags, wanted=None, settings="", **variables):
    """Prints the language and the file that served it. Every file lacks 缺, except those marked with +."""
    files = {f"media/{tag.rstrip('+')}.po": po({"好": tag.rstrip("+")} | ({"缺": tag} if "+" in tag else {}))
             for tag in tags.split()}
    return game.play(files=files | {"game.xml": f"<Game {settings}/>"}, env=variables,
                     options=["--language", wanted] if wanted else [],
                     enter="print(lt.game.Language, lt.translate '好', lt.translate '缺')").stdout.split()


@pytest.mark.parametrize("source, tags, wanted, served", [
    ("en", "zh+ zh_Hant", "zh-TW", "zh_Hant 缺"),
    ("en", "zh_CN zh_HK", "zh-TW", "zh_HK 缺"),
    ("en", "zh_TW zh_HK zh", "zh-Hant", "zh_TW 缺"),
    ("en", "ZH-tw+ zh_HK", "zh-MO", "zh_HK ZH-tw+"),
    ("en", "zh_TW zh_CN", "zh", "zh_CN 缺"),
    ("en", "zh", "zh-TW", "zh 缺"),
    ("zh", "zh_TW", "zh-CN", "好 缺"),
    ("en", "en_GB", "en-US", "好 缺"),
    ("en", "pt+ pt_BR pt_PT+", "pt-BR", "pt_BR pt+"),
    ("en", "en ja", "fr", "en 缺"),
])
def test_the_nearest_language_serves(game, source, tags, wanted, served):
    assert play_in(game, tags, wanted, f'Language="{source}"') == [wanted, *served.split()]


@pytest.mark.parametrize("variables, settings, expected", [
    ({}, "", "zh 好"),
    ({"LANG": "ja_JP.UTF-8"}, "", "ja ja"),
    ({"LANG": "ja_JP", "LC_MESSAGES": "en_US"}, "", "en en"),
    ({"LC_ALL": "C", "LC_MESSAGES": "en_US"}, "", "zh 好"),
    ({"LANGUAGE": "fr::ja", "LC_ALL": "en_US"}, "", "ja ja"),
    ({"LANGUAGE": "zh_CN:en"}, "", "zh 好"),
    ({"LANGUAGE": "zh_TW:en"}, "", "en en"),
    ({"LANG": "fr_FR"}, 'Language="en" SourceLanguage="zh"', "en en"),
    ({"LANG": "zh_TW.Big5"}, 'Language="en" SourceLanguage="zh"', "zh 好"),
])
def test_the_system_chooses_among_the_games_languages(game, variables, settings, expected):
    assert play_in(game, "en ja", None, settings, **variables)[:2] == expected.split()


def test_the_option_beats_the_system_and_a_game_with_no_po_ignores_it(game):
    assert play_in(game, "", LANG="ja_JP")[0] == "zh"
    assert game.play(enter="print(table.unpack(lt.languages()))").printed == ["zh"]
    assert play_in(game, "en ja", "en", LANG="ja_JP")[:2] == ["en", "en"]


def test_a_files_language_is_in_its_header_or_its_name(game):
    with zipfile.ZipFile(game.root / "pack.zip", "w") as pack:
        pack.writestr("ko.PO", po({}))
    run = game.play(files={"media/日本語.po": po({"一": "1"}, "Language: ja_JP\n"), "de.po": "",
                           "scripts/story.ja_JP.po": po({"二": "2"}), "zh_TW.po": po({}, "Language: zh\n"),
                           "fr.po": "not read", "media/ja.po": "",
                           "messages.po": po({}, "Language-Team: es\n")},
                    options=["--language", "ja"], warns=True,
                    enter="print(table.concat(lt.languages(), ' '), lt.translate '一' .. lt.translate '二')")
    assert run.printed == ["de fr ja ja-JP ko zh zh-TW\t12"]
    run.says(("messages.po:1:1: warning: ", "names no language"))


SYNTAX = r'''# 注
#, fuzzy
msgid ""
msgstr ""
"Last-Translator: 成功\n"
"Content-Type: text/plain; charset=@\n"
"Language: ja\n"

#, c-format, fuzzy
#| msgid "old"
msgid "a"
msgstr "fuzzy"

#, fuzzy
#~ msgid "b"
#~ msgstr "obsolete"

#: fuzzy.lua:1
  msgid ""
"c"
msgstr "成功" "\t\"\\"
    "\101\x42\n表"
msgid "d" msgstr ""
'''


@pytest.mark.parametrize("charset, codec, line_end", [
    ("UTF-8", "utf-8", "\n"), ("CHARSET", "utf-8-sig", "\r\n"), ("GBK", "gbk", "\r"),
    ("big5", "big5", "\r\n"), ("Shift_JIS", "shift_jis", "\n"), ("EUC-JP", "euc_jp", "\n")])
def test_the_syntax_in_any_charset(game, charset, codec, line_end):
    text = SYNTAX.replace("@", charset).replace("\n", line_end).encode(codec)
    run = game.play(files={"words.po": text}, options=["--language", "ja"],
                    enter="for id in ('abcd'):gmatch '.' do print(lt.translate(id)) end")
    assert run.stdout == 'a\nb\n成功\t"\\AB\n表\nd\n'


@pytest.mark.parametrize("text, place, cause", [
    ('msgid "好"\nmsgstr "a', "2:8", "not closed"),
    ('msgid "好" msgstr "C:\\dir"', "1:21", "escape is unknown"),
    ('msgid "a"\nmsgstr "\\0"', "2:9", "escape is unknown"),
    ('msgid "a"\nmsgstr “b”', "2:8", "straight quotes"),
    ('msgid "a"\nmsgstr "say "hi""', "2:14", '\\" for a quote'),
    ('msgid "a"\n\nmsgid "b"\nmsgstr ""', "3:1", "msgstr is missing"),
    ('msgid "a"\nmsgstr[0] "b"', "2:1", "no msgid_plural"),
    ('msgid "a"\nmsgid_plural "b"\nmsgstr[1] "c"', "3:1", "in order"),
    ('msgid "a"\nmsgstr "当"'.encode("gbk"), "2:8", "not UTF-8"),
    (po({}).encode("utf-16"), "1:1", "UTF-16"),
    (po({}, "Content-Type: text/plain; charset=KLINGON"), "2:35", '"KLINGON" is unknown'),
    (po({"a": "好"}, "Content-Type: text/plain; charset=ASCII"), "4:9", "not ASCII"),
    (po({}, "Plural-Forms: nplurals=2; plural=n = 1;"), "2:9", 'at "= 1;"'),
    (po({}, "Plural-Forms: nplurals=2; plural=(n;"), "2:9", "makes no sense"),
    (po({}, "Plural-Forms: nplurals=99; plural=0;"), "2:9", "1..16"),
    (po({}, f"Plural-Forms: nplurals=1; plural={'(' * 40}0{')' * 40};"), "2:9", "32 deep"),
    (po({}, f"Plural-Forms: nplurals=1; plural={'!' * 2000}0;"), "2:9", "1000 bytes"),
], ids=range(17))
def test_a_fault_has_its_place(game, text, place, cause):
    in_english(game, text, status=1).says((f"en.po:{place}: error: ", cause))


def test_all_faults_are_reported_when_the_language_is_chosen(game):
    run = game.play(files={"en.po": 'msgid "a"\nmsgstr x\n"y"\nmsgid "b"\nmsgstr "c"\nmsgid "d\nmsgstr ""'},
                    enter="print 'started'\nlt.game.Language = 'en'", status=1)
    assert run.printed == ["started"]
    run.says("en.po:2:8: error", "en.po:6:7: error", ("main.lua:3:", 'cannot become "en"'))


def test_doubtful_entries_give_warnings(game):
    run = in_english(game, po({"a": "1", "b": ["2"]}, "Plural-Forms: nplurals=2; plural=n != 1;")
                     + 'msgid "a"\nmsgstr "3"', enter="print(lt.translate 'a', lt.translate 'b')", warns=True)
    assert run.printed == ["1\tb"]
    run.says(("en.po:5:1: warning: ", "plural forms"), ("en.po:8:1: warning: ", "line 3"))


def test_a_file_cut_anywhere_gives_messages_and_no_crash(game):
    plurals = po({"{n}": ["a", "b"]}, f"Plural-Forms: nplurals=3; plural={RUSSIAN}")
    text = (SYNTAX.replace("@", "GBK") + plurals).encode("gbk")
    start = text.rindex(b'msgid ""')
    files = {f"{i}.ja.po": text[0 if i < start else start:i] for i in range(len(text))}
    assert game.play(files=files, options=["--language", "ja"], status=1).messages


def copy_sample(game):
    for folder in "layouts", "scripts", "fonts", "media":
        shutil.copytree(REPOSITORY / folder, game.root / folder)
    shutil.copy(REPOSITORY / "game.xml", game.root)


@pytest.mark.parametrize("language, strike", [("en", "Strike"), ("ja", "技を出す")])
def test_the_sample_is_translated(game, language, strike):
    copy_sample(game)
    run, source = game.run(size=(640, 480), env={"LANG": language}), game.run(size=(640, 480))
    assert run.widget("Strike")["text"] == strike and run.stats["missing_glyphs"] == 0
    assert run.widget("Hint")["text"] != source.widget("Hint")["text"]
    sources = "".join((game.root / name).read_text()
                      for name in ("layouts/arena.xml", "scripts/arena.lua", "game.xml",
                                   "media/overlays/hud.overlay"))
    for line in (game.root / f"media/languages/{language}.po").read_text().splitlines()[1:]:
        assert not line.startswith("msgid ") or line[6:] in sources


def test_the_samples_button_goes_through_its_languages(game):
    copy_sample(game)
    (game.root / "scripts/arena.lua").rename(game.root / "scripts/sample.lua")
    game.write({"check.lua": (REPOSITORY / "tests/check.lua").read_bytes(), "scripts/arena.lua": """
        local lt, check = require "leitai", require "check"
        lt.on("FrameEnded", function()
          local rect = lt.find("Language").ScreenRect
          check.click(rect.x + 5, rect.y + 5)
          print(lt.find("Language").Text, lt.find("Strike").Text)
        end)
        return require "sample" """})
    assert game.run(size=(640, 480), frames=3).printed == ["English\tStrike", "日本語\t技を出す", "中文\t出招"]
