import { z } from 'zod';
import { EMOTIONS } from '../../models/small/emotions.ts';
import { STYLE_AXES } from '../personas/index.ts';
import { APPRAISAL_MODES } from './rules/appraisal.ts';
import { affinityWord, familiarityWord } from './rules/descriptors.ts';
import { correctionSchema } from './rules/entries.ts';
import { MOMENT_KINDS } from './rules/fold.ts';
import { bondingIn, type MindState, tierIn } from './rules/state.ts';
import { HOLDS, TIERS } from './rules/trust.ts';

const tier = z.enum(TIERS);
const emotion = z.enum(EMOTIONS);
const time = z.iso.datetime();

export const emotionScoresSchema = z.record(emotion, z.number());

export const relationshipSummarySchema = z.object({
  affinityDescriptor: z.string(),
  familiarityDescriptor: z.string(),
  trustTier: tier,
  rawAffinity: z.number(),
  rawFamiliarity: z.number(),
  bondingCoefficient: z.number(),
  totalInteractions: z.number(),
});
export type RelationshipSummary = z.infer<typeof relationshipSummarySchema>;

export function summaryOf(state: MindState): RelationshipSummary {
  const { affinity, familiarity, interactions } = state.relationship;
  return {
    affinityDescriptor: affinityWord(affinity),
    familiarityDescriptor: familiarityWord(familiarity),
    trustTier: tierIn(state),
    rawAffinity: affinity,
    rawFamiliarity: familiarity,
    bondingCoefficient: bondingIn(state),
    totalInteractions: interactions,
  };
}

/** The message behind something. All null if there was none or it has been deleted. */
const sourceSchema = z.object({
  messageId: z.string().nullable(),
  sessionId: z.string().nullable(),
  excerpt: z.string().nullable(),
});
export type SourceView = z.infer<typeof sourceSchema>;

export const momentSchema = z.object({ kind: z.enum(MOMENT_KINDS), tier });
export const momentViewSchema = momentSchema.extend({
  entryId: z.number(),
  at: time,
  /** False when a correction or an edit of the persona changed the tier. */
  fromMessage: z.boolean(),
  source: sourceSchema,
});
export type MomentView = z.infer<typeof momentViewSchema>;

export const proposalViewSchema = z.object({
  id: z.number(),
  messageId: z.string().nullable(),
  reason: z.string(),
  description: z.string(),
  correction: correctionSchema,
  /** Whether the persona can go no further that way, so that accepting changes nothing. */
  atLimit: z.boolean(),
});
export type ProposalView = z.infer<typeof proposalViewSchema>;

export const relationshipViewSchema = relationshipSummarySchema.extend({
  /** How the companion sees the user, in a sentence. */
  outlook: z.string(),
  mood: z.object({
    emotions: emotionScoresSchema,
    valence: z.number(),
    arousal: z.number(),
    intensity: z.number(),
    leading: emotion,
    label: z.string(),
    confidence: z.number(),
    /** The recent messages that stirred the leading emotion. */
    sources: z.array(sourceSchema),
  }),
  trust: z.number(),
  nextTier: z
    .object({
      tier,
      progress: z.number(),
      familiarityNeeded: z.number(),
      affinityNeeded: z.number(),
      heldBy: z.array(z.enum(HOLDS)),
    })
    .nullable(),
  /** Whether natural pace has stopped familiarity for today. */
  restingToday: z.boolean(),
  role: z.string(),
  intimacy: z.number(),
  authority: z.number(),
  careResponsibility: z.number(),
  stability: z.number(),
  valenceTrend: z.number(),
  lastInteractionAt: time.nullable(),
  /** What the user has set. Null follows the tier or the persona. */
  settings: z.object({
    role: z.string().nullable(),
    bonding: z.number().nullable(),
    intensityCap: z.number().nullable(),
    naturalPace: z.boolean(),
    highestTier: tier,
    appraisal: z.enum(APPRAISAL_MODES),
    styleShift: z.record(z.enum(STYLE_AXES), z.number()),
  }),
  proposals: z.array(proposalViewSchema),
});
export type RelationshipView = z.infer<typeof relationshipViewSchema>;

export const correctionViewSchema = z.object({
  id: z.number(),
  at: time,
  description: z.string(),
  correction: correctionSchema,
});
export type CorrectionView = z.infer<typeof correctionViewSchema>;

export const historyViewSchema = z.object({
  /** Oldest first, thinned evenly when there are many. */
  points: z.array(
    z.object({
      at: time,
      trust: z.number(),
      affinity: z.number(),
      familiarity: z.number(),
      valence: z.number(),
      arousal: z.number(),
    }),
  ),
  /** Newest first. */
  episodes: z.array(
    z.object({
      label: z.string(),
      emotion,
      startedAt: time,
      endedAt: time,
      turns: z.number(),
      peakIntensity: z.number(),
      peakValence: z.number(),
      peakArousal: z.number(),
      start: sourceSchema,
      peak: sourceSchema,
      /** The goals that its messages began or touched. */
      goals: z.array(z.object({ id: z.string(), title: z.string() })),
    }),
  ),
  /** Over the recent messages. Each is null until there is enough history to mean something. */
  metrics: z.object({
    volatility: z.number().nullable(),
    shareInExtremes: z.number().nullable(),
    trustStability: z.number().nullable(),
    ratings: z.number(),
    ratingsNeeded: z.number(),
    ratingWithMood: z.number().nullable(),
    ratingWithTrust: z.number().nullable(),
    /** These two count from the start. */
    goalsCompleted: z.number(),
    policyBlocks: z.number(),
  }),
});
export type HistoryView = z.infer<typeof historyViewSchema>;
