### Races.

command-race = Open a race: one board, a copy each, against the clock
command-join = Enter the race that is waiting
command-go = Start the race
option-time = Each racer’s time, such as 5m or 90s
option-exit = Leave the lobby, or call the race off

words-minutes = m min mins minute minutes
words-seconds = s sec secs second seconds
words-leave = leave quit
words-stop = stop cancel
words-races = race racing
choice-races = Races
choice-leave = Leave
choice-stop = Call off

button-join = Join
button-leave = Leave
button-go = Start
button-myboard = My board
button-raceagain = Rematch
button-winner = Winner’s replay
button-results = All results

heading-race = <b>Race: { $mode }</b> { $size }×{ $size }
heading-club-race = <b>Club race: { $mode }</b> { $size }×{ $size }
judged-on-race = That was on your race board.

## The lobby.

race-entered = <b>Racers ({ $count } of at most { $most })</b>: { $names }
race-how = Everyone gets their own copy of one board, and most points wins. Press Join or send /join.
race-awaits-go = Its starter is <b>{ $name }</b>, who starts it with /go within { $minutes } minutes. An admin can too.
race-starts-at = It starts by itself at { $time }.
race-counting-down = <b>Get ready!</b>
race-link = Your board comes to my own chat. Open it once you have joined: { $link }
race-joined = You are in the race.
race-joined-unseen = You are in the race. When it starts, press My board: only you will see it.
race-wait-here = You are in the race. Your board will come here at the start, and your time runs from then.
race-left = You have left the race.
race-started = The race is on.
race-expired = Nobody started this race, so its lobby has closed.
race-no-racers = Nobody joined, so there is no race this time.
race-missed = I was away and missed this race’s start, so it is called off.
race-called-off = The race was called off.

## The race.

race-time-left = ⏱ { $time } left
race-counting = ⏱ Time is up. I am counting the last moves.
race-time-over = ⏱ Time is up. Those who began late have up to { $time } more.
race-row = { $place }. { $name }: <b>{ $points }</b>
race-board-in-private = Racers’ boards are in my own chat: { $link }
race-board-unseen = Racers, press <b>My board</b>. Your time runs from then, or from { $seconds } s after the start.
race-spoiled = ⚠️ I was out of reach for part of this race, so it is unrated.
race-taken-out = You are no longer in this race.
race-awaits-others = 🏁 Your race is over. The result comes when everyone has finished.

## The result.

race-won = 🏆 <b>{ $name }</b> wins the race.
race-no-winner = The race is over, with no winner.
race-result-row = { $place } { $name }: <b>{ $points }</b> · { $percent }%
race-par = Points, and their share of par, which is { $par }.
race-won-together = 🏆 The win is shared by { $count }.
race-tie-unknown = They are level on points, and I was behind, so I cannot tell who got there sooner.
race-tie = Level on points, the win goes to whoever got there sooner.
race-unrated = Unrated: that takes two racers, and some points.
race-own-place = 🏁 The race is over. Your place: <b>{ $place }</b>.
race-own-rating = Race rating: { $rating }.
race-picture = Race: { $what }
race-picture-club = Club race: { $what }
race-picture-status = { $count ->
        [one] { $count } racer
       *[other] { $count } racers
    } · par { $par }
race-alt = A podium. From first place: { $names }.

stats-races = Race rating: { NUMBER($rating, useGrouping: 0) }, after { $races ->
        [one] { $races } race
       *[other] { $races } races
    }
table-races = <b>Race ratings</b>
empty-races = No rated races yet. Open one with /race.
figure-races = { $count ->
        [one] { $count } race
       *[other] { $count } races
    }

## Why not.

race-time-wrong = A race cannot last “{ $word }”. Choose from { $least } seconds to { $most } minutes, as in <code>/race 5m</code>.
race-time-unit = For a time, add its unit: <code>/race 3m</code> or <code>/race 30s</code>.
race-elsewhere = Your race is in another chat. Send that there.
race-none = No race is waiting or running here. Open one with /race.
race-none-of-yours = You are not in a race just now. Join one in your group, or open one with /race.
race-running = This chat has a race already. Enter it with /join, or wait for its end.
race-begun = That race has begun. The next one can open when it ends.
race-is-over = That race is over. Open another with /race.
race-never-began = That race never began, so it has no board to show.
race-not-begun = Your race has not begun: you get your board at the start. To leave it, send <code>/race leave</code>.
race-full = That race is full: it takes { $count } racers.
race-not-in = You have no board in this race. Racers enter with /join, and get theirs at the start.
race-not-starter = Only the race’s starter or an admin can do that.
race-starts-itself = That race is about to start by itself.
race-admins-stop = Once others are racing, only an admin can call the race off. To end your own part, send /finish.
race-privately = A race’s board is private. Press My board under the scoreboard.
race-locked = A race’s boards, replays and solution stay closed until it ends.
race-no-help = Races have no hints and no undo.
race-time-up = Your time in that race is up, so that does not count.
race-finished = You have finished that race.
race-use-finish = You are racing. To end your part with the points that you have, send /finish. To call the whole race off, send <code>/race stop</code>.

## The club race.

setting-race = Club race
words-everyday = day daily everyday
words-weekdays = weekdays workdays
words-weekends = weekends
words-each = every each
words-through = to through thru till until
club-every-day = every day
club-schedule = { $days } at { $time }
club-next = The next one: { $when }.
club-about = Its lobby opens by itself { $minutes } minutes before the start, in the chat where this was last set. It has this group’s mode, size and time zone, and each racer’s share of par counts in the /season.
club-typed = Choose the days and the time, or type them: <code>/settings race mon wed fri 19:30</code>.
club-counts = Each racer’s share of par counts in the /season.
club-spoiled = ⚠️ I was out of reach for part of this race, so it is unrated and gives no season points.
club-unreadable = I cannot read “{ $word }” as days and a time. Try <code>/settings race mon-fri 19:30</code> or <code>/settings race off</code>.
club-needs-hour = Give a time too, as in <code>/settings race mon wed fri 19</code>.
club-needs-group = A club race is for a group. To race alone, send /race.
