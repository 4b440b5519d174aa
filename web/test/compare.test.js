// Rewinding, races and sweeps, against the command.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { boxOf, button, command, download, ended, launch, open, serveApp, state, train, until } from "./harness.js";

const browser = await launch();
after(() => browser.close());

test("dragging along the curve rewinds exactly, and playing on ends the same", async () => {
  const page = await open(browser, "speed=max");
  const end = await ended(page);
  const curve = await boxOf(page.locator("#timeline"));
  await page.mouse.move(curve.x + curve.width - 20, curve.y + 40);
  await page.mouse.down();
  await page.mouse.move(curve.x + 40, curve.y + 40, { steps: 5 });
  await page.mouse.up();
  const { run } = await state(page);
  assert.ok(run.epochs > 500 && run.epochs < 2000, `it went to epoch ${run.epochs}`);
  assert.deepEqual(run, train(`preset=backprop&at=${run.epochs}`));
  await button(page, "Play").click();
  assert.deepEqual(await ended(page), end);
  await page.close();
});

test("a race has a link, reports what each needed, and opens a run", async () => {
  const page = await open(browser, "hidden=3&view=race&speed=max");
  await page.getByRole("textbox", { name: "Other keys of setup 1" }).fill("rate=2 activation=tanh");
  await page.keyboard.press("Enter");
  await until(() => page.url().includes("race=activation=tanh/trainer=backprop/rate=2;trainer=anneal;trainer=genetic"));
  const annealed = train("hidden=3&trainer=anneal");
  await page.getByRole("button", { name: `2 Simulated annealing: solved, ${annealed.evaluations.toLocaleString("en")} evaluations` }).click();
  assert.deepEqual(await ended(page), annealed);
  await page.close();
});

test("a sweep exports what the command prints, replays a surface, and can be cancelled", async () => {
  const page = await open(browser, "hidden=2&view=seeds&speed=max");
  await page.getByRole("textbox", { name: "Seeds" }).fill("40");
  await page.getByRole("combobox", { name: "Vary", exact: true }).selectOption("hidden");
  await page.getByRole("textbox", { name: "Values of hidden" }).focus();
  await button(page, "Start").click();
  await page.getByText("120 of 120 runs").waitFor();
  assert.equal(await readFile(await download(page, "Export CSV"), "utf8"), command("sweep", "--seeds", "40", "--vary", "hidden=2,3,4"));

  await page.locator("#wall").click({ position: { x: 8, y: 8 } });
  const run = await ended(page);
  assert.equal(run.status, "solved");
  assert.deepEqual(run, train(run.setup));

  await page.evaluate(() => (location.hash = "data=spiral&view=seeds"));
  await button(page, "Start").click();
  await button(page, "Cancel").click();
  await button(page, "Start").waitFor();
  await page.close();
});

/** Runs in the page, and counts what its workers say. */
function countReplies() {
  Reflect.set(window, "Worker", class extends Worker {
    /** @param {string} address */
    constructor(address) {
      super(address);
      this.addEventListener("message", ({ data }) => data && Reflect.set(window, "replies", (Reflect.get(window, "replies") ?? 0) + 1));
    }
  });
  Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 });
}

/** @type {[string, Record<string, string>, boolean][]} */
const hosts = [
  ["in a sandbox, workers share a sweep", { "content-security-policy": "sandbox allow-scripts" }, true],
  ["where a host forbids workers, a sweep carries on", { "content-security-policy": "worker-src 'none'" }, false],
];
for (const [name, headers, shared] of hosts) {
  test(name, async () => {
    const page = await browser.newPage();
    await page.addInitScript(countReplies);
    await page.goto(`${await serveApp(headers)}#hidden=2&view=seeds`);
    await page.locator("#seeds").fill("60", { timeout: 60_000 });
    await button(page, "Start").click();
    const solved = command("sweep", "hidden=2", "--seeds", "60").split(",solved,").length - 1;
    await page.locator("#seeds-progress").getByText("60 of 60 runs").waitFor({ timeout: 60_000 });
    await page.getByText(`solved: ${solved} of 60`).waitFor();
    assert.equal(await page.evaluate(() => Reflect.get(window, "replies") > 0), shared);
    await page.close();
  });
}
