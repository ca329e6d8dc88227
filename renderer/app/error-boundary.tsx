import { CloudAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { toApiError } from '../client/api-error.ts';
import { t } from '../language/words.ts';
import { Button } from '../ui/button.tsx';
import { EmptyState } from '../ui/notice.tsx';

/** Keeps a fault in one screen from blanking the window. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { problem?: string }> {
  override state: { problem?: string } = {};

  static getDerivedStateFromError(thrown: unknown) {
    return { problem: toApiError(thrown).message };
  }

  override render() {
    if (this.state.problem === undefined) return this.props.children;
    return (
      <div role="alert" className="grid h-full flex-1 place-items-center">
        <EmptyState
          icon={CloudAlert}
          title={t('app.broken')}
          action={<Button onClick={() => location.reload()}>{t('app.reload')}</Button>}
        >
          {t('app.brokenAbout', { cause: this.state.problem })}
        </EmptyState>
      </div>
    );
  }
}
