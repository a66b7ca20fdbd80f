### Machine-translated from the English file of the same name, which has the comments.

zone-unknown = Não conheço o fuso “{ $word }”. Para uma cidade pequena, acrescente o país ou diga uma cidade grande próxima: <code>Rocha, Uruguai</code> ou <code>São Paulo</code>. Também vale uma diferença: <code>UTC-3</code>.
zone-offset = Nenhum relógio marca “{ $word }”. As diferenças vão de UTC-12 a UTC+14, em horas cheias ou com :30 ou :45.
zone-near = Não tenho certeza sobre “{ $word }”. Você quis dizer { $zone }? É a hora de { $where }. Se sim, envie <code>{ $command } { $zone }</code>.
zone-ambiguous =
    “{ $word }” pode ser mais de um fuso. Envie o certo, ou diga uma cidade grande perto de você:
    { $choices }
zone-choice = <code>{ $command } { $zone }</code> – { $where }
