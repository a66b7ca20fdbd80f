### Duels.

duel-challenge =
    ⚔️ <b>{ $name }</b> challenges <b>{ $rival }</b>: { $mode }, { $size }×{ $size }, for points, with { $clock } for each turn.
    Press Accept or send /accept within { $within }.
duel-anyone = anyone
duel-accepted = ⚔️ { $name } accepted the challenge.
duel-withdrawn = { $name } called the challenge off.
duel-declined = { $name } declined { $challenger }’s challenge.
duel-yourself = You cannot duel yourself. Try <code>/duel bot</code>.
duel-for-another = That challenge is for { $name }.
duel-no-challenge = No such challenge is waiting. Make one with /duel.
duel-not-yours = Only its maker, or the player whom it names, can call that challenge off.
duel-no-rematch = There is no finished duel to play again. Make a challenge with /duel.
duel-not-running = You are not in a duel here. Start one with /duel.
duel-onlooker = This is a duel between { $first } and { $second }.
duel-too-late = That came after your time was up, so it does not count.
duel-not-your-turn = It is { $name }’s turn.
duel-no-help = Duels have no hints and no undo.
duel-passed = You passed. If your rival passes too, the duel ends.
duel-passed-last = You passed too, so the duel is over.
duel-warning = ⚠️ { $name } missed a turn. Another timeout in a row loses the duel.
duel-pass-stands = { $name } has passed. If both pass, the duel ends on points.
duel-turn = ▶ <b>{ $name }</b> to move{ $left ->
        [1] { "" }
       *[other] , twice
    }. A turn has { $clock }.
duel-ended-complete = No move is left.
duel-ended-passed = Both sides passed.
duel-ended-resigned = { $name } resigned.
duel-ended-timed_out = { $name } ran out of time twice in a row.
duel-won = 🏆 <b>{ $name }</b> wins the duel.
duel-drawn = The duel is a draw.
duel-drawn-early = The duel is a draw. With cells left, it is not rated.
duel-unplayed = Nobody made a move, so the duel has no winner and is not rated.
duel-stopped = The duel was stopped, and is not rated.
duel-ratings = Ratings: { $ratings }.
duel-par-found = Par for one player with the whole board (best found): { $par }.
duel-par-proven = Par for one player with the whole board (proven best): { $par }.
engaged-you = You are already in a duel or a race. Finish that one first. To leave a race before its start, send <code>/race leave</code>.
engaged-rival = { $name } is in another duel or a race. Try again when it is over.
duel-first = Finish your duel here first, or resign it.
duel-resign-instead = You are playing this duel. To leave it, send /resign.
duel-name-and-more = A challenge takes one player, a mode and a size, so “{ $word }” does not fit. If it is part of a name, put the whole name in quotes.
duel-name-near = Did you mean <code>{ $near }</code>? For a player of that name, write @{ $name }.

## Links and clocks.

duel-link =
    ⚔️ <b>{ $name }</b> challenges you to a duel in Number Labyrinth: { $mode }, { $size }×{ $size }, with { $clock } for each turn.
    The two of you will see each other’s names.
duel-link-terms = The first to open this within { $within } plays from their own chat, and moves first. The duel is not rated.
duel-own-link = That is your own link. Forward it to a friend.
duel-link-privately = A duel by link is played in private. Open its link, or send its /start command to me in a private chat.
duel-too-many-links = You have { $count } links waiting. To withdraw them all, send <code>/duel cancel</code>.
duel-too-many = { $name } already has { $count } slow duels going on, which is the most.
duel-clock-wrong = “{ $word }” is no clock for a duel. A turn has from { $least } s to a day, as in 2m, 3h or 1d.
duel-your-turn = ▶ Your turn against <b>{ $name }</b>. You have { $clock }.
duel-your-turn-there = ▶ Your turn against <b>{ $name }</b>, in the chat where your duel began. You have { $clock }.
duel-rematch-sent = ⚔️ I have offered { $name } a rematch.
duel-rematch-offer = ⚔️ <b>{ $name }</b> offers you another duel: { $mode }, { $size }×{ $size }, with { $clock } for each turn. Accept within { $within }.
duel-which = You have several duels here. Reply to the board of the one that you mean.
duel-by-reply = That was on another board ({ $game }). To move in your duel, reply to its board.
option-clock = The time for each turn, from 30s to 1d
button-duel = Duel
button-race = Race
button-stop = Stop
words-days = d day days
duration-seconds = { $count } s
duration-minutes = { $count } min
duration-hour = { $count } h
duration-days = { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
