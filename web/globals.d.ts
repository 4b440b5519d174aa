/** From the Go toolchain's wasm_exec.js, which the bundler puts before the loader. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

interface Window {
  /** Replaces the app with a message. */
  xorscopeFailed(message: string): void;
  /** Returns this page's own HTML, with a bundle stored in it. */
  xorscopePage(bundle: string): string;
  /** Starts the program in a Web Worker. */
  xorscopeWorker(): Worker;
  /** In a worker, answers a request. */
  xorscopeWork(request: Uint8Array): Uint8Array | null;
}
