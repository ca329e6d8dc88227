import { expect, test } from 'vitest';
import { summaryFrom } from '../../../../core/features/memory/learning/summarise.ts';

const EARLIER = 'The user has an interview on Friday.';
const messages = [
  { role: 'user', text: 'My cat Miso is sick' },
  { role: 'companion', text: 'oh no' },
  { role: 'user', text: 'thanks' },
] as const;
const step = { earlier: EARLIER, messages: [...messages], maxTokens: 100 };

test('a summary that tells of the new messages is kept', () => {
  expect(summaryFrom(`${EARLIER} Their cat is ill.`, step)).toBe(`${EARLIER} Their cat is ill.`);
});

test.each(['Summary:\n(none)', EARLIER])('%j gives way to the words of the user', (answer) => {
  expect(summaryFrom(answer, step)).toBe(`${EARLIER}\nThe user said: "My cat Miso is sick"`);
});

test('the oldest lines leave when the quotations do not fit', () => {
  expect(summaryFrom('', { ...step, maxTokens: 15 })).toBe('The user said: "My cat Miso is sick"');
});
