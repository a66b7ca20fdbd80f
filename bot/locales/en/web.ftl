### The live board's page. These texts are plain: the page shows no markup.

web-title = Number Labyrinth
web-away = Reconnecting… Your moves are kept.
web-short-title = Labyrinth
web-blocked = The site answers, but its live connection (WebSocket) does not open. Try another browser or network, or turn off a VPN or Private Relay.
web-old-browser = This browser is too old for the board. Update it, or open the link in another. It needs iOS 15.4, or Chrome or Android System WebView 100.
web-no-scripts = The board needs JavaScript. Turn it on, and reload the page.
web-failed = Something went wrong on this page. Reload it to go on.
web-reload = Reload

## Before a game.

web-welcome = Draw lines through the digits, alone or racing your friends.
web-invited = You are invited to a game.
web-name = Your name
web-enter = Play
web-busy = One moment
web-denied = The board did not open
web-ended = The board has closed
web-as-guest = Play as a guest

## The board. A cell is read out as “B3, 7, free”, or with its owner's name.

web-board = Board, { $size } by { $size }. Arrows move, and Space picks a cell.
web-cell-free = free
web-cell-used = used
web-cell-unusable = cannot be used
web-cell-hint = hint
web-no-game = No game is running here. Start one!
web-progress = Cells used
web-scores = Scores
web-winner = Winner
web-host = The room’s host
web-moves = Moves
web-talk = Messages
web-how = Drag through the cells, or tap them.
web-progression = { $digits } (step { $step })
web-lift-cancels = Let go to cancel
web-your-turn = Your turn.
web-their-turn = { $name } to move.
web-turn-twice = Two moves in a row.
web-paused = This attempt is paused.
web-cells = { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }
web-points = { $count ->
        [one] { $count } point
       *[other] { $count } points
    }

## The result: each of these stands under its figure.

web-result-points = { $count ->
        [one] point
       *[other] points
    }
web-par-found = par, best found
web-par-proven = par, proven
web-of-par = of par
web-of-par-hinted = of par, with hints

## Buttons. Keep them short: four share a row on a phone.

web-play = Play
web-clear = Clear
web-do-hint = Hint
web-do-undo = Undo
web-do-pass = Pass
web-do-resign = Resign
web-do-stop = End game
web-do-finish = Finish
web-do-rematch = Rematch
web-do-return = { web-do-rematch }
web-do-invite = { button-invite }
web-do-review = { button-review }
web-do-forget = { button-forgetme }
web-forget-confirm = { site-forget-confirm }
web-do-replay = Replay
web-do-solve = Solution
web-resume = Resume
web-tutorial = Tutorial
web-invite = Invite
web-duel = Duel
web-to-shared = Shared game
web-withdraw = Withdraw
web-more = More
web-menu = Menu
web-close = Close

web-sure = Are you sure?
web-confirm-undo = After an undo, this whole game no longer counts for the leaderboard.
web-cancel = Cancel
web-confirm-pass = { confirm-pass }
web-confirm-practice = This ends your practice.
web-hint-confirm = Take a hint? It brings the cost to { $percent }% of your next move’s points.
web-race-confirm-go = { confirm-go }
web-confirm-resign = If you resign, your rival wins the duel.
web-confirm-finish = This ends today’s only attempt, and keeps the points that you have.

web-replay-step = Move
web-replay-previous = Previous move
web-replay-next = Next move
web-replay-close = Close the replay
web-my-progress = My progress
web-review-move = Move { $move }
web-review-best = best
web-review-reach = { $points } in reach
web-review-try = Try a better move
web-review-show = Show the better move
web-review-task = You played { $cells } for +{ $points }. Find a better move on the board.

## Home, and the pages that it leads to.

web-home = Home
web-under-way = Under way
web-other-board = Other board
web-streak = { $count ->
        [one] { $count } day in a row
       *[other] { $count } days in a row
    }
