import { z } from "zod";

const Chain = z.array(z.string());

/** Looser than what the control plane accepts: a newer one may send keys that this release does not know. */
export const ReceivedRouting = z.object({
  providers: z.record(z.string(), z.object({ enabled: z.boolean().optional() })).optional(),
  agents: z.record(z.string(), Chain).optional(),
  models: z.object({ top: Chain.optional(), standard: Chain.optional(), light: Chain.optional() }).optional(),
});
