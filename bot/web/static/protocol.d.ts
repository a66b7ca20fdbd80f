// Made from the models in bot/web by `python -m tools.make_protocol`. Do not edit it.
// It is never served. bot/web/wire/__init__.py describes the protocol.

/** Accepts a challenge, turns it down, or withdraws the player's own. */
export interface AnswerChallenge {
  type: "accept" | "decline";
  challenge: number;
}

/** Begins or resumes today's daily, or a past day's as practice. */
export interface BeginDaily {
  type: "daily";
  day?: string | null;
}

/** Sets a puzzle of the player's level, or resumes the one that is open. */
export interface BeginPuzzle {
  type: "puzzle";
  mode?: Mode | null;
}

/** Begins a rush, or retries the next puzzle that the last rush missed. */
export interface BeginRush {
  type: "rush" | "retry";
}

/** Begins the tutorial at its first lesson. */
export interface BeginTutorial {
  type: "tutorial";
}

/** The move that a review praises. */
export interface BestMove {
  move: number;
  text: string;
}

/** The place's live games, but for the one in the pane "shared". */
export interface BoardsMessage {
  type: "boards";
  boards: OtherGame[];
}

/** A bot that gives links to this board, and the address of its chat or profile. */
export interface Bot {
  name: string;
  url: string;
}

/** One month of dailies. A day that is not among `days` has no board. */
export interface Calendar {
  month: string;
  today: string;
  days: CalendarDay[];
  /** The nearest month before it that has a board. */
  earlier: string | null;
  later: string | null;
}

/** A day that has a daily board. */
export interface CalendarDay {
  day: string;
  mode: Mode;
  /** The player's attempt, finished or not. */
  game: number | null;
  result: HistoryRow | null;
}

/** Turns down the rematch of a duel by link, or withdraws all of the player's links. */
export interface CallOffLink {
  code: string;
  type: "call-off";
}

/** A link to send to a friend, with the words that go with it. */
export interface Card {
  words: string;
  /** Until when it lasts, and who will see names. */
  terms: string;
  link: Link;
  /** The code of its contest's table. */
  table: string | null;
  /** The code by which its duel is called off. */
  duel: string | null;
}

/** A challenge, and whether one viewer may accept it, and turn it down or withdraw it. */
export interface Challenge {
  id: number;
  text: string;
  /** The rematch of a duel by link is answered by this, and not by its id. */
  code: string | null;
  expires: number;
  accept: boolean;
  decline: boolean;
}

/** All the options for a new game. */
export interface Choices {
  modes: Mode[];
  steps: (number | "any")[];
  sizes: number[];
  goals: Goal[];
  deals: Deal[];
  levels: Level[];
}

/** Stores the player's own language, as /language does. The page then connects again. */
export interface ChooseLanguage {
  type: "language";
  language: string;
}

/** Enters a contest in one of its teams. */
export interface ChooseTeam {
  code: string;
  type: "team";
  team: string;
}

export type CloseCode = "name" | "taken" | "other" | "busy" | "link" | "member" | "guests" | "code" | "ended";

/**
 * The last message of a socket that the server closes.
 *
 * "name" and "taken": the page asks for a name, and says `Hello` again. "other": it asks
 * whether to switch guests. "busy": it keeps trying, less and less often. The rest are final.
 */
export interface ClosingMessage {
  type: "closing";
  code: CloseCode;
  text: string;
  /** Whether the page may offer to start afresh as a guest. */
  guests: boolean;
  /** Where a link is to be had, if the text says to ask a bot. */
  bots: Bot[];
  /** The id of a guest who is kept out, and so is offered Forget me at the door. */
  blocked_guest: number | null;
}

/** The fields with which the page sends a request again, once its player has said yes. */
export interface Confirmation {
  confirmed?: boolean;
  replacing?: number;
}

/** One page of an event's table, counted from 0. The viewer's own row is always on it. */
export interface Contest {
  code: string;
  title: string;
  moment: Moment | null;
  rows: Entrant[];
  page: number;
  pages: number;
  /** False for an invitation. */
  organised: boolean;
  live: boolean;
  notes: string[];
  /** What is going on, or how it ended. */
  status: string;
  teams: Team[];
  /** The viewer's. */
  team: string | null;
  /** The teams among which the viewer may still choose. */
  choices: string[];
  duels: Pair[];
  actions: EventAction[];
  /** What the viewer may do as well, if they are an admin here. */
  admins: EventAction[];
}

