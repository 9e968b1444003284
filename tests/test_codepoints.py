"""`leitai codepoints`."""
import os
import random
import re
import zipfile

import pytest

LABELS = "当前帧速率 平均帧速率 最高帧速率 最低帧速率 三角形数量 批次".split()


def characters_of(line):
    return {chr(code) for first, last in re.findall(r"(\d+)-(\d+)", line)
            for code in range(int(first), int(last) + 1)}


def gather(game, *paths):
    return characters_of(game.call("codepoints", "--from", *paths).stdout)


@pytest.mark.parametrize("words, line", [
    (["当"], "24403-24403"),
    (["cab", "丁一a", "b\n\t"], "97-99 19968-19969"),
    (["𠮷 \U0010ffff"], "32-32 134071-134071 1114111-1114111"),
    (["--", "--{"], "45-45 123-123"),
])
def test_text_becomes_sorted_merged_ranges(game, words, line):
    assert game.call("codepoints", *words).stdout == f"code_points {line}\n"


def test_decode_undoes_it(game):
    text = "".join(map(chr, sorted(random.Random(1).sample(range(0x4e00, 0x5600), 1000))))
    line = game.call("codepoints", text).stdout
    assert game.call("codepoints", "--decode", line).stdout == text + "\n"
    assert game.call("codepoints", "0x5F53,65-66", "126-160", "55296", "--decode").stdout == "AB~\xa0当\n"


def test_list_gives_both_codes(game):
    assert game.call("codepoints", "--list", "𠮷当A").printed == [
        "A\tU+0041\t65", "当\tU+5F53\t24403", "𠮷\tU+20BB7\t134071"]
    assert game.call("codepoints", "--list", "--decode", "10").printed == ["\tU+000A\t10"]


def test_the_hanzi_of_simhei_are_those_of_the_six_labels(game, shared):
    [line] = re.findall("code_points.*", (shared / "reference/simhei.fontdef").read_text())
    hanzi = line.split()[2:]
    assert len(hanzi) == 17
    assert game.call("codepoints", *LABELS).stdout.split()[1:] == sorted(hanzi)
    assert set(game.call("codepoints", "--decode", *hanzi).stdout.strip()) == set("".join(LABELS))


@pytest.mark.parametrize("words, cause", [
    ("", "give some text"),
    ("--lsit a", 'did you mean "--list"?'),
    ("--decode 9-3", 'got "9-3"'),
    ("--decode 当", 'got "当"'),
    ("--decode 1-1114112", "up to 0x10ffff"),
    ("\udcb5\udcb1", "not UTF-8"),
    ("--from", "--from needs a value"),
    ("--from absent.xml", "cannot open absent.xml"),
    ("--from a.fontdef", "nothing to read in a.fontdef"),
    ("--from quiet.lua --update a.fontdef", "no characters"),
    ("a --font A", "--font needs --update"),
    ("a --update quiet.lua", "must be a .fontdef"),
    ("a --update absent.fontdef", "cannot read absent.fontdef"),
    ("a --update a.fontdef --font Bodi", 'no truetype font "Bodi"; did you mean "Body"?'),
])
def test_a_wrong_call_gives_status_2(game, words, cause):
    game.write({"a.fontdef": "font Body {}", "quiet.lua": "-- 无"})
    run = game.call("codepoints", *words.split(), status=2)
    run.says(("leitai: error: ", cause))
    assert run.stdout == "" and (game.root / "a.fontdef").read_text() == "font Body {}"


def test_help_covers_all_commands_or_the_one_named(game):
    everything, own = game.call("--help").stdout, game.call("codepoints", "--help").stdout
    assert "--decode" in everything and "--headless" in everything
    assert "--decode" in own and "--headless" not in own


@pytest.mark.parametrize("encoding", ["UTF-8", "GBK", "UTF-16", "Big5"])
def test_a_layout_gives_only_what_it_shows(game, encoding):
    game.write({"a.xml": f"""<?xml version="1.0" encoding="{encoding}"?><QuickGUILayout><!-- 注 -->
        <Sheet Name="名"><Widget Type="Button" Text="一&#x4E8C;&amp;{{金}}{{{{" OnClick="按" Tooltip="三"/>
        <TextBox><Property Placeholder="四" Font="宋"/></TextBox><Image Source="片.png"/>
        <Component Source="件.xml" Heading="五"/></Sheet></QuickGUILayout>""".encode(encoding)})
    assert gather(game, "a.xml") == set("一二三四五&{")


def test_a_script_gives_its_strings(game):
    game.write({"a.lua": "\ufeff" + r'''#!"头"
        -- 注 "释"
        --[==[ "块" ]] '块' ]==] local a = "一\u{4E8C}\xE4\xB8\x89\229\155\155--\"\z
            五" .. '六\'' -- '尾'
        local b = a[ [=[七]]\n]=] ] - -1 --[[ 内 ]] .. "\xFF\n\\" error "八"'''.replace("\n", "\r\n")})
    assert gather(game, "a.lua") == set("一二三四五六七八-\"']\\n")


