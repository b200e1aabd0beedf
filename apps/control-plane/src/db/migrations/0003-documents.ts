export const DOCUMENTS: string[] = [];
