import { expect, test } from 'vitest';
import { affectOf } from '../../core/models/small/affect.ts';
import { EMOTIONS } from '../../core/models/small/emotions.ts';
import { expressionOf } from '../../renderer/ui/face/expression.ts';

const resting = expressionOf(undefined, 'Stranger', 1);

test('the face smiles with pleasure, frowns with hurt and breathes faster when roused', () => {
  expect(expressionOf(affectOf({ joy: 0.5 }), 'Stranger', 1).smile).toBeGreaterThan(resting.smile);
  expect(expressionOf(affectOf({ sadness: 0.5 }), 'Stranger', 1).smile).toBeLessThan(0);
  expect(expressionOf(affectOf({ anger: 0.5 }), 'Stranger', 1).breathSeconds).toBeLessThan(resting.breathSeconds);
});

test('trust warms the resting face', () => {
  const close = expressionOf(undefined, 'Confidant', 1);
  expect(close.smile).toBeGreaterThan(resting.smile);
  expect(close.blush).toBeGreaterThan(resting.blush);
});

test('with an intensity cap of 0 no feeling shows', () => {
  for (const emotion of EMOTIONS) {
    const { smile, blush, chroma, beams, charm } = expressionOf(affectOf({ [emotion]: 1 }), 'Stranger', 0);
    expect(resting).toMatchObject({ smile, blush, chroma, beams, charm });
  }
});