def test_a_game_is_its_folders_and_packs_and_any_other_folder_is_walked(game):
    game.write({
        "game.xml": '<Game Title="题"/>', "scripts/深/A.LUA": 'return "一"', "notes/a/b.lua": 'return "外"',
        "notes/.old/c.lua": 'return "旧"', "hud.overlay": 'overlay A {\n// 注\npanel B {\ncaption "二"\n}\n}',
        "media/zh.po": ('msgid ""\nmsgstr "Content-Type: text/plain; charset=GBK\\n"\nmsgid "a{n}"\n'
                        'msgstr "三{n}"\n#, fuzzy\nmsgid "b"\nmsgstr "疑"\n#~ msgid "c"\n#~ msgstr "废"\n'
                        ).encode("gbk")})
    with zipfile.ZipFile(game.root / "media/pack.zip", "w") as pack:
        pack.writestr("in/a.lua", 'return "四"')
    assert gather(game, ".") == gather(game, "game.xml") == set("一二三四")
    assert gather(game, "notes", "scripts") == set("外一")


def test_faults_are_all_reported_and_stop_the_update(game):
    game.write({"a.fontdef": "A { code_points 1-2 }", "a.lua": '\nreturn "一', "b.xml": "<a>\n<b></a>",
                "c.lua": '\n\nreturn "当"'.encode("gbk"), "d.po": 'msgid "a"\nmsgstr 一',
                "e.lua": 'return "好"'})
    game.call("codepoints", "--from", ".", "--update", "a.fontdef", status=1).says(
        "./a.lua:2:1: error: unfinished string", "./b.xml:2:", ("./c.lua:3:1: ", "UTF-8"), "./d.po:2:8: ")
    assert (game.root / "a.fontdef").read_text() == "A { code_points 1-2 }"


UPDATES = {
    "old syntax": ("黑体\n{\n\ttype truetype\n\tCODE_POINTS \t33-166 1-2  \n\tsize 16\n}",
                   "黑体\n{\n\ttype truetype\n\tCODE_POINTS \t@  \n\tsize 16\n}"),
    "comments": ("// code_points 1-2\nfont A { /* 注\n"
                 "code_points 3-4 */ code_points 5-6 /* 释 */ 7-8 // 尾\n}\n",
                 "// code_points 1-2\nfont A { /* 注\ncode_points 3-4 */ code_points @ /* 释 */ // 尾\n}\n"),
    "further lines": ("A\n{\n　code_points\n　code_points 1-2 3-4 \n\n code_points 5-6 // 留\n code_points 7-8}",
                      "A\n{\n　code_points @\n\n  // 留\n }"),
    "several fonts": ("font A { code_points 1-2 }\nfont I\n{\n type image\n glyph } 0 0 1 1\n}\n"
                      "font B\n{\n\tsize 9 // 九\n}\nfont C : A\n{\n}\nfont D {}\n",
                      "font A { code_points @ }\nfont I\n{\n type image\n glyph } 0 0 1 1\n}\n"
                      "font B\n{\n\tsize 9 // 九\n\tcode_points @\n}\nfont C : A\n{\n}\n"
                      "font D {\n    code_points @\n}\n"),
}


@pytest.mark.parametrize("encoding, line_end", [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("gbk", "\r")])
@pytest.mark.parametrize("case", UPDATES)
def test_update_keeps_every_other_byte(game, case, encoding, line_end):
    before, after = (text.replace("　", "\t" if encoding == "gbk" else "　").replace("\n", line_end)
                     .replace("@", "97-98 24403-24403").encode(encoding) for text in UPDATES[case])
    game.write({"a.fontdef": before})
    for _ in range(2):
        assert game.call("codepoints", "当ab", "--update", "a.fontdef").stdout == ""
        assert (game.root / "a.fontdef").read_bytes() == after


def test_update_of_one_font_replaces_the_file_behind_a_link(game):
    old = 'font A { code_points 1-2 }\nfont "B 2" { code_points 3-4 }\n'
    game.write({"real/a.fontdef": old})
    real = game.root / "real/a.fontdef"
    real.chmod(0o640)
    (game.root / "link.fontdef").symlink_to(real)
    with real.open() as reader:
        game.call("codepoints", "a", "--update", "link.fontdef", "--font", "B 2")
        assert reader.read() == old
    assert real.read_text() == old.replace("3-4", "97-97") and real.stat().st_mode & 0o777 == 0o640
    assert (game.root / "link.fontdef").is_symlink() and os.listdir(real.parent) == ["a.fontdef"]


def test_update_leaves_a_file_that_it_cannot_read(game):
    text = "A { code_points 1-2 }".encode("utf-16")
    game.write({"a.fontdef": text})
    game.call("codepoints", "a", "--update", "a.fontdef", status=1).says(("a.fontdef:1:1: ", "UTF-16"))
    assert (game.root / "a.fontdef").read_bytes() == text


def test_update_of_real_fontdefs_changes_only_those_lines(game, shared):
    def others(text):
        return [line for line in text.splitlines(True) if not line.strip().startswith(b"code_points")]
    paths = [path for path in shared.glob("corpus/**/*.fontdef") if b"truetype" in path.read_bytes()]
    assert paths
    for path in paths:
        game.write({"a.fontdef": path.read_bytes()})
        game.call("codepoints", "当", "--update", "a.fontdef")
        text = (game.root / "a.fontdef").read_bytes()
        assert others(text) == others(path.read_bytes()), path
        assert set(re.findall(rb"(?m)^\s*code_points\s+(.*?)\s*(?://.*)?$", text)) == {b"24403-24403"}, path
