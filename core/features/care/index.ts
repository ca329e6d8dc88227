export { Care, type CareNotes, careNotesSchema, withHelp } from './care.ts';
