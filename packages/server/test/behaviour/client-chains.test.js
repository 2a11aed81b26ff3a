// Generates clients' certificate chains, and requires the verdict of node:https on each.
// TEST_CHAINS sets how many, and TEST_SEED which.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { serve } from "handoff-http";
import { testCertificate } from "../support/certificates.js";
import { fastGlobals, HANDOFFS } from "../support/harness.js";
import { askByHttp1, askNode, REFUSED, startNode, tellVerdict } from "../support/verdicts.js";
import { issue, revocationList, withTrust } from "../support/x509.js";

const numRuns = Number(process.env.TEST_CHAINS ?? 80);
const seed = Number(process.env.TEST_SEED ?? 1);

/** A chain has many fields, so each must be odd only rarely, or no chain would pass. */
const usually = (weight, usual, ...odd) =>
  fc.oneof(
    { arbitrary: fc.constant(usual), weight },
    { arbitrary: fc.constantFrom(...odd), weight: 1 },
  );

const KEY_TYPES = ["P-384", "P-521", "RSA-1024", "RSA-2048", "Ed25519", "Ed448"];

const ANY_CERTIFICATE = {
  version: usually(15, 3, 1),
  keyType: usually(6, "P-256", ...KEY_TYPES),
  digest: usually(15, "sha256", "sha1", "sha512"),
  period: usually(25, "current", "expired", "future"),
  purposes: usually(8, undefined, ["client"], ["server"], ["server", "client"], ["any"]),
  unknown: usually(25, undefined, { isCritical: true }, { isCritical: false }),
  isForged: usually(40, false, true),
  hasKeyIds: fc.boolean(),
};

const LIST = fc.record({
  revokes: usually(4, false, true),
  period: usually(3, "current", "older", "older", "expired", "future"),
  isForged: usually(20, false, true),
  version: usually(5, 2, 1),
});

/** `place` is how it is in `ca`, if at all. Its `twin` has the same name, and comes before it. */
const authority = (place, isSent) =>
  fc.record({
    ...ANY_CERTIFICATE,
    isCa: usually(20, true, false, undefined),
    pathLength: usually(6, undefined, 0, 1),
    usages: usually(8, undefined, ["certificates", "lists"], ["certificates"], ["sign"]),
    permits: usually(15, undefined, "example.test", "other.test"),
    excludes: usually(25, undefined, "example.test", "other.test"),
    twin: usually(8, undefined, { period: "expired" }, { keyOwner: "twin" }),
    lists: fc.oneof(
      { arbitrary: fc.array(LIST, { minLength: 1, maxLength: 2 }), weight: 10 },
      { arbitrary: fc.constant([]), weight: 1 },
    ),
    place,
    isSent,
  });

const CASE = fc.record({
  roots: fc.oneof(
    {
      arbitrary: fc.tuple(
        authority(usually(5, "plain", undefined, "trusted", "rejected"), usually(3, false, true)),
      ),
      weight: 10,
    },
    { arbitrary: fc.constant([]), weight: 1 },
  ),
  intermediates: fc.array(
    authority(usually(2, undefined, "plain", "plain", "trusted"), usually(6, true, false)),
    { maxLength: 3 },
  ),
  client: fc.record({
    ...ANY_CERTIFICATE,
    isCa: usually(3, false, true, undefined),
    usages: usually(6, undefined, ["sign"], ["encipher"], ["certificates"]),
    host: fc.constantFrom(undefined, "ann.example.test"),
    place: usually(4, undefined, "plain"),
  }),
  hasLists: usually(2, false, true),
  isReversed: usually(4, false, true),
  sendsStranger: usually(6, false, true),
  maxVersion: fc.constantFrom("TLSv1.3", "TLSv1.2"),
  mode: fc.nat(HANDOFFS.length - 1),
});

const stranger = issue({ name: "stranger", isCa: true });

/** Gives the server's options and the client's. */
function build({ roots, intermediates, client, hasLists, isReversed, sendsStranger, maxVersion }) {
  const [ca, crl, sent] = [[stranger.cert], [], sendsStranger ? [stranger.cert] : []];
  const links = [...roots, ...intermediates, client];
  let issuer;
  for (const [depth, link] of links.entries()) {
    const fields = { ...link, name: link === client ? "ann" : `ca${depth}`, issuer };
    const own = issue(fields);
    const versions = link.twin ? [issue({ ...fields, ...link.twin }), own] : [own];
    const written = (it) => (link.place === "plain" ? it.cert : withTrust(it, link.place));
    if (link.place) ca.push(...versions.map(written));
    if (link.isSent) sent.unshift(...versions.map(({ cert }) => cert));
    for (const list of (hasLists && links[depth - 1]?.lists) || [])
      crl.push(revocationList(issuer, list.revokes ? [own] : [], list));
    issuer = own;
  }
  if (isReversed) for (const files of [ca, crl, sent]) files.reverse();
  return [
    { ca, crl },
    { cert: issuer.cert + sent.join(""), key: issuer.key, maxVersion },
  ];
}

/**
 * Between two issuers of one name, with no key ID to tell them apart, OpenSSL takes the first after
 * a `qsort`. Outside Linux that sort reorders equals, so Node's own verdict is arbitrary.
 */
const SORT_IS_STABLE = process.platform === "linux";

function hasAmbiguousIssuer({ roots, intermediates, client }) {
  const links = [...roots, ...intermediates, client];
  return links.some(
    (it, depth) => it.twin?.keyOwner && !(it.hasKeyIds && links[depth + 1].hasKeyIds),
  );
}

const ONCE = { skip: !fastGlobals && "the globals play no part in a handshake" };

test("every chain gets the verdict that node:https gives it", ONCE, async (t) => {
  const { cert, key } = testCertificate();
  const base = { cert, key, ca: stranger.cert, requestCert: true };
  const nodes = [
    await startNode(t, { ...base, rejectUnauthorized: false }),
    await startNode(t, { ...base, rejectUnauthorized: true }),
  ];
  const servers = HANDOFFS.map((handoff) =>
    serve({ port: 0, hostname: "127.0.0.1", handoff, tls: base, fetch: tellVerdict }),
  );
  t.after(() => Promise.all(servers.map((server) => server.stop(true))));

  const seen = new Map();
  const property = fc.asyncProperty(CASE, async (example) => {
    fc.pre(SORT_IS_STABLE || !hasAmbiguousIssuer(example));
    const [rules, client] = build(example);
    for (const node of nodes) {
      const { rejectUnauthorized } = node;
      const tls = { ...base, ...rules, rejectUnauthorized };
      node.setSecureContext(tls);
      servers[example.mode].reloadTls(tls);
      const expected = await askNode(node, client);
      assert.equal(await askByHttp1(servers[example.mode], client), expected);
      const verdict = expected.split(" ").at(-1);
      seen.set(verdict, (seen.get(verdict) ?? 0) + 1);
    }
  });
  await fc.assert(property, { seed, numRuns, includeErrorInReport: true });
  t.diagnostic(JSON.stringify(Object.fromEntries(seen)));
  assert.ok(seen.get("authorized") > numRuns / 4 && seen.get(REFUSED) > numRuns / 4);
  assert.ok(seen.size >= 10, `only these verdicts came up: ${[...seen.keys()]}`);
});
