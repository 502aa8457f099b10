// A table as the server describes it, with the look-ups that drawing needs.

import type { BoardData, Figure, Pile, Place, Point, Table, Thing } from "../page";
import { letters } from "../ui/util";

const SEAT_COLOURS = ["#3669b8", "#c2412f", "#4a8f4c", "#e08432", "#7650a8", "#3db1c0"];
const NEUTRAL = "#6f7378";

export interface Square extends Place {
  board: Board;
}

/** `arrangeBoards` sets where it lies in the picture. */
export interface Board extends BoardData {
  spaces: Square[];
  open: Square[];
  edges: Square[];
  corners: Square[];
  scale: number;
  origin: Point;
  corner: Point;
}

export class Scene {
  readonly scenario: string;
  readonly variants: string[];
  readonly seats: string[];
  readonly figures: Figure[];
  readonly things: Thing[];
  readonly piles: Pile[];
  readonly boards: Board[];
  /** Every space, open place, edge and corner. */
  readonly squares: Map<string, Square>;
  /** By space, the big figure that covers it. */
  readonly covered: Map<string, string>;
  private readonly byKey: Map<string, Thing>;

  constructor(
    readonly table: Partial<Table>,
    readonly picture: (name: string) => string,
  ) {
    this.scenario = table.scenario ?? "";
    this.variants = table.variants ?? [];
    this.seats = table.seats ?? [];
    this.figures = table.figures ?? [];
    this.things = table.things ?? [];
    this.piles = table.piles ?? [];
    this.boards = (table.boards ?? []).map(placeable);
    this.byKey = new Map(this.things.map((thing) => [thing.key, thing]));
    const squares = this.boards.flatMap((board) => [...board.spaces, ...board.open, ...board.edges, ...board.corners]);
    this.squares = new Map(squares.map((square) => [square.key, square]));
    this.covered = new Map(this.things.flatMap((thing) => (thing.covers ?? []).map((key) => [key, thing.key])));
  }

  get hasBoard() {
    return this.boards.length > 0;
  }

  thing(key: unknown) {
    return this.byKey.get(key as string);
  }

  /** The space that is, or is under, this. */
  squareOf(key: string) {
    return this.squares.get(key) ?? this.squares.get(this.thing(key)?.place ?? "");
  }

  /** Whether there is something on the table to click for this key. */
  isLaidOut(key: string) {
    return Boolean(this.squareOf(key) ?? this.pileOf(key));
  }

  isOnMap(key: string) {
    return this.squares.has(this.thing(key)?.place ?? "");
  }

  pileOf(key: string) {
    return this.piles.find((pile) => pile.things.includes(key));
  }

  pilesOf(owner: string | null) {
    return this.piles.filter((pile) => pile.owner === owner);
  }

  colourOf(thing: Thing) {
    const seat = this.seats.indexOf(thing.kind === "Player" ? thing.key : (thing.controller ?? ""));
    if (thing.colour || seat < 0) return thing.colour;
    return this.thing(this.seats[seat])?.colour || SEAT_COLOURS[seat % SEAT_COLOURS.length];
  }

  /** Custom properties for anything drawn in the thing's colour. */
  paint(thing: Thing) {
    const colour = this.colourOf(thing) || NEUTRAL;
    return { "--tint": colour, "--on-tint": luminance(colour) > 0.179 ? "#000" : "#fff" };
  }

  symbolOf(thing: Thing) {
    const seat = this.seats.indexOf(thing.key);
    const initial = seat < 0 ? letters(thing.name)[0] : String(seat + 1);
    return letters(thing.symbol).slice(0, 3).join("") || initial || "?";
  }

  /** Sides that share a symbol must differ by more than colour, and so must copies. */
  numberOf(thing: Thing) {
    const others = this.things.filter((other) => other !== thing && this.isOnMap(other.key));
    const seat = this.seats.indexOf(thing.controller ?? "");
    const isRival = (other: Thing) => other.controller && other.controller !== thing.controller;
    if (seat >= 0 && others.some((other) => isRival(other) && this.symbolOf(other) === this.symbolOf(thing))) {
      return [`P${seat + 1}`, thing.number].filter(Boolean).join("·");
    }
    if (thing.number) return String(thing.number);
    const hasTwin = isFigure(thing) && others.some((other) => other.name === thing.name);
    return hasTwin ? thing.key.slice(thing.name.length).trim() || "1" : "";
  }
}

/** A figure stands on the map; any other piece lies under it. */
export const isFigure = (thing: Thing) =>
  !/(Token|Tile)$/.test(thing.kind) &&
  (Boolean(thing.controller) || thing.kind === "Figure" || numbersOf(thing).length > 0);
export const numbersOf = (thing: Thing) => thing.figures.filter((figure) => typeof figure.value === "number");
export const isBlank = ({ value }: Figure) =>
  value == null || value === false || value === "" || (Array.isArray(value) && !value.length);

// A copy, since the page's own data is compared as JSON.
function placeable(given: BoardData): Board {
  const board = { ...given, scale: 1, origin: [0, 0], corner: [0, 0] } as Board;
  for (const part of ["spaces", "open", "edges", "corners"] as const) {
    board[part] = given[part].map((square) => ({ ...square, board }));
  }
  return board;
}

// Above 0.179, black contrasts better than white.
function luminance(colour: string) {
  const [red, green, blue] = [1, 3, 5].map((at) => (Number.parseInt(colour.slice(at, at + 2), 16) / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
