"""Names of time zones."""

import subprocess
import sys
from functools import cache

import pytest

from bot.chat.reading import gazetteer
from bot.chat.reading.gazetteer import find_zone


@pytest.fixture(autouse=True, scope="module")
def data_read_once():
    """The bot reads its data again for each name, to save memory. Here time matters more."""
    with pytest.MonkeyPatch.context() as patch:
        for reader in ("_read_cities", "_provinces"):
            patch.setattr(gazetteer, reader, cache(getattr(gazetteer, reader)))
        yield


def find(text):
    return find_zone(text.lower(), 2026, ("en", "ru"))


@pytest.mark.parametrize(
    ("text", "zone"),
    [
        ("Киев", "Europe/Kyiv"),
        ("Delhi", "Asia/Kolkata"),
        ("Mumbai", "Asia/Kolkata"),
        ("Beijing", "Asia/Shanghai"),
        ("St Petersburg", "Europe/Moscow"),
        ("Sao Paulo", "America/Sao_Paulo"),
        ("NYC", "America/New_York"),
        ("Portland, Oregon", "America/Los_Angeles"),
        ("в Нижнем Новгороде", "Europe/Moscow"),
        ("по Перми", "Asia/Yekaterinburg"),
        ("Орле", "Europe/Moscow"),
        ("Кишинёв", "Europe/Chisinau"),
        ("Индия", "Asia/Kolkata"),
        ("московское время", "Europe/Moscow"),
        ("Камчатка", "Asia/Kamchatka"),
        ("England", "Europe/London"),
        ("Флорида", "America/New_York"),
        ("Austin TX", "America/Chicago"),
        ("San Francisco", "America/Los_Angeles"),
        ("Одесса", "Europe/Kyiv"),
        ("MSK", "Europe/Moscow"),
        ("CEST", "Europe/Berlin"),
        ("EST", "America/New_York"),
        ("PST", "America/Los_Angeles"),
        ("Pacific Standard Time", "America/Los_Angeles"),
        ("america/new york", "America/New_York"),
    ],
)
def test_a_clear_name_gives_its_zone(text, zone):
    found = find(text)
    assert ([place.zone for place in found.places], found.guessed) == ([zone], False)


@pytest.mark.parametrize(
    ("text", "zones"),
    [
        ("IST", {"Asia/Kolkata", "Asia/Jerusalem", "Europe/Dublin"}),
        ("CST", {"America/Chicago", "Asia/Shanghai"}),
        ("Victoria", {"America/Vancouver", "Australia/Victoria"}),
        ("Georgia", {"Asia/Tbilisi", "America/New_York"}),
    ],
)
def test_an_ambiguous_name_gives_each_meaning(text, zones):
    assert zones <= {place.zone for place in find(text).places}


@pytest.mark.parametrize("text", ["Новосибирк", "Europe/Novosibirsk", "Surrey"])
def test_a_weak_match_is_only_a_guess(text):
    found = find(text)
    assert found.places
    assert found.guessed


@pytest.mark.parametrize("text", ["ICT", "hello", "../../x", "utc+-3", "🙂", "localtime"])
def test_other_words_and_airports_codes_give_nothing(text):
    assert not find(text).places


@pytest.mark.parametrize(
    "text", ["Бали", "Ontario", "Крым", "Holland", "Venice", "Carolina", "Синай"]
)
def test_a_lesser_namesake_is_not_offered(text):
    assert not find(text).places


def test_it_brings_none_of_the_bot_into_the_worker():
    code = "import sys, bot.chat.reading.gazetteer; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"sqlalchemy", "fluent", "bot.play"} & set(loaded)
