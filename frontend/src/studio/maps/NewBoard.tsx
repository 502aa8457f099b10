// Asks for a new board's name and shape.

import { useState } from "preact/hooks";
import type { Refusal } from "../../connection";
import { Dialog } from "../../ui/Dialog";
import type { Project } from "../project";
import { Waiting } from "../Waiting";
import type { Outline } from "./types";

interface Props {
  project: Project;
  forms: Outline["forms"];
  onMade: (name: string) => void;
  onClose: () => void;
}

export function NewBoard({ project, forms, onMade, onClose }: Props) {
  const [name, setName] = useState("");
  const [form, setForm] = useState(forms[0]?.form);
  const [isBusy, setIsBusy] = useState(false);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const make = async (event: Event) => {
    event.preventDefault();
    setIsBusy(true);
    const reply = await project.edit<{ name: string }>("maps/board", { name, form }, `Make ${name}`);
    setIsBusy(false);
    if (reply) return onMade(reply.name);
    // The shell's own notice would lie behind this dialog.
    setRefusal(project.refusal);
    project.refuse(null);
  };
  return (
    <Dialog title="New board" onClose={onClose}>
      <form class="asking" onSubmit={make}>
        <p class="aside">
          It lies beside the map in every scenario, as a score track does. For a new map to play on, make a scenario.
        </p>
        <label>
          <span>Name</span>
          <input required maxLength={60} value={name} onInput={(event) => setName(event.currentTarget.value)} />
        </label>
        <label>
          <span>Shape</span>
          <select value={form} onChange={(event) => setForm(event.currentTarget.value)}>
            {forms.map((each) => (
              <option value={each.form}>{each.label}</option>
            ))}
          </select>
        </label>
        {refusal && <Waiting refusal={refusal} />}
        <button type="submit" class="primary" disabled={isBusy}>
          <span class={isBusy ? "thinking" : ""}>Make it</span>
        </button>
      </form>
    </Dialog>
  );
}
