import { countLines } from "./directives.ts";
import { maskCode } from "./keywords.ts";

export interface Sentence {
  text: string;
  line: number;
}

const END = /(?:[.!?]["'”’)\]]*(?=[\s\uE001])|[。！？][”）]*)(?:\s*\uE001\d+\uE002)*\s*/g;
const ABBREVIATION =
  /(?:^|[^\w.])(?:e\.g|i\.e|eg|ie|ex|vs|cf|viz|approx|incl|resp|fig|sec|mr|ms|dr|(?:[a-z]\.)+[a-z]|\.\.)$/;
const MAY_END_A_SENTENCE = /\b(?:etc|al|inc|ltd|no|min|max)$/i;
const REFERS_BACK =
  /^(?:\(?(?:It|Its|They|Their|This(?! (?:document|specification|RFC|standard|section)\b)|These|That|Those|Such|Both|Each one|Each of (?:them|these)|For (?:example|instance)|Otherwise|Instead|However|Then|Therefore|Thus|Hence|Doing so|The (?:latter|former|same)|If (?:so|not|it|they|this|that|present|set|omitted|provided|specified)|In (?:this|that|such|these|those|either|which))\b|(?:MUST|SHOULD|SHALL)\b|它|其|这|该|此|否则|同时)/;
const PRONOUN_SUBJECT = /\b(?:it|they|this|these) (?:MUST|SHOULD|SHALL)\b/;
const PRONOUN_OBJECT = /\b(?:MUST|SHOULD|SHALL)(?: NOT)? \w+ (?:it|them|this|these|so|such)\b/;

export function splitSentences(text: string, firstLine: number): Sentence[] {
  const masked = maskCode(text);
  const sentences: Sentence[] = [];
  let start = 0;
  let line = firstLine;
  const close = (end: number): void => {
    const piece = text.slice(start, end);
    const lead = /^(?:\s|\uE001\d+\uE002)*/.exec(piece)?.[0] ?? "";
    if (piece.trim()) sentences.push({ text: piece.trim(), line: line + countLines(lead) });
    line += countLines(piece);
    start = end;
  };
  for (const { 0: stop, index } of masked.matchAll(END)) {
    const end = index + stop.length;
    if (
      !/^[。！？]/.test(stop) &&
      continues(masked.slice(Math.max(start, index - 300), index), masked.slice(end, end + 300), stop.includes('"'))
    ) {
      continue;
    }
    close(end);
  }
  close(text.length);
  return sentences;
}

function continues(before: string, after: string, closesQuote: boolean): boolean {
  if (ABBREVIATION.test(before.replace(/\b(?:E\.g|I\.e|Fig|Dr|Mr|U\.S)$/, (word) => word.toLowerCase()))) {
    // `ms` and `sec` are more often units that end a sentence.
    return !(/\b(?:ms|sec)$/.test(before) && /^[A-Z]/.test(after));
  }
  if (MAY_END_A_SENTENCE.test(before)) return !/^(?!MUST|SHOULD|SHALL)[A-Z]/.test(after);
  if (/\([^()]*$/.test(before) && /^[^()]*\)/.test(after)) return true;
  if (before.split('"').length % 2 === 0 && /^[^"]*\S"(?!\w)/.test(after) && !after.startsWith('"') && !closesQuote)
    return true;
  // A name such as gRPC or iOS may start a sentence.
  return /^[a-z]+\b(?! (?:MUST|SHOULD|SHALL))/.test(after);
}

/** Whether the sentence needs the one before it to make sense. */
export function refersBack(sentence: string, before: string): boolean {
  // "If the size is 0, the API picks one. The API MUST NOT fail." holds only under the condition.
  if (/^(?:If|When)\b/.test(before) && sentence.startsWith("The ")) return true;
  if (/^It is (?:\w+ )?(?:NOT )?(?:RECOMMENDED|REQUIRED)\b/.test(sentence)) return false;
  if (REFERS_BACK.test(sentence) || PRONOUN_OBJECT.test(sentence.slice(0, 60))) return true;
  // In "If a token expires, it MUST…" the pronoun is explained on the spot.
  return PRONOUN_SUBJECT.test(sentence.slice(0, 30)) && !/^(?:If|When|Where|Once)\b/.test(sentence);
}
