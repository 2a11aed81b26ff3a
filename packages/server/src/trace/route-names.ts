// Names the route of each request: by its pattern where one is known, or else by its path.

/** With more different segments than this under one parent path, they are taken for ids. */
const MAX_SIBLINGS = 20;
/** Matches an id: a number, or a long token with a digit in it. `v2` and `oauth2` are names. */
const ID = /^\d+$|^(?=.*\d)[^:]{8,}$/;

/** What is known of a request for naming its route: its path, and any pattern that it matched. */
export interface Labelled {
  /** The method and the path. */
  label: string;
  pattern: string | undefined;
}

export function routeNames(requests: Labelled[]): string[] {
  const routes = requests.map(({ label, pattern }) => {
    const [method, path] = label.split(" ");

    // Ids are taken out of patterns too, since Express gives a router's mount path as it was asked
    // for.
    const segments = withoutIds(pattern ?? path).split("/");
    return { method, segments, isKnown: pattern !== undefined };
  });
  foldCrowds(
    routes.filter(({ isKnown }) => !isKnown).map(({ segments }) => segments),
    2,
  );
  return routes.map(({ method, segments }) => printable(`${method} ${segments.join("/")}`));
}

export function withoutIds(path: string): string {
  return path
    .split("/")
    .map((it) => (ID.test(it) ? ":id" : it))
    .join("/");
}

/** Escapes unprintable characters, since a path comes from a client and goes to a terminal. */
export function printable(text: string): string {
  return text.toWellFormed().replace(/[\p{C}\p{Zl}\p{Zp}]/gu, encodeURIComponent);
}

/**
 * Replaces segments that have too many siblings with `:id`, which catches names and slugs. Starting
 * at depth 2 spares a path's first segment, of which an app may have many.
 */
function foldCrowds(paths: string[][], depth: number): void {
  const deeper = paths.filter((segments) => segments.length > depth);
  const siblings = new Map<string, Set<string>>();
  const parentOf = (segments: string[]): string => segments.slice(0, depth).join("/");
  for (const segments of deeper) {
    const parent = parentOf(segments);
    siblings.set(parent, (siblings.get(parent) ?? new Set<string>()).add(segments[depth]));
  }
  for (const segments of deeper) {
    if ((siblings.get(parentOf(segments))?.size ?? 0) > MAX_SIBLINGS) segments[depth] = ":id";
  }
  if (deeper.length > 0) foldCrowds(deeper, depth + 1);
}
