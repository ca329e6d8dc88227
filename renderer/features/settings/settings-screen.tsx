import { Suspense, useDeferredValue } from 'react';
import { navigate, useNavigation } from '../../app/navigation.ts';
import { t } from '../../language/words.ts';
import { Loading } from '../../ui/notice.tsx';
import { SETTINGS_SECTIONS } from './sections.ts';

const GROUPS = [...Map.groupBy(SETTINGS_SECTIONS, ({ group }) => group)];

export function SettingsScreen() {
  const detail = useNavigation((place) => place.detail);
  const current = SETTINGS_SECTIONS.find(({ id }) => id === detail) ?? SETTINGS_SECTIONS[0];
  // The last section stays while the next one loads, so that no spinner flashes between them.
  const shown = useDeferredValue(current);
  return (
    <>
      <nav
        aria-label={t('common.settings')}
        aria-busy={shown !== current}
        className="flex w-48 shrink-0 flex-col gap-6 overflow-y-auto border-r px-3 pt-10 pb-4 xl:w-60"
      >
        {GROUPS.map(([group, sections]) => (
          <div key={group} className="flex flex-col gap-0.5">
            <p className="eyebrow px-3 pb-1">{group}</p>
            {sections.map(({ id, label, icon: Icon }) => (
              <button
                key={id}
                type="button"
                aria-current={id === current.id ? 'page' : undefined}
                onClick={() => navigate('settings', id)}
                className="flex items-center gap-2.5 rounded-xl px-3 py-1.5 text-left font-medium transition-colors hover:bg-wash aria-[current]:bg-accent-soft aria-[current]:text-accent xl:py-2"
              >
                <Icon size={16} className="shrink-0 opacity-70" />
                {label}
              </button>
            ))}
          </div>
        ))}
      </nav>
      <Suspense fallback={<Loading />}>
        <shown.component />
      </Suspense>
    </>
  );
}
