### Machine-translated from the English file of the same name, which has the comments.

profile-description =
    Un juego de ingenio en un tablero de cifras: busca casillas que formen una línea y cuyas cifras cumplan una regla.

    Apréndelo en un minuto y juega el tablero del día, resuelve acertijos o reta a alguien. Añádeme a un grupo, o escribe mi nombre en cualquier chat para jugar allí mismo.
profile-short-description = Busca líneas en un tablero de cifras. Un reto diario, duelos y carreras, a solas o con amigos en cualquier chat.
inline-title-shared = Tablero compartido: { $mode } { $size }×{ $size }
inline-about-shared = Juegan todos. Escribe un modo o un tamaño para cambiarlo: gemelos 5
inline-title-duel = Duelo: { $mode } { $size }×{ $size }
inline-about-duel = Dos jugadores por turnos, a puntos
inline-card-title = Supera mi marca
inline-offer-shared =
    🧩 <b>Number Labyrinth</b>: { $mode }, { $size }×{ $size }.
    Un tablero para todos. Gana quien tome más casillas.
inline-offer-duel =
    ⚔️ Duelo de <b>Number Labyrinth</b>: { $mode }, { $size }×{ $size }, a puntos.
    Juegan los dos primeros que pulsen el botón.
inline-button-shared = ▶ Crear el tablero
inline-button-duel = ⚔️ Me apunto
inline-waits = ⚔️ <b>{ $name }</b> espera rival.

inline-entered = Ya estás dentro. El duelo empieza cuando otra persona pulse el botón.
inline-duel-begins = ¡Empieza el duelo!
inline-begun = Esta partida ya empezó. Su tablero está en camino.
inline-rules = Toca en orden las casillas de una línea y pulsa Jugar. Vale recta, esquina, cuadrado, rombo o zigzag. Los pasos miden lo mismo; las casillas no tienen que tocarse.
inline-tap-again = Si es así, pulsa otra vez el mismo botón.
inline-not-a-player = Ese enlace es para la gente del chat de esa partida. Pulsa allí «En vivo», bajo la partida.
