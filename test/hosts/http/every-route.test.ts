import { expect, test } from 'vitest';
import { createApi } from '../../../core/hosts/http/app.ts';
import { Schemas } from '../../../renderer/features/access/reference/schemas.ts';
import { servedApi } from '../../support/served-api.ts';
import { testCore } from '../../support/test-core.ts';

/* These walk the served description, which openapi.test.ts holds equal to the router's table. */

const JSON_TYPE = { 'content-type': 'application/json' };
const BODY_LIMIT = 25 * 2 ** 20;
const UNKNOWN_ID = '987654';

/** The routes, each with a request that is well formed and names nothing that exists. */
async function walking() {
  const served = await servedApi();
  const schemas = new Schemas(served.document);
  const routes = served.operations.map((operation) => {
    const { method, path, parameters, requestBody } = operation;
    const sample = ({ schema }) => schema.enum?.[0] ?? UNKNOWN_ID;
    const required = parameters.filter((parameter) => parameter.required);
    const filled = path.replace(/\{(\w+)\}/g, (_, name) => sample(required.find((found) => found.name === name)));
    const query = Object.fromEntries(required.filter((it) => it.in === 'query').map((it) => [it.name, sample(it)]));
    const schema = requestBody?.content['application/json']?.schema;
    const example = schema && schemas.example(schema, 'body');
    const address = (more = {}) => `${filled}?${new URLSearchParams({ ...query, ...more })}`;
    return {
      ...operation,
      name: `${method} ${path}`,
      address,
      example,
      fields: schema && schemas.resolve(schema).properties,
    };
  });
  /** Gives "POST /api/chat: 400 INVALID_ARGUMENT The message…". */
  async function outcome(route, { query = {}, headers = {}, body = undefined, bearer = served.bearer } = {}) {
    const answer = await served.send(route.address(query), { ...bearer, ...headers }, route.method, body);
    const error = answer.status < 400 ? undefined : JSON.parse(answer.body).error;
    return `${route.name}: ${answer.status} ${error?.code} ${error?.message}`;
  }
  const withJson = (route, value = route.example) =>
    value === undefined ? {} : { headers: JSON_TYPE, body: JSON.stringify(value) };
  return { ...served, routes, outcome, withJson, jsonRoutes: routes.filter(({ example }) => example !== undefined) };
}

test('every route refuses no token, a wrong token, a foreign Origin and a foreign Host', async () => {
  const { routes, outcome, server } = await walking();
  const { port, token } = server;
  const names = ['POST /api/data/delete', 'POST /api/access/token', 'GET /api/openapi.json', 'GET /api/docs'];
  expect(routes.map(({ name }) => name)).toEqual(expect.arrayContaining(names));
  const refusals = [
    [{ bearer: {} }, ': 401 UNAUTHORIZED'],
    [{ bearer: { authorization: `Bearer ${token.slice(0, -1)}` } }, ': 401 UNAUTHORIZED'],
    [{ bearer: { cookie: `rapport_${port}=wrong; rapport_1=${token}` } }, ': 401 UNAUTHORIZED'],
    [{ headers: { origin: 'https://example.com' } }, ': 403 FORBIDDEN Only pages from'],
    [{ headers: { origin: 'http://127.0.0.1:1' } }, ': 403 FORBIDDEN Only pages from'],
    [{ headers: { origin: 'null' } }, ': 403 FORBIDDEN Only pages from'],
    [{ headers: { host: `example.com:${port}` } }, ': 403 FORBIDDEN The Host header'],
  ];
  for (const route of routes) {
    for (const [sent, expected] of refusals) expect.soft(await outcome(route, sent)).toContain(expected);
  }
});

test('every JSON body that cannot be read gets a 4xx that says why, and the server goes on', async () => {
  const { jsonRoutes, outcome, call } = await walking();
  expect(jsonRoutes.length).toBeGreaterThan(30);
  const faults = [
    ['{"message": "cut off', JSON_TYPE, /: 400 .*Malformed JSON/],
    ['"a string"', JSON_TYPE, /: 400 .*The request (must|is not)/],
    ['[]', JSON_TYPE, /: 400 .*The request (must|is not)/],
    ['null', JSON_TYPE, /: 400 .*The request (must|is not)/],
    ['{}', { 'content-type': 'text/plain' }, /: 400 .*Content-Type: application\/json/],
    ['a=1', { 'content-type': 'application/x-www-form-urlencoded' }, /: 400 .*Content-Type: application\/json/],
    ['{}', {}, /: 400 .*Content-Type: application\/json/],
    [`${'{"a":'.repeat(101)}1${'}'.repeat(101)}`, JSON_TYPE, /: 413 .*nested too deep/],
    ['['.repeat(200_000), JSON_TYPE, /: 413 .*nested too deep/],
    [Buffer.from('{"text": "caf\xe9"}', 'latin1'), JSON_TYPE, /: 400 .*not valid UTF-8/],
  ];
  for (const route of jsonRoutes) {
    for (const [body, headers, expected] of faults)
      expect.soft(await outcome(route, { body, headers })).toMatch(expected);
  }
  expect((await call('GET', '/status')).status).toBe(200);
});

