// Times the built page in Chromium, and prints a table. Arguments pick rows by a word in their name.
// The row for memory takes half an hour, and runs only when it is named.
import { button, command, download, ended, launch, open, pageURL, state, until } from "./harness.js";

/** Runs in the page: notes how long each animation frame's callback takes, and its draw calls. */
function instrument() {
  /** @type {{start: number, time: number, draws: number}[]} */
  const frames = [];
  let draws = 0;
  const { drawElements } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.drawElements = function (...args) {
    draws++;
    drawElements.apply(this, args);
  };
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) => request((now) => {
    const start = performance.now();
    callback(now);
    frames.push({ start, time: performance.now() - start, draws });
    draws = 0;
  });
  Object.assign(window, { timedFrames: frames });
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...args) => {
    const source = await instantiateStreaming(...args);
    Object.assign(window, { wasmMemory: source.instance.exports.mem });
    return source;
  };
}

/** @typedef {import("./harness.js").Page} Page */

/**
 * @param {Page} page
 * @param {number} seconds
 * @returns {Promise<{start: number, time: number, draws: number}[]>}
 */
async function framesDuring(page, seconds) {
  const take = () => page.evaluate(() => Reflect.get(window, "timedFrames").splice(0));
  await take();
  await page.waitForTimeout(1000 * seconds);
  return take();
}

/** @param {number[]} values @param {number} share */
const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

/** One update a frame moves every picture, at next to no cost in training. @param {Page} page */
async function frameCost(page) {
  await page.waitForTimeout(5000);
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  const frames = (await framesDuring(page, 8)).filter((frame) => frame.draws > 0);
  /** @type {{name: string, tdur?: number}[]} */
  const events = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  // A software renderer takes the cores from the page in mid-frame, which the clock counts and the thread's own time does not.
  const own = events.flatMap(({ name, tdur }) => (name === "FireAnimationFrame" && tdur ? [tdur / 1000] : []));
  /** @param {number[]} times */
  const spread = (times) => `${percentile(times, 0.5).toFixed(1)} ms median, ${percentile(times, 0.95).toFixed(1)} at p95`;
  return `thread ${spread(own)}; clock ${spread(frames.map((frame) => frame.time))}; ${Math.max(...frames.map((frame) => frame.draws))} draw calls`;
}

/** @param {Page} page */
async function drawsAtRest(page) {
  await page.waitForTimeout(3000);
  return `${(await framesDuring(page, 2)).reduce((sum, frame) => sum + frame.draws, 0)} draw calls in 2 s`;
}

/** @param {Page} page */
async function throughput(page) {
  await page.waitForTimeout(1500);
  const before = (await state(page)).run.epochs;
  const start = performance.now();
  const frames = await framesDuring(page, 5);
  const seconds = (performance.now() - start) / 1000;
  const epochs = (await state(page)).run.epochs - before;
  return `${Math.round(epochs / seconds)} epochs/s, longest frame ${Math.max(...frames.map((frame) => frame.time)).toFixed(0)} ms`;
}

/** @param {Page} page */
async function longestFrame(page) {
  await page.waitForTimeout(2000);
  return `longest frame ${Math.max(...(await framesDuring(page, 5)).map((frame) => frame.time)).toFixed(0)} ms`;
}

/** @param {Page} page */
async function timeToEnd(page) {
  const start = performance.now();
  await page.evaluate(() => postMessage({ xorscope: "play" }, "*"));
  const run = await ended(page);
  return `${((performance.now() - start) / 1000).toFixed(1)} s, ${run.status} at epoch ${run.epochs}`;
}

/** @param {Page} page */
async function seekTime(page) {
  await ended(page);
  await page.locator("#timeline").focus();
  const times = await page.evaluate(() => Array.from({ length: 15 }, () => {
    const start = performance.now();
    document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft", shiftKey: true, bubbles: true }));
    return performance.now() - start;
  }));
  if ((await page.locator("#state").textContent()) === "Seeking") throw new Error("a seek outlasted its key press");
  return `${Math.max(...times).toFixed(1)} ms at worst`;
}

