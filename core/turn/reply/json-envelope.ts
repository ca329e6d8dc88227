import type { ReplyText } from '../../models/chat/reply-tags.ts';

const THOUGHT_KEYS = ['thought', 'thoughts', 'inner_thought'];
const SPEECH_KEYS = ['speech', 'response', 'reply'];
const OPENINGS = ['', '```', '```json'].flatMap((fence) =>
  [...THOUGHT_KEYS, ...SPEECH_KEYS, 'reasoning'].map((key) => `${fence}{"${key}":"`),
);

const compactStart = (text: string) => text.slice(0, 80).replace(/\s/g, '').toLowerCase();

/** Whether the text is, or may become, a JSON object that wraps a reply. */
export function mayBeEnvelope(text: string): boolean {
  const start = compactStart(text);
  return OPENINGS.some((opening) => opening.startsWith(start) || start.startsWith(opening));
}

/** Read by pattern, because these objects are often cut short or hold raw line breaks. */
function stringField(text: string, keys: string[]): string | undefined {
  const escaped = new RegExp(String.raw`"(?:${keys.join('|')})"\s*:\s*"((?:[^"\\]|\\.)*)`, 'i').exec(text)?.[1];
  return escaped?.replace(/\\(?:u[0-9a-f]{4}|["\\/bfnrt])/gi, (sequence) =>
    /^\\[A-Z]/.test(sequence) ? sequence : JSON.parse(`"${sequence}"`),
  );
}

/** The reply inside `{"thought": …, "speech": …}`, if the text is that and nothing else. */
export function openEnvelope(text: string): ReplyText | undefined {
  const hasProseAfter = /\}\s*\n(?:```\s*\n)?\s*[^\s`}\]][^}]*$/.test(text);
  if (!mayBeEnvelope(text) || hasProseAfter) return undefined;
  const thought = stringField(text, THOUGHT_KEYS);
  const speech = stringField(text, SPEECH_KEYS);
  return thought === undefined && speech === undefined ? undefined : { thought: thought ?? '', speech: speech ?? '' };
}
