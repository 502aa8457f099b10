// Finds the value of one number that gives a wanted win rate, in steps, and offers to write it in.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Refusal } from "../connection";
import { groupBy } from "../ui/util";
import { randomId } from "./backend";
import { asRefusal, type Files, useAnswer } from "./project";
import type { PaneProps } from "./TryOut";
import { Waiting } from "./Waiting";

interface Tunable {
  key: string[];
  name: string;
  value: number;
  group: string;
}

interface Progress {
  isDone: boolean;
  trying: string;
  isChecking: boolean;
  played: number;
  games: number;
  trials: { value: number; won: number; games: number }[];
  account: string;
  offer: number | null;
}

interface Run {
  files: Files;
  number: Tunable;
  isRunning: boolean;
  progress?: Progress;
  refusal?: Refusal;
}

type Props = Pick<PaneProps, "backend" | "project" | "subject"> & { settings: { scenario?: string } };

export function Tuning({ backend, project, subject, settings }: Props) {
  const [isOpen, setOpen] = useState(false);
  const [picked, setPicked] = useState({ key: "", aim: 60 });
  const [run, setRun] = useState<Run>();
  const page = useMemo(randomId, []);
  const wanted = useRef<object | null>(null);
  const asked = isOpen ? { scenario: settings.scenario } : null;
  const listed = useAnswer<{ numbers: Tunable[] }>(project, "playtest/numbers", asked);
  const numbers = listed.value?.numbers ?? [];
  const number = numbers.find((each) => each.key.join() === picked.key) ?? numbers[0];
  const stop = () => {
    wanted.current = null;
    setRun((last) => last && { ...last, isRunning: false });
  };
  useEffect(() => stop, []);

  const start = async (event: Event) => {
    event.preventDefault();
    if (run?.isRunning || !number) return stop();
    const begun: Run = { files: project.files, number, isRunning: true };
    const fields = { ...settings, tune: number.key, aim: picked.aim };
    wanted.current = begun;
    setRun(begun);
    try {
      let progress = await backend.request<Progress>("playtest/start", { fields, project: subject(begun.files), page });
      while (wanted.current === begun) {
        setRun({ ...begun, progress, isRunning: !progress.isDone });
        if (progress.isDone) break;
        progress = await backend.request<Progress>("playtest/step", { page });
      }
    } catch (error) {
      if (wanted.current === begun) setRun({ ...begun, isRunning: false, refusal: asRefusal(error) });
    }
  };

  return (
    <details class="playtest-tuning" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Tune a number</summary>
      <p class="aside">The bot tries values with the settings above, then checks the best on new games.</p>
      {isOpen && !listed.value && <Waiting refusal={listed.refusal}>Looking for numbers</Waiting>}
      {listed.value && !number && <p>These rules have no named number to tune.</p>}
      {isOpen && number && (
        <form onSubmit={start}>
          <label>
            <span class="eyebrow">Number to tune</span>
            <select
              disabled={run?.isRunning}
              onChange={(event) => setPicked({ ...picked, key: event.currentTarget.value })}
            >
              {groupBy(numbers, (each) => each.group).map((group) => (
                <optgroup label={group[0]?.group}>
                  {group.map((each) => (
                    <option value={each.key.join()} selected={each === number}>
                      {each.name} ({each.value})
                    </option>
                  ))}
                </optgroup>
              ))}
            </select>
          </label>
          <label>
            <span class="eyebrow">Wins wanted, %</span>
            <input
              type="number"
              required
              min={1}
              max={99}
              value={picked.aim}
              disabled={run?.isRunning}
              onChange={(event) => setPicked({ ...picked, aim: event.currentTarget.valueAsNumber })}
            />
          </label>
          <button type="submit">{run?.isRunning ? "Stop tuning" : "Find the value"}</button>
        </form>
      )}
      {run && (run.refusal || (run.isRunning && !run.progress)) && (
        <Waiting refusal={run.refusal}>Teaching the bot your rules</Waiting>
      )}
      {run?.progress && <Outcome run={run} progress={run.progress} project={project} />}
    </details>
  );
}

function Outcome({ run, progress, project }: { run: Run; progress: Progress; project: Props["project"] }) {
  const { name, key } = run.number;
  const { offer, trials, account } = progress;
  return (
    <div class="playtest-results">
      {trials.length > 0 && (
        <table>
          <caption class="eyebrow">{name}</caption>
          <tbody>
            {trials.map(({ value, won, games }) => (
              <tr>
                <th scope="row">{value}</th>
                <td>
                  won {won} of {games}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {run.isRunning && (
        <small class="thinking">
          {progress.isChecking ? "Checking" : "Trying"} {progress.trying}: {progress.played} of {progress.games} games
        </small>
      )}
      <p role="status">{account}</p>
      {offer !== null && run.files === project.files && (
        <button
          type="button"
          class="primary"
          onClick={() => project.edit("playtest/adopt", { key, value: offer }, `Tune ${name}`)}
        >
          {name.includes("…") ? `Make it ${offer}` : `Set ${name} to ${offer}`}
        </button>
      )}
    </div>
  );
}
