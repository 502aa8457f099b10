// What workbench/studio/editing/forms.py says of things and their values.

/** A sort, a subject and a part, such as ["card", "Gust", "copies"]. */
export type Key = [string, string, string];
export type Item = number | boolean | string | null;
export type Value = Item | Item[];
/** The names that a value may take, by kind. */
export type Choices = Record<string, string[]>;

export interface Slot {
  key: Key;
  label: string;
  help: string;
  form: "number" | "truth" | "text" | "thing" | "colour" | "image";
  isList: boolean;
  isOptional: boolean;
  value: Value;
  choices?: string;
  /** What the game says, if the project changes that. */
  was?: Value;
  isStandIn: boolean;
  isEntered?: boolean;
}

export interface Place {
  file: string;
  line: number;
}

/** One of the game's effects or rules. It has a `place` once the project has its own wording of it. */
export interface GameBlock {
  key: Key;
  label: string;
  text: string;
  place: Place | null;
  isMap?: boolean;
  isStandIn?: boolean;
  isEntered?: boolean;
}

export interface Summary {
  name: string;
  kind: string;
  title: string;
  isOwn: boolean;
  symbol: string;
  colour: string;
}

export interface Thing extends Summary {
  help: string;
  slots: Slot[];
  moreSlots: Slot[];
  tables: Slot[][];
  place: Place | null;
  isInTable: boolean;
  blocks: GameBlock[];
  choices: Choices;
  lists: { key: Key; label: string; help: string; holder: string; holds: boolean }[];
}

export interface KindInfo {
  name: string;
  title: string;
  help: string;
  things: string[];
  owners: string[];
}
