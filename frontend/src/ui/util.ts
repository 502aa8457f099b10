// Small helpers for lists, text and class names.

/** Groups in the order of their first members. */
export function groupBy<T>(items: T[], keyOf: (item: T) => unknown): T[][] {
  const groups = new Map<unknown, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}

export const present = <T>(items: (T | null | undefined | false)[]) => items.filter(Boolean) as T[];
export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
export const classes = (...names: unknown[]) => names.filter(Boolean).join(" ");

const SEGMENTER = new Intl.Segmenter();
export const letters = (text: string) => [...SEGMENTER.segment(text)].map((each) => each.segment);
