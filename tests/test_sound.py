"""The mix, through OpenAL's loopback device, against samples and levels that are worked out here."""
import io
import wave
import zipfile

import numpy
from pytest import approx

import harness
import live
from sound_files import FRAME, RATE, decoded, level, listen, ogg, ogg_pages, resealed, tone, wav
from x_desktop import wait_until

TONES = {f"{hertz}.wav": wav(tone(hertz, 0.5, 0.1)) for hertz in range(240, 2400, 240)}
STEP = 1.5 / 32768


def hears(samples, frame, levels):
    """Of all the tones, just these sound in that frame, so loudly on both sides."""
    for hertz in range(240, 2400, 240):
        assert level(samples, hertz, frame) == approx(0.1 * levels.get(hertz, 0), abs=3e-4), (frame, hertz)


def test_every_format_gives_its_samples_from_a_zip_too(game):
    hiss = numpy.random.RandomState(1).randint(-40, 40, (600, 2)) / 128
    fine = hiss * 0.987654
    sounds = {"8.wav": (hiss, wav(hiss, 8)), "16.wav": (fine, wav(fine)), "24.wav": (fine, wav(fine, 24)),
              "32.wav": (fine, wav(fine, 32, is_extensible=True)), "f.wav": (fine, wav(fine, 32, True)),
              "d.wav": (fine, wav(fine, 64, True)), "单声道.WAV": (fine[:, :1], wav(fine[:, 0], 24)),
              "o.ogg": (decoded(ogg(fine), 2), ogg(fine)),
              "nan.wav": (hiss * 0, wav(hiss * numpy.nan, 32, True))}
    pack = io.BytesIO()
    with zipfile.ZipFile(pack, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, (_, data) in sounds.items():
            archive.writestr(name, data)
    names = ", ".join(f'"{name}"' for name in sounds)
    _, heard = listen(game, 12, files={"media/sounds.zip": pack.getvalue()}, lua=f"local names = {{{names}}}",
                      update="if names[frame] then lt.sound.play(names[frame]) end")
    expected = numpy.zeros_like(heard)
    for index, (samples, _) in enumerate(sounds.values()):
        expected[index * FRAME:][:600] = samples
    assert abs(heard - expected).max() < STEP


def test_music_streams_and_loops_with_no_gap(game):
    piece = ogg(numpy.stack([tone(440, 1.2345), tone(661, 1.2345)], axis=1))
    short = tone(1000, 0.0071)
    _, heard = listen(game, 330, files={"piece.ogg": piece, "short.wav": wav(short)},
                      enter='lt.sound.play("short.wav", { loop = true })',
                      update='if frame % 100 == 1 then lt.sound.music("piece.ogg") end')
    expected = numpy.resize(decoded(piece, 2), heard.shape) + numpy.resize(short, len(heard))[:, None]
    assert abs(heard - expected).max() < 2 * STEP


def test_cross_fades_volumes_and_pitch(game):
    files = TONES | {"slow.wav": wav(tone(600, 2, 0.1, 22050), rate=22050),
                     "long.wav": wav(tone(480, 2, 0.1)), "game.xml": '<Game SpeechVolume="0.5"/>'}
    _, heard = listen(game, 50, files=files, enter='lt.sound.music("240.wav")', update="""
        if frame == 3 then lt.sound.music("long.wav", { fade = 1 / 3 }) end
        if frame == 24 then
          lt.game.Volume, lt.game.MusicVolume = 0.5, 0.4
          self.voice = lt.sound.play("slow.wav", { pitch = 2, volume = 3 })
          lt.sound.play("960.wav", { group = "Speech" })
        end
        if frame == 28 then self.voice:set { pitch = 2.4, volume = 1 }; lt.sound.music(nil, { fade = 0 }) end
        if frame == 32 then check.near(self.voice:time(), 4 * 4.4 / 60); self.voice:stop(0.1) end
        if frame > 24 then check.equal(self.voice:is_done(), frame >= 38) end""")
    hears(heard, 2, {240: 1})
    for frame in 4, 12, 18, 22:
        # A volume slides through each frame, and is measured in the second half.
        angle = (frame - 2.25) / 20 * numpy.pi / 2
        hears(heard, frame, {240: numpy.cos(angle), 480: numpy.sin(angle)})
    hears(heard, 26, {480: 0.2, 960: 0.25, 1200: 1.5})
    hears(heard, 30, {960: 0.25, 1440: 0.5})
    hears(heard, 40, {960: 0.25})
    assert abs(numpy.diff(heard[:23 * FRAME], axis=0)).max() < 0.008, "a click"


def test_sounds_in_3d_are_heard_from_the_active_camera(game):
    _, heard = listen(game, 14, files=TONES, scene="""
        <Camera Name="Eye"/><Camera Name="Other" Z="-8" Yaw="180"/>
        <Sound Source="240.wav" Z="-4"/><Sound Source="480.wav" Z="-10"/><Sound Source="720.wav" Z="-101"/>
        <Sound Source="960.wav" Z="-4" FullRange="2" Range="10"/>
        <Node Name="Cart" X="-3"><Sound Source="1200.wav" Z="-1"/></Node>
        <Sound Source="1440.wav" X="900" Positional="false"/>""", update="""
        if frame == 4 then find("Cart").X = 3 end
        if frame == 7 then find("Cart").Z = -6; find("Other").Active = true end
        if frame == 10 then find("Cart").Visible = false end""")
    ahead = level(heard, 240, 2)
    assert ahead == approx(0.06, abs=0.002)
    assert level(heard, 480, 2) / ahead == approx(5 / 10 * 90 / 95, abs=0.005)
    assert level(heard, 720, 2) == approx(0, abs=1e-4)
    assert level(heard, 960, 2) / ahead == approx(2 / 4 * 6 / 8, abs=0.005)
    assert level(heard, 1440, 2) == approx(0.1, abs=1e-4)
    left, right = level(heard, 1200, 2)
    assert left > 0.08 > 0.02 > right
    assert level(heard, 1200, 5) == approx([right, left], abs=1e-4)
    assert level(heard, 1200, 8) == approx([left, right], abs=1e-4)
    assert level(heard, 1200, 11) == approx(0, abs=1e-4)


def test_sounds_in_2d_are_whole_on_the_screen_and_fade_beyond_it(game):
    _, heard = listen(game, 7, files=TONES, scene="""
        <Camera2D X="1000" Zoom="0.04"/>
        <Sound Source="240.wav" X="1000" Y="280" Z="-700"/><Sound Source="480.wav" X="1000" Y="1000"/>
        <Sound Source="720.wav" X="2501"/><Node Name="Ship" X="1400"/>""", enter="""
        lt.sound.play("960.wav", { at = { 600, 0 } })
        lt.sound.play("1200.wav", { at = find("Ship") })
        lt.sound.play("1440.wav", { at = find("Ship"), loop = true })""",
                      update='if frame == 3 then find("Ship").X = 600 end '
                             'if frame == 4 then find("Ship"):destroy() end')
    middle = level(heard, 240, 2)
    assert middle == approx(0.06, abs=0.002)
    assert level(heard, 480, 2) / middle == approx(500 / 1000 * 500 / 1000, abs=0.005)
    assert level(heard, 720, 2) == approx(0, abs=1e-4)
    left, right = level(heard, 960, 2)
    assert left > 2 * right > 0.02
    assert level(heard, 1200, 2) == approx([right, left], abs=1e-4)
    assert level(heard, 1200, 6) == approx([left, right], abs=1e-4)
    assert level(heard, 1440, 2).max() > 0.06 and level(heard, 1440, 6).max() < 1e-4


def test_pauses_and_scenes(game):
    files = TONES | {"menu.scene": "<Scene/>", "steer.lua": """
        local lt = require "leitai"
        lt.on("FrameStarted", function()
          local frame = lt.stats().frames + 1
          if frame == 3 then lt.game.Paused = true; lt.sound.play("1200.wav") end
          if frame == 6 then lt.game.Paused = false; check_time(2 / 60) end
          if frame == 9 then lt.scenes.push("menu.scene") end
          if frame == 12 then lt.scenes.pop() end
          if frame == 15 then check_time(8 / 60); lt.scenes.switch("menu.scene") end
        end)"""}
    _, heard = listen(game, 19, files=files, lua='require "steer"',
                      scene='<Sound Name="Hum" Source="960.wav" Positional="false"/>', enter="""
        function check_time(seconds) check.near(find("Hum").Time, seconds) end
        lt.sound.music("240.wav"); lt.sound.play("480.wav"); lt.sound.play("720.wav", { loop = true })""")
    everything = dict.fromkeys([240, 480, 720, 960, 1200], 1)
    hears(heard, 2, everything | {1200: 0})
    hears(heard, 4, {240: 1, 1200: 1})
    hears(heard, 7, everything)
    hears(heard, 11, {240: 1, 480: 1, 1200: 1})
    hears(heard, 14, everything)
    hears(heard, 17, {240: 1, 480: 1, 1200: 1})


def test_a_held_sound_goes_on_from_the_same_sample(game):
    ramp = numpy.linspace(-0.4, 0.4, 11 * RATE) + tone(100, 11, 0.1)
    _, heard = listen(game, 14, files={"long.wav": wav(ramp), "short.wav": wav(ramp[:RATE])},
                      scene='<Sound Name="It" Source="long.wav" Time="2" Positional="false"/>', update="""
        local it = find("It")
        it.Playing = frame < 3 or frame > 4
        if frame == 8 then it.Source = "short.wav"; it.Time = 0.5 end""")
    assert heard[:2 * FRAME, 0] == approx(ramp[2 * RATE:][:2 * FRAME], abs=STEP)
    assert not heard[3 * FRAME:4 * FRAME].any()
    assert heard[5 * FRAME:7 * FRAME, 0] == approx(ramp[2 * RATE + 3 * FRAME:][:2 * FRAME], abs=STEP)
    assert heard[8 * FRAME:10 * FRAME, 0] == approx(ramp[RATE // 2 + FRAME:][:2 * FRAME], abs=STEP)


def test_a_skin_gives_widgets_sounds(game):
    skin = """<Skin Extends="dark"><Rule For="Button" ClickSound="240.wav" HoverSound="480.wav"/>
        <Rule For="CheckBox" ChangeSound="720.wav"/></Skin>"""
    files = {f"{hertz}.wav": wav(tone(hertz, 1 / 60, 0.1)) for hertz in (240, 480, 720, 960)}
    _, heard = listen(game, 9, size=(200, 200), files=files | {"a.skin": skin}, layout="""
        <Panel Skin="a.skin" Flow="Column"><Button Name="A" Text="A"/><CheckBox Name="B" Text="B"/>
          <Button Name="C" Text="C" Enabled="false"/>
          <Button Name="D" Text="D" ClickSound="960.wav" HoverSound=""/></Panel>""", update="""
        if frame == 1 then check.hover("A") end
        if frame == 2 then lt.game.Paused = true; check.click_on("A") end
        if frame == 3 then check.click_on("B") end
        if frame == 4 then find("B").Checked = false; check.click_on("C") end
        if frame == 5 then lt.game.InterfaceVolume = 0.5; check.click_on("D") end
        if frame == 6 then check.keys("Tab") end
        if frame == 7 then check.keys("Enter") end""")
    for frame, levels in enumerate([{480: 1}, {240: 1}, {720: 1}, {}, {960: 0.5}, {480: 0.5}, {240: 0.5}], 1):
        hears(heard, frame, levels)


def test_the_loudest_are_heard_when_voices_run_out_and_a_run_repeats(game):
    def run():
        return listen(game, 50, files=TONES, enter="""
            lt.sound.music("240.wav", { volume = 0.01 })
            self.faint = lt.sound.play("480.wav", { volume = 0.01, loop = true })
            for _ = 1, 1000 do lt.sound.play("720.wav", { volume = 0.05 }) end""", update="""
            if frame == 4 then lt.sound.play("960.wav") end
            if frame == 40 then for _ = 1, 1000 do lt.sound.play("1200.wav", { volume = 4 }) end end""")[1]

    heard = run()
    hears(heard, 2, {240: 0.01, 720: 63 * 0.05})
    hears(heard, 6, {240: 0.01, 720: 62 * 0.05, 960: 1})
    hears(heard, 37, {240: 0.01, 480: 0.01})
    assert level(heard, 1200, 48)[0] > 0.5 > 0.02 > level(heard, 3600, 48)[0], "the sum is clipped"
    assert (heard == run()).all()


TIMED = dict(files=TONES, scene='<Sound Name="It" Source="240.wav" Pitch="5"/>', enter="""
    find("It"):on("Finished", function(event)
      print("finished", lt.stats().frames, event.target.Playing, event.target.Time)
      event.target.Playing = lt.stats().frames < 8
    end)
    lt.spawn(function()
      lt.wait(lt.sound.play("480.wav", { pitch = 2 }))
      print("done", lt.stats().frames)
    end)""", update="""
    if frame == 19 then self.allocations = lt.stats().allocations end
    if frame == 20 then check.equal(lt.stats().allocations, self.allocations) end""")
TIMES = ["finished\t5\tfalse\t0.5", "finished\t11\tfalse\t0.5", "done\t15"]


def libraries_of(game, name, **parts):
    game.play(env={"LD_DEBUG": "files", "LD_DEBUG_OUTPUT": str(game.folder / name)}, **parts)
    return "".join(path.read_text() for path in game.folder.glob(name + ".*"))


def mock_card(game, desktop):
    """A driver that plays in real time, into a file of stereo floats. Gives that, and the variables."""
    played, settings = game.folder / "card.raw", game.folder / "card.conf"
    settings.write_text(f"frequency={RATE}\nchannels=stereo\nsample-type=float32\n[wave]\nfile={played}\n")
    return played, {"DISPLAY": desktop.display, "ALSOFT_DRIVERS": "wave", "ALSOFT_CONF": str(settings)}


def test_timing_is_the_same_with_a_card_or_none(game, desktop):
    assert listen(game, 20, **TIMED)[0].printed == TIMES
    assert game.run("main.scene", frames=20, size=(32, 24)).printed == TIMES
    window = ["main.scene", "--fixed-step", "--frames", 20, "--size", "32x24"]
    (game.folder / "alsa.conf").write_text("")
    no_card = {"ALSOFT_DRIVERS": "alsa", "ALSA_CONFIG_PATH": str(game.folder / "alsa.conf")}
    assert game.call(*window, env={"DISPLAY": desktop.display} | no_card).printed == TIMES

    played, card = mock_card(game, desktop)
    game.call(*window, "--mute", env=card)
    game.call(*window, "--headless", env=card)
    assert not played.exists()
    assert game.call(*window, env=card).printed == TIMES
    assert played.exists()


def test_a_card_plays_until_the_window_is_minimised(game, desktop):
    played, card = mock_card(game, desktop)
    game.write_scene(files={"a.wav": wav(tone(480, 2))}, enter='lt.sound.music("a.wav")',
                     lua='function scene:exit() print("exit") end',
                     update='if frame == 2 then print("shown") end')
    with desktop.play(game, "main.scene", "--size", "64x48", **card) as window:
        wait_until(lambda: played.stat().st_size > 8 * RATE // 2)
        window.xdotool("windowminimize", window.id)
        wait_until(window.is_asleep)
        data = played.read_bytes()
        assert window.is_asleep() and played.read_bytes() == data
        window.activate()
        wait_until(lambda: played.read_bytes() != data)
    heard = numpy.frombuffer(data, "<f4", 2 * 29 * FRAME, data.index(b"data") + 8).reshape(-1, 2)
    assert level(heard, 480, 29) == approx(0.25, abs=0.001)


def test_a_silent_game_loads_no_audio_library(game):
    options = ["--sound", game.folder / "out.wav"]
    silent = libraries_of(game, "silent", options=options)
    assert "libxml2" in silent and "libopenal" not in silent and "libvorbis" not in silent
    assert "libopenal" in libraries_of(game, "loud", options=options, **TIMED)


def test_damaged_sounds_are_named_and_never_crash(game):
    plain, packed = wav(tone(440, 0.1)), ogg(tone(440, 0.3))
    last_page = list(ogg_pages(packed))[-1][0]
    faults = {"empty.wav": (b"", "not a WAV or Ogg"), "song.mp3": (b"ID3" + bytes(99), "not a WAV or Ogg"),
              "none.wav": (plain[:52] + bytes(4), "no samples"),
              "adpcm.wav": (plain[:20] + b"\2" + plain[21:], "compressed"),
              "six.wav": (wav(numpy.zeros((9, 6))), "6 channels"),
              "slow.wav": (wav(numpy.zeros(9), rate=0), "0 samples a second"),
              "flipped.ogg": (packed[:-9] + bytes([packed[-9] ^ 1]) + packed[-8:], "damaged")}
    faults |= {f"{size}.wav": (plain[:size], "cut short") for size in [*range(4, 60), len(plain) - 1]}
    faults |= {f"{size}.ogg": (packed[:size], "cut short") for size in (4, 30, 58, 999, last_page, -1)}
    files, chance = {name: data for name, (data, _) in faults.items()}, numpy.random.RandomState(1)
    for index in range(120):
        start, end = list(ogg_pages(packed))[index % 3] if index % 2 else (0, 56)
        data = bytearray(packed if index % 2 else plain)
        for place in chance.randint(start + 4, end, 2):
            data[place] = chance.randint(256)
        if index % 2:
            data[start:end] = resealed(data[start:end])
        files[f"wild{index}.snd"] = bytes(data)
    checks = "\n".join(f'check.fails(function() lt.sound.play("{name}") end, "{name}", "{cause}")'
                       for name, (_, cause) in faults.items())
    run, _ = listen(game, 12, files=files, enter=checks, update="""
        for index = frame * 10 - 10, frame * 10 - 1 do
          local name = ("wild%d.snd"):format(index)
          local plays, message = pcall(lt.sound.play, name)
          assert(plays or message:find(name, 1, true), message)
          print(plays)
        end""")
    assert set(run.printed) == {"true", "false"}
    game.play(scene='\n<Sound Source="50.wav"/>', layout='<Button ClickSound="999.ogg"/>', status=1).says(
        ("main.scene:2:", "50.wav is cut short"), ("main.xml:1:", "999.ogg is cut short"))


def test_wrong_calls_say_the_cure(game):
    game.play(files=TONES, layout='<Button Name="B"/>', enter="""
        local function refused(options, ...)
          check.fails(function() lt.sound.play("240.wav", options) end, ...)
        end
        refused({ volum = 1 }, "no option", "volume")
        refused({ pitch = 0 / 0 }, "'pitch' must be")
        refused({ group = "Musik" }, "Music")
        refused({ at = find("B") }, "must be a node")
        refused({ at = { 1 / 0, 0 } }, "must be a node")
        check.fails(function() lt.sound.play("24.wav") end, "24.wav")
        local voice = lt.sound.play("240.wav", { at = lt.vec3(1e15, 0, 0), fade = 1e-300 })
        check.fails(function() voice.stop() end, "colon")
        check.fails(function() voice.volume = 0 end, "voice:set")
        check.near(lt.sound.load("240.wav"), 0.5)""")
    game.run("main.scene", "--sound", "no/such.wav", status=2).says(("leitai: error", "no/such.wav"))


def test_a_saved_sound_is_taken_up_while_it_plays(game):
    game.write_scene(lua=live.SIGNALS, enter='lt.sound.music("a.ogg")', files={"a.ogg": ogg(tone(240, 2))},
                     scene='<Sound Name="It" Source="a.ogg" Playing="false"/>')
    path = game.folder / "out.wav"
    with live.watching(game, "main.scene", "--sound", path, size=(32, 24)) as running:
        running.write({"a.ogg": ogg(tone(480, 2))[:-1]})
        running.expect("a.ogg is cut short")
        running.save({"a.ogg": ogg(tone(480, 1.5))})
        running.ask('check.near(find("It").Duration, 1.5)')
        running.ask("")
    with wave.open(str(path)) as sound:
        heard = numpy.frombuffer(sound.readframes(sound.getnframes()), "<i2").reshape(-1, 2) / 32768
    assert level(heard, 240, 1) == approx(0.25, abs=0.02)
    assert level(heard, 480, len(heard) // FRAME) == approx(0.25, abs=0.02)
    assert level(heard, 240, len(heard) // FRAME) == approx(0, abs=0.02)


def test_the_projects_music_has_no_seam():
    for name in "calm", "cheerful", "driving":
        samples = decoded((harness.REPOSITORY / f"media/sounds/{name}.ogg").read_bytes(), 2)
        steps = abs(numpy.diff(numpy.concatenate([samples[-200:], samples[:200]]), axis=0)).max(axis=1)
        assert steps[199] < max(0.01, 2 * numpy.delete(steps, 199).max()), name
        assert abs(samples).max() < 0.7 and samples[-3200:].std() > 0.003, name
