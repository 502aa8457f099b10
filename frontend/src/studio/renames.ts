// An editor shows a thing's old name until its rename is done. What is edited meanwhile must reach the new name.

/** The fields of a request that name a thing which exists. */
const NAMING = ["name", "thing", "board", "model", "owner", "piece", "start", "end"];
/** The requests in which `name` is one that was just typed. */
const CREATING = ["things/create", "maps/board", "maps/place", "sentences/rename"];

export class Renames {
  /** Each former name, oldest first, and what that thing is called now. */
  private current = new Map<string, string>();

  /** Takes note of an edit that was made. `made` is the name that it gave to something, if any. */
  note(request: string, body: { name?: string }, made?: string) {
    if (!made) return;
    this.current.delete(made);
    if (request !== "things/rename" || !body.name || body.name === made) return;
    for (const [former, name] of this.current) if (name === body.name) this.current.set(former, made);
    this.current.set(body.name, made);
  }

  clear() {
    this.current.clear();
  }

  /** The same before and after a rename. As a `key`, it keeps a stroke or a half-typed field alive. */
  identity(name: string) {
    const now = this.now(name);
    return [...this.current].find(([, each]) => each === now)?.[0] ?? name;
  }

  /** The body with today's names. Its `value` is typed text, and left alone, unless `isValueAName`. */
  followed(request: string, body: object, isValueAName = false): object {
    const follow = (value: unknown): unknown =>
      Array.isArray(value) ? value.map(follow) : typeof value === "string" ? this.now(value) : value;
    return Object.fromEntries(
      Object.entries(body).map(([field, value]) => {
        if (field === "map") return [field, this.followed("", value)];
        if (field === "key" && value) return [field, [value[0], follow(value[1]), value[2]]];
        if (field === "name" && CREATING.includes(request)) return [field, value];
        return [field, NAMING.includes(field) || (field === "value" && isValueAName) ? follow(value) : value];
      }),
    );
  }

  private now(name: string) {
    return this.current.get(name) ?? name;
  }
}