export type Control = "hint" | "undo" | "pass" | "resign" | "stop" | "finish" | "join" | "leave" | "go" | "rematch" | "return" | "invite" | "way" | "review" | "replay" | "solve";

/** One page of the games that the viewer may review. */
export interface Copies {
  rows: Copy[];
  more: boolean;
}

/** A game of an ended contest. */
export interface Copy {
  game: number;
  name: string;
  text: string;
}

/** One day of a player's season. */
export interface Day {
  name: string;
  worth: number;
  counts: boolean;
}

export type Deal = "friendly" | "classic";

/** The place's usual options for a new game. */
export interface Defaults {
  mode: Mode;
  size: number;
  goal: Goal;
  deal: Deal;
  step: number | "any";
}

/** A move with a sentence about it. */
export interface DescribedMove {
  player: number;
  cells: string[];
  shape: Shape;
  points: number;
  text: string;
}

/** A game's board before its first move. */
export interface Digits {
  rows: string[];
  /** Cells that no legal line uses. */
  unreachable: string[];
  /** Cells that a puzzle began with used. */
  given: string[];
}

/** The viewer's link to a duel, which nobody has taken up yet. */
export interface DuelLinkRow {
  code: string;
  title: string;
}

/** Begins a duel with the bot. */
export interface DuelTheBot {
  mode?: Mode | null;
  step?: number | "any" | null;
  size?: number | null;
  type: "duel";
  level?: Level;
}

/** The viewer's duel or race in another of their places, or their slow duel anywhere. */
export interface Elsewhere {
  id: number;
  screen: "game" | "race";
  /** Whether it is their turn, or the race has a start. */
  due: boolean;
  until: number | null;
  rival: string;
  slow: boolean;
  linked: boolean;
  /** Whether it is a quick duel by link with no move yet, which takes the screen. */
  fresh: boolean;
}

/** Ends a contest or a tournament as it stands, once its organiser has confirmed that. */
export interface EndEvent {
  code: string;
  type: "end";
  confirmed?: boolean;
}

/** Opens a code's daily, duel or copy. A spent attempt gets the table, an own link its card. */
export interface Enter {
  code: string;
  type: "enter";
  /** Whether the player has been told that a duel's maker will see their name. */
  confirmed?: boolean;
}

/** Enters this group or room in another's contest, as its admin. */
export interface EnterGroup {
  code: string;
  type: "enter-group";
}

/** A race's new count of racers, for a page to which nothing else is news. */
export interface EnteredMessage {
  type: "entered";
  count: number;
}

/** A row of an event's table. `score` is the one figure, and `text` all of them in words. */
export interface Entrant {
  place: number;
  name: string;
  you: boolean;
  score: string;
  text: string;
}

export type EventAction = "enter" | "sign-up" | "check-in" | "withdraw" | "begin" | "end" | "copies";

/** A contest or a tournament in a list. */
export interface EventRow {
  code: string;
  title: string;
  moment: Moment | null;
  /** Whether it keeps this place from having another tournament. */
  blocks: boolean;
}

/** What the page may offer. */
export interface Features {
  daily: boolean;
  /** Whether shared games, duels and races may be begun by anyone. */
  start: boolean;
  challenge: boolean;
  /** Whether a duel may be offered by link. */
  link: boolean;
  invite: boolean;
}

/** Ends an attempt at the daily, or the player's part in a race, and banks its score. */
export interface Finish {
  game: number;
  type: "finish";
}

/** Forgets a guest once they confirm, and tells the page which secrets to drop. */
export interface Forget {
  type: "forget";
  confirmed?: boolean;
}

