import type { Page } from '@playwright/test';

/** The parts of the chat screen that specs keep coming back to. */
export function chatOn(page: Page) {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const composer = page.getByRole('textbox', { name: /^Message/ });
  const message = (text: string) => page.getByRole('article').filter({ hasText: text });
  const panel = page.getByRole('complementary', { name: 'Mood and trust' });
  return {
    button,
    composer,
    message,
    panel,
    dialog: page.getByRole('dialog'),
    conversations: page.getByRole('navigation', { name: /^Conversations/ }).getByRole('listitem'),
    /** Unfolds the panel's numbers, if need be, and reads one. */
    async gauge(name: string) {
      const numbers = panel.getByRole('button', { name: 'The numbers' });
      if ((await numbers.getAttribute('aria-expanded')) === 'false') await numbers.click();
      return Number(await panel.getByRole('meter', { name, exact: true }).getAttribute('aria-valuenow'));
    },
    /** Presses one of a message's buttons. */
    act: (text: string, name: string) => message(text).getByRole('button', { name, exact: true }).click(),
    async send(text: string) {
      await composer.fill(text);
      await composer.press('Enter');
    },
  };
}
