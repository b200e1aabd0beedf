import type { FakeUser } from "./accounts.ts";
import { approve, mayUpdate, requestChanges, unapprove } from "./approvals.ts";
import type { Instance } from "./instance.ts";
import { rebase } from "./merge-requests.ts";
import type { MergeRequest } from "./records.ts";

export interface Command {
  name: string;
  argument: string;
}

const KNOWN = new Set(
  `approve unapprove submit_review request_changes merge rebase close reopen ready draft title lock unlock label labels
   unlabel relabel remove_label target_branch assign unassign reassign assign_reviewer reviewer request_review
   unassign_reviewer milestone remove_milestone todo done subscribe unsubscribe react award estimate spend cc shrug
   tableflip copy_metadata`.split(/\s+/),
);

/** Splits a body into what is stored and what runs. Code fences and `>>>` quotes shield their lines. */
export function extractCommands(body: string): { text: string; commands: Command[] } {
  const commands: Command[] = [];
  let fence: string | undefined;
  let quoted = false;
  const kept = body
    .replaceAll("\r", "")
    .split("\n")
    .filter((line) => {
      const [, marker, rest = ""] = /^ {0,3}(`{3,}(?!.*`)|~{3,})(.*)$/s.exec(line) ?? [];
      if (/^>>>\s*$/.test(line) && (quoted || !fence)) {
        // The end of a quote also ends a fence that began inside it.
        quoted = !quoted;
        fence = undefined;
      } else if (fence) {
        if (marker?.startsWith(fence) && rest.trim() === "") fence = undefined;
      } else if (marker) {
        fence = marker;
      } else if (!quoted) {
        const [, name = "", argument = ""] = /^\/(\w+)(?: (.*))?\s*$/s.exec(line) ?? [];
        if (!KNOWN.has(name.toLowerCase())) return true;
        commands.push({ name: name.toLowerCase(), argument: argument.trim() });
        return false;
      }
      return true;
    });
  return { text: kept.join("\n").trimEnd(), commands };
}

/** Logs every command, also one that the user's role or the fake leaves without effect. */
export function runCommands(instance: Instance, mr: MergeRequest, user: FakeUser, commands: Command[]): void {
  for (const command of commands) {
    instance.quickActions.push({ ...command, username: user.username, iid: mr.iid });
    if (mayUpdate(mr, user)) apply(instance, mr, user, command);
  }
}

function apply(instance: Instance, mr: MergeRequest, user: FakeUser, { name, argument }: Command): void {
  const labels = [...argument.matchAll(/~"([^"]+)"|~?(\S+)/g)].map((match) => match[1] ?? match[2] ?? "");
  const review = name === "submit_review" ? argument : undefined;
  if (name === "approve" || review === "approve") approve(instance, mr, user);
  else if (name === "unapprove") unapprove(instance, mr, user);
  else if (review === "requested_changes") requestChanges(instance, mr, user);
  else if (name === "request_changes" && mr.reviewers.includes(user)) requestChanges(instance, mr, user);
  else if (review === "reviewed") mr.changeRequesters.delete(user);
  else if (name === "rebase") rebase(instance, mr);
  else if (name === "close" || name === "reopen") mr.state = name === "close" ? "closed" : "opened";
  else if (name === "draft" || name === "ready") mr.draft = name === "draft";
  else if (name === "lock" || name === "unlock") mr.locked = name === "lock";
  else if (name === "title") mr.title = argument;
  else if (name === "label") mr.labels = [...new Set([...mr.labels, ...labels])];
  else if (name === "unlabel") mr.labels = mr.labels.filter((label) => argument && !labels.includes(label));
  else if (name === "assign_reviewer") {
    const named = instance.accounts.users.filter((other) => argument.split(" ").includes(`@${other.username}`));
    const added = argument === "me" ? [user] : named;
    mr.reviewers = [...new Set([...mr.reviewers, ...added])].slice(instance.premium ? 0 : -1);
  }
}
