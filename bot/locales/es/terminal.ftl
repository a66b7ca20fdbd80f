### Machine-translated from the English file of the same name, which has the comments.

terminal-keys = Escribe un número para pulsar un botón, y /quit para salir.
terminal-talk = Eso no son casillas ni una orden. Prueba /help.
terminal-too-long = Esa línea ocupa más de { $kilobytes } KB.
