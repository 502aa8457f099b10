// A bot plays the scenario many times, in steps, and the verdict sharpens as it goes.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Refusal } from "../connection";
import { randomId } from "./backend";
import { recalled } from "./forms/remembered";
import { type Progress, Results } from "./PlaytestResults";
import "./playtest.css";
import { asRefusal, type Files, useAnswer } from "./project";
import type { PaneProps } from "./TryOut";
import { Tuning } from "./Tuning";
import { COMPILING, Waiting } from "./Waiting";

const BOTS = { greedy: "Casual", search: "Careful (slower)", strong: "Strong (slowest)", random: "Random" };
const COUNTS = [10, 30, 100, 300, 1000];

interface Run {
  files: Files;
  heading: string;
  isRunning: boolean;
  progress?: Progress;
  refusal?: Refusal;
}

export function PlaytestPane({ backend, project, subject, isShown }: PaneProps) {
  const choices = useAnswer<{ scenarios: string[]; players: number[] }>(
    project,
    "playtest/choices",
    isShown ? {} : null,
  );
  const [picked, setPicked] = useState({ scenario: "", players: 0, bot: "greedy", games: 30, beside: false });
  const [run, setRun] = useState<Run>();
  const page = useMemo(randomId, []);
  // The run that is wanted. Any other stops at its next step.
  const wanted = useRef<object | null>(null);
  const stop = () => {
    wanted.current = null;
    setRun((last) => last && { ...last, isRunning: false });
  };
  useEffect(() => stop, []);
  if (!choices.value) return <Waiting refusal={choices.refusal}>Looking for scenarios</Waiting>;

  const { scenarios, players } = choices.value;
  const fields = {
    ...picked,
    scenario: [picked.scenario, recalled(project, "scenario")].find((each) => scenarios.includes(each)) ?? scenarios[0],
    players: players.includes(picked.players) ? picked.players : players[0],
  };
  const start = async (event: Event) => {
    event.preventDefault();
    if (run?.isRunning) return stop();
    const begun: Run = { files: project.files, heading: `${fields.scenario}, for ${fields.players}`, isRunning: true };
    wanted.current = begun;
    setRun(begun);
    try {
      let progress = await backend.request<Progress>("playtest/start", { fields, project: subject(begun.files), page });
      while (wanted.current === begun) {
        const isRunning = !progress.isDone;
        setRun({ ...begun, progress, isRunning });
        if (!isRunning) break;
        progress = await backend.request<Progress>("playtest/step", { page });
      }
    } catch (error) {
      if (wanted.current === begun) setRun({ ...begun, isRunning: false, refusal: asRefusal(error) });
    }
  };
  const select = (key: keyof typeof picked, label: string, options: [string | number, string][]) => (
    <label>
      <span class="eyebrow">{label}</span>
      <select
        disabled={run?.isRunning}
        onChange={(event) =>
          setPicked({ ...fields, [key]: options[event.currentTarget.selectedIndex]?.[0] } as typeof picked)
        }
      >
        {options.map(([value, text]) => (
          <option value={value} selected={value === fields[key]}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
  const plain = (values: (string | number)[]) => values.map((value): [string | number, string] => [value, `${value}`]);

  return (
    <div class="playtest">
      <h2>How hard is it?</h2>
      <p class="aside">A bot plays every seat, many times over. Stop whenever you have seen enough.</p>
      <form onSubmit={start}>
        {select("scenario", "Scenario to test", plain(scenarios))}
        {select("players", "Players", plain(players))}
        {select("bot", "Bot", Object.entries(BOTS))}
        {select("games", "Games", plain(COUNTS))}
        <label class="playtest-beside">
          <input
            type="checkbox"
            checked={picked.beside}
            disabled={run?.isRunning}
            onChange={(event) => setPicked({ ...picked, beside: event.currentTarget.checked })}
          />
          Then compare it with the game's own scenarios
        </label>
        <button type="submit" class="primary">
          {run?.isRunning ? "Stop" : "Run the playtest"}
        </button>
      </form>
      {run && (run.refusal || (run.isRunning && !run.progress)) && (
        <Waiting refusal={run.refusal} why={COMPILING}>
          Teaching the bot your rules
        </Waiting>
      )}
      {run?.progress && <Results heading={run.heading} progress={run.progress} isRunning={run.isRunning} />}
      {run?.progress && run.files !== project.files && (
        <p class="studio-banner">You have edited the project since. Run it again to test the new version.</p>
      )}
      <Tuning backend={backend} project={project} subject={subject} settings={fields} />
    </div>
  );
}
