// What the `lobby` request gives.

import type { SeatData } from "../page";

export interface Described {
  name: string;
  text: string;
}

export interface Save {
  file: string;
  /** In seconds since 1970. */
  written: number;
  scenario: string;
  stage: string | null;
  seats: SeatData[];
  isOver: boolean;
  hasOtherRules: boolean;
  canDelete: boolean;
}

export interface Offer {
  scenarios: (Described & { kind: string })[];
  variants: Described[];
  players: number[];
  seats: string[];
  bots: string[];
  /** How the game on the table was started, and the file that it is saved in. */
  last: { scenario: string; variants: string[]; seating: string[] } | null;
  onTable: string | null;
  saves: Save[];
}
