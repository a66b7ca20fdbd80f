### Help, the rules, the tutorial and privacy.

start =
    <b>Number Labyrinth</b> is a puzzle on a board of digits. Find cells that form a line of equal steps and whose digits fit a rule, alone or racing your friends.

    New here? Take the /tutorial. Or start with /newgame, and see /help for the rest.
greeting = Hello! I host <b>Number Labyrinth</b>, a puzzle for the whole chat. Start with /newgame, or learn it in a minute with /tutorial.
add-to-group = Add me to a group
allow-plain-telegram = Make me an admin and plain cells will work too.
allow-plain-discord = Plain cells work if you mention me, or once my owner turns on the Message Content intent.

help-line = /{ $name } – { $what }
help-topic-game = <b>In a game</b>: { $commands }
help-topic-learning = <b>Getting better</b>: { $commands }
help-topic-rivals = <b>Duels and races</b>: { $commands }
help-topic-events = <b>Events</b>: { $commands }
help-topic-tables = <b>Tables</b>: { $commands }
help-topic-personal = <b>For you</b>: { $commands }
help-topic-admins = <b>For admins</b>: { $commands }
button-commands = More commands
help-newgame = /newgame takes, in any order: sum10, progression or twins; a size from 4 to 12; cells or points; friendly or classic. For example <code>/newgame twins 8 points</code>. A progression can have one step, from 0 to 4: <code>step 2</code>.
help-duel = /duel takes a player’s name, or a level for the bot: <code>/duel bot easy</code>, medium or hard.

rules =
    <b>Rules</b>
    Pick three or more cells in order along a line: straight, a corner, a square, a rhombus or a zigzag. All steps must be equally long, but cells need not touch. The digits must fit the mode, in any order.

    { $modes }

    A twin sum is a multiple of 10 with at most two different digits, or exactly two 5s. A progression game may fix one step, 0 to 4.

    Cells belong to whoever used them first. You may use them again if the move has one unused cell. The game ends when no usable cell is left: most cells wins, or most points if that is the goal.

    Sums score 1, 3, 6 or 10 points, by unused cells; a twin sum with three unused scores 8. Other moves score a point a cell, and one more if all are equal.

    After the original game, “MVB Number Labyrinth”.
rules-mode = <b>{ $mode }</b>: { $rule }
rules-alt = Lines on small grids. A row, a corner and a square of touching cells; then a straight line, a corner, a square, a rhombus and a zigzag with longer steps.

## The tutorial. $cell is circled on the board, and $example is the answer.

lesson-sum = A move is a line of cells, named in order. In Sum 10, four cells must <b>add up</b> to 10, 20 or 30, as 1+2+3+4 do. Play them: <code>{ $example }</code>.
lesson-straight = ✓ That adds up! Other modes have other rules. Here the digits must be equal: find three 7s on a <b>straight line</b>, starting from { $cell }.
lesson-corner = ✓ A straight line! Lines may turn. A <b>corner</b> is three cells at a right angle. Find one of equal digits, starting from { $cell }.
lesson-square = Now go round a <b>square</b> of four equal digits, starting from { $cell }.
lesson-long = ✓ A square! Cells <b>need not touch</b>, if the steps are equally long. In Progression the digits rise evenly: jump along 2, 4, 6 from { $cell }.
lesson-zigzag = A <b>zigzag</b> repeats two steps in turn. Follow 1, 2, 3, 4 from { $cell }.
lesson-fresh = ✓ A zigzag! One last idea, in Sum 10. First play four cells that add up to 10, starting from { $cell }.
lesson-reuse = You may <b>reuse a cell</b>, if the move also has an unused one. Start from { $cell } and make 20.
tutorial-answer = 💡 Try <code>{ $example }</code>.
tutorial-other-move = { $what } would count in a game, but this lesson asks for something else. Try <code>{ $example }</code>.
tutorial-not-equal = a good line, but this lesson needs equal digits, and these are { $digits }.
tutorial-done = 🎉 That is the whole game! Start one with /newgame, or try a /puzzle or today’s /daily. The finer points, such as the rhombus, twin sums and scoring, are in /rules.
tutorial-stopped = The tutorial was stopped. Send /tutorial to take it again.

privacy =
    <b>Privacy</b>
    I store your id and display name, your username, the day of your first visit and the hour of your last, your moves and scores, your language and reminder if you chose them, and this chat’s id and settings. Ordinary messages are never stored or logged; a command or move is kept only until it is handled.

    /forgetme removes your name and scores everywhere. If a group has barred you or the owner has listed you, a keyed hash of your id stays. A group’s data is deleted { $days } days after I am removed from it. Backups and anything else are up to this bot’s owner.
forget-confirm = This resigns any duel that you are playing, and removes your name, scores, ratings, titles, streak, language and reminder from every chat, for good. Your moves stay in other people’s games as “someone”. To go ahead, press the button or send <code>/forgetme confirm</code>.
forget-done = Your name and scores are gone. You can play again as a newcomer, but a daily board that you have begun gives no second attempt.

## Command menus: at most 100 characters each.

command-newgame = Start a game
command-move = Make a move: name a line’s cells in order
command-board = Show the board again, or as text
command-hint = Get a hint; ask again for a stronger one
command-undo = Take back your last move in a solo game
command-stop = End the game early
command-leaderboard = This chat’s best players
command-stats = Your record here
command-daily = Play today’s board, or practise a past one
command-finish = End your daily attempt or your race, and keep its points
command-duel = Challenge a player, anyone, or the bot
command-accept = Accept a challenge to a duel
command-pass = Pass your turn in a duel
command-resign = Give up a duel
command-replay = Watch the last game again
command-solve = Watch the solver play the last board
command-share = Get the line that opens the last board anywhere
command-tutorial = Learn the game in a minute
command-rules = The rules and the five shapes
command-settings = Language, defaults and more, for admins
command-privacy = What the bot stores
command-forgetme = Remove your name and scores
command-help = List the commands
command-start = What this game is

option-mode = The rule that the digits must fit
option-size = The board’s width, from 4 to 12
option-goal = What decides the winner
option-deal = Friendly boards can be finished with touching cells
option-board = Your own digits, with / between rows, for an unranked game
option-cells = A line’s cells in order, with spaces between. A1 is top left
option-format = Show the board as text
option-period = The span of time
option-order = What to rank by
option-table = Duel ratings or today’s daily, in place of the usual table
option-player = Whom to challenge; leave it out to challenge anyone
option-bot = Play the bot at this level
option-day = A past day to practise: yesterday, or a UTC date such as 2027-03-01
option-game = Your last finished daily, in place of this chat’s last game
option-setting = The setting to show or change
option-value = Its new value
