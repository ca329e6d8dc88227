import { RapportError } from '../../platform/errors.ts';

const OWNER_FIELDS = ['personaKey', 'userId', 'sessionId'];

const lettersOf = (name: string) => name.replace(/[-_]/g, '').toLowerCase();

/** Other unknown fields are ignored. If `user_id` were, the request would read or change the default user's data. */
export function refuseMisspeltOwner(names: string[]): void {
  for (const name of names) {
    const meant = OWNER_FIELDS.find((field) => field !== name && lettersOf(field) === lettersOf(name));
    if (meant) throw new RapportError('INVALID_ARGUMENT', `${name} must be spelled ${meant}.`);
  }
}
