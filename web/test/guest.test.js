// The app as a guest, in a sandboxed frame on a host page of another origin.
import assert from "node:assert/strict";
import { readFile, stat } from "node:fs/promises";
import { after, test } from "node:test";
import { ask, boxOf, button, colors, host, launch, pageURL, serve, started, train, until } from "./harness.js";

const html = await readFile(new URL(pageURL));
/** @type {string[]} */
const requested = [];
const app = `${await serve((path) => (requested.push(path), html))}courses/week%201/xorscope.html`;
const browser = await launch();
after(() => browser.close());

/** @typedef {import("./harness.js").Page} Page */

/** @param {string} fragment */
const embed = (fragment) => `<iframe sandbox="allow-scripts" width="720" height="400" src="${app}#embed=true&${fragment}"></iframe>`;

/** @param {Page} page */
const epochs = async (page, index = 0) => (await ask(page, index)).run.epochs;

/** @param {Page} page */
async function learns(page, index = 0) {
  const before = await epochs(page, index);
  await until(async () => (await epochs(page, index)) > before);
}

/** @param {Page} page */
const rests = (page) => until(async () => {
  const before = await epochs(page);
  await page.waitForTimeout(1500);
  return before === (await epochs(page));
}, 15);

const slowly = "speed=30";

test("the page is within its size, and shows the app before its program arrives", async () => {
  assert.ok((await stat(new URL(pageURL))).size <= 6_100_000);
  const page = await browser.newPage();
  await page.setContent(html.subarray(0, html.indexOf('id="wasm"')).toString());
  await page.locator("#splash svg:visible").getByText("Decision surface", { exact: true }).waitFor();
  await page.close();
});

test("it asks for nothing else, and leaves the host its focus, wheel and keys", async () => {
  requested.length = 0;
  const page = await host(browser, `<input id="first" autofocus>${embed(slowly)}<input id="last"><div style="height:3000px"></div>`);
  const frame = await started(page);
  const focused = () => page.evaluate(() => document.activeElement?.id);
  assert.equal(await focused(), "first");
  assert.equal(await page.evaluate(() => scrollY), 0);

  assert.equal(await page.frames()[1].evaluate((url) => fetch(url, { mode: "no-cors" }).then(() => "fetched", () => "refused"), app), "refused");
  assert.deepEqual(requested, ["/courses/week%201/xorscope.html"]);
  assert.deepEqual(await page.context().cookies(), []);

  await page.keyboard.press("Tab");
  await frame.locator("#controls :focus").waitFor();
  const prevented = await page.frames()[1].evaluate(() => ["r", "s", "n", "l", "f", "+", "-", "0"].filter((key) =>
    !document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", { key, ctrlKey: true, bubbles: true, cancelable: true }))));
  assert.deepEqual(prevented, []);
  for (let stops = 0; (await focused()) !== "last"; stops++) {
    assert.ok(stops < 60, "Tab is trapped");
    await page.keyboard.press("Tab");
  }

  await page.mouse.move(600, 200);
  await page.mouse.wheel(0, 120);
  await until(() => page.evaluate(() => scrollY > 0), 10);
  await page.close();
});

test("a vertical swipe scrolls the host", async () => {
  const page = await host(browser, `${embed("autoplay=false")}<div style="height:3000px"></div>`, { hasTouch: true });
  const surface = await boxOf((await started(page)).locator("#surface"));
  const touch = await page.context().newCDPSession(page);
  for (const [i, type] of /** @type {const} */ (["touchStart", "touchMove", "touchMove", "touchMove", "touchMove"]).entries()) {
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: surface.x + 100, y: surface.y + 220 - 40 * i }] });
  }
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await until(() => page.evaluate(() => scrollY > 0), 10);
  await page.close();
});