web-recent = Recent games
web-history = All your games
web-history-empty = Your finished games will be here.
web-past-races = Past races
web-races-empty = No race has been run here yet.
web-newer = Newer
web-older = Older
web-calendar-how = Tap a day to see your game, or to play its board. A past day is practice, and is not ranked.
web-settings = Settings
web-missing = There is no such game for you to open.
web-missing-page = There is nothing at this address.
web-replaced = A new game has taken the last one’s place.

## What must not be missed on any screen.

web-to-duel = To the duel
web-to-race = To the race
web-to-result = Result
web-duel-elsewhere = Your duel is on in another place.
web-race-elsewhere = You are in a race in another place.
web-game-ended = Your game is over.
web-race-ended = Your race is over.
web-to-lobby = To the lobby
web-race-starting = Your race is about to start.
web-race-yours = Your race is on.
web-rush-running = Your rush is running.

## Setting up a game.

web-mode = Mode
web-size = Size
web-goal = Goal
web-deal = Deal
web-deal-friendly = friendly
web-deal-classic = classic
web-rival = Rival
web-bot = { $level } bot
web-anyone = anyone here
web-more-options = More options
web-start = Start

## Races.

web-race = Race
web-race-time = Time
web-race-open = Open the lobby
web-race-entered = { $count } of { $most }
web-race-count = { $count ->
        [one] { $count } racer
       *[other] { $count } racers
    }
web-race-par = par { $par }
web-race-how = One board, a copy each, and most points wins.
web-race-yours-to-start = Press Start when everyone is in.
web-race-awaits = Waiting for { $name } to start the race.
web-race-awaits-starter = Waiting for the start.
web-race-starts-itself = The race starts by itself.
web-race-lobby-closes = With no start, the lobby closes when the clock runs out.
web-race-off = Go!
web-race-watch = Watch
web-race-scores = Scores
web-race-racers = Racers
web-race-everyone = Show all { $count }
web-race-finished = Finished
web-race-rating = Race rating
web-race-seconds-left = { $count } s left
web-race-awaits-others = Your race is over. The result comes when everyone has finished.
web-race-call-off = Call off the race
web-race-confirm-call-off = The lobby will close for everyone in it.
web-race-confirm-finish = This ends your race, and keeps the points that you have.

## Puzzles and the rush.

web-puzzles = Puzzles
web-puzzle-level = Your level: { $level } of { $top }
web-puzzle-how = Use the last cells in the fewest moves. A solve without a hint is a level up, and a miss is two down.
web-puzzle-start = Solve a puzzle
web-puzzle-resume = Back to your puzzle
web-puzzle-next = Next puzzle
web-puzzle-moves = Moves: { $made } of { $moves }
web-puzzle-confirm = Giving up counts as a miss, and shows a way.
web-do-way = Show the way
web-rush-best = Rush · your best: { $best }
web-rush-how = Three minutes of harder and harder puzzles. Three misses end it early.
web-rush-start = Start a rush
web-rush-again = New rush
web-rush-retry = Retry missed
web-rush-table = Week’s best
web-rush-solved = Solved
web-rush-misses = Misses: { $misses } of { $most }
web-rush-hit = Solved!
web-rush-missed = Missed. Here is another.
web-rush-confirm = This ends the rush, and keeps the puzzles that you have solved.

## The rules' last part.

web-moving = Making a move
web-by-drag = Drag through the middles of the cells, and let go to play. Drag back to drop a cell, or let go outside the board to cancel.
web-by-taps = Or tap the cells in any order, which also serves lines that jump over cells. In Sum 10 the fourth tap plays; in other modes, press Play.
web-by-keys = On a keyboard, arrows move and Space picks. Enter on a picked cell plays, Backspace drops the last cell, and Escape clears.

## Leaderboards.

web-table = Table
web-table-scores = Games
web-table-duels = Duels
web-table-races = Races
web-table-rush = Rush
web-table-daily = Daily
web-table-season = Season
web-table-champions = Champions
web-season-earlier = Earlier season
web-season-later = Later season
web-period = Period
web-page-previous = Previous page
web-page-next = Next page

