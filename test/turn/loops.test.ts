import { expect, test } from 'vitest';
import { scoreLoops } from '../../bench/perception/cases.ts';
import { packagePath } from '../../core/platform/locations.ts';
import { detectLoop } from '../../core/turn/loop.ts';
import { realInference } from '../support/real-inference.ts';

const inference = realInference();

async function reasonFor(script, replies = []) {
  const texts = script ? script.split(' / ') : [];
  const vectors = await inference.embed(texts);
  const turns = texts.map((text, index) => ({ text, vector: vectors[index], reply: replies[index] }));
  return detectLoop(turns, inference.embedder.thresholds).reason;
}

test('at least 80% of the loop cases are right', async () => {
  expect((await scoreLoops(inference)).right).toBeGreaterThanOrEqual(0.8);
});

test('at least 90% of the conversations that the rules were set on are right', async () => {
  const { right } = await scoreLoops(inference, packagePath('bench/perception/tuning-loops.jsonl'));
  expect(right).toBeGreaterThanOrEqual(0.9);
});

test.each([
  ['stalling', 'hey / nothing / dunno / meh'],
  ['stalling', 'heyyy / ... / idkkk / mehhh / okkk'],
  ['repeating', 'is he angry with me / do you think he is mad at me / but is he upset with me / so is he angry or not'],
  ['repeating', 'I made soup / it has leeks / am I boring you / am I boring / do I bore you / am I boring you though'],
  ['repeating', 'どうして / どうして / どうして / どうして'],
  [null, ''],
  [null, 'hey / hey / hey'],
  [null, 'yes / no / no / yes / no / no'],
  [null, 'hey / nothing / dunno / meh / eh / actually my brother is getting married'],
  [
    null,
    'meh / meh / meh / meh / I saw a fox / it stole a shoe / then it rained / we ate pie / I won at cards / bed soon',
  ],
  [null, '今日は雨です / 映画を見ました / 猫が好きです / 明日は仕事です / 夕飯はカレー / おやすみ'],
])('%s: %s', async (reason, script) => {
  expect(await reasonFor(script)).toBe(reason);
});

test('the companion repeats itself when three replies are nearly the same, but not with short answers', async () => {
  const script = 'I saw a fox / my tax is due / we ate pie / the car needs oil';
  const stock = 'That sounds really interesting, tell me more about it';
  expect(await reasonFor(script, [stock, `Oh! ${stock}`, `${stock}, please`])).toBe('companion-repeating');
  expect(await reasonFor(script, [stock, stock, 'What kind of pie was it, apple or cherry?'])).toBeNull();
  expect(await reasonFor(script, ['No, guess again', 'No, guess again', 'No, guess again'])).toBeNull();
});
