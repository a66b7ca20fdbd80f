from datetime import date

import pytest

from bot.chat.reading.days import read_days

TODAY = date(2026, 12, 15)
RANGES = {
    "2026-12-01..2026-12-31": [
        *("2026-12-01..2026-12-31", "2026-12-01 .. 2026-12-31", "2026-12-01…2026-12-31"),
        *("2026-12-01 2026-12-31", "2026-12-01 - 2026-12-31", "2026-12-01 to 2026-12-31"),
        *("01.12.2026-31.12.2026", "1.12–31.12", "1-31.12.2026", "1-31 December", "Dec 1-31"),
        *("December 1st to 31st, 2026", "from 1 Dec until 31 Dec", "с 1 по 31 декабря 2026 года"),
        *("December", "dec 2026", "2026-12", "12.2026", "12/2026", "за декабрь", "в декабре"),
    ],
    "2026-05-01..2026-05-31": ["May", "май", "за май 2026 г."],
    "2026-09-01..2026-11-30": ["sep-nov", "2026-09..2026-11", "с сентября по ноябрь"],
    "2025-11-20..2026-01-10": ["20 Nov - 10 Jan 2026", "20 Nov 2025 - 10 Jan"],
    "2026-03-01..2026-03-05": ["March 1-5, 2026"],
    "2024-02-01..2024-02-29": ["feb 2024"],
    "2026-12-01..2026-12-15": ["since 1 Dec", "с 1 декабря", "2026-12-01..", "1 Dec to today"],
    "2026-12-01..2026-12-14": ["1 Dec to yesterday"],
    "2026-12-03": ["3 December", "2026-12-03", "3.12"],
}


@pytest.mark.parametrize(("text", "meant"), [(t, m) for m, texts in RANGES.items() for t in texts])
def test_a_range_is_read(text, meant):
    assert str(read_days(text, TODAY)) == meant


@pytest.mark.parametrize(
    "text",
    [
        *("", "12", "2026", "3/1/2026", "01-12-2026", "2026-13", "2026-02-30", "March 15 April"),
        *("2026-12-31..2026-12-01", "until 5 Dec", "..2026-12-05", "9999-12-31..9999-12-31"),
    ],
)
def test_what_is_no_range_or_is_ambiguous(text):
    assert read_days(text, TODAY) is None
