// A table as the server describes it, with the look-ups that drawing needs.

const SEAT_COLOURS = ["#3669b8", "#c2412f", "#4a8f4c", "#e08432", "#7650a8", "#3db1c0"];
const NEUTRAL = "#6f7378";

export class Scene {
  constructor(table) {
    Object.assign(this, { seats: [], piles: [], boards: [] }, table);
    this.byKey = new Map(table.things.map((thing) => [thing.key, thing]));
    // Copies, since the page's own data is compared as JSON.
    this.boards = this.boards.map((given) => {
      const board = { ...given };
      for (const part of ["spaces", "open", "edges", "corners"]) board[part] = given[part].map((square) => ({ ...square, board }));
      return board;
    });
    this.hasBoard = this.boards.length > 0;
    // Every space, open place and edge.
    this.squares = new Map(this.boards.flatMap((board) => [...board.spaces, ...board.open, ...board.edges, ...board.corners]).map((square) => [square.key, square]));
    // By space, the big figure that covers it.
    this.covered = new Map(table.things.flatMap((thing) => (thing.covers ?? []).map((key) => [key, thing.key])));
  }

  thing(key) {
    return this.byKey.get(key);
  }

  // Whether there is something on the table to click for this key.
  isLaidOut(key) {
    return this.squares.has(key) || this.isOnMap(key) || this.piles.some((pile) => pile.things.includes(key));
  }

  isOnMap(key) {
    return this.squares.has(this.thing(key)?.place);
  }

  pilesOf(owner) {
    return this.piles.filter((pile) => pile.owner === owner);
  }

  colourOf(thing) {
    const seat = this.seats.indexOf(thing.kind === "Player" ? thing.key : thing.controller);
    if (thing.colour || seat < 0) return thing.colour;
    return this.thing(this.seats[seat])?.colour || SEAT_COLOURS[seat % SEAT_COLOURS.length];
  }

  // Custom properties for anything drawn in the thing's colour.
  paint(thing) {
    const colour = this.colourOf(thing) || NEUTRAL;
    return { "--tint": colour, "--on-tint": isLight(colour) ? "#22201b" : "#fff" };
  }

  symbolOf(thing) {
    const seat = this.seats.indexOf(thing.key);
    const initial = seat < 0 ? letters(thing.name)[0] : String(seat + 1);
    return letters(thing.symbol).slice(0, 3).join("") || initial || "?";
  }

  // Sides that share a symbol must differ by more than colour, and so must copies.
  numberOf(thing) {
    const others = this.things.filter((other) => other !== thing && this.isOnMap(other.key));
    const seat = this.seats.indexOf(thing.controller);
    const isRival = (other) => other.controller && other.controller !== thing.controller;
    if (seat >= 0 && others.some((other) => isRival(other) && this.symbolOf(other) === this.symbolOf(thing))) {
      return [`P${seat + 1}`, thing.number].filter(Boolean).join("·");
    }
    if (thing.number) return String(thing.number);
    const hasTwin = isFigure(thing) && others.some((other) => other.name === thing.name);
    return hasTwin ? thing.key.slice(thing.name.length).trim() || "1" : "";
  }
}

// A figure stands on the map; any other piece lies under it.
export const isFigure = (thing) => !/(Token|Tile)$/.test(thing.kind) && (Boolean(thing.controller) || thing.kind === "Figure" || numbersOf(thing).length > 0);
export const numbersOf = (thing) => thing.figures.filter((figure) => typeof figure.value === "number");
export const isBlank = ({ value }) => value == null || value === false || value.length === 0;
export const pictureOf = (thing) => `/picture?name=${encodeURIComponent(thing.image)}`;

export function letters(text) {
  return Intl.Segmenter ? [...new Intl.Segmenter().segment(text)].map((each) => each.segment) : [...text];
}

function isLight(colour) {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  return 0.3 * red + 0.59 * green + 0.11 * blue > 135;
}
