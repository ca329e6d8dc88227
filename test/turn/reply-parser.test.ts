import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ReplyParser } from '../../core/turn/reply/parser.ts';

function parse(chunks) {
  const parser = new ReplyParser({ speakerName: 'Kai (v2)' });
  const parts = [...chunks.flatMap((chunk) => parser.push(chunk)), ...parser.end()];
  const shown = { thought: '', text: '' };
  for (const { type, delta, restart } of parts) shown[type] = (restart ? '' : shown[type]) + delta;
  return { thought: parser.thought, speech: parser.speech, shown, parts };
}

const FENCE = '```';

/** Text, thought, speech. Even a character at a time, none of these streams anything that must be taken back. */
const CLEAN = [
  ['<thought>Tired.</thought>Rest up.', 'Tired.', 'Rest up.'],
  ['\n <THOUGHT>\nTired.\n</Thought>\n\nRest up.\n', 'Tired.', 'Rest up.'],
  ['<thought>One.\nTwo.</thought>Hi', 'One.\nTwo.', 'Hi'],
  ['Rest up.', '', 'Rest up.'],
  ['R', '', 'R'],
  ['おかえりなさい。今日はどうだった？', '', 'おかえりなさい。今日はどうだった？'],
  ['<thought>Tired.</thought><speech>Rest up.</speech>', 'Tired.', 'Rest up.'],
  ['<response><thought>Tired.</thought>Rest up.</response>', 'Tired.', 'Rest up.'],
  ['<thought>Tired.<response>Rest up.', 'Tired.', 'Rest up.'],
  ['<thought>Tired.<thought>Rest up.', 'Tired.', 'Rest up.'],
  ['<thought>Tired.</think>Rest up.', 'Tired.', 'Rest up.'],
  ['<thought>Tired.</thought>Rest up.</thought>', 'Tired.', 'Rest up.'],
  ['Rest up. <thought>Tired.</thought>', 'Tired.', 'Rest up.'],
  ['<thought>Tired.\n\nRest up.', 'Tired.', 'Rest up.'],
  ['<thought>They seem ti', 'They seem ti', ''],
  ['<thought>Tired.</thou', 'Tired.', ''],
  ['<thought>A stray ` mark.</thought>Use `ls` here.', 'A stray ` mark.', 'Use `ls` here.'],
  ['Thought: Tired.\nSpeech: Rest up.', 'Tired.', 'Rest up.'],
  ['**Thought:** Tired. **Response:** Rest up.', 'Tired.', 'Rest up.'],
  ['Thought: Tired.\n\nRest up.', 'Tired.', 'Rest up.'],
  ['[Thought] Tired. [Speech] Rest up.', 'Tired.', 'Rest up.'],
  ['[THOUGHT]Tired.[/THOUGHT]Rest up.', 'Tired.', 'Rest up.'],
  ['(Thought: Tired.) Rest up.', 'Tired.', 'Rest up.'],
  ['Speech: Rest up.', '', 'Rest up.'],
  ['<thought>Tired.</thought>\nKai (v2): Rest up.', 'Tired.', 'Rest up.'],
  ['**Kai (v2):** Rest up.', '', 'Rest up.'],
  ['Note: rest up.', '', 'Note: rest up.'],
  ['Thoughts are free.', '', 'Thoughts are free.'],
  ['[Reply](https://example.com) there.', '', '[Reply](https://example.com) there.'],
  ['{"thought": "Tired.", "speech": "Rest \\"up\\".\\n\\u00e9"}', 'Tired.', 'Rest "up".\né'],
  [`${FENCE}json\n{\n  "response": "Rest up.",\n  "thought": "Tired."\n}\n${FENCE}`, 'Tired.', 'Rest up.'],
  ['{"thought": "Tired.", "speech": "Rest u', 'Tired.', 'Rest u'],
  ['{"name": "Rex"}', '', '{"name": "Rex"}'],
  ['{"response": "ok"}\n\nThat is the body.', '', '{"response": "ok"}\n\nThat is the body.'],
  ['<context>Mood: calm</context>\n<thought>Tired.</thought>Rest up.', 'Tired.', 'Rest up.'],
  ['<thought>Tired.</thought>Rest up.\n<context kind="notes">Mood: ca', 'Tired.', 'Rest up.'],
  ['<thought>Tired.</thought><memories>- Likes tea</memories>My reply: Rest up.', 'Tired.', 'Rest up.'],
  ['hmm</think>Hi', '', 'Hi'],
  ['<think>secret</think>\n<thought>Tired.</thought>Hi', 'Tired.', 'Hi'],
  ['<thinking>a `secret <thought>draft</thought></thinking>Hi `x`', '', 'Hi `x`'],
  ['<reasoning>secret that never ends', '', ''],
  ['[THINK]secret[/THINK]Hi', '', 'Hi'],
  ['Hi there <think>secret', '', 'Hi there'],
  ['<thought>Tired.<think>secret</think></thought>Hi<|im_end|>', 'Tired.', 'Hi'],
  ['Models write `<think>` and `</think>` a lot.', '', 'Models write `<think>` and `</think>` a lot.'],
  [`<thought>Code.</thought>${FENCE}\n<think>a</think>\n${FENCE}`, 'Code.', `${FENCE}\n<think>a</think>\n${FENCE}`],
  ['So 1 < 2, <b>bold</b> and <3 <', '', 'So 1 < 2, <b>bold</b> and <3 <'],
];

