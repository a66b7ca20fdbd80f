### Machine-translated from the English file of the same name, which has the comments.

command-puzzle = Resolver un acertijo de tu nivel
command-rush = Resolver cuantos acertijos puedas en tres minutos
option-again = Probar los acertijos fallados en tu última contrarreloj
choice-missed = fallados
choice-rush = contrarreloj
words-missed = fallados fallos errores
words-rush = contrarreloj
button-puzzle = Acertijo
button-next = Otro acertijo
button-giveup = Abandonar
button-way = Ver la solución
button-rush = Contrarreloj
button-endrush = Terminar ya
button-retry = Repetir fallados
heading-puzzle = <b>Acertijo: { $mode }</b> · nivel { $level }
puzzle-task =
    <b>Usa { $cells ->
        [1] la última casilla
       *[other] las últimas { $cells } casillas
    } en { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }.</b>
puzzle-title =
    { $mode } en { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
puzzle-move = { $cells }, { $shape }
puzzle-played = Jugaste { $cells }.
puzzle-used-too = Una línea también puede pasar por casillas usadas.
puzzle-hint = 💡 Juega <code>{ $cells }</code> ({ $shape }).
puzzle-nothing-new = todas estas casillas ya están usadas. Una jugada necesita una libre.
puzzle-solved =
    🎉 ¡Resuelto en { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }!
puzzle-missed =
    Fallado: tras { $cells } ya no sale en { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }.
puzzle-left-over = Ya no se podía llegar a <b>{ $cells }</b>: no quedaban jugadas.
puzzle-lost-cell =
    Ya no se podía llegar a <b>{ $cells }</b>: las otras casillas necesitaban { $moves ->
        [1] la última jugada
       *[other] las últimas { $moves } jugadas
    }.
puzzle-lost-cells =
    Ya no se podía llegar a todas las de <b>{ $cells }</b>: { $moves ->
        [1] no caben en una línea
       *[other] no caben en { $moves } líneas
    }.
puzzle-given-up = Abandonaste este acertijo.
puzzle-way = Una solución: { $moves }.
puzzle-level-changed = Tu nivel: { $before } → <b>{ $after }</b>.
puzzle-level-hinted = Pediste una pista, así que sigues en el nivel { $level }.
puzzle-level-stays = Sigues en el nivel { $level }.
puzzle-retries-left =
    { $count ->
        [0] Ese era el último acertijo fallado de tu contrarreloj.
       *[other] Acertijos fallados por probar: { $count }.
    }
puzzle-open-first = Tu acertijo de { $mode } sigue abierto. Resuélvelo o abandónalo con /stop, y luego elige otro modo.
limit-puzzles = Son demasiados acertijos a la vez: como mucho { $count } en { $seconds } s. Prueba en un momento.
puzzle-paused = Este acertijo está en pausa. Envía /puzzle para seguir.
puzzle-locked = Un acertijo no tiene solucionador, repetición ni análisis, ni se comparte. Muestra una solución si lo fallas o lo abandonas.
puzzle-no-undo = En un acertijo no se pueden deshacer jugadas.
judged-on-puzzle = Eso fue en tu acertijo. Para el tablero compartido, respóndele o usa sus botones.
stats-level = Nivel de acertijos: { $level } de { $top }
heading-rush = <b>Contrarreloj: { $mode }</b> · nivel { $level }
rush-status = Resueltos: { $solved } · Fallos: { $misses } de { $most }
rush-missed-out = Tres fallos terminan la contrarreloj.
rush-timed-out = ⏱ ¡Se acabó el tiempo!
rush-stopped = La contrarreloj se detuvo.
rush-record = 🏆 Resueltos: <b>{ $solved }</b>. ¡Nuevo récord personal!
rush-score = Resueltos: <b>{ $solved }</b>. Tu récord: { $best }.
rush-privately = Una contrarreloj es muy rápida para un grupo. Envía /rush en un chat privado conmigo, o juégala en el tablero web.
rush-time-up = Se acabó el tiempo de la contrarreloj. Envía /rush para otra.
rush-no-help = En la contrarreloj no hay pistas ni se puede deshacer.
rush-running = Tu contrarreloj sigue en curso. Eso tiene que esperar a que acabe.
rush-nothing-missed = No tienes acertijos fallados de una contrarreloj que repetir.
judged-on-rush = Eso fue en tu contrarreloj. Para el tablero compartido, respóndele o usa sus botones.
table-rush = <b>Las mejores contrarrelojes de la semana</b>
empty-rush = Aquí nadie ha resuelto un acertijo de contrarreloj esta semana.
figure-solved =
    { $count ->
        [one] { $count } acertijo
       *[other] { $count } acertijos
    }
stats-rush =
    Mejor contrarreloj: { $count ->
        [one] { $count } acertijo
       *[other] { $count } acertijos
    }

site-puzzle-paused = Este acertijo está en pausa. Pulsa Seguir.
site-puzzle-open-first = Tu acertijo de { $mode } sigue abierto. Resuélvelo o abandónalo antes.
site-way = Una forma de resolverlo
site-rush-time-up = Se acabó el tiempo de la contrarreloj.
