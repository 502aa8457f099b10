// The spaces of a board, and the map's key. A space is drawn about its middle.

import { SIDE, isGrid, isTrack, spotOf } from "./arrangement.js";
import { groupBy, html, svg } from "./dom.js";
import { standsFor } from "./marks.js";
import { isBlank, letters, pictureOf } from "./scene.js";

const MOST_SWATCHES = 2;
const LETTERS_ACROSS = 9;
const WALL = "#";
const WATER = "~";
const WAVES = "M-28-10q7-9 14 0t14 0 14 0 14 0M-28 12q7-9 14 0t14 0 14 0 14 0";
const BRICKS = "M-50-17h100M-50 17h100M0-50v33M-25-17v34M25-17v34M0 17v33";
const TINTS = ["#b08a4e", "#7f9a6a", "#9a7fa8", "#c07f62", "#6a9a9a"];
// Every middle on a grid is a whole number of these from the origin.
const UNITS = { squares: [1, 1], hexes: [0.5, Math.sqrt(0.75)], "flat hexes": [Math.sqrt(0.75), 0.5] };

export function spaces(scene, board) {
  const at = isGrid(board) && finder(board);
  const reach = [...board.outline, ...sidesOf(board).map(({ middle }) => middle)];
  const isFloor = (space) => space && space.symbol !== WALL;
  const laid = board.spaces.map((space) => {
    const isBuried = at && !isFloor(space) && !reach.some(([x, y]) => isFloor(at(space.x + 2 * x, space.y + 2 * y)));
    return drawSpace(scene, space, `${shadeOf(space)}.${isBuried && board.shape === "squares" ? "buried" : ""}`, terrain(space));
  });
  return [board.open.map((place) => drawSpace(scene, place, "open", outline("vacant", board, 0.9))), laid];
}

export function clickable(square, notes = []) {
  const label = [square.key, square.ground, ...notes, square.controller, ...square.things.map((each) => each ?? "something hidden")];
  return { ...standsFor([square.key]), "data-at": spotOf(square).join(" "), role: "button", "aria-label": [...new Set(label)].filter(Boolean).join(", ") };
}

export function figuresOn(square, except = "") {
  const figures = square.figures.filter((figure) => !isBlank(figure) && figure.value !== 0 && figure.name !== except);
  return figures.map(({ name, value }) => (value === true ? name : value)).join(" ");
}

export function borders(board) {
  if (!isGrid(board)) return null;
  const [at, sides] = [finder(board), sidesOf(board)];
  const differs = (one, other) => other && other.region < one.region && one.symbol !== WALL && other.symbol !== WALL;
  const lines = board.spaces.flatMap((space) =>
    sides
      .filter(({ middle: [x, y] }) => differs(space, at(space.x + 2 * x, space.y + 2 * y)))
      .map(({ ends }) => `M${ends.map(([x, y]) => `${(space.x + x) * SIDE} ${(space.y + y) * SIDE}`).join("L")}`),
  );
  return svg("path.borders", { d: lines.join("") });
}

export function rulers(board) {
  if (board.shape !== "squares") return null;
  const all = [...board.spaces, ...board.open];
  const [left, top] = board.bounds.map((each) => each * SIDE - 19);
  return [
    groupBy(all, (space) => space.column).map(([space]) => svg("text.ruler", { x: space.x * SIDE, y: top }, shortName(space).replace(/\d+$/, ""))),
    groupBy(all, (space) => space.row).map(([space]) => svg("text.ruler", { x: left, y: space.y * SIDE }, String(space.row))),
  ];
}

export function mapKey(scene) {
  const named = scene.boards.flatMap((board) => board.spaces).filter((space) => space.symbol && space.ground);
  return groupBy(named, (space) => space.ground).map((alike) => {
    const samples = groupBy(alike, (space) => space.symbol).map(([space]) => space);
    samples.sort((one, other) => one.symbol.localeCompare(other.symbol));
    const swatch = (space) => svg("svg.swatch", { viewBox: "-54 -54 108 108", "aria-hidden": "true" }, terrain(space));
    return html("li", samples.slice(0, MOST_SWATCHES).map(swatch), alike[0].ground);
  });
}

