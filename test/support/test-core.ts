import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { createApi } from '../../core/hosts/http/app.ts';
import { Agent, type AgentOptions } from '../../core/index.ts';
import { givenSettings } from '../../core/models/chat/model-settings.ts';
import { type CoreOptions, openCore } from '../../core/open-core.ts';
import { DATA_PARENT } from './data-parent.ts';
import { startScriptedOpenAi } from './scripted-openai.ts';

/** Everything that these make is closed or removed when the test ends, last made first. */
export function temporaryFolder(parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, 'rapport-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function fakeClock(start = '2026-03-02T09:00:00Z') {
  let at = Date.parse(start);
  return {
    now: () => new Date(at),
    advance(ms: number) {
      at += ms;
    },
  };
}

async function surroundings(script) {
  const folder = temporaryFolder(DATA_PARENT);
  const server = await startScriptedOpenAi(script);
  onTestFinished(server.close);
  return { folder, server, clock: fakeClock(), provider: { kind: 'openai', baseUrl: server.baseUrl } as const };
}

/** A real core on a new folder, with a scripted model and a fake clock. `reopen` is a restart. */
export async function testCore(script?, options: Partial<CoreOptions> = {}) {
  const { folder, server, clock, provider } = await surroundings(script);
  const reopen = (more: Partial<CoreOptions> = {}) => {
    const defaults = { program: 'a test', dataFolder: folder, now: clock.now, models: givenSettings({ provider }) };
    const opened = openCore({ ...defaults, ...options, ...more });
    onTestFinished(opened.close);
    return opened;
  };
  const core = reopen();
  const pair = core.profiles.meet({ personaKey: 'THE_CHILL_GEN_Z', userId: 'default_user' });
  const say = (text: string, sessionId?: string) => core.turns.send({ ...pair, text, sessionId });
  // Made at its first use, because most tests call no route.
  let routes: ReturnType<typeof createApi>;
  const made = () => (routes ??= createApi(core));
  const api = {
    request: (path, init?) => made().request(path, init),
    fetch: (request, env?) => made().fetch(request, env),
  };
  /** Calls a route under `/api`, and gives its status and its JSON. */
  const call = async (method: string, path: string, body?: unknown) => {
    const sent =
      body === undefined ? {} : { body: JSON.stringify(body), headers: { 'content-type': 'application/json' } };
    const response = await api.request(`/api${path}`, { method, ...sent });
    return { status: response.status, body: await response.json() };
  };
  return { core, pair, say, api, call, server, clock, folder, reopen };
}

/** An agent in the same surroundings. `create` makes another on the same folder. */
export async function testAgent(script?, options: Partial<AgentOptions> = {}) {
  const { folder, server, clock, provider } = await surroundings(script);
  const create = async (more: Partial<AgentOptions> = {}) => {
    const chosen = { ...options, ...more };
    const persona = chosen.persona ? {} : { personaKey: 'THE_CHILL_GEN_Z' };
    const made = await Agent.create({ ...persona, provider, storagePath: folder, now: clock.now, ...chosen });
    onTestFinished(() => made.close());
    return made;
  };
  return { agent: await create(), create, server, clock, folder, provider };
}
