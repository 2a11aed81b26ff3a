// The classes of status code that the Fetch standard names.

export const REDIRECT_STATUSES = [301, 302, 303, 307, 308];

export function hasNoBody(status: number): boolean {
  return status === 204 || status === 205 || status === 304;
}
