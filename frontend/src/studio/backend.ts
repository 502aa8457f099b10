// What differs between the studio under `serve` and on the static site.

import type { Files } from "./project";

/** The parts of a request: see workbench/studio/studio.py. */
export interface Body {
  fields?: object;
  project?: Subject;
  page?: string;
}

/** A version of a project; or with no files, a game as it stands. */
export interface Subject {
  game: string;
  id?: string;
  folder?: string;
  files?: Files;
}

export interface Backend {
  /** Rejects with a `Refusal`. */
  request<T>(name: string, body?: Body): Promise<T>;
  shelf: Shelf;
  /** Only under `serve`, whose address would be no use to anyone else in a link. */
  tableAddress?: string;
}

export interface Details {
  title: string;
  author: string;
  version: string;
  needs: string[];
}

/** A pack that is not yet on the shelf. */
export interface Pack extends Details {
  game: string;
  folder: string;
  files: Files;
}

export interface Game {
  name: string;
  title: string;
  players: string;
  packs: (Details & { name: string })[];
}

export interface Entry {
  id: string;
  game: string;
  folder: string;
  title: string;
  isPack: boolean;
  /** When it was last changed, if that is known. */
  changed?: number;
}

/** Where projects are kept. A stamp names one stored state of a project. */
export interface Shelf {
  isInBrowser: boolean;
  list(): Promise<Entry[]>;
  create(pack: Pack): Promise<Entry>;
  /** There are no files if the stamp still stands. */
  read(id: string, stamp?: string): Promise<{ stamp: string; files?: Files }>;
  /** Gives the new stamp; or writes nothing and gives null, if this one no longer stands. */
  write(id: string, stamp: string, files: Files): Promise<string | null>;
  /** Calls back when a project may have been changed elsewhere. The result stops that. */
  watch(onChange: () => void): () => void;
  rename?(id: string, title: string): Promise<void>;
  remove?(id: string): Promise<void>;
}

/** `crypto.randomUUID` is missing on a site that is served without HTTPS. */
export const randomId = () => [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("");

/** What may take seconds has a worker or a process of its own, so that the editors never wait behind it. */
export const isSlow = (name: string) => /^(catalogue|checking|table|printing)\/|^playtest\/(start|step)$/.test(name);
