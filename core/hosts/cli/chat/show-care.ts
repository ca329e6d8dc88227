import type { CareNotes } from '../../../features/care/care.ts';
import { note } from '../output.ts';

/** Writes the AI notice and the help card to stderr, where no pipe can swallow them. */
export function showCare({ notice, help }: Partial<CareNotes>): void {
  if (notice) note(notice);
  if (!help) return;
  const lines = help.lines.map(
    ({ name, phone, takesTexts }) => `${name}: call${takesTexts ? ' or text' : ''} ${phone}`,
  );
  const card = [
    `${help.title}.`,
    help.message,
    ...lines,
    `Lines in any country: ${help.directory.url}`,
    help.emergency,
  ];
  note(`\n${card.map((line) => `  | ${line}`).join('\n')}\n`);
}
