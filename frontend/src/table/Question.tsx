// The panel that says whose move it is, and offers each option as a button.

import { capital, classes, present } from "../ui/util";
import { isGrid } from "./arrangement";
import { CardFace, cardTint } from "./Cards";
import { useTabletop } from "./context";
import { columnLetter } from "./Ground";
import type { Gestures, Plan, Selection } from "./gestures";
import type { Option } from "./picking";
import { WhyNot, WhyOver } from "./Sheets";
import { isBlank, type Scene } from "./scene";

const MOST_SQUARES_LISTED = 12;
const MOST_DESCRIBED = 6;

interface Props {
  scene: Scene;
  gestures: Gestures;
}

const isNumber = (label: string) => /^-?\d+$/.test(label);

/** A button's handler that ignores the second click of a double click. */
export const once = (act: () => unknown) => (event: MouseEvent) => event.detail < 2 && act();

export function Ending({ onAgain }: { onAgain: () => void }) {
  const { page } = useTabletop();
  return (
    <>
      <h2 class="ending">{page.ending}</h2>
      <WhyOver />
      {page.mode === "playing" && page.may?.manage !== false && (
        <button type="button" class="primary" onClick={once(onAgain)}>
          Play again
        </button>
      )}
    </>
  );
}

export function Waiting() {
  const { page, send } = useTabletop();
  const { for: name, why } = page.waiting ?? {};
  if (why === "bot") return <h2 class="thinking">{name} is thinking</h2>;
  if (why === "stopped") {
    return (
      <>
        <h2>The bot for {name} has stopped</h2>
        <p>Undo, or mend the rules, and it will go on.</p>
      </>
    );
  }
  if (why !== "person") return <h2 class="thinking">Waiting for {name}</h2>;
  return (
    <>
      <h2>{name} chooses next</h2>
      <button type="button" class="primary" onClick={once(() => send("hand-over"))}>
        Hand over to {name}
      </button>
    </>
  );
}

export function Answered() {
  const { page, send } = useTabletop();
  if (!page.answered?.length) return null;
  return (
    <p class="aside answered">
      {page.answered.map(({ prompt, label }) => [`${prompt} `, <b>{label}</b>, ". "])}
      <button type="button" class="link" onClick={once(() => send("reconsider"))}>
        Change
      </button>
    </p>
  );
}

export function Sooner() {
  const { page, send } = useTabletop();
  return (page.alsoWaiting ?? []).map(({ seat, name }) => (
    <p key={seat}>
      <button type="button" class="link" onClick={once(() => send("turn-to", { seat }))}>
        Let {name} choose first
      </button>
    </p>
  ));
}

export function Question({ scene, gestures }: Props) {
  const { page, open } = useTabletop();
  const { decision, picking, hinted, selection, proposed } = gestures;
  const { prompt, cause, withheld } = decision;
  const isNarrowed = picking.picked.length > 0 || proposed.length > 0;
  return (
    <>
      {scene.seats.length > 1 && !prompt.startsWith(page.viewer ?? "") && <p class="eyebrow">{page.viewer}</p>}
      <h2>{prompt}</h2>
      {cause && <p class="aside cause">{cause}</p>}
      {hinted && (
        <p class="advice">
          The bot would choose <b>{hinted.label}</b>
        </p>
      )}
      {isNarrowed && (
        <p class="picked">
          {[...picking.picked, proposed[0]?.target].filter(Boolean).join(", ")}{" "}
          <button type="button" class="link" onClick={() => gestures.reset()}>
            Pick another
          </button>
        </p>
      )}
      {proposed.length > 0 ? (
        <Proposals gestures={gestures} />
      ) : selection ? (
        <Several scene={scene} gestures={gestures} selection={selection} />
      ) : (
        <Options scene={scene} gestures={gestures} />
      )}
      {withheld.length > 0 && !isNarrowed && (
        <details class="withheld">
          <summary>Not available ({withheld.length})</summary>
          {withheld.map((label) => (
            <button type="button" class="link" onClick={() => open(<WhyNot label={label} />)}>
              {label}
            </button>
          ))}
        </details>
      )}
    </>
  );
}

/** Over the map: what the plan under the pointer would do. */
export function Preview({ plan }: { plan: Plan }) {
  const { label, route, points, left, lines, isUnsure, next, picks } = plan;
  const steps = `${route.length} ${route.length > 1 ? "steps" : "step"} to ${route.at(-1)}`;
  const cost = route.length > 0 && (points && left !== null ? `${steps}, using ${points - left} of ${points}` : steps);
  const heading = present([label, cost]).join(": ");
  if (!heading && !lines.length) return null;
  return (
    <div id="preview" class={classes(plan.isRisky && "risky")} role="status">
      {heading && <b>{heading}</b>}
      {lines.length > 0 && <span>The log would say: {lines.map((line) => `${line}.`).join(" ")}</span>}
      {isUnsure && <span>What follows depends on chance, or on something hidden.</span>}
      {next && <span>{`Next: ${next}${picks ? ` (${picks} to pick)` : ""}`}</span>}
    </div>
  );
}

function Proposals({ gestures }: { gestures: Gestures }) {
  return (
    <div class="options">
      {gestures.proposed.map((plan) => (
        <button type="button" class="option" onClick={once(() => gestures.answer(plan.keys))}>
          {plan.label ? `${plan.label}: ${plan.target}` : `Go to ${plan.target}`}
        </button>
      ))}
    </div>
  );
}

