// The strip over the table: what a player must keep in sight.

import type { Clock, Figure, Goal, Page, Thing } from "../page";
import { capital, classes, groupBy, present } from "../ui/util";
import { readable } from "./Cards";
import { Icon, iconOf } from "./Icon";
import { Interlude } from "./Interlude";
import { standsFor } from "./marks";
import type { Scene } from "./scene";
import "./status.css";

const MOST_PIPS = 8;

/** A number, with the most that it can be and what happens there, if the rules say. */
interface Track {
  owner: string;
  name: string;
  label: string;
  value: number;
  length?: number;
  clock?: Clock;
}

/** `lastLine` is the line of the story up to which the table is shown. */
export function Status({ scene, page, lastLine }: { scene: Scene; page: Page; lastLine: number }) {
  const scenario = scene.thing(scene.scenario);
  const [tracks, goals, cards] = [tracksIn(scene), scene.table.status?.goals ?? [], cardsIn(scene)];
  const prose = proseOf(scene).map(({ label, value }) => [capital(label), value as string]);
  const variants = present(scene.variants.map((key) => scene.thing(key))).map(({ name, text }) => [name, text]);
  const notes = [...(prose.length || !scenario?.text ? prose : [["", scenario.text]]), ...variants];
  const icon = iconOf(scenario);
  return (
    <>
      <Interlude page={page} lastLine={lastLine} />
      {tracks.length + goals.length + notes.length + cards.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll.
        <section id="brief" aria-label="Objective and tracks" tabIndex={0}>
          {icon && <Icon name={icon} sort="crest" />}
          <div class="standing">
            <div class="gauges">
              {tracks.map((track) => (
                <Gauge key={`${track.owner} ${track.name}`} {...track} />
              ))}
              {goals.length > 0 && <Goals goals={goals} />}
            </div>
            {notes.map(([label, text]) => (
              <p>
                {label && <b>{label}</b>} {text}
              </p>
            ))}
          </div>
          <CardsOnShow scene={scene} />
        </section>
      )}
    </>
  );
}

/** They lie beside the map where there is room, and else in the strip. */
export function CardsOnShow({ scene }: { scene: Scene }) {
  return cardsIn(scene).map(({ label, card }) => (
    <button type="button" key={card.key} class="on-show" {...standsFor([card.key])}>
      <span>
        <small>{capital(label)}</small> <b>{card.name}</b>
      </span>
      <span class="lines">
        {readable(card.text)
          .split("\n")
          .map((line) => (
            <span>{line}</span>
          ))}
      </span>
    </button>
  ));
}

/** A scenario's shown texts, such as its aim. */
export function proseOf(scene: Scene) {
  const isProse = ({ value }: Figure) => typeof value === "string" && value !== "" && !scene.thing(value);
  return (scene.thing(scene.scenario)?.figures ?? []).filter(isProse);
}

/** Whether this figure of the game is drawn here, and so needn't be anywhere else. */
export function isInStatus(scene: Scene, { name }: Figure) {
  return name in (scene.table.status?.cards ?? {}) || tracksIn(scene).some((it) => !it.owner && it.name === name);
}

// With no board, the game's plain numbers lie in the middle of the table.
function tracksIn(scene: Scene): Track[] {
  const clocks = scene.table.status?.clocks ?? [];
  const clockOf = (name: string) => clocks.find((each) => !each.owner && each.name === name);
  const own = scene.figures.flatMap(({ name, label, value, outOf }) =>
    typeof value === "number" && (scene.hasBoard || outOf || clockOf(name))
      ? [{ owner: "", name, label, value, length: outOf, clock: clockOf(name) }]
      : [],
  );
  const others = clocks.filter((each) => !own.some(({ clock }) => clock === each));
  const rank = ({ label, clock }: Track) => (/^round\b/i.test(label) ? 0 : clock ? 1 : 2);
  return [...own, ...others.map((clock) => ({ ...clock, clock }))].sort((one, other) => rank(one) - rank(other));
}

function cardsIn(scene: Scene): { label: string; card: Thing }[] {
  return scene.figures.flatMap(({ name, label }) => {
    const card = scene.thing(scene.table.status?.cards[name]);
    return card ? [{ label, card }] : [];
  });
}

function Gauge({ owner, name, label, value, length, clock }: Track) {
  const whole = length ?? (clock?.rises ? clock.mark : undefined);
  const isNear = clock && Math.abs(clock.mark - value) <= Math.max(1, (whole ?? 0) / 8);
  const title = capital([owner, label.replace(/ number$/, "")].filter(Boolean).join(": "));
  return (
    <button
      type="button"
      class={classes("gauge", clock?.result, isNear && "near")}
      data-owner={owner}
      data-field={name}
      data-value={String(value)}
      title="Why?"
    >
      <span class="name">
        {clock && <Icon name={clock.result === "won" ? "flying-flag" : "hourglass"} />}
        {title}
      </span>
      <span class="reading">
        <b>{value}</b>
        {whole !== undefined && <Spaces value={value} whole={whole} />}
        {clock ? <small>{clock.meaning}</small> : whole !== undefined && <small>of {whole}</small>}
      </span>
    </button>
  );
}

function Spaces({ value, whole }: { value: number; whole: number }) {
  if (whole > MOST_PIPS) return <span class="bar" style={{ "--full": value / whole }} />;
  return (
    <span class="pips">
      {Array.from({ length: whole }, (_, at) => (
        <i class={classes(at < value && "full")} />
      ))}
    </span>
  );
}

function Goals({ goals }: { goals: Goal[] }) {
  const ways = groupBy(goals, (goal) => goal.way);
  return ways.map((parts, at) => (
    <div class="gauge goals">
      <span class="name">
        <Icon name="flying-flag" />
        {at ? "Or" : "To win"}
      </span>
      <ul>
        {parts.map(({ text, isMet, progress }) => (
          <li class={classes(isMet && "met")}>
            <i role="img" aria-label={isMet ? "Done:" : isMet === null ? "Not known:" : "To do:"}>
              {isMet ? "✓" : isMet === null && "?"}
            </i>
            {text} {progress && <small>{progress}</small>}
          </li>
        ))}
      </ul>
    </div>
  ));
}
