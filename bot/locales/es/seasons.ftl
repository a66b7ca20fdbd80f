### Machine-translated from the English file of the same name, which has the comments.

command-season = La temporada de esta semana, otra anterior o los campeones
command-export = Admins: una tabla, una carrera o unas fechas en CSV o Excel
option-season = Qué tabla; omítelo para la de esta semana
option-page = La página, para ver más allá de los diez primeros
choice-season = esta temporada
choice-last-season = temporada pasada
choice-champions = campeones
season-title = Temporada { $dates }
season-heading = <b>Temporada { $dates }</b> · { $status }
season-days-left =
    { $days ->
        [1] Queda 1 día, hasta las 00:00 UTC
       *[other] Quedan { $days } días
    }
season-awaits-race = Termina con la carrera del club
season-over = Tabla final
season-rule = Un día vale tu % del par en el diario, más el de la carrera del club. Cuentan tus cinco mejores días.
season-own = { $name }: puesto { $place } de { $count }, con { $score }.
season-not-on-it = Aún no tienes puntos. Juega el tablero del día para entrar.
season-empty = Nadie tiene puntos aún. Juega el tablero del día para estrenar la tabla.
season-to-come = Esa semana aún no ha llegado. Mira esta con /season.
season-was-empty = Nadie puntuó esa semana.
season-ended = <b>Terminó la temporada { $dates }.</b>
season-champion = 🏆 El título es para <b>{ $names }</b>, con { $score }.
season-shared = 🏆 Comparten el título <b>{ $names }</b>, con { $score } cada uno.
season-new = Ha empezado otra, y todos parten de cero.
figure-score = { NUMBER($count, useGrouping: 0) }
which-season-current = Esta temporada
which-season-last = Temporada pasada
which-season-champions = Campeones
button-season = Temporada
champions = 🏆 <b>Campeones</b>
champions-row = { $dates }: <b>{ $name }</b>, { $score }
champions-none = Aún no hay campeón. La temporada acaba el domingo por la noche, a las 00:00 UTC.
stats-titles = 🏆 Títulos de temporada: { $count }
daily-group-streak =
    🔥 Racha de este grupo: { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
period-yesterday = Ayer
period-last-week = Semana pasada
period-last-month = Mes pasado
table-daily-yesterday = <b>El tablero de ayer</b>
empty-past = Nadie puntuó aquí entonces.
page-of = Página { $page } de { $pages }
page-which = Pon la página como un número desde 1, por ejemplo <code>página 2</code>.
page-missing = No hay página { $page }: esta tabla acaba en la { $pages }.
which-period = ¿Qué periodo? Di <code>ayer</code>, <code>semana pasada</code> o <code>mes pasado</code>.
export-done = Toda la tabla, para una hoja de cálculo: <code>{ $name }</code>
export-more = También: <code>/export marzo</code>, <code>/export carreras 1–15 marzo</code>, <code>/export temporada pasada</code>, <code>/export concurso</code>, <code>/export torneos marzo</code>, el código de un concurso, o el número de una carrera de <code>/history races</code>.
export-unreadable = No entiendo «{ $word }» como fechas ni como número de carrera. Prueba <code>/export marzo</code> o <code>/export 2027-03-01..2027-03-15</code>.
export-no-event = No encuentro ese evento aquí. <code>/history races</code> lista las carreras. Para un año, envía <code>/export 2027-01..2027-12</code>.
export-too-long = Son más de { $count } filas. Pide menos días.
export-too-often = Van { $count } archivos en { $seconds } s. Espera un poco.
button-export = Bajar en .{ $format }
choice-csv = CSV
choice-xlsx = Excel
option-dates = Un mes o un intervalo, como marzo o 2027-03-01..2027-03-15
option-file = El tipo de archivo
export-empty = Esa tabla está vacía, así que no hay nada que exportar.
export-forbidden = Falta el archivo, porque aquí no puedo enviar archivos. Permítelo y pídelo otra vez.
words-season = temporada temporadas
words-current = actual ahora
words-last = pasada pasado anterior última
words-champions = campeones campeón ganadores títulos
words-yesterday = ayer
words-page = página pág
words-csv = exportar archivo
words-xlsx = excel
words-since = desde
words-year = año
