// The project's name, undo and redo, whether it is saved, and the ways to take it elsewhere.

import { useEffect, useState } from "preact/hooks";
import type { Opened } from "./ProjectScreen";
import { downloadPack } from "./packFile";
import { useProject } from "./project";
import { HOME } from "./routes";
import { ShareDialog } from "./ShareDialog";
import { VersionsDialog } from "./VersionsDialog";

export function ProjectBar(props: Opened & { game: string }) {
  const { backend, entry, project, autosave, game } = props;
  useProject(project);
  useProject(autosave);
  const [dialog, setDialog] = useState<"share" | "versions">();
  const [title, setTitle] = useState(entry.title);
  useEffect(() => {
    document.title = `${title} · Rulewright studio`;
  }, [title]);
  // Any editor may have renamed it.
  useEffect(() => {
    if (!project.checked || !entry.isPack) return;
    project.ask<{ title: string }>("details/read").then(
      (details) => {
        setTitle(details.title);
        if (details.title !== title) backend.shelf.rename?.(entry.id, details.title).catch(() => {});
      },
      () => {},
    );
  }, [project.checked]);

  const save = () => downloadPack(entry.folder, project.files);
  const close = () => setDialog(undefined);
  const saved = backend.shelf.isInBrowser ? "Saved in this browser only, which is not a backup" : "Saved in its folder";
  const isStuck = autosave.trouble || autosave.clash;
  return (
    <>
      <header class="studio-bar" data-changes={project.changes}>
        <a class="studio-home" href={HOME}>
          ‹ Studio
        </a>
        <div class="studio-title">
          <h1>{title}</h1>
          <small>
            {entry.isPack && `${game} · `}
            <span class="studio-saved">{isStuck ? "Not saved" : autosave.isSaved ? saved : "Saving"}</span>
          </small>
        </div>
        <div class="controls">
          <button type="button" disabled={!project.undoLabel} title={project.undoLabel} onClick={() => project.undo()}>
            Undo
          </button>
          <button type="button" disabled={!project.redoLabel} title={project.redoLabel} onClick={() => project.redo()}>
            Redo
          </button>
          <button type="button" onClick={() => setDialog("versions")}>
            Versions
          </button>
          <button type="button" onClick={save}>
            Download
          </button>
          {entry.isPack && (
            <button type="button" class="studio-lit" onClick={() => setDialog("share")}>
              Share
            </button>
          )}
        </div>
      </header>
      {autosave.trouble && (
        <div role="alert" class="studio-banner">
          <p>
            <b>Your changes are not being saved.</b> {autosave.trouble} They are safe while this tab stays open.
          </p>
          <button type="button" onClick={save}>
            Download them now
          </button>
        </div>
      )}
      {autosave.clash && (
        <div role="alert" class="studio-banner">
          <p>
            <b>
              {Object.keys(autosave.clash).join(", ")} was changed both here and {autosave.elsewhere}.
            </b>{" "}
            Choose which to go on with. Undo brings back the other.
          </p>
          <button type="button" onClick={() => autosave.settle(true)}>
            Keep mine
          </button>
          <button type="button" onClick={() => autosave.settle(false)}>
            Take the other
          </button>
        </div>
      )}
      {dialog === "share" && <ShareDialog {...props} onClose={close} />}
      {dialog === "versions" && <VersionsDialog {...props} onClose={close} />}
    </>
  );
}
