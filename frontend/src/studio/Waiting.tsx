// What stands in for a screen or a pane until it is ready, or says why it can't be.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "../connection";
import { Problems } from "../ui/Problems";

export const STARTING = "The studio is starting up. A first visit also has to download it.";
export const COMPILING = "The rules are being checked and made into a game. A large game can take a minute.";
const SECONDS_BEFORE_EXPLAINING = 3;

interface Props {
  refusal?: Refusal | null;
  /** Said once the wait has grown long. */
  why?: string;
  children?: ComponentChildren;
}

export function Waiting({ refusal, why = STARTING, children }: Props) {
  return (
    <div class="studio-waiting">
      {refusal ? (
        <div role="alert" class="studio-refusal">
          <p>{refusal.message}</p>
          <Problems problems={refusal.problems ?? []} />
        </div>
      ) : (
        <div role="status">
          <p>
            <span class="studio-spinner" />
            {children}
          </p>
          <LongWait>{why}</LongWait>
        </div>
      )}
    </div>
  );
}

/** Nothing at first; then the reason, and a count of seconds that shows that the page is alive. */
export function LongWait({ children }: { children: ComponentChildren }) {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const began = performance.now();
    const timer = setInterval(() => setSeconds(Math.round((performance.now() - began) / 1000)), 1000);
    return () => clearInterval(timer);
  }, []);
  if (seconds < SECONDS_BEFORE_EXPLAINING) return null;
  return (
    <span class="studio-why">
      {children} <span aria-hidden="true">({seconds} s)</span>
    </span>
  );
}
