// Small helpers for grouping and filtering lists of results.

/** Groups items whose keys have the same JSON, in the order in which each group first appears. */
export function groupBy<T>(items: T[], keyOf: (item: T) => unknown): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = JSON.stringify(keyOf(item));
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

export function matching<T extends object>(items: T[], wanted: Partial<T>): T[] {
  return items.filter((item) =>
    Object.entries(wanted).every(([field, value]) => item[field as keyof T] === value),
  );
}

export function distinct<T>(values: T[]): T[] {
  return [...new Set(values)];
}
