"""The catalogues, and the sentences, dates and numbers that come of them."""

import json
import os
import re
import subprocess
import sys
from datetime import date, timedelta
from io import BytesIO

import pygame.freetype
import pytest
from babel.messages import Catalog
from babel.messages.mofile import read_mo

from game import language
from game.boards import format_board
from game.cards import CLUBS, DECK, HEARTS, KING, SPADES, make_card
from game.cli import main
from game.deals import LAST_DEAL, deal
from game.language import NAMES, _, ngettext, number, pgettext
from game.play.coaching.reasons import Purpose, Reason
from game.play.events import Refused
from game.play.pasting import read_pasted
from game.play.places import Run
from game.play.review.drawback import Drawback, Harm
from game.play.review.why import Cause, Why
from game.play.setup import Setup
from game.rules import COLUMNS, Position, Refusal
from game.text import times
from game.text.cards import card_name
from game.text.deals import share_text
from game.text.events import aim_text, describe, reason_text
from game.text.pasting import refusal_text
from game.text.review import drawback_text, why_text
from game.ui.theme import Face
from tools import languages
from tools.languages import CODES, compiled, compiled_path, faults, read

ACE, SEVEN, JACK = make_card(1, HEARTS), make_card(7, CLUBS), make_card(11, CLUBS)
QUEEN, THE_KING = make_card(12, SPADES), make_card(KING, SPADES)
MEND = "run python -m tools.languages"


@pytest.fixture(scope="module")
def template():
    return languages.extract()


def contents(data):
    return {(it.context, str(it.id)): it.string for it in read_mo(BytesIO(data)) if it.id}


@pytest.mark.parametrize("code", CODES)
def test_the_catalogue_is_whole_and_compiled(template, code):
    catalogue = read(code)
    assert len(template) > 700
    assert faults(template, catalogue) == [], MEND
    assert contents(compiled_path(code).read_bytes()) == contents(compiled(catalogue)), MEND


def test_a_corrected_word_that_was_not_compiled_is_seen():
    catalogue = read("de")
    catalogue["Hint"].string = "Hinweis"
    assert contents(compiled_path("de").read_bytes()) != contents(compiled(catalogue))


def test_every_catalogue_is_of_a_language_on_offer():
    for path in (languages.source_path("de"), compiled_path("de")):
        assert {it.stem for it in path.parent.glob(f"*{path.suffix}")} == set(CODES)


SOUND = {
    "Frees the {card}.": "Uwalnia {card:acc}.",
    "ace of {suit}": "as {suit}\nacc: asa {suit}",
    "queen of {suit}": "dama {suit}\nacc: damę {suit}",
    ("{n} move", "{n} moves"): ("{n} ruch", "{n} ruchy", "{n} ruchów"),
}


def polish(messages, flags=()):
    catalogue = Catalog("pl")
    for english, words in messages.items():
        if words is not None:
            catalogue.add(english, words, flags=flags)
    return catalogue


@pytest.mark.parametrize(
    ("english", "words", "fault"),
    [
        ("Frees the {card}.", None, "is not in the catalogue"),
        ("Frees the {card}.", "", "is not translated"),
        ("Frees the {card}.", "Frees the {card}.", "is still in English"),
        ("Frees a {card}.", "Uwalnia {card:acc}.", "is no longer in the game"),
        ("Frees the {card}.", "Uwalnia kartę.", "has other placeholders"),
        ("Frees the {card}.", "Uwalnia {karta}.", "has other placeholders"),
        ("Frees the {card}.", "Uwalnia {card.", "has a stray brace"),
        ("Frees the {card}.", "Uwalnia {card:gen}.", "asks for the form 'gen'"),
        ("queen of {suit}", "dama {suit}", "asks for the form 'acc'"),
        (("{n} move", "{n} moves"), ("{n} ruch", "{n} ruchy", ""), "is not translated"),
        (("{n} move", "{n} moves"), ("ruch", "{n} ruchy", "{n} ruchów"), "other placeholders"),
        (("{n} move", "{n} moves"), ("{n:acc} ruch", "{n} ruchy", "{n} ruchów"), "the form 'acc'"),
    ],
)
def test_the_check_finds_each_kind_of_fault(english, words, fault):
    assert faults(polish(SOUND), polish(SOUND)) == []
    [found] = faults(polish(SOUND), polish(SOUND | {english: words}))
    assert fault in found


