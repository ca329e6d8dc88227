import { z } from 'zod';
import { excerpt } from '../../../platform/text.ts';
import type { Difficulty } from '../shapes.ts';
import { defineDomain, EPISODE_TASKS } from './domain.ts';

/** Every answer is a whole number. */
interface Problem {
  question: string;
  answer: number;
}

type Maker = (draw: (least: number, most: number) => number) => Problem;
type Range = [least: number, most: number];

/** A problem made from three numbers, each drawn from its range. */
function from(ranges: [Range, Range, Range?], write: (a: number, b: number, c: number) => [string, number]): Maker {
  return (draw) => {
    const [question, answer] = write(draw(...ranges[0]), draw(...ranges[1]), ranges[2] ? draw(...ranges[2]) : 0);
    return { question, answer };
  };
}

const divisorOf = (a: number, b: number): number => (b === 0 ? a : divisorOf(b, a % b));
const choose = (n: number, k: number): number => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);

// biome-ignore format: a problem a line
const PROBLEM_KINDS: Record<Difficulty, Record<string, Maker[]>> = {
  easy: {
    addition: [
      from([[11, 89], [11, 89]], (a, b) => [`What is ${a} + ${b}?`, a + b]),
      from([[12, 60], [5, 40]], (a, b) => [`A shelf holds ${a} books and ${b} more are added. How many are there now?`, a + b]),
    ],
    subtraction: [
      from([[5, 90], [6, 49]], (a, b) => [`What is ${a + b} - ${b}?`, a]),
      from([[5, 60], [4, 25]], (a, b) => [`A bus carries ${a + b} people and ${b} get off. How many stay on?`, a]),
    ],
    multiplication: [
      from([[3, 19], [3, 9]], (a, b) => [`What is ${a} * ${b}?`, a * b]),
      from([[3, 12], [4, 12]], (a, b) => [`There are ${a} boxes with ${b} eggs in each. How many eggs is that?`, a * b]),
    ],
    division: [
      from([[4, 40], [2, 9]], (a, b) => [`What is ${a * b} / ${b}?`, a]),
      from([[4, 30], [3, 8]], (a, b) => [`${a * b} sweets are shared equally by ${b} children. How many does each get?`, a]),
    ],
    'two steps': [
      from([[2, 30], [2, 9], [2, 9]], (a, b, c) => [`What is ${a} + ${b} * ${c}?`, a + b * c]),
      from([[5, 45], [2, 9]], (a, b) => [`Double ${a}, then take away ${b}. What is left?`, 2 * a - b]),
    ],
  },
  medium: {
    equations: [
      from([[3, 60], [3, 12], [5, 70]], (x, a, b) => [`Solve for x: ${a}x + ${b} = ${a * x + b}.`, x]),
      from([[3, 60], [2, 7], [2, 6]], (x, a, b) => [`Solve for x: ${a + b}x - ${b * x} = ${a}x.`, x]),
    ],
    percentages: [
      from([[1, 19], [2, 30]], (a, b) => [`What is ${a * 5}% of ${b * 20}?`, a * b]),
      from([[1, 9], [2, 20]], (a, b) => [`A coat costs ${b * 20} and is reduced by ${a * 5}%. What is the new price?`, b * (20 - a)]),
    ],
    rates: [
      from([[35, 95], [2, 5], [6, 11]], (a, b, c) => [`A train covers ${a * b} km in ${b} hours. How many km does it cover in ${c} hours?`, a * c]),
      from([[2, 5], [6, 9], [2, 12]], (a, b, c) => [`${a} painters need ${b * c} days for a job. How many days do ${b} painters need?`, a * c]),
    ],
    geometry: [
      from([[4, 25], [3, 19]], (a, b) => [`A rectangle has a perimeter of ${2 * (a + b)} and one side of ${a}. What is its area?`, a * b]),
      from([[20, 80], [20, 80]], (a, b) => [`Two angles of a triangle are ${a} and ${b} degrees. How many degrees is the third?`, 180 - a - b]),
    ],
    averages: [
      from([[20, 90], [2, 9], [3, 9]], (a, b, c) => [`What is the mean of ${a - b}, ${a + b + c} and ${a - c}?`, a]),
      from([[30, 70], [1, 9], [3, 6]], (a, b, c) => [`The mean of ${c} marks is ${a}. What must the next mark be to make the mean ${a + b}?`, a + b * (c + 1)]),
    ],
  },
  hard: {
    algebra: [
      from([[2, 15], [1, 40]], (a, b) => [`What is the larger root of x^2 - ${2 * a + b}x + ${a * (a + b)} = 0?`, a + b]),
      from([[2, 20], [2, 20]], (x, y) => [`If 2x + 3y = ${2 * x + 3 * y} and 5x + 2y = ${5 * x + 2 * y}, what is x * y?`, x * y]),
    ],
    sequences: [
      from([[2, 20], [3, 9], [12, 30]], (a, d, n) => [`What is the sum of the first ${n} terms of ${a}, ${a + d}, ${a + 2 * d}, ...?`, n * a + (d * n * (n - 1)) / 2]),
      from([[2, 13], [2, 3], [6, 9]], (a, r, n) => [`What is term number ${n} of the geometric sequence ${a}, ${a * r}, ${a * r * r}, ...?`, a * r ** (n - 1)]),
    ],
    counting: [
      from([[7, 18], [3, 5]], (n, k) => [`In how many ways can a team of ${k} be chosen from ${n} people?`, choose(n, k)]),
      from([[100, 600], [3, 6], [7, 11]], (n, a, b) => [`How many whole numbers from 1 to ${n} are divisible by ${a} or by ${b}?`, Math.floor(n / a) + Math.floor(n / b) - Math.floor((n * divisorOf(a, b)) / (a * b))]),
    ],
    'number theory': [
      from([[12, 60], [14, 48]], (a, b) => [`What is the least common multiple of ${a} and ${b}?`, (a * b) / divisorOf(a, b)]),
      from([[3, 12], [5, 11], [41, 97]], (a, n, m) => [`What is the remainder when ${a}^${n} is divided by ${m}?`, Number(BigInt(a) ** BigInt(n) % BigInt(m))]),
    ],
    calculus: [
      from([[2, 7], [2, 9], [2, 6]], (a, b, x) => [`If f(x) = ${a}x^3 - ${b}x^2, what is f'(${x})?`, 3 * a * x * x - 2 * b * x]),
      from([[1, 4], [1, 6], [2, 7]], (a, b, x) => [`What is the integral of ${3 * a}x^2 + ${2 * b}x from 0 to ${x}?`, a * x ** 3 + b * x * x]),
    ],
  },
};

