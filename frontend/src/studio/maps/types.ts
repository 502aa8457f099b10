// What workbench/studio/maps says of maps and boards.

import type { Summary } from "../forms/types";

export type Point = [number, number];
export type Shape = "squares" | "hexes" | "flat hexes";

export interface Space {
  at: Point;
  name: string;
  symbol: string;
}

/** Its point is the sum of its two spaces' points. */
export interface Edge extends Space {
  ends: [Point, Point];
}

export interface Grid {
  shape: Shape;
  spaces: Space[];
}

export interface Brush {
  symbol: string;
  label: string;
  sort: "ground" | "piece" | "edge" | "hole";
  colour: string;
  /** The piece that it places, and how many there are. */
  piece?: string;
  copies?: number;
  /** The legend has no entry for it yet, so `symbol` is only a guess. */
  isNew?: boolean;
}

export interface MapView extends Grid {
  ref: object;
  edges: Edge[];
  sharedAs: string;
  isOwn: boolean;
  brushes: Brush[];
  pieces: (Summary & { copies: number })[];
  marks: Record<"space" | "edge", { name: string; label: string }[]>;
}

export interface Outline {
  /** `#` stands for each of the numbers. */
  form: string;
  numbers: number[];
  forms: { form: string; label: string }[];
  grid: Grid | null;
}

export interface Graph {
  places: (Summary & { at: Point })[];
  links: (Summary & { ends: [number, number]; isOneWay: boolean })[];
  placeKinds: string[];
  linkKinds: string[];
}

export interface Drawn {
  name: string;
  maps: { label: string; map: MapView }[];
  outline: Outline | null;
  graph: Graph | null;
  mayStartMap: boolean;
}
