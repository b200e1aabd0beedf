import { sql, type RawBuilder } from "kysely";
import type { Filter } from "./stats-types.ts";

export const DAY_MS = 86_400_000;

export const dayOf = (time: number): number => Math.floor(time / DAY_MS);

export const firstDay = ({ now, days }: Filter): number => dayOf(now) - days + 1;

export const onDays = (filter: Filter): RawBuilder<boolean> =>
  sql`day between ${firstDay(filter)} and ${dayOf(filter.now)}`;

/** The same period as `onDays`, in the form that the indexes of `reviews` serve. */
export const startedOnDays = (filter: Filter): RawBuilder<boolean> =>
  sql`started_at >= ${firstDay(filter) * DAY_MS} and started_at < ${(dayOf(filter.now) + 1) * DAY_MS}`;
