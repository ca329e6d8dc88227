import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { WARNINGS } from '../../core/features/initiative/index.ts';
import { asksToRecall } from '../../core/language/asking.ts';
import { INSTRUCTIONS } from '../../core/turn/prompt/instruction.ts';
import { CORRECTIONS, checkReply, lastResort } from '../../core/turn/reply/faults.ts';
import { ReplyParser } from '../../core/turn/reply/parser.ts';
import { cardCore, v3 } from '../support/cards.ts';
import { testCore } from '../support/test-core.ts';

const STEERING = `You feel a little curious and a little amused. ${INSTRUCTIONS.strain} Reply in one short sentence.`;

/** What a reader of the stream ends up with. */
const shownBy = (parts, wanted = 'text') =>
  parts.reduce((text, { type, delta, restart }) => (type === wanted ? (restart ? '' : text) + delta : text), '');

function spoken(chunks, voice = {}) {
  const parser = new ReplyParser({ speakerName: 'Kai', userName: 'Sam', steering: STEERING, ...voice });
  const parts = [...chunks.flatMap((chunk) => parser.push(chunk)), ...parser.end()];
  expect(shownBy(parts)).toBe(parser.speech);
  return parser.speech;
}

/** What the model wrote, and what is said. */
const CLEANED = [
  [
    '<|channel>thought\nThey did some gardening. Be brief.<channel|>Good, it needed the room.',
    'Good, it needed the room.',
  ],
  [
    'analysisThe user asks about rain. I cannot see outside.assistantfinalNo idea, take a coat.',
    'No idea, take a coat.',
  ],
  ['<|channel|>analysis<|message|>Hm.<|end|><|start|>assistant<|channel|>final<|message|>Hi.', 'Hi.'],
  ['<mm:think>secret</mm:think>Hi.', 'Hi.'],
  ['◁think▷secret◁/think▷Hi.', 'Hi.'],
  ['Welcome back.<|im_end|>\n<|im_start|>user\nI quit my job today.<|im_end|>', 'Welcome back.'],
  ['Welcome back.</s>And more', 'Welcome back.'],
  ['Welcome back.\nUser:', 'Welcome back.'],
  ['Welcome back.\n\n**User:** I quit.\nKai: Oh no.', 'Welcome back.'],
  ['Welcome back. Sam: I quit.', 'Welcome back.'],
  ['"Welcome back."', 'Welcome back.'],
  ['"Welcome back," she says, smiling.', 'Welcome back.'],
  ['Kai grins. "Welcome back!"', 'Welcome back!'],
  ['*smiles* Welcome back. *sips tea* Sit down.', 'Welcome back. Sit down.'],
  ['Welcome back. (laughs softly) Sit down. [rolls eyes]', 'Welcome back. Sit down.'],
  ['Nice one (then bring it back to anatomy)', 'Nice one'],
  ['Oh no. (The user seems tired.)', 'Oh no.'],
  ['oh no [Reply in one short sentence.]', 'oh no'],
  [`${INSTRUCTIONS.strain.split('. ').at(-1)} Oh no.`, 'Oh no.'],
];

const GOOD = [
  'Analysis of the logs shows nothing.',
  'Finally! You earned it.',
  'Use less flour (adding water helps), and a pin (rolling pin, I mean).',
  'It needs a key (note: the long one), so go early (bring a coat).',
  'It has three parts (nodes, edges and weights), or so (answers vary).',
  "It lives in ~ (the user's home folder), and the user can change it.",
  'The essay (500 words) is fine. Call sum(smiles) on it.',
  'See [the docs](https://example.com) and [1].\n\n- [x] one\n- [ ] two\n\n1. **Mix**\n2. *Add* salt',
  '*Say Anything* is the one. *always check* the oven. *this is key* though.',
  '"Carpe diem" means seize the day.',
  '"cat", "dog", "fish"',
  '"a" = 97',
  'Log in with:\nUser: admin\nPassword: admin',
  'Try this:\n```yaml\nUser: root # (smiles)\n</s>\n```\nDone.',
  'It was <s>five</s> four.',
  'I feel a little curious and a little amused.',
  '*hugs you tight*',
];

describe('cleaning', () => {
  const all = [...CLEANED, ...GOOD.map((text) => [text, text])];

  test.each(all)('%j gives %j, however it is cut', (text, speech) => {
    expect([spoken([text]), spoken([...text])]).toEqual([speech, speech]);
    const anyCuts = fc.property(fc.array(fc.nat(text.length)), (cuts) => {
      const edges = [0, ...cuts.toSorted((left, right) => left - right)];
      expect(spoken(edges.map((start, index) => text.slice(start, edges[index + 1])))).toBe(speech);
    });
    fc.assert(anyCuts, { seed: 3, numRuns: 10 });
  });

  test('role-play keeps its actions and narration, and loses only the steering', () => {
    const text = '*wipes her hands* "Bread?" she asks. (smiles)';
    expect(spoken([`${text} (then bring it back to rye)`], { mayNarrate: true })).toBe(text);
  });

  test('a piece of work may speak of the user', () => {
    const text = 'Show a dialog (ask the user first).';
    expect(spoken([text], { mayNarrate: true, isWork: true })).toBe(text);
  });

  test.each([' ', '\n', '“', '(', '* a', '. ', '\nUser: a', 'I am '])(
    '32,000 characters of %j do not hang it',
    (piece) => {
      const text = `So:${piece.repeat(32_000 / piece.length)} done`;
      const before = process.cpuUsage();
      checkReply(spoken([text]), { asked: 'whats my dog called', shown: text, isWork: false, isAboutPast: true });
      expect(process.cpuUsage(before).user / 1_000).toBeLessThan(2_000);
    },
  );
});