/** A game as one viewer is shown it. */
export interface Game {
  rows: string[];
  /** Cells that no legal line uses. */
  unreachable: string[];
  /** Cells that a puzzle began with used. */
  given: string[];
  id: number;
  version: number;
  kind: Kind;
  state: "live" | "paused" | "over";
  mode: Mode;
  /** The only step that this progression allows, if it fixes one. */
  step: number | null;
  goal: Goal;
  ranked: boolean;
  /** The day whose board a daily or a practice has. */
  day: string | null;
  moves: Move[];
  players: Seat[];
  turn: Turn | null;
  hint: Hint | null;
  /** The percentage of the next move that one more hint would cost. */
  price: number;
  puzzle: Puzzle | null;
  heading: Heading;
  /** What to look for, or the lesson's task. A puzzle's task is not part of it. */
  rule: string;
  /** The last move, undo, pass, timeout or resignation. */
  news: string;
  result: Result | null;
  /** What the viewer may do in it now, other than to move. */
  actions: Control[];
  waits: Wait[];
  race?: number;
  deadline?: number;
  /** It is a duel by link, which its two sides play from any page. */
  linked?: true;
  /** For a newcomer who came by a link. The other modes' rules hold their own. */
  example?: string;
  /** The score to beat and, before the first move, who will see the player's name. */
  status?: string;
  /** The code of the contest or the tournament that it belongs to. */
  contest?: string | null;
  /** Whether its contest has another board after it. */
  onward?: boolean;
  /** When the time for this board of a contest is up. */
  until?: number | null;
  /** The end of a daily's day. */
  closes?: number | null;
}

/** The game that one pane now holds. */
export interface GameMessage {
  type: "game";
  pane: Pane;
  game: Game | null;
  /** The racer's copy is ready, and the request "copy" starts their time. */
  waiting?: true;
}

/** Gets the dailies of a month such as "2027-03", or of this one, with the player's results. */
export interface GetCalendar {
  type: "calendar";
  month?: string | null;
}

/** Gets one page of the table of an invitation, a contest or a tournament. */
export interface GetContest {
  code: string;
  type: "contest";
  page?: number;
}

/** Lists the player's games in an ended contest, or everyone's for its organiser. */
export interface GetCopies {
  code: string;
  type: "copies";
  page?: number;
}

/** Gets a page of all the player's finished games. `start` is a page's `newer` or `older`. */
export interface GetHistory {
  type: "history";
  start?: number;
}

/** Gets today's daily with the streak, the puzzle level, invitations, and the latest games. */
export interface GetHome {
  type: "home";
}

/** Gets one page of a table. Only "scores" takes a period, a mode and an order. */
export interface GetLeaderboard {
  type: "leaderboard";
  table?: TableKind | "scores";
  period?: Span;
  mode?: Mode | null;
  order?: Order;
  page?: number;
}

/** Gets a page of the races run in this community. `start` is a page's `newer` or `older`. */
export interface GetPastRaces {
  type: "races";
  start?: number;
}

/** Gets the player's puzzle level and their share of par over time, as /stats gives them. */
export interface GetProgress {
  type: "progress";
}

/** Gets the moves of a game, or the solver's. The page draws them, so no animation is made. */
export interface GetReplay {
  game: number;
  type: "replay" | "solve";
}

/** Gets the moves that cost most and the game to step through, or how far the search has got. */
export interface GetReview {
  game: number;
  type: "review";
}

/** Tells whether to offer an admin's buttons. Each of their requests is checked afresh. */
export interface GetRole {
  type: "role";
}

/** Gets the rules in brief, with the five shapes. */
export interface GetRules {
  type: "rules";
}

/** Gets one page of any season or of the champions, if the daily may be seen. */
export interface GetSeason {
  type: "season";
  which?: Which;
  /** Any day of the season that is wanted in place of the current or the last one. */
  monday?: string | null;
  page?: number;
}

/** Gets the player's puzzle level, open puzzle and best rush. */
export interface GetTraining {
  type: "training";
}

/** Gets the moves that would have solved a puzzle that was missed or given up. */
export interface GetWay {
  game: number;
  type: "way";
}

/** Gets the link into an event, with its QR code. A room's also invites to that room. */
export interface GetWayIn {
  code: string;
  type: "way-in";
}

export type Goal = "cells" | "points";

/** A room's guest, for its admins. */
export interface Guest {
  id: number;
  name: string;
  role: Role;
}

