// Names the user's browser and system, as the default label of their results.

const BROWSERS: [string, RegExp][] = [
  ["Edge", /Edg\w*\/(\d+)/],
  ["Firefox", /(?:Firefox|FxiOS)\/(\d+)/],
  ["Chrome", /(?:Chrome|CriOS)\/(\d+)/],
  ["Safari", /Version\/(\d+)/],
];

/** Returns a name such as "Firefox 140 on Android". */
export function describeBrowser(): string {
  const { userAgent } = navigator;
  const [name, pattern] = BROWSERS.find(([, each]) => each.test(userAgent)) ?? [];
  const browser = pattern ? `${name} ${pattern.exec(userAgent)?.[1]}` : "A browser";
  const system = ["Android", "iPhone", "iPad", "Windows", "Mac", "Linux"].find((each) =>
    userAgent.includes(each),
  );
  return system ? `${browser} on ${system}` : browser;
}
