// The bar along the top, and the keys that work anywhere.

import { useEffect, useRef, useState } from "preact/hooks";
import { SeatsButton } from "../lobby/Sharing";
import { classes, present } from "../ui/util";
import { useTabletop } from "./context";
import { closest } from "./marks";
import { once } from "./Question";

/** What lies over the table on a small screen. */
export type Drawer = "" | "side" | "story" | "menu";

interface Props {
  drawer: Drawer;
  hasSide: boolean;
  onDrawer: (drawer: Drawer) => void;
  onGames: () => void;
  onHint: (isWanted: () => boolean) => Promise<void>;
  onKey: (key: string) => void;
}

export function Bar({ drawer, hasSide, onDrawer, onGames, onHint, onKey }: Props) {
  const { page, ask, send, refuse, studio } = useTabletop();
  const bar = useRef<HTMLElement>(null);
  const [hintedTurn, setHintedTurn] = useState("");
  const hintPresses = useRef(0);
  const isHinting = hintedTurn === page.turn;
  const isInSandbox = page.mode === "arranging" || page.mode === "rehearsing";
  const kept = isInSandbox ? "Sandbox" : page.saveTrouble ? "Not saved" : page.saveFile && "Saved";
  const scenario = page.table?.scenario;

  const undo = () => page.canUndo && send("undo");
  function hint() {
    if (!page.decision) return;
    // A Web Worker hears of a cancellation only after its search, so the reply is dropped here too.
    const press = ++hintPresses.current;
    const isWanted = () => press === hintPresses.current;
    setHintedTurn(isHinting ? "" : page.turn);
    (isHinting ? ask("cancel-hint") : onHint(isWanted)).catch(refuse).finally(() => isWanted() && setHintedTurn(""));
  }

  useEffect(() => {
    if (studio) document.title = page.title;
  }, [studio, page.title]);

  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      // A key that is held down would answer one question after another.
      if (event.repeat && event.key === "Enter") event.preventDefault();
      const isOurs = event.target === document.body || bar.current?.parentElement?.contains(event.target as Node);
      const isCovered = !bar.current?.checkVisibility() || bar.current.closest("[inert]");
      const isTyping = closest(event.target, "input, select, dialog");
      if (!isOurs || isCovered || isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      const key = event.key.toLowerCase();
      if (key === "u") undo();
      else if (key === "h") hint();
      else onKey(key);
    };
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  });

  const toggle = (name: Drawer, label: string) => (
    <button
      type="button"
      class="drawer"
      aria-expanded={drawer === name}
      onClick={() => onDrawer(drawer === name ? "" : name)}
    >
      {label}
    </button>
  );
  return (
    <header id="bar" ref={bar}>
      <h1>
        {page.title}
        {scenario && scenario !== page.title && <span>{scenario}</span>}
      </h1>
      <p
        id="status"
        role="status"
        class={classes(page.isCompiling && "thinking")}
        title={page.saveTrouble || page.saveFile || ""}
      >
        {page.isCompiling ? "Compiling the rules" : present([page.seed && `Seed ${page.seed}`, kept]).join(" · ")}
      </p>
      <nav aria-label="Game">
        <button
          type="button"
          id="undo"
          aria-keyshortcuts="U"
          title="Take back the last move (U)"
          disabled={!page.canUndo}
          onClick={undo}
        >
          Undo
        </button>
        <button
          type="button"
          id="hint"
          class={classes(isHinting && "thinking")}
          aria-keyshortcuts="H"
          title={isHinting ? "Cancel the hint (H)" : "Ask the bot what it would do (H)"}
          disabled={!page.decision}
          onClick={hint}
        >
          Hint
        </button>
        {hasSide && toggle("side", "Pieces")}
        {toggle("story", "Log")}
        {toggle("menu", "More")}
        {/* biome-ignore lint/a11y: the clicks come from buttons inside it. */}
        <div class={classes("more", drawer === "menu" && "open")} onClick={() => onDrawer("")}>
          <SeatsButton />
          <button
            type="button"
            hidden={page.sharing && !page.viewer}
            aria-pressed={Boolean(page.asksEverything)}
            title="Ask even for usual answers, and for ties that change nothing"
            onClick={() => send("ask_everything", { on: !page.asksEverything })}
          >
            Ask everything
          </button>
          {page.may?.manage !== false && (
            <>
              <button
                type="button"
                title="Arrange a position, play from it, and save it as an example"
                onClick={once(() => send(isInSandbox ? "close-sandbox" : "arrange"))}
              >
                {isInSandbox ? "Leave sandbox" : "Sandbox"}
              </button>
              <button type="button" onClick={onGames}>
                Games
              </button>
            </>
          )}
        </div>
      </nav>
    </header>
  );
}
