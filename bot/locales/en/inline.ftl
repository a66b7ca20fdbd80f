### Telegram's profile of the bot, and games in chats where the bot need not be a member.

profile-description =
    A puzzle on a board of digits: find cells that form a line and whose digits fit a rule.

    Learn it in a minute, then play the daily board, solve puzzles or duel a friend. Add me to a group, or type my name in any chat to play right there.
profile-short-description = Find lines on a board of digits. A daily puzzle, duels and races, alone or with friends in any chat.

inline-title-shared = Shared board: { $mode } { $size }×{ $size }
inline-about-shared = Everyone here plays. Type a mode or a size to change it: twins 5
inline-title-duel = Duel: { $mode } { $size }×{ $size }
inline-about-duel = Two players take turns, for points
inline-card-title = Beat my score
inline-offer-shared =
    🧩 <b>Number Labyrinth</b>: { $mode }, { $size }×{ $size }.
    One board for everyone here. Whoever takes the most cells wins.
inline-offer-duel =
    ⚔️ <b>Number Labyrinth</b> duel: { $mode }, { $size }×{ $size }, for points.
    The first two to press the button play.
inline-button-shared = ▶ Deal the board
inline-button-duel = ⚔️ I’m in
inline-waits = ⚔️ <b>{ $name }</b> is waiting for a rival.

## Toasts, of 200 characters at most.

inline-entered = You are in. The duel begins when someone else presses the button.
inline-duel-begins = The duel begins!
inline-begun = This game has begun. Its board is on the way.
inline-rules = Tap cells in order along a line, then Play. A line is straight, a corner, a square, a rhombus or a zigzag. Its steps are equally long, but cells need not touch.
inline-tap-again = If so, press the same button again.
inline-not-a-player = That link is for the people in that game’s chat. Press “Live board” under the game there.
