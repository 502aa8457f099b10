// The table, which moves to each version of the project that passes its check.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Refusal } from "../connection";
import { TableApp } from "../table/TableApp";
import { recalled } from "./forms/remembered";
import { asRefusal, type Files, type Project, useProject } from "./project";
import type { PaneProps } from "./TryOut";
import { TableConnection } from "./tableConnection";
import { COMPILING, Waiting } from "./Waiting";

const MOST_MS_OF_QUIET = 5000;

export function PlayPane({ backend, entry, project, subject, isShown }: PaneProps) {
  useProject(project);
  const connection = useMemo(() => {
    const made = new TableConnection(backend, entry.id);
    made.onExample = (text) => addExample(project, text);
    made.preferred = () => recalled(project, "scenario");
    return made;
  }, []);
  const [tried, setTried] = useState<{ files?: Files; isOpen?: boolean; refusal?: Refusal }>({});
  const [isBusy, setBusy] = useState(false);
  const [isWanted, setWanted] = useState(false);
  const lastMs = useRef(0);
  const { files, isChecking, hasErrors } = project;
  const isBehind = tried.files !== files;

  useEffect(() => {
    if (!isShown || !isBehind || isBusy || isChecking || hasErrors) return;
    const follow = async () => {
      const started = performance.now();
      setBusy(true);
      try {
        await connection.follow(subject(files));
        setTried({ files, isOpen: true });
      } catch (error) {
        setTried({ ...tried, files, refusal: asRefusal(error) });
      }
      lastMs.current = performance.now() - started;
      setBusy(false);
    };
    // A compile holds up the next check, so a slow one waits for a pause in the editing.
    const timer = setTimeout(follow, isWanted ? 0 : Math.min(lastMs.current, MOST_MS_OF_QUIET));
    return () => clearTimeout(timer);
  }, [isShown, isBehind, isBusy, isChecking, hasErrors, files, isWanted]);

  const isBlocked = hasErrors && !isChecking;
  if (!tried.isOpen) {
    if (isBlocked)
      return <p class="studio-waiting">Mend the mistakes under the editor, and the table will open here.</p>;
    return (
      <Waiting refusal={tried.refusal} why={COMPILING}>
        {isChecking ? "Checking the rules, before setting the table" : "Setting the table"}
      </Waiting>
    );
  }
  return (
    <div class="studio-play" onPointerEnter={() => setWanted(true)} onPointerLeave={() => setWanted(false)}>
      <p role="status" class="studio-behind">
        {tried.refusal?.message ??
          (isBehind && (isBlocked ? "This is the last version with no mistakes." : "Bringing in your changes…"))}
      </p>
      <div class="studio-table" aria-busy={isBehind && !isBlocked}>
        <TableApp connection={connection} />
      </div>
    </div>
  );
}

function addExample(project: Project, text: string) {
  let number = 1;
  while (`examples/sandbox-${number}.rules` in project.files) number += 1;
  const name = `examples/sandbox-${number}.rules`;
  project.change({ [name]: text }, "Save an example");
  return name;
}
