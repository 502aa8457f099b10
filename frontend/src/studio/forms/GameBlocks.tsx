// The game's own effects and rules. One that is to be changed is copied into the project, and built on there.

import type { ComponentChildren } from "preact";
import type { Project } from "../project";
import { BlockBuilder } from "../sentences/BlockBuilder";
import type { GameBlock, Place } from "./types";

// The sentence builder has no form for these.
const TEXT_ONLY = ["action", "phase", "value", "test", "kind", "game"];

interface Props {
  project: Project;
  blocks: GameBlock[];
  /** A block of the project's that is shown already. */
  shown?: Place | null;
  isFromTheBox?: boolean;
  /** What to offer for a map, which is painted and not built. */
  forMaps?: ComponentChildren;
}

export function GameBlocks({ project, blocks, shown, isFromTheBox, forMaps }: Props) {
  const idOf = (place?: Place | null) => place && `${place.file}:${place.line}`;
  const built = blocks.filter(({ isMap, key }) => !isMap && !TEXT_ONLY.includes(key[0]));
  const places = new Map(built.flatMap(({ place }) => (place ? [[idOf(place), place] as const] : [])));
  places.delete(idOf(shown));
  return (
    <>
      {blocks.map(({ key, label, text, place, isMap, isStandIn }) => {
        const isText = TEXT_ONLY.includes(key[0]);
        const printed = Boolean(isFromTheBox && isStandIn);
        return (
          <section class="game-block" aria-label={`${label}, in the game`}>
            <header>
              <strong>{label}</strong>
              {place ? <span class="tag is-changed">changed</span> : isStandIn && <span class="tag">stand-in</span>}
              {isMap ? (
                forMaps
              ) : place ? (
                <button
                  type="button"
                  class="link"
                  onClick={() => project.edit("errata/restore", { key }, `Put back ${label}`)}
                >
                  Put back the game's
                </button>
              ) : (
                <button
                  type="button"
                  onClick={() => project.edit("errata/rewrite", { key, printed }, `Change ${label}`)}
                >
                  {printed ? "Enter the real one" : "Change this"}
                </button>
              )}
              {place && isText && !isMap && (
                <button type="button" onClick={() => project.show("text", place.file, place.line)}>
                  Edit it as text →
                </button>
              )}
            </header>
            {(isMap || isText || !place) && <pre>{text}</pre>}
          </section>
        );
      })}
      {[...places.values()].map((place) => (
        <BlockBuilder project={project} {...place} />
      ))}
    </>
  );
}
