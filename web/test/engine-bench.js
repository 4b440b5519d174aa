// Runs the wasm build of internal/tools/bench in Chromium, and prints what it prints.
// The arguments are the program, Go's wasm_exec.js and a file of workloads.
import { readFile } from "node:fs/promises";
import { setTimeout } from "node:timers/promises";
import { launch, serve } from "./harness.js";

const [program, runtime, workloads] = process.argv.slice(2);
const browser = await launch([]);
const page = await browser.newPage();
page.on("console", (message) => console.log(message.text()));
await page.goto(await serve((path) => (path === "/program" ? readFile(program) : "")));
await page.addScriptTag({ path: runtime });
await setTimeout(1000); // The browser's own start must not compete with a measurement.

// Go has room for only a few kilobytes of arguments.
for (const workload of JSON.parse(await readFile(workloads, "utf8"))) {
  const status = await page.evaluate(async (argument) => {
    const go = new /** @type {any} */ (globalThis).Go();
    let status = 0;
    Object.assign(go, { argv: ["bench", argument], exit: (/** @type {number} */ code) => (status = code) });
    const { instance } = await WebAssembly.instantiate(await (await fetch("/program")).arrayBuffer(), go.importObject);
    await go.run(instance);
    return status;
  }, JSON.stringify([workload]));
  process.exitCode ||= status;
}
await browser.close();
