export { type Attention, Care, type CareNotes, careNotesSchema, withHelp } from './care.ts';
export { type Concern, framingOf, isOpen, owedQuestion, showsCard } from './rules/concern.ts';
