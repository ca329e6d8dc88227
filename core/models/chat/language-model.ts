export type JsonSchema = Record<string, unknown>;

export interface ModelMessage {
  role: 'user' | 'assistant';
  text: string;
}

export interface ToolSpec {
  /** Unique in a request. The loop makes it match `^[A-Za-z_][\w-]{0,63}$`, which every service accepts. */
  name: string;
  description: string;
  /** Of an object. It may come from any MCP server, so a provider adapts what its service would refuse. */
  parameters: JsonSchema;
}

export interface ToolRequest {
  /** Unique in a turn. A provider makes one up if its service gives none. */
  id: string;
  name: string;
  /** JSON as the model wrote it, so it may be malformed or empty. */
  input: string;
  /** Whatever the provider needs to get back unchanged, such as Gemini's thought signature. */
  carried?: unknown;
}

/** One round of the tool loop: what the model wrote, what it called and what came back. */
export interface ToolStep {
  text: string;
  calls: (ToolRequest & { result: string })[];
}

export interface ModelTools {
  offered: ToolSpec[];
  /** The part of the system prompt that is there only because of the tools. */
  rules?: string;
  /** The rounds so far, which follow the last message. */
  steps: ToolStep[];
  /** False at the step limit: the model has to answer in words. A call that it makes anyway must not be run. */
  mayCall: boolean;
}

export interface ModelRequest {
  system: string;
  /** How many characters at the start of `system` stay the same throughout a conversation. By default, all. */
  standingLength?: number;
  /** Oldest first, ending with the user. A provider merges neighbours of one role if its service needs that. */
  messages: ModelMessage[];
  temperature: number;
  /** For the visible answer. A provider adds room where hidden reasoning counts against the limit. */
  maxOutputTokens: number;
  /** Whether the model may reason before it answers, where that can be chosen. */
  reasoning: boolean;
  /** Background work must not displace the conversation's cached prompt. */
  purpose: 'turn' | 'background';
  /** Asks for JSON of this shape. Services honour it only in part, so the caller validates the answer. */
  jsonSchema?: JsonSchema;
  /** The answer should open with `<thought>…</thought>`. A provider that can constrain its output enforces that. */
  opensWithThought?: boolean;
  /** A small model goes on past any length that it is asked for. One that can be stopped ends the sentence with this word. */
  enoughWords?: number;
  /** The first words of the speech. Only a provider that can put words in its model's mouth uses them. */
  opening?: string;
  /** A model that cannot call tools answers as if none had been offered. */
  tools?: ModelTools;
  signal?: AbortSignal;
}

export interface TokenUsage {
  promptTokens?: number;
  /** The part of the prompt that did not have to be evaluated again. */
  cachedTokens?: number;
  outputTokens?: number;
}

export type ModelEvent =
  | { type: 'text'; delta: string }
  | { type: 'tool'; call: ToolRequest }
  | { type: 'finish'; reason: 'stop' | 'length'; usage: TokenUsage };

export interface LanguageModel {
  /** The model's id or file name, for traces and errors. */
  readonly id: string;
  /** Whether it runs in this process: such a model is small, and each token that it reads or writes is a wait. */
  readonly isBuiltIn?: boolean;
  /** The context window as far as it is known. It shrinks after a `PROVIDER_CONTEXT_OVERFLOW`. */
  contextTokens(): Promise<number>;
  /** As far as it is known. It turns false once a service has refused a request for its tools. */
  canCallTools(): Promise<boolean>;
  /**
   * Yields text and whole tool calls, and then exactly one `finish`, or throws a `RapportError`; text yielded before a throw is valid.
   * Reasoning that arrives in a field of its own is dropped. Nothing is retried once text has been yielded.
   */
  stream(request: ModelRequest): AsyncIterable<ModelEvent>;
}

export type System = 'S1' | 'S2';

/** A place where language models run. Making one does no I/O. */
export interface Provider {
  /** The model with this id, or the provider's default for that system. */
  model(system: System, id?: string): LanguageModel;
  listModels(signal?: AbortSignal): Promise<string[]>;
  close(): Promise<void>;
}

/** A size of up to 9B in a model's id. */
const SMALL_MODEL_ID = /(?<![\d.a-z])(?:\d(?:\.\d+)?b|\d{3}m)(?![a-z])/i;

/** Such a model thinks aloud or as the user, and needs telling what a larger one works out. */
export const isSmallModel = ({ isBuiltIn, id }: LanguageModel): boolean => isBuiltIn || SMALL_MODEL_ID.test(id);
