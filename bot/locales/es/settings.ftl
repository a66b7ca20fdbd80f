### Machine-translated from the English file of the same name, which has the comments.

admins-only = Solo los admins pueden hacer eso.
settings = <b>Ajustes</b>
settings-saved = <b>Ajustes</b> · guardado ✓
settings-typed = Pulsa un botón, o escribe un cambio, como <code>/settings idioma en</code>.
settings-one = <b>{ $name }</b>: { $value }
settings-words = <code>/settings { $name }</code> { $words }
settings-back = ← Ajustes
settings-wipe = Sí, borrar
settings-hour = «{ $word }» no es una hora en punto. Pon una de 0 a 23, u off.
settings-last-place = Permite antes jugar en otro canal o tema, eligiendo allí «aquí».
settings-places =
    { $count ->
        [one] { $count } lugar
       *[other] { $count } lugares
    }, { $here ->
        [yes] incluido este
       *[other] no este
    }
setting-language = Idioma
setting-mode = Modo
setting-size = Tamaño
setting-goal = Meta
setting-deal = Reparto
setting-timezone = Zona horaria
setting-theme = Colores
setting-display = Tablero
setting-places = Dónde
setting-starters = Quién empieza
setting-daily = Aviso diario
setting-reset = Borrar resultados
setting-remove = Quitar a alguien
setting-bar = Vetar a alguien
setting-unbar = Levantar un veto
about-language = El automático sigue a quien añadió el bot o le escribió primero.
about-mode = El modo de un /newgame sin más.
about-size = El tamaño de un /newgame sin más.
about-goal = Qué gana un /newgame sin más.
about-deal = Un tablero amable se puede completar con casillas contiguas. Uno clásico es puro azar.
about-timezone = Decide cuándo empiezan los días de la clasificación, y la hora del aviso diario. Puedes escribir una ciudad grande, una sigla como CET o un desfase como UTC-3.
about-theme = Los colores de las imágenes.
about-display = Si los tableros llegan como imágenes o como texto.
about-places = Los canales o temas donde se puede jugar. «Aquí» añade este a la lista, y entonces solo valen los de la lista.
about-starters = Quién puede empezar una partida o un duelo.
about-daily = La hora, en la zona del chat, a la que se anuncia aquí el tablero del día.
choice-auto = automático
choice-friendly = amable
choice-classic = clásico
choice-dark = oscuro
choice-light = claro
choice-pictures = imágenes
choice-text = texto
choice-everywhere = en todas partes
choice-here = aquí
choice-nothere = aquí no
choice-anyone = cualquiera
choice-admins = admins
choice-off = apagado
choice-duels = duelos
choice-daily = diario
reset-confirm = ¿Borrar los resultados, ratings y títulos de todos en este chat? No se puede deshacer. Pulsa el botón o envía <code>{ $command }</code>.
reset-done = La clasificación se ha borrado.
remove-choose = ¿Los resultados de quién? Si no aparece, escribe <code>/settings remove</code> y su nombre.
remove-unknown = Aquí no ha jugado nadie con el nombre «{ $name }».
remove-confirm = ¿Borrar los resultados, ratings y títulos de <b>{ $name }</b> en este chat? No se puede deshacer. Pulsa el botón o envía <code>{ $command }</code>.
remove-done = Se borraron los resultados de { $name }. Eso no le impide jugar.
settings-follows-channel = Este hilo sigue a su canal. Elige «aquí no» en el propio canal.

barred = Un admin te ha vetado en las partidas de este grupo. Puedes seguir jugando conmigo en privado.
bar-own = No puedes vetarte a ti.
bar-too = Vetar también
bar-choose = ¿A quién veto en las partidas de este grupo? Si no aparece, escribe <code>/settings bar</code> y su nombre.
bar-done = <b>{ $name }</b> ya no puede jugar en este grupo. <code>/settings unbar</code> levanta el veto.
bar-nobody = Aquí no hay nadie vetado.
bar-roll = <b>Vetados:</b> { $names }.
bar-forgotten = { $count } borrados con /forgetme
unbar-choose = ¿A quién le levanto el veto? Si no aparece, escribe <code>/settings unbar</code> y su nombre.
unbar-done = <b>{ $name }</b> puede volver a jugar aquí.
unbar-not-barred = { $name } no tiene veto.
unbar-forgotten = Todos los borrados
unbar-forgotten-done = Quienes borraron sus datos pueden volver a jugar aquí.
