### Swiss tournaments.

command-tournament = Open a Swiss tournament of duels, or see its table
option-rounds = How many rounds, from 1 to 15
words-rounds = rounds round
button-begin = Start
button-withdraw = Leave
button-comeback = Come back

tournament-title = <b>Tournament: { $mode }</b> { $size }×{ $size }
tournament-rounds = { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
tournament-round = round { $round } of { $rounds }
tournament-duel-round = round { $round }

## Before the start.

tournament-entered = <b>Players ({ $count } of at most { $most })</b>: { $names }
tournament-how = One rated duel a round, with { $clock } for a turn. Press the button or send /join.
tournament-awaits-go = With { $count } or more, its starter or an admin starts it with /go, within { $minutes } minutes.
tournament-starts-at = It starts by itself on { $time }. Check in during the last { $minutes } minutes.
tournament-check-in = <b>Check in now</b>, or you will not be paired. It starts on { $time }.
tournament-check-in-key = Check in
tournament-where = Duels are played in my own chat. Open it: { $link }
tournament-where-here = Your duel is shown to you alone. If it does not come, press the button or send /board.
tournament-unreached = ⚠️ I cannot write in private to: { $names }
tournament-opened = The tournament is open.
tournament-joined-in = You are in the tournament.
tournament-joined-to_check_in = You are signed up. Check in when I ask the group, shortly before the start.
tournament-joined-next_round = You are in, and will be paired in the next round.
tournament-playing-you = Your duel is on.
tournament-comes-here = Your duels will come here.
tournament-left = You have left the tournament. /join brings you back.
tournament-started = The tournament is on.
tournament-expired = It did not start: that takes { $count } players who are there, and someone to start it in time.
tournament-called-off = The tournament was called off.

## The rounds.

tournament-row = { $place } { $name }: <b>{ $score }</b> · Buchholz { $buchholz }
tournament-playing = Playing ({ $count }): { $pairs }
tournament-bye = Bye: { $name }
tournament-your-bye = You have a bye: a point, and no duel this round.
tournament-pause = The next round is about to be paired.
tournament-forfeit = { $name } did not move, so forfeits and is withdrawn. <b>{ $winner }</b> wins, and no rating changes.
tournament-early-stopped = It was stopped early.
tournament-early-no-pairing = No new pairing is left, so it ends here.
tournament-won = 🏆 <b>{ $names }</b> { $count ->
        [one] wins
       *[other] share first place in
    } the tournament.

## Why not.

tournament-none = There is no tournament here yet. Open one in a group with <code>/tournament new</code>.
tournament-needs-group = A tournament is opened in a group that I am in.
tournament-running = This chat has a tournament already. Enter it with /join, or see it with /tournament.
tournament-engaged = You are in a tournament whose rounds cannot wait. Finish it or leave it first.
tournament-begun = The tournament has begun.
tournament-is-over = That tournament is over.
tournament-full = That tournament is full: it takes { $count } players.
tournament-too-few = A tournament needs { $count } players. Others enter with /join.
tournament-entry-closed = It is too late to enter this tournament.
tournament-not-in = You are not in this tournament.
tournament-duel-goes-on = A tournament’s duel cannot be stopped. An admin ends the tournament with <code>/tournament stop</code>.
tournament-privately = A tournament’s duels are shown in their players’ own chats with me, and on the web board.
tournament-turn = A turn cannot take “{ $word }”. Choose from { $least } seconds to { $longest }.
