// The Cards tab: a sheet for each kind of card, enemy or token, and a form beside each one's printed card.

import { useState } from "preact/hooks";
import { classes } from "../../ui/util";
import { NewThing } from "../forms/NewThing";
import { remember, useRemembered } from "../forms/remembered";
import { ThingHeader, ThingLists, ThingRules, ThingValues } from "../forms/ThingForm";
import type { KindInfo, Thing } from "../forms/types";
import { Unanswered } from "../forms/Unanswered";
import { Drawings } from "../maps/Drawings";
import { type Project, useAnswer } from "../project";
import { PrintedCard } from "./PrintedCard";
import { Sheet } from "./Sheet";
import "./cards.css";

type Kind = KindInfo & { own: string[]; mayGrow: boolean; isPlaced: boolean };

export function CardsTab({ project }: { project: Project }) {
  const answer = useAnswer<{ kinds: Kind[] }>(project, "cards/kinds");
  const [kindName, setKindName] = useRemembered(project, "kind");
  const [opened, open] = useRemembered(project, "card");
  const [making, setMaking] = useState<{ model?: string }>();
  const kinds = answer.value?.kinds ?? [];
  const kind = kinds.find((each) => each.name === kindName) ?? kinds[0];
  if (!kind || (answer.refusal && !answer.isStale)) {
    return (
      <div class="editor">
        <Unanswered answer={answer} />
      </div>
    );
  }
  const name = answer.isStale || kind.things.includes(opened) ? opened : "";
  const show = (kind: string, name: string) => {
    setKindName(kind);
    open(name);
  };
  const newButton = kind.mayGrow && (
    <button type="button" class="primary" onClick={() => setMaking({})}>
      + New {kind.title}
    </button>
  );
  return (
    <div class="editor">
      {name ? (
        <>
          <div class="editor-bar">
            <button type="button" onClick={() => open("")}>
              ← All cards and enemies
            </button>
            {newButton}
          </div>
          <Card
            key={project.renames.identity(name)}
            project={project}
            name={name}
            kind={kind}
            onOpen={open}
            onCopy={() => setMaking({ model: name })}
          />
        </>
      ) : (
        <>
          <nav class="card-kinds" aria-label="Kinds">
            {kinds.map((each) => (
              <button
                type="button"
                class={classes(project.isPack && each.own.length > 0 && "has-own")}
                aria-pressed={each === kind}
                onClick={() => show(each.name, "")}
              >
                {each.title} <small>{each.things.length}</small>
              </button>
            ))}
          </nav>
          <div class="editor-bar">
            <div class="card-about">
              <h2>{kind.title}</h2>
              <p class="aside">{kind.help}</p>
            </div>
            {newButton}
          </div>
          <Sheet key={kind.name} project={project} kind={kind.name} onOpen={(name) => show(kind.name, name)} />
        </>
      )}
      {making && (
        <NewThing
          project={project}
          kinds={kinds.filter((each) => each.mayGrow)}
          kind={kind.name}
          {...making}
          onClose={() => setMaking(undefined)}
          onMade={(made, kind) => {
            setMaking(undefined);
            show(kind, made);
          }}
        />
      )}
    </div>
  );
}

interface CardProps {
  project: Project;
  name: string;
  kind: Kind;
  onOpen: (name: string) => void;
  onCopy: () => void;
}

function Card({ project, name, kind, onOpen, onCopy }: CardProps) {
  const answer = useAnswer<Thing>(project, "things/form", { name });
  const thing = answer.value;
  if (!thing) return <Unanswered answer={answer} />;
  const place = () => {
    remember(project, "brush", `piece ${name}`);
    project.show("map");
  };
  return (
    <>
      <div class="card-form">
        <div class="card-values">
          <ThingHeader project={project} thing={thing} onOpen={onOpen} onCopy={kind.mayGrow ? onCopy : undefined} />
          {kind.isPlaced && (
            <button type="button" class="card-place" onClick={place}>
              Put it on a map →
            </button>
          )}
          <ThingValues project={project} thing={thing} />
          <ThingRules project={project} thing={thing} />
          <ThingLists project={project} thing={thing} />
        </div>
        <PrintedCard project={project} name={name} />
      </div>
      <Drawings project={project} name={name} />
    </>
  );
}
