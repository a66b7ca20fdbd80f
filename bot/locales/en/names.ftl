### The names of things. Texts may hold <b>, <code> and <pre>; write & < > as &amp; &lt; &gt;.

language-name = English
someone = someone
nameless = Nameless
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
## Their other forms are found by their stems, and any of them may be suggested for a near miss.

words-sum10 = sum
words-progression = progressions
words-twins = twin
words-cells = cell
words-points = point score
words-wins = win victories
words-friendly = friendly
words-classic = classic classical
words-day = today
words-week = weekly
words-month = monthly
words-all = alltime time overall
words-duels = duel ratings
words-daily = daily
words-text = text
words-easy = easy easier simple beginner
words-medium = medium normal average
words-hard = hard harder difficult expert
words-bot = bot computer robot cpu ai
words-anyone = anyone anybody everyone everybody someone somebody all
words-me = i me my mine myself
words-accept = accept
words-decline = decline refuse reject
words-cancel = cancel withdraw
words-rematch = rematch
words-confirm = confirm
words-ten = ten
# Between a board’s sides, as in “8 by 8”.
words-by = by
# Small words that are skipped, as in “by points”.
words-fillers = a the by for of to at in on and most this with vs versus against game please pls
# Words that only say what comes next, as in “size 8”.
words-labels = mode size goal deal board grid period order level difficulty table format

## Words in a typed move: before it, between its cells, before its total, and in a range.

words-move = my move play
words-then = and then plus
words-question = how help huh
words-total = sum total equals makes
words-from = from
words-to = to through thru

## Words beside an hour.

words-hour = h hour oclock
words-at = at
words-am = am morning
words-pm = pm evening
words-afternoon = afternoon
words-night = night
words-noon = noon midday
words-midnight = midnight

## Other names of the commands, the settings and their choices. The name before the colon stays.

phrases-commands =
    newgame: new game, new, play, game, start game, start a game, start a new game, restart
    board: show, show board, grid
    hint: tip, clue
    stop: end, quit
    leaderboard: top, leaders, leader board, scores, scoreboard, ranking, rating
    stats: statistics, my stats, profile
    puzzle: puzzles, next puzzle
    rush: puzzle rush
    duel: challenge
    resign: give up, surrender
    review: analysis, analyse, analyze
    solve: solution
    tutorial: learn
    rules: how to play
    settings: options, config
    remind: reminder, reminders
    language: lang
    help: help me, commands, menu
phrases-settings =
    language: lang
    size: board size
    timezone: zone, tz
    theme: colors
    remove: delete
    bar: ban, block, bars, barred
    unbar: unban, unblock
phrases-choices =
    auto: default
    dark: black, night
    light: white, bright
    pictures: images, photos
    everywhere: anywhere, all
    anyone: anybody, everyone, everybody, all
    admins: administrators, admins only, only admins
    off: no, none, never, disable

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
button-new = New game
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
