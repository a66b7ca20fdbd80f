### What a player chooses for themselves: a language and a reminder.

command-language = Choose your own language
command-remind = Get a private reminder of the daily
option-language = For your private chat, pop-ups and the web board
option-hour = An hour and perhaps a city, such as 9 or 21 Berlin; or off

language-shown = Your language: <b>{ $name }</b>. It is for your private chat with me, pop-ups and the web board. A group keeps its own. Press a button, or send <code>/language en</code>, another language or <code>auto</code>.
language-chosen = Your language is now English: in private, in pop-ups and on the web board.
language-dropped = You now get each chat’s own language.

button-remind = 🔔 Remind me
remind-stop = Stop reminders
remind-on = I will remind you in private at { $hour }:00 ({ $zone }), on days when you have not played the daily.
remind-off = Your reminder of the daily is off.
remind-how = Choose an hour ({ $zone }), or send one with your city: <code>/remind 9 Berlin</code>.
remind-privately = I cannot write to you first. Allow my messages and write anything to me in private. Then set the reminder.
remind-link = I cannot write to you first. Set your reminder in my own chat: { $link }
reminder = 🔔 <b>Daily board { $day }</b> is waiting for you: { $mode }.
reminder-last = You have been away for { $days } days, so this is my last reminder. /remind brings them back.
