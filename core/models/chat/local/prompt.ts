import type { ChatHistoryItem, ChatModelResponse, ChatWrapper, Token } from 'node-llama-cpp';
import type { ModelRequest, ModelTools, ToolStep } from '../language-model.ts';
import { alternating, withoutTools } from '../messages.ts';
import type { Engine } from './engine.ts';
import { REASONING_END, ToolTemplate } from './tool-template.ts';

export interface Prompt {
  tokens: Token[];
  /** For a turn that needs checkpoints: how many tokens come before the summary. They stay when the window moves. */
  standingTokens: number;
  /** How many tokens come before the last user message. The next turn's prompt will begin with these too. */
  stableTokens: number;
  /** Text that ends the answer, for templates whose turns do not end with a token of their own. */
  stopTexts: string[];
  /** If the prompt ends inside the model's reasoning: the text that closes that. */
  reasoningEnd?: string;
  /** If the prompt shows tools: those, and what comes between an answer's words and a call. */
  tools?: ModelTools & { gapBeforeCall: string };
}

/** Stands in for the last message, to find how much of a prompt does not depend on that. */
const OTHER_MESSAGE = '§';
/** The end of a text can merge into one token with whatever comes to follow it. */
const TOKENS_THAT_MAY_MERGE = 2;

type Rendered = Omit<Prompt, 'standingTokens'>;

/** A small model that sees its thought goes on narrating, in a later round too. */
function withoutThought({ text, calls }: ToolStep): ToolStep {
  return { text: text.replace(/^<thought>[^<]*<\/thought>/, ''), calls };
}

function sharedLength(tokens: Token[], others: Token[]): number {
  return Math.max(
    0,
    tokens.findIndex((token, index) => token !== others[index]),
  );
}

/** Puts requests into a model's own chat format. Only the format is read for special tokens, never a message. */
export class PromptFormat {
  readonly #engine: Engine;
  readonly #canReason: boolean;
  readonly #toolTemplate: ToolTemplate | undefined;
  readonly #wrappers = new Map<boolean, ChatWrapper>();

  constructor(engine: Engine) {
    this.#engine = engine;
    this.#canReason = engine.model.fileInfo.metadata.tokenizer.chat_template?.includes(REASONING_END) ?? false;
    this.#toolTemplate = ToolTemplate.of(engine.model);
  }

  get canCallTools(): boolean {
    return this.#toolTemplate !== undefined;
  }

  render(request: ModelRequest): Prompt {
    const prompt = this.#render(request);
    const isNeeded = request.purpose === 'turn' && this.#engine.caches.turn.sequence.needsCheckpoints;
    return { ...prompt, standingTokens: isNeeded ? this.#standingTokens(request, prompt) : 0 };
  }

  #standingTokens(request: ModelRequest, { tokens }: Rendered): number {
    const bare = this.#render({
      ...request,
      system: request.system.slice(0, request.standingLength) + OTHER_MESSAGE,
      messages: [{ role: 'user', text: OTHER_MESSAGE }],
    });
    return Math.max(0, sharedLength(tokens, bare.tokens) - TOKENS_THAT_MAY_MERGE);
  }

  #render(request: ModelRequest): Rendered {
    return this.#renderWithTools(request) ?? this.#renderChat(withoutTools(request));
  }

  #renderWithTools({ system, messages, tools, reasoning }: ModelRequest): Rendered | undefined {
    const template = this.#toolTemplate;
    if (!template || !tools?.offered.length) return undefined;
    const reasons = reasoning && this.#canReason;
    const steps = this.#engine.isSmall ? tools.steps.map(withoutThought) : tools.steps;
    const tokens = template.tokensOf({ system, messages, tools: { ...tools, steps } }, reasons);
    if (!tokens) return undefined;
    const otherMessages = alternating(messages).slice(0, -1).concat({ role: 'user', text: OTHER_MESSAGE });
    const withOtherMessage = template.tokensOf(
      { system, messages: otherMessages, tools: { ...tools, steps: [] } },
      reasons,
    );
    return {
      tokens,
      stableTokens: sharedLength(tokens, withOtherMessage ?? []),
      stopTexts: [],
      tools: { ...tools, gapBeforeCall: template.gapBeforeCall },
      ...(reasons && { reasoningEnd: REASONING_END }),
    };
  }

  #renderChat(request: ModelRequest): Rendered {
    const reasons =
      request.reasoning && this.#canReason && this.#wrapper(true).settings.segments?.thought !== undefined;
    const turns = alternating(request.messages).map(
      ({ role, text }): ChatHistoryItem =>
        role === 'user' ? { type: 'user', text } : { type: 'model', response: [text] },
    );
    const response: ChatModelResponse['response'] = reasons
      ? [{ type: 'segment', segmentType: 'thought', text: '', ended: false }]
      : [];
    const stateOf = (history: ChatHistoryItem[]) =>
      this.#wrapper(reasons).generateContextState({
        chatHistory: [{ type: 'system', text: request.system }, ...history, { type: 'model', response }],
      });

    const { tokenizer, tokens: special } = this.#engine.model;
    const tokensOf = ({ contextText }: ReturnType<typeof stateOf>) => {
      const tokens = contextText.tokenize(tokenizer);
      // Where the token that begins a text also begins a message, the library writes it twice.
      return tokens[0] === special.bos && tokens[1] === special.bos ? tokens.slice(1) : tokens;
    };
    const state = stateOf(turns);
    const tokens = tokensOf(state);
    const withOtherMessage = tokensOf(stateOf([...turns.slice(0, -1), { type: 'user', text: OTHER_MESSAGE }]));
    return {
      tokens,
      stableTokens: sharedLength(tokens, withOtherMessage),
      stopTexts: state.stopGenerationTriggers
        .filter(({ values }) => values.every((value) => typeof value === 'string'))
        .map(String),
      ...(reasons && { reasoningEnd: REASONING_END }),
    };
  }

  #wrapper(reasons: boolean): ChatWrapper {
    const { library, model } = this.#engine;
    const wrapper =
      this.#wrappers.get(reasons) ??
      library.resolveChatWrapper(model, {
        warningLogs: false,
        customWrapperSettings: {
          qwen: { thoughts: this.#canReason && !reasons ? 'discourage' : 'modelInitiated' },
          gemma4: { reasoning: false },
          seed: { thinkingBudget: 0 },
          jinjaTemplate: { reasoning: reasons },
        },
      });
    this.#wrappers.set(reasons, wrapper);
    return wrapper;
  }
}
