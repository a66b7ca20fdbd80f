### Machine-translated from the English file of the same name, which has the comments.

command-play = Abra o tabuleiro ao vivo e trace linhas com o dedo
button-web = 🌐 Ao vivo
door-app = Trace suas linhas no tabuleiro ao vivo. É a partida deste chat, e todos veem cada jogada na hora.
door-of-group = A partida do seu grupo está no tabuleiro ao vivo. Trace suas linhas lá, e todos veem cada jogada na hora.
door-press = A partida deste chat também está em um tabuleiro ao vivo, onde se traçam linhas com o dedo. Toque no botão e seu acesso chega no privado.
door-own-chat = Seu acesso está no meu chat privado.
door-link =
    Seu link para o tabuleiro ao vivo:
    { $link }
    Não o compartilhe: quem abrir joga como você. Dura { $hours ->
        [1] { $hours } hora
       *[other] { $hours } horas
    }.
door-hidden-thread = O tabuleiro ao vivo é para os membros deste tópico, e não vejo quem são. Mencione-me aqui para me adicionar e envie /play de novo.
door-hidden-channel = O tabuleiro ao vivo é para os membros deste canal, e não vejo quem são. Peça a um admin que me dê a permissão Ver canal.
door-off = O tabuleiro ao vivo está desligado neste bot. Para ligá-lo, o dono põe o endereço público em <code>WEB_URL</code> e reinicia o bot. Dá para jogar tudo aqui mesmo: tente /newgame.
