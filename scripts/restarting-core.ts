import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { RapportError } from '../core/platform/errors.ts';
import { packagePath } from '../core/platform/locations.ts';

export interface Address {
  url: string;
  token: string;
}

/** `rapport serve`, run from source in a process that can be replaced. */
export class RestartingCore {
  readonly #words: string[];
  #child: ChildProcess | undefined;
  /** Settles once the latest process has started, and rejects if it could not. */
  address: Promise<Address>;

  constructor(words: string[]) {
    this.#words = words;
    this.address = this.#start();
    // Vite answers SIGTERM by exiting at once.
    process.once('exit', () => this.#child?.kill());
  }

  restart(): Promise<Address> {
    const replace = () => this.#end().then(() => this.#start());
    this.address = this.address.then(replace, replace);
    return this.address;
  }

  async stop(): Promise<void> {
    await Promise.allSettled([this.address]);
    await this.#end();
  }

  async #end(): Promise<void> {
    if (this.#child?.kill()) await once(this.#child, 'exit');
  }

  async #start(): Promise<Address> {
    const words = [packagePath('core', 'cli', 'main.ts'), 'serve', ...this.#words, '--json', '--port', '0'];
    const child = spawn(process.execPath, words, { stdio: ['ignore', 'pipe', 'inherit'] });
    this.#child = child;
    for await (const line of createInterface({ input: child.stdout })) {
      const { error, ...address } = JSON.parse(line);
      if (error) throw RapportError.fromJSON(error);
      return address;
    }
    throw new RapportError('INTERNAL', 'The core did not start. See the terminal, and save a fix.');
  }
}
