// Whom a server with `requestCert` trusts, on each protocol, beside node:https.

import assert from "node:assert/strict";
import { testCertificate } from "../support/certificates.js";
import { inEveryMode } from "../support/harness.js";
import {
  askByHttp1,
  askByHttp2,
  askByHttp3,
  askNode,
  needsHttp3Client,
  REFUSED,
  startNode,
  tellVerdict,
} from "../support/verdicts.js";
import { issue, revocationList, withTrust } from "../support/x509.js";

const root = issue({ name: "root", isCa: true });
const middle = issue({ name: "middle", issuer: root, isCa: true });
const ann = issue({ name: "ann", issuer: root });
const bob = issue({ name: "bob", issuer: middle });
const pinned = issue({ name: "pinned", isCa: false });
const [older, newer] = [revocationList(root, [], { period: "older" }), revocationList(root, [ann])];

/** The server's options, the client's certificate, and the verdict. */
const CASES = {
  "a newer list": [{ ca: root.cert, crl: [older, newer] }, ann, "CERT_REVOKED"],
  "a newer list, given first": [{ ca: root.cert, crl: [newer, older] }, ann, "CERT_REVOKED"],
  "a revoked intermediate in ca": [
    {
      ca: [root.cert, middle.cert],
      crl: [revocationList(root, [middle]), revocationList(middle, [])],
    },
    bob,
    "CERT_REVOKED",
  ],
  "a pinned client": [{ ca: pinned.cert }, pinned, "authorized"],
  "a pinned client that signs": [
    { ca: pinned.cert },
    issue({ name: "admin", issuer: pinned }),
    "INVALID_PURPOSE",
  ],
  "a pinned client that is an authority": [{ ca: root.cert }, root, "authorized"],
  "version 1": [{ ca: root.cert }, issue({ name: "old", issuer: root, version: 1 }), "authorized"],
  "an intermediate without its root": [{ ca: middle.cert }, bob, "UNABLE_TO_GET_ISSUER_CERT"],
  "a root that is marked as not for clients": [
    { ca: withTrust(root, "rejected") },
    ann,
    "INVALID_PURPOSE",
  ],
  "another certificate's PEM inside a client's": [
    { ca: root.cert },
    issue({ name: "eve", issuer: root, unknown: { text: `\n${ann.cert}` } }),
    "authorized",
  ],
};

inEveryMode(
  "trust",
  (it) =>
    it("is as on node:https", async (start, t, { quic }) => {
      const { skip } = quic ? needsHttp3Client() : {};
      if (skip) return t.skip(skip);
      const { cert, key } = testCertificate();
      const { server } = start({ tls: { cert, key }, http3: quic, fetch: tellVerdict });
      const askers = quic ? [(...all) => askByHttp3(t, ...all)] : [askByHttp1, askByHttp2];
      for (const [name, [rules, client, verdict]] of Object.entries(CASES)) {
        for (const rejectUnauthorized of [true, false]) {
          const tls = { cert, key, ...rules, requestCert: true, rejectUnauthorized };
          const isRefused = rejectUnauthorized && verdict !== "authorized";
          const expected = isRefused ? REFUSED : `CN=${client.name} ${verdict}`;
          const identity = { cert: client.cert, key: client.key };
          assert.deepEqual(
            [name, await askNode(await startNode(t, tls), identity)],
            [name, expected],
          );
          server.reloadTls(tls);
          for (const ask of askers)
            assert.deepEqual([name, await ask(server, identity)], [name, expected]);
        }
      }
    }),
  ({ secure }) => secure,
);
