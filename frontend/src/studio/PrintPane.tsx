// The kit, as it will be printed.

import { useRef, useState } from "preact/hooks";
import { download } from "./packFile";
import { useAnswer, useProject } from "./project";
import type { PaneProps } from "./TryOut";
import { Waiting } from "./Waiting";

const SHEET_PIXELS = 850;

export function PrintPane({ entry, project, isShown }: PaneProps) {
  useProject(project);
  const [changed, setChanged] = useState(entry.isPack);
  const frame = useRef<HTMLIFrameElement>(null);
  const isWanted = isShown && !project.isChecking;
  const kit = useAnswer<{ html: string; contents: string[] }>(project, "printing/kit", isWanted ? { changed } : null);
  const html = !kit.isStale && !kit.refusal && kit.value?.html;
  return (
    <div class="studio-print">
      <div class="controls">
        {entry.isPack && (
          <select aria-label="What to print" onChange={(event) => setChanged(event.currentTarget.selectedIndex === 0)}>
            <option>Only what this pack adds</option>
            <option>The whole game with it</option>
          </select>
        )}
        <button type="button" class="primary" disabled={!html} onClick={() => frame.current?.contentWindow?.print()}>
          Print the kit
        </button>
        <button
          type="button"
          disabled={!html}
          onClick={() => download(`${entry.folder}.html`, html || "", "text/html")}
        >
          Save as a page
        </button>
        {html && <small>{kit.value?.contents.join(", ")}</small>}
      </div>
      {html ? (
        // The sandbox allows no script.
        <iframe
          ref={frame}
          onLoad={(event) => fit(event.currentTarget)}
          title="The kit"
          sandbox="allow-same-origin allow-modals"
          srcdoc={html}
        />
      ) : html === "" ? (
        <p class="studio-waiting">There is nothing to print yet.</p>
      ) : (
        <Waiting
          // Nothing is asked for while the pane is hidden, so that time is no part of the wait.
          key={isShown}
          refusal={kit.isStale ? null : kit.refusal}
          why="Every scenario is being set up, and every rule put into words. A large game can take a minute."
        >
          Laying out the kit
        </Waiting>
      )}
    </div>
  );
}

/** On the screen only, the sheets shrink to the pane. */
function fit({ contentDocument: kit, clientWidth }: HTMLIFrameElement) {
  if (!kit?.body) return;
  const style = kit.createElement("style");
  style.textContent = `@media screen { body { zoom: ${Math.min(1, clientWidth / SHEET_PIXELS)}; } }`;
  kit.head.append(style);
}
