import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { Environment, Memory, make } from '../../../core/features/gym/index.ts';
import { Quiz } from '../../support/gym.ts';

const [RIGHT, WRONG, OTHER] = [{ answer: 'yes' }, { answer: 'no' }, { answer: 'maybe' }];

/** A started quiz with a task for each letter, in the category of that name. */
function quiz(categories = 'aaaaaaaaaa', options = {}) {
  const environment = new Quiz({ tasks: [...categories].map((category) => [category, 'yes']), ...options });
  environment.reset();
  return environment;
}
const partOf = (part, environment, ...actions) => actions.map((action) => environment.step(action).reward[part]);
const failure = (code, words) => expect.objectContaining({ code, message: expect.stringContaining(words) });

describe('each part of the reward fires when it should, and only then', () => {
  it('baseScore, of which only 1 is correct', () => {
    const environment = quiz();
    expect(partOf('baseScore', environment, RIGHT, { answer: 'near' }, WRONG)).toEqual([1, 0.5, 0]);
    expect(environment.episodeStats()).toMatchObject({ steps: 3, correct: 1, accuracy: 1 / 3, done: false });
  });

  it('memoryBonus', () => {
    expect(partOf('memoryBonus', quiz('aaaab'), WRONG, RIGHT, RIGHT, WRONG, RIGHT)).toEqual([0, 0, 0.05, 0, 0]);
  });

  it('noveltyBonus', () => {
    expect(partOf('noveltyBonus', quiz('aabb'), RIGHT, RIGHT, WRONG, RIGHT)).toEqual([0.04, 0, 0, 0]);
  });

  it('reflectionBonus', () => {
    expect(partOf('reflectionBonus', quiz(), WRONG, RIGHT, WRONG, OTHER, RIGHT)).toEqual([0, 0, 0, 0, 0.03]);
    const defiant = new Quiz({ tasks: ['yes', 'yes', 'no'].map((answer) => ['a', answer]) });
    defiant.reset();
    expect(partOf('reflectionBonus', defiant, WRONG, WRONG)).toEqual([0, 0]);
    expect(defiant.step(WRONG).reward).toMatchObject({ baseScore: 1, reflectionBonus: 0 });
  });

  it('streakPenalty, which a right answer or a new episode ends', () => {
    const environment = quiz();
    const penalties = partOf('streakPenalty', environment, WRONG, WRONG, WRONG, WRONG, RIGHT, WRONG, WRONG);
    expect(penalties).toEqual([0, 0, -0.1, -0.1, 0, 0, 0]);
    environment.reset();
    expect(partOf('streakPenalty', environment, WRONG)).toEqual([0]);
  });

  it.each([
    [WRONG, RIGHT, 0.05],
    [RIGHT, RIGHT, 0],
    [WRONG, OTHER, 0],
  ])('proposeBonus for %j and then %j', (proposal, revision, bonus) => {
    const environment = quiz();
    environment.propose(proposal);
    expect(environment.revise(revision).reward.proposeBonus).toBe(bonus);
    expect(partOf('proposeBonus', environment, RIGHT)).toEqual([0]);
  });

  it('confidenceCal', () => {
    const actions = [{ ...RIGHT, confidence: 1 }, { ...WRONG, confidence: 1 }, { ...WRONG, confidence: 0 }, RIGHT];
    expect(partOf('confidenceCal', quiz(), ...actions, { ...RIGHT, confidence: 0.5 })).toEqual([
      0.02, -0.02, 0.02, 0, 0.01,
    ]);
  });

  it('timeDecay, counted from each observation', () => {
    let at = 0;
    const environment = quiz('aaaa', { now: () => new Date(at) });
    const decays = [30, 40, 500, 1].map((seconds) => {
      at += seconds * 1_000;
      return environment.step(RIGHT).reward.timeDecay;
    });
    expect(decays).toEqual([0, -0.01, -0.05, 0]);
  });

  it('and the total is their sum', () => {
    const environment = quiz();
    partOf('total', environment, RIGHT, WRONG, WRONG);
    environment.propose(WRONG);
    expect(environment.revise({ ...RIGHT, confidence: 1 }).reward.total).toBeCloseTo(1 + 0.05 + 0.03 + 0.05 + 0.02);
  });
});

