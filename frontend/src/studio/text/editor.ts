// A CodeMirror view of one of the project's files. The project holds the text and its history.

import { acceptCompletion } from "@codemirror/autocomplete";
import { defaultKeymap, indentWithTab } from "@codemirror/commands";
import { indentService, indentUnit } from "@codemirror/language";
import { lintKeymap } from "@codemirror/lint";
import { Annotation, EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import type { Project } from "../project";
import { highlighting } from "./highlighting";
import { services } from "./services";

const fromProject = Annotation.define<boolean>();
const plain = (text: string) => text.replace(/\r\n?/g, "\n");

const theme = EditorView.theme({
  "&": { height: "100%", background: "var(--card)", color: "var(--ink)" },
  ".cm-scroller": { font: "13.5px/1.5 ui-monospace, Menlo, Consolas, 'Liberation Mono', monospace" },
  ".cm-gutters": { background: "var(--paper)", color: "var(--soft)", borderColor: "var(--rule)" },
  "&.cm-focused": { outline: "none" },
  ".cm-activeLine": { background: "#f5b73b1a" },
  ".cm-tooltip": { borderColor: "#cfc5b0", borderRadius: "7px", background: "var(--card)", boxShadow: "var(--lift)" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": { background: "var(--accent)" },
  ".cm-diagnosticAction": { margin: "6px 6px 2px 0", padding: "4px 10px", background: "var(--accent)" },
  ".described": { maxWidth: "min(460px, 86vw)", font: "13px/1.4 var(--sans)" },
  ".cm-tooltip-hover > .described": { padding: "4px 10px" },
  ".described p": { margin: "4px 0", whiteSpace: "pre-line" },
  ".described pre": { margin: "4px 0", padding: "4px 6px", overflow: "auto", background: "var(--paper)" },
});

/** A new line is as deep as the one above, or deeper after a colon. */
const indenting = indentService.of((context, at) => {
  const above = context.lineAt(at, -1);
  return context.lineIndent(above.from, -1) + (/^[^#]*:\s*(#.*)?$/.test(above.text) ? context.unit : 0);
});

export function openEditor(host: HTMLElement, project: Project, file: string) {
  // In a shadow root the page's styles don't reach it, and CodeMirror needs no inline style element.
  const root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
  const text = () => project.files[file] ?? "";
  const travel = (way: "undo" | "redo") => () => {
    project[way]();
    return true;
  };
  const view = new EditorView({
    root,
    parent: root,
    state: EditorState.create({
      doc: plain(text()),
      extensions: [
        lineNumbers(),
        highlightActiveLine(),
        theme,
        indenting,
        indentUnit.of(/^\t/m.test(text()) ? "\t" : "    "),
        file.toLowerCase().endsWith(".rules") ? [highlighting, services(project, file)] : [],
        keymap.of([
          { key: "Mod-z", run: travel("undo") },
          { key: "Mod-Shift-z", run: travel("redo") },
          { key: "Mod-y", run: travel("redo") },
          { key: "Tab", run: acceptCompletion },
          indentWithTab,
          ...lintKeymap,
          ...defaultKeymap,
        ]),
        EditorView.contentAttributes.of({ "aria-label": `The text of ${file}`, tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          if (!docChanged || transactions.some((each) => each.annotation(fromProject))) return;
          const typed = state.doc.sliceString(0, undefined, text().includes("\r\n") ? "\r\n" : "\n");
          project.change({ [file]: typed }, `Typing in ${file}`, true);
        }),
      ],
    }),
  });
  // It is told of every change, and not only of those to the text, since a finished check brings new messages.
  const stop = project.subscribe(() => queueMicrotask(() => follow(view, plain(text()))));
  return {
    goTo(number: number) {
      const { from } = view.state.doc.line(Math.max(1, Math.min(number, view.state.doc.lines)));
      view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
      view.focus();
    },
    close() {
      stop();
      view.destroy();
    },
  };
}

/** Changes only the stretch that differs, and puts the cursor there, as undo does in any editor. */
function follow(view: EditorView, text: string) {
  const old = view.state.doc.toString();
  if (old === text) return view.dispatch({});
  const most = Math.min(old.length, text.length);
  let from = 0;
  let tail = 0;
  while (from < most && old[from] === text[from]) from++;
  while (tail < most - from && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  view.dispatch({
    changes: { from, to: old.length - tail, insert: text.slice(from, text.length - tail) },
    selection: { anchor: text.length - tail },
    scrollIntoView: true,
    annotations: fromProject.of(true),
  });
}
