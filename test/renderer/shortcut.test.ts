import { expect, test } from 'vitest';
import { isPressed } from '../../renderer/features/commands/shortcut.ts';

const NOTHING_HELD = { ctrlKey: false, metaKey: false, shiftKey: false, altKey: false, isComposing: false };

test.each([
  ['Ctrl+K', 'k', { key: 'k', ctrlKey: true }, false, true],
  ['Caps Lock', 'k', { key: 'K', ctrlKey: true }, false, true],
  ['a Russian layout', 'k', { key: 'л', code: 'KeyK', ctrlKey: true }, false, true],
  ['another letter in its place, on Dvorak', 'k', { key: 't', code: 'KeyK', ctrlKey: true }, false, false],
  ['a slash that needs Shift', '/', { key: '/', code: 'Digit7', ctrlKey: true, shiftKey: true }, false, true],
  ['a digit on AZERTY', '1', { key: '&', code: 'Digit1', ctrlKey: true }, false, true],
  ['an added Shift', 'k', { key: 'K', ctrlKey: true, shiftKey: true }, false, false],
  ['AltGr', '/', { key: '/', ctrlKey: true, altKey: true }, false, false],
  ['a composing IME', 'k', { key: 'k', ctrlKey: true, isComposing: true }, false, false],
  ['no modifier', 'k', { key: 'k' }, false, false],
  ['⌘K on a Mac', 'k', { key: 'k', metaKey: true }, true, true],
  ['Ctrl+K on a Mac, which cuts a line', 'k', { key: 'k', ctrlKey: true }, true, false],
])('%s', (_name, key, press, onMac, expected) => {
  expect(isPressed({ key }, { code: '', ...NOTHING_HELD, ...press }, onMac)).toBe(expected);
});
