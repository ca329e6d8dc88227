import { useAction } from '../../client/queries.ts';
import { t } from '../../language/words.ts';
import { Button } from '../../ui/button.tsx';
import { toastError } from '../../ui/toast.tsx';
import { useEncryptForm } from '../privacy/encrypt-form.tsx';
import { declineEncryption } from '../privacy/protection-watch.tsx';
import { Question, type StepProps } from './question.tsx';

export function ProtectStep({ onNext, onBack }: StepProps) {
  const { fields, isReady, encrypt } = useEncryptForm();
  const next = useAction(encrypt);
  const otherwise = (
    <Button variant="ghost" onClick={() => declineEncryption().then(onNext, toastError)}>
      {t('privacy.encrypt.decline')}
    </Button>
  );
  return (
    <Question
      title={t('privacy.encrypt.welcome')}
      line={t('privacy.encrypt.about')}
      nextLabel={t('privacy.encrypt.confirm')}
      {...{ next, isReady, onBack, otherwise }}
    >
      {fields}
    </Question>
  );
}