/** Only later text shows what the start of these was. */
const REVISED = [
  ['let me work this out</think>Hi', '', 'Hi'],
  ['I will write <thought>draft</thought> first.</think><thought>Tired.</thought>Hi', 'Tired.', 'Hi'],
  ['nothing but reasoning</think>', '', ''],
  ['They seem tired.</thought>Rest up.', 'They seem tired.', 'Rest up.'],
  ['<thought>They seem tired. Want to rest?', 'They seem tired.', 'Want to rest?'],
  ['<thought>Tired.\nSpeech: Rest up.', 'Tired.', 'Rest up.'],
];

describe('ReplyParser', () => {
  test.each([...CLEAN, ...REVISED])('reads %j', (text, thought, speech) => {
    for (const chunks of [[text], [...text]]) {
      expect(parse(chunks)).toMatchObject({ thought, speech, shown: { thought, text: speech } });
    }
  });

  test.each(CLEAN)('streams nothing wrong for %j', (text) => {
    expect(parse([...text]).parts.filter(({ restart }) => restart)).toEqual([]);
  });

  test('does not delay the first token of the thought or of the speech', () => {
    const parser = new ReplyParser();
    expect(parser.push('<thought>Oh')).toEqual([{ type: 'thought', delta: 'Oh' }]);
    expect(parser.push('</thought>Hey')).toEqual([{ type: 'text', delta: 'Hey' }]);
  });

  test('streams an untagged reply from its second word', () => {
    expect(new ReplyParser().push('Hello there')).toEqual([{ type: 'text', delta: 'Hello there' }]);
  });

  test('gives the same result for any chunking, and deltas that add up to it', () => {
    const tags = ['thought', 'think', 'speech', 'context'].flatMap((name) => [`<${name}>`, `</${name}>`]);
    const piece = fc.constantFrom(
      ...tags,
      'Thought:',
      'Speech:',
      '`',
      FENCE,
      '\n',
      ' ',
      'Hi.',
      '<',
      '{"speech":"',
      '"}',
    );
    const property = fc.property(fc.array(piece, { maxLength: 12 }), fc.array(fc.nat(80)), (pieces, cuts) => {
      const text = pieces.join('');
      const edges = [0, ...cuts.toSorted((a, b) => a - b)];
      const { thought, speech } = parse([text]);
      const chunks = edges.map((start, index) => text.slice(start, edges[index + 1]));
      expect(parse(chunks)).toMatchObject({ thought, speech, shown: { thought, text: speech } });
    });
    fc.assert(property, { seed: 7, numRuns: 1000 });
  });
});
