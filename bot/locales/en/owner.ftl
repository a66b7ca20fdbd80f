### Between the bot and its owner.

## Those who are kept out, and /owner.

shut-blocked = This bot’s owner has closed it to you here. /forgetme still works.
shut-private = This is a private bot. To be let in, give its owner this: <code>{ $id }</code>
shut-maintenance = 🛠 I am paused for maintenance. Timed games can finish, and the rest are kept.
owner-totals = Groups: <b>{ $groups }</b> · Players: <b>{ $players }</b> · Games: <b>{ $games }</b>
owner-today = Today, by UTC. Players: { $players } · New: { $newcomers } · Games: { $games }
owner-came-back = Newcomers in { $days } days: { $count }, of whom { $percent }% came back.
owner-busiest = <b>Most games in { $days } days</b>
owner-group = { $games } · <code>{ $id }</code> { $title }
owner-plot = Players each day
owner-more = Blocks and switches
owner-how =
    <code>/owner block ID</code>, or <code>unblock</code>: a player or a group
    <code>/owner allow ID</code>, or <code>disallow</code>: for a private bot
    <code>/owner leave ID</code>: a group
    <code>/owner maintenance</code> and your own notice
    An id on another platform begins with its name, as in <code>discord 123</code>.
owner-blocked = <b>Blocked: { $count }</b>
owner-allowed = <b>Allowed: { $count }</b>
owner-is-private = 🔒 The bot is private: only allowed groups, their members and allowed players can use it.
owner-is-open = The bot is open to all until you send <code>/owner private on</code>.
owner-in-maintenance = 🛠 Maintenance is on. Timed games still running: { $count }.
owner-turn-private-on = Make the bot private
owner-turn-private-off = Open the bot to all
owner-turn-maintenance-on = Begin maintenance
owner-turn-maintenance-off = End maintenance
owner-turned = Done.
owner-did-block = Blocked <code>{ $id }</code>.
owner-did-unblock = Unblocked <code>{ $id }</code>.
owner-did-allow = Allowed <code>{ $id }</code>.
owner-did-disallow = <code>{ $id }</code> is no longer allowed.
owner-did-leave = I have left <code>{ $id }</code>. It can add me again, unless you block it.
owner-no-id = Give an id or a player’s username, as in <code>/owner { $action } 123456789</code> or <code>@name</code>. /owner and players’ feedback show ids.
owner-cannot-leave = I could not leave <code>{ $id }</code>. Is that a group that I am in?
owner-not-an-owner = An owner cannot be blocked.
owner-not-listed = <code>{ $id }</code> was not on that list.
owner-on-or-off = Send <code>/owner { $switch } on</code> or <code>off</code>.
owner-notice-too-long = That notice is too long. The limit in characters is { $most }.

## Alerts, and players' feedback.

alert-telegram = ⚠️ I have stopped serving Telegram. Mend this and restart me: { $detail }
alert-discord = ⚠️ I have stopped serving Discord. Mend this and restart me: { $detail }
alert-job = ⚠️ A background job is failing: <code>{ $detail }</code>. The log has the error.
alert-database = ⚠️ I cannot write to my database, so nobody can play. Check that it is up and that its disk is not full. The error: { $detail }
alert-disk = ⚠️ My database’s disk is nearly full: { $detail } left. Play stops when it runs out.
alert-backup = ⚠️ The daily backup failed. I will try again each hour. { $detail }
alert-web = ⚠️ The web board does not answer at WEB_URL ({ $detail }). Check your proxy or tunnel, or run <code>labyrinth doctor</code>.

command-feedback = Write to the bot’s owner
option-message = The owner sees this, with your name and id
feedback-how = Put your message after the command: <code>/feedback the hint was wrong</code>. The bot’s owner sees it, with your name and id.
feedback-sent = Sent. The bot’s owner sees your message, your name and your id.
feedback-no-owner = This bot has no owner that I can write to, so nothing was sent.
feedback-unreached = I cannot reach the bot’s owner just now, so nothing was sent. Try again later.
feedback-too-long = That is too long, so nothing was sent. The limit in characters is { $most }.
feedback-too-often = That was not sent: the limit is { $most } a day. Try again tomorrow.
feedback-full = The owner has had too many messages today, so yours was not sent. Try again tomorrow.
feedback-from = <b>Feedback</b> from { $name } (<code>{ $sender }</code>):

## `labyrinth setup` and `labyrinth doctor --live`.

live-owner = You are now this bot’s owner. Go back to the terminal.
live-player = Owner
live-begins = The live check begins.
live-going = The live check is under way. This game does not count, and its messages will be deleted.
live-tap = Press any button under the board.
live-tapped = Your tap has arrived.
live-file = A file, as /export sends one.
live-reply = A reply. You need not answer it.
