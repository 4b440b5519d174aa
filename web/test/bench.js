// Times the built page in Chromium, and prints a table. Arguments pick rows by a word in their name.
import { ended, launch, open, state, until } from "./harness.js";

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
  await page.waitForTimeout(3000);
  const frames = (await framesDuring(page, 8)).filter((frame) => frame.draws > 0);
  const times = frames.map((frame) => frame.time);
  const draws = Math.max(...frames.map((frame) => frame.draws));
  return `${percentile(times, 0.5).toFixed(1)} ms median, ${percentile(times, 0.95).toFixed(1)} ms at p95, ${draws} draw calls`;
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
  await page.getByRole("button", { name: "Use these columns" }).waitFor();
  const preview = performance.now() - start;
  await page.getByRole("button", { name: "Use these columns" }).click();
  await until(() => page.locator("#score-Training").count());
  return `preview after ${(preview / 1000).toFixed(1)} s; training, ${await longestFrame(page)}`;
}

const endless = "target=0&epochs=1000000000";
const playground = `data=quadrants&points=250&test=0&activation=tanh&output=tanh&loss=squared&batch=10&shuffle=false&rate=0.03&${endless}`;
const deep = "hidden=8,8,8,8,8,8";
const largest = "hidden=64,64,64,64,64,64,64,64";

/** @type {[string, string, (page: Page) => Promise<string>][]} */
const rows = [
  ["frame: first screen", "speed=60", frameCost],
  ["frame: 6 x 8 network", `data=circle&${deep}&speed=3&${endless}`, frameCost],
  ["frame: paused", "at=1200", drawsAtRest],
  ["frame: finished", "speed=max", drawsAtRest],
  ["max: xor", `preset=backprop&speed=max&${endless}`, throughput],
  ["max: small", `${playground}&hidden=4,2&speed=max`, throughput],
  ["max: deep", `${playground}&${deep}&speed=max`, throughput],
  ["max: 8 x 64, one batch of 100,000", `data=circle&points=100000&${largest}&batch=all&speed=max`, longestFrame],
  ["max: 8 x 64, genetic", `data=circle&${largest}&trainer=genetic&population=60&speed=max`, longestFrame],
  ["max: preset spirals", "preset=spirals&speed=max&autoplay=false", timeToEnd],
  ["auto: preset backprop", "autoplay=false", timeToEnd],
  ["auto: preset anneal", "preset=anneal&autoplay=false", timeToEnd],
  ["seek: preset backprop", "speed=max", seekTime],
  ["seek: preset spirals", "preset=spirals&speed=max", seekTime],
  ["table: 100,000 rows, 19 MB", "autoplay=false&speed=max", loadLargestTable],
];

const words = process.argv.slice(2);
const browser = await launch();
for (const [name, setup, measure] of rows) {
  if (words.length > 0 && !words.some((word) => name.includes(word))) continue;
  const page = await open(browser, setup, {}, instrument);
  console.log(name.padEnd(36), await measure(page));
  await page.close();
}
await browser.close();
