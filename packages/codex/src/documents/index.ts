export { parseIndex, StandardsIndex } from "../standards-index.ts";
export { withinBudget } from "./budget.ts";
export * from "./document-review.ts";
export { checkDocumentSize, readDocument } from "./read-document.ts";
export { DOCUMENT_MODEL_TIER, reviewDocument, type DocumentRequest } from "./review-document.ts";
