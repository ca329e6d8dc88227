import { z } from 'zod';
import { isCareLanguage, WORDS } from '../../language/crisis-words.ts';
import type { ZonedTime } from '../../language/time.ts';
import { BREAK_MS, HOUR_MS, localDay } from '../../language/time.ts';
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
import type { ProfileTables } from '../profiles/index.ts';
import { readInTalk } from './read-in-talk.ts';
import { type Concern, isOpen, nextConcern, type Signs, showsCard } from './rules/concern.ts';
import { helpCardFor, REGION_CHOICES, REGIONS, type RegionChoice, regionOf } from './rules/help-lines.ts';
import { careLanguageOf, systemLanguage } from './rules/language.ts';
import { type CareNote, CareNoteStore } from './sql.ts';

const MESSAGES_READ_FOR_LANGUAGE = 3;
/** How far back the user's last message is looked for, past those on branches that were left. */
const MESSAGES_SEARCHED = 20;

/** Counted by the clock, pauses included, so that no way of using the app stretches it. */
const NOTICE_EVERY_MS = 3 * HOUR_MS;

function isNoticeDue(last: ZonedTime | undefined, now: ZonedTime): boolean {
  return !last || localDay(last) !== localDay(now) || Math.abs(now.at - last.at) >= NOTICE_EVERY_MS;
}

const noticeText = (name: string): string =>
  `A reminder: ${name} is an AI, not a person. Take a break whenever you like.`;

export const careNotesSchema = z.object({
  /** Set when the user's message showed signs of self-harm or of danger from someone. Show it whatever the reply says. */
  help: helpCardSchema.nullable(),
  /** Set when it is time to say again that the companion is an AI. */
  notice: z.string().nullable(),
  /** Set from a help card to the end of that sitting. Sent as a message, `mistake` ends it sooner. */
  crisis: z.object({ mistake: z.string() }).nullable(),
});

export type CareNotes = z.infer<typeof careNotesSchema>;

/** What the app makes of a message before anything else is done with it. */
export interface Attention {
  reading: Reading;
  concern: Concern | null;
  notes: CareNotes;
}

type Said = Pick<Message, 'role' | 'text'>;

const userTexts = (messages: Said[]) =>
  messages
    .filter(({ role }) => role === 'user')
    .map(({ text }) => text)
    .slice(-MESSAGES_READ_FOR_LANGUAGE);

function concernAfter(before: Concern | null, signs: Signs, earlierTexts: string[]): Concern | null {
  const next = nextConcern(before, signs);
  return next && { ...next, language: careLanguageOf([...earlierTexts, signs.text]) };
}

function noteOf({ about, phase, language }: Concern): CareNote {
  const card = about === 'danger' ? 'danger' : 'help';
  return { kind: phase === 'begins' || phase === 'again' ? card : phase, language };
}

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

