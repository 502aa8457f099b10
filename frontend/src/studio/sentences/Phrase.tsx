// A phrase as nested tiles. With `onPick`, the words of each tile are a button that changes it.

import { classes } from "../../ui/util";
import { type Node, wordsOf } from "./types";

interface Props {
  node: Node;
  path?: number[];
  onPick?: (node: Node, path: number[]) => void;
}

export function Phrase({ node, path = [], onPick }: Props) {
  const first = node.parts.findIndex((part) => typeof part === "string");
  const isLeaf = node.parts.length === 1 && first === 0;
  return (
    <span class={classes("phrase", `is-${node.type}`, isLeaf && "is-leaf")}>
      {node.parts.map((part, at) => {
        if (typeof part !== "string") return <Phrase node={part} path={[...path, part.at]} onPick={onPick} />;
        if (!onPick) return <span class="words">{part}</span>;
        return (
          <button
            type="button"
            class="words"
            tabIndex={at === first ? 0 : -1}
            title="Click to change"
            aria-label={at === first ? `Change ${wordsOf(node)}` : undefined}
            aria-haspopup="dialog"
            onClick={() => onPick(node, path)}
          >
            {part}
          </button>
        );
      })}
    </span>
  );
}
