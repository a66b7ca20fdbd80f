### Machine-translated from the English file of the same name, which has the comments.

with-step = { $mode } (razão { $fixed })
rule-fixed-step =
    { $fixed ->
        [0] Ache três ou mais dígitos iguais em linha: { step-example }.
       *[other] Ache três ou mais casas em linha cujos dígitos, em ordem, subam de { $fixed } em { $fixed }, como { step-example }.
    }
step-example = { $fixed ->
        [0] 4 4 4
        [1] 3 4 5
        [2] 3 5 7
        [3] 2 5 8
       *[4] 1 5 9
    }
refusal-wrong_step = { $sorted } é uma progressão de razão { $step }, mas aqui só vale a razão { $fixed }, como { step-example }.
short-wrong_step = razão { $step }, não { $fixed }

words-step = razão passo diferença
words-any = qualquer todas nenhuma
word-step = “{ $word }” não é uma razão. A razão de uma progressão é 0, 1, 2, 3 ou 4, e <code>razão qualquer</code> permite todas.
word-step-missing = Qual razão? Dê uma de 0 a 4, como <code>progressão razão 2</code>.
word-size-or-step = { $size } Para uma razão fixa, escreva <code>progressão razão { $fixed }</code>.
only-progression-steps = Só Progressão tem razão, e { $mode } não. Tire a razão, ou escolha Progressão.
option-step = A única razão que uma progressão pode ter
setting-step = Razão
about-step = A razão de uma partida, duelo ou corrida de Progressão que não indique nenhuma. Com “qualquer” valem as cinco.
choice-any = qualquer

step-legend = Razão
step-any = Todas
step-other = { $digits } (razão { $step }, não { $fixed })
