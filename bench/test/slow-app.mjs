// An app whose async handler holds the JS thread for 20 ms.

export default {
  async fetch() {
    await null;
    for (const end = performance.now() + 20; performance.now() < end; );
    return new Response("ok");
  },
};
