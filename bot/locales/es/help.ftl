### Machine-translated from the English file of the same name, which has the comments.

start =
    <b>Number Labyrinth</b> es un juego de ingenio en un tablero de cifras. Busca casillas que formen una línea de pasos iguales y cuyas cifras cumplan una regla, a solas o contra tus amigos.

    ¿Primera vez? Haz el /tutorial. O empieza con /newgame, y mira lo demás en /help.
greeting = ¡Hola! Traigo <b>Number Labyrinth</b>, un juego de ingenio para todo el chat. Empieza con /newgame, o apréndelo en un minuto con /tutorial.
add-to-group = Añadirme a un grupo
allow-plain-telegram = Hazme admin y también valdrá escribir solo las casillas.
allow-plain-discord = Escribir solo las casillas vale si me mencionas, o cuando mi dueño active el intent Message Content.
help-line = /{ $name } – { $what }
help-topic-game = <b>En una partida</b>: { $commands }
help-topic-learning = <b>Para mejorar</b>: { $commands }
help-topic-rivals = <b>Duelos y carreras</b>: { $commands }
help-topic-events = <b>Eventos</b>: { $commands }
help-topic-tables = <b>Tablas</b>: { $commands }
help-topic-personal = <b>Para ti</b>: { $commands }
help-topic-admins = <b>Para admins</b>: { $commands }
button-commands = Más órdenes
help-newgame = /newgame admite, en cualquier orden: suma, progresión o gemelos; un tamaño de 4 a 12; casillas o puntos; amable o clásico. Por ejemplo, <code>/newgame gemelos 8 puntos</code>. Una progresión puede fijar su paso, de 0 a 4: <code>paso 2</code>.
help-duel = /duel admite un nombre, o un nivel para el bot: <code>/duel bot fácil</code>, medio o difícil.
rules =
    <b>Reglas</b>
    Elige en orden tres o más casillas en línea: recta, esquina, cuadrado, rombo o zigzag. Los pasos miden lo mismo; las casillas no tienen que tocarse. Las cifras cumplen el modo, en cualquier orden.

    { $modes }

    Una suma gemela es múltiplo de 10, con dos cifras distintas como mucho o justo dos 5. Una progresión puede fijar su paso, de 0 a 4.

    Cada casilla es de quien la usó primero. Puedes repetirla si la jugada tiene una libre. Al agotarse las útiles, gana quien tenga más casillas, o más puntos si esa es la meta.

    Las sumas dan 1, 3, 6 o 10 puntos según las casillas libres; una gemela con tres libres da 8. Lo demás, un punto por casilla, y otro si son iguales.

    Basado en «MVB Number Labyrinth».
rules-mode = <b>{ $mode }</b>: { $rule }
rules-alt = Líneas en cuadrículas pequeñas. Una fila, una esquina y un cuadrado de casillas contiguas; luego una recta, una esquina, un cuadrado, un rombo y un zigzag con pasos más largos.

