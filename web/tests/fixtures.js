// The hosts and the visitors that tests are given.

import { test as base, expect } from "@playwright/test";

import { StaticHost } from "./static-host.js";

/** Does what a person does before a journey, and then cuts the network. */
async function takeOffline(page, host) {
  host.isReachable = true;
  await page.goto("./#/games");
  await page.locator(".offline button").click();
  await expect(page.locator(".offline [role=status] > *")).toHaveCount(1);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  host.isReachable = false;
  await page.goto("about:blank");
}

/** Notes a page's errors, and its requests to any other host. */
function watch(page, baseURL, expected, faults) {
  page.on("console", (message) => {
    if (message.type() === "error" && !expected.test(message.text())) faults.push(message.text());
  });
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("request", (request) => {
    const isOurs =
      request.url().includes(new URL(baseURL).origin) ||
      ["about:blank", baseURL].includes(request.url());
    if (!isOurs) faults.push(request.url());
  });
}

export const test = base.extend({
  isSite: [false, { option: true }],
  /** The site's host, in the projects that test the site. */
  host: async ({ isSite }, use) => {
    const host = isSite && (await StaticHost.start());
    await use(host);
    if (host) host.stop();
  },
  baseURL: async ({ baseURL, host }, use) => use(host ? host.url : baseURL),
  /**
   * Opens a page in a browser of its own. A fault in any of its tabs fails the test, unless it is `expected`.
   * A visitor to the site has kept it all and has no network, unless `isNew`.
   */
  visitor: async ({ browser, browserName, baseURL, host }, use) => {
    const faults = [];
    const contexts = [];
    await use(async ({ isNew, ...options } = {}, expected = /^$/) => {
      // Firefox takes a phone's size, but not its manner.
      const manner = browserName === "firefox" && { isMobile: false, hasTouch: false };
      const context = await browser.newContext({ ...options, ...manner });
      contexts.push(context);
      context.on("page", (page) => watch(page, options.baseURL ?? baseURL, expected, faults));
      const page = await context.newPage();
      if (host && !isNew) await takeOffline(page, host);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
  page: async ({ visitor }, use) => use(await visitor()),
});
