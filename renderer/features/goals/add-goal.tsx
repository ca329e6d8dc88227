import { Plus } from 'lucide-react';
import { useState } from 'react';
import { usePair } from '../../app/basics.ts';
import { api, unwrap } from '../../client/api.ts';
import { useAction } from '../../client/queries.ts';
import { t } from '../../language/words.ts';
import { Button } from '../../ui/button.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';

export function AddGoal() {
  const query = usePair();
  const [title, setTitle] = useState('');
  const add = useAction(() => unwrap(api.goals.$post({ json: { ...query, title } })));
  return (
    <form
      className="flex flex-col gap-2"
      onSubmit={async (event) => {
        event.preventDefault();
        if (await add.run()) setTitle('');
      }}
    >
      <div className="flex items-center gap-2">
        <input
          aria-label={t('goals.new')}
          placeholder={t('goals.newExample')}
          autoComplete="off"
          value={title}
          onChange={(event) => setTitle(event.target.value)}
          className="control min-w-0 flex-1"
        />
        <Button type="submit" variant="primary" icon={Plus} busy={add.pending} disabled={title.trim() === ''}>
          {t('common.add')}
        </Button>
      </div>
      <ErrorNotice error={add.error} />
    </form>
  );
}
