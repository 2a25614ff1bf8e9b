import { afterAll, afterEach, beforeAll, describe, expect } from "vitest";
import { launchChromium } from "../harness/chromium.ts";
import { launchFirefox } from "../harness/firefox.ts";
import { serve } from "../harness/server.ts";
import { guest, STRICT, writeHost } from "./guest.ts";
import { pack, projectWith } from "./installed.ts";

export const CORNERS = "*..*/..../..../....";
export const both =
  "<dropsweeper-mines id=a></dropsweeper-mines><dropsweeper-drops id=b></dropsweeper-drops>";

/** A project with the package installed, its server with the strict policy, and the browser's page. */
export let project;
export let strict;
export let page;
let allowedFaults;

export function inBothBrowsers(tests) {
  beforeAll(async () => {
    project = projectWith(pack());
    strict = await serve(project, { headers: STRICT });
  });
  describe.each([
    ["Chromium", launchChromium],
    ["Firefox", launchFirefox],
  ])("in %s", (name, launch) => {
    let browser;
    beforeAll(async () => {
      browser = await launch();
      page = await browser.newPage();
    });
    afterAll(() => browser.close());
    afterEach(async () => {
      expect((await page.evaluate("faults")).filter((fault) => fault !== allowedFaults)).toEqual([]);
    });
    tests(name);
  });
}

/** Returns the elements with the ids a, b and c. */
export async function host(body, { server = strict, allow, ...options } = {}) {
  allowedFaults = allow;
  writeHost(project, body, options);
  await page.goto(server.url);
  return ["#a", "#b", "#c"].map((id) => guest(page, id));
}

export const heard = (type) => page.evaluate(`heard.filter((event) => event.type === "${type}")`);
