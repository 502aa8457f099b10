// Earlier versions of the project, to go back to.

import { useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog";
import type { Opened } from "./ProjectScreen";
import { downloadPack } from "./packFile";
import { isSame } from "./project";
import { useLoaded } from "./useLoaded";
import { type Version, versionsOf } from "./versions";
import { Waiting } from "./Waiting";

export const when = (time: number) => new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

export function VersionsDialog({ entry, project, autosave, onClose }: Opened & { onClose: () => void }) {
  const [kept, setKept] = useState<{ isKept: boolean }>();
  const { value: versions, refusal } = useLoaded(() => versionsOf(entry.id), [kept]);
  const restore = async ({ files, time }: Version) => {
    await autosave.keep("Before going back");
    const gone = Object.fromEntries(Object.keys(project.files).map((name) => [name, null]));
    project.change({ ...gone, ...files }, `Go back to ${when(time)}`);
    onClose();
  };
  return (
    <Dialog title="Earlier versions" onClose={onClose}>
      <p class="aside">
        This browser keeps one every two minutes while you work: the last thirty, and then one a day. Going back can be
        undone.
      </p>
      <div class="controls">
        <button type="button" onClick={async () => setKept({ isKept: await autosave.keep("Kept by you") })}>
          Keep this version
        </button>
      </div>
      {kept?.isKept === false && (
        <p role="alert" class="studio-banner">
          This browser could not store it. Download the project instead.
        </p>
      )}
      {!versions && <Waiting refusal={refusal}>Looking</Waiting>}
      <ol class="studio-versions">
        {versions?.map((version) => (
          <li key={version.time}>
            <span>
              <b>{when(version.time)}</b>
              <small>{version.label}</small>
            </span>
            <button type="button" onClick={() => downloadPack(entry.folder, version.files)}>
              Download
            </button>
            <button type="button" disabled={isSame(version.files, project.files)} onClick={() => restore(version)}>
              Go back
            </button>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
