import { showOverlay } from '../../app/overlay-store.ts';
import { IconButton } from '../../ui/button.tsx';
import { PALETTE, shortcutOf } from './commands.ts';
import { keysOf } from './shortcut.ts';

export function PaletteButton() {
  const shortcut = shortcutOf(PALETTE);
  const label = shortcut ? `${PALETTE.label} (${keysOf(shortcut).join('+')})` : PALETTE.label;
  return <IconButton icon={PALETTE.icon} label={label} className="mt-1" onClick={() => showOverlay('palette')} />;
}
