// The page starts and learns in Firefox, which needs a display for WebGL.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pageURL, serve, train, until } from "./harness.js";

test("Firefox learns XOR, to the same bits", async (t) => {
  for (const [tool, debian] of [["firefox-esr", "firefox-esr"], ["xvfb-run", "xvfb xauth"]]) {
    assert.ok(!spawnSync(tool, ["--help"]).error, `${tool} is missing: apt-get install ${debian}`);
  }
  const app = await serve(() => readFile(new URL(pageURL)));
  let report = "";
  const host = await serve((path) => {
    if (path.startsWith("/done?")) report = decodeURIComponent(path.slice("/done?".length));
    return `<iframe sandbox="allow-scripts" width="720" height="400" src="${app}#embed=true&speed=max"></iframe>
      <script>onmessage = ({ data }) => data.run && fetch("/done?" + encodeURIComponent(JSON.stringify(data.run)))</script>`;
  });

  // Everything but loopback goes to a proxy that is this test's own server, so Firefox calls nobody.
  const profile = await mkdtemp(join(tmpdir(), "xorscope-"));
  const port = Number(new URL(host).port);
  const preferences = {
    "webgl.force-enabled": true, "network.proxy.type": 1, "network.proxy.failover_direct": false, "network.proxy.allow_bypass": false,
    "network.proxy.http": "127.0.0.1", "network.proxy.http_port": port, "network.proxy.ssl": "127.0.0.1", "network.proxy.ssl_port": port,
    "network.dns.disabled": true, "network.captive-portal-service.enabled": false, "network.connectivity-service.enabled": false,
    "datareporting.policy.dataSubmissionEnabled": false, "browser.aboutwelcome.enabled": false, "browser.preonboarding.enabled": false,
  };
  await writeFile(join(profile, "user.js"), Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`));
  const firefox = spawn("xvfb-run", ["-a", "firefox-esr", "--no-remote", "--profile", profile, host], { detached: true, stdio: "ignore" });
  t.after(async () => {
    process.kill(-Number(firefox.pid));
    await rm(profile, { recursive: true, maxRetries: 10, retryDelay: 300 });
  });
  assert.deepEqual(JSON.parse(await until(() => report, 120)), train("--preset", "backprop"));
});
