// Shown fields: numbers that can be asked about, flags, and things as chips.

import type { ComponentChildren } from "preact";
import type { Figure, Thing, Value } from "../page";
import { capital, groupBy, letters, present } from "../ui/util";
import { hide } from "./Ground";
import { Icon, iconOf } from "./Icon";
import { isBlank, type Scene } from "./scene";

const MOST_GEMS = 6;

interface Props {
  scene: Scene;
  figures: Figure[];
  /** A key, or "" for the game. Inside a button, leave it out: they can't be clicked there. */
  owner?: string;
  withBlanks?: boolean;
}

export function Figures(props: Props) {
  const items = figureItems(props);
  return items.length ? <span class="figures">{items}</span> : null;
}

export function figureItems({ scene, figures, owner, withBlanks }: Props) {
  const shown = figures.filter((figure) => !isBlank(figure) || (withBlanks && figure.value === false));
  return shown.map(({ name, label, value, outOf }) => {
    const isPlain = typeof value === "number" || typeof value === "boolean";
    const sort = value === true ? "flag" : value === false ? "unflagged" : isPlain ? "number" : "wordy";
    const parts = [
      <span class="name">{capital(label)}</span>,
      typeof value !== "boolean" && (
        <b class="value">
          {worded(scene, value)}
          {outOf && <span class="out-of">/{outOf}</span>}
        </b>
      ),
    ];
    if (owner === undefined || !isPlain) return <span class={`figure ${sort}`}>{parts}</span>;
    return (
      <button
        type="button"
        class={`figure ${sort}`}
        data-owner={owner}
        data-field={name}
        data-value={String(value)}
        title="Why?"
      >
        {parts}
      </button>
    );
  });
}

export function Marker({ scene, thing }: { scene: Scene; thing: Thing }) {
  const symbol = scene.symbolOf(thing);
  return (
    <span class={`marker of-${letters(symbol).length}`} style={scene.paint(thing)} aria-hidden="true">
      {iconOf(thing) ? <Icon name={iconOf(thing)} /> : symbol}
      <Art scene={scene} thing={thing} />
    </span>
  );
}

export function Art({ scene, thing, sort }: { scene: Scene; thing?: Thing; sort?: string }) {
  if (!thing?.image || iconOf(thing)) return null;
  return (
    <img key={thing.image} class={sort} src={scene.picture(thing.image)} alt="" draggable={false} onError={hide} />
  );
}

function worded(scene: Scene, value: Value): ComponentChildren {
  if (!Array.isArray(value)) {
    const thing = scene.thing(value);
    return thing ? chip(scene, thing, 1) : String(value ?? "?");
  }
  const things = present(value.map((key) => scene.thing(key)));
  if (things.length < value.length) {
    return value.map((item, at) => [
      at > 0 && " · ",
      Array.isArray(item) ? ["(", worded(scene, item), ")"] : worded(scene, item),
    ]);
  }
  const groups = groupBy(things, (thing) => thing.key);
  const areCounters = groups.every(([thing]) => thing.colour && thing.symbol && !thing.place);
  return groups.map((same) =>
    areCounters && same.length <= MOST_GEMS
      ? same.map((thing) => gem(scene, thing))
      : chip(scene, same[0], same.length),
  );
}

function gem(scene: Scene, thing: Thing) {
  return (
    <span class="gem" style={scene.paint(thing)} title={thing.name} role="img" aria-label={thing.name}>
      {scene.symbolOf(thing)}
    </span>
  );
}

function chip(scene: Scene, thing: Thing, count: number) {
  const colour = scene.colourOf(thing);
  return (
    <span class="chip">
      {colour && <i style={{ "--tint": colour }} />}
      {thing.name}
      {count > 1 && <small>×{count}</small>}
    </span>
  );
}
