// The pieces on the map. A piece keeps its element from one drawing to the next, so that it slides.

import { SIDE, isTrack, spotOf } from "./arrangement.js";
import { fill, svg } from "./dom.js";
import { drop } from "./ground.js";
import { standsFor } from "./marks.js";
import { isFigure, letters, numbersOf, pictureOf } from "./scene.js";

const UNKNOWN = { name: "something hidden", symbol: "?", colour: "", image: "", figures: [] };

let pieces = new Map();
export const pieceLayer = svg("g");

export function drawPieces(scene) {
  const placed = new Map([...scene.squares.values()].flatMap((square) => standing(scene, square)));
  for (const [id, element] of pieces) {
    if (!placed.has(id)) element.remove();
  }
  pieces = new Map([...placed].map(([id, spot]) => [id, drawPiece(scene, pieces.get(id), spot)]));
}

export function clearPieces() {
  pieces = new Map();
  fill(pieceLayer);
}

// Figures share the middle of a square. Tokens do too when alone, and otherwise keep to its edge.
function standing(scene, square) {
  const all = square.things.map((key) => scene.thing(key) ?? UNKNOWN);
  const things = all.filter((thing) => !thing.covers);
  const isCovered = scene.covered.has(square.key);
  const holder = scene.thing(square.controller);
  const figures = [...(holder ? [holder] : []), ...things.filter(isFigure)];
  const tokens = things.filter((thing) => !isFigure(thing));
  const middle = isCovered ? [] : figures.length ? figures : tokens;
  const across = Math.ceil(Math.sqrt(middle.length));
  const spots = middle.map((thing, at) => {
    const isPair = middle.length === 2;
    const [column, row] = isPair ? [at, at] : [at % across, Math.floor(at / across)];
    const spread = (step) => 0.5 + (step - (across - 1) / 2) * (0.84 / across);
    return { thing, x: spread(column), y: spread(row), scale: across > 1 ? 1.3 / across : 1 };
  });
  const aside = [...figures, ...tokens].filter((thing) => !middle.includes(thing));
  const gap = Math.min(0.3, 0.6 / aside.length);
  spots.push(...aside.map((thing, at) => ({ thing, x: 0.2 + at * gap, y: across > 1 ? 0.8 : 0.2, scale: 0.55, isOnTop: true })));
  spots.push(...all.filter((thing) => thing.covers).map((thing) => ({ thing, x: 0.5, y: 0.5, scale: 1 })));
  return spots.map((spot, at) => {
    const isNamed = spot.thing !== holder && spot.thing !== UNKNOWN;
    const id = isNamed ? `thing ${spot.thing.key}` : `${square.key} ${at}`;
    return [id, { ...spot, square, isNamed, isDisc: figures.includes(spot.thing) || Boolean(spot.thing.covers) }];
  });
}

function drawPiece(scene, kept, { thing, square, x, y, scale, isNamed, isDisc, isOnTop }) {
  const element = kept ?? pieceLayer.appendChild(svg("g.piece", { role: "button" }));
  const { board } = square;
  const between = !board.corners.length ? 0.6 : square.isCorner ? 0.5 : 0.3;
  const room = square.ends || square.isCorner ? between : isTrack(board) ? 0.85 : 1;
  // A track's names are at the top of its spaces.
  const lower = isTrack(board) && !square.ends ? 0.1 : 0;
  const [left, top] = spotOf({ board, x: square.x + (x - 0.5) * room, y: square.y + (y - 0.5) * room + lower });
  element.style.transform = `translate(${left}px, ${top}px) scale(${scale * room * board.scale})`;
  if (isOnTop) pieceLayer.append(element);
  element.dataset.keys = standsFor(isNamed ? [thing.key] : [square.key])["data-keys"];
  element.dataset.at = spotOf(square).join(" ");
  element.classList.toggle("nameless", !isNamed);
  element.dataset.square = square.key;
  const numbers = isNamed ? numbersOf(thing).filter(({ value }) => isDisc || value !== 0) : [];
  const label = [`${thing.key ?? thing.name} at ${(thing.covers ?? [square.key]).join(", ")}`, ...numbers.map(({ name, value }) => `${name} ${value}`)];
  element.setAttribute("aria-label", label.join(", "));
  const symbol = scene.symbolOf(thing);
  const copy = isNamed && scene.numberOf(thing);
  const shape = (name, r) =>
    isDisc ? svg(`circle.${name}`, { r }) : svg(`rect.${name}`, { x: 5 - r, y: 5 - r, width: 2 * r - 10, height: 2 * r - 10, rx: r - 26 });
  const cover = (thing.covers ?? [square.key]).map((key) => scene.squares.get(key)).filter(Boolean).map((it) => [(it.x - square.x) * SIDE, (it.y - square.y) * SIDE]);
  const isBig = cover.length > 1;
  const face = svg(
    `g.${isDisc ? "disc" : "token"}`,
    scene.paint(thing),
    svg("title", label.join(", ")),
    isBig ? ["aura", "hull-edge", "hull"].map((name) => svg(`path.${name}`, { d: skeleton(cover) })) : [shape("halo", 46), shape("body", 37)],
    isNamed && thing.facing !== undefined && pointer(cover, thing.facing),
    svg(
      "g",
      { transform: isBig && `translate(${heart(cover).join(" ")}) scale(1.15)` },
      isDisc && shape("rim", 31),
      svg(`text.symbol.of-${letters(symbol).length}`, symbol),
      thing.image && svg("image", { x: -34, y: -34, width: 68, height: 68, href: pictureOf(thing), preserveAspectRatio: "xMidYMid slice", onerror: drop }),
      numbers.length > 0 && badge("count", 27, 29, String(numbers[0].value)),
      copy && badge("copy", 30, -29, copy),
    ),
  );
  fill(element, face);
  return element;
}

const apart = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);
const mean = (points) => [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);

// Lines between the middles that a big figure covers. Drawn thick, they make one body.
function skeleton(cover) {
  const has = (point) => cover.some((each) => apart(each, point) < 1);
  const isSolid = (one, other) => apart(one, other) < 1.5 * SIDE && has([one[0], other[1]]) && has([other[0], one[1]]);
  const joined = (one, at) => cover.slice(at).filter((other) => apart(one, other) < 1.1 * SIDE || isSolid(one, other));
  return cover.flatMap((one, at) => joined(one, at).map((other) => `M${one.join(" ")}L${other.join(" ")}`)).join("");
}

// The middle of a figure, or if that is off its body, of the nearest space that it covers.
function heart(cover) {
  const middle = mean(cover);
  const near = [...cover].sort((one, other) => apart(one, middle) - apart(other, middle));
  return apart(near[1], middle) < 0.72 * SIDE && apart(near[1], middle) - apart(near[0], middle) < 5 ? middle : near[0];
}

function pointer(cover, degrees) {
  const ahead = ([x, y]) => x * Math.sin((degrees * Math.PI) / 180) - y * Math.cos((degrees * Math.PI) / 180);
  const front = Math.max(...cover.map(ahead));
  const [x, y] = mean(cover.filter((point) => ahead(point) > front - 1));
  return svg("path.pointer", { d: "M-15-30L0-53L15-30z", transform: `translate(${x} ${y}) rotate(${degrees})` });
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
