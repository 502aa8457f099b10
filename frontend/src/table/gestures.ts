// What a click or a drop means at this decision. One gesture may give several answers: workbench/web/gestures.

import { Refusal } from "../connection";
import type { Decision, OptionData } from "../page";
import { present } from "../ui/util";
import type { Tabletop } from "./context";
import type { Marks } from "./marks";
import { type Option, optionsOn, Picking } from "./picking";
import type { Scene } from "./scene";

/** A run of answers that ends on a space or a figure, with what would come of it. */
export interface Plan {
  target: string;
  keys: string[];
  label: string;
  piece: string | null;
  route: string[];
  points: number;
  left: number | null;
  isRisky: boolean;
  lines: string[];
  isUnsure: boolean;
  next: string;
  picks: number;
}

export interface Selection {
  picked: string[];
  more: string[];
  /** The answers that confirm it; null if it isn't enough yet. */
  keys: string[] | null;
  needed: number | null;
}

interface Shortcut {
  label: string;
  keys: string[];
}

interface Offers {
  shortcuts: Shortcut[];
  plans: Plan[];
  selection: Selection | null;
  beyond: { keys: string[]; options: OptionData[] } | null;
}

/** What is being dragged: a card, a piece, or an option's button. */
export interface Held {
  name: string;
  thing?: string;
  option?: Option;
}

export class Gestures {
  picking: Picking;
  /** The options of the next menu, where taking one declines what is asked now. */
  beyond: Option[] = [];
  shortcuts: Shortcut[] = [];
  selection: Selection | null = null;
  /** Plans that a click has narrowed down to, and that wait for another. */
  proposed: Plan[] = [];
  held: Held | null = null;
  hinted: Option | undefined;
  private waiting = 0;
  private plans: Plan[] = [];
  private aims: Plan[] = [];
  private pointed: string[] = [];
  // Each gesture waits for the look ahead, and for those before it.
  private queue: Promise<unknown>;

  constructor(
    private readonly scene: Scene,
    readonly decision: Decision,
    private readonly tabletop: Pick<Tabletop, "ask" | "send">,
    private readonly onChange: () => void,
  ) {
    this.picking = new Picking(optionsOn(scene, decision.options));
    this.queue = Promise.resolve();
    this.next(async () => {
      const offers = await tabletop.ask<Offers>("offers");
      [this.plans, this.selection, this.shortcuts] = [offers.plans, offers.selection, offers.shortcuts];
      this.beyond = optionsOn(scene, offers.beyond?.options ?? [], offers.beyond?.keys);
    });
  }

  get isReady() {
    return this.waiting === 0;
  }

  /** The plan under the pointer, or the one that waits to be confirmed. */
  get preview(): Plan | undefined {
    const plans = this.held ? this.aims : this.picking.picked.length ? [] : this.plans;
    return (this.proposed.length === 1 && this.proposed[0]) || plansAt(plans, this.pointed)[0];
  }

  get marks(): Marks {
    const { scene, picking, held, selection } = this;
    const isColumn = (step: string[]) => scene.squares.has(step[0]);
    const steps = picking.next.flatMap((step) => (isColumn(step) ? step.slice(0, 1) : step));
    const isFree = !picking.picked.length && !held;
    const targets = (held ? this.aims : isFree ? this.plans : []).map((plan) => plan.target);
    // At a menu, moving is only one of the things to do.
    const isMenu = !held && this.plans.some((plan) => plan.label);
    const lit = selection
      ? selection.more
      : [...((held && !picking.picked.length) || this.hasRoutes ? [] : steps), ...(isMenu ? [] : targets)];
    const later = isFree ? new Picking(this.beyond).next.flat().filter((key) => scene.pileOf(key)) : [];
    return {
      lit: [...lit, ...later],
      reachable: isMenu ? targets : [],
      risky: (held ? this.aims : isFree ? this.plans : []).filter((plan) => plan.isRisky).map((plan) => plan.target),
      "under-lit": lit
        .filter((key) => scene.isOnMap(key))
        .flatMap((key) => scene.thing(key)?.covers ?? scene.thing(key)?.place),
      "over-lit": lit.map((key) => scene.covered.get(key)),
      movable: selection
        ? []
        : [
            ...this.plans.map((plan) => plan.piece),
            ...this.twoStepStarts,
            ...[...steps, ...later].filter((key) => scene.hasBoard && scene.pileOf(key)),
          ],
      picked: [
        ...picking.picked,
        ...(selection?.picked ?? []),
        held?.thing,
        ...this.proposed.map((plan) => plan.target),
      ],
      hinted: this.hinted?.steps.map(([first]) => first) ?? [],
      acting: this.decision.about.slice(0, 1),
      pointed: this.preview
        ? [this.preview.target]
        : (picking.next.find((step) => this.pointed.some((key) => step.includes(key))) ?? []),
    };
  }

