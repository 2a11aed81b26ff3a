// A tab that runs out of memory cannot say so afterwards, so it leaves a note beforehand. The note
// belongs to this tab alone, and becomes a result only if the next page load finds it. Leaving the
// page in any other way than a crash removes it.

const KEY = `handoff:under-way:${location.pathname}`;

function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

const removeNote = (): void => withStorage((storage) => storage.removeItem(KEY));

addEventListener("pagehide", removeNote);

/** If the tab crashes during `work`, the next `takeCrashNote` gives `note`. */
export async function withCrashNote<T>(note: object, work: () => Promise<T>): Promise<T> {
  withStorage((storage) => storage.setItem(KEY, JSON.stringify(note)));
  return work().finally(removeNote);
}

export function takeCrashNote(): unknown {
  const note = withStorage((storage) => JSON.parse(storage.getItem(KEY) ?? "null"));
  removeNote();
  return note;
}
