"""Reviewing a game: the moves that cost most, each with a better one and the idea behind it."""

from bot.engine.review.findings import Case, Explanation, GameReview, Idea, Mistake, Trial
from bot.engine.review.reviewer import review
from bot.engine.review.trials import try_instead

__all__ = ["Case", "Explanation", "GameReview", "Idea", "Mistake", "Trial", "review", "try_instead"]
