"""The codes that open a contest or a duel from anywhere."""

import re
from random import Random

_LETTERS = "0123456789abcdefghjkmnpqrstvwxyz"  # without those that are misread for others
_LENGTH = 16  # 80 bits
_MISREAD = str.maketrans("ilo", "110")
_IN_A_LINK = re.compile(r".*(?:start=|/contest/)", re.DOTALL)


def new_code(random: Random) -> str:
    """Make a code that nobody can guess."""
    return "".join(random.choice(_LETTERS) for _ in range(_LENGTH))


def as_stored(typed: str) -> str:
    """Read a code in either case, also from its link, or with spaces or punctuation in it."""
    return re.sub(r"[^0-9a-z]", "", _IN_A_LINK.sub("", typed.lower())).translate(_MISREAD)


def is_whole(typed: str) -> bool:
    """Tell whether some text has the length of a code."""
    return len(as_stored(typed)) == _LENGTH
