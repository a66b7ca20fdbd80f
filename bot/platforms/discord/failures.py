"""Turning Discord's errors into the outbox's `SendError`s."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum
from http import HTTPStatus

import discord

from bot.platforms.discord.ban import BannedError
from bot.platforms.discord.network import NETWORK_ERRORS
from bot.platforms.drawing import Drawn
from bot.platforms.outbox.transport import (
    ClosedError,
    GoneError,
    NoPicturesError,
    SendError,
    ThrottledError,
    UnavailableError,
)

FAILURES = (discord.HTTPException, discord.RateLimited, *NETWORK_ERRORS)
"""All that a request may raise."""

_THROTTLED_SECONDS = 5


class ErrorCode(IntEnum):
    """The codes in Discord's JSON errors."""

    UNKNOWN_MEMBER = 10007
    UNKNOWN_MESSAGE = 10008
    UNKNOWN_WEBHOOK = 10015
    FOLLOW_UPS_SPENT = 40094
    MISSING_ACCESS = 50001
    MISSING_PERMISSIONS = 50013
    TOKEN_EXPIRED = 50027
    THREAD_ARCHIVED = 50083
    NO_HISTORY_TO_REPLY_TO = 160002
    UPLOADS_LIMITED = 400001


_OUT_OF_REACH = (ErrorCode.UNKNOWN_MESSAGE, ErrorCode.THREAD_ARCHIVED, ErrorCode.MISSING_ACCESS)
_TOKEN_SPENT = (ErrorCode.UNKNOWN_WEBHOOK, ErrorCode.TOKEN_EXPIRED, ErrorCode.FOLLOW_UPS_SPENT)


@contextmanager
def translating(message: Drawn | None = None, gone: type[SendError] = GoneError) -> Iterator[None]:
    """Turn a block's failure into a `SendError`. `gone` is raised for a message out of reach."""
    try:
        yield
    except BannedError as error:
        raise ThrottledError(error.seconds) from None
    except discord.RateLimited as error:
        raise ThrottledError(error.retry_after) from None
    except (discord.DiscordServerError, *NETWORK_ERRORS) as error:
        raise UnavailableError(type(error).__name__) from None
    except discord.HTTPException as error:
        words = f"HTTP {error.status}, code {error.code}"
        if error.status == HTTPStatus.TOO_MANY_REQUESTS:
            raise ThrottledError(_THROTTLED_SECONDS) from None
        if error.code in _OUT_OF_REACH + _TOKEN_SPENT:
            raise gone(words) from None
        no_uploads = error.code in (ErrorCode.MISSING_PERMISSIONS, ErrorCode.UPLOADS_LIMITED)
        if no_uploads and message and message.picture:
            raise NoPicturesError(words) from None
        closed = isinstance(error, discord.Forbidden | discord.NotFound)
        raise (ClosedError if closed else SendError)(words) from None
