import { Play } from 'lucide-react';
import type { Difficulty } from '../../../core/contract.ts';
import { useBasics } from '../../app/basics.ts';
import { api, unwrap } from '../../client/api.ts';
import { useAction } from '../../client/queries.ts';
import { t } from '../../language/words.ts';
import { Button } from '../../ui/button.tsx';
import { SelectField } from '../../ui/field.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { Card, Section } from '../../ui/page.tsx';
import { Segmented } from '../../ui/toggles.tsx';
import type { Candidates } from './candidates.ts';
import { ALL_DOMAINS, useChoices } from './gym-store.ts';
import { ModelPicker } from './model-picker.tsx';
import { TickRow } from './tick-row.tsx';
import { DIFFICULTY_LINES, DOMAIN_WORDS, difficultyName } from './words.ts';

const DIFFICULTIES = Object.keys(DIFFICULTY_LINES).map((value) => ({
  value: value as Difficulty,
  label: difficultyName(value as Difficulty),
}));

export function SetUp({ candidates }: { candidates: Candidates }) {
  const { models, domains, difficulty, personaKey: chosenKey } = useChoices();
  const identities = useBasics((basics) => basics.identities);
  const personaKey = identities.find(({ key }) => key === chosenKey)?.key;
  const start = useAction(() =>
    unwrap(api.gym.comparison.$post({ json: { models, domains, difficulty, personaKey } })),
  );
  const missing =
    (models.length === 0 && t('gym.setUp.needsModel')) || (domains.length === 0 && t('gym.setUp.needsTask'));
  return (
    <>
      <ModelPicker candidates={candidates} />
      <Section title={t('gym.setUp.tasks')} description={t('gym.setUp.about')}>
        <Card className="flex flex-col gap-5">
          <ul className="grid @xl:grid-cols-2 gap-x-6">
            {ALL_DOMAINS.map((domain) => (
              <TickRow
                key={domain}
                {...DOMAIN_WORDS[domain]}
                checked={domains.includes(domain)}
                onChange={(isOn) =>
                  useChoices.setState({
                    domains: isOn ? [...domains, domain] : domains.filter((one) => one !== domain),
                  })
                }
              />
            ))}
          </ul>
          <div className="flex flex-col gap-1.5">
            <Segmented
              label={t('gym.setUp.difficulty')}
              value={difficulty}
              options={DIFFICULTIES}
              onChange={(chosen) => useChoices.setState({ difficulty: chosen })}
            />
            <p className="text-muted text-xs">{DIFFICULTY_LINES[difficulty]}</p>
          </div>
          <SelectField
            label={t('gym.setUp.character')}
            hint={t('gym.setUp.characterHint')}
            value={personaKey ?? ''}
            options={[
              { value: '', label: t('gym.setUp.nobody') },
              ...identities.map(({ key, name }) => ({ value: key, label: name })),
            ]}
            onChange={(key) => useChoices.setState({ personaKey: key })}
          />
        </Card>
        <ErrorNotice error={start.error} />
        <div className="flex items-center justify-end gap-4">
          {missing && <p className="text-muted">{missing}</p>}
          <Button
            variant="primary"
            icon={Play}
            disabled={Boolean(missing)}
            busy={start.pending}
            onClick={() => start.run()}
          >
            {t('gym.setUp.compare')}
          </Button>
        </div>
      </Section>
    </>
  );
}
