// The latest rolls, each with its total.

import type { Line } from "../page";
import { classes, groupBy } from "../ui/util";
import { Art } from "./Figures";
import { Icon, iconOf } from "./Icon";
import type { Scene } from "./scene";

const LINES_THAT_DICE_STAY = 8;
const MOST_ROLLS = 2;
const PIPS = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Rolls({ scene, lines }: { scene: Scene; lines: Line[] }) {
  const rolls = lines.slice(-LINES_THAT_DICE_STAY).filter((line) => line.dice);
  return (
    <div id="rolls">
      {rolls.slice(scene.hasBoard ? -MOST_ROLLS : -1).map(({ number, text, dice }) => {
        const faces = dice ?? [];
        return (
          <figure key={number}>
            <span class="dice" role="img" aria-label={faces.join(", ")}>
              {faces.map((face) => (
                <Die scene={scene} face={face} />
              ))}
            </span>
            <figcaption>
              {faces.length > 1 ? [withoutFaces(text, faces), " ", <b class="total">{totalOf(faces)}</b>] : text}
            </figcaption>
          </figure>
        );
      })}
    </div>
  );
}

function totalOf(faces: string[]) {
  if (faces.every((face) => /^-?\d+$/.test(face)))
    return `${faces.reduce((sum, face) => sum + Number(face), 0)} in all`;
  return groupBy(faces, (face) => face)
    .map((same) => `${same[0]} ×${same.length}`)
    .join(", ");
}

function withoutFaces(text: string, faces: string[]) {
  const listed = `${faces.slice(0, -1).join(", ")} and ${faces.at(-1)}`;
  return text.endsWith(listed) ? text.slice(0, -listed.length).trim() : `${text}:`;
}

function Die({ scene, face }: { scene: Scene; face: string }) {
  const thing = scene.thing(face);
  const pips = !thing && PIPS[Number(face) - 1];
  if (pips) {
    return (
      <span class="die pipped">
        {pips.map((at) => (
          <i style={{ "--at": `${Math.floor(at / 3) + 1} / ${(at % 3) + 1}` }} />
        ))}
      </span>
    );
  }
  return (
    <span
      class={classes("die", thing && !thing.symbol && "worded")}
      title={face}
      style={{ "--tint": thing?.colour || undefined }}
    >
      {iconOf(thing) ? <Icon name={iconOf(thing)} /> : thing?.symbol || face}
      <Art scene={scene} thing={thing} />
    </span>
  );
}
