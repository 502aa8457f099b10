// The language server's messages, fixes, completion and hovers, as CodeMirror takes them.

import { autocompletion, type CompletionContext, snippet } from "@codemirror/autocomplete";
import { type Diagnostic, linter, lintGutter } from "@codemirror/lint";
import { type EditorView, hoverTooltip } from "@codemirror/view";
import type { Project } from "../project";

/** Offsets count UTF-16 units, with one for each line break, as the editor does. */
interface Range {
  from: number;
  to: number;
}

type Passage = { text: string; isCode: boolean };
type Message = Range & {
  severity: "error" | "warning";
  message: string;
  hint: string;
  fixes: { title: string; files: Record<string, string> }[];
};
type Candidate = Range & { label: string; sort: string; detail: string; snippet: string; about: Passage[] };

const MS_BEFORE_MESSAGES = 350;
const ICONS: Record<string, string> = {
  action: "function",
  phase: "function",
  value: "variable",
  test: "variable",
  local: "variable",
  kind: "class",
  thing: "constant",
  field: "property",
  setting: "property",
};

export function services(project: Project, file: string) {
  // A file that can't be read that far has its messages, and simply no other help.
  const ask = <T>(name: string, body: object) => project.ask<T>(`text/${name}`, { file, ...body }).catch(() => null);
  let wasChecked = false;

  async function messages(): Promise<Diagnostic[]> {
    const { files } = project;
    wasChecked = !project.isChecking;
    const reply = await ask<{ messages: Message[] }>("messages", { is_whole: wasChecked });
    return (reply?.messages ?? []).map(({ message, hint, fixes, ...rest }) => ({
      ...rest,
      message: `${message}\n${hint}`.trim(),
      renderMessage: () => described([message, hint].filter(Boolean).map((text) => ({ text, isCode: false }))),
      actions: fixes.map((fix) => ({
        name: fix.title.replaceAll("`", ""),
        apply: () => project.files === files && project.change(fix.files, "Quick fix"),
      })),
    }));
  }

  async function complete(context: CompletionContext) {
    if (!context.explicit && !context.matchBefore(/[\p{L}."{]/u)) return null;
    const reply = await ask<{ candidates: Candidate[] }>("complete", { offset: context.pos });
    if (!reply?.candidates.length) return null;
    const options = reply.candidates.map((each) => ({
      label: each.label,
      detail: each.detail,
      type: ICONS[each.sort] ?? "keyword",
      info: each.about.length ? () => described(each.about) : undefined,
      // Each takes the place of as much as has been typed of it.
      apply: (view: EditorView) => snippet(each.snippet)(view, null, each.from, each.to),
    }));
    return { from: context.pos, options, filter: false };
  }

  async function hover(_: EditorView, offset: number) {
    const reply = await ask<Range & { about: Passage[] }>("hover", { offset });
    if (!reply?.about.length) return null;
    return { pos: reply.from, end: reply.to, create: () => ({ dom: described(reply.about) }) };
  }

  return [
    // The file's own mistakes come at once, and the rest when the whole project has been checked.
    linter(messages, {
      delay: MS_BEFORE_MESSAGES,
      needsRefresh: () => !wasChecked && !project.isChecking,
      // The second round of messages must not close one that is being read.
      hideOn: (change) => change.docChanged,
    }),
    lintGutter(),
    autocompletion({ override: [complete], activateOnTypingDelay: 150 }),
    hoverTooltip(hover),
  ];
}

function described(passages: Passage[]) {
  const element = (tag: string, ...children: (Node | string)[]) => {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
  };
  const prose = (text: string) => text.split("`").map((part, at) => (at % 2 ? element("code", part) : part));
  const whole = element(
    "div",
    ...passages.map(({ text, isCode }) => (isCode ? element("pre", text) : element("p", ...prose(text)))),
  );
  whole.className = "described";
  return whole;
}
