// A block of lines, each with what can be done to it.

import { useState } from "preact/hooks";
import { classes } from "../../ui/util";
import { Phrase } from "./Phrase";
import { type Address, type Line, type Question, type Sort, type Spot, wordsOf } from "./types";

export type Way = "up" | "down" | "in" | "out";

export interface Tools {
  ask(question: Omit<Question, "spot" | "eyebrow"> & { spot: Omit<Spot, "file"> }): void;
  move(address: Address, way: Way): void;
  remove(address: Address): void;
  showText(line: number): void;
  /** The line that was last written or moved. */
  latest: string;
}

interface Props {
  lines: Line[];
  sort: Sort;
  tools: Tools;
  /** The line that they are under, if more can be added. */
  parent?: Address;
  /** The sort of the block that the parent is in. */
  outer?: Sort;
}

export const ADDING: Record<Sort, { first: string; next: string; title: string }> = {
  effect: { first: "Choose what happens", next: "Add a step", title: "What happens?" },
  clause: { first: "Choose when it applies", next: "Add another case", title: "When does it apply?" },
  modifier: { first: "Choose how it changes", next: "Add a change", title: "How does it change?" },
  menu: { first: "Add the first option", next: "Add an option", title: "What can be picked?" },
  value: { first: "Choose", next: "Choose", title: "What is it?" },
};

export function Lines({ lines, sort, tools, parent, outer }: Props) {
  const { first, next, title } = ADDING[sort];
  return (
    <ol class="lines">
      {lines.map((line, at) => {
        const isGroupStart = !line.isSequel;
        const ways = {
          up: isGroupStart && at > 0,
          down: isGroupStart && lines.slice(at + 1).some((later) => !later.isSequel),
          in: isGroupStart && lines[at - 1]?.inner === sort,
          out: isGroupStart && outer === sort,
        };
        return <Row key={line.address.join()} line={line} ways={ways} tools={tools} />;
      })}
      {parent && (
        <li>
          <button
            type="button"
            class={classes("add", !lines.length && "is-needed")}
            data-adds={parent.join()}
            onClick={() => tools.ask({ spot: { address: parent, mode: "line" }, title })}
          >
            + {lines.length ? next : first}
          </button>
        </li>
      )}
    </ol>
  );
}

const WAYS: [Way, string][] = [
  ["up", "↑ Move up"],
  ["down", "↓ Move down"],
  ["in", "→ Put under the line above"],
  ["out", "← Take out of its block"],
];

function Row({ line, ways, tools }: { line: Line; ways: Record<Way, boolean>; tools: Tools }) {
  const [isOpen, setOpen] = useState(false);
  const { address, node, sort } = line;
  const words = wordsOf(node);
  const command = (label: string, run: () => void) => (
    <button
      type="button"
      onClick={() => {
        setOpen(false);
        run();
      }}
    >
      {label}
    </button>
  );
  const change = (query: string, title: string) => () => tools.ask({ spot: { address, mode: "gap" }, title, query });
  const addOption = () => tools.ask({ spot: { address, mode: "option" }, title: "What narrows it down?" });
  const isAChoice = sort !== "clause" && /^for each |\b(choose|chooses|may)\b/.test(words);
  return (
    <li class={classes("line", line.inner && "has-block")}>
      {line.note && <p class="note">{line.note}</p>}
      <div class={classes("row", tools.latest === address.join() && "is-latest")} data-line={address.join()}>
        <div class="sentence">
          <Phrase
            node={node}
            onPick={(node, path) => tools.ask({ spot: { address, mode: "gap", path }, title: node.asks, node })}
          />
          {sort === "clause" && (
            <button type="button" class="add" onClick={addOption}>
              + Condition
            </button>
          )}
        </div>
        <button
          type="button"
          class="tool"
          title="Move, nest and more"
          aria-label={`More for ${words}`}
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          ⋯
        </button>
        <button
          type="button"
          class="tool"
          title="Remove"
          aria-label={`Remove ${words}`}
          onClick={() => tools.remove(address)}
        >
          ×
        </button>
      </div>
      {isOpen && (
        <div class="controls commands">
          {WAYS.map(([way, label]) => ways[way] && command(label, () => tools.move(address, way)))}
          {sort === "effect" && !line.inner && command("Only if…", change("condition", "Only if what?"))}
          {sort === "value" && node.type === "test" && command("And also…", change("both", "What else must be so?"))}
          {isAChoice && command("Add a detail…", addOption)}
          {command("Replace…", change("", node.asks))}
          {command("Show as text", () => tools.showText(line.number))}
        </div>
      )}
      {line.problem && <p class="fault">{line.problem}</p>}
      {line.inner && <Lines lines={line.block} sort={line.inner} tools={tools} parent={address} outer={sort} />}
    </li>
  );
}