// Without its board's name, where that is only a prefix: "Arena b2" is "b2".
function shortName({ key, board }) {
  const rest = key.slice(board.name ? board.name.length + 1 : 0);
  return isGrid(board) || (key.startsWith(`${board.name} `) && /^-?\d+$/.test(rest)) ? rest : key;
}

function drawSpace(scene, space, classes, ground) {
  const { board, key, x, y } = space;
  const isEmpty = !space.things.length && !space.controller && !scene.covered.has(key);
  const figuresAt = board.shape === "squares" || isTrack(board) ? { x: -42, y: 42 } : { y: board.shape === "graph" ? 104 : 42 };
  return svg(
    `g.square.space.${classes}`,
    { ...clickable(space), transform: `translate(${x * SIDE} ${y * SIDE})` },
    svg("title", [key, space.ground].filter(Boolean).join(": ")),
    ground,
    outline("glow", board, 0.9),
    nameOn(space),
    svg(`text.square-figures.${figuresAt.x ? "" : "centred"}`, figuresAt, figuresOn(space)),
    isEmpty && svg("circle.dot", { r: 10 }),
  );
}

// Squares have rulers instead.
function nameOn(space) {
  const { board } = space;
  const name = shortName(space);
  if (board.shape === "squares") return null;
  if (board.shape === "graph") return svg("text.place-name", { y: 72 }, name);
  const squeezed = letters(name).length > LETTERS_ACROSS && { textLength: 92, lengthAdjust: "spacingAndGlyphs" };
  return svg(`text.${isTrack(board) ? "stop-name" : "hex-name"}`, { y: isTrack(board) ? -35 : -31, ...squeezed }, name);
}

function outline(name, board, scale = 1) {
  return svg(`polygon.${name}`, { points: board.outline.map(([x, y]) => `${x * SIDE * scale},${y * SIDE * scale}`).join(" ") });
}

function sidesOf({ outline: corners }) {
  return corners.map((corner, at) => {
    const next = corners[(at + 1) % corners.length];
    return { ends: [corner, next], middle: [(corner[0] + next[0]) / 2, (corner[1] + next[1]) / 2] };
  });
}

function pointOf(shape, x, y) {
  return [Math.round(x / UNITS[shape][0]), Math.round(y / UNITS[shape][1])];
}

function finder({ shape, spaces: all }) {
  const byPoint = new Map(all.map((space) => [String(pointOf(shape, space.x, space.y)), space]));
  return (x, y) => byPoint.get(String(pointOf(shape, x, y)));
}

// No two spaces that share a side have the same shade.
function shadeOf({ board, x, y }) {
  if (!isGrid(board)) return "even";
  const [across, down] = pointOf(board.shape, x, y);
  return ["even", "odd", "third"][board.shape === "squares" ? (across + down) % 2 : (board.shape === "hexes" ? across : down) % 3];
}

function terrain(space) {
  const { symbol, board } = space;
  const usual = symbol === WATER ? "#3669b8" : symbol && TINTS[symbol.codePointAt(0) % TINTS.length];
  const tint = space.colour || (symbol !== WALL && !/^\d+$/.test(symbol) && usual);
  const glyph = symbol === WATER ? svg("path.waves", { d: WAVES }) : svg("text.glyph", letters(symbol).slice(0, 3).join(""));
  const half = Math.max(...board.outline.flat()) * SIDE;
  const clip = () => `polygon(${board.outline.map((corner) => corner.map((each) => `${50 + (50 * each * SIDE) / half}%`).join(" ")).join(",")})`;
  const whole = { x: -half, y: -half, width: 2 * half, height: 2 * half };
  return svg(
    "g",
    { "--tint": tint || null },
    outline(symbol === WALL ? "wall" : "floor", board),
    tint && outline("wash", board),
    symbol === WALL ? svg("path.bricks", { d: BRICKS, transform: board.outline.length > 4 && "scale(.9)" }) : symbol && glyph,
    space.image && svg("image.ground", { ...whole, "--clip": clip(), href: pictureOf(space), preserveAspectRatio: "xMidYMid slice", onerror: drop }),
  );
}

// A missing picture leaves the symbol under it.
export const drop = (event) => event.target.remove();
