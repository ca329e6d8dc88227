import { toRapportError } from '../../../platform/errors.ts';
import type { NetworkContext } from './context.ts';
import type { PublishingSettings } from './sql/publishing.ts';
import type { PublishingView } from './views.ts';

export interface AgentServer {
  port: number;
  urlOf(personaKey: string): string;
  close(): Promise<void>;
}

/** Which personas other agents can reach. It keeps a host's server in step with the settings. */
export class Publishing {
  readonly #context: NetworkContext;
  #listen: ((port: number) => Promise<AgentServer>) | undefined;
  #server: AgentServer | undefined;
  #problem: string | null = null;
  #lastChange: Promise<unknown> = Promise.resolve();

  constructor(context: NetworkContext) {
    this.#context = context;
  }

  settings(): PublishingSettings {
    return this.#context.tables.publishing.settings();
  }

  /** The state once no change is under way. */
  async view(): Promise<PublishingView> {
    await this.#lastChange;
    const [settings, server] = [this.settings(), this.#server];
    const agents = server ? settings.personaKeys.map((key) => ({ personaKey: key, url: server.urlOf(key) })) : [];
    return { ...settings, agents, problem: this.#problem };
  }

  /** Also tries again if the server could not start. */
  async configure(changes: Partial<PublishingSettings>): Promise<PublishingView> {
    const { tables, personas, events } = this.#context;
    for (const key of changes.personaKeys ?? []) personas.get(key);
    tables.publishing.saveSettings({ ...this.settings(), ...changes });
    await this.follow();
    events.changed('peers');
    return this.view();
  }

  /** Nothing is served until a long-running host says how. */
  serveWith(listen: (port: number) => Promise<AgentServer>): void {
    this.#listen = listen;
    void this.follow();
  }

  /** Starts, moves or stops the server as the settings say, and stops it once the core is closing. Never rejects. */
  async follow(): Promise<void> {
    this.#lastChange = this.#lastChange
      .then(() => this.#adjustServer())
      .catch((error) => {
        this.#problem = toRapportError(error).message;
      });
    await this.#lastChange;
  }

  async #adjustServer(): Promise<void> {
    const { tables, closing } = this.#context;
    const settings = closing.aborted ? undefined : this.settings();
    const port = settings?.enabled ? settings.port : undefined;
    this.#problem = null;
    if (port === this.#server?.port) return;
    await this.#server?.close();
    this.#server = undefined;
    if (port === undefined || !this.#listen) return;
    this.#server = await this.#listen(port);
    const current = this.settings();
    if (current.port === 0) tables.publishing.saveSettings({ ...current, port: this.#server.port });
  }
}