test('an empty body is refused only where one is required', async () => {
  const { jsonRoutes, outcome } = await walking();
  for (const route of jsonRoutes) {
    const expected = route.requestBody.required ? /: 400 .*Malformed JSON/ : /: (200|404) /;
    expect.soft(await outcome(route, { headers: JSON_TYPE })).toMatch(expected);
  }
});

test('a field of the wrong type is named', async () => {
  const { jsonRoutes, outcome, withJson } = await walking();
  // A persona's fields are checked once it has been found, as they are for a new one.
  for (const route of jsonRoutes.filter(({ name }) => name !== 'PUT /api/identities/{key}')) {
    for (const [name, { type }] of Object.entries(route.fields ?? {}).filter(([, { type }]) => type)) {
      const sent = withJson(route, { ...route.example, [name]: type === 'boolean' ? 'yes' : true });
      expect.soft(await outcome(route, sent)).toMatch(new RegExp(`: 400 .*\\b${name}\\b`));
    }
  }
});

test('an oversized body gets a 413 that gives the limit, whether or not its length is declared', async () => {
  const { routes, outcome, call, core, holder } = await walking();
  const body = Buffer.alloc(BODY_LIMIT + 1, ' ');
  const api = createApi(core, holder, {});
  for (const route of routes.filter(({ requestBody }) => requestBody)) {
    const isImport = route.path === '/api/import';
    const declared = { ...JSON_TYPE, 'content-length': isImport ? 2 ** 31 + 1 : body.length };
    expect.soft(await outcome(route, { headers: declared, body: '{' })).toMatch(/: 413 TOO_LARGE .*(25 MB|2 GB)/);
    if (isImport) continue;
    // As the desktop sends it, with no socket to carry 25 MB for each route.
    const streamed = { method: route.method, headers: JSON_TYPE, body: ReadableStream.from([body]), duplex: 'half' };
    expect.soft(await (await api.request(route.address(), streamed)).text(), route.name).toMatch(/TOO_LARGE.*25 MB/);
  }
  const chat = routes.find(({ name }) => name === 'POST /api/chat');
  expect(await outcome(chat, { headers: JSON_TYPE, body })).toMatch(/: 413 TOO_LARGE .*25 MB/);
  expect((await call('GET', '/status')).status).toBe(200);
});

test('a file that is not what the route takes gets a 400', async () => {
  const { routes, outcome } = await walking();
  const uploads = routes.filter(({ requestBody, example }) => requestBody?.required && example === undefined);
  expect(uploads.length).toBeGreaterThan(1);
  for (const route of uploads) {
    for (const body of [undefined, Buffer.from([0xff, 0, 0xfe, 1])])
      expect.soft(await outcome(route, { body })).toContain(': 400 ');
  }
});

test('an id that does not exist gets a 404', async () => {
  const { routes, outcome, withJson } = await walking();
  const makesWhatIsMissing = ['PUT /api/users/{id}'];
  for (const route of routes.filter(({ name }) => !makesWhatIsMissing.includes(name))) {
    const namesAnId = route.address().includes(UNKNOWN_ID) && !route.address().includes('query=');
    if (namesAnId) expect.soft(await outcome(route, withJson(route))).toContain(': 404 ');
    else if (route.method === 'GET' && route.parameters.some(({ name }) => name === 'personaKey')) {
      expect.soft(await outcome(route, { query: { personaKey: 'NOBODY' } })).toContain(': 404 UNKNOWN_PERSONA');
    }
  }
});

function badValuesOf({ type, enum: values, minimum, maximum, minLength, maxLength }) {
  if (values || type === 'boolean') return ['perhaps'];
  if (type === 'integer') return ['many', '1.5', '1e99', ...[minimum - 1, maximum + 1].filter(Number.isFinite)];
  return [...(minLength ? [''] : []), ...(maxLength ? ['x'.repeat(maxLength + 1)] : [])];
}

test('a bad value in a query gets a 400 that names it', async () => {
  const { routes, outcome, withJson } = await walking();
  for (const route of routes) {
    for (const { name, schema } of route.parameters.filter((parameter) => parameter.in === 'query')) {
      for (const value of badValuesOf(schema)) {
        const sent = { ...withJson(route), query: { [name]: value } };
        expect.soft(await outcome(route, sent)).toContain(`: 400 INVALID_ARGUMENT ${name} `);
      }
    }
  }
});

test('a route with a JSON body takes the user there, and does not ignore one in its query', async () => {
  const { jsonRoutes, outcome, withJson } = await walking();
  for (const route of jsonRoutes) {
    const sent = { ...withJson(route), query: { userId: 'ana' } };
    expect
      .soft(await outcome(route, sent))
      .toContain(": 400 INVALID_ARGUMENT userId belongs in this route's JSON body");
  }
});

test('a misspelt owner is refused, and never taken for the default user', async () => {
  const { call } = await testCore();
  const answers = [
    await call('GET', '/sessions?user_id=ana'),
    await call('POST', '/sessions/create', { userID: 'ana' }),
    await call('POST', '/chat', { message: 'hello', 'persona-key': 'THE_REALIST' }),
  ];
  expect(answers.map(({ status, body }) => `${status} ${body.error.message}`)).toEqual([
    '400 user_id must be spelled userId.',
    '400 userID must be spelled userId.',
    '400 persona-key must be spelled personaKey.',
  ]);
});
