### The questions before a tap that cannot be taken back.

confirm-resign = Resign, and lose this duel?
confirm-pass = Pass your turn? If your rival passes too, the duel ends.
confirm-finish = Finish now? You keep your points, but cannot go on with this game.
confirm-giveup = Give this puzzle up, and see the way?
confirm-endrush = End this game now? The score stands.
confirm-hint = Take a hint? It brings the cost to { $percent }% of your next move’s points.
confirm-go = Start the race? Nobody can join after that.
confirm-ending = That would end the game that you are playing ({ $game }). Go ahead?
confirm-done = Done.
confirm-cancelled = Nothing has changed.
confirm-too-late = That question is too old, so I did nothing. Press the first button again.
button-yes = Yes
button-no = No
