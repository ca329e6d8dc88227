import { randomUUID } from 'node:crypto';
import { RapportError } from '../../platform/errors.ts';
import { excerpt } from '../../platform/text.ts';
import type { Environment } from './environment.ts';

const MOST_SESSIONS = 100;

/** The environments that are being played over HTTP. One too many pushes out the one that has waited longest. */
export class Sessions {
  /** In the order of their last use. */
  readonly #environments = new Map<string, Environment>();

  add(environment: Environment): string {
    const id = randomUUID();
    this.#environments.set(id, environment);
    for (const stale of [...this.#environments.keys()].slice(0, -MOST_SESSIONS)) this.#environments.delete(stale);
    return id;
  }

  get(id: string): Environment {
    const environment = this.remove(id);
    this.#environments.set(id, environment);
    return environment;
  }

  remove(id: string): Environment {
    const environment = this.#environments.get(id);
    if (!environment) {
      const advice = `Only the ${MOST_SESSIONS} last used are kept, until Rapport closes. Create another.`;
      throw new RapportError('NOT_FOUND', `There is no gym session "${excerpt(id, 80)}". ${advice}`);
    }
    this.#environments.delete(id);
    return environment;
  }
}
