// The Rules tab: the sentences of each thing in the project, and its general rules.

import { useState } from "preact/hooks";
import { Problems } from "../../ui/Problems";
import { capital } from "../../ui/util";
import { type Project, useAnswer } from "../project";
import { BlockBuilder } from "./BlockBuilder";
import { ADDING } from "./Lines";
import { useBuilder } from "./useBuilder";

interface Entry {
  file: string;
  line: number;
}

interface Contents {
  rules: Entry[];
  things: (Entry & { name: string; kind: string; sections: number })[];
  file: string;
}

const GENERAL = "";

export function RulesTab({ project }: { project: Project }) {
  const { value, refusal, isStale } = useAnswer<Contents>(project, "sentences/contents");
  const [picked, setPicked] = useState<string>();
  const { toolsFor, picker, isBusy } = useBuilder(project, value?.file ?? "");
  if (refusal && !isStale) {
    return (
      <div class="rules-tab">
        <p>{refusal.message}</p>
        <Problems problems={refusal.problems} />
      </div>
    );
  }
  if (!value) return <p class="rules-tab aside thinking">Reading the rules</p>;
  const { rules, things } = value;
  const name = picked ?? things.find((each) => each.sections)?.name ?? GENERAL;
  const thing = things.find((each) => each.name === name);
  const addRule = () =>
    toolsFor("A general rule").ask({ spot: { address: [], mode: "line", create: "rule" }, title: ADDING.clause.title });
  return (
    <div class="rules-tab">
      <label class="whose">
        <span>Rules of</span>
        <select value={thing ? name : GENERAL} onChange={(event) => setPicked(event.currentTarget.value)}>
          <option value={GENERAL}>The whole game (general rules)</option>
          {things.map((each) => (
            <option value={each.name}>
              {each.name} ({capital(each.kind)})
            </option>
          ))}
        </select>
      </label>
      <p class="aside">
        {thing
          ? "Click any word or number to change it."
          : "A general rule applies in every scenario that is played with this project."}
      </p>
      {thing ? (
        <BlockBuilder key={name} project={project} file={thing.file} line={thing.line} />
      ) : (
        <>
          {rules.map(({ file, line }) => (
            <BlockBuilder project={project} file={file} line={line} />
          ))}
          <div class="builder">
            <button type="button" class="add" disabled={isBusy} onClick={addRule}>
              + General rule
            </button>
          </div>
        </>
      )}
      {picker}
    </div>
  );
}
