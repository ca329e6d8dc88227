import { type CSSProperties, useId } from 'react';
import type { Persona, Tier } from '../../../core/contract.ts';
import { classes, withHue } from '../classes.ts';
import { expressionOf, type FaceMood } from './expression.ts';
import { CharmMark, Features, ThoughtDots } from './features.tsx';
import { SHAPES } from './shapes.ts';

export interface FaceProps {
  avatar: Persona['avatar'];
  /** In pixels. */
  size: number;
  mood?: FaceMood;
  tier?: Tier;
  intensityCap?: number;
  /** Breathes and blinks. Leave it off in lists. */
  alive?: boolean;
  thinking?: boolean;
  /** Without a label the face is decoration. */
  label?: string;
  className?: string;
}

/** A companion's drawn face, or their picture in a ring that follows the mood. */
export function Face({
  avatar,
  size,
  mood,
  tier = 'Stranger',
  intensityCap = 1,
  alive,
  thinking,
  label,
  className,
}: FaceProps) {
  const id = useId();
  const felt = expressionOf(mood, tier, intensityCap);
  const expression = thinking ? { ...felt, beams: false, open: 0, smile: felt.smile / 2, tiltDegrees: -4 } : felt;
  const { lightness, chroma, breathSeconds, bounce, tiltDegrees, charm } = expression;
  const { outline, drop } = SHAPES[avatar.face];
  const skin = `url(#${id}-skin)`;
  const motion = { '--breath': `${breathSeconds.toFixed(1)}s`, '--bounce': bounce } as CSSProperties;
  return (
    <svg
      viewBox="4 2 112 112"
      width={size}
      height={size}
      role="img"
      aria-label={label}
      aria-hidden={label === undefined}
      data-alive={alive || undefined}
      className={classes('face shrink-0 overflow-visible', className)}
      style={{ ...withHue(avatar.hue), ...motion, color: `oklch(0.28 0.045 ${avatar.hue})` }}
    >
      <radialGradient id={`${id}-skin`} cx="0.36" cy="0.22" r="0.95">
        <stop offset="0" stopColor={`oklch(${lightness + 0.11} ${chroma * 0.7} ${avatar.hue + 14})`} />
        <stop offset="0.6" stopColor={`oklch(${lightness} ${chroma} ${avatar.hue})`} />
        <stop offset="1" stopColor={`oklch(${lightness - 0.08} ${chroma * 1.1} ${avatar.hue - 10})`} />
      </radialGradient>

      <g className="face-body" style={{ rotate: `${tiltDegrees}deg` }}>
        {avatar.picture ? (
          <>
            <circle cx={60} cy={59} r={49} fill={skin} />
            <image
              href={`/api/pictures/${encodeURIComponent(avatar.picture)}`}
              x={14}
              y={13}
              width={92}
              height={92}
              preserveAspectRatio="xMidYMin slice"
              style={{ clipPath: 'circle(46px)' }}
            />
          </>
        ) : (
          <>
            <path d={outline} fill={skin} stroke={skin} strokeWidth={4} strokeLinejoin="round" />
            <g style={{ translate: thinking ? `4px ${drop - 4}px` : `0 ${drop}px` }}>
              <Features expression={expression} />
            </g>
          </>
        )}
      </g>
      {thinking ? <ThoughtDots /> : charm && !(avatar.picture && charm === 'tear') && <CharmMark charm={charm} />}
    </svg>
  );
}
