import { describe, expect, test } from 'vitest';
import { plainSchema } from '../../../core/models/chat/tool-schema.ts';
import { readWrittenCalls } from '../../../core/models/chat/written-calls.ts';
import { named, SEARCH } from './calls.ts';

const tagged = (name, values) => {
  const parameters = Object.entries(values).map(([key, text]) => `<parameter=${key}>\n${text}\n</parameter>\n`);
  return `<function=${name}>\n${parameters.join('')}</function>`;
};
const wrapped = (body) => `<tool_call>\n${body}\n</tool_call>`;
const JSON_CALL = '{"name": "search", "arguments": {"query": "cat"}}';
const TAGGED_CALL = tagged('search', { query: 'cat' });
const CAT = ['search', '{"query":"cat"}'];

describe('calls written as text', () => {
  test.each([
    [wrapped(JSON_CALL) + wrapped(TAGGED_CALL), [CAT, CAT]],
    [wrapped(`[${JSON_CALL}, {"name": "clock"}]`), [CAT, ['clock', '{}']]],
    [wrapped('{"name": "search", "arguments": "{\\"query\\":\\"cat\\"}"}'), [CAT]],
    [`<tool_call>${JSON_CALL}<tool_call>${JSON_CALL}`, [CAT, CAT]],
    [`${TAGGED_CALL}\n</tool_call>`, [CAT]],
    [wrapped('<function=search>\n<parameter=query>\ncat\n</function>'), [CAT]],
    [wrapped('{"name": "search", "arguments": {query: cat'), [['search', '{query: cat']]],
    [wrapped('nonsense'), []],
    ['<tool_call>', []],
  ])('are read from %j, and no markup is left', (text, expected) => {
    const { calls, rest } = readWrittenCalls(text, [SEARCH], false);
    expect([named(calls), rest]).toEqual([expected, '']);
  });

  test('are not made from reasoning, or when the limit cut them off', () => {
    const text = `${wrapped(JSON_CALL)}</think>${wrapped(TAGGED_CALL)}<tool_call>\n<function=search>\n<parameter=query>\nca`;
    const { calls, rest } = readWrittenCalls(text, [SEARCH], true);
    expect([named(calls), rest]).toEqual([[CAT], '</think>']);
  });

  test.each([
    [{ type: 'string' }, '42', '42'],
    [{ type: 'string' }, ' two\n\n"lines" ', ' two\n\n"lines" '],
    [{ enum: ['1', '2'] }, '1', '1'],
    [{ $ref: '#/$defs/code' }, '007', '007'],
    [{ $ref: '#/$defs/code' }, 'true', 'true'],
    [{ type: 'integer' }, '42', 42],
    [{ type: 'integer' }, 'many', 'many'],
    [{ type: 'boolean' }, 'True', true],
    [{ type: ['string', 'null'] }, 'None', null],
    [{ anyOf: [{ type: 'string' }, { type: 'array' }] }, '[1]', [1]],
    [{}, '{"a": 1}', { a: 1 }],
  ])('give a parameter of %j written as %j the value %j', (value, text, expected) => {
    const parameters = { properties: { value }, $defs: { code: { type: 'string' } } };
    const { calls } = readWrittenCalls(wrapped(tagged('set', { value: text })), [{ name: 'set', parameters }], false);
    expect(JSON.parse(calls[0].input)).toEqual({ value: expected });
  });
});

describe('a plain schema', () => {
  test('keeps what a model needs, with a type everywhere', () => {
    const schema = {
      allOf: [{ properties: { when: { anyOf: [{ type: 'null' }, { type: 'string', format: 'date' }] } } }],
      properties: { tags: { type: 'array' }, mood: { $ref: '#/$defs/mood', description: 'How.' }, any: true },
      required: ['tags', 'absent'],
      $defs: { mood: { enum: ['glad', 'sad', null] } },
    };
    expect(plainSchema(schema)).toEqual({
      type: 'object',
      properties: {
        when: { type: 'string' },
        tags: { type: 'array', items: { type: 'string' } },
        mood: { type: 'string', description: 'How.', enum: ['glad', 'sad'] },
        any: { type: 'string' },
      },
      required: ['tags'],
    });
  });

  test('stays small where references form a circle', () => {
    const text = JSON.stringify(plainSchema({ properties: { left: { $ref: '#' }, right: { $ref: '#' } } }));
    expect(text).not.toContain('$ref');
    expect(text.length).toBeLessThan(10_000);
  });
});