/** @param {Page} page */
async function loadLargestTable(page) {
  const rows = Array.from({ length: 100_000 }, (_, i) => `${Math.sin(i)},${Math.cos(3 * i)},${i % 2},${"x".repeat(150)}`);
  await page.locator("#picker").setInputFiles({ name: "large.csv", mimeType: "text/csv", buffer: Buffer.from(rows.join("\n")) });
  const start = performance.now();
  await button(page, "Use these columns").waitFor();
  const preview = performance.now() - start;
  await button(page, "Use these columns").click();
  await until(() => page.locator("#score-Training").count());
  return `preview after ${(preview / 1000).toFixed(1)} s; training, ${await longestFrame(page)}`;
}

/** Presses the button of each export, and times the longest wait for a frame until its file arrives. @param {Page} page */
async function exportTime(page) {
  await page.waitForTimeout(2000);
  await button(page, "Share").click();
  const results = [];
  for (const name of ["PNG", "SVG", "GIF", "Single file"]) {
    await framesDuring(page, 0);
    const start = performance.now();
    await download(page, name);
    const times = await page.evaluate(() => Reflect.get(window, "timedFrames").map((/** @type {{time: number}} */ frame) => frame.time));
    results.push(`${name} ${((performance.now() - start) / 1000).toFixed(1)} s (${Math.max(0, ...times).toFixed(0)} ms)`);
  }
  return results.join(", ");
}

/** Runs flat out for half an hour, and reads the memory that Go and JavaScript hold every five minutes. @param {Page} page */
async function memory(page) {
  const inspector = await page.context().newCDPSession(page);
  const readings = [];
  for (let minutes = 0; minutes < 30; minutes += 5) {
    for (let second = 0; second < 300; second += 10) await framesDuring(page, 10);
    await inspector.send("HeapProfiler.collectGarbage");
    const wasm = await page.evaluate(() => Reflect.get(window, "wasmMemory").buffer.byteLength);
    readings.push(`${(wasm / 2 ** 20).toFixed(0)} + ${((await inspector.send("Runtime.getHeapUsage")).usedSize / 2 ** 20).toFixed(1)}`);
  }
  return `${readings.join(", ")} MB, at epoch ${(await state(page)).run.epochs}`;
}

/** @param {Page} page @returns {Promise<number>} seconds */
async function sweepOnce(page) {
  await page.waitForTimeout(1000);
  return page.evaluate(async () => {
    const start = performance.now();
    const control = /** @type {HTMLElement} */ (document.getElementById("seeds-start"));
    control.click();
    do await new Promise((later) => setTimeout(later, 20));
    while (control.textContent !== "Cancel");
    do await new Promise((later) => setTimeout(later, 20));
    while (control.textContent === "Cancel");
    return (performance.now() - start) / 1000;
  });
}

/** Times the first sweep of a visit, and then a second. @param {Page} page */
async function sweepTime(page) {
  const [first, second] = [await sweepOnce(page), await sweepOnce(page)];
  return `${first.toFixed(1)} s, then ${second.toFixed(1)} s; ${(await page.locator("#seeds-summary").textContent())?.split(":")[0]}`;
}

/** The command gives the same rows, and so says how many points the sweep trained on. @param {Page} page */
async function sweepRate(page) {
  await page.locator("#seeds").fill("10000");
  await page.keyboard.press("Enter");
  const [header, ...runs] = command("sweep", "--seeds", "10000").trim().split("\n").map((row) => row.split(","));
  const points = runs.reduce((sum, run) => sum + 4 * Number(run[header.indexOf("evaluations")]), 0);
  const seconds = await sweepOnce(page);
  return `${seconds.toFixed(1)} s, ${(points / seconds / 1e6).toFixed(1)} million points/s`;
}

