import type { Policy } from "../settings/settings.ts";
import type { ChangedFile, Triage, TriagedFile } from "./change.ts";
import { hasGeneratedMarker } from "./generated-marker.ts";
import { globMatcher } from "./globs.ts";
import {
  isLockPath,
  isMigrationPath,
  isReviewerConfigPath,
  isSensitivePath,
  isSourcePath,
  isVendoredPath,
} from "./paths.ts";

const MEDIA = /\.(?:png|jpe?g|gif|webp|avif|ico|bmp|pdf|woff2?|[ot]tf|mp[34]|wav|webm|mov|zip|t?gz)$/i;

/** Decides for every changed file whether it is reviewed, skipped as noise, or cannot be reviewed. */
export function triageFiles(files: ChangedFile[], policy: Pick<Policy, "ignore" | "sensitive">): TriagedFile[] {
  const isIgnored = globMatcher(policy.ignore);
  const isListedSensitive = globMatcher(policy.sensitive);
  return files.map((file) => {
    const sensitive = [file.path, file.oldPath].some((path) => isSensitivePath(path) || isListedSensitive(path));
    return { ...file, sensitive, triage: triage(file, sensitive, isIgnored) };
  });
}

function triage(file: ChangedFile, sensitive: boolean, isIgnored: (path: string) => boolean): Triage {
  if (file.content === "submodule") return { status: "skipped", reason: "submodule change" };
  const neverNoise = [file.path, file.oldPath].some((path) => isMigrationPath(path) || isReviewerConfigPath(path));
  if (!neverNoise) {
    const noise = noiseByName(file.oldPath, isIgnored) && noiseByName(file.path, isIgnored);
    if (noise) return { status: "skipped", reason: noise };
    if (!sensitive && isGenerated(file)) return { status: "skipped", reason: "generated file" };
  }
  if (file.content === "text") return { status: "review" };
  // Only a text side has an opening, so a large video is still a binary.
  const hasText = file.opening.old !== "" || file.opening.new !== "";
  if (file.content === "oversized" && (hasText || hidesText(file, neverNoise))) {
    return { status: "unreviewed", reason: "too large to read" };
  }
  return hidesText(file, neverNoise)
    ? { status: "unreviewed", reason: "cannot be read as text" }
    : { status: "skipped", reason: "binary file" };
}

function noiseByName(path: string, isIgnored: (path: string) => boolean): string | undefined {
  if (isLockPath(path)) return "lock file";
  if (isVendoredPath(path)) return "vendored code";
  if (/\.(?:min\.(?:[cm]?js|css)|bundle\.js)$/i.test(path)) return "minified or bundled file";
  if (/\.map$/i.test(path)) return "source map";
  return isIgnored(path) ? "ignored by the review policy" : undefined;
}

/** Every side must carry the marker, or a change could hide a file by adding one. */
function isGenerated({ status, path, oldPath, opening }: ChangedFile): boolean {
  return (
    (status === "added" || hasGeneratedMarker(oldPath, opening.old)) &&
    (status === "deleted" || hasGeneratedMarker(path, opening.new))
  );
}

/** One NUL byte makes git call a file binary, while most interpreters still run it. */
function hidesText({ status, path, oldPath, opening }: ChangedFile, neverNoise: boolean): boolean {
  if (status === "deleted" || (MEDIA.test(path) && MEDIA.test(oldPath))) return false;
  const wasText = opening.old !== "" && !/[\0\ufffd]/.test(opening.old);
  return neverNoise || wasText || opening.new.startsWith("#!") || isSourcePath(path) || isSourcePath(oldPath);
}
