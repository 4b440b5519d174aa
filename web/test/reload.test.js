// What a reload keeps, for whom, and what wins over it.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { ask, button, host, launch, open, openFile, sandboxed, serve, serveApp, started, state, until } from "./harness.js";

const app = await serveApp();
const browser = await launch();
after(() => browser.close());

/** @typedef {import("./harness.js").Page} Page */
const table = "girth,height,kind\n1,2,oak\n2,1,oak\n8,9,elm\n9,7,elm\n9,9,elm\n";

/** @param {Page} page */
async function reload(page) {
  await page.reload();
  await page.locator("#play").waitFor({ timeout: 60_000 });
}

test("a reload brings back the table, the edits and the moment, and an edited address wins", async () => {
  const page = await open(browser, "speed=0.001");
  await openFile(page, "trees.csv", table);
  await page.getByRole("alert").filter({ hasText: "5 points" }).waitFor();
  await button(page, "Step").click();
  await page.locator("#network").press("Enter");
  await page.keyboard.type("7\n");
  await button(page, "Step").click();
  const shown = () => page.locator("#status").innerText();
  const before = await until(async () => /Epoch 2 /.test(await shown()) && page.url().includes("edits=") && shown());
  const address = page.url();

  for (let reloads = 0; reloads < 2; reloads++) {
    await reload(page);
    await until(async () => (await shown()) === before, 20);
    assert.equal(page.url(), address);
  }

  await page.goto(await serve(() => "Another site"));
  assert.deepEqual(await page.evaluate(() => [window.name, sessionStorage.length]), ["", 0]);
  await page.goBack();
  await until(async () => (await shown()) === before);

  await page.goto(address.replace(/#.*/, "#hidden=3&at=4"));
  await until(async () => (await state(page)).run?.epochs === 4);
  await reload(page);
  assert.equal((await state(page)).run.setup, "hidden=3&at=4");
  await page.close();
});

test("an embedded lesson keeps its step when the host reloads, apart from its twin, until its src changes", async () => {
  let lesson = "and-xor";
  const sandbox = "allow-scripts allow-same-origin allow-downloads";
  const embed = () => `<iframe sandbox="${sandbox}" width="720" height="560" src="${app}#embed=true&lesson=${lesson}"></iframe>`;
  const page = await host(browser, () => embed() + embed(), { viewport: { width: 1500, height: 600 } });
  const texts = async () => Promise.all([0, 1].map(async (i) => (await started(page, i)).locator("#lesson-text").textContent()));
  const [first] = await texts();
  await button(await started(page), "Continue").click();
  const moved = await until(async () => (await texts())[0] !== first && texts());
  await page.reload();
  assert.deepEqual(await texts(), moved);
  assert.equal((await texts())[1], first);

  lesson = "stalls";
  await page.reload();
  const [left, right] = await texts();
  assert.equal(left, right);
  await page.close();
});

test("where the host forbids storage, it says so once", async () => {
  const { page, frame } = await sandboxed(browser, "lesson=and-xor");
  const warning = frame.getByRole("alert").filter({ hasText: "a reload will start again" });
  assert.equal(await warning.count(), 0);
  await button(frame, "Continue").click();
  await warning.waitFor();
  await button(frame, "Dismiss").click();
  await button(frame, "Step").click();
  await ask(page);
  await warning.waitFor({ state: "detached" });
  await page.close();
});

test("where the browser has no room for the work, it asks before leaving", async () => {
  const page = await open(browser, "autoplay=false");
  await page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size /= 2) {
      try {
        sessionStorage.setItem(`filler ${size}`, "花".repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
  await openFile(page, "trees.csv", table);
  await button(page, "Step").click();
  const asked = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  await (await asked).dismiss();
  await page.getByRole("alert").filter({ hasText: "save it first" }).waitFor();
  await page.close();
});