/** A room's name, which may be empty, and its guests. */
export interface Guests {
  title: string;
  rows: Guest[];
}

/** A heading in two parts, which the page sets in different sizes. */
export interface Heading {
  title: string;
  details: string;
}

/**
 * A page's first message, with all that it has to sign in by.
 *
 * `initData` is tried first, then `secret`, `privateLink`, `invitation`, `secrets` and `name`.
 * With an `invitation`, `secrets` keep a guest's identity. With only `name`, a new guest gets a
 * new room. The place of `wanted` opens if the player may open it, else `at`, else their link's.
 */
export interface Hello {
  type: "hello";
  language?: string;
  /** The secret of a personal link. */
  secret?: string | null;
  /** A guest's secrets. The first that opens a room says who they are. */
  secrets?: string[];
  initData?: string | null;
  /** The token of the place that a Mini App's button names. */
  place?: string | null;
  /** The secret of a guest's private link. */
  privateLink?: string | null;
  /** Whether to follow a private link though `secrets` are another guest's. */
  switching?: boolean;
  /** The id of a blocked guest who asks to be forgotten. A browser may hold other guests too. */
  forgetting?: number | null;
  /** The id of the game or the race that the page's address names. */
  wanted?: number | null;
  /** The key of the place that was last used, or has just been chosen. */
  at?: string | null;
  /** The code of the contest, duel or daily that the page's address names. */
  code?: string | null;
  invitation?: string | null;
  name?: string | null;
}

/** A hint. Grade 1 is a cell, 2 adds the shape, and 3 is the whole move. */
export interface Hint {
  grade: number;
  cells: string[];
  shape: Shape | null;
  text: string;
}

/** A page of finished games, newest first, with the `start` of the page on each side. */
export interface History {
  rows: HistoryRow[];
  newer: number | null;
  older: number | null;
}

/** A finished game, and how the viewer did in it. */
export interface HistoryRow {
  id: number;
  /** For a racer's copy, the id that opens the race's standings. */
  race: number | null;
  kind: Kind;
  mode: Mode;
  day: string;
  label: string;
  /** Such as "won", "place 2" or "solved". Empty for a solo game. */
  outcome: string;
  points: number | null;
  par: number | null;
  percent: number | null;
}

/** Where a player stands. */
export interface Home {
  today: CalendarDay | null;
  streak: number;
  training: Training;
  recent: HistoryRow[];
  invitations: InvitationRow[];
  links: DuelLinkRow[];
  events: EventRow[];
}

/** Enters a race's lobby, leaves it, or starts its countdown. */
export interface InLobby {
  game: number;
  type: "join" | "leave" | "go";
  team?: string | null;
}

/** Leaves a tournament, or starts it. */
export interface InTournament {
  code: string;
  type: "withdraw" | "begin";
}

/** An open invitation that the viewer has sent, entered or been offered. */
export interface InvitationRow {
  code: string;
  title: string;
  playable: boolean;
  begun: boolean;
}

/** Makes a link to a guests' room, with its QR code. A chat's game has none. */
export interface Invite {
  type: "invite";
}

/** Gets the card that invites a friend to beat the score of a finished solo game. */
export interface InviteFriend {
  game: number;
  type: "invite-friend";
}

export type Kind = "shared" | "duel" | "tutorial" | "daily" | "practice" | "race" | "contest" | "puzzle" | "rush";

/** One page of a table, counted from 0. The viewer's own row is always on it. */
export interface Leaderboard {
  title: string;
  /** What to say if there are no rows. */
  empty: string;
  page: number;
  pages: number;
  periods: Span[];
  rows: Row[];
  notes: string[];
  footnotes: string[];
  season: Season | null;
}

export type Level = "easy" | "medium" | "hard";

/** An invitation or a private link, and its QR code as a data: URL. */
export interface Link {
  url: string;
  qr: string;
  /** Whether only this machine can open it. */
  local: boolean;
}

/** Lists the live contests and tournaments, and the last that have ended. */
export interface ListEvents {
  type: "events";
}

/** Gets the room's name and its guests. */
export interface ListGuests {
  type: "guests";
}

