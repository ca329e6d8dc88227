import { type BrowserWindow, type ContextMenuParams, clipboard, Menu, type MenuItemConstructorOptions } from 'electron';
import { t } from './language.ts';
import { roleItem } from './roles.ts';
import { isWebLink } from './trust.ts';

type Items = MenuItemConstructorOptions[];

function spellingItems({ webContents }: BrowserWindow, target: ContextMenuParams): Items {
  const { misspelledWord, dictionarySuggestions } = target;
  if (!misspelledWord) return [];
  return [
    ...dictionarySuggestions.map((word) => ({ label: word, click: () => webContents.replaceMisspelling(word) })),
    { label: t('menu.addWord'), click: () => webContents.session.addWordToSpellCheckerDictionary(misspelledWord) },
  ];
}

function editingItems({ isEditable, selectionText, editFlags }: ContextMenuParams): Items {
  if (!isEditable) return selectionText ? [roleItem('copy')] : [];
  return [
    { ...roleItem('cut'), enabled: editFlags.canCut },
    { ...roleItem('copy'), enabled: editFlags.canCopy },
    { ...roleItem('paste'), enabled: editFlags.canPaste },
    { ...roleItem('selectAll'), enabled: editFlags.canSelectAll },
  ];
}

function linkItems({ linkURL }: ContextMenuParams): Items {
  const click = () => clipboard.writeText(linkURL).catch(console.error);
  return isWebLink(linkURL) ? [{ label: t('menu.copyLink'), click }] : [];
}

export function showContextMenu(window: BrowserWindow, target: ContextMenuParams): void {
  const items = [spellingItems(window, target), linkItems(target), editingItems(target)]
    .filter((group) => group.length > 0)
    .flatMap((group): Items => [{ type: 'separator' }, ...group])
    .slice(1);
  if (items.length > 0) Menu.buildFromTemplate(items).popup({ window, frame: target.frame ?? undefined });
}
