export const TRACKER: string[] = [];
