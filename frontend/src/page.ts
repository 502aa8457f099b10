// What the Python side sends: workbench/web/*_json.py.

export type Point = [number, number];
export type Value = string | number | boolean | null | Value[];

export interface Figure {
  name: string;
  label: string;
  value: Value;
  outOf?: number;
}

export interface Thing {
  key: string;
  name: string;
  kind: string;
  text: string;
  place: string | null;
  inPlay: boolean;
  controller: string | null;
  owner?: string | null;
  figures: Figure[];
  symbol: string;
  colour: string;
  image: string;
  facing?: number;
  covers?: string[];
  number?: number;
}

/** A space, open place, edge or corner. */
export interface Place extends Thing {
  x: number;
  y: number;
  things: (string | null)[];
  ground: string;
  column?: number;
  row?: number;
  region?: string;
  isCorner?: boolean;
  line?: Point[];
  oneWay?: boolean;
  isBlocked?: boolean;
  length?: number;
}

export interface BoardData {
  name: string;
  shape: string;
  bounds: [number, number, number, number];
  outline: Point[];
  spaces: Place[];
  open: Place[];
  edges: Place[];
  corners: Place[];
}

export interface Pile {
  key: string;
  name: string;
  owner: string | null;
  faceDown: boolean;
  things: (string | null)[];
}

/** The game is won or lost when this number reaches the mark. The game's own has the owner "". */
export interface Clock {
  owner: string;
  name: string;
  label: string;
  value: number;
  mark: number;
  rises: boolean;
  result: "won" | "lost";
  meaning: string;
}

/** One part of a way to win. `isMet` is null where this seat can't tell. */
export interface Goal {
  way: number;
  text: string;
  isMet: boolean | null;
  progress: string;
}

export interface StatusData {
  clocks: Clock[];
  goals: Goal[];
  /** By the name of one of the game's figures, the card that it puts on show. */
  cards: Record<string, string>;
  /** By a card's key, what it is serving as. */
  roles: Record<string, string>;
  /** Custom properties for the whole table. */
  look: Record<string, string>;
}

/** How a campaign's scenario ended, at that line of the story. */
export interface Verdict {
  line: number;
  scenario: string;
  result: "won" | "lost";
  reason: string;
  /** The line at which the next scenario starts. Those before it tell what came of this one. */
  until: number;
  /** Where play may go; and once it has, where it went. */
  ways: string[];
  next: string;
}

export interface Table {
  status?: StatusData;
  scenario: string;
  variants: string[];
  seats: string[];
  figures: Figure[];
  things: Thing[];
  piles: Pile[];
  boards: BoardData[];
}

export interface Line {
  number: number;
  text: string;
  dice: string[] | null;
  hasSnapshot: boolean;
}

export interface OptionData {
  key: string;
  label: string;
  declines: boolean;
  /** What to click, in order. Each entry lists keys, any one of which will do. */
  clicks: string[][];
}

export interface Decision {
  prompt: string;
  cause: string | null;
  about: string[];
  options: OptionData[];
  withheld: string[];
}

export interface Excerpt {
  file: string;
  line: number;
  parts: [string, string, string];
}

export interface Problem {
  message: string;
  hint: string | null;
  place: Excerpt;
  related: { message: string; place: Excerpt }[];
}

export interface Supplies {
  things: { key: string; kind: string }[];
  /** Where the things of each kind can go. */
  kinds: Record<string, { isPiece: boolean; piles: string[] }>;
  warnings: string[];
  fields: string[];
  canClaim: boolean;
}

export interface SeatData {
  name: string;
  bot: string;
  pieces: string[];
}

/** An undo that awaits consent. Who asks for it may be a secret. */
export interface Proposal {
  id: string;
  by: string | null;
  isYours: boolean;
  mustAnswer: boolean;
  awaited: string[];
  lines: string[];
  moreLines: number;
}

export interface Shared {
  /** The seat that this page holds, although a bot may be playing it. */
  seat: number | null;
  seats: (SeatData & { isHere: boolean })[];
  undo: Proposal | null;
}

export interface Page {
  tableId: string;
  revision: number;
  turn: string;
  storyId: string;
  title: string;
  mode: "lobby" | "curtain" | "playing" | "arranging" | "rehearsing";
  isCompiling: boolean;
  mistakes: Problem[];
  faults: Problem[];
  notice: string;
  saveFile: string | null;
  saveTrouble: string | null;
  may: { manage: boolean };
  asksEverything: boolean;
  table?: Table;
  sharing?: Shared;
  /** Null for a spectator. */
  viewer?: string | null;
  seating?: string[];
  seed?: string | null;
  story?: Line[];
  verdict?: Verdict | null;
  decision?: Decision | null;
  waiting?: { for: string; why: "person" | "seat" | "bot" | "stopped" } | null;
  alsoWaiting?: { seat: number; name: string }[];
  ending?: string | null;
  canUndo?: boolean;
  /** The usual answers that the table has just given for this seat. */
  answered?: { prompt: string; label: string }[];
  supplies?: Supplies;
}
