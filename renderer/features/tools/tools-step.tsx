import { Wrench } from 'lucide-react';
import type { Trace } from '../../../core/contract.ts';
import { t } from '../../language/words.ts';
import { Step } from '../explain/step.tsx';
import { ToolCalls } from './tool-calls.tsx';

export function ToolsStep({ trace: { tools, toolsLeftOut } }: { trace: Trace }) {
  return (
    <Step icon={Wrench} title={t('tools.step.title')}>
      {tools.length === 0 && <p>{t('tools.step.none')}</p>}
      <ToolCalls calls={tools} />
      {toolsLeftOut > 0 && <p className="text-muted text-xs">{t('tools.step.leftOut', { tools: toolsLeftOut })}</p>}
    </Step>
  );
}
