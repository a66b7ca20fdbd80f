### The names of things. Texts may hold <b>, <code> and <pre>; write & < > as &amp; &lt; &gt;.

language-name = English
someone = someone
the-bot = Bot

mode-sum10 = Sum 10
mode-progression = Progression
mode-twins = Twins

goal-cells = most cells
goal-points = most points

shape-straight = straight line
shape-corner = corner
shape-square = square
shape-rhombus = rhombus
shape-zigzag = zigzag

level-easy = easy
level-medium = medium
level-hard = hard

period-day = Today
period-week = Week
period-month = Month
period-all = All time

order-cells = by cells
order-points = by points
order-wins = by wins

## Other words that a player may type for each choice: lower case, separated by spaces.

words-sum10 = sum
words-progression = progressions
words-twins = twin
words-cells = cell
words-points = point
words-wins = win
words-friendly = friendly
words-classic = classic
words-day = today
words-week = weekly
words-month = monthly
words-all = alltime all-time time
words-duels = duel ratings
words-daily = daily
words-text = text
words-easy = easy
words-medium = medium
words-hard = hard
words-bot = bot
words-accept = accept
words-decline = decline cancel withdraw
words-rematch = rematch
# Small words that are skipped, as in “by points”.
words-fillers = by for most this with vs against mode size goal deal board

## Buttons. Keep them short: three share a row on a phone.

button-pick = Play
button-type = Type cells
button-back = ↩ Back
button-clear = ✖ Clear
button-play = ✔ Play
button-hint = 💡 Hint
button-undo = Undo anyway
button-rules = Rules
button-leaderboard = Leaderboard
button-again = Play again
button-menu = New game
button-replace = End it and start
button-keep = Keep playing
button-replay = Replay
button-solve = Solver’s game
button-share = Share
button-tutorial = Learn in a minute
button-daily = Daily board
button-finish = Finish
button-pass = Pass
button-resign = Resign
button-rematch = Rematch
button-accept = Accept
button-decline = Decline
button-forgetme = Forget me
