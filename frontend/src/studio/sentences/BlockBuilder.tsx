// The sentences of one thing or rule: its effects, its conditions and its special rules.

import { useEffect, useRef, useState } from "preact/hooks";
import { capital, classes } from "../../ui/util";
import { type Project, useAnswer } from "../project";
import { ADDING, Lines, type Tools } from "./Lines";
import type { Address, Block, Section } from "./types";
import { useBuilder } from "./useBuilder";
import "./sentences.css";

type Edit = ReturnType<typeof useBuilder>["edit"];

/** `line` is that of the header, from 1. */
export function BlockBuilder({ project, file, line }: { project: Project; file: string; line: number }) {
  const { value, refusal, isStale } = useAnswer<Block>(project, "sentences/block", { file, line });
  const { edit, toolsFor, picker, isBusy, latest } = useBuilder(project, file);
  const [showsAll, setShowsAll] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  // An address means something else once the file has changed, so nothing can be clicked until it is read again.
  const isLocked = isBusy || isStale || Boolean(refusal);

  useEffect(() => {
    if (isLocked || !latest || document.activeElement !== document.body) return;
    const next = `.is-needed[data-adds="${latest}"]`;
    const place = root.current?.querySelector<HTMLElement>(next);
    (place ?? root.current?.querySelector<HTMLElement>(`[data-line="${latest}"] button`))?.focus();
  }, [isLocked, latest]);

  if (!value) return <p class={classes("aside", !refusal && "thinking")}>{refusal?.message ?? "Reading the rules"}</p>;
  const { address, sections, addable, counters } = value;
  const offered = addable.filter((each) => each.isUsual || showsAll);
  return (
    <div class="builder" ref={root} aria-busy={isLocked && !refusal}>
      {refusal && <p class="fault">{refusal.message}</p>}
      <div class="sections" inert={isLocked}>
        {sections.map((section) => (
          <SectionCard key={section.address.join()} section={section} tools={toolsFor(section.title)} edit={edit} />
        ))}
        {address && addable.length > 0 && (
          <div class="controls">
            {offered.map(({ create, title, about, sort }) => (
              <button
                type="button"
                class="add"
                title={about}
                onClick={() =>
                  toolsFor(title).ask({ spot: { address, mode: "line", create }, title: ADDING[sort].title })
                }
              >
                + {title}
              </button>
            ))}
            {offered.length < addable.length && (
              <button type="button" class="link" onClick={() => setShowsAll(true)}>
                More…
              </button>
            )}
          </div>
        )}
        {address && counters && <Counters counters={counters} address={address} edit={edit} />}
      </div>
      {picker}
    </div>
  );
}

function SectionCard({ section, tools, edit }: { section: Section; tools: Tools; edit: Edit }) {
  const { address, title, about, lines, reads, sort } = section;
  return (
    <section class="section" aria-label={title}>
      <header>
        {section.canRename ? (
          <input
            key={title}
            class="title"
            aria-label="The rule's name"
            title="Click to rename"
            defaultValue={title}
            onChange={async ({ currentTarget: input }) => {
              if (!(await edit("rename", { address, name: input.value }, "Rename a rule"))) input.value = title;
            }}
          />
        ) : (
          <strong class="title">{title}</strong>
        )}
        <small>{about}</small>
        <button
          type="button"
          class="link"
          aria-label={`Remove ${title}`}
          onClick={() => edit("remove", { address }, `Remove ${title}`)}
        >
          Remove
        </button>
      </header>
      <Lines lines={lines} sort={sort} tools={tools} parent={section.canAdd ? address : undefined} />
      {reads.length > 0 && (
        <div class="reads">
          <span class="eyebrow">Players read</span>
          {reads.map(({ words, depth }) => (
            <p style={{ marginLeft: `${depth}em` }}>{words}</p>
          ))}
        </div>
      )}
    </section>
  );
}

function Counters({
  counters,
  address,
  edit,
}: {
  counters: NonNullable<Block["counters"]>;
  address: Address;
  edit: Edit;
}) {
  const [name, setName] = useState("");
  const add = async () => name.trim() && (await edit("count", { address, name }, "Add a counter")) && setName("");
  return (
    <details class="counters" open={counters.length > 0}>
      <summary>Counters</summary>
      <p class="aside">A counter is a number that starts at 0, which your rules can raise, lower and test.</p>
      <div class="controls">
        {counters.map((counter) => (
          <button
            type="button"
            aria-label={`Remove the counter ${counter.name}`}
            onClick={() => edit("remove", { address: counter.address }, "Remove a counter")}
          >
            {capital(counter.name)} ×
          </button>
        ))}
        <input
          aria-label="A new counter's name"
          placeholder="A name, such as Alarm"
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && add()}
        />
        <button type="button" disabled={!name.trim()} onClick={add}>
          Add counter
        </button>
      </div>
    </details>
  );
}
