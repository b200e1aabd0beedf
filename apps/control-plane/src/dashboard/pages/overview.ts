import { DECISIONS } from "@opencode-reviewer/core";
import type { Context } from "hono";
import { html } from "hono/html";
import type { Services } from "../../services.ts";
import type {
  ActedOnRow,
  BreakdownRow,
  Decision,
  Dimension,
  Filter,
  Overview,
  Percentiles,
} from "../../tracker/stats-types.ts";
import { actedOn, breakdown, listProjects, overview } from "../../tracker/stats.ts";
import { dailyBars, legend, meter } from "../view/charts.ts";
import { address, choice, filterForm, projectField, SUGGESTED_PROJECTS } from "../view/filters.ts";
import { count, dollars, duration, label, percent } from "../view/format.ts";
import { showPage } from "../view/layout.ts";
import { noMatch, noReviewsYet } from "../view/no-reviews.ts";
import { card, empty, heading, table, tiles, toneOf, type Content, type Html } from "../view/parts.ts";

const PERIODS = [1, 7, 30, 90];
const DEFAULT_PERIOD = 30;
const PER_CALLER = "A run is one agent on one model in one review. The 20 that cost most.";
const DIMENSIONS: [Dimension, unit: string, hint: string][] = [
  ["tier", "Reviews", "Cost and duration of a whole review."],
  ["agent", "Runs", PER_CALLER],
  ["model", "Runs", PER_CALLER],
  ["project", "Reviews", "The 20 that cost most. Choose one to filter this page."],
];

export async function overviewPage(c: Context, services: Services): Promise<Response> {
  const { db, settings } = services;
  const days = PERIODS.find((period) => String(period) === c.req.query("days")) ?? DEFAULT_PERIOD;
  const filter: Filter = { days, now: services.now(), project: c.req.query("project")?.trim() || undefined };
  const [totals, projects] = await Promise.all([overview(db, filter), listProjects(db, SUGGESTED_PROJECTS)]);

  let content: Content;
  if (totals.count > 0) content = [headline(totals), charts(totals), await details(services, filter)];
  else if (totals.unfinished > 0)
    content = empty("No review has finished yet", html`<p><a href="/reviews">See those that have started</a>.</p>`);
  else if (projects.length > 0) content = noMatch("/reviews", "See all reviews");
  else content = noReviewsYet(settings.publicUrl ?? new URL(c.req.url).origin);

  const form = filterForm("/", [
    choice(
      "Period",
      "days",
      String(days),
      PERIODS.map((period) => [String(period), periodName(period)]),
    ),
    projectField(filter.project, projects),
  ]);
  const scope = filter.project
    ? html`<a href="${address("/reviews", { project: filter.project })}">${filter.project}</a>`
    : "All projects";
  return showPage(c, services, {
    title: "Overview",
    body: [heading("Overview", [scope, ` · ${periodName(days)}, in UTC`], form), content],
  });
}

function periodName(days: number): string {
  return days === 1 ? "Today" : `Last ${days} days`;
}

function tail(spread: Percentiles | null, format: (value: number) => string): string {
  if (!spread) return "";
  const figures = [`P90 ${format(spread.p90)}`, `P99 ${format(spread.p99)}`];
  return figures.map((figure) => figure.replaceAll(" ", "\u00A0")).join(" · ");
}

function headline(totals: Overview): Html {
  const { unpriced, unfinished } = totals;
  return tiles([
    ["Reviews", count(totals.count), unfinished > 0 ? `and ${count(unfinished)} not finished` : "all finished"],
    [
      "Total cost",
      dollars(totals.totalCostUsd),
      unpriced > 0 ? `leaves out ${count(unpriced)} of unknown cost` : "of all reviews",
    ],
    ["Median cost", dollars(totals.costUsd?.median), tail(totals.costUsd, dollars)],
    ["Median duration", duration(totals.durationMs?.median), tail(totals.durationMs, duration)],
    ["Findings per review", totals.findingsPerReview?.toFixed(2) ?? "–", "open at its end, on average"],
    ["Cache hit rate", percent(totals.cacheHitRate), "of input tokens"],
    ["Incomplete", percent(totals.incompleteRate), "of reviews were not whole"],
    ["Break glass", percent(totals.breakGlassRate), "of reviews were overridden"],
  ]);
}