/** Lists the places that the player may open, in an order that turning to one leaves alone. */
export interface ListPlaces {
  type: "places";
}

/** Asks for every row of a race from now on. Any other id ends that. */
export interface Look {
  type: "look";
  game: number;
}

/** Makes the link that signs a guest in anywhere. It ends their last one, so they are asked. */
export interface MakePrivateLink {
  type: "private-link";
  confirmed?: boolean;
}

/** A move that cost much, and a better one. */
export interface Mistake {
  move: number;
  lost: number;
  cost: string;
  gain: string;
  lesson: string;
  /** The cells that the lesson speaks of, as `lines` are its lines. */
  marked: string[];
  lines: string[][];
  line: DescribedMove[];
}

export type Mode = "sum10" | "progression" | "twins";

/** What happens next in an event or, once it is over, when it ended. */
export interface Moment {
  what: "opens" | "closes" | "starts" | "expires" | "pairs" | "ended";
  at: number;
}

/** A move, with its cells in the order played. */
export interface Move {
  player: number;
  cells: string[];
  shape: Shape;
  points: number;
}

/** Opens a contest, as an admin or on one's own page. */
export interface NewContest {
  mode?: Mode | null;
  step?: number | "any" | null;
  size?: number | null;
  /** Their names, with commas between. */
  teams?: string;
  best?: number;
  digits?: string;
  type: "new-contest";
  boards?: number;
  seconds?: number;
  clock?: number | null;
  starts?: number | null;
  weekly?: boolean;
  public?: boolean;
}

/** Starts a shared game, asking first if that would end one that is under way. */
export interface NewGame {
  mode?: Mode | null;
  step?: number | "any" | null;
  size?: number | null;
  type: "new";
  goal?: Goal | null;
  deal?: Deal | null;
  replacing?: number;
}

/** Opens a tournament. */
export interface NewTournament {
  mode?: Mode | null;
  step?: number | "any" | null;
  size?: number | null;
  type: "new-tournament";
  rounds?: number;
  seconds: number;
  starts?: number | null;
}

/** Tells a challenger that their rival has declined. */
export interface NoticeMessage {
  type: "notice";
  text: string;
}

/** Challenges one member of the place, or anyone there if `rival` is left out. */
export interface OfferChallenge {
  mode?: Mode | null;
  step?: number | "any" | null;
  size?: number | null;
  type: "challenge";
  rival?: number | null;
  seconds?: number;
}

/** Gets the card of a new link, whose duel is for the first who opens it. */
export interface OfferLink {
  mode?: Mode | null;
  step?: number | "any" | null;
  size?: number | null;
  type: "duel-link";
  seconds?: number;
}

/** Gets a game or a race. The socket then sends that game's changes, until another is opened. */
export interface Open {
  game: number;
  type: "open";
}

/** Opens a race's lobby, with the player in it. */
export interface OpenRace {
  mode?: Mode | null;
  step?: number | "any" | null;
  size?: number | null;
  /** Their names, with commas between. */
  teams?: string;
  best?: number;
  digits?: string;
  type: "race";
  seconds?: number;
}

export type Order = "cells" | "points" | "wins";

/** A live game that the page may turn to. Its label stays the same from move to move. */
export interface OtherGame {
  id: number;
  kind: Kind;
  label: string;
}

export type PageMessage =
  | Hello
  | Look
  | Ping
  | (PageRequest & RequestHeader);

export type PageRequest =
  | AnswerChallenge
  | BeginDaily
  | BeginPuzzle
  | BeginRush
  | BeginTutorial
  | CallOffLink
  | ChooseLanguage
  | ChooseTeam
  | DuelTheBot
  | EndEvent
  | Enter
  | EnterGroup
  | Finish
  | Forget
  | GetCalendar
  | GetContest
  | GetCopies
  | GetHistory
  | GetHome
  | GetLeaderboard
  | GetPastRaces
  | GetProgress
  | GetReplay
  | GetReview
  | GetRole
  | GetRules
  | GetSeason
  | GetTraining
  | GetWay
  | GetWayIn
  | InLobby
  | InTournament
  | Invite
  | InviteFriend
  | ListEvents
  | ListGuests
  | ListPlaces
  | MakePrivateLink
  | NewContest
  | NewGame
  | NewTournament
  | OfferChallenge
  | OfferLink
  | Open
  | OpenRace
  | Pass
  | PlayCells
  | Rematch
  | Remind
  | Rename
  | Resign
  | Resume
  | Return
  | SetRole
  | SignOut
  | Stop
  | TakeCopy
  | TakeHint
  | TryMove
  | Undo;

