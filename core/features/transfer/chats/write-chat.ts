import { describeTime } from '../../../language/time.ts';
import { isoTime } from '../../../platform/clock.ts';
import type { Message } from '../../conversations/index.ts';

export interface WrittenChat {
  title: string;
  createdAt: number;
  names: Record<Message['role'], string>;
}

/** A message on the selected branch, and every version of it, itself included. */
export interface WrittenMessage {
  message: Message;
  versions: Message[];
}

export interface ChatFormat {
  extension: string;
  mediaType: string;
  opening(chat: WrittenChat): string;
  entry(chat: WrittenChat, written: WrittenMessage): string;
}

const nameOf = ({ names }: WrittenChat, { speaker, role }: Message) => speaker ?? names[role];
/** A name or title is one line of plain text, and must not become markup. */
const plain = (text: string) => text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>#&]/g, '\\$&');

const markdown: ChatFormat = {
  extension: 'md',
  mediaType: 'text/markdown; charset=utf-8',
  opening: ({ title }) =>
    `# ${plain(title)}\n\nExported from Rapport. Messages marked AI-generated were not written by a person.\n`,
  entry(chat, { message }) {
    const mark = message.role === 'companion' ? ' (AI-generated)' : '';
    // As a quotation, a code fence that a message leaves open ends with it.
    const quoted = message.text.replace(/^/gm, '> ');
    return `\n**${plain(nameOf(chat, message))}**${mark}, ${describeTime(message)}\n\n${quoted}\n`;
  },
};

function detailsOf({ at, role, thought }: Message) {
  const extra = role === 'companion' ? { ai_generated: true, ...(thought && { reasoning: thought }) } : {};
  return { send_date: isoTime(at), extra };
}

const line = (value: object) => `${JSON.stringify(value)}\n`;

const sillyTavern: ChatFormat = {
  extension: 'jsonl',
  mediaType: 'application/jsonl; charset=utf-8',
  opening: ({ names, createdAt, title }) =>
    line({
      user_name: names.user,
      character_name: names.companion,
      create_date: isoTime(createdAt),
      chat_metadata: { rapport: { title } },
    }),
  entry(chat, { message, versions }) {
    const swipes = versions.length > 1 && {
      swipe_id: versions.findIndex(({ id }) => id === message.id),
      swipes: versions.map(({ text }) => text),
      swipe_info: versions.map(detailsOf),
    };
    const speaker = { name: nameOf(chat, message), is_user: message.role === 'user', is_system: false };
    return line({ ...speaker, mes: message.text, ...detailsOf(message), ...swipes });
  },
};

export const CHAT_FORMATS = { markdown, jsonl: sillyTavern };
export type ChatFormatName = keyof typeof CHAT_FORMATS;
