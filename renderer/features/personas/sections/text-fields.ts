import { type Card, cardSchema } from '../../../../core/contract.ts';
import { fieldName } from '../field-names.ts';
import type { SectionProps } from './section-props.ts';

type OwnText = 'name' | 'tagline' | 'coreDrive' | 'coreOpinion' | 'speakingStyle' | 'greeting';
type CardText = Exclude<keyof Card, 'tags' | 'unknownFields'>;

const BLANK_CARD = cardSchema.parse({});

/** Ties text fields to the draft. A persona gains a card with its first word, and loses an unsaved one with its last. */
export function textFields({ draft, before, change, problemWith }: SectionProps) {
  const card = draft.card ?? BLANK_CARD;
  const editCard = (changes: Partial<Card>) => {
    const edited = { ...card, ...changes };
    const isBlank = Object.values(edited).every(({ length }) => length === 0);
    change({ card: isBlank && !before.card ? null : edited });
  };
  return {
    card,
    editCard,
    own: (name: OwnText) => ({
      label: fieldName(name),
      value: draft[name],
      error: problemWith(name),
      onChange: (value: string) => change({ [name]: value }),
    }),
    ofCard: (name: CardText, label: string, hint?: string) => ({
      ...{ label, hint },
      value: card[name],
      error: problemWith(`card.${name}`),
      onChange: (value: string) => editCard({ [name]: value }),
    }),
  };
}
