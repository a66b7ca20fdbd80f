### Machine-translated from the English file of the same name, which has the comments.

command-language = Escolher seu próprio idioma
command-remind = Receber no privado um lembrete do diário
option-language = Para seu chat privado, os avisos e o tabuleiro web
option-hour = Uma hora e talvez uma cidade, como 9 ou 21 Recife; ou off
language-shown = Seu idioma: <b>{ $name }</b>. Vale para seu chat privado comigo, os avisos e o tabuleiro web. Cada grupo mantém o seu. Toque em um botão, ou envie <code>/language pt</code>, outro idioma ou <code>auto</code>.
language-chosen = Seu idioma agora é o português: no privado, nos avisos e no tabuleiro web.
language-dropped = Agora você usa o idioma de cada chat.
button-remind = 🔔 Lembrar-me
remind-stop = Parar os lembretes
remind-on = Vou lembrar você no privado às { $hour }:00 ({ $zone }), nos dias em que não tiver jogado o diário.
remind-off = Seu lembrete do diário está desligado.
remind-how = Escolha uma hora ({ $zone }), ou envie uma com sua cidade: <code>/remind 9 Recife</code>.
remind-privately = Não posso escrever primeiro. Permita minhas mensagens e me escreva algo no privado. Depois marque o lembrete.
remind-link = Não posso escrever primeiro. Marque seu lembrete no meu chat privado: { $link }
reminder = 🔔 O <b>tabuleiro do dia { $day }</b> espera por você: { $mode }.
reminder-last = Você não aparece há { $days } dias, então este é meu último lembrete. /remind os traz de volta.
