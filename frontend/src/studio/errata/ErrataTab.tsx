// The Errata tab: browse the game and correct it, enter what the box says, and read the patch notes.

import { useState } from "preact/hooks";
import { capital } from "../../ui/util";
import { GameBlocks } from "../forms/GameBlocks";
import { remember, useRemembered } from "../forms/remembered";
import { Slots } from "../forms/Slots";
import type { Choices, GameBlock, Slot } from "../forms/types";
import { Unanswered } from "../forms/Unanswered";
import { type Project, useAnswer } from "../project";
import { PatchNotes } from "./PatchNotes";
import "./errata.css";

interface Subject {
  sort: string;
  name: string;
  changed: number;
  standIns: number;
  left: number;
  /** The names of its parts, for searching. */
  words: string;
}

interface Index {
  groups: { title: string; subjects: Subject[] }[];
  standIns: number;
  left: number;
}

interface SubjectForm {
  slots: Slot[];
  /** What it has from its kind: first the values that others of its kind give. */
  inherited: Slot[];
  moreSlots: Slot[];
  blocks: GameBlock[];
  choices: Choices;
  drawnIn: string;
  kind: string;
}

const MODES = { "": "Correct the game", box: "Enter my box", notes: "Patch notes" };
const ABOUT: Record<string, string> = {
  "": "Errata are corrections to the game's own cards, numbers and rules. They go in your pack, and the game stays as it is.",
  box: "A stand-in is a value that was invented, because the real one is printed only on the cardboard.",
  notes: "Patch notes list all that your pack changes, for you to pass on with it.",
};
const idOf = ({ sort, name }: Subject) => `${sort} ${name}`;
const titleOf = ({ name }: Subject) => capital(name.replace(/\((\w+): [^)]*\)/g, "($1)")) || "Starting values";

export function ErrataTab({ project }: { project: Project }) {
  const [mode, setMode] = useRemembered(project, "errata mode");
  return (
    <div class="editor">
      <div class="switch">
        {Object.entries(MODES).map(([id, label]) => (
          <button type="button" aria-pressed={id === mode} onClick={() => setMode(id)}>
            {label}
          </button>
        ))}
      </div>
      <p class="aside">{ABOUT[mode]}</p>
      {mode === "notes" ? (
        <PatchNotes project={project} />
      ) : (
        <Browser project={project} isFromTheBox={mode === "box"} />
      )}
    </div>
  );
}

function Browser({ project, isFromTheBox }: { project: Project; isFromTheBox: boolean }) {
  const answer = useAnswer<Index>(project, "errata/index");
  const [picked, pick] = useRemembered(project, "errata subject");
  const [search, setSearch] = useState("");
  if (!answer.value || (answer.refusal && !answer.isStale)) return <Unanswered answer={answer} />;
  const { standIns, left } = answer.value;
  if (isFromTheBox && !standIns)
    return <p class="editor-empty">This game has no stand-ins: nothing in it was invented.</p>;

  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const groups = answer.value.groups
    .map(({ title, subjects }) => ({
      title,
      subjects: subjects.filter(
        (each) =>
          (!isFromTheBox || each.standIns) &&
          words.every((word) => `${title} ${each.name} ${each.words}`.toLowerCase().includes(word)),
      ),
    }))
    .filter(({ subjects }) => subjects.length);
  const listed = groups.flatMap(({ subjects }) => subjects);
  const subject = answer.value.groups
    .flatMap(({ subjects }) => subjects)
    .find((each) => idOf(each) === picked && (!isFromTheBox || each.standIns));
  const at = subject ? listed.indexOf(subject) : -1;
  const next = [...listed.slice(at + 1), ...listed.slice(0, Math.max(at, 0))].find((each) => each.left);
  return (
    <>
      {isFromTheBox && (
        <div class="stand-in-count">
          <p role="status">
            <b>{left.toLocaleString("en")}</b> of {standIns.toLocaleString("en")} stand-ins{" "}
            {left === 1 ? "remains" : "remain"}
          </p>
          <progress aria-label="Stand-ins replaced" max={standIns} value={standIns - left} />
          {next && (
            <button type="button" onClick={() => pick(idOf(next))}>
              Next: {titleOf(next)} →
            </button>
          )}
        </div>
      )}
      <div class="errata">
        <nav aria-label="The game">
          <input
            type="search"
            aria-label="Search the game"
            placeholder="Search the game"
            onInput={(event) => setSearch(event.currentTarget.value)}
          />
          {groups.map(({ title, subjects }) => (
            <details key={title} open={words.length > 0 || subjects.some((each) => each === subject)}>
              <summary>
                {title}{" "}
                <small>
                  {isFromTheBox ? `${subjects.reduce((sum, each) => sum + each.left, 0)} left` : subjects.length}
                </small>
              </summary>
              {subjects.map((each) => (
                <button type="button" aria-pressed={each === subject} onClick={() => pick(idOf(each))}>
                  <span>{titleOf(each)}</span>
                  {isFromTheBox ? (
                    <small>{each.left || "✓"}</small>
                  ) : (
                    each.changed > 0 && <span class="tag is-changed">changed</span>
                  )}
                </button>
              ))}
            </details>
          ))}
          {!groups.length && <p class="aside">Nothing has those words.</p>}
        </nav>
        {subject ? (
          <Parts key={picked} project={project} subject={subject} isFromTheBox={isFromTheBox} />
        ) : (
          <div class="editor-empty">
            <h2>{isFromTheBox ? "Own the box?" : "Correct anything"}</h2>
            <p>
              {isFromTheBox
                ? "Pick a card, and type what yours says."
                : "Pick a card, a scenario or a rule, and change it. Your pack records what it was, and the patch notes write themselves."}
            </p>
          </div>
        )}
      </div>
    </>
  );
}

function Parts({ project, subject, isFromTheBox }: { project: Project; subject: Subject; isFromTheBox: boolean }) {
  const { sort, name } = subject;
  const answer = useAnswer<SubjectForm>(project, "errata/subject", { sort, name });
  if (!answer.value) return <Unanswered answer={answer} />;
  const { slots, inherited, moreSlots, blocks, choices, drawnIn, kind } = answer.value;
  const isShown = (each: { isStandIn?: boolean }) => !isFromTheBox || each.isStandIn;
  const paint = () => {
    remember(project, drawnIn === "map" ? "scenario" : "card", name);
    if (drawnIn === "cards") remember(project, "kind", kind);
    project.show(drawnIn);
  };
  const forMaps = drawnIn && (
    <button type="button" onClick={paint}>
      Paint it →
    </button>
  );
  return (
    <section class="errata-parts" aria-label={titleOf(subject)}>
      <h2>{titleOf(subject)}</h2>
      <Slots project={project} slots={slots.filter(isShown)} choices={choices} isFromTheBox={isFromTheBox} />
      {!isFromTheBox && inherited.length > 0 && (
        <>
          <h3>The same as for any {kind}</h3>
          <p class="aside">A change here is for {titleOf(subject)} alone.</p>
          <Slots project={project} slots={inherited} choices={choices} />
        </>
      )}
      {!isFromTheBox && moreSlots.length > 0 && (
        <details class="more">
          <summary>More fields</summary>
          <Slots project={project} slots={moreSlots} choices={choices} />
        </details>
      )}
      <GameBlocks project={project} blocks={blocks.filter(isShown)} isFromTheBox={isFromTheBox} forMaps={forMaps} />
    </section>
  );
}
