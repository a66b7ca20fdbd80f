### Machine-translated from the English file of the same name, which has the comments.

heading-shared = <b>{ $mode }</b> { $size }×{ $size } · { $goal }
heading-duel = <b>Duelo: { $mode }</b> { $size }×{ $size } · { $goal }
heading-daily = <b>Diário { $day }: { $mode }</b> · { $goal }
heading-practice = <b>Treino { $day }: { $mode }</b> · { $goal }
heading-tutorial = <b>Tutorial { $number }/{ $count }</b>
against-bot = bot { $level }
unranked = não vale ranking
rule-sum10 = Ache quatro casas em linha cuja soma seja múltiplo de 10.
rule-progression = Ache três ou mais casas em linha cujos dígitos, em ordem, subam por igual: 1 3 5 ou 4 4 4.
rule-twins = Ache três ou mais dígitos iguais em linha, ou uma soma gêmea de quatro: 1 1 9 9 ou 2 5 5 8.

how-plain = Digite em ordem as casas de uma linha (A1 fica no alto, à esquerda)
how-unsure = Digite em ordem as casas de uma linha (A1: no alto, à esquerda; sem resposta? Responda ao tabuleiro ou use { $command })
how-replies = Responda ao tabuleiro com as casas de uma linha, em ordem (A1: no alto, à esquerda), ou use { $command }
taps-none = { "." }
taps-on_board = { "." } Ou toque nelas sob o tabuleiro e depois em Jogar.
taps-private = { "." } Ou toque em Jogar e escolha as casas.
how-privately = Toque em Jogar e escolha em ordem as casas de uma linha, ou digite-as em /move.
how-none =
    { $picker ->
        [private] Toque em Jogar e escolha em ordem as casas de uma linha.
       *[other] Toque em ordem nas casas de uma linha e depois em Jogar.
    }
news-move = { $name }: { $what }
news-mistake = ✗ { $name }: { $what }
news-played = ✓ { $cells } +{ $points }
news-undo = { $name } desfez uma jogada.
news-pass = { $name } passou.
news-timeout = { $name } ficou sem tempo.
news-resign = { $name } desistiu.
news-more = … e mais { $count }
last-cells = Ainda livres: <b>{ $cells }</b>.
standing =
    { $place }. { $name }: { $cells ->
        [1] { $cells } casa
       *[other] { $cells } casas
    }, { $points ->
        [1] { $points } ponto
       *[other] { $points } pontos
    }
hint-1 = 💡 Comece em { $cells }.
hint-2 = 💡 Comece em { $cells } e procure esta forma: { $shape }.
hint-3 = 💡 Jogue <code>{ $cells }</code> ({ $shape }). Essas casas não contam para o ranking.
game-complete = 🏁 Tabuleiro completo!
game-stopped = A partida foi encerrada.
game-won = 🏆 <b>{ $names }</b> venceu.
game-tied = 🏆 <b>{ $names }</b> dividem o primeiro lugar.
game-before = Última partida: { $result }
points-alone = Pontos: { $points }.
par-found =
    Pontos: { $points }. Par (o melhor achado): { $par }. São { $percent }% do par{ $hinted ->
        [0] { "." }
       *[other] , com dicas.
    }
par-proven =
    Pontos: { $points }. Par (máximo provado): { $par }. São { $percent }% do par{ $hinted ->
        [0] { "." }
       *[other] , com dicas.
    }
par-together-found =
    Pontos de todos juntos: { $points }. Par (o melhor achado): { $par }. São { $percent }% do par{ $hinted ->
        [0] { "." }
       *[other] , com dicas.
    }
par-together-proven =
    Pontos de todos juntos: { $points }. Par (máximo provado): { $par }. São { $percent }% do par{ $hinted ->
        [0] { "." }
       *[other] , com dicas.
    }
board-legend = { "[" }8] foi usada, «8» é uma dica e um ponto não pode ser usado.
board-legend-marked = { "[" }8] foi usada, (8) segue livre, «8» é uma dica e um ponto não pode ser usado.
board-alt = Um tabuleiro de { $size } por { $size }, com colunas a partir de A e fileiras a partir de 1. Fileiras: { $rows }. Usadas: { $used } de { $reachable }. { $cells }
cells-counted = As casas contam para o ranking.
cells-partly-counted = Só contam para o ranking as casas que nenhuma dica revelou.
cells-given-away = As dicas revelaram todas as jogadas, então nada conta para o ranking.
win-uncounted = Uma vitória conta com dois pontuando, mais de meio tabuleiro usado e uma vantagem sem dicas.
