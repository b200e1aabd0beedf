import { z } from "zod";

const TracingSettings = z.strictObject({
  endpoint: z
    .url({ protocol: /^https?$/, error: "expected an address that starts with http:// or https://" })
    .refine((text) => !/^[^/]*\/\/[^/]*@/.test(text), "expected no user name or password here; use headersEnv")
    .describe("An OTLP/HTTP address. /v1/traces is added unless it ends with that."),
  headersEnv: z
    .string()
    .regex(/^[A-Za-z_]\w*$/, "expected the name of an environment variable")
    .optional()
    .describe("The variable that holds request headers, as name=value,name=value."),
  prompts: z.boolean().optional().describe("Also sends prompts and answers, which hold source code."),
});
export type TracingSettings = z.output<typeof TracingSettings>;

export const tracingShape = {
  tracing: TracingSettings.optional().describe("Exports an OpenTelemetry trace of each review."),
};
