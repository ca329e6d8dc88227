import { localDay } from '../../language/time.ts';
import { affectOf } from '../../models/small/affect.ts';
import { allScores, type EmotionScores } from '../../models/small/emotions.ts';
import type { Stance } from '../../models/small/reading.ts';
import { type Clock, isoTime } from '../../platform/clock.ts';
import type { Store } from '../../platform/database/open-store.ts';
import { notFound, RapportError } from '../../platform/errors.ts';
import type { Events } from '../../platform/events.ts';
import type { Care } from '../care/index.ts';
import type { ConversationTables, Message } from '../conversations/index.ts';
import type { Pair } from '../profiles/index.ts';
import { type GoalRecords, RelationshipHistory } from './history.ts';
import type { Ledger } from './ledger.ts';
import type { PerceptionParts } from './perception.ts';
import { Perception } from './perception.ts';
import { Proposals } from './proposals.ts';
import { soberScores } from './rules/appraisal.ts';
import { outlookOf } from './rules/descriptors.ts';
import { type Correction, correctionSchema } from './rules/entries.ts';
import { RELATIONSHIP_RULES } from './rules/relate.ts';
import { dutiesOf, gatesIn, moodAt, roleIn, shownMoodAt } from './rules/state.ts';
import { nextTier, rankOf, tierOf } from './rules/trust.ts';
import type { LedgerTables } from './sql/ledger.ts';
import { type RelationshipSummary, type RelationshipView, summaryOf } from './views.ts';

interface Parts extends PerceptionParts {
  store: Store & ConversationTables & LedgerTables;
  clock: Clock;
  events: Events;
  care: Care;
  goals: GoalRecords;
}

/** What a companion feels toward a user now, and the user's ways to correct it. */
export class Relationships {
  readonly ledger: Ledger;
  readonly perception: Perception;
  readonly history: RelationshipHistory;
  readonly proposals: Proposals;
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.ledger = parts.ledger;
    this.perception = new Perception(parts);
    this.history = new RelationshipHistory(parts.store, parts.goals);
    this.proposals = new Proposals(parts);
  }

  summary(pair: Pair): RelationshipSummary {
    return summaryOf(this.#parts.ledger.state(pair));
  }

  /** The mood now, after decay and fading. */
  emotions(pair: Pair): EmotionScores {
    const { ledger, clock } = this.#parts;
    return allScores(moodAt(ledger.state(pair), clock.now()));
  }

  view(pair: Pair): RelationshipView {
    const { ledger, clock, care } = this.#parts;
    const { history, proposals } = this;
    const state = ledger.state(pair);
    const { familiarity, affinity, trust, intimacy, stability, valenceTrend, lastInteractionAt, day, dayGain } =
      state.relationship;
    const emotions = allScores(shownMoodAt(state, clock.now()));
    const affect = affectOf(care.crisisNow(pair.id) ? soberScores(emotions) : emotions);
    const isToday = day === localDay({ at: clock.now(), zone: clock.zone() });
    return {
      ...summaryOf(state),
      ...dutiesOf(roleIn(state)),
      outlook: outlookOf(state),
      mood: { emotions, ...affect, sources: history.sourcesOf(pair, affect.leading) },
      trust,
      nextTier: nextTier(familiarity, affinity, gatesIn(state)),
      restingToday: state.settings.naturalPace && isToday && dayGain > RELATIONSHIP_RULES.dailyFamiliarity - 1e-9,
      role: roleIn(state),
      intimacy,
      stability,
      valenceTrend,
      lastInteractionAt: lastInteractionAt === null ? null : isoTime(lastInteractionAt),
      settings: state.settings,
      proposals: proposals.open(pair),
    };
  }

  /** Returns the id with which the correction can be taken back. */
  correct(pair: Pair, correction: Correction): number {
    const { ledger, clock, events } = this.#parts;
    const { highestTier } = ledger.state(pair).settings;
    if (correction.kind === 'trust' && rankOf(tierOf(correction.trust)) > rankOf(highestTier)) {
      throw new RapportError('INVALID_ARGUMENT', `That trust is above ${highestTier}. Raise the highest tier first.`);
    }
    const id = ledger.append(pair, { ...correction, at: clock.now() });
    events.changed('relationship', pair);
    return id;
  }

  takeBack(pair: Pair, id: number): void {
    const { store } = this.#parts;
    const stored = store.ledger.find(id);
    if (stored?.pairId !== pair.id || !correctionSchema.safeParse(stored.entry).success)
      throw notFound('correction', id);
    this.#rewriteFrom(pair, id, () => store.ledger.remove(id));
  }

  /** Says how a user's message was meant, or with null returns to how it was read. */
  correctStance(pair: Pair, message: Message, stance: Stance | null): void {
    const { store } = this.#parts;
    const stored = store.ledger.ofMessage(message.seq);
    if (stored?.entry.kind !== 'message') {
      throw new RapportError('INVALID_ARGUMENT', 'Only a message of yours that the companion has read has a stance.');
    }
    const entry = {
      ...stored.entry,
      correctedStance: stance === null || stance === stored.entry.stance ? undefined : stance,
    };
    this.#rewriteFrom(pair, stored.id, () => store.ledger.rewrite(stored.id, entry));
  }

  #rewriteFrom(pair: Pair, id: number, change: () => void): void {
    const { store, ledger, events } = this.#parts;
    store.transaction(() => {
      change();
      ledger.replayFrom(pair, id);
    });
    events.changed('relationship', pair);
  }
}
