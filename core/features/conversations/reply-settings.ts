import { lengthWishIn } from '../../language/asking.ts';
import type { Clock } from '../../platform/clock.ts';
import type { Events } from '../../platform/events.ts';
import { validate } from '../../platform/validate.ts';
import type { Pair, Profiles } from '../profiles/index.ts';
import type { ReplySettings } from './rules/reply-settings.ts';
import { DEFAULT_REPLY_SETTINGS, replySettingsSchema } from './rules/reply-settings.ts';
import type { ConversationTables } from './sql/conversations.ts';
import type { Message } from './sql/messages.ts';

interface Parts {
  store: ConversationTables;
  clock: Clock;
  events: Events;
  profiles: Profiles;
}

/** The length, temperature, thought and language of each pair's replies. */
export class ReplyControls {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  read(pair: Pair): ReplySettings {
    return Object.assign({}, DEFAULT_REPLY_SETTINGS, ...this.#parts.store.replySettings.changes(pair.id));
  }

  /** A setting that is left out stays as it is. */
  update(pair: Pair, input: Partial<ReplySettings>): ReplySettings {
    const { store, clock, events } = this.#parts;
    const wanted = validate(replySettingsSchema.partial(), input, { name: 'settings' });
    if (wanted.replyLanguage?.toLowerCase() === 'auto') wanted.replyLanguage = null;
    const current: Record<string, unknown> = this.read(pair);
    const changes = Object.entries(wanted).filter(([name, value]) => value !== undefined && value !== current[name]);
    if (changes.length > 0) {
      store.replySettings.add(pair.id, Object.fromEntries(changes), clock.now());
      events.changed('conversations', pair);
    }
    return this.read(pair);
  }

  /** Takes up a wish such as "shorter, please". The chat shows it beside the message, with Undo. */
  noteMessage(pair: Pair, message: Message): void {
    const length = lengthWishIn(message.text);
    if (!length) return;
    const changes = length === this.read(pair).length ? {} : { length };
    this.#parts.store.replySettings.add(pair.id, changes, message.at, message.seq);
    this.#parts.events.changed('conversations', pair, message.conversationId);
  }

  lengthAskedIn(message: Message): ReplySettings['length'] | null {
    return this.#parts.store.replySettings.askedIn(message.seq)?.length ?? null;
  }

  wasAtLimit(message: Message): boolean {
    const asked = this.#parts.store.replySettings.askedIn(message.seq);
    return Boolean(asked && !asked.length);
  }

  undoLengthAskedIn(message: Message): void {
    const { store, events, profiles } = this.#parts;
    store.replySettings.removeAskedIn(message.seq);
    events.changed('conversations', profiles.of(message));
  }
}
