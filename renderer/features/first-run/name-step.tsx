import { useState } from 'react';
import { loadBasics, useBasics, usePair } from '../../app/basics.ts';
import { api, unwrap } from '../../client/api.ts';
import { useAction } from '../../client/queries.ts';
import { t } from '../../language/words.ts';
import { Button } from '../../ui/button.tsx';
import { Face } from '../../ui/face/face.tsx';
import { chooseFiles } from '../transfer/import-queue.ts';
import { Question, type StepProps } from './question.tsx';

const GLAD = { valence: 0.4, arousal: 0.3, intensity: 0.4, leading: 'joy' } as const;
const FACES_SHOWN = 4;

export function NameStep({ onNext }: StepProps) {
  const { userId: id } = usePair();
  const identities = useBasics((basics) => basics.identities);
  const known = useBasics(({ profiles }) => profiles.find((profile) => profile.id === id)?.name);
  const [typed, setName] = useState<string>();
  const name = typed ?? known ?? '';
  const next = useAction(async () => {
    await unwrap(api.users[':id'].$put({ param: { id }, json: { name } }));
    await loadBasics();
    onNext();
  });
  const isReady = name.trim() !== '';
  const faces = (
    <div className="mb-7 flex items-end justify-center gap-1">
      {identities.slice(0, FACES_SHOWN).map(({ key, avatar }, place) => (
        <Face
          key={key}
          avatar={avatar}
          alive
          size={place % 3 === 0 ? 76 : 100}
          mood={isReady ? GLAD : undefined}
          tier="Friend"
        />
      ))}
    </div>
  );
  const otherwise = (
    <Button variant="ghost" onClick={chooseFiles}>
      {t('privacy.importArchive')}
    </Button>
  );
  return (
    <Question
      title={t('firstRun.welcome')}
      line={t('firstRun.welcomeLine')}
      picture={faces}
      {...{ next, isReady, otherwise }}
    >
      <label className="mx-auto mt-3 flex w-80 flex-col gap-2.5 text-center font-medium text-base">
        {t('firstRun.askName')}
        <input
          value={name}
          onChange={(event) => setName(event.target.value)}
          maxLength={100}
          autoComplete="off"
          placeholder={t('firstRun.yourName')}
          className="control h-12 rounded-2xl text-center font-normal text-lg"
        />
      </label>
    </Question>
  );
}