def test_the_tool_lists_a_reworded_message_until_it_is_translated(tmp_path, monkeypatch, capsys):
    for folder in ("game", "po", "assets/languages"):
        (tmp_path / folder).mkdir(parents=True)
    monkeypatch.setattr(languages, "ROOT", tmp_path)
    monkeypatch.setattr(languages, "CODES", ["de"])
    monkeypatch.setattr(languages.course, "entries", list)
    monkeypatch.setattr(sys, "argv", ["languages"])
    source, po = tmp_path / "game" / "words.py", languages.source_path("de")

    def run():
        return languages.main(), capsys.readouterr().out

    source.write_text('_("Frees a cell.")')
    assert run() == (1, "po/de.po: 'Frees a cell.' is not translated\n")
    head, _empty, tail = po.read_bytes().rpartition(b'""')
    po.write_bytes(head + b'"Macht eine Zelle frei."' + tail)
    assert run() == (0, "")
    assert b"Macht eine Zelle frei." in compiled_path("de").read_bytes()
    source.write_text('_("Frees no cell.")')
    assert run() == (1, "po/de.po: 'Frees no cell.' is marked fuzzy\n")
    assert b"Macht" not in compiled_path("de").read_bytes()


@pytest.mark.parametrize(
    ("code", "card", "sentence"),
    [
        ("de", JACK, "Der Kreuz-Bube passt auf eine rote Dame."),
        ("de", QUEEN, "Die Pik-Dame passt auf einen roten König."),
        ("de", ACE, "Das Herz-Ass passt auf eine schwarze Zwei."),
        ("pl", ACE, "Asa kier kładzie się na czarną dwójkę."),
        ("pl", SEVEN, "Siódemkę trefl kładzie się na czerwoną ósemkę."),
        ("pl", QUEEN, "Damę pik kładzie się na czerwonego króla."),
        ("uk", ACE, "Чирвового туза кладуть на чорну двійку."),
        ("uk", QUEEN, "Пікову даму кладуть на червоного короля."),
        ("fr", ACE, "L’as de cœur va sur un deux noir."),
        ("es", JACK, "La jota de tréboles va sobre una reina roja."),
        ("it", QUEEN, "La donna di picche va su un re rosso."),
        ("it", ACE, "L’asso di cuori va su un due nero."),
        ("pt_BR", JACK, "O valete de paus vai sobre uma dama vermelha."),
    ],
)
def test_a_cards_name_takes_its_case_and_article(code, card, sentence):
    language.choose(code)
    position = Position(((card,), (THE_KING - 1,)))
    refused = Refused(position, Run(COLUMNS[0], 1), Refusal.DOES_NOT_FIT, COLUMNS[1])
    assert describe(refused) == sentence


def test_pronouns_and_adjectives_agree_with_the_card():
    def both(code, say):
        language.choose(code)
        return say(JACK), say(QUEEN)

    assert both("de", lambda it: drawback_text(Drawback(Harm.COVERS, 2, it, None))) == (
        "Das blockiert den Kreuz-Buben, doch die bessere Variante zieht ihn zuerst.",
        "Das blockiert die Pik-Dame, doch die bessere Variante zieht sie zuerst.",
    )
    assert both(
        "pl",
        lambda it: _("Cards go home one at a time, and the {card} is covered.", card=card_name(it)),
    ) == (
        "Do bazy karty idą pojedynczo, a walet trefl jest zakryty.",
        "Do bazy karty idą pojedynczo, a dama pik jest zakryta.",
    )
    assert both("uk", lambda it: reason_text(Reason(Purpose.UNCOVERS_BASE, it))) == (
        "Відкриває трефового валета, щоб класти на нього.",
        "Відкриває пікову даму, щоб класти на неї.",
    )
    assert both("uk", lambda it: pgettext("move", "{card} home", card=card_name(it))) == (
        "трефовий валет у дім",
        "пікова дама в дім",
    )
    assert both("fr", lambda it: reason_text(Reason(Purpose.MAKES_PLACE, it))) == (
        "Fait une place au valet de trèfle.",
        "Fait une place à la dame de pique.",
    )


@pytest.mark.parametrize("code", NAMES)
def test_each_card_has_a_sentence_of_its_own_for_everything_that_the_coach_says(code):
    def sentences(card):
        nameless = (Purpose.EMPTIES_COLUMN, Purpose.FREES_CELL, Purpose.WINS)
        for purpose in Purpose:
            reason = Reason(purpose, None if purpose in nameless else card)
            yield from (reason_text(reason), aim_text(reason))
        for harm in Harm:
            yield drawback_text(Drawback(harm, 1, card, card))
            yield drawback_text(Drawback(harm, 1, card, card), keeps_secret=True)
        yield from (why_text(Why(cause, card, card)) for cause in Cause)

    def variety():
        return [len(set(alike)) for alike in zip(*map(sentences, DECK), strict=True)]

    in_english = variety()
    language.choose(code)
    assert variety() == in_english
    assert set(in_english) == {1, len(DECK)}
    assert all(it[0].isupper() and it.endswith(".") for card in DECK for it in sentences(card))


