// One job of the editor's, in a copy of the game that has no screen, sound or storage.

import { bytesAt, replyImports, replyWith } from "./memory.js";

/** @param {WebAssembly.Module} game */
function importsFor(game) {
  /** @type {Record<string, WebAssembly.ModuleImports>} */
  const imports = {};
  for (const { module, name } of WebAssembly.Module.imports(game)) {
    (imports[module] ??= {})[name] = () => {
      throw new Error(`a worker has no ${name}`);
    };
  }
  /** @type {(message: number, length: number) => void} */
  const post = (message, length) => postMessage(bytesAt(message, length));
  Object.assign(imports.windlass, replyImports, { worker_post: post });
  return imports;
}

/** @param {MessageEvent<{ game: WebAssembly.Module, order: Uint8Array }>} message */
onmessage = async ({ data: { game, order } }) => {
  try {
    const instance = await WebAssembly.instantiate(game, importsFor(game));
    const exports = /** @type {GameExports & WebAssembly.Exports} */ (instance.exports);
    globalThis.wasm_memory = exports.memory;
    replyWith(order);
    exports.windlass_work();
  } finally {
    postMessage(new Uint8Array());
  }
};
