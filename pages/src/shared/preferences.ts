// Keeps what the user has typed or chosen from one visit to the next, where the browser allows it.

export function recall(name: string): string | undefined {
  try {
    return localStorage.getItem(`handoff:${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: string, value: string): void {
  try {
    localStorage.setItem(`handoff:${name}`, value);
  } catch {
    // Storage is full or off, which the results' panel reports.
  }
}

/** Restores the form's inputs and lists, and keeps them as they change. */
export function keepFields(form: HTMLFormElement): void {
  type Field = HTMLInputElement | HTMLSelectElement;
  for (const field of form.querySelectorAll<Field>("input[name], select[name]")) {
    const name = `form:${location.pathname}:${field.name}`;
    const value = recall(name);
    const isOffered = !("options" in field) || [...field.options].some((it) => it.value === value);
    if (value !== undefined && isOffered) {
      field.value = value;
      field.dispatchEvent(new Event("change"));
    }
    for (const event of ["input", "change"])
      field.addEventListener(event, () => remember(name, field.value));
  }
}
