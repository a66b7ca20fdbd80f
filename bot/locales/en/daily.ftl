### The daily board.

daily-announced = <b>Daily board { $day }</b>: { $mode }. The same board for everyone, one attempt each, played for points.
daily-link = Play it in private: { $link }
daily-privately = The daily is played in private: use /daily where only you see the answer.
daily-unseen = Press the button to play: only you will see your board.
daily-yesterday = <b>Yesterday</b>
daily-post-offer = 📅 Post the daily here every day
daily-post-on = I will post the daily board here at { $hour }:00 ({ $zone }). Admins can change that in /settings.
daily-scores-again = Used cells score again, as long as a move has one unused cell.
daily-one-attempt = You have one attempt, until 00:00 UTC. Finish ends it early and keeps its points.
daily-hint-prices = Hints cost 25%, 50% and then all of your next move’s points.
daily-hint-costs = It costs { $percent }% of your next move, or of the hinted one if that scores more. Another hint makes it { $more }%.
daily-hint-whole = 💡 Play <code>{ $cells }</code>, a { $shape }. It costs all of your next move, or of this one if it scores more.
daily-charged = { $what } ({ $full } less { $cost } for hints)
daily-forfeited = After an undo this attempt is only practice. It lasts until 00:00 UTC.
daily-review-later = Once this day ends at 00:00 UTC, see <code>/review daily</code>, <code>/replay daily</code> and <code>/solve daily</code>.
daily-given-away = Cells that a hint gave away are not counted.
daily-paused = This attempt is paused. Send /daily to go on.
daily-expired = That daily’s day is over, and a ranked attempt’s points are banked. Send /daily for today’s board.
daily-not-running = You have no daily running here. Send /daily to begin or resume it.
daily-use-finish = You have one attempt at the daily. Send /finish to end it with the points that you have.
daily-played = You have played today’s board already. The next one opens at 00:00 UTC.
daily-locked = A daily’s review, replay, solution and board unlock when its day ends, at 00:00 UTC. Then add the word daily, as in <code>/solve daily</code>.
daily-unranked = Finished, but unranked after an undo. Points: { $points }.
daily-awaits-par = Finished. Points: { $points }. Par is being worked out: /daily shows your result in a moment.
daily-among = Among everyone that day: place { $place } of { $count }{ $percent ->
        [0] {"."}
       *[other] , ahead of { $percent }%.
    }
daily-result =
    Streak: { $streak ->
        [one] { $streak } day
       *[other] { $streak } days
    }.
daily-to-paste =
    A line to paste, free of spoilers:
    <code>{ $line }</code>
daily-line = Number Labyrinth { $day } { $percent }% { $marks }
daily-share = Share my result
daily-next = The next board opens at { $time } ({ $zone }).

## Practice on a past day’s board.

practice-terms = This is practice: it is unranked, and today’s attempt stays as it is.
practice-running = Your practice is still running here. End it first with /finish.
practice-over = Practice is over.
practice-again = Try again
practice-open = Practise
practice-offered = <b>Daily board { $day }</b> is open for practice, unranked.
practice-privately = Practice is played in private: send <code>/daily { $day }</code> where only you see the answer.
practice-not-over = { $day } is not over by UTC, so its board is not for practice yet. Send /daily for your one attempt at it.
practice-to-come = { $day } is still to come. Dates are UTC, and only a day that is over can be practised.
practice-no-board = No daily board was dealt on { $day }, since nobody played that day.
practice-which-day = I cannot read “{ $words }” as a day, so I did nothing. For practice, send <code>/daily yesterday</code>, or a date as in <code>/daily 2027-03-01</code>.
words-ereyesterday = ereyesterday
words-tomorrow = tomorrow
