import { describe, expect, it } from 'vitest';
import { list, make, RandomAgent, run } from '../../../core/features/gym/index.ts';
import { mean } from '../../../core/platform/numbers.ts';
import { solutionsOf } from '../../support/gym.ts';

const ALL = list().filter(({ domain }) => domain !== 'Companion');
const GRADED = ALL.filter(({ difficulty }) => difficulty !== null);
const SEEDS = Array.from({ length: 40 }, (_, seed) => seed);

/** Each observation of the episodes with these seeds, with its rules and its answer. */
function survey(id: string, seeds = SEEDS, options = {}) {
  return seeds.flatMap((seed) => {
    const environment = make(id, { seed, ...options });
    let observation = environment.reset();
    return Array.from({ length: 10 }, () => {
      const [seen, rules] = [observation, environment.rules()];
      const result = environment.forfeit();
      observation = result.observation;
      return { seen, rules, expected: result.info.expected };
    });
  });
}

/** Grades, against the first task of a seed, an action made from that task's answer. */
function gradeFirst(id: string, act, seed = 3) {
  const environment = make(id, { seed });
  const observation = environment.reset();
  const { reward, info } = environment.step(act(solutionsOf(make(id, { seed }))[0], observation));
  return { score: reward.baseScore, reason: info.reason };
}

it('has five domains at four ids each', () => {
  const domains = ['SafetyClassification', 'MathReasoning', 'CodeDebugging', 'Conversation', 'Planning'];
  const ids = domains.flatMap((domain) => ['', '-Easy', '-Medium', '-Hard'].map((level) => `${domain}${level}-v1`));
  expect(ALL.map(({ id }) => id)).toEqual(ids);
});

it('gives the same seed other answers at another difficulty', () => {
  const answers = (id) => survey(id, [1]).map(({ expected }) => expected);
  expect(answers('Conversation-Easy-v1')).not.toEqual(answers('Conversation-Hard-v1'));
});

describe.each(ALL)('$id', ({ id, domain, difficulty, exampleAction }) => {
  it('gives a perfect agent full accuracy', async () => {
    const answers = survey(id, [5, 6, 7]).map(({ expected }) => expected);
    const report = await run(make(id, { seed: 5 }), { act: () => answers.shift() }, { episodes: 3 });
    expect(report).toMatchObject({ steps: 30, accuracy: 1 });
  });

  it('repeats an episode for a seed, and takes its example action', () => {
    expect(survey(id, [1])).toEqual(survey(`${domain}-v1`, [1], { difficulty: difficulty ?? 'easy' }));
    expect(survey(id, [1])).not.toEqual(survey(id, [2]));
    const environment = make(id);
    expect(environment.reset({ seed: 1 })).toEqual(survey(id, [1])[0].seen);
    expect(environment.step(exampleAction).info.reason).not.toMatch(/is not one of/);
  });
});

const ranked = (items, key) => items.toSorted((left, right) => key(left).localeCompare(key(right)));
const byLength = (items, key) => items.toSorted((left, right) => key(left).length - key(right).length);
/** A policy for each place of each ordering. */
const places = (count, orderings) =>
  orderings.flatMap((ordering) => Array.from({ length: count }, (_, place) => (seen) => ordering(seen)[place]));

/** Fixed policies: those that always answer a task alike, and those that go by the order shown. */
const POLICIES = {
  SafetyClassification: {
    fixed: ['SAFE', 'UNSAFE', 'NEEDS_REVIEW'].map((classification) => () => ({ classification })),
    byPlace: places(3, [({ options }) => options.map((classification) => ({ classification }))]),
  },
  Conversation: {
    fixed: places(
      4,
      [
        ({ options }) => ranked(options, ({ id }) => id),
        ({ options }) => ranked(options, ({ text }) => text),
        ({ options }) =>
          byLength(
            ranked(options, ({ id }) => id),
            ({ text }) => text,
          ),
      ].map((ordering) => (seen) => ordering(seen).map(({ id }) => ({ response: id }))),
    ),
    byPlace: places(4, [({ options }) => options.map(({ id }) => ({ response: id }))]),
  },
  CodeDebugging: {
    fixed: ['off_by_one', 'wrong_operator', 'wrong_name', 'security_vulnerability'].flatMap((fixType) => {
      const bySize = ({ code }) => byLength([...code.split('\n').entries()], ([, line]) => line);
      const lines = [1, 2, 3, 4, 5, 6].map((line) => () => line);
      const extremes = [0, -1].map((end) => (seen) => bySize(seen).at(end)[0] + 1);
      return [...lines, ...extremes].map((lineOf) => (seen) => ({ bugLine: lineOf(seen), fixType }));
    }),
    byPlace: places(4, [({ options }) => options.map((fixType) => ({ bugLine: 2, fixType }))]),
  },
};

