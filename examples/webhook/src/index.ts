import { createHmac } from "node:crypto";
import { messageOf, ReviewError, type ReviewPlugin } from "@opencode-reviewer/core";
import { z } from "zod";

const SECRET_VARIABLE = "REVIEW_WEBHOOK_SECRET";
const Options = z.strictObject({
  url: z.url({ protocol: /^https?$/ }),
  // A review waits 3 s for its listeners.
  timeoutMs: z.number().int().positive().max(3_000).default(2_500),
});

export default function webhook(options: z.input<typeof Options>): ReviewPlugin {
  const parsed = Options.safeParse(options);
  if (!parsed.success) throw new Error(z.prettifyError(parsed.error));
  return {
    name: "webhook",
    env: [SECRET_VARIABLE],
    configure(context) {
      const secret = context.env[SECRET_VARIABLE];
      if (!secret) {
        throw new ReviewError("WEBHOOK_SECRET_MISSING", `${SECRET_VARIABLE} is not set.`, {
          hint: "Set it to the key with which the receiver checks signatures.",
        });
      }
      context.addSecret(secret);

      let subject = {};
      context.onEvent(async (event) => {
        if (event.type === "review.started") subject = { project: event.project, url: event.url };
        if (event.type !== "review.finished" || event.report.publication?.dryRun) return;
        const { id, decision, head, findings } = event.report;
        const listed = findings.map(({ severity, file, line, title }) => ({ severity, file, line, title }));
        const body = JSON.stringify({ id, ...subject, head, decision, findings: listed });
        await post(parsed.data, secret, body).catch((error: unknown) => {
          context.log.warn(`The webhook was not delivered: ${messageOf(error)}`);
        });
      });
    },
  };
}

async function post({ url, timeoutMs }: z.output<typeof Options>, secret: string, body: string): Promise<void> {
  // The time is signed too, so that a receiver can refuse a replay.
  const timestamp = String(Math.floor(Date.now() / 1000));
  const signature = createHmac("sha256", secret).update(`${timestamp}.${body}`).digest("hex");
  const response = await fetch(url, {
    method: "POST",
    headers: {
      "content-type": "application/json",
      "x-review-timestamp": timestamp,
      "x-review-signature": `sha256=${signature}`,
    },
    body,
    redirect: "manual",
    signal: AbortSignal.timeout(timeoutMs),
  });
  await response.body?.cancel();
  if (!response.ok) throw new Error(`the receiver answered ${response.status}`);
}
