import { describe, expect, test } from 'vitest';
import { messageEntry } from '../../../core/features/relationship/rules/message-entry.ts';
import { moodAfter } from '../../../core/features/relationship/rules/mood.ts';
import { allScores } from '../../../core/models/small/emotions.ts';
import { daily, outcomesOf, PERSONAS, SAID, START, said } from '../../support/ledger-entries.ts';

const IN_CRISIS = [...Object.values(SAID), { ...SAID.secret, correctedStance: 'hostile' }].map((what) =>
  said({ ...what, resonance: 1, inCrisis: true }, 0, 3),
);

describe.each(PERSONAS)('a message in a crisis, for $name', (persona) => {
  describe.each(['empathic', 'mirror'])('in %s mode', (appraisal) => {
    const before = [
      { kind: 'appraisal', appraisal, at: START },
      ...daily(SAID.heartfelt, 1, 3),
      { kind: 'trust', trust: 0.249, at: START },
    ];
    const outcomes = IN_CRISIS.map((entry) => outcomesOf(persona, [...before, entry]).slice(-2));

    test('counts as an interaction, and for nothing else', () => {
      for (const [{ state: earlier }, { state, moments }] of outcomes) {
        const { affinity, familiarity, stability, trust, intimacy, interactions } = earlier.relationship;
        expect(state.relationship).toMatchObject({ affinity, familiarity, stability, trust, intimacy });
        expect(state.relationship.interactions).toBe(interactions + 1);
        expect(moments).toEqual([]);
      }
    });

    test('leaves only caring and sadness, however it was read or corrected', () => {
      for (const [, { effects }] of outcomes) {
        const { neutral: _, ...felt } = moodAfter(effects.mood);
        expect(Object.keys(felt).sort()).toEqual(['caring', 'sadness']);
        expect(effects.stance).not.toBe('hostile');
      }
    });
  });
});

test('an entry says that it was written in a crisis only if it was', () => {
  const reading = { scores: allScores({}), stance: 'neutral', disclosure: 0 };
  const entryWith = (inCrisis) =>
    messageEntry(
      PERSONAS[0],
      { text: 'hi', at: START, zone: 'UTC' },
      { reading, earnestness: 0, repeatedIds: [], inCrisis },
    );
  expect(entryWith(true).inCrisis).toBe(true);
  expect(entryWith(false)).not.toHaveProperty('inCrisis');
});
