import { PaletteButton } from '../features/commands/palette-button.tsx';
import { ProfileMenu } from '../features/profiles/profile-menu.tsx';
import { t } from '../language/words.ts';
import { classes } from '../ui/classes.ts';
import { navigate } from './navigation.ts';
import { SCREENS } from './screens.ts';

export function Rail({ current }: { current: string }) {
  return (
    <nav aria-label={t('app.screens')} className="flex w-[5.25rem] shrink-0 flex-col items-center pt-4 pb-4">
      <div className="flex min-h-0 w-full flex-1 flex-col gap-2 overflow-y-auto p-0.5">
        {SCREENS.map(({ id, label, icon: Icon }) => (
          <button
            key={id}
            type="button"
            aria-current={id === current ? 'page' : undefined}
            onClick={() => navigate(id)}
            className="group flex flex-col items-center gap-0.5 rounded-xl py-1 font-medium text-2xs text-muted -outline-offset-2 last:mt-auto hover:text-ink aria-[current]:text-ink"
          >
            <span
              className={classes(
                'grid h-8 w-11 place-items-center rounded-full transition-colors',
                id === current ? 'bg-glow/25 text-accent' : 'group-hover:bg-wash',
              )}
            >
              <Icon size={18} />
            </span>
            {label}
          </button>
        ))}
      </div>
      <PaletteButton />
      <ProfileMenu />
    </nav>
  );
}
