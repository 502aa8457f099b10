// Under the editors: why an edit was refused, and what `check` says of the project.

import { Problems } from "../ui/Problems";
import { classes, present } from "../ui/util";
import { remember } from "./forms/remembered";
import { type Project, type StudioProblem, useProject } from "./project";
import { LongWait } from "./Waiting";

const MOST_SHOWN = 20;
const counted = (count: number, noun: string) => count > 0 && `${count} ${noun}${count > 1 ? "s" : ""}`;

function showForm(project: Project, { form }: StudioProblem) {
  if (!form) return;
  if (!form.isScenario) remember(project, "kind", form.kind);
  remember(project, form.isScenario ? "scenario" : "card", form.name);
  project.show(form.isScenario ? "map" : "cards");
}

export function ProblemsBar({ project }: { project: Project }) {
  useProject(project);
  const { problems, refusal, isChecking, hasCheckFailed } = project;
  const errors = problems.filter(({ severity }) => severity === "error");
  const sorted = [...errors, ...problems.filter((each) => !errors.includes(each))];
  const summary = present([counted(errors.length, "mistake"), counted(problems.length - errors.length, "warning")]);
  const status = (
    <span role="status" class={classes("studio-status", isChecking && "thinking")}>
      {isChecking ? "Checking" : hasCheckFailed ? "Not checked" : summary.join(", ") || "No mistakes"}
    </span>
  );
  return (
    <footer
      class={classes(
        "studio-problems",
        errors.length > 0 ? "has-errors" : (problems.length > 0 || hasCheckFailed) && "has-warnings",
      )}
    >
      {refusal && (
        <div role="alert" class="studio-banner">
          <p>
            {refusal.message} {refusal.problems?.[0]?.message !== refusal.message && refusal.problems?.[0]?.message}
          </p>
          <button type="button" onClick={() => project.refuse(null)}>
            Dismiss
          </button>
        </div>
      )}
      {problems.length === 0 ? (
        <p>
          {status} {isChecking && <LongWait>You can go on editing.</LongWait>}
          {hasCheckFailed && !isChecking && (
            <button type="button" class="link" onClick={() => project.checkAgain()}>
              Try again
            </button>
          )}
        </p>
      ) : (
        <details>
          <summary>
            {status} <span class="studio-first">{sorted[0]?.message}</span>
          </summary>
          <ul>
            {sorted.slice(0, MOST_SHOWN).map((problem) => (
              <li>
                {problem.isPlain ? (
                  <article class="problem">
                    <p>{problem.message}</p>
                    <p class="aside">{problem.hint}</p>
                  </article>
                ) : (
                  <Problems problems={[problem]} />
                )}
                {problem.form && (
                  <button type="button" onClick={() => showForm(project, problem)}>
                    Show me
                  </button>
                )}{" "}
                {problem.place.file in project.files && (
                  <button type="button" onClick={() => project.show("text", problem.place.file, problem.place.line)}>
                    {problem.form ? "Show the text" : "Show me"}
                  </button>
                )}
              </li>
            ))}
          </ul>
        </details>
      )}
    </footer>
  );
}
