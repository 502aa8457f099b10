// The table itself, at the present or at a moment of the story.

import { useEffect, useLayoutEffect, useMemo, useReducer, useRef, useState } from "preact/hooks";
import type { Table } from "../page";
import { classes } from "../ui/util";
import { Bar, type Drawer } from "./Bar";
import { Board } from "./Board";
import { Hand, holders } from "./Cards";
import { useTabletop } from "./context";
import { Rolls } from "./Dice";
import { keysUnder, useDragging } from "./dragging";
import { Follower, type Pace } from "./following";
import { Gestures } from "./gestures";
import { closest, firstOnMap, keysOf, type Marks, mark } from "./marks";
import { Answered, Ending, Preview, Question, Sooner, Waiting } from "./Question";
import { OpenTable, Side } from "./Roster";
import { Arranging, RehearsalControls, useArranger } from "./Sandbox";
import { CloseUp } from "./Sheets";
import { Status } from "./Status";
import { Stepping, Story } from "./Story";
import { isFigure, Scene } from "./scene";

const UNMARKED: Marks = Object.fromEntries(
  "lit reachable risky under-lit over-lit movable picked hinted acting pointed".split(" ").map((name) => [name, []]),
);

export function Play({ table, isBusy, onGames }: { table: Table; isBusy: boolean; onGames: () => void }) {
  const tabletop = useTabletop();
  const { page, ask, send, open, connection } = tabletop;
  const root = useRef<HTMLElement>(null);
  const redraw = useReducer((count: number) => count + 1, 0)[1] as () => void;
  const [pace, setPace] = useState((localStorage.getItem("pace") ?? "paced") as Pace);
  const [drawer, setDrawer] = useState<Drawer>("");
  const [follower] = useState(
    () => new Follower((line) => ask<Table>("snapshot", { line }).catch(() => undefined), redraw),
  );
  useMemo(() => follower.see(page, pace), [page]);
  useEffect(() => () => follower.stop(), [follower]);

  const { moment } = follower;
  // Within a turn the table stays the same.
  const present = useMemo(() => new Scene(table, connection.picture), [page.turn]);
  const scene = useMemo(
    () => (moment ? new Scene(moment.table, connection.picture) : present),
    [moment, present, connection],
  );
  const offered = useMemo(
    () => (page.decision ? new Gestures(present, page.decision, { ask, send }, redraw) : null),
    [present],
  );
  const gestures = moment ? null : offered;
  const isArranging = page.mode === "arranging";
  const arranger = useArranger(scene);
  const dragging = useDragging(scene, gestures);
  const [holder, showHolder] = useHolder(present, offered, isArranging);
  const marks: Marks = { ...UNMARKED, ...gestures?.marks, ...(isArranging && { picked: [arranger.held] }) };
  const lines = (page.story ?? []).filter((line) => !moment || line.number <= moment.number);
  const preview = gestures?.preview;
  useLayoutEffect(() => void (root.current && mark(root.current, marks)));
  useKeptFocus(root);

  const lookAt = (key?: string) => key && open(<CloseUp thingKey={key} onFigure={arranger.clickFigure} />);

  function onClick(event: MouseEvent) {
    const [figure, target] = [closest(event.target, "[data-field]"), closest(event.target, "[data-keys]")];
    const pile = closest(event.target, "[data-pile]")?.dataset.pile;
    if ((event.detail === 2 && !gestures?.selection && !gestures?.proposed.length) || !(figure || target || pile))
      return;
    // Questions are answered about the present.
    if (moment) return follower.skip();
    if (figure) return arranger.clickFigure(figure);
    const own = keysOf(target);
    const keys = keysUnder(scene, target, event.detail ? [event.clientX, event.clientY] : undefined);
    if (isArranging) return arranger.click(own, keys.find((key) => scene.squares.has(key)) ?? pile);
    const isFinger = (event as PointerEvent).pointerType === "touch";
    const thing = scene.thing(own[0]);
    const isPassedOver = thing && isFigure(thing) && marks.reachable.includes(thing.place);
    if (gestures) gestures.click(isPassedOver ? own : keys, isFinger, () => lookAt(own[0]));
    else lookAt(own[0]);
  }

  // A card that can be played is read with a right click, or a long press.
  function onContextMenu(event: MouseEvent) {
    const [key] = keysOf(closest(event.target, "[data-keys]"));
    if (!key || moment) return;
    event.preventDefault();
    lookAt(key);
  }

  function onPoint({ target }: Event) {
    if (!gestures?.held && !closest(target, "#turn"))
      gestures?.point(closest(target, ".map") ? keysUnder(scene, target) : []);
  }

  async function hint(isWanted: () => boolean) {
    const reply = await ask<{ option: number | null }>("hint");
    if (reply.option === null || !isWanted()) return;
    follower.skip();
    offered?.hint(reply.option);
  }

  function onKey(key: string) {
    if (key === "escape") moment ? follower.skip() : drawer ? setDrawer("") : gestures?.reset();
    else if (key === "m" && root.current) firstOnMap(root.current)?.focus();
    else if (/^\d$/.test(key)) root.current?.querySelector<HTMLElement>(`#turn [data-digit="${key}"]`)?.click();
  }

  const onPace = (chosen: Pace) => {
    setPace(chosen);
    localStorage.setItem("pace", chosen);
  };
  const isSettled = !moment && !isBusy && (!gestures || gestures.isReady);
  const moved = moment?.table.things
    .filter((thing) => moment.line?.text.includes(thing.name))
    .map((thing) => thing.key);
  return (
    <>
      <Bar
        drawer={drawer}
        hasSide={scene.hasBoard}
        onDrawer={setDrawer}
        onGames={onGames}
        onHint={hint}
        onKey={onKey}
      />
      {/* biome-ignore lint/a11y: the clicks come from buttons inside it. */}
      <main
        id="table"
        ref={root}
        class={classes(
          !scene.hasBoard && "boardless",
          isArranging && "arranging",
          gestures?.held && "dragging",
          drawer && `with-${drawer}`,
        )}
        data-turn={isSettled ? page.turn : ""}
        onClick={onClick}
        onContextMenu={onContextMenu}
        onPointerOver={onPoint}
        onFocusIn={onPoint}
        {...dragging.handlers}
      >
        <section id="turn" aria-label="Your move">
          {moment ? (
            <Stepping follower={follower} />
          ) : isArranging ? (
            <Arranging scene={scene} arranger={arranger} />
          ) : (
            <>
              {page.ending ? (
                <Ending onAgain={onGames} />
              ) : gestures ? (
                <Question scene={scene} gestures={gestures} />
              ) : (
                <Waiting />
              )}
              <Answered />
              <Sooner />
              {page.mode === "rehearsing" && <RehearsalControls />}
            </>
          )}
        </section>
        <div id="felt">
          <Status scene={scene} page={page} lastLine={lines.at(-1)?.number ?? -1} />
          <div id="stage">
            {scene.hasBoard ? (
              <Board
                scene={scene}
                marks={marks}
                focus={moved ?? gestures?.focus}
                route={
                  preview?.piece && preview.route.length
                    ? { keys: [preview.piece, ...preview.route], isRisky: preview.isRisky }
                    : undefined
                }
              />
            ) : (
              <OpenTable scene={scene} page={page} />
            )}
          </div>
          <Hand scene={scene} holder={holder} withEmptyHands={isArranging} onShow={showHolder} />
        </div>
        <Rolls scene={scene} lines={lines} />
        {scene.hasBoard && <Side scene={scene} page={page} holder={holder} />}
        <Story lines={lines} follower={follower} pace={pace} onPace={onPace} />
        {preview && <Preview plan={preview} />}
        <p class="unseen" role="status">
          {moment ? "" : [lines.at(-1)?.text, page.decision?.prompt ?? page.ending].filter(Boolean).join(". ")}
        </p>
      </main>
      <div id="ghost" ref={dragging.ghost} hidden={!gestures?.held}>
        {gestures?.held?.name}
      </div>
    </>
  );
}

