// The messages of docs/protocol.md.

import type { EngineEvents, Hints, Layout, OneOf, Table } from "../rulesets/engine-views";
import type * as AllSeats from "./all-seats";

/** The keys of each kind of event of the night. */
export interface NightEvents {
  joined: { seat: number; name?: string };
  started: {};
  rules_changed: {};
  resumed: {};
  last_round: {};
  answer_shown: {};
  question_swapped: {};
  closed: {};
  paused: { by: string };
  asked: { question: number; seat: number | null; category: number | null; label?: number | null };
  judged: Pick<Try, "seat" | "right"> & Partial<Try>;
  referred: { seat: number };
  appealed: { seat: number };
  chosen_for: { seat: number };
  revealed: {
    question: number;
    id: number;
    text: string;
    answer: string;
    category: number;
    difficulty: number | null;
    tries: Try[];
  };
  flipped: { seat: number; right: boolean };
  undone: { to: number };
  reason_given: { seat: number; reason: string };
  adjustment_kept: { adjustment: Adjustment; counts: boolean };
  adjustment_undone: { adjustment: Adjustment };
  ending_kept: { made_at: number };
  appeal_decided: { seat: number; upheld: boolean };
  handed_over: { seat: number; to: Seat["kind"] };
  time_added: { seconds: number };
}

export type Events = EngineEvents & NightEvents & AllSeats.AllSeatsEvents;
export type GameEvent = OneOf<Events>;
export type Action = OneOf<{
  [Kind in keyof Hints]: { seat: number; args: number[]; hint: Hints[Kind] };
}>;
export type Answer = { text?: string; option?: number | null; parts?: string[] };

/** The arguments of each command. */
export interface Commands extends AllSeats.AllSeatsCommands {
  act: { kind: Action["kind"]; args: number[]; seat?: number };
  answer: Answer & { question?: number; seat?: number };
  pass: { question?: number };
  mark: { right: boolean };
  suggest: Answer & { question: number };
  along: Answer & { question: number; draft?: boolean };
  report: { question: number; reason: string };
  appeal: { question?: number };
  take_captaincy: {};
  customise: { name?: string; pawn?: number };
  resume: {};

  // The host's
  start: {};
  add_seat: { name: string; accuracy?: number };
  admit: { player: number };
  rename: { seat: number; name: string };
  remove: { seat: number; bar?: boolean };
  restore: { seat: number };
  bar: { player: number };
  unbar: { player: number };
  hand_over: { seat: number; to: string | number };
  set_level: { seat: number; level: string };
  set_room: Partial<
    Pick<View["room"], "locked" | "one_screen" | "tempo" | "address"> & {
      wifi_name: string;
      wifi_password: string;
    }
  >;
  share_control: { on: boolean };
  show_answer: {};
  start_clock: {};
  continue: {};
  add_time: { seconds: number };
  swap_question: { report?: boolean };
  skip_turn: {};
  flip: { verdict: number };
  uphold_appeal: { verdict: number; reason?: string };
  dismiss_appeal: { verdict: number };
  undo: { to: number };
  adjust: { seat: number; category?: number; amount: number; reason: string; stamps?: boolean };
  pause: {};
  clip: { question: number; action: "play" | "stop" | "repeat" };
  media_status: {
    question: number;
    take: number;
    status: "picture" | "playing" | "ended" | Exclude<Playback["trouble"], "">;
  };
  take_break: { minutes: number };
  show: { what: Showing["what"] | "play"; text?: string };
  end: {};
  break_tie: { place: number };
}

export type Command = keyof Commands;
/** With `prompt`, a command is for that moment and not for the present one. */
export type Details<Name extends Command> = Commands[Name] & { prompt?: number };
/** What `you.can` may list. */
export type Ability = Command | "lock_in";

export interface Strictness {
  names: "surname" | "full";
  year_margin: number;
  number_margin: number;
  typos: boolean;
}

/** The settings that the pages read. */
export interface Rules extends Strictness {
  variants: number[];
  confer: boolean;
  categories: "by_field" | "mixed";
  judging: "typed" | "host" | "reader";
  pace: "automatic" | "host";
  everyone_answers: boolean;
}

export type Person = { id: number; name: string };
export type Subject = { slug: string; name: string; colour: string; symbol: string };

export type Standing = { seat: number; place: number; score: number };
export type Wifi = { name: string; password: string };

export interface PageConfig {
  /** Names the module in kinds/. */
  game: string;
  code: string;
  key: string;
  /** Addresses at which phones may reach this server, best first. */
  addresses: { url: string; label: string }[];
  /** The server was told to listen to no other device, whatever network it is on. */
  local_only?: boolean;
  /** Stored English texts (categories, presets, star cards), the judge's reasons and refusals, in this device's language. */
  phrases: Record<string, string>;
  reasons: Record<string, string>;
  refusals: Record<string, string>;
  rehearsal?: Rehearsal;
}

/** A quiz's views in order, for a big screen with no room. */
export interface Rehearsal {
  setup: Setup;
  views: View[];
  exit: string;
}

