// What stands in for a screen or a pane until it is ready, or says why it can't be.

import type { ComponentChildren } from "preact";
import type { Refusal } from "../connection";
import { Problems } from "../ui/Problems";

export function Waiting({ refusal, children }: { refusal?: Refusal | null; children?: ComponentChildren }) {
  return (
    <div class="studio-waiting">
      {refusal ? (
        <div role="alert" class="studio-refusal">
          <p>{refusal.message}</p>
          <Problems problems={refusal.problems ?? []} />
        </div>
      ) : (
        <p role="status">
          <span class="studio-spinner" />
          {children}
        </p>
      )}
    </div>
  );
}
