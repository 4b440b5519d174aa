// The page learns, shows it, and agrees with the command.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { boxOf, colors, ended, launch, open, pageURL, state, train, until } from "./harness.js";

const browser = await launch();
after(() => browser.close());

// Beside each corner point, on the outer side: (0,0), (0,1), (1,0), (1,1).
const corners = [[0.03, 0.97], [0.03, 0.03], [0.97, 0.97], [0.97, 0.03]];

/** @param {import("./harness.js").Page} page */
async function cornerClasses(page) {
  const seen = await colors(page, page.locator("#surface"), corners);
  return seen.map(({ red, blue }) => (blue - red > 60 ? 1 : red - blue > 60 ? 0 : "neither")).join();
}

for (const [preset, colorScheme] of /** @type {const} */ ([["backprop", "light"], ["anneal", "dark"]])) {
  test(`preset ${preset} learns XOR by itself, and the surface shows it`, async () => {
    const page = await open(browser, `preset=${preset}&autoplay=false`, { colorScheme });
    assert.notEqual(await cornerClasses(page), "0,1,1,0");
    await page.getByRole("button", { name: "Play" }).click();
    const run = await ended(page);
    assert.equal(run.status, "solved");
    assert.deepEqual(run, train("--preset", preset));
    await until(async () => (await cornerClasses(page)) === "0,1,1,0", 10);
    assert.match(await page.locator("#status").innerText(), /^Solved · .* 4 of 4 right$/);
    await page.close();
  });
}

test("it opens already learning, and asks for nothing but its own file", async () => {
  const page = await browser.newPage();
  /** @type {string[]} */
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(pageURL);
  await page.getByRole("button", { name: "Pause" }).waitFor();
  await until(async () => (await state(page)).run.epochs > 50);
  assert.deepEqual(requests, [pageURL]);
  await page.close();
});

test("every trainer gives the same bits in the page as in the command", async () => {
  const page = await open(browser, "autoplay=false");
  for (const trainer of ["backprop", "adam", "rprop", "anneal", "genetic", "hillclimb"]) {
    for (const data of ["hidden=3&seed=7&epochs=40", "data=moons&noise=0.2&hidden=7,3&features=x1,x2,sinx1&epochs=3"]) {
      const setup = `${data}&trainer=${trainer}&target=0`;
      await page.evaluate((setup) => postMessage({ xorscope: "load", setup: `${setup}&speed=max&autoplay=true` }, "*"), setup);
      const untried = { remedy: "", remedyTried: false }; // The page leaves out a remedy that is slow to try.
      assert.deepEqual({ ...(await ended(page)), ...untried }, { ...train(setup), ...untried }, setup);
    }
  }
  await page.close();
});

test("once it has finished it draws nothing", async () => {
  const page = await open(browser, "speed=max", {}, () => {
    const { drawElements } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.drawElements = function (...args) {
      Reflect.set(window, "draws", (Reflect.get(window, "draws") ?? 0) + 1);
      drawElements.apply(this, args);
    };
  });
  await ended(page);
  const draws = () => page.evaluate(() => Reflect.get(window, "draws"));
  await until(async () => {
    const before = await draws();
    await page.waitForTimeout(1000);
    return before > 0 && before === (await draws());
  }, 20);
  await page.close();
});

test("pointing sends a point through the network, and reads the curve exactly", async () => {
  const page = await open(browser, "speed=max");
  const run = await ended(page);
  const surface = await boxOf(page.locator("#surface"));
  await page.mouse.move(surface.x + 0.09 * surface.width, surface.y + 0.09 * surface.height);
  await page.getByText("(0, 1) → 0.989").waitFor({ state: "attached" });
  const curve = await boxOf(page.locator("#timeline"));
  await page.mouse.move(curve.x + curve.width - 2, curve.y + 30);
  await page.getByText(`RMS error ${run.rms}`).waitFor({ state: "attached" });
  await page.close();
});

test("a run that overflows says so, in finite numbers", async () => {
  const page = await open(browser, "activation=linear&output=linear&rate=50&speed=max");
  const run = await ended(page);
  assert.equal(run.status, "diverged");
  await page.getByRole("alert").filter({ hasText: run.diagnosis }).waitFor();
  assert.doesNotMatch(await page.locator("#controls").innerText(), /NaN|Inf/);
  await page.close();
});

/** @type {[string, () => void][]} */
const lacks = [
  ["WebAssembly", () => Reflect.deleteProperty(window, "WebAssembly")],
  ["WebGL 2", () => Reflect.set(HTMLCanvasElement.prototype, "getContext", () => null)],
];
for (const [feature, remove] of lacks) {
  test(`without ${feature} it says so`, async () => {
    const page = await browser.newPage();
    await page.addInitScript(remove);
    await page.goto(pageURL);
    await page.getByText(`xorscope needs ${feature}`).waitFor();
    await page.close();
  });
}
