### Machine-translated from the English file of the same name, which has the comments.

no-game = No hay ninguna partida aquí. Empieza una con /newgame.
own-game-elsewhere = Tu partida está abierta en otro sitio. Envía <code>{ $command }</code> para seguirla, o /newgame para jugar en este chat.
no-shared-game = Aquí no hay una partida para todos. Empieza una con /newgame: las demás seguirán a su lado.
stop-which = Hay varias partidas aquí. Envía /stop como respuesta al tablero de la que quieras.
game-is-over = Esa partida terminó. Empieza otra con /newgame.
game-running = Ya hay una partida aquí. Mírala con /board, o termínala con /stop.
not-here = Los admins solo permiten jugar en otros canales o temas.
opens-privately = Esto se abre donde solo tú lo ves.
admins-start = Aquí solo los admins pueden empezar una partida.
game-taken-over = Ahora { $name } está a cargo de esta partida.
may-not-stop = Esta partida puede terminarla un admin, quien la empezó si nadie más ha puntuado, o cualquiera tras { $minutes } minutos sin jugadas.
menu-mode = Elige un modo, o un tamaño para { $mode }. Para ambos, envía <code>/newgame gemelos 8</code>.
other-modes = Otros modos
newgame-started = Empieza la partida.
newgame-confirm = Hay una partida en curso, con { $used } de { $of } casillas usadas. ¿Terminarla y empezar otra? Sus casillas y puntos se conservan. También puedes enviar antes /stop.
newgame-replaced = La partida anterior se terminó para empezar otra.
newgame-kept = La partida sigue.
board-empty = Pon las cifras tras board=, con / entre las filas: <code>board=1234/5678/9123/4567</code>
board-fault-not_digit = Un tablero solo lleva las cifras del 1 al 9, y «{ $detail }» no es una.
board-fault-zero = Un tablero lleva las cifras del 1 al 9, nunca el 0.
board-fault-not_square = Ese tablero no es cuadrado: sus filas tienen { $detail } cifras. Necesita tantas filas como cifras tiene cada una.
board-fault-size = Un tablero mide de 4 a 12 casillas de ancho, no { $detail }.
board-other-size = Esas cifras forman un tablero de { $size }×{ $size }, no de { $asked }×{ $asked }. Omite el tamaño.
board-no-groups = Ese tablero no tiene ningún grupo válido en { $mode }, así que no habría jugadas.
board-in-play = Ese tablero se está jugando para una clasificación, o es un acertijo que aún no has resuelto. Prueba cuando acabe esa partida, o el día del diario.
review-no-game = Aquí aún no se ha jugado ninguna partida. Empieza una con /newgame.
review-no-daily = No tienes ningún diario anterior que repasar.
review-live = Esa partida sigue en curso. Esto se abre cuando termine.
replay-empty = Esa partida no tiene jugadas que repetir.
replay =
    <b>Repetición</b>: { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }, { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }.
replay-alt = Animación de una partida, jugada a jugada. Jugadas: { $moves }.
solve-started = El solucionador está trabajando. Su partida aparecerá aquí.
solution-found = <b>La partida del solucionador</b> (la mejor hallada). Puntos: { $points }, jugadas: { $moves }.
solution-proven = <b>La partida del solucionador</b> (máximo probado). Puntos: { $points }, jugadas: { $moves }.
share =
    Envía esto en cualquier chat con el bot para jugar el mismo tablero:
    <code>/newgame { $mode }{ $step ->
        [any] { "" }
       *[other] { " " }step={ $step }
    } { $goal } board={ $board }</code>
    Para el cuadro de comandos de Discord:
    <code>/newgame mode:{ $mode }{ $step ->
        [any] { "" }
       *[other] { " " }step:{ $step }
    } goal:{ $goal } board:{ $board }</code>
