### Machine-translated from the English file of the same name, which has the comments.

table = <b>Ranking</b> · { $which }
table-duels = <b>Ratings de duelos</b>
table-daily = <b>O tabuleiro de hoje</b>
table-row = { $place }. { $name }: { $figures }
table-own-row = <b>{ $place }. { $name }</b>: { $figures }
empty-table = Ainda não há casas no ranking. Comece uma partida com /newgame.
empty-duels = Ainda não há duelos com rating. Desafie alguém com /duel.
empty-daily = Ninguém pontuou aqui hoje.
word-not-for-table = Essa tabela não pode ser mostrada por “{ $word }”. Envie <code>/leaderboard { $table }</code> sem isso.
figure-cells =
    { $count ->
        [1] { $count } casa
       *[other] { $count } casas
    }
figure-points =
    { $count ->
        [1] { $count } ponto
       *[other] { $count } pontos
    }
figure-wins =
    { $count ->
        [1] { $count } vitória
       *[other] { $count } vitórias
    }
figure-duels =
    { $count ->
        [1] { $count } duelo
       *[other] { $count } duelos
    }
figure-rating = { NUMBER($count, useGrouping: 0) }
figure-percent = { $count }% do par
figure-hints = 💡{ $count }
stats = <b>{ $name }</b> neste chat
stats-race-wins = 🥇 Corridas vencidas: { $count }
stats-dailies = Diários jogados: { $count }
stats-totals =
    Partidas: { $games }, vitórias: { $wins }
    Casas: { $cells }, pontos: { $points }
stats-unknown = Ninguém com o nome “{ $name }” jogou aqui.
stats-which = Há vários jogadores com esse nome aqui. As estatísticas de quem?
stats-best = Melhor jogada: +{ $points } ({ $shape })
stats-shapes = Formas achadas: { $shapes }
stats-no-moves = Ainda não há jogadas no ranking. Comece uma partida com /newgame.
stats-streak =
    Sequência de diários: { $days ->
        [1] { $days } dia
       *[other] { $days } dias
    }
stats-rating =
    Rating de duelos: { NUMBER($rating, useGrouping: 0) }, após { $duels ->
        [1] { $duels } duelo
       *[other] { $duels } duelos
    }
