### Machine-translated from the English file of the same name, which has the comments.

no-game = Não há partida em andamento aqui. Comece uma com /newgame.
own-game-elsewhere = Sua partida está aberta em outro lugar. Envie <code>{ $command }</code> para continuar, ou /newgame para jogar neste chat.
no-shared-game = Não há uma partida para todos aqui. Comece uma com /newgame: as outras continuam ao lado.
stop-which = Há várias partidas aqui. Envie /stop em resposta ao tabuleiro da que quiser.
game-is-over = Essa partida acabou. Comece outra com /newgame.
game-running = Já há uma partida aqui. Veja com /board, ou encerre com /stop.
not-here = Os admins só permitem jogar em outros canais ou tópicos.
opens-privately = Isto abre onde só você vê.
admins-start = Aqui só os admins podem começar uma partida.
game-taken-over = Agora { $name } é responsável por esta partida.
may-not-stop = Esta partida pode ser encerrada por um admin, por quem a começou, se ninguém mais pontuou, ou por qualquer um após { $minutes } minutos sem jogadas.
menu-mode = Escolha um modo, ou um tamanho para { $mode }. Para os dois, envie <code>/newgame gêmeos 8</code>.
other-modes = Outros modos
newgame-started = A partida começou.
newgame-confirm = Há uma partida em andamento, com { $used } de { $of } casas usadas. Encerrar e começar outra? As casas e os pontos ficam. Você também pode enviar /stop antes.
newgame-replaced = A partida anterior foi encerrada para começar outra.
newgame-kept = A partida continua.
board-empty = Ponha os dígitos depois de board=, com / entre as fileiras: <code>board=1234/5678/9123/4567</code>
board-fault-not_digit = Um tabuleiro só leva os dígitos de 1 a 9, e “{ $detail }” não é um deles.
board-fault-zero = Um tabuleiro leva os dígitos de 1 a 9, nunca o 0.
board-fault-not_square = Esse tabuleiro não é quadrado: as fileiras têm { $detail } dígitos. São precisas tantas fileiras quantos dígitos há em cada uma.
board-fault-size = Um tabuleiro tem de 4 a 12 casas de largura, não { $detail }.
board-other-size = Esses dígitos formam um tabuleiro de { $size }×{ $size }, não de { $asked }×{ $asked }. Tire o tamanho.
board-no-groups = Esse tabuleiro não tem nenhum grupo válido em { $mode }, então não haveria jogadas.
board-in-play = Esse tabuleiro está valendo ranking agora, ou é um enigma que você ainda não resolveu. Tente quando essa partida, ou o dia do diário, acabar.
review-no-game = Ainda não houve partida aqui. Comece uma com /newgame.
review-no-daily = Você não tem um diário anterior para rever.
review-live = Essa partida ainda está em andamento. Isto abre quando ela acabar.
replay-empty = Essa partida não tem jogadas para rever.
replay =
    <b>Replay</b>: { $moves ->
        [1] { $moves } jogada
       *[other] { $moves } jogadas
    }, { $points ->
        [1] { $points } ponto
       *[other] { $points } pontos
    }.
replay-alt = Animação de uma partida, jogada a jogada. Jogadas: { $moves }.
solve-started = O solucionador está trabalhando. A partida dele vai aparecer aqui.
solution-found = <b>A partida do solucionador</b> (a melhor achada). Pontos: { $points }, jogadas: { $moves }.
solution-proven = <b>A partida do solucionador</b> (máximo provado). Pontos: { $points }, jogadas: { $moves }.
share =
    Envie isto em qualquer chat com o bot para jogar o mesmo tabuleiro:
    <code>/newgame { $mode }{ $step ->
        [any] { "" }
       *[other] { " " }step={ $step }
    } { $goal } board={ $board }</code>
    Para a caixa de comandos do Discord:
    <code>/newgame mode:{ $mode }{ $step ->
        [any] { "" }
       *[other] { " " }step:{ $step }
    } goal:{ $goal } board:{ $board }</code>
