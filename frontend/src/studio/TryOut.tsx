// The other half of the loop. Each pane stays while another is shown, so a game or a playtest goes on.

import { useState } from "preact/hooks";
import { classes } from "../ui/util";
import { PlayPane } from "./PlayPane";
import { PlaytestPane } from "./PlaytestPane";
import { PrintPane } from "./PrintPane";
import type { Opened } from "./ProjectScreen";
import { TabList } from "./TabList";

const PANES = [
  { id: "play", title: "Play", Pane: PlayPane },
  { id: "playtest", title: "Playtest", Pane: PlaytestPane },
  { id: "print", title: "Print", Pane: PrintPane },
];

export type PaneProps = Opened & { isShown: boolean };

export function TryOut(opened: Opened) {
  const [chosen, setChosen] = useState("play");
  const [isWide, setWide] = useState(false);
  return (
    <section class={classes("studio-try", isWide && "is-wide")} aria-label="Try it">
      <div class="studio-try-top">
        <TabList label="Ways to try it" tabs={PANES} chosen={chosen} onChoose={setChosen} />
        <button type="button" class="studio-widen" onClick={() => setWide(!isWide)}>
          {isWide ? "Show the editors" : "Full width"}
        </button>
      </div>
      {PANES.map(({ id, title, Pane }) => (
        <div key={id} class="studio-pane" role="tabpanel" aria-label={title} hidden={id !== chosen}>
          <Pane {...opened} isShown={id === chosen} />
        </div>
      ))}
    </section>
  );
}
