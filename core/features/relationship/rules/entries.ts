import { z } from 'zod';
import type { SparseScores } from '../../../models/small/emotions.ts';
import type { Stance } from '../../../models/small/reading.ts';
import type { Temperament } from '../../personas/rules/index.ts';
import { STYLE_AXES } from '../../personas/rules/index.ts';
import { APPRAISAL_MODES } from './appraisal.ts';
import { TIERS } from './trust.ts';

/** All that the rules need of a message, and none of its text. */
export interface MessageEntry {
  kind: 'message';
  at: number;
  /** The calendar day in the zone where it was written. */
  day: string;
  zone: string;
  scores: SparseScores;
  stance: Stance;
  /** Set by "you misread me", and used instead of `stance`. */
  correctedStance?: Stance;
  /** Written during a crisis, when nothing that is said counts for or against the user. */
  inCrisis?: true;
  wordCount: number;
  resonance: number;
  disclosure: number;
  earnestness: number;
  /** A few characters of the message's id, and those of the earlier messages that said much the same. */
  mark: string;
  repeats: string[];
}

export const BONDING_RANGE = [0.1, 2] as const;

const unit = z.number().min(0).max(1);

/** Something that the user sets about the relationship. */
export const correctionSchema = z.discriminatedUnion(
  'kind',
  [
    z.object({ kind: z.literal('role'), role: z.string().trim().min(1).max(60) }),
    z.object({ kind: z.literal('trust'), trust: unit }),
    z.object({ kind: z.literal('bonding'), bonding: z.number().min(BONDING_RANGE[0]).max(BONDING_RANGE[1]) }),
    z.object({ kind: z.literal('bondingShift'), by: z.number() }),
    z.object({ kind: z.literal('pace'), naturalPace: z.boolean() }),
    z.object({ kind: z.literal('highestTier'), highestTier: z.enum(TIERS) }),
    z.object({ kind: z.literal('appraisal'), appraisal: z.enum(APPRAISAL_MODES) }),
    z.object({ kind: z.literal('intensityCap'), intensityCap: unit.nullable() }),
    z.object({ kind: z.literal('styleShift'), axis: z.enum(STYLE_AXES), by: z.number().min(-1).max(1) }),
    z.object({ kind: z.literal('styleReset'), axis: z.enum(STYLE_AXES) }),
    z.object({ kind: z.literal('clearMood') }),
    z.object({ kind: z.literal('startOver') }),
  ],
  { error: 'must name a setting of the relationship' },
);

export type Correction = z.infer<typeof correctionSchema>;
export type CorrectionEntry = Correction & { at: number };

export interface PersonaEntry {
  kind: 'persona';
  at: number;
  version: number;
  temperament: Temperament;
}

/** A promise between the two that was kept, or that the companion broke. */
export interface CommitmentEntry {
  kind: 'commitment';
  at: number;
  kept: boolean;
}

export type LedgerEntry = MessageEntry | CorrectionEntry | PersonaEntry | CommitmentEntry;
