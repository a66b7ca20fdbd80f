### What the web board's server says. The page's own labels are in web.ftl.

## Why a page is turned away.

site-needs-name = Choose a name to play under.
site-name-taken = Someone in this room has that name. Choose another.
site-bad-link = This link is damaged or too old. Send /play in your chat for a new one.
site-bad-invitation = This invitation is damaged or too old. Ask your friend for a new one.
site-bad-private-link = This private link is damaged, or a newer one has replaced it. Make another on a device where you are signed in.
site-another-guest = This browser plays as { $present }, and the link is for another guest, { $owner }. The two are never merged. If you switch, { $present } stays in this browser, and is back when you sign out.
site-no-page = There is no page at this address. If you followed a link, it is damaged, so ask for a new one.
site-bad-launch = Telegram’s sign-in is damaged or too old. Close this page, and send /play in your chat to open it again.
site-not-understood = The server did not understand this page. Reload it.
site-not-a-member = This game is for the members of its group. If you are one, send /play there.
site-no-guests = This board opens from a chat. Send /play to the bot for your link.
site-code-in-chat = This link is played in a chat. Open the bot in private, and send it: /start { $code }
site-ended = Your link has ended. Send /play in your chat for a new one.
site-crowded = The server is full just now. This page will keep trying.
site-room-full = This room is full.
site-no-more-guests = The server has no room for new guests just now. Try again later.
site-too-many-new-guests = Too many new guests have come from your network today. Try again tomorrow, or from another network.
site-too-many-pages = You have too many boards open. Close one.
site-busy = I am too busy just now, so that was not done. Try again in a moment.
site-too-fast = Slow down a little.

## What only the page can ask for.

site-challenge = ⚔️ { $name } challenges { $rival }: { $mode }, { $size }×{ $size }, { $clock } a turn.
site-invite-in-chat = This game is for the chat’s members. They can join it with /play.
site-forget-in-chat = Send /forgetme in your chat.
site-forget-confirm = This removes your name, scores and own games from every room, for good, and resigns any duel. Your moves stay in other people’s games as “someone”. A room with nobody left is deleted.
site-private-link-in-chat = On another device, send /play in your chat.
site-private-link-confirm = You already have a private link, and it cannot be shown again. A new one stops it from working, and signs you out on your other devices.
site-sign-out-guest = Your rooms and games are kept, but only your private link brings you back. If you have not saved it, make a new one first.
site-sign-out-chat = This ends all of your links to the board, on every device. Your games are kept, and /play gives you a new link.
site-own-chat = Your chat with the bot
site-room-of = { $name }’s room
site-group = Your group
site-group-with = Group with { $names }
site-no-such-rival = That player is not here.
site-no-daily = The daily board is only for those who come from a chat.
site-moved-on = The game has moved on since you pressed that, so nothing was done.
site-confirm-stop = This ends the game for everyone. Its cells and points stay.
site-daily-terms = The link leads to the daily itself. It shows nothing of your moves.
site-solver = Solver

## In place of chat's texts that name a command or do not suit a page. `bot/web/wording.py` pairs them.

site-game-is-gone = That game is no longer here.
site-game-is-over = That game is over.
site-no-shape = the steps are equal, but this is no straight line, corner, square, rhombus or zigzag.
site-game-running = A game is already running here. Finish it, or choose End game in the menu.
site-admins-start = Only admins may start a game here, and they do it in the chat.
site-may-not-stop = This game can be ended by its starter while nobody else has scored, or by anyone after { $minutes } minutes with no move. Among guests, the room’s host, marked ★, can always end it.
site-newgame-confirm = A game is running, with { $used } of { $of } cells used. End it and start a new one? Its cells and points stay.
site-undo-daily = Undo makes today’s attempt unranked: no result and no streak. Go ahead?
site-solve-started = The solver is at work…
site-duel-yourself = You cannot duel yourself. Try the bot.
site-no-challenge = That challenge is no longer waiting.
site-no-rematch = There is no finished duel to play again.
site-no-duel = No duel is running here.
site-duel-first = Finish your duel first, or resign.
site-resign-instead = You are playing this duel. To leave it, resign.
site-daily-paused = This attempt is paused. Open the daily to go on.
site-daily-expired = That daily’s day is over, and its points are banked. Open the daily for today’s board.
site-no-daily-running = You have no daily running here.
site-use-finish = You have one attempt at the daily. Finish ends it with the points that you have.
site-daily-locked = A daily’s replay and solution unlock when its day ends, at 00:00 UTC.
site-awaits-par = Finished. Points: { $points }. Par is being worked out.
site-tutorial-done = 🎉 That is the whole game! Now try the shared one.
site-lesson-straight = A move is a line of cells. In this lesson their digits must be equal. These three 7s lie on a straight line: drag through them and let go.
site-lesson-long = ✓ A square! Now do not drag: tap 2, 4 and 6 from { $cell }, then press Play. Cells need not touch, if the steps are equally long. In Progression the digits rise evenly.
site-too-few = a move needs at least three cells, or four in Sum 10, and this has { $count }.
site-practice-not-over = { $day } is not over by UTC, so its board is not for practice yet.
site-remind-privately = The bot cannot write to you first. Send it any message in private, and then come back here.
site-review-later = Replay and solution unlock at 00:00 UTC.
site-tutorial-stopped = The tutorial was stopped.
site-empty-table = No ranked cells yet.
site-empty-duels = No rated duels yet.
site-empty-races = No rated races yet.
site-engaged = You are already in a duel or a race. Finish it or leave it first.
site-no-race = No race is waiting or running here.
site-race-running = There is a race here already. Join it, or wait for its end.
site-not-racing = You have no board in this race.
site-race-goes-on = Others are racing, so the race goes on. Finish ends your own part.
site-finish-race = You are racing. Finish ends your part with the points that you have.
site-contest-closed = This invitation is too old: its time is up. Ask for a new one.
site-contest-terms = One attempt. Everyone with this link sees your name and score.
site-contest-paused = This board is paused. Press Resume.
site-contest-locked = While this invitation is open, only its player can look back on this game.
site-contest-use-finish = You have one attempt at this board. Finish ends it with the points that you have.
site-contest-board-kept = That board belongs to an open invitation. Only those who have finished it can look at it.
site-invite-not-solo = An invitation needs a finished game in which you alone scored points.
site-duel-link-terms = The first to open this link within { $within } plays you, and moves first. The duel is not rated.
site-too-many-links = You have { $count } links waiting. To withdraw them, open one from Home.
