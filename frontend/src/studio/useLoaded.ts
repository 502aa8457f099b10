// Waits for something that a screen needs.

import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "../connection";
import { asRefusal } from "./project";

/** It has neither a value nor a refusal while it waits. */
export function useLoaded<T>(load: () => Promise<T>, dependencies: unknown[]) {
  const [found, setFound] = useState<{ value?: T; refusal?: Refusal }>({});
  useEffect(() => {
    let isWanted = true;
    setFound({});
    load().then(
      (value) => isWanted && setFound({ value }),
      (error) => isWanted && setFound({ refusal: asRefusal(error) }),
    );
    return () => {
      isWanted = false;
    };
  }, dependencies);
  return found;
}
