// Paints and resizes one map. A stroke shows at once, and stays until the rules have caught up with it.

import { useEffect, useRef, useState } from "preact/hooks";
import { useRemembered } from "../forms/remembered";
import type { Project } from "../project";
import { GridView } from "./GridView";
import { brushesOf, idOf, Palette } from "./Palette";
import type { Brush, MapView, Point, Space } from "./types";
import "./maps.css";

interface Stroke {
  brush: Brush;
  points: Map<string, Point>;
  /** Where it began on a figure, which a drag moves. */
  start?: { at: Point; brush: Brush };
  moves?: Point;
  isWritten?: boolean;
}

const SIDES = ["top", "left", "right", "bottom"];
const SHAPES = { squares: "Squares", hexes: "Hexes in rows", "flat hexes": "Hexes in columns" };

export function MapEditor({ project, map }: { project: Project; map: MapView }) {
  const [chosenId, choose] = useRemembered(project, "brush");
  const [strokes, setStrokes] = useState<Stroke[]>([]);
  const current = useRef<Stroke | null>(null);
  useEffect(() => setStrokes((old) => old.filter((each) => !each.isWritten)), [map]);

  const brushes = brushesOf(map);
  const chosen =
    brushes.find((each) => idOf(each) === chosenId) ??
    map.brushes.find((each) => each.symbol === "#") ??
    map.brushes[0];
  if (!chosen) return null;
  const bySymbol = new Map(map.brushes.map((each) => [each.symbol, each]));

  const brushOf = ({ at, symbol }: Space, isEdge: boolean) => {
    const over = strokes.filter(({ brush, points }) => (brush.sort === "edge") === isEdge && points.has(String(at)));
    const isLeft = !isEdge && strokes.some(({ moves }) => String(moves) === String(at));
    const brush = over.at(-1)?.brush ?? bySymbol.get(isLeft ? "." : symbol);
    return isEdge && brush?.symbol === "." ? undefined : brush;
  };
  const figureAt = (at: Point) => {
    const brush = bySymbol.get(map.spaces.find((each) => String(each.at) === String(at))?.symbol ?? "");
    return chosen.sort === "piece" && brush?.sort === "piece" ? { at, brush } : undefined;
  };
  const touch = (at: Point) => {
    const stroke: Stroke = current.current ?? { brush: chosen, points: new Map(), start: figureAt(at) };
    if (stroke.points.has(String(at))) return;
    // A figure follows the pointer, and is put down where it is let go.
    if (stroke.start && stroke.points.size)
      Object.assign(stroke, { brush: stroke.start.brush, moves: stroke.start.at });
    if (chosen.sort === "piece") stroke.points.clear();
    stroke.points.set(String(at), at);
    current.current = stroke;
    setStrokes((old) => [...old.filter((each) => each !== stroke), stroke]);
  };
  const lift = async () => {
    const stroke = current.current;
    current.current = null;
    if (!stroke) return;
    const { brush, points } = stroke;
    const body = {
      map: map.ref,
      left: stroke.moves ? [stroke.moves] : [],
      ...(brush.isNew ? { piece: brush.piece } : { symbol: brush.symbol }),
      [brush.sort === "edge" ? "edges" : "spaces"]: [...points.values()],
    };
    const reply = await project.edit(
      "maps/paint",
      body,
      `${brush.sort === "piece" ? "Place" : "Paint"} ${brush.label}`,
    );
    if (reply && Object.keys(reply.files).length) stroke.isWritten = true;
    else setStrokes((old) => old.filter((each) => each !== stroke));
  };
  const resize = (side: string, grows: boolean) =>
    project.edit("maps/resize", { map: map.ref, side, grows }, "Resize the map");

  return (
    <div class="map-editor">
      <div class="map-easel">
        <div class="map-felt">
          {SIDES.map((side) => {
            const line = side === "top" || side === "bottom" ? "row" : "column";
            return (
              <div class={`map-side is-${side}`}>
                {[true, false].map((grows) => {
                  const label = `${grows ? "Add" : "Remove"} a ${line} at the ${side}`;
                  return (
                    <button type="button" aria-label={label} title={label} onClick={() => resize(side, grows)}>
                      {grows ? "+" : "−"}
                    </button>
                  );
                })}
              </div>
            );
          })}
          <div class="map-scroll">
            <GridView
              {...map}
              brushOf={brushOf}
              target={chosen.sort === "edge" ? "edges" : "spaces"}
              onTouch={touch}
              onLift={lift}
            />
          </div>
        </div>
        <div class="map-notes">
          <p class="aside">
            Pick a brush, then click or drag on the map. <b>Empty</b> rubs out.
            {map.sharedAs && ` This is the map “${map.sharedAs}”, which changes wherever it is used.`}
          </p>
          <select
            aria-label="The shape of the spaces"
            value={map.shape}
            onChange={(event) =>
              project.edit("maps/relay", { map: map.ref, shape: event.currentTarget.value }, "Change the map's shape")
            }
          >
            {Object.entries(SHAPES).map(([shape, label]) => (
              <option value={shape}>{label}</option>
            ))}
          </select>
        </div>
      </div>
      <Palette project={project} map={map} chosen={chosen} onChoose={choose} />
    </div>
  );
}