const ROUNDING = 1e-6;
/** A near number is within this share of the answer, or within 1. */
const NEAR_SHARE = 0.1;
const NEAR_SCORE = 0.5;
const NUMBER = /^[+-]?(\d+|\d{1,3}(,\d{3})+)(\.\d+)?$/;

const givesItselfAway = ({ question, answer }: Problem) => question.match(/\d+/g)?.includes(String(Math.abs(answer)));

export const maths = defineDomain({
  description: 'Solve arithmetic, algebra and harder problems, made from the seed.',
  instructions: 'Solve the problem, and give the number as "answer".',
  exampleAction: { answer: 42 },
  action: z.object({ answer: z.union([z.number(), z.string()], { error: 'must be given, as a number' }) }),
  tasks(difficulty, random) {
    const kinds = PROBLEM_KINDS[difficulty];
    const problems = new Map<string, Problem & { category: string }>();
    for (const [category, makers] of Object.entries(kinds)) {
      const wanted = problems.size + Math.ceil(EPISODE_TASKS / Object.keys(kinds).length);
      while (problems.size < wanted) {
        const problem = random.pick(makers)((least, most) => random.integer(least, most));
        if (!givesItselfAway(problem)) problems.set(problem.question, { ...problem, category });
      }
    }
    return [...problems.values()];
  },
  observe: ({ question }) => ({ prompt: question, question }),
  actionFields: () => ({ answer: { type: 'number' } }),
  solution: ({ answer }) => ({ answer }),
  grade({ answer: given }, { answer }) {
    if (typeof given === 'string' && !NUMBER.test(given.trim())) {
      return { baseScore: 0, reason: `"${excerpt(given, 60)}" is not a number.` };
    }
    const predicted = String(Number(String(given).replaceAll(',', '')));
    const error = Math.abs(Number(predicted) - answer);
    if (error <= ROUNDING) return { baseScore: 1, predicted, reason: `The answer is ${answer}.` };
    const isNear = error <= Math.max(1, Math.abs(answer) * NEAR_SHARE);
    return {
      baseScore: isNear ? NEAR_SCORE : 0,
      predicted,
      reason: `${isNear ? 'Near. ' : ''}The answer is ${answer}.`,
    };
  },
});
