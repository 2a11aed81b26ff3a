// Preloaded, this makes every chunk of the lab's JS downloads take 60 ms, until the process gets SIGUSR2.

const { enqueue } = ReadableStreamDefaultController.prototype;
const never = new Int32Array(new SharedArrayBuffer(4));

ReadableStreamDefaultController.prototype.enqueue = function (chunk) {
  Atomics.wait(never, 0, 0, 60);
  enqueue.call(this, chunk);
};

process.on("SIGUSR2", () => {
  ReadableStreamDefaultController.prototype.enqueue = enqueue;
});
