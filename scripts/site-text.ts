import { readFileSync } from "node:fs";
import { Marked } from "marked";
import type { Plugin } from "vite";
import { manifestText } from "../locales/manifest.ts";

/** The pages of docs/ that the site has, and their names there. */
export const SITE_DOCS: Record<string, string> = {
  "docs/embedding.md": "reference.html",
  "docs/privacy.md": "privacy.html",
};

const markdown = new Marked({
  renderer: {
    heading: (html, level, text) =>
      `<h${level} id="${text
        .toLowerCase()
        .replaceAll(" ", "-")
        .replace(/[^\p{L}\d-]/gu, "")}">${html}</h${level}>\n`,
    // A link to a page that the site lacks becomes plain text.
    link(address, _, html) {
      const [path, fragment] = address.split("#");
      const page = path.endsWith(".md") ? SITE_DOCS[`docs/${path}`] : path;
      return page === undefined ? html : `<a href="${page}${fragment ? `#${fragment}` : ""}">${html}</a>`;
    },
  },
});

/** Fills the `{{…}}` in the site's pages with a page of the docs, or with the site's description. */
export const siteText = (): Plugin => ({
  name: "site-text",
  transformIndexHtml: (html) =>
    html.replace(/\{\{(.+?)\}\}/g, (_, name: string) =>
      name === "description"
        ? `${manifestText.en.siteDescription} ${manifestText.zh_CN.siteDescription}`
        : (markdown.parse(readFileSync(name, "utf8")) as string),
    ),
});
