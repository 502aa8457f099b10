// Who plays each seat.

import type { SeatData, Shared } from "../page";
import { classes } from "../ui/util";

const BOTS: Record<string, string> = {
  random: "Bot: random",
  greedy: "Bot: casual",
  search: "Bot: careful",
  strong: "Bot: strong (slower)",
};

interface Props {
  seats: SeatData[];
  bots: string[];
  onChange: (seating: string[]) => void;
}

export function SeatChoices({ seats, bots, onChange }: Props) {
  const change = (seat: number, bot: string) => onChange(seats.map((each, at) => (at === seat ? bot : each.bot)));
  return (
    <>
      {seats.map((seat, at) => (
        <label class="field seat" key={seat.name}>
          <SeatName {...seat} />
          <select value={seat.bot} onChange={({ currentTarget }) => change(at, currentTarget.value)}>
            <option value="">A person</option>
            {bots.map((bot) => (
              <option value={bot}>{BOTS[bot] ?? bot}</option>
            ))}
          </select>
        </label>
      ))}
    </>
  );
}

export function SeatName({ name, pieces }: SeatData) {
  return (
    <span class="seat-name">
      {pieces.length ? pieces.join(", ") : name} {pieces.length > 0 && <small>{name}</small>}
    </span>
  );
}

export function Presence({ sharing, seat }: { sharing: Shared; seat: number }) {
  const { bot, isHere } = sharing.seats[seat];
  const words = bot ? "A bot" : seat === sharing.seat ? "You" : isHere ? "Here" : "Away";
  return <span class={classes("presence", !bot && isHere && "here")}>{words}</span>;
}

export function Company({ sharing }: { sharing: Shared }) {
  return (
    <ul class="company">
      {sharing.seats.map((seat, at) => (
        <li key={seat.name}>
          <SeatName {...seat} />
          <Presence sharing={sharing} seat={at} />
        </li>
      ))}
    </ul>
  );
}
