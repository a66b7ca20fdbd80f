### Leaderboards and statistics.

table = <b>Leaderboard</b> · { $which }
table-duels = <b>Duel ratings</b>
table-daily = <b>Today’s daily board</b>
table-row = { $place }. { $name }: { $figures }
table-own-row = <b>{ $place }. { $name }</b>: { $figures }
empty-table = No ranked cells yet. Start a game with /newgame.
empty-duels = No rated duels yet. Challenge someone with /duel.
empty-daily = Nobody here has scored today.
word-not-for-table = That table cannot be shown by “{ $word }”. Send <code>/leaderboard { $table }</code> without it.

figure-cells = { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }
figure-points = { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
figure-wins = { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
figure-duels = { $count ->
        [one] { $count } duel
       *[other] { $count } duels
    }
figure-rating = { NUMBER($count, useGrouping: 0) }
figure-percent = { $count }% of par
figure-hints = 💡{ $count }

stats = <b>{ $name }</b> in this chat
stats-race-wins = 🥇 Races won: { $count }
stats-dailies = Dailies played: { $count }
stats-totals =
    Games: { $games }, wins: { $wins }
    Cells: { $cells }, points: { $points }
stats-unknown = Nobody called “{ $name }” has played here.
stats-which = Several players here go by that name. Whose record?
stats-best = Best move: +{ $points }, a { $shape }
stats-shapes = Shapes found: { $shapes }
stats-no-moves = No ranked moves yet. Start a game with /newgame.
stats-streak = Daily streak: { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
stats-rating = Duel rating: { NUMBER($rating, useGrouping: 0) }, after { $duels ->
        [one] { $duels } duel
       *[other] { $duels } duels
    }
