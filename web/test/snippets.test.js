// The snippets of docs/embedding.md, each in its host or in the nearest thing to it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { ask, button, host, launch, serveApp, started, until } from "./harness.js";

const manual = await readFile(new URL("../../docs/embedding.md", import.meta.url), "utf8");
const elsewhere = await serveApp();
const browser = await launch();
after(() => browser.close());

/** Returns the block of code that follows a name in bold. @param {string} name */
function snippet(name) {
  const found = manual.match(new RegExp(`^\\*\\*${name}.*?^(\`{3,})\\w+\n(.*?)^\\1$`, "ms"));
  assert.ok(found, `the manual has no snippet for ${name}`);
  return found[2].replaceAll("https://example.edu/", elsewhere);
}

/** @param {string} program @param {string[]} args @param {string} input */
const through = (program, args, input) => execFileSync(program, args, { input, stdio: "pipe" }).toString();

const showLastLine = "import sys; *lines, last = sys.stdin.read().splitlines(); exec('\\n'.join(lines)); print(eval(last)._repr_html_())";

/** @type {[string, (text: string) => string, string][]} */
const hosts = [
  ["Plain HTML", (text) => text, "preset=anneal"],
  ["Canvas", (text) => text, "data=and"],
  ["Quarto", (text) => through("pandoc", ["--self-contained", "--metadata=title:Notes"], text), "preset=backprop"],
  ["Jupyter", (text) => through("/usr/bin/python3", ["-c", showLastLine], text), "preset=backprop"],
];
for (const [name, render, setup] of hosts) {
  test(`the snippet for ${name} runs`, async () => {
    const page = await host(browser, render(snippet(name)));
    await started(page);
    assert.match((await ask(page)).run.setup, new RegExp(setup));
    await page.close();
  });
}

test("on a reveal.js slide that has been left, it rests and keeps its run", async () => {
  const page = await host(browser, `<link rel="stylesheet" href="/node_modules/reveal.js/dist/reveal.css">
    <div class="reveal"><div class="slides">${snippet("reveal.js")}${"<section>Next</section>".repeat(5)}</div></div>
    <script src="/node_modules/reveal.js/dist/reveal.js"></script><script>Reveal.initialize({ transition: "fade" })</script>`);
  await started(page);
  await page.evaluate(() => frames[0].postMessage({ xorscope: "load", setup: "hidden=3&speed=30" }, "*"));
  const epochs = async () => (await ask(page)).run.epochs;
  await until(epochs);
  await page.evaluate("Reveal.next()");
  const left = await until(async () => {
    const before = await epochs();
    await page.waitForTimeout(1500);
    return before === (await epochs()) && before;
  }, 15);
  await page.evaluate("Reveal.slide(5); Reveal.slide(0)");
  await until(async () => (await epochs()) > Number(left));
  assert.match((await ask(page)).run.setup, /^hidden=3\b/);
  await page.close();
});

test("the script drives the frame", async () => {
  const frame = snippet("Plain HTML").replace("embed=true", "embed=true&speed=max&autoplay=true&target=0&epochs=1000000000");
  const page = await host(browser, `${frame}<script>${snippet("A script")}</script>`);
  await page.waitForEvent("console", { predicate: (message) => /^solved 0\.0\d+$/.test(message.text()), timeout: 90_000 });
  await page.close();
});

test("served by Jupyter, which forbids downloads, a save says so", async () => {
  const page = await browser.newPage();
  await page.goto(`${await serveApp({ "content-security-policy": "sandbox allow-scripts" })}#at=3`);
  await button(page, "Share").click({ timeout: 60_000 });
  await button(page, "PNG").click();
  await page.getByRole("alert").filter({ hasText: "blocks downloads" }).waitFor();
  await button(page, "SVG").click();
  assert.match(await page.getByRole("textbox", { name: "The text of xorscope.svg" }).inputValue(), /^<svg /);
  await page.close();
});
