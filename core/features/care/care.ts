import { z } from 'zod';
import type { ZonedTime } from '../../language/time.ts';
import type { Reading } from '../../models/small/reading.ts';
import { RapportError, toRapportError } from '../../platform/errors.ts';
import type { HelpCard } from '../../platform/help-card.ts';
import type { Message } from '../conversations/sql/messages.ts';
import type { AgencyContext } from '../initiative/context.ts';
import type { CareNotes, CareView } from '../initiative/views.ts';
import { helpCardFor, REGION_CHOICES, type RegionChoice, regionOf } from './rules/help-lines.ts';
import { isNoticeDue, noticeText } from './rules/notice.ts';

const REGION_SETTING = 'care.region';
const regionSchema = z.enum(REGION_CHOICES).catch('auto');

/** The help card and the AI notice. No persona, card, tier or setting reaches whether they are shown. */
export class Care {
  readonly #context: AgencyContext;
  /** By user, for the chats that store nothing. */
  readonly #unstoredNotices = new Map<string, ZonedTime>();

  constructor(context: AgencyContext) {
    this.#context = context;
  }

  view(): CareView {
    const { store, clock } = this.#context;
    const region = store.settings.read(REGION_SETTING, regionSchema);
    const detected = regionOf(clock.zone(), new Intl.DateTimeFormat().resolvedOptions().locale);
    return { region, detected, help: helpCardFor(region === 'auto' ? detected : region === 'other' ? null : region) };
  }

  setRegion(region: RegionChoice): CareView {
    const { store, events } = this.#context;
    store.settings.write(REGION_SETTING, region);
    events.changed('settings');
    return this.view();
  }

  /** Stores what a user's message calls for. It is safe to repeat. */
  attend(message: Message, { crisis }: Pick<Reading, 'crisis'>): CareNotes {
    const { store, tables } = this.#context;
    store.transaction(() => {
      if (crisis) tables.careNotes.add(message, 'help');
      if (isNoticeDue(tables.careNotes.lastNotice(message), message)) tables.careNotes.add(message, 'notice');
    });
    return this.notesOn(message);
  }

  notesOn({ seq, pairId }: Message): CareNotes {
    const { store, tables, personas } = this.#context;
    const notes = tables.careNotes.on(seq);
    const pair = notes.includes('notice') ? store.pairs.byId(pairId) : undefined;
    return {
      help: notes.includes('help') ? this.view().help : null,
      notice: pair ? noticeText(personas.get(pair.personaKey).persona.name) : null,
    };
  }

  /** The same for a temporary or trial chat, which also opens with the notice. */
  attendUnstored(
    chat: { userId: string; name: string; isFirst: boolean },
    { crisis }: Pick<Reading, 'crisis'>,
  ): CareNotes {
    const { clock } = this.#context;
    const now = { at: clock.now(), zone: clock.zone() };
    const isDue = chat.isFirst || isNoticeDue(this.#unstoredNotices.get(chat.userId), now);
    if (isDue) this.#unstoredNotices.set(chat.userId, now);
    return { help: crisis ? this.view().help : null, notice: isDue ? noticeText(chat.name) : null };
  }

  /** For a turn that failed before it had a reading. The reader ships with Rapport, so it works when nothing else does. */
  async readAlone(text: string): Promise<Pick<Reading, 'crisis'>> {
    return this.#context.inference.read(text).catch(() => ({ crisis: false }));
  }
}

/** The same failure, carrying the help card if there is one. */
export function withHelp(thrown: unknown, help: HelpCard | null): RapportError {
  const error = toRapportError(thrown);
  return help ? new RapportError(error.code, error.message, { ...error.toJSON(), cause: error.cause, help }) : error;
}
