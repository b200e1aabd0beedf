import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { aFolder, anRfc, EXAMPLES, indexOf } from "../authoring/collection.fixture.ts";
import { parseIndex } from "../standards-index.ts";
import { writeSite } from "./write-site.ts";

async function build(dir: string, out = aFolder()) {
  const index = await indexOf(dir);
  const problems = await writeSite(index, { dir, out });
  return { index, problems, out, read: (path: string) => readFileSync(join(out, path), "utf8") };
}

function deadLinks({ out, index, read }: Awaited<ReturnType<typeof build>>) {
  const pages = readdirSync(out, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".html"));
  const links = [
    ...index.rfcs.flatMap(({ statements }) => statements.map(({ href }) => new URL(href, pathToFileURL(`${out}/`)))),
    ...pages.flatMap((page) =>
      [...read(page).matchAll(/<(?:a|img) [^>]*?(?:href|src)="([^"]*)"/g)].map(
        ([, url = ""]) => new URL(url, pathToFileURL(join(out, page))),
      ),
    ),
  ];
  const resolves = (url: URL) =>
    existsSync(url) &&
    (!url.hash || readFileSync(url, "utf8").includes(` id="${decodeURIComponent(url.hash.slice(1))}"`));
  return links.filter((url) => url.protocol === "file:" && !resolves(url)).map(String);
}

test("the examples give a list, a page each and an index, and every link resolves", async () => {
  const site = await build(EXAMPLES);
  expect(site.problems).toEqual([]);
  expect(deadLinks(site)).toEqual([]);
  expect(parseIndex(site.read("index.json"), "site")).toEqual(site.index);
  expect(site.read("index.html")).toMatch(/Application security.*enforced.*security.*Product Security/);
  expect(site.read("0003-http-apis.html")).toContain('href="0005-reliability.html#retries"');
});

test("each anchor is at its statement, in a file with a BOM and CRLF", async () => {
  const body = `# Rules\n\nServices MUST:\n\n- log requests {#log}\n- <!-- id: ping --> answer \`{#pings}\`\n
| Field | Rule |\n|---|---|\n| name | MUST be set <!-- id: named --> |\n\n> Clients SHOULD\n> retry. <!-- id: rules -->`;
  const site = await build(aFolder({ "a.md": `\uFEFF${anRfc(1, body).replaceAll("\n", "\r\n")}` }));
  const page = site.read("a.html");
  expect(page).toMatch(/<li>log requests +<a id="log"/);
  expect(page).toMatch(/<li> *answer <code>\{#pings\}<\/code> +<a id="ping"/);
  expect(page).toMatch(/MUST be set +<a id="named"/);
  expect(page).toMatch(/retry\. +<a id="rules"/);
  expect(page.match(/ id="rules"/g)).toHaveLength(1);
  expect(page).not.toContain("status:");
});

test("links are rewritten, images copied, and links to nothing become text", async () => {
  const body = `Code MUST link. [up](../b.md#Part-Two) [ref][b] [root](/b.md#gone) [web](https://example.com/a)
[![flow](img/a%20b.png)](gone.md) ![drawing](d.svg) ![lost](lost.png) [nowhere](#nowhere)\n\n[b]: ../b.md`;
  const site = await build(
    aFolder({
      "web apps/c# 100%.md": anRfc(1, body),
      "web apps/img/a b.png": "pixels",
      "web apps/d.svg": "<svg/>",
      "b.md": anRfc(2, "## Part two\n\n服务必须记录请求。"),
    }),
  );
  const page = site.read("web apps/c# 100%.html");
  expect(deadLinks(site)).toEqual([]);
  expect(page).toContain(
    '<a href="../b.html#part-two">up</a> <a href="../b.html">ref</a> <a href="../b.html">root</a>',
  );
  expect(page).toContain('<a href="https://example.com/a">web</a>');
  expect(page).toContain('<span><img src="img/a%20b.png" alt="flow"></span> <img src="data:image/svg+xml;base64,');
  expect(page).toContain("lost <span>nowhere</span>");
  expect(site.read("web apps/img/a b.png")).toBe("pixels");
  expect(site.problems.map(({ line }) => line)).toEqual([10, 10, 10]);
});

test("raw HTML and script addresses stay text", async () => {
  const body = `<script>alert(1)</script>\n\nCode MUST NOT trust <img src=x onerror=alert(1)>.
[a](javascript:alert(1)) [b](JaVa&#9;Script:alert(1)) <javascript:alert(1)> [c][c] ![d](data:text/html,x)\n
[c]: javascript:alert(1)`;
  const markup = "</title><script>";
  const site = await build(aFolder({ "a.md": anRfc(1, body, { title: markup, owner: markup, domain: markup }) }));
  expect(site.read("a.html") + site.read("index.html")).not.toMatch(/<script|<img|(?:href|src)="(?:java|data)/i);
  expect(site.read("a.html")).toContain("&#x3C;script>alert(1)");
});

test("a file outside the collection is not published", async () => {
  const root = aFolder({ "private.png": "private", "rfcs/a.md": anRfc(1, "![a](../private.png) ![b](link.png)") });
  symlinkSync(join(root, "private.png"), join(root, "rfcs/link.png"));
  const site = await build(join(root, "rfcs"));
  expect(readdirSync(site.out)).toEqual(["a.html", "index.html", "index.json"]);
  expect(site.problems).toHaveLength(2);
});

test("a site can be rebuilt, but another site is not replaced", async () => {
  const dir = aFolder({ "a.md": anRfc(1, "Code MUST work.") });
  await build(dir, (await build(dir)).out);
  await expect(build(dir, aFolder({ "index.html": "Home" }))).rejects.toThrow("did not write");
});

test("two RFCs cannot share a page", async () => {
  const dir = aFolder({ "a.md": anRfc(1, "One"), "a.markdown": anRfc(2, "Two") });
  await expect(build(dir)).rejects.toThrow("would be written to a.html");
});

test("an anchor written in HTML leaves only its text", async () => {
  const site = await build(aFolder({ "a.md": anRfc(1, '<a href="#x" name="x">Rule:</a> Code MUST work.') }));
  expect(site.read("a.html")).toContain("<p>Rule: Code MUST work.");
});
