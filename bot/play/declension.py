"""The cases of Russian names. A stemmer is no use here: it cuts Алёна and Алёну differently."""

import re

_ADJECTIVE = ("ого", "ому", "им", "ым", "ом")
_ENDINGS = {
    "ая": ("ой", "ую", "аи", "ае", "аю", "аей"),
    "а": ("", "ы", "и", "е", "у", "ой", "ою", "ей"),
    "я": ("", "ь", "и", "е", "ю", "ей", "ею"),
    "ий": ("ия", "ию", "ием", "ии", *_ADJECTIVE),
    "ый": _ADJECTIVE,
    "ой": ("оя", "ою", "оем", "ое", *_ADJECTIVE),
    "й": ("я", "ю", "ем", "е"),
    "ь": ("я", "ю", "ем", "е", "и", "ью"),
    "": ("а", "у", "ом", "ем", "ым", "е"),
}
"""What may stand in place of a name's last letters. The first entry that fits applies."""
_RUSSIAN = re.compile("[а-я]{2,}")
_FLEETING_VOWEL = re.compile("[ео]([вклц])$")


def cases_of(word: str) -> set[str]:
    """List the forms of one word of a name, which is in lower case and has е for ё."""
    if not _RUSSIAN.fullmatch(word):
        return {word}
    last = next(last for last in _ENDINGS if word.endswith(last))
    stems = {word.removesuffix(last)}
    if not last:  # Павел, Павла; Лев, Льва
        stems |= {_FLEETING_VOWEL.sub(form, word) for form in (r"\1", r"ь\1")}
    return {word, *(stem + ending for stem in stems for ending in _ENDINGS[last])}


def words_with_case(form: str) -> set[str]:
    """List every word of which `form` could be a case, whether or not it is a real name."""
    guesses = {form}
    for last, endings in _ENDINGS.items():
        for stem in (form.removesuffix(ending) for ending in endings if form.endswith(ending)):
            guesses.add(stem + last)
            for start in () if last else (stem[:-1], stem[:-1].removesuffix("ь")):
                guesses |= {start + vowel + stem[-1:] for vowel in "ео"}  # the fleeting one
    return {word for word in guesses if form in cases_of(word)}
