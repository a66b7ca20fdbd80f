from datetime import time

import pytest

from bot.chat.reading.hours import read_hour, read_time_of_day

HALF_PAST_SEVEN = [
    *("19:30", "19.30", "19-30", "19 30", "1930", "19h30", "7:30pm", "at 7.30 p.m.", "730 pm"),
    *("в 19:30", "в 7:30 вечера", "19ч30", "19 ч 30 мин", "в 7 часов 30 минут вечера"),
]


@pytest.mark.parametrize("text", HALF_PAST_SEVEN)
def test_a_time_with_minutes_is_read_and_is_no_whole_hour(text):
    assert read_time_of_day(text) == time(19, 30)
    assert read_hour(text) is None


@pytest.mark.parametrize(
    ("text", "meant"),
    [("12:05 am", time(0, 5)), ("12:05pm", time(12, 5)), ("midnight", time()), ("900", time(9))],
)
def test_the_edges_of_the_day(text, meant):
    assert read_time_of_day(text) == meant


@pytest.mark.parametrize(
    "text", ["", "24:00", "19:60", "19:3", "19:300", "19:30:15", "19:30 am", "5 min", "-7:30"]
)
def test_what_is_no_time_of_day(text):
    assert read_time_of_day(text) is None
