### Machine-translated from the English file of the same name, which has the comments.

daily-announced = <b>Tablero del día { $day }</b>: { $mode }. El mismo para todos, con un intento cada uno, a puntos.
daily-link = Juégalo en privado: { $link }
daily-privately = El diario se juega en privado: usa /daily donde solo tú veas la respuesta.
daily-unseen = Pulsa el botón para jugar: solo tú verás tu tablero.
daily-yesterday = <b>Ayer</b>
daily-post-offer = 📅 Publicar aquí el diario cada día
daily-post-on = Publicaré aquí el tablero del día a las { $hour }:00 ({ $zone }). Los admins pueden cambiarlo en /settings.
daily-scores-again = Las casillas usadas vuelven a puntuar si la jugada tiene una libre.
daily-one-attempt = Tienes un intento, hasta las 00:00 UTC. Terminar lo cierra antes y conserva los puntos.
daily-hint-prices = Las pistas cuestan el 25%, el 50% y luego todos los puntos de tu próxima jugada.
daily-hint-costs = Cuesta el { $percent }% de tu próxima jugada, o de la sugerida si vale más. Con otra pista será el { $more }%.
daily-hint-whole = 💡 Juega <code>{ $cells }</code> ({ $shape }). Cuesta toda tu próxima jugada, o esta si vale más.
daily-charged = { $what } ({ $full } menos { $cost } por pistas)
daily-forfeited = Tras deshacer, este intento es solo de práctica. Dura hasta las 00:00 UTC.
daily-review-later = Cuando acabe el día, a las 00:00 UTC, mira <code>/review daily</code>, <code>/replay daily</code> y <code>/solve daily</code>.
daily-given-away = Las casillas que reveló una pista no cuentan.
daily-paused = Este intento está en pausa. Envía /daily para seguir.
daily-expired = El día de ese diario terminó, y los puntos de un intento válido quedan guardados. Envía /daily para el de hoy.
daily-not-running = No tienes un diario en curso aquí. Envía /daily para empezarlo o seguirlo.
daily-use-finish = Tienes un intento en el diario. Envía /finish para terminarlo con los puntos que llevas.
daily-played = Ya jugaste el tablero de hoy. El siguiente se abre a las 00:00 UTC.
daily-locked = El análisis, la repetición, la solución y el tablero de un diario se abren al acabar su día, a las 00:00 UTC. Entonces añade daily: <code>/solve daily</code>.
daily-unranked = Terminado, pero no puntúa porque deshiciste. Puntos: { $points }.
daily-awaits-par = Terminado. Puntos: { $points }. Estoy calculando el par: /daily mostrará tu resultado enseguida.
daily-among =
    Entre todos ese día: puesto { $place } de { $count }{ $percent ->
        [0] { "." }
       *[other] , por delante del { $percent }%.
    }
daily-result =
    Racha: { $streak ->
        [one] { $streak } día
       *[other] { $streak } días
    }.
daily-to-paste =
    Una línea para pegar, sin desvelar nada:
    <code>{ $line }</code>
daily-line = Number Labyrinth { $day } { $percent }% { $marks }
daily-share = Compartir mi resultado
daily-next = El próximo tablero se abre a las { $time } ({ $zone }).

practice-terms = Esto es práctica: no puntúa, y el intento de hoy queda igual.
practice-running = Tu práctica sigue en curso aquí. Termínala antes con /finish.
practice-over = La práctica terminó.
practice-again = Otra vez
practice-open = Practicar
practice-offered = El <b>tablero del día { $day }</b> está abierto para practicar, sin puntuar.
practice-privately = La práctica se juega en privado: envía <code>/daily { $day }</code> donde solo tú veas la respuesta.
practice-not-over = El { $day } no ha terminado en UTC, así que aún no se puede practicar. Envía /daily para tu único intento.
practice-to-come = El { $day } aún no ha llegado. Las fechas son UTC, y solo se practican los días terminados.
practice-no-board = El { $day } no hubo tablero del día, porque nadie jugó.
practice-which-day = No entiendo «{ $words }» como un día, así que no hice nada. Para practicar, envía <code>/daily ayer</code> o una fecha: <code>/daily 2027-03-01</code>.
words-ereyesterday = anteayer antier
words-tomorrow = mañana
