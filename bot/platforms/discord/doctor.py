"""What `labyrinth doctor` reports of Discord."""

from bot.platforms.discord.connection import look_up, server_install_link, user_install_link


async def examine(token: str, *, proxy: str = "") -> list[str]:
    """Check the token, and describe the bot in lines for its owner."""
    application = await look_up(token, proxy=proxy)
    return [
        f"The token belongs to {application.name}",
        "The Message Content intent is on: plain cells arrive"
        if application.reads_content
        else "The Message Content intent is off: servers move by /move, buttons, replies and "
        "mentions. For plain cells, turn it on at the developer portal's Bot page",
        f"Invite link, with the least permissions: {server_install_link(application.id)}",
        f"User Install is on. Link for playing in any chat: {user_install_link(application.id)}"
        if application.user_install
        else "User Install is off: games are only where the bot is a member. To play in any chat, "
        "turn it on at the developer portal's Installation page, and restart the bot",
    ]
