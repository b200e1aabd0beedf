// Triggers keep the rollups and counters. They fire only for a row that really changes, so a repeat adds nothing,
// and they need no read before the write, which D1 could not make atomic. Sums are REAL so that none can overflow.

const USAGE = `requests REAL, input_tokens REAL, output_tokens REAL, cache_read_tokens REAL, cache_write_tokens REAL,
  cost_usd REAL, duration_ms REAL, cost_bucket INTEGER, duration_bucket INTEGER`;

const addToTotals = (dimension: string, name: string): string => `
  INSERT INTO daily_totals VALUES ('${dimension}', ${name}, new.day, 1, new.cost_usd IS NULL, coalesce(new.cost_usd, 0),
    new.cache_read_tokens, new.input_tokens + new.cache_read_tokens + new.cache_write_tokens)
  ON CONFLICT DO UPDATE SET count = count + 1, unpriced = unpriced + excluded.unpriced, cost = cost + excluded.cost,
    cached = cached + excluded.cached, prompt = prompt + excluded.prompt;`;

const addToHistogram = (dimension: string, measure: string, value: string): string => `
  INSERT INTO daily_buckets
  SELECT '${dimension}', '${measure}', new.${dimension}, new.${measure}_bucket, new.day, 1, ${value}, ${value}
  WHERE ${value} IS NOT NULL
  ON CONFLICT DO UPDATE SET count = count + 1, low = min(low, excluded.low), high = max(high, excluded.high);`;

const rollUp = (dimension: string): string =>
  addToTotals(dimension, `new.${dimension}`) +
  addToHistogram(dimension, "cost", "new.cost_usd") +
  addToHistogram(dimension, "duration", "new.duration_ms");

const countFinding = (row: "old" | "new", change: number): string =>
  ["agent", "rule"]
    .map(
      (dimension) => `
  INSERT INTO daily_findings SELECT '${dimension}', ${row}.${dimension}, ${row}.status, ${row}.day, ${change}
  WHERE ${row}.${dimension} IS NOT NULL ON CONFLICT DO UPDATE SET count = count + excluded.count;`,
    )
    .join("");