/** Compares the time until the first frame is on screen with that of an empty program, packed the same way. */
async function startTime() {
  /** @type {{drawn: number, shown: number}[][]} */
  const times = [[], []];
  for (let round = 0; round < 7; round++) {
    for (const [i, url] of [pageURL, new URL("../../bin/empty.html", import.meta.url).href].entries()) {
      const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
      // The splash is hidden once the first frame is drawn. The browser gives another frame once it has shown that one.
      await page.addInitScript(() => new MutationObserver((_, observer) => {
        const drawn = performance.now();
        observer.disconnect();
        requestAnimationFrame(() => Reflect.set(window, "started", { drawn, shown: performance.now() }));
      }).observe(document, { subtree: true, attributeFilter: ["hidden"] }));
      await page.goto(url);
      await page.waitForTimeout(1500);
      times[i].push(await until(() => page.evaluate(() => Reflect.get(window, "started"))));
      await page.close();
    }
  }
  return /** @type {const} */ (["drawn", "shown"]).map((event) => {
    const [ours, empty] = times.map((list) => percentile(list.map((time) => time[event]), 0.5));
    return `${event} at ${ours.toFixed(0)} ms, ${(ours / empty).toFixed(2)}x an empty program's ${empty.toFixed(0)}`;
  }).join("; ");
}

const endless = "target=0&epochs=1000000000";
const playground = `data=quadrants&points=250&test=0&activation=tanh&output=tanh&loss=squared&batch=10&shuffle=false&rate=0.03&${endless}`;
const deep = "hidden=8,8,8,8,8,8";
const largest = "hidden=64,64,64,64,64,64,64,64";

/** @type {[string, string, (page: Page) => Promise<string>][]} */
const rows = [
  ["frame: first screen", "speed=60", frameCost],
  ["frame: 6 x 8 network", `data=circle&${deep}&speed=3&${endless}`, frameCost],
  ...["weights", "step", "hidden", "landscape", "race"].map((view) => /** @type {[string, string, typeof longestFrame]} */ (
    [`view: ${view}, on the spirals`, `preset=spirals&tolerance=off&view=${view}`, longestFrame])),
  ["frame: paused", "at=1200", drawsAtRest],
  ["frame: finished", "speed=max", drawsAtRest],
  ["max: xor", `preset=backprop&speed=max&${endless}`, throughput],
  ["max: small", `${playground}&hidden=4,2&speed=max`, throughput],
  ["max: deep", `${playground}&${deep}&speed=max`, throughput],
  ["max: 8 x 64, one batch of 100,000", `data=circle&points=100000&${largest}&batch=all&speed=max`, longestFrame],
  ["max: 8 x 64, genetic", `data=circle&${largest}&trainer=genetic&population=60&speed=max`, longestFrame],
  ["max: preset spirals", "preset=spirals&speed=max&autoplay=false", timeToEnd],
  ["max: preset digits, to 97% on test", "preset=digits&epochs=7&speed=max&autoplay=false", timeToEnd],
  ["auto: preset backprop", "autoplay=false", timeToEnd],
  ["auto: preset anneal", "preset=anneal&autoplay=false", timeToEnd],
  ["seek: preset backprop", "speed=max", seekTime],
  ["seek: preset spirals", "preset=spirals&speed=max", seekTime],
  ["sweep: 1,000 seeds", "view=seeds", sweepTime],
  ["sweep: 10,000 seeds", "view=seeds", sweepRate],
  ["sweep: 1,000 seeds, annealing", "preset=anneal&view=seeds", sweepTime],
  ["sweep: 1,000 seeds, genetic", "preset=genetic&view=seeds", sweepTime],
  ["sweep: 1,000 seeds, circle", "data=circle&view=seeds", sweepTime],
  ["export: XOR", "speed=max", exportTime],
  ["export: 5,000 points, 40 x 20", "data=spiral&points=5000&hidden=40,20&speed=max", exportTime],
  ["start: first frame", "autoplay=false", startTime],
  ["table: 100,000 rows, 19 MB", "autoplay=false&speed=max", loadLargestTable],
];

const words = process.argv.slice(2);
if (words.includes("memory")) rows.push(["memory: 30 minutes at max", `${playground}&hidden=4,2&speed=max`, memory]);
const browser = await launch();
for (const [name, setup, measure] of rows) {
  if (words.length > 0 && !words.some((word) => name.includes(word))) continue;
  const page = await open(browser, setup, {}, instrument);
  console.log(name.padEnd(36), await measure(page));
  await page.close();
}
await browser.close();
