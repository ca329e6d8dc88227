import { createStore } from 'zustand';
import type { MessagePage } from '../../../core/contract.ts';
import { api, unwrap } from '../../client/api.ts';
import { type ApiError, toApiError } from '../../client/api-error.ts';

const PAGE_SIZE = 60;
const LARGEST_PAGE = 500;
/** A refresh asks for this many more than it holds, to take in what was added. */
const ROOM_FOR_NEW = 20;
/** The list numbers its rows from here, leaving room for earlier pages. */
const FIRST_INDEX = 10_000_000;

export type StoredMessage = MessagePage['messages'][number];
type Anchor = { before?: string; after?: string; around?: string };

export interface TranscriptState {
  /** The run of the selected branch that is loaded. */
  page?: MessagePage;
  error?: ApiError;
  firstIndex: number;
  /** Counts the times that the run was replaced and not extended. The list starts afresh with each. */
  opening: number;
  /** The message that it was opened at. */
  focusId?: string;
}

function joined(earlier: MessagePage, later: MessagePage): MessagePage {
  return { ...later, hasEarlier: earlier.hasEarlier, messages: [...earlier.messages, ...later.messages] };
}

/** The loaded part of one conversation. Its loads run one after another and never reject. */
export class Transcript {
  readonly store = createStore<TranscriptState>(() => ({ firstIndex: FIRST_INDEX, opening: 0 }));
  readonly #sessionId: string;
  #queue = Promise.resolve();

  constructor(sessionId: string) {
    this.#sessionId = sessionId;
  }

  /** Starts again at a message, or at the end. */
  open(focusId?: string): Promise<void> {
    return this.#inOrder(() => this.#open(focusId));
  }

  /** Loads again what is loaded, in its place. If `keepId` is then not in it, it opens there. */
  refresh(keepId?: string): Promise<void> {
    return this.#inOrder(async (shown) => {
      const page = shown && (await this.#reload(shown));
      if (!page || (keepId && !page.messages.some(({ id }) => id === keepId))) await this.#open(keepId);
      else this.#show(page);
    });
  }

  loadEarlier(): Promise<void> {
    return this.#inOrder(async (shown) => {
      if (shown?.hasEarlier) this.#show(joined(await this.#fetch({ before: shown.messages[0]?.id }), shown));
    });
  }

  loadLater(): Promise<void> {
    return this.#inOrder(async (shown) => {
      if (shown?.hasLater) this.#show(joined(shown, await this.#fetch({ after: shown.messages.at(-1)?.id })));
    });
  }

  /** Goes to the end, and lets go of a long run that every turn would have to load again. */
  async returnToEnd(): Promise<void> {
    const { page } = this.store.getState();
    if (page && (page.hasLater || page.messages.length > LARGEST_PAGE)) await this.open();
  }

  async #open(focusId?: string): Promise<void> {
    const page = await this.#fetch({ around: focusId });
    this.store.setState(({ opening }) => ({
      page,
      focusId,
      error: undefined,
      firstIndex: FIRST_INDEX,
      opening: opening + 1,
    }));
  }

  async #reload({ messages, hasLater }: MessagePage): Promise<MessagePage> {
    const count = messages.length + ROOM_FOR_NEW;
    const end = () => this.#fetch({}, count);
    // The last loaded message may be the one that was deleted.
    let page = await (hasLater ? this.#fetch({ around: messages.at(-1)?.id }, 2).catch(end) : end());
    while (page.hasEarlier && page.messages.length < count) {
      page = joined(await this.#fetch({ before: page.messages[0]?.id }, count - page.messages.length), page);
    }
    const start = page.messages.findIndex(({ id }) => id === messages[0]?.id);
    return start > 0 ? { ...page, hasEarlier: true, messages: page.messages.slice(start) } : page;
  }

  /** Keeps each message's index as it was, which is what holds the scroll position. */
  #show(page: MessagePage): void {
    this.store.setState(({ page: shown, firstIndex }) => {
      const places = new Map(shown?.messages.map(({ id }, place) => [id, place]));
      const kept = page.messages.findIndex(({ id }) => places.has(id));
      const before = places.get(page.messages[kept]?.id ?? '');
      return { page, error: undefined, firstIndex: before === undefined ? firstIndex : firstIndex + before - kept };
    });
  }

  #fetch(anchor: Anchor, count = PAGE_SIZE): Promise<MessagePage> {
    const query = { sessionId: this.#sessionId, limit: String(Math.min(count, LARGEST_PAGE)), ...anchor };
    return unwrap(api.session.messages.$get({ query }));
  }

  #inOrder(load: (shown: MessagePage | undefined) => Promise<void>): Promise<void> {
    this.#queue = this.#queue
      .then(() => load(this.store.getState().page))
      .catch((thrown) => this.store.setState({ error: toApiError(thrown) }));
    return this.#queue;
  }
}
