import { onTestFinished } from 'vitest';
import { openProvider } from '../../../core/models/chat/language-models.ts';

export const request = (changes = {}) => ({
  system: 'You are Kai, a relaxed friend.',
  messages: [{ role: 'user', text: 'My secret is that I love turnips.' }],
  temperature: 0.9,
  maxOutputTokens: 100,
  reasoning: false,
  purpose: 'turn',
  ...changes,
});

export const saying = (text, changes = {}) => request({ messages: [{ role: 'user', text }], ...changes });

export const SEARCH = {
  name: 'search',
  description: 'Finds memories.',
  parameters: {
    $schema: 'http://json-schema.org/draft-07/schema#',
    type: 'object',
    properties: { query: { type: 'string', minLength: 1 }, limit: { type: 'integer' } },
    required: ['query'],
  },
};
export const CLOCK = { name: 'clock', description: 'Tells the time.', parameters: {} };

export const withTools = (tools = {}, changes = {}) =>
  request({ tools: { offered: [SEARCH, CLOCK], steps: [], mayCall: true, ...tools }, ...changes });

/** The round that a call's outcome makes, once each of its tools has answered. */
export const stepOf = ({ text, calls }) => ({
  text,
  calls: calls.map((made) => ({ ...made, result: `Result of ${made.name}` })),
});

/** Each call as its name and input. */
export const named = (calls) => calls.map(({ name, input }) => [name, input]);

/** All that a call gave: its text, its tool calls, and its finish or its error. */
export async function call(model, modelRequest = request(), onText = () => {}) {
  const outcome = { text: '', calls: [] };
  try {
    for await (const event of model.stream(modelRequest)) {
      if (event.type === 'finish') outcome.finish = event;
      else if (event.type === 'tool') outcome.calls.push(event.call);
      else {
        outcome.text += event.delta;
        onText(outcome.text);
      }
    }
  } catch (error) {
    outcome.error = error;
  }
  return outcome;
}

export function providerForTest(config) {
  const provider = openProvider(config);
  onTestFinished(() => provider.close());
  return provider;
}
