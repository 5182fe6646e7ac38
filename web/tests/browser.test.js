// The element and the page, in Chromium. `CHROMIUM` may name the browser.
//
// `HUGE_PATTERN` may name a file to open and jump, such as Gemini, in place of a built-in machine.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { inRepository, native, nativePopulation } from "./support.js";

const folder = mkdtempSync(join(tmpdir(), "lifescope-"));
const huge = process.env.HUGE_PATTERN ?? join(folder, "huge.mc.gz");
if (!process.env.HUGE_PATTERN) native("convert", "metafied-glider", huge);

const files = {
  "/life-scope.js": readFileSync(inRepository("web/dist/life-scope.js")),
  "/index.html": readFileSync(inRepository("web/dist/index.html")),
  "/huge.mc.gz": readFileSync(huge),
};
const server = createServer(({ url }, response) => {
  response.writeHead(url in files ? 200 : 404, url.endsWith(".html") ? { "content-type": "text/html" } : {});
  response.end(files[url]);
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
const origin = `http://127.0.0.1:${server.address().port}`;
const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
after(async () => {
  await browser.close();
  server.close();
  rmSync(folder, { recursive: true });
});

async function visit(t, address, options = {}) {
  const context = await browser.newContext({ locale: "en-GB", ...options });
  t.after(() => context.close());
  const page = await context.newPage();
  page.on("pageerror", (error) => assert.fail(error));
  await page.goto(address);
  return page;
}

function embedding(t, element, options, before = "") {
  files["/own.html"] =
    `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">${before}<script src="life-scope.js"></script>${element}`;
  return visit(t, `${origin}/own.html`, options);
}

const propertyOf = (page, name) => page.$eval("life-scope", (scope, name) => String(scope[name]), name);
const opened = (page) => page.waitForFunction(() => document.querySelector("life-scope").population > 0n);
const reaches = (page, generation) =>
  page.waitForFunction((goal) => document.querySelector("life-scope").generation === BigInt(goal), generation);
const picture = (page) =>
  page
    .locator("life-scope canvas")
    .first()
    .evaluate((canvas) => canvas.toDataURL());

async function jumpByTyping(page, generation) {
  await page.locator("#generation").first().fill(generation);
  await page.keyboard.press("Enter");
  await reaches(page, generation);
}

test("a huge pattern from a server, and then from a saved page, agrees with the native program", async (t) => {
  const expected = nativePopulation(huge, "4096");
  const embedded = await embedding(t, '<life-scope src="huge.mc.gz"></life-scope>');
  await opened(embedded);
  await jumpByTyping(embedded, "4096");
  assert.equal(await propertyOf(embedded, "population"), expected);

  const page = await visit(t, `${origin}/index.html`);
  await opened(page);
  const shown = await propertyOf(page, "population");
  await page.setInputFiles("input[type=file]", huge);
  await page.waitForFunction((old) => document.querySelector("life-scope").population !== BigInt(old), shown);
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
  await download.saveAs(join(folder, "saved.html"));
  const saved = await visit(t, pathToFileURL(join(folder, "saved.html")).href, { offline: true });
  await opened(saved);
  await jumpByTyping(saved, "4096");
  assert.equal(await propertyOf(saved, "population"), expected);
});

test("an inline pattern steps, rewinds, plays, pans and zooms by keys and mouse", async (t) => {
  const page = await embedding(t, "<life-scope>\n    x = 3, y = 3\n    b2o$2o$bo!\n  </life-scope>");
  await opened(page);
  await page.click("canvas");
  for (const key of ["Space", "Space", "Space", "Backspace"]) await page.keyboard.press(key);
  await reaches(page, 2);
  assert.equal(await propertyOf(page, "population"), "7");
  const moves = [
    () => page.keyboard.press("ArrowLeft"),
    () => page.mouse.wheel(0, 200),
    () => page.dragAndDrop("canvas", "#fit"),
  ];
  for (const move of moves) {
    const before = await picture(page);
    await move();
    await page.waitForFunction(
      (old) => document.querySelector("life-scope").shadowRoot.querySelector("canvas").toDataURL() !== old,
      before,
    );
  }
  await page.getByLabel("Run or pause").click();
  await page.waitForFunction(() => document.querySelector("life-scope").generation > 9n);
  await page.getByLabel("Reset").click();
  await reaches(page, 0);
});

test("two fingers zoom", async (t) => {
  const page = await embedding(t, '<life-scope pattern="pulsar"></life-scope>', { hasTouch: true });
  await opened(page);
  const [before, session] = [await picture(page), await page.context().newCDPSession(page)];
  for (const [type, apart] of [
    ["touchStart", 150],
    ["touchMove", 100],
    ["touchMove", 40],
  ]) {
    const touchPoints = [-1, 1].map((way) => ({ x: 600 + way * apart, y: 200 }));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await page.waitForFunction(
    (old) => document.querySelector("life-scope").shadowRoot.querySelector("canvas").toDataURL() !== old,
    before,
  );
});

test("Stop ends a jump that would take for ever", async (t) => {
  const page = await embedding(t, '<life-scope pattern="seeds-explosion"></life-scope>');
  await opened(page);
  const jump = page.$eval("life-scope", (scope) => scope.jump("1e9"));
  await page.getByRole("button", { name: "Stop" }).click();
  await jump;
  assert.ok(Number(await propertyOf(page, "generation")) < 1e6);
});

test("the gallery starts a tour in the reader's language", async (t) => {
  const page = await visit(t, pathToFileURL(inRepository("web/dist/index.html")).href, {
    locale: "zh-CN",
    offline: true,
  });
  await page.getByRole("button", { name: "空间填充器" }).click();
  await page.getByText("它的四个尖端").waitFor();
  await page.keyboard.press("ArrowLeft");
  await page.waitForFunction(() => document.querySelector("life-scope").generation >= 10n ** 100n);
});

test("a pattern's text stays text, on the page and in a saved one", async (t) => {
  const markup = "</title></script><img src=x onerror=document.title='broken'>";
  const page = await visit(t, `${origin}/index.html`);
  await opened(page);
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", `#N ${text}\n#C ${text}\n#C [[ POI "${text}" ]]\nx = 3, y = 1\n3o!`);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, markup);
  await page.getByRole("heading", { name: markup }).waitFor();
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
  await download.saveAs(join(folder, "text.html"));
  const saved = await visit(t, pathToFileURL(join(folder, "text.html")).href);
  await saved.getByRole("button", { name: "Play tour" }).click();
  await saved.locator("#caption strong", { hasText: markup }).waitFor();
  assert.deepEqual(
    [await saved.title(), await saved.locator("img").count(), await page.locator("img").count()],
    [markup, 0, 0],
  );
});

test("bad input, too little memory and a module that cannot start each get a message", async (t) => {
  const forbidding = `<meta http-equiv="Content-Security-Policy" content="script-src 'self'; worker-src blob:">`;
  const cases = [
    ["<life-scope>x = 1, y = 1\n%!</life-scope>", /line 2/],
    ['<life-scope src="missing.rle"></life-scope>', /missing.rle: the server answered 404/i],
    ['<life-scope pattern="seeds-explosion" memory="1M" generation="1e6"></life-scope>', /memory limit/],
    ['<life-scope pattern="glider"></life-scope>', /could not start/, forbidding],
  ];
  for (const [element, message, head] of cases) {
    const page = await embedding(t, element, {}, head);
    await page.getByRole("alert").getByText(message).waitFor();
  }
});

test("a script need not wait for an element that it has just made, and can move it", async (t) => {
  const page = await embedding(t, "<p></p>");
  const readings = await page.evaluate(async () => {
    const scope = document.body.appendChild(document.createElement("life-scope"));
    scope.setAttribute("pattern", "glider");
    scope.open("b2o$2o$bo!");
    await scope.jump(1103);
    const first = scope.population;
    document.body.prepend(scope);
    await scope.jump("+2");
    return [first, scope.generation, scope.population].map(String);
  });
  assert.deepEqual(readings, ["116", "1105", "116"]);
});

test("long numbers show all their digits, on a phone too", async (t) => {
  const viewport = { width: 375, height: 667 };
  const page = await embedding(
    t,
    '<life-scope pattern="gosper-glider-gun" generation="999999999999999"></life-scope>',
    { viewport },
  );
  await reaches(page, "999999999999999");
  for (const id of ["#generation", "#population"]) {
    const isWhole = (field) =>
      field.scrollWidth <= field.clientWidth && field.getBoundingClientRect().right <= innerWidth;
    assert.ok(await page.locator(id).evaluate(isWhole), id);
  }
});
