import {
  ChevronLeft,
  ChevronRight,
  Lightbulb,
  Pencil,
  RefreshCw,
  StepForward,
  ThumbsDown,
  ThumbsUp,
  Trash2,
  WandSparkles,
} from 'lucide-react';
import { Toolbar } from 'radix-ui';
import type { ComponentProps } from 'react';
import { t } from '../../language/words.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { classes } from '../../ui/classes.ts';
import { CopyButton } from '../../ui/copy-button.tsx';
import { formatTime } from '../../ui/format.ts';
import { useEdits } from './drafts.ts';
import type { MessageCommands } from './message-commands.ts';
import type { StoredMessage } from './transcript.ts';

interface Props {
  message: StoredMessage;
  commands: MessageCommands;
  /** Whether it follows a message of the user's, and so can be written again. */
  isAnswer: boolean;
  isLast: boolean;
  /** The past cannot change while a reply is being written. */
  isBusy: boolean;
}

function Action(props: ComponentProps<typeof IconButton>) {
  return (
    <Toolbar.Button asChild disabled={props.disabled}>
      <IconButton size="small" {...props} />
    </Toolbar.Button>
  );
}

function Alternatives({
  message: { id, alternatives },
  commands,
  isBusy,
}: Pick<Props, 'message' | 'commands' | 'isBusy'>) {
  const place = alternatives.indexOf(id);
  const step = (otherId: string | undefined) => ({
    disabled: isBusy || !otherId,
    onClick: () => otherId && commands.select(otherId),
  });
  if (alternatives.length < 2) return null;
  return (
    <div className="flex items-center text-muted text-xs tabular-nums">
      <Action icon={ChevronLeft} label={t('chat.actions.previous')} {...step(alternatives[place - 1])} />
      {place + 1}/{alternatives.length}
      <Action icon={ChevronRight} label={t('chat.actions.next')} {...step(alternatives[place + 1])} />
    </div>
  );
}

/** One tab stop; the arrow keys move along it. It shows on hover and on focus, and always under the last reply. */
export function MessageActions({ message, commands, isAnswer, isLast, isBusy }: Props) {
  const { id, role, text, at, rating } = message;
  const isReply = role === 'companion';
  const thumb = (value: 1 | -1) => ({
    'aria-pressed': rating === value,
    onClick: () => commands.rate(id, rating === value ? null : value),
  });
  const time = (
    <time dateTime={at} className="whitespace-nowrap px-2 text-2xs text-muted">
      {formatTime(at)}
    </time>
  );
  return (
    <Toolbar.Root
      aria-label={t('chat.actions.label')}
      className={classes('flex items-start', isReply ? '-ml-1.5' : 'flex-row-reverse')}
    >
      <Alternatives {...{ message, commands, isBusy }} />
      <div
        className={classes(
          'flex flex-wrap items-center transition-opacity',
          !(isLast && isAnswer) && 'opacity-0 group-focus-within/message:opacity-100 group-hover/message:opacity-100',
        )}
      >
        {!isReply && time}
        <Toolbar.Button asChild>
          <CopyButton text={text} />
        </Toolbar.Button>
        <Action
          icon={Pencil}
          label={t('common.edit')}
          disabled={isBusy}
          onClick={() => useEdits.setState((edits) => ({ [id]: edits[id] ?? text }))}
        />
        {isAnswer && (
          <>
            <Action
              icon={RefreshCw}
              label={t('chat.actions.regenerate')}
              disabled={isBusy}
              onClick={() => commands.again(id)}
            />
            <Action
              icon={WandSparkles}
              label={t('chat.actions.withHint')}
              disabled={isBusy}
              onClick={() => commands.openDialog({ kind: 'hint', message })}
            />
            {isLast && (
              <Action
                icon={StepForward}
                label={t('chat.actions.continue')}
                disabled={isBusy}
                onClick={() => commands.goOn(message)}
              />
            )}
            <Action icon={ThumbsUp} label={t('chat.actions.good')} {...thumb(1)} />
            <Action icon={ThumbsDown} label={t('chat.actions.poor')} {...thumb(-1)} />
          </>
        )}
        <Action
          icon={Trash2}
          label={t('common.delete')}
          disabled={isBusy}
          onClick={() => commands.openDialog({ kind: 'delete', message })}
        />
        {isReply && (
          <Toolbar.Button asChild>
            <Button
              size="small"
              variant="ghost"
              icon={Lightbulb}
              onClick={() => commands.openDialog({ kind: 'explain', message })}
            >
              {t('chat.actions.why')}
            </Button>
          </Toolbar.Button>
        )}
        {isReply && time}
      </div>
    </Toolbar.Root>
  );
}
