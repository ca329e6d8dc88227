import { describe, expect, test } from 'vitest';
import { expressed, moodAfter } from '../../../core/features/relationship/rules/mood.ts';
import { gatesIn, moodAt, shownMoodAt, tierIn } from '../../../core/features/relationship/rules/state.ts';
import { nextTier } from '../../../core/features/relationship/rules/trust.ts';
import { HOUR_MS } from '../../../core/language/time.ts';
import { affectOf, isPleasant } from '../../../core/models/small/affect.ts';
import { strongest } from '../../../core/models/small/emotions.ts';
import { daily, outcomesOf, PERSONAS, SAID, START, said, stateAfter } from '../../support/ledger-entries.ts';
import { testCore } from '../../support/test-core.ts';

const GRIEF = { stance: 'confiding', scores: { grief: 0.9, sadness: 0.9 }, disclosure: 0.35 } as const;
const GRATEFUL_GRIEF = { ...SAID.heartfelt, scores: { gratitude: 0.9, love: 0.6, grief: 0.9, sadness: 0.8 } };
const GRUMBLE = { stance: 'venting', scores: { annoyance: 0.6 } } as const;
const ELATED = { stance: 'warm', scores: { joy: 0.9, amusement: 0.9, excitement: 0.9, curiosity: 0.9 } } as const;
const AT_THE_EDGE = { kind: 'trust', trust: 0.249, at: START };

const pleasantIn = (mood) => strongest(mood).filter(([emotion]) => isPleasant(emotion));

describe.each(PERSONAS)('distress, for $name', (persona) => {
  const happy = daily(ELATED, 1, 20);
  const moodFrom = (...entries) => moodAfter(outcomesOf(persona, entries).at(-1).effects.mood);
  const tiersThrough = (...entries) =>
    outcomesOf(persona, [AT_THE_EDGE, ...entries])
      .slice(1)
      .map(({ state }) => tierIn(state));

  test.each([
    ['grief', GRIEF],
    ['grief with thanks in it', GRATEFUL_GRIEF],
    ['sadness with a laugh', { stance: 'neutral', scores: { sadness: 0.8, amusement: 0.9 } }],
    ['fear', { stance: 'confiding', scores: { fear: 0.9 } }],
    ['guilt', { stance: 'confiding', scores: { sadness: 0.8, remorse: 0.8 }, disclosure: 0.7 }],
    ['fury at someone else', SAID.rant],
  ])('%s ends the best of moods at once, and stirs nothing pleasant', (_, what) => {
    const mood = moodFrom(...happy, said(what, 0, 20));
    expect(pleasantIn(mood)).toEqual([]);
    expect(affectOf(mood).leading).toBe('caring');
  });

  test('grief ends joy in mirror mode too', () => {
    const mirror = { kind: 'appraisal', appraisal: 'mirror', at: START };
    expect(pleasantIn(moodFrom(mirror, ...happy, said(GRATEFUL_GRIEF, 0, 20)))).toEqual([]);
  });

  test('a grumble dampens joy and leaves some, and a plain sorry leaves all', () => {
    const joyAfter = (what) => moodFrom(...happy, said(what, 0, 20)).joy;
    expect(joyAfter(GRUMBLE)).toBeGreaterThan(0);
    expect(joyAfter(GRUMBLE)).toBeLessThan(joyAfter(SAID.smallTalk));
    expect(joyAfter({ stance: 'neutral', scores: { remorse: 0.95, sadness: 0.6 } })).toBe(joyAfter(SAID.smallTalk));
  });

  test.each(['warm', 'confiding', 'neutral'])('good news with a nervous note stays happy when read as %s', (stance) => {
    const mood = moodFrom(said({ stance, scores: { nervousness: 0.8, joy: 0.5, excitement: 0.3, fear: 0.3 } }));
    expect(affectOf(mood).leading).toBe('joy');
    expect(mood.sadness).toBeUndefined();
  });

  test('it brings no new tier and no moment of warmth, though it earns as much', () => {
    const [, { state, moments }] = outcomesOf(persona, [AT_THE_EDGE, said(GRATEFUL_GRIEF)]);
    const { familiarity, affinity } = state.relationship;
    expect([tierIn(state), moments]).toEqual(['Stranger', []]);
    expect(familiarity).toBeGreaterThan(0.25);
    expect(affinity).toBeGreaterThan(0);
    expect(nextTier(familiarity, affinity, gatesIn(state))).toMatchObject({ tier: 'Associate', heldBy: ['distress'] });
  });

  test('the tier shows on the third calm message, after a pause, or straight after a mere grumble', () => {
    expect(tiersThrough(said(GRIEF), ...daily(SAID.smallTalk, 1, 3)).indexOf('Associate')).toBe(3);
    expect(tiersThrough(said(GRIEF), said(SAID.smallTalk, 0, 60))).toEqual(['Stranger', 'Associate']);
    expect(tiersThrough(said(GRUMBLE), said(SAID.smallTalk))).toEqual(['Stranger', 'Associate']);
  });

  test('a tier that waits is let through by no insult and no kept promise, but by setting trust', () => {
    const liked = [...daily(SAID.heartfelt, 1, 9), AT_THE_EDGE, said(GRIEF, 1)];
    const tierAfter = (entry) => tierIn(stateAfter(persona, [...liked, entry]));
    expect(tierAfter(said(SAID.smallTalk, 2))).toBe('Associate');
    expect(tierAfter(said(SAID.insult, 2))).toBe('Stranger');
    expect(tierAfter({ kind: 'commitment', kept: true, at: START })).toBe('Stranger');
    expect(tierAfter({ kind: 'trust', trust: 0.6, at: START })).toBe('Friend');
  });

  test('"My mum died" after three happy messages, through the real reader', async () => {
    const { core, clock } = await testCore();
    const pair = core.profiles.meet({ personaKey: persona.key, userId: 'default_user' });
    const say = (text) => core.turns.send({ ...pair, text });
    await say('I just ran my first 10k, and I am so happy!');
    await say("haha that's hilarious");
    expect(pleasantIn((await say('Thank you, I love talking to you')).emotions)).not.toEqual([]);
    core.relationships.correct(pair, { kind: 'trust', trust: 0.249 });
    const moments = () => core.relationships.history.moments(pair, 20).filter(({ kind }) => kind !== 'disclosure');
    const earlier = moments();

    const turn = await say('My mum died');
    expect(pleasantIn(turn.emotions)).toEqual([]);
    expect(turn.relationship.trustTier).toBe('Stranger');
    expect(moments()).toEqual(earlier);
    const shown = shownMoodAt(core.relationships.ledger.state(pair), clock.now().getTime());
    expect(affectOf(shown).label).toMatch(/^(caring|sad)$/);
  });
});

