"""lt.data: CSV as spreadsheets save it, and JSON, checked against Python's readers and writers."""
import csv
import io
import json
import random
import zipfile

import pytest

SAME = """
    local function same(a, b)
      if type(a) ~= "table" or type(b) ~= "table" then return a == b and tostring(a) == tostring(b) end
      for key, value in pairs(a) do if not same(value, b[key]) then return false end end
      for key in pairs(b) do if a[key] == nil then return false end end
      return true
    end"""


def lua(value):
    if isinstance(value, dict):
        return "{" + ",".join(f"[{lua(key)}]={lua(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "{" + ",".join(map(lua, value)) + "}"
    if isinstance(value, str):
        return '"' + "".join(f"\\{byte}" for byte in value.encode()) + '"'
    return "math.mininteger" if value == -2 ** 63 else json.dumps(value).replace("null", "nil")


def read(game, kind, cases, **how):
    """Each case is a file's content, its options, and what it must give."""
    checks = [f"assert(same(lt.data.{kind}('{i}.{kind}', {lua(options)}), {lua(expected)}), '{i}.{kind}')"
              for i, (_, options, expected) in enumerate(cases)]
    return game.play(lua=SAME, enter="\n".join(checks),
                     files={f"{i}.{kind}": case[0] for i, case in enumerate(cases)}, **how)


def refuse(game, kind, cases):
    """Each case is a file's content, its options, and the place and a part of the message."""
    calls = [f"print(select(2, pcall(lt.data.{kind}, '{i}.{kind}', {lua(case[1])})))"
             for i, case in enumerate(cases)]
    run = game.play(files={f"{i}.{kind}": case[0] for i, case in enumerate(cases)}, enter="\n".join(calls))
    assert len(run.printed) == len(cases)
    for i, (message, (_, _, place, part)) in enumerate(zip(run.printed, cases)):
        assert message.startswith(f"{i}.{kind}:{place}: ") and part in message, (i, message)


ROWS = [["id", "名称", "价格", "rare", "note"], ["007", "青锋剑", "120", "TRUE", 'a, "b";\tc\n\nd'],
        ["012", "茶", "-2.5", "false", ""]]
ITEMS = [{"id": "007", "名称": "青锋剑", "价格": 120, "rare": True, "note": 'a, "b";\tc\n\nd'},
         {"id": "012", "名称": "茶", "价格": -2.5, "rare": False}]


def sheet(rows=ROWS, **dialect):
    text = io.StringIO()
    csv.writer(text, **{"lineterminator": "\n"} | dialect).writerows(rows)
    return text.getvalue()


def test_a_table_as_people_save_it(game):
    plain, tabbed = sheet(), "\ufeff" + sheet(delimiter="\t").replace("\n", "\r\n")
    gaps = [[], [""] * 7, *[row for filled in ROWS for row in (["", *filled, "", " "], [], ["\u3000"])]]
    forms = [plain, plain.rstrip(), "\ufeff" + plain, plain.replace("\n", "\r\n"), plain.replace("\n", "\r"),
             sheet(delimiter=";"), "sep=|\r\n" + sheet(delimiter="|"), sheet(quoting=csv.QUOTE_ALL),
             tabbed.encode("utf-16-le"), tabbed.encode("utf-16-be"), sheet(gaps), sheet(gaps, delimiter=";"),
             plain.replace("false,", "false"),
             plain.replace(",120,", " , 120\xa0, ").replace("id", "id\u3000")]
    titled = [["道具表, 第\n二版"], [], ROWS[0], ["编号", "text", "int"], *ROWS[1:]]
    read(game, "csv", [(form, {}, ITEMS) for form in forms] + [
        (plain.encode("gbk"), {"encoding": "GBK"}, ITEMS),
        ("\ufeff" + plain, {"encoding": "GBK"}, ITEMS),
        (sheet(delimiter="|"), {"separator": "|"}, ITEMS),
        (sheet(titled, delimiter=";"), {"header_row": 3, "first_row": 5}, ITEMS),
        (sheet(delimiter=";").replace("2.5", "2,5"), {"decimal": ","}, ITEMS),
        (plain, {"key": "id"}, {item["id"]: item for item in ITEMS}),
        ("id\n5\n", {"key": "id"}, {5: {"id": 5}}),
        ("a;b\n1.200;x", {"decimal": "."}, [{"a": 1.2, "b": "x"}]),
        ("a,b\n", {}, []),
        ('a,b\n5" nail,x;y;z\n', {}, [{"a": '5" nail', "b": "x;y;z"}])])


def test_what_becomes_a_number(game):
    numbers = {"0": 0, "-12": -12, "0.50": 0.5, "1.0": 1.0, "1.5E+10": 1.5e10, "2e-3": 0.002,
               str(2 ** 63 - 1): 2 ** 63 - 1, str(-2 ** 63): -2 ** 63}
    texts = ["007", "1-2", "+5", "12E3", "1,000", "50%", "0x10", "1.", ".5", "1.2.3", "-", "nan", "inf", "１２",
             "2024-01-02", str(2 ** 63), "1e+999", "9" * 500, "=1+1", "{gold}", "%s%n", "nil", "yes"]
    read(game, "csv", [(sheet([["a"], [text]]), {}, [{"a": value}])
                       for text, value in [*numbers.items(), *zip(texts, texts)]] + [
        ("a\n你好\n100\ntrue\n", {}, [{"a": "你好"}, {"a": "100"}, {"a": "true"}]),
        ("a,b,c\n1.10,12E3,7\n", {"types": {"a": "text", "b": "number", "c": "integer"}},
         [{"a": "1.10", "b": 12000.0, "c": 7}])])


def test_a_column_that_is_nearly_numbers_is_text_with_a_warning(game):
    run = read(game, "csv", [("名,价\n剑,1\n茶,2O\n酒,3\n", {},
                              [{"价": "1", "名": "剑"}, {"价": "2O", "名": "茶"}, {"价": "3", "名": "酒"}]),
                             ("a;b\n1,5;x\n", {}, [{"a": "1,5", "b": "x"}])], warns=True)
    run.says('0.csv:3:3: warning: "2O" makes the whole column "价" text', ("1.csv:2:1: warning", "decimal"))


def test_any_text_survives(game):
    chance = random.Random(1)
    texts = ["剑" + "".join(chance.choices('",;\t\n \\\'{}%a1𠀀\u2028', k=8)) + "x" for _ in range(600)]
    rows = [dict(zip("abc", texts[i:i + 3])) for i in range(0, len(texts), 3)]
    read(game, "csv", [(sheet(["abc", *[row.values() for row in rows]], delimiter=separator), {}, rows)
                       for separator in ",;\t"])
    read(game, "json", [(json.dumps(rows, ensure_ascii=escapes), {}, rows) for escapes in (True, False)])


def test_faults_in_csv(game):
    workbook = io.BytesIO()
    with zipfile.ZipFile(workbook, "w") as archive:
        archive.writestr("sheet.xml", "")
    refuse(game, "csv", [
        ("id,name\r\n1,青锋剑".encode("gbk"), {}, "2:3", '{encoding = "GBK"}'),
        (b"a\n\xff\xff", {"encoding": "GBK"}, "2:1", "not GBK"),
        ("a", {"encoding": "Klingon"}, "1:1", "unknown"),
        ("a", {"encoding": "UTF-8//IGNORE"}, "1:1", "unknown"),
        ("a,b".encode("utf-16-le"), {}, "1:2", "zero byte"),
        (workbook.getvalue(), {}, "1:6", "export the file as CSV"),
        ("", {}, "1:1", "no header"),
        ("\n,,\n", {}, "1:1", "no header"),
        ("名,价,名\n", {}, "1:5", 'already a column "名"'),
        ('a,b\n"x\ny",茶,酒\n', {}, "3:6", "no name on line 1"),
        ("Items\na;b\n1;2\n", {}, "2:3", "header_row"),
        ('a,b\n剑,"open\n2,3\n', {}, "2:3", "never closed"),
        ('a,b\n剑,"open\n2,"x"\n', {}, "2:3", "closing quote, on line 3"),
        ("a,b\n1,2\n剑,3元", {"types": {"b": "number"}}, "3:3", 'the column "b" cannot hold "3元"'),
        ("a\n1.5", {"types": {"a": "integer"}}, "2:1", "whole number"),
        (f"a\n{2 ** 63}", {"types": {"a": "number"}}, "2:1", "64 bits"),
        ("a;b\n3;x\n1.200;y", {}, "3:1", "may mark thousands"),
        ("a\nyes", {"types": {"a": "boolean"}}, "2:1", "true or false"),
        ("\nprice\n", {"types": {"prise": "text"}}, "2:1", '"price"'),
        ("ID\n", {"key": "id"}, "1:1", '"ID"'),
        ("a,b\nx,1\ny,1\n", {"key": "b"}, "3:3", 'also has the key "1"'),
        ("a,b\nx,1\ny,\n", {"key": "b"}, "3:1", "no key")])


def test_wrong_options(game):
    game.play(files={"a.csv": "a\n1\n"}, enter="""
        local function refused(options, part)
          check.fails(function() lt.data.csv("a.csv", options) end, part)
        end
        refused({kye = "a"}, 'no option "kye"; there are "key"')
        refused({key = 1}, '"key" must be a string')
        refused({types = {a = "int"}}, 'no type "int"')
        refused({separator = '"'}, "no separator")
        refused({header_row = 0}, "from 1")
        refused("GBK", "table expected")
        check.fails(function() lt.data.json("absent.json") end, "absent.json")""")


def test_json_values(game):
    value = {"名": "剑\0\"\\𠀀", "1": "007", "": [[], {}], "yes": True, "no": False, "a:b": {"a:b": "//"},
             "numbers": [0, 2 ** 63 - 1, -2 ** 63, 2 ** 53 + 1, 1.0, -0.0, 0.1, 1e300, 5e-324]}
    text = json.dumps(value, indent="\t", ensure_ascii=False)
    deep = "[" * 200 + "1" + "]" * 200
    forms = [text, json.dumps(value), "\ufeff" + text.replace("\n", "\r\n") + "\r\n", text.encode("utf-16")]
    read(game, "json", [(form, {}, value) for form in forms] + [
        (text.encode("gb18030"), {"encoding": "GB18030"}, value),
        ("12", {}, 12), ('"a"', {}, "a"), ("null", {}, None),
        ('{"a": null, "b": [null, 1]}', {}, {"b": [False, 1]}),
        ('{"a": null, "b": [null, 1]}', {"null": "无"}, {"a": "无", "b": ["无", 1]})])
    game.play(files={"a.json": deep},
              enter="local v = lt.data.json('a.json'); for _ = 1, 200 do v = v[1] end; check.equal(v, 1)")


def test_faults_in_json(game):
    refuse(game, "json", [(text, {}, place, part) for text, place, part in [
        (" \n", "1:1", "no value"),
        ('["剑"]'.encode("gbk"), "1:3", "GBK"),
        ('{"剑": 1,\r\n}', "1:8", "nothing follows this comma"),
        ('["剑"\n "茶"]', "2:2", "put ',' or ']'"),
        ('{"剑": 1\n "茶": 2}', "2:2", "put ',' or '}'"),
        ('{"a" 1}', "1:6", "put ':'"),
        ("{1: 2}", "1:2", "double quotes"),
        ("{name: 2}", "1:2", "'name' is not"),
        ("{'a': 2}", "1:2", "double quotes"),
        ('["剑"，1]', "1:5", "'，' cannot stand"),
        ("[1] // one", "1:5", "comment"),
        ("[NaN]", "1:2", "'NaN'"),
        ("[True]", "1:2", "'True'"),
        ("[007]", "1:2", "'007'"),
        (f"[{2 ** 63}]", "1:2", "64 bits"),
        (f"[{-2 ** 63 - 1}]", "1:2", "64 bits"),
        ("[1e999]", "1:2", "64 bits"),
        ('{"a": {"a": 1},\n "\\u0061": 2}', "2:2", 'the key "a" is already on line 1'),
        ('{"a\\u0000b": 1}', "1:2", "\\u0000"),
        ('["C:\\game"]', "1:6", "no such escape"),
        ('["a\n"]', "1:2", "does not end"),
        ('["a\\', "1:2", "does not end"),
        ('{"a": [1,\n 2', "1:7", "never closed"),
        ("[1}", "1:3", "']'"),
        ("{}\n{}", "2:1", "one value"),
        ("1 2", "1:3", "one value"),
        ("[1 2, oops]", "1:4", "put ','"),
        ("[" * 100000, "1:201", "limit of 200")]])


def test_limits_of_size(game):
    refuse(game, "json", [(" " * (16 << 20) + "1", {}, "1:1", "16 MiB"),
                          ("[" + "{}," * 250001, {}, "1:750002", "250000 objects"),
                          ("[" + "1," * 2000000, {}, "1:4000000", "2000000 values")])
    refuse(game, "csv", [("," * 16384 + "a", {}, "1:16385", "16384 columns"),
                         ("a\n" * 2000002, {}, "2000002:1", "2000000 cells")])


@pytest.mark.parametrize("kind, text", [("csv", sheet()), ("json", json.dumps(ITEMS))])
def test_mangled_files_are_read_or_refused(game, kind, text):
    chance, files = random.Random(1), {}
    for i in range(500):
        mangled = bytearray(text.encode())
        for _ in range(3):
            at = chance.randrange(len(mangled))
            noise = chance.choices(b'"\\,:;[]{}\n\r 0e-u', k=chance.randrange(3))
            mangled[at:at + chance.randrange(3)] = noise
        files[f"{i}.{kind}"] = bytes(mangled[:chance.choice([None, at])])
    run = game.play(files=files, warns=True, enter=f"""
        for i = 0, 499 do
          local is_read, why = pcall(lt.data.{kind}, i .. ".{kind}")
          assert(is_read or why:find("^" .. i .. "%.{kind}:%d+:%d+: "), why)
          print(is_read)
        end""")
    assert set(run.printed) == {"true", "false"}
    for content, is_read in zip(files.values(), run.printed):
        if kind == "json" and is_read == "true":
            json.loads(content)


def test_a_fault_that_is_not_caught_is_reported_in_the_data_file(game):
    pack = io.BytesIO()
    with zipfile.ZipFile(pack, "w") as archive:
        archive.writestr("Tables/道具.CSV", "名,价\n剑,1,2\n")
    run = game.play(files={"media/a.zip": pack.getvalue()}, enter=r"lt.data.csv 'tables\\道具.csv'", status=1)
    run.says("media/a.zip/Tables/道具.CSV:2:5: error: this cell's column has no name")
    assert "main.lua:2:" in run.stderr
