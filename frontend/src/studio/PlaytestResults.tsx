// A playtest's verdict, with a scale that shows how sure it is.

import type { Problem } from "../page";
import { Problems } from "../ui/Problems";
import { capital, classes } from "../ui/util";

interface Verdict {
  words: string;
  sure: boolean;
  account: string;
  rate: number;
  interval: [number, number];
  bands: { name: string; low: number; high: number }[];
}

export interface Progress {
  isDone: boolean;
  played: number;
  games: number;
  unfinished: number;
  verdict: Verdict | null;
  beside: string[];
  /** While the game's own scenarios are played: how many games, and of how many. */
  comparing: [number, number] | null;
  losses: string[];
  influences: string[];
  endings: { result: string; rule: string; games: number }[];
  lengths: { unit: string; shortest: number; median: number; longest: number }[];
  faults: Problem[];
}

// The fault's own advice is for those who type their rules.
const lacksAnActor = (fault: Problem) => fault.message.includes("`actor` is nothing");

const percent = (share: number) => `${100 * share}%`;

export function Results({ heading, progress, isRunning }: { heading: string; progress: Progress; isRunning: boolean }) {
  const { played, games, verdict, endings, lengths, faults, unfinished } = progress;
  return (
    <section class="playtest-results" aria-label="Results">
      <div class="playtest-progress">
        <span class="eyebrow">{heading}</span>
        <small class={classes(isRunning && "thinking")}>
          {played} of {games} games{!isRunning && played < games && ", stopped"}
        </small>
        <progress max={games} value={played} aria-label="Games played" />
      </div>
      {verdict && (
        <div class="playtest-verdict" role="status" aria-busy={isRunning}>
          <h2>{verdict.words}</h2>
          <Scale {...verdict} />
          <p>{[verdict.account, ...progress.beside].join(" ")}</p>
          {isRunning && progress.comparing && (
            <p class="aside thinking">Playing the game's own scenarios: {progress.comparing.join(" of ")}</p>
          )}
          <p class="aside">A bot is only a guide: people who know the game may well do better.</p>
        </div>
      )}
      {!verdict && !isRunning && played > 0 && (
        <p role="status">No game ended with a winner, so there is no verdict.</p>
      )}
      {unfinished > 0 && <p class="studio-banner">{unfinished} never reached an end, and are not counted.</p>}
      {faults.some(lacksAnActor) && (
        <p>
          A step doesn't say who does it. Find the step that is marked below in your rule, click its first word, and
          search for “as” or “each” to choose who.
        </p>
      )}
      <Problems problems={faults} />
      <Sentences title="How games are lost" lines={progress.losses} />
      <Sentences title="What matters most" lines={progress.influences} />
      {endings.length > 0 && (
        <table>
          <caption class="eyebrow">How the games ended</caption>
          <tbody>
            {endings.map(({ result, rule, games }) => (
              <tr>
                <th scope="row">{capital(result)}</th>
                <td>{rule}</td>
                <td>{games}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {lengths.length > 0 && (
        <p class="aside">
          A typical game took{" "}
          {lengths.map((each) => `${each.median} ${each.unit} (${each.shortest} to ${each.longest})`).join(", ")}.
        </p>
      )}
    </section>
  );
}

function Sentences({ title, lines }: { title: string; lines: string[] }) {
  if (lines.length === 0) return null;
  return (
    <div class="playtest-sentences">
      <h3 class="eyebrow">{title}</h3>
      {lines.map((line) => (
        <p>{line}</p>
      ))}
    </div>
  );
}

function Scale({ bands, rate, interval: [low, high] }: Verdict) {
  return (
    <div class="playtest-scale" aria-hidden="true">
      {bands.map((band) => (
        <span
          class={classes(["fair", "even"].includes(band.name) && "is-good")}
          style={{ width: percent(band.high - band.low) }}
        >
          {band.name}
        </span>
      ))}
      <i style={{ left: percent(low), width: percent(high - low) }} />
      <b style={{ left: percent(rate) }} />
    </div>
  );
}