/** A duel of a tournament's latest round. */
export interface Pair {
  game: number;
  names: string;
  live: boolean;
}

export type Pane = "shared" | "own" | "race" | "opened";

/** The solver's score, and the game's as a percentage of it. */
export interface Par {
  points: number;
  proven: boolean;
  percent: number;
}

export type Part = string | Variable | Selection;

/** Gives up a turn in a duel. */
export interface Pass {
  game: number;
  version?: number | null;
  type: "pass";
}

/** A race that was run. Its id opens its standings. */
export interface PastRace {
  id: number;
  day: string;
  title: string;
  verdict: string;
  count: number;
}

/** A page of past races, newest first, with the `start` of the page on each side. */
export interface PastRaces {
  rows: PastRace[];
  newer: number | null;
  older: number | null;
}

export type Pattern = string | Part[];

/** A player who has a page open. */
export interface Person {
  id: number;
  name: string;
}

/** Asks for the server's time, which also shows that the connection works. */
export interface Ping {
  type: "ping";
}

/** A room or a chat that the player may open, by sending its key as `at` in a `Hello`. */
export interface Place {
  key: string;
  name: string;
  here: boolean;
}

/** Plays a move. */
export interface PlayCells {
  game: number;
  cells: string[];
  type: "move";
}

/** Shares of par, oldest first, between two dates. */
export interface Plot {
  title: string;
  values: number[];
  trend: number[];
  first: string;
  last: string;
}

/** The answer to a `Ping`. */
export interface PongMessage {
  type: "pong";
  now: number;
}

/** A player's puzzle level, and their share of par over time. */
export interface Progress {
  notes: string[];
  plot: Plot | null;
}

/** What a puzzle asks for, and where it went wrong. */
export interface Puzzle {
  moves: number;
  level: number;
  task: string;
  /** How many of the game's moves left it solvable. */
  sound: number;
  /** After a miss or giving up: a move that could have followed the sound ones. */
  wanted: string[] | null;
  /** After a miss: the cells that could no longer be reached. */
  marked: string[];
  retries: number;
  rush: Rush | null;
}

/** A race. Requests name it by its id as they do a game, and its replay is the winner's. */
export interface Race {
  id: number;
  stage: Stage;
  title: string;
  mode: Mode;
  step: number | null;
  starter: number;
  most: number;
  seconds: number;
  /** Null until the countdown, but for a club race. */
  starts: number | null;
  /** When the lobby closes, and then when the last racer's time is up. */
  ends: number;
  par: number | null;
  /** Who won, or why it was called off. */
  verdict: string;
  /** Why it is unrated, or how a tie was settled. */
  remark: string;
  teams?: Team[];
  /** Best first: the leaders, and the viewer's neighbours. After a `Look` at the race, all. */
  racers: Racer[];
  /** What the viewer may do in it now. */
  actions: Control[];
  count: number;
}

/** The place's latest race. */
export interface RaceMessage {
  type: "race";
  race: Race | null;
}

/** A racer's row. It has only what the stage needs, since thousands go out a second. */
export interface Racer {
  id: number;
  name: string;
  points: number;
  team?: string;
  place?: number;
  finished?: boolean;
  percent?: number | null;
  rating?: string;
}

/** Opens or enters another race, begins another duel with the bot, or challenges again. */
export interface Rematch {
  game: number;
  type: "rematch";
}

/** Sets, stops or reads the reminder that the bot sends in its private chat. */
export interface Remind {
  type: "remind";
  /** Left out, the reminder is only read. */
  hour?: number | "off" | null;
  /** The device's time zone. One that the bot does not know leaves the chat's. */
  zone?: string;
}

/** Renames a guest or, with none, the room. */
export interface Rename {
  type: "rename";
  guest?: number | null;
  name: string;
}

