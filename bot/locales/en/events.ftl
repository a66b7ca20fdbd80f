### Organised contests and teams.

option-action = What to do
option-length = How long it stays open, such as 3d or 2h
option-boards = How many boards, from 1 to 10
option-limit = The time for each board, such as 5m
option-start = When it begins, such as 2027-03-01 09:00 or friday 18:30
option-more = Any of: weekly, open, best=3, until friday, or a name for this group
option-teams = The teams, such as Red,Blue
option-name = The team’s name
command-team = Choose your team, or see the teams
choice-contests = Contests
choice-tournaments = Tournaments
words-contests = contest contests
words-tournaments = tournament tournaments
choice-new = New
choice-enter = Enter this group
choice-end = End

words-new = create
words-enter = enrol add
words-end = close finish
words-weekly = repeating repeat
words-open = public
words-boards = boards
words-time = time clock
words-teams = teams team
words-groups = groups
words-best = best
words-start = start starts from
words-until = until till deadline
words-today = today
words-weeks = w week weeks

button-nextboard = Next board
button-copies = Review
button-planned = Open the contest
button-entergroup = Enter this group

## The three messages.

event-title = <b>Contest: { $mode }</b> { $size }×{ $size }
event-boards = { $count ->
        [one] { $count } board
       *[other] { $count } boards
    }
event-timed = { $time } a board
event-opened = 🏁 A contest is open!
event-reminder = ⏳ { $left } left.
event-over = 🏆 The contest is over.
event-unplayed = The contest is over, and nobody scored.
event-called-off = It was called off.
event-attempt = One attempt at each board, for points, with no help.
event-teams = Teams: { $names }. The best { $best } of each count.
event-opens = Opens { $start }, and closes { $until }.
event-weekly = It comes again each week.
event-seen-by-members = The members of its groups can play, and see the names and scores.
event-seen-by-all = Anyone with the code can play, and sees the names and scores.
event-code = Code: <code>{ $code }</code>
event-nobody = Nobody has entered yet.

## A player's copy.

label-organised = Contest: { $mode }
event-board-of = board { $board } of { $boards }
event-copy-terms = You have one attempt, and each move’s points count at once.
event-time-up = ⏱ Time is up.
event-total = Your total: <b>{ $points }</b>.
event-next = The next board waits until you open it.
event-done = That was your last board. You can review your games when the contest ends.
event-which-game = Which game?
event-game = { $name }{ $boards ->
        [1] { "" }
       *[other] { " " }#{ $board }
    }: { $points }

## For the organiser.

event-made = The contest is set.
event-group-in = This group is in the contest.
event-group-named = This group’s team is called { $name }.
event-enter-groups = To enter a group, its admin sends there: <code>/contest enter { $code }</code>
event-to-group = Enter a group
event-not-entered = This group is not in that contest. An admin can enter it.
event-board-seen = Everyone here could read those digits. To keep a board unseen, send the command in a private chat with me.
event-end-which = Several contests are live here. Send one of these:
event-end-this = <code>/contest end { $code }</code>
event-ended-early = The contest is closed.
event-ended-weekly = The contest is closed, and will not come again.
plan-how = <b>A new contest.</b> Tap a choice to change it.
plan-own-board = For a board of your own, send this with its digits: <code>/contest new { $words } board=</code>
plan-lasts = Lasts { $time }
plan-untimed = No clock
plan-value-now = Starts now
plan-value-tomorrow = Tomorrow 9:00
plan-value-monday = Monday 9:00
plan-value-once = Once
plan-value-weekly = Every week
plan-value-groups = Teams: groups
plan-value-two = 2 teams
plan-value-four = 4 teams
plan-value-members = Members only
plan-value-public = Open to all
plan-names-two = Red,Blue
plan-names-four = Red,Blue,Green,Gold

## Teams.

team-table = <b>Teams</b>, by their best { $best }
team-row = { $place }. { $name }: <b>{ $points }</b> · 👤{ $count }
team-how = To choose one, send /team and its name.
team-chosen = Your team is <b>{ $team }</b>. To play, send me <code>/start { $code }</code> in private.
team-yours = Your team: { $team }.
team-first = Choose your team first. Once you have seen a board, you cannot change it.
team-fixed = You have seen a board, so you stay in { $team }.
team-none = No race or contest here has teams. Give one some with <code>teams=Red,Blue</code>.
team-not-here = There is no team “{ $name }”.
team-unknown = Which team? They are: { $teams }.
teams-wrong = Name { $least } to { $most } different teams of up to { $length } letters, as in <code>teams=Red,Blue</code>.
race-teams = Teams: { $teams }. The best { $best } of each count, and whoever chooses none joins the smallest.
race-own-board = Unrated, since its starter gave the board.

## Why not.

event-members-only = That is only for the members of its groups. If you are one, send /contest there first.
event-barred = You are barred from one of its groups.
event-not-organiser = Only its organiser, or an admin of its group, can do that.
event-start-range = Choose a start between now and { $days } days from now.
event-locked = A contest’s moves and solutions stay hidden until it ends.
event-cannot-repeat = A weekly contest has dealt boards, and lasts 7 days at most.
event-board-twice = The same board is there twice.
event-too-many = A group can be in { $count } contests at once. Close one with <code>/contest end</code>.
event-too-many-groups = That contest is full: it takes { $count } groups.
event-no-group = Send that in the group that you want to enter, with the code of a contest.
event-enter-how = Add the contest’s code: <code>/contest enter CODE</code>.
event-admins-enter = Only an admin of this group can enter it.
event-group-entered = This group is in that contest already.
event-not-open = You are entered, but the contest has not opened yet.
event-ended = The contest has ended.
event-clock-runs = The clock of your contest’s board is running. Finish that board first.
event-number = <code>{ $name }=</code> takes a number from { $least } to { $most }.
event-time-unit = Give “{ $word }” a number and a unit, as in <code>time=5m</code>.
event-board-time = A board cannot take “{ $word }”. Choose from { $least } seconds to { $longest }.
event-length = A contest cannot last “{ $word }”. Choose from { $least } seconds to { $longest }, as in <code>3d</code>.
event-deadline = Give either a length or a deadline, which is after the start and within { $days } days of it.
event-boards-differ = You asked for { $asked } boards, and gave { $given }. Give them all, with commas between, or none.
event-moment = I cannot read “{ $word }” as a time. Try <code>2027-03-01 09:00</code> or <code>friday 18:30</code>.