/** Whose cards lie under the map: those that the question is about, until the player looks at others. */
function useHolder(scene: Scene, gestures: Gestures | null, withEmptyHands: boolean) {
  const [chosen, setChosen] = useState<{ key: string; scene: Scene }>();
  const { page } = useTabletop();
  const last = useRef<string>(undefined);
  const offered = gestures?.picking.options.map((option) => scene.pileOf(option.steps[0]?.[0])?.owner) ?? [];
  const candidates = [chosen?.scene === scene && chosen.key, ...offered, ...(gestures?.decision.about ?? [])];
  const holding = holders(scene, withEmptyHands).map((thing) => thing.key);
  // A player with a screen of their own waits with their own cards.
  const isOwn = (key: string) => key === page.viewer || scene.thing(key)?.controller === page.viewer;
  if (page.sharing && page.viewer && !gestures) candidates.push(...[last.current ?? "", ...holding].filter(isOwn));
  last.current = (candidates.find((key) => holding.includes(key as string)) as string | undefined) ?? last.current;
  return [last.current, (key: string) => setChosen({ key, scene })] as const;
}

/** When the button that had the keyboard goes, the keyboard must not be sent back to the top of the page. */
function useKeptFocus(root: { current: HTMLElement | null }) {
  const focused = closest(document.activeElement, "#turn *, .map *, #hand *");
  const area = focused?.closest("#turn, .map, #hand");
  useLayoutEffect(() => {
    if (!focused || focused.isConnected) return;
    const heading = root.current?.querySelector<HTMLElement>("#turn h2");
    if (heading) heading.tabIndex = -1;
    (area?.querySelector<HTMLElement>(".lit") ?? heading)?.focus({ preventScroll: true });
  });
}