export const TRACKER: string[] = [
  `CREATE TABLE reviews (
    id TEXT NOT NULL PRIMARY KEY, project TEXT NOT NULL, url TEXT, title TEXT NOT NULL, head TEXT NOT NULL,
    started_at INTEGER NOT NULL, day INTEGER NOT NULL, decision TEXT, tier TEXT, incomplete INTEGER,
    override_by TEXT, override_reason TEXT, open_findings INTEGER, finding_ids TEXT, ${USAGE})`,
  `CREATE INDEX reviews_by_time ON reviews (started_at, id)`,
  `CREATE INDEX reviews_by_decision ON reviews (decision, started_at, id)`,
  // Covers the figures of a project, whose rows lie scattered over the table.
  `CREATE INDEX reviews_by_project ON reviews (project, started_at, id, day, decision, tier, incomplete, override_by,
    open_findings, input_tokens, cache_read_tokens, cache_write_tokens, cost_usd, duration_ms, cost_bucket,
    duration_bucket)`,
  `CREATE TABLE review_agents (
    project TEXT, day INTEGER, review_id TEXT, position INTEGER, agent TEXT NOT NULL, model TEXT NOT NULL, ${USAGE},
    PRIMARY KEY (project, day, review_id, position)) WITHOUT ROWID`,
  `CREATE TABLE findings (
    scope TEXT NOT NULL, id TEXT NOT NULL, review_id TEXT NOT NULL, started_at INTEGER NOT NULL, day INTEGER NOT NULL,
    project TEXT NOT NULL, agent TEXT NOT NULL, severity TEXT NOT NULL, rule TEXT, file TEXT NOT NULL,
    title TEXT NOT NULL, status TEXT NOT NULL, PRIMARY KEY (scope, id))`,
  `CREATE INDEX findings_by_project ON findings (project, day, agent, rule, status)`,
  `CREATE INDEX findings_by_day ON findings (day)`,

  // The name comes before the day in these keys, so that summing thousands of projects needs no sort.
  `CREATE TABLE daily_totals (
    dimension TEXT, name TEXT, day INTEGER, count INTEGER, unpriced INTEGER, cost REAL, cached REAL, prompt REAL,
    PRIMARY KEY (dimension, name, day)) WITHOUT ROWID`,
  `CREATE TABLE daily_buckets (
    dimension TEXT, measure TEXT, name TEXT, bucket INTEGER, day INTEGER, count INTEGER, low REAL, high REAL,
    PRIMARY KEY (dimension, measure, name, day, bucket)) WITHOUT ROWID`,
  `CREATE TABLE daily_findings (
    dimension TEXT, name TEXT, status TEXT, day INTEGER, count INTEGER,
    PRIMARY KEY (dimension, name, status, day)) WITHOUT ROWID`,
  `CREATE TABLE daily_decisions (
    day INTEGER, decision TEXT, count INTEGER, unpriced INTEGER, cost REAL, incomplete INTEGER, overridden INTEGER,
    findings INTEGER, PRIMARY KEY (day, decision)) WITHOUT ROWID`,

  `CREATE TABLE review_counters (
    tier TEXT, decision TEXT, within_seconds INTEGER, count INTEGER, unpriced INTEGER, cost REAL, incomplete INTEGER,
    overridden INTEGER, duration_ms REAL, PRIMARY KEY (tier, decision, within_seconds)) WITHOUT ROWID`,
  `CREATE TABLE usage_counters (
    agent TEXT, model TEXT, count INTEGER, unpriced INTEGER, cost REAL, requests REAL, input_tokens REAL,
    output_tokens REAL, cache_read_tokens REAL, cache_write_tokens REAL, PRIMARY KEY (agent, model)) WITHOUT ROWID`,
  `CREATE TABLE tracker_state (first_day INTEGER NOT NULL, findings INTEGER NOT NULL)`,
  `INSERT INTO tracker_state VALUES (0, 0)`,

  `CREATE TRIGGER review_finished AFTER INSERT ON reviews WHEN new.decision IS NOT NULL BEGIN
    ${rollUp("tier")}
    ${addToTotals("project", "new.project")}
    INSERT INTO daily_decisions VALUES (new.day, new.decision, 1, new.cost_usd IS NULL, coalesce(new.cost_usd, 0),
      new.incomplete, new.override_by IS NOT NULL, new.open_findings)
    ON CONFLICT DO UPDATE SET count = count + 1, unpriced = unpriced + excluded.unpriced, cost = cost + excluded.cost,
      incomplete = incomplete + excluded.incomplete, overridden = overridden + excluded.overridden,
      findings = findings + excluded.findings;
    INSERT INTO review_counters VALUES (new.tier, new.decision,
      ${[30, 60, 120, 300, 600, 1500].reduceRight((longer, limit) => `iif(new.duration_ms <= ${limit}000, ${limit}, ${longer})`, "-1")},
      1, new.cost_usd IS NULL, coalesce(new.cost_usd, 0), new.incomplete, new.override_by IS NOT NULL, new.duration_ms)
    ON CONFLICT DO UPDATE SET count = count + 1, unpriced = unpriced + excluded.unpriced, cost = cost + excluded.cost,
      incomplete = incomplete + excluded.incomplete, overridden = overridden + excluded.overridden,
      duration_ms = duration_ms + excluded.duration_ms;
  END`,
  // Reviewers choose these names, so pairs after the first 200 share one counter.
  `CREATE TRIGGER agent_added AFTER INSERT ON review_agents BEGIN
    ${rollUp("agent")}
    ${rollUp("model")}
    INSERT INTO usage_counters
    SELECT iif(named, new.agent, '(other)'), iif(named, new.model, '(other)'), 1, new.cost_usd IS NULL,
      coalesce(new.cost_usd, 0), new.requests, new.input_tokens, new.output_tokens, new.cache_read_tokens,
      new.cache_write_tokens
    FROM (SELECT EXISTS (SELECT 1 FROM usage_counters WHERE agent = new.agent AND model = new.model)
      OR (SELECT count(*) FROM usage_counters) < 200 AS named) WHERE true
    ON CONFLICT DO UPDATE SET count = count + 1, unpriced = unpriced + excluded.unpriced, cost = cost + excluded.cost,
      requests = requests + excluded.requests, input_tokens = input_tokens + excluded.input_tokens,
      output_tokens = output_tokens + excluded.output_tokens,
      cache_read_tokens = cache_read_tokens + excluded.cache_read_tokens,
      cache_write_tokens = cache_write_tokens + excluded.cache_write_tokens;
  END`,
  `CREATE TRIGGER review_deleted AFTER DELETE ON reviews WHEN old.decision IS NOT NULL BEGIN
    DELETE FROM review_agents WHERE project = old.project AND day = old.day AND review_id = old.id;
  END`,
  `CREATE TRIGGER finding_added AFTER INSERT ON findings BEGIN
    ${countFinding("new", 1)}
    UPDATE tracker_state SET findings = findings + 1;
  END`,
  `CREATE TRIGGER finding_changed AFTER UPDATE ON findings BEGIN
    ${countFinding("old", -1)}
    ${countFinding("new", 1)}
  END`,
];