export interface Welcome {
  game: number;
  code: string;
  role: string;
  player: Person | null;
}
export interface Setup<GameLayout = Layout> {
  name: string;
  rules: Rules;
  subjects: Subject[];
  layout: GameLayout;
}
export interface Reply {
  id: string;
  ok: boolean;
  seq?: number;
  code?: string;
  message?: string;
}
export interface Presence {
  players: number[];
  spectators: number;
  host: boolean;
  screen: boolean;
  watching?: Person[];
}
export interface Suggestions {
  question: number;
  suggestions: { player: number; name: string; text: string; option: number | null }[];
}
export interface Reports {
  reports: { question: number; text: string; count: number; reasons: string[] }[];
}
export type Adjustment = { seat: number; category: number; amount: number; reason: string };
export interface Consequences {
  discarded: GameEvent[][];
  adjustments: Adjustment[];
  reopens: boolean;
}
export interface Appeal {
  seq: number;
  seat: number;
  text: string;
  question: string;
  answer: string;
  number: number;
  reward: { what: string; category: number; amount: number } | null;
}
export interface Along {
  question: number;
  text: string;
  option: number | null;
  right: boolean | null;
  score: number;
}

export interface Seat {
  name: string;
  pawn: number;
  kind: "phone" | "bot" | "hosted";
  members: Person[];
  captain: number | null;
  level: string;
  junior: boolean;
  removed: boolean;
}

export interface Clock {
  kind: string;
  seconds: number;
  ends_at: number | null;
  binding: boolean;
}
export interface Try {
  seat: number;
  text: string;
  right: boolean;
  takeover: boolean;
  by: string;
  reason: string;
}

export interface Question extends AllSeats.Wording {
  for_all: boolean;
  points: number | null;
  closes_at: number | null;
  category: number | null;
  difficulty: number | null;
  label: number | null;
  stand_in: number | null;
  tried: number[];
  owner: number | null;
  seat: number | null;
  takeover: boolean;
  waiting: number[];
  spoken: boolean;
  reader: number | null;
  answerer: number | null;
  pending: string | null;
  tries: Try[];
}

export interface AnswerKey {
  answer: string;
  option: number | null;
  also_accept: string[];
  note: string;
  explanation: string;
  strictness: Strictness;
}

export interface Playback {
  question: number;
  clip: "" | "waiting" | "playing" | "paused" | "stopped" | "ended";
  take: number;
  is_heard: boolean;
  trouble: "" | "no_picture" | "no_clip" | "blocked";
}

export interface Showing {
  what: "standings" | "board" | "answer";
  text: string;
}

export interface You extends AllSeats.AllSeatsYou {
  role: "player" | "screen" | "host";
  can: Ability[];
  seat?: number | null;
  seat_code?: string;
  actions?: Action[];
  locked?: { text: string; option: number | null; passed: boolean } | null;
  appealed?: boolean;
  appeal?: { number: number; text: string; outcome: "waiting" | "upheld" | "dismissed" } | null;
  key?: AnswerKey | null;
  wifi?: Wifi | null;
  venue?: { name: string; logo: string | null };
  wrong_answers?: { text: string; count: number }[];
  referral?: { likely: boolean; reason: string } | null;
  verdict?: { seq: number; seat: number; text: string; right: boolean } | null;
  appeals?: Appeal[];
  locked_in?: number[];
  seat_codes?: string[];
  barred?: Person[];
  screen_key?: string;
  cohost_key?: string | null;
  owner?: boolean;
}

export interface View<GameTable = Table | null> extends AllSeats.QuizView {
  seq: number;
  now: number;
  phase: "lobby" | "choice" | "question" | "referred" | "reveal" | "slide" | "over";
  prompt: number;
  events: GameEvent[];
  room: {
    locked: boolean;
    one_screen: boolean;
    tempo: number;
    address: string;
    paused_at: number | null;
    paused_by: string;
    break_ends_at: number | null;
    showing: Showing | null;
    has_screen: boolean;
    ends_at: number | null;
  };
  seats: Seat[];
  /** Null in the lobby. */
  table: GameTable;
  standings: Standing[];
  turn: number | null;
  next: number | null;
  waiting_for: number[];
  clock: Clock | null;
  playback: Playback | null;
  question: Question | null;
  reveal: {
    answer: string;
    option: number | null;
    explanation: string;
    parts: { label: string; answer: string }[];
    room: { answered: number; right: number };
    right_seats?: number[];
  } | null;
  along: {
    players: { id: number; name: string; seat: number | null; score: number }[];
    teams: { seat: number; score: number }[];
  } | null;
  you: You;
}

export interface Messages extends AllSeats.AllSeatsMessages {
  welcome: Welcome;
  setup: Setup;
  view: View;
  reply: Reply;
  presence: Presence;
  suggestions: Suggestions;
  along: Along;
  reports: Reports;
  pong: {};
}
export type Message = {
  [Type in keyof Messages]: { type: Type; now?: number } & Messages[Type];
}[keyof Messages];
