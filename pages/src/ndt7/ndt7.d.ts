// Types for the parts of M-Lab's ndt7 client that the page uses.

declare module "@m-lab/ndt7" {
  type Callbacks = Record<string, (event: never) => void>;
  type Test = (config: object, callbacks: Callbacks, urls: Promise<object>) => Promise<number>;
  const ndt7: {
    discoverServerURLs(config: object, callbacks: Callbacks): Promise<object>;
    downloadTest: Test;
    uploadTest: Test;
  };
  export default ndt7;
}
