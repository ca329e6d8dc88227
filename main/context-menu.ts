import { type BrowserWindow, type ContextMenuParams, clipboard, Menu, type MenuItemConstructorOptions } from 'electron';
import { isWebLink } from './trust.ts';

type Items = MenuItemConstructorOptions[];

function spellingItems({ webContents }: BrowserWindow, target: ContextMenuParams): Items {
  const { misspelledWord, dictionarySuggestions } = target;
  if (!misspelledWord) return [];
  return [
    ...dictionarySuggestions.map((word) => ({ label: word, click: () => webContents.replaceMisspelling(word) })),
    { label: 'Add to Dictionary', click: () => webContents.session.addWordToSpellCheckerDictionary(misspelledWord) },
  ];
}

function editingItems({ isEditable, selectionText, editFlags }: ContextMenuParams): Items {
  if (!isEditable) return selectionText ? [{ role: 'copy' }] : [];
  return [
    { role: 'cut', enabled: editFlags.canCut },
    { role: 'copy', enabled: editFlags.canCopy },
    { role: 'paste', enabled: editFlags.canPaste },
    { role: 'selectAll', enabled: editFlags.canSelectAll },
  ];
}

function linkItems({ linkURL }: ContextMenuParams): Items {
  const click = () => clipboard.writeText(linkURL).catch(console.error);
  return isWebLink(linkURL) ? [{ label: 'Copy Link', click }] : [];
}

export function showContextMenu(window: BrowserWindow, target: ContextMenuParams): void {
  const items = [spellingItems(window, target), linkItems(target), editingItems(target)]
    .filter((group) => group.length > 0)
    .flatMap((group): Items => [{ type: 'separator' }, ...group])
    .slice(1);
  if (items.length > 0) Menu.buildFromTemplate(items).popup({ window, frame: target.frame ?? undefined });
}
