// The map: every board, in one picture that fills its parent.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Point } from "../page";
import { classes, present } from "../ui/util";
import { arrangeBoards, isGrid, spotOf } from "./arrangement";
import { Corners, Edges, TrackPath } from "./Edges";
import { Borders, Rulers, Spaces } from "./Ground";
import { closest, keysOf, type Marks, mark, spotAt, steer } from "./marks";
import { Pieces } from "./Pieces";
import type { Board as Laid, Scene } from "./scene";
import { useSize, useViewport } from "./viewport";
import "./board.css";

const ZOOM_STEP = 1.4;

interface Props {
  scene: Scene;
  marks?: Marks;
  /** The things and spaces to keep in sight, the first above all. */
  focus?: string[];
  /** A piece and then the spaces that it would go through. */
  route?: { keys: string[]; isRisky: boolean };
  /** With the key of what was clicked, and then of its space. */
  onPick?: (keys: string[]) => void;
}

export function Board({ scene, marks = {}, focus = [], route, onPick }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  const aspect = Math.round((4 * size[0]) / size[1]) / 4 || 1;
  const [extent, picture] = useMemo(() => {
    const whole = arrangeBoards(scene.boards, aspect);
    const grounds = scene.boards.map((board) => <Ground key={board.name} scene={scene} board={board} />);
    return [whole, [<g>{grounds}</g>, <Pieces scene={scene} />]] as const;
  }, [scene, aspect]);
  const spots = (keys: string[]) => present(keys.map((key) => scene.squareOf(key))).map(spotOf);
  const viewport = useViewport(frame, size, extent, spots(focus));
  useLayoutEffect(() => void (frame.current && mark(frame.current, marks)));

  function onClick(event: MouseEvent) {
    const target = closest(event.target, "[data-keys]");
    if (target) onPick?.([...new Set(present([...keysOf(target), target.dataset.square]))]);
  }
  function onFocusIn(event: FocusEvent) {
    const target = closest(event.target, "[data-at]:focus-visible");
    if (target) viewport.reveal([spotAt(target) as Point]);
  }
  return (
    <div class="map" ref={frame}>
      {/* biome-ignore lint/a11y/useSemanticElements: a picture can't be a fieldset. */}
      <svg
        role="group"
        aria-label="Map"
        viewBox={viewport.viewBox}
        {...viewport.handlers}
        onClick={onClick}
        onKeyDown={steer}
        onFocusIn={onFocusIn}
      >
        {picture[0]}
        {route && <Route points={spots(route.keys)} isRisky={route.isRisky} />}
        {picture[1]}
      </svg>
      <div class={classes("zoom", viewport.needsNoZoom && "spare")}>
        <button
          type="button"
          aria-label="Zoom in"
          disabled={!viewport.canGrow}
          onClick={() => viewport.zoom(ZOOM_STEP)}
        >
          +
        </button>
        <button
          type="button"
          aria-label="Zoom out"
          disabled={!viewport.canShrink}
          onClick={() => viewport.zoom(1 / ZOOM_STEP)}
        >
          −
        </button>
      </div>
    </div>
  );
}

// Walls lie over a grid's spaces, and links under a graph's.
function Ground({ scene, board }: { scene: Scene; board: Laid }) {
  const edges = <Edges scene={scene} board={board} />;
  return (
    <>
      {board.name && (
        <text class="board-name" x={board.corner[0]} y={board.corner[1] + 28}>
          {board.name}
        </text>
      )}
      <g
        class={`board ${isGrid(board) ? "grid" : board.shape}`}
        transform={`translate(${board.origin.join(" ")}) scale(${board.scale})`}
      >
        <Rulers board={board} />
        <TrackPath board={board} />
        {board.shape === "graph" && edges}
        <Spaces scene={scene} board={board} />
        <Borders board={board} />
        {board.shape !== "graph" && edges}
        <Corners board={board} />
      </g>
    </>
  );
}

function Route({ points, isRisky }: { points: Point[]; isRisky: boolean }) {
  const [x, y] = points.at(-1) ?? [0, 0];
  return (
    <g class={classes("route", isRisky && "risky")}>
      <polyline points={points.join(" ")} />
      <circle cx={x} cy={y} r={24} />
      <text x={x} y={y}>
        {isRisky ? "!" : points.length - 1}
      </text>
    </g>
  );
}
