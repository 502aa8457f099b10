// An undo that the other players must agree to. Play waits for it.

import { useEffect, useRef } from "preact/hooks";
import type { Send } from "../connection";
import type { Proposal } from "../page";

export function Consent({ proposal, send }: { proposal: Proposal; send: Send }) {
  const { id, by, isYours, mustAnswer, awaited, lines, moreLines } = proposal;
  const heading = useRef<HTMLHeadingElement>(null);
  // Not a button: a key that was meant for the game must not give consent.
  useEffect(() => {
    if (mustAnswer) heading.current?.focus();
  }, [mustAnswer]);
  const answer = (agrees: boolean) => () => send("consent", { proposal: id, agrees });
  const others = awaited.length ? new Intl.ListFormat("en").format(awaited) : "the others";
  return (
    <section id="consent" role="alertdialog" aria-labelledby="consent-heading">
      <h2 id="consent-heading" ref={heading} tabIndex={-1}>
        {isYours ? "You ask to take back your move" : `${by ?? "Somebody"} asks to take back a move`}
      </h2>
      <p class="aside">
        Something has been revealed since, or somebody else may have played.
        {lines.length > 0 && " This would be undone:"}
      </p>
      {lines.length > 0 && (
        <ul>
          {lines.map((line) => (
            <li>{line}</li>
          ))}
          {moreLines > 0 && <li>And {moreLines} more</li>}
        </ul>
      )}
      <div class="controls">
        {mustAnswer ? (
          <>
            <button type="button" class="primary" onClick={answer(true)}>
              Allow it
            </button>
            <button type="button" onClick={answer(false)}>
              Play on
            </button>
          </>
        ) : (
          <p class="thinking">Waiting for {others}</p>
        )}
        {isYours && (
          <button type="button" class="last" onClick={answer(false)}>
            Never mind
          </button>
        )}
      </div>
    </section>
  );
}
