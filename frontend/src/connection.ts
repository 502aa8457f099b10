// How a page reaches its table: over HTTP from `serve`, or by messages to a Web Worker.

import type { Page, Problem } from "./page";

export interface Connection {
  /** Rejects with a `Refusal`. */
  request<T>(name: string, body?: object): Promise<T>;
  /** Gives the page now and after each change. The result stops listening. */
  listen(onPage: (page: Page) => void, onLost: (why?: string) => void): () => void;
  /** The address of one of the game's images. */
  picture(name: string): string;
}

export class Refusal extends Error {
  constructor(
    message: string,
    readonly problems: Problem[] = [],
  ) {
    super(message);
  }
}

/** Changes the game, and shows any refusal. Gives whether it was carried out. */
export type Send = (name: string, body?: object) => Promise<boolean>;
