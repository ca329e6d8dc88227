import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import { classes } from './classes.ts';

const VARIANTS = {
  primary: 'bg-accent text-on-accent shadow-soft enabled:hover:brightness-110',
  secondary: 'border bg-raised text-ink enabled:hover:border-muted/50',
  ghost: 'text-muted enabled:hover:bg-wash enabled:hover:text-ink aria-pressed:text-accent',
  danger: 'bg-danger text-surface enabled:hover:brightness-110',
};
const SIZES = {
  small: 'h-7 gap-1.5 px-3 text-xs',
  medium: 'h-9 gap-2 px-4 text-sm',
  large: 'h-11 gap-2 px-6 text-base',
};
const ICON_SIZES = { small: 'size-7', medium: 'size-9', large: 'size-11' };
const SHAPE =
  'inline-flex shrink-0 items-center justify-center rounded-full font-medium transition disabled:opacity-45';

interface ButtonProps extends ComponentProps<'button'> {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  icon?: LucideIcon;
  /** Shows a spinner and takes no clicks. */
  busy?: boolean;
}

export function Button(props: ButtonProps) {
  const { variant = 'secondary', size = 'medium', icon: Icon, busy, disabled, className, children, ...rest } = props;
  const iconSize = size === 'small' ? 14 : 16;
  return (
    <button
      type="button"
      disabled={disabled || busy}
      className={classes(SHAPE, 'whitespace-nowrap', VARIANTS[variant], SIZES[size], className)}
      {...rest}
    >
      {busy ? <LoaderCircle size={iconSize} className="animate-spin" /> : Icon && <Icon size={iconSize} />}
      {children}
    </button>
  );
}

interface IconButtonProps extends Omit<ButtonProps, 'children' | 'busy'> {
  icon: LucideIcon;
  /** Its accessible name and its tooltip. */
  label: string;
}

export function IconButton({
  icon: Icon,
  label,
  variant = 'ghost',
  size = 'medium',
  className,
  ...rest
}: IconButtonProps) {
  return (
    <button
      type="button"
      aria-label={label}
      data-tooltip={label}
      className={classes(SHAPE, VARIANTS[variant], ICON_SIZES[size], className)}
      {...rest}
    >
      <Icon size={size === 'small' ? 15 : 18} />
    </button>
  );
}
