### Machine-translated from the English file of the same name, which has the comments.

confirm-resign = Desistir e perder este duelo?
confirm-pass = Passar a vez? Se o rival também passar, o duelo termina.
confirm-finish = Terminar agora? Você fica com os pontos, mas não poderá continuar esta partida.
confirm-giveup = Desistir deste enigma e ver a solução?
confirm-endrush = Encerrar esta partida agora? O resultado fica valendo.
confirm-hint = Pedir uma dica? O custo sobe para { $percent }% dos pontos da sua próxima jogada.
confirm-go = Começar a corrida? Depois ninguém mais entra.
confirm-ending = Isso encerraria a partida que você está jogando ({ $game }). Continuar?
confirm-done = Feito.
confirm-cancelled = Nada mudou.
confirm-too-late = Essa pergunta é muito antiga, então não fiz nada. Toque de novo no primeiro botão.
button-yes = Sim
button-no = Não
