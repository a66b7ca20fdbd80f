### Machine-translated from the English file of the same name, which has the comments.

heading-shared = <b>{ $mode }</b> { $size }×{ $size } · { $goal }
heading-duel = <b>Duelo: { $mode }</b> { $size }×{ $size } · { $goal }
heading-daily = <b>Diario { $day }: { $mode }</b> · { $goal }
heading-practice = <b>Práctica { $day }: { $mode }</b> · { $goal }
heading-tutorial = <b>Tutorial { $number }/{ $count }</b>
against-bot = bot { $level }
unranked = no puntúa
rule-sum10 = Busca cuatro casillas en línea cuya suma sea múltiplo de 10.
rule-progression = Busca tres o más casillas en línea cuyas cifras, ordenadas, suban por igual: 1 3 5 o 4 4 4.
rule-twins = Busca tres o más cifras iguales en línea, o una suma gemela de cuatro: 1 1 9 9 o 2 5 5 8.

how-plain = Escribe en orden las casillas de una línea (A1 es la de arriba a la izquierda)
how-unsure = Escribe en orden las casillas de una línea (A1: arriba a la izquierda; ¿no contesto? Responde al tablero o usa { $command })
how-replies = Responde al tablero con las casillas de una línea, en orden (A1: arriba a la izquierda), o usa { $command }
taps-none = { "." }
taps-on_board = { "." } O tócalas bajo el tablero y pulsa Jugar.
taps-private = { "." } O pulsa Jugar y elígelas.
how-privately = Pulsa Jugar y elige en orden las casillas de una línea, o escríbelas en /move.
how-none =
    { $picker ->
        [private] Pulsa Jugar y elige en orden las casillas de una línea.
       *[other] Toca en orden las casillas de una línea y pulsa Jugar.
    }
news-move = { $name }: { $what }
news-mistake = ✗ { $name }: { $what }
news-played = ✓ { $cells } +{ $points }
news-undo = { $name } deshizo una jugada.
news-pass = { $name } pasó.
news-timeout = { $name } se quedó sin tiempo.
news-resign = { $name } se rindió.
news-more = … y { $count } más
last-cells = Aún libres: <b>{ $cells }</b>.
standing =
    { $place }. { $name }: { $cells ->
        [one] { $cells } casilla
       *[other] { $cells } casillas
    }, { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
hint-1 = 💡 Empieza en { $cells }.
hint-2 = 💡 Empieza en { $cells } y busca esta figura: { $shape }.
hint-3 = 💡 Juega <code>{ $cells }</code> ({ $shape }). Sus casillas no cuentan para la clasificación.
game-complete = 🏁 ¡Tablero completo!
game-stopped = La partida se detuvo.
game-won = 🏆 Gana <b>{ $names }</b>.
game-tied = 🏆 <b>{ $names }</b> comparten el primer puesto.
game-before = Última partida: { $result }
points-alone = Puntos: { $points }.
par-found =
    Puntos: { $points }. Par (el mejor hallado): { $par }. Es el { $percent }% del par{ $hinted ->
        [0] { "." }
       *[other] , con pistas.
    }
par-proven =
    Puntos: { $points }. Par (máximo probado): { $par }. Es el { $percent }% del par{ $hinted ->
        [0] { "." }
       *[other] , con pistas.
    }
par-together-found =
    Puntos entre todos: { $points }. Par (el mejor hallado): { $par }. Es el { $percent }% del par{ $hinted ->
        [0] { "." }
       *[other] , con pistas.
    }
par-together-proven =
    Puntos entre todos: { $points }. Par (máximo probado): { $par }. Es el { $percent }% del par{ $hinted ->
        [0] { "." }
       *[other] , con pistas.
    }
board-legend = { "[" }8] está usada, «8» es una pista y un punto no se puede usar.
board-legend-marked = { "[" }8] está usada, (8) sigue libre, «8» es una pista y un punto no se puede usar.
board-alt = Un tablero de { $size } por { $size }, con columnas desde la A y filas desde el 1. Filas: { $rows }. Usadas: { $used } de { $reachable }. { $cells }
cells-counted = Las casillas cuentan para la clasificación.
cells-partly-counted = Solo cuentan para la clasificación las casillas que ninguna pista reveló.
cells-given-away = Las pistas revelaron todas las jugadas, así que nada cuenta para la clasificación.
win-uncounted = Una victoria cuenta con dos que puntúen, más de medio tablero usado y una ventaja sin pistas.
