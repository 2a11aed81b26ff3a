// What a strategy is given, and the requests that it can make with that.

/**
 * One of a transfer's parallel streams: the bytes that it must move, and the hooks that record it.
 */
export interface Part {
  bytes: number;
  signal: AbortSignal;
  /** Returns a request's URL, with `flag` added to its query. Call it just before each request. */
  open(
    bytes: number,
    flag?: string,
  ): { url: string; onResponse(serverTiming: string | null): void };
  /** Call for each piece that JS gets from the browser, or has handed to it. */
  onDelivery(bytes: number): void;
  /** Reports the total bytes so far, for a strategy that hears of bytes before it holds them. */
  onProgress(bytes: number): void;
}

export function get(part: Part, flag?: string): Promise<Response> {
  return request(part.open(part.bytes, flag), { signal: part.signal });
}

export async function put(part: Part, body: BodyInit, bytes = part.bytes): Promise<void> {
  const init = { method: "PUT", body, duplex: "half", signal: part.signal };
  await (await request(part.open(bytes), init)).text();
}

async function request(
  { url, onResponse }: ReturnType<Part["open"]>,
  init: RequestInit,
): Promise<Response> {
  const response = await fetch(url, { ...init, cache: "no-store" });
  if (!response.ok) throw refusal(response.status, await response.text());
  onResponse(response.headers.get("server-timing"));
  return response;
}

export function xhr(part: Part, body?: Blob): Promise<Blob> {
  return new Promise((resolve, reject) => {
    const { url, onResponse } = part.open(part.bytes);
    const client = new XMLHttpRequest();
    client.open(body ? "PUT" : "GET", url);
    client.responseType = "blob";
    (body ? client.upload : client).onprogress = ({ loaded }) => part.onProgress(loaded);
    client.onreadystatechange = () => {
      if (client.readyState === client.HEADERS_RECEIVED)
        onResponse(client.getResponseHeader("server-timing"));
    };
    client.onloadend = async () => {
      const blob: Blob | null = client.response;
      if (blob === null) reject(new Error("XHR failed: a network error, or no room for the Blob"));
      else if (client.status === 200) resolve(blob);
      else reject(refusal(client.status, await blob.text()));
    };
    part.signal.addEventListener("abort", () => client.abort());
    client.send(body);
  });
}

function refusal(status: number, text: string): Error {
  return new Error(`The server answered ${status}: ${text}`);
}
