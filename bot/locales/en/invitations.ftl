### Invitations: the card, a friend's copy, the table, and the sender's news.

command-invite = Invite a friend to beat your last score
command-contest = A contest’s or an invitation’s table; admins open one with new
option-code = The code from an invitation
button-invite = Invite a friend
button-enter = ▶ Play
button-resume = Go on
button-return = Rematch
button-table = Table
button-contest = Table
button-hush = Stop these

card-board = { $mode } { $size }×{ $size }
card-daily = Daily { $day }: { $mode }
card-lead = 🎯 <b>{ $name }</b> scored <b>{ $points }</b> in Number Labyrinth ({ $board }). Can you beat that?
card-unplayed = 🎯 <b>{ $name }</b> invites you to a new board in Number Labyrinth ({ $board }). Who will score more?
card-call = Can you beat it?
card-aids = That score had help: { $aids }.
aid-hints = hints
aid-undo = undo
aid-known = a board known beforehand
card-terms = One attempt, with no help, until { $until }. Everyone who has this link sees the names and scores of those who play.
card-page = In a browser: { $link }
card-command = Or send this to the bot in private: <code>/start { $code }</code>
card-send = Send to a friend
invite-nothing = Finish a game on your own first, such as /newgame or /daily. Then /invite asks a friend to beat its score.
invite-not-solo = An invitation needs a finished game in which you alone scored points. Yours are in /history.
invite-not-sender = Only the sender of that invitation can do that.

heading-contest = <b>Beat the score: { $mode }</b> { $size }×{ $size }
label-contest = Invitation: { $mode }
judged-on-contest = That was judged on your contest’s board.
contest-lines = A line goes in equal steps: a row, a column or a diagonal, say, or round a square.
contest-example-sum10 = For example, 4 8 7 1 side by side make 20.
contest-example-progression = For example, 5 1 3 side by side sort to 1 3 5.
contest-example-twins = For example, 7 7 7 side by side.
contest-to-beat = 🎯 To beat: <b>{ $name }</b>, { $points }.
contest-against = 🎯 <b>{ $name }</b> is playing this board too, and has { $points } so far.
contest-terms = You have one attempt. Once you move or finish, everyone who has this link sees your name and score.
contest-withdrawn = This invitation has been withdrawn, so the score goes in no table.
contest-own-set = Your score is in the table, for a friend to beat.
versus-ahead = 🏆 You win! You: <b>{ $own }</b>. { $name }: <b>{ $theirs }</b>.
versus-behind = { $name } stays ahead. You: <b>{ $own }</b>. { $name }: <b>{ $theirs }</b>.
versus-level = A draw! You: <b>{ $own }</b>. { $name }: <b>{ $theirs }</b>.
versus-open = You: <b>{ $own }</b>. { $name } has <b>{ $theirs }</b> so far, and has not finished.

contest-title = <b>{ $board }</b>, from { $name }
contest-until = Open until { $at }.
contest-ended = Closed on { $at }.
contest-closed = This invitation is too old: its time is up. Ask for a new one, or try today’s /daily.
contest-had-attempt = You have played this board, and each player has one attempt.
contest-no-code = I do not know that code. It may be damaged, used or withdrawn, so ask for it again.
contest-not-a-code = “{ $word }” is not a whole code. Copy it from the invitation, or send /contest alone for your last. To open one, send <code>/contest new</code>.
contest-none = There is no contest here. An admin opens one with <code>/contest new</code>, and /invite asks a friend to beat your score.
contest-privately = This board is for your eyes only. Open it in a private chat with me.
contest-paused = This board is paused. Press Go on, or open its link again.
contest-locked = While this invitation is open, only you can look back on your game, in a private chat with me.
contest-no-help = This is played with no hints and no undo.
contest-use-finish = You have one attempt at this board. To end it and keep your points, send /finish.
contest-board-kept = That board belongs to an open invitation or a live contest. Those who have finished an invitation can look at it, in a private chat with me.

invite-played = 🎯 Your invitation has been played!
invite-digest = 🎯 { $count ->
        [one] One more friend has
       *[other] { $count } more friends have
    } finished your invitation.
invite-hushed = I will send no more about this invitation. /contest still shows its table.
rematch-offer = ⚔️ <b>{ $name }</b> offers you a rematch on a new board: { $board }.
rematch-offered = A new board! I have offered it to your friend too.
rematch-unsent = A new board! When you finish, send it to your friend with Invite a friend.
rematch-played = You have played that rematch. /contest shows its table.