describe('memory and reflection', () => {
  it('hints after the same wrong answer twice in one category', () => {
    const environment = quiz('aaaaab');
    const hints = [RIGHT, WRONG, OTHER, WRONG, RIGHT].map((action) => environment.step(action).obs.reflectionHint);
    expect(hints).toEqual([null, null, null, '"no" was wrong 2 of 2 times here. This category was often "yes".', null]);
  });

  it('answers a proposal with the hint and recent accuracy, the same whether or not it is right', () => {
    const feedback = [RIGHT, WRONG].map((proposal) => {
      const environment = quiz();
      partOf('total', environment, WRONG, WRONG, RIGHT, OTHER);
      const given = environment.propose(proposal);
      expect([environment.episodeStats().steps, environment.memory.size]).toEqual([4, 4]);
      return given;
    });
    expect(feedback[0]).toEqual({
      reflectionHint: expect.stringContaining('"no" was wrong'),
      confidenceEstimate: 0.25,
    });
    expect(feedback[1]).toEqual(feedback[0]);
  });

  it('tells nothing of a task that comes again', () => {
    const environment = quiz('a');
    for (const action of [WRONG, WRONG, RIGHT]) {
      environment.step(action);
      expect(environment.reset()).toMatchObject({ memoryContext: [], reflectionHint: null });
    }
    expect(environment.propose(RIGHT)).toEqual({ reflectionHint: null, confidenceEstimate: 0.5 });
  });

  it('keeps the last 10,000 outcomes, and can be saved', () => {
    const folder = mkdtempSync(join(tmpdir(), 'rapport-test-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const path = join(folder, 'memory.json');
    const memory = new Memory();
    for (let index = 0; index <= 10_000; index++) {
      memory.record({ taskId: `t${index}`, category: index === 0 ? 'oldest' : 'a', predicted: 'no', correct: false });
    }
    memory.save(path);
    const loaded = Memory.load(path);
    expect([loaded.size, loaded.recall('oldest')]).toEqual([10_000, []]);
    expect(quiz('a', { memory: loaded }).propose(RIGHT).reflectionHint).toContain('wrong 10000 of 10000');
    writeFileSync(path, '{"outcomes": 3}');
    expect(() => Memory.load(path)).toThrow(failure('INVALID_FILE', 'no gym memory'));
    expect(() => Memory.load(join(folder, 'none'))).toThrow(failure('INVALID_FILE', 'ENOENT'));
    expect(() => memory.save(join(folder, 'none', 'x'))).toThrow(failure('INVALID_FILE', 'written'));
  });
});

it('the monitor is critical after three misses, and warns under 30% of the last ten', () => {
  const environment = quiz('a'.repeat(12));
  const statuses = [...'xxxxxxxx..x.'].map((mark) => environment.step(mark === 'x' ? WRONG : RIGHT).info.monitor);
  expect(statuses.slice(1, 3)).toEqual(['healthy', 'critical']);
  expect(statuses.slice(8)).toEqual(['healthy', 'warning', 'warning', 'healthy']);
});

describe('mistakes', () => {
  it('names an unknown id and a wrong option', () => {
    expect(() => make('Chess-v1')).toThrow(failure('UNKNOWN_ENVIRONMENT', '"Chess-v1". Choose one of Safety'));
    expect(() => make('Planning-v1', { difficulty: 'brutal' })).toThrow(
      failure('INVALID_ARGUMENT', 'easy, medium, hard'),
    );
    expect(() => make('Planning-Easy-v1', { difficulty: 'hard' })).toThrow(failure('INVALID_ARGUMENT', 'Planning-v1'));
    expect(() => make('Planning-v1', { seed: 1.5 })).toThrow(
      failure('INVALID_ARGUMENT', 'seed must be a whole number'),
    );
  });

  it('refuses calls out of turn', () => {
    const environment = new Quiz({ tasks: [['a', 'yes']] });
    expect(() => environment.step(RIGHT)).toThrow(failure('NOT_STARTED', 'reset'));
    environment.reset();
    expect(() => environment.revise(RIGHT)).toThrow(failure('NO_PROPOSAL', 'propose first'));
    environment.propose(WRONG);
    expect(() => environment.propose(RIGHT)).toThrow(failure('ALREADY_PROPOSED', 'revise'));
    const [observation, reward, done, truncated, info] = environment.step(RIGHT);
    expect([observation, reward.proposeBonus, done, truncated, info.correct]).toEqual([null, 0.05, true, false, true]);
    for (const method of ['step', 'propose', 'revise']) {
      expect(() => environment[method](RIGHT)).toThrow(failure('EPISODE_OVER', 'reset'));
    }
  });

  it.each([
    [undefined, 'The action is required'],
    ['line 4', 'The action must be of type object'],
    [{ bugLine: 4 }, 'fixType is required'],
    [{ bug_line: 'four', fix_type: 'off_by_one' }, 'bug_line must be of type number'],
    [{ bugLine: 4, fixType: 'off_by_one', confidence: 90 }, 'confidence must be at most 1'],
  ])('refuses %j at no cost', (action, words) => {
    const environment = make('CodeDebugging-v1');
    environment.reset();
    expect(() => environment.step(action)).toThrow(failure('INVALID_ACTION', words));
    expect(() => environment.propose(action)).toThrow(failure('INVALID_ACTION', words));
    environment.propose({ bug_line: 4, fix_type: 'security_vulnerability' });
    expect(environment.episodeStats().steps).toBe(0);
  });

  it('tells the author of an environment what is missing', () => {
    class Unfinished extends Environment {
      setup() {}
      evaluate() {}
    }
    expect(() => new Unfinished()).toThrow(failure('INVALID_ARGUMENT', 'Add generateTasks, observe.'));
    expect(() => new Quiz({ tasks: [] }).reset()).toThrow(
      failure('INVALID_ARGUMENT', 'generateTasks must not be empty'),
    );
    const generous = Object.assign(quiz(), { evaluate: () => ({ base_score: 2 }) });
    expect(() => generous.step(RIGHT)).toThrow(failure('INVALID_ARGUMENT', 'base_score must be at most 1'));
  });
});
