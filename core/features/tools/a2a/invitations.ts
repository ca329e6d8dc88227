import { hash, randomUUID } from 'node:crypto';
import { isoTime } from '../../../platform/clock.ts';
import { notFound } from '../../../platform/errors.ts';
import { VISITOR_PREFIX } from '../../profiles/index.ts';
import type { NetworkContext } from './context.ts';
import type { Invitation } from './views.ts';

/** Tokens are long and random, so a fast hash with no salt is enough. */
const hashOf = (token: string) => hash('sha256', token);

/** Who may talk to the published personas. Each invitation is a user of its own. */
export class Invitations {
  readonly #context: NetworkContext;

  constructor(context: NetworkContext) {
    this.#context = context;
  }

  list(): Invitation[] {
    return this.#context.tables.publishing.visitors(VISITOR_PREFIX).map(({ id, name, hasToken, lastVisitAt }) => ({
      id,
      name: name ?? id,
      revoked: !hasToken,
      lastVisitAt: lastVisitAt === null ? null : isoTime(lastVisitAt),
    }));
  }

  /** The id of the user whose token this is. */
  visitorWith(token: string): string | undefined {
    return this.#context.tables.publishing.visitorWith(hashOf(token));
  }

  create(name: string, token: string): Invitation {
    const { id } = this.#context.profiles.saveUser(name, `${VISITOR_PREFIX}${randomUUID()}`);
    return this.setToken(id, token);
  }

  /** Any earlier token stops working, and null revokes. The visitor's conversations and memories stay. */
  setToken(id: string, token: string | null): Invitation {
    const { tables, events } = this.#context;
    const invitation = this.#get(id);
    if (token === null) tables.publishing.removeTokenHash(id);
    else tables.publishing.setTokenHash(id, hashOf(token));
    events.changed('peers');
    return { ...invitation, revoked: token === null };
  }

  /** Deletes the visitor with every conversation, memory and relationship of its own. */
  async delete(id: string): Promise<void> {
    const { deleteUser, events } = this.#context;
    this.setToken(id, null);
    await deleteUser(id);
    events.changed('peers');
  }

  #get(id: string): Invitation {
    const invitation = this.list().find((listed) => listed.id === id);
    if (!invitation) throw notFound('invitation', id);
    return invitation;
  }
}
