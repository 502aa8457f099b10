// The squares of the map, and its key.

import { groupBy, html, svg } from "./dom.js";
import { standsFor } from "./marks.js";
import { isBlank, letters, pictureOf } from "./scene.js";

export const SIDE = 100;
const MOST_SWATCHES = 2;
const WALL = "#";
const WATER = "~";
const WAVES = "M22 40q7-9 14 0t14 0 14 0 14 0M22 62q7-9 14 0t14 0 14 0 14 0";
const TINTS = ["#b08a4e", "#7f9a6a", "#9a7fa8", "#c07f62", "#6a9a9a"];

export function squares(scene) {
  const open = new Set(scene.board.squares.filter((each) => each.symbol !== WALL).map(({ column, row }) => `${column} ${row}`));
  return scene.board.squares.map((square) => {
    const { key, column, row } = square;
    const isBuried = ![-1, 0, 1].some((x) => [-1, 0, 1].some((y) => open.has(`${column + x} ${row + y}`)));
    const label = [key, square.ground, square.controller, ...square.things.map((each) => each ?? "something hidden")];
    const figures = square.figures.filter((figure) => !isBlank(figure) && figure.value !== 0);
    return svg(
      `g.square.${(column + row) % 2 ? "odd" : "even"}.${isBuried ? "buried" : ""}`,
      {
        ...standsFor([key]),
        "data-at": `${column} ${row}`,
        role: "button",
        "aria-label": label.filter(Boolean).join(", "),
        transform: `translate(${(column - 1) * SIDE} ${(row - 1) * SIDE})`,
      },
      svg("title", [key, square.ground].filter(Boolean).join(": ")),
      terrain(square),
      svg("text.square-figures", { x: 8, y: 92 }, figures.map(({ name, value }) => (value === true ? name : value)).join(" ")),
      svg("rect.glow", { x: 5, y: 5, width: SIDE - 10, height: SIDE - 10, rx: 12 }),
      !square.things.length && !square.controller && svg("circle.dot", { cx: SIDE / 2, cy: SIDE / 2, r: 10 }),
    );
  });
}

export function borders(scene) {
  const at = new Map(scene.board.squares.map((square) => [`${square.column} ${square.row}`, square]));
  const differs = (one, other) => other && other.region !== one.region && one.symbol !== WALL && other.symbol !== WALL;
  const lines = scene.board.squares.flatMap((square) => {
    const { column, row } = square;
    const corner = `M${column * SIDE} ${row * SIDE}`;
    return [
      differs(square, at.get(`${column + 1} ${row}`)) ? `${corner}v${-SIDE}` : "",
      differs(square, at.get(`${column} ${row + 1}`)) ? `${corner}h${-SIDE}` : "",
    ];
  });
  return svg("path.borders", { d: lines.join("") });
}

export function mapKey(scene) {
  const named = scene.board.squares.filter((square) => square.symbol && square.ground);
  return groupBy(named, (square) => square.ground).map((alike) => {
    const samples = groupBy(alike, (square) => square.symbol).map(([square]) => square);
    samples.sort((one, other) => one.symbol.localeCompare(other.symbol));
    const swatch = (square) => svg("svg.swatch", { viewBox: `0 0 ${SIDE} ${SIDE}`, "aria-hidden": "true" }, terrain(square));
    return html("li", samples.slice(0, MOST_SWATCHES).map(swatch), alike[0].ground);
  });
}

function terrain(square) {
  const { symbol } = square;
  const whole = { width: SIDE, height: SIDE };
  const usual = symbol === WATER ? "#3669b8" : symbol && TINTS[symbol.codePointAt(0) % TINTS.length];
  const tint = square.colour || (symbol !== WALL && !/^\d+$/.test(symbol) && usual);
  const glyph =
    symbol === WATER
      ? svg("path.waves", { d: WAVES })
      : svg("text.glyph", { x: SIDE / 2, y: SIDE / 2 }, letters(symbol).slice(0, 3).join(""));
  return svg(
    "g",
    { "--tint": tint || null },
    svg(symbol === WALL ? "rect.wall" : "rect.floor", whole),
    tint && svg("rect.wash", whole),
    symbol === WALL ? svg("path.bricks", { d: "M0 33h100M0 67h100M50 0v33M25 33v34M75 33v34M50 67v33" }) : symbol && glyph,
    square.image && svg("image", { ...whole, href: pictureOf(square), preserveAspectRatio: "xMidYMid slice", onerror: drop }),
  );
}

// A missing picture leaves the symbol under it.
export const drop = (event) => event.target.remove();