## Inviting.

web-rooms = Your rooms
web-chats = Your chats
web-place-here = You are here
web-private-link = Private link
web-private-link-how = Open this link on another device to carry on as yourself. Save it, in case this browser forgets you.
web-private-link-warning = Keep it to yourself: whoever has it plays as you. It is not an invitation.
web-private-link-local = For now this link works only on this computer.
web-private-link-qr = Your private link as a QR code
web-do-private-link = Make a new link
web-do-sign-out = Sign out
web-guest-ended = You are no longer signed in to this room.
web-another-guest = Switch guests?
web-switch-guest = Switch
web-stay-guest = Stay as I am
web-go-on = Go on without this link
web-invite-title = Invite friends
web-invite-how = Anyone who scans this code or opens the link joins your room.
web-invite-local = For now this link works only on this computer. For friends on your network, start the game with “labyrinth web --lan”.
web-invite-qr = The invitation as a QR code
web-invite-link = The invitation’s link
web-past-days = Past dailies
web-practise = Practise
web-reminder = Reminder
web-reminder-hour = Hour, by this device’s clock
web-reminder-set = Remind me
web-reminder-stop = Stop reminders
web-line-to-share = Your result, free of spoilers
web-copy-result = Copy result
web-copy = Copy
web-copied = Copied

## Invitations to beat a score, and duels by link.

web-guest-name = Guest { $number }
web-name-shown = Your friend, and anyone else with this link, may see this name and your score.
web-invitation = Invitation
web-invitations = Invitations
web-contest-confirm-finish = This ends your only attempt, and keeps the points that you have.
web-share = Send
web-by-link = a friend, by link
web-do-enter = Play
web-duel-link = Duel by link
web-withdraw-links = Withdraw all my links
web-clock = Time for each turn
web-hours = { $count } h
web-duel-with = Duel with { $name }
web-your-turn-with = Your turn against { $name }.

## Preferences.

web-language = Language
web-theme = Theme
web-theme-auto = Automatic
web-theme-light = Light
web-theme-dark = Dark

## Events, and a room’s guests.

web-events = Events
web-events-none = No contest or tournament here yet.
web-new-contest = New contest
web-new-tournament = New tournament
web-open-tournament = Open the tournament
web-boards = Boards
web-rounds = Rounds
web-open-for = Open for
web-enter-group = Join another group’s contest
web-minutes = { $count } min
web-days = { $count } d
web-board-clock = Time for each board
web-repeats = Repeats
web-who-plays = Who may play
web-starts-later = A later start, by your own clock
web-teams = Teams
web-teams-example = Red, Blue
web-teams-best = How many of a team’s best count
web-own-board = Your own board, row by row
web-own-boards = Your own boards, with commas between
web-contest-code = The contest’s code
web-your-team = Your team
web-players = { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
web-duels = This round’s duels
web-code-in-chat = Scan it, or send the bot /start and this code.
web-projector = For a projector
web-event-enter = { web-enter }
web-event-sign-up = { button-join }
web-event-check-in = { tournament-check-in-key }
web-event-withdraw = { button-withdraw }
web-event-begin = { button-begin }
web-event-end = End it now
web-event-copies = { button-copies }
web-do-end = { web-event-end }
web-moment-opens = Opens
web-moment-closes = Open until
web-moment-starts = Starts
web-moment-expires = Waits until
web-moment-ended = Ended
web-clock-opens = Opens in
web-clock-closes = Time left
web-clock-starts = Starts in
web-clock-expires = Waits for
web-clock-pairs = Next round in
web-guests = Room and guests
web-room-name = The room’s name
web-new-name = Name
web-rename = Rename
web-role-creator = Made the room
web-role-admin = Admin
web-role-removed = Removed
web-do-promote = Make an admin
web-do-demote = No longer an admin
web-do-remove = Remove
web-do-readmit = Let back in
