"""Reviewing a game: the moves that cost most, each with a better one and the idea behind it."""

from bot.engine.review.findings import Case, Idea, Lesson, Mistake, Review
from bot.engine.review.reviewer import review

__all__ = ["Case", "Idea", "Lesson", "Mistake", "Review", "review"]
