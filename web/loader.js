// Unpacks the program that is stored in the page, and starts it.

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} message */
window.xorscopeFailed = (message) => {
  element("message").textContent = message;
  element("splash").hidden = false;
  window.xorscopeFailed = () => {}; // The first cause is the one to show.
};

function hasWebGL2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext(); // Browsers allow only a few at once.
  return context !== null;
}

/** @param {string} base64 */
function decode(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

async function start() {
  if (typeof WebAssembly !== "object") {
    return window.xorscopeFailed("xorscope needs WebAssembly, which this browser lacks or has turned off.");
  }
  if (!hasWebGL2()) {
    return window.xorscopeFailed("xorscope needs WebGL 2, which this browser lacks or has turned off.");
  }
  // Ebitengine asks for gamepads on every frame, which a host page's policy can make throw.
  navigator.getGamepads = () => [];

  const stored = element("wasm");
  const packed = new Blob([decode(stored.textContent ?? "")]).stream();
  stored.remove();
  const wasm = new Response(packed.pipeThrough(new DecompressionStream("gzip")), {
    headers: { "content-type": "application/wasm" },
  });
  const go = new Go();
  const { instance } = await WebAssembly.instantiateStreaming(wasm, go.importObject);
  await go.run(instance);
  window.xorscopeFailed("xorscope has stopped because of a fault. Reload the page to start the same setup again.");
}

start().catch((error) => window.xorscopeFailed(`xorscope could not start: ${error}`));
