### Machine-translated from the English file of the same name, which has the comments.

command-tournament = Abrir un torneo suizo de duelos, o ver su tabla
option-rounds = Cuántas rondas, de 1 a 15
words-rounds = rondas ronda
button-begin = Empezar
button-withdraw = Salir
button-comeback = Volver
tournament-title = <b>Torneo: { $mode }</b> { $size }×{ $size }
tournament-rounds =
    { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }
tournament-round = ronda { $round } de { $rounds }
tournament-duel-round = ronda { $round }

tournament-entered = <b>Jugadores ({ $count } de { $most } como mucho)</b>: { $names }
tournament-how = Un duelo con rating por ronda, con { $clock } por turno. Pulsa el botón o envía /join.
tournament-awaits-go = Con { $count } o más, quien lo abrió o un admin lo empieza con /go, antes de { $minutes } minutos.
tournament-starts-at = Empieza solo: { $time }. Confirma tu presencia en los últimos { $minutes } minutos.
tournament-check-in = <b>Confirma ya tu presencia</b>, o no tendrás rival. Empieza: { $time }.
tournament-check-in-key = Estoy aquí
tournament-where = Los duelos se juegan en mi chat privado. Ábrelo: { $link }
tournament-where-here = Tu duelo solo lo ves tú. Si no llega, pulsa el botón o envía /board.
tournament-unreached = ⚠️ No puedo escribir en privado a: { $names }
tournament-opened = El torneo está abierto.
tournament-joined-in = Estás en el torneo.
tournament-joined-to_check_in = Tienes plaza. Confirma tu presencia cuando lo pida al grupo, poco antes del inicio.
tournament-joined-next_round = Estás dentro, y tendrás rival en la próxima ronda.
tournament-playing-you = Tu duelo está en marcha.
tournament-comes-here = Tus duelos llegarán aquí.
tournament-left = Has salido del torneo. Con /join vuelves.
tournament-started = El torneo ha empezado.
tournament-expired = No empezó: hacen falta { $count } jugadores presentes y alguien que lo empiece a tiempo.
tournament-called-off = El torneo se canceló.

tournament-row = { $place } { $name }: <b>{ $score }</b> · Buchholz { $buchholz }
tournament-playing = Jugando ({ $count }): { $pairs }
tournament-bye = Descansa: { $name }
tournament-your-bye = Te toca descansar: un punto, y sin duelo en esta ronda.
tournament-pause = Enseguida se empareja la próxima ronda.
tournament-forfeit = { $name } no jugó, así que pierde y queda fuera. Gana <b>{ $winner }</b>, y ningún rating cambia.
tournament-early-stopped = Se detuvo antes de tiempo.
tournament-early-no-pairing = No quedan emparejamientos nuevos, así que termina aquí.
tournament-won =
    🏆 <b>{ $names }</b> { $count ->
        [one] gana
       *[other] comparten el primer puesto en
    } el torneo.

tournament-none = Aquí aún no hay torneo. Abre uno en un grupo con <code>/tournament new</code>.
tournament-needs-group = Un torneo se abre en un grupo en el que yo esté.
tournament-running = Este chat ya tiene un torneo. Únete con /join, o míralo con /tournament.
tournament-engaged = Estás en un torneo cuyas rondas no esperan. Termínalo o sal de él primero.
tournament-begun = El torneo ya empezó.
tournament-is-over = Ese torneo terminó.
tournament-full = Ese torneo está lleno: admite { $count } jugadores.
tournament-too-few = Un torneo necesita { $count } jugadores. Los demás entran con /join.
tournament-entry-closed = Ya es tarde para entrar en este torneo.
tournament-not-in = No estás en este torneo.
tournament-duel-goes-on = Un duelo de torneo no se puede detener. Un admin termina el torneo con <code>/tournament stop</code>.
tournament-privately = Los duelos de un torneo se ven en el chat privado de sus jugadores conmigo, y en el tablero web.
tournament-turn = Un turno no puede durar «{ $word }». Elige de { $least } segundos a { $longest }.
