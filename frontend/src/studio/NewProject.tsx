// Asks what to make and what to call it, and starts it from the game's starter.

import { useState } from "preact/hooks";
import type { Refusal } from "../connection";
import { Dialog } from "../ui/Dialog";
import type { Backend, Game, Pack } from "./backend";
import { asRefusal } from "./project";
import { projectAddress } from "./routes";
import { Waiting } from "./Waiting";

const KINDS = [
  ["scenario", "A scenario", "An example that works already, for you to change."],
  ["expansion", "An expansion", "New cards, pieces and rules for the whole game."],
  ["errata", "Corrections", "Change the game's own numbers, or type in the real cards."],
] as const;

export function NewProject({ backend, game, onClose }: { backend: Backend; game: Game; onClose: () => void }) {
  const [title, setTitle] = useState("My pack");
  const [kind, setKind] = useState<string>("scenario");
  const [state, setState] = useState<"asking" | "making" | Refusal>("asking");
  const make = async (event: Event) => {
    event.preventDefault();
    setState("making");
    try {
      const pack = await backend.request<Pack>("catalogue/start", { fields: { game: game.name, kind, title } });
      location.hash = projectAddress((await backend.shelf.create(pack)).id);
    } catch (error) {
      setState(asRefusal(error));
    }
  };
  return (
    <Dialog eyebrow={game.title} title="Make something new" onClose={onClose}>
      <form class="studio-form" onSubmit={make}>
        <label class="field">
          Name of your pack
          <input required maxLength={80} value={title} onInput={(event) => setTitle(event.currentTarget.value)} />
        </label>
        <p class="aside">A pack holds your scenarios, cards and rules. It is what you share.</p>
        <fieldset class="home-kinds">
          <legend>Start from</legend>
          {KINDS.map(([id, name, about]) => (
            <label>
              <input type="radio" name="kind" checked={kind === id} onChange={() => setKind(id)} />
              <span>
                <b>{name}</b>
                <small>{about}</small>
              </span>
            </label>
          ))}
        </fieldset>
        <button type="submit" class="primary" disabled={state === "making"}>
          Make it
        </button>
        {state !== "asking" && (
          <Waiting refusal={state === "making" ? null : state}>Making it. The first time takes a little while.</Waiting>
        )}
      </form>
    </Dialog>
  );
}
