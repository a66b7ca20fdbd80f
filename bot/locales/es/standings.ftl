### Machine-translated from the English file of the same name, which has the comments.

table = <b>Clasificación</b> · { $which }
table-duels = <b>Ratings de duelos</b>
table-daily = <b>El tablero de hoy</b>
table-row = { $place }. { $name }: { $figures }
table-own-row = <b>{ $place }. { $name }</b>: { $figures }
empty-table = Aún no hay casillas que cuenten. Empieza una partida con /newgame.
empty-duels = Aún no hay duelos con rating. Reta a alguien con /duel.
empty-daily = Hoy nadie ha puntuado aquí.
word-not-for-table = Esa tabla no se puede mostrar por «{ $word }». Envía <code>/leaderboard { $table }</code> sin eso.
figure-cells =
    { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    }
figure-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
figure-wins =
    { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias
    }
figure-duels =
    { $count ->
        [one] { $count } duelo
       *[other] { $count } duelos
    }
figure-rating = { NUMBER($count, useGrouping: 0) }
figure-percent = { $count }% del par
figure-hints = 💡{ $count }
stats = <b>{ $name }</b> en este chat
stats-race-wins = 🥇 Carreras ganadas: { $count }
stats-dailies = Diarios jugados: { $count }
stats-totals =
    Partidas: { $games }, victorias: { $wins }
    Casillas: { $cells }, puntos: { $points }
stats-unknown = Aquí no ha jugado nadie con el nombre «{ $name }».
stats-which = Aquí hay varios jugadores con ese nombre. ¿Las estadísticas de quién?
stats-best = Mejor jugada: +{ $points } ({ $shape })
stats-shapes = Figuras halladas: { $shapes }
stats-no-moves = Aún no hay jugadas que cuenten. Empieza una partida con /newgame.
stats-streak =
    Racha de diarios: { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
stats-rating =
    Rating de duelos: { NUMBER($rating, useGrouping: 0) }, tras { $duels ->
        [one] { $duels } duelo
       *[other] { $duels } duelos
    }
