// Counts of subscribers, by topic.

export type TopicCounts = [topic: string, subscribers: number][];

/** A topic that comes to nothing is forgotten, as apps make up topics without end. */
export function addCounts(counts: Map<string, number>, changes: TopicCounts): void {
  for (const [topic, change] of changes) {
    const count = (counts.get(topic) ?? 0) + change;
    if (count === 0) counts.delete(topic);
    else counts.set(topic, count);
  }
}
