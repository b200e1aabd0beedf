import { ReviewError, type ModelAnswer } from "@opencode-reviewer/core";
import type { z } from "zod";

/** Reads the JSON object of an answer, which models like to wrap in prose or a fence. */
export function readJsonAnswer<Value>({ text, complete, model }: ModelAnswer, schema: z.ZodType<Value>): Value {
  const ends = [...text.matchAll(/\}/g)].map(({ index }) => index + 1).toReversed();
  for (const { index } of complete ? text.matchAll(/\{\s*"/g) : []) {
    for (const end of ends.filter((candidate) => candidate > index)) {
      const { data } = schema.safeParse(jsonOrNothing(text.slice(index, end)));
      if (data !== undefined) return data;
    }
  }
  const problem = complete ? "is not the JSON that was asked for" : "was cut off";
  throw new ReviewError("BAD_ANSWER", `The answer of ${model} ${problem}.`, { hint: "Run the command again." });
}

function jsonOrNothing(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
