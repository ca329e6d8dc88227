import { RapportError } from '../../../platform/errors.ts';
import type { Persona } from '../../personas/index.ts';
import { parsePersona } from '../../personas/index.ts';
import { fieldsOf, type JsonObject } from '../reading/json.ts';
import type { Warnings } from '../report.ts';
import { without } from './fields.ts';

/** What a card holds under `extensions.rapport`: all of a persona that the card format has no field for. */
export function ownFieldsOf(persona: Persona): JsonObject {
  const { hue, face } = persona.avatar;
  const inCard = ['name', 'greeting', 'alternateGreetings', 'card', 'lorebook', 'sprites'];
  return { ...without({ ...persona }, inCard), avatar: { hue, face } };
}

/** The drive, opinion and style in words that other apps will use. They end an exported card's description. */
export function ownDescription({ coreDrive, coreOpinion, speakingStyle }: Persona): string {
  return Object.entries({
    'What drives {{char}}': coreDrive,
    'What {{char}} believes': coreOpinion,
    'How {{char}} speaks': speakingStyle,
  })
    .filter(([, text]) => text !== '')
    .map(([heading, text]) => `${heading}: ${text.replace(/\r\n?/g, '\n')}`)
    .join('\n');
}

/** A persona from a card's fields and its `extensions.rapport`, whose bad values give way to the defaults. */
export function withOwnFields(defaults: JsonObject, own: unknown, fromCard: JsonObject, warnings: Warnings): Persona {
  try {
    return parsePersona({ ...defaults, ...fieldsOf(own), ...fromCard });
  } catch (error) {
    const problems = (error instanceof RapportError && error.fields) || [];
    const sound = without(
      fieldsOf(own),
      problems.map(({ field }) => field.replace(/\..*/, '')),
    );
    if (Object.keys(sound).length === Object.keys(fieldsOf(own)).length) throw error;
    for (const { field, message } of problems) {
      warnings.add('A Rapport setting in the card gave way to the default', `${field} ${message}`);
    }
    return withOwnFields(defaults, sound, fromCard, warnings);
  }
}
