import { Play } from 'lucide-react';
import type { Difficulty } from '../../../core/contract.ts';
import { useBasics } from '../../app/basics.ts';
import { api, unwrap } from '../../client/api.ts';
import { useAction } from '../../client/queries.ts';
import { Button } from '../../ui/button.tsx';
import { SelectField } from '../../ui/field.tsx';
import { capitalise } from '../../ui/format.ts';
import { ErrorNotice } from '../../ui/notice.tsx';
import { Card, Section } from '../../ui/page.tsx';
import { Segmented } from '../../ui/toggles.tsx';
import type { Candidates } from './candidates.ts';
import { ALL_DOMAINS, useChoices } from './gym-store.ts';
import { ModelPicker } from './model-picker.tsx';
import { TickRow } from './tick-row.tsx';
import { DIFFICULTY_LINES, DOMAIN_WORDS } from './words.ts';

const DIFFICULTIES = Object.keys(DIFFICULTY_LINES).map((value) => ({
  value: value as Difficulty,
  label: capitalise(value),
}));

export function SetUp({ candidates }: { candidates: Candidates }) {
  const { models, domains, difficulty, personaKey: chosenKey } = useChoices();
  const identities = useBasics((basics) => basics.identities);
  const personaKey = identities.find(({ key }) => key === chosenKey)?.key;
  const start = useAction(() =>
    unwrap(api.gym.comparison.$post({ json: { models, domains, difficulty, personaKey } })),
  );
  const missing = (models.length === 0 && 'model') || (domains.length === 0 && 'kind of task');
  return (
    <>
      <ModelPicker candidates={candidates} />
      <Section title="Tasks" description="Every model gets the same ten of each kind.">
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
              label="Difficulty"
              value={difficulty}
              options={DIFFICULTIES}
              onChange={(chosen) => useChoices.setState({ difficulty: chosen })}
            />
            <p className="text-muted text-xs">{DIFFICULTY_LINES[difficulty]}</p>
          </div>
          <SelectField
            label="In character as"
            hint="Shows whether playing a companion costs a model accuracy. No memory or mood is read or changed."
            value={personaKey ?? ''}
            options={[
              { value: '', label: 'Nobody' },
              ...identities.map(({ key, name }) => ({ value: key, label: name })),
            ]}
            onChange={(key) => useChoices.setState({ personaKey: key })}
          />
        </Card>
        <ErrorNotice error={start.error} />
        <div className="flex items-center justify-end gap-4">
          {missing && <p className="text-muted">Choose at least one {missing}.</p>}
          <Button
            variant="primary"
            icon={Play}
            disabled={Boolean(missing)}
            busy={start.pending}
            onClick={() => start.run()}
          >
            Compare
          </Button>
        </div>
      </Section>
    </>
  );
}
