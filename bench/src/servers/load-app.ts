import { pathToFileURL } from "node:url";

export type FetchHandler = (request: Request) => Response | Promise<Response>;

export interface App {
  fetch: FetchHandler;
  routes?: object;
  websocket?: object;
}

export async function loadApp(path: string): Promise<App> {
  return (await import(pathToFileURL(path).href)).default;
}
