// One project: the editors on one side, and playing, playtesting and printing on the other.

import { useEffect, useState } from "preact/hooks";
import { Refusal } from "../connection";
import { classes } from "../ui/util";
import { Autosave } from "./autosave";
import type { Backend, Entry, Game, Subject } from "./backend";
import { Editors } from "./Editors";
import { ProblemsBar } from "./ProblemsBar";
import { ProjectBar } from "./ProjectBar";
import { type Files, Project } from "./project";
import { HOME } from "./routes";
import { TryOut } from "./TryOut";
import { useLoaded } from "./useLoaded";
import { Waiting } from "./Waiting";

/** All that the parts of the screen share. */
export interface Opened {
  backend: Backend;
  entry: Entry;
  project: Project;
  autosave: Autosave;
  subject: (files: Files) => Subject;
}

interface Props {
  backend: Backend;
  games: Game[];
  id: string;
  /** Asked before another screen takes this one's place. */
  mayLeave: { current: () => Promise<boolean> };
}

async function open(backend: Backend, id: string): Promise<Opened> {
  const entry = (await backend.shelf.list()).find((each) => each.id === id);
  if (!entry) throw new Refusal("That project isn't here. To pass one on, use its Share button.");
  const { stamp, files = {} } = await backend.shelf.read(id);
  const subject = (files: Files) => ({ game: entry.game, id, folder: entry.folder, files });
  const project = new Project(
    files,
    (name, fields, files) => backend.request(name, { fields, project: subject(files) }),
    entry.isPack,
  );
  return { backend, entry, project, subject, autosave: new Autosave(project, backend.shelf, id, stamp) };
}

export function ProjectScreen({ backend, games, id, mayLeave }: Props) {
  const { value: opened, refusal } = useLoaded(() => open(backend, id), [id]);
  const [side, setSide] = useState<"edit" | "try">("edit");
  useEffect(() => {
    if (!opened) return;
    const { project, autosave } = opened;
    const stopSaving = autosave.start();
    const onKeyDown = (event: KeyboardEvent) => undoByKey(project, event);
    addEventListener("keydown", onKeyDown);
    mayLeave.current = async () => {
      await autosave.sync();
      return autosave.isSaved || confirm("Your latest changes are not saved. Leave, and lose them?");
    };
    // A turn later, so that the editor's own first question goes ahead of the check.
    const timer = setTimeout(() => project.check(), 100);
    return () => {
      clearTimeout(timer);
      stopSaving();
      removeEventListener("keydown", onKeyDown);
      mayLeave.current = async () => true;
    };
  }, [opened]);

  if (!opened) {
    return (
      <div class="studio">
        <header class="studio-bar">
          <a class="studio-home" href={HOME}>
            ‹ Studio
          </a>
        </header>
        <Waiting refusal={refusal}>Opening the project</Waiting>
      </div>
    );
  }
  return (
    <div class="studio">
      <ProjectBar {...opened} game={games.find(({ name }) => name === opened.entry.game)?.title ?? ""} />
      <main class={classes("studio-sides", `shows-${side}`)}>
        <div class="studio-edit">
          <Editors project={opened.project} />
          <ProblemsBar project={opened.project} />
        </div>
        <TryOut {...opened} />
      </main>
      <nav class="studio-switch" aria-label="Sides">
        <button type="button" aria-pressed={side === "edit"} onClick={() => setSide("edit")}>
          Edit
        </button>
        <button type="button" aria-pressed={side === "try"} onClick={() => setSide("try")}>
          Play, test, print
        </button>
      </nav>
    </div>
  );
}

function undoByKey(project: Project, event: KeyboardEvent) {
  const key = event.key?.toLowerCase();
  if (event.defaultPrevented || !(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y"))
    return;
  // A field has its own undo for what is being typed, and so has the table for its moves.
  if ((event.target as Element).closest?.("input, textarea, dialog, .studio-table")) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) project.redo();
  else project.undo();
}
