import type { Emotion } from '../../models/small/emotions.ts';
import { isoTime } from '../../platform/clock.ts';
import { excerpt } from '../../platform/text.ts';
import type { Pair } from '../profiles/index.ts';
import { describeCorrection } from './rules/descriptors.ts';
import { episodesOf, metricsOf } from './rules/history.ts';
import type { LedgerTables } from './sql/ledger.ts';
import type { EntrySource } from './sql/ledger-history.ts';
import type { CorrectionView, HistoryView, MomentView, SourceView } from './views.ts';

const LIMITS = { chartPoints: 300, measuredMessages: 2_000, episodes: 30, corrections: 200, moodMessages: 12 } as const;

/** What the history shows of the companion's goals. */
export interface GoalRecords {
  behind(pair: Pair, firstEntryId: number, lastEntryId: number): { id: string; title: string }[];
  metrics(pair: Pair): { goalsCompleted: number; policyBlocks: number };
}

function sourceView({ messageId, sessionId, text }: EntrySource): SourceView {
  return { messageId, sessionId, excerpt: text && excerpt(text, 120) };
}

/** How a relationship came to be where it is, since the user last started over. */
export class RelationshipHistory {
  readonly #store: LedgerTables;
  readonly #goals: GoalRecords;

  constructor(store: LedgerTables, goals: GoalRecords) {
    this.#store = store;
    this.#goals = goals;
  }

  /** The moments of the last `limit` entries that had any, newest first. */
  moments(pair: Pair, limit: number, beforeEntryId?: number): MomentView[] {
    const { history } = this.#store;
    return history
      .moments(pair.id, history.freshStartId(pair.id), limit, beforeEntryId)
      .flatMap(({ entryId, at, kind, moments, ...source }) => {
        const origin = { entryId, at: isoTime(at), fromMessage: kind === 'message', source: sourceView(source) };
        return moments.toReversed().map((moment) => ({ ...moment, ...origin }));
      });
  }

  /** The messages that added to an emotion since it was last absent, newest first. */
  sourcesOf(pair: Pair, emotion: Emotion): SourceView[] {
    const { history, ledger } = this.#store;
    const sources: SourceView[] = [];
    for (const { id } of emotion === 'neutral' ? [] : history.recentMessages(pair.id, 0, LIMITS.moodMessages)) {
      const step = ledger.outcomeOf(id)?.effects?.mood.find((candidate) => candidate.emotion === emotion);
      if (step && step.added > 0) sources.push(sourceView(history.sourceOf(id)));
      if (!step?.before) break;
    }
    return sources;
  }

  corrections(pair: Pair): CorrectionView[] {
    return this.#store.history.corrections(pair.id, LIMITS.corrections).map(({ id, entry: { at, ...correction } }) => ({
      id,
      at: isoTime(at),
      description: describeCorrection(correction),
      correction,
    }));
  }

  overTime(pair: Pair): HistoryView {
    const { history } = this.#store;
    const sinceId = history.freshStartId(pair.id);
    const recent = history.recentPoints(pair.id, sinceId, LIMITS.measuredMessages);
    const episodes = episodesOf(recent).slice(-LIMITS.episodes).reverse();
    return {
      points: history
        .sampledPoints(pair.id, sinceId, LIMITS.chartPoints)
        .map(({ at, trust, affinity, familiarity, valence, arousal }) => ({
          at: isoTime(at),
          trust,
          affinity,
          familiarity,
          valence,
          arousal,
        })),
      episodes: episodes.map(({ label, turns, first, last, peak }) => ({
        label,
        emotion: peak.leading,
        startedAt: isoTime(first.at),
        endedAt: isoTime(last.at),
        turns,
        peakIntensity: peak.intensity,
        peakValence: peak.valence,
        peakArousal: peak.arousal,
        start: sourceView(history.sourceOf(first.entryId)),
        peak: sourceView(history.sourceOf(peak.entryId)),
        goals: this.#goals.behind(pair, first.entryId, last.entryId),
      })),
      metrics: { ...metricsOf(recent), ...this.#goals.metrics(pair) },
    };
  }
}
