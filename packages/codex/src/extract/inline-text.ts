import type { PhrasingContent } from "mdast";
import { TOKEN, type Directive } from "./directives.ts";
import { boldText, isKeywordSpan, MARK, markBracketed } from "./keywords.ts";

const EMOJI_CODE = /(?<!\S):[a-z][a-z\d_+-]+:(?!\S)/g;
const LEADING_ICON = /^(?:\s*(?:\p{Extended_Pictographic}\uFE0F?|\[[ xX]\]|\[![A-Z]+\]))+/u;
const FORMATTING_TAG =
  /^<(?:!--|\/?(?:a|b|i|u|p|em|strong|span|sub|sup|code|kbd|img|ul|ol|li|div|small|mark|font|nobr|details|summary)\b(?!-))/i;

/** Text without formatting. Code spans keep their backticks, and line ends stay so that lines can be counted. */
export function inlineText(nodes: readonly PhrasingContent[], directives: readonly Directive[]): string {
  const render = (node: PhrasingContent): string => {
    switch (node.type) {
      case "text":
        // CommonMark leaves `**必须：**使用` unparsed, since no space follows the punctuation.
        return markBracketed(node.value)
          .replace(EMOJI_CODE, "")
          .replace(/\*\*([^*\n]{1,20})\*\*/g, (_, text: string) => boldText(text));
      case "inlineCode":
        if (isKeywordSpan(node.value)) return boldText(node.value);
        return `\`${node.value.replace(TOKEN, (_, at) => directives[Number(at)]?.written ?? "").replaceAll("`", "'")}\``;
      case "strong":
        return boldText(node.children.map(render).join(""));
      case "break":
        return "\n";
      case "html":
        if (/^<\/?br\b/i.test(node.value)) return " ";
        if (/^<sup>/i.test(node.value)) return "^";
        // An unknown tag is a placeholder, as in `<type>: <description>`.
        return FORMATTING_TAG.test(node.value) ? node.value.replace(/[^\n]+/g, "") : node.value;
      default:
        return "children" in node ? node.children.map(render).join("") : "";
    }
  };
  return nodes.map(render).join("").replace(LEADING_ICON, "");
}

/** One line, as a reader sees it. */
export function readable(text: string): string {
  return text
    .replace(TOKEN, "")
    .replaceAll(MARK, "")
    .replace(/(?<=[\p{sc=Han}，。：；])\n(?=\p{sc=Han})/gu, "")
    .replace(/\s+/g, " ")
    .replace(/ (?=[.:]$)/, "")
    .trim();
}
