// The editors, in the order of their tabs.

import type { ComponentType } from "preact";
import { CardsTab } from "./cards/CardsTab";
import { ErrataTab } from "./errata/ErrataTab";
import { MapTab } from "./maps/MapTab";
import type { Project } from "./project";
import { RulesTab } from "./sentences/RulesTab";
import { TextTab } from "./text/TextTab";

export interface Tab {
  id: string;
  title: string;
  Editor: ComponentType<{ project: Project }>;
}

export const TABS: Tab[] = [
  { id: "map", title: "Scenarios", Editor: MapTab },
  { id: "cards", title: "Cards and enemies", Editor: CardsTab },
  { id: "rules", title: "Rules", Editor: RulesTab },
  { id: "errata", title: "Errata", Editor: ErrataTab },
  { id: "text", title: "Text", Editor: TextTab },
];
