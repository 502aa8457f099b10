// Values as labelled rows, each with what the game said before the project changed it.

import { classes } from "../../ui/util";
import type { Project } from "../project";
import { SlotInput } from "./SlotInput";
import type { Choices, Slot, Value } from "./types";
import "./forms.css";

interface Props {
  project: Project;
  slots: Slot[];
  choices: Choices;
  /** A stand-in's new value is then what the box says, and no erratum. */
  isFromTheBox?: boolean;
}

export function Slots({ project, slots, choices, isFromTheBox }: Props) {
  return (
    <div class="slots">
      {slots.map((slot) => {
        const isEntry = isFromTheBox && slot.isStandIn;
        const isChanged = "was" in slot || slot.isEntered;
        const isWide = slot.isList || (slot.form === "text" && slot.key[2] !== "symbol");
        return (
          <div
            key={[slot.key[0], project.renames.identity(slot.key[1]), slot.key[2]].join("\n")}
            class={classes("slot", isWide && "is-long", isChanged && "is-changed")}
          >
            <span class="slot-label">
              {slot.label}{" "}
              {slot.isStandIn && !isChanged && (
                <span class="tag" title="Invented, because the real value is printed only on the cardboard">
                  stand-in
                </span>
              )}
            </span>
            <SlotInput project={project} slot={slot} choices={choices} request={isEntry ? "errata/enter" : undefined} />
            {isChanged && (
              <small class="slot-was">
                {"was" in slot ? `Was ${inWords(slot.was ?? null)}.` : "As in the box."}{" "}
                <button
                  type="button"
                  class="link"
                  aria-label={`Put back ${slot.label}`}
                  onClick={() => project.edit("errata/restore", { key: slot.key }, `Put back ${slot.label}`)}
                >
                  Put back
                </button>
              </small>
            )}
            {isEntry && !isChanged && slot.value !== "" && (
              <button
                type="button"
                class="link"
                aria-label={`My box says the same ${slot.label}`}
                onClick={() =>
                  project.edit("errata/enter", { key: slot.key, value: slot.value }, `Confirm ${slot.label}`)
                }
              >
                My box says the same
              </button>
            )}
            {slot.help && <small>{slot.help}</small>}
          </div>
        );
      })}
    </div>
  );
}

function inWords(value: Value): string {
  if (Array.isArray(value)) return value.map(inWords).join(", ") || "none";
  if (typeof value === "boolean") return value ? "yes" : "no";
  const text = String(value ?? "") || "none";
  return text.length > 80 ? `${text.slice(0, 79)}…` : text;
}