lesson-sum = Una jugada es una línea de casillas, nombradas en orden. En Suma 10, cuatro casillas deben <b>sumar</b> 10, 20 o 30, como 1+2+3+4. Juégalas: <code>{ $example }</code>.
lesson-straight = ✓ ¡Suman bien! Otros modos tienen otras reglas. Aquí las cifras deben ser iguales: busca tres 7 en <b>línea recta</b>, desde { $cell }.
lesson-corner = ✓ ¡Una recta! Las líneas pueden girar. Una <b>esquina</b> son tres casillas en ángulo recto. Busca una de cifras iguales, desde { $cell }.
lesson-square = Ahora recorre un <b>cuadrado</b> de cuatro cifras iguales, desde { $cell }.
lesson-long = ✓ ¡Un cuadrado! Las casillas <b>no tienen que tocarse</b> si los pasos miden lo mismo. En Progresión las cifras suben por igual: salta por 2, 4, 6 desde { $cell }.
lesson-zigzag = Un <b>zigzag</b> alterna dos pasos. Sigue 1, 2, 3, 4 desde { $cell }.
lesson-fresh = ✓ ¡Un zigzag! Una última idea, en Suma 10. Primero juega cuatro casillas que sumen 10, desde { $cell }.
lesson-reuse = Puedes <b>repetir una casilla</b> si la jugada tiene además una libre. Empieza en { $cell } y suma 20.
tutorial-answer = 💡 Prueba <code>{ $example }</code>.
tutorial-other-move = { $what } valdría en una partida, pero esta lección pide otra cosa. Prueba <code>{ $example }</code>.
tutorial-not-equal = buena línea, pero esta lección pide cifras iguales, y estas son { $digits }.
tutorial-done = 🎉 ¡Ese es todo el juego! Empieza con /newgame, o prueba un /puzzle o el /daily de hoy. Los detalles, como el rombo, las sumas gemelas y los puntos, están en /rules.
tutorial-stopped = El tutorial se detuvo. Envía /tutorial para repetirlo.
privacy =
    <b>Privacidad</b>
    Guardo tu id y tu nombre visible, tu nombre de usuario, el día de tu primera visita y la hora de la última, tus jugadas y resultados, tu idioma y tu recordatorio si los elegiste, y el id y los ajustes de este chat. Los mensajes normales nunca se guardan ni se registran; una orden o jugada solo se conserva hasta atenderla.

    /forgetme borra tu nombre y tus resultados en todas partes. Si un grupo te ha vetado o el dueño te ha puesto en una lista, queda un hash con clave de tu id. Los datos de un grupo se borran { $days } días después de que me quiten de él. Las copias de seguridad y lo demás dependen del dueño de este bot.
forget-confirm = Esto te rinde en cualquier duelo que estés jugando y borra para siempre tu nombre, resultados, ratings, títulos, racha, idioma y recordatorio de todos los chats. Tus jugadas quedan en las partidas de otros como de «alguien». Para seguir, pulsa el botón o envía <code>/forgetme confirm</code>.
forget-done = Tu nombre y tus resultados se han borrado. Puedes volver a jugar desde cero, pero un diario que ya empezaste no da un segundo intento.

command-newgame = Empezar una partida
command-move = Jugar: nombra en orden las casillas de una línea
command-board = Ver otra vez el tablero, o como texto
command-hint = Pedir una pista; repite para otra más clara
command-undo = Deshacer tu última jugada, a solas
command-stop = Terminar antes la partida
command-leaderboard = Los mejores de este chat
command-stats = Tus estadísticas aquí
command-daily = Jugar el tablero de hoy, o practicar uno pasado
command-finish = Terminar tu diario o tu carrera, con sus puntos
command-duel = Retar a un jugador, a cualquiera o al bot
command-accept = Aceptar un reto a duelo
command-pass = Pasar el turno en un duelo
command-resign = Rendirse en un duelo
command-replay = Volver a ver la última partida
command-solve = Ver al solucionador en el último tablero
command-share = La línea que abre el último tablero en otro chat
command-tutorial = Aprender el juego en un minuto
command-rules = Las reglas y las cinco figuras
command-settings = Idioma y otros ajustes, para admins
command-privacy = Qué guarda el bot
command-forgetme = Borrar tu nombre y tus resultados
command-help = Ver las órdenes
command-start = Qué es este juego
option-mode = La regla que deben cumplir las cifras
option-size = El ancho del tablero, de 4 a 12
option-goal = Qué decide quién gana
option-deal = Un tablero amable se puede completar con casillas contiguas
option-board = Tus propias cifras, con / entre las filas; no puntúa
option-cells = Las casillas de una línea, en orden y con espacios. A1: arriba a la izquierda
option-format = Ver el tablero como texto
option-period = El periodo
option-order = Por qué se ordena
option-table = Los ratings de duelos o el diario de hoy, en vez de la tabla habitual
option-player = A quién retar; omítelo para retar a cualquiera
option-bot = Jugar contra el bot en este nivel
option-day = Un día pasado para practicar: ayer, o una fecha UTC como 2027-03-01
option-game = Tu último diario terminado, en vez de la última partida del chat
option-setting = El ajuste que ver o cambiar
option-value = Su nuevo valor
