// The page starts and learns in Firefox and in WebKit, which both need a display for WebGL.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { serve, serveApp, train, until } from "./harness.js";

const app = await serveApp();

/** Serves a page that embeds the app, and hears its report. */
async function hostPage() {
  let report = "";
  const host = await serve((path) => {
    if (path.startsWith("/done?")) report = decodeURIComponent(path.slice("/done?".length));
    return `<iframe sandbox="allow-scripts" width="720" height="400" src="${app}#embed=true&speed=max"></iframe>
      <script>onmessage = ({ data }) => data.run && fetch("/done?" + encodeURIComponent(JSON.stringify(data.run)))</script>`;
  });
  return { host, heard: async () => JSON.parse(await until(() => report, 180)) };
}

/**
 * Runs a program on a display of its own, until the test ends.
 * @param {import("node:test").TestContext} t
 * @param {string} debian its package
 * @param {string[]} words
 */
function onDisplay(t, debian, ...words) {
  for (const tool of [words[0], "xvfb-run"]) {
    assert.ok(!spawnSync(tool, ["--help"]).error, `${tool} is missing: apt-get install ${debian} xvfb xauth`);
  }
  const program = spawn("xvfb-run", ["-a", ...words], { detached: true, stdio: "ignore" });
  t.after(() => process.kill(-Number(program.pid)));
}

/** @returns {Promise<number>} */
const freePort = () => new Promise((found) => {
  const server = createServer().listen(0, "127.0.0.1", () => {
    const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
    server.close(() => found(port));
  });
});

test("WebKit learns XOR, to the same bits", async (t) => {
  const { host, heard } = await hostPage();
  const port = await freePort();
  onDisplay(t, "webkit2gtk-driver", "WebKitWebDriver", `--port=${port}`);
  /** @param {string} path @param {object} body */
  const drive = async (path, body) =>
    (await (await fetch(`http://127.0.0.1:${port}/${path}`, { method: "POST", body: JSON.stringify(body) })).json()).value;
  const { sessionId, message } = await until(() => drive("session", { capabilities: {} }).catch(() => null));
  assert.ok(sessionId, message);
  await drive(`session/${sessionId}/url`, { url: host });
  assert.deepEqual(await heard(), train("--preset", "backprop"));

  // A race ends only once its workers, or else the page's own core, have answered.
  await drive(`session/${sessionId}/url`, { url: `${app}#hidden=3&view=race&speed=max` });
  const script = "return document.getElementById('result-2')?.textContent ?? ''";
  const result = `solved, ${train("hidden=3&trainer=anneal").evaluations.toLocaleString("en")} evaluations`;
  await until(async () => String(await drive(`session/${sessionId}/execute/sync`, { script, args: [] })).includes(result), 120);
});

test("Firefox learns XOR, to the same bits", async (t) => {
  const { host, heard } = await hostPage();

  // Everything but loopback goes to a proxy that is this test's own server, so Firefox calls nobody.
  const profile = await mkdtemp(join(tmpdir(), "xorscope-"));
  const port = Number(new URL(host).port);
  const preferences = {
    "webgl.force-enabled": true,
    "network.proxy.type": 1, "network.proxy.failover_direct": false, "network.proxy.allow_bypass": false,
    "network.proxy.http": "127.0.0.1", "network.proxy.http_port": port,
    "network.proxy.ssl": "127.0.0.1", "network.proxy.ssl_port": port,
    "network.dns.disabled": true, "network.captive-portal-service.enabled": false, "network.connectivity-service.enabled": false,
    "datareporting.policy.dataSubmissionEnabled": false,
    "browser.aboutwelcome.enabled": false, "browser.preonboarding.enabled": false,
  };
  const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
  await writeFile(join(profile, "user.js"), lines);
  onDisplay(t, "firefox-esr", "firefox-esr", "--no-remote", "--profile", profile, host);
  t.after(() => rm(profile, { recursive: true, maxRetries: 10, retryDelay: 300 }));
  assert.deepEqual(await heard(), train("--preset", "backprop"));
});
