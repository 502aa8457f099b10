// What the pack changes, in players' words; and the game's examples that it makes untrue.

import { useState } from "preact/hooks";
import { classes } from "../../ui/util";
import { Unanswered } from "../forms/Unanswered";
import { asRefusal, type Files, type Project, useAnswer } from "../project";

interface Notes {
  changes: { change: string; summary: string; details: string[] }[];
  markdown: string;
}

const HEADINGS = { changed: "Changed", added: "New", removed: "Removed" };

export function PatchNotes({ project }: { project: Project }) {
  const answer = useAnswer<Notes>(project, "errata/notes");
  if (!answer.value || answer.refusal) return <Unanswered answer={answer} />;
  const { changes, markdown } = answer.value;
  if (!changes.length) return <p class="editor-empty">Your pack changes nothing yet.</p>;
  return (
    <>
      {Object.entries(HEADINGS).map(([sort, heading]) => {
        const listed = changes.filter(({ change }) => change === sort);
        return (
          listed.length > 0 && (
            <section class="patch-notes" aria-label={heading}>
              <h2>{heading}</h2>
              <ul>
                {listed.map(({ summary, details }) => (
                  <li class={classes(summary.endsWith("redrawn") && "is-map")}>
                    {summary}
                    {details.map((line) => (
                      <p class={classes(line[0] === "+" && "is-added", line[0] === "-" && "is-removed")}>{line}</p>
                    ))}
                  </li>
                ))}
              </ul>
            </section>
          )
        );
      })}
      <div>
        <a
          class="studio-button"
          download="patch-notes.md"
          href={`data:text/markdown;charset=utf-8,${encodeURIComponent(markdown)}`}
        >
          Download the notes
        </a>
      </div>
      <UntrueExamples project={project} />
    </>
  );
}

function UntrueExamples({ project }: { project: Project }) {
  const [found, setFound] = useState<{ examples: string[]; files: Files }>();
  const [isBusy, setIsBusy] = useState(false);
  const examples = found?.files === project.files ? found.examples : undefined;
  const look = async () => {
    const { files } = project;
    setIsBusy(true);
    try {
      setFound({ ...(await project.ask<{ examples: string[] }>("errata/failing")), files });
    } catch (error) {
      project.refuse(asRefusal(error));
    }
    setIsBusy(false);
  };
  const retire = async () => {
    if (await project.edit("errata/retire", { examples }, "Set examples aside"))
      setFound({ examples: [], files: project.files });
  };
  return (
    <section class="editor-part patch-notes" aria-label="Side effects">
      <h3>Side effects</h3>
      <p class="aside">
        The game, and perhaps your pack, has examples of how the rules should work. One that your changes make untrue,
        and that you didn't expect, is a side effect. Trying them all may take a minute.
      </p>
      <ul>
        {examples?.map((name) => (
          <li>{name}</li>
        ))}
      </ul>
      <div role="status">
        {!examples ? (
          <button type="button" disabled={isBusy} onClick={look}>
            <span class={isBusy ? "thinking" : ""}>Try the examples</span>
          </button>
        ) : examples.length ? (
          <button type="button" onClick={retire}>
            I meant that: set these aside
          </button>
        ) : (
          "No example is left untrue."
        )}
      </div>
    </section>
  );
}
