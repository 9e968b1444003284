"""How a name finds a file, and that none outside the game's root is read."""
import io
import os
import zipfile

import numpy
import pytest
from PIL import Image


def pack(files, compression=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", compression) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


def test_the_order_is_beside_then_the_root_then_the_four_folders(game):
    paths = ["level/a.txt", "a.txt", "media/a.txt", "b.txt", "layouts/b.txt", "scripts/c.txt",
             "media/deep/c.txt", "layouts/d.txt", "fonts/e.txt", "media/deep/er/f.txt", "other/g.txt"]
    game.write_scene(files={path: path for path in paths} | {
        "game.xml": "<Game/>", "level/a.scene": '<Scene Script="a.lua"/>', "level/a.lua": """
            local lt, check = require "leitai", require "check"
            for name in ("abcdef"):gmatch "." do print(lt.read(name .. ".txt")) end
            print(lt.read "er/f.txt", lt.read "other/g.txt", lt.read "../a.txt")
            check.fails(function() lt.read "g.txt" end, 'cannot find the file "g.txt"')
            return {}"""})
    assert game.run("level/a.scene").printed == [
        "level/a.txt", "b.txt", "scripts/c.txt", "layouts/d.txt", "fonts/e.txt", "media/deep/er/f.txt",
        "media/deep/er/f.txt\tother/g.txt\ta.txt"]


def test_names_written_on_windows(game):
    game.play(enter=r"""
        check.equal(lt.read [[TEXT\Intro.TXT]], "intro")
        check.equal(lt.read [[.\media\text\..\Text\intro.txt]], "intro")
        check.equal(lt.read "INTRO.txt", "intro")
        check.equal(lt.read "ÉTÉ.txt", "summer")
        check.equal(lt.read "第一章 序.txt", "one")
        check.equal(lt.read "Twin.txt", "upper")
        check.equal(lt.read "twin.txt", "lower")
        check.fails(function() lt.read "TWIN.txt" end, "could be Twin.txt or twin.txt")
        check.fails(function() lt.read "same.txt" end, "could be Media/a/same.txt or Media/b/same.txt")
        """, files={"Media/text/intro.txt": "intro", "Media/text/été.txt": "summer", "Twin.txt": "upper",
                    "twin.txt": "lower", "Media/text/第一章 序.txt": "one", "Media/a/same.txt": "",
                    "Media/b/same.txt": ""})


def test_zip_packs_hold_any_kind_of_file(game):
    picture = io.BytesIO()
    Image.new("RGB", (4, 4), (0, 200, 0)).save(picture, "PNG")
    game.write({
        "game.xml": '<Game Scene="level.scene"/>',
        "media/art.ZIP": pack({"图/Green.png": picture.getvalue()}, zipfile.ZIP_STORED),
        "scripts/code.zip": pack({
            "one/level.scene": '<Scene Script="level.lua" Layout="hud.xml"/>',
            "one/level.lua": "print(require 'rules') return {}",
            "one/rules.lua": "return 'beside'",
            "two/rules.lua": "return 'elsewhere'",
            "hud.xml": r'<QuickGUILayout><Sheet><Image Name="I" Source="图\green.png" Font="Packed"/></Sheet>'
                       "</QuickGUILayout>",
            "a.fontdef": "Packed\n{\n}\n"})})
    run = game.run()
    assert run.printed == ["beside"]
    assert (run.crop("I") == numpy.full((4, 4, 3), [0, 200, 0])).all()


def test_a_fault_in_a_pack_names_the_pack(game):
    game.write({"game.xml": '<Game Scene="a.scene"/>', "media/broken.zip": b"PK\3\4 not a zip",
                "media/p.zip": pack({"a.scene": "<Scene>\n<Nod/></Scene>"})})
    game.run(status=1).says("media/p.zip/a.scene:2:1: error: ", ("media/broken.zip: warning: ", "damaged"))


def test_nothing_outside_the_root_is_read(game):
    outside = game.folder / "outside.txt"
    outside.write_text("outside")
    (game.folder / "outside.zip").write_bytes(pack({"zipped.txt": "outside"}))
    (game.folder / "outside.lua").write_text("return 1")
    game.write({"media/climbs.zip": pack({"../climbed.txt": "", "a.txt": "a"})})
    (game.root / "link.txt").symlink_to(outside)
    (game.root / "media/up").symlink_to(game.folder)
    (game.root / "media/link.zip").symlink_to(game.folder / "outside.zip")
    run = game.play(enter=rf"""
        for _, name in ipairs {{ "../outside.txt", [[..\outside.txt]], "media/../../outside.txt", "{outside}",
                                [[C:\outside.txt]] }} do
          check.fails(function() lt.read(name) end, "outside the game's folder")
        end
        check.fails(function() require "../outside" end, "outside the game's folder")
        check.fails(function() lt.read "link.txt" end, "symbolic link")
        check.fails(function() lt.read "media/up/outside.txt" end, "symbolic link")
        for _, name in ipairs {{ "outside.txt", "zipped.txt", "climbed.txt", "media", "" }} do
          check.fails(function() lt.read(name) end, "cannot find")
        end
        check.equal(lt.read "a.txt", "a")""", warns=True)
    run.says(("media/link.zip: warning: ", "link"))


def test_without_game_xml_the_root_is_the_folder_of_the_file(game):
    game.write({"level/a.scene": '<Scene Script="../a.lua"/>', "a.lua": "print('ran') return {}"})
    game.run("level/a.scene", status=1).says(("level/a.scene:1:8: error: ", "outside the game's folder"))
    game.write({"Game.XML": "<Game/>"})
    assert game.run("level/a.scene").printed == ["ran"]


def test_a_pipe_or_a_huge_file_is_refused_without_reading_it(game):
    os.mkfifo(game.root / "pipe.txt")
    with open(game.root / "huge.txt", "wb") as huge:
        huge.truncate(1 << 32)
    game.play(enter="""
        check.fails(function() lt.read "pipe.txt" end, "not an ordinary file")
        check.fails(function() lt.read "huge.txt" end, "larger than the limit")
        check.fails(function() lt.read(("a"):rep(5000)) end, "at most")""")


@pytest.mark.parametrize("extension, mode", [("png", "P"), ("png", "L"), ("jpg", "RGB"), ("tga", "RGBA"),
                                             ("bmp", "RGB")])
def test_image_formats(game, extension, mode):
    picture = Image.new("RGB", (16, 16), (51, 102, 204))
    picture.paste((255, 255, 255), (0, 0, 16, 8))
    picture = picture.convert(mode)
    picture.save(game.root / f"a.{extension}", quality=100, subsampling=0)
    run = game.play(f'<Image Name="I" Source="a.{extension}"/>')
    assert abs(run.crop("I") - numpy.asarray(picture.convert("RGB"))).max() <= 2
