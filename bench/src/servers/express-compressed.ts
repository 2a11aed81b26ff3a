// The compression scenario's server for Node: Express with its `compression` middleware.

import compression from "compression";
import express from "express";
import { CATALOGUE, GZIP_LEVEL } from "./payloads.js";

express()
  // The other servers compute no ETag here.
  .set("etag", false)
  .use(compression({ level: GZIP_LEVEL }))
  .get("/", (_, response) => void response.json(CATALOGUE))
  .listen(3000);
