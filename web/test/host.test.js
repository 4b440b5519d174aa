// The messages between the app, in a sandboxed frame, and a host page on another origin.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, serve, serveApp, train, until } from "./harness.js";

const app = await serveApp();
const host = await serve(() => `<script>var heard = []; onmessage = (event) => heard.push(event.data)</script>
  <body style="height: 3000px">
  <iframe sandbox="allow-scripts" allow="gamepad 'none'" width="720" height="400" src="${app}#embed=true&autoplay=false"></iframe>
  <iframe name="stranger" srcdoc="hello"></iframe>`);
const browser = await launch();
after(() => browser.close());

test("a host drives the app", async () => {
  const page = await browser.newPage();
  await page.goto(host);
  /** @param {object} message */
  const send = (message) => page.evaluate((message) => frames[0].postMessage(message, "*"), message);
  const next = () => until(() => page.evaluate(() => Reflect.get(window, "heard").shift()));
  const get = async () => (await send({ xorscope: "get" }), next());

  assert.deepEqual(await next(), { xorscope: "ready" });
  await send({ xorscope: "step" });
  assert.deepEqual(await get(), { xorscope: "state", playing: false, run: train("preset=backprop&at=1") });
  await send({ xorscope: "reset" });
  assert.equal((await get()).run.epochs, 0);
  await send({ xorscope: "play" });
  assert.equal((await get()).playing, true);
  await send({ xorscope: "pause" });
  const paused = await get();
  assert.equal(paused.playing, false);

  /** @type {[object, RegExp][]} */
  const refused = [
    [{ xorscope: "dance" }, /"dance" is not a command/],
    [{ xorscope: 7 }, /must be text/],
    [{ xorscope: "load" }, /needs a setup/],
    [{ xorscope: "load", setup: "rate=-1" }, /rate cannot be "-1"; it takes a number from 0 to 100/],
  ];
  for (const [message, reason] of refused) {
    await send(message);
    assert.match((await next()).message, reason);
  }
  await page.evaluate(() => [1n, null, "play", { other: 1 }].forEach((noise) => frames[0].postMessage(noise, "*")));
  await page.frame("stranger")?.evaluate(() => parent.frames[0].postMessage({ xorscope: "play" }, "*"));
  assert.deepEqual(await get(), paused);

  await send({ xorscope: "load", setup: "hidden=3&speed=max&autoplay=true" });
  assert.deepEqual(await next(), { xorscope: "done", run: train("hidden=3") });
});
