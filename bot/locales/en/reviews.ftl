### Reviews, and the plot of a player's share of par.

command-review = See which of your moves cost most, and what was better
button-review = Review
review-started = Going through your moves… The review will appear here in a few seconds.
review-progress = Going through your moves… { $percent }%
review-no-moves = You made no move in that game, so there is nothing to review.
review-busy = Other reviews are ahead of yours just now. Try again in a moment.
review-failed = Sorry, that review did not work out. Please try again.
limit-reviews = Slow down a little: a chat may ask for { $count } reviews in { $seconds } s.

reviewed = <b>Review</b> · { $name }
reviewed-points = You scored { $points }.
reviewed-of-par = You scored { $points }, which is { $percent }% of par ({ $par }).
reviewed-stopped = Finished well from where it stopped, the game would have scored { $points }.
reviewed-flawless = I found nothing better than any of your moves.
reviewed-best = <b>Your best was move { $number }</b>: { $what }

mistake-alone = <b>Move { $number }</b> cost { $lost ->
        [one] { $lost } point
       *[other] { $lost } points
    } by the end.
mistake-against = <b>Move { $number }</b> cost { $lost ->
        [one] { $lost } point
       *[other] { $lost } points
    } against your rival.
mistake-moves = Played <code>{ $played }</code> +{ $points }, better <code>{ $better }</code> +{ $more }.

idea-fresh = { $fresh ->
        [2] Two
        [3] Three
       *[4] Four
    } fresh cells were there, and your move had { $yours }.
idea-twin-sum = A twin sum with one used cell scores 8, and spends only three fresh ones.
idea-longer = A line of { $length } was there, and every cell in it scores, fresh or used.
idea-equal = Equal digits score a point each, fresh or used, and one more.
idea-richer = On fresh cells a twin sum scores more than equal digits do.
idea-reuse = Used cells score again: spending { $fresh } fresh { $fresh ->
        [one] cell
       *[other] cells
    } instead of { $yours } leaves more moves.
idea-stranded = Your move stranded { $cells }: it could then only be taken alone, not in { $other } for +{ $points }.
idea-awkward = { $cells } is hard to use: { $other } takes it for +{ $points }, but after your move the best finish gets +{ $instead } with it.
idea-spoiled = Your move used up { $cells }, which the better finish spends on { $other } for +{ $points }.
idea-opened = Your move left your rival { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, starting with { $other }, and the better one leaves { $instead }.
idea-follow-up = It keeps { $other } for your second move: +{ $points } instead of +{ $instead }.

tried-best = Yes! { $cells } +{ $points } wins back { $gain ->
        [one] { $gain } point
       *[other] { $gain } points
    }.
tried-better = Better: { $cells } +{ $points } wins back { $gain } of the { $lost } points.
tried-no-better = { $cells } scores +{ $points }, but I find it no better than your move. Try another.

panel-played = Move { $number }: +{ $points }
panel-better = Better: +{ $points }
panel-best = Best, move { $number }: +{ $points }

stats-par = Share of par: { $percent }% in the last solo game{ $games ->
        [1] {""}
       *[other] , { $trend }% over the last { $games }
    }
plot-of-par = Share of par, last { $games } games
plot-to-come = Finish two games on your own to see your share of par over time.
