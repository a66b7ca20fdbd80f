### Machine-translated from the English file of the same name, which has the comments.

move-described = { $cells }, { $shape }, { $arithmetic }, <b>+{ $points }</b>
move-played = ✓ { $what }
arithmetic-sum10 =
    { $sum } = { $total }{ $twin ->
        [1] { " " }(soma gêmea)
       *[other] { "" }
    }
arithmetic-progression = { $sorted } (razão { $step })
arithmetic-twins =
    { $different ->
        [1] { $sorted } ({ $twin ->
            [1] iguais, e soma gêmea
           *[other] iguais
        })
       *[other] { $sum } = { $total } (soma gêmea)
    }
refused = { $cells }: { $why }
try-order = As mesmas casas valem nesta ordem: <code>{ $cells }</code>
step =
    { $start }→{ $end } anda { $across ->
        [0] { $down } na vertical
       *[other] { $down ->
            [0] { $across } de lado
           *[other] { $across } de lado e { $down } na vertical
        }
    }
refusal-off_board = { $cell } não está no tabuleiro, que vai de A1 a { $last }.
refusal-repeated_cell = { $cell } aparece duas vezes. Diga cada casa uma vez.
refusal-too_few_cells = uma linha precisa de pelo menos três casas, e esta tem { $count }. Diga todas, não só as pontas.
refusal-unequal_sides = os passos devem ser iguais, mas { $first }, e { $second }.
refusal-not_right_angle = três casas devem seguir reto ou virar em ângulo reto, e a virada em { $cell } não é assim.
refusal-tilted_zigzag = este zigue-zague está inclinado. Deve seguir uma fileira, coluna ou diagonal.
refusal-no_shape = os passos são iguais, mas não é reta, canto, quadrado, losango nem zigue-zague. Veja /rules.
refusal-not_progression = boa linha, mas { $sorted } sobem de { $rises }, não com a mesma razão.
refusal-needs_four_cells = boa linha, mas este modo pede exatamente quatro casas, não { $count }.
refusal-not_all_equal = boa linha, mas { $sorted } não são iguais, e uma soma gêmea leva exatamente quatro casas.
refusal-sum_not_multiple_of_10 = { $sum } = { $total }, que não é múltiplo de 10.
refusal-too_many_different = { $sum } = { $total }, mas uma soma gêmea tem no máximo dois dígitos diferentes, ou exatamente dois 5. Esta tem { $different } diferentes.
refusal-nothing_new = todas já são de { $names }. Uma jogada precisa de uma casa livre.

short-off_board = não há { $cell }
short-repeated_cell = { $cell } duas vezes
short-too_few_cells = poucas casas
short-unequal_sides = passos desiguais
short-not_right_angle = não é ângulo reto
short-tilted_zigzag = zigue-zague torto
short-no_shape = forma inválida
short-not_progression = subida desigual
short-needs_four_cells = devem ser quatro
short-not_all_equal = não são iguais
short-sum_not_multiple_of_10 = a soma é { $total }
short-too_many_different = não é soma gêmea
short-nothing_new = já são de { $names }
short-digits = casas, não dígitos
too-late = a partida já tinha acabado
unreadable-empty = Quais casas? Diga em ordem as de uma linha. A1 fica no alto, à esquerda.
unreadable-word = “{ $word }” não é uma casa. Uma casa é uma letra e um número: A1 fica no alto, à esquerda.
unreadable-digits = Diga casas, não dígitos: a letra da coluna e o número da fileira. O { $digit } no alto, à esquerda, é A1.
unreadable-letter = As colunas são letras latinas, e “{ $word }” pode ser mais de uma. Use as letras acima do tabuleiro.
form-title = Sua jogada
form-example = As casas em ordem. A1: no alto, à esquerda
pick-empty = Nada selecionado. Toque em ordem nas casas da linha e depois em Jogar.
pick-cells = { $cells } ({ $digits })
pick-row = Coluna { $column }: agora escolha a fileira.
pick-column-first = Toque primeiro na letra de uma coluna e depois no número de uma fileira.
pick-nothing = Toque primeiro em algumas casas e depois em Jogar.
hint-wait = Há mais gente jogando, então esta dica abre após um minuto sem jogadas nem dicas: faltam { $seconds } s.
undo-nothing = Não há jogada para desfazer.
undo-not-alone = Só dá para desfazer se todas as jogadas da partida forem suas.
undo-not-starter = Desfazer tiraria a partida do ranking para o chat todo. Quem decide é quem a começou ou um admin, ou você após { $minutes } minutos sem jogadas.
undo-group = Desfazer tira a partida do ranking para o chat todo. Para continuar, toque no botão ou envie <code>/undo confirm</code>.
undo-daily = Desfazer tira a tentativa de hoje do ranking: sem resultado nem sequência. Para continuar, toque no botão ou envie <code>/undo confirm</code>.
undo-done = Jogada desfeita. Esta partida não conta mais para o ranking.
undo-done-unranked = Jogada desfeita.
judged-on-tutorial = Isso foi no tabuleiro do seu tutorial. /stop sai do tutorial.
judged-on-shared = Isso foi no tabuleiro de todos, não no do seu tutorial.
judged-on-duel = Isso foi no tabuleiro do seu duelo. Para o de todos, responda a ele ou use os botões dele.
judged-on-practice = Isso foi no seu tabuleiro de treino. Para o de todos, use os botões dele.
judged-on-daily = Isso foi no seu tabuleiro do dia. Para o de todos, use os botões dele.
pick-by-column = Nada selecionado. Toque na coluna e na fileira de cada casa, na ordem da linha, e depois em Jogar.
