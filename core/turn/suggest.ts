import { z } from 'zod';
import { asData } from '../language/as-data.ts';
import { cutToTokens } from '../language/tokens.ts';
import { completeJson } from '../models/chat/complete.ts';
import type { LanguageModel } from '../models/chat/language-model.ts';
import type { HistoryMessage } from './prompt/prompt.ts';

const MESSAGES_SHOWN = 6;
const TOKENS_A_MESSAGE = 120;
const suggestionsSchema = z.object({ messages: z.array(z.string().trim().min(1).max(300)).min(3).max(3) });

/** Three things that the user might say next. Nothing is stored. */
export async function suggestMessages(model: LanguageModel, earlier: HistoryMessage[], signal?: AbortSignal) {
  const lines = earlier
    .slice(-MESSAGES_SHOWN)
    .map(({ role, text }) => `${role === 'user' ? 'Me' : 'Friend'}: ${asData(cutToTokens(text, TOKENS_A_MESSAGE))}`);
  const request = {
    system:
      'You help me text a friend. Suggest three different short messages that I could send next, in my voice, my mood and my language, each under twelve words. Answer in JSON: {"messages": ["…", "…", "…"]}',
    messages: [{ role: 'user' as const, text: `${lines.join('\n')}\n\nWhat could I answer?` }],
  };
  const settings = { temperature: 0.8, maxOutputTokens: 200, reasoning: false, purpose: 'background' as const, signal };
  return [...new Set((await completeJson(model, { ...request, ...settings }, suggestionsSchema)).messages)];
}
