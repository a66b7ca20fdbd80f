### /settings.

admins-only = Only admins can do that.
settings = <b>Settings</b>
settings-saved = <b>Settings</b> · saved ✓
settings-typed = Press a button, or type a change, like <code>/settings language ru</code>.
settings-one = <b>{ $name }</b>: { $value }
settings-words = <code>/settings { $name }</code> { $words }
settings-back = ← Settings
settings-wipe = Yes, wipe
settings-hour = “{ $word }” is not a whole hour. Give one from 0 to 23, or off.
settings-last-place = First allow games in some other channel or topic, by choosing “here” there.
settings-places = { $count ->
        [one] { $count } place
       *[other] { $count } places
    }, { $here ->
        [yes] this one included
       *[no] not this one
    }

setting-language = Language
setting-mode = Mode
setting-size = Size
setting-goal = Goal
setting-deal = Deal
setting-timezone = Time zone
setting-theme = Colours
setting-display = Board
setting-places = Where
setting-starters = Who starts
setting-daily = Daily post
setting-reset = Reset scores
setting-remove = Remove a player
setting-bar = Bar a player
setting-unbar = Lift a bar

about-language = Automatic follows whoever added the bot, or wrote to it first.
about-mode = The mode of a plain /newgame.
about-size = The size of a plain /newgame.
about-goal = What wins a plain /newgame.
about-deal = A friendly board can be finished with touching cells. A classic one is purely random.
about-timezone = It decides when the leaderboard’s days begin, and the daily post’s hour. You can type a large city, an abbreviation such as CET, or an offset such as UTC+5:30.
about-theme = The colours of the pictures.
about-display = Whether boards come as pictures or as text.
about-places = The channels or topics where games may run. “Here” adds this one to the list, and then only listed ones are allowed.
about-starters = Who may start a game or a duel.
about-daily = The hour, in the chat’s time zone, at which the daily board is announced here.

choice-auto = automatic
choice-friendly = friendly
choice-classic = classic
choice-dark = dark
choice-light = light
choice-pictures = pictures
choice-text = text
choice-everywhere = everywhere
choice-here = here
choice-nothere = not here
choice-anyone = anyone
choice-admins = admins
choice-off = off
choice-duels = duels
choice-daily = daily

reset-confirm = Wipe everybody’s scores, ratings and titles in this chat? It cannot be undone. Press the button or send <code>{ $command }</code>.
reset-done = The leaderboard is wiped.
remove-choose = Whose scores? For someone not shown, type <code>/settings remove</code> and their name.
remove-unknown = Nobody called “{ $name }” has played here.
remove-confirm = Wipe the scores, ratings and titles of <b>{ $name }</b> in this chat? It cannot be undone. Press the button or send <code>{ $command }</code>.
remove-done = The scores of { $name } are wiped. That does not stop them playing.
settings-follows-channel = This thread follows its channel. Choose “not here” in the channel itself.

## Bars.

barred = An admin has barred you from this group’s games. You can still play with me in private.
bar-own = You cannot bar yourself.
bar-too = Bar them too
bar-choose = Whom shall I bar from this group’s games? For someone not shown, type <code>/settings bar</code> and their name.
bar-done = <b>{ $name }</b> is barred from this group’s games. <code>/settings unbar</code> lifts the bar.
bar-nobody = Nobody is barred here.
bar-roll = <b>Barred:</b> { $names }.
bar-forgotten = { $count } forgotten by /forgetme
unbar-choose = Whose bar shall I lift? For someone not shown, type <code>/settings unbar</code> and their name.
unbar-done = <b>{ $name }</b> can play here again.
unbar-not-barred = { $name } is not barred.
unbar-forgotten = All who were forgotten
unbar-forgotten-done = Those who were forgotten can play here again.
