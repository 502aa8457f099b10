// State that outlasts a visit to another tab, such as which card is open.

import { useState } from "preact/hooks";
import type { Project } from "../project";

const MEMORIES = new WeakMap<Project, Map<string, string>>();

export function remember(project: Project, name: string, value: string) {
  MEMORIES.set(project, (MEMORIES.get(project) ?? new Map()).set(name, value));
}

export const recalled = (project: Project, name: string) => MEMORIES.get(project)?.get(name) ?? "";

export function useRemembered(project: Project, name: string): [string, (value: string) => void] {
  const [, redraw] = useState({});
  const set = (value: string) => {
    remember(project, name, value);
    redraw({});
  };
  return [recalled(project, name), set];
}
