// Keeps counts of subscribers by topic.

/** A list of topics, each with its number of subscribers or with a change to that number. */
export type TopicCounts = [topic: string, subscribers: number][];

/**
 * Adds `changes` to `counts`. A topic that reaches zero is removed, as apps make up topics without
 * end.
 */
export function addCounts(counts: Map<string, number>, changes: TopicCounts): void {
  for (const [topic, change] of changes) {
    const count = (counts.get(topic) ?? 0) + change;
    if (count === 0) counts.delete(topic);
    else counts.set(topic, count);
  }
}
