// Turns clicks on squares, pieces and cards into an option. An option may take several clicks.

import type { OptionData, Thing } from "../page";
import { present } from "../ui/util";
import type { Scene } from "./scene";

export interface Option extends OptionData {
  /** The answers that it stands for: any that decline the present question, and then its own. */
  answers: string[];
  subject?: Thing;
  /** Those of its clicks that can be made on this table. */
  steps: string[][];
}

export function optionsOn(scene: Scene, options: OptionData[], before: string[] = []): Option[] {
  return options.map((option) => ({
    ...option,
    answers: [...before, option.key],
    subject: present(option.clicks.flat().map((key) => scene.thing(key)))[0],
    steps: option.clicks
      .filter((keys) => keys.some((key) => scene.isLaidOut(key)))
      .map((keys) => withCopies(scene, keys)),
  }));
}

export class Picking {
  constructor(
    readonly options: Option[],
    readonly picked: string[] = [],
  ) {}

  get remaining() {
    return this.options.filter((option) => this.picked.every((key, at) => option.steps[at]?.includes(key)));
  }

  /** For each option, the keys that would take it further. */
  get next() {
    return present(this.remaining.map((option) => option.steps[this.picked.length]));
  }

  /** The option, once the clicks have settled on one. */
  get settled() {
    const [only, ...others] = this.remaining;
    return this.picked.length && !others.length && only?.steps.length === this.picked.length ? only : undefined;
  }

  usable(keys: string[]) {
    return keys.find((key) => this.next.some((step) => step.includes(key)));
  }

  /** `keys` are all that was under the pointer. */
  after(keys: string[]): Picking {
    const key = this.usable(keys);
    if (key !== undefined) return new Picking(this.options, [...this.picked, key]);
    const afresh = new Picking(this.options);
    return this.picked.length && !keys.some((each) => this.picked.includes(each)) ? afresh.after(keys) : afresh;
  }
}

// Like cards in one pile are one option, which names only the first.
function withCopies(scene: Scene, keys: string[]) {
  const [card, pile] = [scene.thing(keys[0]), scene.pileOf(keys[0])];
  const face = (thing?: Thing) => JSON.stringify([thing?.name, thing?.figures]);
  const copies = present(pile?.things ?? []).filter((key) => face(scene.thing(key)) === face(card));
  return [...new Set([...keys, ...copies])];
}
