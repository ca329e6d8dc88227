import { Wrench } from 'lucide-react';
import type { Trace } from '../../../core/contract.ts';
import { Step } from '../explain/step.tsx';
import { ToolCalls } from './tool-calls.tsx';

export function ToolsStep({ trace: { tools, toolsLeftOut } }: { trace: Trace }) {
  return (
    <Step icon={Wrench} title="Tools used">
      {tools.length === 0 && <p>No tool was called.</p>}
      <ToolCalls calls={tools} />
      {toolsLeftOut > 0 && (
        <p className="text-muted text-xs">
          The model’s window had no room for {toolsLeftOut} of the tools that you added. Switch some off for this
          companion, or give the model a larger window.
        </p>
      )}
    </Step>
  );
}
