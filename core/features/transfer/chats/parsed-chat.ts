import { hash } from 'node:crypto';
import type { Role } from '../../conversations/index.ts';
import type { Warnings } from '../report.ts';

export interface ParsedMessage {
  /** The same in every export of this chat. */
  key: string;
  parent: ParsedMessage | undefined;
  role: Role;
  text: string;
  thought: string;
  speaker: string | null;
  at: number | undefined;
  /** Chosen among its siblings; and chosen all the way from the root. */
  selected: boolean;
  onPath: boolean;
}

export interface ParsedChat {
  /** The id that the other app gave it, if that app gives any. */
  id: string | undefined;
  title: string | null;
  /** Who it is with, if the file names one character. */
  character?: string;
  createdAt: number | undefined;
  /** Whether the user asked the other app not to remember it. */
  isPrivate: boolean;
  /** Each after its parent. */
  messages: ParsedMessage[];
}

/** Other apps allow longer messages than ours, and those are kept. One past this would stall the indexing of words. */
const MAX_KEPT_CHARACTERS = 500_000;
const MAX_NAME_CHARACTERS = 200;

export const keyOf = (...parts: unknown[]): string => hash('sha256', JSON.stringify(parts)).slice(0, 32);

export function keptText(text: string, warnings: Warnings, place: string): string {
  const most = MAX_KEPT_CHARACTERS.toLocaleString('en');
  if (text.length > MAX_KEPT_CHARACTERS) warnings.add(`Cut a message down to ${most} characters`, place);
  return text.slice(0, MAX_KEPT_CHARACTERS).replaceAll('\0', '').toWellFormed();
}

export function nameOf(value: unknown): string | null {
  const name = typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  return name.trim().slice(0, MAX_NAME_CHARACTERS).toWellFormed() || null;
}

/** Tools that rewrite chats also write true as "true" or 1. */
export const isSet = (flag: unknown): boolean =>
  flag === true || flag === 1 || (typeof flag === 'string' && /^(true|1)$/i.test(flag));
