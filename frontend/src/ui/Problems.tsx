// Mistakes in the rules, each with its line.

import type { Excerpt, Problem } from "../page";
import "./ui.css";

const MOST_SHOWN = 5;

export function Problems({ problems }: { problems: Problem[] }) {
  return (
    <>
      {problems.slice(0, MOST_SHOWN).map(({ message, hint, place, related }) => (
        <article class="problem">
          <p>{message}</p>
          <Source {...place} />
          {related.map((other) => [<p class="aside">{other.message}</p>, <Source {...other.place} />])}
          {hint && <p class="aside">{hint}</p>}
        </article>
      ))}
      {problems.length > MOST_SHOWN && <p>And {problems.length - MOST_SHOWN} more.</p>}
    </>
  );
}

function Source({ file, line, parts: [before, marked, after] }: Excerpt) {
  return (
    <div class="source">
      <code>
        {before.trimStart()}
        <mark>{marked}</mark>
        {after}
      </code>
      <small>
        {file}:{line}
      </small>
    </div>
  );
}
