// A pile of tiles or tokens, which stand on one another and aren't dealt out as cards are.

import type { Pile, Thing } from "../page";
import { capital, present } from "../ui/util";
import { Icon, iconOf } from "./Icon";
import { standsFor } from "./marks";
import type { Scene } from "./scene";

const TALLEST = 10;

export function isAStack(scene: Scene, { things, faceDown }: Pile) {
  const isPlainTile = (thing?: Thing) =>
    thing && /(Token|Tile)$/.test(thing.kind) && !thing.text && !thing.figures.length;
  return things.every((key) => isPlainTile(scene.thing(key))) && !faceDown && things.length <= TALLEST;
}

export function Stack({ scene, pile }: { scene: Scene; pile: Pile }) {
  return (
    <section class="pile" data-pile={pile.key}>
      <h3>{capital(pile.name)}</h3>
      <div class="stack">
        {present(pile.things.map((key) => scene.thing(key))).map((thing) => (
          <button type="button" key={thing.key} style={scene.paint(thing)} {...standsFor([thing.key])}>
            {iconOf(thing) && <Icon name={iconOf(thing)} />}
            {thing.name}
          </button>
        ))}
      </div>
    </section>
  );
}
