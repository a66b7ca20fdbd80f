"""What `labyrinth doctor` reports of Telegram."""

from bot.platforms.telegram.connection import logged_in, make_bot
from bot.platforms.telegram.limits import suits_a_mini_app


async def examine(token: str, api_url: str, *, proxy: str = "", web_url: str = "") -> list[str]:
    """Check the token, and describe the bot in lines for its owner."""
    async with logged_in(make_bot(token, api_url, proxy=proxy)) as bot:
        webhook = await bot.get_webhook_info()
        report = [
            f"The token belongs to @{bot.username}",
            "Privacy mode is off: plain cells arrive from groups that added the bot since"
            if bot.can_read_all_group_messages
            else "Privacy mode is on: groups move by replies, taps and /move. For plain cells, "
            "make the bot an admin, or send /setprivacy to @BotFather and add the bot again",
            f"Invite link, which asks for no admin rights: {bot.link}?startgroup=play",
            "Inline mode is on: typing the bot's name starts a game in any chat"
            if bot.supports_inline_queries
            else "Inline mode is off, so nobody can play where the bot is not a member: "
            "send /setinline to @BotFather",
        ]
        if not bot.can_join_groups:
            report.append("The bot may not join groups: send /setjoingroups to @BotFather")
        if webhook.url:
            report.append(
                f"A webhook is set. Its last error: {webhook.last_error_message or 'none'}"
            )
        if web_url:
            report.append(_mini_app(web_url, is_set_up=bool(bot.bot.has_main_web_app)))
        return report


def _mini_app(address: str, *, is_set_up: bool) -> str:
    if not suits_a_mini_app(address):
        return "Mini App: none, since WEB_URL is no public https address. Players get links"
    if is_set_up:
        return f"Mini App: set up. Telegram does not tell its address, which should be {address}"
    return (
        "Mini App: not set up, so groups reach the board through the bot's own chat. Send "
        "/mybots to @BotFather, choose Bot Settings and Configure Mini App, enable it with "
        f"{address}, and restart the bot"
    )
