// All that can be drawn for one thing: its maps, its board's outline, or its places and links.

import { useState } from "preact/hooks";
import { type Project, useAnswer } from "../project";
import { GraphEditor } from "./GraphEditor";
import { GridView } from "./GridView";
import { MapEditor } from "./MapEditor";
import type { Drawn, Outline } from "./types";

const USUAL_SIZE = 5;

export function Drawings({ project, name }: { project: Project; name: string }) {
  const { value } = useAnswer<Drawn>(project, "maps/of", { name });
  const [layer, setLayer] = useState(0);
  if (!value) return null;
  const { maps, outline, graph, mayStartMap } = value;
  const shown = maps[layer] ?? maps[0];
  return (
    <>
      {maps.length > 1 && (
        <div class="switch">
          {maps.map((each, at) => (
            <button type="button" aria-pressed={each === shown} onClick={() => setLayer(at)}>
              {each.label}
            </button>
          ))}
        </div>
      )}
      {shown && <MapEditor key={shown.label} project={project} map={shown.map} />}
      {graph && <GraphEditor project={project} board={name} graph={graph} />}
      {outline?.grid && !shown && (
        <div class="map-felt">
          <div class="map-scroll">
            <GridView {...outline.grid} />
          </div>
        </div>
      )}
      {(outline || mayStartMap) && (
        <div class="editor-bar">
          {outline && <OutlineForm project={project} name={name} outline={outline} />}
          {mayStartMap && (
            <button type="button" onClick={() => project.edit("maps/start", { name }, "Start a map")}>
              Paint on it
            </button>
          )}
        </div>
      )}
    </>
  );
}

function OutlineForm({ project, name, outline }: { project: Project; name: string; outline: Outline }) {
  const { form, numbers, forms } = outline;
  const reshape = (form: string, numbers: number[]) =>
    project.edit("maps/reshape", { name, form, numbers }, "Resize the board");
  const labels = numbers.length === 1 ? ["Size"] : form.includes("from") ? ["From", "To"] : ["Columns", "Rows"];
  const size = Math.max(numbers.at(-1) ?? USUAL_SIZE, 2);
  const sizesFor = (next: string) =>
    next.includes("from") ? [0, size] : next.includes("by") ? [numbers[0] ?? size, size] : [size];
  return (
    <>
      <select
        aria-label="The board's shape"
        value={form}
        onChange={({ currentTarget: { value } }) => reshape(value, sizesFor(value))}
      >
        {forms.map((each) => (
          <option value={each.form}>{each.label}</option>
        ))}
      </select>
      {numbers.map((number, at) => (
        <label>
          {labels[at]}{" "}
          <input
            type="number"
            key={number}
            defaultValue={String(number)}
            onChange={async ({ currentTarget: input }) => {
              const typed = input.valueAsNumber;
              const isSet =
                Number.isInteger(typed) &&
                (await reshape(
                  form,
                  numbers.map((old, n) => (n === at ? typed : old)),
                ));
              if (!isSet) input.value = String(number);
            }}
          />
        </label>
      ))}
    </>
  );
}
