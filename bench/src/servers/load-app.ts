import { pathToFileURL } from "node:url";

export type FetchHandler = (request: Request) => Response | Promise<Response>;

/** The handler of the app module whose path is this process's first argument. */
export async function loadApp(argv: string[]): Promise<FetchHandler> {
  const module = await import(pathToFileURL(argv[2]).href);
  return module.default.fetch;
}
