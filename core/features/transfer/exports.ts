import { realpath, rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { setImmediate as nextTask } from 'node:timers/promises';
import type { Clock } from '../../platform/clock.ts';
import type { Store } from '../../platform/database/open-store.ts';
import { KEYS_FILE } from '../../platform/encryption/key-files.ts';
import type { SealedFile } from '../../platform/encryption/sealed-file.ts';
import { RapportError, systemCodeOf } from '../../platform/errors.ts';
import { siblingModule } from '../../platform/locations.ts';
import { runInWorker } from '../../platform/workers.ts';
import type { Conversations, ConversationTables, Message } from '../conversations/index.ts';
import type { Memory } from '../memory/index.ts';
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
  memory: Memory;
}

export interface ExportedChat {
  fileName: string;
  mediaType: string;
  text: AsyncIterable<string>;
}

export interface ArchiveOptions extends Pick<SealedFile, 'key'> {
  signal?: AbortSignal;
  /** Null asks for a plain archive, which an encrypted folder gives only then. */
  passphrase?: string | null;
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
  async archive(path: string, { signal, passphrase, key }: ArchiveOptions = {}): Promise<ExportReport> {
    const { store, clock } = this.#parts;
    if (store.key && passphrase === undefined) {
      const message = 'Your data is encrypted, so give the archive a passphrase, or ask for a plain one.';
      throw new RapportError('INVALID_ARGUMENT', message);
    }
    return this.#transfers.run({ signal }, async (supervision) => {
      const file = { path: `${path}.partial`, key };
      const job: ArchiveJob = {
        databaseFile: store.database.file,
        file,
        passphrase: passphrase ?? undefined,
        now: clock.now(),
      };
      try {
        const target = join(await realpath(dirname(resolve(path))), basename(path));
        if (target.startsWith(store.database.path) || target === join(store.folder, KEYS_FILE))
          throw unwritable(path, 'it is the database');
        await writeFile(file.path, '', { mode: 0o600 });
        const report = await runInWorker<ExportReport>(
          siblingModule(import.meta.url, 'archive/export-worker'),
          job,
          supervision,
        );
        await rename(file.path, path);
        return report;
      } catch (error) {
        await rm(file.path, { force: true }).catch(() => undefined);
        const code = systemCodeOf(error) ?? '';
        throw /^E(NOENT|ACCES|PERM|ROFS|ISDIR|NOTDIR)$/.test(code) ? unwritable(path, code, error) : error;
      }
    });
  }

  /** The selected branch of one conversation, without the messages that tell a forgotten fact. */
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
    const shown = (all: Message[]) => {
      const forgotten = this.#parts.memory.withheld(all.map(({ seq }) => seq));
      return all.filter(({ seq }) => !forgotten.has(seq));
    };
    yield format.opening(chat);
    for (let page = messages.following(conversationId, 0, MESSAGES_AT_ONCE); page.length > 0; ) {
      const entries = shown(page).map((message) => {
        const siblings = shown(tree.choicesAfter(message).flatMap((id) => messages.find(id) ?? []));
        return format.entry(chat, { message, versions: siblings.filter(({ role }) => role === message.role) });
      });
      yield entries.join('');
      await nextTask();
      page = messages.following(conversationId, page.at(-1)?.seq ?? 0, MESSAGES_AT_ONCE);
    }
  }
}
