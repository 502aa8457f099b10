// Asks for a new thing's name, what it starts from, and whose it is.

import { useState } from "preact/hooks";
import type { Refusal } from "../../connection";
import { Dialog } from "../../ui/Dialog";
import { Problems } from "../../ui/Problems";
import type { Project } from "../project";
import { LongWait } from "../Waiting";
import type { KindInfo } from "./types";

interface Props {
  project: Project;
  kinds: KindInfo[];
  kind?: string;
  model?: string;
  onMade: (name: string, kind: string) => void;
  onClose: () => void;
}

export function NewThing({ project, kinds, onMade, onClose, ...first }: Props) {
  const [kindName, setKindName] = useState(first.kind);
  const [name, setName] = useState("");
  const [model, setModel] = useState(first.model ?? "");
  const [owner, setOwner] = useState<string>();
  const [isBusy, setIsBusy] = useState(false);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const kind = kinds.find((each) => each.name === kindName) ?? kinds[0];
  if (!kind) return null;
  const whose = owner ?? kind.owners[0] ?? "";

  const make = async (event: Event) => {
    event.preventDefault();
    setIsBusy(true);
    const body = { kind: kind.name, name, model, owner: whose };
    const reply = await project.edit<{ name: string }>("things/create", body, `Make ${name}`);
    setIsBusy(false);
    if (reply) return onMade(reply.name, kind.name);
    // The shell's own notice would lie behind this dialog.
    setRefusal(project.refusal);
    project.refuse(null);
  };
  return (
    <Dialog title={`New ${kind.title}`} onClose={onClose}>
      <form class="asking" onSubmit={make}>
        {kinds.length > 1 && (
          <label>
            <span>Kind</span>
            <select
              value={kind.name}
              onChange={(event) => {
                setKindName(event.currentTarget.value);
                setModel("");
                setOwner(undefined);
              }}
            >
              {kinds.map((each) => (
                <option value={each.name}>{each.title}</option>
              ))}
            </select>
          </label>
        )}
        {kind.help && <p class="aside">{kind.help}</p>}
        <label>
          <span>Name</span>
          <input required maxLength={80} value={name} onInput={(event) => setName(event.currentTarget.value)} />
        </label>
        {kind.things.length > 0 && (
          <label>
            <span>Start from</span>
            <select value={model} onChange={(event) => setModel(event.currentTarget.value)}>
              <option value="">A blank one</option>
              {kind.things.map((each) => (
                <option value={each}>A copy of {each}</option>
              ))}
            </select>
          </label>
        )}
        {kind.owners.length > 0 && (
          <label>
            <span>Belongs to</span>
            <select value={whose} onChange={(event) => setOwner(event.currentTarget.value)}>
              {kind.owners.map((each) => (
                <option>{each}</option>
              ))}
              <option value="">Nothing in particular</option>
            </select>
          </label>
        )}
        {refusal && (
          <div class="studio-refusal" role="alert">
            <p>{refusal.message}</p>
            <Problems problems={refusal.problems} />
          </div>
        )}
        <button type="submit" class="primary" disabled={isBusy}>
          <span class={isBusy ? "thinking" : ""}>Make it</span>
        </button>
        {isBusy && <LongWait>It is being fitted to the game's rules.</LongWait>}
      </form>
    </Dialog>
  );
}
