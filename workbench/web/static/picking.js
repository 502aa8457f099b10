// Turns clicks on squares, pieces and cards into an option. An option may take several clicks.

export class Picking {
  constructor(scene, decision) {
    this.options = (decision?.options ?? []).map((option, index) => ({
      ...option,
      index,
      subject: option.clicks.flat().map((key) => scene.thing(key)).find(Boolean),
      steps: option.clicks.filter((keys) => keys.some((key) => scene.isLaidOut(key))),
    }));
    this.picked = [];
    this.hinted = null;
  }

  get remaining() {
    return this.options.filter((option) => this.picked.every((key, at) => option.steps[at]?.includes(key)));
  }

  // For each option, the keys that would take it further. Of a whole column, only the first is lit.
  get next() {
    return this.remaining.map((option) => option.steps[this.picked.length]).filter(Boolean);
  }

  get lit() {
    return this.next.map(([first]) => first);
  }

  usable(keys) {
    return keys.find((key) => this.next.some((step) => step.includes(key)));
  }

  // `keys` are all that was under the pointer. Gives the option, once the clicks have settled on one.
  click(keys) {
    const key = this.usable(keys);
    if (key === undefined) {
      const isSame = keys.some((each) => this.picked.includes(each));
      const wasPicking = this.picked.length > 0;
      this.picked = [];
      return wasPicking && !isSame ? this.click(keys) : null;
    }
    this.picked.push(key);
    const [only, ...others] = this.remaining;
    return !others.length && only.steps.length === this.picked.length ? only : null;
  }
}
