"""The lines that labels really have, against ICU's break opportunities and a font of known widths."""
import bisect
import itertools
import random
import re
import unicodedata
from pathlib import Path

import pytest

import icu
from made_fonts import bar_font, font_file

FORTUNES = Path("/usr/share/games/fortunes")
EM = 20
WIDTHS = [45, 60, 70, 85, 100, 110, 135, 160, 175, 200, 230, 260, 305, 340, 390, 440, 515, 600, 700, 850]
HANGING = " \u3000"


def advance(character):
    if unicodedata.category(character) in ("Mn", "Me", "Cf", "Cc"):
        return 0
    return EM // 2 if character.isascii() else EM


def lines_of(game, text, widths, more="", markup=None):
    font = bar_font({character for character in text if character >= " "})
    for code, name in font.getBestCmap().items():
        font["hmtx"][name] = (1000 * advance(chr(code)) // EM, 0)
    run = game.play("".join(f'<Label Name="W{width}" Width="{width}" Height="9" Wrap="true" '
                            f'Font="Bars" {more}/>' for width in widths),
                    enter="".join(f'find("W{width}").Text = require "text"; ' for width in widths),
                    files={"bars.ttf": font_file(font),
                           "text.lua": f"return [=======[{markup or text}]=======]",
                           "a.fontdef": f"font Bars {{ source bars.ttf\nsize {EM} }}"})
    return {width: run.widget(f"W{width}")["lines"] for width in widths}


def assert_breaks_are_icus(text, locale, lines_by_width):
    """Each line ends at the last opportunity that fits. Only where none does may it end elsewhere."""
    breaks = icu.line_breaks(text, locale)
    edges = [0, *itertools.accumulate(map(advance, text))]
    inked_edges = list(itertools.accumulate(range(len(edges)), lambda edge, at: (
        edge if text[at - 1] in HANGING + "\n" or edges[at] == edges[at - 1] else edges[at])))
    break_edges = [inked_edges[at] for at in breaks]
    for width, lines in lines_by_width.items():
        start = compared = paragraph_end = 0
        for line in lines:
            assert text.startswith(line, start)
            if start >= paragraph_end:
                paragraph_end = text.find("\n", start) + 1 or len(text)
            end = start + len(line) + text.startswith("\n", start + len(line))
            fitting = bisect.bisect_right(break_edges, edges[start] + width)
            if fitting and breaks[fitting - 1] > start:
                assert end == min(breaks[fitting - 1], paragraph_end), (width, line, text[end:end + 20])
                compared += 1
            start = end
        assert start == len(text) and compared > len(lines) // 2


@pytest.fixture(scope="module")
def fortunes():
    """Every other one has its lines joined, since the files are wrapped already."""
    whole = "".join((FORTUNES / name).read_text("utf-8") for name in ("tang300", "song100", "chinese"))
    texts = re.sub(r"\x1b\[[\d;]*m", "", whole).expandtabs(4).split("\n%\n")
    return "\n".join(re.sub(r"\n *", "", text) if i % 2 else text for i, text in enumerate(texts)).strip()


@pytest.mark.parametrize("first", range(4))
def test_the_fortunes_break_as_icu_breaks_them(game, fortunes, first):
    assert len(fortunes) > 500_000
    assert_breaks_are_icus(fortunes, "zh", lines_of(game, fortunes, WIDTHS[first::4]))


def mixed_text(seed):
    words = [*"天地玄黄。，、「」（）《》！？：；…—“”‘’·々〜・％＄１Ａ\u3000ーっゃァかな한글𠮷", " ", " ", "sword", "it's", "a, b. c",
             "3.14", "$5", "50%", "(x)", "e-mail", "a/b", "שלום", "\u00a0", "\u200b", "\u2060"]
    return "".join(random.Random(seed).choices(words, k=6000))


@pytest.mark.parametrize("language, locale", [
    ("zh", "zh"), ("zh-TW", "zh_TW"), ("ja", "ja@lb=strict"), ("ko", "ko"), ("en", "en")])
def test_each_language_breaks_by_its_rules(game, language, locale):
    text = mixed_text(language)
    assert_breaks_are_icus(text, locale, lines_of(game, text, WIDTHS[3:13], f'Language="{language}"'))


def test_tags_neither_add_nor_remove_an_opportunity(game):
    text, chance = mixed_text(1), random.Random(1)
    tags = ["[b]{}[/b]", "[u]{}[/u]", "[color=#ff0000]{}[/color]", "[link=x]{}[/link]",
            f"[size={EM}]{{}}[/size]",
            "{}"]
    cuts = [0, *sorted(chance.sample(range(len(text)), len(text) // 2)), len(text)]
    markup = "".join(chance.choice(tags).format(text[start:end]) for start, end in itertools.pairwise(cuts))
    rich = lines_of(game, text, WIDTHS[:13], 'Rich="true"', markup)
    assert_breaks_are_icus(text, "zh", rich)
    assert rich == lines_of(game, text, WIDTHS[:13])
