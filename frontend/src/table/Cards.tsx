// Cards, piles of them, and the hand under the map.

import type { Pile as PileData, Thing } from "../page";
import { capital, classes, groupBy, present } from "../ui/util";
import { Art, Figures, Marker } from "./Figures";
import { emblemOf, Icon, iconOf } from "./Icon";
import { standsFor } from "./marks";
import type { Scene } from "./scene";

// A pile of more than this many shows its copies as one card.
const MOST_SPREAD = 8;

export function CardFace({ scene, thing, label = thing.name }: { scene: Scene; thing: Thing; label?: string }) {
  const [emblem, role] = [emblemOf(scene, thing), scene.table.status?.roles[thing.key]];
  return (
    <>
      {emblem && <Icon name={emblem} sort="emblem" />}
      <span class={classes("card-name", /\S{12}/.test(label) && "long")}>
        {(thing.image ? iconOf(thing) : thing.symbol) && <Marker scene={scene} thing={thing} />}
        {label}
      </span>
      {typeof role === "string" && <span class="role">{capital(role)}</span>}
      <Art scene={scene} thing={thing} sort="art" />
      {/* Numbers that are all 0 on something out of play have not been set yet. */}
      {(thing.place || thing.figures.some(({ value }) => value)) && <Figures scene={scene} figures={thing.figures} />}
      {thing.text && <span class="card-text">{readable(thing.text)}</span>}
    </>
  );
}

/** Text that comes from a card's own statements reads best with one to a line. */
export function readable(text: string) {
  return text === capital(text)
    ? text
    : text
        .replace(/([.:]) /g, "$1\n")
        .split("\n")
        .map(capital)
        .join("\n");
}

/** A card without a colour of its own takes that of the first thing that it shows, such as its suit; or its owner's. */
export function cardTint(scene: Scene, thing: Thing) {
  const kin = [thing, ...thing.figures.map(({ value }) => scene.thing(value)), scene.thing(thing.owner)];
  const colours = kin.map((each) => each?.colour);
  return { "--tint": colours.find(Boolean) };
}

export function Pile({
  scene,
  pile,
  title,
  isSpread,
}: {
  scene: Scene;
  pile: PileData;
  title?: string;
  isSpread?: boolean;
}) {
  const { key, name, things, faceDown } = pile;
  const known = present(things.map((each) => scene.thing(each)));
  const backs = faceDown ? things.length : things.length - known.length;
  const groups = groupBy(known, (thing) => JSON.stringify([thing.name, thing.figures]));
  const faces = isSpread && known.length <= MOST_SPREAD ? groups.flat().map((thing) => [thing]) : groups;
  return (
    <section class={classes("pile", faceDown && "face-down")} data-pile={key}>
      <h3>{title ?? capital(name)}</h3>
      <div class="cards">
        {faces.map((copies) => (
          <button
            type="button"
            key={copies[0].key}
            class="card"
            title={copies[0].text || undefined}
            {...standsFor(copies.map((copy) => copy.key))}
            style={cardTint(scene, copies[0])}
          >
            <CardFace scene={scene} thing={copies[0]} />
            {copies.length > 1 && <span class="copies">×{copies.length}</span>}
          </button>
        ))}
        {backs > 0 && (
          <span class="card back" role="img" aria-label={`${backs} face down`}>
            {backs > 1 && <b>{backs}</b>}
          </span>
        )}
        {!things.length && <span class="card gap">empty</span>}
      </div>
    </section>
  );
}

/** The players' own come first. */
export function holders(scene: Scene, withEmptyHands: boolean) {
  const holding = scene.things.filter((thing) =>
    scene.pilesOf(thing.key).some((each) => withEmptyHands || each.things.length),
  );
  return holding.sort((one, other) => Number(!one.controller) - Number(!other.controller));
}

interface HandProps {
  scene: Scene;
  holder?: string;
  withEmptyHands: boolean;
  onShow: (holder: string) => void;
}

export function Hand({ scene, holder, withEmptyHands, onShow }: HandProps) {
  // The strip stays while hands are empty, so that the map doesn't jump.
  if (!scene.hasBoard || !holders(scene, true).length) return null;
  const all = holders(scene, withEmptyHands);
  const current = all.find((thing) => thing.key === holder) ?? all.at(0);
  const piles = current ? scene.pilesOf(current.key) : [];
  return (
    <section id="hand" aria-label="Cards">
      <div class="tabs">
        {all.map((thing) => (
          <button
            type="button"
            key={thing.key}
            class="tab"
            aria-pressed={thing === current}
            title={`Cards of ${thing.key}`}
            onClick={() => onShow(thing.key)}
          >
            <Marker scene={scene} thing={thing} />
            <span>{thing.key}</span>
          </button>
        ))}
      </div>
      <div class="piles">
        {piles.map(
          (pile, at) =>
            (pile.things.length > 0 || at === 0 || withEmptyHands) && (
              <Pile key={pile.key} scene={scene} pile={pile} isSpread={at === 0} />
            ),
        )}
      </div>
    </section>
  );
}