/** Moves to step through on a game's board. */
export interface Replay {
  rows: string[];
  /** Cells that no legal line uses. */
  unreachable: string[];
  /** Cells that a puzzle began with used. */
  given: string[];
  moves: DescribedMove[];
  players: Seat[];
}

/**
 * The answer to a request.
 *
 * "repeat": it was done before. "refused": the cells are no legal move. "declined": it may not be
 * done, is malformed or is over a limit. "confirm": `text` is a question for the player. "wait":
 * the solver is at work, so the page asks again soon.
 */
export interface Reply {
  type: "reply";
  /** The request's, which is set when the reply is sent. */
  id: string;
  status: Status;
  text: string;
  code?: string;
  confirm?: Confirmation;
  /** For "wait", how much of a review is done, from 0 to 1. */
  share?: number;
  move?: Move;
  hint?: Hint;
  /** The game that was opened or begun. */
  game?: Game;
  race?: Race;
  home?: Home;
  replay?: Replay;
  review?: Review;
  line?: DescribedMove[];
  hour?: number | null;
  secrets?: string[];
  training?: Training;
  progress?: Progress;
  rules?: Rules;
  leaderboard?: Leaderboard;
  history?: History;
  races?: PastRaces;
  calendar?: Calendar;
  contest?: Contest;
  events?: EventRow[];
  copies?: Copies;
  guests?: Guests;
  admin?: boolean;
  card?: Card;
  invitation?: Link;
  /** A guest's private link. */
  link?: Link;
  places?: Place[];
}

/** Something that a page asks for. A subclass names its `type`, lists fields, and answers. */
export interface RequestHeader {
  id: string;
  /** When the player made it, by the page's idea of the server's clock. */
  madeAt?: number | null;
}

/** Gives up a duel. */
export interface Resign {
  game: number;
  type: "resign";
}

/** How a game ended. */
export interface Result {
  text: string;
  /** A ranked daily's line to paste, once it has its par. Otherwise empty. */
  line: string;
  winners: number[];
  points: number;
  /** Whether hints were taken that cost none of the points. */
  hinted: boolean;
  par: Par | null;
}

/** Goes on with the player's paused copy. */
export interface Resume {
  game: number;
  type: "resume";
}

/** Begins a new board against a copy's sender. Once that is played, it gets its table. */
export interface Return {
  game: number;
  type: "return";
}

/** What a review found. `game_id` is the one that was asked about, which may be a race's. */
export interface Review {
  game: ReviewedGame;
  summary: string;
  /** What its costs are counted in. */
  goal: Goal;
  par: number | null;
  /** The best total in reach after 0, 1, 2… moves. Empty against rivals. */
  outlook: number[];
  best: BestMove | null;
  mistakes: Mistake[];
}

/** The game in which a better move is tried. */
export interface ReviewedGame {
  id: number;
  mode: Mode;
  step: number | null;
}

export type Role = "creator" | "admin" | "guest" | "removed";

/** Who has a place's page open now, and its challenges, newest first. */
export interface RoomMessage {
  type: "room";
  people: Person[];
  /** The guest who may always end the game. */
  host: number | null;
  /** The id of the duel or race that keeps the viewer from beginning another. */
  engaged: number | null;
  elsewhere: Elsewhere[];
  challenges: Challenge[];
}

/** A player in a leaderboard. `text` is their figures in words. */
export interface Row {
  place: number;
  name: string;
  you: boolean;
  figures: Record<string, number>;
  text: string;
  days: Day[] | null;
}

/** The rules in brief. */
export interface Rules {
  paragraphs: string[];
  shapes: ShapeExample[];
}

/** The rush that a puzzle belongs to. `most` misses end it. */
export interface Rush {
  id: number;
  solved: number;
  misses: number;
  most: number;
  deadline: number;
  seconds: number;
}

/** The Mondays of a season and of those on each side. Past ones with no score are skipped. */
export interface Season {
  monday: string;
  earlier: string | null;
  later: string | null;
}

/** A player in a game, with the colour and the mark that the chat's pictures give them. */
export interface Seat {
  id: number;
  name: string;
  bot: boolean;
  seat: number;
  colour: string;
  mark: string;
  place: number;
  cells: number;
  points: number;
}

