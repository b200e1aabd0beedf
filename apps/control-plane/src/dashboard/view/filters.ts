import { html } from "hono/html";
import type { Content, Html } from "./parts.ts";

/** How many projects the project field suggests. Any other can be typed. */
export const SUGGESTED_PROJECTS = 200;

export function address(path: string, query: Record<string, string | number | undefined>): string {
  const pairs = Object.entries(query).flatMap(([name, value]): [string, string][] =>
    value ? [[name, String(value)]] : [],
  );
  return pairs.length > 0 ? `${path}?${new URLSearchParams(pairs).toString()}` : path;
}

export function filterForm(path: string, fields: Content): Html {
  return html`<form class="row" action="${path}" role="search">${fields}<button>Apply</button></form>`;
}

export function choice(title: string, name: string, chosen: string, options: [value: string, text: string][]): Html {
  const items = options.map(([value, text]) =>
    value === chosen
      ? html`<option value="${value}" selected>${text}</option>`
      : html`<option value="${value}">${text}</option>`,
  );
  return html`<label
    >${title}<select name="${name}">
      ${items}
    </select></label
  >`;
}

export function suggestions(id: string, values: readonly string[]): Html {
  return html`<datalist id="${id}">${values.map((value) => html`<option value="${value}"></option>`)}</datalist>`;
}

export function projectField(project: string | undefined, known: readonly string[]): Html {
  return html`<label
      >Project<input name="project" value="${project}" list="projects" placeholder="All projects" /></label
    >${suggestions("projects", known)}`;
}
