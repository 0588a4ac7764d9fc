// The editor's Solve and Playtest, each in a worker. The other side is src/host/web/worker.rs.

import { bytesAt, replyWith } from "./memory.js";

/** @type {Map<number, { worker?: Worker, messages: Uint8Array[] }>} */
const jobs = new Map();
let started = 0;

/** @param {WebAssembly.Module} game */
export const jobImports = (game) => ({
  /** @type {(order: number, length: number) => number} */
  worker_start(order, length) {
    /** @type {Uint8Array[]} */
    const messages = [];
    const end = () => messages.push(new Uint8Array());
    let worker;
    try {
      worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      worker.onmessage = ({ data }) => messages.push(data);
      worker.onerror = end;
      worker.postMessage({ game, order: bytesAt(order, length) });
    } catch {
      // A sandboxed frame may start no worker. The editor says that the job failed.
      end();
    }
    jobs.set(++started, { worker, messages });
    return started;
  },
  /** @param {number} job */
  worker_read(job) {
    const message = jobs.get(job)?.messages.shift();
    if (message) replyWith(message);
    return Boolean(message);
  },
  /** @param {number} job */
  worker_end(job) {
    jobs.get(job)?.worker?.terminate();
    jobs.delete(job);
  },
  worker_post() {
    throw new Error("only a worker posts");
  },
});
