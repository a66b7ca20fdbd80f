### Machine-translated from the English file of the same name, which has the comments.

application-description = Un juego de ingenio en un tablero de cifras: busca líneas que cumplan la regla, a solas o contra tus amigos. Empieza con /newgame, o reta a alguien con /duel.
no-external-apps = Aquí solo tú ves mis respuestas, porque este servidor no te da el permiso Usar aplicaciones externas. Para jugar juntos, usa un chat directo o pide a un admin que me añada.
