import { expect, it } from 'vitest';
import { make, run } from '../../../core/features/gym/index.ts';

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
const sum = (values) => values.reduce((total, value) => total + value, 0);
const search = (fits) => upTo(3_000).find(fits);
const factorial = (n) => upTo(n).reduce((product, value) => product * value, 1);

/** Works each kind of problem out from the numbers in its wording, by search where the task used a formula. */
const SOLVERS = [
  [/^What is \d+ \+ \d+\?|shelf/, (a, b) => a + b],
  [/^What is \d+ - |bus/, (a, b) => a - b],
  [/^What is \d+ \* |boxes/, (a, b) => a * b],
  [/^What is \d+ \/ |sweets/, (a, b) => a / b],
  [/^What is \d+ \+ \d+ \*/, (a, b, c) => a + b * c],
  [/^Double/, (a, b) => a + a - b],
  [/x: \d+x \+/, (a, b, c) => search((x) => a * x + b === c)],
  [/x: \d+x -/, (a, b, c) => search((x) => a * x - b === c * x)],
  [/% of/, (percent, whole) => (percent * whole) / 100],
  [/coat/, (price, percent) => price - (price * percent) / 100],
  [/train/, (km, hours, more) => (km / hours) * more],
  [/painters/, (few, days, many) => (few * days) / many],
  [/rectangle/, (perimeter, side) => side * (perimeter / 2 - side)],
  [/triangle/, (a, b) => search((c) => a + b + c === 180)],
  [/is the mean/, (...values) => sum(values) / values.length],
  [/marks/, (count, mean, wanted) => wanted * (count + 1) - mean * count],
  [/root/, (_, b, c) => upTo(200).findLast((x) => x * x - b * x + c === 0)],
  [/x \* y/, (a, b, c, d, e, f) => ((c * e - b * f) * (a * f - c * d)) / (a * e - b * d) ** 2],
  [/sum of the first/, (count, first, second) => sum(upTo(count).map((n) => first + (n - 1) * (second - first)))],
  [/geometric/, (place, first, second) => upTo(place - 1).reduce((term) => (term * second) / first, first)],
  [/team/, (k, n) => Math.round(factorial(n) / factorial(k) / factorial(n - k))],
  [/divisible/, (_, last, a, b) => upTo(last).filter((n) => n % a === 0 || n % b === 0).length],
  [/multiple/, (a, b) => search((n) => n % a === 0 && n % b === 0)],
  [/remainder/, (base, power, modulus) => upTo(power).reduce((rest) => (rest * base) % modulus, 1)],
  [/f'/, (a, p, b, q, x) => a * p * x ** (p - 1) - b * q * x ** (q - 1)],
  [/integral/, (a, p, b, _, x) => (a * x ** (p + 1)) / (p + 1) + (b * x * x) / 2],
];

it('grades as right what a second solver makes of the wording', async () => {
  const used = new Set();
  const act = ({ question }) => {
    const solver = SOLVERS.find(([wording]) => wording.test(question));
    used.add(solver);
    return { answer: solver[1](...question.match(/\d+/g).map(Number)) };
  };
  for (const difficulty of ['easy', 'medium', 'hard']) {
    const wrong = [];
    const onTask = ({ correct, prompt }) => correct || wrong.push(prompt);
    await run(make('MathReasoning-v1', { difficulty, seed: 0 }), { act }, { episodes: 30, onTask });
    expect(wrong).toEqual([]);
  }
  expect(used.size).toBe(SOLVERS.length);
});
