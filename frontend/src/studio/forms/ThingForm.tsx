// The parts of any thing's form: its name, its values, its rules, and the lists that hold it.

import { groupBy } from "../../ui/util";
import type { Project } from "../project";
import { BlockBuilder } from "../sentences/BlockBuilder";
import { GameBlocks } from "./GameBlocks";
import { Slots } from "./Slots";
import type { Thing } from "./types";
import "./forms.css";

interface Props {
  project: Project;
  thing: Thing;
}

export function ThingHeader({
  project,
  thing,
  onOpen,
  onCopy,
}: Props & { onOpen: (name: string) => void; onCopy?: () => void }) {
  const { name, isOwn } = thing;
  const rename = async (input: HTMLInputElement) => {
    const reply = await project.edit<{ name: string }>("things/rename", { name, to: input.value }, `Rename ${name}`);
    if (reply) onOpen(reply.name);
    else input.value = name;
  };
  return (
    <header class="thing-header">
      <div>
        <p class="eyebrow">
          {thing.title} · {isOwn ? "yours" : "the game's"}
        </p>
        {isOwn ? (
          <input
            key={name}
            aria-label="Name"
            title="Click to rename"
            defaultValue={name}
            onChange={(event) => rename(event.currentTarget)}
          />
        ) : (
          <h2>{name}</h2>
        )}
      </div>
      <div class="controls">
        {onCopy && (
          <button type="button" onClick={onCopy}>
            Make a copy
          </button>
        )}
        {isOwn && (
          <button type="button" onClick={() => project.edit("things/delete", { name }, `Delete ${name}`)}>
            Delete
          </button>
        )}
      </div>
      {!isOwn && <p class="aside">What you change here becomes errata in your pack. The game itself stays as it is.</p>}
    </header>
  );
}

export function ThingValues({ project, thing }: Props) {
  const { slots, moreSlots, tables, choices } = thing;
  return (
    <>
      <Slots project={project} slots={slots} choices={choices} />
      {tables.map((cells) => (
        <Slots project={project} slots={cells.map((each) => ({ ...each, help: "" }))} choices={choices} />
      ))}
      {moreSlots.length > 0 && (
        <details class="more">
          <summary>More fields</summary>
          <Slots project={project} slots={moreSlots} choices={choices} />
        </details>
      )}
    </>
  );
}

export function ThingRules({ project, thing }: Props) {
  const { name, place, blocks, isInTable } = thing;
  if (!place && !blocks.length && !isInTable) return null;
  return (
    <section class="editor-part" aria-label="What it does">
      <h3>What it does</h3>
      <GameBlocks project={project} blocks={blocks} shown={place} />
      {place && <BlockBuilder project={project} {...place} />}
      {isInTable && (
        <p class="aside">
          It is a row of a table.{" "}
          <button
            type="button"
            class="link"
            onClick={() => project.edit("things/unfold", { name }, `Take ${name} out of its table`)}
          >
            Take it out of the table, to build its rules
          </button>
        </p>
      )}
    </section>
  );
}

export function ThingLists({ project, thing: { name, lists } }: Props) {
  if (!lists.length) return null;
  return (
    <section class="editor-part" aria-label="Where it is used">
      <h3>Where it is used</h3>
      {groupBy(lists, (each) => each.key[2]).map((group) => {
        const label = group[0]?.label ?? "";
        const set = (key: unknown, holds: boolean) =>
          project.edit("things/enlist", { name, key, holds }, `Change ${label}`);
        const others = group.filter((each) => !each.holds);
        return (
          <div class="slot-list of-thing">
            <span class="slot-label">In the {label} of</span>
            {group
              .filter((each) => each.holds)
              .map(({ key, holder }) => (
                <span class="slot-item">
                  {holder || "the game"}
                  <button
                    type="button"
                    aria-label={`Take out of the ${label} of ${holder || "the game"}`}
                    onClick={() => set(key, false)}
                  >
                    ×
                  </button>
                </span>
              ))}
            {others.length > 0 && (
              <select
                aria-label={`Put in the ${label} of`}
                onChange={({ currentTarget: select }) => {
                  set(others[select.selectedIndex - 1]?.key, true);
                  select.selectedIndex = 0;
                }}
              >
                <option>Add…</option>
                {others.map(({ holder }) => (
                  <option>{holder || "the game"}</option>
                ))}
              </select>
            )}
            {group[0]?.help && (
              <small>
                {label}: {group[0].help}
              </small>
            )}
          </div>
        );
      })}
    </section>
  );
}
