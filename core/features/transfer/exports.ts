import { realpath, rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { setImmediate as nextTask } from 'node:timers/promises';
import type { Clock } from '../../platform/clock.ts';
import type { Store } from '../../platform/database/open-store.ts';
import { RapportError, systemCodeOf } from '../../platform/errors.ts';
import { siblingModule } from '../../platform/locations.ts';
import { runInWorker } from '../../platform/workers.ts';
import type { Conversations, ConversationTables } from '../conversations/index.ts';
import type { Personas } from '../personas/index.ts';
import type { ProfileTables } from '../profiles/index.ts';
import type { ArchiveJob, ExportReport } from './archive/write-archive.ts';
import { CHAT_FORMATS, type ChatFormat, type ChatFormatName, type WrittenChat } from './chats/write-chat.ts';
import type { TransferQueue } from './transfer-queue.ts';

export interface ExportParts {
  store: Store & ProfileTables & ConversationTables;
  clock: Clock;
  personas: Personas;
  conversations: Conversations;
}

export interface ExportedChat {
  fileName: string;
  mediaType: string;
  text: AsyncIterable<string>;
}

const MESSAGES_AT_ONCE = 200;

function unwritable(path: string, reason: string, cause?: unknown): RapportError {
  return new RapportError('INVALID_ARGUMENT', `${path} cannot be written: ${reason}. Choose another place.`, { cause });
}

export class Exports {
  readonly #parts: ExportParts;
  readonly #transfers: TransferQueue;

  constructor(parts: ExportParts, transfers: TransferQueue) {
    this.#parts = parts;
    this.#transfers = transfers;
  }

  /** Everything but keys and this computer's settings. A file at the path is replaced only once the archive is whole. */
  archive(path: string, signal?: AbortSignal): Promise<ExportReport> {
    const { store, clock } = this.#parts;
    return this.#transfers.run({ signal }, async (supervision) => {
      const job: ArchiveJob = { databasePath: store.database.path, path: `${path}.partial`, now: clock.now() };
      try {
        const target = join(await realpath(dirname(resolve(path))), basename(path));
        if (target.startsWith(job.databasePath)) throw unwritable(path, 'it is the database');
        await writeFile(job.path, '', { mode: 0o600 });
        const report = await runInWorker<ExportReport>(
          siblingModule(import.meta.url, 'archive/export-worker'),
          job,
          supervision,
        );
        await rename(job.path, path);
        return report;
      } catch (error) {
        await rm(job.path, { force: true }).catch(() => undefined);
        const code = systemCodeOf(error) ?? '';
        throw /^E(NOENT|ACCES|PERM|ROFS|ISDIR|NOTDIR)$/.test(code) ? unwritable(path, code, error) : error;
      }
    });
  }

  /** The selected branch of one conversation. */
  conversation(id: string, formatName: ChatFormatName): ExportedChat {
    const { store, personas, conversations } = this.#parts;
    const conversation = conversations.get(id);
    const { title, personaKey, userId } = conversations.view(conversation);
    const names = { user: store.users.find(userId)?.name ?? 'You', companion: personas.get(personaKey).persona.name };
    const format = CHAT_FORMATS[formatName];
    const stem =
      title
        .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
        .trim()
        .slice(0, 60)
        .toWellFormed() || 'Conversation';
    const text = this.#write(id, format, { title, names, createdAt: conversation.createdAt });
    return { fileName: `${stem}.${format.extension}`, mediaType: format.mediaType, text };
  }

  async *#write(conversationId: string, format: ChatFormat, chat: WrittenChat): AsyncGenerator<string> {
    const { messages, tree } = this.#parts.store;
    yield format.opening(chat);
    for (let page = messages.following(conversationId, 0, MESSAGES_AT_ONCE); page.length > 0; ) {
      const entries = page.map((message) => {
        const siblings = tree.choicesAfter(message).flatMap((id) => messages.find(id) ?? []);
        return format.entry(chat, { message, versions: siblings.filter(({ role }) => role === message.role) });
      });
      yield entries.join('');
      await nextTask();
      page = messages.following(conversationId, page.at(-1)?.seq ?? 0, MESSAGES_AT_ONCE);
    }
  }
}
