"""Days as people write them."""

from datetime import date

import pytest

from bot.chat.reading.days import read_day

TODAY = date(2027, 3, 3)


@pytest.mark.parametrize(
    "text",
    [
        *("2027-03-01", "2027/3/1", "01.03.2027", "1.03", "позавчера", "за 1 марта"),
        *("1 March", "March 1st, 2027", "the 1st of mar", "1-го марта 2027"),
    ],
)
def test_ways_of_writing_one_day(text):
    assert read_day(text, TODAY) == date(2027, 3, 1)


def test_a_day_with_no_year_is_the_last_one():
    assert read_day("31 December", TODAY) == date(2026, 12, 31)


@pytest.mark.parametrize("text", ["3/1", "1", "March", "1 March 2", "31.02", "0000-01-01", "1 foo"])
def test_what_is_no_sure_day(text):
    assert read_day(text, TODAY) is None
