// The saved games: those still being played, and apart from them those that are over.

import { useState } from "preact/hooks";
import { present } from "../ui/util";
import type { Offer, Save } from "./offer";
import { SeatChoices } from "./Seats";

interface Props {
  offer: Offer;
  onResume: (body: object) => void;
  onDelete: (file: string) => void;
}

export function Saves(props: Props) {
  const { saves } = props.offer;
  const [open, over] = [saves.filter((save) => !save.isOver), saves.filter((save) => save.isOver)];
  const listed = (save: Save) => <SavedGame key={save.file} {...props} save={save} isFirst={save === open[0]} />;
  return (
    <section class="saves">
      <h3>{open.length ? "Go on with a game" : "Saved games"}</h3>
      {open.length > 0 && <div class="unfinished">{open.map(listed)}</div>}
      {over.length > 0 && (
        <details class="finished">
          <summary>Finished games ({over.length})</summary>
          <div>{over.map(listed)}</div>
        </details>
      )}
    </section>
  );
}

function SavedGame({ offer, onResume, onDelete, save, isFirst }: Props & { save: Save; isFirst: boolean }) {
  const { file, hasOtherRules, isOver } = save;
  const [seating, setSeating] = useState(save.seats.map(({ bot }) => (offer.bots.includes(bot) ? bot : "")));
  const [isDeleting, setDeleting] = useState(false);
  const seats = save.seats.map((seat, at) => ({ ...seat, bot: seating[at] }));
  const when = new Date(save.written * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const pieces = seats.flatMap((seat) => seat.pieces).join(", ");
  const isOnTable = file === offer.onTable;
  const resume = (migrate: boolean) => onResume({ file, seating, migrate });
  return (
    <details class="save" open={isFirst}>
      <summary>
        <b>{present([save.scenario, save.stage]).join(": ")}</b>
        <small>{present([isOnTable && "On the table", when, pieces]).join(" · ")}</small>
      </summary>
      <div>
        {!isOver && <SeatChoices seats={seats} bots={offer.bots} onChange={setSeating} />}
        {hasOtherRules && !isOver && <p class="aside">The rules have changed since this was saved.</p>}
        {isDeleting && (
          <p role="alert">Delete this game for good?{isOnTable && " It will be taken off the table too."}</p>
        )}
        <div class="controls">
          {isDeleting ? (
            <button key="sure" type="button" class="danger" onClick={() => onDelete(file)}>
              Delete for good
            </button>
          ) : (
            <button key="resume" type="button" class="primary" onClick={() => resume(false)}>
              {isOver ? "See how it ended" : hasOtherRules ? "Resume with its own rules" : "Resume"}
            </button>
          )}
          {hasOtherRules && !isOver && !isDeleting && (
            <button key="move" type="button" onClick={() => resume(true)}>
              Move it to the current rules
            </button>
          )}
          {save.canDelete && (
            <button key="delete" type="button" class="last" onClick={() => setDeleting(!isDeleting)}>
              {isDeleting ? "Keep it" : "Delete"}
            </button>
          )}
        </div>
      </div>
    </details>
  );
}
