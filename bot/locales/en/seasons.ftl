### Seasons, their champions, earlier periods, pages and exports.

command-season = This week’s season, an earlier one, or the champions
command-export = Admins: get a table, a race or any dates as a CSV or Excel file
option-season = Which table; leave it out for this week’s
option-page = The page, for places past the top ten
choice-season = this season
choice-last-season = last season
choice-champions = champions

season-title = Season { $dates }
season-heading = <b>Season { $dates }</b> · { $status }
season-days-left = { $days ->
        [1] 1 day left, until 00:00 UTC
       *[other] { $days } days left
    }
season-awaits-race = Ends with the club race
season-over = Final table
season-rule = A day is worth your % of par on the daily board, plus that in the club race. Your best five days count.
season-own = { $name }: place { $place } of { $count }, score { $score }.
season-not-on-it = You have no score yet. Play the daily board to join.
season-empty = Nobody has a score yet. Play the daily board to be the first.
season-to-come = That week is still to come. See this one with /season.
season-was-empty = Nobody scored that week.
season-ended = <b>The season of { $dates } is over.</b>
season-champion = 🏆 Champion: <b>{ $names }</b>, with { $score }.
season-shared = 🏆 Joint champions: <b>{ $names }</b>, with { $score } each.
season-new = A new one has begun, and everyone starts from zero.
figure-score = { NUMBER($count, useGrouping: 0) }

which-season-current = This season
which-season-last = Last season
which-season-champions = Champions
button-season = Season

champions = 🏆 <b>Champions</b>
champions-row = { $dates }: <b>{ $name }</b>, { $score }
champions-none = No champion yet. A season ends on Sunday night, at 00:00 UTC.
stats-titles = 🏆 Season titles: { $count }

daily-group-streak = 🔥 This group’s streak: { $days ->
        [one] { $days } day
       *[other] { $days } days
    }

period-yesterday = Yesterday
period-last-week = Last week
period-last-month = Last month
table-daily-yesterday = <b>Yesterday’s daily board</b>
empty-past = Nobody scored here then.
page-of = Page { $page } of { $pages }
page-which = Give the page as a number from 1, such as <code>page 2</code>.
page-missing = There is no page { $page }: this table ends on page { $pages }.
which-period = Which period? Say <code>yesterday</code>, <code>last week</code> or <code>last month</code>.

export-done = The whole table, for a spreadsheet: <code>{ $name }</code>
export-more = Also: <code>/export March</code>, <code>/export races 1–15 March</code>, <code>/export last season</code>, <code>/export contest</code>, <code>/export tournaments March</code>, a contest’s code, or a race’s id from <code>/history races</code>.
export-unreadable = I cannot read “{ $word }” as dates or a race’s id. Try <code>/export March</code> or <code>/export 2027-03-01..2027-03-15</code>.
export-no-event = I find no such event here. <code>/history races</code> lists the races. For a year, send <code>/export 2027-01..2027-12</code>.
export-too-long = That is over { $count } rows. Ask for fewer days.
export-too-often = That is { $count } files in { $seconds } s. Wait a little.
button-export = Get it as .{ $format }
choice-csv = CSV
choice-xlsx = Excel
option-dates = A month or a range, such as March or 2027-03-01..2027-03-15
option-file = The kind of file
export-empty = That table is empty, so there is nothing to export.
export-forbidden = The file is missing, because I may not send files here. Allow that, and ask again.

words-season = season seasons
words-current = current now
words-last = last previous prev past
words-champions = champions champion champs winners titles
words-yesterday = yesterday
words-page = page p
words-csv = csv export file
words-xlsx = xlsx xls excel
words-since = since
words-year = year