test("a release outside the frame ends a drag", async () => {
  const page = await host(browser, embed("autoplay=false"));
  const pill = await boxOf((await started(page)).locator("#weight-6"));
  await page.mouse.move(pill.x + 20, pill.y + 10);
  await page.mouse.down();
  await page.mouse.move(pill.x + 60, pill.y + 10, { steps: 3 });
  await page.mouse.move(850, 550, { steps: 3 });
  await page.mouse.up();
  const { weights } = (await ask(page)).run;
  assert.notEqual(weights[6], 0.8);
  await page.mouse.move(pill.x - 100, pill.y, { steps: 3 });
  assert.deepEqual((await ask(page)).run.weights, weights);
  await page.close();
});

test("it rests when scrolled away or hidden", async () => {
  const page = await host(browser, `${embed(slowly)}<div style="height:3000px"></div>`);
  await started(page);
  for (const [away, back] of [["scrollTo(0, 2000)", "scrollTo(0, 0)"], ["document.body.hidden = true", "document.body.hidden = false"]]) {
    await learns(page);
    await page.evaluate(away);
    await rests(page);
    await page.evaluate(back);
  }
  await learns(page);
  await page.close();
});

test("a resting frame that is resized, and resized back, is painted again", async () => {
  const page = await host(browser, `${embed("at=5")}<div style="height:3000px"></div>`, { colorScheme: "light" });
  const surface = (await started(page)).locator("#surface");
  const middle = async () => (await colors(page, surface, [[0.3, 0.3]]))[0];
  await page.waitForTimeout(1000);
  const before = await middle();
  for (const action of ["scrollTo(0, 2000)", "frames[0].width = 500", "frames[0].width = 720", "scrollTo(0, 0)"]) {
    await page.evaluate(`{ const frames = document.querySelectorAll("iframe"); ${action} }`);
    await page.screenshot(); // The browser lays out a frame that is out of view only when it must.
    await page.waitForTimeout(300);
  }
  await until(async () => Math.abs((await middle()).red - before.red) < 3, 10);
  await page.close();
});

test("twenty embeds all work when reached, and the first again after them", async () => {
  const page = await host(browser, Array.from({ length: 20 }, (_, i) => `<p style="height:620px">${embed(`${slowly}&hidden=3&seed=${i}`)}</p>`).join(""));
  for (const index of [...Array(20).keys(), 0]) {
    await page.evaluate((index) => document.querySelectorAll("iframe")[index].scrollIntoView(), index);
    await started(page, index);
    await learns(page, index);
    assert.equal((await ask(page, index)).run.setup.replace(/&at=.*/, ""), `hidden=3&seed=${index}`);
  }
  await page.close();
});

test("a lost WebGL context, a resize and a zoom lose nothing, and leave it sharp", async () => {
  const page = await host(browser, embed("trainer=adam&at=20").replace("<iframe", '<iframe name="mine"'));
  const frame = await started(page);
  await button(frame, "Step").click();
  const before = await ask(page);
  assert.deepEqual(before.run, train("trainer=adam&at=21"));
  await page.frames()[1].evaluate(() => {
    Reflect.set(window, "old", true);
    document.querySelector("canvas")?.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext();
  });
  await until(() => page.frames()[1].evaluate(() => !Reflect.has(window, "old")).catch(() => false));
  await started(page);
  assert.deepEqual(await ask(page), before);
  assert.equal(await page.frames()[1].evaluate(() => window.name), "mine");
  await page.close();

  const top = await browser.newPage({ viewport: { width: 900, height: 600 } });
  await top.goto(`${pageURL}#at=21`);
  await top.locator("#splash").waitFor({ state: "hidden" });
  const device = await top.context().newCDPSession(top);
  await device.send("Emulation.setDeviceMetricsOverride", { width: 500, height: 400, deviceScaleFactor: 2, mobile: false });
  await until(() => top.evaluate(() => document.querySelector("canvas")?.width === 1000), 10);
  assert.match(await top.locator("#status").innerText(), /Epoch 21 /);
  await top.close();
});

test("the example course page runs from disk", async () => {
  const page = await browser.newPage();
  await page.goto(new URL("../../docs/course.html", import.meta.url).href);
  await started(page);
  await page.getByText(/^The run is solved/).waitFor({ timeout: 60_000 });
  await page.close();
});
