// A tab that runs out of memory cannot say so afterwards, so it leaves a note beforehand. The note
// is this tab's alone, and is no result until a load finds it: leaving in any other way removes it.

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
