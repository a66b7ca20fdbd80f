### What `labyrinth setup` and `labyrinth doctor --live` write in the owner's chat.

live-owner = You are now this bot’s owner. Go back to the terminal.
live-player = Owner
live-begins = The live check begins.
live-going = The live check is under way. This game does not count, and its messages will be deleted.
live-tap = Press <b>Hint</b> under the board.
live-tapped = Your tap has arrived.
live-file = A file, as /export sends one.
live-reply = A reply. You need not answer it.
