import { create } from 'zustand';
import type { SessionView } from '../../../core/contract.ts';
import { api } from '../../client/api.ts';

/** Each save reaches the disk, so fast typing is saved a few times a second and no more. */
const SAVE_GAP_MS = 300;
/** A browser finishes a request for a page that has gone only if its body is under 64 kB. */
const MOST_KEEPALIVE_CHARACTERS = 16_000;

/** By conversation: the words in the composer, and those that the core has yet to be told. */
const useDrafts = create<Record<string, string | undefined>>(() => ({}));
const unsaved = new Map<string, string>();
const saving = new Set<string>();

/** A failure is left unsaid: the draft is still in the composer, and a lost connection has its banner. */
async function save(id: string, text: string): Promise<void> {
  const init = { keepalive: text.length < MOST_KEEPALIVE_CHARACTERS };
  await api.sessions[':id'].draft.$put({ param: { id }, json: { text } }, { init }).catch(() => undefined);
}

async function saveInOrder(id: string): Promise<void> {
  saving.add(id);
  for (let text = unsaved.get(id); text !== undefined; text = unsaved.get(id)) {
    unsaved.delete(id);
    await save(id, text);
    await new Promise((resolve) => setTimeout(resolve, SAVE_GAP_MS));
  }
  saving.delete(id);
}

window.addEventListener('pagehide', () => {
  for (const [id, text] of unsaved) void save(id, text);
});

/** What is typed in a conversation and not yet sent. The core keeps it, since the page's own storage cannot be erased. */
export function useDraft({ id, draft: stored }: SessionView) {
  const draft = useDrafts((drafts) => drafts[id] ?? stored);
  const setDraft = (text: string) => {
    useDrafts.setState({ [id]: text });
    unsaved.set(id, text);
    if (!saving.has(id)) void saveInOrder(id);
  };
  return [draft, setDraft] as const;
}

/** Edits in progress, by message id. They are kept here because a row that scrolls out of view is removed. */
export const useEdits = create<Record<string, string | undefined>>(() => ({}));
