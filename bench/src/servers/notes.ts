// What the frameworks' apps share: each stores a note for a user who is signed in.

/** The JSON body that a client posts to a notes app. */
export interface Note {
  title: string;
  text: string;
  tags: string[];
}

export const usersBySession = new Map([["4f9c2d7e81b3a650", "ada"]]);

export function describeNote(project: string, author: string, { title, text, tags }: Note): object {
  return { project, author, title, tags, length: text.length };
}
