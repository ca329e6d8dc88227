import type { FACES } from '../../../core/contract.ts';

export type FaceShape = (typeof FACES)[number];

const RAYS = 9;

function sunburst(): string {
  const point = (step: number, radius: number) => {
    const angle = (step / RAYS) * 2 * Math.PI;
    return `${(60 + radius * Math.sin(angle)).toFixed(1)} ${(61 - radius * Math.cos(angle)).toFixed(1)}`;
  };
  const rays = Array.from(
    { length: RAYS },
    (_, ray) => `Q${point(ray, 60)} ${point(ray + 0.3, 44)}Q${point(ray + 0.5, 38)} ${point(ray + 0.7, 44)}`,
  );
  return `M${point(-0.3, 44)}${rays.join('')}Z`;
}

/** Each outline on a square of 120, and how far below their usual place its features sit. */
export const SHAPES: Record<FaceShape, { outline: string; drop: number }> = {
  round: { outline: 'M60 17C87 17 105 38 105 64S87 105 60 105 15 90 15 64 33 17 60 17Z', drop: 1 },
  square: { outline: 'M60 21C95 21 102 28 102 63S95 105 60 105 18 98 18 63 25 21 60 21Z', drop: 0 },
  spark: { outline: sunburst(), drop: -4 },
  leaf: {
    outline: 'M98 17C103 31 105 47 104 62 102 89 84 105 58 105 33 105 16 89 16 66 16 39 36 23 62 22 76 21 87 21 98 17Z',
    drop: 2,
  },
  cloud: {
    outline:
      'M35 103C19 103 8 92 8 77 8 66 14 58 23 54 21 39 33 27 47 30 52 23 60 20 69 21 84 22 94 34 93 49 105 52 112 62 112 76 112 92 101 103 85 103Z',
    drop: 4,
  },
  drop: { outline: 'M60 10C71 26 101 43 101 70 101 92 84 105 60 105S19 92 19 70C19 43 49 26 60 10Z', drop: 6 },
};
