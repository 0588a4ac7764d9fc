// The globals of macroquad's loader that the page uses.

interface GameExports {
  memory: WebAssembly.Memory;
  main(): void;
  frame(): void;
  resize(width: number, height: number): void;
  windlass_trace(): void;
  windlass_work(): void;
}

interface LoaderPlugin {
  on_init?(): void;
}

declare var wasm_memory: WebAssembly.Memory;
declare var wasm_exports: GameExports;
declare var importObject: WebAssembly.Imports;
declare var plugins: LoaderPlugin[];
/** Draws one frame and asks for the next. */
declare var animation: () => void;
declare function register_plugins(plugins: LoaderPlugin[]): void;
declare function into_sapp_keycode(code: string): number | undefined;
