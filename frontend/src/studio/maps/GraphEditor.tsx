// Edits a board of named places: adds, moves, links and removes them.

import { useState } from "preact/hooks";
import { classes } from "../../ui/util";
import { ThingValues } from "../forms/ThingForm";
import type { Thing } from "../forms/types";
import { type Project, useAnswer } from "../project";
import type { Graph, Point } from "./types";

const PITCH = 120;
const BETWEEN_LINKS = 44;

export function GraphEditor({ project, board, graph }: { project: Project; board: string; graph: Graph }) {
  const { places, links, placeKinds, linkKinds } = graph;
  const [picked, pick] = useState("");
  const [spot, setSpot] = useState<Point | null>(null);
  const [linkKind, setLinkKind] = useState(linkKinds[0]);
  const [placeKind, setPlaceKind] = useState(placeKinds[0]);
  const [name, setName] = useState("");
  const [isLinking, setIsLinking] = useState(false);
  const place = places.find((each) => each.name === picked);
  const chosen = place ?? links.find((each) => each.name === picked);
  const { value: thing } = useAnswer<Thing>(project, "things/form", chosen ? { name: picked } : null);

  const [columns = 1, rows = 1] = [0, 1].map(
    (way) => Math.ceil(Math.max(2, ...places.map(({ at }) => at[way] ?? 0))) + 1,
  );
  const [left = 1, top = 1] = [0, 1].map((way) => Math.min(1, ...places.map(({ at }) => at[way] ?? 1)));
  const free = Array.from(
    { length: Math.min(columns * rows, 2500) },
    (_, n): Point => [(n % columns) + 1, Math.floor(n / columns) + 1],
  ).filter(([x, y]) => places.every(({ at }) => Math.hypot(at[0] - x, at[1] - y) > 0.5));
  const button = (label: string, onClick: () => void) => ({
    role: "button" as const,
    tabindex: 0,
    "aria-label": label,
    onClick,
    onKeyDown: (event: KeyboardEvent) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      onClick();
    },
  });
  const choose = (name: string) => {
    setSpot(null);
    setIsLinking(false);
    pick(name === picked ? "" : name);
  };
  const onPlace = (end: string) => {
    if (!isLinking || end === picked) return choose(end);
    setIsLinking(false);
    project.edit("maps/link", { board, kind: linkKind, start: picked, end }, `Link ${picked} to ${end}`);
  };
  const onSpot = (at: Point) => {
    if (place) project.edit("maps/move", { name: picked, at }, `Move ${picked}`);
    choose("");
    if (!place) setSpot(at);
  };
  const add = async (event: Event) => {
    event.preventDefault();
    const reply = await project.edit<{ name: string }>(
      "maps/place",
      { board, kind: placeKind, name, at: spot },
      `Add ${name}`,
    );
    if (!reply) return;
    setName("");
    choose(reply.name);
  };
  const kinds = (label: string, names: string[], value: string | undefined, set: (name: string) => void) =>
    names.length > 1 && (
      <select aria-label={label} value={value} onChange={(event) => set(event.currentTarget.value)}>
        {names.map((each) => (
          <option>{each}</option>
        ))}
      </select>
    );

  return (
    <div class="graph-editor">
      <div class="map-felt">
        <div class="map-scroll">
          <svg
            class="graph-view"
            role="application"
            aria-label="The board"
            viewBox={`${(left - 0.6) * PITCH} ${(top - 0.5) * PITCH} ${(columns - left + 1.2) * PITCH} ${(rows - top + 1) * PITCH}`}
            style={{ minWidth: columns * 46, maxWidth: columns * 100 }}
          >
            {links.map((link, index) => {
              const ends = [...link.ends].sort();
              const twins = links.filter((each) => String([...each.ends].sort()) === String(ends));
              const [[x, y] = [0, 0], [u, v] = [0, 0]] = link.ends.map(
                (end) => places[end]?.at.map((each) => each * PITCH) as Point,
              );
              const length = Math.hypot(u - x, v - y) || 1;
              const turn = link.ends[0] === ends[0] ? 1 : -1;
              const bend =
                (turn *
                  ((twins.indexOf(link) - (twins.length - 1) / 2) * BETWEEN_LINKS + (length > 1.9 * PITCH ? 60 : 0))) /
                length;
              const [midX, midY] = [(x + u) / 2 + (v - y) * bend, (y + v) / 2 - (u - x) * bend];
              const d = `M${x} ${y}Q${midX} ${midY} ${u} ${v}`;
              const arrow = `translate(${(x + u + 2 * midX) / 4} ${(y + v + 2 * midY) / 4}) rotate(${(Math.atan2(v - y, u - x) * 180) / Math.PI})`;
              return (
                <g
                  key={index}
                  class={classes("graph-link", link === chosen && "is-picked")}
                  style={{ "--tint": link.colour || "#d9cba4" }}
                  {...button(`${link.title} ${link.name}`, () => choose(link.name))}
                >
                  <path class="graph-reach" d={d} />
                  <path d={d} />
                  {link.isOneWay && <polygon points="-10,-12 12,0 -10,12" transform={arrow} />}
                </g>
              );
            })}
            {free.map((at) => (
              <circle
                class={classes("graph-spot", String(at) === String(spot) && "is-picked")}
                cx={at[0] * PITCH}
                cy={at[1] * PITCH}
                r={17}
                {...button(`Column ${at[0]}, row ${at[1]}`, () => onSpot(at))}
              />
            ))}
            {places.map((each) => (
              <g
                key={each.name}
                class={classes("graph-place", each === chosen && "is-picked")}
                transform={`translate(${each.at[0] * PITCH} ${each.at[1] * PITCH})`}
                {...button(each.name, () => onPlace(each.name))}
              >
                <circle r={24} fill={each.colour || "#efe6cf"} />
                <text y={42}>{each.name}</text>
              </g>
            ))}
          </svg>
        </div>
      </div>
      {spot ? (
        <form class="controls" onSubmit={add}>
          <input
            required
            ref={(input) => void (name || input?.focus())}
            aria-label="The new place's name"
            placeholder="A name for the new place"
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
          {kinds("Kind of place", placeKinds, placeKind, setPlaceKind)}
          <button type="submit">Add the place</button>
        </form>
      ) : chosen ? (
        <div class="editor-bar">
          <h2>{chosen.name}</h2>
          {place && kinds("Kind of link", linkKinds, linkKind, setLinkKind)}
          {place && (
            <button type="button" aria-pressed={isLinking} onClick={() => setIsLinking(!isLinking)}>
              Link to…
            </button>
          )}
          <button
            type="button"
            onClick={() => project.edit("maps/remove", { board, name: picked }, `Remove ${picked}`)}
          >
            Remove
          </button>
        </div>
      ) : null}
      <p class="aside" role="status">
        {isLinking
          ? "Click the place at the other end."
          : place
            ? "Click an empty ring to move it there."
            : "Click a place or a link to change it, or an empty ring to add a place."}
      </p>
      {chosen && thing?.name === picked && <ThingValues key={picked} project={project} thing={thing} />}
    </div>
  );
}
