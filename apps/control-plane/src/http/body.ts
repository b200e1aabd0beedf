import type { Context } from "hono";
import { HTTPException } from "hono/http-exception";
import type { z } from "zod";

export const BODY_LIMIT_BYTES: number = 1024 * 1024;

const LISTED_PROBLEMS = 5;

/** The body, or a 400 that says what is wrong with it. */
export async function readJson<Schema extends z.ZodType>(c: Context, schema: Schema): Promise<z.output<Schema>> {
  const text = await c.req.text();
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw new HTTPException(400, { message: "The body is not JSON." });
  }
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues
    .slice(0, LISTED_PROBLEMS)
    .map(({ path, message }) => `${path.join(".") || "body"}: ${message}`);
  throw new HTTPException(400, { message: problems.join("; ") });
}