/** Takes the variant named by a value, else by the value's plural category, else `otherwise`. */
export interface Selection {
  select: string;
  variants: Record<string, Pattern>;
  otherwise: string;
}

export type ServerMessage =
  | BoardsMessage
  | ClosingMessage
  | EnteredMessage
  | GameMessage
  | NoticeMessage
  | PongMessage
  | RaceMessage
  | Reply
  | RoomMessage
  | WelcomeMessage;

/** Makes a guest an admin or takes that back, removes them, or lets them come back. */
export interface SetRole {
  type: "promote" | "demote" | "remove" | "readmit";
  guest: number;
  confirmed?: boolean;
}

export type Shape = "straight" | "corner" | "square" | "rhombus" | "zigzag";

/** One of the five shapes, on a 5×5 grid. */
export interface ShapeExample {
  shape: Shape;
  name: string;
  cells: string[];
}

/**
 * Ends a chat's player's personal links, or a guest's secrets in this browser.
 *
 * A guest who has no private link could never come back, so they are given one instead.
 */
export interface SignOut {
  type: "sign-out";
  /** All that the browser keeps, since its other tabs may have added some. */
  secrets?: string[];
  confirmed?: boolean;
}

export type Span = "day" | "week" | "month" | "all" | "yesterday" | "last-week" | "last-month";

export type Stage = "lobby" | "running" | "over" | "called_off" | "open";

export type Status = "done" | "repeat" | "refused" | "declined" | "confirm" | "wait";

/** Ends a game or a race early. Others may be playing, so one who may stop it is asked first. */
export interface Stop {
  game: number;
  type: "stop";
  confirmed?: boolean;
}

export type TableKind = "duels" | "races" | "daily" | "rush";

/**
 * Starts a racer's time, and gives their copy of the board in the reply.
 *
 * At a start, hundreds of boards wait for their watchers, and that would be on their clocks.
 */
export interface TakeCopy {
  type: "copy";
}

/** Takes the next grade of a hint. */
export interface TakeHint {
  game: number;
  type: "hint";
}

/** A row of the teams' table. */
export interface Team {
  name: string;
  points: number;
  players: number;
}

/** All of web.ftl and some of chat's texts, with references to other texts filled in. */
export interface Texts {
  language: string;
  languages: string[];
  texts: Record<string, Pattern>;
}

/** A player's puzzle level, the mode of their open puzzle, and their best rush. */
export interface Training {
  level: number;
  top: number;
  open: Mode | null;
  best: number;
  retries: number;
}

/** Tries cells in place of a review's mistake. If they are better, it gets the game after. */
export interface TryMove {
  game: number;
  cells: string[];
  type: "try";
  move: number;
}

/** Who moves in a live duel, how many turns they have in a row, and when their time is up. */
export interface Turn {
  player: number;
  left: number;
  deadline: number;
  seconds: number;
  /** Whether the duel keeps its players from no other game. */
  slow: boolean;
  /** Whose next timeout loses, and whose pass stands. */
  warnings: string[];
}

/** Takes the last move back, asking first if that would unrank the game. */
export interface Undo {
  game: number;
  version?: number | null;
  type: "undo";
  confirmed?: boolean;
}

/** The place of a value in a text. */
export interface Variable {
  variable: string;
}

/** An action that would be declined before some time. A room's host need not wait to stop. */
export interface Wait {
  action: Control;
  until: number;
}

/** Tells a page who it plays as, and what to offer. */
export interface WelcomeMessage {
  type: "welcome";
  /** A page of another version reloads. Old pages read this, so it must keep its name. */
  version: string;
  now: number;
  you: Person;
  platform: string;
  /** The key of the place that has opened. */
  place: string;
  /** Whether that place is the player's own chat with the bot. */
  private: boolean;
  /** A guest's for this room, for the browser to keep. */
  secret: string | null;
  /** The player's own, in which the server speaks whatever `Hello` said. */
  language: string | null;
  newcomer: boolean;
  can: Features;
  defaults: Defaults;
  choices: Choices;
}

export type Which = "current" | "last" | "champions";
