// Signs a pack, and gives it out as a link or a file.

import { useMemo, useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog";
import type { Details } from "./backend";
import type { Opened } from "./ProjectScreen";
import { downloadPack, linkTo } from "./packFile";
import { useAnswer } from "./project";
import { Waiting } from "./Waiting";

const FIELDS = [
  ["title", "Name"],
  ["author", "Author"],
  ["version", "Version"],
] as const;

export function ShareDialog({
  backend,
  entry,
  project,
  game,
  onClose,
}: Opened & { game: string; onClose: () => void }) {
  const { value: details, refusal } = useAnswer<Details>(project, "details/read");
  const [typed, setTyped] = useState<Partial<Details>>({});
  const [copied, setCopied] = useState("");
  const link = useMemo(() => !backend.tableAddress && linkTo(entry.folder, project.files), [project.files]);

  /** A click on a button may come before the change that leaving a field began. */
  const signed = async () => {
    if (!details || Object.keys(typed).length === 0) return true;
    return !!(await project.edit("details/write", { ...details, ...typed }, "Sign the pack"));
  };
  const copy = async (event: Event) => {
    const field = (event.currentTarget as HTMLElement).parentElement?.querySelector("input");
    const latest = (await signed()) && linkTo(entry.folder, project.files);
    if (!latest) return;
    try {
      await navigator.clipboard.writeText(latest);
      setCopied(latest);
    } catch {
      // With no clipboard, it is ready to be copied by hand.
      field?.select();
    }
  };

  return (
    <Dialog eyebrow={game} title="Share this pack" onClose={onClose}>
      <div class="studio-form">
        {!details && <Waiting refusal={refusal}>Reading the pack</Waiting>}
        {details &&
          FIELDS.map(([key, label]) => (
            <label class="field">
              {label}
              <input
                value={typed[key] ?? details[key]}
                onInput={(event) => setTyped({ ...typed, [key]: event.currentTarget.value })}
                onChange={signed}
              />
            </label>
          ))}
        {details && <p class="aside">It needs {[game, ...details.needs].join("; ")}.</p>}
        {project.refusal && <Waiting refusal={project.refusal} />}
        {project.hasErrors && (
          <p class="studio-banner">The pack has mistakes, so nobody can play it until they are mended.</p>
        )}
        {link && (
          <section>
            <h3>As a link</h3>
            <p class="aside">It holds the whole pack as it is now, and opens ready to play. Nothing is uploaded.</p>
            <div class="controls">
              <input readOnly aria-label="Link" value={link} onFocus={(event) => event.currentTarget.select()} />
              <button type="button" class="primary" onClick={copy}>
                {copied === link ? "Copied" : "Copy the link"}
              </button>
            </div>
          </section>
        )}
        <section>
          <h3>As a file</h3>
          <p class="aside">
            {link === null && "This pack is too large for a link. "}A friend opens it from the first screen of their
            studio.
          </p>
          <button type="button" onClick={async () => (await signed()) && downloadPack(entry.folder, project.files)}>
            Download {entry.folder}.zip
          </button>
        </section>
      </div>
    </Dialog>
  );
}
