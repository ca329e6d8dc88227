import { create } from 'zustand';
import type { Persona, PersonaView } from '../../../core/contract.ts';
import { loadBasics, switchCompanion } from '../../app/basics.ts';
import { navigate } from '../../app/navigation.ts';
import { api, unwrap } from '../../client/api.ts';
import { t } from '../../language/words.ts';
import type { Draft } from './draft.ts';

/** The screen's `detail` for a persona that is not saved yet. Keys are trimmed, so none can equal it. */
export const NEW_PERSONA = ' new';

const COPY_SUFFIX = t('personas.copySuffix');
const LONGEST_NAME = 100;

/** What a new persona starts from. A model's draft counts as unsaved work, as it cannot be had again. */
export const useNewPersona = create<{ seed?: Draft; isUnsavedWork?: boolean }>(() => ({}));

export function draftOf({ key: _key, ...draft }: Persona): Draft {
  return draft;
}

export function startPersona(seed: Draft, isUnsavedWork = false): void {
  useNewPersona.setState({ seed, isUnsavedWork });
  navigate('personas', NEW_PERSONA);
}

/** The client puts a parameter in the path as it is, and a key may hold any character. */
const at = (key: string) => ({ param: { key: encodeURIComponent(key) } });
const identity = api.identities[':key'];

async function andReload<Result>(request: Promise<Result>): Promise<Result> {
  const result = await request;
  await loadBasics();
  return result;
}

export const readPersona = (key: string): Promise<PersonaView> => unwrap(identity.$get(at(key)));

export async function readVersions(key: string): Promise<PersonaView[]> {
  const all: PersonaView[] = [];
  for (let offset: number | null = 0; offset !== null; ) {
    const page: { versions: PersonaView[]; nextOffset: number | null } = await unwrap(
      identity.versions.$get({ ...at(key), query: { offset: String(offset) } }),
    );
    all.push(...page.versions);
    offset = page.nextOffset;
  }
  return all;
}

/** Without a key it makes a new persona. */
export function savePersona(json: Draft, key?: string): Promise<PersonaView> {
  return andReload(
    key === undefined ? unwrap(api.identities.$post({ json })) : unwrap(identity.$put({ ...at(key), json })),
  );
}

export async function duplicatePersona(key: string): Promise<PersonaView> {
  const draft = draftOf((await readPersona(key)).persona);
  return savePersona({ ...draft, name: draft.name.slice(0, LONGEST_NAME - COPY_SUFFIX.length) + COPY_SUFFIX });
}

export function restorePersona(key: string, version: number | 'built-in'): Promise<PersonaView> {
  return andReload(unwrap(identity.restore.$post({ ...at(key), json: { version } })));
}

export async function deletePersona(key: string): Promise<void> {
  await andReload(unwrap(identity.$delete(at(key))));
}

export async function chatWith(key: string): Promise<void> {
  await switchCompanion(key);
  navigate('chat');
}
