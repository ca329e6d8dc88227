import { z } from 'zod';
import type { ZonedTime } from '../../language/time.ts';
import { HOUR_MS, localDay } from '../../language/time.ts';
import type { Reading } from '../../models/small/reading.ts';
import type { Inference } from '../../models/small/types.ts';
import type { Clock } from '../../platform/clock.ts';
import type { Store } from '../../platform/database/open-store.ts';
import { RapportError, toRapportError } from '../../platform/errors.ts';
import type { Events } from '../../platform/events.ts';
import type { HelpCard } from '../../platform/help-card.ts';
import { helpCardSchema } from '../../platform/help-card.ts';
import type { ConversationTables, Message } from '../conversations/index.ts';
import type { Personas } from '../personas/index.ts';
import type { Pair, ProfileTables } from '../profiles/index.ts';
import { helpCardFor, REGION_CHOICES, REGIONS, type RegionChoice, regionOf } from './rules/help-lines.ts';
import { CareNoteStore } from './sql.ts';

/** Counted by the clock, pauses included, so that no way of using the app stretches it. */
const NOTICE_EVERY_MS = 3 * HOUR_MS;

function isNoticeDue(last: ZonedTime | undefined, now: ZonedTime): boolean {
  return !last || localDay(last) !== localDay(now) || Math.abs(now.at - last.at) >= NOTICE_EVERY_MS;
}

const noticeText = (name: string): string =>
  `A reminder: ${name} is an AI, not a person. Take a break whenever you like.`;

export const careNotesSchema = z.object({
  /** Set when the user's message showed signs of self-harm. Show it whatever the reply says. */
  help: helpCardSchema.nullable(),
  /** Set when it is time to say again that the companion is an AI. */
  notice: z.string().nullable(),
});

export type CareNotes = z.infer<typeof careNotesSchema>;

export const careViewSchema = z.object({
  region: z.enum(REGION_CHOICES),
  /** The region that the time zone or the locale points to, if Rapport lists a line there. */
  detected: z.enum(REGIONS).nullable(),
  help: helpCardSchema,
});

export type CareView = z.infer<typeof careViewSchema>;

interface Parts {
  store: Store & ProfileTables & ConversationTables;
  clock: Clock;
  events: Events;
  inference: Inference;
  personas: Personas;
}

const REGION_SETTING = 'care.region';
const regionSchema = z.enum(REGION_CHOICES).catch('auto');

/** The help card and the AI notice. No persona, card, tier or setting reaches whether they are shown. */
export class Care {
  readonly #parts: Parts;
  readonly #notes: CareNoteStore;
  /** By user, for the chats that store nothing. */
  readonly #unstoredNotices = new Map<string, ZonedTime>();

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#notes = new CareNoteStore(parts.store.database);
  }

  view(): CareView {
    const { store, clock } = this.#parts;
    const region = store.settings.read(REGION_SETTING, regionSchema);
    const detected = regionOf(clock.zone(), new Intl.DateTimeFormat().resolvedOptions().locale);
    return { region, detected, help: helpCardFor(region === 'auto' ? detected : region === 'other' ? null : region) };
  }

  setRegion(region: RegionChoice): CareView {
    const { store, events } = this.#parts;
    store.settings.write(REGION_SETTING, region);
    events.changed('settings');
    return this.view();
  }

  /** Stores what a user's message calls for. It is safe to repeat. */
  attend(message: Message, { crisis }: Pick<Reading, 'crisis'>): CareNotes {
    const { store } = this.#parts;
    store.transaction(() => {
      if (crisis) this.#notes.add(message, 'help');
      if (isNoticeDue(this.#notes.lastNotice(message), message)) this.#notes.add(message, 'notice');
    });
    return this.notesOn(message);
  }

  notesOn({ seq, pairId }: Message): CareNotes {
    const { store, personas } = this.#parts;
    const notes = this.#notes.on(seq);
    const pair = notes.includes('notice') ? store.pairs.byId(pairId) : undefined;
    return {
      help: notes.includes('help') ? this.view().help : null,
      notice: pair ? noticeText(personas.get(pair.personaKey).persona.name) : null,
    };
  }

  /** Whether a help card was shown beside any of the user's last few messages. */
  gaveHelpWithin(pair: Pair, messageCount: number): boolean {
    const { messages } = this.#parts.store;
    const latest = messages.lastFromUser(pair.id, messages.endSeq(), messageCount);
    return latest.some(({ seq }) => this.#notes.on(seq).includes('help'));
  }

  /** As `attend`, for a temporary or trial chat, which also opens with the notice. */
  attendUnstored(
    chat: { userId: string; name: string; isFirst: boolean },
    { crisis }: Pick<Reading, 'crisis'>,
  ): CareNotes {
    const { clock } = this.#parts;
    const now = { at: clock.now(), zone: clock.zone() };
    const isDue = chat.isFirst || isNoticeDue(this.#unstoredNotices.get(chat.userId), now);
    if (isDue) this.#unstoredNotices.set(chat.userId, now);
    return { help: crisis ? this.view().help : null, notice: isDue ? noticeText(chat.name) : null };
  }

  /** For a turn that failed before it had a reading. The reader ships with Rapport, so it works when nothing else does. */
  async readAlone(text: string): Promise<Pick<Reading, 'crisis'>> {
    return this.#parts.inference.read(text).catch(() => ({ crisis: false }));
  }
}

/** The same failure, carrying the help card if there is one. */
export function withHelp(thrown: unknown, help: HelpCard | null): RapportError {
  const error = toRapportError(thrown);
  return help ? new RapportError(error.code, error.message, { ...error.toJSON(), cause: error.cause, help }) : error;
}