function charts({ days }: Overview): Html {
  const seen: Decision[] = DECISIONS.filter((decision) => days.some((day) => day.decisions[decision]));
  const reviews = days.map(({ day, reviews: total, decisions }) => ({
    day,
    summary: [`${count(total)} in all`, ...seen.map((code) => `${label(code)}: ${count(decisions[code] ?? 0)}`)].join(
      "\n",
    ),
    parts: seen.map((code) => ({ tone: toneOf(code), value: decisions[code] ?? 0 })),
  }));
  const costs = days.map(({ day, costUsd }) => ({
    day,
    summary: dollars(costUsd),
    parts: [{ tone: "accent" as const, value: costUsd ?? 0 }],
  }));
  const unknownDays = days.filter(({ costUsd }) => costUsd === null).length;
  const figures = table("Figures by day", days.toReversed(), [
    ["Day", ({ day }) => day],
    ["Reviews", (day) => count(day.reviews), "number"],
    ["Cost", (day) => dollars(day.costUsd), "number"],
  ]);
  return html`<div class="pair">
    ${card("Reviews a day", "By decision.", [
      dailyBars("Reviews a day, by decision", reviews, { format: count, least: 1 }),
      legend(seen.map((code) => [toneOf(code), label(code)])),
    ])}
    ${card(
      "Cost a day",
      unknownDays > 0 ? `In US dollars. Cost is unknown on ${unknownDays} of these days.` : "In US dollars.",
      [
        dailyBars("Cost a day", costs, { format: (value) => dollars(value).replace(/\.00$/, ""), least: 0.01 }),
        html`<details>
          <summary>Figures by day</summary>
          ${figures}
        </details>`,
      ],
    )}
  </div>`;
}

async function details({ db }: Services, filter: Filter): Promise<Content> {
  const [byReviewer, byRule, ...breakdowns] = await Promise.all([
    actedOn(db, filter, "agent"),
    actedOn(db, filter, "rule"),
    ...DIMENSIONS.map(async ([dimension, unit, hint]) => {
      const rows = await breakdown(db, filter, dimension);
      return card(`By ${dimension}`, hint, breakdownTable(dimension, unit, rows, filter.days));
    }),
  ]);
  return [
    html`<div class="pair">${actedOnCard("reviewer", byReviewer)}${actedOnCard("rule", byRule)}</div>`,
    breakdowns,
  ];
}

function breakdownTable(dimension: Dimension, unit: string, rows: BreakdownRow[], days: number): Html {
  const dearest = Math.max(0, ...rows.map((row) => row.totalCostUsd ?? 0)) || 1;
  const name = (row: BreakdownRow): Content =>
    dimension === "project" ? html`<a href="${address("/", { days, project: row.name })}">${row.name}</a>` : row.name;
  const total = ({ totalCostUsd, unpriced }: BreakdownRow): Content => [
    totalCostUsd !== null &&
      unpriced > 0 &&
      html`<span class="muted" title="Leaves out ${count(unpriced)} of unknown cost">≥ </span>`,
    dollars(totalCostUsd),
    meter((totalCostUsd ?? 0) / dearest, "accent"),
  ];
  return html`<div class="figures">
    ${table(`Cost and duration by ${dimension}`, rows, [
      [label(dimension), name, "text"],
      [unit, (row) => count(row.count), "number"],
      ["Total cost", total, "number"],
      ["Median cost", (row) => dollars(row.costUsd?.median), "number"],
      ["P90", (row) => dollars(row.costUsd?.p90), "number"],
      ["P99", (row) => dollars(row.costUsd?.p99), "number"],
      ["Median time", (row) => duration(row.durationMs?.median), "number"],
      ["P90", (row) => duration(row.durationMs?.p90), "number"],
      ["P99", (row) => duration(row.durationMs?.p99), "number"],
      ["Cache hits", (row) => percent(row.cacheHitRate), "number"],
    ])}
  </div>`;
}

function actedOnCard(subject: string, rows: ActedOnRow[]): Html {
  const title = `Acted on, by ${subject}`;
  if (rows.length === 0) return card(title, `No finding in this period names a ${subject}.`, false);
  return card(
    title,
    "The share of findings that were fixed.",
    table(title, rows, [
      [label(subject), (row) => row.name, "text"],
      ["Findings", (row) => count(row.findings), "number"],
      ["Open", (row) => count(row.open), "number"],
      ["Dismissed", (row) => count(row.dismissed), "number"],
      ["Fixed", (row) => [percent(row.rate), meter(row.rate, "good")], "number"],
    ]),
  );
}
