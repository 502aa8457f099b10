// The form that starts a game. It begins as the game on the table did.

import { useState } from "preact/hooks";
import { groupBy } from "../ui/util";
import type { Described, Offer } from "./offer";
import { SeatChoices } from "./Seats";

interface Props {
  offer: Offer;
  /** How many seats it takes to include everybody who has come. */
  seated: number;
  onStart: (body: object) => void;
}

export function NewGame({ offer, seated, onStart }: Props) {
  const { last } = offer;
  const [named, setNamed] = useState(last?.scenario);
  const [count, setCount] = useState(last?.seating.length ?? 0);
  const [bots, setBots] = useState(last?.seating ?? []);
  const [ticked, setTicked] = useState(last?.variants ?? []);
  const [seed, setSeed] = useState("");

  // An edit to the rules may take away what was picked.
  const scenario = offer.scenarios.find(({ name }) => name === named) ?? offer.scenarios[0];
  const players = offer.players.includes(count)
    ? count
    : (offer.players.find((each) => each >= seated) ?? offer.players[0]);
  const seats = offer.seats.slice(0, players).map((name, at) => ({ name, bot: bots[at] ?? "", pieces: [] }));
  const variants = offer.variants.map(({ name }) => name).filter((name) => ticked.includes(name));

  const kinds = groupBy(offer.scenarios, ({ kind }) => kind);
  const option = ({ name }: Described) => <option value={name}>{name}</option>;
  const toggle = (name: string) =>
    setTicked(ticked.includes(name) ? ticked.filter((each) => each !== name) : [...ticked, name]);
  function start(event: Event) {
    event.preventDefault();
    onStart({ scenario: scenario.name, seating: seats.map(({ bot }) => bot), variants, seed });
  }
  return (
    <form class="new" onSubmit={start}>
      <h3>New game</h3>
      {offer.scenarios.length > 1 && (
        <label class="field">
          <span>Scenario</span>
          <select value={scenario.name} onChange={({ currentTarget }) => setNamed(currentTarget.value)}>
            {kinds.length > 1
              ? kinds.map((alike) => <optgroup label={alike[0].kind}>{alike.map(option)}</optgroup>)
              : offer.scenarios.map(option)}
          </select>
        </label>
      )}
      {scenario.text && <p class="prose">{scenario.text}</p>}
      {offer.players.length > 1 && (
        <label class="field">
          <span>Players</span>
          <select value={players} onChange={({ currentTarget }) => setCount(Number(currentTarget.value))}>
            {offer.players.map((each) => (
              <option value={each}>{each}</option>
            ))}
          </select>
        </label>
      )}
      <SeatChoices seats={seats} bots={offer.bots} onChange={setBots} />
      {offer.variants.map(({ name, text }) => (
        <label class="check" key={name}>
          <input type="checkbox" checked={variants.includes(name)} onChange={() => toggle(name)} />
          <span>
            <b>{name}</b>
            {text && <small>{text}</small>}
          </span>
        </label>
      ))}
      <label class="field">
        <span>Seed</span>
        <input
          inputMode="numeric"
          placeholder="Any"
          autocomplete="off"
          value={seed}
          onInput={({ currentTarget }) => setSeed(currentTarget.value)}
        />
      </label>
      <p class="aside">Leave it empty for a fresh game. The same seed, a number, gives the same shuffles and dice.</p>
      <button type="submit" class="primary">
        Start
      </button>
    </form>
  );
}
