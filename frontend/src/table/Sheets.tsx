// The table's dialogs: "Why?", and one card, piece or space close up.

import type { ComponentChildren } from "preact";
import type { Figure, Line, Pile as PileData, Thing } from "../page";
import { Dialog } from "../ui/Dialog";
import { capital, present } from "../ui/util";
import { Pile, readable } from "./Cards";
import { useAnswer, useTabletop } from "./context";
import { Art, Figures } from "./Figures";
import { closest, keysOf } from "./marks";
import { Scene } from "./scene";

interface Reasons {
  text: string;
  sources: { file: string; line: number; source: string; provenance: string }[];
  details: Reasons[];
}

interface Look {
  thing: Thing;
  more: Figure[];
  here: string[];
  piles: PileData[];
  things: Thing[];
}

export function Sheet(props: { eyebrow: string; title: string; children: ComponentChildren }) {
  const { open } = useTabletop();
  return <Dialog {...props} onClose={() => open(null)} />;
}

export function WhyLine({ line, visit }: { line: Line; visit: (number: number) => void }) {
  const { open } = useTabletop();
  const look = () => {
    open(null);
    visit(line.number);
  };
  return (
    <Sheet eyebrow="Why?" title={line.text}>
      <Answer request="why-line" body={{ line: line.number }} />
      {line.hasSnapshot && (
        <button type="button" onClick={look}>
          Show the table at that moment
        </button>
      )}
    </Sheet>
  );
}

export function WhyValue({ thing, name, value }: { thing: string; name: string; value: string }) {
  const said = { true: "yes", false: "no" }[value] ?? value;
  return (
    <Sheet eyebrow="Why?" title={`${thing ? `${thing}: ${name}` : capital(name)} is ${said}`}>
      <Answer request="why-value" body={{ thing, name }} />
    </Sheet>
  );
}

export function WhyNot({ label }: { label: string }) {
  return (
    <Sheet eyebrow="Why not?" title={label}>
      <Answer request="why-not" body={{ label }} />
    </Sheet>
  );
}

export function WhyOver() {
  const { answer } = useAnswer<Reasons>("why-over", {}, useTabletop().page.turn);
  return <div class="why-over">{answer && <Explanation {...answer} />}</div>;
}

export function CloseUp({ thingKey, onFigure }: { thingKey: string; onFigure: (figure: HTMLElement) => void }) {
  const { page, connection, open } = useTabletop();
  const { answer, refusal } = useAnswer<Look>("look", { thing: thingKey }, page.turn);
  if (!answer)
    return (
      <Sheet eyebrow="" title={thingKey}>
        {refusal && <p>{refusal.message}</p>}
      </Sheet>
    );
  const { thing, more, piles, here } = answer;
  const scene = new Scene(
    { things: [...(page.table?.things ?? []), ...answer.things], seats: page.table?.seats },
    connection.picture,
  );
  const held = here.length
    ? [{ key: thingKey, name: "here", things: here, owner: null, faceDown: false }, ...piles]
    : piles;
  const onClick = ({ target }: MouseEvent) => {
    const [figure, [key]] = [closest(target, "[data-field]"), keysOf(closest(target, "[data-keys]"))];
    if (figure) onFigure(figure);
    else if (key) open(<CloseUp thingKey={key} onFigure={onFigure} />);
  };
  return (
    <Sheet eyebrow={present([thing.kind, thing.place]).join(" · ")} title={thing.key}>
      {/* biome-ignore lint/a11y: the clicks come from buttons inside it. */}
      <div class="close-up" onClick={onClick}>
        <Art scene={scene} thing={thing} sort="portrait" />
        {thing.text && <p class="prose">{readable(thing.text)}</p>}
        <Figures scene={scene} figures={thing.figures} owner={thingKey} withBlanks={page.mode === "arranging"} />
        {more.length > 0 && (
          <section class="more">
            <h3>More</h3>
            <Figures scene={scene} figures={more} owner={thingKey} />
          </section>
        )}
        <div class="held">
          {held.map((pile) => (
            <Pile key={pile.key} scene={scene} pile={pile} />
          ))}
        </div>
      </div>
    </Sheet>
  );
}

// The first question about a large game takes some seconds.
function Answer({ request, body }: { request: string; body: object }) {
  const { answer, refusal } = useAnswer<Reasons>(request, body);
  return (
    <div class="answer" role="status">
      {answer ? (
        <Explanation {...answer} />
      ) : refusal ? (
        <p>{refusal.message}</p>
      ) : (
        <p class="aside thinking">Working it out</p>
      )}
    </div>
  );
}

function Explanation({ text, sources, details }: Reasons) {
  return (
    <div class="explanation">
      <p>{text}</p>
      {sources.length > 0 && (
        <details>
          <summary>Show the source</summary>
          {sources.map(({ file, line, source, provenance }) => (
            <div class="source">
              <code>{source.trim()}</code>
              <small>
                {file}:{line}
                {provenance && provenance !== "original" && <span class="provenance">{provenance}</span>}
              </small>
            </div>
          ))}
        </details>
      )}
      {details.length > 0 && (
        <ul class="reasons">
          {details.map((each) => (
            <li>
              <Explanation {...each} />
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
