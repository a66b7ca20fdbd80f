### Machine-translated from the English file of the same name, which has the comments.

zone-unknown = No conozco la zona horaria «{ $word }». Para un pueblo, añade su país o nombra una ciudad grande cercana: <code>Rocha, Uruguay</code> o <code>Madrid</code>. También vale un desfase: <code>UTC-3</code>.
zone-offset = Ningún reloj va a «{ $word }». Los desfases van de UTC-12 a UTC+14, en horas enteras o con :30 o :45.
zone-near = No estoy seguro de «{ $word }». ¿Querías decir { $zone }? Es la hora de { $where }. Si es así, envía <code>{ $command } { $zone }</code>.
zone-ambiguous =
    «{ $word }» puede ser más de una zona horaria. Envía la correcta, o nombra una ciudad grande cercana:
    { $choices }
zone-choice = <code>{ $command } { $zone }</code> – { $where }
