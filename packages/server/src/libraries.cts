// Loads each library at its first use, since most apps need none of them and importing them costs a
// good part of start-up. This file is CommonJS so that it can load them lazily, in a way that
// bundlers follow.

let cookie: typeof import("cookie") | undefined;
let forwardedParse: typeof import("forwarded-parse") | undefined;

export = {
  cookie(): typeof import("cookie") {
    cookie ??= require("cookie") as typeof import("cookie");
    return cookie;
  },
  forwardedParse(): typeof import("forwarded-parse") {
    forwardedParse ??= require("forwarded-parse") as typeof import("forwarded-parse");
    return forwardedParse;
  },
};
