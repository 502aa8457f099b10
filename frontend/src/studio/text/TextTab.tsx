// The Text tab: any of the project's files, as it is written.

import { useEffect, useRef, useState } from "preact/hooks";
import { type Project, useProject } from "../project";
import { openEditor } from "./editor";
import "./text.css";

const IS_TEXT = /\.(rules|csv|tsv|md|txt)$/i;

export function TextTab({ project }: { project: Project }) {
  useProject(project);
  const { view, problems } = project;
  const names = Object.keys(project.files)
    .filter((name) => IS_TEXT.test(name))
    .sort();
  const [last, setLast] = useState(view.file);
  const file = [view.file, last, "pack.rules", "game.rules", names[0]].find((name) => name && names.includes(name));
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<ReturnType<typeof openEditor>>(null);

  useEffect(() => {
    if (!host.current || !file) return;
    const opened = openEditor(host.current, project, file);
    editor.current = opened;
    setLast(file);
    return opened.close;
  }, [project, file]);
  useEffect(() => {
    if (view.line && view.file === file) editor.current?.goTo(view.line);
  }, [view, file]);

  const flag = (name: string) => (problems.some((each) => each.place.file === name) ? " ⚠" : "");
  return (
    <div class="text-tab">
      <div class="text-bar">
        <select aria-label="File" value={file} onChange={(event) => project.show("text", event.currentTarget.value)}>
          {names.map((name) => (
            <option value={name}>{name + flag(name)}</option>
          ))}
        </select>
        <small>Ctrl-Space lists what fits. Point at a word to learn of it. Esc and then Tab leaves the text.</small>
      </div>
      <div class="text-host" ref={host} />
    </div>
  );
}
