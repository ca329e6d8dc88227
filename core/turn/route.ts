import type { Trace } from '../features/transcript/index.ts';
import { cutToTokens } from '../language/tokens.ts';
import { completeText } from '../models/chat/complete.ts';
import type { LanguageModels } from '../models/chat/language-models.ts';
import type { TurnContext } from './context.ts';

export type Routing = Pick<Trace, 'route' | 'routedBy'>;

const QUESTION = `Sort the user's message. COMPLEX: it needs careful reasoning, such as code, mathematics, a plan or a deep explanation. SIMPLE: anything else, such as small talk, feelings or a quick fact. Answer with that one word.`;
const MOST_TOKENS_SHOWN = 300;

async function askModel(models: LanguageModels, text: string, signal: AbortSignal): Promise<Routing> {
  try {
    const answer = await completeText(await models.forSystem('S1'), {
      system: QUESTION,
      messages: [{ role: 'user', text: cutToTokens(text, MOST_TOKENS_SHOWN) }],
      temperature: 0,
      maxOutputTokens: 16,
      reasoning: false,
      purpose: 'background',
      signal,
    });
    return { route: /^\W*complex/i.test(answer) ? 'COMPLEX' : 'SIMPLE', routedBy: 'model' };
  } catch {
    // If the model is really out of reach, generating will say so.
    return { route: 'SIMPLE', routedBy: 'fallback' };
  }
}

export async function chooseRoute(
  models: LanguageModels,
  { message, percept }: TurnContext,
  signal: AbortSignal,
): Promise<Routing> {
  const { routing } = models.settings();
  if (percept.concern && routing !== 'S2') return { route: 'SIMPLE', routedBy: 'classifier' };
  if (routing === 'auto') return { route: percept.reading.route, routedBy: 'classifier' };
  if (routing === 'model') return askModel(models, message.text, signal);
  return { route: routing === 'S2' ? 'COMPLEX' : 'SIMPLE', routedBy: 'setting' };
}
