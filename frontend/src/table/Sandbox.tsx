// Arranging a position, and saving what was played from it as an example.

import { useState } from "preact/hooks";
import type { Refusal } from "../connection";
import type { Supplies } from "../page";
import { Problems } from "../ui/Problems";
import { capital, groupBy } from "../ui/util";
import { useTabletop } from "./context";
import { once } from "./Question";
import { Sheet, WhyValue } from "./Sheets";
import type { Scene } from "./scene";

export type Arranger = ReturnType<typeof useArranger>;

/** `held` is the thing that the next click on a square or pile will put there. */
export function useArranger(scene: Scene) {
  const { page, send, open } = useTabletop();
  const [chosen, hold] = useState("");
  const supplies: Supplies = page.supplies ?? { things: [], kinds: {}, warnings: [], fields: [], canClaim: false };
  const movable = supplies.canClaim ? scene.seats.map((key) => ({ key, kind: "Player" })) : supplies.things;
  const held = movable.some((thing) => thing.key === chosen) ? chosen : "";

  function put(place: string) {
    if (!supplies.canClaim) hold("");
    send("put", { thing: held, place });
  }

  /** `place` is the space or pile that was clicked, and `keys` the things, if any. */
  function click(keys: string[], place?: string) {
    const thing = keys.find((key) => scene.thing(key));
    const square = scene.squares.get(place ?? "");
    if (supplies.canClaim) {
      if (square?.controller && (!held || square.controller === held)) send("put", { thing: place, place: "" });
      else if (square && held) put(square.key);
    } else if (held && keys.includes(held)) hold("");
    else if (held && place) put(place);
    else if (thing) hold(thing);
  }

  /** Outside the sandbox, and for a field that can't be set, it asks why. */
  function clickFigure({ dataset: { owner: thing = "", field: name = "", value = "" } }: HTMLElement) {
    if (!supplies.fields.includes(name)) open(<WhyValue thing={thing} name={name} value={value} />);
    else if (value === "true" || value === "false") send("set", { thing, name, value: Number(value === "false") });
    else open(<NumberForm thing={thing} name={name} value={value} />);
  }
  return { supplies, movable, held, hold, put, click, clickFigure };
}

export function Arranging({ scene, arranger }: { scene: Scene; arranger: Arranger }) {
  const { send } = useTabletop();
  const { supplies, movable, held, hold, put } = arranger;
  const option = (key: string) => <option value={key}>{key}</option>;
  const kind = supplies.kinds[movable.find((thing) => thing.key === held)?.kind ?? ""];
  const goesOnBoard = scene.hasBoard && (supplies.canClaim || kind?.isPiece);
  const onSubmit = (event: SubmitEvent) => {
    event.preventDefault();
    if (held) put(String(new FormData(event.target as HTMLFormElement).get("place")));
  };
  return (
    <>
      <p class="eyebrow">Sandbox</p>
      <h2>Arrange a position</h2>
      <p class="aside">
        {supplies.canClaim
          ? "Choose a player, then click spaces to give them or clear them. "
          : movable.length > 0 && "Click a piece or card, then a space or pile. "}
        Click a number to change it. Your game waits as it was.
      </p>
      {movable.length > 0 && (
        <form class="putting" onSubmit={onSubmit}>
          <label class="field">
            <span>Put</span>
            <select id="sandbox-thing" value={held} onChange={(event) => hold(event.currentTarget.value)}>
              <option value="">Choose…</option>
              {groupBy(movable, (thing) => thing.kind).map((alike) => (
                <optgroup label={alike[0].kind}>{alike.map(({ key }) => option(key))}</optgroup>
              ))}
            </select>
          </label>
          <label class="field">
            <span>On</span>
            <select id="sandbox-place" name="place">
              {!supplies.canClaim && <option value="">Off the table</option>}
              {kind?.piles.length > 0 && <optgroup label="Piles">{kind.piles.map(option)}</optgroup>}
              {goesOnBoard && <optgroup label="Spaces">{[...scene.squares.keys()].map(option)}</optgroup>}
            </select>
          </label>
          <button type="submit">Put it there</button>
        </form>
      )}
      <div id="sandbox-warnings" role="status">
        {supplies.warnings.map((warning) => (
          <p class="problem">{warning}</p>
        ))}
      </div>
      <button type="button" class="primary" onClick={once(() => send("rehearse"))}>
        Play from here
      </button>
      <p class="aside">
        Play starts afresh from this position, usually with a new round. A turn that was under way isn't taken up again.
      </p>
    </>
  );
}

export function RehearsalControls() {
  const { send, open } = useTabletop();
  return (
    <div class="controls rehearsal">
      <button type="button" onClick={once(() => send("arrange"))}>
        Arrange again
      </button>
      <button type="button" onClick={() => open(<ExampleForm />)}>
        Save as example
      </button>
    </div>
  );
}

const typed = (event: SubmitEvent) => String(new FormData(event.target as HTMLFormElement).get("typed"));

function NumberForm({ thing, name, value }: { thing: string; name: string; value: string }) {
  const { send, open } = useTabletop();
  const onSubmit = async (event: SubmitEvent) => {
    event.preventDefault();
    await send("set", { thing, name, value: Number(typed(event)) });
    open(null);
  };
  return (
    <Sheet eyebrow="Sandbox" title={thing ? `${thing}: ${name}` : capital(name)}>
      <form class="controls" onSubmit={onSubmit}>
        <input name="typed" type="number" step={1} required defaultValue={value} aria-label={name} autofocus />
        <button type="submit" class="primary">
          Set
        </button>
      </form>
    </Sheet>
  );
}

function ExampleForm() {
  const { ask } = useTabletop();
  const [{ isTrying, kept, refusal }, setOutcome] = useState<{
    isTrying?: boolean;
    kept?: { file: string | null; text: string };
    refusal?: Refusal;
  }>({});
  const onSubmit = (event: SubmitEvent) => {
    event.preventDefault();
    setOutcome({ isTrying: true });
    ask<typeof kept>("example", { name: typed(event) }).then(
      (kept) => setOutcome({ kept }),
      (refusal) => setOutcome({ refusal }),
    );
  };
  const uncopied = "It passes. These rules are not in a folder of yours, so copy it into a .rules file of your pack.";
  return (
    <Sheet eyebrow="Sandbox" title="Save as example">
      <form class="controls" onSubmit={onSubmit}>
        <input
          name="typed"
          required
          maxLength={100}
          aria-label="Name"
          placeholder="What should always be true?"
          autofocus
        />
        <button type="submit" class="primary" disabled={isTrying || Boolean(kept)}>
          Save
        </button>
      </form>
      <div role="status">
        {isTrying && <p class="thinking">Trying the example</p>}
        {refusal && [<p>{refusal.message}</p>, <Problems problems={refusal.problems} />]}
        {kept && <p>{kept.file ? `It passes, and is saved in ${kept.file}.` : uncopied}</p>}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll. */}
        {kept && <pre tabIndex={0}>{kept.text}</pre>}
      </div>
    </Sheet>
  );
}
