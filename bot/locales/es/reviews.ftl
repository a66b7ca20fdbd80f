### Machine-translated from the English file of the same name, which has the comments.

command-review = Ver qué jugadas te costaron más, y cuáles eran mejores
button-review = Análisis
review-started = Repasando tus jugadas… El análisis aparecerá aquí en unos segundos.
review-progress = Repasando tus jugadas… { $percent }%
review-no-moves = No jugaste en esa partida, así que no hay nada que analizar.
review-busy = Ahora hay otros análisis antes que el tuyo. Prueba en un momento.
review-failed = Lo siento, ese análisis no salió. Prueba otra vez.
limit-reviews = Más despacio: un chat puede pedir { $count } análisis en { $seconds } s.
reviewed = <b>Análisis</b> · { $name }
reviewed-points = Hiciste { $points }.
reviewed-cells =
    Tomaste { $cells ->
        [one] { $cells } casilla
       *[other] { $cells } casillas
    }.
reviewed-in-cells =
    { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    }
reviewed-of-par =
    Hiciste { $points }, el { $percent }% del par ({ $par }){ $hinted ->
        [0] { "." }
       *[other] , con pistas.
    }
reviewed-hints = Las pistas costaron { $paid }. Este análisis muestra los puntos antes de restarlas.
reviewed-stopped = Bien terminada desde donde se detuvo, la partida habría dado { $points }.
reviewed-flawless = No encontré nada mejor que ninguna de tus jugadas.
reviewed-best = <b>Tu mejor jugada fue la { $number }</b>: { $what }
mistake-alone = <b>La jugada { $number }</b> acabó costando { $lost }.
mistake-against = <b>La jugada { $number }</b> costó { $lost } frente a tu rival.
mistake-moves = Jugada <code>{ $played }</code> +{ $gain }, mejor <code>{ $better }</code> +{ $more }.
mistake-left = La tuya dejó { $left } a tu rival, y la mejor deja { $instead }.
idea-fresh = La mejor jugada toma { $fresh } casillas libres, y la tuya solo { $yours }.
idea-twin-sum = Una suma gemela con una casilla usada da 8, y solo gasta tres libres.
idea-longer = Había una línea de { $length }, y cada casilla suya puntúa, libre o usada.
idea-equal = Las cifras iguales dan un punto cada una, libres o usadas, y uno más.
idea-richer = En casillas libres, una suma gemela da más que las cifras iguales.
idea-reuse =
    Las usadas vuelven a puntuar: la mejor jugada gasta { $fresh ->
        [one] { $fresh } casilla libre
       *[other] { $fresh } casillas libres
    }, y la tuya gastó { $yours }.
idea-order = Tu jugada podía esperar: las dos dan { $points } con la mejor primero, y { $instead } con la tuya primero.
idea-stranded =
    A { $cells } le { $count ->
        [1] quedaba una línea
       *[other] quedaban { $count } líneas
    } de más de +{ $instead }: { $lines }. Tu jugada { $count ->
        [1] la cortó
       *[other] las cortó
    }{ $instead ->
        [1] , así que { $cells } solo se pudo tomar aparte.
       *[other] { "." }
    }
idea-spoiled =
    Tras la mejor jugada, { $lines } da +{ $points }. La tuya le quitó { $cells }, { $instead ->
        [0] y no le dejó casillas libres.
       *[other] y la dejó en +{ $instead }.
    }
idea-opened = Tu rival podía responder { $lines }, y la mejor jugada toma antes { $cells }.
idea-follow-up = Reserva { $lines } para tu segunda jugada: +{ $points }, y la tuya dejó +{ $instead } como mucho.
idea-guarded = Con { $lines } como segunda jugada deja { $instead } a tu rival, y tu turno le dejó { $points }.
tried-best = ¡Sí! { $cells } +{ $gain } recupera { $won }.
tried-better = Mejor: { $cells } +{ $gain } recupera { $won } de { $lost }.
tried-no-better = { $cells } da +{ $gain }, pero no la veo mejor que tu jugada. Prueba otra.
panel-played = Jugada { $number }: +{ $gain }
panel-better = Mejor: +{ $gain }
panel-best = La mejor, la { $number }: +{ $gain }
stats-par =
    Parte del par{ $hinted ->
        [0] { "" }
       *[other] , menos pistas
    }: { $percent }% en la última partida a solas{ $games ->
        [1] { "" }
       *[other] , { $trend }% en las últimas { $games }
    }
plot-of-par = Parte del par, últimas { $games } partidas
plot-to-come = Termina dos partidas a solas para ver cómo evoluciona tu parte del par.
