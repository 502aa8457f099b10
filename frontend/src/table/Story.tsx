// The log, and the controls for stepping through it.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Line } from "../page";
import { classes } from "../ui/util";
import { useTabletop } from "./context";
import type { Follower, Pace } from "./following";
import { closest } from "./marks";
import { WhyLine } from "./Sheets";
import { useSize } from "./viewport";

interface Props {
  lines: Line[];
  follower: Follower;
  pace: Pace;
  onPace: (pace: Pace) => void;
}

export function Story({ lines, follower, pace, onPace }: Props) {
  const { open } = useTabletop();
  const list = useRef<HTMLOListElement>(null);
  const [, height] = useSize(list);
  const last = lines.at(-1);
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [last?.number, height]);
  return (
    <section id="story" aria-label="Log">
      <header>
        <h2>Log</h2>
        <label>
          Show moves
          <select id="pace" value={pace} onChange={(event) => onPace(event.currentTarget.value as Pace)}>
            <option value="paced">one by one</option>
            <option value="stepped">when I step</option>
            <option value="instant">at once</option>
          </select>
        </label>
      </header>
      <ol id="lines" ref={list} onKeyDown={steer}>
        {lines.map((line) => (
          <li key={line.number} class={classes(line.number >= follower.fresh && "fresh")}>
            <button
              type="button"
              tabIndex={line === last ? 0 : -1}
              onClick={() => open(<WhyLine line={line} visit={(at) => follower.visit(at)} />)}
            >
              <span>{line.text}</span>
              <small>Why?</small>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function Stepping({ follower }: { follower: Follower }) {
  const { number = 0, line } = follower.moment ?? {};
  return (
    <>
      <p class="eyebrow">Step by step</p>
      <h2 class="caption">{line?.text ?? "…"}</h2>
      <div class="controls">
        <button
          type="button"
          disabled={!follower.lineAt(number - 1)?.hasSnapshot}
          onClick={() => follower.visit(number - 1)}
        >
          Back
        </button>
        <button type="button" onClick={() => (follower.isPaused ? follower.play() : follower.visit(number))}>
          {follower.isPaused ? "Play" : "Pause"}
        </button>
        <button type="button" onClick={() => follower.visit(number + 1)}>
          Next
        </button>
        <button type="button" onClick={() => follower.skip()}>
          Skip
        </button>
      </div>
    </>
  );
}

// The log is one stop for the Tab key; arrows move within it.
function steer(event: KeyboardEvent) {
  const line = closest(event.target, "li");
  const next = { ArrowUp: line?.previousElementSibling, ArrowDown: line?.nextElementSibling }[event.key];
  if (next) {
    event.preventDefault();
    next.querySelector("button")?.focus();
  }
}
