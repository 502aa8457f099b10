// The Scenarios tab: a scenario's map, values and rules; and the game's other boards and maps.

import { useState } from "preact/hooks";
import { NewThing } from "../forms/NewThing";
import { useRemembered } from "../forms/remembered";
import { ThingHeader, ThingLists, ThingRules, ThingValues } from "../forms/ThingForm";
import type { KindInfo, Summary, Thing } from "../forms/types";
import { Unanswered } from "../forms/Unanswered";
import { type Project, useAnswer } from "../project";
import { Drawings } from "./Drawings";
import { MapEditor } from "./MapEditor";
import { NewBoard } from "./NewBoard";
import type { MapView, Outline } from "./types";

interface Contents {
  scenarios: Summary[];
  boards: Summary[];
  maps: { name: string; isOwn: boolean }[];
  kinds: KindInfo[];
  boardForms: Outline["forms"];
}

const JUMPS = [
  ["Map", ".thing-header"],
  ["Details", "[aria-label=Details]"],
  ["Goal and special rules", "[aria-label='What it does']"],
] as const;

export function MapTab({ project }: { project: Project }) {
  const answer = useAnswer<Contents>(project, "maps/list");
  const [picked, pick] = useRemembered(project, "scenario");
  const [making, setMaking] = useState<{ kind?: string; model?: string }>();
  const [isMakingBoard, setMakingBoard] = useState(false);
  if (!answer.value || (answer.refusal && !answer.isStale)) {
    return (
      <div class="editor">
        <Unanswered answer={answer} />
      </div>
    );
  }
  const { scenarios, boards, maps, kinds, boardForms } = answer.value;
  const groups = {
    "Your scenarios": scenarios.filter((each) => each.isOwn),
    "The game's scenarios": scenarios.filter((each) => !each.isOwn),
    Boards: boards,
    Maps: maps,
  };
  const isListed = answer.isStale || [...scenarios, ...boards, ...maps].some((each) => each.name === picked);
  const name = (isListed && picked) || (groups["Your scenarios"][0]?.name ?? "");
  const scenario = scenarios.find((each) => each.name === name);
  const copy = scenario && (() => setMaking({ kind: scenario.kind, model: name }));
  return (
    <div class="editor">
      <div class="editor-bar">
        <select aria-label="Scenario or map" value={name} onChange={(event) => pick(event.currentTarget.value)}>
          {!name && <option value="">Open one of the game's…</option>}
          {Object.entries(groups).map(
            ([label, members]) =>
              members.length > 0 && (
                <optgroup label={label}>
                  {members.map((each) => (
                    <option>{each.name}</option>
                  ))}
                </optgroup>
              ),
          )}
        </select>
        <button type="button" class="primary" onClick={() => setMaking({})}>
          + New scenario
        </button>
        <button type="button" onClick={() => setMakingBoard(true)}>
          + New board
        </button>
      </div>
      {!name ? (
        <div class="editor-empty">
          <h2>No scenario of your own yet</h2>
          <p>Start a new one, blank or from a copy of one of the game's. Or open one of the game's, to correct it.</p>
        </div>
      ) : maps.some((each) => each.name === name) ? (
        <NamedMap key={name} project={project} name={name} />
      ) : (
        <Scenario key={project.renames.identity(name)} project={project} name={name} onOpen={pick} onCopy={copy} />
      )}
      {isMakingBoard && (
        <NewBoard
          project={project}
          forms={boardForms}
          onClose={() => setMakingBoard(false)}
          onMade={(made) => {
            setMakingBoard(false);
            pick(made);
          }}
        />
      )}
      {making && (
        <NewThing
          project={project}
          kinds={kinds}
          {...making}
          onClose={() => setMaking(undefined)}
          onMade={(made) => {
            setMaking(undefined);
            pick(made);
          }}
        />
      )}
    </div>
  );
}

function NamedMap({ project, name }: { project: Project; name: string }) {
  const answer = useAnswer<MapView>(project, "maps/view", { map: { name } });
  return answer.value ? <MapEditor project={project} map={answer.value} /> : <Unanswered answer={answer} />;
}

interface ScenarioProps {
  project: Project;
  name: string;
  onOpen: (name: string) => void;
  onCopy?: () => void;
}

function Scenario({ project, name, onOpen, onCopy }: ScenarioProps) {
  const answer = useAnswer<Thing>(project, "things/form", { name });
  const thing = answer.value;
  if (!thing) return <Unanswered answer={answer} />;
  return (
    <>
      <ThingHeader project={project} thing={thing} onOpen={onOpen} onCopy={onCopy} />
      <nav hidden={!onCopy} class="editor-jumps" aria-label="Parts of this page">
        {JUMPS.map(([label, target]) => (
          <button
            type="button"
            class="link"
            onClick={(event) => event.currentTarget.closest(".editor")?.querySelector(target)?.scrollIntoView()}
          >
            {label}
          </button>
        ))}
      </nav>
      <Drawings project={project} name={name} />
      <section class="editor-part" aria-label="Details">
        <h3>Details</h3>
        <ThingValues project={project} thing={thing} />
      </section>
      <ThingRules project={project} thing={thing} />
      <ThingLists project={project} thing={thing} />
    </>
  );
}
