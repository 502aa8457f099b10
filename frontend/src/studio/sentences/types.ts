// What workbench/studio/sentences answers.

/** A line's position in each block around it, from the top of its file. */
export type Address = number[];
export type Sort = "effect" | "clause" | "modifier" | "menu" | "value";

/** A phrase, as its own words and the phrases in its gaps. `at` is its place among its parent's gaps. */
export interface Node {
  role: string;
  type: string;
  asks: string;
  parts: (string | (Node & { at: number }))[];
  text?: string;
}

export interface Line {
  address: Address;
  number: number;
  node: Node;
  note: string;
  problem: string;
  sort: Sort;
  inner: Sort | null;
  isSequel: boolean;
  block: Line[];
}

export interface Section {
  address: Address;
  title: string;
  about: string;
  isRule: boolean;
  canRename: boolean;
  canAdd: boolean;
  sort: Sort;
  lines: Line[];
  reads: { words: string; depth: number }[];
}

export interface Block {
  address: Address | null;
  sections: Section[];
  addable: { create: string; title: string; about: string; sort: Sort; isUsual: boolean }[];
  counters: { address: Address; name: string }[] | null;
}

export interface Spot {
  file: string;
  address: Address;
  mode: "gap" | "line" | "option";
  path?: number[];
  create?: string;
}

export interface Offer {
  choice: object;
  node: Node;
  opens: boolean;
  about: string;
  reads: string;
}

/** What the picker is open for. `node` is what stands there now. */
export interface Question {
  spot: Spot;
  eyebrow: string;
  title: string;
  query?: string;
  node?: Node;
}

export const wordsOf = (node: Node): string =>
  node.parts.map((part) => (typeof part === "string" ? part : wordsOf(part))).join(" ");
