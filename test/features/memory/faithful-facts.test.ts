import { expect, test } from 'vitest';
import { testMemory } from '../../support/memory.ts';

test.each([
  [
    'a title that reads as a date',
    { 'My favourite song is Yesterday, and I hum it while washing up.': "The user's favourite song is Yesterday" },
  ],
  [
    'a duration',
    {
      'I have been sober for the past 3 years, and I am proud of that.': 'The user has been sober for the past 3 years',
    },
  ],
  [
    'a second job',
    {
      'I work at the town library from Monday to Friday, at the front desk.': 'The user works at the town library',
      'On top of that I also work at a bakery, so I have two jobs.': 'The user works at a bakery',
    },
  ],
  [
    'a name that is also a stop word',
    {
      'I have a son named Sam, who is mad about trains and diggers.': 'The user has a son named Sam',
      'I also have a son named Will, the younger of my two boys.': 'The user has a son named Will',
    },
  ],
  [
    'German',
    {
      'Ich arbeite als Hebamme und habe einen alten Dackel, der viel schläft.': [
        'Die Nutzerin arbeitet als Hebamme',
        'Die Nutzerin hat einen alten Dackel',
      ],
    },
  ],
])('what a model rightly proposes is kept word for word: %s', async (_, lessons) => {
  const { teach, facts } = await testMemory(lessons);
  for (const said of Object.keys(lessons)) await teach(said);
  expect(facts().sort()).toEqual(Object.values(lessons).flat().sort());
});
