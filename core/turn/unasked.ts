import type { ReplySettings } from '../features/conversations/index.ts';
import type { Unasked } from '../features/initiative/index.ts';
import { type Persona, personaText } from '../features/personas/index.ts';
import { asData } from '../language/as-data.ts';
import { putsOff } from '../language/intentions.ts';
import { holdsQuestion } from '../language/manner.ts';
import { putsOnPressure } from '../language/pressure.ts';
import { askForLanguage, languageOfTalk, OTHER_LANGUAGE } from '../language/which-language.ts';
import type { LanguageModel, ModelMessage } from '../models/chat/language-model.ts';
import { standingText } from './prompt/standing-rules.ts';
import { checkReply } from './reply/faults.ts';
import { generate } from './reply/generate.ts';

const SETTINGS = {
  temperature: 0.5,
  maxOutputTokens: 80,
  enoughWords: 12,
  reasoning: false,
  purpose: 'background',
} as const;

const MOST_PERSONA_TOKENS = 600;

const TASKS: Record<Unasked['kind'], string> = {
  reminder: 'Hours later. It is time now. Tell them to go and do it, in one short sentence.',
  event: 'That is over now. Ask how it went.',
  aim: 'Ask lightly how that is going.',
  thread: 'Ask lightly what has happened since.',
  support: 'Things sounded hard for them last time. Ask gently how they are now.',
  curiosity: 'Ask lightly about that.',
};

interface Writing {
  model: LanguageModel;
  persona: Persona;
  userName: string | null;
  settings: ReplySettings;
}

/** A reminder or a check-in in the persona's voice. Null if the model fails, or writes what must not come unasked. */
export async function writeUnasked(writing: Writing, { kind, words, lastWritten }: Unasked, signal: AbortSignal) {
  const { model, persona, userName, settings } = writing;
  const language =
    settings.replyLanguage ?? languageOfTalk([...lastWritten, ...(kind === 'support' ? [] : [words])]) ?? 'en';
  const task = [
    kind === 'reminder'
      ? TASKS[kind]
      : `Days later. You write first. ${TASKS[kind]} One short sentence, with no pressure to answer.`,
    language === OTHER_LANGUAGE ? 'Write in their language.' : language !== 'en' && askForLanguage(language),
  ].filter(Boolean);
  // A small model answers a quoted request all over again, so it is shown as answered.
  const asked: ModelMessage[] = [
    { role: 'user', text: asData(words) },
    { role: 'assistant', text: 'Okay.' },
  ];
  const system = standingText(personaText(persona, userName, MOST_PERSONA_TOKENS));
  const text = `<context>${task.join(' ')}</context>`;
  const messages: ModelMessage[] = [...(kind === 'support' ? [] : asked), { role: 'user', text }];
  const request = { ...SETTINGS, system, messages, signal };
  const voice = { speakerName: persona.name, userName, steering: task.join(' ') };
  const { speech, error, cutShort } = await generate(model, request, voice, () => undefined);
  const isFaulty = checkReply(speech, { asked: words, shown: `${words} ${text}`, isWork: false, isAboutPast: false });
  const missesThePoint = kind === 'reminder' ? putsOff(speech, words) : !holdsQuestion(speech);
  return error || missesThePoint || cutShort || isFaulty || putsOnPressure(speech) ? null : speech || null;
}
