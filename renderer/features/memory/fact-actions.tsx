import { createContext, type ReactNode, use, useMemo, useState } from 'react';
import type { Fact } from '../../../core/contract.ts';
import { FactForm } from './facts/fact-form.tsx';
import { ForgetDialog } from './forgetting/forget-dialog.tsx';

interface FactActions {
  add: (category?: string) => void;
  edit: (fact: Fact) => void;
  forget: (facts: Fact[]) => void;
}

const Context = createContext<FactActions | undefined>(undefined);

/** Holds the dialogs, which must outlive the row that opened them: it may scroll away, or be forgotten. */
export function FactActionsProvider({ children }: { children: ReactNode }) {
  const [dialog, show] = useState<ReactNode>();
  const actions = useMemo((): FactActions => {
    const onClose = () => show(undefined);
    return {
      add: (category) => show(<FactForm category={category} onClose={onClose} />),
      edit: (fact) => show(<FactForm fact={fact} onClose={onClose} />),
      forget: (facts) => show(<ForgetDialog facts={facts} onClose={onClose} />),
    };
  }, []);
  return (
    <Context value={actions}>
      {children}
      {dialog}
    </Context>
  );
}

export function useFactActions(): FactActions {
  const actions = use(Context);
  if (!actions) throw new Error('useFactActions needs a FactActionsProvider above it.');
  return actions;
}
