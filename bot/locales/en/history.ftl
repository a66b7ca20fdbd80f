### Past games, races and dailies.

command-history = Your finished games, the past dailies or the past races
option-list = List the dailies or the races in place of your games
option-id = A game’s number from /history
option-member = Admins: whose games here
option-week = Any day of an earlier week, such as 2027-03-01
button-dailies = Past dailies
button-races = Past races

history = <b>Your games</b>
history-here = <b>{ $name }</b>: games in this chat
history-empty = No finished games yet. Start one with /newgame.
history-how = Press a number to open that game.
history-whose = Several players here go by that name. Whose games?
history-admins-only = Only a group’s admins can look at another player’s games, in that group. Yours are in /history.
history-unknown = “{ $words }” is neither a game’s number nor a player here. Send /history, <code>/history daily</code> or <code>/history races</code>.
history-bad-id = “{ $word }” is not a game’s number. The numbers are in /history.
history-no-game = There is no game { $id } for you to open. Yours are in /history.
history-no-game-here = There is no game { $id } for you to open here. See /history, which has all of yours in a private chat with me.
history-secret = That board is only for its player to see. Open it in a private chat with me.
review-not-theirs = Nobody called “{ $name }” made a move in that game.
review-whose = Whose moves shall I review?

history-races = <b>Past races</b>
history-no-races = No race has been run here yet. Open one with /race.
history-dailies = <b>Daily boards</b>
history-dailies-how = Press a day to see your game, or to play its board.
history-dailies-privately = Your dailies are listed in private: send /history daily where only you see the answer.
history-no-dailies = No daily board was dealt in those days.
history-which-day = I cannot read “{ $words }” as a day. Give a date as in <code>/history daily 2027-03-01</code>.
history-not-played = not played
history-under-way = under way

## What a game was, and how it went for one player.

label-shared = { $mode } { $size }×{ $size }
label-duel = Duel: { $mode }
label-daily = Daily: { $mode }
label-practice = Practice: { $mode }
label-race = Race: { $mode }
label-puzzle = Puzzle: { $mode }
label-rush = Rush
label-tutorial = Tutorial
outcome-place = place { $place }
outcome-won = won
outcome-lost = lost
outcome-drawn = drawn
outcome-stopped = stopped
outcome-solved = solved
outcome-missed = missed
outcome-given-up = given up