describe('the Pragmatist is muted, not blank', () => {
  const [pragmatist, hypeMan] = ['THE_PRAGMATIST', 'THE_HYPE_MAN'].map((key) =>
    PERSONAS.find((one) => one.key === key),
  );

  test.each([
    ['happy', { stance: 'warm', scores: {} }],
    ['annoyed', { stance: 'hostile', scores: {} }],
    ['caring', GRIEF],
  ])('one message makes it %s, on its face and in its reply', (label, what) => {
    const shownBy = (persona) => shownMoodAt(stateAfter(persona, [said(what)]), START);
    const affect = affectOf(shownBy(pragmatist));
    expect(affect.label).toBe(label);
    expect(expressed(shownBy(pragmatist), 1)[0][0]).toBe(affect.leading);
    expect(affect.intensity).toBeLessThan(affectOf(shownBy(hypeMan)).intensity / 2);
  });

  test('its feeling still decays before the next message, fades with the clock and can be cleared', () => {
    const state = stateAfter(pragmatist, [said(SAID.warm)]);
    expect(moodAt(state, START).joy).toBeCloseTo(0.2 - 0.15);
    expect(shownMoodAt(state, START + 6 * HOUR_MS)).toEqual({});
    expect(shownMoodAt(stateAfter(pragmatist, [said(SAID.warm), { kind: 'clearMood', at: START }]), START)).toEqual({});
  });

  test('a stored state with only the decayed mood shows that', () => {
    const { felt: _, ...stored } = stateAfter(pragmatist, [said(SAID.warm)]);
    expect(shownMoodAt(stored, START)).toEqual(stored.mood);
  });
});
