### Input that makes no sense, limits, and faults.

unknown-command = I do not know /{ $name }. Try /{ $near }.
not-understood = That is neither cells nor a command. Start a game with /newgame, or see /help.
command-meant = To do that, send /{ $name }. All the commands are in /help.
command-meant-with = To do that, send <code>/{ $name } { $words }</code>. All the commands are in /help.
settings-one-at-a-time = Nothing was changed: I take one setting at a time. Send <code>/settings { $first }</code>, and then <code>/settings { $second }</code>.
word-unwanted = <code>/{ $command }</code> does not take “{ $word }”, so I did nothing. Send it without that, or see /help.
word-near-or-name = I do not know “{ $word }”. Did you mean <code>{ $near }</code>? If it is part of a name, put the whole name in quotes.
word-near = I do not know “{ $word }”. Did you mean <code>{ $near }</code>?
word-unknown = I do not know “{ $word }”. You can use: { $known }.
word-conflict = Choose either { $first } or { $second }, not both.
word-size = “{ $word }” is not a size. A board is square, from { $least } to { $most } cells wide.

anonymous = I cannot tell who you are while you post as a group or channel. Post as yourself, or use the buttons.
admin-unknown = I could not check who is an admin here. Try again in a minute. If that does not help, make me an admin of the group: I need none of an admin’s rights.
stale-button = That button is out of date.
not-your-button = That button is for someone else.
not-your-board = That board is someone else’s. Start your own with /puzzle, /daily or /tutorial.

limit-events = Slow down a little: I take { $count } messages and taps from one player in { $seconds } s.
limit-games = Slow down a little: a chat may start { $count } games in { $seconds } s.
limit-replays = Slow down a little: a chat may ask for { $count } animations in { $seconds } s.
limit-solves = The solver has { $count } boards from this chat waiting already. Try again shortly.

sorry-wait = Sorry, I cannot save anything just now. I will catch up as soon as I can.
sorry-again = Sorry, that did not work. Please try again in a moment.
missing-permission = I need the { $name } permission in this channel.
permission-view_channel = View Channel
permission-send_messages = Send Messages
permission-send_messages_in_threads = Send Messages in Threads
permission-attach_files = Attach Files
ping-off = I cannot read a reply with its ping off. Leave the ping on, or use /move.
not-in-thread = I am not a member of this private thread, so only slash commands and buttons reach me. Mention me here to add me.