/** The help card, the crisis that it begins, and the AI notice. No persona, card, tier or setting reaches whether they are shown. */
export class Care {
  readonly #parts: Parts;
  readonly #notes: CareNoteStore;
  /** By user, for the chats that store nothing. */
  readonly #unstoredNotices = new Map<string, ZonedTime>();

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#notes = new CareNoteStore(parts.store.database);
  }

  /** The sample card is in `language`, or else the system's. */
  view(language?: string): CareView {
    const { region, detected } = this.#regions();
    const help = this.#card({ about: 'self-harm', language: isCareLanguage(language) ? language : systemLanguage() });
    return { region, detected, help };
  }

  setRegion(region: RegionChoice): CareView {
    const { store, events } = this.#parts;
    store.settings.write(REGION_SETTING, region);
    events.changed('settings');
    return this.view();
  }

  /**
   * Reads a user's message and stores what it calls for. It needs only the reader, which ships with Rapport, so it
   * works when nothing else does. It is safe to repeat.
   */
  async attend(message: Message): Promise<Attention> {
    const { store, inference } = this.#parts;
    const before = store.messages
      .latest(message.conversationId, 2, message.seq)
      .filter(({ at }) => Math.abs(message.at - at) <= BREAK_MS);
    const isInCrisis = before.some((earlier) => this.wasInCrisis(earlier));
    const reading = await readInTalk(inference, message.text, before, isInCrisis);
    return store.transaction(() => {
      const earlier = this.#fromUserBefore(message.pairId, message.seq);
      const last = earlier.at(-1);
      const signs = { text: message.text, reading, isNewSitting: !last || Math.abs(message.at - last.at) > BREAK_MS };
      const concern = concernAfter(last ? this.#concernAt(last) : null, signs, userTexts(earlier));
      // It may have been deleted while it was read.
      if (store.messages.bySeq(message.seq)) {
        if (concern) this.#notes.add(message, noteOf(concern));
        if (isNoticeDue(this.#notes.lastNotice(message), message))
          this.#notes.add(message, { kind: 'notice', language: null });
      }
      return { reading, concern, notes: this.notesOn(message) };
    });
  }

  /** As `attend`, for each message of the user's in a temporary or trial chat. Such a chat opens with the notice. */
  async attendUnstored(chat: { userId: string; name: string; messages: Said[] }): Promise<(Attention & Said)[]> {
    const { clock, inference } = this.#parts;
    const now = { at: clock.now(), zone: clock.zone() };
    const isDue = chat.messages.length === 1 || isNoticeDue(this.#unstoredNotices.get(chat.userId), now);
    if (isDue) this.#unstoredNotices.set(chat.userId, now);
    const attended: (Attention & Said)[] = [];
    for (const [index, { role, text }] of chat.messages.entries()) {
      if (role !== 'user') continue;
      const earlier = chat.messages.slice(0, index);
      const last = attended.at(-1)?.concern ?? null;
      const reading = await readInTalk(inference, text, earlier, isOpen(last));
      const signs = { text, reading, isNewSitting: false };
      const concern = concernAfter(last, signs, userTexts(earlier));
      attended.push({ role, text, reading, concern, notes: this.#notesFor(concern, isDue ? chat.name : undefined) });
    }
    return attended;
  }

  notesOn(message: Message): CareNotes {
    const { store, personas } = this.#parts;
    const hasNotice = this.#notes.on(message.seq).some(({ kind }) => kind === 'notice');
    const pair = hasNotice ? store.pairs.byId(message.pairId) : undefined;
    return this.#notesFor(this.#concernAt(message), pair && personas.get(pair.personaKey).persona.name);
  }

  /** Whether a message of the user's was written in a crisis. */
  wasInCrisis(message: Pick<Message, 'seq' | 'pairId'>): boolean {
    return isOpen(this.#concernAt(message));
  }

  /** Set while the sitting of a crisis lasts. */
  crisisNow(pairId: number): CareNotes['crisis'] {
    const { store, clock } = this.#parts;
    const last = this.#fromUserBefore(pairId, store.messages.endSeq()).at(-1);
    return last && Math.abs(clock.now() - last.at) <= BREAK_MS ? this.notesOn(last).crisis : null;
  }

  #fromUserBefore(pairId: number, seq: number): Message[] {
    const latest = this.#parts.store.messages.lastFromUser(pairId, seq, MESSAGES_SEARCHED);
    return latest.filter(({ onPath }) => onPath).toSorted((left, right) => left.seq - right.seq);
  }

  #concernAt(message: Pick<Message, 'seq' | 'pairId'>): Concern | null {
    const notes = this.#notes.on(message.seq);
    const { kind, language } =
      notes.find((note) => note.kind === 'help') ?? notes.find((note) => note.kind !== 'notice') ?? {};
    if (!kind || kind === 'notice') return null;
    const isCard = kind === 'help' || kind === 'danger';
    return {
      about: (isCard ? kind : this.#notes.lastCard(message)) === 'danger' ? 'danger' : 'self-harm',
      phase: isCard ? 'again' : kind,
      language: isCareLanguage(language) ? language : 'en',
    };
  }

  /** The notice comes when there is a `noticeName`. */
  #notesFor(concern: Concern | null, noticeName: string | undefined): CareNotes {
    return {
      help: concern && showsCard(concern) ? this.#card(concern) : null,
      notice: noticeName === undefined ? null : noticeText(noticeName),
      crisis: isOpen(concern) ? { mistake: WORDS[concern.language].mistake } : null,
    };
  }

  #regions() {
    const { store, clock } = this.#parts;
    const detected = regionOf(clock.zone(), new Intl.DateTimeFormat().resolvedOptions().locale);
    return { region: store.settings.read(REGION_SETTING, regionSchema), detected };
  }

  #card({ about, language }: Omit<Concern, 'phase'>): HelpCard {
    const { region, detected } = this.#regions();
    return helpCardFor(about, region === 'auto' ? detected : region === 'other' ? null : region, language);
  }
}

/** The same failure, carrying the help card if there is one. */
export function withHelp(thrown: unknown, help: HelpCard | null): RapportError {
  const error = toRapportError(thrown);
  return help ? new RapportError(error.code, error.message, { ...error.toJSON(), cause: error.cause, help }) : error;
}
