// The brushes for a map: its ground, its walls and its figures.

import { useState } from "preact/hooks";
import { Dialog } from "../../ui/Dialog";
import { groupBy } from "../../ui/util";
import type { Project } from "../project";
import { Swatch } from "./GridView";
import type { Brush, MapView } from "./types";

/** It stays the same when a piece is given its symbol. */
export const idOf = (brush: Brush) => (brush.piece ? `piece ${brush.piece}` : `${brush.sort} ${brush.symbol}`);

export function brushesOf(map: MapView): Brush[] {
  const pieces = map.pieces.map(({ name, symbol, colour, copies }): Brush => {
    return { symbol: symbol || name.charAt(0), label: name, sort: "piece", colour, piece: name, copies, isNew: true };
  });
  const eraser: Brush[] = map.edges.length ? [{ symbol: ".", label: "No wall", sort: "edge", colour: "" }] : [];
  return [...eraser, ...map.brushes, ...pieces];
}

interface Props {
  project: Project;
  map: MapView;
  chosen: Brush;
  onChoose: (id: string) => void;
}

export function Palette({ project, map, chosen, onChoose }: Props) {
  const [isAsking, setIsAsking] = useState(false);
  const own = new Set(map.pieces.filter((each) => each.isOwn).map((each) => each.name));
  const brushes = brushesOf(map).filter((each) => !each.isNew || own.has(each.label) || idOf(each) === idOf(chosen));
  const others = map.pieces.filter((each) => !each.isOwn);
  const buttons = (...sorts: Brush["sort"][]) =>
    brushes
      .filter((each) => sorts.includes(each.sort))
      .map((brush) => {
        const placed = brush.isNew ? 0 : map.spaces.filter((each) => each.symbol === brush.symbol).length;
        const isEraser = brush.symbol === ".";
        return (
          <button
            type="button"
            key={idOf(brush)}
            title={brush.label}
            aria-label={brush.label}
            aria-pressed={idOf(brush) === idOf(chosen)}
            onClick={() => onChoose(idOf(brush))}
          >
            <Swatch shape={map.shape} brush={isEraser ? { ...brush, sort: "ground" } : brush} />
            <span>{brush.label}</span>
            {brush.copies && (
              <small>
                {placed}/{brush.copies}
              </small>
            )}
          </button>
        );
      });
  return (
    <div class="palette">
      <fieldset>
        <legend class="eyebrow">Ground</legend>
        {buttons("ground", "hole")}
        <button type="button" class="palette-more" onClick={() => setIsAsking(true)}>
          + New ground
        </button>
      </fieldset>
      {map.edges.length > 0 && (
        <fieldset>
          <legend class="eyebrow">Between spaces</legend>
          {buttons("edge")}
        </fieldset>
      )}
      {(others.length > 0 || brushes.some((each) => each.sort === "piece")) && (
        <fieldset>
          <legend class="eyebrow">Figures</legend>
          {buttons("piece")}
          {others.length > 0 && (
            <select
              class="palette-more"
              aria-label="More figures"
              value=""
              onChange={(event) => onChoose(`piece ${event.currentTarget.value}`)}
            >
              <option value="">+ More figures…</option>
              {groupBy(others, (each) => each.title).map((group) => (
                <optgroup label={group[0]?.title}>
                  {group.map(({ name }) => (
                    <option>{name}</option>
                  ))}
                </optgroup>
              ))}
            </select>
          )}
        </fieldset>
      )}
      {isAsking && <NewGround project={project} map={map} onChoose={onChoose} onClose={() => setIsAsking(false)} />}
    </div>
  );
}

const SIGNS = [..."=~%&$?!<>;TXYK"];

function NewGround({ project, map, onChoose, onClose }: Omit<Props, "chosen"> & { onClose: () => void }) {
  const [label, setLabel] = useState("");
  const [symbol, setSymbol] = useState(SIGNS.find((sign) => map.brushes.every((each) => each.symbol !== sign)) ?? "");
  const [onEdges, setOnEdges] = useState(false);
  const [marks, setMarks] = useState<string[]>([]);
  const [refusal, setRefusal] = useState("");
  const add = async (event: Event) => {
    event.preventDefault();
    if (await project.edit("maps/ground", { map: map.ref, symbol, label, marks, on_edges: onEdges }, `Add ${label}`)) {
      onChoose(`${onEdges ? "edge" : "ground"} ${symbol}`);
      onClose();
    } else {
      setRefusal(project.refusal?.message ?? "");
      project.refuse(null);
    }
  };
  return (
    <Dialog title="New ground" onClose={onClose}>
      <form class="asking" onSubmit={add}>
        <p class="aside">It marks spaces for your rules to speak of, such as a way out or a bridge.</p>
        <label>
          <span>Name</span>
          <input required maxLength={60} value={label} onInput={(event) => setLabel(event.currentTarget.value)} />
        </label>
        <label>
          <span>Mark</span>
          <input
            required
            class="is-short"
            maxLength={2}
            value={symbol}
            onInput={(event) => setSymbol(event.currentTarget.value)}
          />
        </label>
        {map.edges.length > 0 && (
          <label class="is-tick">
            <input type="checkbox" checked={onEdges} onChange={() => setOnEdges(!onEdges)} /> It lies between two
            spaces, as a door does
          </label>
        )}
        {map.marks[onEdges ? "edge" : "space"].map(({ name, label }) => (
          <label class="is-tick">
            <input
              type="checkbox"
              checked={marks.includes(name)}
              onChange={() => setMarks(marks.includes(name) ? marks.filter((each) => each !== name) : [...marks, name])}
            />
            {label}
          </label>
        ))}
        {refusal && (
          <p class="studio-refusal" role="alert">
            {refusal}
          </p>
        )}
        <button type="submit" class="primary">
          Add it
        </button>
      </form>
    </Dialog>
  );
}
