import { readFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';
import { DATA_PARENT } from '../../support/data-parent.ts';
import type { ScriptedRequest } from '../../support/scripted-openai.ts';
import { type ScriptedOpenAi, type ScriptedReply, startScriptedOpenAi } from '../../support/scripted-openai.ts';
import { electronBinary } from './browsers.ts';
import { type Environment, type Host, startElectron, startServer } from './hosts.ts';

export { expect };

/** Given to each page once. Left to itself, the builder sends a copy twice the size twice for every scan. */
const AXE_SOURCE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];
/** Its findings are only ever moderate, and it visits every element. */
const NEVER_SERIOUS = { region: { enabled: false } };

type Responder = (request: ScriptedRequest) => ScriptedReply | undefined;

/** The app under test, on a data folder of its own. */
export class App {
  /** Replies for the next turns, in order. Background work, which asks for JSON, never takes one. */
  readonly replies: ScriptedReply[] = [];
  /** Answers whatever `replies` does not. */
  respond: Responder = () => undefined;
  readonly consoleErrors: string[] = [];
  model!: ScriptedOpenAi;
  #host?: Host;
  #environment: Environment = {};
  readonly #launch: (environment: Environment) => Promise<Host>;

  constructor(launch: (environment: Environment) => Promise<Host>) {
    this.#launch = launch;
  }

  /** A new page after each restart. */
  get page(): Page {
    if (!this.#host) throw new Error('Call app.start() or app.open() first.');
    return this.#host.page;
  }

  /** Starts on the first-run screen. */
  async start(environment: Environment = this.#environment) {
    this.#environment = environment;
    this.#host = await this.#launch(environment);
    this.page.on('pageerror', (error) => this.consoleErrors.push(error.stack ?? error.message));
    this.page.on('console', (entry) => {
      // Chromium logs every refused request, and the app shows those itself.
      if (entry.type() === 'error' && !entry.text().startsWith('Failed to load resource'))
        this.consoleErrors.push(entry.text());
    });
    return this.page;
  }

  /** Starts past the first run, as Sam, with the scripted model. */
  async open() {
    await this.start();
    await this.api('PUT', '/users/default_user', { name: 'Sam' });
    await this.api('PUT', '/models/settings', { s1: { provider: { kind: 'openai', baseUrl: this.model.baseUrl } } });
    await this.api('PATCH', '/encryption', { wasOffered: true });
    await this.api('PATCH', '/preferences', { setupDone: true });
    await expect(this.page.getByRole('navigation', { name: 'Screens' })).toBeVisible();
    return this.page;
  }

  async restart() {
    await this.stop();
    return this.start();
  }

  async stop() {
    await this.#host?.stop();
    this.#host = undefined;
  }

  /** Calls the API from inside the page, so that it works on both hosts. `path` follows `/api`. */
  api(method: string, path: string, body?: unknown) {
    return this.page.evaluate(
      async ([method, path, body]) => {
        const response = await fetch(`/api${path}`, { method, body, headers: { 'content-type': 'application/json' } });
        if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
        return response.json();
      },
      [method, path, JSON.stringify(body)] as const,
    );
  }

  /** Presses a screen's button in the navigation rail. */
  goTo(screen: string) {
    return this.page
      .getByRole('navigation', { name: 'Screens' })
      .getByRole('button', { name: screen, exact: true })
      .click();
  }

  /** Sends a message from the composer and waits until its scripted reply is stored. */
  async say(text: string, reply = 'Good to hear from you.') {
    this.replies.push(reply);
    await this.page.getByRole('textbox', { name: /^Message/ }).fill(text);
    await this.page.getByRole('button', { name: 'Send', exact: true }).click();
    await expect.poll(() => this.replies.length).toBe(0);
    await expect(this.page.getByRole('button', { name: 'Send', exact: true })).toBeVisible();
  }

  /** The last request for a reply that the scripted model received. */
  lastRequest() {
    return this.model.requests.findLast(({ wantsJson }) => !wantsJson);
  }

  /** Fails on any serious or critical finding of axe. A scheme changes only colours, so the second gets those rules. */
  async expectAccessible(schemes: ('dark' | 'light')[] = ['dark', 'light']) {
    for (const [index, colorScheme] of schemes.entries()) {
      await this.page.emulateMedia({ colorScheme });
      const axeSource = (await this.page.evaluate(() => 'axe' in window)) ? ';' : AXE_SOURCE;
      // Legacy mode needs no second page, which Electron cannot open.
      const axe = new AxeBuilder({ page: this.page, axeSource })
        .setLegacyMode()
        .options({ resultTypes: ['violations'], rules: NEVER_SERIOUS });
      const { violations } = await (index === 0 ? axe : axe.withRules(COLOUR_RULES)).analyze();
      const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
      expect(
        serious.flatMap(({ id, nodes }) =>
          nodes.map((node) => `${colorScheme} ${id}: ${node.html} ${node.failureSummary}`),
        ),
      ).toEqual([]);
    }
  }
}

/** Every spec runs in Chromium against `rapport serve`, and in Electron where that is installed. */
export const test = base.extend<{ app: App; hostIsHere: undefined }>({
  // Automatic, so that it skips before a browser is started.
  hostIsHere: [
    async ({ browserName: _ }, use, { project }) => {
      const { skip } = base;
      skip(project.name === 'electron' && !electronBinary(), 'Electron has no binary or no display here.');
      await use(undefined);
    },
    { auto: true },
  ],
  app: async ({ context }, use, testInfo) => {
    const inElectron = testInfo.project.name === 'electron';
    const folder = await mkdtemp(join(DATA_PARENT, 'rapport-e2e-'));
    const app = new App((extra) => {
      const environment = { RAPPORT_DATA: join(folder, 'data'), ...extra };
      return inElectron ? startElectron(environment) : startServer(context, environment);
    });
    app.model = await startScriptedOpenAi(
      (request) => (request.wantsJson ? undefined : app.replies.shift()) ?? app.respond(request),
    );
    await use(app);
    await app.stop();
    await app.model.close();
    await rm(folder, { recursive: true, force: true });
    expect(app.consoleErrors).toEqual([]);
  },
});
