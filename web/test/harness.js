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
/** @typedef {import("playwright-core").FrameLocator} Frame */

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
 * @param {Record<string, string>} [headers]
 * @returns {Promise<string>} the origin, with a slash
 */
export async function serve(content, headers = {}) {
  const server = createServer(async (request, response) => {
    const path = request.url ?? "/";
    const type = { js: "text/javascript", css: "text/css" }[path.split(".").at(-1) ?? ""] ?? "text/html; charset=utf-8";
    response.writeHead(200, { "content-type": type, ...headers }).end(await content(path));
  }).unref();
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(undefined)));
  return `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`;
}

/** Serves the app at every path of an origin. @param {Record<string, string>} [headers] */
export const serveApp = (headers) => serve(() => readFile(new URL(pageURL)), headers);

/**
 * Opens a host page, whose own site has the app as xorscope.html and the packages of these tests.
 * @param {Browser} browser
 * @param {string | (() => string)} body
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
export async function host(browser, body, options) {
  const page = await browser.newPage({ viewport: { width: 900, height: 600 }, ...options });
  await page.goto(await serve((path) => {
    if (path.startsWith("/node_modules/")) return readFile(new URL(`..${path}`, import.meta.url));
    if (path === "/xorscope.html") return readFile(new URL(pageURL));
    return `<!doctype html>${typeof body === "string" ? body : body()}`;
  }));
  return page;
}

/** Waits for the app in a frame of a host page. @param {Page} page */
export async function started(page, index = 0) {
  const frame = page.locator("iframe").nth(index).contentFrame();
  await frame.locator("#play").waitFor({ timeout: 90_000 });
  await frame.locator("#splash").waitFor({ state: "hidden" });
  return frame;
}

/** Asks a frame how it stands, and again if it was reloading. @param {Page} page @returns {Promise<any>} */
export const ask = (page, index = 0) => until(() => page.evaluate((index) => new Promise((resolve) => {
  addEventListener("message", ({ data, source }) => source === frames[index] && data.xorscope === "state" && resolve(data));
  frames[index].postMessage({ xorscope: "get" }, "*");
  setTimeout(resolve, 3000);
}), index));

/** Opens text in the app as a file. @param {Page | Frame} within @param {string} name @param {string} text */
export const openFile = (within, name, text) =>
  within.locator("#picker").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

/**
 * Opens the whole app in a frame that may only run scripts, on a host page of another origin.
 * @param {Browser} browser
 * @param {string} fragment
 */
export async function sandboxed(browser, fragment) {
  const frame = `<iframe sandbox="allow-scripts" width="1100" height="680" src="${await serveApp()}#${fragment}"></iframe>`;
  const page = await host(browser, frame, { viewport: { width: 1280, height: 720 } });
  return { page, frame: await started(page) };
}

/** @param {Page | Frame} within @param {string} name */
export const button = (within, name) => within.getByRole("button", { name, exact: true });

/** Presses a button, and returns the path of the file that it downloads. @param {Page} page @param {string} name */
export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download", { timeout: 120_000 }), button(page, name).click()]);
  return file.path();
}
