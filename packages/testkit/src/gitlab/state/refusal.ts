/** An error answer of the API. */
export class Refusal extends Error {
  readonly status: number;
  readonly body: object;

  constructor(status: number, body: object) {
    super(`GitLab answers ${status} ${JSON.stringify(body)}`);
    this.status = status;
    this.body = body;
  }
}

export const unauthorized = (): Refusal => new Refusal(401, { message: "401 Unauthorized" });
export const forbidden = (): Refusal => new Refusal(403, { message: "403 Forbidden" });
export const badParameter = (error: string): Refusal => new Refusal(400, { error });
export const badRequest = (reason: string): Refusal => new Refusal(400, { message: `400 Bad request - ${reason}` });
export const unknownRoute = (): Refusal => new Refusal(404, { error: "404 Not Found" });

export function found<T>(record: T | undefined, kind?: string): T {
  if (record === undefined) throw new Refusal(404, { message: kind ? `404 ${kind} Not Found` : "404 Not found" });
  return record;
}
