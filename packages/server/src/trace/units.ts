// Formats a trace's times, sizes and shares for people to read.

const DIGITS = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 3 });

export function formatTime(us: number): string {
  if (us < 999.5) return `${DIGITS.format(Math.round(us * 10) / 10)} µs`;
  return us < 999_500 ? `${DIGITS.format(us / 1000)} ms` : `${DIGITS.format(us / 1e6)} s`;
}

export function formatSize(bytes: number): string {
  const power = Math.max(0, Math.min(Math.floor(Math.log2(bytes) / 10), 3));
  return `${DIGITS.format(bytes / 1024 ** power)} ${["B", "KiB", "MiB", "GiB"][power]}`;
}

export function formatShare(share: number): string {
  return share > 0 && share < 0.01 ? "under 1%" : `${Math.round(100 * share)}%`;
}
