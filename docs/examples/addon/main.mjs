import { createRequire } from "node:module";
import { Port } from "handoff-pipe";

const addon = createRequire(import.meta.url)("./shout.node");

const port = new Port(addon.connect, {
  carrier: "ring",
  onMessage: (bytes) => console.log(new TextDecoder().decode(bytes)),
});
for (const word of ["hello", "from", "rust"]) {
  if (!port.send(Buffer.from(word))) await port.drained();
}
await port.end();
