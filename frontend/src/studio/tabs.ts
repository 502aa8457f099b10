// The editors, in the order of their tabs.

import type { ComponentType } from "preact";
import type { Project } from "./project";
import { RulesTab } from "./sentences/RulesTab";
import { TextTab } from "./text/TextTab";

export interface Tab {
  id: string;
  title: string;
  Editor: ComponentType<{ project: Project }>;
}

export const TABS: Tab[] = [
  // The map.
  // Cards and enemies.
  { id: "rules", title: "Rules", Editor: RulesTab },
  // Errata and stand-ins.
  { id: "text", title: "Text", Editor: TextTab },
];
