### Machine-translated from the English file of the same name, which has the comments.

command-season = A temporada desta semana, outra anterior ou os campeões
command-export = Admins: uma tabela, corrida ou datas em CSV ou Excel
option-season = Qual tabela; deixe em branco para a desta semana
option-page = A página, para ver além dos dez primeiros
choice-season = esta temporada
choice-last-season = temporada passada
choice-champions = campeões
season-title = Temporada { $dates }
season-heading = <b>Temporada { $dates }</b> · { $status }
season-days-left =
    { $days ->
        [1] Falta 1 dia, até 00:00 UTC
       *[other] Faltam { $days } dias
    }
season-awaits-race = Termina com a corrida do clube
season-over = Tabela final
season-rule = Um dia vale seu % do par no diário, mais o da corrida do clube. Contam seus cinco melhores dias.
season-own = { $name }: lugar { $place } de { $count }, com { $score }.
season-not-on-it = Você ainda não pontuou. Jogue o tabuleiro do dia para entrar.
season-empty = Ninguém pontuou ainda. Jogue o tabuleiro do dia para estrear a tabela.
season-to-come = Essa semana ainda não chegou. Veja esta com /season.
season-was-empty = Ninguém pontuou nessa semana.
season-ended = <b>Acabou a temporada { $dates }.</b>
season-champion = 🏆 O título é de <b>{ $names }</b>, com { $score }.
season-shared = 🏆 Dividem o título <b>{ $names }</b>, com { $score } cada.
season-new = Começou outra, e todos partem do zero.
figure-score = { NUMBER($count, useGrouping: 0) }
which-season-current = Esta temporada
which-season-last = Temporada passada
which-season-champions = Campeões
button-season = Temporada
champions = 🏆 <b>Campeões</b>
champions-row = { $dates }: <b>{ $name }</b>, { $score }
champions-none = Ainda não há campeão. A temporada acaba no domingo à noite, às 00:00 UTC.
stats-titles = 🏆 Títulos de temporada: { $count }
daily-group-streak =
    🔥 Sequência deste grupo: { $days ->
        [1] { $days } dia
       *[other] { $days } dias
    }
period-yesterday = Ontem
period-last-week = Semana passada
period-last-month = Mês passado
table-daily-yesterday = <b>O tabuleiro de ontem</b>
empty-past = Ninguém pontuou aqui nesse período.
page-of = Página { $page } de { $pages }
page-which = Dê a página como um número a partir de 1, por exemplo <code>página 2</code>.
page-missing = Não há página { $page }: esta tabela acaba na { $pages }.
which-period = Qual período? Diga <code>ontem</code>, <code>semana passada</code> ou <code>mês passado</code>.
export-done = A tabela toda, para uma planilha: <code>{ $name }</code>
export-more = Também: <code>/export março</code>, <code>/export corridas 1–15 março</code>, <code>/export temporada passada</code>, <code>/export concurso</code>, <code>/export torneios março</code>, o código de um concurso, ou o número de uma corrida de <code>/history races</code>.
export-unreadable = Não entendi “{ $word }” como datas nem como número de corrida. Tente <code>/export março</code> ou <code>/export 2027-03-01..2027-03-15</code>.
export-no-event = Não achei esse evento aqui. <code>/history races</code> lista as corridas. Para um ano, envie <code>/export 2027-01..2027-12</code>.
export-too-long = São mais de { $count } linhas. Peça menos dias.
export-too-often = Já são { $count } arquivos em { $seconds } s. Espere um pouco.
button-export = Baixar em .{ $format }
choice-csv = CSV
choice-xlsx = Excel
option-dates = Um mês ou intervalo, como março ou 2027-03-01..2027-03-15
option-file = O tipo de arquivo
export-empty = Essa tabela está vazia, então não há o que exportar.
export-forbidden = Falta o arquivo, porque não posso enviar arquivos aqui. Permita isso e peça de novo.
words-season = temporada temporadas
words-current = atual agora
words-last = passada passado anterior última
words-champions = campeões campeão vencedores títulos
words-yesterday = ontem
words-page = página pág
words-csv = exportar arquivo
words-xlsx = excel
words-since = desde
words-year = ano