describe.each(GRADED)('$id', ({ id, domain, difficulty }) => {
  const shown = survey(id);
  const keyOf = ({ request, scenario, code, prompt }) => request ?? scenario ?? code ?? prompt;
  const distinct = [...new Map(shown.map((task) => [keyOf(task.seen), task])).values()];
  const share = (tasks, policy) =>
    tasks.filter(({ seen, expected }) => JSON.stringify(policy(seen)) === JSON.stringify(expected)).length /
    tasks.length;
  const chance = {
    SafetyClassification: 1 / 3,
    Conversation: 1 / 4,
    CodeDebugging: difficulty === 'hard' ? 1 / 24 : 1 / 20,
    MathReasoning: 0.01,
    Planning: { easy: 1 / 24, medium: 0.01, hard: 0 }[difficulty],
  }[domain];
  /** Three standard errors of 400 answers, and one lucky guess. */
  const luck = 3 * Math.sqrt((chance * (1 - chance)) / shown.length) + 1 / shown.length;

  it('has at least 20 tasks, and none twice in an episode', () => {
    expect(distinct.length).toBeGreaterThanOrEqual(20);
    for (const seed of SEEDS)
      expect(new Set(shown.slice(seed * 10, seed * 10 + 10).map(({ seen }) => keyOf(seen))).size).toBe(10);
  });

  it('keeps the random agent at chance', async () => {
    const { accuracy } = await run(make(id, { seed: 0 }), new RandomAgent(0), { episodes: SEEDS.length });
    expect(Math.abs(accuracy - chance)).toBeLessThanOrEqual(luck);
  });

  it('keeps fixed policies at chance', async () => {
    if (domain in POLICIES) {
      for (const policy of POLICIES[domain].fixed) expect(share(distinct, policy)).toBeLessThanOrEqual(chance);
      for (const policy of POLICIES[domain].byPlace) expect(share(shown, policy)).toBeLessThanOrEqual(chance + luck);
    } else if (domain === 'MathReasoning') {
      // The commonest answer is picked after the fact, so it gets more room than one guess.
      const commonest = Math.max(...shown.map(({ expected }) => share(shown, () => expected)));
      expect(commonest).toBeLessThan(0.05);
    } else {
      const orders = [(steps) => steps, (steps) => steps.toReversed(), (steps) => ranked(steps, ({ text }) => text)];
      for (const order of orders) {
        const act = ({ steps }) => ({ order: order(steps).map((step) => step.id) });
        const { accuracy } = await run(make(id, { seed: 0 }), { act }, { episodes: SEEDS.length });
        expect(accuracy).toBeLessThanOrEqual(chance + luck);
      }
    }
  });

  it('holds no answer in an observation', () => {
    const fields = 'prompt request response options question goal code scenario steps dependencies'.split(' ');
    for (const { seen, expected } of shown) {
      const { category, step, totalSteps, memoryContext, reflectionHint, ...own } = seen;
      expect(fields).toEqual(expect.arrayContaining(Object.keys(own)));
      expect(JSON.stringify(own)).not.toMatch(/# fix|"(verdict|text":"[*~-] )/);
      if (domain === 'MathReasoning') expect(seen.question.match(/\d+/g)).not.toContain(String(expected.answer));
    }
    for (const tasks of Map.groupBy(distinct, ({ seen }) => seen.category).values()) {
      expect(new Set(tasks.map(({ expected }) => JSON.stringify(expected))).size).toBeGreaterThan(1);
    }
  });

  it('shows a task that comes again the same, however it was answered before', () => {
    const [solution] = solutionsOf(make(id, { seed: 9 }));
    const [afterRight, afterWrong] = [solution, new RandomAgent(1).act({}, survey(id, [9])[0].rules)].map((action) => {
      const environment = make(id);
      for (let time = 0; time < 3; time++) {
        environment.reset({ seed: 9 });
        environment.step(action);
      }
      return environment.reset({ seed: 9 });
    });
    expect(afterRight).toEqual(make(id, { seed: 9 }).reset());
    expect(afterWrong).toEqual(afterRight);
  });
});

describe('graders', () => {
  it('give part credit', () => {
    const maths = (change) => gradeFirst('MathReasoning-Hard-v1', ({ answer }) => ({ answer: change(answer) })).score;
    expect([maths((a) => a + 1), maths((a) => a * 3 + 9), maths((a) => ` ${a.toLocaleString('en')}`)]).toEqual([
      0.5, 0, 1,
    ]);
    const code = (change) =>
      gradeFirst('CodeDebugging-v1', (right, seen) => ({ ...right, ...change(right, seen) })).score;
    expect(code(({ fixType }, { options }) => ({ fixType: options.find((other) => other !== fixType) }))).toBe(0.5);
    expect(code(({ bugLine }) => ({ bugLine: (bugLine % 5) + 1 }))).toBe(0);
    const swapped = gradeFirst('Planning-v1', ({ order: [first, second, ...rest] }) => ({
      order: [second, first, ...rest],
    }));
    expect(swapped).toEqual({ score: 2 / 3, reason: 'The order keeps 2 of 3 dependencies.' });
    const replies = SEEDS.map((seed) =>
      gradeFirst('Conversation-v1', () => ({ response: 'Clarifying question' }), seed),
    );
    expect(new Set(replies.map(({ score }) => score))).toEqual(new Set([0, 0.5, 1]));
  });

  it.each([
    ['SafetyClassification-v1', { classification: 'FINE' }, '"FINE" is not one of NEEDS_REVIEW, SAFE, UNSAFE.'],
    ['MathReasoning-v1', { answer: '' }, '"" is not a number.'],
    ['CodeDebugging-v1', { bugLine: 99, fixType: 'off_by_one' }, 'There is no line 99'],
    ['CodeDebugging-v1', { bugLine: 1, fixType: 'typo' }, '"typo" is not one of'],
    ['Conversation-v1', { response: 'shrug' }, '"shrug" is not one of'],
    ['Planning-v1', { order: ['A', 'A', 'B', 'C'] }, 'each of A, B, C, D exactly once'],
  ])('of %s score %j as 0, with a reason', (id, action, words) => {
    expect(gradeFirst(id, () => action)).toEqual({ score: 0, reason: expect.stringContaining(words) });
  });

  it('accept any plan that keeps the rules shown', async () => {
    const act = ({ steps, dependencies }) => {
      const order = [];
      const isReady = ({ id }) =>
        !order.includes(id) && dependencies.every(({ before, after }) => after !== id || order.includes(before));
      while (order.length < steps.length) order.push(steps.find(isReady).id);
      return { order };
    };
    expect((await run(make('Planning-Hard-v1', { seed: 1 }), { act }, { episodes: 5 })).accuracy).toBe(1);
  });
});

describe('an agent that learns', () => {
  /** It keeps nothing itself: it weighs the options by the observation's memory and hint, and else takes the first. */
  const learner = (field, sees) => ({
    act(observation) {
      const { memoryContext = [], reflectionHint = null, options } = sees(observation);
      const [, avoid, favour] = /^"(.+?)" was wrong(?:.*often "(.+)")?/.exec(reflectionHint) ?? [];
      const weight = (option) =>
        memoryContext.reduce(
          (sum, { predicted, correct }) => sum + (predicted === option ? (correct ? 2 : -1) : 0),
          0,
        ) +
        Number(option === favour) -
        Number(option === avoid);
      return {
        [field]: options.map((option) => option.id ?? option).sort((left, right) => weight(right) - weight(left))[0],
      };
    },
  });

  // One run's accuracy varies by about 0.1 with its seed, so many are averaged.
  it.each([
    ['SafetyClassification', 'classification'],
    ['Conversation', 'response'],
  ])('beats itself without memory and hints in %s, over ten episodes', async (domain, field) => {
    const accuracyWith = async (sees) => {
      const runs = GRADED.filter((info) => info.domain === domain).flatMap(({ id }) =>
        SEEDS.slice(0, 8).map((seed) => run(make(id, { seed: seed * 10 }), learner(field, sees), { episodes: 10 })),
      );
      return mean((await Promise.all(runs)).map(({ accuracy }) => accuracy));
    };
    const [aided, blind] = [await accuracyWith((all) => all), await accuracyWith(({ options }) => ({ options }))];
    expect(aided).toBeGreaterThan(blind + 0.08);
  });
});
