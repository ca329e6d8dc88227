import { expect, test } from 'vitest';
import { testCore } from '../../support/test-core.ts';

const THANKS = 'Thank you so much, you have been wonderful to me today.';

async function withMentor(script?) {
  const world = await testCore(script);
  const { key: _, ...template } = (await world.call('GET', '/persona-templates')).body.templates.at(-1);
  const { persona } = (await world.call('POST', '/identities', template)).body;
  return { ...world, template, persona, path: `/identities/${persona.key}` };
}

test('an edit is a new version that the next turn uses, and the past stays as it was', async () => {
  const { call, server, persona, path } = await withMentor();
  const chat = async (userId) =>
    (await call('POST', '/chat', { message: THANKS, personaKey: persona.key, userId })).body;
  const before = await chat('ana');
  const edited = { ...persona, speakingStyle: 'Only in riddles', config: { ...persona.config, volatility: 0.1 } };
  expect((await call('PUT', path, edited)).body.version).toBe(2);
  const after = await chat('ben');
  expect(server.requests[1].system).toContain('Only in riddles');
  expect(after.emotions.gratitude).toBeLessThan(before.emotions.gratitude);

  await call('PUT', `/messages/${before.userMessageId}/stance`, { stance: 'neutral' });
  expect((await call('GET', `/messages/${before.replyId}/explanation`)).body.effect.config.volatility).toBe(0.6);
  expect((await call('POST', `${path}/restore`, { version: 1 })).body).toMatchObject({ version: 3, persona });
});

test('a bad field is named and nothing is saved', async () => {
  const { call, persona, path } = await withMentor();
  const { status, body } = await call('PUT', path, {
    ...persona,
    name: ' ',
    config: { ...persona.config, decay: 1.5 },
  });
  expect([status, body.error.code]).toEqual([400, 'INVALID_PERSONA']);
  expect(body.error.fields.map(({ field }) => field)).toEqual(['name', 'config.decay']);
  expect((await call('GET', `${path}/versions`)).body.versions).toHaveLength(1);
});

test('a second persona of the same name gets a key of its own', async () => {
  const { call, template } = await withMentor();
  expect((await call('POST', '/identities', template)).body.persona.key).toBe('MENTOR_2');
});

test('a deleted built-in takes its conversations with it, stays deleted, and can be restored', async () => {
  const { core, call, say, reopen } = await testCore();
  const { sessionId } = await say('hello');
  await call('DELETE', '/identities/THE_CHILL_GEN_Z');
  expect((await call('GET', `/session/messages?sessionId=${sessionId}`)).status).toBe(404);
  expect((await call('GET', '/identities')).body.current).toBe('THE_PRAGMATIST');
  expect(reopen().personas.list()).toHaveLength(3);
  await call('POST', '/identities/THE_CHILL_GEN_Z/restore', { version: 'built-in' });
  expect(core.personas.list().map(({ persona }) => persona.backstory.length)).toEqual([12, 12, 12, 12]);
});

test('switching chooses the persona of requests that name none', async () => {
  const { call, server } = await testCore();
  await call('POST', '/identities/switch', { personaKey: 'THE_REALIST' });
  await call('POST', '/chat', { message: 'hello' });
  expect(server.requests[0].system).toContain('The Realist');
  expect((await call('POST', '/identities/switch', { personaKey: 'NOBODY' })).body.error.code).toBe('UNKNOWN_PERSONA');
});

test('a draft is a whole persona, even when the model is careless, and is not saved', async () => {
  const json = {
    name: 'Captain Brine',
    coreDrive: 'The horizon',
    coreOpinion: 'Land lies',
    speakingStyle: 'Salty',
    greeting: 'Ahoy',
    temper: 'stormy',
  };
  const { call } = await testCore(() => ({ json }));
  const { persona } = (await call('POST', '/persona-drafts', { description: 'an old sea captain' })).body;
  expect(persona).toMatchObject({ key: 'CAPTAIN_BRINE', speakingStyle: 'Salty', config: { volatility: 0.9 } });
  expect((await call('GET', '/identities')).body.identities).toHaveLength(4);
});

test('a picture is known by its bytes, and an SVG is refused', async () => {
  const { api } = await testCore();
  const upload = async (body) => (await api.request('/api/pictures', { method: 'POST', body })).json();
  const { id } = await upload(Buffer.from('GIF89a, more or less'));
  expect((await api.request(`/api/pictures/${id}`)).headers.get('content-type')).toBe('image/gif');
  expect((await upload('<svg onload="alert(1)"/>')).error.code).toBe('INVALID_FILE');
});
