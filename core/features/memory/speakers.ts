import { addresses, capitalisedIn, isSpellingOf } from '../../language/names.ts';
import { termsOf } from '../../language/terms.ts';
import type { Pair } from '../profiles/index.ts';
import type { MemoryContext } from './context.ts';
import type { Speaker } from './rules/query.ts';

const MOST = { namesTried: 3, messagesRead: 40 };
const LEAST_GREETINGS = 2;

/** Whom the other side greets by this name, if anyone. */
function greetedAs({ store, tables }: MemoryContext, pair: Pair, name: string): Speaker['role'] | undefined {
  const greetings = termsOf(name)
    .flatMap((term) => tables.words.messagesWith(pair.id, term, MOST.messagesRead).seqs)
    .flatMap((seq) => store.messages.bySeq(seq) ?? [])
    .filter(({ text }) => addresses(text, name));
  const [greeter, another] = new Set(greetings.map(({ role }) => role));
  if (another || greetings.length < LEAST_GREETINGS) return undefined;
  return greeter === 'user' ? 'companion' : 'user';
}

/** Who has spoken in a pair's chats, each with any other name or spelling by which a text refers to them. */
export function speakersFor(context: MemoryContext, pair: Pair, text: string): Speaker[] {
  const speakers = context.tables.candidates.speakers(pair.id);
  const userName = context.store.users.find(pair.userId)?.name;
  if (userName && !speakers.some(({ name }) => name === userName)) speakers.push({ role: 'user', name: userName });
  const unknown = capitalisedIn(text).filter((word) => !speakers.some(({ name }) => name?.includes(word)));
  const others = unknown.slice(0, MOST.namesTried).map((word) => ({ word, role: greetedAs(context, pair, word) }));
  return speakers.map((speaker) => ({
    ...speaker,
    nickname: others.find(({ word, role }) => role === speaker.role || isSpellingOf(word, speaker.name ?? ''))?.word,
  }));
}
