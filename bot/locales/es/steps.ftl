### Machine-translated from the English file of the same name, which has the comments.

with-step = { $mode } (paso { $fixed })
rule-fixed-step =
    { $fixed ->
        [0] Busca tres o más cifras iguales en línea: { step-example }.
       *[other] Busca tres o más casillas en línea cuyas cifras, ordenadas, suban de { $fixed } en { $fixed }, como { step-example }.
    }
step-example = { $fixed ->
        [0] 4 4 4
        [1] 3 4 5
        [2] 3 5 7
        [3] 2 5 8
       *[4] 1 5 9
    }
refusal-wrong_step = { $sorted } es una progresión de paso { $step }, pero aquí solo vale el paso { $fixed }, como { step-example }.
short-wrong_step = paso { $step }, no { $fixed }

words-step = paso diferencia
words-any = cualquiera todos ninguno
word-step = «{ $word }» no es un paso. El paso de una progresión es 0, 1, 2, 3 o 4, y <code>paso cualquiera</code> los permite todos.
word-step-missing = ¿Qué paso? Pon uno de 0 a 4, como <code>progresión paso 2</code>.
word-size-or-step = { $size } Para un paso fijo, escribe <code>progresión paso { $fixed }</code>.
only-progression-steps = Solo Progresión tiene paso, y { $mode } no. Omite el paso, o elige Progresión.
option-step = El único paso que puede tener una progresión
setting-step = Paso
about-step = El paso de una partida, duelo o carrera de Progresión que no indique ninguno. Con «cualquiera» valen los cinco.
choice-any = cualquiera

step-legend = Paso
step-any = Todos
step-other = { $digits } (paso { $step }, no { $fixed })
