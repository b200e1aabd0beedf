import type { FindingDraft } from "@opencode-reviewer/core";

/** A reviewer's answer as a model writes it: code inside the elements is not escaped. */
export function findingsAnswer(drafts: readonly FindingDraft[]): string {
  return drafts.length === 0 ? "<findings/>" : `<findings>\n${drafts.map(findingElement).join("")}</findings>`;
}

function findingElement({ severity, file, line, rule, title, quote, body, fix }: FindingDraft): string {
  const attributes = Object.entries({ severity, file, line, rule }).map(([name, value]) =>
    value === undefined ? "" : ` ${name}="${String(value).replaceAll("&", "&amp;").replaceAll('"', "&quot;")}"`,
  );
  const children = Object.entries({ title, quote, body, fix }).map(([name, text]) =>
    text === undefined ? "" : `    <${name}>${text}</${name}>\n`,
  );
  return `  <finding${attributes.join("")}>\n${children.join("")}  </finding>\n`;
}
