import type { Context } from "hono";
import { HTTPException } from "hono/http-exception";

/** Gives a reader of the posted form's fields. A missing field is empty. */
export async function readForm(c: Context): Promise<(name: string) => string> {
  const fields = await c.req.parseBody().catch(() => {
    throw new HTTPException(400, { message: "The form could not be read. Reload the page and send it again." });
  });
  return (name) => {
    const value = fields[name];
    return typeof value === "string" ? value.trim() : "";
  };
}