function Several({ scene, gestures, selection: { picked, more, keys, needed } }: Props & { selection: Selection }) {
  const none = !picked.length && gestures.picking.options.find((option) => option.declines)?.label;
  const count = needed ? `${picked.length} of ${needed}` : picked.length;
  const cards = present([...picked, ...more].sort().map((key) => scene.thing(key)));
  return (
    <>
      <div class="options several">
        {cards.map((card) => (
          <button
            type="button"
            key={card.key}
            class={classes("option", scene.pileOf(card.key)?.owner && "in-hand")}
            aria-pressed={picked.includes(card.key)}
            onClick={() => gestures.click([card.key], false, () => {})}
          >
            {scene.isLaidOut(card.key) ? (
              card.name
            ) : (
              <span class="about">
                <CardFace scene={scene} thing={card} />
              </span>
            )}
          </button>
        ))}
      </div>
      <button
        type="button"
        id="confirm"
        class="primary"
        disabled={!keys}
        onClick={once(() => keys && gestures.answer(keys))}
      >
        {none || (keys ? `Confirm ${count}` : `${count} picked`)}
      </button>
    </>
  );
}

function Options({ scene, gestures }: Props) {
  const { picking, beyond, hinted } = gestures;
  const isBrief = ({ steps, label }: Option) => {
    const boards = steps.flat().map((key) => scene.squares.get(key)?.board);
    // Places have names to read, however short.
    return (
      boards.length > 0 && boards.every((board) => board && isGrid(board) && label.length <= 7 + board.name.length)
    );
  };
  const squares = picking.remaining.filter(isBrief);
  const others = picking.remaining.filter((option) => !isBrief(option));
  const isOfNumbers = others.length > 2 && others.every((option) => option.declines || isNumber(option.label));
  const later = picking.picked.length ? [] : beyond.filter((option) => !option.steps.length);
  const button = (option: Option, digit?: number) => (
    <OptionButton key={option.key} scene={scene} gestures={gestures} option={option} digit={digit} />
  );
  const shortcuts = (picking.picked.length ? [] : gestures.shortcuts).map(({ label, keys }) => (
    <button type="button" class="option shortcut" data-label={label} onClick={once(() => gestures.answer(keys))}>
      {label}
    </button>
  ));
  const listed = <div class="squares">{squares.map((option) => button(option))}</div>;
  const isFolded =
    (squares.length > MOST_SQUARES_LISTED || gestures.hasRoutes) && !(hinted && squares.includes(hinted));
  return (
    <>
      {squares.length > 0 && !isFolded && listed}
      {others.length > 0 && (
        <div class={classes("options", isOfNumbers && "numbers")}>
          {others.map((option, at) => button(option, at + 1))}
          {!beyond.length && shortcuts}
        </div>
      )}
      {squares.length > 0 && isFolded && (
        <details>
          <summary>
            {gestures.hasRoutes
              ? "Click where to go, or take one step"
              : `Click the map, or list all ${squares.length}`}
          </summary>
          {listed}
        </details>
      )}
      {beyond.length > 0 && !picking.picked.length && <p class="aside beyond">Or skip this, and go straight on:</p>}
      {later.length > 0 && (
        <div class="options later">
          {later.map((option) => button(option))}
          {shortcuts}
        </div>
      )}
    </>
  );
}

/** The rules give a column as a number, but the map heads it with a letter. */
function letterOf(scene: Scene, { steps, label }: Option) {
  const line = steps.length === 1 ? present(steps[0].map((key) => scene.squares.get(key))) : [];
  const isColumn = line.length > 1 && line.every((space) => String(space.column) === label);
  return isColumn && line[0].board.shape === "squares" ? columnLetter(line[0]) : undefined;
}

// An option about something that is not on the table brings its card along, or in a long menu its text.
function OptionButton({ scene, gestures, option, digit }: Props & { option: Option; digit?: number }) {
  const { subject, label } = option;
  const all = gestures.picking.remaining;
  const isDescribed = ({ subject: it }: Option) =>
    it && !scene.isLaidOut(it.key) && (it.text || !it.figures.every(isBlank));
  const isLongMenu = all.length > MOST_DESCRIBED && !all.every((each) => each.declines || isDescribed(each));
  const card = isDescribed(option) && !isLongMenu ? subject : undefined;
  const gloss = isDescribed(option) && isLongMenu && subject?.text;
  const colour = subject && !card && scene.colourOf(subject);
  const hasDigit = digit !== undefined && digit <= 9 && !isNumber(label);
  const isInHand =
    option.steps.length === 1 &&
    all.length > 1 &&
    !gestures.picking.picked.length &&
    scene.pileOf(option.steps[0][0])?.owner;
  const [point, leave] = [() => gestures.point(option.steps.flat()), () => gestures.point([])];
  return (
    <button
      type="button"
      class={classes(
        "option",
        card && "described",
        isInHand && "in-hand",
        option.declines && "declines",
        option === gestures.hinted && "hinted",
      )}
      style={card && cardTint(scene, card)}
      data-option={option.key}
      data-label={label}
      data-digit={/^\d$/.test(label) ? label : hasDigit ? digit : undefined}
      onClick={once(() => gestures.answer(option.answers))}
      onPointerEnter={point}
      onFocus={point}
      onPointerLeave={leave}
      onBlur={leave}
    >
      {hasDigit && (
        <span class="digit" aria-hidden="true">
          {digit}
        </span>
      )}
      {card ? (
        <span class="about">
          <CardFace scene={scene} thing={card} label={label} />
        </span>
      ) : (
        <span>
          <span>{letterOf(scene, option) ?? label}</span>
          {gloss && <small class="gloss">{capital(gloss)}</small>}
        </span>
      )}
      {colour && <i class="spot" style={{ "--tint": colour }} />}
      {subject && scene.isOnMap(subject.key) && <small>{subject.place}</small>}
    </button>
  );
}
