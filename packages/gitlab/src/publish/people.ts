import type { Person } from "@opencode-reviewer/core";
import type { User } from "../client/schemas.ts";
import { DEVELOPER } from "../connect/connect.ts";
import type { Session } from "./session.ts";

/** Looks each person up once. A note's author comes with neither a bot flag nor a role. */
export class People {
  readonly #session: Session;
  readonly #known = new Map<string, Person>();
  readonly #projectBots = new Set<string>();

  constructor(session: Session) {
    this.#session = session;
  }

  async find({ id, username }: User): Promise<Person> {
    const known = this.#known.get(id);
    if (known) return known;
    const { client, project, projectRef, self } = this.#session;
    const [user, member] = await Promise.all([id === self.id ? self : client.user(id), client.member(projectRef, id)]);
    // Anyone can choose such a name, so it counts only together with the flag.
    if (user?.bot && /^project_(\d+)_bot(\d*$|_)/.exec(username)?.[1] === project.id) this.#projectBots.add(id);
    const active = [member?.state, member?.membership_state].every((state) => !state || state === "active");
    const person = {
      id,
      name: username,
      bot: user?.bot ?? /^(project|group)_\d+_bot/.test(username),
      developer: active && (member?.access_level ?? 0) >= DEVELOPER,
    };
    this.#known.set(id, person);
    return person;
  }

  isTrusted({ id, name }: Person, listed: readonly string[]): boolean {
    // A number on the list is an id, and must not match someone who took it as a name.
    const isListed = (entry: string): boolean =>
      /^\d+$/.test(entry) ? entry === id : entry.replace(/^@/, "").toLowerCase() === name.toLowerCase();
    return id === this.#session.self.id || this.#projectBots.has(id) || listed.some(isListed);
  }
}
