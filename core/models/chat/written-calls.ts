import type { ToolRequest, ToolSpec } from './language-model.ts';
import { newCallId } from './messages.ts';
import { isRecord, parseJson } from './parse-json.ts';
import { parameterTypes } from './tool-schema.ts';

export const CALL_TAG = '<tool_call>';
/** Qwen sometimes leaves out the outer tag. */
export const CALL_OPENINGS = [CALL_TAG, '<function='];

const CLOSED_BLOCK = /<tool_call>(?:(?!<tool_call>)[\s\S])*?<\/tool_call>/;
/** A tag that is never closed is a call only if one follows it: a model may also write about the tag. */
const OPEN_BLOCK = /<tool_call>(?=\s*(?:[[{<]|$))[\s\S]*?(?=<tool_call>|$)/;
const BARE_FUNCTION = /<function=[\s\S]*?(?:<\/function>(?:\s*<\/tool_call>)?|$)/;
const BLOCK = new RegExp([CLOSED_BLOCK, OPEN_BLOCK, BARE_FUNCTION].map(({ source }) => source).join('|'), 'g');
const FUNCTION = /<function=([^<>\n]+)>([\s\S]*?)(?:<\/function>|$)/g;
const PARAMETER = /<parameter=([^<>\n]+)>\n?([\s\S]*?)\n?(?:<\/parameter>|(?=<parameter=)|$)/g;
/** Chat templates print these as Python does, so models write them that way. */
const PYTHON_VALUES = new Map<string, unknown>([
  ['True', true],
  ['False', false],
  ['None', null],
]);

type Written = Pick<ToolRequest, 'name' | 'input'>;

function typeNamesOf(value: unknown): string[] {
  if (value === null) return ['null'];
  if (Array.isArray(value)) return ['array'];
  return Number.isInteger(value) ? ['number', 'integer'] : [typeof value];
}

/** Strings have no quotes in this form, so `42` is a number or a string as the tool's schema says. */
function parameterValue(text: string, types: unknown[]): unknown {
  const value = PYTHON_VALUES.has(text.trim()) ? PYTHON_VALUES.get(text.trim()) : parseJson(text);
  if (value === undefined) return text;
  const isOtherType = typeof value !== 'string' && typeNamesOf(value).some((name) => types.includes(name));
  return isOtherType || !types.includes('string') ? value : text;
}

function taggedCalls(body: string, offered: ToolSpec[]): Written[] {
  return [...body.matchAll(FUNCTION)].map(([, spelledName = '', parameters = '']) => {
    const name = spelledName.trim();
    const schema = offered.find((tool) => tool.name === name)?.parameters ?? {};
    const entries = [...parameters.matchAll(PARAMETER)].map(([, key = '', text = '']) => [
      key,
      parameterValue(text, parameterTypes(schema, key)),
    ]);
    return { name, input: JSON.stringify(Object.fromEntries(entries)) };
  });
}

function jsonCalls(body: string): Written[] {
  const value = parseJson(body);
  if (value === undefined) {
    const name = /"name"\s*:\s*"([^"\n]+)"/.exec(body)?.[1];
    const input = /"arguments"\s*:\s*([\s\S]*)/.exec(body)?.[1] ?? body;
    return name ? [{ name, input }] : [];
  }
  return [value].flat().flatMap((call) => {
    if (!isRecord(call) || typeof call.name !== 'string') return [];
    const input = call.arguments ?? call.parameters ?? {};
    return [{ name: call.name, input: typeof input === 'string' ? input : JSON.stringify(input) }];
  });
}

/**
 * The calls that a model wrote as `<tool_call>` markup, in JSON (Qwen2.5, Qwen3, Hermes) or in `<function=…>` tags
 * (Qwen3.5), and the text without them. A call in its reasoning, or one that the output limit cut off, is only removed.
 */
export function readWrittenCalls(text: string, offered: ToolSpec[], wasCutOff: boolean) {
  const reasoningEnd = text.replace(BLOCK, (block) => ' '.repeat(block.length)).lastIndexOf('</think>');
  const calls: ToolRequest[] = [...text.matchAll(BLOCK)]
    .filter(({ index, 0: block }) => index > reasoningEnd && (!wasCutOff || /<\/(?:tool_call|function)>/.test(block)))
    .map(([block]) => block.replace(/^<tool_call>|<\/tool_call>$/g, '').trim())
    .flatMap((body) => (body.startsWith('<') ? taggedCalls(body, offered) : jsonCalls(body)))
    .map((call) => ({ id: newCallId(), ...call }));
  return { calls, rest: text.replace(BLOCK, '') };
}
