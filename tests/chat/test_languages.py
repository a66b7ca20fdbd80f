"""A language is one folder. Its words are read where it is chosen, and English ones everywhere."""

import shutil

import pytest

from bot.engine import Goal, Mode
from bot.locales import texts
from bot.locales.markup import CAPTION_LENGTH
from bot.locales.texts import LANGUAGES, Texts
from bot.locales.writing import READ_EVERYWHERE, stem
from renderers.lettering import text_mask
from tests.harness.stage import PRACTICE

TWINS = {"es": "gemelos 5 puntos", "pt": "gemeos 5 pontos"}


async def room_in(stage, language):
    room, ann = stage.group(), stage.user("ann")
    room.admins.add(ann)
    await room.say(ann, f"/settings language {language}")
    return room, ann


@pytest.mark.parametrize("language", TWINS)
async def test_a_chosen_language_is_read_beside_english_and_russian(console, language):
    room, ann = await room_in(console, language)
    for words in (TWINS[language], "twins 5 points", "близнецы 5 очки"):
        await room.say(ann, "/newgame 4")
        await room.say(ann, f"/newgame {words}")
        game = await room.game()
        assert (game.mode, game.board.size, game.goal) == (Mode.TWINS, 5, Goal.POINTS)
    await room.say(ann, PRACTICE)
    assert "A1 B1 C2" in (await room.say(ann, "а1 в1 с2")).text


@pytest.mark.parametrize("language", TWINS)
async def test_it_is_not_read_where_it_is_not_chosen(console, language):
    room, ann = await room_in(console, "en")
    assert "I do not know" in (await room.say(ann, f"/newgame {TWINS[language]}")).text
    await console.private(ann).say(ann, f"/language {language}")
    assert "Twins" in (await room.say(ann, f"/newgame {TWINS[language]}")).text


@pytest.mark.parametrize(
    ("language", "typed", "said"),
    [
        ("es", "/settings race de lunes a viernes a las 7 de la tarde", "jue, vie a las 19:00"),
        ("es", "/contest nuevo tableros=3 mañana 9:00 3 días", "3 tableros\nAbre: jue 12 mar"),
        ("es", "/settings zona horaria Rocha, Uruguay", "America/Montevideo"),
        ("es", "/settings timezone Alemania", "Europe/Berlin"),
        ("es", "/leaderboard semana pasada", "Semana pasada"),
        ("es", "F1 F2 F3 y F4", "recta, 4+8+7+1 = 20"),
        ("pt", "/settings race segunda-feira 19h30", "seg. às 19:30"),
        ("pt", "/settings race de segunda a sexta às 7 da noite", "qui., sex. às 19:00"),
        ("pt", "/contest novo sexta 18:30 até domingo", "Fecha: dom. 15 mar., 23:59"),
        ("pt", "/settings fuso Rocha, Uruguai", "America/Montevideo"),
        ("pt", "E1 e E2 e E3 e E4", "E1 E2 E3 E4: 9+2+1+2"),
        ("pt", "e 1 e 2 e 3 e 4", "E1 E2 E3 E4: 9+2+1+2"),
    ],
)
async def test_dates_places_and_moves_are_read_as_people_write_them(console, language, typed, said):
    room, ann = await room_in(console, language)
    await room.say(ann, PRACTICE)
    assert said in (await room.say(ann, typed)).text


@pytest.mark.parametrize(("tag", "word"), [("es-419", "Reglas"), ("pt-br", "Regras")])
async def test_a_clients_regional_tag_finds_its_language(telegram, tag, word):
    ann = telegram.user("ann", tag)
    seen = await telegram.private(ann).say(ann, "/rules")
    assert seen.text.startswith(word) and seen.pictures and len(seen.text) <= CAPTION_LENGTH


def test_an_accented_word_is_not_stemmed_as_russian():
    assert stem("días", ("es",)) == stem("dias", ("es",))
    assert stem("größe", READ_EVERYWHERE) == "größe"


def test_english_stands_in_for_a_missing_text(tmp_path, monkeypatch):
    shutil.copytree(texts.LOCALES / "en", tmp_path / "en")
    (tmp_path / "de").mkdir()
    (tmp_path / "de" / "names.ftl").write_text("button-rules = Regeln\n")
    monkeypatch.setattr(texts, "LOCALES", tmp_path)
    german = Texts("de")
    assert (german("button-rules"), german("button-finish")) == ("Regeln", "Finish")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_pictures_font_has_every_letter(language):
    written = "".join(file.read_text("utf-8") for file in (texts.LOCALES / language).glob("*.ftl"))
    missing = text_mask("\u4e00", 20).tobytes()
    letters = {each for each in written if each.isalpha()}
    assert [each for each in letters if text_mask(each, 20).tobytes() == missing] == []
