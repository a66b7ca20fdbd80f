"""The figures that /metrics serves. No label holds a chat, a player or a text."""

from prometheus_client import Counter, Gauge, Histogram

EVENTS = Counter("labyrinth_events", "Events handled, by result.", ["platform", "result"])
EVENT_SECONDS = Histogram("labyrinth_event_seconds", "Time to handle an event.", ["platform"])
SENDS = Counter("labyrinth_sends", "Paced sends and edits, by result.", ["platform", "result"])
CHATS_WAITING = Gauge("labyrinth_chats_waiting", "Chats with something to send.", ["platform"])
JOBS = Counter("labyrinth_jobs", "Jobs run.", ["task"])
PLATFORM_UP = Gauge("labyrinth_platform_up", "1 while a platform is connected.", ["platform"])
GROUPS = Gauge("labyrinth_groups", "Groups and servers that have the bot.")
PLAYERS = Gauge("labyrinth_players", "Players who have used the bot.")
GAMES = Gauge("labyrinth_games", "Games started.")
