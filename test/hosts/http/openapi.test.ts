import { validate } from '@readme/openapi-parser';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { createApi } from '../../../core/hosts/http/app.ts';
import { INPUT_SCHEMAS, OUTPUT_SCHEMAS } from '../../../core/hosts/http/openapi/named-schemas.ts';
import { eventsOf } from '../../support/events-of.ts';
import { LESSONS, liveIn } from '../../support/lived-in.ts';
import { teacher } from '../../support/memory.ts';
import { servedApi } from '../../support/served-api.ts';

test('the description is valid OpenAPI 3.1, with this server and its token', async () => {
  const { document, server, call } = await servedApi();
  expect(await validate(structuredClone(document))).toMatchObject({ valid: true, warnings: [] });
  expect(await validate({ ...structuredClone(document), info: {} })).toMatchObject({ valid: false });
  expect(document).toMatchObject({ servers: [{ url: server.url }], security: [{ token: [] }] });
  expect(document.components.securitySchemes.token).toMatchObject({ type: 'http', scheme: 'bearer' });
  expect(Object.keys(document.components.schemas).sort()).toEqual(
    Object.keys({ ...INPUT_SCHEMAS, ...OUTPUT_SCHEMAS }).sort(),
  );
  expect((await call('GET', '/nothing')).body.error.message).toContain('/api/docs');
});

test('it has every mounted route, each with a summary, a tag, an id of its own and its schemas', async () => {
  const { operations, core, holder } = await servedApi();
  const mounted = createApi(core, holder, {}).routes.filter(({ method }) => method !== 'ALL');
  expect(new Set(operations.map(({ method, path }) => `${method} ${path}`))).toEqual(
    new Set(mounted.map(({ method, path }) => `${method} ${path.replace(/:(\w+)/g, '{$1}')}`)),
  );
  expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(operations.length);
  for (const { operationId, summary, tags, responses, requestBody } of operations) {
    expect.soft([summary, tags], operationId).toEqual([expect.stringMatching(/\w+ \w+/), [expect.any(String)]]);
    expect
      .soft(responses.default.content['application/json'].schema, operationId)
      .toEqual({ $ref: '#/components/schemas/Failure' });
    expect.soft(responses['302'] ?? responses['200'].content, operationId).toBeDefined();
    for (const content of [responses['200']?.content, requestBody?.content]) {
      // A card is a file, in someone else's format.
      if (content?.['image/png']) continue;
      for (const { schema } of [content?.['application/json'], content?.['text/event-stream']].filter(Boolean)) {
        expect.soft(JSON.stringify(schema), operationId).toMatch(/"\$ref"|"properties":\{"/);
      }
    }
  }
});

test('what a lived-in folder answers, and what a turn streams, is what the description says', async () => {
  const { document, operations, core, ask, call } = await servedApi(teacher(LESSONS));
  const ajv = new Ajv2020({ strict: false, validateFormats: false }).addSchema(document, 'api');
  function expectDescribed(method, path, mediaType, value) {
    const steps = ['paths', path, method, 'responses', '200', 'content', mediaType, 'schema'];
    const pointer = steps.map((step) => encodeURIComponent(step.replaceAll('/', '~1'))).join('/');
    expect.soft(ajv.validate(`api#/${pointer}`, value) || ajv.errorsText(), path).toBe(true);
  }
  const pair = await liveIn(core, () => undefined);
  await call('POST', '/goals', { title: 'Learn the zither' });
  await call('POST', '/backups');

  const events = await eventsOf(await ask('POST', '/chat', { message: 'hello' }, { accept: 'text/event-stream' }));
  for (const event of events) expectDescribed('post', '/api/chat', 'text/event-stream', event);
  const { turn } = events.at(-1);
  const ids = {
    sessions: turn.sessionId,
    messages: turn.replyId,
    identities: pair.personaKey,
    memories: core.memory.facts.list(pair)[0].id,
  };
  const readable = operations.filter(
    ({ method, responses }) => method === 'GET' && responses['200']?.content['application/json']?.schema,
  );
  const read = [];
  for (const { path } of readable) {
    const id = ids[path.split('/')[2]];
    if (path.includes('{') && !id) continue;
    const filled = path.slice('/api'.length).replace(/\{\w+\}/, id);
    const { status, body } = await call(
      'GET',
      `${filled}?sessionId=${turn.sessionId}${path === '/api/messages' ? '&query=telescope' : ''}`,
    );
    if (status === 200) expectDescribed('get', path, 'application/json', body);
    read.push(`${path} ${status}`);
  }
  expect(read.length).toBeGreaterThan(30);
  expect(read.filter((line) => !line.endsWith(' 200'))).toEqual([]);
});

test("a persona's versions come a page at a time", async () => {
  const { call } = await servedApi();
  const { persona } = (await call('GET', '/identities/THE_REALIST')).body;
  for (const tagline of ['Second', 'Third']) await call('PUT', '/identities/THE_REALIST', { ...persona, tagline });
  const page = async (offset) => (await call('GET', `/identities/THE_REALIST/versions?limit=2&offset=${offset}`)).body;
  expect(await page(0)).toMatchObject({ versions: [{ version: 3 }, { version: 2 }], nextOffset: 2 });
  expect(await page(2)).toMatchObject({ versions: [{ version: 1 }], nextOffset: null });
});
