// Unpacks the program that is stored in the page, and starts it. Each Web Worker runs this same script.

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} message */
function fail(message) {
  element("message").textContent = message;
  element("splash").hidden = false;
  window.xorscopeFailed = () => {}; // The first cause is the one to show.
}

function hasWebGL2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext(); // Browsers allow only a few at once.
  return context !== null;
}

/**
 * Undoes the packing of internal/tools/pack: seven digits in base 116 hold six bytes.
 * @param {HTMLElement} packed
 */
function unpack(packed) {
  const text = new TextEncoder().encode(packed.textContent ?? "");
  const skipped = JSON.parse(packed.dataset.skipped ?? "");
  const digits = new Uint8Array(128);
  for (let code = 0, digit = 0; code < 128; code++) if (!skipped.includes(code)) digits[code] = digit++;
  const view = new DataView(new ArrayBuffer((text.length / 7) * 6));
  for (let from = 0, to = 0; from < text.length; from += 7, to += 6) {
    const high = (digits[text[from]] * 116 + digits[text[from + 1]]) * 116 + digits[text[from + 2]];
    const low = ((digits[text[from + 3]] * 116 + digits[text[from + 4]]) * 116 + digits[text[from + 5]]) * 116 + digits[text[from + 6]];
    const group = high * 116 ** 4 + low;
    view.setUint16(to, group / 2 ** 32);
    view.setUint32(to + 2, group >>> 0);
  }
  return new Uint8Array(view.buffer, 0, Number(packed.dataset.bytes));
}

/** An embed waits until it is reached, so that a page of many stays light and each gets a WebGL context. */
const inView = () => new Promise((reached) => {
  new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && reached(undefined)).observe(document.documentElement);
});

async function start() {
  const script = document.currentScript?.textContent ?? "";
  window.xorscopeFailed = fail;
  if (typeof WebAssembly !== "object") {
    return window.xorscopeFailed("xorscope needs WebAssembly, which this browser lacks or has turned off.");
  }
  if (window.parent !== window) await inView();
  if (!hasWebGL2()) {
    return window.xorscopeFailed("xorscope needs WebGL 2, which this browser lacks or has turned off.");
  }
  // Ebitengine asks for gamepads on every frame, which a host page's policy can make throw.
  navigator.getGamepads = () => [];

  const program = element("wasm");
  const pristine = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));
  window.xorscopePage = (bundle) => {
    /** @type {HTMLElement} */ (pristine.querySelector("#stored")).textContent = bundle;
    return `<!doctype html>\n${pristine.outerHTML}`;
  };
  const packed = new Blob([unpack(program)]).stream();
  program.remove();
  const wasm = new Response(packed.pipeThrough(new DecompressionStream("gzip")), {
    headers: { "content-type": "application/wasm" },
  });
  const go = new Go();
  const { instance, module } = await WebAssembly.instantiateStreaming(wasm, go.importObject);
  let address = "";
  window.xorscopeWorker = () => {
    const worker = new Worker((address ||= URL.createObjectURL(new Blob([script], { type: "text/javascript" }))));
    worker.postMessage(module);
    return worker;
  };
  // A trap, such as a stack overflow, throws from whichever callback was running, and never ends go.run.
  addEventListener("error", ({ error }) => (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) && crashed());
  await go.run(instance).finally(crashed);
}

function crashed() {
  window.xorscopeFailed("xorscope has stopped because of a fault.");
  element("controls").hidden = true;
  element("remedies").hidden = false;
  for (const link of element("remedies").querySelectorAll("a")) {
    link.onclick = (event) => {
      event.preventDefault(); // A link to a fragment would not load the page again.
      window.name = link.dataset.name ?? window.name;
      location.replace(link.href);
      location.reload();
    };
  }
}

/** A worker's first message is the compiled program, and each one after it is a request. An exception tells the page. */
function work() {
  // Ebitengine sets up its canvas as the program starts, though a worker draws nothing. This takes whatever it does.
  /** @type {object} */
  const sink = new Proxy(() => {}, { get: () => sink, apply: () => sink });
  Object.assign(self, { window: sink, document: sink, Document: class { get hidden() { return true; } } });
  onmessage = ({ data }) => {
    const go = new Go();
    go.run(new WebAssembly.Instance(data, go.importObject)).catch(reportError);
    onmessage = ({ data }) => postMessage(self.xorscopeWork(data));
  };
  onmessageerror = () => postMessage(null);
}

if (typeof document === "undefined") work();
else start().catch((error) => window.xorscopeFailed(`xorscope could not start: ${error}`));
