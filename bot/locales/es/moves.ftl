### Machine-translated from the English file of the same name, which has the comments.

move-described = { $cells }, { $shape }, { $arithmetic }, <b>+{ $points }</b>
move-played = ✓ { $what }
arithmetic-sum10 =
    { $sum } = { $total }{ $twin ->
        [1] { " " }(suma gemela)
       *[other] { "" }
    }
arithmetic-progression = { $sorted } (paso { $step })
arithmetic-twins =
    { $different ->
        [1] { $sorted } ({ $twin ->
            [1] iguales, y suma gemela
           *[other] iguales
        })
       *[other] { $sum } = { $total } (suma gemela)
    }
refused = { $cells }: { $why }
try-order = Las mismas casillas valen en este orden: <code>{ $cells }</code>
step =
    { $start }→{ $end } va { $across ->
        [0] { $down } en vertical
       *[other] { $down ->
            [0] { $across } de lado
           *[other] { $across } de lado y { $down } en vertical
        }
    }
refusal-off_board = { $cell } no está en el tablero, que va de A1 a { $last }.
refusal-repeated_cell = { $cell } aparece dos veces. Nombra cada casilla una vez.
refusal-too_few_cells = una línea necesita al menos tres casillas, y esta tiene { $count }. Nómbralas todas, no solo los extremos.
refusal-unequal_sides = los pasos deben medir lo mismo, pero { $first }, y { $second }.
refusal-not_right_angle = tres casillas deben ir rectas o girar en ángulo recto, y el giro en { $cell } no lo es.
refusal-tilted_zigzag = este zigzag está inclinado. Debe seguir una fila, una columna o una diagonal.
refusal-no_shape = los pasos son iguales, pero no es recta, esquina, cuadrado, rombo ni zigzag. Mira /rules.
refusal-not_progression = buena línea, pero { $sorted } suben de { $rises }, no con un mismo paso.
refusal-needs_four_cells = buena línea, pero este modo pide justo cuatro casillas, no { $count }.
refusal-not_all_equal = buena línea, pero { $sorted } no son iguales, y una suma gemela lleva justo cuatro casillas.
refusal-sum_not_multiple_of_10 = { $sum } = { $total }, que no es múltiplo de 10.
refusal-too_many_different = { $sum } = { $total }, pero una suma gemela tiene como mucho dos cifras distintas, o justo dos 5. Esta tiene { $different } distintas.
refusal-nothing_new = todas ya son de { $names }. Una jugada necesita una casilla libre.

short-off_board = no hay { $cell }
short-repeated_cell = { $cell } dos veces
short-too_few_cells = pocas casillas
short-unequal_sides = pasos desiguales
short-not_right_angle = no es ángulo recto
short-tilted_zigzag = zigzag inclinado
short-no_shape = figura no válida
short-not_progression = suben desigual
short-needs_four_cells = deben ser cuatro
short-not_all_equal = no son iguales
short-sum_not_multiple_of_10 = suman { $total }
short-too_many_different = no es suma gemela
short-nothing_new = ya son de { $names }
short-digits = casillas, no cifras
too-late = la partida ya había terminado
unreadable-empty = ¿Qué casillas? Nombra en orden las de una línea. A1 es la de arriba a la izquierda.
unreadable-word = «{ $word }» no es una casilla. Una casilla es una letra y un número: A1 es la de arriba a la izquierda.
unreadable-digits = Nombra casillas, no cifras: la letra de la columna y el número de la fila. El { $digit } de arriba a la izquierda es A1.
unreadable-letter = Las columnas son letras latinas, y «{ $word }» podría ser más de una. Usa las letras de encima del tablero.
form-title = Tu jugada
form-example = Las casillas en orden. A1: arriba a la izquierda
pick-empty = No hay nada elegido. Toca en orden las casillas de la línea y pulsa Jugar.
pick-cells = { $cells } ({ $digits })
pick-row = Columna { $column }: ahora elige la fila.
pick-column-first = Toca primero la letra de una columna y luego el número de una fila.
pick-nothing = Toca primero unas casillas y luego pulsa Jugar.
hint-wait = Hay más gente jugando, así que esta pista se abre tras un minuto sin jugadas ni pistas: faltan { $seconds } s.
undo-nothing = No hay ninguna jugada que deshacer.
undo-not-alone = Solo se puede deshacer si todas las jugadas de la partida son tuyas.
undo-not-starter = Al deshacer, la partida dejaría de puntuar para todo el chat. Lo decide quien la empezó o un admin, o tú tras { $minutes } minutos sin jugadas.
undo-group = Al deshacer, la partida deja de puntuar para todo el chat. Para seguir, pulsa el botón o envía <code>/undo confirm</code>.
undo-daily = Al deshacer, el intento de hoy no puntúa: sin resultado ni racha. Para seguir, pulsa el botón o envía <code>/undo confirm</code>.
undo-done = Jugada deshecha. Esta partida ya no cuenta para la clasificación.
undo-done-unranked = Jugada deshecha.
judged-on-tutorial = Eso fue en el tablero de tu tutorial. /stop sale del tutorial.
judged-on-shared = Eso fue en el tablero compartido, no en el de tu tutorial.
judged-on-duel = Eso fue en el tablero de tu duelo. Para el compartido, respóndele o usa sus botones.
judged-on-practice = Eso fue en tu tablero de práctica. Para el compartido, usa sus botones.
judged-on-daily = Eso fue en tu tablero del día. Para el compartido, usa sus botones.
pick-by-column = No hay nada elegido. Toca la columna y la fila de cada casilla, en el orden de la línea, y pulsa Jugar.
