export { Ledger } from './ledger.ts';
export { type AnalysedMessage, Perception } from './perception.ts';
export { Relationships } from './relationships.ts';
export * from './rules/index.ts';
export { type LedgerTables, ledgerTables } from './sql/ledger.ts';
export {
  emotionScoresSchema,
  momentSchema,
  type RelationshipSummary,
  relationshipSummarySchema,
  relationshipViewSchema,
  summaryOf,
} from './views.ts';
