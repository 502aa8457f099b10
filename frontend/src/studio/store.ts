// Something that components follow with `useProject`.

export class Store {
  private readonly listeners = new Set<() => void>();

  /** The result stops listening. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  protected announce() {
    for (const listener of [...this.listeners]) listener();
  }
}
