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

test.each(['tuning-loops', 'tuning-loops-translated'])(
  'nine in ten of %s, on which the rules were set, are right',
  async (name) => {
    const { right } = await scoreLoops(inference, packagePath('bench/perception', `${name}.jsonl`));
    expect(right).toBeGreaterThanOrEqual(0.9);
  },
);

test.each([
  ['stalling', 'hey / nothing / dunno / meh'],
  ['stalling', 'heyyy / ... / idkkk / mehhh / okkk'],
  ['repeating', 'is he angry with me / do you think he is mad at me / but is he upset with me / so is he angry or not'],
  ['repeating', 'I made soup / it has leeks / am I boring you / am I boring / do I bore you / am I boring you though'],
  ['stalling', 'どうして / どうして / どうして / どうして'],
  ['repeating', '会いたい / 会いたいよ / 本当に会いたい / 会いたい'],
  ['stalling', 'holaaa / no se / jajajaja / da igual'],
  ['stalling', 'ну / хз / ага / ладно'],
  ['stalling', '嗯嗯嗯 / 不知道啊 / 哈哈哈哈 / 随便吧'],
  ['repeating', "l'avion est sûr ? / cet avion est sûr ? / mais l’avion est sûr ? / un avion, c'est vraiment sûr ?"],
  ['repeating', '보고 싶어 / 보고 싶어 / 너무 보고 싶어 / 보고 싶어'],
  [null, '비가 와요 / 영화를 봤어요 / 고양이가 좋아요 / 내일은 일해요 / 저녁은 카레 / 잘 자요'],
  [null, 'capital de Francia / capital de Perú / capital de Kenia / capital de Nepal / capital de Egipto'],
  [null, 'ja / nein / nein / ja / nein / nein'],
  [null, 'odio los lunes / odio los lunes / odio el lunes / odio los lunes / odio los lunes / mi hermana se casa'],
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
