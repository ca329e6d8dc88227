import { expect, test } from 'vitest';
import { launch } from './launch.ts';

const labelsOf = (items) => items.flatMap(({ label, submenu }) => [label, ...labelsOf(submenu ?? [])]);

test('the menu and the tray are in the system’s language, until another is chosen', async () => {
  const { call, state, trays, folder, quit } = await launch({ systemLanguages: ['nl-NL', 'de-DE'] });
  await call('PATCH', '/check-ins', { enabled: true });
  const [tray] = trays;
  expect(labelsOf(state.menus.at(-1))).toEqual(expect.arrayContaining(['Neues Gespräch', 'Einfügen']));
  expect(labelsOf(tray.items)).toContain('Rapport öffnen');

  await call('PATCH', '/preferences', { language: 'ja' });
  expect(labelsOf(state.menus.at(-1))).toEqual(expect.arrayContaining(['新しい会話', '貼り付け']));
  expect(labelsOf(tray.items)).toContain('Rapportを開く');

  await quit();
  const again = await launch({ folder, systemLanguages: ['de-DE'] });
  expect(labelsOf(again.state.menus.at(-1))).toContain('新しい会話');
});
