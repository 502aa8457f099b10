// The picker and the changes that it and the lines' buttons make, for one file.

import { useState } from "preact/hooks";
import type { Project } from "../project";
import type { Tools } from "./Lines";
import { Picker } from "./Picker";
import type { Address, Question } from "./types";

export function useBuilder(project: Project, file: string) {
  const [question, setQuestion] = useState<Question | null>(null);
  const [isBusy, setBusy] = useState(false);
  const [latest, setLatest] = useState("");

  async function edit(name: string, body: object, label: string) {
    setQuestion(null);
    setBusy(true);
    const reply = await project.edit<{ address?: Address }>(`sentences/${name}`, { file, ...body }, label);
    setLatest(reply?.address?.join() ?? "");
    setBusy(false);
    return reply;
  }

  const toolsFor = (eyebrow: string): Tools => ({
    ask: (asked) => setQuestion({ ...asked, eyebrow, spot: { ...asked.spot, file } }),
    move: (address, way) => edit("move", { address, way }, "Move a line"),
    remove: (address) => edit("remove", { address }, "Remove a line"),
    showText: (line) => project.show("text", file, line),
    latest,
  });

  const picker = question && (
    <Picker
      project={project}
      question={question}
      onChoose={({ choice }) =>
        edit(
          "choose",
          { spot: question.spot, choice },
          question.spot.mode === "gap" ? "Change a rule" : "Add to a rule",
        )
      }
      onRemove={
        question.node?.role === "option" ? () => edit("remove", question.spot, "Remove a condition") : undefined
      }
      onClose={() => setQuestion(null)}
    />
  );
  return { edit, toolsFor, picker, isBusy, latest };
}
