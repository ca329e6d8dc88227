import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { CoreHolder } from '../../core/hosts/core-holder.ts';
import { serveHolder } from '../../core/hosts/http/hosting/served-access.ts';
import { givenSettings } from '../../core/models/chat/model-settings.ts';
import { operationsOf } from '../../renderer/features/access/reference/operations.ts';
import { DATA_PARENT } from './data-parent.ts';
import { startScriptedOpenAi } from './scripted-openai.ts';
import { temporaryFolder } from './test-core.ts';

/** Unlike `fetch`, it sends the path and the headers exactly as given, and a body in chunks unless told its length. */
export function senderTo(port: number) {
  return async (path, headers = {}, method = 'GET', body = undefined) => {
    const outgoing = request({ host: '127.0.0.1', port, path, method, headers, agent: false });
    if (body) outgoing.write(body);
    const [incoming] = await once(outgoing.end(), 'response');
    // A server that has refused a body need not read the rest of it.
    outgoing.on('error', () => undefined);
    const answer = { status: incoming.statusCode, headers: incoming.headers, body: await text(incoming) };
    outgoing.destroy();
    return answer;
  };
}

/** What `rapport serve` runs, with every route, on a new folder and a scripted model. */
export async function servedApi(script?, provider = {}) {
  const dataFolder = temporaryFolder(DATA_PARENT);
  const model = await startScriptedOpenAi(script);
  onTestFinished(model.close);
  const models = givenSettings({ provider: { kind: 'openai', baseUrl: model.baseUrl, ...provider } });
  const holder = new CoreHolder({ program: 'a test', dataFolder, models });
  onTestFinished(() => holder.close());
  const server = await serveHolder(holder, 0);
  onTestFinished(server.close);
  const bearer = { authorization: `Bearer ${server.token}` };
  /** `path` follows `/api`. */
  const ask = (method, path, body?, headers = {}) =>
    fetch(`${server.url}/api${path}`, {
      method,
      body: JSON.stringify(body),
      headers: { ...bearer, ...(body && { 'content-type': 'application/json' }), ...headers },
    });
  const call = async (method, path, body?) => {
    const response = await ask(method, path, body);
    return { status: response.status, body: await response.json() };
  };
  const document = (await call('GET', '/openapi.json')).body;
  const send = senderTo(server.port);
  return {
    holder,
    core: holder.state,
    model,
    server,
    bearer,
    ask,
    call,
    send,
    document,
    operations: operationsOf(document),
  };
}
