import { randomUUID } from 'node:crypto';
import {
  type Protocol,
  type Received,
  type Responder,
  type ScriptedCall,
  startScriptedServer,
} from './scripted-server.ts';

export { DEFAULT_SPEECH, DEFAULT_THOUGHT, type ScriptedReply } from './scripted-server.ts';

interface ChatMessage {
  role: string;
  content: string;
  tool_calls?: { id: string; function: { name: string; arguments: string } }[];
  tool_call_id?: string;
}

interface ChatBody {
  model: string;
  messages: ChatMessage[];
  tools?: { type: string; function: { name: string; description: string; parameters: unknown } }[];
  tool_choice?: string;
  temperature?: number;
  max_tokens?: number;
  response_format?: { type: string; json_schema?: { schema: unknown } };
  [field: string]: unknown;
}

export interface ScriptedRequest extends Received<ChatBody> {
  system: string;
  lastUserText: string;
  /** The text of every message, joined. */
  prompt: string;
  /** Whether it asks for JSON, as background work does. */
  wantsJson: boolean;
  /** The names of the tools on offer. */
  toolNames: string[];
  /** The text of every tool message, oldest first. */
  toolResults: string[];
}

export interface OpenAiScript {
  /** Answers whatever the queue does not. Returning nothing gives the default reply. */
  respond?: Responder<ScriptedRequest>;
  /** Ids or whole entries for `/models`; `null` for a server without that route. */
  models?: (string | Record<string, unknown>)[] | null;
  /** Longer prompts are refused as llama.cpp's server refuses them, at four characters a token. */
  contextTokens?: number;
  /** Requests without this key get a 401. */
  apiKey?: string;
}

const tokensIn = (text: string) => Math.ceil(text.length / 4);
const choiceEvent = (delta: object, reason: string | null) => ({
  object: 'chat.completion.chunk',
  choices: [{ index: 0, delta, finish_reason: reason }],
});

/** The id and name first, and then the arguments a few characters at a time. */
function callFragments({ name, input = {} }: ScriptedCall, index: number) {
  const pieces = (typeof input === 'string' ? input : JSON.stringify(input)).match(/.{1,8}/gsu) ?? [];
  return [
    { index, id: `call_${randomUUID().slice(0, 8)}`, type: 'function', function: { name, arguments: '' } },
    ...pieces.map((piece) => ({ index, function: { arguments: piece } })),
  ];
}

function openAiProtocol(script: OpenAiScript): Protocol<ChatBody, ScriptedRequest> {
  const { models = ['scripted-model'], contextTokens, apiKey } = script;
  return {
    get(path) {
      if (path !== '/v1/models' || !models) return undefined;
      return { object: 'list', data: models.map((model) => (typeof model === 'string' ? { id: model } : model)) };
    },
    read(received) {
      if (received.path !== '/v1/chat/completions') return undefined;
      const { messages, response_format, tools = [] } = received.body;
      return {
        ...received,
        system: messages.find(({ role }) => role === 'system')?.content ?? '',
        lastUserText: messages.findLast(({ role }) => role === 'user')?.content ?? '',
        prompt: messages.map(({ content }) => content).join('\n'),
        wantsJson: response_format !== undefined,
        toolNames: tools.map((tool) => tool.function.name),
        toolResults: messages.filter(({ role }) => role === 'tool').map(({ content }) => content),
      };
    },
    refuse({ headers, prompt }) {
      if (apiKey && headers.authorization !== `Bearer ${apiKey}`) return { status: 401, message: 'Invalid API Key' };
      if (!contextTokens || tokensIn(prompt) < contextTokens) return undefined;
      const error = {
        code: 400,
        message: `request (${tokensIn(prompt)} tokens) exceeds the available context size (${contextTokens} tokens), try increasing it`,
        type: 'exceed_context_size_error',
        n_prompt_tokens: tokensIn(prompt),
        n_ctx: contextTokens,
      };
      return { status: 400, body: { error } };
    },
    textEvent: (text, isReasoning) => choiceEvent({ [isReasoning ? 'reasoning_content' : 'content']: text }, null),
    callEvents: (calls) => calls.flatMap(callFragments).map((part) => choiceEvent({ tool_calls: [part] }, null)),
    finishEvents: ({ tools, finishReason = tools ? 'tool_calls' : 'stop', text = '' }, { prompt }) => [
      choiceEvent({}, finishReason),
      { choices: [], usage: { prompt_tokens: tokensIn(prompt), completion_tokens: tokensIn(text) } },
      '[DONE]',
    ],
  };
}

/** An OpenAI-compatible server on loopback. `script` is its settings, or just its `respond` function. */
export async function startScriptedOpenAi(script: OpenAiScript | Responder<ScriptedRequest> = {}) {
  const settings = typeof script === 'function' ? { respond: script } : script;
  const server = await startScriptedServer(openAiProtocol(settings), settings.respond);
  return { ...server, baseUrl: `${server.origin}/v1` };
}

export type ScriptedOpenAi = Awaited<ReturnType<typeof startScriptedOpenAi>>;
