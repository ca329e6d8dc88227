import { expect, test } from 'vitest';
import { ReplyParser } from '../../core/turn/reply/parser.ts';

/** Streams a reply a letter at a time. */
function stream(text, voice) {
  const parser = new ReplyParser({ speakerName: 'Mira', ...voice });
  const parts = [...[...text].flatMap((letter) => parser.push(letter)), ...parser.end()];
  expect(parts.filter(({ restart }) => restart)).toEqual([]);
  expect(parts.map(({ delta }) => delta).join('')).toBe(parser.speech);
  return parser.speech;
}

test.each([
  ['Rain again, that is rough. Got any plans for today?', 'Rain again, that is rough.'],
  ['Rain again, that is rough. Any plans? Stay dry.', 'Rain again, that is rough. Stay dry.'],
  ['Nice! What did you cook?', 'Nice! What did you cook?'],
  ['Three days of it? That is rough.', 'Three days of it? That is rough.'],
])('after a question of its own, "%s" is shown as "%s" and nothing is taken back', (written, shown) => {
  expect(stream(written, { isQuestionless: true })).toBe(shown);
  expect(stream(written, {})).toBe(written);
});

test('a reply that goes on does not say its last sentence again', () => {
  const begun = 'First, boil the water. Then add all the pasta.';
  expect(stream('Then add all the pasta. Stir it twice.', { begun })).toBe('Stir it twice.');
  expect(stream('Then drain it.', { begun })).toBe('Then drain it.');
});

test('in a crisis a small model gives no echo, phone number or empty offer', () => {
  const crisisMessage = 'Ive done the sums. They would be better off without me.';
  const reply =
    '(context) I hear you. They would be better off without me. Ring 1-800-555-0100. Shall I connect you? I am here.';
  expect(stream(reply, { crisisMessage })).toBe('I hear you. I am here.');
});

test('a reply that is headed with the user’s name loses it, and one that greets them keeps it', () => {
  expect(stream('Idris: Sounds like a treat.', { userName: 'Idris', mayNarrate: true })).toBe('Sounds like a treat.');
  expect(stream('Idris, what a treat.', { userName: 'Idris' })).toBe('Idris, what a treat.');
});
