"""The rules of each kind of game. The shared game's are the defaults that the others override."""
