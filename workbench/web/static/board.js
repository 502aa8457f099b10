// The map and the pieces on it. A piece keeps its element from one drawing to the next, so that it slides.

import { byId, fill, svg } from "./dom.js";
import { SIDE, borders, drop, squares } from "./ground.js";
import { standsFor } from "./marks.js";
import { isFigure, letters, numbersOf, pictureOf } from "./scene.js";

const MARGIN = 34;
const LARGEST_SQUARE = 128;
const UNKNOWN = { name: "something hidden", symbol: "?", colour: "", image: "", figures: [] };

let size = "";
let pieces = new Map();
const groundLayer = svg("g");
const pieceLayer = svg("g");

export function drawBoard(scene) {
  if (!scene.board) {
    size = "";
    return fill(byId("map"));
  }
  const { columns, rows } = scene.board;
  if (size !== `${columns} ${rows}`) {
    size = `${columns} ${rows}`;
    pieces = new Map();
    fill(pieceLayer);
    fill(byId("map"), frame(scene));
  }
  fill(groundLayer, squares(scene), borders(scene));
  const placed = new Map(scene.board.squares.flatMap((square) => standing(scene, square)));
  for (const [id, element] of pieces) {
    if (!placed.has(id)) element.remove();
  }
  pieces = new Map([...placed].map(([id, spot]) => [id, drawPiece(scene, pieces.get(id), spot)]));
}

function frame(scene) {
  const { columns, rows } = scene.board;
  const [width, height] = [columns * SIDE, rows * SIDE];
  const edge = (test) => scene.board.squares.filter(test);
  return svg(
    "svg",
    {
      viewBox: `${-MARGIN} ${-MARGIN} ${width + MARGIN + 8} ${height + MARGIN + 8}`,
      role: "group",
      "aria-label": "Map",
      "--columns": columns,
      "--rows": rows,
      "--largest": `${LARGEST_SQUARE}px`,
    },
    edge((square) => square.row === 1).map(({ key, column }) =>
      svg("text.ruler", { x: (column - 0.5) * SIDE, y: -MARGIN / 2 - 2 }, key.slice(0, -1)),
    ),
    edge((square) => square.column === 1).map(({ row }) =>
      svg("text.ruler", { x: -MARGIN / 2 - 2, y: (row - 0.5) * SIDE }, String(row)),
    ),
    groundLayer,
    pieceLayer,
  );
}

// Figures share the middle of a square. Tokens do too when alone, and otherwise keep to its edge.
function standing(scene, square) {
  const things = square.things.map((key) => scene.thing(key) ?? UNKNOWN);
  const holder = scene.thing(square.controller);
  const figures = [...(holder ? [holder] : []), ...things.filter(isFigure)];
  const tokens = things.filter((thing) => !isFigure(thing));
  const middle = figures.length ? figures : tokens;
  const across = Math.ceil(Math.sqrt(middle.length));
  const spots = middle.map((thing, at) => {
    const isPair = middle.length === 2;
    const [column, row] = isPair ? [at, at] : [at % across, Math.floor(at / across)];
    const spread = (step) => 0.5 + (step - (across - 1) / 2) * (0.84 / across);
    return { thing, x: spread(column), y: spread(row), scale: across > 1 ? 1.3 / across : 1 };
  });
  if (figures.length) {
    const gap = Math.min(0.3, 0.6 / tokens.length);
    spots.push(...tokens.map((thing, at) => ({ thing, x: 0.2 + at * gap, y: across > 1 ? 0.8 : 0.2, scale: 0.55, isOnTop: true })));
  }
  return spots.map((spot, at) => {
    const isNamed = spot.thing !== holder && spot.thing !== UNKNOWN;
    const id = isNamed ? `thing ${spot.thing.key}` : `${square.key} ${at}`;
    return [id, { ...spot, square, isNamed, isDisc: figures.includes(spot.thing) }];
  });
}

function drawPiece(scene, kept, { thing, square, x, y, scale, isNamed, isDisc, isOnTop }) {
  const element = kept ?? pieceLayer.appendChild(svg("g.piece", { role: "button" }));
  const at = (line, offset) => `${(line - 1 + offset) * SIDE}px`;
  element.style.transform = `translate(${at(square.column, x)}, ${at(square.row, y)}) scale(${scale})`;
  if (isOnTop) pieceLayer.append(element);
  element.dataset.keys = standsFor(isNamed ? [thing.key] : [square.key])["data-keys"];
  element.dataset.at = `${square.column} ${square.row}`;
  element.classList.toggle("nameless", !isNamed);
  element.dataset.square = square.key;
  const numbers = isNamed ? numbersOf(thing).filter(({ value }) => isDisc || value !== 0) : [];
  const label = [`${thing.key ?? thing.name} at ${square.key}`, ...numbers.map(({ name, value }) => `${name} ${value}`)];
  element.setAttribute("aria-label", label.join(", "));
  const symbol = scene.symbolOf(thing);
  const copy = isNamed && scene.numberOf(thing);
  const shape = (name, r) =>
    isDisc ? svg(`circle.${name}`, { r }) : svg(`rect.${name}`, { x: 5 - r, y: 5 - r, width: 2 * r - 10, height: 2 * r - 10, rx: r - 26 });
  const face = svg(
    `g.${isDisc ? "disc" : "token"}`,
    scene.paint(thing),
    svg("title", label.join(", ")),
    shape("halo", 46),
    shape("body", 37),
    isDisc && shape("rim", 31),
    svg(`text.symbol.of-${letters(symbol).length}`, symbol),
    thing.image && svg("image", { x: -34, y: -34, width: 68, height: 68, href: pictureOf(thing), preserveAspectRatio: "xMidYMid slice", onerror: drop }),
    numbers.length > 0 && badge("count", 27, 29, String(numbers[0].value)),
    copy && badge("copy", 30, -29, copy),
  );
  fill(element, face);
  return element;
}

function badge(name, x, y, text) {
  const width = Math.max(30, 12 + 14 * text.length);
  return svg(
    `g.badge.${name}`,
    { transform: `translate(${x} ${y})` },
    svg("rect", { x: -width / 2, y: -15, width, height: 30, rx: 15 }),
    svg("text", text),
  );
}
