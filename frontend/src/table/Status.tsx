// The strip over the table: what a player must keep in sight.

import type { Page } from "../page";
import { Brief } from "./Roster";
import type { Scene } from "./scene";

export function Status({ scene }: { scene: Scene; page: Page }) {
  return <Brief scene={scene} />;
}
