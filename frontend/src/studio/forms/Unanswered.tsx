// What an editor shows in place of an answer: that it is waiting, or why it was refused.

import { Problems } from "../../ui/Problems";
import type { Answer } from "../project";
import { LongWait } from "../Waiting";

export function Unanswered({ answer: { refusal, isStale } }: { answer: Answer<unknown> }) {
  if (!refusal || isStale) return <Reading />;
  return (
    <div class="studio-refusal">
      <p>{refusal.message}</p>
      <Problems problems={refusal.problems} />
    </div>
  );
}

function Reading() {
  return (
    <div role="status">
      <p class="aside thinking">Reading the rules</p>
      <LongWait>The editor is reading the whole game. The first time is the slowest.</LongWait>
    </div>
  );
}
