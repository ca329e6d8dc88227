import { Search, X } from 'lucide-react';
import { useRef } from 'react';
import { t } from '../../language/words.ts';
import { IconButton } from '../../ui/button.tsx';
import { MOST_SEARCH_CHARACTERS } from '../sessions/search-dialog.tsx';

export function SearchBox({ value, onChange }: { value: string; onChange: (value: string) => void }) {
  const input = useRef<HTMLInputElement>(null);

  function clear() {
    onChange('');
    input.current?.focus();
  }

  return (
    <search className="relative mb-1.5 min-w-0 max-w-72 flex-1">
      <Search size={15} className="pointer-events-none absolute inset-y-0 left-3 my-auto text-muted" />
      <input
        ref={input}
        type="search"
        aria-label={t('memory.search.label')}
        placeholder={t('memory.search.label')}
        maxLength={MOST_SEARCH_CHARACTERS}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        className="control rounded-full! px-8.5! py-1.5! [&::-webkit-search-cancel-button]:hidden"
      />
      {value && (
        <IconButton
          icon={X}
          size="small"
          label={t('memory.search.clear')}
          onClick={clear}
          className="absolute inset-y-0 right-1 my-auto"
        />
      )}
    </search>
  );
}
