import {
  isMigrationPath,
  type ChangeContext,
  type FindingDraft,
  type ReviewPlugin,
  type TriagedFile,
} from "@opencode-reviewer/core";

const DESTRUCTIVE = /\b(?:DROP\s+(?:TABLE|COLUMN|SCHEMA)|TRUNCATE)\b/gi;
const COMMENT_OR_STRING = /--.*|\/\*[\s\S]*?(?:\*\/|$)|'[^']*'/g;

export default function migrationCheck(): ReviewPlugin {
  return {
    name: "migration-check",
    configure(context) {
      context.addCheck({ id: "migrations", run: checkMigrations });
    },
  };
}

async function checkMigrations({ allFiles, target, head }: ChangeContext): Promise<FindingDraft[]> {
  const findings: FindingDraft[] = [];
  for (const file of allFiles.filter(({ path, oldPath }) => isForwardSql(path) || isForwardSql(oldPath))) {
    const [merged, text] = await Promise.all([target.read(file.oldPath), head.read(file.path)]);
    if (merged === undefined) findings.push(...destructiveStatements(file, text ?? ""));
    else if (merged !== text || file.status === "renamed") findings.push(rewritten(file));
  }
  return findings;
}

function isForwardSql(path: string): boolean {
  return isMigrationPath(path) && /\.sql$/i.test(path) && !/[./_]down\.sql$/i.test(path);
}

function rewritten({ path, status }: TriagedFile): FindingDraft {
  return {
    severity: "critical",
    file: path,
    rule: "merged-migration",
    title: `A merged migration is ${status}`,
    body: "Databases that have run it will differ from new ones. Restore it, and add a new migration.",
  };
}

function destructiveStatements({ path }: TriagedFile, sql: string): FindingDraft[] {
  // Blanked and not removed, so that line numbers hold.
  const code = sql.replace(COMMENT_OR_STRING, (text) => text.replace(/[^\n]/g, " "));
  return [...code.matchAll(DESTRUCTIVE)].map((match) => ({
    severity: "warning",
    file: path,
    line: code.slice(0, match.index).split("\n").length,
    rule: "destructive-statement",
    title: `${match[0].toUpperCase().replace(/\s+/, " ")} destroys data`,
    body: "A rollback cannot bring it back. Release the code that stops using the data first, and keep a copy.",
  }));
}
