// What an editor shows in place of an answer: that it is waiting, or why it was refused.

import { useEffect, useState } from "preact/hooks";
import { Problems } from "../../ui/Problems";
import type { Answer } from "../project";

const MS_BEFORE_EXPLAINING = 3000;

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
  const [isLong, setLong] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLong(true), MS_BEFORE_EXPLAINING);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div role="status">
      <p class="aside thinking">Reading the rules</p>
      {isLong && (
        <p class="aside">Your work is being checked against the whole game. A large game can take a minute.</p>
      )}
    </div>
  );
}
