"""A game's mode in words, with its fixed step if it has one."""

from markupsafe import Markup

from bot.engine import Mode
from bot.locales.texts import Texts


def mode_name(t: Texts, mode: str, step: int | None) -> Markup:
    """Name a mode with any fixed step, as in “Progression (step 2)”."""
    name = t(f"mode-{mode}")
    return name if step is None else t("with-step", mode=name, fixed=step)


def mode_rule(t: Texts, mode: str, step: int | None) -> Markup:
    """State the rule that a move's digits must meet in a mode, with any fixed step."""
    return t(f"rule-{mode}") if step is None else t("rule-fixed-step", fixed=step)


def scores_again(t: Texts, mode: Mode) -> Markup:
    """Warn a player for points that used cells count again, in the mode where they do."""
    return t("daily-scores-again") if mode is Mode.PROGRESSION else Markup()
