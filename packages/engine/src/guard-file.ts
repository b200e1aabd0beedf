// Directly in src/, so that the path also holds from the flat dist/.
export const GUARD_FILE: URL = new URL("../guard/guard.ts", import.meta.url);