@pytest.mark.parametrize(
    ("code", "counts"),
    [
        ("de", "0 Züge|1 Zug|2 Züge|1.000 Züge"),
        ("fr", "0 coup|1 coup|2 coups|1\xa0000 coups"),
        ("pl", "0 ruchów|1 ruch|2 ruchy|5 ruchów|12 ruchów|21 ruchów|22 ruchy"),
        ("uk", "0 ходів|1 хід|2 ходи|5 ходів|11 ходів|21 хід|22 ходи|1\xa0001 хід"),
    ],
)
def test_a_count_takes_the_languages_plural(code, counts):
    language.choose(code)
    for words in counts.split("|"):
        assert ngettext("{n} move", "{n} moves", int("".join(filter(str.isdigit, words)))) == words


@pytest.mark.parametrize(
    ("code", "day", "month", "first_weekday"),
    [
        ("en", "Wednesday 18 March", "March 2026", 0),
        ("de", "Mittwoch, 18. März 2026", "März 2026", 0),
        ("pl", "Środa, 18 marca 2026", "Marzec 2026", 0),
        ("pt_BR", "Quarta-feira, 18 de março de 2026", "Março de 2026", 6),
        ("uk", "Середа, 18 березня 2026 р.", "Березень 2026 р.", 0),
    ],
)
def test_dates_are_the_languages_own(code, day, month, first_weekday):
    language.choose(code)
    written = times.long_date(date(2026, 3, 18)), times.month_and_year(date(2026, 3, 18))
    assert [" ".join(words.split()) for words in written] == [day, month]
    assert times.first_weekday() == first_weekday


def missing_glyphs(letters):
    pygame.freetype.init()
    fonts = [pygame.freetype.Font(face.path, 12) for face in Face]
    return {it for it in letters for font in fonts if font.get_metrics(it) == [None]}


def test_every_typeface_has_every_letter():
    words = list(NAMES.values())
    for code in CODES:
        language.choose(code)
        words += map("".join, contents(compiled_path(code).read_bytes()).values())
        words += [number(LAST_DEAL), number(1.5)]
        for day in (date(2026, 1, 1) + timedelta(29 * n) for n in range(13)):
            words += [times.long_date(day), times.short_date(day), times.month_and_year(day)]
            words += [times.weekday(day), times.short_weekday(day)]
    letters = set("".join(words))
    assert missing_glyphs(letters.union(*map(str.upper, letters)) - {"\n"}) == set()
    assert missing_glyphs("aї漢") == {"漢"}


@pytest.mark.parametrize("code", NAMES)
def test_what_is_shared_in_one_language_opens_in_another(code):
    for setup in (Setup.level(7), Setup.daily(date(2026, 3, 18)), Setup.numbered(617)):
        language.choose(code)
        shared = share_text(setup, None, 30)
        language.choose("de" if code == "en" else "en")
        assert read_pasted(shared, None) == setup


BAD_BOARD = format_board(deal(1)).replace("KD", "JD")


def test_a_pasted_boards_fault_is_told_in_the_players_language():
    language.choose("de")
    assert refusal_text(read_pasted(BAD_BOARD, None)).endswith(
        ": JD steht zweimal in dieser Zeile)."
    )


def test_the_command_line_stays_english(tmp_path):
    def run(*words):
        return subprocess.run(
            [sys.executable, "-m", "game", *words],
            input=BAD_BOARD,
            capture_output=True,
            encoding="utf-8",
            cwd=languages.ROOT,
            env=os.environ | {"LANGUAGE": "uk", "LC_ALL": "uk_UA.UTF-8"},
        )

    words = ["play", "--language", "de", "--board", "-", "--data-dir", str(tmp_path)]
    assert "JD appears twice on this line" in run(*words).stderr
    assert run("solve", "1").stdout.startswith("Deal 1: won with 4 cells")
    assert json.loads(run("solve", "1", "--json").stdout)["verdict"] == "won"


def test_the_languages_are_listed_under_their_own_names(capsys):
    assert main(["languages"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert len(lines) == 8 and {"en\tEnglish", "uk\tУкраїнська"} < set(lines)


def test_an_unknown_language_is_refused_with_the_codes(capsys):
    assert main(["play", "--language", "german"]) == 2
    assert "'german' is not one of the game's languages: en, de," in capsys.readouterr().err


@pytest.mark.parametrize(
    ("code", "avoided"),
    [
        ("de", r"du|dich|dir|dein\w*|verdeckt\w*"),
        ("fr", r"contrôles|problèmes?"),
        ("es", r"problemas?|exigen?|tasa"),
        ("pl", r"porad\w*|śledź"),
    ],
)
def test_a_translation_keeps_to_the_glossary(code, avoided):
    words = map(str, contents(compiled(read(code))).values())
    assert [it for it in words if re.search(rf"\b({avoided})\b", it, re.IGNORECASE)] == []
