### Machine-translated from the English file of the same name, which has the comments.

confirm-resign = ¿Rendirte y perder este duelo?
confirm-pass = ¿Pasar el turno? Si tu rival también pasa, el duelo termina.
confirm-finish = ¿Terminar ya? Conservas tus puntos, pero no podrás seguir esta partida.
confirm-giveup = ¿Abandonar este acertijo y ver la solución?
confirm-endrush = ¿Terminar ya esta partida? El resultado se conserva.
confirm-hint = ¿Pedir una pista? El coste sube al { $percent }% de los puntos de tu próxima jugada.
confirm-go = ¿Empezar la carrera? Después nadie podrá unirse.
confirm-ending = Eso terminaría la partida que estás jugando ({ $game }). ¿Seguimos?
confirm-done = Hecho.
confirm-cancelled = No ha cambiado nada.
confirm-too-late = Esa pregunta es muy antigua, así que no hice nada. Pulsa otra vez el primer botón.
button-yes = Sí
button-no = No
