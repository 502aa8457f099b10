// Puts several boards side by side, so that they fill the space there is.

import type { Point } from "../page";
import type { Board } from "./scene";

export const SIDE = 100;
const RULER = 34;
const RIM = 8;
const TITLE = 52;
const BETWEEN = 30;
const PLACE_NAME = 60;
const SMALLEST_TRACK = 0.6;

type Box = ReturnType<typeof boxOf>;

export const isGrid = (board: Board) => !["graph", "track", "ring"].includes(board.shape);
export const isTrack = (board: Board) => board.shape === "track" || board.shape === "ring";

/** Gives the size of the whole, and sets each board's `scale`, its `origin` and its `corner`. */
export function arrangeBoards(boards: Board[], aspect: number): Point {
  const across = ({ bounds }: Board) => bounds[2] - bounds[0];
  const widest = Math.max(0, ...boards.filter((board) => !isTrack(board)).map(across));
  const scaleOf = (board: Board) =>
    isTrack(board) && widest ? Math.max(SMALLEST_TRACK, Math.min(1, widest / across(board))) : 1;
  const boxes = boards.map((board) => boxOf(board, scaleOf(board)));
  const placed: Box[] = [];
  for (const box of boxes.sort((one, other) => other.width * other.height - one.width * one.height)) {
    const corners = placed.flatMap((it) => [
      { x: it.x + it.width + BETWEEN, y: it.y },
      { x: it.x, y: it.y + it.height + BETWEEN },
      { x: 0, y: it.y + it.height + BETWEEN },
    ]);
    const free = [{ x: 0, y: 0 }, ...corners]
      .map((corner) => ({ ...box, ...corner }))
      .filter((it) => !placed.some((other) => overlap(it, other)));
    const cost = (it: Box) => {
      const [width, height] = extent([...placed, it]);
      return Math.max(width / aspect, height) + 0.01 * (width + height) + 0.0001 * (it.x + it.y);
    };
    placed.push(free.reduce((best, it) => (cost(it) < cost(best) ? it : best)));
  }
  for (const { board, scale, x, y, left, top } of placed) {
    board.scale = scale;
    board.corner = [x + left, y];
    board.origin = [x + left - board.bounds[0] * SIDE * scale, y + top - board.bounds[1] * SIDE * scale];
  }
  return extent(placed);
}

/** Where a space or an edge lies in the whole picture. */
export const spotOf = ({ board, x, y }: { board: Board; x: number; y: number }): Point => [
  board.origin[0] + x * SIDE * board.scale,
  board.origin[1] + y * SIDE * board.scale,
];

function extent(all: Box[]): Point {
  return [Math.max(1, ...all.map((it) => it.x + it.width)), Math.max(1, ...all.map((it) => it.y + it.height))];
}

function boxOf(board: Board, scale: number) {
  const [x1, y1, x2, y2] = board.bounds;
  const ruler = board.shape === "squares" ? RULER : RIM;
  const names = board.shape === "graph" ? PLACE_NAME : 0;
  const [left, top] = [ruler + names, ruler + (board.name ? TITLE : 0)];
  const width = left + Math.max((x2 - x1) * SIDE * scale + names, board.name.length * 18) + RIM;
  return { board, scale, left, top, x: 0, y: 0, width, height: top + (y2 - y1) * SIDE * scale + RIM + names };
}

function overlap(one: Box, other: Box) {
  const isAcross = one.x < other.x + other.width && other.x < one.x + one.width;
  return isAcross && one.y < other.y + other.height && other.y < one.y + one.height;
}
