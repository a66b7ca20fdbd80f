### Machine-translated from the English file of the same name, which has the comments.

admins-only = Só os admins podem fazer isso.
settings = <b>Ajustes</b>
settings-saved = <b>Ajustes</b> · salvo ✓
settings-typed = Toque em um botão, ou digite uma mudança, como <code>/settings idioma en</code>.
settings-one = <b>{ $name }</b>: { $value }
settings-words = <code>/settings { $name }</code> { $words }
settings-back = ← Ajustes
settings-wipe = Sim, apagar
settings-hour = “{ $word }” não é uma hora cheia. Dê uma de 0 a 23, ou off.
settings-last-place = Permita antes jogar em outro canal ou tópico, escolhendo lá “aqui”.
settings-places =
    { $count ->
        [1] { $count } lugar
       *[other] { $count } lugares
    }, { $here ->
        [yes] incluindo este
       *[other] não este
    }
setting-language = Idioma
setting-mode = Modo
setting-size = Tamanho
setting-goal = Meta
setting-deal = Sorteio
setting-timezone = Fuso horário
setting-theme = Cores
setting-display = Tabuleiro
setting-places = Onde
setting-starters = Quem começa
setting-daily = Aviso diário
setting-reset = Zerar resultados
setting-remove = Remover alguém
setting-bar = Vetar alguém
setting-unbar = Tirar um veto
about-language = O automático segue quem adicionou o bot ou escreveu primeiro.
about-mode = O modo de um /newgame simples.
about-size = O tamanho de um /newgame simples.
about-goal = O que vence um /newgame simples.
about-deal = Um tabuleiro amigável pode ser completado com casas vizinhas. Um clássico é puro acaso.
about-timezone = Decide quando começam os dias do ranking, e a hora do aviso diário. Você pode digitar uma cidade grande, uma sigla como CET ou uma diferença como UTC-3.
about-theme = As cores das imagens.
about-display = Se os tabuleiros vêm como imagens ou como texto.
about-places = Os canais ou tópicos onde se pode jogar. “Aqui” põe este na lista, e aí só valem os da lista.
about-starters = Quem pode começar uma partida ou duelo.
about-daily = A hora, no fuso do chat, em que o tabuleiro do dia é anunciado aqui.
choice-auto = automático
choice-friendly = amigável
choice-classic = clássico
choice-dark = escuro
choice-light = claro
choice-pictures = imagens
choice-text = texto
choice-everywhere = em toda parte
choice-here = aqui
choice-nothere = aqui não
choice-anyone = qualquer um
choice-admins = admins
choice-off = desligado
choice-duels = duelos
choice-daily = diário
reset-confirm = Apagar os resultados, ratings e títulos de todos neste chat? Não dá para desfazer. Toque no botão ou envie <code>{ $command }</code>.
reset-done = O ranking foi apagado.
remove-choose = Os resultados de quem? Se não aparecer, digite <code>/settings remove</code> e o nome.
remove-unknown = Ninguém com o nome “{ $name }” jogou aqui.
remove-confirm = Apagar os resultados, ratings e títulos de <b>{ $name }</b> neste chat? Não dá para desfazer. Toque no botão ou envie <code>{ $command }</code>.
remove-done = Os resultados de { $name } foram apagados. Isso não impede de jogar.
settings-follows-channel = Este tópico segue o canal. Escolha “aqui não” no próprio canal.

barred = Um admin vetou você nas partidas deste grupo. Você ainda pode jogar comigo no privado.
bar-own = Não dá para vetar a si.
bar-too = Vetar também
bar-choose = Quem devo vetar nas partidas deste grupo? Se não aparecer, digite <code>/settings bar</code> e o nome.
bar-done = <b>{ $name }</b> não pode mais jogar neste grupo. <code>/settings unbar</code> tira o veto.
bar-nobody = Não há ninguém vetado aqui.
bar-roll = <b>Vetados:</b> { $names }.
bar-forgotten = { $count } apagados com /forgetme
unbar-choose = De quem tiro o veto? Se não aparecer, digite <code>/settings unbar</code> e o nome.
unbar-done = <b>{ $name }</b> pode voltar a jogar aqui.
unbar-not-barred = { $name } não tem veto.
unbar-forgotten = Todos os apagados
unbar-forgotten-done = Quem apagou seus dados pode voltar a jogar aqui.
