// Preloaded into the lab, this adds 50 ms to the handlers of a download and of a ping.

const never = new Int32Array(new SharedArrayBuffer(4));
const { slice } = String.prototype;

// The lab's router cuts the path out of each request's URL, which makes this a place to wait once for each.
let last;
String.prototype.slice = function (...bounds) {
  const text = `${this}`;
  if (text !== last && /^http.*\/(api\/\d+|lab\/ping)\?id=/.test(text)) {
    last = text;
    Atomics.wait(never, 0, 0, 50);
  }
  return slice.apply(text, bounds);
};