  /** Whether the question is a step of a move that could go further. */
  get hasRoutes() {
    return this.plans.some((plan) => !plan.label && plan.route.length > 1);
  }

  /** Where the map should look. */
  get focus() {
    const onMap = [...this.decision.about, ...new Picking(this.picking.options).next.map(([first]) => first)];
    return onMap.filter((key) => this.scene.squareOf(key));
  }

  private get twoStepStarts() {
    const starts = this.picking.options
      .filter((option) => option.steps.length > 1)
      .flatMap((option) => option.steps[0]);
    return starts.flatMap((key) => [key, ...(this.scene.squares.get(key)?.things ?? [])]);
  }

  point(keys: string[]) {
    if (String(keys) === String(this.pointed)) return;
    this.pointed = keys;
    this.onChange();
  }

  /** `keys` are all that was under the pointer, the topmost first. A finger has had no preview. */
  click(keys: string[], isFinger: boolean, otherwise: () => void) {
    this.next(async () => {
      const [wasProposed] = plansAt(this.proposed, keys);
      const isConfirmed = wasProposed && this.proposed.length === 1;
      this.proposed = [];
      if (isConfirmed) return this.answer(wasProposed.keys);
      if (this.selection) return this.toggle(this.selection, keys, otherwise);
      const plans = this.picking.picked.length ? [] : plansAt(this.plans, keys);
      const isOption = this.picking.picked.length > 0 || this.picking.usable(keys) !== undefined;
      const later = new Picking(this.beyond).after(keys.filter((key) => this.scene.pileOf(key))).settled;
      // A plan goes on to stop where a step would not.
      if (plans.length && (!isOption || (plans[0].piece && !plans[0].label))) {
        if (plans.length > 1 || (isFinger && plans[0].isRisky)) this.proposed = plans;
        else await this.answer(plans[0].keys);
      } else if (isOption) await this.pick(this.picking.after(keys));
      else if (later) await this.answer(later.answers);
      else otherwise();
    });
    this.onChange();
  }

  hold(held: Held) {
    [this.held, this.aims, this.proposed] = [held, [], []];
    this.onChange();
    this.next(async () => {
      const { thing = "", option } = held;
      const isPiece = this.scene.squareOf(thing);
      const starts = [thing, this.scene.thing(thing)?.place ?? ""];
      this.aims = isPiece
        ? this.plans.filter((plan) => plan.piece === thing)
        : (await this.tabletop.ask<{ plans: Plan[] }>("aim", { card: thing, option: option?.key ?? "" })).plans;
      if (!this.aims.length) this.picking = new Picking(this.picking.options).after(present(starts));
    });
  }

  /** With no keys, it was let go away from the map. */
  drop(keys: string[]) {
    this.next(async () => {
      const [[plan], { picking }] = [plansAt(this.aims, keys), this];
      [this.held, this.aims, this.picking] = [null, [], new Picking(picking.options)];
      if (plan) await this.answer(plan.keys);
      else if (keys.length && picking.picked.length) {
        if (picking.settled) await this.pick(picking);
        else if (picking.usable(keys) !== undefined) await this.pick(picking.after(keys));
      }
    });
  }

  /** Takes back any clicks so far. */
  reset() {
    this.next(async () => {
      [this.picking, this.proposed] = [new Picking(this.picking.options), []];
      if (this.selection?.picked.length) this.selection = await this.tabletop.ask("pick", { cards: [] });
    });
  }

  hint(index: number) {
    this.hinted = this.picking.options[index];
    this.reset();
  }

  answer([first, ...then]: string[]) {
    const option = this.decision.options.findIndex(({ key }) => key === first);
    return this.tabletop.send("choose", { option, then });
  }

  private async pick(picking: Picking) {
    if (picking.settled) await this.answer(picking.settled.answers);
    else this.picking = picking;
  }

  private async toggle({ picked, more }: Selection, keys: string[], otherwise: () => void) {
    const [added, removed] = [more, picked].map((among) => keys.find((key) => among.includes(key)));
    if (!added && !removed) return otherwise();
    const cards = added ? [...picked, added] : picked.filter((key) => key !== removed);
    this.selection = await this.tabletop.ask("pick", { cards });
  }

  // A look ahead is refused only once the table has moved on, and then a new page is on its way.
  private next(step: () => Promise<unknown>) {
    this.waiting += 1;
    this.queue = this.queue
      .then(step)
      .catch(ignoreRefusal)
      .finally(() => {
        this.waiting -= 1;
        this.onChange();
      });
  }
}

function plansAt(plans: Plan[], keys: string[]) {
  const target = keys.find((key) => plans.some((plan) => plan.target === key));
  return plans.filter((plan) => plan.target === target);
}

function ignoreRefusal(error: unknown) {
  if (!(error instanceof Refusal)) throw error;
}
