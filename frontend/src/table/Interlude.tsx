// The moment between two scenarios of a campaign: how one ended, what came of it, and where play goes next.

import { useRef, useState } from "preact/hooks";
import type { Page } from "../page";
import { Icon } from "./Icon";

const MOST_LINES = 4;

/** It stays until it is put away, or until the player has answered a question in the next scenario. */
export function Interlude({ page, lastLine }: { page: Page; lastLine: number }) {
  const { verdict, decision } = page;
  const id = `${page.storyId} ${verdict?.line}`;
  const [closed, close] = useState("");
  const first = useRef({ id: "", turn: "" });
  if (verdict?.next && decision && first.current.id !== id) first.current = { id, turn: page.turn };
  const isPast = first.current.id === id && first.current.turn !== page.turn;
  if (!verdict || verdict.line > lastLine || closed === id || isPast) return null;
  const after = (page.story ?? []).filter(({ number }) => number > verdict.line && number < verdict.until);
  const ways = verdict.next ? [verdict.next] : verdict.ways;
  return (
    <section id="interlude" class={verdict.result} aria-label="The last scenario" aria-live="polite">
      <Icon name={verdict.result === "won" ? "trophy-cup" : "cracked-shield"} sort="crest" />
      <div>
        <h2>
          {verdict.scenario}: {verdict.result}
        </h2>
        <p class="spoils">
          {[verdict.reason, ...after.slice(0, MOST_LINES).map(({ text }) => text)]
            .filter(Boolean)
            .map((text) => text.replace(/([^.!?])$/, "$1."))
            .join(" ")}
        </p>
        {ways.length > 0 && (
          <p class="onward">
            Next: <b>{ways.join(" or ")}</b>
          </p>
        )}
      </div>
      <button type="button" onClick={() => close(id)}>
        OK
      </button>
    </section>
  );
}
