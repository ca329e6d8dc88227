import type { Launch } from '../../../core/contract.ts';

/** Whatever is invisible, reorders its line, or is a space that a page could fold away. */
const HIDDEN = /[\p{C}\p{Default_Ignorable_Code_Point}]|[^\S ]|(?<= ) /gu;

/** A word so that what is read is what runs: quoted unless it is plainly one word, with nothing in it unseen. */
export function spelledOut(word: string): string {
  const shown = word.replace(HIDDEN, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
  return /^[^ "']+$/.test(shown) ? shown : `"${shown.replaceAll('"', '\\"')}"`;
}

export function launchLine(launch: Launch): string {
  return launch.type === 'http' ? launch.url : [launch.command, ...launch.args].map(spelledOut).join(' ');
}
