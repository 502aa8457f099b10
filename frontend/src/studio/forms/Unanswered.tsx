// What an editor shows in place of an answer: that it is waiting, or why it was refused.

import { Problems } from "../../ui/Problems";
import type { Answer } from "../project";

export function Unanswered({ answer: { refusal, isStale } }: { answer: Answer<unknown> }) {
  if (!refusal || isStale) return <p class="aside thinking">Reading the rules</p>;
  return (
    <div class="studio-refusal">
      <p>{refusal.message}</p>
      <Problems problems={refusal.problems} />
    </div>
  );
}
