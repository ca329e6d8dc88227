import { Template } from '@huggingface/jinja';
import type { LlamaModel, Token } from 'node-llama-cpp';
import type { ModelRequest, ToolRequest, ToolStep } from '../language-model.ts';
import { alternating, inputObjectOf } from '../messages.ts';
import { isRecord } from '../parse-json.ts';
import { objectSchema, plainSchema } from '../tool-schema.ts';
import { CALL_TAG, readWrittenCalls } from '../written-calls.ts';

export const REASONING_END = '</think>';
const OPEN_REASONING = /<think>\s*$/;
/** Tags that templates and models read as structure, whether or not they are tokens. */
const STRUCTURE = /<(?=\/?(?:think|tool_call|tool_response|tools)>)/g;
const ZERO_WIDTH_SPACE = '\u200B';

type Conversation = Pick<ModelRequest, 'system' | 'messages' | 'tools'>;

const SAMPLE_WORDS = 'Sample words.';
const SAMPLE_TOOL = {
  name: 'sample_tool',
  description: 'Sample purpose.',
  parameters: { properties: { key: { type: 'string' } } },
};
const SAMPLE_CALL = { id: 'sample123', name: SAMPLE_TOOL.name, input: '{"key":"value"}', result: 'Sample result.' };
const SAMPLE: Conversation = {
  system: 'Sample system.',
  messages: [{ role: 'user', text: 'Sample question.' }],
  tools: { offered: [SAMPLE_TOOL], steps: [{ text: SAMPLE_WORDS, calls: [SAMPLE_CALL] }], mayCall: true },
};

/** Qwen3.5's template prints each argument through a filter that the Jinja engine cannot apply to null. */
function argumentsOf(call: ToolRequest) {
  return Object.fromEntries(Object.entries(inputObjectOf(call)).filter(([, value]) => value !== null));
}

function messagesOfStep({ text, calls }: ToolStep) {
  const tool_calls = calls.map((call) => ({
    id: call.id,
    type: 'function',
    function: { name: call.name, arguments: argumentsOf(call) },
  }));
  const results = calls.map(({ id, name, result }) => ({ role: 'tool', tool_call_id: id, name, content: result }));
  return [{ role: 'assistant', content: text, tool_calls }, ...results];
}

function variablesOf({ system, messages, tools }: Conversation, schemaOf = objectSchema) {
  const turns = alternating(messages).map(({ role, text }) => ({ role, content: text }));
  return {
    messages: [{ role: 'system', content: system }, ...turns, ...(tools?.steps ?? []).flatMap(messagesOfStep)],
    tools: tools?.offered.map(({ name, description, parameters }) => ({
      type: 'function',
      function: { name, description, parameters: schemaOf(parameters) },
    })),
  };
}

/**
 * A model's own chat template, for prompts with tools. node-llama-cpp's wrappers are not used for these: they take only
 * a part of JSON Schema, and show Qwen3.5 its arguments in a form that it was not trained on.
 */
export class ToolTemplate {
  /** What the template puts between an answer's words and its first call. */
  readonly gapBeforeCall: string;
  readonly #model: LlamaModel;
  readonly #template: Template;

  /** Nothing unless the template shows a sample tool and its result, and writes its call in a form that can be read. */
  static of(model: LlamaModel): ToolTemplate | undefined {
    const source = model.fileInfo.metadata.tokenizer.chat_template;
    if (!source?.includes(CALL_TAG)) return undefined;
    try {
      const template = new Template(source);
      const sample = template.render({ ...variablesOf(SAMPLE), bos_token: '', eos_token: '' });
      const [before = '', after = ''] = sample.split(SAMPLE_WORDS);
      const [written = '', afterResult] = after.split(SAMPLE_CALL.result);
      const [call] = readWrittenCalls(written, [SAMPLE_TOOL], false).calls;
      const showsAll = before.includes(SAMPLE_TOOL.description) && afterResult !== undefined;
      if (!showsAll || call?.name !== SAMPLE_CALL.name || call.input !== SAMPLE_CALL.input) return undefined;
      return new ToolTemplate(model, template, /^\s*/.exec(after)?.[0] || '\n');
    } catch {
      return undefined;
    }
  }

  private constructor(model: LlamaModel, template: Template, gapBeforeCall: string) {
    this.#model = model;
    this.#template = template;
    this.gapBeforeCall = gapBeforeCall;
  }

  /** The prompt, which ends inside the model's reasoning if it `reasons`. Nothing if the template fails on it. */
  tokensOf(conversation: Conversation, reasons: boolean): Token[] | undefined {
    const text =
      this.#render(variablesOf(conversation), reasons) ?? this.#render(variablesOf(conversation, plainSchema), reasons);
    if (text === undefined) return undefined;
    const ending = reasons ? '<think>\n' : `\n${REASONING_END}\n\n`;
    const tokens = this.#model.tokenize(OPEN_REASONING.test(text) === reasons ? text : text + ending, true);
    const { bos, shouldPrependBosToken } = this.#model.tokens;
    return shouldPrependBosToken && bos !== null && tokens[0] !== bos ? [bos, ...tokens] : tokens;
  }

  #render({ messages, tools }: ReturnType<typeof variablesOf>, reasons: boolean): string | undefined {
    const { bosString, eosString } = this.#model.tokens;
    try {
      return this.#template.render({
        messages: this.#asPlainText(messages),
        tools: this.#asPlainText(tools),
        add_generation_prompt: true,
        enable_thinking: reasons,
        bos_token: bosString ?? '',
        eos_token: eosString ?? '',
      });
    } catch {
      return undefined;
    }
  }

  /** The whole prompt is read for special tokens, so any in the conversation are split by an invisible character. */
  #asPlainText(value: unknown): unknown {
    if (Array.isArray(value)) return value.map((item) => this.#asPlainText(item));
    if (isRecord(value)) {
      return Object.fromEntries(Object.entries(value).map((entry) => entry.map((half) => this.#asPlainText(half))));
    }
    if (typeof value !== 'string') return value;
    const model = this.#model;
    return [...new Set(model.tokenize(value, true))]
      .filter((token) => model.getTokenAttributes(token).control)
      .map((token) => model.detokenize([token], true))
      .reduce((text, special) => text.split(special).join(special[0] + ZERO_WIDTH_SPACE + special.slice(1)), value)
      .replace(STRUCTURE, `<${ZERO_WIDTH_SPACE}`);
  }
}
