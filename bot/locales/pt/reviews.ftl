### Machine-translated from the English file of the same name, which has the comments.

command-review = Ver quais jogadas custaram mais, e quais eram melhores
button-review = Análise
review-started = Revendo suas jogadas… A análise aparece aqui em alguns segundos.
review-progress = Revendo suas jogadas… { $percent }%
review-no-moves = Você não jogou nessa partida, então não há o que analisar.
review-busy = Há outras análises na frente da sua agora. Tente em instantes.
review-failed = Desculpe, essa análise não deu certo. Tente de novo.
limit-reviews = Mais devagar: um chat pode pedir { $count } análises em { $seconds } s.
reviewed = <b>Análise</b> · { $name }
reviewed-points = Você fez { $points }.
reviewed-cells =
    Você pegou { $cells ->
        [1] { $cells } casa
       *[other] { $cells } casas
    }.
reviewed-in-cells =
    { $count ->
        [1] { $count } casa
       *[other] { $count } casas
    }
reviewed-of-par =
    Você fez { $points }, ou { $percent }% do par ({ $par }){ $hinted ->
        [0] { "." }
       *[other] , com dicas.
    }
reviewed-hints = As dicas custaram { $paid }. Esta análise mostra os pontos antes do desconto.
reviewed-stopped = Bem terminada de onde parou, a partida teria dado { $points }.
reviewed-flawless = Não achei nada melhor que nenhuma das suas jogadas.
reviewed-best = <b>Sua melhor jogada foi a { $number }</b>: { $what }
mistake-alone = <b>A jogada { $number }</b> acabou custando { $lost }.
mistake-against = <b>A jogada { $number }</b> custou { $lost } contra seu rival.
mistake-moves = Jogada <code>{ $played }</code> +{ $gain }, melhor <code>{ $better }</code> +{ $more }.
mistake-left = A sua deixou { $left } ao rival, e a melhor deixa { $instead }.
idea-fresh = A melhor jogada pega { $fresh } casas livres, e a sua só { $yours }.
idea-twin-sum = Uma soma gêmea com uma casa usada dá 8, e só gasta três livres.
idea-longer = Havia uma linha de { $length }, e cada casa dela pontua, livre ou usada.
idea-equal = Dígitos iguais dão um ponto cada, livres ou usados, e mais um.
idea-richer = Em casas livres, uma soma gêmea dá mais que dígitos iguais.
idea-reuse =
    As usadas pontuam de novo: a melhor jogada gasta { $fresh ->
        [1] { $fresh } casa livre
       *[other] { $fresh } casas livres
    }, e a sua gastou { $yours }.
idea-order = Sua jogada podia esperar: as duas dão { $points } com a melhor primeiro, e { $instead } com a sua primeiro.
idea-stranded =
    Para { $cells } { $count ->
        [1] restava uma linha
       *[other] restavam { $count } linhas
    } de mais de +{ $instead }: { $lines }. Sua jogada { $count ->
        [1] a cortou
       *[other] cortou todas
    }{ $instead ->
        [1] , então { $cells } só pôde ser pega à parte.
       *[other] { "." }
    }
idea-spoiled =
    Após a melhor jogada, { $lines } dá +{ $points }. A sua tirou { $cells } dela, { $instead ->
        [0] e não deixou casa livre.
       *[other] e a deixou em +{ $instead }.
    }
idea-opened = Seu rival podia responder { $lines }, e a melhor jogada pega { $cells } antes.
idea-follow-up = Ela guarda { $lines } para sua segunda jogada: +{ $points }, e a sua deixou no máximo +{ $instead }.
idea-guarded = Com { $lines } como segunda jogada, deixa { $instead } ao rival, e seu turno deixou { $points }.
tried-best = Isso! { $cells } +{ $gain } recupera { $won }.
tried-better = Melhor: { $cells } +{ $gain } recupera { $won } de { $lost }.
tried-no-better = { $cells } dá +{ $gain }, mas não me parece melhor que a sua. Tente outra.
panel-played = Jogada { $number }: +{ $gain }
panel-better = Melhor: +{ $gain }
panel-best = A melhor, a { $number }: +{ $gain }
stats-par =
    Fração do par{ $hinted ->
        [0] { "" }
       *[other] , menos dicas
    }: { $percent }% na última partida a sós{ $games ->
        [1] { "" }
       *[other] , { $trend }% nas últimas { $games }
    }
plot-of-par = Fração do par, últimas { $games } partidas
plot-to-come = Termine duas partidas a sós para ver a evolução da sua fração do par.
