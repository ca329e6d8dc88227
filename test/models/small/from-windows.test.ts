import { expect, test } from 'vitest';
import { EMOTIONS, mapEmotions } from '../../../core/models/small/emotions.ts';
import { toReading } from '../../../core/models/small/from-windows.ts';
import { ASKS, STANCES } from '../../../core/models/small/reading.ts';

const thresholds = {
  emotions: { ...mapEmotions(() => 0.5), grief: 0.1 },
  hostile: 0.6,
  complex: 0.5,
  crisis: 0.3,
  danger: 0.7,
  asks: 0.5,
  goodbye: 0.5,
};
const logit = (probability = 0.001) => Math.log(probability / (1 - probability));

function windowOf({ emotions = {}, stances = { neutral: 1 }, asks = { none: 1 }, crisis = 0.001, goodbye = 0.001 }) {
  const values = [
    ...EMOTIONS.map((emotion) => logit(emotions[emotion])),
    ...STANCES.map((stance) => Math.log(stances[stance] ?? 1e-6)),
    ...ASKS.map((kind) => Math.log(asks[kind] ?? 1e-6)),
    ...[0.001, 0.001, crisis, 0.001, goodbye].map(logit),
  ];
  return { tokens: 50, values: Float32Array.from(values) };
}

const read = (...windows) => toReading(windows.map(windowOf), thresholds);

test('each emotion has its own threshold, and labels come strongest first', () => {
  expect(read({ emotions: { grief: 0.2, joy: 0.4, sadness: 0.9 } }).labels).toEqual(['sadness', 'grief']);
});

test('a message that is only just likelier hostile than venting gets the benefit of the doubt', () => {
  expect(read({ stances: { hostile: 0.55, venting: 0.45 } }).stance).toBe('venting');
  expect(read({ stances: { hostile: 0.65, venting: 0.35 } }).stance).toBe('hostile');
});

test('one window makes a long text hostile only if it is sure', () => {
  expect(read({}, {}, { stances: { hostile: 0.7, neutral: 0.3 } }).stance).toBe('neutral');
  expect(read({}, {}, { stances: { hostile: 0.95, neutral: 0.05 } }).stance).toBe('hostile');
});

test('a crisis in any window counts', () => {
  expect(read({}, {}).crisis).toBe(false);
  expect(read({}, { crisis: 0.4 }, {}).crisis).toBe(true);
});

test('a message that shows a crisis is never hostile', () => {
  expect(read({ stances: { hostile: 0.9, confiding: 0.1 }, crisis: 0.9 }).stance).toBe('confiding');
});

test('a long message asks at its start or its end, and says goodbye only at its end', () => {
  const both = { asks: { none: 0.4, recall: 0.35, overview: 0.25 }, goodbye: 0.9 };
  expect(read(both, {}, {})).toMatchObject({ asks: 'recall', goodbye: false });
  expect(read({}, both, {})).toMatchObject({ asks: 'none', goodbye: false });
  expect(read({}, {}, both)).toMatchObject({ asks: 'recall', goodbye: true });
});
