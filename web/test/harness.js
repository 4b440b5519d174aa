// Opens the built page in real Chromium, for the tests and the benchmark.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").Browser} Browser */

export const pageURL = new URL("../../dist/xorscope.html", import.meta.url).href;
const commandPath = fileURLToPath(new URL("../../bin/xorscope", import.meta.url));

/** @param {string[]} [flags] */
export function launch(flags = ["--enable-unsafe-swiftshader"]) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const executablePath = process.env.CHROMIUM ?? folders.map((folder) => join(folder, "chromium")).find(existsSync);
  if (!executablePath) throw new Error("Chromium is missing: apt-get install chromium, or set CHROMIUM to its path");
  const quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"];
  return chromium.launch({ executablePath, args: [...quiet, ...flags] });
}

/**
 * Opens the app and waits for its first frame.
 * @param {Browser} browser
 * @param {string} fragment
 * @param {import("playwright-core").BrowserContextOptions} [options]
 * @param {() => void} [beforeLoad] runs in the page before the app does
 */
export async function open(browser, fragment, options = {}, beforeLoad) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, ...options });
  page.on("pageerror", (error) => console.error(error));
  page.on("console", (message) => /panic|goroutine|\.go:/.test(message.text()) && console.error(message.text()));
  if (beforeLoad) await page.addInitScript(beforeLoad);
  await page.goto(`${pageURL}#${fragment}`);
  await page.locator("#splash").waitFor({ state: "hidden", timeout: 60_000 });
  return page;
}

/**
 * Asks the app how it stands. With no host, the page is its own parent.
 * @param {Page} page
 * @returns {Promise<{playing: boolean, run: any}>}
 */
export function state(page) {
  return page.evaluate(() => new Promise((resolve) => {
    addEventListener("message", function hear({ data }) {
      if (data.xorscope !== "state") return;
      removeEventListener("message", hear);
      resolve(data);
    });
    postMessage({ xorscope: "get" }, "*");
  }));
}

/**
 * Repeats a look until it gives something true.
 * @template T
 * @param {() => T | Promise<T>} look
 * @returns {Promise<NonNullable<T>>}
 */
export async function until(look, seconds = 60) {
  for (const deadline = Date.now() + 1000 * seconds; Date.now() < deadline; ) {
    const found = await look();
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  throw new Error(`gave up waiting for ${look}`);
}

/** Waits for the run to end, and returns its report. @param {Page} page */
export const ended = (page) => until(async () => {
  const { run } = await state(page);
  return run.status !== "learning" && run;
});

/** Returns what the command prints. @param {string[]} args */
export const command = (...args) => execFileSync(commandPath, args, { stdio: "pipe" }).toString();

/** @param {string[]} args */
export const train = (...args) => JSON.parse(command("train", "--json", ...args));

/**
 * Returns the screen's colour at places in a box, each given as shares of its width and height.
 * @param {Page} page
 * @param {import("playwright-core").Locator} locator
 * @param {number[][]} places
 */
export async function colors(page, locator, places) {
  const box = await boxOf(locator);
  const { data, width } = PNG.sync.read(await page.screenshot({ scale: "css" }));
  return places.map(([x, y]) => {
    const at = 4 * (Math.round(box.y + y * box.height) * width + Math.round(box.x + x * box.width));
    return { red: data[at], green: data[at + 1], blue: data[at + 2] };
  });
}

/** @param {import("playwright-core").Locator} locator */
export async function boxOf(locator) {
  const box = await locator.boundingBox();
  if (!box) throw new Error(`${locator} is not on screen`);
  return box;
}

/**
 * Serves pages on a loopback origin of their own, until the process ends.
 * @param {(path: string) => string | Buffer | Promise<string | Buffer>} content
 * @returns {Promise<string>} the origin, with a slash
 */
export async function serve(content) {
  const server = createServer(async (request, response) => {
    const path = request.url ?? "/";
    const type = { js: "text/javascript", css: "text/css" }[path.split(".").at(-1) ?? ""] ?? "text/html; charset=utf-8";
    response.writeHead(200, { "content-type": type }).end(await content(path));
  }).unref();
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(undefined)));
  return `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`;
}

/**
 * Opens the whole app in a frame that may only run scripts, on a host page of another origin.
 * @param {Browser} browser
 * @param {string} fragment
 */
export async function sandboxed(browser, fragment) {
  const app = await serve(() => readFile(new URL(pageURL)));
  const page = await browser.newPage();
  await page.goto(await serve(() => `<iframe sandbox="allow-scripts" width="1100" height="680" src="${app}#${fragment}"></iframe>`));
  return { page, frame: page.locator("iframe").contentFrame() };
}

/** @param {Page | import("playwright-core").FrameLocator} within @param {string} name */
export const button = (within, name) => within.getByRole("button", { name, exact: true });

/** Presses a button, and returns the path of the file that it downloads. @param {Page} page @param {string} name */
export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download", { timeout: 120_000 }), button(page, name).click()]);
  return file.path();
}