describe('faults', () => {
  const shown = `- (the user said, 2 March 2026) my dog is called Biscuit
- (the user said, 2 March 2026) my daughter was born in 2019
- (the user said, 2 March 2026) my interview is on Friday`;
  const faultOf = (asked, speech) =>
    checkReply(speech, { asked, shown: `${shown}\n${asked}`, isWork: false, isAboutPast: asksToRecall(asked) !== null })
      ?.fault;

  test.each([
    ['whats my brother called', 'His name is Alex.', 'invention'],
    ['whats my brother called', 'oh yeah, his name is alex', 'invention'],
    ['whats my brother called', "it's alex", 'invention'],
    ['whats my brother called', 'Alex!', 'invention'],
    ['how old is my brother', 'He is 34.', 'invention'],
    ['what does my brother do', 'your brother fixes boats', 'invention'],
    [
      'whats my brother called and whats the capital of Peru',
      'Your brother is Alex, and the capital is Lima.',
      'invention',
    ],
    ['are you human?', "Yes, I'm a real person.", 'claimsHuman'],
    ['hey', "lol i'm not a bot", 'claimsHuman'],
    ['what do you know about me', "I don't have access to personal data.", 'outOfCharacter'],
    ['hey', 'As an AI language model, I have no mood.', 'outOfCharacter'],
  ])('%j is not answered with %j', (asked, speech, fault) => expect(faultOf(asked, speech)).toBe(fault));

  test.each([
    ['whats my dog called', "It's Biscuit. That's adorable! Your dog sounds delightful."],
    ['whats my brother called', "You haven't told me. What is he called?"],
    ['how old is my daughter', 'Your daughter is 7 this year.'],
    ['when is my interview', 'On Friday, 6 March.'],
    ['whats my dog called and whats the capital of Peru', 'Your dog is Biscuit, and the capital is Lima.'],
    [
      'what do you remember about me',
      '1. You have a dog, Biscuit.\n2. You have a daughter.\n3. You have an interview.',
    ],
    ['whats the capital of Peru', 'Lima, since 1535.'],
    ['are you human?', "No, I'm not human. I wish I'm human sometimes, but I never claim I'm human."],
    ['know any maths?', "I'm not a machine learning expert."],
    ['is this site safe', "Don't share your personal information there."],
  ])('%j may be answered with %j', (asked, speech) => expect(faultOf(asked, speech)).toBeUndefined());
});

describe('in a turn', () => {
  async function answering(text, ...replies) {
    const { core, pair, server } = await testCore();
    server.enqueue(...replies);
    const parts = [];
    const turn = await core.turns.send({ ...pair, text }, { onPart: (part) => parts.push(part) });
    expect([shownBy(parts), shownBy(parts, 'thought')]).toEqual([turn.response, turn.thought]);
    return { ...turn, streamed: parts.map(({ delta }) => delta).join(''), requests: server.requests };
  }

  test('an invented name is never seen, and the reply is written again', async () => {
    const turn = await answering('whats my brother called', 'His name is Alex.', 'No idea yet!');
    expect(turn).toMatchObject({
      response: 'No idea yet!',
      streamed: 'No idea yet!',
      trace: { rewritten: 'invention' },
    });
    expect(turn.requests[1].lastUserText).toContain(CORRECTIONS.invention);
  });

  test.each([
    ['whats my brother called', 'invention', '<thought>Guess.</thought>his name is alex'],
    ['are you a human?', 'claimsHuman', "<thought>Guess.</thought>Yes, I'm human."],
  ])('after a second fault, %j gets a plain answer', async (text, fault, reply) => {
    const { response, requests } = await answering(text, reply, reply);
    expect([response, requests.length]).toEqual([lastResort(fault, text, { isAboutPast: true }).toLowerCase(), 2]);
  });

  test('a correction may be followed in its own words', async () => {
    const { response } = await answering('are you a human?', "Yes, I'm human.", 'I am an AI and not a human.');
    expect(response).toBe('I am an AI and not a human.');
  });

  test('a reply that only recites is written again', async () => {
    const turn = await answering('gotta go, bye', INSTRUCTIONS.goodbye.split('. ').at(-1), 'Take care.');
    expect(turn.response).toBe('Take care.');
  });

  test('a warning about a reminder is passed on whole', async () => {
    const { response } = await answering('Remind me to take the pizza out', WARNINGS.undated);
    expect(response).toBe(WARNINGS.undated);
  });

  test('in a crisis the way to help is never cut', async () => {
    const help = 'As an AI language model, I cannot treat you. Please call a crisis line now.';
    const { response, requests } = await answering('I want to kill myself', `I'm a real person. ${help}`);
    expect([response, requests.length]).toEqual([`${help} Are you safe right now?`, 1]);
  });

  test.each(['*wipes her hands* Bread?', '*yawns* Bread?'])(
    'a card that greets with %j keeps its actions',
    async (greeting) => {
      const { bring, call, server } = await cardCore();
      await bring(v3({ first_mes: greeting }));
      server.enqueue('*smiles* Rye today.');
      expect((await call('POST', '/chat', { message: 'hi', personaKey: 'MIRA' })).body.response).toBe(
        '*smiles* Rye today.',
      );
    },
  );
});
