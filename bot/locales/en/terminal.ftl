### The terminal's own lines.

terminal-keys = Type a number to press a button, and /quit to leave.
terminal-talk = That is neither cells nor a command. Try /help.
terminal-too-long = That line is longer than { $kilobytes } KB.
