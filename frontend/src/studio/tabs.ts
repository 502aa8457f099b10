// The editors, in the order of their tabs.

import type { ComponentType } from "preact";
import type { Project } from "./project";

export interface Tab {
  id: string;
  title: string;
  Editor: ComponentType<{ project: Project }>;
}

export const TABS: Tab[] = [
  // The map.
  // Cards and enemies.
  // Rules, as sentences.
  // Errata and stand-ins.
  // The text.
];
