// The map: every board, in one picture.

import { SIDE, arrangeBoards, isGrid } from "./arrangement.js";
import { byId, fill, svg } from "./dom.js";
import { corners, edges, trackPath } from "./edges.js";
import { borders, rulers, spaces } from "./ground.js";
import { clearPieces, drawPieces, pieceLayer } from "./pieces.js";

const LARGEST_SQUARE = 128;
const MOST_UNZOOMED = 13;

// The boards that are drawn, and the shape of the room that they were arranged for.
let drawn = "";
let aspect = 1;
const groundLayer = svg("g");
const frame = svg("svg", { role: "group", "aria-label": "Map", "--largest": `${LARGEST_SQUARE}px` }, groundLayer, pieceLayer);

export function drawBoard(scene) {
  const map = byId("map");
  const boards = JSON.stringify(scene.boards.map((board) => [board.name, board.shape, !board.open.length && board.bounds]));
  if (drawn !== boards) {
    drawn = boards;
    aspect = map.clientWidth / map.clientHeight || 1;
    clearPieces();
    fill(groundLayer);
    fill(map, scene.boards.length > 0 && frame);
  }
  if (!scene.boards.length) return;
  const [width, height] = arrangeBoards(scene.boards, aspect);
  frame.setAttribute("viewBox", `0 0 ${width} ${height}`);
  frame.style.setProperty("--columns", width / SIDE);
  frame.style.setProperty("--rows", height / SIDE);
  byId("table").classList.toggle("large", Math.max(width, height) > MOST_UNZOOMED * SIDE);
  fill(groundLayer, scene.boards.map((board) => ground(scene, board)));
  drawPieces(scene);
}

// Walls lie over a grid's spaces, and links under a graph's.
function ground(scene, board) {
  const layers = [spaces(scene, board), borders(board), corners(board)];
  layers.splice(board.shape === "graph" ? 0 : 2, 0, edges(scene, board));
  return [
    board.name && svg("text.board-name", { x: board.corner[0], y: board.corner[1] + 28 }, board.name),
    svg(
      `g.board.${isGrid(board) ? "grid" : board.shape}`,
      { transform: `translate(${board.origin.join(" ")}) scale(${board.scale})` },
      rulers(board),
      trackPath(board),
      layers,
    ),
  ];
}
