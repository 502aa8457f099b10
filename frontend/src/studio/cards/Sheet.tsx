// All the things of one kind as a sheet, whose cells can be changed in place.

import { useState } from "preact/hooks";
import { classes } from "../../ui/util";
import { SlotInput } from "../forms/SlotInput";
import type { Choices, Slot, Summary } from "../forms/types";
import { Unanswered } from "../forms/Unanswered";
import { type Project, useAnswer } from "../project";

interface Contents {
  columns: string[];
  rows: (Summary & { slots: (Slot | null)[]; does: string })[];
  choices: Choices;
}

const ROWS_AT_A_TIME = 100;

export function Sheet({ project, kind, onOpen }: { project: Project; kind: string; onOpen: (name: string) => void }) {
  const answer = useAnswer<Contents>(project, "cards/sheet", { kind });
  const [search, setSearch] = useState("");
  const [most, setMost] = useState(ROWS_AT_A_TIME);
  if (!answer.value) return <Unanswered answer={answer} />;
  const { columns, rows, choices } = answer.value;
  if (!rows.length) return <p class="editor-empty">There are none of these yet.</p>;
  const hasEffects = rows.some(({ does }) => does);
  const found = rows.filter(({ name }) => name.toLowerCase().includes(search.trim().toLowerCase()));
  return (
    <>
      <div class="card-sheet">
        <table>
          <thead>
            <tr>
              <th scope="col">
                <input
                  type="search"
                  aria-label="Find by name"
                  placeholder="Name"
                  onInput={(event) => setSearch(event.currentTarget.value)}
                />
              </th>
              {columns.map((label) => (
                <th scope="col">{label}</th>
              ))}
              {hasEffects && <th scope="col">What it does</th>}
            </tr>
          </thead>
          <tbody>
            {found.slice(0, most).map(({ name, isOwn, slots, does }) => (
              <tr key={name}>
                <th scope="row">
                  <button type="button" class="link" onClick={() => onOpen(name)}>
                    {name}
                  </button>{" "}
                  {isOwn && project.isPack && <span class="tag is-own">yours</span>}
                </th>
                {slots.map((slot) => (
                  <td key={slot?.key[2]} class={classes(slot && "was" in slot && "is-changed")}>
                    {slot && (
                      <SlotInput
                        isCompact
                        project={project}
                        slot={slot}
                        choices={choices}
                        label={`${slot.label} of ${name}`}
                      />
                    )}
                  </td>
                ))}
                {hasEffects && (
                  <td class="card-does" title={does}>
                    {does}
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {found.length > most && (
        <button type="button" onClick={() => setMost(most + ROWS_AT_A_TIME)}>
          Show more of the {found.length}
        </button>
      )}
      <p class="aside">Change a value in its cell, or click a name for the whole card and its rules.</p>
    </>
  );
}
